//! The pad's colours, and fitting text to a width. The colours are the terminal's own, so they
//! suit a light theme as well as a dark one.

use console::measure_text_width;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use crate::rules::Accuracy;
pub use crate::view::names::{cut, cut_apart};
pub use crate::view::terminal::widest;
use crate::view::{Page, Tone, terminal};

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dim();
pub const ACCENT: Style = Style::new().fg(Color::Cyan).bold();
pub const CURSOR: Style = Style::new().fg(Color::Cyan).reversed();
pub const LEADER: Style = Style::new().fg(Color::Magenta).bold();
pub const WARNING: Style = Style::new().fg(Color::Yellow);

pub fn of_accuracy(accuracy: Accuracy) -> Style {
    match accuracy {
        Accuracy::Exact => STRONG.fg(Color::Green),
        Accuracy::OneOff => PLAIN.fg(Color::Yellow),
        Accuracy::Missed => PLAIN.fg(Color::Red),
    }
}

fn of_tone(tone: Tone) -> Style {
    match tone {
        Tone::Plain => PLAIN,
        Tone::Heading => STRONG,
        Tone::Cheer => STRONG.fg(Color::Green),
        Tone::Note => FAINT,
        Tone::Warning => WARNING,
        Tone::Error => STRONG.fg(Color::Red),
    }
}

pub fn toned(line: terminal::Line) -> Line<'static> {
    Line::styled(line.text, of_tone(line.tone))
}

pub fn lines_of(page: &Page, room: usize) -> Vec<Line<'static>> {
    page.lines(room).into_iter().map(toned).collect()
}

pub fn wrapped(text: &str, style: Style, room: usize) -> Vec<Line<'static>> {
    if text.is_empty() {
        return Vec::new();
    }
    let lines = textwrap::wrap(text, room.max(1)).into_iter();
    lines
        .map(|line| Line::styled(line.into_owned(), style))
        .collect()
}

pub fn width(text: &str) -> usize {
    measure_text_width(text)
}

pub fn blank(room: usize) -> Span<'static> {
    Span::raw(" ".repeat(room))
}

pub fn flush_left(text: &str, room: usize) -> String {
    let text = cut(text, room);
    let spare = room.saturating_sub(width(&text));
    text + &" ".repeat(spare)
}
