//! One row goes into the stream: its marks, then an entry for each group, then its details.

use std::rc::Rc;

use super::view::View;
use super::{Above, Output, TableReader, entry, refusal_of_broken, role};
use crate::error::{Error, Result};
use crate::rules::{Name, blocks};
use crate::sheets::read::fields::Field;
use crate::sheets::read::layout::{Group, Holds, Layout, Shape, Subject};
use crate::sheets::read::problems::HEAD_WITH_A_NAME;
use crate::sheets::read::stream::{Cell, Dealer, Entrant, Entry, Item, Played};
use crate::sheets::read::{cells, dates, grid};
use crate::words::join;

pub struct RowReading<'a, 'o> {
    pub table: &'a TableReader<'a>,
    pub shared: View<'a>,
    pub above: &'a mut Above,
    pub out: &'a mut Output<'o>,
}

impl RowReading<'_, '_> {
    fn emit(&mut self, item: Item<'_>) {
        self.out.stream.take(self.shared.row.line, item);
    }

    fn report(&mut self, outcome: Result<()>) {
        if let Err(error) = outcome {
            self.emit(Item::Fault(error));
        }
    }

    pub fn section(&mut self) {
        self.mark_game();
        if let Some(cell) = self.shared.cell(Field::Date)
            && dates::read_in(cell.text, self.table.options.year).is_ok()
        {
            self.emit(Item::Date(cell));
        }
        if let Ok(round) = cells::round_number(self.shared.text(Field::Round)) {
            self.above.round = Some(round);
        }
    }

    pub fn totals(&mut self) {
        let layout = self.shared.layout;
        if layout.shape == Shape::Long && layout.holds == Holds::Plays {
            return;
        }
        for group in &layout.groups {
            let own = self.shared.of(group);
            let mut fields = vec![Field::Total, Field::Score];
            if !own.has(Field::Cards) {
                fields.extend([Field::Bid, Field::Pile]);
            }
            let name = match &group.subject {
                Subject::Player(name) => name,
                _ => own.text(Field::Player),
            };
            if let Some(total) = fields.into_iter().find_map(|field| own.figure(field))
                && self.out.names.has_met(name)
                && let Ok(player) = self.out.names.read(name)
            {
                self.emit(Item::Total(player, total));
            }
        }
    }

    pub fn entries(&mut self) {
        let shared = self.shared;
        if let Some(cell) = self.table.broken_cell(shared) {
            self.section();
            return self.emit(Item::Fault(refusal_of_broken(cell)));
        }
        let round_above = self.above.round;
        let round = match self.mark_place() {
            Ok(round) => round,
            Err(error) => return self.emit(Item::Fault(error)),
        };
        let goes_on = round.zip(round_above).is_some_and(|(now, was)| now > was);
        if !goes_on {
            self.above.player = None;
        }
        for group in shared
            .layout
            .groups
            .iter()
            .filter(|it| has_part(shared, it))
        {
            let outcome = self.entry(group, round);
            self.report(outcome);
        }
        for &field in &self.table.details {
            if let Some(cell) = shared.cell(field) {
                self.emit(Item::Detail(field, cell));
            }
        }
        if shared.layout.shape != Shape::Long {
            let outcome = self.total_of_the_row();
            self.report(outcome);
            self.report(require_no_stray_entry(shared));
        }
        self.above.sums.add(shared);
    }

    fn mark_game(&mut self) {
        let label = self.shared.text(Field::Game);
        if !label.is_empty() && label != self.above.game {
            label.clone_into(&mut self.above.game);
            self.above.round = None;
            self.emit(Item::Game(label));
        }
        if let Some(cell) = self.shared.cell(Field::Table) {
            self.emit(Item::Table(cell.text));
        }
    }

    /// Says which game the row is of, and returns its round.
    fn mark_place(&mut self) -> Result<Option<u32>> {
        let shared = self.shared;
        self.mark_game();
        if let Some(cell) = shared.cell(Field::Date) {
            self.emit(Item::Date(cell));
        }
        if let Some(kind) = shared.optional(Field::Kind, cells::kind)? {
            self.emit(Item::Kind(kind));
        }
        if let Some(cell) = shared.cell(Field::Title) {
            self.emit(Item::Title(cell.text));
        }
        let round = self.round()?;
        self.above.round = round;
        // With rounds across the top, nothing but an empty row may part one game from the next.
        let follows_gap = self
            .above
            .line
            .is_some_and(|line| line + 1 < shared.row.line);
        self.above.line = Some(shared.row.line);
        if self.table.has_a_game_a_row || (follows_gap && self.table.has_games_in_blocks) {
            self.emit(Item::NextGame);
        }
        if shared.layout.has_whole_rounds() {
            self.emit(Item::WholeRound(round));
        }
        Ok(round)
    }

    fn round(&self) -> Result<Option<u32>> {
        let shared = self.shared;
        if !shared.has(Field::Round) {
            return Ok(None);
        }
        if shared.text(Field::Round).is_empty() {
            if shared.is_result_alone() {
                return Ok(None);
            }
            if self.above.round.is_some() && !shared.layout.has_whole_rounds() {
                return Ok(self.above.round);
            }
        }
        let is_unnumbered = cells::round_number(shared.text(Field::Round)).is_err();
        if is_unnumbered
            && self.table.options.no_total_row
            && let Some(above) = self.above.round
        {
            return Ok(Some(above.saturating_add(1)));
        }
        let round = shared.required(Field::Round, "the round", cells::round_number)?;
        Ok(Some(round))
    }

    /// Says which game the group is of, if its header does, and returns its round.
    fn mark_subject(&mut self, subject: &Subject, round: Option<u32>) -> Option<u32> {
        let layout = self.shared.layout;
        match subject {
            Subject::Nothing | Subject::Player(_) => {}
            Subject::Round(number) => return Some(*number),
            Subject::Game(label) => {
                self.emit(Item::Game(label));
                if let Some(cell) = self.shared.cell(Field::Date) {
                    self.emit(Item::Date(cell));
                }
            }
            &Subject::Date(column) => self.emit(Item::Date(Cell {
                line: layout.line,
                column,
                header: "",
                text: layout.header(column),
            })),
        }
        round
    }

    fn entry(&mut self, group: &Group, round: Option<u32>) -> Result<()> {
        let options = self.table.options;
        let shared = self.shared;
        let own = shared.of(group);
        let round = self.mark_subject(&group.subject, round);
        let player = self.player(group)?;
        let played = entry::played(shared, own, options)?;
        let deal = entry::stated_deal(shared, options)?;
        let within_deal =
            entry::require_within_deal(own, &played, deal.unwrap_or(blocks::USUAL_DEAL));
        let entrant = if self.table.describes_players {
            entry::entrant(shared, group, &played)?
        } else {
            Entrant::default()
        };
        let is_figure = matches!(played, Played::Figure(_));
        let column = own.entry_fields().iter().find_map(|&it| own.column(it));
        let remarks = entry::remarks(shared, group, &player);
        let entry = Entry {
            line: shared.row.line,
            column: column.unwrap_or_default() as u16,
            round,
            player,
            played,
            dealer: self.dealer()?,
            opening: own.optional(Field::Opening, entry::opening)?,
            remarks,
            score: if is_figure {
                None
            } else {
                own.figure(Field::Score)
            },
            total: own.figure(Field::Total),
        };
        self.emit(Item::Entry(entry, entrant));
        match (within_deal, deal) {
            (Err(error), None) => self.emit(Item::AboveUsualDeal(error)),
            (outcome, _) => outcome?,
        }
        Ok(())
    }

    fn player(&mut self, group: &Group) -> Result<Name> {
        if let Subject::Player(name) = &group.subject {
            let read = self.out.names.read(name);
            return read.map_err(|error| refusal_of_header(self.shared.layout, group, error));
        }
        let own = self.shared.of(group);
        let named = if own.has(Field::Player) {
            own
        } else {
            self.shared
        };
        let text = named.text(Field::Player);
        // A name may stand once for a player's rounds, as a merged cell does once saved as CSV.
        if let ("", Shape::Long, Some(above)) = (text, named.layout.shape, &self.above.player) {
            return Ok(above.clone());
        }
        let partners = group.partners.iter().map(|&column| named.row.cell(column));
        let read = match group.partners[..] {
            [] => self.out.names.read(text),
            _ => self.out.names.read(&join(
                [text]
                    .into_iter()
                    .chain(partners)
                    .filter(|name| !name.is_empty()),
                " & ",
            )),
        };
        let player = read.map_err(|error| named.blame(Field::Player, error))?;
        self.above.player = Some(player.clone());
        Ok(player)
    }

    fn dealer(&mut self) -> Result<Option<Rc<Dealer>>> {
        let text = self.shared.text(Field::Dealer);
        if text.is_empty() {
            return Ok(None);
        }
        let is_assumed = self.shared.optional(Field::DealerAssumed, cells::flag)? == Some(true);
        let is_as_above = |above: &Rc<Dealer>| above.text == text && above.is_assumed == is_assumed;
        if !self.above.dealer.as_ref().is_some_and(is_as_above) {
            let text = text.to_owned();
            self.above.dealer = Some(Rc::new(Dealer { text, is_assumed }));
        }
        Ok(self.above.dealer.clone())
    }

    /// With rounds across the top, a row may end in its player's total.
    fn total_of_the_row(&mut self) -> Result<()> {
        let shared = self.shared;
        let (Shape::Across, Some(total)) = (shared.layout.shape, shared.figure(Field::Total))
        else {
            return Ok(());
        };
        if !shared.groups().any(View::has_entry) {
            let error = Error::refused(
                "there is a total but no rounds",
                "Fill in the rounds, or move games that have only totals to a table of their own.",
            );
            return Err(shared.blame(Field::Total, error));
        }
        if let Ok(player) = self.out.names.read(shared.text(Field::Player)) {
            self.emit(Item::Total(player, total));
        }
        Ok(())
    }
}

/// `error` says why the header of a player's group is no name.
fn refusal_of_header(layout: &Layout, group: &Group, error: Error) -> Error {
    let columns = group.columns.iter().map(|(_, column)| column);
    let address = grid::address(layout.line, columns.min().unwrap_or_default());
    error
        .within(format_args!("under cell {address}"))
        .with_hint(HEAD_WITH_A_NAME)
}

/// Whether the row has an entry for a group, or ought to.
fn has_part(shared: View<'_>, group: &Group) -> bool {
    let own = shared.of(group);
    let is_struck_out = || {
        let figure = own.text(Field::Score);
        shared.layout.holds == Holds::Figures && !figure.is_empty() && cells::is_absent(figure)
    };
    match shared.layout.shape {
        Shape::Long => !is_struck_out(),
        Shape::Pairs => own.has_entry() || (own.is_filled(Field::Player) && !is_struck_out()),
        Shape::Paper | Shape::Across => role::has_entry(shared, group),
    }
}

/// An entry in a column that belongs to no player or round would be lost.
fn require_no_stray_entry(shared: View<'_>) -> Result<()> {
    let layout = shared.layout;
    let is_stray = |text: &str, column: usize| match layout.holds {
        Holds::Plays => cells::is_bid(text),
        // Sums often stand to the right of a table, under no header.
        Holds::Figures => layout.header(column).is_empty() && is_among_players(layout, column),
    };
    for (column, text) in shared.row.texts().enumerate() {
        if cells::has_digit(text)
            && is_stray(text, column)
            && !layout.reads(column)
            && !layout.set_aside.contains(&column)
        {
            return Err(shared.cell_at(column).blame(Error::refused(
                "this entry is under no player's name",
                "Head the column with the name.",
            )));
        }
    }
    Ok(())
}

fn is_among_players(layout: &Layout, column: usize) -> bool {
    let mut figures = layout.groups.iter().map(|it| it.columns.of(Field::Score));
    figures.clone().any(|own| own < Some(column)) && figures.any(|own| own > Some(column))
}
