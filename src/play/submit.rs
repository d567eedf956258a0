//! Turns the finished line into an action, and takes in what came of it. A line that is refused
//! stays, to be mended.

use super::commands::{self, Command, Meaning};
use super::entry::{self, FollowUp, ParsedLine};
use super::messages;
use super::overlay::Overlay;
use super::pad::{Exit, Pad};
use crate::app::{Action, Direction, GameChange, Play, Who};
use crate::error::{Error, Result};
use crate::rules::blocks::notation::is_numeric;
use crate::rules::superior::{Cards, Pile};
use crate::view::{self, Tone};

impl Pad<'_> {
    /// Whether `text` is a whole answer, that needs no Enter.
    pub fn is_complete(&self, text: &str) -> bool {
        let words = commands::words(text);
        if self.command_in(&words).is_some() {
            return false;
        }
        match &self.follow_up {
            // The next player's name may have been typed ahead.
            Some(_)
                if text
                    .to_lowercase()
                    .starts_with(|it| self.could_start_a_name(it)) =>
            {
                false
            }
            Some(follow_up) => follow_up.word_begun_by(text).is_some(),
            None => entry::is_complete(self.question(), self.seen(), text),
        }
    }

    fn command_in(&self, words: &[String]) -> Option<Command> {
        // Whatever is asked, the word `score` alone is its answer and no command.
        if self
            .follow_up
            .as_ref()
            .is_some_and(|it| it.word_begun_by(&words.join(" ")).is_some())
        {
            return None;
        }
        Command::read(words, self.seen().setup(), self.session.interpreter)
    }

    pub fn enter(&mut self) {
        if self.doubt.is_some() {
            return self.answer_doubt(true);
        }
        let text = self.line.text().trim().to_owned();
        let word_begun = self.word_begun.take();
        let is_rest_of_word = word_begun.is_some_and(|word| word[1..].eq_ignore_ascii_case(&text));
        if text.is_empty() || is_rest_of_word {
            self.line.clear();
            return;
        }
        self.line.remember();
        if self.holds_several_entries(&text) {
            self.type_again(&text);
        } else {
            self.submit();
        }
    }

    /// Digits that are typed after a refused entry wait behind it on the line.
    fn holds_several_entries(&self, text: &str) -> bool {
        is_numeric(text)
            && text
                .char_indices()
                .any(|(end, _)| self.is_complete(&text[..end]))
    }

    fn type_again(&mut self, text: &str) {
        self.line.clear();
        for character in text.chars() {
            if self.exit.is_some() {
                break;
            }
            self.type_character(character);
        }
    }

    pub fn submit(&mut self) {
        let follow_up = self.follow_up.as_ref();
        self.word_begun = follow_up.and_then(|asked| asked.word_begun_by(self.line.text()));
        let is_spare_key = entry::is_rest_key(self.line.text());
        let result = self.carry_out_line();
        if result.is_ok() || is_spare_key {
            self.line.clear();
        }
        self.explain_any_refusal(result);
    }

    /// Carries out what a key asks for, with no line.
    pub fn act_at_once(&mut self, action: Action) {
        let result = self.apply(action);
        self.explain_any_refusal(result);
    }

    pub fn explain_any_refusal(&mut self, result: Result<()>) {
        if let Err(refusal) = result {
            // It may be due to a change that is not on the screen yet.
            self.look_for_changes();
            self.explain(&refusal);
            // What the arrows chose stays chosen, and is now shown as it is.
            if self.focus.is_some() {
                self.answered_for = None;
            }
        }
    }

    fn carry_out_line(&mut self) -> Result<()> {
        let text = self.line.text().to_owned();
        let words = commands::words(&self.line_as_meant());
        if let Some(command) = self.command_in(&words) {
            return self.obey(command);
        }
        if let (Some(cards), None) = (self.line_as_cards(), self.digits) {
            self.ask(FollowUp::reading(cards, &text));
            return Ok(());
        }
        let parsed = match &self.follow_up {
            Some(follow_up) => follow_up.read(self.seen(), &words)?,
            None => entry::read(self.question(), self.mode, self.seen(), &words)?,
        };
        self.act_on(parsed, &text)
    }

    /// `text` is the line that was read.
    fn act_on(&mut self, parsed: ParsedLine, text: &str) -> Result<()> {
        match parsed {
            ParsedLine::Change(change) => self.change_or_ask(change, text),
            ParsedLine::Command(words) => self.interpret(&words),
            ParsedLine::NeedsHand(pile) => self.ask_for_hand(pile, text),
            ParsedLine::Meant(digits) => {
                self.digits = Some(digits);
                self.go_back();
                self.carry_out_line()
            }
            ParsedLine::Prepared { first, then } => {
                let line = self.follow_up.as_ref().map(|asked| asked.line.clone());
                self.change(first)?;
                // If it is refused for another reason, this is the line to mend.
                let line = line.unwrap_or_default();
                self.line.set(&line);
                self.act_on(*then, &line)
            }
        }
    }

    /// Makes the change, unless it is refused for want of something that can be asked for.
    fn change_or_ask(&mut self, change: GameChange, text: &str) -> Result<()> {
        let Err(refusal) = self.change(change.clone()) else {
            return Ok(());
        };
        self.ask_what_is_lacking(ParsedLine::Change(change), refusal, text)
    }

    /// A second pile scores the bout, so it can only be saved together with its hand.
    fn ask_for_hand(&mut self, pile: Pile, text: &str) -> Result<()> {
        let empty_handed = entry::with_hand(self.seen(), &pile, Cards::default());
        if let Err(refusal) = self.session.app.dry_run(self.target(), &empty_handed) {
            return self.ask_what_is_lacking(ParsedLine::NeedsHand(pile), refusal, text);
        }
        self.ask(FollowUp::hand(pile, text));
        Ok(())
    }

    fn ask_what_is_lacking(
        &mut self,
        refused: ParsedLine,
        refusal: Error,
        text: &str,
    ) -> Result<()> {
        let is_taken = |change: &GameChange| {
            let tried = self.session.app.dry_run(self.target(), change);
            tried.is_ok()
        };
        let follow_up = FollowUp::after(refused, &refusal, text, is_taken).ok_or(refusal)?;
        self.ask(follow_up);
        Ok(())
    }

    fn ask(&mut self, follow_up: FollowUp) {
        self.follow_up = Some(follow_up);
        self.messages = messages::blank();
    }

    fn obey(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Quit => self.exit = Some(Exit::Quit),
            Command::Help => self.show_help(),
            Command::SwitchMode => self.switch_mode(),
            Command::Undo => self.undo_latest()?,
            Command::Opener(name) => {
                self.change(Play::Opener(Who::Named(name)).into())?;
            }
            Command::Words(words) => self.interpret(&words)?,
        }
        Ok(())
    }

    fn interpret(&mut self, words: &[String]) -> Result<()> {
        let app = self.session.app;
        let title = words.join(" ");
        match self
            .session
            .interpreter
            .interpret(app, self.seen().id, words)?
        {
            Meaning::Page(page) => self.overlay = Some(Overlay::page(&title, page)),
            Meaning::DryRun(change) => {
                let outcome = app.dry_run(self.target(), &change)?;
                let mut page = messages::blank();
                page.say_as(Tone::Warning, "This is a dry run: nothing is recorded.");
                view::outcome::draw(&mut page, &outcome)?;
                self.overlay = Some(Overlay::page(&title, page));
            }
            Meaning::Change(change, answers) => {
                self.apply_with(Action::InGame(self.target(), change), answers)?
            }
            Meaning::Action(action, answers) => {
                let action = match *action {
                    Action::UndoOrRedo(direction, _) => {
                        Action::UndoOrRedo(direction, self.target())
                    }
                    other => other,
                };
                self.apply_with(action, answers)?;
            }
        }
        Ok(())
    }

    pub fn undo(&mut self) {
        self.line.clear();
        let result = self.undo_latest();
        self.explain_any_refusal(result);
    }

    /// An entry that still awaits an answer is not saved, so it is that which goes.
    fn undo_latest(&mut self) -> Result<()> {
        if self.is_asking_more() {
            self.doubt = None;
            self.follow_up = None;
            return Ok(());
        }
        self.apply(Action::UndoOrRedo(Direction::Undo, self.target()))
    }

    fn change(&mut self, change: GameChange) -> Result<()> {
        self.apply(Action::InGame(self.target(), change))
    }
}
