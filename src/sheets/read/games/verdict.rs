//! What a sheet says of each result: its winner, or each player's place. That settles a tie, or
//! gives the order of a game with no points, and is otherwise checked against the totals.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Context;
use super::draft::Draft;
use crate::error::Error;
use crate::question::Question;
use crate::rules::{Game, OtherTitle, Seat, SeatId, Setup, Tally, Title, name};
use crate::sheets::read::cells;
use crate::sheets::read::fields::mentions;
use crate::sheets::read::problems::SheetLine;
use crate::sheets::read::stream::{Played, Remarks};
use crate::words::{quote, series};

/// How the sheet's word and the totals compare, over all the games of each title.
pub type Directions = BTreeMap<OtherTitle, Direction>;

#[derive(Default)]
pub struct Direction {
    /// Games that only bear out the total that is taken to win, and only the other.
    with: usize,
    against: usize,
    /// The first of the latter, and whether the lowest total was taken to win it.
    example: Option<(SheetLine, bool)>,
}

#[derive(Clone, Copy)]
struct Claim {
    seat: SeatId,
    place: u32,
    merit: i64,
}

pub fn check(game: &mut Game, draft: &Draft, context: &mut Context<'_>) {
    if !game.setup.order.is_empty() || draft.entries.iter().all(|own| own.entry.remarks.is_none()) {
        return;
    }
    let mut claims = claims(game, draft, context);
    claims.sort_by_key(|claim| (claim.place, Reverse(claim.merit)));
    if draft
        .entries
        .iter()
        .all(|own| own.entry.played == Played::Nothing)
    {
        return give_places(game, &claims, draft, context);
    }
    let any_pair = |test: fn(&Claim, &Claim) -> bool| {
        claims.iter().any(|one| {
            claims
                .iter()
                .any(|other| one.place < other.place && test(one, other))
        })
    };
    let is_against = any_pair(|above, below| above.merit < below.merit);
    let is_with = any_pair(|above, below| above.merit > below.merit);
    if let Title::Other(title) = game.setup.title() {
        let line = context.line_of(draft);
        let direction = context.directions.entry(title).or_default();
        direction.with += usize::from(is_with && !is_against);
        if is_against && !is_with {
            direction.against += 1;
            direction
                .example
                .get_or_insert((line, game.setup.low_wins()));
        }
    }
    if is_against {
        let first = claims.iter().filter(|claim| claim.place == claims[0].place);
        let named = series(first.map(|claim| game.setup.name(claim.seat)), "and");
        let text = format!(
            "the sheet puts {named} first, and its places differ from the totals, which decide"
        );
        context.warn(draft, draft.line, text);
    } else {
        game.setup.order = order_that_settles_ties(&claims);
    }
}

/// Each side's place by the sheet's word. There are none unless it gives one result for the game.
fn claims(game: &Game, draft: &Draft, context: &mut Context<'_>) -> Vec<Claim> {
    let setup = &game.setup;
    let remarks = || {
        draft
            .entries
            .iter()
            .filter_map(|own| Some((&own.entry.player, &**own.entry.remarks.as_ref()?)))
    };
    let own = |seat: SeatId| {
        remarks()
            .filter(move |(player, _)| player.as_str() == setup.name(seat))
            .map(|(_, remarks)| remarks)
    };
    let mut words = remarks().filter_map(|(_, remarks)| remarks.winner.as_deref());
    let mut winners = Vec::new();
    if let Some(first) = words
        .clone()
        .find(|text| cells::won(text).is_none() || setup.seat_named(text).is_some())
    {
        // Where the rows name different winners, they are those of the rounds.
        if words.all(|text| text == first) {
            winners = seats_named(setup, first);
            if winners.is_empty()
                && !mentions(first, "tie tied draw none nobody")
                && !cells::is_absent(first)
            {
                context.warn(
                    draft,
                    draft.line,
                    format!(
                        "the sheet's winner, {}, is none of the game's players",
                        quote(first)
                    ),
                );
            }
        }
    } else {
        let has_won = |remarks: &Remarks| remarks.winner.as_deref().and_then(cells::won);
        let always_won = |&seat: &SeatId| {
            own(seat)
                .filter_map(has_won)
                .reduce(|one, next| one && next)
                == Some(true)
        };
        winners.extend(setup.seats.iter().map(|seat| seat.id).filter(always_won));
    }
    let standings = Tally::of(game).standings;
    let claim = |seat: &Seat| {
        let mut places = own(seat.id).filter_map(|remarks| remarks.place);
        let place = match places.next() {
            Some(place) => places.all(|other| other == place).then_some(place)?,
            None if winners.is_empty() => return None,
            None => {
                1 + u32::from(
                    !setup
                        .members(seat.id)
                        .any(|member| winners.contains(&member.id)),
                )
            }
        };
        let merit = setup.merit(standings[setup.position(seat.id)?].total);
        Some(Claim {
            seat: seat.id,
            place,
            merit,
        })
    };
    setup
        .sides()
        .map(claim)
        .collect::<Option<_>>()
        .unwrap_or_default()
}

/// The seats that a cell names: one, or several joined, or one by a partner's name.
pub fn seats_named(setup: &Setup, text: &str) -> Vec<SeatId> {
    if let Some(seat) = setup.seat_named(text) {
        return vec![seat.id];
    }
    let seat_of = |part: &str| {
        let has_member = |seat: &&Seat| {
            name::partners_in(seat.name.as_str())
                .into_iter()
                .any(|member| name::key(member) == name::key(part))
        };
        let by_member = setup.seats.iter().find(has_member).map(|seat| seat.id);
        by_member.or_else(|| setup.find(part).ok())
    };
    let parts = text
        .split([',', ';'])
        .flat_map(name::partners_in)
        .map(str::trim);
    let mut seats: Vec<SeatId> = parts
        .map(seat_of)
        .collect::<Option<_>>()
        .unwrap_or_default();
    seats.dedup();
    seats
}

/// As many of the first places as it takes. An order cannot hold a place that is shared.
fn order_that_settles_ties(claims: &[Claim]) -> Vec<SeatId> {
    let is_shared =
        |pair: &[Claim]| pair[0].place == pair[1].place && pair[0].merit == pair[1].merit;
    let clear = claims
        .windows(2)
        .position(is_shared)
        .unwrap_or(claims.len());
    let settles = |pair: &[Claim]| pair[0].merit == pair[1].merit;
    let needed = claims
        .windows(2)
        .take(clear)
        .rposition(settles)
        .map_or(0, |index| index + 1);
    claims[..needed].iter().map(|claim| claim.seat).collect()
}

fn give_places(game: &mut Game, claims: &[Claim], draft: &Draft, context: &mut Context<'_>) {
    let shared = claims
        .windows(2)
        .position(|pair| pair[0].place == pair[1].place);
    let (ordered, rest) = claims.split_at(shared.unwrap_or(claims.len()));
    // Those whom an order leaves out share the last place.
    if !ordered.is_empty() && rest.iter().all(|claim| claim.place == rest[0].place) {
        game.setup.order = ordered.iter().map(|claim| claim.seat).collect();
        return;
    }
    for claim in claims {
        let beaten = claims
            .iter()
            .filter(|other| other.place > claim.place)
            .count() as i64;
        let total = game.setup.merit(beaten);
        game.setup
            .update_side(claim.seat, |seat| seat.total = Some(total));
    }
    let text = "a place is shared, so each player is given a point for everyone they beat";
    context.warn(draft, draft.line, text.to_owned());
}

/// Refuses each title whose results point the other way, unless the user or a column has said.
pub fn require_one_direction(context: &mut Context<'_>) {
    for (title, direction) in std::mem::take(&mut context.directions) {
        let is_settled = context.options.low_wins_at(&title).is_some();
        let Some((line, low_wins)) = direction
            .example
            .filter(|_| !is_settled && direction.against > 2 * direction.with)
        else {
            continue;
        };
        let name = title.to_string();
        let other_way = if low_wins { "highest" } else { "lowest" };
        let flags: &[&str] = if low_wins {
            &["--high-wins"]
        } else {
            &["--low-wins-in", &name]
        };
        let as_it_is: &[&str] = if low_wins {
            &["--low-wins-in", &name]
        } else {
            &["--high-wins"]
        };
        let question = Question::new(format!("Which total wins at {title}?"))
            .answer(flags, format!("the {other_way} total wins"))
            .answer(as_it_is, "the sheet's winners are wrong");
        let cause = format!("the sheet gives {title} to the {other_way} total");
        context.problems.add(line, Error::refused(cause, question));
    }
}
