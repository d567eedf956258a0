//! The rows of one table become the stream. Each is first given its role, since people put far
//! more in a table than entries.

mod doubt;
mod entry;
mod names;
mod role;
mod row;
mod sums;
mod view;

use std::rc::Rc;

pub use doubt::{Doubt, is_total_row};
pub use names::Names;
pub use role::Role;
use row::RowReading;
use sums::Sums;
use view::View;

use super::fields::Field;
use super::grid::{self, Row};
use super::layout::{Holds, Layout, Shape};
use super::options::Options;
use super::problems::RECALCULATE;
use super::stream::{Cell, Dealer, Stream};
use super::{cells, dates};
use crate::error::Error;
use crate::rules::Name;

pub struct TableReader<'a> {
    pub layout: Layout,
    options: &'a Options,
    /// The fields that speak of a whole game, among those that the table has.
    details: Vec<Field>,
    /// Few do, and the rest need not be searched for specialties and the like on every row.
    describes_players: bool,
    has_a_game_a_row: bool,
    has_games_in_blocks: bool,
    /// What the rows above had, for cells that are left empty to repeat it.
    above: Above,
}

#[derive(Default)]
struct Above {
    /// The line of the last row of entries.
    line: Option<u32>,
    game: String,
    round: Option<u32>,
    player: Option<Name>,
    dealer: Option<Rc<Dealer>>,
    sums: Sums,
}

/// Where a row's entries go.
pub struct Output<'a> {
    pub stream: &'a mut dyn Stream,
    pub names: &'a mut Names,
}

impl<'a> TableReader<'a> {
    pub fn new(layout: Layout, options: &'a Options) -> Self {
        let fields = layout.shared.iter().map(|(field, _)| field);
        Self {
            details: fields.filter(|field| field.is_about_game()).collect(),
            describes_players: layout.columns().any(|(field, _)| field.is_about_player())
                || layout.groups.iter().any(|group| group.specialty.is_some()),
            has_a_game_a_row: layout.has_a_game_a_row(options),
            has_games_in_blocks: layout.shape == Shape::Across
                && layout.numbers_rounds()
                && !layout.facts().labels_games,
            layout,
            options,
            above: Above::default(),
        }
    }

    /// Whether the table's first row begins a game, even if it has the last game's date.
    pub fn starts_a_game(&self) -> bool {
        let is_unnumbered = self.layout.has_whole_rounds() && !self.layout.numbers_rounds();
        !self.layout.facts().labels_games && (is_unnumbered || self.layout.shape == Shape::Across)
    }

    /// The row's role, and any question that it leaves open. Its words propose a role, which
    /// yields to the user's flags, to the record, and to what the figures come to.
    pub fn role(&self, row: &Row, names: &Names) -> (Role, Option<Doubt>) {
        let shared = self.view(row);
        let sums = &self.above.sums;
        let has_total_rows = !self.options.no_total_row;
        let proposed = match role::of(shared) {
            Role::PlayerSum if !names.has_met(shared.text(Field::Player)) => Role::Entries,
            Role::Entries if has_total_rows && sums.are_unlabelled_in(shared) => {
                return (Role::Totals, None);
            }
            Role::Entries if has_total_rows && sums.are_nearly_in(shared) => {
                return (Role::Entries, Some(Doubt::about_near_total(row)));
            }
            role @ (Role::Entries | Role::Totals) => role,
            _ if self.broken_cell(shared).is_some() && !is_labelled_sum(row) => Role::Entries,
            role => role,
        };
        let player = shared.text(Field::Player);
        if proposed == Role::Entries {
            let is_like_a_sum = self.layout.holds == Holds::Figures
                && cells::is_total(player)
                && sums.bear_out(shared)
                && !self.options.names_as_player(player)
                && !self.options.knows_player(player)
                && !names.has_met(player);
            if is_like_a_sum && self.options.ignores(player) {
                return (Role::Other, None);
            }
            return (
                proposed,
                is_like_a_sum.then(|| {
                    Doubt::about_player(
                        row,
                        player,
                        "is read as a player, though it adds up those above",
                    )
                }),
            );
        }
        if !matches!(proposed, Role::Totals | Role::Other) || !role::could_be_play(shared) {
            return (proposed, None);
        }
        let label = role::label(shared);
        let is_name = shared
            .groups()
            .chain([shared])
            .any(|own| !label.is_empty() && own.text(Field::Player) == label);
        let is_proven = sums.bear_out(shared);
        let is_known = || self.options.knows_player(label) || names.has_met(label);
        if is_name && (self.options.names_as_player(label) || (is_known() && !is_proven)) {
            return (Role::Entries, None);
        }
        // A word in place of a date could never be read as one.
        let may_be_play = label != shared.text(Field::Date) || label.is_empty();
        if !has_total_rows && may_be_play {
            return (Role::Entries, None);
        }
        if is_proven || self.options.ignores(label) {
            return (proposed, None);
        }
        let doubt = if is_name {
            Doubt::about_player(row, label, "is left out")
        } else {
            Doubt::about_total(row, may_be_play)
        };
        (proposed, Some(doubt))
    }

    fn view<'r>(&'r self, row: &'r Row) -> View<'r> {
        View::shared(row, &self.layout, self.options)
    }

    /// Whether the row is of a round after the first.
    pub fn is_mid_game(&self, row: &Row) -> bool {
        let round = self.view(row).text(Field::Round);
        cells::round_number(round).is_ok_and(|round| round > 1)
    }

    /// Such a date is no title's.
    pub fn has_date_in_its_column(&self, row: &Row) -> bool {
        dates::read_in(self.view(row).text(Field::Date), self.options.year).is_ok()
    }

    pub fn read(&mut self, row: &Row, role: Role, out: &mut Output<'_>) {
        let mut above = std::mem::take(&mut self.above);
        let mut reading = RowReading {
            table: self,
            shared: self.view(row),
            above: &mut above,
            out,
        };
        match role {
            Role::Entries => reading.entries(),
            Role::Totals => reading.totals(),
            Role::Section => reading.section(),
            Role::Header | Role::PlayerSum | Role::Other => {}
        }
        if role == Role::Totals {
            above.sums.start_afresh();
        }
        self.above = above;
    }

    /// A failed formula in a column that we rely on. Figures that only check ours may fail.
    fn broken_cell<'r>(&self, shared: View<'r>) -> Option<Cell<'r>> {
        if !shared.row.contains('#') {
            return None;
        }
        let is_relied_on = |field: Field| match field {
            Field::Score => self.layout.holds == Holds::Figures,
            _ => field != Field::Total,
        };
        let columns = self.layout.columns();
        columns
            .filter(|&(field, at)| is_relied_on(field) && cells::is_broken(shared.row.cell(at)))
            .map(|(_, column)| shared.cell_at(column))
            .min_by_key(|cell| cell.column)
    }
}

fn is_labelled_sum(row: &Row) -> bool {
    row.values().next().is_some_and(cells::is_footer)
}

fn refusal_of_broken(cell: Cell<'_>) -> Error {
    let address = grid::address(cell.line, cell.column);
    if cell.text == cells::UNCALCULATED {
        let cause = format!("cell {address} holds a formula with no stored value");
        return Error::refused(cause, RECALCULATE);
    }
    cell.blame(Error::refused(
        format!("cell {address} holds a spreadsheet's error"),
        "Mend the formula, or type the value.",
    ))
}
