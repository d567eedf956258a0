//! A game's pad and its race, alone or within a season's report.

use maud::{Markup, html};

use crate::error::Result;
use crate::rules::Pad;
use crate::stats::Chapter;
use crate::view::chart::{Chart, Race};
use crate::view::html::{self, charts};
use crate::view::pad::PadTable;
use crate::view::page::Block;
use crate::view::{Page, Tone, game};
use crate::words::join;

const ROUNDS_OF_A_RECENT_GAME: usize = 20;
/// What fits a phone.
const STORY_WIDTH: usize = 56;

/// `heading` names the club.
pub fn one_game(pad: &Pad, heading: Option<&str>) -> Result<String> {
    let mut story = Page::default();
    game::replay(&mut story, pad)?;
    let lines = story.lines(STORY_WIDTH).into_iter().map(|line| line.text);
    let body = html! {
        (card(pad, PadTable::whole(pad), Race::of(pad)))
        @if !pad.game.rounds.is_empty() {
            section.card {
                h3 { "As it was played" }
                div.scroll { pre { (join(lines, "\n")) } }
            }
        }
    };
    let title = pad.setup().title();
    Ok(html::document(heading.unwrap_or(title.as_str()), body))
}

pub(super) fn recent(pad: &Pad, chapters: &[Chapter]) -> Markup {
    let mut race = Race::of(pad);
    let title = pad.setup().title();
    // Where one chart has all the ratings, each player keeps their line from it.
    if let Some(Chapter { table, .. }) = chapters.iter().find(|each| each.table.title == title)
        && table.rows.len() <= charts::MOST_LINES
    {
        for runner in &mut race.runners {
            let mut names = table.rows.iter().map(|row| row.player.as_str());
            let position = names.position(|name| name == runner.name);
            runner.style = position.unwrap_or(table.rows.len() + runner.style);
        }
    }
    card(pad, PadTable::latest(pad, ROUNDS_OF_A_RECENT_GAME), race)
}

fn card(pad: &Pad, table: PadTable, race: Race) -> Markup {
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
