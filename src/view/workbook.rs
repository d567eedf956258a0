//! A title's sheet in a workbook: its table, awards and head to head, to be read and printed.

use super::grid::Need;
use super::page::{Block, Section};
use super::stats;
use crate::sheets::export::{PrintedTable, Printout};
use crate::stats::{Chapter, Period};
use crate::words::count;

pub fn printout(
    period: &Period,
    Chapter {
        table, analysis, ..
    }: &Chapter,
) -> Printout {
    let sections = [
        stats::standings_section("Standings", table),
        stats::awards::section(analysis),
        stats::head_to_head_grid(analysis),
    ];
    Printout {
        name: table.name().to_owned(),
        heading: format!(
            "{} · {} · {}",
            table.name(),
            period.title(),
            count(table.games, "game")
        ),
        tables: sections
            .iter()
            .filter(|section| !section.is_empty())
            .filter_map(printed)
            .collect(),
    }
}

fn printed(section: &Section) -> Option<PrintedTable> {
    let Block::Table(grid) = &section.body else {
        return None;
    };
    let shown = grid
        .filled_columns()
        .filter(|(_, column)| column.need != Need::Ornament);
    let shown = Vec::from_iter(shown);
    let cells = |row: &Vec<String>| shown.iter().map(|&(index, _)| row[index].clone()).collect();
    let notes = shown.iter().filter_map(|(_, column)| column.note.as_ref());
    Some(PrintedTable {
        title: section.title.clone(),
        columns: shown
            .iter()
            .map(|(_, column)| (column.title.clone(), column.is_number()))
            .collect(),
        rows: grid.rows.iter().map(cells).collect(),
        notes: section.note.iter().chain(notes).cloned().collect(),
    })
}
