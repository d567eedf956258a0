//! The season's table.

use crate::stats::{PROVISIONAL_BELOW, StandingsRow};
use crate::view::chart::{Span, sparkline};
use crate::view::grid::{Grid, number, row, text};
use crate::view::number::{decimal, percent};
use crate::view::page::{Prominence, Section};

const TREND_WIDTH: usize = 12;

pub fn section(title: &str, rows: &[StandingsRow]) -> Section {
    let mut columns = vec![number("#"), text("Player")];
    columns.extend(["Games", "Wins", "Rate", "Points", "Avg", "Form", "Rating"].map(number));
    columns.push(text("Trend").optional());
    let scale = Span::of(rows.iter().flat_map(StandingsRow::ratings));
    let grid = Grid::new(columns, rows.iter().map(|row| cells(row, scale)));
    Section {
        prominence: Prominence::Standings,
        ..Section::table(title, grid).with_note(note(rows))
    }
}

fn cells(row: &StandingsRow, rating_scale: Span) -> Vec<String> {
    let mut rating = decimal(Some(row.rating.rating));
    if row.is_provisional() {
        rating.push('?');
    }
    row![
        row.place,
        row.player,
        row.games,
        row.wins,
        percent(row.wins, row.games),
        row.points,
        decimal(row.average()),
        row.form(),
        rating,
        sparkline(&row.ratings(), rating_scale, TREND_WIDTH),
    ]
}

fn note(rows: &[StandingsRow]) -> String {
    let mut note = "Form ends with the latest game.".to_owned();
    if rows.iter().any(StandingsRow::is_provisional) {
        note +=
            &format!(" ? marks a provisional rating, from fewer than {PROVISIONAL_BELOW} games.");
    }
    note
}
