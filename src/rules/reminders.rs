//! One screen of rules for each game, 60 columns wide.

use super::Accuracy;
use super::blocks::USUAL_DEAL;

const BLOCKS: &str = "\
Bidding Blocks: 3 to 5 players, first to 100

Deal one card at a time, up to 8 each. After any card, bid
how many challenges you will win. Note it as BID/CARDS:
4/5 is four wins, bid holding five cards. A bid is final.

The Dealer picks each challenge. Its winner deals the next,
or if out of cards, the first to their left who has some.
  Together  All show one card at once. Of those in the
            Dealer's type, the top number wins.
  In-turn   The Dealer leads. Each card must be a higher
            number or type than the last. At the first
            pass, the last card wins.
  Types     floor < wall = stairs < roof
The round ends when all hands are empty.

Exact is worth 100 and one off 50, divided by CARDS:";

pub const SUPERIOR: &str = "\
Superior! Quien es mas Macho?: 2 players, bouts to 100

Pick a specialty suit and take 10 cards. Each discards one
face down, and the higher starts. On your turn bid a card,
or a combo of one suit with no face card. A bid Ace is 1.
Your opponent draws from the deck, or reverses:
  As high or higher  Score the bid. You may go on with
                     another bid of the same value.
  Lower              Discard the bid.
  An Ace             11 in your specialty, or else 1.
  J, Q or K          Score the bid, or take that card.
  You bid J, Q or K  Take the drawn card, or keep yours.
  Reversal           A face card of the bid's suit. Whoever
                     plays the last one scores the bid. Lose
                     it, and you lose the turn's other bids.

The bout ends when a hand is empty. In your pile, 2 to 10
score as marked, your specialty Ace 11, and other Aces 1.

Hearts are Charisma, diamonds Agility, spades Strength and
clubs Brawling.";

pub const OTHER: &str = "\
Any other game: 2 to 20 players, with plain scores

Each round, give every player's score. The deal passes left.
A target or a number of rounds ends the game, or else finish
it when you like. The highest total wins, unless the game
was started with --low-wins.";

pub const OH_HELL: &str = "\
Oh Hell: 3 to 10 players, 7 cards down to 1 and back up

From the dealer's left, each bids a number of tricks. The
dealer may not make the bids add up to the cards.
An exact bid scores 10, and every trick scores 1.";

pub const WIZARD: &str = "\
Wizard: 3 to 6 players, 1 card up to all 60 dealt

From the dealer's left, each bids a number of tricks.
An exact bid scores 20, and 10 a trick. Any other loses 10
for each trick that it is off.";

pub const SPADES: &str = "\
Spades: 4 players, partners opposite, to 500 or -200

A side's contract is the sum of its bids: 10 a trick if it
is made, and -10 if not. Each trick over scores 1 and is a
bag, and every tenth bag costs 100. Nil wins or loses 100,
and blind nil 200. The tricks of a failed nil are bags.";

pub const HEARTS: &str = "\
Hearts: 3 to 6 players, to 100, and the lowest total wins

A hand holds 26 points. Whoever takes them all has shot the
moon: they get 0, and everyone else 26. Cards pass left,
right, across at an even table, and then not at all.";

pub const EUCHRE: &str = "\
Euchre: 4 players, partners opposite, first to 10

One side scores in each hand, and the other gets 0.";

pub fn blocks() -> String {
    let cards = by_cards_held("CARDS", i64::from);
    let exact = by_cards_held("exact", |cards| Accuracy::Exact.score(cards));
    let one_off = by_cards_held("one off", |cards| Accuracy::OneOff.score(cards));
    [BLOCKS, &cards, &exact, &one_off].join("\n")
}

/// A line of the table of scores.
fn by_cards_held(label: &str, figure: impl Fn(u8) -> i64) -> String {
    let mut line = format!("  {label:8}");
    for cards in 1..=USUAL_DEAL {
        line += &format!("{:4}", figure(cards));
    }
    line
}
