//! Totals and places: large for those who watch, and as a row of seats for the scorekeeper.

use maud::{Markup, html};

use crate::rules::blocks::{self, Referee};
use crate::rules::{Pad, Round, Seat, SeatId, Standing};
use crate::serve::place::Place;
use crate::view;
use crate::words::ordinal;

/// With more players than this, the rows are set closer, and in two columns on a television.
const MOST_ROOMY_PLAYERS: usize = 6;

/// The best first. Each has the colour of their line in the chart.
pub fn by_place(pad: &Pad) -> Markup {
    let mut players: Vec<_> = pad.players().enumerate().collect();
    players.sort_by_key(|(_, (_, standing))| standing.place);
    html! {
        ol.board.crowded[players.len() > MOST_ROOMY_PLAYERS] aria-label="Totals" {
            @for (position, (seat, standing)) in players {
                li class={ "series-" (position % view::html::charts::MOST_LINES) } {
                    (row(pad, seat, standing))
                }
            }
        }
    }
}

fn row(pad: &Pad, seat: &Seat, standing: &Standing) -> Markup {
    let is_ranked = pad.has_points() || !pad.is_playing();
    let latest = so_far(pad, seat.id).or_else(|| last_score(pad, seat.id));
    html! {
        span.place { @if is_ranked { (ordinal(standing.place)) } }
        span.who {
            b { (view::pad::player_title(seat)) }
            @if deals(pad, seat.id) { " " span.deals { "deals" } }
            " "
            small { (latest.unwrap_or_default()) }
        }
        " "
        span.total { @if pad.has_points() || pad.is_playing() { (standing.total) } }
        @if let Some(target) = pad.setup().target {
            progress max=(target) value=(standing.total.max(0)) aria-hidden="true" {}
        }
    }
}

/// In seat order. A tap on one turns to that player's entry.
pub fn by_seat(pad: &Pad, chosen: Option<SeatId>) -> Markup {
    html! {
        nav.seats aria-label="Players" {
            @for (seat, standing) in pad.players().filter(|(seat, _)| !seat.left) {
                a href=(Place::of_game(pad.id).with_seat(seat.id).href())
                    aria-current=[(chosen == Some(seat.id)).then_some("true")] {
                    span { (seat.name) } " "
                    b { (standing.total) } " "
                    small {
                        @if let Some(entry) = short_entry(pad, seat.id) { (entry) }
                        @else if pad.has_points() { (ordinal(standing.place)) }
                    }
                }
            }
        }
    }
}

fn deals(pad: &Pad, seat: SeatId) -> bool {
    let dealer = match pad.game.open_round() {
        Some(Round::Blocks(round)) => referee(pad, round).and_then(|referee| referee.dealer),
        _ => None,
    };
    let is_dealer = dealer.or(pad.tally.opener).map(|dealer| dealer.seat) == Some(seat);
    is_dealer && pad.is_playing() && pad.game.kind().has_dealer()
}

/// Only where challenges are being logged.
fn referee<'a>(pad: &'a Pad, round: &'a blocks::Round) -> Option<Referee<'a>> {
    if round.log.is_empty() {
        return None;
    }
    Referee::replay(pad.setup(), round, pad.tally.opener).ok()
}

/// `bid 4/5, won 2`, in the round under way.
fn so_far(pad: &Pad, seat: SeatId) -> Option<String> {
    let round = pad.game.open_round()?;
    if let Some(score) = round.given_score(seat) {
        return Some(format!("scores {score}"));
    }
    match round {
        Round::Blocks(round) => {
            let entry = round.entry(seat)?;
            let logged = referee(pad, round).map(|referee| referee.wins(seat));
            let bid = entry.bid.map(|bid| format!("bid {bid}"));
            let won = entry.won.or(logged).map(|won| format!("won {won}"));
            Some(Vec::from_iter(bid.into_iter().chain(won)).join(", "))
        }
        Round::Superior(_) if round.has_entry_from(seat) => {
            view::game::reason(pad.setup(), round, seat)
        }
        Round::Superior(bout) => {
            let logged = view::superior::pile_so_far(pad.setup(), bout, seat);
            Some(format!("pile {}", logged?))
        }
        Round::Scores(_) => None,
    }
}

/// `+20 in round 3`, between rounds.
fn last_score(pad: &Pad, seat: SeatId) -> Option<String> {
    let (number, _, tally) = pad.rounds().last()?;
    let score = tally.score_of(seat)?.score;
    let noun = pad.game.kind().round_noun();
    Some(format!("{score:+} in {noun} {number}"))
}

fn short_entry(pad: &Pad, seat: SeatId) -> Option<String> {
    let round = pad.game.open_round()?;
    let score = round.given_score(seat).map(|score| format!("{score:+}"));
    score.or_else(|| round.notation(seat))
}
