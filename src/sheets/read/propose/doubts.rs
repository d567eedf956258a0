//! Marks each column whose role is a guess that could change who played, with whom, when, or who
//! won. A column is no doubt where its cells prove what it is: a counter counts, a total adds up.

use itertools::Itertools;

use super::heading::{self, BARE};
use super::subjects::PLAIN_COUNTERS;
use super::{Guess, HEAD_ROWS, as_player};
use crate::rules::name;
use crate::sheets::read::fields::{Field, is_not_a_player};
use crate::sheets::read::plan::{Column, Role};
use crate::sheets::read::{cells, dates};

/// Words for a column that parts the rows, and what it is then likeliest to hold.
const GROUPINGS: [(Field, &str); 3] = [
    (Field::Game, "session sitting heat set leg rubber"),
    (Field::Table, "group gruppe groupe grupo pool room board"),
    (Field::Side, "team side pair"),
];

impl Guess<'_> {
    pub(super) fn mark_doubts(&mut self) {
        for at in 0..self.columns.len() {
            let roles = self.readings(at);
            if let [likeliest, next, ..] = &roles[..] {
                let rival = next.as_ref().and_then(|it| self.holder(&it.of, it.field));
                self.columns[at].doubt = Some(self.columns[at].could_be(&roles, rival));
                self.columns[at].role = likeliest.clone();
            }
        }
    }

    /// The roles that a column could have, the likeliest first. `None` leaves it out.
    fn readings(&self, at: usize) -> Vec<Option<Role>> {
        let (column, mut roles) = (&self.columns[at], vec![self.columns[at].role.clone()]);
        let holds_dates = column.mostly(|it| dates::is_date(it) && !cells::is_figure(it));
        let lacks_dates = self.shared(Field::Date).is_none() && self.options.date.is_none();
        match &column.role {
            _ if column.is_settled || column.is_empty() => {}
            None if self.options.ignore_rest => {}
            None if self.could_part(column) => {
                let has_sides = self.shared(Field::Player).is_some() && !self.has_plays();
                for (field, words) in GROUPINGS {
                    if self.shared(field).is_none() && (field != Field::Side || has_sides) {
                        let place = if column.mentions(words) {
                            0
                        } else {
                            roles.len()
                        };
                        roles.insert(place, Some(field.shared()));
                    }
                }
            }
            None if holds_dates && lacks_dates => roles.insert(0, Some(Field::Date.shared())),
            None if holds_dates => {}
            None if self.has_players() => roles.extend(self.could_be_read(at).map(Some)),
            None => roles.extend(self.rivalled_by(column).map(|it| Some(it.shared()))),
            Some(_) if self.has_plays() => {}
            Some(_) if column.is_a_players() => roles.extend(self.is_odd(at).then_some(None)),
            Some(role) => roles.extend(self.could_be_other(at, role.field).map(Some)),
        }
        roles
    }

    /// Whether rows that would be one game, or one round, fall into groups by this column.
    fn could_part(&self, column: &Column) -> bool {
        let is_worded_so = GROUPINGS.iter().any(|it| column.mentions(it.1));
        let labels = Vec::from_iter(Field::LABELS.into_iter().filter_map(|it| self.shared(it)));
        let is_same_game = |&row: &usize, &next: &usize| {
            let repeats = |it: &&Column| ["", &it.cells[row]].contains(&it.cells[next].as_str());
            labels.iter().all(repeats)
        };
        let player = self.shared(Field::Player);
        let member = |&&row: &&usize| {
            (
                &column.cells[row],
                player.map(|it| &it.cells[row]).ok_or(row),
            )
        };
        let falls_apart = |rows: &[usize]| {
            let members = rows.iter().unique_by(member);
            let mut groups = members.counts_by(|&row| column.cells[row].as_str());
            groups.remove("");
            groups.len() > 1 && (is_worded_so || groups.values().all(|&members| members > 1))
        };
        let rows = Vec::from_iter(0..column.cells.len());
        let goes_on_unseen = is_worded_so && rows.len() > HEAD_ROWS / 2;
        column.word.is_none() && (goes_on_unseen || rows.chunk_by(is_same_game).any(falls_apart))
    }

    /// With the players across the top: the role that a column which is left out could have.
    fn could_be_read(&self, at: usize) -> Option<Role> {
        let column = &self.columns[at];
        let precedes_a_player = self.columns[at..].iter().any(Column::is_a_players);
        let is_figure =
            |it: &str| it.starts_with(|c: char| c.is_numeric() || c == '-') && !it.contains(':');
        if column.values().any(is_figure) {
            // Sums often stand to the right of a table, under no header.
            let is_aside = column.header.is_empty() && !precedes_a_player;
            let owner = heading::owned(&column.header, self.options);
            let is_unwanted = owner.is_some_and(|it| self.options.ignored.has(it.0));
            let is_named = self.has_plays() && column.word.is_some();
            let is_proven = is_aside || is_unwanted || is_named || self.adds_up(at);
            return (!is_proven && !column.counts(2)).then(|| as_player(&column.name, BARE));
        }
        // A column of winners has the names that head the others.
        let headers = Vec::from_iter(self.columns.iter().map(|it| name::key(&it.header)));
        let heads_one = |text: &&str| headers.contains(&name::key(text));
        let is_new =
            |it: &str| !cells::has_digit(it) && !name::partners_in(it).iter().all(heads_one);
        let is_unknown = column.word.is_none() && !is_not_a_player(&column.header);
        (precedes_a_player && is_unknown && column.mostly(is_new)).then(|| Field::Player.shared())
    }

    /// With a row for each entry: the field that `column` could hold, in place of another column.
    fn rivalled_by(&self, column: &Column) -> Option<Field> {
        let field = match column.word {
            None | Some(Field::Total) if !self.has_plays() => Field::Score,
            named => named.unwrap_or(Field::Won),
        };
        let holder = self.shared(field).filter(|it| !it.is_settled)?;
        let could_be = match (field, column.word) {
            // A `Total` that starts as the scores do only adds up a season.
            (_, Some(Field::Total)) => column.cells.first() != holder.cells.first(),
            (Field::Score, _) => !self.has_plays() && column.mostly(cells::is_figure),
            // A `Won` of only 1 and 0 may mark the winner, with the wins under an unknown word.
            (_, None) => holder.is_yes_or_no() && column.holds_counts(),
            _ => Field::OF_PLAY.contains(&field) && column.holds_counts(),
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
        is_odd && column.holds(Field::Score) && !self.options.known_players.has(&column.header)
    }

    /// What else a column that the whole row shares could be, beside plain numbers.
    fn could_be_other(&self, at: usize, field: Field) -> Option<Role> {
        let column = &self.columns[at];
        if field == Field::Game && column.mostly(|it| it.len() > 2 && !cells::has_digit(it)) {
            let titles = self.shared(Field::Kind).or(self.shared(Field::Title));
            return (titles.is_none() && column.varies()).then(|| Field::Title.shared());
        }
        let follows_a_player = self.columns[..at].iter().any(Column::is_a_players);
        let is_proven = match field {
            Field::Date | Field::LowWins | Field::HandPenalty => true,
            _ if !Field::LABELS.contains(&field) => column.cells.len() > 1 && !column.varies(),
            // Another program's ids need not count.
            _ if column.mentions("game table id no nr") && !follows_a_player => true,
            _ => (column.mentions(PLAIN_COUNTERS) || !follows_a_player) && column.could_count(),
        };
        let could_play = column.mostly(cells::is_figure) && cells::is_name(&column.header);
        (could_play && !is_proven && self.has_players()).then(|| as_player(&column.name, BARE))
    }

    /// The sum of the other players' numbers in a row, if there are several.
    fn others(&self, at: usize, row: usize) -> Option<i64> {
        let name = &self.columns[at].name;
        let others = self.holding(Field::Score).filter(|it| it.name != *name);
        let numbers = Vec::from_iter(others.filter_map(|own| cells::number(&own.cells[row])));
        (numbers.len() > 1).then(|| numbers.into_iter().fold(0, i64::saturating_add))
    }

    /// Whether in every row it is the sum of the players' numbers. In one row alone, any could be.
    fn adds_up(&self, at: usize) -> bool {
        let column = &self.columns[at];
        let own = |row: usize| cells::number(&column.cells[row]);
        let is_sum = |row: usize| own(row).is_some() && own(row) == self.others(at, row);
        let mut filled = column.cells.iter().positions(|text| !text.is_empty());
        (column.varies() || column.word == Some(Field::Total)) && filled.all(is_sum)
    }
}
