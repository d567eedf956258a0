//! A game's pad and its race, alone or within a season's report.

use maud::{Markup, html};

use crate::error::Result;
use crate::rules::LoadedGame;
use crate::view::chart::{Chart, Race};
use crate::view::html;
use crate::view::page::Block;
use crate::view::score_table::ScoreTable;
use crate::view::{Page, Tone, game};
use crate::words::join;

const ROUNDS_OF_A_RECENT_GAME: usize = 20;
/// What fits a phone.
const STORY_WIDTH: usize = 56;

/// `heading` names the club.
pub fn one_game(game: &LoadedGame, heading: Option<&str>) -> Result<String> {
    let mut story = Page::default();
    game::replay(&mut story, game)?;
    let lines = story.lines(STORY_WIDTH).into_iter().map(|line| line.text);
    let body = html! {
        (card(game, ScoreTable::whole(game)))
        @if !game.record.rounds.is_empty() {
            section.card {
                h3 { "As it was played" }
                div.scroll { pre { (join(lines, "\n")) } }
            }
        }
    };
    let title = game.setup().title();
    Ok(html::document(heading.unwrap_or(title.as_str()), body))
}

pub(super) fn recent(game: &LoadedGame) -> Markup {
    card(game, ScoreTable::latest(game, ROUNDS_OF_A_RECENT_GAME))
}

fn card(game: &LoadedGame, table: ScoreTable) -> Markup {
    let setup = game.setup();
    let mut header = Page::default();
    header.heading(format!("Game {} · {}", game.id, setup.date));
    let outcome = game::outcome(game).unwrap_or("Still under way.".to_owned());
    header.say_as(Tone::Cheer, outcome);
    header.note(format!("{} · {}", setup.title(), game::terms(game)));
    if let Some(note) = &setup.note {
        header.note(note.to_string());
    }

    let mut body = Page::default();
    body.push(Block::Scores(table));
    let race = Race::of(game);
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
