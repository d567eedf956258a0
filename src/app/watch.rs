//! Lets a front end that stays open learn of changes made elsewhere.

use super::App;
pub use crate::store::{FileState, Watch};

impl App {
    /// Keep it for as long as anything in this process uses the database: see [`Watch`].
    pub fn watch(&self) -> Watch {
        Watch::new(self.store.clone())
    }
}
