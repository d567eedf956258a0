//! Every result, a line each, the latest first. Months fold away, so that a browser lays out
//! only those that are open.

use itertools::Itertools;
use maud::{Markup, html};

use crate::stats::{Placings, Review};
use crate::view::number::{long_date, month_and_year};
use crate::view::text;
use crate::words::count;

/// A latest month with more games than this starts folded too.
const MOST_GAMES_UNFOLDED: usize = 40;

pub fn every_result(review: &Review) -> Markup {
    let month = |game: &Placings| (game.date.year(), game.date.month());
    let months = review.results.chunk_by(|a, b| month(a) == month(b));
    let names_titles =
        !review.results.iter().map(|game| &game.title).all_equal() || review.titles.is_empty();
    html! {
        h2 { "Every result " small { "winners in bold" } }
        @for (age, games) in months.rev().enumerate() {
            details.fold open[age == 0 && games.len() <= MOST_GAMES_UNFOLDED] {
                summary { (month_and_year(games[0].date)) " " small { (count(games.len(), "game")) } }
                div.evenings {
                    @for evening in games.chunk_by(|a, b| a.date == b.date).rev() {
                        section.card {
                            h3 { (long_date(evening[0].date)) }
                            ol { @for game in evening { (line(game, names_titles)) } }
                        }
                    }
                }
            }
        }
        @if !review.titles.is_empty() { p { a href="#standings" { "Back to the table" } } }
    }
}

/// The list's own number is the game's id.
fn line(game: &Placings, names_title: bool) -> Markup {
    html! {
        li value=(game.game) {
            @for (index, player) in game.players.iter().enumerate() {
                @if index > 0 { ", " }
                @if player.place == 1 { b { (player) } } @else { (player) }
            }
            @if let Some(label) = text::label(game) { " " i { (label) } }
            @if names_title { " " small { (game.title) } }
        }
    }
}
