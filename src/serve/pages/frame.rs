//! What surrounds every page: its heading, the other tables, and the bar of screens.

use maud::{DOCTYPE, Markup, html};

use serde_json::json;

use super::{PageRequest, notices};
use crate::app::SeenGame;
use crate::rules::{EntryField, LoadedGame};
use crate::serve::route::{Route, Screen};
use crate::view;
use crate::words::join;

pub fn document(title: &str, role: &str, page: Markup) -> String {
    let document = html! {
        (DOCTYPE)
        html lang="en" class={ "for-" (role) } {
            head {
                meta charset="utf-8";
                meta name="viewport"
                    content="width=device-width, initial-scale=1, viewport-fit=cover";
                meta name="color-scheme" content="light dark";
                title { (title) }
                link rel="icon" href="icon.svg";
                link rel="stylesheet" href="style.css";
                script src="script.js" defer {}
            }
            body {
                div.banners {
                    p #stale role="status" {}
                    // The style sheet shows this after a while, unless the script keeps putting it off.
                    p #silent { "This page has stopped following the game. Load it again." }
                }
                template #refusal { (notices::refusal_box("", html! {})) }
                (page)
                p #spoken.unseen role="status" {}
            }
        }
    };
    document.into_string()
}

pub fn around(request: &PageRequest, body: Markup) -> String {
    let title = title(request);
    let role = if request.is_keeper() { "keep" } else { "watch" };
    let page = html! {
        div #page class={ (role) " on-" (request.route.screen) }
            data-address=(request.route.href())
            data-game=[game_shown(request).map(|game| game.id)]
            data-round=[game_shown(request).map(|game| game.record.round_number())]
            data-version=(json!(request.game.as_ref().map(SeenGame::of)).to_string()) {
            header.top {
                h1 tabindex="-1" { (title) }
                @if let Some(game) = game_shown(request) {
                    p { "Game " (game.id) " · " (terms(game)) }
                }
            }
            // A scorekeeper's keys come first, and must not move when another table starts.
            @if !request.is_keeper() { (tables(request)) }
            main { (notices::lost(request)) (notices::unplaced(request)) (body) }
            @if request.is_keeper() { (tables(request)) }
            (screens(request))
        }
    };
    document(&format!("{title} · scorepad"), role, page)
}

fn game_shown<'a>(request: &'a PageRequest) -> Option<&'a LoadedGame> {
    match request.route.screen {
        Screen::Game | Screen::Round | Screen::More => request.game.as_ref(),
        Screen::Tonight | Screen::Season | Screen::New => None,
    }
}

fn title(request: &PageRequest) -> String {
    match (game_shown(request), request.route.screen) {
        (Some(game), _) => game.setup().title().to_string(),
        (None, Screen::Tonight | Screen::Season) => label(request.route.screen).to_owned(),
        (None, _) if request.is_keeper() => label(Screen::New).to_owned(),
        (None, _) => "scorepad".to_owned(),
    }
}

fn label(screen: Screen) -> &'static str {
    match screen {
        Screen::Game | Screen::Round => "Game",
        Screen::Tonight => "Tonight",
        Screen::Season => "Season",
        Screen::More => "More",
        Screen::New => "New game",
    }
}

/// A wrong answer to which total wins would crown the loser, so either answer is shown, and first.
fn terms(game: &LoadedGame) -> String {
    let terms = view::game::terms(game);
    if !game.setup().has_field(EntryField::Score) {
        return terms;
    }
    let winning = if game.setup().low_wins() {
        crate::rules::LOWEST_WINS
    } else {
        "highest wins"
    };
    let rest = terms.split(" · ").filter(|&term| term != winning);
    format!("{winning} · {}", join(rest, " · "))
}

fn tables(request: &PageRequest) -> Markup {
    let others = game_shown(request).map_or(&[][..], |_| &request.others);
    html! {
        nav #tables aria-label="Other tables" {
            @for other in others {
                a href=(request.route.to_game(other.id).href()) {
                    b { (join(other.setup().playing().map(|seat| &seat.name), ", ")) }
                    " · " (other.setup().title())
                }
            }
        }
    }
}

fn screens(request: &PageRequest) -> Markup {
    let here = request.route;
    let tabs = [Screen::Game, Screen::Tonight, Screen::Season, Screen::More];
    let is_offered = |screen: &Screen| request.is_keeper() || !screen.is_for_keepers();
    // From a game that is over, the first tab leads on to these players' latest.
    let destination = |screen| Route {
        follows: here.follows || (screen, here.screen) == (Screen::Game, Screen::Game),
        ..here.to(screen)
    };
    html! {
        nav.screens aria-label="Screens" {
            @for screen in tabs.into_iter().filter(is_offered) {
                a href=(destination(screen).href())
                    aria-current=[(screen == here.screen).then_some("page")] { (label(screen)) }
            }
        }
    }
}
