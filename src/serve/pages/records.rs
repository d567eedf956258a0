//! Tonight's results and the season's table, from the same blocks as the terminal's.

use maud::{Markup, html};

use super::PageRequest;
use crate::app::Filter;
use crate::error::Result;
use crate::serve::route::Route;
use crate::view::page::Block;
use crate::view::{self, Page};

pub fn tonight(request: &PageRequest) -> Result<Markup> {
    let evening = request.app.tonight(None)?;
    let mut page = Page::default();
    view::tonight::draw(&mut page, &evening);
    Ok(html! {
        section.card.records { (without_commands(&page)) }
        @if !evening.games.is_empty() {
            nav.games aria-label="The evening's games" {
                @for game in &evening.games {
                    a.button href=(Route::of_game(game.id).href()) {
                        (game.setup().title()) " " small { (view::game::totals(game)) }
                    }
                }
            }
        }
    })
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
