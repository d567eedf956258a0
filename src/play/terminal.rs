//! Holds the terminal for the pad, and gives it back on every way out.

use std::io::{self, IsTerminal};
use std::time::Duration;

use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::crossterm::style::force_color_output;
use ratatui::crossterm::terminal::{disable_raw_mode, enable_raw_mode};
use ratatui::layout::Size;
use ratatui::style::Color;
use ratatui::{DefaultTerminal, Frame};

use super::signals::HeldSignals;
use crate::error::{Error, Result};

/// How long a pause lasts before the game is read again, for changes made elsewhere.
const PAUSE: Duration = Duration::from_millis(250);
/// Long enough to find a key that is waiting already.
const AN_INSTANT: Duration = Duration::from_millis(1);

pub enum Input {
    Key(KeyEvent),
    /// No key has come for a moment.
    Pause,
}

pub struct Terminal {
    screen: DefaultTerminal,
    signals: HeldSignals,
    /// Letters outside ASCII that have been pressed and not yet released.
    held: Vec<char>,
}

impl Terminal {
    pub fn take_over() -> Result<Self> {
        let signals = HeldSignals::hold();
        // `paint` decides on colour. crossterm's way of leaving it out loses bold and reverse too.
        force_color_output(true);
        Ok(Self {
            screen: ratatui::try_init().map_err(gone)?,
            signals,
            held: Vec::new(),
        })
    }

    /// Waits for a key or a lull. Keys that were typed ahead all come before anything is drawn.
    pub fn next_input(&mut self, draw: impl FnOnce(&mut Frame<'_>)) -> Result<Input> {
        // A terminal that has closed is no terminal, whether or not a signal says so.
        if self.signals.is_told_to_stop() || !io::stdin().is_terminal() {
            return Err(Error::hung_up());
        }
        if let Some(key) = self.key_within(AN_INSTANT)? {
            return Ok(Input::Key(key));
        }
        self.paint(draw).map_err(gone)?;
        Ok(self.key_within(PAUSE)?.map_or(Input::Pause, Input::Key))
    }

    /// A resize ends the wait too, so that the screen is drawn again.
    fn key_within(&mut self, patience: Duration) -> Result<Option<KeyEvent>> {
        while event::poll(patience).map_err(gone)? {
            let Event::Key(key) = event::read().map_err(gone)? else {
                break;
            };
            if let Some(key) = as_typed(key, &mut self.held) {
                return Ok(Some(key));
            }
        }
        Ok(None)
    }

    pub fn size(&self) -> Result<Size> {
        self.screen.size().map_err(gone)
    }

    pub fn forget_what_is_shown(&mut self) -> Result<()> {
        self.screen.resize(self.size()?.into()).map_err(gone)
    }

    fn paint(&mut self, draw: impl FnOnce(&mut Frame<'_>)) -> io::Result<()> {
        self.screen.draw(|frame| {
            draw(frame);
            if console::colors_enabled() {
                return;
            }
            for cell in &mut frame.buffer_mut().content {
                // Only a QR code has colours by number, and it can only be read dark on light.
                if !matches!(cell.bg, Color::Indexed(_)) {
                    cell.set_fg(Color::Reset).set_bg(Color::Reset);
                }
            }
        })?;
        Ok(())
    }
}

/// On a panic, ratatui's hook has restored the terminal before the message is printed.
impl Drop for Terminal {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            // Keys that were meant for the pad must not reach a menu or the shell.
            while !self.signals.is_told_to_stop()
                && event::poll(PAUSE).unwrap_or(false)
                && event::read().is_ok()
            {}
            // With the terminal gone there is nothing to restore.
            let _ = self.screen.show_cursor();
            let _ = ratatui::try_restore();
        }
    }
}

pub fn drop_keys_typed_ahead() {
    // A line that has no Enter yet can be read only in raw mode.
    if enable_raw_mode().is_ok() {
        while event::poll(AN_INSTANT).unwrap_or(false) && event::read().is_ok() {}
        let _ = disable_raw_mode();
    }
}

fn gone(_: io::Error) -> Error {
    Error::hung_up()
}

/// One form for each key, whichever way a terminal reports it. `None` for a key being let go.
fn as_typed(key: KeyEvent, held: &mut Vec<char>) -> Option<KeyEvent> {
    let letter = key
        .code
        .as_char()
        .filter(|it| it.is_alphabetic() && !it.is_ascii());
    let letter = letter.and_then(|letter| letter.to_lowercase().next());
    if key.kind == KeyEventKind::Release {
        // Windows reports a letter that was typed by its Alt code as a release with no press.
        let was_pressed = held.contains(&letter?);
        held.retain(|&own| Some(own) != letter);
        return (!was_pressed).then(|| key.code.into());
    }
    held.extend(letter.filter(|letter| !held.contains(letter)));
    if key.modifiers - KeyModifiers::SHIFT != KeyModifiers::CONTROL {
        return Some(key);
    }
    // Caps Lock may have made the letter a capital.
    Some(match key.code.as_char().map(|it| it.to_ascii_lowercase()) {
        // A pasted line ends in Ctrl-J, and some terminals send Ctrl-H for Backspace.
        Some('j') => KeyCode::Enter.into(),
        Some('h') => KeyCode::Backspace.into(),
        Some(letter) => KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL),
        None => key,
    })
}

pub fn is_control_and(key: KeyEvent, letter: char) -> bool {
    key.modifiers == KeyModifiers::CONTROL && key.code == KeyCode::Char(letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_as_windows_reports_them_are_each_typed_once() {
        let release = |letter| {
            KeyEvent::new_with_kind(
                KeyCode::Char(letter),
                KeyModifiers::NONE,
                KeyEventKind::Release,
            )
        };
        let press = |letter| KeyEvent::from(KeyCode::Char(letter));
        let keys = [
            press('Z'),
            release('z'),
            press('Ö'),
            release('ö'),
            release('ë'),
        ];
        let mut held = Vec::new();
        let typed = keys.into_iter().filter_map(|key| as_typed(key, &mut held));
        assert_eq!(
            String::from_iter(typed.filter_map(|key| key.code.as_char())),
            "ZÖë"
        );

        let under_caps_lock = KeyEvent::new(KeyCode::Char('C'), KeyModifiers::CONTROL);
        assert!(is_control_and(
            as_typed(under_caps_lock, &mut held).unwrap(),
            'c'
        ));
    }
}
