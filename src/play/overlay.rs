//! What covers the pad for a while: a page to scroll, the totals in large, or the links for phones.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Size;

use crate::view::Page;
use crate::view::terminal::Line;

/// The title above a page, and the keys below it.
const FRAME_ROWS: u16 = 2;
const MARGINS: u16 = 2;

pub enum Overlay {
    Page(Reader),
    Totals,
    /// Asks whether to start serving the phones.
    OfferOfPhones,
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

    /// Returns whether `key` is one that scrolls.
    pub fn scroll_by(&mut self, key: KeyCode, screen: Size) -> bool {
        let top = self.top(screen);
        self.scroll = match key {
            KeyCode::Up => top.saturating_sub(1),
            KeyCode::Down => top + 1,
            KeyCode::PageUp => top.saturating_sub(Self::rows(screen)),
            KeyCode::PageDown | KeyCode::Char(' ') => top + Self::rows(screen),
            KeyCode::Home => 0,
            KeyCode::End => usize::MAX,
            _ => return false,
        };
        true
    }
}
