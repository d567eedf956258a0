//! Links for phones, each with its QR code: side by side where they fit, or one at a time.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span, Text};

use super::ink;
use crate::play::Poster;

/// From the fixed part of the palette, which no theme changes.
const DARK_ON_LIGHT: Style = Style::new().fg(Color::Indexed(16)).bg(Color::Indexed(231));

fn width(poster: &Poster) -> usize {
    ink::widest(poster.code.iter().chain([&poster.link]))
}

pub fn fit_together(posters: &[Poster], area: Rect) -> bool {
    let widest = posters.iter().map(width).max().unwrap_or(0);
    posters.len() * (widest + 2) <= area.width.into()
}

pub fn draw(frame: &mut Frame<'_>, area: Rect, posters: &[Poster]) {
    let places = Layout::horizontal(vec![Constraint::Fill(1); posters.len()]).split(area);
    for (poster, &place) in posters.iter().zip(places.iter()) {
        let text = Text::from(lines(poster, place));
        let height = Constraint::Length(text.height() as u16);
        frame.render_widget(text.centered(), place.centered_vertically(height));
    }
}

fn lines(poster: &Poster, place: Rect) -> Vec<Line<'static>> {
    let room = usize::from(place.width);
    let caption = ink::wrapped(&poster.caption, ink::STRONG, room);
    let link = ink::wrapped(&poster.link, ink::ACCENT, room);
    let rows = caption.len() + poster.code.len();
    if rows > place.height.into() || ink::widest(&poster.code) > room {
        let excuse = ink::wrapped("A larger window shows its QR code.", ink::FAINT, room);
        return [caption, excuse, link].concat();
    }
    let inked = |row: &String| Line::from(Span::styled(row.clone(), DARK_ON_LIGHT));
    let mut lines = caption;
    lines.extend(poster.code.iter().map(inked));
    // A screen of 24 rows has room for the code, but not for the link as well.
    if rows + link.len() <= place.height.into() {
        lines.extend(link);
    }
    lines
}
