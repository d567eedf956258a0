//! What each key does. On an empty line some keys act by themselves, and the arrows move over
//! the pad. Once something is typed, they all belong to the line.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::arrows::{self, Step};
use super::line::is_text;
use super::overlay::Overlay;
use super::pad::{Exit, HELP, PHONES, Pad, QUIT, TOTALS, UNDO};
use super::question::{EntryMode, Focus, Question};
use super::terminal::is_control_and;
use super::{entry, help, messages};
use crate::app::{Action, Correction, Dealers, Entries, Play};
use crate::rules::{Cell, Part, RoundRef};
use crate::view::Tone;
use crate::words::is_control;

impl Pad<'_> {
    pub fn press(&mut self, key: KeyEvent) {
        if !self.is_answering() {
            self.answered_for = None;
        }
        if self.follows_escape(key) {
            self.press(KeyCode::Esc.into());
            self.press(key.code.into());
            return;
        }
        if is_control_and(key, 'c') || (is_control_and(key, 'd') && self.line.is_empty()) {
            self.exit = Some(Exit::Quit);
            return;
        }
        if self.overlay.is_some() && self.press_in_overlay(key.code) {
            return;
        }
        match key.code {
            _ if is_control_and(key, 'z') => self.undo(),
            _ if is_control_and(key, 'p') => self.line.recall_earlier(),
            _ if is_control_and(key, 'n') => self.line.recall_later(),
            KeyCode::F(1) => self.show_help(),
            // A row that is pasted from a spreadsheet has tabs between its scores.
            KeyCode::Tab
                if matches!(self.question(), Question::Score(_)) && !self.line.is_empty() =>
            {
                self.line.insert(' ')
            }
            KeyCode::Tab | KeyCode::BackTab => self.switch_mode(),
            KeyCode::Esc => self.escape(),
            KeyCode::Char(character) if is_text(key) => self.type_character(character),
            _ if self.line.is_empty() => self.press_on_empty_line(key),
            KeyCode::Enter => {
                self.enter();
                self.is_overrun =
                    !self.line.is_empty() && matches!(self.question(), Question::Score(_));
            }
            KeyCode::Up => self.line.recall_earlier(),
            KeyCode::Down => self.line.recall_later(),
            _ => {
                self.is_overrun = false;
                self.line.edit(key);
            }
        }
    }

    /// Esc and a key that follows hard on it arrive as that key with Alt. But Alt-Backspace is
    /// meant, and so are Alt-B and Alt-F where there is a word to move by.
    fn follows_escape(&self, key: KeyEvent) -> bool {
        let is_typing = match key.code {
            KeyCode::Char('b' | 'f') => self.line.is_empty(),
            code => matches!(code, KeyCode::Char(_) | KeyCode::Tab | KeyCode::Enter),
        };
        is_typing && key.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT
    }

    /// Returns whether the key is spent. Typing closes the overlay and goes on to the line, so
    /// that no entry loses its first digit.
    fn press_in_overlay(&mut self, key: KeyCode) -> bool {
        if let Some(Overlay::Page(reader)) = &mut self.overlay
            && reader.scroll_by(key, self.size)
        {
            return true;
        }
        match (self.overlay.take(), key) {
            (Some(Overlay::Links { first }), KeyCode::Char(PHONES) | KeyCode::Right) => {
                self.overlay = Some(Overlay::Links { first: 1 - first });
            }
            (Some(Overlay::OfferOfPhones), KeyCode::Char('y' | 'Y') | KeyCode::Enter) => {
                self.serve()
            }
            (Some(Overlay::OfferOfPhones), KeyCode::Char('n' | 'N')) => {}
            (_, KeyCode::Char(character)) => {
                return matches!(character, HELP | TOTALS | QUIT | PHONES);
            }
            _ => {}
        }
        true
    }

    fn serve(&mut self) {
        match self.session.serve() {
            Ok(serving) => {
                self.overlay = Some(Overlay::Links { first: 0 });
                self.messages = messages::of_warnings(&serving.warnings, self.wording());
            }
            Err(error) => self.explain(&error),
        }
    }

    fn press_on_empty_line(&mut self, key: KeyEvent) {
        match key.code {
            KeyCode::Backspace if self.is_asking_more() => self.go_back(),
            _ if self.is_asking_more() => {}
            // Away from what the game awaits, it would be no entry of this place that went.
            KeyCode::Backspace if self.focus.is_some() => {}
            KeyCode::Backspace => self.take_back_entry(),
            KeyCode::Left => self.step(Step::Left),
            KeyCode::Right => self.step(Step::Right),
            KeyCode::Up => self.step(Step::Up),
            KeyCode::Down => self.step(Step::Down),
            KeyCode::PageUp => self.step(Step::PageUp),
            KeyCode::PageDown => self.step(Step::PageDown),
            KeyCode::End => self.focus = None,
            KeyCode::Delete => self.clear_what_is_chosen(),
            KeyCode::Enter => match self.question() {
                Question::Retype(cell) => self.line.set(&entry::as_typed(self.seen(), cell)),
                Question::Score(_) | Question::Tricks(_) => {
                    if let Some(remainder) =
                        self.seen().under_way().and_then(|round| round.remainder)
                    {
                        self.line.set(&remainder.to_string());
                        self.submit();
                    }
                }
                Question::Winner(1) => {}
                Question::Winner(_) => {
                    let as_counted = Play::Round(Vec::new(), Dealers::default());
                    self.act_at_once(Action::InGame(self.target(), as_counted.into()));
                }
                Question::Nothing if !self.is_overrun => self.exit = Some(Exit::Menu),
                _ => {}
            },
            _ => self.line.edit(key),
        }
    }

    pub fn type_character(&mut self, character: char) {
        if is_control(character) {
            return;
        }
        if !self.line.is_empty() {
            // The next line of a paste must not run into the last number of a refused one.
            if std::mem::take(&mut self.is_overrun) {
                self.line.insert(' ');
            }
            self.add_to_line(character);
            return;
        }
        match character.to_ascii_lowercase() {
            ' ' | ',' | '0'..='9' if self.doubt.is_some() => self.add_to_line(character),
            ' ' if self.question() == Question::Nothing && !self.is_overrun => {
                self.exit = Some(Exit::Menu)
            }
            // They were typed for a game that has ended meanwhile.
            '0'..='9' if self.question() == Question::Nothing => {
                self.is_overrun = true;
                self.say(
                    Tone::Warning,
                    "The game is over, so what came after that was not entered.",
                );
            }
            ' ' | ',' => {}
            HELP => self.show_help(),
            TOTALS => self.overlay = Some(Overlay::Totals),
            PHONES if self.session.serving.get().is_some() => self.serve(),
            PHONES => self.overlay = Some(Overlay::OfferOfPhones),
            UNDO if self.acts_at_once(UNDO) => {
                self.undo();
                self.word_begun = Some("undo");
            }
            QUIT if self.acts_at_once(QUIT) => self.exit = Some(Exit::Quit),
            _ => self.add_to_line(character),
        }
    }

    fn add_to_line(&mut self, character: char) {
        self.line.insert(character);
        if self.doubt.is_some() {
            self.answer_doubt(false);
        } else if self.line.is_at_end() && self.is_complete(self.line.text()) {
            self.submit();
        }
    }

    pub fn show_help(&mut self) {
        self.overlay = Some(Overlay::page("Help", help::page(self)));
    }

    pub fn switch_mode(&mut self) {
        let kind = self.game.record.kind();
        if help::other_mode(self).is_none() || self.is_asking_more() {
            return;
        }
        let is_final = |part: &Part| {
            part.cell.has_entry() && !matches!(part.cell, Cell::Bid(_) | Cell::Counting(..))
        };
        let has_results = self
            .game
            .under_way()
            .is_some_and(|round| round.parts.iter().any(is_final));
        if self.mode == EntryMode::Results && has_results {
            let noun = kind.round_noun();
            let advice = format!(
                "This {noun} has final results. Finish it, or take them back with Backspace."
            );
            return self.say(Tone::Warning, &advice);
        }
        self.mode = match self.mode {
            EntryMode::Results => EntryMode::PlayByPlay,
            EntryMode::PlayByPlay => EntryMode::Results,
        };
        self.focus = None;
        // What was typed would mean something else now.
        self.line.clear();
        let guide = entry::prompt(self.question(), &self.game, "").guide;
        self.say(Tone::Note, &guide);
    }

    /// Drops one thing: the line, or else the question that was put aside, or else the focus.
    fn escape(&mut self) {
        self.messages = messages::blank();
        self.is_overrun = false;
        if !self.line.is_empty() {
            self.line.clear();
        } else if self.is_asking_more() {
            self.go_back();
        } else {
            self.focus = None;
        }
    }

    /// Goes back to the line that raised the latest question.
    pub fn go_back(&mut self) {
        if self.doubt.is_some() {
            self.drop_doubt();
        } else if let Some(follow_up) = self.follow_up.take() {
            self.line.set(&follow_up.line);
        }
    }

    fn step(&mut self, step: Step) {
        self.answered_for = None;
        let awaited = self.awaited().cell(&self.game).map(Focus::Cell);
        let focus = arrows::after(step, self.question(), &self.game);
        let is_forward = matches!(step, Step::Right | Step::Down | Step::PageDown);
        // A cell with a bid in it can be retyped even while it awaits its wins.
        let is_bid_to_mend =
            matches!(self.awaited(), Question::Wins(_) | Question::Tricks(_)) && !is_forward;
        self.focus = focus.filter(|&focus| Some(focus) != awaited || is_bid_to_mend);
        self.messages = messages::blank();
    }

    fn take_back_entry(&mut self) {
        let round = self.just_scored.unwrap_or(self.game.record.round_number());
        self.act_at_once(Action::TakeBackEntry(self.target(), round));
    }

    fn clear_what_is_chosen(&mut self) {
        let change = match (self.question(), self.question().cell(self.seen())) {
            (Question::Recount(number), _) => Correction::Challenge {
                round: RoundRef::Open,
                number,
                winner: None,
            }
            .into(),
            (_, Some(cell)) if cell.round < self.seen().record.round_number() => {
                return self.say(Tone::Warning, "That is scored. Type over it to correct it.");
            }
            (_, Some(cell)) if !cell.is_blank(self.seen()) => {
                entry::in_place_of(self.seen(), cell, Entries::nothing(cell.seat))
            }
            _ => return,
        };
        self.act_at_once(Action::InGame(self.target(), change));
    }
}
