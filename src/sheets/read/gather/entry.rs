//! Reads what one player did from the cells of an entry, and says which is at fault if it cannot.

use super::{Played, View};
use crate::error::{Result, refuse};
use crate::rules::blocks::Bid;
use crate::rules::superior;
use crate::sheets::export::grid::PLAYED;
use crate::sheets::read::{Field, Options, Scores, cells};

pub fn played(own: View<'_>, options: &Options) -> Result<Played> {
    let plan = own.plan();
    let takes_scores = plan.has(Field::Kind) || options.scores == Some(Scores::Round);
    let has_score = takes_scores && !own.has_entry() && own.is_filled(Field::Score);
    match plan.entry[0] {
        _ if own.is_filled(Field::Pile) => pile(own),
        _ if is_result_alone(own) => {
            let total = own.optional(Field::Total, cells::points)?;
            Ok(total.map_or(Played::Nothing, Played::Figure))
        }
        Field::Score if plan.is_ours && own.lead() == PLAYED => Ok(Played::Nothing),
        Field::Score if options.scores == Some(Scores::Places) => Ok(Played::Figure(
            own.required(Field::Score, cells::round_number)?.into(),
        )),
        field if field == Field::Score || has_score => own
            .required(Field::Score, cells::points)
            .map(Played::Figure),
        Field::Bid => bid(own, options),
        Field::Pile => pile(own),
        Field::Place => own
            .required(Field::Place, cells::round_number)
            .map(|_| Played::Nothing),
        _ => Ok(Played::Nothing),
    }
}

/// As our export writes a game with no rounds: a kind, but no round, entry or score.
pub fn is_result_alone(own: View<'_>) -> bool {
    let is_empty = !own.is_filled(Field::Round) && !own.is_filled(Field::Score);
    is_empty && !own.has_entry() && own.is_filled(Field::Kind) && own.plan().has(Field::Total)
}

fn bid(own: View<'_>, options: &Options) -> Result<Played> {
    let is_in_parts = own.has(Field::Cards) && !cells::is_bid(own.lead());
    let (bid, wins_in_cell) = if is_in_parts {
        let wins = own.required(Field::Bid, cells::whole)?;
        let with_cards = |cards: &str| Bid::new(wins, cells::whole(cards)?);
        (own.required(Field::Cards, with_cards)?, None)
    } else {
        own.required(Field::Bid, |it| cells::entry(it, options.date_order))?
    };
    let agreeing = |text: &str| match (cells::whole(text)?, wins_in_cell) {
        (own, Some(won)) if own != won => refuse!("the bid says {won} wins", "Give them once."),
        (own, _) => Ok(own),
    };
    match wins_in_cell {
        Some(won) if !own.is_filled(Field::Won) => Ok(Played::Bid(bid, won)),
        _ => Ok(Played::Bid(bid, own.required(Field::Won, agreeing)?)),
    }
}

fn pile(own: View<'_>) -> Result<Played> {
    let cards = own.required(Field::Pile, |text| {
        let cards = cells::cards(text)?;
        superior::require_pile(&cards).map(|()| cards)
    })?;
    let hand = own.optional(Field::Hand, cells::cards)?;
    Ok(Played::Pile(Box::new((cards, hand))))
}
