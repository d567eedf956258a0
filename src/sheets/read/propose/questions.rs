//! What keeps a plan from being followed, as questions: its doubts, and columns that it lacks.

use super::heading::BARE;
use crate::error::{Error, Result, refuse};
use crate::question::{Question, question};
use crate::sheets::read::fields::Field;
use crate::sheets::read::plan::{Column, Plan, Role, Shape};
use crate::sheets::read::{advice, cells};
use crate::words::{join, quote, series};

/// Of many columns that are left out, only the first few have their other roles offered.
const MOST_OFFERED: usize = 3;

impl Column {
    /// Three of its values.
    pub fn examples(&self) -> String {
        join(self.values().take(3).map(|it| format!("{it:.20}")), ", ")
    }

    /// `"Fee" (110, 60, 5)`.
    fn shown(&self) -> String {
        format!("{} ({})", quote(&self.name), self.examples())
    }

    /// What a column with `role` is, in words that follow "is".
    pub fn meaning(role: Option<&Role>) -> String {
        match role {
            None => "left out".to_owned(),
            Some(role) if role.of.player().is_some() && role.field == BARE => "a player".to_owned(),
            Some(role) if role.field == Field::Won => format!("the number {role}"),
            Some(role) => format!("the {role}"),
        }
    }

    /// Adds the answer that it has `role`.
    fn offer(&self, question: Question, role: Option<&Role>) -> Question {
        let [flag, value] = self.flag(role);
        let meaning = match role {
            Some(_) => format!("{} is {}", self.name, Self::meaning(role)),
            None => "it makes no difference".to_owned(),
        };
        question.answer(&[&flag, &value], meaning)
    }

    /// The doubt that it could have any of these roles, perhaps in place of a `rival`.
    pub(super) fn could_be(&self, roles: &[Option<Role>], rival: Option<&Self>) -> Error {
        let mut question = Question::new(format!("What is in {}?", self.name));
        let shown = self.shown();
        if self.header.is_empty() && roles.iter().flatten().any(|it| it.of.player().is_some()) {
            let cause = format!("the column {shown} is under no player's name");
            let doubt = Error::refused(cause, self.offer(question, None));
            return doubt.or_hint("Otherwise head it with the name.");
        }
        for role in roles {
            question = self.offer(question, role.as_ref());
        }
        if let Some(rival) = rival.filter(|it| it.name != self.name) {
            question = rival.offer(question, rival.role.as_ref());
        }
        let meanings = series(roles.iter().map(|it| Self::meaning(it.as_ref())), "or");
        Error::refused(format!("the column {shown} could be {meanings}"), question)
    }
}

impl Plan {
    /// Those about the columns that are left out are one.
    pub fn doubts(&self) -> Vec<Error> {
        let doubtful = self.columns.iter().filter(|own| own.doubt.is_some());
        let (rest, read): (Vec<_>, Vec<_>) = doubtful.partition(|own| own.role.is_none());
        let mut doubts = Vec::from_iter(read.iter().filter_map(|own| own.doubt.clone()));
        let all = question! { "Leave them out?", ["--ignore-rest"] => "no such column matters" };
        let mut each = rest.iter().filter_map(|own| own.doubt.clone());
        if rest.len() > 1 {
            let columns = series(rest.iter().map(|own| own.shown()), "and");
            let cause = format!("the columns {columns} could matter");
            let hints = each.take(MOST_OFFERED).flat_map(|doubt| doubt.hints);
            doubts.push(hints.fold(Error::refused(cause, all), Error::or_hint));
        } else {
            doubts.extend(each.next().map(|only| only.or_hint(all)));
        }
        doubts
    }

    /// Says once, and not for every row, what keeps the rows from being read.
    pub fn require_whole(&self) -> Result<()> {
        let below = Vec::from_iter(self.columns.iter().flat_map(Column::values));
        let headers = self.columns.iter().map(|it| it.header.as_str());
        let recurring = headers.filter(|it| below.contains(it));
        let bids = || self.holding(BARE).flat_map(Column::values);
        let lacks = |field: Field| self.has(BARE) && !self.has(field);
        if self.is_ours {
            Ok(())
        } else if !self.is_table() && 2 * recurring.count() > self.columns.len() {
            refuse!("the sheet has no header", advice::ADD_A_HEADER)
        } else if !self.is_table() && self.shared.names.is_empty() {
            Err(self.lack(Field::Player, "players"))
        } else if !self.is_table() {
            Err(self.lack(Field::Score, "scores"))
        } else if let Some(twin) = self.columns.iter().find(|own| self.has_twin(own)) {
            let (header, advice) = (quote(&twin.header), "Put one table below the other.");
            refuse!("{header} comes twice, as in tables side by side", advice)
        } else if lacks(Field::Cards) && bids().all(cells::is_figure) {
            Err(self.lack(Field::Cards, "number of cards held at each bid"))
        } else if lacks(Field::Won) && !bids().any(cells::is_whole_entry) {
            Err(self.lack(Field::Won, "number of wins"))
        } else {
            Ok(())
        }
    }

    fn has_twin(&self, own: &Column) -> bool {
        let is_round = own.holds(Field::Round) && !own.header.is_empty();
        let is_namesake = |it: &Column| is_round && it.is_open() && it.header == own.header;
        let is_twin = |it: &&Column| it.role == own.role || is_namesake(it);
        let may_repeat = own.role.is_none() || own.holds(Field::Player);
        !may_repeat && self.columns.iter().filter(is_twin).count() > 1
    }

    /// Offers each unread column that could hold the `field` which it lacks.
    fn lack(&self, field: Field, what: &str) -> Error {
        let mut question = Question::new(format!("Which column has the {what}?"));
        let is_long = self.shape() == Shape::Long;
        for column in &self.columns {
            let is_free = is_long && (column.is_open() || column.holds(Field::Deal));
            if is_free && !column.is_empty() && column.holds_names() == (field == Field::Player) {
                question = column.offer(question, Some(&field.shared()));
            }
        }
        let cause = format!("the sheet has no column for the {what}");
        if !self.is_table() {
            return Error::refused(cause, advice::HEAD_THE_COLUMNS).or_ask(question);
        } else if !self.has(Field::Score) {
            return Error::refused(cause, advice::HEAD_THE_PARTS).or_ask(question);
        }
        let meaning = "it is Bidding Blocks, and its scores will do";
        question = question.answer(&["--kind", "blocks", "--scores", "round"], meaning);
        advice::which_game(&cause, question)
    }
}
