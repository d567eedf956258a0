//! What the pad asks for. That follows from the round under way, the way of entering, and where
//! the arrows have gone.

use crate::rules::{EntryField, LoadedGame, OpenRound, Round, SeatId, Stage};

/// The way of entering that Tab chooses.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EntryMode {
    /// Final wins, or whole piles.
    Results,
    /// Each challenge, or each turn.
    PlayByPlay,
}

impl EntryMode {
    /// The way that the table last entered a round.
    pub fn of(game: &LoadedGame) -> Self {
        let shown_by = |round: &Round| match round {
            Round::Dealt(round) if !round.is_scored() && round.has_final_wins() => {
                Some(Self::Results)
            }
            Round::Dealt(round) if !round.log.is_empty() => Some(Self::PlayByPlay),
            Round::Dealt(round) if round.has_final_wins() => Some(Self::Results),
            Round::Bout(bout) if bout.is_refereed() => Some(Self::PlayByPlay),
            Round::Bout(bout) if bout.has_final_pile() => Some(Self::Results),
            _ => None,
        };
        let latest = game.record.rounds.iter().rev().find_map(shown_by);
        latest.unwrap_or(Self::Results)
    }
}

/// Where a cell is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Address {
    /// A number, from 1. It may be that of the round that is about to start.
    pub round: usize,
    pub seat: SeatId,
}

impl Address {
    /// Whether it is in the round under way, and has no entry yet.
    pub fn is_blank(self, game: &LoadedGame) -> bool {
        let part = game.open_part(self.round, self.seat);
        game.is_playing() && part.is_some_and(|part| !part.cell.has_entry())
    }
}

/// Where the arrows have gone.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    Cell(Address),
    /// By its number, from 1.
    Challenge(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Question {
    /// A bid, with or without its wins.
    Bid(SeatId),
    /// While counting: a bid from anyone, or from the player whom the arrows have chosen.
    CalledBid(Option<SeatId>),
    Wins(SeatId),
    /// A bid that is one number, or once everyone has bid the tricks.
    Tricks(SeatId),
    /// Who won the challenge with this number.
    Winner(usize),
    Score(SeatId),
    Pile(SeatId),
    /// The cards left at the end of a refereed bout.
    Hand(SeatId),
    Opening,
    Turn(SeatId),
    /// What a cell should have held.
    Retype(Address),
    /// Who really won the challenge with this number.
    Recount(usize),
    /// The game is over, so only corrections and commands are left.
    Nothing,
}

impl Question {
    pub fn at(game: &LoadedGame, mode: EntryMode, focus: Option<Focus>) -> Self {
        let chosen = match focus {
            Some(Focus::Challenge(number)) => return Self::Recount(number),
            Some(Focus::Cell(cell)) if !cell.is_blank(game) => return Self::Retype(cell),
            Some(Focus::Cell(cell)) => Some(cell.seat),
            None => None,
        };
        let question = game
            .under_way()
            .and_then(|round| Self::in_round(round, mode, chosen));
        match question {
            Some(Self::Bid(seat) | Self::Wins(seat))
                if !game.setup().has_field(EntryField::Cards) =>
            {
                Self::Tricks(seat)
            }
            question => question.unwrap_or(Self::Nothing),
        }
    }

    fn in_round(round: &OpenRound, mode: EntryMode, chosen: Option<SeatId>) -> Option<Self> {
        let seat = chosen.or(round.awaited().first().copied())?;
        let is_counting = mode == EntryMode::PlayByPlay;
        Some(match round.stage {
            Stage::Bids if is_counting => Self::CalledBid(chosen),
            Stage::Bids => Self::Bid(seat),
            // Even once a phone has given final wins, a challenge's key must not be taken for them.
            Stage::Challenges | Stage::Wins if is_counting => Self::Winner(round.winners.len() + 1),
            Stage::Challenges | Stage::Wins => Self::Wins(seat),
            Stage::Scores => Self::Score(seat),
            Stage::Opening | Stage::Turns if is_counting && chosen.is_none() => {
                round.bidder.map_or(Self::Opening, Self::Turn)
            }
            Stage::Hands if chosen.is_none() => Self::Hand(seat),
            Stage::Opening | Stage::Turns | Stage::Hands | Stage::Piles => Self::Pile(seat),
        })
    }

    /// The cell that the answer goes in, if it is any one.
    pub fn cell(self, game: &LoadedGame) -> Option<Address> {
        let round = game.record.round_number();
        match self {
            Self::Bid(seat)
            | Self::CalledBid(Some(seat))
            | Self::Wins(seat)
            | Self::Tricks(seat)
            | Self::Score(seat)
            | Self::Pile(seat)
            | Self::Hand(seat)
            | Self::Turn(seat) => Some(Address { round, seat }),
            Self::Retype(cell) => Some(cell),
            _ => None,
        }
    }
}
