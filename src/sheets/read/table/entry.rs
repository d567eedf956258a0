//! Reads what one player did from the cells of a group, and says which is at fault if it cannot.

use super::view::View;
use crate::error::{Error, Result};
use crate::rules::blocks::Bid;
use crate::rules::{Kind, Name, limits, name, superior};
use crate::sheets::export::grid::PLAYED;
use crate::sheets::read::cells;
use crate::sheets::read::fields::Field;
use crate::sheets::read::layout::{Group, Holds, LAST_PLACE};
use crate::sheets::read::options::{Options, Scores};
use crate::sheets::read::stream::{Entrant, Opening, Pile, Played, Remarks};

/// `shared` reads the columns of the whole row, and `own` those of one group.
pub fn played(shared: View<'_>, own: View<'_>, options: &Options) -> Result<Played> {
    if shared.layout.holds == Holds::Figures {
        let is_played = shared.layout.is_our_grid && own.text(Field::Score) == PLAYED;
        if is_played || !own.has(Field::Score) {
            return Ok(Played::Nothing);
        }
        let are_places = shared.layout.are_places || options.scores == Some(Scores::Places);
        let read = |text: &str| {
            if are_places {
                cells::round_number(text).map(i64::from)
            } else {
                cells::points(text)
            }
        };
        return Ok(Played::Figure(own.required(
            Field::Score,
            "the score",
            read,
        )?));
    }
    let takes_scores = shared.has(Field::Kind) || options.scores == Some(Scores::Round);
    if takes_scores
        && !own.has_entry()
        && let Some(result) = result_alone(shared, own)?
    {
        return Ok(result);
    }
    let has_pile = own.is_filled(Field::Pile) || !own.has(Field::Bid);
    match shared.optional(Field::Kind, cells::kind)? {
        Some(Kind::Superior) => pile(own),
        None if has_pile => pile(own),
        _ => bid(own, options),
    }
}

/// A score with no details. A row with not even that is a whole game's result.
fn result_alone(shared: View<'_>, own: View<'_>) -> Result<Option<Played>> {
    if shared.is_result_alone() {
        let total = own.optional(Field::Total, cells::points)?;
        return Ok(Some(total.map_or(Played::Nothing, Played::Total)));
    }
    Ok(own
        .optional(Field::Score, cells::points)?
        .map(Played::Score))
}

fn bid(own: View<'_>, options: &Options) -> Result<Played> {
    let text = own.text(Field::Bid);
    let is_in_parts = cells::number(text).is_some_and(|wins| u8::try_from(wins).is_ok())
        || (own.has(Field::Cards) && own.is_filled(Field::Bid) && !cells::is_bid(text));
    let mut wins_in_cell = None;
    let bid = if is_in_parts {
        let wins = own.required(Field::Bid, "the bid", cells::whole)?;
        let with_cards = |cards: &str| Bid::new(wins, cells::whole(cards)?);
        own.required(Field::Cards, "the number of cards held", with_cards)?
    } else {
        let typed = own.required(Field::Bid, "the bid", |it| {
            cells::entry(it, options.date_order)
        })?;
        wins_in_cell = typed.won;
        let no_bid = || Error::unreadable("it has no bid", "Write an entry as 4/5=3.");
        typed.bid.ok_or_else(|| own.blame(Field::Bid, no_bid()))?
    };
    let won = match (wins_in_cell, own.optional(Field::Won, cells::whole::<u8>)?) {
        (Some(in_cell), Some(beside)) if in_cell != beside => {
            let cause = format!("the bid's cell says {in_cell} wins");
            return Err(own.blame(Field::Won, Error::refused(cause, "Give the wins once.")));
        }
        (Some(won), _) | (_, Some(won)) => won,
        (None, None) => own.required(Field::Won, "the number of wins", cells::whole)?,
    };
    Ok(Played::Bid { bid, won })
}

/// The deal, where the row or the user gives it.
pub fn stated_deal(shared: View<'_>, options: &Options) -> Result<Option<u8>> {
    let read = |text: &str| {
        limits::DEAL.check(cells::whole(text)?)?;
        cells::whole(text)
    };
    Ok(shared.optional(Field::Deal, read)?.or(options.deal))
}

/// Refuses a bid or wins for which too few cards were dealt.
pub fn require_within_deal(own: View<'_>, played: &Played, deal: u8) -> Result<()> {
    let &Played::Bid { bid, won } = played else {
        return Ok(());
    };
    let parts = [
        (Field::Cards, bid.cards()),
        (Field::Bid, bid.wins()),
        (Field::Won, won),
    ];
    let Some((field, _)) = parts.into_iter().find(|&(_, number)| number > deal) else {
        return Ok(());
    };
    let cause = match bid.check(deal) {
        Err(error) => error.cause,
        Ok(()) => format!("{won} wins is above the deal of {deal}"),
    };
    let advice = "Correct the cell, or add --deal N if more cards were dealt.";
    let field = if own.has(field) { field } else { Field::Bid };
    Err(own.blame(field, Error::refused(cause, advice)))
}

fn pile(own: View<'_>) -> Result<Played> {
    let without_faces = |text: &str| {
        let cards = cells::cards(text)?;
        superior::require_pile(&cards)?;
        Ok(cards)
    };
    Ok(Played::Pile(Box::new(Pile {
        cards: own.required(Field::Pile, "the pile", without_faces)?,
        hand: own.optional(Field::Hand, cells::cards)?,
    })))
}

/// `9H`, or `9H drawn`.
pub fn opening(text: &str) -> Result<Opening> {
    let drawn = text.strip_suffix(" drawn");
    Ok(Opening {
        card: drawn.unwrap_or(text).parse()?,
        is_drawn: drawn.is_some(),
    })
}

pub fn entrant(shared: View<'_>, group: &Group, played: &Played) -> Result<Entrant> {
    let own = shared.of(group);
    // The player's details stand with the name, which all the groups of a row may share.
    let named = if shared.has(Field::Player) {
        shared
    } else {
        own
    };
    let specialty = match played {
        Played::Bid { .. } => None,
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
    })
}

pub fn remarks(shared: View<'_>, group: &Group, player: &Name) -> Option<Box<Remarks>> {
    let text = |field: Field| {
        let texts = [shared.of(group).text(field), shared.text(field)];
        texts.into_iter().find(|text| !text.is_empty())
    };
    let remarks = Remarks {
        place: group
            .place
            .or_else(|| cells::round_number(text(Field::Place)?).ok())
            .or_else(|| place_by_name(shared, player)),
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
