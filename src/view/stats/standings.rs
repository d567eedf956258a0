//! The season's table.

use crate::rules::league::{LeagueRules, Rank};
use crate::stats::{PROVISIONAL_BELOW, StandingsRow, Table};
use crate::view::chart::{Span, sparkline};
use crate::view::grid::{Column, Grid, Need, name, number, row, text};
use crate::view::number::{NO_FIGURE, decimal, league_points, percent, share};
use crate::view::page::{Prominence, Section};
use crate::words::{count, join, series};

const TREND_WIDTH: usize = 12;

pub fn section(title: &str, table: &Table) -> Section {
    let scale = Span::of(table.rows.iter().flat_map(StandingsRow::ratings));
    let rows = table.rows.iter().map(|row| cells(table, row, scale));
    let grid = Grid::new(columns(table), rows);
    Section {
        prominence: Prominence::Standings,
        ..Section::table(title, grid).with_note(note(table))
    }
}

/// The column that places go by stays at any width.
fn columns(table: &Table) -> Vec<Column> {
    let unless_ranked_by = |rank: Rank, need: Need| {
        if table.rules.ranks_by() == rank {
            Need::Deciding
        } else {
            need
        }
    };
    vec![
        number("#"),
        name("Player"),
        number("League").needed(unless_ranked_by(Rank::League, Need::Minor)),
        number("Games").needed(Need::Useful),
        number("Wins").needed(unless_ranked_by(Rank::Wins, Need::Useful)),
        number("Rate").needed(Need::Derived),
        number("Beaten").needed(unless_ranked_by(Rank::Beaten, Need::Minor)),
        number("Points").needed(Need::Minor),
        number("Avg").needed(Need::Derived),
        number("Form").needed(Need::Minor),
        number("Rating").needed(Need::Minor),
        text("Trend").optional(),
        number("Needs").needed(Need::Wanted),
    ]
}

fn cells(table: &Table, row: &StandingsRow, rating_scale: Span) -> Vec<String> {
    let mut points = String::new();
    let mut average = String::new();
    if table.games_with_points > 0 {
        points = row.points.to_string();
        average = decimal(row.average());
    }
    let needs = match row.games_needed {
        0 => String::new(),
        games => format!("{games} more"),
    };
    row![
        row.place
            .map_or(NO_FIGURE.to_owned(), |place| place.to_string()),
        row.player,
        league_points(row.league_points),
        row.games,
        row.wins,
        percent(row.wins, row.games),
        share(row.beaten),
        points,
        average,
        row.form(),
        rating(row),
        sparkline(&row.ratings(), rating_scale, TREND_WIDTH),
        needs,
    ]
}

fn rating(row: &StandingsRow) -> String {
    let mark = if row.is_provisional() { "?" } else { "" };
    format!("{}{mark}", decimal(Some(row.rating.rating)))
}

fn note(table: &Table) -> String {
    let mut notes = vec![rule_in_words(&table.rules)];
    if (1..table.games).contains(&table.games_with_points) {
        let games = count(table.games, "game");
        notes.push(format!(
            "Points are from {} of {games}.",
            table.games_with_points
        ));
    }
    notes.push("Form ends with the latest game.".to_owned());
    if table.rows.iter().any(StandingsRow::is_provisional) {
        notes.push(format!(
            "? marks a provisional rating, from fewer than {PROVISIONAL_BELOW} games."
        ));
    }
    join(notes, " ")
}

pub fn rule_in_words(rules: &LeagueRules) -> String {
    let mut words = match rules.ranks_by() {
        Rank::Wins => "Places go by wins.",
        Rank::Beaten => "Places go by the share of opponents beaten.",
        Rank::League => "Places go by league points.",
    }
    .to_owned();
    if let Some(points) = &rules.place_points {
        let points = series(points.each(), "and");
        words += &format!(" A game gives {points} from first place down");
        match rules.best {
            Some(1) => words += ", and a player's best game counts.",
            Some(best) => words += &format!(", and a player's best {best} games count."),
            None => words += ".",
        }
    }
    if let Some(least) = rules.min_games {
        words += &format!(" It takes {} to have a place.", count(least, "game"));
    }
    words
}
