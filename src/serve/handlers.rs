//! What lies under a link. The watch link's router has no route that changes anything.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::body::{Bytes, HttpBody};
use axum::extract::{DefaultBodyLimit, FromRequest, Query, Request, State};
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use axum::{Extension, Form, Router};
use tokio::time::timeout;
use uuid::Uuid;

use super::events::Events;
use super::fields::Fields;
use super::ledger::Ledger;
use super::links::{Caller, Role};
use super::memo::{Key, Memo, Moment};
use super::pages::{self, PageRequest, Reply};
use super::route::{Phone, Route, Screen};
use super::saving::Saving;
use super::watching::game_for;
use crate::app::{App, Outcome, Watch};
use crate::error::{Error, Fault, Result, refuse};
use crate::hint::Hint;
use crate::rules::GameId;
use crate::view;
use crate::words::Keyword;

const MOST_BODY_BYTES: usize = 16 * 1024;
const TIME_FOR_BODY: Duration = Duration::from_secs(5);

/// The report's look, and then what phones add to it.
const STYLE: &str = concat!(
    include_str!("../view/html/style.css"),
    include_str!("pages/phone.css"),
    include_str!("pages/television.css"),
);
const SCRIPT: &str = concat!(
    include_str!("pages/phone.js"),
    include_str!("pages/notices.js"),
    include_str!("pages/taps.js"),
    include_str!("pages/keypads.js")
);
const ICON: &str = include_str!("pages/icon.svg");

/// What every request shares.
pub struct Site {
    pub app: App,
    /// The game to show in place of the current one.
    pub usual_game: Option<GameId>,
    memo: Memo,
    /// It is held from before a save until that is noted, so no page is drawn in between.
    ledger: Mutex<Ledger>,
    pub watch: Watch,
    pub events: Events,
    had_database: AtomicBool,
}

impl Site {
    pub fn new(app: App, usual_game: Option<GameId>) -> Self {
        let watch = app.watch();
        Self {
            had_database: app.has_database().into(),
            app,
            usual_game,
            memo: Memo::default(),
            ledger: Mutex::default(),
            events: Events::new(watch.current_state()),
            watch,
        }
    }

    fn moment(&self) -> Moment {
        Moment {
            state: self.watch.current_state(),
            today: self.app.today(),
        }
    }

    /// See [`Memo::nonce`].
    fn nonce(&self) -> Uuid {
        self.memo.nonce(self.moment())
    }

    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn draw(&self, role: Role, mut route: Route, reply: Option<Reply>) -> Result<Bytes> {
        self.require_database()?;
        route.game = route.game.or(self.usual_game);
        route.phone = (role == Role::Keep).then(|| route.phone.unwrap_or_else(Phone::new));
        let ledger = route.phone.map(|_| self.ledger());
        let request = PageRequest::new(
            &self.app,
            ledger.as_deref(),
            self.nonce(),
            role,
            route,
            reply,
        )?;
        drop(ledger);
        Ok(pages::draw(&request)?.into())
    }

    /// Takes the step that a form asks for, and answers with the page that follows from it.
    fn keep(&self, fields: Fields) -> Result<Response> {
        self.require_database()?;
        let mut from = Route::of_form(&fields);
        let phone = *from.phone.get_or_insert_with(Phone::new);
        if fields.has("dismiss") {
            self.ledger().forget_lost(phone, &self.app.game(from.game)?);
            return Ok(Html(self.draw(Role::Keep, from, None)?).into_response());
        }
        let saved = Saving {
            app: &self.app,
            ledger: &mut self.ledger(),
            phone,
            fields: &fields,
        }
        .carry_out();
        match saved {
            Ok(outcome) => {
                let saved = Reply::saved(&outcome);
                let page = self.draw(
                    Role::Keep,
                    route_after(from, &fields, &outcome),
                    Some(saved),
                );
                // It is saved, whatever else has gone wrong.
                let page = page.unwrap_or_else(|_| pages::saved_alone(&outcome).into());
                Ok(Html(page).into_response())
            }
            Err(error) => {
                let status = status_of(&error);
                let has_started = from.screen == Screen::New && error.fault == Fault::Stale;
                let route = if has_started {
                    Route {
                        game: None,
                        ..from.to(Screen::Game)
                    }
                } else {
                    from
                };
                let page = self.draw(Role::Keep, route, Some(Reply::Refused { error, fields }))?;
                Ok((status, Html(page)).into_response())
            }
        }
    }

    /// A database that has gone must not look like one with no games, nor be made anew.
    fn require_database(&self) -> Result<()> {
        let exists = self.app.has_database();
        if self.had_database.fetch_or(exists, Ordering::Relaxed) && !exists {
            let cause = "its database has been moved or deleted";
            return Err(Error::new(Fault::Storage, cause, "Put it back."));
        }
        Ok(())
    }
}

/// Where a phone goes once its form is saved.
fn route_after(from: Route, fields: &Fields, outcome: &Outcome) -> Route {
    // Whatever else follows, this page says what came of the form.
    let from = Route {
        follows: false,
        ..from
    };
    match outcome.game() {
        Some(game) if from.game != Some(game.id) => Route {
            was: from.game,
            ..from.to_game(game.id)
        },
        // A correction stays with its round, to show the new arithmetic.
        _ if from.screen == Screen::Round => Route { seat: None, ..from },
        // A specialty is only the first half of that player's entry.
        _ if from.screen == Screen::Game && fields.has("suit") => from,
        _ => from.to(Screen::Game),
    }
}

#[derive(Clone)]
struct Visitor {
    site: Arc<Site>,
    role: Role,
}

pub fn router(site: &Arc<Site>, role: Role) -> Router {
    let mut router = Router::new()
        .route("/game.json", get(game_json))
        .route("/events", get(events))
        .route("/style.css", asset("text/css; charset=utf-8", STYLE))
        .route(
            "/script.js",
            asset("text/javascript; charset=utf-8", SCRIPT),
        )
        .route("/icon.svg", asset("image/svg+xml", ICON));
    for &screen in Screen::ALL {
        if role == Role::Keep || !screen.is_for_keepers() {
            let show = move |State(visitor), Query(query)| page(visitor, screen, query);
            router = router.route(&format!("/{}", screen.path()), get(show));
        }
    }
    if role == Role::Keep {
        router = router.route("/", post(keep));
    }
    let site = site.clone();
    router
        .layer(DefaultBodyLimit::max(MOST_BODY_BYTES))
        .with_state(Visitor { site, role })
}

fn asset(media_type: &'static str, text: &'static str) -> MethodRouter<Visitor> {
    get(move || async move { ([(header::CONTENT_TYPE, media_type)], text) })
}

/// Runs `work` where its wait for the database holds up no other phone.
async fn on_worker<T: Send + 'static>(
    site: &Arc<Site>,
    work: impl FnOnce(&Site) -> Result<T> + Send + 'static,
) -> Result<T> {
    let site = site.clone();
    let done = tokio::task::spawn_blocking(move || work(&site)).await;
    done.map_err(|failure| Error::new(Fault::System, failure.to_string(), "Try again."))?
}

async fn page(Visitor { site, role }: Visitor, screen: Screen, query: Fields) -> Response {
    let route = Route::read(screen, &query);
    let draw = on_worker(&site, move |site| site.draw(role, route, None));
    // Each scorekeeper's page is their own.
    let page = match role {
        Role::Keep => draw.await,
        Role::Watch => site.memo.get(site.moment(), Key::Page(route), draw).await,
    };
    page.map_or_else(trouble, |page| Html(page).into_response())
}

async fn game_json(State(visitor): State<Visitor>, Query(query): Query<Fields>) -> Response {
    let Visitor { site, role } = visitor;
    let game = query.get("game").or(site.usual_game);
    let draw = on_worker(&site, move |site| {
        site.require_database()?;
        let Some(game) = game_for(&site.app, role, game)? else {
            refuse!("there is no such game", Hint::StartGame);
        };
        let json = view::json::game(&game)?;
        Ok(format!("{json:#}\n").into())
    });
    match site
        .memo
        .get(site.moment(), Key::Json(role, game), draw)
        .await
    {
        Ok(json) => ([(header::CONTENT_TYPE, "application/json")], json).into_response(),
        Err(error) if error.fault == Fault::Refused => {
            (StatusCode::NOT_FOUND, "There is no such game yet.\n").into_response()
        }
        Err(error) => trouble(error),
    }
}

async fn events(
    State(visitor): State<Visitor>,
    Extension(caller): Extension<Arc<Caller>>,
) -> Response {
    let Some(stream) = visitor.site.events.listen(visitor.role) else {
        let refusal = "Too many phones are following this link.\n";
        return (StatusCode::SERVICE_UNAVAILABLE, refusal).into_response();
    };
    caller.is_streaming.store(true, Ordering::Relaxed);
    stream
}

async fn keep(State(visitor): State<Visitor>, request: Request) -> Response {
    if request.body().size_hint().lower() > MOST_BODY_BYTES as u64 {
        return (StatusCode::PAYLOAD_TOO_LARGE, "That is too long.\n").into_response();
    }
    let fields = match timeout(TIME_FOR_BODY, Form::from_request(request, &())).await {
        Ok(Ok(Form(fields))) => fields,
        Ok(Err(rejection)) => return rejection.into_response(),
        Err(_) => return StatusCode::REQUEST_TIMEOUT.into_response(),
    };
    let answer = on_worker(&visitor.site, |site| site.keep(fields)).await;
    answer.unwrap_or_else(trouble)
}

fn status_of(error: &Error) -> StatusCode {
    match error.fault {
        Fault::Stale => StatusCode::CONFLICT,
        Fault::Damaged | Fault::Storage | Fault::System => StatusCode::SERVICE_UNAVAILABLE,
        _ => StatusCode::UNPROCESSABLE_ENTITY,
    }
}

/// For when not even a page can be drawn. The script shows it above the last scores.
fn trouble(error: Error) -> Response {
    let text = format!("The laptop cannot read the scores: {error}.\n");
    (StatusCode::SERVICE_UNAVAILABLE, text).into_response()
}
