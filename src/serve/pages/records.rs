//! Tonight's results and the season's table, from the same blocks as the terminal's.

use maud::{Markup, html};

use super::PageRequest;
use crate::app::Filter;
use crate::error::Result;
use crate::rules::LoadedGame;
use crate::view::page::Block;
use crate::view::{self, Page};

pub fn tonight(request: &PageRequest) -> Result<Markup> {
    let evening = request.app.tonight(None)?;
    let mut page = Page::default();
    view::tonight::draw(&mut page, &evening);
    Ok(html! {
        nav.games aria-label="The evening's games" {
            @for game in &evening.games {
                a.button href=(request.route.to_game(game.id).href()) {
                    span { (game.setup().title()) (remark(game)) }
                    " " small { (view::text::totals(game)) }
                }
            }
        }
        section.card.records { (without_commands(&page)) }
    })
}

fn remark(game: &LoadedGame) -> &'static str {
    if game.is_playing() {
        " · under way"
    } else if game.winners().next().is_none() {
        " · called off"
    } else if game.setup().friendly {
        " · friendly"
    } else {
        ""
    }
}

pub fn season(request: &PageRequest) -> Result<Markup> {
    let standings = request.app.standings(&Filter::default())?;
    let mut page = Page::default();
    view::stats::standings(&mut page, &standings);
    Ok(html! { div.records { (without_commands(&page)) } })
}

/// A phone has nowhere to type one.
fn without_commands(page: &Page) -> Markup {
    let has_command = |block: &Block| match block {
        Block::Text(_, words) => words.has_command(),
        _ => false,
    };
    let mut kept = Page::default();
    for block in page.blocks().iter().filter(|block| !has_command(block)) {
        kept.push(block.clone());
    }
    view::html::page(&kept)
}
