//! A game as its rows have given it. Nothing here knows how the sheet was laid out.

use itertools::Itertools;

use super::Dated;
use crate::error::Result;
use crate::question::doubt;
use crate::rules::{Cell, Name};
use crate::sheets::read::{Field, Plan, Scores, View, cells};

/// One player's part in one round, or their result in one game.
#[derive(Debug, Clone)]
pub struct SheetEntry<'a> {
    pub cells: View<'a>,
    pub round: u32,
    pub player: Name,
    /// Their place among the partners whose names stand together, from 1, or else 0.
    pub partner: u8,
    pub played: Cell,
}

impl SheetEntry<'_> {
    pub fn figure(&self) -> Option<i64> {
        self.played.given_score()
    }
}

#[derive(Debug, Clone)]
pub struct Draft<'a> {
    /// Its first row.
    pub start: View<'a>,
    pub dated: Option<Dated>,
    /// What the sheet calls it, as in `Game 2`.
    pub number: Option<u32>,
    /// Or its kind.
    pub title: &'a str,
    /// What its plain numbers are, once that has been settled.
    pub scores: Option<Scores>,
    pub entries: Vec<SheetEntry<'a>>,
    /// The rows under it that give its totals, places or winner.
    pub feet: Vec<(Field, View<'a>)>,
}

impl<'a> Draft<'a> {
    pub fn plan(&self) -> &'a Plan {
        self.start.plan()
    }

    /// Games of one grid and one layout are taken to have the same sort of numbers.
    pub fn is_kept_like(&self, other: &Self) -> bool {
        let layout = |plan: &Plan| (plan.entry, plan.numbers_rounds(), plan.scores);
        let is_same_grid = self.start.table.source == other.start.table.source;
        is_same_grid && layout(self.plan()) == layout(other.plan())
    }

    /// Each player's first entry.
    pub fn firsts(&self) -> Vec<&SheetEntry<'a>> {
        self.entries.iter().unique_by(|it| &it.player).collect()
    }

    pub fn entries_of(&self, name: &Name) -> impl DoubleEndedIterator<Item = &SheetEntry<'a>> {
        self.entries.iter().filter(move |own| own.player == *name)
    }

    pub fn rounds(&self) -> impl Iterator<Item = &[SheetEntry<'a>]> {
        self.entries.chunk_by(|one, next| one.round == next.round)
    }

    /// For an entry with no number: its player's next round, or the next for its whole row.
    pub fn next_round(&self, SheetEntry { cells, player, .. }: &SheetEntry<'_>) -> u32 {
        let is_theirs =
            |it: &&SheetEntry<'_>| cells.plan().has_whole_rounds() || it.player == *player;
        match self.entries.iter().rfind(is_theirs) {
            Some(last) if last.cells.row.line == cells.row.line => last.round,
            last => last.map_or(1, |last| last.round.saturating_add(1)),
        }
    }

    /// Whether an entry for round 1 comes after round 1. In a sheet sorted by player it does not,
    /// and neither does a row that was typed twice.
    pub fn is_over_at(&self, entry: &SheetEntry<'_>) -> bool {
        let [first, .., last] = &self.entries[..] else {
            return false;
        };
        let mut firsts = self.entries.iter().filter(|own| own.round == 1);
        if entry.cells.plan().has_whole_rounds() {
            return firsts.any(|own| own.cells.row.line != entry.cells.row.line);
        }
        let is_repeat =
            last.round == 1 && last.player == entry.player && last.played == entry.played;
        let has_gone_on = first.round == 1 && last.round > 1 && firsts.clone().count() > 1;
        let is_by_round = has_gone_on && self.entries.is_sorted_by_key(|own| own.round);
        !is_repeat && (is_by_round || firsts.any(|own| own.player == entry.player))
    }

    /// What is said of the whole game, once or on each of its rows.
    pub fn detail<T>(&self, field: Field, read: impl Fn(&str) -> Result<T>) -> Result<Option<T>> {
        let entries = self.entries.iter().take_while(|_| self.plan().has(field));
        detail(entries, field, read)
    }

    /// What a row under the game says of a player's result, or else a cell beside their last entry.
    /// Where a winner or a place differs from row to row, it speaks of the rounds.
    pub fn word_on(&self, player: &Name, field: Field) -> Option<&'a str> {
        let last = self.entries_of(player).next_back()?.cells;
        let Some(&(_, foot)) = self.feet.iter().find(|it| it.0 == field) else {
            let text = Some(last.text(field)).filter(|text| !text.is_empty())?;
            let mut all = self.entries_of(player).map(|it| it.cells.text(field));
            let is_of_game = field == Field::Total || all.all(|it| it.is_empty() || it == text);
            return is_of_game.then_some(text);
        };
        let own = foot.parts().find(|it| it.part.of == last.part.of)?;
        let texts = [own.text(Field::Total), own.text(Field::Score), own.lead()];
        let is_marked = foot.parts().any(|it| cells::won(it.lead()) == Some(true));
        match field {
            Field::Winner if is_marked => Some(own.lead()),
            Field::Winner => Some(foot.row.values().last()?.rsplit(':').next()?.trim()),
            // Where bids have a column for each part, its sum is no total.
            _ if own.column(Field::Cards).is_some() => Some(own.text(Field::Score)),
            _ => texts.into_iter().find(|text| !text.is_empty()),
        }
    }
}

/// What the first of some entries to fill a field has in it. They must agree on a term.
pub fn detail<'a, T>(
    entries: impl Iterator<Item = &'a SheetEntry<'a>>,
    field: Field,
    read: impl Fn(&str) -> Result<T>,
) -> Result<Option<T>> {
    let mut filled = entries.filter(|it| !it.cells.text(field).is_empty());
    let Some(first) = filled.next().map(|entry| entry.cells) else {
        return Ok(None);
    };
    let text = first.text(field);
    let differs = |own: &&SheetEntry<'_>| !own.cells.text(field).eq_ignore_ascii_case(text);
    if Field::TERMS.contains(&field)
        && let Some(other) = filled.find(differs)
    {
        let (line, name) = (first.row.line, first.name_of(field));
        let doubt = doubt! {
            "line {line} has another {field} for the same game", "What is in {name}?",
            ["--ignore", name] => "that is not the game's {field}",
        };
        let doubt = doubt.or_hint("Otherwise make its rows agree.");
        return Err(other.cells.blame(field, doubt));
    }
    read(text).map(Some).map_err(|it| first.blame(field, it))
}
