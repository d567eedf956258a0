//! Weng-Lin ratings, with a side as strong as the mean of its members.

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

/// The model takes a result against each opponent for fresh evidence. At a very large table that
/// leaves no uncertainty at all, and the rating then never moves again. So no game counts for
/// more than one with this many opponents.
const MOST_OPPONENTS: usize = 7;

/// The model adds up a team. So each member goes in as their share of the side, and comes out
/// scaled back.
pub fn scaled(member: WengLinRating, factor: f64) -> WengLinRating {
    WengLinRating {
        rating: member.rating * factor,
        uncertainty: member.uncertainty * factor,
    }
}

/// The new ratings of these `teams`, member by member.
pub fn after_game(teams: &[(&[WengLinRating], MultiTeamOutcome)]) -> Vec<Vec<WengLinRating>> {
    let mut after = weng_lin_multi_team(teams, &WengLinConfig::new());
    let opponents = teams.len().saturating_sub(1);
    if opponents > MOST_OPPONENTS {
        let weight = MOST_OPPONENTS as f64 / opponents as f64;
        let part_way = |from: f64, to: f64| from + weight * (to - from);
        let before = teams.iter().flat_map(|(members, _)| *members);
        for (old, new) in before.zip(after.iter_mut().flatten()) {
            new.rating = part_way(old.rating, new.rating);
            new.uncertainty = part_way(old.uncertainty.powi(2), new.uncertainty.powi(2)).sqrt();
        }
    }
    after
}
