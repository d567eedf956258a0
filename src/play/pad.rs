//! The state of the pad: one game as last seen, and what is being typed into it.

use ratatui::layout::Size;

use super::entry::FollowUp;
use super::focus::{self, Focus};
use super::line::Line;
use super::overlay::Overlay;
use super::question::{EntryMode, Question};
use super::{Session, messages};
use crate::app::{Outcome, Seen};
use crate::error::{Error, Result};
use crate::hint::Hint;
use crate::rules::LoadedGame;
use crate::view::{Page, Tone};

/// Why the pad leaves the screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Quit,
    GameOver,
    /// It was deleted, or its start was undone.
    GameGone,
}

pub struct Pad<'a> {
    pub session: Session<'a>,
    pub seen: Seen,
    pub mode: EntryMode,
    pub line: Line,
    /// Where the arrows have gone. `None` is at what the game awaits.
    pub focus: Option<Focus>,
    pub follow_up: Option<FollowUp>,
    /// What came of the latest entry.
    pub messages: Page,
    pub overlay: Option<Overlay>,
    /// The screen's, which bounds how far a page scrolls.
    pub size: Size,
    /// A word, such as `undo`, whose first letter has just done its work. The rest may follow.
    pub word_begun: Option<&'static str>,
    pub exit: Option<Exit>,
}

/// What a line is typed for. While that holds, changes from elsewhere do not spoil the line.
#[derive(PartialEq, Eq)]
struct Moment {
    round: usize,
    awaited: Question,
}

impl<'a> Pad<'a> {
    /// At the game that was just started or resumed.
    pub fn at(session: Session<'a>, started: &Outcome) -> Result<Self> {
        let game = started.game().map(|game| game.id);
        let Some(seen) = session.app.see(game)? else {
            return Err(Error::refused(
                "that game is gone",
                Hint::command("List the games", "games"),
            ));
        };
        let mut pad = Self {
            session,
            mode: EntryMode::of(&seen.game),
            seen,
            line: Line::default(),
            focus: None,
            follow_up: None,
            messages: messages::blank(),
            overlay: None,
            size: Size::default(),
            word_begun: None,
            exit: None,
        };
        pad.messages = messages::of_outcome(started, pad.wording());
        pad.exit_if_over();
        Ok(pad)
    }

    pub fn game(&self) -> &LoadedGame {
        &self.seen.game
    }

    pub fn question(&self) -> Question {
        Question::at(self.game(), self.mode, self.focus)
    }

    /// What would be asked if the arrows had not moved.
    pub fn awaited(&self) -> Question {
        Question::at(self.game(), self.mode, None)
    }

    pub fn say(&mut self, tone: Tone, text: &str) {
        self.messages = messages::blank();
        self.messages.say_as(tone, text);
    }

    pub fn explain(&mut self, refusal: &Error) {
        self.messages = messages::of_refusal(refusal, self.wording());
    }

    /// Brings a game that is over back to the screen, at its last cell.
    pub fn review(&mut self) {
        self.exit = None;
        self.line.clear();
        self.messages = messages::blank();
        self.focus = focus::last_cell(self.game()).map(Focus::Cell);
    }

    pub fn exit_if_over(&mut self) {
        if !self.game().is_playing() {
            self.exit.get_or_insert(Exit::GameOver);
        }
    }

    /// Reads the game again after a change.
    pub fn reload(&mut self) -> Result<()> {
        let seen = self.session.app.see(Some(self.game().id))?;
        self.take_in(seen);
        Ok(())
    }

    fn take_in(&mut self, seen: Option<Seen>) {
        self.focus = None;
        self.follow_up = None;
        self.exit = None;
        match seen {
            Some(seen) => self.seen = seen,
            None => self.exit = Some(Exit::GameGone),
        }
        self.exit_if_over();
    }

    /// Takes in any change that was made elsewhere, and returns whether there was one.
    pub fn follow(&mut self) -> Result<bool> {
        let game = self.game().id;
        let seen = self.session.app.see(Some(game))?;
        if seen.as_ref().map(|seen| seen.version) == Some(self.seen.version) {
            return Ok(false);
        }
        let typed_for = self.moment();
        let was_elsewhere = self.focus.is_some() || self.follow_up.is_some();
        self.take_in(seen);
        if self.exit == Some(Exit::GameGone) {
            self.say(
                Tone::Warning,
                &format!("Game {game} was removed elsewhere."),
            );
            return Ok(true);
        }
        self.messages = messages::of_change_elsewhere(self.session.app, game);
        let has_moved_on = self.moment() != typed_for;
        // What was about to be typed for a chosen cell must not land in the awaited one.
        if was_elsewhere || (has_moved_on && !self.line.is_empty()) {
            self.line.is_stale = true;
        }
        Ok(true)
    }

    fn moment(&self) -> Moment {
        Moment {
            round: self.game().record.round_number(),
            awaited: self.awaited(),
        }
    }
}
