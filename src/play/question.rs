//! What the pad asks for. That follows from the stored game, the pace, and where the arrows
//! have gone.

use super::focus::{Cell, Focus};
use crate::rules::superior::{self, Ring};
use crate::rules::{Kind, Pad, Round, SeatId, blocks, scores};

/// The way of entering that Tab chooses.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// Final wins, or whole piles.
    AtTheEnd,
    /// Each challenge, or each turn.
    AsItHappens,
}

impl Pace {
    /// The way that the table last entered a round.
    pub fn of(pad: &Pad) -> Self {
        let shown_by = |round: &Round| match round {
            Round::Blocks(round) if !round.log.is_empty() => Some(Self::AsItHappens),
            Round::Blocks(round) if round.has_final_wins() => Some(Self::AtTheEnd),
            Round::Superior(bout) if bout.is_refereed() => Some(Self::AsItHappens),
            Round::Superior(bout) if bout.has_final_pile() => Some(Self::AtTheEnd),
            _ => None,
        };
        let latest = pad.game.rounds.iter().rev().find_map(shown_by);
        latest.unwrap_or(Self::AtTheEnd)
    }

    pub fn other(self) -> Self {
        match self {
            Self::AtTheEnd => Self::AsItHappens,
            Self::AsItHappens => Self::AtTheEnd,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Question {
    /// A bid, with or without its wins.
    Bid(SeatId),
    Wins(SeatId),
    /// Who won the challenge with this number.
    Winner(usize),
    Score(SeatId),
    Pile(SeatId),
    /// The cards left at the end of a refereed bout.
    Hand(SeatId),
    Opening,
    Turn {
        bidder: SeatId,
        number: usize,
    },
    /// What a cell should have held.
    Retype(Cell),
    /// Who really won the challenge with this number.
    Recount(usize),
    /// The game is over, so only corrections and commands are left.
    Nothing,
}

impl Question {
    pub fn at(pad: &Pad, pace: Pace, focus: Option<Focus>) -> Self {
        match focus {
            None => Self::next(pad, pace),
            Some(Focus::Challenge(number)) => Self::Recount(number),
            Some(Focus::Cell(cell)) if !cell.is_awaited(pad) => Self::Retype(cell),
            Some(Focus::Cell(Cell { seat, .. })) if takes_plain_scores(pad) => Self::Score(seat),
            Some(Focus::Cell(Cell { seat, .. })) => match pad.game.kind() {
                Kind::Superior => Self::Pile(seat),
                Kind::Blocks | Kind::Other => Self::Bid(seat),
            },
        }
    }

    fn next(pad: &Pad, pace: Pace) -> Self {
        let question = match pad.game.kind() {
            _ if !pad.is_playing() => None,
            _ if takes_plain_scores(pad) => first_waiting(pad).map(Self::Score),
            Kind::Superior => Self::next_in_bout(pad, pace),
            Kind::Blocks | Kind::Other => Self::next_in_blocks(pad, pace),
        };
        question.unwrap_or(Self::Nothing)
    }

    fn next_in_blocks(pad: &Pad, pace: Pace) -> Option<Self> {
        let round = blocks::actions::current(&pad.game);
        if let Some(entry) = round.entries.iter().find(|entry| entry.bid.is_none()) {
            return Some(Self::Bid(entry.seat));
        }
        if pace == Pace::AsItHappens && !round.has_final_wins() {
            return Some(Self::Winner(challenge_winners(pad).len() + 1));
        }
        let entry = round.entries.iter().find(|entry| entry.won.is_none())?;
        Some(Self::Wins(entry.seat))
    }

    fn next_in_bout(pad: &Pad, pace: Pace) -> Option<Self> {
        let bout = superior::actions::current(&pad.game).ok()?;
        let ring = Ring::replay(pad.setup(), &bout).ok()?;
        if bout.is_refereed() && ring.is_over() {
            let owing = bout.sides.iter().find(|side| ring.owes_hand(side));
            return Some(Self::Hand(owing.unwrap_or(&bout.sides[0]).seat));
        }
        if pace == Pace::AtTheEnd || bout.has_final_pile() {
            return first_waiting(pad).map(Self::Pile);
        }
        let number = bout.turns.len() + 1;
        let turn = ring.to_bid().map(|bidder| Self::Turn { bidder, number });
        Some(turn.unwrap_or(Self::Opening))
    }

    /// The cell that the answer goes in, if it is any one.
    pub fn cell(self, pad: &Pad) -> Option<Cell> {
        let round = pad.game.scored_rounds().len();
        match self {
            Self::Bid(seat)
            | Self::Wins(seat)
            | Self::Score(seat)
            | Self::Pile(seat)
            | Self::Hand(seat)
            | Self::Turn { bidder: seat, .. } => Some(Cell { round, seat }),
            Self::Retype(cell) => Some(cell),
            Self::Winner(_) | Self::Recount(_) | Self::Opening | Self::Nothing => None,
        }
    }
}

fn takes_plain_scores(pad: &Pad) -> bool {
    match pad.game.open_round() {
        Some(round @ Round::Scores(_)) if !round.is_blank() => true,
        _ => pad.game.kind() == Kind::Other,
    }
}

fn first_waiting(pad: &Pad) -> Option<SeatId> {
    scores::actions::waiting(&pad.game).first().copied()
}

/// The Blocks round under way, played through.
pub fn referee(pad: &Pad) -> Option<blocks::Referee<'_>> {
    let round = blocks::actions::current(&pad.game);
    blocks::Referee::replay(pad.setup(), &round, pad.tally.opener).ok()
}

/// Who won each challenge that is logged in the round under way.
pub fn challenge_winners(pad: &Pad) -> Vec<SeatId> {
    let Some(referee) = referee(pad) else {
        return Vec::new();
    };
    referee.challenges().map(|each| each.winner).collect()
}
