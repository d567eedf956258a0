//! Headers that fit a layout, but could mean something that gives other games or winners.
//! Each is refused with the flags that settle it.

use std::collections::HashSet;

use super::header::Header;
use crate::error::{Result, refuse};
use crate::hint::Hint;
use crate::sheets::read::cells;
use crate::sheets::read::fields::{Columns, Field, mentions};
use crate::sheets::read::grid::Row;
use crate::words::{argument, quote};

const GROUPINGS: &str = "group gruppe groupe grupo gruppo groep pod pool room board heat session";

/// `Group` or `Room` may part a night's players into games, or may be something else about them.
pub fn require_no_other_tables(header: &Header<'_>, columns: &Columns) -> Result<()> {
    if columns.has(Field::Table) || columns.has(Field::Game) {
        return Ok(());
    }
    let date = columns.of(Field::Date);
    let is_same_date = |[row, next]: &&[&Row; 2]| {
        date.is_none_or(|date| next.cell(date).is_empty() || next.cell(date) == row.cell(date))
    };
    let parts_players = |column: usize| {
        let mut neighbours = header.sample.array_windows().filter(is_same_date);
        neighbours.any(|[row, next]| {
            !next.cell(column).is_empty() && row.cell(column) != next.cell(column)
        })
    };
    let could_be_tables = |&column: &usize| {
        header.is_unknown(column)
            && mentions(&header.texts[column], GROUPINGS)
            && parts_players(column)
    };
    if let Some(column) = header.columns().find(could_be_tables) {
        let named = quote(&header.texts[column]);
        let typed = argument(&header.texts[column]);
        refuse!(
            "the column {named} could tell one game from another",
            Hint::Flag(format!(
                "Add --column table={typed} if it does, or --ignore {typed} if not."
            ))
        );
    }
    Ok(())
}

/// With no rounds, a `Total` beside `Points` is harmless if it only adds them up over a season.
/// Otherwise either could be the game's result.
pub fn require_one_result(header: &Header<'_>, columns: &Columns) -> Result<()> {
    let (Some(score), Some(total)) = (columns.of(Field::Score), columns.of(Field::Total)) else {
        return Ok(());
    };
    if columns.has(Field::Round) || header.is_chosen(score) || header.is_chosen(total) {
        return Ok(());
    }
    let start_alike = header.values(score).next() == header.values(total).next();
    if start_alike {
        return Ok(());
    }
    Err(header.could_each_be(Field::Score, score, total))
}

/// Beside plain numbers, a `Game` column of words may say which game was played.
pub fn require_no_titles(header: &Header<'_>, shared: &Columns) -> Result<()> {
    let Some(column) = shared.of(Field::Game) else {
        return Ok(());
    };
    if header.is_chosen(column) || shared.has(Field::Kind) || shared.has(Field::Title) {
        return Ok(());
    }
    let is_word = |text: &&str| text.len() > 2 && !cells::has_digit(text);
    let words: HashSet<&str> = header.values(column).filter(is_word).collect();
    if words.len() > 1 {
        let named = quote(&header.texts[column]);
        let typed = argument(&header.texts[column]);
        refuse!(
            "the column {named} could say what was played, or only tell one game from the next",
            Hint::Flag(format!(
                "Add --column title={typed} in place of --kind, or else --column game={typed}."
            ))
        );
    }
    Ok(())
}

/// A second column of rounds, dates or games begins a second table.
pub fn require_one_table(header: &Header<'_>, shared: &Columns, field: Field) -> Result<()> {
    if let Some(column) = shared.of(field)
        && header.twin_of(field, column).is_some()
    {
        refuse!(
            "the sheet has two tables side by side",
            "Put one below the other."
        );
    }
    Ok(())
}
