//! Finds the header, and works out from it and the rows below what each column holds.

use std::ops::Range;

use super::fields::{Columns, Field};
use super::{Row, cells, dates};
use crate::error::{Result, refuse};
use crate::rules::superior::{Cards, Suit};
use crate::rules::{Kind, name};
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
    pub fn find(rows: &[Row], kind: Option<Kind>) -> Result<Option<(Self, Range<usize>)>> {
        let headers = |index: usize| rows[index].texts().map(str::to_owned).collect::<Vec<_>>();
        let on_paper = |index: usize| Self::paper(headers(index), &rows[index + 1..], kind);
        let is_narrow = |index: &usize| rows[*index].texts().filter(|text| !text.is_empty()).count() <= MOST_HEADERS;
        for index in (0..rows.len()).filter(is_narrow) {
            if let Some(layout) = Self::long(headers(index))?.or_else(|| on_paper(index)) {
                return Ok(Some((layout, index..index + 1)));
            }
            let stacked = index.checked_sub(1).filter(is_narrow).and_then(|above| stack(&rows[above], &rows[index]));
            if let Some(layout) = stacked.and_then(|headers| Self::paper(headers, &rows[index + 1..], kind)) {
                return Ok(Some((layout, index - 1..index + 1)));
            }
        }
        Ok(None)
    }

    pub fn is_paper(&self) -> bool {
        !self.shared.has(Field::Player)
    }

    pub fn columns_used(&self) -> usize {
        self.shared.used().chain(self.groups.iter().flat_map(|group| group.columns.used())).count()
    }

    /// A row for each player and round.
    fn long(headers: Vec<String>) -> Result<Option<Self>> {
        let mut named: Vec<(usize, usize, Field)> = headers
            .iter()
            .enumerate()
            .filter_map(|(column, text)| Field::named(text).map(|(field, rank)| (rank, column, field)))
            .collect();
        named.sort_by_key(|&(rank, column, _)| (rank, column));
        let is_ours = named.iter().any(|&(_, _, field)| field == Field::DealerAssumed);
        let mut columns = Columns::default();
        for &(_, column, field) in named.iter().rev().filter(|(_, _, field)| is_ours || !field.is_only_ours()) {
            columns.set(field, Some(column));
        }
        if !columns.has(Field::Bid) && columns.has(Field::Specialty) {
            columns.reassign(Field::Cards, Field::Pile);
        }
        if !columns.has(Field::Player) || !(columns.has(Field::Bid) || columns.has(Field::Pile)) {
            return Ok(None);
        }
        let is_needed =
            |field: Field| matches!(field, Field::Player | Field::Bid | Field::Cards | Field::Won | Field::Pile);
        let twice = named.iter().find(|(rank, column, field)| {
            is_needed(*field) && named.iter().any(|other| (other.0, other.2) == (*rank, *field) && other.1 != *column)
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
            groups: vec![Group { columns: columns.clone(), ..Group::default() }],
            shared: columns,
            doubtful: Vec::new(),
        }))
    }

    /// A row for each round. Only what the rows `below` hold tells players from other columns.
    fn paper(headers: Vec<String>, below: &[Row], kind: Option<Kind>) -> Option<Self> {
        // A header with figures for names, or one that words follow, is a title or a note.
        let first = below.iter().find(|row| !row.texts().all(cells::is_absent)).filter(|row| {
            row.texts().any(|text| cells::is_bid(text) || text.parse::<Cards>().is_ok() || dates::is_turned_bid(text))
        })?;
        let (mut shared, groups) = read_paper_header(&headers);
        name_the_round(&mut shared);
        let is_header =
            |row: &Row| shared.of(Field::Round).is_some_and(|column| Field::named(row.cell(column)).is_some());
        let sample = &below[..below.iter().position(is_header).unwrap_or(below.len())];
        let sample_of = |group: &Group, field: Field| -> Vec<&str> {
            let texts =
                group.columns.of(field).into_iter().flat_map(|column| sample.iter().map(move |row| row.cell(column)));
            texts.filter(|text| !cells::is_absent(text)).collect()
        };
        let bids = |group: &Group| {
            let (texts, has_wins) = (sample_of(group, Field::Bid), group.columns.has(Field::Won));
            (has_wins && group.columns.has(Field::Cards))
                || texts.iter().any(|text| cells::is_bid(text) || (has_wins && dates::is_turned_bid(text)))
        };
        let piles = |group: &Group| {
            sample_of(group, Field::Bid).into_iter().filter(|text| text.parse::<Cards>().is_ok()).collect::<Vec<_>>()
        };
        let is_wrestler = |group: &Group| {
            group.specialty.is_some() || group.columns.has(Field::Specialty) || group.columns.has(Field::Pile)
        };
        let has_suits =
            |group: &Group| piles(group).iter().any(|text| text.contains(|c: char| !c.is_ascii() || c.is_alphabetic()));
        let in_bouts = shared.of(Field::Round).is_some_and(|column| headers[column].to_lowercase().contains("bout"));
        let kind = match kind {
            Some(kind) => kind,
            None if groups.iter().any(bids) => Kind::Blocks,
            None if in_bouts || groups.iter().any(|group| is_wrestler(group) || has_suits(group)) => Kind::Superior,
            None => return None,
        };
        let plays = |group: &Group| match kind {
            Kind::Blocks => bids(group),
            Kind::Superior => {
                is_wrestler(group) || piles(group).iter().any(|text| groups.len() == 2 || text.parse::<u8>().is_err())
            }
        };
        let is_in_first_row = |group: &Group| {
            [Field::Bid, Field::Pile]
                .iter()
                .filter_map(|&field| group.columns.of(field))
                .any(|column| !first.cell(column).is_empty())
        };
        if groups.iter().filter(|group| plays(group)).count() < 2
            || !groups.iter().any(|group| plays(group) && is_in_first_row(group))
        {
            return None;
        }
        let (mut players, mut doubtful) = (Vec::new(), Vec::new());
        for group in &groups {
            let texts = sample_of(group, Field::Bid);
            // A column that is empty so far may be that of someone who joins later.
            if plays(group) || (texts.is_empty() && group.columns.has(Field::Bid)) {
                players.push(group.clone());
            } else if texts.iter().any(|text| text.starts_with(|c: char| c.is_ascii_digit())) {
                doubtful.extend(group.name.clone());
            }
        }
        // One `Total` column after the last player is the row's, not theirs.
        for field in [Field::Score, Field::Total] {
            if players.iter().filter(|group| group.columns.has(field)).count() < 2 {
                players.iter_mut().for_each(|group| group.columns.set(field, None));
            }
        }
        if kind == Kind::Superior {
            players.iter_mut().for_each(|group| group.columns.reassign(Field::Bid, Field::Pile));
        }
        Some(Self { headers, shared, groups: players, doubtful })
    }
}

/// Other score keepers call a round a hand or a deal.
fn name_the_round(columns: &mut Columns) {
    if !columns.has(Field::Pile) {
        columns.reassign(Field::Hand, Field::Round);
    }
    columns.reassign(Field::Deal, Field::Round);
}

/// One header from two rows: names across the top, and `bid` and `won` under each.
fn stack(top: &Row, under: &Row) -> Option<Vec<String>> {
    let is_per_player = |text: &str| Field::named(text).is_some_and(|(field, _)| field.is_per_player());
    let mut player = "";
    let combine = |column: usize| {
        let (above, below) = (top.cell(column), under.cell(column));
        player = if above.is_empty() { player } else { above };
        match below {
            "" => above.to_owned(),
            _ if is_per_player(below) => format!("{player} {below}"),
            _ => below.to_owned(),
        }
    };
    (under.texts().filter(|text| is_per_player(text)).count() >= 2)
        .then(|| (0..top.cells.len().max(under.cells.len())).map(combine).collect())
}

/// Each player's own column is taken for their bid, until the rows say otherwise.
fn read_paper_header(headers: &[String]) -> (Columns, Vec<Group>) {
    let (mut shared, mut groups) = (Columns::default(), Vec::<Group>::new());
    for (column, header) in headers.iter().enumerate() {
        let follows_bid = |group: &Group| group.columns.of(Field::Bid).is_some_and(|bid| bid + 1 == column);
        match (Field::named(header).map(|(field, _)| field), groups.last_mut()) {
            (Some(field), Some(group)) if field.is_per_player() => {
                group.columns.set(field, group.columns.of(field).or(Some(column)))
            }
            (Some(Field::Player), _) => {}
            (Some(field), _) if !field.is_only_ours() => shared.set(field, shared.of(field).or(Some(column))),
            // A name merged across two columns.
            (_, Some(group)) if header.is_empty() && follows_bid(group) => group.columns.set(Field::Won, Some(column)),
            (_, None) if matches!(header.as_str(), "#" | "No" | "No." | "Nr" | "Nr.") => {
                shared.set(Field::Round, Some(column))
            }
            _ if header.is_empty() || cells::is_bid(header) => {}
            _ => {
                let (owner, field) = split_header(header, headers);
                let (player, specialty) = split_specialty(owner);
                let is_theirs = |group: &Group| {
                    group.name.as_deref().map(name::key) == Some(name::key(player)) && !group.columns.has(field)
                };
                let index = groups.iter().position(is_theirs).unwrap_or(groups.len());
                if index == groups.len() {
                    groups.push(Group { name: Some(player.to_owned()), ..Group::default() });
                }
                groups[index].specialty = groups[index].specialty.or(specialty);
                groups[index].columns.set(field, Some(column));
            }
        }
    }
    (shared, groups)
}

/// `Ana won`, `Ana's wins` or `Won (Ana)` as the player and the field.
fn split_header<'a>(header: &'a str, headers: &[String]) -> (&'a str, Field) {
    let is_gap = |c: char| c.is_whitespace() || "_-:.(".contains(c);
    let field = |text: &str| Field::named(text).map(|(field, _)| field).filter(|field| field.is_per_player());
    let splits = || header.match_indices(is_gap).take(16).map(|(at, _)| header.split_at(at));
    let owner_first = splits().find_map(|(owner, rest)| {
        let owner = owner.trim_end_matches(is_gap);
        Some((owner.strip_suffix("'s").or(owner.strip_suffix("’s")).unwrap_or(owner), field(rest)?))
    });
    let owner_last = || {
        splits()
            .filter_map(|(rest, owner)| Some((owner.trim_start_matches(is_gap).trim_end_matches(')'), field(rest)?)))
            .last()
    };
    // Someone called Mary Hand has no other column that shares her first name.
    let is_shared = |(owner, field): &(&str, Field)| {
        !owner.is_empty()
            && (matches!(field, Field::Bid | Field::Pile)
                || headers.iter().filter(|other| name::key(other).contains(&name::key(owner))).count() > 1)
    };
    owner_first.or_else(owner_last).filter(is_shared).unwrap_or((header, Field::Bid))
}

/// `Ana (hearts)`, `Ana:hearts` or `Ana ♥` as the player and the suit.
fn split_specialty(text: &str) -> (&str, Option<Suit>) {
    let marked = text.rsplit_once(['(', ':']).or_else(|| text.rsplit_once(' ').filter(|(_, mark)| !mark.is_ascii()));
    match marked.map(|(player, mark)| (player.trim(), mark.trim_end_matches(')').parse())) {
        Some((player, Ok(suit))) => (player, Some(suit)),
        _ => (text, None),
    }
}
