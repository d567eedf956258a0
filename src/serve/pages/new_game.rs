//! The form that starts a game of any kind.

use maud::{Markup, html};
use uuid::Uuid;

use super::PageRequest;
use super::controls::Form;
use crate::app::App;
use crate::error::Result;
use crate::rules::setting::LOW_WINS;
use crate::rules::{Name, PRESETS, Preset, Setting, other};
use crate::serve::route::{Route, Screen};
use crate::serve::steps::Step;

/// A club has too many members for a button each. Anyone else's name is typed.
const MOST_PLAYERS_OFFERED: usize = 24;
const RECENT_GAMES: usize = 20;

pub fn draw(request: &PageRequest) -> Result<Markup> {
    let preset = Preset::named(request.route.kind.unwrap_or_default());
    let known = players_to_offer(request.app)?;
    let titles = request.app.rules_of_titles()?;
    let form = Form::new(request, Step::Start)
        .with("kind", preset.word)
        .called("The new game".to_owned());
    let controls = html! {
        @if preset.title.is_none() { (form.part(&["title"], title(&form, &titles))) }
        (players(&form, &known))
        @if preset.title.is_none() { (form.part(&["sides"], partners(&form))) }
        (form.part(&["terms"], terms(&form, preset)))
        button.main { "Start" }
    };
    Ok(html! {
        (kinds(request.route, preset))
        section.card { (form.draw(controls)) }
    })
}

/// Those who have played lately come first for a place, and all stand in name order.
fn players_to_offer(app: &App) -> Result<Vec<Name>> {
    let recent = app.latest_games(None, RECENT_GAMES)?;
    let games_ago = |name: &Name| {
        let mut latest_first = recent.iter().rev();
        let found =
            latest_first.position(|game| game.players().any(|(seat, _)| seat.name == *name));
        found.unwrap_or(RECENT_GAMES)
    };
    let mut names = Vec::from_iter(app.players()?.into_iter().map(|player| player.name));
    names.sort_by_cached_key(games_ago);
    names.truncate(MOST_PLAYERS_OFFERED);
    names.sort_by_cached_key(Name::key);
    Ok(names)
}

fn kinds(here: Route, chosen: &Preset) -> Markup {
    let route = |kind| Route {
        kind: Some(kind),
        ..here.to(Screen::New)
    };
    html! {
        nav.kinds aria-label="Kind of game" {
            @for preset in PRESETS {
                a href=(route(preset.word).href()) aria-current=[(preset.word == chosen.word).then_some("true")] {
                    (preset.title.unwrap_or("Another game"))
                }
            }
        }
    }
}

/// The buttons write into a plain list of names, where a new one is typed.
fn players(form: &Form, known: &[Name]) -> Markup {
    html! {
        // Every kind of game has this part, so the names outlast a change of kind. So does the
        // UUID, by which a form that is sent again starts no second game.
        fieldset.players data-part="players" {
            input type="hidden" name="uuid" value=(Uuid::new_v4());
            legend { "Players, clockwise" }
            div.names {
                @for name in known {
                    button type="button" data-name=(name) aria-pressed="false" { (name) }
                }
            }
            textarea id="players" name="players" rows="4" autocapitalize="words" spellcheck="false"
                autocorrect="off"
                aria-label="Players, one on each line" placeholder="Type a name on each line" {
                (form.value("players").unwrap_or_default())
            }
        }
    }
}

fn terms(form: &Form, preset: &Preset) -> Markup {
    let mut settings = preset.settings();
    // That is asked with the title.
    settings.retain(|(setting, _)| setting.name != LOW_WINS);
    let mut names = settings
        .iter()
        .map(|it| it.0.name)
        .chain(["target", "rounds"]);
    let usual_target = preset
        .kind
        .usual_target()
        .or(preset.target)
        .map(|target| target.to_string());
    html! {
        details open[names.any(|name| form.value(name).is_some())] {
            summary { "Target and house rules" }
            (form.number("target", "Play to", usual_target.as_deref().unwrap_or("As before")))
            (form.number("rounds", &format!("{}s at most", preset.kind.round_title()), ""))
            @for (setting, usual) in &settings { (house_rule(form, setting, usual)) }
        }
    }
}

/// Left alone, it is as in the last game of the title, or else as usual.
fn house_rule(form: &Form, setting: &Setting, usual: &str) -> Markup {
    let (Setting { name, label, .. }, alternatives) = (setting, setting.alternatives());
    html! {
        @if !alternatives.is_empty() {
            fieldset {
                legend { (label) }
                div.options { @for (word, meaning) in alternatives { (form.choice(name, word, meaning)) } }
            }
        } @else if usual.parse::<u32>().is_ok() {
            (form.number(name, label, usual))
        } @else {
            (form.text(name, label, None))
        }
    }
}

/// Neither total is chosen to begin with. The script fills in that of a title played before.
fn title(form: &Form, known: &[other::Rules]) -> Markup {
    html! {
        (form.text("title", "Which game?", Some("titles")))
        datalist #titles {
            @for rules in known { option value=(rules.title) data-low-wins=(rules.low_wins) {} }
        }
        fieldset {
            legend { "Which total wins?" }
            div.options {
                (form.choice("low-wins", false, "Highest"))
                (form.choice("low-wins", true, "Lowest"))
            }
        }
    }
}

/// The script shows those that divide the players so far, and names their sides.
fn partners(form: &Form) -> Markup {
    const MOST_SIDES: usize = 5;
    html! {
        fieldset.partners {
            legend { "Any partners?" }
            div.steps {
                (form.choice("sides", "", "Everyone plays alone"))
                @for count in 2..=MOST_SIDES { (form.choice("sides", count, format!("{count} sides"))) }
            }
        }
    }
}
