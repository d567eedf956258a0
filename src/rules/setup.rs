//! What the table agreed before play: the rules, the limits and who sits where.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{
    EntryField, Kind, Preset, Seat, SeatId, Text, Title, Warnings, blocks, limits, name, other,
    superior,
};
use crate::calendar::{Date, Instant};
use crate::error::{Result, refuse};
use crate::hint::{Hint, Warning};
use crate::words::{count, keywords, series};

pub const LOWEST_WINS: &str = "lowest wins";

keywords!(
    /// How the table called a game off. Reaching the target is derived, not recorded.
    Ending, "an ending" { Finished = "finished", Abandoned = "abandoned" }
);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HouseRules {
    Blocks(blocks::Rules),
    Superior(superior::Rules),
    Other(other::Rules),
}

impl HouseRules {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Blocks(_) => Kind::Blocks,
            Self::Superior(_) => Kind::Superior,
            Self::Other(_) => Kind::Other,
        }
    }

    pub fn title(&self) -> Title {
        match self {
            Self::Blocks(_) => Title::Blocks,
            Self::Superior(_) => Title::Superior,
            Self::Other(rules) => Title::Other(rules.title.clone()),
        }
    }

    pub fn fit(&self) -> Option<blocks::Fit> {
        match self {
            Self::Blocks(rules) => Some(rules.fit),
            _ => None,
        }
    }

    pub fn superior(&self) -> Option<superior::Rules> {
        match self {
            Self::Superior(rules) => Some(*rules),
            _ => None,
        }
    }

    pub fn other(&self) -> Option<&other::Rules> {
        match self {
            Self::Other(rules) => Some(rules),
            _ => None,
        }
    }

    pub fn low_wins(&self) -> bool {
        self.other().is_some_and(|rules| rules.low_wins)
    }

    /// A few words for each that differs from the usual game.
    pub fn in_words(&self) -> Vec<String> {
        let superior = self.superior();
        let named = [
            (self.fit() == Some(blocks::Fit::Printed), "printed fit"),
            (superior.is_some_and(|it| it.basic), "basic game"),
            (self.is_single_round(), "a point a card"),
            (superior.is_some_and(|it| it.hand_penalty), "hand penalty"),
            (self.low_wins(), LOWEST_WINS),
        ];
        let mut words = Vec::from_iter(named.iter().filter(|it| it.0).map(|it| it.1.to_owned()));
        if let Some(other::Rules { own, .. }) = self.other() {
            words.extend(own.floor.map(|floor| format!("or down to {floor}")));
            words.extend(own.hands.iter().map(|hands| format!("hands {hands}")));
        }
        let totals = self.other().and_then(|rules| rules.hand_totals.as_ref());
        words.extend(totals.map(|it| format!("hands of {}", series(it.each(), "or"))));
        words
    }

    /// Whether a game by these rules is one round, unless the table sets a limit.
    fn is_single_round(&self) -> bool {
        matches!(self, Self::Superior(rules) if rules.score == superior::Scoring::Cards)
    }
}

/// Everything about a game but its rounds.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub uuid: Uuid,
    pub date: Date,
    pub started_at: Instant,
    pub rules: HouseRules,
    /// It means nothing in a game whose cards are not followed: see [`Self::cards_dealt`].
    pub deal: u8,
    pub target: Option<u32>,
    pub round_limit: Option<u32>,
    /// Who opens the first round.
    pub opener: Option<SeatId>,
    pub ending: Option<Ending>,
    pub note: Option<Text>,
    pub location: Option<Text>,
    /// Clockwise.
    pub seats: Vec<Seat>,
    /// Who took the first places, where the table has said so and not left it to the totals.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub order: Vec<SeatId>,
    /// It has a winner, but is in no standing, rating, record or award.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub friendly: bool,
    /// How many rounds were scored when the table began to play off a shared win.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub play_off_after: Option<u32>,
    /// The limits that it began with, where the table has played on past them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_limits: Option<Limits>,
}

/// What ends a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    pub target: Option<u32>,
    pub rounds: Option<u32>,
}

impl Setup {
    /// A game by the usual rules, with nobody seated yet.
    pub fn new(uuid: Uuid, rules: HouseRules, date: Date, started_at: Instant) -> Self {
        let kind = rules.kind();
        let single_round = rules.is_single_round();
        let target = kind.usual_target().or(Preset::of(&rules).target);
        let hands = rules
            .other()
            .and_then(|rules| Some(rules.own.hands.as_ref()?.rounds()));
        Self {
            uuid,
            date,
            started_at,
            rules,
            deal: kind.usual_deal().unwrap_or(1),
            target: if single_round { None } else { target },
            round_limit: single_round.then_some(1).or(hands),
            opener: None,
            ending: None,
            note: None,
            location: None,
            seats: Vec::new(),
            order: Vec::new(),
            friendly: false,
            play_off_after: None,
            first_limits: None,
        }
    }

    pub fn limits(&self) -> Limits {
        Limits {
            target: self.target,
            rounds: self.round_limit,
        }
    }

    /// Takes over the limits and house rules of an `earlier` game of this title. The limits of
    /// a friendly, and any that the table raised in order to play on, stay with that game.
    pub fn inherit(&mut self, earlier: &Self) {
        let usual = Self::new(self.uuid, earlier.rules.clone(), self.date, self.started_at);
        let source = if earlier.friendly { &usual } else { earlier };
        let limits = source.first_limits.unwrap_or(source.limits());
        self.rules = source.rules.clone();
        self.deal = source.deal;
        self.target = limits.target;
        self.round_limit = limits.rounds;
    }

    pub fn kind(&self) -> Kind {
        self.rules.kind()
    }

    pub fn title(&self) -> Title {
        self.rules.title()
    }

    /// The game's house rules, or a refusal if it is one of our own two.
    pub fn other_rules_mut(&mut self) -> Result<&mut other::Rules> {
        let title = self.kind().title();
        match &mut self.rules {
            HouseRules::Other(rules) => Ok(rules),
            _ => refuse!(
                "{title} has its own title and rules, and is won by the highest total",
                "Leave that out. It belongs to other games."
            ),
        }
    }

    pub fn low_wins(&self) -> bool {
        self.rules.low_wins()
    }

    pub fn hand_totals(&self) -> Option<&other::HandTotals> {
        self.rules.other()?.hand_totals.as_ref()
    }

    pub fn own_rules(&self) -> Option<&other::OwnRules> {
        Some(&self.rules.other()?.own)
    }

    pub fn floor(&self) -> Option<i32> {
        self.own_rules()?.floor
    }

    pub fn has_one_scorer(&self) -> bool {
        self.own_rules().is_some_and(|rules| rules.one_scorer)
    }

    /// Deals the usual hands for so many players, unless the table has chosen its own.
    pub fn fit_hands(&mut self, players: usize) {
        let usual = Preset::of(&self.rules).hands.map(|hands| hands(players));
        if let (HouseRules::Other(rules), Some(hands)) = (&mut self.rules, usual)
            && !rules.own.hands_chosen
            && rules.own.hands.as_ref() != Some(&hands)
        {
            self.round_limit = Some(hands.rounds());
            rules.own.hands = Some(hands);
        }
    }

    /// How good a score or total is in this game: the greater, the better.
    pub fn merit(&self, points: i64) -> i64 {
        if self.low_wins() { -points } else { points }
    }

    /// The deal, in a game whose cards are followed.
    pub fn cards_dealt(&self) -> Option<u8> {
        self.kind().usual_deal().and(Some(self.deal))
    }

    pub fn seat(&self, id: SeatId) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.id == id)
    }

    pub fn position(&self, id: SeatId) -> Option<usize> {
        self.seats.iter().position(|seat| seat.id == id)
    }

    pub fn name(&self, id: SeatId) -> &str {
        self.seat(id)
            .map_or("an unknown seat", |seat| seat.name.as_str())
    }

    /// The seat that a typed name, or a unique prefix of one, means.
    pub fn find(&self, typed: &str) -> Result<SeatId> {
        name::pick(typed, &self.seats, |seat| &seat.name, "in this game").map(|seat| seat.id)
    }

    /// Those who have not left, clockwise.
    pub fn playing(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(|seat| !seat.left)
    }

    /// What is unusual about the table without being wrong.
    pub fn warnings(&self) -> Warnings {
        let HouseRules::Blocks(_) = self.rules else {
            return Vec::new();
        };
        let players = self.playing().count();
        let decks = blocks::decks_needed(players, self.deal);
        if decks <= 1 {
            return Vec::new();
        }
        let cards = count(self.deal, "card");
        vec![Warning::new(format!(
            "{players} players with {cards} each need {decks} decks"
        ))]
    }

    pub(super) fn validate(&self) -> Result<()> {
        limits::DEAL.check(self.deal.into())?;
        for Limits { target, rounds } in self.first_limits.into_iter().chain([self.limits()]) {
            target.map_or(Ok(()), |target| limits::TARGET.check(target.into()))?;
            rounds.map_or(Ok(()), |rounds| limits::ROUNDS.check(rounds.into()))?;
        }
        self.validate_seats()?;
        self.validate_sides()?;
        if let Some(opener) = self.opener {
            self.require_seat(opener)?;
        }
        Ok(())
    }

    fn validate_seats(&self) -> Result<()> {
        let kind = self.kind();
        kind.require_seats(self.playing().count())?;
        if !kind.has_open_seats() {
            kind.require_seats(self.seats.len())?;
        }
        let mut ids = HashSet::new();
        let mut keys = HashSet::new();
        for seat in &self.seats {
            let name = &seat.name;
            let is_new_id = ids.insert(seat.id);
            let is_new_name = keys.insert(name.key());
            if !is_new_id || !is_new_name {
                refuse!("{name} has two seats", "Name each player once.");
            }
            limits::START_POINTS.check(seat.start_points)?;
            limits::START_POINTS.check(seat.level_points.unwrap_or(0))?;
        }
        Ok(())
    }

    pub fn require_seat(&self, id: SeatId) -> Result<()> {
        if self.seat(id).is_none() {
            let SeatId(number) = id;
            refuse!("there is no seat {number}", "Use a seat that the game has.");
        }
        Ok(())
    }

    fn how_to_score(&self) -> Hint {
        match self.kind() {
            Kind::Other if !self.has_field(EntryField::Bid) => {
                Hint::command("Give the scores", "score NAME N")
            }
            _ => Hint::ShowGame,
        }
    }

    /// Refuses what belongs to another kind of game than this one.
    pub(super) fn refuse_as_other_than<T>(&self, wanted: Kind) -> Result<T> {
        let ours = self.title();
        let theirs = wanted.title();
        refuse!(
            "this is a game of {ours}, and that belongs to {theirs}",
            self.how_to_score(),
            super::hints::switch_game()
        )
    }
}
