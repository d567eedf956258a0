//! The pad's colours, and fitting text to a width. The colours are the terminal's own, so they
//! suit a light theme as well as a dark one.

use console::{measure_text_width, truncate_str};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use crate::rules::blocks::Accuracy;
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

pub fn widest<T: AsRef<str>>(texts: impl IntoIterator<Item = T>) -> usize {
    let widths = texts.into_iter().map(|text| width(text.as_ref()));
    widths.max().unwrap_or(0)
}

/// `text`, or as much of it as fits with an ellipsis.
pub fn cut(text: &str, room: usize) -> String {
    match room {
        _ if width(text) <= room => text.to_owned(),
        0 => String::new(),
        _ => truncate_str(text, room, "…").into_owned(),
    }
}

pub fn blank(room: usize) -> Span<'static> {
    Span::raw(" ".repeat(room))
}

pub fn flush_left(text: &str, room: usize) -> String {
    let text = cut(text, room);
    let spare = room.saturating_sub(width(&text));
    text + &" ".repeat(spare)
}

pub fn flush_right(text: &str, room: usize) -> String {
    let text = cut(text, room);
    " ".repeat(room.saturating_sub(width(&text))) + &text
}

pub fn centred(spans: Vec<Span<'static>>, room: usize) -> Vec<Span<'static>> {
    let spare = room.saturating_sub(spans.iter().map(Span::width).sum());
    [
        vec![blank(spare / 2)],
        spans,
        vec![blank(spare - spare / 2)],
    ]
    .concat()
}

pub fn rule(room: usize) -> Line<'static> {
    Line::styled("─".repeat(room), FAINT)
}
