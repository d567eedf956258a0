//! Links for phones, each with its QR code: side by side where they fit, or one at a time.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span, Text};

use super::style;
use crate::serve::PhoneLink;

/// From the fixed part of the palette, which no theme changes.
const DARK_ON_LIGHT: Style = Style::new().fg(Color::Indexed(16)).bg(Color::Indexed(231));

fn width(shown: &PhoneLink) -> usize {
    style::widest(shown.qr_code().iter().chain([&shown.link]))
}

pub fn fit_together(links: &[&PhoneLink], area: Rect) -> bool {
    let widest = links.iter().map(|shown| width(shown)).max().unwrap_or(0);
    links.len() * (widest + 2) <= area.width.into()
}

pub fn draw(frame: &mut Frame<'_>, area: Rect, links: &[&PhoneLink]) {
    let places = Layout::horizontal(vec![Constraint::Fill(1); links.len()]).split(area);
    for (shown, &place) in links.iter().zip(places.iter()) {
        let text = Text::from(lines(shown, place));
        let height = Constraint::Length(text.height() as u16);
        frame.render_widget(text.centered(), place.centered_vertically(height));
    }
}

fn lines(shown: &PhoneLink, place: Rect) -> Vec<Line<'static>> {
    let room = usize::from(place.width);
    let caption = style::wrapped(shown.caption, style::STRONG, room);
    let link = style::wrapped(&shown.link, style::ACCENT, room);
    let code = shown.qr_code();
    let rows = caption.len() + code.len();
    if rows > place.height.into() || style::widest(code.iter()) > room {
        let excuse = style::wrapped("A larger window shows its QR code.", style::FAINT, room);
        return [caption, excuse, link].concat();
    }
    let inked = |row: &String| Line::from(Span::styled(row.clone(), DARK_ON_LIGHT));
    let mut lines = caption;
    lines.extend(code.iter().map(inked));
    // A screen of 24 rows has room for the code, but not for the link as well.
    if rows + link.len() <= place.height.into() {
        lines.extend(link);
    }
    lines
}
