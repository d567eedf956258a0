//! The card on which a round is entered or corrected, and whose form it holds.

use maud::{Markup, html};

use super::{PageRequest, bids, pile, scores};
use crate::rules::{EntryField, LoadedGame, OpenRound, Round, Seat, SeatId, Stage};
use crate::serve::route::{Route, Screen};
use crate::view;

/// The player whom the phone has chosen, if they are at this table.
fn chosen(game: &LoadedGame, route: Route) -> Option<&Seat> {
    game.setup()
        .playing()
        .find(|seat| Some(seat.player) == route.me)
}

/// `None` where one card has everyone's controls. The answer goes into the page's address, so that
/// the form stays with a player for as long as they are awaited.
pub fn whose_form(game: &LoadedGame, route: Route) -> Option<SeatId> {
    let round = game.under_way()?;
    if let Some(seat) = chosen(game, route) {
        let own = round.part(seat.id).map(|part| part.seat);
        return own.or(Some(game.setup().first_of_side(seat.id)));
    }
    let is_one_tap = round.stage == Stage::Bids && !game.setup().has_field(EntryField::Cards);
    if is_one_tap || matches!(round.stage, Stage::Scores | Stage::Challenges | Stage::Wins) {
        return None;
    }
    let shown = route.seat.filter(|seat| round.awaited().contains(seat));
    shown.or(round.awaited().first().copied())
}

pub fn under_way(request: &PageRequest, game: &LoadedGame, round: &OpenRound) -> Markup {
    let (number, [wins, _]) = (round.number, game.setup().form().won);
    let (title, controls) = match (request.route.seat, round.stage) {
        (Some(seat), _) if round.part(seat).is_none() => {
            let noun = game.record.kind().round_noun();
            let joins = html! { p { "Plays from " (noun) " " (number + 1) " on." } };
            (game.setup().side_name(seat), joins)
        }
        (Some(seat), Stage::Scores) => (
            game.setup().side_name(seat),
            scores::draw(request, game, number, &[seat]),
        ),
        (Some(seat), Stage::Challenges | Stage::Wins) => (
            format!("{}'s {wins}", game.setup().name(seat)),
            own_form(request, game, number, seat),
        ),
        (Some(seat), _) => (
            game.record.owner(number, seat),
            own_form(request, game, number, seat),
        ),
        (None, Stage::Scores) => (
            "Scores".to_owned(),
            scores::draw(request, game, number, &round.seats()),
        ),
        (None, Stage::Bids) => (
            "Bids".to_owned(),
            bids::everyones_keys(request, game, round),
        ),
        (None, _) => (
            format!("Now the {wins}"),
            bids::everyones_keys(request, game, round),
        ),
    };
    let everyone = Route {
        me: None,
        ..request.route.to(Screen::Game)
    };
    html! {
        section.card.entry {
            h2 tabindex="-1" { span { (title) } " " small { (view::game::round_and_dealer(game, round)) } }
            @if let Some(notes) = view::dealt::notes(&round.notes) { p.notes { (notes) } }
            (controls)
            @if round.stage == Stage::Scores { (scores::missing(request, game, round)) }
        }
        @if let Some(seat) = chosen(game, request.route) {
            a.button href=(everyone.href()) data-player="" {
                "Enter for everyone, not just " (game.record.owner(number, seat.id))
            }
        }
    }
}

pub fn correction(request: &PageRequest, game: &LoadedGame, number: usize, seat: SeatId) -> Markup {
    let (title, controls) = match game.record.round(number) {
        Some(Round::Dealt(round)) if round.has_scores() => (
            "Scores",
            scores::draw(
                request,
                game,
                number,
                &game.setup().one_a_side(round.seats()),
            ),
        ),
        _ => (
            game.setup().name(seat),
            own_form(request, game, number, seat),
        ),
    };
    html! {
        section.card.entry {
            h2 tabindex="-1" {
                span { (title) } " " small { (game.record.kind().round_title()) " " (number) }
            }
            (controls)
        }
    }
}

fn own_form(request: &PageRequest, game: &LoadedGame, number: usize, seat: SeatId) -> Markup {
    match game.setup().has_field(EntryField::Pile) {
        true => pile::draw(request, game, number, seat),
        false => bids::bid_and_wins(request, game, number, seat),
    }
}
