//! Fits a table to a width: by closing up, by dropping the columns that can be spared, by
//! wrapping between words, and last by going on in a further band. No word is ever broken.

use comfy_table::{CellAlignment, LineStyle, Table, TableStyle};
use console::measure_text_width;
use textwrap::{Options, WordSeparator, WordSplitter};

use crate::view::grid::{Column, Content, Grid, Need};

/// Spaces between columns.
const ROOMY_GAP: u16 = 2;
const TIGHT_GAP: u16 = 1;

/// A column that has something in it.
#[derive(Clone)]
struct Filled<'a> {
    index: usize,
    column: &'a Column,
    width: usize,
    /// Its width when wrapped as far as it may be.
    narrowest: usize,
}

/// The notes of the columns that are shown at this width.
pub fn notes(grid: &Grid, width: usize) -> impl Iterator<Item = &String> {
    let shown = shown_columns(grid, width).into_iter();
    shown.filter_map(|each| each.column.note.as_ref())
}

fn shown_columns(grid: &Grid, width: usize) -> Vec<Filled<'_>> {
    let mut shown = filled_columns(grid);
    while needed_width(&shown, TIGHT_GAP) > width {
        let Some(spare) = least_needed(&shown) else {
            break;
        };
        shown.remove(spare);
    }
    shown
}

pub fn lines(grid: &Grid, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for mut band in bands(shown_columns(grid, width), width) {
        if !lines.is_empty() {
            lines.push(String::new());
        }
        narrow(&mut band, width);
        lines.extend(draw(grid, &band, width));
    }
    lines
}

/// Of equals, the last.
fn least_needed(columns: &[Filled]) -> Option<usize> {
    let need = |&position: &usize| columns[position].column.need;
    let least = (0..columns.len()).rev().min_by_key(need)?;
    (need(&least) < Need::Always).then_some(least)
}

/// Each band repeats the columns that say whose row it is.
fn bands(mut columns: Vec<Filled>, width: usize) -> Vec<Vec<Filled>> {
    let names = columns
        .iter()
        .position(|each| each.column.content == Content::Name);
    let rest = columns.split_off(names.map_or(1, |names| names + 1).min(columns.len()));
    let labels = columns;
    let mut bands = Vec::new();
    let mut band = labels.clone();
    for column in rest {
        let taken: usize = band.iter().map(|each| each.narrowest).sum();
        let gaps = band.len() * usize::from(TIGHT_GAP);
        if taken + gaps + column.narrowest > width && band.len() > labels.len() {
            bands.push(band);
            band = labels.clone();
        }
        band.push(column);
    }
    bands.push(band);
    bands
}

/// Takes room from whichever column has the most to give, until they fit or none has any.
fn narrow(columns: &mut [Filled], width: usize) {
    let excess = needed_width(columns, TIGHT_GAP).saturating_sub(width);
    for _ in 0..excess {
        let roomiest = columns
            .iter_mut()
            .max_by_key(|each| each.width - each.narrowest);
        match roomiest {
            Some(column) if column.width > column.narrowest => column.width -= 1,
            _ => break,
        }
    }
}

fn draw(grid: &Grid, columns: &[Filled], width: usize) -> Vec<String> {
    let gap = if needed_width(columns, ROOMY_GAP) <= width {
        ROOMY_GAP
    } else {
        TIGHT_GAP
    };
    let mut table = Table::new();
    table.load_style(TableStyle::new().header_separator(LineStyle::none().fill('─')));
    if columns.iter().any(|each| !each.column.title.is_empty()) {
        table.set_header(
            columns
                .iter()
                .map(|each| wrap(&each.column.title, each.width)),
        );
    }
    for row in &grid.rows {
        table.add_row(
            columns
                .iter()
                .map(|each| wrap(&row[each.index], each.width)),
        );
    }
    for (drawn, each) in table.column_iter_mut().zip(columns) {
        let left_padding = if drawn.index == 0 { 0 } else { gap };
        drawn.set_padding((left_padding, 0));
        if each.column.is_number() {
            drawn.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.lines().collect()
}

/// Breaks `text` at spaces alone. A word that is wider than `width` stays whole.
pub fn wrap(text: &str, width: usize) -> String {
    if measure_text_width(text) <= width {
        return text.to_owned();
    }
    let options = Options::new(width)
        .break_words(false)
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation);
    textwrap::fill(text, options)
}

/// The columns that the widest of `texts` takes.
pub fn widest(texts: impl Iterator<Item = impl AsRef<str>>) -> usize {
    let widths = texts.map(|text| measure_text_width(text.as_ref()));
    widths.max().unwrap_or(0)
}

fn filled_columns(grid: &Grid) -> Vec<Filled<'_>> {
    let mut filled = Vec::new();
    for (index, column) in grid.filled_columns() {
        let cells = || grid.rows.iter().map(|row| &row[index]);
        let cell_width = widest(cells());
        let title_width = measure_text_width(&column.title);
        let unbreakable = match column.content {
            Content::Words => widest(cells().flat_map(|cell| cell.split(' '))),
            Content::Name | Content::Number => cell_width,
        };
        filled.push(Filled {
            index,
            column,
            width: cell_width.max(title_width),
            narrowest: unbreakable.max(title_width),
        });
    }
    filled
}

fn needed_width(columns: &[Filled], gap: u16) -> usize {
    let cells: usize = columns.iter().map(|each| each.width).sum();
    let gaps = columns.len().saturating_sub(1);
    cells + gaps * usize::from(gap)
}
