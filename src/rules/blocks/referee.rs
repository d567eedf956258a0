//! Plays a round's log through: whose card was whose, who won, who deals, what is left.
//! Nothing here is stored as fact, so the log and its meaning cannot drift apart.

use super::{Card, Fit, Play, Rules, Style, decks_needed};
use crate::error::{Error, Result, refuse};
use crate::hint::Hint;
use crate::rules::{DealtRound, Opener, SeatId, Setup, hints};
use crate::words::{argument, count, series};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Challenge {
    pub dealer: Option<Opener>,
    pub winner: SeatId,
    /// `None`, with no cards, for a plain win.
    pub style: Option<Style>,
    pub cards: Vec<(SeatId, Card)>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    Challenge(Challenge),
    Out(SeatId),
}

impl Event {
    pub fn seat(&self) -> SeatId {
        match self {
            Self::Challenge(challenge) => challenge.winner,
            Self::Out(seat) => *seat,
        }
    }

    pub fn as_plain_play(&self) -> Play {
        match self {
            Self::Challenge(challenge) => Play::Win(challenge.winner),
            Self::Out(seat) => Play::Out(*seat),
        }
    }
}

struct Hand {
    seat: SeatId,
    /// Exact while the table is `counted`, and otherwise an upper bound.
    cards: u8,
    wins: u8,
    /// Declared out since the last challenge, so their last card may yet win this one.
    just_out: bool,
}

pub struct Referee<'a> {
    setup: &'a Setup,
    fit: Fit,
    hands: Vec<Hand>,
    counted: bool,
    played: Vec<Card>,
    /// Who deals now. `None` when unknown, or when every hand is empty.
    pub dealer: Option<Opener>,
    /// One for each play of the log.
    pub events: Vec<Event>,
}

impl<'a> Referee<'a> {
    pub fn replay(setup: &'a Setup, round: &DealtRound, opener: Option<Opener>) -> Result<Self> {
        let hand = |seat| Hand {
            seat,
            cards: setup.deal,
            wins: 0,
            just_out: false,
        };
        let mut table = Self {
            setup,
            fit: Rules::of(setup)?.fit,
            hands: round.seats().into_iter().map(hand).collect(),
            counted: round.has_all_bids(),
            played: Vec::new(),
            dealer: opener,
            events: Vec::new(),
        };
        let without_bid = round.entries.iter().find(|entry| entry.bid.is_none());
        if !round.log.is_empty()
            && let Some(next) = without_bid
        {
            let name = setup.name(next.seat);
            let missing = round.waiting_for(setup, |entry| entry.bid.is_none());
            refuse!(
                "challenges start once everyone has bid, and there is no bid from {missing}",
                Hint::command(
                    format!("Log {name}'s bid"),
                    format!("bid {} BID/CARDS", argument(name))
                )
            );
        }
        for play in &round.log {
            let event = match *play {
                Play::Win(seat) => table.plain_win(round.index_of(setup, seat)?)?,
                Play::Out(seat) => table.out(round.index_of(setup, seat)?)?,
                Play::Challenge { style, ref cards } => table.referee(style, cards)?,
            };
            table.pass_dealer(&event);
            table.events.push(event);
        }
        Ok(table)
    }

    fn hand(&self, seat: SeatId) -> Option<&Hand> {
        self.hands.iter().find(|hand| hand.seat == seat)
    }

    pub fn wins(&self, seat: SeatId) -> u8 {
        self.hand(seat).map_or(0, |hand| hand.wins)
    }

    /// The cards in a hand, where every card so far has been typed.
    pub fn counted_hand(&self, seat: SeatId) -> Option<u8> {
        let hand = self.hand(seat)?;
        self.counted.then_some(hand.cards)
    }

    /// The cards in a hand, where that is known at all.
    pub fn in_hand(&self, seat: SeatId) -> Option<u8> {
        self.hand(seat)
            .map(|hand| hand.cards)
            .filter(|&cards| self.counted || cards == 0)
    }

    pub fn is_played_out(&self) -> bool {
        self.hands.iter().all(|hand| hand.cards == 0)
    }

    pub fn challenges(&self) -> impl Iterator<Item = &Challenge> {
        self.events.iter().filter_map(|event| match event {
            Event::Challenge(challenge) => Some(challenge),
            Event::Out(_) => None,
        })
    }

    pub fn last_winner(&self) -> Option<SeatId> {
        self.challenges().last().map(|challenge| challenge.winner)
    }

    /// Whether the two replays give each card to the same player.
    pub fn reads_as(&self, other: &Referee<'_>) -> bool {
        let ours = self.challenges().map(|challenge| &challenge.cards);
        let theirs = other.challenges().map(|challenge| &challenge.cards);
        ours.eq(theirs)
    }

    /// Whether the log holds every win of the scored `round`.
    pub fn accounts_for(&self, round: &DealtRound) -> bool {
        round
            .entries
            .iter()
            .all(|entry| entry.won == Some(self.wins(entry.seat)))
    }

    /// The first hand with cards in it, from index `from` clockwise.
    fn holder_from(&self, from: usize) -> Option<usize> {
        (from..from + self.hands.len())
            .map(|index| index % self.hands.len())
            .find(|&index| self.hands[index].cards > 0)
    }

    fn dealer_index(&self) -> Option<usize> {
        self.dealer
            .and_then(|dealer| self.hands.iter().position(|hand| hand.seat == dealer.seat))
    }

    fn pass_dealer(&mut self, event: &Event) {
        if let Event::Challenge(Challenge { winner, style, .. }) = *event {
            // A winner worked out from an assumed Dealer is no surer than that Dealer.
            let assumed = style.is_some() && self.dealer.is_some_and(|dealer| dealer.assumed);
            self.dealer = Some(Opener {
                seat: winner,
                assumed,
            });
            for hand in &mut self.hands {
                hand.wins += u8::from(hand.seat == winner);
                hand.just_out = false;
            }
        }
        let holder = self
            .dealer_index()
            .and_then(|index| self.holder_from(index));
        self.dealer = self.dealer.zip(holder).map(|(dealer, index)| Opener {
            seat: self.hands[index].seat,
            ..dealer
        });
    }

    fn plain_win(&mut self, index: usize) -> Result<Event> {
        let hand = &mut self.hands[index];
        let name = self.setup.name(hand.seat);
        let deal = self.setup.deal;
        if hand.wins == deal {
            refuse!(
                "{name} would have more wins than the deal of {deal}",
                Hint::ScoreRound,
                Hint::Undo
            );
        }
        if hand.cards == 0 && !hand.just_out {
            refuse!(
                "{name} has no cards left, so cannot win a challenge",
                "Name who did.",
                Hint::Undo
            );
        }
        hand.cards = hand.cards.saturating_sub(1);
        self.counted = false;
        Ok(Event::Challenge(Challenge {
            dealer: self.dealer,
            winner: hand.seat,
            style: None,
            cards: Vec::new(),
        }))
    }

    fn out(&mut self, index: usize) -> Result<Event> {
        let hand = &mut self.hands[index];
        let name = self.setup.name(hand.seat);
        let held = count(hand.cards, "card");
        if hand.cards == 0 {
            refuse!(
                "{name} is already out of cards",
                "Carry on with the next challenge."
            );
        }
        if self.counted && !self.played.is_empty() {
            refuse!(
                "by the cards typed, {name} still holds {held}",
                "Log the missing challenge, with or without its cards.",
                Hint::LogWin
            );
        }
        hand.cards = 0;
        hand.just_out = true;
        self.counted = false;
        Ok(Event::Out(hand.seat))
    }

    fn referee(&mut self, style: Style, cards: &[Card]) -> Result<Event> {
        if self.is_played_out() {
            refuse!("every hand is empty", Hint::ScoreRound);
        }
        let (Some(dealer), Some(&lead)) = (self.dealer_index(), cards.first()) else {
            refuse!(
                "a challenge needs its Dealer and their card",
                "Give the cards from the Dealer's on.",
                Hint::NameDealer(None)
            );
        };
        if style == Style::Together {
            self.require_one_each(dealer, cards.len())?;
        }
        let mut owned: Vec<(SeatId, Card)> = Vec::new();
        let mut next = dealer;
        for &card in cards {
            let Some(index) = self.holder_from(next) else {
                refuse!(
                    "nobody has a card left to play {card}",
                    "Give only the cards that were played."
                );
            };
            self.require_unplayed(card)?;
            if style == Style::InTurn
                && let Some(&(_, below)) = owned.last()
            {
                self.require_fit(card, below)?;
            }
            self.played.push(card);
            self.hands[index].cards -= 1;
            owned.push((self.hands[index].seat, card));
            next = index + 1;
        }
        let winning = match style {
            // `max_by_key` keeps the last of equals, and ties go to the earlier seat.
            Style::Together => owned
                .iter()
                .rev()
                .filter(|(_, card)| card.block == lead.block)
                .max_by_key(|(_, card)| card.number),
            Style::InTurn => owned.last(),
        };
        let winner = winning.map_or(self.hands[dealer].seat, |&(seat, _)| seat);
        Ok(Event::Challenge(Challenge {
            dealer: self.dealer,
            winner,
            style: Some(style),
            cards: owned,
        }))
    }

    fn require_one_each(&self, dealer: usize, given: usize) -> Result<()> {
        let clockwise = self.hands[dealer..].iter().chain(&self.hands[..dealer]);
        let holders: Vec<&str> = clockwise
            .filter(|hand| hand.cards > 0)
            .map(|hand| self.setup.name(hand.seat))
            .collect();
        if holders.len() == given {
            return Ok(());
        }
        let wanted = count(holders.len(), "card");
        let names = series(holders, "and");
        let refusal = Error::refused(
            format!("together takes one card from each who holds any: {wanted}, not {given}"),
            format!("Give one each for {names}, in that order."),
        );
        if self.counted {
            Err(refusal)
        } else {
            Err(refusal.or_hint(Hint::command("If someone has no cards, say so", "out NAME")))
        }
    }

    fn require_unplayed(&self, card: Card) -> Result<()> {
        let decks = decks_needed(self.hands.len(), self.setup.deal);
        if self.played.iter().filter(|&&played| played == card).count() >= decks {
            let decks = count(decks, "deck");
            refuse!(
                "{card} has already been played this round, \
                 and a card appears once per deck ({decks} in play)",
                hints::show_plays()
            );
        }
        Ok(())
    }

    fn require_fit(&self, card: Card, below: Card) -> Result<()> {
        let fit = self.fit;
        if fit.reason(card, below).is_some() {
            return Ok(());
        }
        let by_number = format!("{} is not higher than {}", card.number, below.number);
        let by_type = format!("{} does not go on {}", card.block, below.block);
        refuse!(
            "{card} does not fit on {below}: {by_number}, and {by_type} ({fit} fit)",
            "A card needs a higher number or a higher type. \
             End the list at the last card that fitted."
        )
    }
}
