//! Plays a bout's turns through, and refuses any that the rules forbid.

use super::places::{Place, Places};
use super::turn::{Answer, Bid, Choice};
use super::{Bout, Card, Cards, Rules, Side, Turn, specialty};
use crate::error::{Error, Result, refuse};
use crate::rules::{SeatId, Setup, Text};
use crate::words::{count, join};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Scored,
    /// The draw was too low.
    Discarded,
    /// The bidder took the drawn card and gave up the bid.
    Took,
    /// The bidder kept their face card.
    Kept,
    ReversalWon,
    ReversalLost,
}

/// One bid and what came of it.
#[derive(Debug, Clone)]
pub struct Exchange {
    pub bid: Bid,
    pub fate: Fate,
    /// The cards that went into a score pile.
    pub piled: Vec<Card>,
    /// The deck was empty, so the discards became the deck for this draw.
    pub reshuffled: bool,
}

#[derive(Debug, Clone)]
pub struct TurnReport {
    pub bidder: SeatId,
    pub opponent: SeatId,
    pub exchanges: Vec<Exchange>,
    pub call: Option<Text>,
}

pub struct Ring<'a> {
    setup: &'a Setup,
    seats: [SeatId; 2],
    places: Places,
    /// The side whose turn it is.
    bidder: Option<usize>,
    pub turns: Vec<TurnReport>,
}

impl<'a> Ring<'a> {
    pub fn replay(setup: &'a Setup, bout: &Bout) -> Result<Self> {
        let seats = bout.seats();
        let bidder = seats.iter().position(|&seat| Some(seat) == bout.first);
        let mut ring = Self {
            setup,
            seats,
            places: Places::dealt(setup.deal),
            bidder,
            turns: Vec::new(),
        };
        let basic = bout
            .opening
            .map_or(Rules::of(setup)?.basic, |opening| opening.basic);
        for side in [0, 1] {
            let (from, to) = if basic {
                (Place::Deck, Place::Aside)
            } else {
                (Place::Hand(side), Place::Discards)
            };
            match bout.opening {
                Some(opening) => ring.shift(opening.cards[side], from, to)?,
                None => ring.places.shift_hidden(from, to),
            }
        }
        bout.turns.iter().try_for_each(|turn| ring.play(turn))?;
        Ok(ring)
    }

    fn side(&self, seat: SeatId) -> usize {
        usize::from(self.seats[1] == seat)
    }

    fn name(&self, side: usize) -> &str {
        self.setup.name(self.seats[side])
    }

    pub fn in_hand(&self, seat: SeatId) -> usize {
        self.places.count(Place::Hand(self.side(seat)))
    }

    pub fn pile(&self, seat: SeatId) -> Cards {
        Cards(self.places.known_in(Place::Pile(self.side(seat))).collect())
    }

    pub fn in_deck(&self) -> usize {
        self.places.count(Place::Deck)
    }

    /// Discarded, or set aside in the opening.
    pub fn out_of_play(&self) -> usize {
        self.places.count(Place::Discards) + self.places.count(Place::Aside)
    }

    pub fn is_over(&self) -> bool {
        self.seats.iter().any(|&seat| self.in_hand(seat) == 0)
    }

    pub fn to_bid(&self) -> Option<SeatId> {
        self.bidder
            .filter(|_| !self.is_over())
            .map(|side| self.seats[side])
    }

    /// Whether `side` holds cards that the hand penalty has yet to be told.
    pub fn owes_hand(&self, side: &Side) -> bool {
        side.hand.is_none() && self.in_hand(side.seat) > 0
    }

    /// Checks the cards that `seat` says are left in their hand at the end.
    pub fn show_hand(&mut self, seat: SeatId, hand: &[Card]) -> Result<()> {
        let (side, held) = (self.side(seat), self.in_hand(seat));
        if hand.len() != held {
            let (name, held, given) = (self.name(side), count(held, "card"), hand.len());
            refuse!(
                "by the turns logged {name} holds {held}, not {given}",
                "List every card left in the hand, face cards too."
            );
        }
        // Cards with a suit go first, so that none is claimed by a card typed without one.
        let (suited, plain): (Vec<Card>, Vec<Card>) =
            hand.iter().partition(|card| card.suit.is_some());
        suited
            .into_iter()
            .chain(plain)
            .try_for_each(|card| self.shift(card, Place::Hand(side), Place::Table))
    }

    fn play(&mut self, turn: &Turn) -> Result<()> {
        if self.is_over() {
            refuse!(
                "the bout is over, because a hand is empty",
                "Score it with `scorepad pile`. With the hand penalty, `scorepad pile NAME --hand CARDS` is enough."
            );
        }
        let Some(bidder) = self.bidder else {
            refuse!(
                "who went first in this bout is not known",
                "Add --first NAME, or log the opening with `scorepad open`."
            );
        };
        let mut exchanges: Vec<Exchange> = Vec::new();
        for bid in &turn.bids.0 {
            check_combo(bid)?;
            exchanges
                .last()
                .map_or(Ok(()), |previous| check_follow_on(previous, bid))?;
            self.lay_down(bidder, &bid.cards)?;
            let exchange = match &bid.answer {
                Answer::Draw(drawn, choice) => self.draw(bidder, bid, *drawn, *choice)?,
                Answer::Reverse(faces) => self.reverse(bidder, bid, faces, &exchanges)?,
            };
            self.places.shift_all(Place::Table, Place::Discards);
            exchanges.push(exchange);
        }
        self.bidder = Some(1 - bidder);
        let (bidder, opponent) = (self.seats[bidder], self.seats[1 - bidder]);
        self.turns.push(TurnReport {
            bidder,
            opponent,
            exchanges,
            call: turn.call.clone(),
        });
        Ok(())
    }

    fn lay_down(&mut self, side: usize, cards: &[Card]) -> Result<()> {
        let held = self.places.count(Place::Hand(side));
        if cards.len() > held {
            let (cards, name, held) = (join(cards, "+"), self.name(side), count(held, "card"));
            refuse!(
                "{cards} is more cards than the hand holds: {name} has {held} left",
                "Check the turn; `scorepad show --detail` tells the bout so far."
            );
        }
        cards
            .iter()
            .try_for_each(|&card| self.shift(card, Place::Hand(side), Place::Table))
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
            self.places.shift_all(Place::Discards, Place::Deck);
        }
        self.shift(drawn, Place::Deck, Place::Table)?;
        let label = bid.label();
        let drawn_value = u32::from(drawn.points(specialty(self.setup, self.seats[bidder])));
        let fate = match (bid.is_face(), drawn.is_face(), choice) {
            (true, _, Some(Choice::Keep)) => Fate::Kept,
            (true, _, Some(Choice::Take)) | (false, true, Some(Choice::Take)) => Fate::Took,
            (true, _, _) => refuse!(
                "bidding the face card {label} leaves a choice: take {drawn} or keep {label}",
                "End the bid with take or keep."
            ),
            (false, true, Some(Choice::Score)) => Fate::Scored,
            (false, true, _) => refuse!(
                "drawing the face card {drawn} leaves a choice: score {label} or take {drawn}",
                "End the bid with score or take."
            ),
            (false, false, Some(choice)) => {
                refuse!(
                    "{drawn} is no face card, so it leaves no choice to {choice}",
                    "Leave out `{choice}`."
                )
            }
            (false, false, None) if drawn_value >= bid.value() => Fate::Scored,
            (false, false, None) => Fate::Discarded,
        };
        let piled = if fate == Fate::Scored {
            bid.cards.clone()
        } else {
            Vec::new()
        };
        match fate {
            Fate::Took => self.places.put(&[drawn], Place::Hand(bidder)),
            Fate::Kept => self.places.put(&bid.cards, Place::Hand(bidder)),
            _ => self.places.put(&piled, Place::Pile(bidder)),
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
        let (label, suit) = (bid.label(), bid.cards[0].require_suit()?);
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
        let (fate, forfeited) = if winner == bidder {
            (Fate::ReversalWon, &[][..])
        } else {
            (Fate::ReversalLost, earlier)
        };
        let at_stake = forfeited
            .iter()
            .flat_map(|exchange| &exchange.piled)
            .chain(&bid.cards);
        let piled: Vec<Card> = at_stake.copied().filter(|card| !card.is_face()).collect();
        self.places.put(&piled, Place::Pile(winner));
        Ok(Exchange {
            bid: bid.clone(),
            fate,
            piled,
            reshuffled: false,
        })
    }

    fn shift(&mut self, card: Card, from: Place, to: Place) -> Result<()> {
        self.places.shift(card, from, to).map_err(|found| {
            let place = self.describe(from);
            let why = match found {
                Some(Place::Table) => "it is named twice".to_owned(),
                Some(Place::Discards | Place::Aside) => "it has already been played".to_owned(),
                Some(pile @ Place::Pile(_)) => format!(
                    "it has already been played, and is in {}",
                    self.describe(pile)
                ),
                Some(other) => format!("it is in {}", self.describe(other)),
                None => format!(
                    "every card there is known ({})",
                    join(self.places.known_in(from), " ")
                ),
            };
            Error::refused(
                format!("{card} cannot come from {place}: {why}"),
                "Check the card; `scorepad show --detail` tells the bout so far.",
            )
        })
    }

    fn describe(&self, place: Place) -> String {
        match place {
            Place::Hand(side) => format!("{}'s hand", self.name(side)),
            Place::Pile(side) => format!("{}'s score pile", self.name(side)),
            _ => "the deck".to_owned(),
        }
    }
}

fn check_combo(bid: &Bid) -> Result<()> {
    let (label, hint) = (
        bid.label(),
        "A combo is two or more cards of one suit, with no face card.",
    );
    let [first, rest @ ..] = &bid.cards[..] else {
        refuse!("no card is bid", hint)
    };
    if let Some(face) = bid
        .cards
        .iter()
        .find(|card| card.is_face() && !rest.is_empty())
    {
        refuse!("the combo {label} holds the face card {face}", hint);
    }
    if let Some(odd) = rest.iter().find(|card| card.suit != first.suit) {
        refuse!(
            "the combo {label} mixes suits: {odd} is not of the suit of {first}",
            hint
        );
    }
    Ok(())
}

fn check_follow_on(previous: &Exchange, bid: &Bid) -> Result<()> {
    let (before, label, value) = (previous.bid.label(), bid.label(), previous.bid.value());
    let ending = match previous.fate {
        Fate::Scored if bid.value() == value => return Ok(()),
        Fate::Scored => {
            refuse!(
                "{label} cannot follow {before}: a follow-on must have the same value, {value}",
                "Follow with a card or combo worth {value}, or end the turn."
            )
        }
        Fate::Discarded => "a low draw",
        Fate::Took => "taking the drawn card",
        Fate::Kept => "keeping a face card",
        Fate::ReversalWon | Fate::ReversalLost => "a reversal",
    };
    refuse!(
        "{label} cannot follow {before}: {ending} ends the turn",
        "Stop before `then`; the other player bids next."
    )
}
