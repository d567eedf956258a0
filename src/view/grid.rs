//! A table of ready-made text, which the terminal and the HTML report both draw.

use comfy_table::{
    CellAlignment, ColumnConstraint, ContentArrangement, LineStyle, Table, TableStyle,
};
use console::measure_text_width;

#[derive(Debug, Clone)]
pub struct Column {
    pub title: String,
    pub is_number: bool,
    /// Left out, from the right, where the table would be too wide.
    pub is_optional: bool,
}

pub fn text(title: impl Into<String>) -> Column {
    Column {
        title: title.into(),
        is_number: false,
        is_optional: false,
    }
}

pub fn number(title: impl Into<String>) -> Column {
    Column {
        is_number: true,
        ..text(title)
    }
}

impl Column {
    pub fn optional(self) -> Self {
        Self {
            is_optional: true,
            ..self
        }
    }
}

#[derive(Debug, Clone)]
pub struct Grid {
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<String>>,
}

/// Builds a row from values of any types that print.
macro_rules! row {
    ($($value:expr),+ $(,)?) => { vec![$($value.to_string()),+] };
}
pub(crate) use row;

impl Grid {
    pub fn new(
        columns: impl Into<Vec<Column>>,
        rows: impl IntoIterator<Item = Vec<String>>,
    ) -> Self {
        Self {
            columns: columns.into(),
            rows: rows.into_iter().collect(),
        }
    }

    /// Fits the table to `width`: by closing up, then by dropping columns, then by wrapping.
    pub fn lines(&self, width: usize) -> Vec<String> {
        let cell_widths = |index: usize| {
            self.rows
                .iter()
                .filter_map(move |row| row.get(index))
                .map(|cell| measure_text_width(cell))
        };
        let widths: Vec<usize> = (0..self.columns.len())
            .map(|index| cell_widths(index).max().unwrap_or(0))
            .collect();
        let mut shown: Vec<usize> = (0..widths.len())
            .filter(|&index| widths[index] > 0)
            .collect();
        let fits = |shown: &[usize], gap: usize| {
            shown
                .iter()
                .map(|&index| {
                    widths[index].max(measure_text_width(&self.columns[index].title)) + gap
                })
                .sum::<usize>()
                <= width + gap
        };
        while let Some(last) = shown
            .iter()
            .rposition(|&index| self.columns[index].is_optional)
            .filter(|_| !fits(&shown, 1))
        {
            shown.remove(last);
        }
        let mut table = Table::new();
        table.load_style(TableStyle::new().header_separator(LineStyle::none().fill('─')));
        table
            .set_content_arrangement(ContentArrangement::Dynamic)
            .set_width(width.try_into().unwrap_or(u16::MAX));
        if shown
            .iter()
            .any(|&index| !self.columns[index].title.is_empty())
        {
            table.set_header(shown.iter().map(|&index| &self.columns[index].title));
        }
        table.add_rows(self.rows.iter().map(|row| {
            shown
                .iter()
                .map(|&index| row.get(index).cloned().unwrap_or_default())
        }));
        let gap = if fits(&shown, 2) { 2 } else { 1 };
        for (column, &index) in table.column_iter_mut().zip(&shown) {
            column.set_padding((if column.index == 0 { 0 } else { gap }, 0));
            if self.columns[index].is_number {
                column
                    .set_constraint(ColumnConstraint::ContentWidth)
                    .set_cell_alignment(CellAlignment::Right);
            }
        }
        table.lines().collect()
    }
}
