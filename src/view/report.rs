//! The report of a season or of one game, as a single HTML file.

use maud::{Markup, html};

use super::chart::{Chart, Race};
use super::html::{self, charts};
use super::pad::PadTable;
use super::page::Block;
use super::stats::{self, Room};
use super::{Page, Tone, game};
use crate::error::Result;
use crate::rules::Pad;
use crate::stats::Chapter;
use crate::stats::StandingsRow;
use crate::words::join;

const ROUNDS_OF_A_RECENT_GAME: usize = 20;
/// What fits a phone.
const STORY_WIDTH: usize = 56;

pub fn season(title: &str, chapters: &[Chapter]) -> String {
    let body = html! {
        @if chapters.is_empty() { p { "No finished games yet." } }
        @for each in chapters { (chapter(each)) }
    };
    html::document(&format!("Standings, {title}"), body)
}

pub fn one_game(pad: &Pad) -> Result<String> {
    let mut story = Page::default();
    game::replay(&mut story, pad)?;
    let lines = story.lines(STORY_WIDTH).into_iter().map(|line| line.text);
    let body = html! {
        (game_card(pad, PadTable::whole(pad), Race::of(pad)))
        @if !pad.game.rounds.is_empty() {
            section.card {
                h3 { "As it was played" }
                div.scroll { pre { (join(lines, "\n")) } }
            }
        }
    };
    Ok(html::document(pad.setup().title().as_str(), body))
}

fn chapter(chapter: &Chapter) -> Markup {
    let Chapter {
        table,
        dates,
        analysis,
        recent,
    } = chapter;
    let standings = &table.rows;
    let mut statistics = Page::default();
    stats::sections(&mut statistics, analysis, Room::Report);
    html! {
        h2 { (analysis.title) " " small { (stats::extent(analysis)) } }
        div.cards {
            (html::card(&stats::standings_section("Standings", table)))
            section.card.wide[standings.len() > charts::MOST_LINES] {
                h3 { "Rating over time" }
                (charts::ratings(standings, dates))
            }
            (html::page(&statistics))
        }
        h2.lesser { "Recent games" }
        @for pad in recent.iter().rev() { (recent_game(pad, standings)) }
    }
}

fn recent_game(pad: &Pad, standings: &[StandingsRow]) -> Markup {
    let mut race = Race::of(pad);
    // Where one chart has all the ratings, each player keeps their line from it.
    if standings.len() <= charts::MOST_LINES {
        for runner in &mut race.runners {
            let position = standings
                .iter()
                .position(|row| row.player.as_str() == runner.name);
            runner.style = position.unwrap_or(runner.style);
        }
    }
    game_card(pad, PadTable::latest(pad, ROUNDS_OF_A_RECENT_GAME), race)
}

fn game_card(pad: &Pad, table: PadTable, race: Race) -> Markup {
    let setup = pad.setup();
    let mut header = Page::default();
    header.heading(format!("Game {} · {}", pad.id, setup.date));
    let outcome = game::outcome(pad).unwrap_or("Still under way.".to_owned());
    header.say_as(Tone::Cheer, outcome);
    header.aside(format!("{} · {}", setup.title(), game::terms(pad)));
    if let Some(note) = &setup.note {
        header.aside(note.to_string());
    }

    let mut body = Page::default();
    body.push(Block::Pad(table));
    if race.rounds > 0 {
        body.push(Block::Chart(Chart::Race(race)));
    }
    html! {
        section.card.game {
            header { (html::page(&header)) }
            (html::page(&body))
        }
    }
}
