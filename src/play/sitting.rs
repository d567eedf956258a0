//! The state of the pad: one game as last seen, and what is being typed into it.

use ratatui::layout::Size;

use super::entry::FollowUp;
use super::focus::{self, Focus};
use super::line::Line;
use super::overlay::Overlay;
use super::question::{Pace, Question};
use super::{Evening, news};
use crate::app::{Outcome, Seen};
use crate::error::{Error, Result};
use crate::hint::Hint;
use crate::rules::Pad;
use crate::view::{Page, Tone};

/// Why the pad leaves the screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Parting {
    Quit,
    GameOver,
    /// It was deleted, or its start was undone.
    GameGone,
}

pub struct Sitting<'a> {
    pub evening: Evening<'a>,
    pub seen: Seen,
    pub pace: Pace,
    pub line: Line,
    /// Where the arrows have gone. `None` is at what the game awaits.
    pub focus: Option<Focus>,
    pub follow_up: Option<FollowUp>,
    /// What came of the latest entry.
    pub news: Page,
    pub overlay: Option<Overlay>,
    /// The screen's, which bounds how far a page scrolls.
    pub size: Size,
    /// A word, such as `undo`, whose first letter has just done its work. The rest may follow.
    pub word_begun: Option<&'static str>,
    pub parting: Option<Parting>,
}

/// What a line is typed for. While that holds, changes from elsewhere do not spoil the line.
#[derive(PartialEq, Eq)]
struct Moment {
    round: usize,
    awaited: Question,
}

impl<'a> Sitting<'a> {
    /// At the game that was just started or resumed.
    pub fn at(evening: Evening<'a>, started: &Outcome) -> Result<Self> {
        let game = started.pad().map(|pad| pad.id);
        let Some(seen) = evening.app.see(game)? else {
            return Err(Error::refused("that game is gone", Hint::ListGames));
        };
        let mut sitting = Self {
            evening,
            pace: Pace::of(&seen.pad),
            seen,
            line: Line::default(),
            focus: None,
            follow_up: None,
            news: news::blank(),
            overlay: None,
            size: Size::default(),
            word_begun: None,
            parting: None,
        };
        sitting.news = news::of_outcome(started, sitting.wording());
        sitting.part_if_over();
        Ok(sitting)
    }

    pub fn pad(&self) -> &Pad {
        &self.seen.pad
    }

    pub fn question(&self) -> Question {
        Question::at(self.pad(), self.pace, self.focus)
    }

    /// What would be asked if the arrows had not moved.
    pub fn awaited(&self) -> Question {
        Question::at(self.pad(), self.pace, None)
    }

    pub fn say(&mut self, tone: Tone, text: &str) {
        self.news = news::blank();
        self.news.say_as(tone, text);
    }

    pub fn explain(&mut self, refusal: &Error) {
        self.news = news::of_refusal(refusal, self.wording());
    }

    /// Brings a game that is over back to the screen, at its last cell.
    pub fn review(&mut self) {
        self.parting = None;
        self.line.clear();
        self.news = news::blank();
        self.focus = focus::last_cell(self.pad()).map(Focus::Cell);
    }

    pub fn part_if_over(&mut self) {
        if !self.pad().is_playing() {
            self.parting.get_or_insert(Parting::GameOver);
        }
    }

    /// Reads the game again after a change.
    pub fn reload(&mut self) -> Result<()> {
        let seen = self.evening.app.see(Some(self.pad().id))?;
        self.take_in(seen);
        Ok(())
    }

    fn take_in(&mut self, seen: Option<Seen>) {
        self.focus = None;
        self.follow_up = None;
        self.parting = None;
        match seen {
            Some(seen) => self.seen = seen,
            None => self.parting = Some(Parting::GameGone),
        }
        self.part_if_over();
    }

    /// Takes in any change that was made elsewhere, and returns whether there was one.
    pub fn follow(&mut self) -> Result<bool> {
        let game = self.pad().id;
        let seen = self.evening.app.see(Some(game))?;
        if seen.as_ref().map(|seen| seen.version) == Some(self.seen.version) {
            return Ok(false);
        }
        let typed_for = self.moment();
        let was_aside = self.focus.is_some() || self.follow_up.is_some();
        self.take_in(seen);
        if self.parting == Some(Parting::GameGone) {
            self.say(
                Tone::Warning,
                &format!("Game {game} was removed elsewhere."),
            );
            return Ok(true);
        }
        self.news = news::of_change_elsewhere(self.evening.app, game);
        let has_moved_on = self.moment() != typed_for;
        // What was about to be typed for a chosen cell must not land in the awaited one.
        if was_aside || (has_moved_on && !self.line.is_empty()) {
            self.line.is_stale = true;
        }
        Ok(true)
    }

    fn moment(&self) -> Moment {
        Moment {
            round: self.pad().game.round_number(),
            awaited: self.awaited(),
        }
    }
}
