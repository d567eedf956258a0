//! The pages. Each is whole HTML with plain forms, which the script only fetches and swaps in.

mod bids;
mod board;
mod controls;
mod entry;
mod frame;
mod game;
mod more;
mod new_game;
mod notices;
mod pile;
mod records;
mod rematch;
mod round;
mod scores;
mod table;

use std::cell::Cell;

use maud::{Markup, html};
use uuid::Uuid;

use super::fields::Fields;
use super::ledger::{CellChange, Ledger, Save};
use super::links::Role;
use super::route::{Route, Screen};
use crate::app::{App, Direction, Effect, Outcome};
use crate::error::{Error, Result};
use crate::hint::Warnings;
use crate::rules::LoadedGame;
use crate::store::Logged;
use crate::view;
use table::Table;

use super::saving::CHANGES_READ;

/// What came of a form.
pub enum Reply {
    Saved { message: String, warnings: Warnings },
    Refused { error: Error, fields: Fields },
}

impl Reply {
    pub fn saved(outcome: &Outcome) -> Self {
        Self::Saved {
            message: message(outcome),
            warnings: outcome.warnings.clone(),
        }
    }
}

fn message(outcome: &Outcome) -> String {
    match outcome.effect {
        Effect::UndoneOrRedone { direction, .. } => {
            view::outcome::undo_message(direction, &outcome.summary)
        }
        _ => format!("Saved: {}.", outcome.summary),
    }
}

/// All that a page is drawn from.
pub struct PageRequest<'a> {
    app: &'a App,
    role: Role,
    route: Route,
    /// The game at hand, unless there is none at all.
    game: Option<LoadedGame>,
    /// Its latest changes, oldest first.
    history: Vec<Logged>,
    /// This phone's latest save in it that can be taken back.
    own_last: Option<Save>,
    /// Its entries that someone else has taken back or replaced.
    lost: Vec<CellChange>,
    /// The game that its players have gone on to.
    next: Option<LoadedGame>,
    /// The games under way at other tables, oldest first.
    others: Vec<LoadedGame>,
    /// The start of a game, if that is what was undone last.
    undone_start: Option<Logged>,
    /// The same for every page that is drawn from one state of the database.
    nonce: Uuid,
    reply: Option<Reply>,
    /// The refusal as it is drawn, until a form on the page takes it as its own.
    refusal: Cell<Markup>,
}

impl<'a> PageRequest<'a> {
    pub fn new(
        app: &'a App,
        ledger: Option<&Ledger>,
        nonce: Uuid,
        role: Role,
        route: Route,
        reply: Option<Reply>,
    ) -> Result<Self> {
        let Table {
            mut route,
            game,
            next,
        } = Table::find(app, role, route)?;
        let mut history = Vec::new();
        let mut others = Vec::new();
        let (mut own_last, mut lost) = (None, Vec::new());
        if let Some(game) = &game {
            history = app.history(Some(game.id), CHANGES_READ)?;
            others = table::others(app, game)?;
            if let (Some(ledger), Some(phone)) = (ledger, route.phone) {
                own_last = ledger.last_of(phone, game, &history).cloned();
                lost = ledger.lost_by(phone, game);
            }
            if role == Role::Keep && route.screen == Screen::Game {
                route.seat = entry::whose_form(game, route);
            }
        }
        Ok(Self {
            app,
            role,
            route,
            game,
            history,
            own_last,
            lost,
            next,
            others,
            undone_start: if role == Role::Keep {
                undone_start(app)?
            } else {
                None
            },
            nonce,
            reply,
            refusal: Cell::default(),
        })
    }

    /// The address of another screen, at this table.
    fn href(&self, screen: Screen) -> String {
        self.route.to(screen).href()
    }

    fn is_keeper(&self) -> bool {
        self.role == Role::Keep
    }

    fn is_asking(&self) -> bool {
        matches!(&self.reply, Some(Reply::Refused { error, .. }) if error.question().is_some())
    }

    /// The change that an undo or a redo would take next.
    fn next_change(&self, direction: Direction) -> Option<&Logged> {
        match direction {
            Direction::Undo => self.history.iter().rfind(|change| !change.undone),
            Direction::Redo => self.history.iter().find(|change| change.undone),
        }
    }

    /// What was entered in the form that is `about` this, if that form has just been refused.
    fn entered(&self, about: &str) -> Option<&Fields> {
        match &self.reply {
            Some(Reply::Refused { fields, .. }) if fields.text("about") == Some(about.trim()) => {
                Some(fields)
            }
            _ => None,
        }
    }
}

fn undone_start(app: &App) -> Result<Option<Logged>> {
    let changes = app.history(None, CHANGES_READ)?;
    let next_to_redo = changes.into_iter().find(|change| change.undone);
    match next_to_redo.as_ref().and_then(|change| change.game) {
        Some(id) if app.game_if_any(Some(id))?.is_none() => Ok(next_to_redo),
        _ => Ok(None),
    }
}

pub fn draw(request: &PageRequest) -> Result<String> {
    request.refusal.set(notices::refusal(request));
    let body = match (request.route.screen, &request.game) {
        (Screen::Tonight, _) => records::tonight(request)?,
        (Screen::Season, _) => records::season(request)?,
        (Screen::New, _) => new_game::draw(request)?,
        (_, None) if request.is_keeper() => new_game::draw(request)?,
        (_, None) => game::none_yet(),
        (Screen::Game, Some(game)) => game::draw(request, game),
        (Screen::Round, Some(game)) => round::draw(request, game),
        (Screen::More, Some(game)) => more::draw(request, game),
    };
    Ok(frame::around(request, body))
}

/// For a change that is saved, when the game cannot be read back.
pub fn saved_alone(outcome: &Outcome) -> String {
    let back = Route::new(Screen::Game, outcome.game().map(|game| game.id));
    let page = html! {
        div #page data-address=(back.href()) {
            main { p.news { (message(outcome)) } a.button href=(back.href()) { "Back to the game" } }
        }
    };
    frame::document("scorepad", "keep", page)
}
