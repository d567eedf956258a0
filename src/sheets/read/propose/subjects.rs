//! Finds the columns of a row's entries, and whom or what each is about.

use itertools::Itertools;

use super::heading::{self, BARE, place_in};
use super::{Guess, as_player};
use crate::rules::name;
use crate::sheets::read::fields::{Field, is_not_a_player};
use crate::sheets::read::plan::{Column, Role, Subject};
use crate::sheets::read::{cells, dates};

/// Unlike Ronda and Mano, these are nobody's name.
pub const PLAIN_COUNTERS: &str = "game match table round hand deal bout id no nr number";

type RoleOf<'f> = &'f mut dyn FnMut(&Column) -> Option<Role>;

impl Guess<'_> {
    /// In the long layout, which is what remains, the row is the subject of every column.
    pub(super) fn find_subjects(&mut self) {
        self.cut_off_standings();
        let mut player = self.best(Field::Player);
        player.take_if(|at| !self.columns[*at].holds_names());
        let has_plays = self.best(Field::Bid).or(self.best(Field::Pile)).is_some();
        let is_long = player.is_some() && has_plays;
        let is_told = matches!(self.subject(), Some(Subject::Round(_) | Subject::Game(_)));
        let has_pairs = !is_told && !self.has_players() && self.take_pairs();
        if !(has_pairs || is_long || self.take_rounds(player)) && player.is_none() {
            self.take_players();
        }
    }

    /// A list of names beyond an empty column, to the right of the players, is their standings.
    fn cut_off_standings(&mut self) {
        let before_list = &self.columns[..self.best(Field::Player).unwrap_or(0)];
        let is_gap = |own: &Column| own.header.is_empty() && own.is_empty();
        let gap = before_list.iter().rposition(is_gap).unwrap_or(0);
        let (table, beyond) = self.columns.split_at_mut(gap);
        let could_play = |it: &Column| it.word.is_none() && it.mostly(cells::is_figure);
        if table.iter().any(could_play) {
            for column in beyond.iter_mut().filter(|own| !own.is_settled) {
                (column.word, column.is_settled) = (None, true);
            }
        }
    }

    /// Gives the columns that no flag names their roles, and keeps those if `least` subjects then
    /// have entries.
    fn try_roles(&mut self, least: usize, role_of: RoleOf<'_>) -> bool {
        let before = self.columns.clone();
        for column in self.columns.iter_mut().filter(|own| !own.is_settled) {
            column.role = role_of(column);
        }
        self.attach_parts();
        let filled = self.columns.iter().filter(|own| !own.is_empty());
        let has_entry = |of: &&Subject| {
            Field::OF_ENTRY
                .iter()
                .any(|&it| self.holder(of, it).is_some())
        };
        let subjects = filled.filter_map(Column::subject).dedup();
        let is_taken = subjects.filter(has_entry).count() >= least;
        if !is_taken {
            self.columns = before;
        }
        is_taken
    }

    /// A plain `won` after a player's or a round's column belongs to it, and so does a column with
    /// no header, as under a name that is merged across two. What follows only the last of them,
    /// such as a `Total`, is the whole row's.
    fn attach_parts(&mut self) {
        let is_merged = |own: &Column| own.header.is_empty() && own.mostly(cells::is_figure);
        let part = |own: &Column| own.word.or(is_merged(own).then_some(Field::Won));
        let parts = Vec::from_iter(self.columns.iter().map(part));
        for (at, &field) in parts.iter().enumerate().skip(1) {
            if let (Some(subject), Some(field)) = (self.columns[at - 1].subject(), field)
                && field.is_part_of_entry()
                && self.columns[at].is_open()
                && self.holder(subject, field).is_none()
                && parts.iter().filter(|&&it| it == Some(field)).count() > 1
            {
                self.columns[at].role = Some(subject.role(field));
            }
        }
    }

    /// `Player 1, Score 1, Player 2, Score 2`, or `Winner, Score, Loser, Score`.
    fn take_pairs(&mut self) -> bool {
        let options = self.options;
        let tagged = |column: &Column| {
            let (tag, field) = match column.word {
                Some(Field::Player) => (column.name.clone(), Field::Player),
                _ => heading::tagged(&column.header, options)?,
            };
            let has_names = column.holds_names() || column.is_empty();
            (has_names || field != Field::Player).then_some((tag, field))
        };
        let names = self.columns.iter().filter_map(tagged);
        let tags = Vec::from_iter(names.filter(|it| it.1 == Field::Player).map(|it| it.0));
        let is_taken = self.try_roles(2, &mut |column| {
            let (tag, field) = tagged(column)?;
            if let Some(place) = place_in(&column.header) {
                return Some(Subject::Place(place).role(field));
            }
            let pair = tags.iter().position(|known| *known == tag)?;
            Some(Subject::Pair(pair as u32 + 1).role(field))
        });
        // A name with no entry of its own is the partner of the next.
        for at in (1..self.columns.len()).rev() {
            let is_paired = matches!(self.columns[at - 1].subject(), Some(Subject::Pair(_)));
            if is_paired && self.is_alone(at - 1) && self.columns[at].holds(Field::Player) {
                self.columns[at - 1].role = self.columns[at].role.clone();
            }
        }
        is_taken
    }

    /// A row for each player, with rounds, games or dates across the top.
    fn take_rounds(&mut self, player: Option<usize>) -> bool {
        let options = self.options;
        let mut numbered = |own: &Column| heading::numbered(&own.header, options);
        // Unless a column is headed so, the players are the last names before the entries.
        let is_entry = |own: &Column| own.role.is_some() || numbered(own).is_some();
        let before = &self.columns[..self.columns.iter().position(is_entry).unwrap_or(0)];
        let is_corner = |own: &Column| {
            let may_be = matches!(own.word, None | Some(Field::Round | Field::Game));
            may_be && own.is_open() && own.holds_names() && !own.mostly(cells::has_digit)
        };
        let Some(player) = player.or(before.iter().rposition(is_corner)) else {
            return false;
        };
        // Beside a column of scores, one header with a number in it may be anything.
        let scores = self.best(Field::Score).map(|at| &self.columns[at]);
        let least = if scores.is_some() { 2 } else { 1 };
        let is_told = scores.is_some_and(|it| it.is_settled) || self.has_players();
        let has_rounds = self.best(Field::Round).is_some_and(|at| at != player);
        let is_taken = !is_told && !has_rounds && self.try_roles(least, &mut numbered);
        if is_taken {
            self.columns[player].role = Some(Field::Player.shared());
        }
        is_taken
    }

    /// The paper layout: each header that names no field is a player's, if entries stand under it.
    fn take_players(&mut self) {
        let (options, mut names) = (self.options, Vec::<String>::new());
        let headers = Vec::from_iter(self.columns.iter().map(|it| name::key(&it.header)));
        // Someone called Mary Hand has no other column that shares her first name.
        let is_split = |&(owner, field): &(&str, Field)| {
            let sharing = headers.iter().filter(|it| it.contains(&name::key(owner)));
            matches!(field, Field::Bid | Field::Pile | Field::Score) || sharing.count() > 1
        };
        self.try_roles(2, &mut |column| {
            let header = column.header.as_str();
            let is_name =
                (options.known_players.has(header) && !column.counts(3)) || column.is_a_name();
            let owned = heading::owned(header, options).filter(|it| !is_name && is_split(it));
            let (owner, field) = owned.unwrap_or((header, BARE));
            let owner = heading::specialty(owner).map_or(owner, |it| it.0);
            let is_worded = column.word.is_some() || heading::numbered(owner, options).is_some();
            let is_nobody = is_worded || is_not_a_player(owner) || options.ignored.has(owner);
            let is_entry = |text: &str| cells::has_content(text) || dates::is_day(text);
            let has_entries = column.is_empty() || column.mostly(is_entry) || field != BARE;
            let known = names.iter().find(|it| name::key(it) == name::key(owner));
            let role = as_player(known.map_or(owner, String::as_str), field);
            names.push(owner.to_owned());
            ((is_name || !is_nobody) && has_entries).then_some(role)
        });
    }
}

impl Column {
    /// Whether a header such as Ronda or Day is somebody's name, going by what stands under it.
    fn is_a_name(&self) -> bool {
        let is_no_counter = !self.mentions(PLAIN_COUNTERS) && !self.could_count();
        match self.word {
            Some(_) if self.mostly(cells::is_whole_entry) => !self.mentions("bid bids"),
            field => field == Some(Field::Round) && is_no_counter,
        }
    }
}
