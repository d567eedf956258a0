//! Fits the pad to a width. Each round takes one line where there is room, and two where
//! not. Players who still do not fit go into a further band below.

use std::iter;
use std::ops::Range;

use comfy_table::{CellAlignment, ContentLineStyle, LineStyle, Table, TableStyle};

use console::measure_text_width;

use super::table::{widest, wrap};
use crate::view::score_table::{ScoreTable, Square};
use crate::words::join;

/// A pile may wrap, so it asks for no more room than this.
const NARROWEST_COLUMN: usize = 7;
/// The line between two columns, alone and with a space on each side.
const DIVIDER: usize = 1;
const PADDED_DIVIDER: usize = 3;
/// The opener's mark, and the spaces between entry, score and total.
const MARK_AND_SPACES: usize = 4;
const MARK: usize = 1;
const SUM: &str = "Sum";
const RULE: char = '─';

struct Layout {
    /// What a player's column may take. Words wrap to it, and none is wider.
    column_width: usize,
    entry_width: usize,
    score_width: usize,
    total_width: usize,
    has_one_line_a_round: bool,
    padding: u16,
    players_a_band: usize,
}

/// The lines of each band.
pub fn bands(table: &ScoreTable, width: usize) -> Vec<Vec<String>> {
    let layout = Layout::fit(table, width);
    let players = table.players.len();
    (0..players)
        .step_by(layout.players_a_band)
        .map(|first| first..players.min(first + layout.players_a_band))
        .map(|seats| layout.band(table, seats))
        .collect()
}

impl Layout {
    fn fit(table: &ScoreTable, width: usize) -> Self {
        let squares = || table.rows.iter().flat_map(|row| &row.squares);
        let entry_width = widest(squares().map(|square| &square.entry));
        let score_width = widest(squares().map(|square| &square.score));
        let total_width = widest(squares().map(|square| &square.total));
        let name_width = widest(table.players.iter().map(|player| &player.title));
        let label_width = widest(table.rows.iter().map(|row| &row.label)).max(SUM.len());

        let players = table.players.len();
        let room = width.saturating_sub(label_width + 1);
        let fits_padded = |column: usize| players * (column + PADDED_DIVIDER) <= room;
        let one_line_column = entry_width + score_width + total_width + MARK_AND_SPACES;
        let entry_words = squares().flat_map(|square| square.entry.split(' '));
        let names = table
            .players
            .iter()
            .flat_map(|player| title_parts(&player.title));
        let sums = table.players.iter().map(|player| player.total.to_string());
        let two_line_column = (score_width + 1 + total_width)
            .max(NARROWEST_COLUMN)
            .max(widest(entry_words) + MARK)
            .max(widest(names))
            .max(widest(sums));
        let has_one_line_a_round = fits_padded(one_line_column.max(name_width));
        let most_in_a_band = (room / (two_line_column + DIVIDER)).max(1);
        let bands = players.div_ceil(most_in_a_band).max(1);
        let players_a_band = players.div_ceil(bands).max(1);
        let is_padded = has_one_line_a_round || fits_padded(two_line_column);
        let divider = if is_padded { PADDED_DIVIDER } else { DIVIDER };
        Self {
            column_width: (room / players_a_band)
                .saturating_sub(divider)
                .max(two_line_column),
            entry_width,
            score_width,
            total_width,
            has_one_line_a_round,
            padding: u16::from(is_padded),
            players_a_band,
        }
    }

    fn cell(&self, square: &Square) -> String {
        let Self {
            entry_width,
            score_width,
            total_width,
            ..
        } = *self;
        let Square {
            mark,
            entry,
            score,
            total,
        } = square;
        let figures = format!("{score:>score_width$} {total:>total_width$}");
        if self.has_one_line_a_round {
            format!("{mark:1}{entry:entry_width$}  {figures}")
        } else if total.is_empty() {
            wrap(&format!("{mark}{entry}"), self.column_width)
        } else {
            let entry = wrap(&format!("{mark}{entry}"), self.column_width);
            format!("{entry}\n{figures}")
        }
    }

    fn heading(&self, title: &str) -> String {
        if measure_text_width(title) <= self.column_width {
            title.to_owned()
        } else {
            join(title_parts(title), "\n")
        }
    }

    fn band(&self, table: &ScoreTable, seats: Range<usize>) -> Vec<String> {
        let dividers = ContentLineStyle::none().junction('│');
        let style = TableStyle::new()
            .header_lines(dividers)
            .header_separator(LineStyle::none().fill(RULE).junction('┼'))
            .content_lines(dividers);
        let mut drawn = Table::new();
        drawn.load_style(style);

        let players = &table.players[seats.clone()];
        drawn.set_header(labelled(
            "",
            players.iter().map(|player| self.heading(&player.title)),
        ));
        for row in &table.rows {
            let squares = &row.squares[seats.clone()];
            drawn.add_row(labelled(
                &row.label,
                squares.iter().map(|square| self.cell(square)),
            ));
        }
        drawn.add_row(labelled(
            SUM,
            players.iter().map(|player| player.total.to_string()),
        ));

        for column in drawn.column_iter_mut() {
            column.set_cell_alignment(CellAlignment::Right);
            if column.index == 0 {
                column.set_padding((0, self.padding));
            } else {
                column.set_padding((self.padding, self.padding));
            }
        }
        let mut lines: Vec<String> = drawn.lines().collect();
        if !table.rows.is_empty() {
            repeat_rule_above_sums(&mut lines);
        }
        lines
    }
}

/// A player's name, and then any remark in brackets, which may go on a line of its own.
fn title_parts(title: &str) -> Vec<&str> {
    match title.rfind(" (") {
        Some(space) => vec![&title[..space], &title[space + 1..]],
        None => vec![title],
    }
}

fn labelled(label: &str, cells: impl Iterator<Item = String>) -> Vec<String> {
    iter::once(label.to_owned()).chain(cells).collect()
}

fn repeat_rule_above_sums(lines: &mut Vec<String>) {
    if let Some(rule) = lines.iter().rfind(|line| line.starts_with(RULE)) {
        lines.insert(lines.len() - 1, rule.clone());
    }
}
