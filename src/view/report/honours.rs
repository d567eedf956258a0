//! The podium, the awards and the records.

use maud::{Markup, html};

use crate::stats::{StandingsRow, StandingsTable, TitleReview};
use crate::view::stats::{self, awards, records};
use crate::view::{html, players};
use crate::words::ordinal;

const PLACES_ON_THE_PODIUM: usize = 3;

/// The first three places. Those who share one stand on it together.
pub fn podium(table: &StandingsTable, season_is_over: bool) -> Markup {
    let holders = |place: usize| -> Vec<&StandingsRow> {
        let rows = table.rows.iter();
        rows.filter(|row| row.place == Some(place)).collect()
    };
    html! {
        div.podium {
            @for place in 1..=PLACES_ON_THE_PODIUM {
                @let holders = holders(place);
                @if let Some(first) = holders.first() {
                    div.step.first[place == 1] {
                        span.label { (label(place, holders.len(), season_is_over)) }
                        b.who { (players::some_names(holders.iter().map(|row| &row.player))) }
                        span { (stats::shared_figure(table, first, &holders)) }
                    }
                }
            }
        }
    }
}

fn label(place: usize, holders: usize, season_is_over: bool) -> String {
    if place > 1 {
        return ordinal(place);
    }
    let noun = if season_is_over { "Champion" } else { "Leader" };
    match holders {
        1 => noun.to_owned(),
        _ => format!("{noun}s"),
    }
}

pub fn awards(title_review: &TitleReview) -> Markup {
    let analysis = &title_review.analysis;
    let records = records(analysis.title.kind(), &analysis.group);
    html! {
        h2 { "Awards " small { (analysis.title) } }
        div.awards {
            @for award in analysis.deserved_awards() {
                section.card.award.shared[award.winners.len() > 2] {
                    span.label { (awards::title(award.honour)) }
                    b.who { (players::some_names(&award.winners)) }
                    span { (awards::citation(&award)) }
                    p.note { (awards::definition(award.honour)) }
                }
            }
        }
        @if !records.is_empty() { (html::card(&records)) }
    }
}
