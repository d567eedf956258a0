//! The report of a season or of one game, as a single HTML file. A season's leads with what
//! people open it for: who is ahead, the table and the latest evening.

mod game;
mod honours;
mod players;
mod results;

use maud::{Markup, html};

pub use game::one_game;

use super::html::{self, charts};
use super::number::long_date;
use super::page::Block;
use super::stats::{self, Depth};
use super::{Page, tonight};
use crate::stats::{Evening, Period, Review, StandingsTable, TitleReview};
use crate::words::count;
use players::Players;

/// The pads of more games than this would bury the rest of the report.
const GAMES_OF_THE_EVENING: usize = 8;
const STYLE: &str = include_str!("report.css");

/// A part of the report, which the bar at the top links to.
struct Part {
    anchor: &'static str,
    link: &'static str,
    body: Markup,
}

/// `heading` names the club.
pub fn season(review: &Review, heading: Option<&str>) -> String {
    let season = match &review.period {
        Period::All => "All seasons".to_owned(),
        Period::Year(year) => format!("Season {year}"),
        Period::Named(season) => season.name.to_string(),
    };
    let title = match heading {
        Some(club) => format!("{club} · {season}"),
        None => season.clone(),
    };
    let parts = parts(review);
    let body = html! {
        header.banner {
            h1 { (heading.unwrap_or(&season)) }
            p { @if heading.is_some() { (season) " · " } (extent(review)) }
        }
        @if !parts.is_empty() {
            nav.parts { @for part in &parts { a href={ "#" (part.anchor) } { (part.link) } } }
        }
        main.report {
            @for part in &parts { section id=(part.anchor) { (part.body) } }
        }
    };
    html::file(&title, STYLE, body)
}

/// `64 games, 1 December 2026 to 23 February 2027`
fn extent(review: &Review) -> String {
    let (Some(first), Some(last)) = (review.results.first(), review.results.last()) else {
        return "No finished games yet.".to_owned();
    };
    let games = match review
        .results
        .iter()
        .filter(|game| !game.is_friendly)
        .count()
    {
        0 => count(review.results.len(), "friendly game"),
        counted => count(counted, "game"),
    };
    if first.date == last.date {
        format!("{games} on {}", long_date(last.date))
    } else {
        format!(
            "{games}, {} to {}",
            long_date(first.date),
            long_date(last.date)
        )
    }
}

fn parts(review: &Review) -> Vec<Part> {
    let Some(evening) = &review.latest_evening else {
        return Vec::new();
    };
    let titles = &review.titles;
    let players = Players::of(titles);
    let tables = review
        .overall
        .iter()
        .chain(titles.iter().map(|each| &each.table));
    let mut parts = vec![
        Part {
            anchor: "standings",
            link: "Table",
            body: html! {
                @for table in tables { (standings(review, table, &players)) }
                (players.parts(review))
            },
        },
        Part {
            anchor: "evening",
            link: "Latest",
            body: latest_evening(evening),
        },
        Part {
            anchor: "awards",
            link: "Awards",
            body: html! { @for title_review in titles { (honours::awards(title_review)) } },
        },
        Part {
            anchor: "detail",
            link: "Detail",
            body: html! { @for title_review in titles { (detail(title_review)) } },
        },
        Part {
            anchor: "results",
            link: "Results",
            body: results::every_result(review),
        },
    ];
    // A season of friendlies has no table, awards or detail.
    parts.retain(|part| !part.body.0.is_empty());
    parts
}

fn standings(review: &Review, table: &StandingsTable, players: &Players) -> Markup {
    let mut section = stats::standings_section("Standings", table);
    if let Block::Table(grid) = &mut section.body {
        grid.links.extend(
            table
                .rows_as_they_stand()
                .iter()
                .filter_map(|row| players.link(&row.player)),
        );
    }
    html! {
        h2 { (table.name()) " " small { (count(table.games, "game")) } }
        (honours::podium(table, review.is_over))
        @if !table.rows.is_empty() { (html::card(&section)) }
        (drawn(|page| stats::mixed_title_note(page, table)))
    }
}

fn latest_evening(evening: &Evening) -> Markup {
    let mut unfinished = Page::default();
    tonight::overall(&mut unfinished, evening);
    tonight::unfinished(&mut unfinished, evening);
    let with_rounds = evening
        .games
        .iter()
        .filter(|game| !game.record.rounds.is_empty());
    let games: Vec<_> = with_rounds.rev().take(GAMES_OF_THE_EVENING).collect();
    html! {
        h2 { "The latest evening " small { (long_date(evening.date)) } }
        div.cards {
            @for played in &evening.titles {
                @let results = drawn(|page| tonight::results(page, evening, played));
                @let season = drawn(|page| tonight::season_so_far(page, evening, played));
                section.card { h3 { (played.table.title) } (results) }
                @if !season.0.is_empty() { section.card { h3 { "In the season" } (season) } }
            }
        }
        (html::page(&unfinished))
        @if !games.is_empty() {
            details.fold {
                summary { "The score pads" }
                @for game in games.into_iter().rev() { (game::recent(game)) }
            }
        }
        p { a href="#results" { "Every result of the season" } }
    }
}

fn drawn(draw: impl FnOnce(&mut Page)) -> Markup {
    let mut page = Page::default();
    draw(&mut page);
    html::page(&page)
}

fn detail(title_review: &TitleReview) -> Markup {
    let TitleReview {
        table,
        dates,
        analysis,
    } = title_review;
    html! {
        details.fold {
        summary { h2 { (analysis.title) " in detail " small { (stats::extent(analysis)) } } }
        div.cards {
            @if stats::has_ratings(table) {
                section.card.wide[table.rows.len() > charts::MOST_LINES] {
                    h3 { "Rating over time" }
                    (charts::ratings(&table.rows, dates))
                }
            }
            (drawn(|page| stats::sections(page, analysis, Depth::Report)))
        } }
    }
}
