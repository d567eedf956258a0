//! Plays a bout's turns through, and refuses any that the rules forbid.

use super::exchange::{Exchange, Fate, check_combo, check_follow_on, fate_of_draw};
use super::turn::{Answer, Bid, Choice};
use super::zones::{Misplaced, Zone, Zones};
use super::{Bout, Card, Cards, Rules, Side, Turn, specialty};
use crate::error::{Result, refuse};
use crate::hint::Hint;
use crate::rules::{SeatId, Setup, Text, hints};
use crate::words::{argument, count, join};

#[derive(Debug, Clone)]
pub struct TurnReport {
    pub bidder: SeatId,
    pub opponent: SeatId,
    pub exchanges: Vec<Exchange>,
    pub call: Option<Text>,
}

pub struct Referee<'a> {
    setup: &'a Setup,
    seats: [SeatId; 2],
    zones: Zones,
    /// The side whose turn it is.
    bidder: Option<usize>,
    pub turns: Vec<TurnReport>,
}

impl<'a> Referee<'a> {
    pub fn replay(setup: &'a Setup, bout: &Bout) -> Result<Self> {
        let seats = bout.seats();
        let bidder = seats.iter().position(|&seat| Some(seat) == bout.first);
        let mut referee = Self {
            setup,
            seats,
            zones: Zones::dealt(setup.deal),
            bidder,
            turns: Vec::new(),
        };
        referee.open(bout)?;
        for turn in &bout.turns {
            referee.play(turn)?;
        }
        Ok(referee)
    }

    /// Takes each side's opening card out of play, whether or not it was typed.
    fn open(&mut self, bout: &Bout) -> Result<()> {
        let rules = Rules::of(self.setup)?;
        let basic = bout.opening.map_or(rules.basic, |opening| opening.basic);
        for side in [0, 1] {
            let from = if basic { Zone::Deck } else { Zone::Hand(side) };
            let to = if basic { Zone::Aside } else { Zone::Discards };
            match bout.opening {
                Some(opening) => self.shift(opening.cards[side], from, to)?,
                None => self.zones.shift_hidden(from, to),
            }
        }
        Ok(())
    }

    fn side(&self, seat: SeatId) -> usize {
        usize::from(self.seats[1] == seat)
    }

    fn name(&self, side: usize) -> &str {
        self.setup.name(self.seats[side])
    }

    pub fn in_hand(&self, seat: SeatId) -> usize {
        self.zones.count(Zone::Hand(self.side(seat)))
    }

    pub fn pile(&self, seat: SeatId) -> Cards {
        Cards(self.zones.known_in(Zone::Pile(self.side(seat))).collect())
    }

    pub fn in_deck(&self) -> usize {
        self.zones.count(Zone::Deck)
    }

    /// Discarded, or set aside in the opening.
    pub fn out_of_play(&self) -> usize {
        self.zones.count(Zone::Discards) + self.zones.count(Zone::Aside)
    }

    pub fn is_over(&self) -> bool {
        self.seats.iter().any(|&seat| self.in_hand(seat) == 0)
    }

    pub fn to_bid(&self) -> Option<SeatId> {
        if self.is_over() {
            return None;
        }
        self.bidder.map(|side| self.seats[side])
    }

    /// Whether `side` holds cards that the hand penalty has yet to be told.
    pub fn owes_hand(&self, side: &Side) -> bool {
        side.hand.is_none() && side.given.is_none() && self.in_hand(side.seat) > 0
    }

    /// Checks the cards that `seat` says are left in their hand at the end.
    pub fn show_hand(&mut self, seat: SeatId, hand: &[Card]) -> Result<()> {
        let side = self.side(seat);
        let held = self.in_hand(seat);
        if hand.len() != held {
            let name = self.name(side);
            let held = count(held, "card");
            let given = hand.len();
            refuse!(
                "by the turns logged {name} holds {held}, not {given}",
                "List every card left in the hand, face cards too."
            );
        }
        // Cards with a suit go first, so that none is claimed by a card typed without one.
        let (suited, plain): (Vec<Card>, Vec<Card>) =
            hand.iter().partition(|card| card.suit.is_some());
        for card in suited.into_iter().chain(plain) {
            self.shift(card, Zone::Hand(side), Zone::Table)?;
        }
        Ok(())
    }

    /// What a bout that is over still needs before it can be scored.
    fn step_to_score(&self) -> Hint {
        let has_penalty = Rules::of(self.setup).is_ok_and(|rules| rules.hand_penalty);
        let holder = usize::from(self.in_hand(self.seats[0]) == 0);
        let name = self.name(holder);
        if has_penalty {
            let command = format!("pile {} --hand CARDS", argument(name));
            Hint::command(format!("Give the cards left in {name}'s hand"), command)
        } else {
            hints::give_pile(name)
        }
    }

    fn play(&mut self, turn: &Turn) -> Result<()> {
        if self.is_over() {
            refuse!(
                "the bout is over, because a hand is empty",
                self.step_to_score()
            );
        }
        let Some(bidder) = self.bidder else {
            refuse!(
                "who went first in this bout is not known",
                Hint::NameFirst,
                Hint::command("Log the opening cards", "open CARD CARD")
            );
        };
        let mut exchanges: Vec<Exchange> = Vec::new();
        for bid in &turn.bids.0 {
            check_combo(bid)?;
            if let Some(previous) = exchanges.last() {
                check_follow_on(previous, bid)?;
            }
            self.lay_down(bidder, &bid.cards)?;
            let exchange = match &bid.answer {
                Answer::Draw(drawn, choice) => self.draw(bidder, bid, *drawn, *choice)?,
                Answer::Reverse(faces) => self.reverse(bidder, bid, faces, &exchanges)?,
            };
            self.zones.shift_all(Zone::Table, Zone::Discards);
            exchanges.push(exchange);
        }
        let opponent = 1 - bidder;
        self.bidder = Some(opponent);
        self.turns.push(TurnReport {
            bidder: self.seats[bidder],
            opponent: self.seats[opponent],
            exchanges,
            call: turn.call.clone(),
        });
        Ok(())
    }

    fn lay_down(&mut self, side: usize, cards: &[Card]) -> Result<()> {
        let held = self.zones.count(Zone::Hand(side));
        if cards.len() > held {
            let cards = join(cards, "+");
            let name = self.name(side);
            let held = count(held, "card");
            refuse!(
                "{cards} is more cards than the hand holds: {name} has {held} left",
                hints::show_plays()
            );
        }
        for &card in cards {
            self.shift(card, Zone::Hand(side), Zone::Table)?;
        }
        Ok(())
    }

    fn draw(
        &mut self,
        bidder: usize,
        bid: &Bid,
        drawn: Card,
        choice: Option<Choice>,
    ) -> Result<Exchange> {
        let reshuffled = self.in_deck() == 0;
        if reshuffled {
            self.zones.shift_all(Zone::Discards, Zone::Deck);
        }
        self.shift(drawn, Zone::Deck, Zone::Table)?;
        if drawn.is_ace() && !bid.is_face() {
            super::require_specialty(self.setup, self.seats[bidder])?;
        }
        let specialty = specialty(self.setup, self.seats[bidder]);
        let fate = fate_of_draw(bid, drawn, choice, specialty)?;
        let piled = if fate == Fate::Scored {
            bid.cards.clone()
        } else {
            Vec::new()
        };
        match fate {
            Fate::Took => self.zones.put(&[drawn], Zone::Hand(bidder)),
            Fate::Kept => self.zones.put(&bid.cards, Zone::Hand(bidder)),
            _ => self.zones.put(&piled, Zone::Pile(bidder)),
        }
        Ok(Exchange {
            bid: bid.clone(),
            fate,
            piled,
            reshuffled,
        })
    }

    fn reverse(
        &mut self,
        bidder: usize,
        bid: &Bid,
        faces: &[Card],
        earlier: &[Exchange],
    ) -> Result<Exchange> {
        let label = bid.label();
        let suit = bid.cards[0].require_suit()?;
        let mut winner = bidder;
        for &face in faces {
            if !face.is_face() || face.suit != Some(suit) {
                refuse!(
                    "{face} cannot reverse {label}: a reversal is a face card of the bid's suit",
                    "Only the J, Q or K of {suit} can."
                );
            }
            winner = 1 - winner;
            self.lay_down(winner, &[face])?;
        }
        let is_lost = winner != bidder;
        let fate = if is_lost {
            Fate::ReversalLost
        } else {
            Fate::ReversalWon
        };
        let forfeited = if is_lost { earlier } else { &[] };
        let at_stake = forfeited
            .iter()
            .flat_map(|exchange| &exchange.piled)
            .chain(&bid.cards);
        let piled: Vec<Card> = at_stake.copied().filter(|card| !card.is_face()).collect();
        self.zones.put(&piled, Zone::Pile(winner));
        Ok(Exchange {
            bid: bid.clone(),
            fate,
            piled,
            reshuffled: false,
        })
    }

    fn shift(&mut self, card: Card, from: Zone, to: Zone) -> Result<()> {
        let Err(misplaced) = self.zones.shift(card, from, to) else {
            return Ok(());
        };
        let why = match misplaced {
            Misplaced::In(Zone::Table) => "it is named twice".to_owned(),
            Misplaced::In(Zone::Discards | Zone::Aside) => "it has already been played".to_owned(),
            Misplaced::In(pile @ Zone::Pile(_)) => {
                let pile = self.describe(pile);
                format!("it has already been played, and is in {pile}")
            }
            Misplaced::In(other) => format!("it is in {}", self.describe(other)),
            Misplaced::NoneHidden => {
                let known = join(self.zones.known_in(from), " ");
                format!("every card there is known ({known})")
            }
        };
        let zone = self.describe(from);
        refuse!("{card} cannot come from {zone}: {why}", hints::show_plays())
    }

    fn describe(&self, zone: Zone) -> String {
        match zone {
            Zone::Hand(side) => format!("{}'s hand", self.name(side)),
            Zone::Pile(side) => format!("{}'s score pile", self.name(side)),
            _ => "the deck".to_owned(),
        }
    }
}
