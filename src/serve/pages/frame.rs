//! What surrounds every page: its heading, the other tables, and the bar of screens.

use maud::{DOCTYPE, Markup, html};

use super::{PageRequest, notices};
use crate::app::SeenGame;
use crate::rules::LoadedGame;
use crate::serve::route::{Route, Screen};
use crate::view;

pub fn document(title: &str, page: Markup) -> String {
    let document = html! {
        (DOCTYPE)
        html lang="en" {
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
                div.banners { p #stale role="status" {} p #trouble role="alert" {} }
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
            data-address=(address(request).href()) data-version=(version(request)) {
            header.top {
                h1 tabindex="-1" { (title) }
                @if let Some(game) = game_shown(request) {
                    p { "Game " (game.id) " · " (view::game::terms(game)) }
                }
            }
            (tables(request))
            main { (notices::unplaced(request)) (body) }
            (screens(request))
        }
    };
    document(&format!("{title} · scorepad"), page)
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

/// What the page shows from now on. A scorekeeper stays with a game while it is played,
/// whatever starts at another table. Otherwise a page at the only table moves on with it.
fn address(request: &PageRequest) -> Route {
    let Some(game) = game_shown(request) else {
        return request.route;
    };
    let is_only_table = request.followed == Some(game.id) && other_tables(request).is_empty();
    let id = if request.is_keeper() && game.is_playing() {
        Some(game.id)
    } else if is_only_table && request.route.screen == Screen::Game {
        None
    } else {
        request.route.game
    };
    Route {
        game: id,
        ..request.route
    }
}

/// While this stays the same, the script leaves the page alone but for its live parts.
fn version(request: &PageRequest) -> String {
    match (request.route.screen, &request.game) {
        (Screen::New, _) => "new".to_owned(),
        (Screen::Tonight | Screen::Season, _) | (_, None) => String::new(),
        (_, Some(game)) => serde_json::json!(SeenGame::of(game)).to_string(),
    }
}

/// The games under way on the same evening as the one shown, or since.
fn other_tables<'a>(request: &'a PageRequest) -> Vec<&'a LoadedGame> {
    let is_other_table = |other: &&LoadedGame| {
        game_shown(request)
            .is_some_and(|game| other.id != game.id && other.setup().date >= game.setup().date)
    };
    request.open.iter().filter(is_other_table).collect()
}

fn tables(request: &PageRequest) -> Markup {
    html! {
        nav #tables data-live aria-label="Other tables" {
            @for other in other_tables(request) {
                a href=(Route::of_game(other.id).href()) {
                    b { (other.setup().title()) ", game " (other.id) } " " (view::game::totals(other))
                }
            }
        }
    }
}

fn screens(request: &PageRequest) -> Markup {
    let here = address(request);
    let tabs = [Screen::Game, Screen::Tonight, Screen::Season, Screen::More];
    let is_offered = |screen: &Screen| request.is_keeper() || !screen.is_for_keepers();
    // From a game that is over, the first tab leads on to the current one.
    let is_over = request.game.as_ref().is_some_and(|game| !game.is_playing());
    let destination = |screen| match screen {
        Screen::Game if is_over && here.screen == Screen::Game => Route::new(screen, None),
        _ => Route::new(screen, here.game),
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
