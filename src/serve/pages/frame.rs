//! What surrounds every page: its heading, the other tables, and the bar of screens.

use maud::{DOCTYPE, Markup, html};

use super::{Visit, notices};
use crate::rules::Pad;
use crate::serve::place::{Place, Screen};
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

pub fn around(visit: &Visit, body: Markup) -> String {
    let title = title(visit);
    let role = if visit.is_keeper() { "keep" } else { "watch" };
    let page = html! {
        div #page class={ (role) " on-" (visit.place.screen) }
            data-address=(address(visit).href()) data-version=(version(visit)) {
            header.top {
                h1 tabindex="-1" { (title) }
                @if let Some(pad) = game_shown(visit) {
                    p { "Game " (pad.id) " · " (view::game::terms(pad)) }
                }
            }
            (tables(visit))
            main { (notices::unplaced(visit)) (body) }
            (screens(visit))
        }
    };
    document(&format!("{title} · scorepad"), page)
}

fn game_shown<'a>(visit: &'a Visit) -> Option<&'a Pad> {
    match visit.place.screen {
        Screen::Game | Screen::Round | Screen::More => visit.seen.as_ref().map(|seen| &seen.pad),
        Screen::Tonight | Screen::Season | Screen::New => None,
    }
}

fn title(visit: &Visit) -> String {
    match (game_shown(visit), visit.place.screen) {
        (Some(pad), _) => pad.setup().title().to_string(),
        (None, Screen::Tonight | Screen::Season) => label(visit.place.screen).to_owned(),
        (None, _) if visit.is_keeper() => label(Screen::New).to_owned(),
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
fn address(visit: &Visit) -> Place {
    let Some(pad) = game_shown(visit) else {
        return visit.place;
    };
    let is_only_table = visit.followed == Some(pad.id) && other_tables(visit).is_empty();
    let game = if visit.is_keeper() && pad.is_playing() {
        Some(pad.id)
    } else if is_only_table && visit.place.screen == Screen::Game {
        None
    } else {
        visit.place.game
    };
    Place {
        game,
        ..visit.place
    }
}

/// While this stays the same, the script leaves the page alone but for its live parts.
fn version(visit: &Visit) -> String {
    match (visit.place.screen, &visit.seen) {
        (Screen::New, _) => "new".to_owned(),
        (Screen::Tonight | Screen::Season, _) | (_, None) => String::new(),
        (_, Some(seen)) => seen.version.to_string(),
    }
}

/// The games under way on the same evening as the one shown, or since.
fn other_tables<'a>(visit: &'a Visit) -> Vec<&'a Pad> {
    let is_other_table = |other: &&Pad| {
        game_shown(visit)
            .is_some_and(|pad| other.id != pad.id && other.setup().date >= pad.setup().date)
    };
    visit.open.iter().filter(is_other_table).collect()
}

fn tables(visit: &Visit) -> Markup {
    html! {
        nav #tables data-live aria-label="Other tables" {
            @for other in other_tables(visit) {
                a href=(Place::of_game(other.id).href()) {
                    b { (other.setup().title()) ", game " (other.id) } " " (view::game::totals(other))
                }
            }
        }
    }
}

fn screens(visit: &Visit) -> Markup {
    let here = address(visit);
    let tabs = [Screen::Game, Screen::Tonight, Screen::Season, Screen::More];
    let is_offered = |screen: &Screen| visit.is_keeper() || !screen.is_for_keepers();
    // From a game that is over, the first tab leads on to the current one.
    let is_over = visit
        .seen
        .as_ref()
        .is_some_and(|seen| !seen.pad.is_playing());
    let destination = |screen| match screen {
        Screen::Game if is_over && here.screen == Screen::Game => Place::new(screen, None),
        _ => Place::new(screen, here.game),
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
