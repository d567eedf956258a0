//! What stays the same from game to game.

use std::cell::OnceCell;

use super::commands::Interpreter;
use crate::app::App;
use crate::error::Result;
use crate::serve::{self, Options, Serving};

pub struct Session<'a> {
    pub app: &'a App,
    /// Reads the commands that are typed on the pad.
    pub interpreter: &'a dyn Interpreter,
    options: Options,
    pub(super) serving: OnceCell<Serving>,
}

impl<'a> Session<'a> {
    /// Nothing listens until [`Self::serve`].
    pub fn new(app: &'a App, interpreter: &'a dyn Interpreter, options: Options) -> Self {
        Self {
            app,
            interpreter,
            options,
            serving: OnceCell::new(),
        }
    }

    /// Serves the phones from now until the program ends.
    pub fn serve(&self) -> Result<&Serving> {
        if let Some(serving) = self.serving.get() {
            return Ok(serving);
        }
        let serving = serve::start(self.app, self.options)?;
        Ok(self.serving.get_or_init(|| serving))
    }
}
