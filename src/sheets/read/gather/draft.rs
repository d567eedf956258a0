//! A game as its rows have given it. Nothing here knows how the sheet was laid out.

use super::View;
use super::dating::Dated;
use crate::error::Result;
use crate::question::doubt;
use crate::rules::blocks::Bid;
use crate::rules::superior::Cards;
use crate::rules::{Kind, Name};
use crate::sheets::read::{Field, Plan, Scores, cells};

/// One player's part in one round, or their result in one game.
#[derive(Debug, Clone)]
pub struct Entry<'a> {
    pub cells: View<'a>,
    pub round: u32,
    pub player: Name,
    /// Their place among the partners whose names stand together, from 1, or else 0.
    pub partner: u8,
    pub played: Played,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Played {
    /// With the wins.
    Bid(Bid, u8),
    /// With the hand, if that is given.
    Pile(Box<(Cards, Option<Cards>)>),
    /// A score, a total or a place. Only the whole table can tell which.
    Figure(i64),
    /// A seat in a game that has nothing but a finishing order.
    Nothing,
}

impl Entry<'_> {
    pub fn figure(&self) -> Option<i64> {
        match self.played {
            Played::Figure(figure) => Some(figure),
            _ => None,
        }
    }
}

#[derive(Debug, Clone)]
pub struct Draft<'a> {
    /// Its first row.
    pub start: View<'a>,
    /// The date that the sheet gives it.
    pub dated: Option<Dated>,
    /// What the sheet calls it, as in `Game 2`.
    pub number: Option<u32>,
    pub kind: Option<Kind>,
    pub title: &'a str,
    /// What its plain numbers are, once that has been settled.
    pub scores: Option<Scores>,
    pub entries: Vec<Entry<'a>>,
    /// The rows under it that give its totals, places or winner.
    pub feet: Vec<(Field, View<'a>)>,
}

impl<'a> Draft<'a> {
    pub fn plan(&self) -> &'a Plan {
        self.start.plan()
    }

    /// Each player's first entry.
    pub fn firsts(&self) -> Vec<&Entry<'a>> {
        let mut firsts: Vec<&Entry<'a>> = Vec::new();
        for entry in &self.entries {
            if firsts.iter().all(|first| first.player != entry.player) {
                firsts.push(entry);
            }
        }
        firsts
    }

    pub fn entries_of(&self, name: &Name) -> impl DoubleEndedIterator<Item = &Entry<'a>> {
        self.entries.iter().filter(move |own| own.player == *name)
    }

    pub fn rounds(&self) -> impl Iterator<Item = &[Entry<'a>]> {
        self.entries.chunk_by(|one, next| one.round == next.round)
    }

    /// For an entry with no number: its player's next round, or the next for its whole row.
    pub fn next_round(&self, Entry { cells, player, .. }: &Entry<'_>) -> u32 {
        let last = match cells.plan().has_whole_rounds() {
            true => self.entries.last(),
            false => self.entries_of(player).next_back(),
        };
        match last {
            Some(last) if last.cells.row.line == cells.row.line => last.round,
            _ => last.map_or(1, |last| last.round.saturating_add(1)),
        }
    }

    /// Whether an entry for round 1 comes after round 1. In a sheet sorted by player it does not,
    /// and neither does a row that was typed twice.
    pub fn is_over_at(&self, entry: &Entry<'_>) -> bool {
        let [first, .., last] = &self.entries[..] else {
            return false;
        };
        let mut firsts = self.entries.iter().filter(|own| own.round == 1);
        if entry.cells.plan().has_whole_rounds() {
            return firsts.any(|own| own.cells.row.line != entry.cells.row.line);
        }
        let is_repeat =
            (&last.player, &last.played, last.round) == (&entry.player, &entry.played, 1);
        let has_gone_on = first.round == 1 && last.round > 1 && firsts.clone().count() > 1;
        let is_by_round = has_gone_on && self.entries.is_sorted_by_key(|own| own.round);
        !is_repeat && (is_by_round || firsts.any(|own| own.player == entry.player))
    }

    /// What is said of the whole game, once or on each of its rows.
    pub fn detail<T>(&self, field: Field, read: impl Fn(&str) -> Result<T>) -> Result<Option<T>> {
        match self.plan().has(field) {
            true => detail(self.entries.iter(), field, read),
            false => Ok(None),
        }
    }

    /// What a row under the game says of a player's result, or else a cell beside their last entry.
    pub fn word_on(&self, player: &Name, field: Field) -> Option<(&'a str, View<'a>)> {
        let last = self.entries_of(player).next_back()?.cells;
        // Elsewhere an x strikes a cell out.
        let is_mark = |text: &str| field == Field::Winner && cells::won(text) == Some(true);
        let Some(&(_, foot)) = self.feet.iter().find(|it| it.0 == field) else {
            let text = last.text(field);
            return (last.is_filled(field) || is_mark(text)).then_some((text, last));
        };
        let own = foot.parts().find(|it| it.part.of == last.part.of)?;
        if foot.parts().map(View::lead).any(is_mark) {
            return Some((own.lead(), foot));
        } else if field == Field::Winner {
            return Some((foot.row.values().last()?.rsplit(':').next()?.trim(), foot));
        }
        let fields = [Field::Total, Field::Score, Field::Bid, Field::Pile];
        let sums_bids = |&it: &Field| it == Field::Bid && own.has(Field::Cards);
        let mut texts = fields
            .into_iter()
            .filter(|it| !sums_bids(it))
            .map(|it| own.text(it));
        Some((texts.find(|text| cells::has_digit(text))?, foot))
    }
}

/// What the first of some entries to fill a field has in it. They must agree on a term.
pub fn detail<'a, T>(
    entries: impl Iterator<Item = &'a Entry<'a>>,
    field: Field,
    read: impl Fn(&str) -> Result<T>,
) -> Result<Option<T>> {
    let mut filled = entries
        .map(|it| it.cells)
        .filter(|it| !it.text(field).is_empty());
    let Some((first, Some(column))) = filled.next().map(|it| (it, it.column(field))) else {
        return Ok(None);
    };
    let (text, name) = (first.text(field), &first.plan().columns[column].name);
    let differs = |own: &View<'_>| !own.text(field).eq_ignore_ascii_case(text);
    if let Some(other) = Field::TERMS
        .contains(&field)
        .then(|| filled.find(differs))
        .flatten()
    {
        let line = first.row.line;
        let doubt = doubt! {
            "line {line} has another {field} for the same game", "What is in {name}?",
            ["--ignore", name] => "that is not the game's {field}",
        };
        return Err(other.blame(column, doubt.or_hint("Otherwise make its rows agree.")));
    }
    read(text)
        .map(Some)
        .map_err(|error| first.blame(column, error))
}
