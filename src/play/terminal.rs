//! Holds the terminal while the pad is on it, and gives it back on every way out.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, Event, KeyEventKind};
use ratatui::crossterm::style::force_color_output;
use ratatui::style::Color;
use signal_hook::consts::TERM_SIGNALS;
use signal_hook::{flag, low_level};

use super::draw;
use super::overlay::Overlay;
use super::pad::{Exit, Pad};
use crate::error::{Error, Result};

/// How often the game is read, for changes made elsewhere.
const BETWEEN_LOOKS: Duration = Duration::from_millis(250);
/// The pause that shows a burst of typing to be over.
const LULL: Duration = Duration::from_millis(300);

static SIGNALS: LazyLock<Signals> = LazyLock::new(Signals::watch);

/// A signal to stop waits until the terminal is restored, and otherwise acts as it always does.
struct Signals {
    is_terminal_sound: Arc<AtomicBool>,
    /// The signal's number, or 0.
    received: Arc<AtomicUsize>,
}

impl Signals {
    fn watch() -> Self {
        let signals = Self {
            is_terminal_sound: Arc::new(AtomicBool::new(true)),
            received: Arc::default(),
        };
        for &signal in TERM_SIGNALS {
            // Where a signal cannot be caught, the pad is no less worth showing.
            let _ = flag::register_conditional_default(signal, signals.is_terminal_sound.clone());
            let _ = flag::register_usize(signal, signals.received.clone(), signal as usize);
        }
        signals
    }

    fn received(&self) -> Option<i32> {
        match self.received.load(Ordering::SeqCst) {
            0 => None,
            signal => i32::try_from(signal).ok(),
        }
    }
}

/// crossterm goes on catching the signal of a resize after the pad has gone. That would interrupt
/// the wait for a key in set-up, which dialoguer takes for Ctrl-C.
#[cfg(unix)]
mod resizes {
    use nix::sys::signal::{SigSet, Signal};

    // These fail only for a signal that does not exist.
    pub fn hold_back() {
        let _ = SigSet::from(Signal::SIGWINCH).thread_block();
    }

    pub fn let_through() {
        let _ = SigSet::from(Signal::SIGWINCH).thread_unblock();
    }
}

/// Elsewhere a resize is no signal.
#[cfg(not(unix))]
mod resizes {
    pub fn hold_back() {}

    pub fn let_through() {}
}

/// Restores the terminal when it is dropped. On a panic, ratatui's hook does so before the
/// message is printed.
struct Guard;

impl Drop for Guard {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            // With the terminal gone there is nothing to restore.
            let _ = ratatui::try_restore();
        }
        resizes::hold_back();
        SIGNALS.is_terminal_sound.store(true, Ordering::SeqCst);
        if let Some(signal) = SIGNALS.received() {
            let _ = low_level::emulate_default_handler(signal);
        }
    }
}

/// Shows the pad until there is a reason to leave it.
pub fn show(pad: &mut Pad<'_>) -> Result<Exit> {
    match pad.exit {
        Some(exit) => Ok(exit),
        None => take_over(pad).map_err(|_| Error::hung_up()),
    }
}

fn take_over(pad: &mut Pad<'_>) -> io::Result<Exit> {
    SIGNALS.is_terminal_sound.store(false, Ordering::SeqCst);
    let _guard = Guard;
    resizes::let_through();
    // `paint` decides on colour. crossterm's way of leaving it out loses bold and reverse too.
    force_color_output(true);
    let mut terminal = ratatui::try_init()?;
    let exit = take_keys(&mut terminal, pad)?;
    paint(&mut terminal, pad)?;
    discard_keys_left_over()?;
    Ok(exit)
}

fn take_keys(terminal: &mut DefaultTerminal, pad: &mut Pad<'_>) -> io::Result<Exit> {
    let mut last_look = Instant::now();
    let mut has_changed = true;
    loop {
        if SIGNALS.received().is_some() {
            return Ok(Exit::Quit);
        }
        if let Some(exit) = pad.exit {
            return Ok(exit);
        }
        // Keys that were typed ahead are all taken before the pad is drawn, or read again.
        if event::poll(Duration::ZERO)? {
            take_event(terminal, pad)?;
            has_changed = true;
        } else if has_changed {
            paint(terminal, pad)?;
            has_changed = false;
        } else if last_look.elapsed() >= BETWEEN_LOOKS {
            has_changed = look_for_changes(pad);
            last_look = Instant::now();
        } else {
            event::poll(BETWEEN_LOOKS.saturating_sub(last_look.elapsed()))?;
        }
    }
}

fn take_event(terminal: &mut DefaultTerminal, pad: &mut Pad<'_>) -> io::Result<()> {
    let Event::Key(key) = event::read()? else {
        return Ok(());
    };
    if key.kind == KeyEventKind::Release {
        return Ok(());
    }
    let was_covered = pad.overlay.is_some();
    pad.press(key);
    if !was_covered && matches!(pad.overlay, Some(Overlay::Page(_))) {
        // A command may have warned on stderr, over the pad. This draws all of it afresh.
        let screen = terminal.size()?;
        terminal.resize(screen.into())?;
    }
    Ok(())
}

/// Returns whether there is anything new to draw.
fn look_for_changes(pad: &mut Pad<'_>) -> bool {
    pad.follow().unwrap_or_else(|error| {
        pad.explain(&error);
        true
    })
}

fn paint(terminal: &mut DefaultTerminal, pad: &mut Pad<'_>) -> io::Result<()> {
    pad.size = terminal.size()?;
    terminal.draw(|frame| {
        draw::draw(frame, pad);
        // A QR code can only be read dark on light.
        let shows_code = matches!(pad.overlay, Some(Overlay::Links { .. }));
        if !console::colors_enabled() && !shows_code {
            for cell in &mut frame.buffer_mut().content {
                cell.set_fg(Color::Reset).set_bg(Color::Reset);
            }
        }
    })?;
    Ok(())
}

/// Keys that were meant for the pad must not answer the menu, or reach the shell.
fn discard_keys_left_over() -> io::Result<()> {
    while SIGNALS.received().is_none() && event::poll(LULL)? {
        event::read()?;
    }
    Ok(())
}
