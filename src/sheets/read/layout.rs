//! Finds the header, and works out from it and the rows below what each column holds.

use std::ops::Range;

use super::fields::{Columns, Field};
use super::{SheetRow, paper};
use crate::error::{Result, refuse};
use crate::rules::Kind;
use crate::rules::superior::Suit;
use crate::words::quote;

/// Headers are compared with one another, so a row of thousands would take minutes.
const MOST_HEADERS: usize = 256;

/// The columns of one player's entry.
#[derive(Debug, Clone, Default)]
pub struct Group {
    /// The name in the header, in the paper layout. The long one has it in a column.
    pub name: Option<String>,
    pub specialty: Option<Suit>,
    pub columns: Columns,
    /// Its column is empty at the top of the sheet, and may turn out to hold notes.
    pub is_tentative: bool,
}

#[derive(Debug, Clone)]
pub struct Layout {
    pub headers: Vec<String>,
    pub shared: Columns,
    pub groups: Vec<Group>,
    /// Headers of columns that are left out, though they could have been a player's.
    pub doubtful: Vec<String>,
}

impl Layout {
    /// The layout under the first header among `rows`, and which rows that header takes.
    pub fn find(rows: &[SheetRow], kind: Option<Kind>) -> Result<Option<(Self, Range<usize>)>> {
        let headers = |index: usize| rows[index].texts().map(str::to_owned).collect::<Vec<_>>();
        let is_narrow = |index: &usize| rows[*index].filled() <= MOST_HEADERS;
        for index in (0..rows.len()).filter(is_narrow) {
            let on_paper = |headers: Vec<String>| paper::layout(headers, &rows[index + 1..], kind);
            if let Some(layout) = Self::long(headers(index))?
                .map_or_else(|| on_paper(headers(index)), |long| Ok(Some(long)))?
            {
                return Ok(Some((layout, index..index + 1)));
            }
            let stacked = index
                .checked_sub(1)
                .filter(is_narrow)
                .and_then(|above| paper::stack(&rows[above], &rows[index]));
            if let Some(layout) = stacked.map(on_paper).transpose()?.flatten() {
                return Ok(Some((layout, index - 1..index + 1)));
            }
        }
        Ok(None)
    }

    pub fn is_paper(&self) -> bool {
        !self.shared.has(Field::Player)
    }

    pub fn is_our_export(&self) -> bool {
        self.shared.has(Field::DealerAssumed)
    }

    pub fn reads(&self, column: usize) -> bool {
        self.used().any(|used| used == column)
    }

    fn used(&self) -> impl Iterator<Item = usize> {
        self.shared
            .used()
            .chain(self.groups.iter().flat_map(|group| group.columns.used()))
    }

    pub fn columns_used(&self) -> usize {
        self.used().count()
    }

    /// A row for each player and round.
    fn long(headers: Vec<String>) -> Result<Option<Self>> {
        let mut named: Vec<(usize, usize, Field)> = headers
            .iter()
            .enumerate()
            .filter_map(|(column, text)| {
                Field::named(text).map(|(field, rank)| (rank, column, field))
            })
            .collect();
        named.sort_by_key(|&(rank, column, _)| (rank, column));
        let is_ours = named
            .iter()
            .any(|&(_, _, field)| field == Field::DealerAssumed);
        let mut columns = Columns::default();
        for &(_, column, field) in named
            .iter()
            .rev()
            .filter(|(_, _, field)| is_ours || !field.is_only_ours())
        {
            columns.set(field, Some(column));
        }
        if is_ours {
            let wrestler = headers.iter().position(|header| header == "wrestler");
            columns.set(Field::Wrestler, wrestler);
        }
        if !columns.has(Field::Bid) && columns.has(Field::Specialty) {
            columns.reassign(Field::Cards, Field::Pile);
        }
        if !columns.has(Field::Player) || !(columns.has(Field::Bid) || columns.has(Field::Pile)) {
            return Ok(None);
        }
        let is_needed = |field: Field| {
            matches!(
                field,
                Field::Player | Field::Bid | Field::Cards | Field::Won | Field::Pile
            )
        };
        let twice = named.iter().find(|(rank, column, field)| {
            is_needed(*field)
                && named
                    .iter()
                    .any(|other| (other.0, other.2) == (*rank, *field) && other.1 != *column)
        });
        if let Some(header) = twice.map(|&(_, column, _)| quote(&headers[column])) {
            refuse!(
                "the header has two columns called {header}",
                "Keep one table to a sheet, and give each column its own name."
            );
        }
        name_the_round(&mut columns);
        Ok(Some(Self {
            headers,
            groups: vec![Group {
                columns: columns.clone(),
                ..Group::default()
            }],
            shared: columns,
            doubtful: Vec::new(),
        }))
    }
}

/// Other score keepers call a round a hand or a deal.
pub fn name_the_round(columns: &mut Columns) {
    if !columns.has(Field::Pile) {
        columns.reassign(Field::Hand, Field::Round);
    }
    columns.reassign(Field::Deal, Field::Round);
}
