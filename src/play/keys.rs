//! What each key does. On an empty line some keys act by themselves, and the arrows move over
//! the pad. Once something is typed, they all belong to the line.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::focus::{self, Focus, Step};
use super::overlay::Overlay;
use super::pad::{Exit, Pad};
use super::question::{EntryMode, Question};
use super::{entry, help, messages};
use crate::app::Correction;
use crate::rules::{Kind, RoundRef};
use crate::view::Tone;
use crate::words::is_control;

pub const HELP: char = '?';
pub const TOTALS: char = '=';
pub const PHONES: char = '@';
pub const UNDO: char = 'u';
pub const QUIT: char = 'q';

impl Pad<'_> {
    pub fn press(&mut self, key: KeyEvent) {
        if let Some(second) = after_escape(key) {
            self.press(KeyCode::Esc.into());
            self.press(second);
            return;
        }
        let key = plain_form(key);
        if is_control_and(key, 'c') || (is_control_and(key, 'd') && self.line.is_empty()) {
            self.exit = Some(Exit::Quit);
            return;
        }
        if self.overlay.is_some() && self.press_in_overlay(key) {
            return;
        }
        match key.code {
            _ if is_control_and(key, 'z') => self.undo(),
            _ if is_control_and(key, 'p') => self.line.recall_earlier(),
            _ if is_control_and(key, 'n') => self.line.recall_later(),
            KeyCode::F(1) => self.show_help(),
            KeyCode::Tab | KeyCode::BackTab => self.switch_mode(),
            KeyCode::Esc => self.escape(),
            KeyCode::Char(character) if is_text(key) => self.type_character(character),
            _ if self.line.is_empty() => self.press_on_empty_line(key),
            KeyCode::Enter => self.enter(),
            KeyCode::Up => self.line.recall_earlier(),
            KeyCode::Down => self.line.recall_later(),
            _ => self.line.edit(key),
        }
    }

    fn press_on_empty_line(&mut self, key: KeyEvent) {
        match key.code {
            KeyCode::Backspace if self.follow_up.is_some() => self.drop_follow_up(),
            _ if self.follow_up.is_some() => {}
            KeyCode::Left | KeyCode::Backspace => self.step(Step::Left),
            KeyCode::Right => self.step(Step::Right),
            KeyCode::Up => self.step(Step::Up),
            KeyCode::Down => self.step(Step::Down),
            KeyCode::PageUp => self.step(Step::PageUp),
            KeyCode::PageDown => self.step(Step::PageDown),
            KeyCode::End => self.focus = None,
            KeyCode::Delete => self.take_out_challenge(),
            KeyCode::Enter => self.bring_cell_to_line(),
            _ => self.line.edit(key),
        }
    }

    pub fn type_character(&mut self, character: char) {
        if is_control(character) {
            return;
        }
        if !self.line.is_empty() {
            self.add_to_line(character);
            return;
        }
        match character.to_ascii_lowercase() {
            ' ' | ',' => {}
            HELP => self.show_help(),
            TOTALS => self.overlay = Some(Overlay::Totals),
            PHONES if !self.session.links.is_empty() => {
                self.overlay = Some(Overlay::Links { first: 0 });
            }
            UNDO if self.acts_at_once(UNDO) => self.undo_by_key(),
            QUIT if self.acts_at_once(QUIT) => self.exit = Some(Exit::Quit),
            _ => self.add_to_line(character),
        }
    }

    fn add_to_line(&mut self, character: char) {
        self.line.insert(character);
        if self.line.is_at_end() && self.is_complete(self.line.text()) {
            self.submit();
        }
    }

    /// Whether a letter is a key by itself. It waits for Enter where it could start a name or a
    /// Queen, and where one undo too many would take back the game itself.
    pub fn acts_at_once(&self, letter: char) -> bool {
        let game = self.game();
        let mut names = game.setup().seats.iter().map(|seat| seat.name.key());
        if names.any(|name| name.starts_with(letter)) {
            return false;
        }
        let takes_face_cards = matches!(
            self.question(),
            Question::Opening | Question::Turn { .. } | Question::Hand(_)
        );
        let is_asking_more = self.follow_up.is_some();
        match letter {
            QUIT => !takes_face_cards && !is_asking_more,
            _ => !game.record.rounds.is_empty() || is_asking_more,
        }
    }

    fn undo_by_key(&mut self) {
        self.undo();
        self.word_begun = Some("undo");
    }

    pub fn show_help(&mut self) {
        self.overlay = Some(Overlay::page("Help", help::page(self)));
    }

    pub fn switch_mode(&mut self) {
        if self.game().record.kind() == Kind::Other || self.follow_up.is_some() {
            return;
        }
        self.mode = self.mode.other();
        self.focus = None;
        let noun = self.game().record.kind().round_noun();
        match (self.mode, self.question()) {
            (EntryMode::PlayByPlay, Question::Wins(_) | Question::Pile(_)) => {
                self.say(Tone::Plain, &format!("That starts with the next {noun}."));
            }
            (EntryMode::PlayByPlay, Question::Bid(_)) => self.say(
                Tone::Plain,
                "Once all have bid, a key counts each challenge, and 0 ends the round.",
            ),
            _ => self.messages = messages::blank(),
        }
    }

    /// Drops one thing: the line, or else the question that was put aside, or else the focus.
    fn escape(&mut self) {
        self.messages = messages::blank();
        if !self.line.is_empty() || self.line.is_stale {
            self.line.clear();
        } else if self.follow_up.is_some() {
            self.drop_follow_up();
        } else {
            self.focus = None;
            self.exit_if_over();
        }
    }

    /// Goes back to the line that raised the follow-up.
    pub fn drop_follow_up(&mut self) {
        if let Some(follow_up) = self.follow_up.take() {
            self.line.set(&follow_up.line);
        }
    }

    fn step(&mut self, step: Step) {
        self.line.clear();
        let awaited = self.awaited().cell(self.game()).map(Focus::Cell);
        let focus = focus::after(step, self.question(), self.game());
        let is_forward = matches!(step, Step::Right | Step::Down | Step::PageDown);
        // A cell with a bid in it can be retyped even while it awaits its wins.
        let is_bid_to_mend = matches!(self.awaited(), Question::Wins(_)) && !is_forward;
        self.focus = if focus == awaited && !is_bid_to_mend {
            None
        } else {
            focus
        };
    }

    fn take_out_challenge(&mut self) {
        if let Question::Recount(number) = self.question() {
            self.change_at_once(Correction::Challenge {
                round: RoundRef::Open,
                number,
                winner: None,
            });
        }
    }

    fn bring_cell_to_line(&mut self) {
        if let Question::Retype(cell) = self.question() {
            let text = entry::as_typed(self.game(), cell);
            self.line.set(&text);
        }
    }
}

/// Esc and a key that follows hard on it arrive as that key with Alt. Alt-Backspace is meant.
fn after_escape(key: KeyEvent) -> Option<KeyEvent> {
    let is_with_alt = key.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT;
    let is_typing = matches!(key.code, KeyCode::Char(_) | KeyCode::Tab | KeyCode::Enter);
    (is_with_alt && is_typing).then(|| key.code.into())
}

/// A pasted line ends in Ctrl-J, and some terminals send Ctrl-H for Backspace.
fn plain_form(key: KeyEvent) -> KeyEvent {
    if is_control_and(key, 'j') {
        KeyCode::Enter.into()
    } else if is_control_and(key, 'h') {
        KeyCode::Backspace.into()
    } else {
        key
    }
}

fn is_control_and(key: KeyEvent, letter: char) -> bool {
    key.modifiers == KeyModifiers::CONTROL && key.code == KeyCode::Char(letter)
}

/// AltGr, which many keyboards need for `@`, arrives as Control and Alt together.
fn is_text(key: KeyEvent) -> bool {
    let held = key.modifiers - KeyModifiers::SHIFT;
    held.is_empty() || held == KeyModifiers::CONTROL | KeyModifiers::ALT
}
