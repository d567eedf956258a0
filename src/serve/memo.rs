//! Draws each page once for each state of the database, however many phones ask for it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::body::Bytes;
use tokio::sync::OnceCell;
use uuid::Uuid;

use super::links::Role;
use super::route::Route;
use crate::app::FileState;
use crate::calendar::Date;
use crate::error::Result;
use crate::rules::GameId;

const MOST_PAGES: usize = 64;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Key {
    /// A watcher's.
    Page(Route),
    Json(Role, Option<GameId>),
}

/// All that a page depends on, besides its key.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Moment {
    pub state: FileState,
    pub today: Date,
}

#[derive(Default)]
pub struct Memo(Mutex<Drawn>);

#[derive(Default)]
struct Drawn {
    moment: Option<Moment>,
    nonce: Uuid,
    pages: HashMap<Key, Arc<OnceCell<Result<Bytes>>>>,
}

impl Memo {
    /// A random value that everything drawn at this moment shares, and nothing drawn later.
    pub fn nonce(&self, moment: Moment) -> Uuid {
        self.at(moment).nonce
    }

    /// Those who ask while `draw` is at work wait for it. A failure is not kept.
    pub async fn get(
        &self,
        moment: Moment,
        key: Key,
        draw: impl Future<Output = Result<Bytes>>,
    ) -> Result<Bytes> {
        let cell = self.cell(moment, key);
        let page = cell.get_or_init(|| draw).await.clone();
        if page.is_err() {
            self.lock().pages.remove(&key);
        }
        page
    }

    fn cell(&self, moment: Moment, key: Key) -> Arc<OnceCell<Result<Bytes>>> {
        let mut drawn = self.at(moment);
        if drawn.pages.len() >= MOST_PAGES {
            drawn.pages.clear();
        }
        drawn.pages.entry(key).or_default().clone()
    }

    fn at(&self, moment: Moment) -> MutexGuard<'_, Drawn> {
        let mut drawn = self.lock();
        if drawn.moment != Some(moment) {
            *drawn = Drawn {
                moment: Some(moment),
                nonce: Uuid::new_v4(),
                pages: HashMap::new(),
            };
        }
        drawn
    }

    fn lock(&self) -> MutexGuard<'_, Drawn> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[tokio::test]
    async fn a_hundred_phones_cost_one_drawing_for_each_moment() {
        let memo = Memo::default();
        let drawings = Cell::new(0);
        for day in 1..=2 {
            let moment = Moment {
                state: FileState::default(),
                today: Date::new(2026, 3, day).unwrap(),
            };
            for _ in 0..100 {
                let draw = async {
                    drawings.set(drawings.get() + 1);
                    Ok(Bytes::from(day.to_string()))
                };
                let page = memo.get(moment, Key::Json(Role::Watch, None), draw).await;
                assert_eq!(page.unwrap(), day.to_string());
            }
        }
        assert_eq!(drawings.get(), 2);
    }
}
