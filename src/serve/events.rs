//! Tells every phone of each change, whoever made it. One thread looks for all of them.

use std::convert::Infallible;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};

use super::links::Role;
use crate::app::{FileState, Watch};

const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(4);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(250);
/// A page that hears nothing for a few of these knows that its scores are stale.
const HEARTBEAT: Duration = Duration::from_secs(2);
const MOST_WATCHERS: usize = 128;
const MOST_KEEPERS: usize = 32;

pub struct Events {
    first_state: FileState,
    /// How many changes there have been since the server started.
    changes: watch::Sender<u64>,
    /// Each role has room of its own, so that watchers cannot crowd out the scorekeeper.
    watchers: Arc<Semaphore>,
    keepers: Arc<Semaphore>,
}

struct Listener {
    changes: watch::Receiver<u64>,
    told: u64,
    _room: OwnedSemaphorePermit,
}

impl Events {
    pub fn new(first_state: FileState) -> Self {
        Self {
            first_state,
            changes: watch::Sender::new(0),
            watchers: Arc::new(Semaphore::new(MOST_WATCHERS)),
            keepers: Arc::new(Semaphore::new(MOST_KEEPERS)),
        }
    }

    /// Counts changes for as long as the process lasts.
    pub fn follow(&self, database: &Watch) {
        let mut known = self.first_state;
        loop {
            thread::sleep(TIME_BETWEEN_LOOKS);
            if database.current_state() == known {
                continue;
            }
            let Ok(state) = database.settled() else {
                thread::sleep(PAUSE_AFTER_FAILURE);
                continue;
            };
            let changes = u64::from(state.changes_since(known));
            self.changes.send_modify(|count| *count += changes);
            known = state;
        }
    }

    /// A stream with an event for each change from now on, unless there is no room for one.
    pub fn listen(&self, role: Role) -> Option<Response> {
        let room = match role {
            Role::Watch => &self.watchers,
            Role::Keep => &self.keepers,
        };
        let listener = Listener {
            _room: room.clone().try_acquire_owned().ok()?,
            changes: self.changes.subscribe(),
            told: *self.changes.borrow(),
        };
        let greeting = stream::iter([Event::default().comment("listening")]);
        let events = greeting.chain(stream::unfold(listener, Listener::next));
        let stream = Sse::new(events.map(Ok::<_, Infallible>));
        let heartbeat = KeepAlive::new().interval(HEARTBEAT);
        Some(stream.keep_alive(heartbeat).into_response())
    }
}

impl Listener {
    async fn next(mut self) -> Option<(Event, Self)> {
        let number = self.told + 1;
        self.changes.wait_for(|&count| count >= number).await.ok()?;
        self.told = number;
        let event = Event::default().data(format!(r#"{{"change":{number}}}"#));
        Some((event, self))
    }
}
