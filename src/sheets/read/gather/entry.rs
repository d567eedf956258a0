//! Reads what one player did from the cells of an entry, and says which is at fault if it cannot.

use crate::error::{Result, refuse};
use crate::rules::Bid;
use crate::rules::{Cell, superior};
use crate::sheets::export::grid::PLAYED;
use crate::sheets::read::{Field, Options, Scores, Shape, View, cells};

/// Whether the row has an entry in these columns, or ought to.
pub fn is_due(own: View<'_>, options: &Options) -> bool {
    let (plan, lead) = (own.plan(), own.lead());
    // Whether a number among plain numbers marks an absence depends on the whole sheet.
    let may_be_mark = !cells::has_digit(lead) || (plan.has_plays() && !plan.has(Field::Cards));
    let is_struck_out = !plan.has_plays() && !lead.is_empty() && cells::is_absent(lead);
    let is_named = plan.shape() == Shape::Long
        || (plan.shape() == Shape::Pairs && own.is_filled(Field::Player));
    let is_absent = may_be_mark && options.absent.has(lead);
    (own.has_entry() || (is_named && !is_struck_out)) && !is_absent
}

/// A plain number is a score, until the whole table shows it to be a total or a place. A seat in
/// a game that has nothing but a finishing order is empty.
pub fn played(own: View<'_>, options: &Options) -> Result<Cell> {
    let plan = own.plan();
    let takes_scores = plan.has(Field::Kind) || options.scores == Some(Scores::Round);
    let has_score = takes_scores && !own.has_entry() && own.is_filled(Field::Score);
    let points = |field: Field| own.required(field, cells::points).map(Cell::Score);
    let place = |field: Field| own.required(field, cells::round_number).map(i64::from);
    match plan.entry[0] {
        _ if own.is_filled(Field::Pile) => pile(own),
        _ if is_result_alone(own) && own.is_filled(Field::Total) => points(Field::Total),
        _ if is_result_alone(own) || (plan.is_ours && own.lead() == PLAYED) => Ok(Cell::Empty),
        Field::Score if options.scores == Some(Scores::Places) => {
            place(Field::Score).map(Cell::Score)
        }
        field if field == Field::Score || has_score => points(Field::Score),
        Field::Bid => bid(own, options),
        Field::Pile => pile(own),
        Field::Place => place(Field::Place).map(|_| Cell::Empty),
        _ => Ok(Cell::Empty),
    }
}

/// As our export writes a game with no rounds: a kind, but no round, entry or score.
pub fn is_result_alone(own: View<'_>) -> bool {
    let is_empty = !own.is_filled(Field::Round) && !own.is_filled(Field::Score);
    is_empty && !own.has_entry() && own.is_filled(Field::Kind) && own.plan().has(Field::Total)
}

fn bid(own: View<'_>, options: &Options) -> Result<Cell> {
    let (bid, in_cell) = if own.optional(Field::Blind, cells::flag)? == Some(true) {
        (Bid::blind(), None)
    } else if own.is_filled(Field::HouseRules) {
        (Bid::plain(own.required(Field::Bid, cells::whole)?), None)
    } else if own.column(Field::Cards).is_some() && !cells::is_bid(own.lead()) {
        let wins = own.required(Field::Bid, cells::whole)?;
        let with_cards = |cards: &str| Bid::new(wins, cells::whole::<u8>(cards)?);
        (own.required(Field::Cards, with_cards)?, None)
    } else {
        own.required(Field::Bid, |it| cells::entry(it, options.date_order))?
    };
    match (in_cell, own.optional(Field::Won, cells::whole::<u8>)?) {
        (Some(won), Some(own)) if own != won => {
            refuse!("the bid says {won} wins", "Give them once.")
        }
        (Some(won), _) => Ok(Cell::Won(bid, won)),
        (None, _) => Ok(Cell::Won(bid, own.required(Field::Won, cells::whole)?)),
    }
}

fn pile(own: View<'_>) -> Result<Cell> {
    let cards = own.required(Field::Pile, cells::cards)?;
    superior::require_pile(&cards).map_err(|it| own.blame(Field::Pile, it))?;
    let hand = own.optional(Field::Hand, cells::cards)?;
    Ok(Cell::Pile { cards, hand })
}
