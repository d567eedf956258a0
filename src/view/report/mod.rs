//! The season report: one HTML file with no script and nothing to fetch. maud escapes
//! every value, so names and notes stay text.

mod svg;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::grid::Grid;
use super::stats_tables::{self as tables, Section};
use super::{Page, chart, game, pad};
use crate::calendar::Date;
use crate::error::Result;
use crate::rules::{Kind, Pad, Seat};
use crate::stats::{Analysis, StandingsRow};
use crate::words::count;
use svg::{Axis, Series};

/// More lines than this in one chart cannot be told apart, so each gets its own.
const MOST_LINES: usize = 6;

/// All that the report says about one kind of game.
pub struct Chapter {
    pub standings: Vec<StandingsRow>,
    /// The date of each game that counts, in order.
    pub dates: Vec<Date>,
    pub analysis: Analysis,
    pub recent: Vec<Pad>,
}

fn document(title: &str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="color-scheme" content="light dark";
                title { (title) }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body {
                main { h1 { (title) } (body) }
                footer { "Kept with scorepad." }
            }
        }
    };
    page.into_string() + "\n"
}

pub fn season(title: &str, chapters: &[Chapter]) -> String {
    let body = html! {
        @if chapters.is_empty() { p { "No finished games yet." } }
        @for each in chapters { (chapter(each)) }
    };
    document(&format!("Standings, {title}"), body)
}

pub fn one_game(pad: &Pad) -> Result<String> {
    /// What fits a phone.
    const STORY_WIDTH: usize = 56;
    let mut story = Page::new(Some(STORY_WIDTH), false);
    game::replay(&mut story, pad)?;
    let story = console::strip_ansi_codes(&story.into_text()).into_owned();
    Ok(document(
        pad.game.kind().title(),
        html! {
            (game_card(pad, usize::MAX, &[]))
            @if !pad.game.rounds.is_empty() { section.card { h3 { "As it was played" } div.scroll { pre { (story) } } } }
        },
    ))
}

fn chapter(
    Chapter {
        standings,
        dates,
        analysis,
        recent,
    }: &Chapter,
) -> Markup {
    const ROUNDS_OF_A_RECENT_GAME: usize = 20;
    let (kind, group) = (analysis.kind, &analysis.group);
    html! {
        h2 { (kind.title()) " " small { (count(group.games, "game")) ", " (count(group.rounds, kind.round_noun())) } }
        div.cards {
            section.card.wide.standings {
                h3 { "Standings" }
                (table(&tables::standings(standings)))
                p.note { (tables::standings_note(standings)) }
            }
            section.card.wide[standings.len() > MOST_LINES] { h3 { "Rating over time" } (ratings(standings, dates)) }
            @if kind == Kind::Blocks {
                section.card {
                    @let Section { title, note, .. } = tables::when_to_bid(&group.bidding);
                    h3 { (title) }
                    (svg::when_to_bid(&group.bidding))
                    p.note { (note) }
                }
            }
            (card(tables::records(kind, group), false))
            (card(tables::head_to_head(analysis), standings.len() > MOST_LINES))
            (card(tables::players(analysis), false))
            @match kind {
                Kind::Blocks => @for section in tables::bids(analysis) { (card(section, false)) },
                Kind::Superior => @for section in tables::bouts(analysis) { (card(section, false)) },
            }
        }
        h2.minor { "Recent games" }
        @for pad in recent.iter().rev() { (game_card(pad, ROUNDS_OF_A_RECENT_GAME, standings)) }
    }
}

fn card(Section { title, grid, note }: Section, is_wide: bool) -> Markup {
    html! {
        @if !grid.rows.is_empty() {
            section.card.wide[is_wide] { h3 { (title) } (table(&grid)) @if !note.is_empty() { p.note { (note) } } }
        }
    }
}

/// The first column of words heads its row, and stays in view while the rest scrolls.
fn table(grid: &Grid) -> Markup {
    let row_header = grid.columns.iter().position(|column| !column.is_number);
    let columns = || {
        grid.columns
            .iter()
            .enumerate()
            .filter(|(_, column)| !column.is_optional)
    };
    html! {
        div.scroll.dense[grid.columns.len() > 12] tabindex="0" { table {
            thead { tr { @for (index, column) in columns() {
                th.number[column.is_number].name[Some(index) == row_header] scope="col" { span { (column.title) } }
            } } }
            tbody { @for row in &grid.rows { tr { @for (index, column) in columns() {
                @if Some(index) == row_header { th.name scope="row" { (row[index]) } } @else { td.number[column.is_number] { (row[index]) } }
            } } } }
        } }
    }
}

fn ratings(standings: &[StandingsRow], dates: &[Date]) -> Markup {
    let series = |(style, row): (usize, &StandingsRow)| {
        let start = row
            .history
            .first()
            .map(|step| (step.game - 1, StandingsRow::first_rating()));
        Series {
            name: row.player.to_string(),
            style,
            points: start
                .into_iter()
                .chain(row.history.iter().map(|step| (step.game, step.rating)))
                .collect(),
        }
    };
    let all: Vec<Series> = standings.iter().enumerate().map(series).collect();
    let y = Axis::spanning(
        "Rating",
        all.iter()
            .flat_map(|series| &series.points)
            .map(|&(_, rating)| rating),
    );
    let ticks = |most: usize| {
        chart::thin(&(1..).zip(dates).collect::<Vec<_>>(), most)
            .into_iter()
            .map(|(game, date)| (game, date.to_string()))
            .collect::<Vec<_>>()
    };
    html! {
        @if all.len() <= MOST_LINES {
            (svg::lines("Each player's rating after each game", &all, ("Games, in order of play", &ticks(if dates.len() < 7 { 2 } else { 3 })), &y, None))
        } @else {
            div.multiples { @for (series, row) in all.iter().zip(standings) {
                figure {
                    figcaption { b { (series.name) } " " (tables::decimal(Some(row.rating.rating))) }
                    (svg::small_line(series, &ticks(2), &y))
                }
            } }
        }
    }
}

/// Where `standings` are short, each player keeps their line from the rating chart.
fn game_card(pad: &Pad, limit: usize, standings: &[StandingsRow]) -> Markup {
    let (setup, rows, rounds) = (
        pad.setup(),
        pad::rows(pad, limit),
        pad.game.scored_rounds().len(),
    );
    let series = |(position, seat): (usize, &Seat)| Series {
        name: seat.name.to_string(),
        style: standings
            .iter()
            .position(|row| row.player == seat.name && standings.len() <= MOST_LINES)
            .unwrap_or(position),
        points: (0..).zip(chart::running_totals(pad, seat)).collect(),
    };
    let race: Vec<Series> = setup.seats.iter().enumerate().map(series).collect();
    let target = setup.target.map(f64::from);
    let y = Axis::spanning(
        "Total",
        race.iter()
            .flat_map(|series| &series.points)
            .map(|&(_, total)| total)
            .chain(target),
    );
    let ticks: Vec<_> = (0..=rounds)
        .rev()
        .step_by(rounds.div_ceil(10).max(1))
        .map(|round| (round, round.to_string()))
        .collect();
    let x_title = setup.kind().round_title();
    html! {
        section.card.game {
            header {
                h3 { "Game " (pad.id) " · " (setup.date) }
                p { b { (game::outcome(pad).unwrap_or("Still under way.".to_owned())) } }
                p.note { (setup.kind().title()) " · " (game::terms(pad)) }
                @if let Some(note) = &setup.note { p.note { (note) } }
            }
            div {
                div.scroll tabindex="0" { table.pad {
                    thead { tr { th scope="col" { (x_title) } @for seat in &setup.seats { th scope="col" { (pad::player_title(seat)) } } } }
                    tbody { @for row in &rows { tr {
                        th scope="row" { (row.label) }
                        @for square in &row.squares { td { span { (square.mark) (square.entry) } " " span { small { (square.score) } " " b { (square.total) } } } }
                    } } }
                    tfoot { tr { th scope="row" { "Total" } @for (_, standing) in pad.players() { td { b { (standing.total) } } } } }
                } }
                p.note { (pad::legend(pad, &rows)) }
            }
            @if rounds > 0 { (svg::lines("Each player's total after each round", &race, (x_title, &ticks), &y, target)) }
        }
    }
}
