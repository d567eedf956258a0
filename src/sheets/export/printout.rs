//! A sheet of a workbook that is laid out for people, and not for scripts.

use rust_xlsxwriter::{Format, FormatAlign, FormatBorder, Worksheet, XlsxError};

const MOST_NAME_UNITS: usize = 31;
/// In characters.
const NAME_WIDTH: u16 = 18;
const FIGURE_WIDTH: u16 = 10;

pub struct Printout {
    pub name: String,
    pub heading: String,
    pub tables: Vec<PrintedTable>,
}

pub struct PrintedTable {
    pub title: String,
    /// Each one's title, and whether it holds figures.
    pub columns: Vec<(String, bool)>,
    pub rows: Vec<Vec<String>>,
    pub notes: Vec<String>,
}

impl Printout {
    /// Its name as a spreadsheet allows it, and unlike any that is `taken`.
    pub(super) fn sheet_name(&self, taken: &[String]) -> String {
        let plain = self
            .name
            .replace(['[', ']', ':', '*', '?', '/', '\\'], "-")
            .replace('\'', "’");
        let numbered = |number: usize| {
            let suffix = if number > 1 {
                format!(" ({number})")
            } else {
                String::new()
            };
            let mut name = plain.clone();
            while name.encode_utf16().count() + suffix.len() > MOST_NAME_UNITS {
                name.pop();
            }
            name + &suffix
        };
        // Excel keeps "History" for itself.
        let is_free = |name: &String| {
            let mut names = taken.iter().map(String::as_str).chain(["History"]);
            names.all(|other| other.to_lowercase() != name.to_lowercase())
        };
        (1..).map(numbered).find(is_free).unwrap_or_default()
    }

    /// Column A is for places, and B for names, so that the tables line up.
    pub(super) fn write(&self, sheet: &mut Worksheet) -> Result<(), XlsxError> {
        sheet
            .set_landscape()
            .set_print_fit_to_pages(1, 0)
            .set_screen_gridlines(false);
        let widest = self
            .tables
            .iter()
            .map(|table| table.columns.len())
            .max()
            .unwrap_or(0);
        sheet.set_column_range_width(2, widest.max(2) as u16, FIGURE_WIDTH)?;
        sheet
            .set_column_width(0, 5)?
            .set_column_width(1, NAME_WIDTH)?;
        sheet.write_string_with_format(
            0,
            0,
            &self.heading,
            &Format::new().set_bold().set_font_size(15),
        )?;
        let mut row = 2;
        for table in &self.tables {
            row = table.write(sheet, row)? + 1;
        }
        Ok(())
    }
}

impl PrintedTable {
    /// Returns the row after its last.
    fn write(&self, sheet: &mut Worksheet, mut row: u32) -> Result<u32, XlsxError> {
        sheet.write_string_with_format(
            row,
            0,
            &self.title,
            &Format::new().set_bold().set_font_size(12),
        )?;
        row += 1;
        let heading = Format::new()
            .set_bold()
            .set_border_bottom(FormatBorder::Thin)
            .set_shrink();
        for (column, (title, is_figure)) in self.positions().zip(&self.columns) {
            let format = if *is_figure {
                heading.clone().set_align(FormatAlign::Right)
            } else {
                heading.clone().set_indent(1)
            };
            sheet.write_string_with_format(row, column, title, &format)?;
        }
        for cells in &self.rows {
            row += 1;
            for ((column, text), (_, is_figure)) in self.positions().zip(cells).zip(&self.columns) {
                match figure(text).filter(|_| *is_figure) {
                    Some((number, format)) => sheet.write_number_with_format(
                        row,
                        column,
                        number,
                        &Format::new().set_num_format(format),
                    ),
                    None if *is_figure => sheet.write_string_with_format(
                        row,
                        column,
                        text,
                        &Format::new().set_align(FormatAlign::Right),
                    ),
                    None => sheet.write_string_with_format(
                        row,
                        column,
                        text,
                        &Format::new().set_indent(1),
                    ),
                }?;
            }
        }
        for note in &self.notes {
            row += 1;
            sheet.write_string_with_format(
                row,
                1,
                note,
                &Format::new().set_italic().set_font_size(9),
            )?;
        }
        Ok(row + 1)
    }

    /// The sheet's column for each of its own. Words after the names are left room to run on.
    fn positions(&self) -> impl Iterator<Item = u16> {
        const ROOM_FOR_WORDS: u16 = 5;
        let first = u16::from(
            self.columns
                .first()
                .is_some_and(|(_, is_figure)| !is_figure),
        );
        self.columns.iter().scan(first, |next, (_, is_figure)| {
            let own = *next;
            *next += if *is_figure || own == 1 {
                1
            } else {
                ROOM_FOR_WORDS
            };
            Some(own)
        })
    }
}

/// A figure such as `12.5`, `44%` or `25.0?` as a number, with the format that shows it so.
fn figure(text: &str) -> Option<(f64, String)> {
    let digits = text.trim_end_matches(['%', '?']);
    let number: f64 = digits.parse().ok()?;
    let format = match digits.split_once('.') {
        Some((_, decimals)) => format!("0.{}", "0".repeat(decimals.len())),
        None => "0".to_owned(),
    };
    Some(match &text[digits.len()..] {
        "%" => (number / 100.0, format + "%"),
        "?" => (number, format + "\"?\""),
        _ => (number, format),
    })
}
