//! What the pad asks for. That follows from the stored game, the pace, and where the arrows
//! have gone.

use super::focus::{Cell, Focus};
use crate::rules::superior::{self, Referee};
use crate::rules::{Kind, LoadedGame, Round, SeatId, blocks, scores};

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
            Round::Blocks(round) if !round.log.is_empty() => Some(Self::PlayByPlay),
            Round::Blocks(round) if round.has_final_wins() => Some(Self::Results),
            Round::Superior(bout) if bout.is_refereed() => Some(Self::PlayByPlay),
            Round::Superior(bout) if bout.has_final_pile() => Some(Self::Results),
            _ => None,
        };
        let latest = game.record.rounds.iter().rev().find_map(shown_by);
        latest.unwrap_or(Self::Results)
    }

    pub fn other(self) -> Self {
        match self {
            Self::Results => Self::PlayByPlay,
            Self::PlayByPlay => Self::Results,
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
    pub fn at(game: &LoadedGame, mode: EntryMode, focus: Option<Focus>) -> Self {
        match focus {
            None => Self::next(game, mode),
            Some(Focus::Challenge(number)) => Self::Recount(number),
            Some(Focus::Cell(cell)) if !cell.is_awaited(game) => Self::Retype(cell),
            Some(Focus::Cell(Cell { seat, .. })) if takes_plain_scores(game) => Self::Score(seat),
            Some(Focus::Cell(Cell { seat, .. })) => match game.record.kind() {
                Kind::Superior => Self::Pile(seat),
                Kind::Blocks | Kind::Other => Self::Bid(seat),
            },
        }
    }

    fn next(game: &LoadedGame, mode: EntryMode) -> Self {
        let question = match game.record.kind() {
            _ if !game.is_playing() => None,
            _ if takes_plain_scores(game) => first_waiting(game).map(Self::Score),
            Kind::Superior => Self::next_in_bout(game, mode),
            Kind::Blocks | Kind::Other => Self::next_in_blocks(game, mode),
        };
        question.unwrap_or(Self::Nothing)
    }

    fn next_in_blocks(game: &LoadedGame, mode: EntryMode) -> Option<Self> {
        let round = blocks::actions::current(&game.record);
        if let Some(entry) = round.entries.iter().find(|entry| entry.bid.is_none()) {
            return Some(Self::Bid(entry.seat));
        }
        if mode == EntryMode::PlayByPlay && !round.has_final_wins() {
            return Some(Self::Winner(challenge_winners(game).len() + 1));
        }
        let entry = round.entries.iter().find(|entry| entry.won.is_none())?;
        Some(Self::Wins(entry.seat))
    }

    fn next_in_bout(game: &LoadedGame, mode: EntryMode) -> Option<Self> {
        let bout = superior::actions::current(&game.record).ok()?;
        let referee = Referee::replay(game.setup(), &bout).ok()?;
        if bout.is_refereed() && referee.is_over() {
            let owing = bout.sides.iter().find(|side| referee.owes_hand(side));
            return Some(Self::Hand(owing.unwrap_or(&bout.sides[0]).seat));
        }
        if mode == EntryMode::Results || bout.has_final_pile() {
            return first_waiting(game).map(Self::Pile);
        }
        let number = bout.turns.len() + 1;
        let turn = referee.to_bid().map(|bidder| Self::Turn { bidder, number });
        Some(turn.unwrap_or(Self::Opening))
    }

    /// The cell that the answer goes in, if it is any one.
    pub fn cell(self, game: &LoadedGame) -> Option<Cell> {
        let round = game.record.scored_rounds().len();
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

fn takes_plain_scores(game: &LoadedGame) -> bool {
    match game.record.open_round() {
        Some(round @ Round::Scores(_)) if !round.is_blank() => true,
        _ => game.record.kind() == Kind::Other,
    }
}

fn first_waiting(game: &LoadedGame) -> Option<SeatId> {
    scores::actions::waiting(&game.record).first().copied()
}

/// The Blocks round under way, played through.
pub fn referee(game: &LoadedGame) -> Option<blocks::Referee<'_>> {
    let round = blocks::actions::current(&game.record);
    blocks::Referee::replay(game.setup(), &round, game.tally.opener).ok()
}

/// Who won each challenge that is logged in the round under way.
pub fn challenge_winners(game: &LoadedGame) -> Vec<SeatId> {
    let Some(referee) = referee(game) else {
        return Vec::new();
    };
    referee.challenges().map(|each| each.winner).collect()
}
