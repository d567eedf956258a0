//! Tonight's results and the season's table, from the same blocks as the terminal's.

use maud::{Markup, html};

use super::PageRequest;
use crate::app::{Filter, Standings};
use crate::error::Result;
use crate::rules::LoadedGame;
use crate::stats::Period;
use crate::view::page::Block;
use crate::view::{self, Page, Tone};

pub fn tonight(request: &PageRequest) -> Result<Markup> {
    let evening = request.app.tonight(None)?;
    let mut page = Page::default();
    view::tonight::draw(&mut page, &evening);
    let is_cheer = |block: &&Block| matches!(block, Block::Text(Tone::Cheer, _));
    let (cheers, rest): (Vec<_>, Vec<_>) = page.blocks().iter().partition(is_cheer);
    Ok(html! {
        // The evening's winner must not lie below a long list of its games.
        div.winners { @for cheer in cheers { (view::html::block(cheer)) } }
        section.card.records { @for block in rest { (view::html::block(block)) } }
        nav.games aria-label="The evening's games" {
            @for game in &evening.games {
                a.button href=(request.route.to_game(game.id).href()) {
                    span { (game.setup().title()) (remark(game)) }
                    " " small { (view::text::totals(game)) }
                }
            }
        }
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
    let of_season = |season: String, is_overall: bool| {
        let filter = Filter {
            season: Some(season),
            is_overall,
            ..Filter::default()
        };
        request
            .app
            .standings(&filter)
            .map(|own| Standings { open: 0, ..own })
    };
    let mut standings = request.app.standings(&Filter::default())?;
    let mut shown = Vec::new();
    if standings.tables.len() > 1 {
        shown.push(of_season(standings.period.to_string(), true)?);
    }
    // A league of one title stays in view, whatever has been played since. It comes before a mere year.
    let at = if matches!(standings.period, Period::Named(_)) {
        shown.len()
    } else {
        0
    };
    for league in std::mem::take(&mut standings.passed_over) {
        standings
            .tables
            .retain(|table| Some(&table.title) != league.kind.as_ref());
        shown.insert(at, of_season(league.name.to_string(), false)?);
    }
    let mut page = Page::default();
    for each in shown.iter().chain([&standings]) {
        view::stats::standings(&mut page, each);
    }
    Ok(html! { div.records { (view::html::page(&page)) } })
}
