//! Marks each column whose role is a guess that could change who played, with whom, when, or who
//! won. A column is no doubt where its cells prove what it is: a counter counts, a total adds up.

use std::collections::{HashMap, HashSet};

use super::column::is_count;
use super::heading::{self, BARE};
use super::subjects::PLAIN_COUNTERS;
use super::{Guess, HEAD_ROWS, as_player};
use crate::rules::name;
use crate::sheets::read::cells;
use crate::sheets::read::fields::{Field, is_not_a_player};
use crate::sheets::read::plan::{Column, Role};

/// Words for a column that parts the rows, and what it is then likeliest to hold.
const GROUPINGS: [(Field, &str); 3] = [
    (Field::Game, "session sitting heat set leg rubber"),
    (Field::Table, "group gruppe groupe grupo pool room board"),
    (Field::Side, "team side pair"),
];

impl Guess<'_> {
    pub(super) fn mark_doubts(&mut self) {
        for at in 0..self.columns.len() {
            let column = &self.columns[at];
            let mut likeliest = column.role.clone();
            let mut others = Vec::new();
            match &column.role {
                _ if column.is_settled || column.is_empty() => {}
                None if self.options.ignore_rest => {}
                None if self.could_part(column) => {
                    let mut groupings = GROUPINGS.to_vec();
                    groupings.retain(|&(field, _)| self.could_hold(field));
                    let worded = groupings.iter().find(|it| column.mentions(it.1));
                    likeliest = worded.map(|it| it.0.shared());
                    others.extend(groupings.iter().map(|it| Some(it.0.shared())));
                    others.push(None);
                }
                None if self.lacks_dates() && column.holds_dates() => {
                    likeliest = Some(Field::Date.shared());
                    others.push(None);
                }
                None if column.holds_dates() => {}
                None => others.extend(self.could_be_read(at).map(Some)),
                Some(_) if self.has_plays() => {}
                Some(_) if column.is_a_players() => others.extend(self.is_odd(at).then_some(None)),
                Some(role) => others.extend(self.could_be_other(at, role.field).map(Some)),
            }
            self.columns[at].role = likeliest;
            let wanted = others.first().cloned().flatten();
            let rival = wanted.and_then(|role| self.holder(&role.of, role.field));
            let doubt = || self.columns[at].could_be(others.clone(), rival);
            self.columns[at].doubt = (!others.is_empty()).then(doubt);
        }
    }

    fn lacks_dates(&self) -> bool {
        self.shared(Field::Date).is_none() && self.options.date.is_none()
    }

    fn could_hold(&self, field: Field) -> bool {
        let has_sides = self.shared(Field::Player).is_some() && !self.has_plays();
        self.shared(field).is_none() && (field != Field::Side || has_sides)
    }

    /// Whether rows that would be one game, or one round, fall into groups by this column.
    fn could_part(&self, column: &Column) -> bool {
        let is_worded_so = GROUPINGS.iter().any(|it| column.mentions(it.1));
        let player = self.shared(Field::Player);
        let labels = Vec::from_iter(Field::LABELS.into_iter().filter_map(|it| self.shared(it)));
        let is_same_game = |&row: &usize, &next: &usize| {
            let repeats = |it: &&Column| ["", &it.cells[row]].contains(&it.cells[next].as_str());
            labels.iter().all(repeats)
        };
        let falls_apart = |rows: &[usize]| {
            let mut groups: HashMap<&str, HashSet<String>> = HashMap::new();
            for &row in rows.iter().filter(|&&row| !column.cells[row].is_empty()) {
                let member = player.map_or(row.to_string(), |it| it.cells[row].clone());
                groups.entry(&column.cells[row]).or_default().insert(member);
            }
            groups.len() > 1 && (is_worded_so || groups.values().all(|it| it.len() > 1))
        };
        let rows = Vec::from_iter(0..column.cells.len());
        let goes_on_unseen = is_worded_so && rows.len() > HEAD_ROWS / 2;
        column.word.is_none() && (goes_on_unseen || rows.chunk_by(is_same_game).any(falls_apart))
    }

    /// The role that a column which is left out could have.
    fn could_be_read(&self, at: usize) -> Option<Role> {
        let column = &self.columns[at];
        let precedes_a_player = self.columns[at..].iter().any(Column::is_a_players);
        let starts_a_figure = |it: &str| it.starts_with(|c: char| c.is_numeric() || c == '-');
        if !self.has_players() {
            self.rivalled_by(column).map(Field::shared)
        } else if column
            .values()
            .any(|it| starts_a_figure(it) && !it.contains(':'))
        {
            // Sums often stand to the right of a table, under no header.
            let is_aside = column.header.is_empty() && !precedes_a_player;
            let owner = heading::owned(&column.header, self.options);
            let is_unwanted = owner.is_some_and(|it| self.options.ignores(it.0));
            let is_named = self.has_plays() && column.word.is_some();
            let is_proven = is_aside || is_unwanted || is_named || self.adds_up(at);
            (!is_proven && !column.counts(2)).then(|| as_player(&column.name, BARE))
        } else {
            // A column of winners has the names that head the others.
            let headers = Vec::from_iter(self.columns.iter().map(|it| name::key(&it.header)));
            let heads_one = |text: &&str| headers.contains(&name::key(text));
            let is_new =
                |it: &str| !cells::has_digit(it) && !name::partners_in(it).iter().all(heads_one);
            let is_unknown = column.word.is_none() && !is_not_a_player(&column.header);
            let could_be = precedes_a_player && is_unknown && column.mostly(is_new);
            could_be.then(|| Field::Player.shared())
        }
    }

    /// With a row for each entry: the field that `column` could hold, in place of another column.
    fn rivalled_by(&self, column: &Column) -> Option<Field> {
        let field = match column.field() {
            None | Some(Field::Total) if !self.has_plays() => Field::Score,
            named => named.unwrap_or(Field::Won),
        };
        let holder = self.shared(field).filter(|it| !it.is_settled)?;
        let could_be = match (field, column.field()) {
            // A `Total` that starts as the scores do only adds up a season.
            (_, Some(Field::Total)) => column.cells.first() != holder.cells.first(),
            (Field::Score, _) => !self.has_plays() && column.holds_numbers(),
            // A `Won` of only 1 and 0 may mark the winner, with the wins under an unknown word.
            (_, None) => holder.is_yes_or_no() && column.values().all(is_count),
            _ => Field::OF_PLAY.contains(&field) && column.values().all(is_count),
        };
        let is_counter = column.word.is_none() && (column.counts(3) || column.is_yes_or_no());
        let adds_nothing = column.cells == holder.cells || (!column.varies() && holder.varies());
        (could_be && !is_counter && !adds_nothing && !column.mentions("id no nr")).then_some(field)
    }

    /// Whether a player's plain numbers look like something else.
    fn is_odd(&self, at: usize) -> bool {
        let column = &self.columns[at];
        let mut sums = (0..column.cells.len()).map(|row| self.others(at, row));
        let spoils_a_zero_sum = sums.len() > 2 && column.varies() && sums.all(|it| it == Some(0));
        let is_odd = column.counts(3) || self.adds_up(at) || spoils_a_zero_sum;
        is_odd && column.holds(Field::Score) && !self.options.knows_player(&column.header)
    }

    /// What else a column that the whole row shares could be, beside plain numbers.
    fn could_be_other(&self, at: usize, field: Field) -> Option<Role> {
        let column = &self.columns[at];
        if field == Field::Game && column.mostly(|it| it.len() > 2 && !cells::has_digit(it)) {
            let has_no_titles = self.could_hold(Field::Kind) && self.could_hold(Field::Title);
            return (has_no_titles && column.varies()).then(|| Field::Title.shared());
        }
        let follows_a_player = self.columns[..at].iter().any(Column::is_a_players);
        let is_proven = match field {
            Field::Date | Field::LowWins | Field::HandPenalty => true,
            _ if !Field::LABELS.contains(&field) => column.cells.len() > 1 && !column.varies(),
            // Another program's ids need not count.
            _ if column.mentions("game table id no nr") && !follows_a_player => true,
            _ if column.mentions(PLAIN_COUNTERS) => column.could_count(),
            _ => !follows_a_player && column.could_count(),
        };
        let could_play = column.holds_numbers() && cells::is_name(&column.header);
        (could_play && !is_proven && self.has_players()).then(|| as_player(&column.name, BARE))
    }

    /// The sum of the other players' numbers in a row, if there are several.
    fn others(&self, at: usize, row: usize) -> Option<i128> {
        let name = &self.columns[at].name;
        let others = self.holding(Field::Score).filter(|it| it.name != *name);
        let numbers = Vec::from_iter(others.filter_map(|own| cells::number(&own.cells[row])));
        (numbers.len() > 1).then(|| numbers.into_iter().map(i128::from).sum())
    }

    /// Whether in every row it is the sum of the players' numbers. In one row alone, any could be.
    fn adds_up(&self, at: usize) -> bool {
        let column = &self.columns[at];
        let own = |row: usize| cells::number(&column.cells[row]).map(i128::from);
        let mut filled = (0..column.cells.len()).filter(|&row| !column.cells[row].is_empty());
        let is_telling = column.varies() || column.field() == Some(Field::Total);
        is_telling && filled.all(|row| own(row).is_some() && own(row) == self.others(at, row))
    }
}
