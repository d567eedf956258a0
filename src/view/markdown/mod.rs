//! Standings and pads as Markdown tables, for people to read.

mod escape;
mod list;

use escape::escape;
pub use list::List;

use super::grid::{Column, Grid, Need, number, row};
use super::score_table::{ScoreTable, Square};
use super::{game, stats};
use crate::rules::LoadedGame;
use crate::stats::StandingsTable;
use crate::words::{count, join};

/// `covering` is what the tables cover, such as a season.
pub fn standings(covering: &str, tables: &[StandingsTable]) -> String {
    let mut paragraphs = Vec::new();
    if tables.is_empty() {
        paragraphs.push(escape(&format!("No finished games in {covering}.")));
    }
    for each in tables {
        let grid = stats::standings_grid(each);
        let mut notes = vec![stats::rule_in_words(each)];
        notes.extend(
            stats::won_both_ways(each).map(|warning| format!("Check this: {}.", warning.text)),
        );
        notes.extend(grid.columns.iter().filter_map(|column| column.note.clone()));
        let games = count(each.games, "game");
        paragraphs.push(heading(&format!("{}, {covering}, {games}", each.name())));
        paragraphs.push(table(&grid));
        paragraphs.push(escape(&join(notes, " ")));
    }
    join(paragraphs, "\n\n") + "\n"
}

pub fn one_game(game: &LoadedGame) -> String {
    let shown = ScoreTable::whole(game);
    let outcome = game::outcome(game).unwrap_or("Still under way.".to_owned());
    let mut paragraphs = vec![
        heading(&format!("{} · {}", game::title(game), game::terms(game))),
        table(&score_grid(game, &shown)),
    ];
    if !shown.rows.is_empty() {
        paragraphs.push(escape(&shown.legend));
    }
    paragraphs.push(escape(&outcome));
    if let Some(note) = &game.setup().note {
        paragraphs.push(escape(&format!("Note: {note}")));
    }
    join(paragraphs, "\n\n") + "\n"
}

fn score_grid(game: &LoadedGame, shown: &ScoreTable) -> Grid {
    let mut columns = vec![number(shown.round_title)];
    columns.extend(shown.players.iter().map(|player| number(&player.title)));
    let mut rows = Vec::new();
    for round in &shown.rows {
        let mut cells = row![round.label];
        cells.extend(round.squares.iter().map(square));
        rows.push(cells);
    }
    if game.record.has_points() {
        let mut totals = row!["Total"];
        totals.extend(shown.players.iter().map(|player| match &player.aside {
            Some(aside) => format!("{} ({aside})", player.total),
            None => player.total.to_string(),
        }));
        rows.push(totals);
    }
    let mut places = row!["Place"];
    places.extend(game.sides().map(|(_, own)| own.place.to_string()));
    rows.push(places);
    Grid::new(columns, rows)
}

/// `*4/5=3 +10 (10)`
fn square(square: &Square) -> String {
    let mut parts = vec![
        format!("{}{}", square.mark, square.entry),
        square.score.clone(),
    ];
    if !square.total.is_empty() {
        parts.push(format!("({})", square.total));
    }
    parts.retain(|part| !part.is_empty());
    join(parts, " ")
}

fn heading(title: &str) -> String {
    format!("**{}**", escape(title))
}

fn table(grid: &Grid) -> String {
    let shown: Vec<(usize, &Column)> = grid
        .filled_columns()
        .filter(|(_, column)| column.need != Need::Ornament)
        .collect();
    let titles = shown.iter().map(|(_, column)| match column.title.as_str() {
        "#" => "Place".to_owned(),
        title => escape(title),
    });
    let alignment = |column: &Column| if column.is_number() { "---:" } else { "---" };
    let mut lines = vec![
        join(titles, " | "),
        join(shown.iter().map(|(_, column)| alignment(column)), " | "),
    ];
    for row in &grid.rows {
        let cells = shown.iter().map(|&(index, _)| escape(&row[index]));
        lines.push(join(cells, " | "));
    }
    join(lines.iter().map(|line| format!("| {line} |")), "\n")
}
