//! Fits a table to a width: by closing up, then by dropping columns, then by wrapping.

use comfy_table::{
    CellAlignment, ColumnConstraint, ContentArrangement, LineStyle, Table, TableStyle,
};
use console::measure_text_width;

use crate::view::grid::{Column, Grid};

/// Spaces between columns.
const ROOMY_GAP: u16 = 2;
const TIGHT_GAP: u16 = 1;

/// A column that has something in it.
struct Filled<'a> {
    index: usize,
    column: &'a Column,
    width: usize,
}

pub fn lines(grid: &Grid, width: usize) -> Vec<String> {
    let mut shown = filled_columns(grid);
    while needed_width(&shown, TIGHT_GAP) > width {
        let Some(last_optional) = shown.iter().rposition(|each| each.column.is_optional) else {
            break;
        };
        shown.remove(last_optional);
    }
    let gap = if needed_width(&shown, ROOMY_GAP) <= width {
        ROOMY_GAP
    } else {
        TIGHT_GAP
    };

    let style = TableStyle::new().header_separator(LineStyle::none().fill('─'));
    let mut table = wrapping_table(style, width);
    if shown.iter().any(|each| !each.column.title.is_empty()) {
        table.set_header(shown.iter().map(|each| &each.column.title));
    }
    for row in &grid.rows {
        table.add_row(shown.iter().map(|each| &row[each.index]));
    }
    for (drawn, each) in table.column_iter_mut().zip(&shown) {
        let left_padding = if drawn.index == 0 { 0 } else { gap };
        drawn.set_padding((left_padding, 0));
        if each.column.is_number {
            drawn.set_constraint(ColumnConstraint::ContentWidth);
            drawn.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.lines().collect()
}

/// An empty table whose cells wrap to keep it within `width`.
pub fn wrapping_table(style: TableStyle, width: usize) -> Table {
    let mut table = Table::new();
    table.load_style(style);
    table.set_content_arrangement(ContentArrangement::Dynamic);
    table.set_width(width.try_into().unwrap_or(u16::MAX));
    table
}

/// The columns that the widest of `texts` takes.
pub fn widest<'a>(texts: impl Iterator<Item = &'a String>) -> usize {
    texts
        .map(|text| measure_text_width(text))
        .max()
        .unwrap_or(0)
}

fn filled_columns(grid: &Grid) -> Vec<Filled<'_>> {
    let mut filled = Vec::new();
    for (index, column) in grid.columns.iter().enumerate() {
        let cell_width = widest(grid.rows.iter().map(|row| &row[index]));
        if cell_width > 0 {
            let width = cell_width.max(measure_text_width(&column.title));
            filled.push(Filled {
                index,
                column,
                width,
            });
        }
    }
    filled
}

fn needed_width(columns: &[Filled], gap: u16) -> usize {
    let cells: usize = columns.iter().map(|each| each.width).sum();
    let gaps = columns.len().saturating_sub(1);
    cells + gaps * usize::from(gap)
}
