//! What each award is called, what it is for, and how it was won.

use crate::stats::{Achievement, Analysis, Award, Honour};
use crate::view::grid::{Grid, name, row, text};
use crate::view::number::{decimal, share};
use crate::view::page::Section;
use crate::view::players::some_names;
use crate::words::count;

pub fn title(honour: Honour) -> &'static str {
    match honour {
        Honour::MostImproved => "Most improved",
        Honour::SharpestBidder => "Sharpest bidder",
        Honour::BoldestBid => "Boldest bid",
        Honour::HeaviestPiles => "Heaviest piles",
        Honour::HottestStreak => "Hottest streak",
        Honour::BestAttendance => "Best attendance",
    }
}

pub fn definition(honour: Honour) -> String {
    let least = honour.minimum();
    match honour {
        Honour::MostImproved => format!(
            "The biggest rise in opponents beaten, from the first half of a player's games to \
             the second, where it is more than luck. At least {least} games."
        ),
        Honour::SharpestBidder => {
            format!("The largest share of exact bids. At least {least} bids.")
        }
        Honour::BoldestBid => format!(
            "The exact bid made on the fewest cards, then for the most wins. At least {}.",
            count(least, "win")
        ),
        Honour::HeaviestPiles => format!("The highest average pile. At least {least} piles."),
        Honour::HottestStreak => format!("The most wins in a row. At least {least}."),
        Honour::BestAttendance => format!("The most evenings played. At least {least}."),
    }
}

pub fn citation(award: &Award) -> String {
    match (award.honour, award.achievement) {
        (Honour::MostImproved, Achievement::Share(rise)) => {
            format!("opponents beaten up {:.0} points", rise.value() * 100.0)
        }
        (_, Achievement::Share(exact)) => format!("{} of bids exact", share(exact.value())),
        (_, Achievement::Average(pile)) => format!("{} points a pile", decimal(Some(pile.value()))),
        (Honour::HottestStreak, Achievement::Count(wins)) => format!("{wins} wins in a row"),
        (_, Achievement::Count(evenings)) => count(evenings, "evening"),
        (_, Achievement::Bid(bid)) => {
            format!("bid {} on card {}, and made it", bid.wins, bid.cards())
        }
    }
}

pub fn section(analysis: &Analysis) -> Section {
    let line = |award: &Award| {
        row![
            title(award.honour),
            some_names(&award.winners),
            citation(award)
        ]
    };
    let columns = [name("Award"), text("Player"), text("")];
    Section::table(
        "Awards",
        Grid::new(columns, analysis.deserved_awards().iter().map(line)),
    )
}
