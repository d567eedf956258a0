//! A short part for each player. It is hidden until their name is tapped in a table.

use maud::{Markup, html};

use crate::rules::Name;
use crate::stats::{Review, StandingsTable, TitleReview};
use crate::view::{Page, html, stats};

/// A report of more players than this would be mostly these parts, which grow with their square.
const MOST_PLAYERS: usize = 100;

pub struct Players<'a>(Vec<&'a Name>);

impl<'a> Players<'a> {
    pub fn of(titles: &'a [TitleReview]) -> Self {
        let mut names = Vec::from_iter(
            titles
                .iter()
                .flat_map(|each| &each.table.rows)
                .map(|row| &row.player),
        );
        names.sort();
        names.dedup();
        if names.len() > MOST_PLAYERS {
            names.clear();
        }
        Self(names)
    }

    pub fn link(&self, player: &Name) -> Option<String> {
        Some(format!("#player-{}", self.0.binary_search(&player).ok()?))
    }

    pub fn parts(&self, review: &Review) -> Markup {
        html! {
            @for (index, &player) in self.0.iter().enumerate() {
                section.player id={ "player-" (index) } {
                    h2 { (player) " " small { a href="#standings" { "Back to the table" } } }
                    @if let Some(table) = &review.overall { (overall(table, player)) }
                    @for title_review in &review.titles { (at_one_title(title_review, player)) }
                }
            }
        }
    }
}

fn overall(table: &StandingsTable, player: &Name) -> Markup {
    let mut summary = Page::default();
    summary.heading(table.name());
    stats::own_place(&mut summary, table, player);
    html! { section.card { (html::page(&summary)) } }
}

fn at_one_title(
    TitleReview {
        table, analysis, ..
    }: &TitleReview,
    player: &Name,
) -> Markup {
    let Some(own) = analysis.players.get(player) else {
        return html! {};
    };
    let mut summary = Page::default();
    summary.heading(table.name());
    stats::own_place(&mut summary, table, player);
    for award in analysis
        .deserved_awards()
        .iter()
        .filter(|award| award.winners.contains(player))
    {
        summary.say(format!(
            "{}: {}.",
            stats::awards::title(award.honour),
            stats::awards::citation(award)
        ));
    }
    let mut more = Page::default();
    more.section(stats::records(table.title.kind(), &own.figures));
    more.section(stats::partners(own));
    more.section(stats::opponents(own));
    html! {
        section.card {
            (html::page(&summary))
            details.fold { summary { "Bests and head to head" } div.cards { (html::page(&more)) } }
        }
    }
}
