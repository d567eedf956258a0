//! What covers the pad for a while: a page to scroll, the totals in large, or posters.

use ratatui::crossterm::event::{KeyCode, KeyEvent};
use ratatui::layout::Size;

use super::keys::{HELP, PHONES, QUIT, TOTALS};
use super::pad::Pad;
use crate::view::Page;
use crate::view::terminal::Line;

/// The title above a page, and the keys below it.
const FRAME_ROWS: u16 = 2;
const MARGINS: u16 = 2;

/// A link for phones to open.
#[derive(Debug, Clone)]
pub struct PhoneLink {
    pub caption: String,
    pub link: String,
    /// The lines of a QR code with its quiet zone. They are drawn dark on light.
    pub code: Vec<String>,
}

pub enum Overlay {
    Page(Reader),
    Totals,
    /// As many as fit, from the one at this index on.
    Links {
        first: usize,
    },
}

pub struct Reader {
    pub title: String,
    page: Page,
    scroll: usize,
}

impl Overlay {
    pub fn page(title: &str, page: Page) -> Self {
        Self::Page(Reader {
            title: title.to_owned(),
            page,
            scroll: 0,
        })
    }
}

impl Reader {
    pub fn lines(&self, screen: Size) -> Vec<Line> {
        self.page.lines(screen.width.saturating_sub(MARGINS).into())
    }

    pub fn rows(screen: Size) -> usize {
        screen.height.saturating_sub(FRAME_ROWS).into()
    }

    fn furthest(&self, screen: Size) -> usize {
        self.lines(screen).len().saturating_sub(Self::rows(screen))
    }

    /// The index of the first line in view.
    pub fn top(&self, screen: Size) -> usize {
        self.scroll.min(self.furthest(screen))
    }

    /// Where `key` scrolls to, if it is one that does.
    fn scrolled_by(&self, key: KeyCode, screen: Size) -> Option<usize> {
        let top = self.top(screen);
        match key {
            KeyCode::Up => Some(top.saturating_sub(1)),
            KeyCode::Down => Some(top + 1),
            KeyCode::PageUp => Some(top.saturating_sub(Self::rows(screen))),
            KeyCode::PageDown | KeyCode::Char(' ') => Some(top + Self::rows(screen)),
            KeyCode::Home => Some(0),
            KeyCode::End => Some(usize::MAX),
            _ => None,
        }
    }
}

impl Pad<'_> {
    /// Returns whether the key is spent. Typing closes the overlay and goes on to the line, so
    /// that no entry loses its first digit.
    pub fn press_in_overlay(&mut self, key: KeyEvent) -> bool {
        match (&mut self.overlay, key.code) {
            (Some(Overlay::Page(reader)), code) => {
                if let Some(scroll) = reader.scrolled_by(code, self.size) {
                    reader.scroll = scroll;
                    return true;
                }
            }
            (Some(Overlay::Links { first }), KeyCode::Char(PHONES) | KeyCode::Right) => {
                *first = (*first + 1) % self.session.links.len();
                return true;
            }
            _ => {}
        }
        self.overlay = None;
        match key.code {
            KeyCode::Char(HELP | TOTALS | QUIT) => true,
            KeyCode::Char(_) => false,
            _ => true,
        }
    }
}
