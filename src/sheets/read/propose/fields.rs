//! Gives the columns that the whole row shares their fields, and tells what the entries are.

use itertools::Itertools;

use super::Guess;
use super::heading::{self, BARE, place_in};
use crate::rules::Kind;
use crate::sheets::read::fields::{Field, is_among, rank_of};
use crate::sheets::read::plan::{Column, Subject};
use crate::sheets::read::{cells, dates};
use crate::words::Keyword;

const OF_CARDS: &str = "cards size dealsize cardsdealt";
const NUMBERINGS: &str = "# no no. nr nr. n°";
const PARTNERS: &str = "partner partners teammate mate with partenaire pareja";

impl Guess<'_> {
    /// The likeliest of the open columns whose header names `field`.
    pub(super) fn best(&self, field: Field) -> Option<usize> {
        let is_meant = |own: &Column| own.values().any(|text| own.could_mean(text));
        let is_ours = |own: &Column| own.is_settled || own.is_empty() || is_meant(own);
        let is_candidate = |own: &Column| own.word == Some(field) && own.is_open() && is_ours(own);
        // Another program has ids, marks and constants beside what we mean.
        let unlikeliness = |&at: &usize| {
            let own = &self.columns[at];
            let says_little = own.is_yes_or_no() || own.header.to_lowercase().ends_with("id");
            (!own.is_settled, says_little, rank_of(&own.header))
        };
        let candidates = self.columns.iter().positions(is_candidate);
        candidates.min_by_key(unlikeliness)
    }

    /// Reads as `to` each column of `from` whose subject has no such column yet.
    fn reassign(&mut self, from: Field, to: Field) {
        for at in 0..self.columns.len() {
            let role = self.columns[at].role.as_ref().filter(|it| it.field == from);
            if let Some(role) = role.filter(|it| self.holder(&it.of, to).is_none()) {
                self.columns[at].role = Some(role.of.role(to));
            }
        }
    }

    /// Leaves out the columns of a field that the table has no use for.
    fn drop_field(&mut self, field: Field) {
        for column in self.columns.iter_mut().filter(|own| own.holds(field)) {
            column.is_settled |= column.subject().is_some() && !column.header.is_empty();
            column.role = None;
        }
    }

    pub(super) fn share(&mut self) {
        let subject = self.subject().cloned().unwrap_or_default();
        self.take_placings();
        for &field in Field::ALL {
            let Some(at) = self.best(field) else { continue };
            let is_players = Field::OF_ENTRY.contains(&field) || field == Field::Player;
            let is_told = self.columns[at].is_settled || self.options.kind == Some(Kind::Other);
            let field = match (field, &subject) {
                (Field::Title, _) if !is_told && self.shared(Field::Kind).is_none() => continue,
                (_, Subject::Row) | (Field::Hand, _) => field,
                (Field::Score | Field::Total, Subject::Round(_)) => Field::Total,
                (Field::Specialty | Field::Place, Subject::Round(_)) => field,
                (Field::Winner, Subject::Game(_)) => continue,
                _ if (is_players || field == Field::Place) && !self.columns[at].is_settled => {
                    continue;
                }
                _ => field,
            };
            if self.shared(field).is_none() {
                self.columns[at].role = Some(field.shared());
            }
        }
        // Other score keepers call a round a hand or a deal.
        if self.shared(Field::Pile).is_none() && self.shared(Field::Hand).is_some() {
            self.reassign(Field::Hand, Field::Round);
            self.drop_field(Field::Hand);
        }
        let counts_cards = |own: &Column| own.is_settled || own.mentions(OF_CARDS);
        if !self.holding(Field::Deal).any(counts_cards) {
            self.reassign(Field::Deal, Field::Round);
        }
        self.take_unworded();
    }

    /// `1st, 2nd` or `Loser`. Alone, `Winner` may be a mark, and `First` is who dealt.
    fn take_placings(&mut self) {
        let place = |own: &Column| {
            let (_, field) = heading::tagged(&own.header, self.options)?;
            let has_names = field == Field::Player && (own.holds_names() || own.is_empty());
            let is_open = has_names && own.role.is_none() && !own.is_settled;
            is_open.then_some(place_in(&own.header)?)
        };
        let places = Vec::from_iter(self.columns.iter().map(place));
        let has_others = places.iter().flatten().any(|&place| place > 1);
        for (column, place) in self.columns.iter_mut().zip(places) {
            if let (Some(place), true) = (place, has_others) {
                column.role = Some(Subject::Place(place).role(Field::Player));
            }
        }
    }

    /// Before the entries there may be dates or numbers under no header, or under `#`. A column of
    /// partners belongs to the player's, and a `Result` may mark the winner.
    fn take_unworded(&mut self) {
        let first = self.columns.iter().position(|it| it.subject().is_some());
        for at in 0..self.columns.len() {
            let column = &self.columns[at];
            let is_unheaded = column.header.is_empty() || is_among(&column.header, NUMBERINGS);
            let field = match self.shared(Field::Player) {
                _ if !column.is_open() => continue,
                Some(_) if column.mentions(PARTNERS) && column.holds_names() => Field::Player,
                Some(_) if column.mentions("result") && column.is_yes_or_no() => Field::Winner,
                _ if !is_unheaded || Some(at) > first => continue,
                _ if column.mostly(dates::is_date) => Field::Date,
                _ if column.mostly(|it| {
                    Field::named(it.trim_end_matches(char::is_numeric)) == Some(Field::Game)
                }) =>
                {
                    Field::Game
                }
                None if column.mostly(|it| cells::round_number(it).is_ok()) => Field::Round,
                _ => continue,
            };
            if field == Field::Player || self.shared(field).is_none() {
                self.columns[at].role = Some(field.shared());
            }
        }
    }

    /// Tells whether the entries are bids, piles or plain numbers, and keeps the columns of those.
    pub(super) fn settle_entries(&mut self) {
        let has = |field: Field| self.holding(field).any(|own| !own.is_empty());
        let shows = |test: fn(&str) -> bool| self.holding(BARE).flat_map(Column::values).any(test);
        let has_wins = self.holding(Field::Won).any(|own| !own.header.is_empty());
        let has_parts = has_wins && (has(Field::Cards) || shows(dates::is_day));
        let has_bids = has_parts || shows(cells::is_bid);
        let (has_piles, kind) = (has(Field::Pile) || shows(cells::is_pile), self.options.kind);
        // A sheet with our `kind` column may have plays in some games and scores in others.
        let is_other = kind == Some(Kind::Other) && self.shared(Field::Kind).is_none();
        let takes_scores = is_other || (!has_bids && !has_piles && self.options.scores.is_some());
        // Bids that lack their cards must not pass for scores.
        let may_be_bids = self.shared(BARE).is_some() || (has_wins && kind != Some(Kind::Superior));
        let are_bids = has(BARE) && (has_bids || (may_be_bids && !has_piles && !is_other));
        if (takes_scores && has(Field::Score)) || !(are_bids || has_piles) {
            self.keep_figures();
        } else if are_bids {
            self.keep_players_with(|it| cells::resembles_bid(it) || dates::is_day(it));
        } else {
            self.keep_players_with(cells::is_cards);
            self.reassign(BARE, Field::Pile);
        }
    }

    /// A lone column with no entry of the table's sort in it is no player's.
    fn keep_players_with(&mut self, is_entry: fn(&str) -> bool) {
        for at in 0..self.columns.len() {
            let own = &self.columns[at];
            let could_be = |text: &str| is_entry(text) || cells::is_broken(text);
            let may_play = own.is_settled || own.is_empty() || own.values().any(could_be);
            if own.is_a_players() && own.holds(BARE) && !may_play && self.is_alone(at) {
                self.columns[at].role = None;
            }
        }
    }

    fn keep_figures(&mut self) {
        let is_points = |text: &str| cells::points(text).is_ok();
        if self.holding(BARE).filter(|it| it.mostly(is_points)).count() > 1 {
            self.keep_players_with(is_points);
        }
        if self.shared(BARE).is_none() {
            self.reassign(BARE, Field::Score);
        }
        if self.holding(Field::Score).next().is_none() {
            self.reassign(Field::Total, Field::Score);
        }
        // Beside plain numbers, `Won` may mark the winner, and a merged name's second column is
        // its running total.
        if self.shared(Field::Won).is_some_and(Column::is_yes_or_no) {
            self.reassign(Field::Won, Field::Winner);
        } else if self.holding(Field::Won).all(|own| own.header.is_empty()) {
            self.reassign(Field::Won, Field::Total);
        }
        if self.subject().is_none() && self.shared(Field::Round).is_none() {
            self.drop_field(Field::Total);
        }
        for field in Field::OF_PLAY.into_iter().chain([Field::Deal]) {
            self.drop_field(field);
        }
    }
}
