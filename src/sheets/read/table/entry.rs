//! Reads what one player did from the cells of a group, and says which is at fault if it cannot.

use super::view::View;
use crate::error::{Error, Result};
use crate::rules::blocks::{self, Bid};
use crate::rules::superior::{self, Card};
use crate::rules::{Kind, Name, name};
use crate::sheets::export::grid::PLAYED;
use crate::sheets::read::draft::{Entrant, Played, Remarks};
use crate::sheets::read::findings::{Located, Problem};
use crate::sheets::read::layout::{Group, Holds, LAST_PLACE, Subject};
use crate::sheets::read::{Field, Scores, cells};

/// `shared` reads the columns of the whole row, and `own` those of one group.
pub fn played(shared: View<'_>, own: View<'_>) -> Located<Played> {
    if shared.layout.holds == Holds::Figures {
        return figure(own);
    }
    let takes_scores = shared.has(Field::Kind) || shared.options.scores == Some(Scores::Round);
    if takes_scores && !own.has_entry() {
        // A row with not even a score is a whole game's result.
        if shared.is_result_alone() {
            let total = own.optional(Field::Total, cells::points)?;
            return Ok(total.map_or(Played::Nothing, Played::Total));
        } else if let Some(score) = own.optional(Field::Score, cells::points)? {
            return Ok(Played::Score(score));
        }
    }
    let has_pile = own.is_filled(Field::Pile) || !own.has(Field::Bid);
    match shared.optional(Field::Kind, cells::kind)? {
        Some(Kind::Superior) => pile(own),
        None if has_pile => pile(own),
        _ => bid(own),
    }
}

fn figure(own: View<'_>) -> Located<Played> {
    if !own.has(Field::Score) || (own.layout.is_our_grid && own.text(Field::Score) == PLAYED) {
        return Ok(Played::Nothing);
    }
    let figure = if own.layout.are_places || own.options.scores == Some(Scores::Places) {
        own.required(Field::Score, cells::round_number)?.into()
    } else {
        own.required(Field::Score, cells::points)?
    };
    Ok(Played::Figure(figure))
}

fn bid(own: View<'_>) -> Located<Played> {
    let text = own.text(Field::Bid);
    let is_in_parts = cells::number(text).is_some_and(|wins| u8::try_from(wins).is_ok())
        || (own.has(Field::Cards) && own.is_filled(Field::Bid) && !cells::is_bid(text));
    let (bid, wins_in_cell) = if is_in_parts {
        let wins = own.required(Field::Bid, cells::whole)?;
        let with_cards = |cards: &str| Bid::new(wins, cells::whole(cards)?);
        (own.required(Field::Cards, with_cards)?, None)
    } else {
        own.required(Field::Bid, |it| cells::entry(it, own.options.date_order))?
    };
    let Some(won) = wins_in_cell else {
        return Ok(Played::Bid(bid, own.required(Field::Won, cells::whole)?));
    };
    if own.optional(Field::Won, cells::whole)?.unwrap_or(won) != won {
        let cause = format!("the bid's cell says {won} wins");
        return Err(own.blame(Field::Won, Error::refused(cause, "Give the wins once.")));
    }
    Ok(Played::Bid(bid, won))
}

/// The problem with a bid or wins for which too few cards were dealt.
pub fn above_deal(shared: View<'_>, own: View<'_>, played: &Played) -> Option<Problem> {
    let &Played::Bid(bid, won) = played else {
        return None;
    };
    let in_row = shared.optional(Field::Deal, cells::whole).ok().flatten();
    let deal = in_row.or(own.options.deal).unwrap_or(blocks::USUAL_DEAL);
    let parts = [(Field::Cards, bid.cards()), (Field::Bid, bid.wins())];
    let mut parts = parts.into_iter().chain([(Field::Won, won)]);
    let (field, _) = parts.find(|&(_, number)| number > deal)?;
    let cause = match bid.check(deal) {
        Err(error) => error.cause,
        Ok(()) => format!("{won} wins is above the deal of {deal}"),
    };
    let advice = "Correct the cell, or add --deal N if more cards were dealt.";
    let field = if own.has(field) { field } else { Field::Bid };
    Some(own.blame(field, Error::refused(cause, advice)))
}

fn pile(own: View<'_>) -> Located<Played> {
    let cards = own.required(Field::Pile, |text| {
        let cards = cells::cards(text)?;
        superior::require_pile(&cards).map(|()| cards)
    })?;
    let hand = own.optional(Field::Hand, cells::cards)?;
    Ok(Played::Pile(Box::new((cards, hand))))
}

/// `9H`, or `9H drawn`.
pub fn opening(text: &str) -> Result<(Card, bool)> {
    let drawn = text.strip_suffix(" drawn");
    Ok((drawn.unwrap_or(text).parse()?, drawn.is_some()))
}

pub fn entrant(shared: View<'_>, group: &Group, played: &Played) -> Located<Entrant> {
    let named = shared.with_name_of(group);
    let specialty = match played {
        Played::Bid(..) => None,
        Played::Pile(_) => named.optional(Field::Specialty, str::parse)?,
        // In a game that may be none of ours, a suit may mean anything.
        _ => named.text(Field::Specialty).parse().ok(),
    };
    Ok(Entrant {
        specialty: specialty.or(group.specialty),
        wrestler: named.optional(Field::Wrestler, str::parse)?,
        position: named.optional(Field::Seat, cells::whole)?,
        start_points: named.optional(Field::StartPoints, cells::whole)?,
        has_left: named.optional(Field::Left, cells::flag)?.unwrap_or(false),
        is_guest: named.optional(Field::Guest, cells::flag)?.unwrap_or(false),
        ..Entrant::default()
    })
}

pub fn remarks(shared: View<'_>, group: &Group, player: &Name) -> Option<Box<Remarks>> {
    let text = |field: Field| {
        let texts = [shared.of(group).text(field), shared.text(field)];
        texts.into_iter().find(|text| !text.is_empty())
    };
    let in_column = text(Field::Place).and_then(|text| cells::round_number(text).ok());
    let remarks = Remarks {
        place: match group.subject {
            Subject::Place(place) => Some(place),
            _ => in_column.or_else(|| place_by_name(shared, player)),
        },
        winner: text(Field::Winner).map(str::to_owned),
        side: text(Field::Side).map(str::to_owned),
    };
    (remarks != Remarks::default()).then(|| Box::new(remarks))
}

/// Those whom a row's placings do not name come after those that they do, and before a loser.
fn place_by_name(shared: View<'_>, player: &Name) -> Option<u32> {
    let placings = shared.layout.placings.iter();
    let named = placings.map(|&(column, place)| (shared.row.cell(column), place));
    let mut named = named.filter(|(text, _)| !text.is_empty()).peekable();
    named.peek()?;
    let own = named.find(|(text, _)| name::key(text) == player.key());
    Some(own.map_or(LAST_PLACE - 1, |(_, place)| place))
}
