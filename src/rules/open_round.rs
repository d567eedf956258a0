//! The round under way, or about to start, as one value: who deals, who is awaited and for
//! what, what each cell holds and what each player needs. Every front end only draws it.

use super::{
    Accuracy, Cell, DealtRound, EntryField, Game, Kind, Opener, SeatId, Tally, blocks, dealt,
    superior,
};
use crate::error::Result;
use crate::words::series;

/// What the round is waiting for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Bids,
    /// Everyone has bid. Challenges can be logged, or the final wins given.
    Challenges,
    /// Final wins have begun to come in.
    Wins,
    Scores,
    /// A bout that can still be refereed, or given as piles.
    Opening,
    Turns,
    /// A refereed bout is over, and the hand penalty needs the cards that are left.
    Hands,
    /// One player's final pile is in.
    Piles,
}

/// What it takes for a player to reach the target in this round.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    /// The most cards that they may hold at the bid.
    BidBy {
        if_exact: u8,
        if_one_off: Option<u8>,
    },
    ExactBid,
    OneOffWillDo,
    /// Even an exact bid leaves them so far short.
    ShortAtBest(i64),
    /// So many points. Where the lowest total wins, those only end the game.
    Points(i64),
}

/// One player's part in it.
#[derive(Debug, Clone)]
pub struct Part {
    pub seat: SeatId,
    /// The player's, or their side's where partners share a cell.
    pub name: String,
    pub cell: Cell,
    /// Whether the stage still wants something of them.
    pub is_awaited: bool,
    /// Where a referee can tell.
    pub in_hand: Option<usize>,
    pub need: Option<Need>,
}

#[derive(Debug, Clone)]
pub struct OpenRound {
    pub number: usize,
    pub stage: Stage,
    /// Who opens it, or opened it.
    pub opener: Option<Opener>,
    /// Who deals now, which in Blocks moves with each challenge. A bout has nobody.
    pub dealer: Option<Opener>,
    /// Whose turn it is in a bout.
    pub bidder: Option<SeatId>,
    /// In seat order.
    pub parts: Vec<Part>,
    /// How many of those are asked last.
    asked_last: usize,
    /// Who won each challenge so far.
    pub winners: Vec<SeatId>,
    /// Whether cards have been typed for a referee.
    pub is_refereed: bool,
    /// What the one side that is still awaited must score, to make up the hand's total.
    pub remainder: Option<i64>,
    /// Such as the cards that are dealt, or the way in which they pass.
    pub notes: Vec<String>,
}

impl OpenRound {
    pub(super) fn of(game: &Game, tally: &Tally) -> Result<Self> {
        let recorded = game.open_round();
        let part = |seat: SeatId| {
            let cell = recorded.map_or(Cell::Empty, |round| round.cell(seat));
            Part {
                seat,
                name: game.owner(game.round_number(), seat),
                is_awaited: !cell.has_entry(),
                cell,
                in_hand: None,
                need: None,
            }
        };
        let mut round = Self {
            number: game.round_number(),
            stage: Stage::Scores,
            opener: tally.opener,
            dealer: tally.opener,
            bidder: None,
            parts: game
                .seats_with_cells(game.round_number())
                .into_iter()
                .map(part)
                .collect(),
            winners: Vec::new(),
            is_refereed: false,
            remainder: None,
            notes: Vec::new(),
            asked_last: 0,
        };
        match game.kind() {
            Kind::Superior => round.follow_turns(game)?,
            _ => round.follow_entries(game, &dealt::actions::current(game))?,
        }
        for part in &mut round.parts {
            part.need = need(game, tally, round.stage, part);
        }
        Ok(round)
    }

    fn follow_entries(&mut self, game: &Game, round: &DealtRound) -> Result<()> {
        let (setup, rule) = (&game.setup, round.rule(&game.setup));
        if rule.form().fields.contains(&EntryField::Bid) {
            self.stage = if round.has_all_bids() {
                Stage::Wins
            } else {
                Stage::Bids
            };
            for part in &mut self.parts {
                part.is_awaited |= self.stage == Stage::Wins && part.cell.wins().is_none();
            }
            if setup.has_challenges() {
                self.follow_challenges(game, round)?;
            }
        }
        let dealer = self.opener.map(|opener| opener.seat);
        if rule.form().starts_left_of_dealer
            && let Some(at) = self.parts.iter().position(|part| Some(part.seat) == dealer)
        {
            self.asked_last = at + 1;
        }
        self.notes = rule.notes(round.at(setup, self.number), dealer);
        if self.awaited().len() == 1 && self.has_entries() {
            self.remainder = rule.remainder(round.at(setup, self.number));
        }
        Ok(())
    }

    fn follow_challenges(&mut self, game: &Game, round: &DealtRound) -> Result<()> {
        let referee = blocks::Referee::replay(&game.setup, round, self.opener)?;
        if self.stage == Stage::Wins && !round.has_final_wins() {
            self.stage = Stage::Challenges;
        }
        self.dealer = referee.dealer;
        self.winners = referee.challenges().map(|each| each.winner).collect();
        self.is_refereed = round.is_refereed();
        for part in &mut self.parts {
            if let (Cell::Bid(bid), [_, ..]) = (&part.cell, &round.log[..]) {
                part.cell = Cell::Counting(*bid, referee.wins(part.seat));
            }
            part.in_hand = referee.in_hand(part.seat).map(usize::from);
        }
        Ok(())
    }

    fn follow_turns(&mut self, game: &Game) -> Result<()> {
        let bout = superior::actions::current(game)?;
        let referee = superior::Referee::replay(&game.setup, &bout)?;
        self.is_refereed = bout.is_refereed();
        self.stage = match (self.is_refereed, bout.has_final_pile()) {
            (true, _) if referee.is_over() => Stage::Hands,
            (_, true) => Stage::Piles,
            (true, false) => Stage::Turns,
            (false, false) => Stage::Opening,
        };
        self.opener = bout.first.map(Opener::known);
        self.dealer = None;
        self.bidder = referee.to_bid();
        if !self.is_refereed {
            return Ok(());
        }
        // If neither holds a card, either can say so.
        let is_any_owed = bout.sides.iter().any(|side| referee.owes_hand(side));
        for (part, side) in self.parts.iter_mut().zip(&bout.sides) {
            if part.cell == Cell::Empty {
                part.cell = Cell::PileSoFar(referee.pile(part.seat));
            }
            if self.stage == Stage::Hands {
                part.is_awaited = referee.owes_hand(side) || !is_any_owed;
            }
            part.in_hand = Some(referee.in_hand(part.seat));
        }
        Ok(())
    }

    pub fn part(&self, seat: SeatId) -> Option<&Part> {
        self.parts.iter().find(|part| part.seat == seat)
    }

    pub fn seats(&self) -> Vec<SeatId> {
        self.parts.iter().map(|part| part.seat).collect()
    }

    /// `Ana and Cy`, in the order that entries without names take.
    pub fn awaited_names(&self) -> String {
        let awaited = self.parts.iter().filter(|part| part.is_awaited);
        series(awaited.map(|part| &part.name), "and")
    }

    /// Clockwise, from the one who is asked first.
    pub fn awaited(&self) -> Vec<SeatId> {
        let (last, first) = self.parts.split_at(self.asked_last);
        let awaited = first.iter().chain(last).filter(|part| part.is_awaited);
        awaited.map(|part| part.seat).collect()
    }

    pub fn has_entries(&self) -> bool {
        self.parts.iter().any(|part| part.cell != Cell::Empty)
    }
}

/// `None` far from the target, and once the player can no longer reach it in this round.
fn need(game: &Game, tally: &Tally, stage: Stage, part: &Part) -> Option<Need> {
    let setup = &game.setup;
    if setup.play_off_after.is_some() {
        return None;
    }
    let target = i64::from(setup.target?);
    let needed = target - tally.standings[setup.position(part.seat)?].total;
    let has_begun = !game.scored_rounds().is_empty();
    // An exact bid on the first card reaches 100 from anywhere, so that alone is not worth saying.
    let is_in_reach = needed <= Accuracy::Exact.score(2);
    let is_past_halfway = (1..=target / 2).contains(&needed);
    let points = (has_begun && is_past_halfway).then_some(Need::Points(needed));
    match part.cell {
        Cell::Empty | Cell::Bid(_) if !setup.has_field(EntryField::Cards) => points,
        Cell::Empty if !has_begun || (stage == Stage::Bids && !is_in_reach) => None,
        Cell::Empty if stage == Stage::Bids => Some(Need::BidBy {
            if_exact: Accuracy::Exact.latest_bid_for(needed, setup.deal)?,
            if_one_off: Accuracy::OneOff.latest_bid_for(needed, setup.deal),
        }),
        Cell::Empty | Cell::PileSoFar(_) => points,
        Cell::Bid(bid) | Cell::Counting(bid, _) => {
            let so_far = usize::from(part.cell.wins().unwrap_or(0));
            let most = so_far + part.in_hand.unwrap_or(setup.deal.into());
            let wins = usize::from(bid.wins());
            let can_end_within = |off: usize| so_far <= wins + off && wins <= most + off;
            let if_exact = bid.score_if(Accuracy::Exact);
            if bid.score_if(Accuracy::OneOff) >= needed {
                can_end_within(1).then_some(Need::OneOffWillDo)
            } else if if_exact >= needed {
                can_end_within(0).then_some(Need::ExactBid)
            } else {
                is_in_reach.then_some(Need::ShortAtBest(needed - if_exact))
            }
        }
        Cell::Won(..) | Cell::Pile { .. } | Cell::Score(_) => None,
    }
}
