//! A title's sheet in a workbook: its table, awards and head to head, to be read and printed.

use rust_xlsxwriter::{Format, FormatAlign, FormatBorder, Workbook, Worksheet};

use crate::error::Result;
use crate::stats::Review;
use crate::view::grid::{Column, Need};
use crate::view::page::{Block, Section};
use crate::view::stats;
use crate::words::count;

const MOST_NAME_UNITS: usize = 31;
/// In characters.
const PLACE_WIDTH: u16 = 5;
const NAME_WIDTH: u16 = 18;
const FIGURE_WIDTH: u16 = 10;
/// In columns. Words after the names are left room to run on.
const ROOM_FOR_WORDS: u16 = 5;

/// Adds a sheet for all titles together, and one for each. The workbook opens on the first of them.
pub fn add_titles(workbook: &mut Workbook, review: &Review) -> Result<()> {
    let overall = review.overall.iter().map(|table| (table, None));
    let titles = review
        .titles
        .iter()
        .map(|each| (&each.table, Some(&each.analysis)));
    for (index, (table, analysis)) in overall.chain(titles).enumerate() {
        let name = free_name(workbook, table.name());
        let sheet = workbook.add_worksheet().set_name(name)?;
        sheet.set_active(index == 0).set_screen_gridlines(false);
        sheet.set_landscape().set_print_fit_to_pages(1, 0);
        sheet.set_column_width(0, PLACE_WIDTH)?;
        sheet.set_column_width(1, NAME_WIDTH)?;

        let (period, games) = (review.period.title(), count(table.games, "game"));
        let heading = format!("{} · {period} · {games}", table.name());
        sheet.write_with_format(0, 0, heading, &bold().set_font_size(15))?;
        let mut sections = vec![stats::standings_section("Standings", table)];
        sections.extend(analysis.map(stats::awards::section));
        sections.extend(analysis.map(stats::head_to_head_grid));
        let mut row = 2;
        for section in sections.iter().filter(|section| !section.is_empty()) {
            row = write_table(sheet, row, section)? + 2;
        }
    }
    Ok(())
}

fn bold() -> Format {
    Format::new().set_bold()
}

/// `wanted` as a spreadsheet allows it, and unlike the name of any sheet so far.
fn free_name(workbook: &mut Workbook, wanted: &str) -> String {
    let plain = wanted.replace(['[', ']', ':', '*', '?', '/', '\\'], "-");
    let numbered = |number: usize| {
        let suffix = if number > 1 {
            format!(" ({number})")
        } else {
            String::new()
        };
        let mut name = plain.replace('\'', "’");
        while name.encode_utf16().count() + suffix.len() > MOST_NAME_UNITS {
            name.pop();
        }
        name + &suffix
    };
    let sheets = workbook.worksheets().iter();
    let mut taken = Vec::from_iter(sheets.map(|sheet| sheet.name().to_lowercase()));
    // Excel keeps this one for itself.
    taken.push("history".to_owned());
    let mut names = (1..).map(numbered);
    names
        .find(|name| !taken.contains(&name.to_lowercase()))
        .unwrap_or_default()
}

/// Column A is for places, and B for names, so that the tables line up. Returns its last row.
fn write_table(sheet: &mut Worksheet, top: u32, section: &Section) -> Result<u32> {
    let Block::Table(grid) = &section.body else {
        return Ok(top);
    };
    sheet.write_with_format(top, 0, &section.title, &bold().set_font_size(12))?;
    let mut notes = Vec::from_iter(&section.note);
    let mut at = 0;
    for (index, column) in grid.filled_columns() {
        if column.need == Need::Ornament {
            continue;
        }
        at = at.max(u16::from(!column.is_number()));
        let heading = aligned(column, bold().set_shrink()).set_border_bottom(FormatBorder::Thin);
        sheet.write_with_format(top + 1, at, &column.title, &heading)?;
        for (row, cells) in (top + 2..).zip(&grid.rows) {
            match figure(&cells[index]) {
                Some((number, format)) if column.is_number() => {
                    sheet.write_with_format(row, at, number, &format)
                }
                _ => {
                    sheet.write_with_format(row, at, &cells[index], &aligned(column, Format::new()))
                }
            }?;
        }
        if at > 1 {
            sheet.set_column_width(at, FIGURE_WIDTH)?;
        }
        at += if column.is_number() || at == 1 {
            1
        } else {
            ROOM_FOR_WORDS
        };
        notes.extend(&column.note);
    }
    let mut row = top + 1 + grid.rows.len() as u32;
    for note in notes {
        row += 1;
        sheet.write_with_format(row, 1, note, &Format::new().set_italic().set_font_size(9))?;
    }
    Ok(row)
}

fn aligned(column: &Column, format: Format) -> Format {
    match column.is_number() {
        true => format.set_align(FormatAlign::Right),
        false => format.set_indent(1),
    }
}

/// A figure such as `12.5`, `44%` or `25.0?` as a number, with the format that shows it so.
fn figure(text: &str) -> Option<(f64, Format)> {
    let digits = text.trim_end_matches(['%', '?']);
    let number: f64 = digits.parse().ok()?;
    let format = match digits.split_once('.') {
        Some((_, decimals)) => format!("0.{}", "0".repeat(decimals.len())),
        None => "0".to_owned(),
    };
    let (number, format) = match &text[digits.len()..] {
        "%" => (number / 100.0, format + "%"),
        "?" => (number, format + "\"?\""),
        _ => (number, format),
    };
    Some((number, Format::new().set_num_format(format)))
}
