//! Where on the site a phone is: a screen, and what it shows.

use super::fields::Fields;
use crate::rules::{GameId, Preset, SeatId};
use crate::words::{Keyword, keywords};
use uuid::Uuid;

keywords!(Screen, "a screen" {
    Game = "game",
    Round = "round",
    Tonight = "tonight",
    Season = "season",
    More = "more",
    New = "new",
});

impl Screen {
    /// Under the link. Every screen is at that one depth, so all can refer to each other alike.
    pub fn path(self) -> &'static str {
        match self {
            Self::Game => "",
            other => other.word(),
        }
    }

    pub fn is_for_keepers(self) -> bool {
        matches!(self, Self::More | Self::New)
    }
}

/// Tells one scorekeeper's page from another's. It travels in the address, so it needs no cookie.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, derive_more::Display, derive_more::FromStr)]
pub struct Phone(u32);

impl Phone {
    pub fn new() -> Self {
        Self(fastrand::u32(..))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Route {
    pub screen: Screen,
    /// A watcher has none.
    pub phone: Option<Phone>,
    /// `None` is the current game.
    pub game: Option<GameId>,
    /// Whether to go on to these players' next game, once this one is over.
    pub follows: bool,
    /// The game that the phone came from, and goes back to if this one is undone.
    pub was: Option<GameId>,
    /// The player whom this phone has chosen to enter for.
    pub me: Option<Uuid>,
    pub round: Option<usize>,
    /// Whose entry is being made.
    pub seat: Option<SeatId>,
    /// Of a new game.
    pub kind: Option<&'static str>,
}

impl Route {
    pub fn new(screen: Screen, game: Option<GameId>) -> Self {
        Self {
            screen,
            phone: None,
            game,
            follows: false,
            was: None,
            me: None,
            round: None,
            seat: None,
            kind: None,
        }
    }

    /// Another screen, at the same table and for the same player.
    pub fn to(self, screen: Screen) -> Self {
        Self {
            screen,
            round: None,
            seat: None,
            kind: None,
            ..self
        }
    }

    /// Another table, for the same player.
    pub fn to_game(self, id: GameId) -> Self {
        Self {
            me: self.me,
            phone: self.phone,
            ..Self::new(Screen::Game, Some(id))
        }
    }

    pub fn to_round(self, number: usize) -> Self {
        Self {
            round: Some(number),
            ..self.to(Screen::Round)
        }
    }

    pub fn with_seat(self, seat: SeatId) -> Self {
        Self {
            seat: Some(seat),
            ..self
        }
    }

    pub fn read(screen: Screen, fields: &Fields) -> Self {
        let kind = fields.text("kind");
        Self {
            screen,
            phone: fields.get("phone"),
            game: fields.get("game"),
            follows: fields.has("follow"),
            was: fields.get("was"),
            me: fields.get("me"),
            round: fields.get("round"),
            seat: fields.get("seat").map(SeatId),
            kind: kind.map(|word| Preset::named(word).word),
        }
    }

    /// Where the form with these fields was drawn.
    pub fn of_form(fields: &Fields) -> Self {
        let screen = Screen::from_word(fields.text("screen").unwrap_or_default());
        Self::read(screen.unwrap_or(Screen::Game), fields)
    }

    /// The names and values that [`Self::read`] takes.
    pub fn parameters(self) -> Vec<(&'static str, String)> {
        let mut parameters = Vec::new();
        parameters.extend(self.game.map(|id| ("game", id.to_string())));
        parameters.extend(self.phone.map(|phone| ("phone", phone.to_string())));
        parameters.extend(self.follows.then(|| ("follow", "on".to_owned())));
        parameters.extend(self.was.map(|id| ("was", id.to_string())));
        parameters.extend(self.me.map(|player| ("me", player.to_string())));
        parameters.extend(self.round.map(|number| ("round", number.to_string())));
        parameters.extend(self.seat.map(|seat| ("seat", seat.0.to_string())));
        parameters.extend(self.kind.map(|kind| ("kind", kind.to_string())));
        parameters
    }

    pub fn href(self) -> String {
        let mut href = format!("./{}", self.screen.path());
        for (index, (name, value)) in self.parameters().into_iter().enumerate() {
            let separator = if index == 0 { '?' } else { '&' };
            href += &format!("{separator}{name}={value}");
        }
        href
    }
}
