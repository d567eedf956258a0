//! The rows of one table become the stream. Each is first given its role, since people put far
//! more in a table than entries.

mod entry;
mod names;
mod role;
mod row;
mod sums;
mod view;

use std::rc::Rc;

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

    pub fn role(&self, row: &Row, names: &Names) -> Role {
        let shared = View::shared(row, &self.layout);
        match role::of(shared) {
            Role::PlayerSum if !names.has_met(shared.text(Field::Player)) => Role::Entries,
            Role::Entries if self.above.sums.are_in(shared) => Role::Totals,
            Role::Entries => Role::Entries,
            Role::Totals => Role::Totals,
            _ if self.broken_cell(shared).is_some() && !is_labelled_sum(row) => Role::Entries,
            role => role,
        }
    }

    /// Whether the row is of a round after the first.
    pub fn is_mid_game(&self, row: &Row) -> bool {
        let round = View::shared(row, &self.layout).text(Field::Round);
        cells::round_number(round).is_ok_and(|round| round > 1)
    }

    /// Such a date is no title's.
    pub fn has_date_in_its_column(&self, row: &Row) -> bool {
        dates::read(View::shared(row, &self.layout).text(Field::Date)).is_ok()
    }

    pub fn read(&mut self, row: &Row, role: Role, out: &mut Output<'_>) {
        let mut above = std::mem::take(&mut self.above);
        let mut reading = RowReading {
            table: self,
            shared: View::shared(row, &self.layout),
            above: &mut above,
            out,
        };
        match role {
            Role::Entries => reading.entries(),
            Role::Totals => reading.totals(),
            Role::Section => reading.section(),
            Role::Header | Role::PlayerSum | Role::Other => {}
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
