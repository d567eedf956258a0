//! The rule of a round of Bidding Blocks.

use super::notation::{self, Shorthand};
use super::{Rules, USUAL_DEAL};
use crate::error::{Result, refuse};
use crate::hint::{Hint, Warning, Warnings};
use crate::rules::{Accuracy, Entering, Entry, EntryField, Form, RoundAt, Rule, SeatId, Setup};
use crate::words::count;

const FORM: Form = Form {
    fields: &[EntryField::Bid, EntryField::Cards, EntryField::Won],
    legend: "BID/CARDS=WINS, score, total",
    sample: "4/5=3",
    opener: "Dealer",
    first_step: "`scorepad round`, with NAME BID/CARDS WINS for each player.",
    bid: ["BID/CARDS", "4/5"],
    how: "Write BID/CARDS and the wins, as in Ana 4/5 3.",
    won: ["wins", "challenge"],
    ..Form::PLAIN
};

impl Rule for Rules {
    fn form(&self) -> &'static Form {
        &FORM
    }

    fn read(
        &self,
        words: &[String],
        entering: Entering,
        setup: &Setup,
        order: &[SeatId],
    ) -> Result<Vec<Entry>> {
        let shorthand = match entering {
            Entering::Results => Shorthand::Entries,
            Entering::Bids | Entering::Correction => Shorthand::Bids,
        };
        notation::read(words, shorthand, setup, order)
    }

    fn validate(
        &self,
        RoundAt {
            setup,
            number,
            round,
        }: RoundAt<'_>,
    ) -> Result<()> {
        for entry in &round.entries {
            let checked = check(entry, self.cards_in(setup, number));
            checked.map_err(|error| error.within(setup.name(entry.seat)))?;
        }
        if round.wins() == Some(0) {
            let advice = "Someone wins at least one. Count the piles again.";
            refuse!("nobody won any challenge", advice);
        }
        let has_won = |seat: &SeatId| round.entry(*seat).is_some_and(|it| it.won > Some(0));
        if let Some(last) = round.last.filter(|seat| !has_won(seat)) {
            let (name, advice) = (setup.name(last), "Name someone who won one.");
            refuse!(
                "{name} has no wins, so cannot have won the last challenge",
                advice
            );
        }
        if round.log.is_empty() {
            Ok(())
        } else {
            round.agrees_with_log(setup)
        }
    }

    fn doubts(&self, at: RoundAt<'_>) -> Warnings {
        [unlikely_count(at), assumed_dealer(at)]
            .into_iter()
            .flatten()
            .collect()
    }

    fn score(&self, _: &Setup, side: &[Entry], _bags: u8) -> i64 {
        let results = side.iter().filter_map(Entry::result);
        results
            .map(|(bid, won)| bid.score_if(bid.accuracy(won)))
            .sum()
    }

    /// `one off, 50 ÷ 5 = 10`
    fn arithmetic(&self, setup: &Setup, side: &[Entry], bags: u8) -> Option<String> {
        let (bid, won) = side.first()?.result()?;
        let (accuracy, cards, score) = (
            bid.accuracy(won),
            bid.cards()?,
            self.score(setup, side, bags),
        );
        let is_rounded = score * i64::from(cards) != accuracy.worth();
        let equals = if is_rounded { '≈' } else { '=' };
        let sum = format!("{} ÷ {cards} {equals} {score}", accuracy.worth());
        Some(match accuracy {
            Accuracy::Exact => format!("exact, {sum}"),
            Accuracy::OneOff => format!("one off, {sum}"),
            Accuracy::Missed => format!("{} off, scores {score}", bid.wins().abs_diff(won)),
        })
    }

    fn check_sum(&self, at: RoundAt<'_>) -> Option<String> {
        let logged = || Some(at.round.replay(at.setup).ok()?.challenges().count());
        let challenges = at.round.wins().or_else(logged)?;
        (challenges > 0).then(|| challenges.to_string())
    }
}

fn check(entry: &Entry, deal: u8) -> Result<()> {
    match (entry.bid, entry.won) {
        (Some(bid), _) if bid.cards().is_none() => {
            refuse!(
                "the cards are missing",
                "Say how many were held at the bid."
            )
        }
        (Some(bid), _) if bid.cards() > Some(deal) => {
            let cards = bid.cards().unwrap_or(0);
            let advice = format!("CARDS is how many were held at the bid: 1 to {deal}.");
            refuse!(
                "{bid} has CARDS of {cards}, above the deal of {deal}",
                advice
            )
        }
        (Some(bid), _) if bid.wins() > deal => {
            let (wins, advice) = (bid.wins(), format!("Bid from 0 to {deal}."));
            refuse!("{bid} bids {wins} wins, above the deal of {deal}", advice)
        }
        (_, Some(won)) if won > deal => {
            let advice = format!("One player can win 0 to {deal} challenges.");
            refuse!("{won} wins is above the deal of {deal}", advice)
        }
        (None, Some(_)) => refuse!(
            "there are wins but no bid",
            "Give the bid too, as in 4/5 3."
        ),
        _ => Ok(()),
    }
}

/// A warning for a number of challenges that real play hardly ever gives: fewer than the
/// players, or over three for each and four more. Both bounds scale with the deal.
fn unlikely_count(RoundAt { setup, round, .. }: RoundAt<'_>) -> Option<Warning> {
    let (challenges, players) = (round.wins()?, round.entries.len());
    let [deal, usual_deal] = [setup.deal, USUAL_DEAL].map(usize::from);
    let fewest = (players * deal).div_ceil(usual_deal);
    let most = (3 * players + 4) * deal / usual_deal;
    if (fewest..=most).contains(&challenges) {
        return None;
    }
    let made = count(challenges, "challenge");
    let text =
        format!("that makes {made}, where {players} players usually have {fewest} to {most}");
    Some(Warning::unlikely(text).with_hint(Hint::Undo))
}

/// Cards are read from the Dealer on, so a wrong guess at who that is moves the wins.
fn assumed_dealer(RoundAt { setup, round, .. }: RoundAt<'_>) -> Option<Warning> {
    let opener = round.opener.filter(|opener| opener.assumed)?;
    let referee = round.replay(setup).ok()?;
    let mut by_cards = referee.challenges().filter(|each| each.style.is_some());
    by_cards.find(|each| each.dealer.is_some_and(|dealer| dealer.assumed))?;
    let name = setup.name(opener.seat);
    let text = format!(
        "{name} is only assumed to have opened this round, and the cards are read from there"
    );
    Some(Warning::doubtful(text).with_hint(Hint::NameDealer(None)))
}
