//! The state of the pad: one game as last seen, and what is being typed into it.

use ratatui::layout::Size;

use super::doubt::Doubt;
use super::entry::{self, Digits, FollowUp};
use super::line::Line;
use super::messages::{self, Wording};
use super::overlay::Overlay;
use super::question::{EntryMode, Focus, Question};
use super::session::Session;
use crate::answers::Answers;
use crate::app::{Action, Effect, Outcome, Target};
use crate::error::{Error, Result};
use crate::hint::Hint;
use crate::rules::{EntryField, LoadedGame};
use crate::view::{Page, Tone};

// Keys that act by themselves on an empty line.
pub const HELP: char = '?';
pub const TOTALS: char = '=';
pub const PHONES: char = '@';
pub const UNDO: char = 'u';
pub const QUIT: char = 'q';

/// Why the pad leaves the screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Quit,
    /// To what comes after a game.
    Menu,
    /// It was deleted, or its start was undone.
    GameGone,
}

pub struct Pad<'a> {
    pub session: &'a Session<'a>,
    pub game: LoadedGame,
    /// The game as it was when the present answer was begun, if it has changed elsewhere since.
    pub answered_for: Option<LoadedGame>,
    pub mode: EntryMode,
    /// `None` until the table has been asked.
    pub digits: Option<Digits>,
    pub line: Line,
    /// `None` is at what the game awaits.
    pub focus: Option<Focus>,
    pub follow_up: Option<FollowUp>,
    pub doubt: Option<Doubt>,
    /// What came of the latest entry.
    pub messages: Page,
    pub overlay: Option<Overlay>,
    /// The screen's, which bounds how far a page scrolls.
    pub size: Size,
    /// A word, such as `undo`, whose first letter has just done its work. The rest may follow.
    pub word_begun: Option<&'static str>,
    /// The round that the latest entry here scored, which Backspace can still open again.
    pub just_scored: Option<usize>,
    /// Keys have come, with no pause, past a refused line or the end of the game, as in a paste.
    pub is_overrun: bool,
    pub exit: Option<Exit>,
}

impl<'a> Pad<'a> {
    /// At the game that was just started or resumed.
    pub fn at(session: &'a Session<'a>, started: &Outcome) -> Result<Self> {
        let Some(game) = started.game() else {
            return Err(Error::refused("that game is gone", Hint::StartGame));
        };
        let mut pad = Self {
            session,
            game: game.clone(),
            answered_for: None,
            mode: EntryMode::of(game),
            digits: None,
            line: Line::default(),
            focus: None,
            follow_up: None,
            doubt: None,
            messages: messages::blank(),
            overlay: None,
            size: Size::default(),
            word_begun: None,
            just_scored: None,
            is_overrun: false,
            exit: None,
        };
        pad.messages = messages::of_outcome(started, pad.wording());
        Ok(pad)
    }

    /// Whether an answer has been begun.
    pub fn is_answering(&self) -> bool {
        !self.line.is_empty() || self.focus.is_some() || self.is_asking_more()
    }

    /// Whether an entry waits for the answer to a further question.
    pub fn is_asking_more(&self) -> bool {
        self.follow_up.is_some() || self.doubt.is_some()
    }

    pub fn could_start_a_name(&self, letter: char) -> bool {
        let mut names = self.game.setup().seats.iter().map(|seat| seat.name.key());
        names.any(|name| name.starts_with(letter))
    }

    /// The game that the question is about. An answer stays with the question that it was begun
    /// for, whatever happens elsewhere, and `app` says whether it still fits.
    pub fn seen(&self) -> &LoadedGame {
        match &self.answered_for {
            Some(earlier) if self.is_answering() => earlier,
            _ => &self.game,
        }
    }

    pub fn target(&self) -> Target {
        Target::as_seen(self.seen())
    }

    pub fn question(&self) -> Question {
        Question::at(self.seen(), self.mode, self.focus)
    }

    /// What would be asked if the arrows had not moved.
    pub fn awaited(&self) -> Question {
        Question::at(self.seen(), self.mode, None)
    }

    /// The line's number as cards, where a pile is asked for and the number could be one.
    pub fn line_as_cards(&self) -> Option<String> {
        let is_of_pile = matches!(self.question(), Question::Pile(_) | Question::Retype(_));
        let is_open =
            is_of_pile && self.game.setup().has_field(EntryField::Pile) && !self.is_asking_more();
        if is_open {
            entry::as_cards(self.line.text())
        } else {
            None
        }
    }

    /// The line, with any such number written as the table has said that it means it.
    pub fn line_as_meant(&self) -> String {
        let text = self.line.text();
        match (self.line_as_cards(), self.digits) {
            (Some(cards), Some(Digits::Cards)) => cards,
            _ => text.to_owned(),
        }
    }

    /// Whether Blocks challenges are being counted.
    pub fn is_counting(&self) -> bool {
        self.mode == EntryMode::PlayByPlay && self.game.setup().has_challenges()
    }

    /// Whether a letter is a key by itself. It waits for Enter where it could start a name or a
    /// Queen, and where one undo too many would take back the game itself.
    pub fn acts_at_once(&self, letter: char) -> bool {
        if self.could_start_a_name(letter) {
            return false;
        }
        let takes_face_cards = matches!(
            self.question(),
            Question::Opening | Question::Turn(_) | Question::Hand(_)
        );
        let is_asking_more = self.is_asking_more();
        match letter {
            QUIT => !takes_face_cards && !is_asking_more,
            _ => !self.game.record.rounds.is_empty() || is_asking_more,
        }
    }

    pub fn wording(&self) -> Wording<'a> {
        Wording {
            interpreter: self.session.interpreter,
            asked: self.awaited(),
            undo_key: if self.acts_at_once(UNDO) {
                "u"
            } else {
                "Ctrl-Z"
            },
        }
    }

    pub fn say(&mut self, tone: Tone, text: &str) {
        self.messages = messages::blank();
        self.messages.say_as(tone, text);
    }

    pub fn explain(&mut self, refusal: &Error) {
        self.messages = messages::of_refusal(refusal, self.wording());
    }

    pub fn apply(&mut self, action: Action) -> Result<()> {
        self.apply_with(action, Answers::person())
    }

    /// Carries out `action`, and takes in what came of it, which may be a question.
    pub fn apply_with(&mut self, action: Action, answers: Answers) -> Result<()> {
        let outcome = match self.session.app.apply(&action, &answers) {
            Ok(outcome) => outcome,
            Err(asked) => {
                let Some(question) = asked.question().cloned() else {
                    return Err(asked);
                };
                let line = self.line.text().to_owned();
                self.doubt = Some(Doubt {
                    action,
                    answers,
                    asked,
                    question,
                    line,
                });
                self.messages = messages::blank();
                return Ok(());
            }
        };
        self.answered_for = None;
        self.focus = None;
        self.follow_up = None;
        self.just_scored = match &outcome.effect {
            Effect::Played(changed) => Some(changed.before.record.round_number()),
            _ => None,
        };
        match outcome.game() {
            Some(game) => self.game = game.clone(),
            // The change is saved, so its line must not stay to be entered twice. If the game
            // cannot be read just now, the next look for changes brings it.
            None => drop(self.follow()),
        }
        self.messages = messages::of_outcome(&outcome, self.wording());
        Ok(())
    }

    pub fn look_for_changes(&mut self) {
        if let Err(error) = self.follow() {
            self.explain(&error);
        }
    }

    /// Takes in any change that was made elsewhere, and returns whether there was one.
    pub fn follow(&mut self) -> Result<bool> {
        let id = self.game.id;
        let Some(now) = self.session.app.game_if_any(Some(id))? else {
            self.exit = Some(Exit::GameGone);
            self.say(Tone::Warning, &format!("Game {id} was removed elsewhere."));
            return Ok(true);
        };
        if now.record == self.game.record {
            return Ok(false);
        }
        self.answered_for = self.is_answering().then(|| self.seen().clone());
        self.game = now;
        self.just_scored = None;
        if !messages::is_refusal(&self.messages) || !self.is_answering() {
            self.messages = messages::of_change_elsewhere(self.session.app, id);
        }
        Ok(true)
    }
}
