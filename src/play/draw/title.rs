//! The bar at the top. When room is short it loses the game's terms, then who deals, and then
//! the end of its name, but never that it is a friendly or that the lowest total wins.

use ratatui::text::Line;

use super::style;
use crate::rules::{LOWEST_WINS, LoadedGame};
use crate::view::game::{round_and_dealer, terms};

const BETWEEN: &str = " · ";

pub struct Title {
    name: String,
    /// What must stay beside the name.
    kept: String,
    terms: Vec<String>,
    progress: String,
}

impl Title {
    pub fn named(name: &str, progress: &str) -> Self {
        Self {
            name: name.to_owned(),
            kept: String::new(),
            terms: Vec::new(),
            progress: progress.to_owned(),
        }
    }

    pub fn of(game: &LoadedGame) -> Self {
        let progress = game.under_way().map(|round| round_and_dealer(game, round));
        let progress = progress.unwrap_or(format!("Game over{BETWEEN}{}", game.setup().date));
        let mut title = Self::named(game.setup().title().as_str(), &progress);
        for term in terms(game).split(BETWEEN) {
            match term {
                LOWEST_WINS | "friendly" => title.kept += &format!("{BETWEEN}{term}"),
                _ => title.terms.push(format!("{BETWEEN}{term}")),
            }
        }
        title
    }

    pub fn line(&self, width: usize) -> Line<'static> {
        // A space at each end, and two in the middle.
        let room = width.saturating_sub(4);
        let mut progress = self.progress.as_str();
        if style::width(&format!("{}{}{progress}", self.name, self.kept)) > room {
            progress = progress.split(BETWEEN).next().unwrap_or_default();
        }
        let room = room.saturating_sub(style::width(progress));
        let name = style::cut(&self.name, room.saturating_sub(style::width(&self.kept)));
        let mut left = name + &self.kept;
        for term in &self.terms {
            if style::width(&left) + style::width(term) <= room {
                left += term;
            }
        }
        let left = style::flush_left(&left, room + 2);
        Line::styled(format!(" {left}{progress} "), style::CURSOR.bold())
    }
}
