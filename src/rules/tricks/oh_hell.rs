//! Oh Hell and Wizard, under all their names: four numbers cover the common ways to score.

use serde::{Deserialize, Serialize};

use super::{FORM, Hands, Sum, Term, Tricks};
use crate::rules::{Entry, Setup};

pub const RULE: Tricks = Tricks {
    form: &FORM,
    formula,
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TrickPoints {
    /// For an exact bid, and then for each of its tricks.
    pub bonus: u16,
    pub per_trick: u16,
    /// For each trick that is won with any other bid, less a penalty for each trick off.
    pub per_missed_trick: u16,
    pub penalty: u16,
}

/// Down from 7 and back, or from as many as leave a card to turn for trumps.
pub fn usual_hands(players: usize) -> Hands {
    let most = (51 / players.max(1)).clamp(1, 7) as u8;
    Hands::through(&[most, 1, most])
}

/// Up until all 60 cards are dealt.
pub fn wizard_hands(players: usize) -> Hands {
    Hands::through(&[1, (60 / players.max(3)).max(1) as u8])
}

fn formula(setup: &Setup, side: &[Entry], bags: u8) -> Sum {
    let points = setup
        .own_rules()
        .and_then(|rules| rules.points)
        .unwrap_or_default();
    let mut terms = Vec::new();
    for (bid, won) in side.iter().filter_map(Entry::result) {
        let off = bid.wins().abs_diff(won);
        if off == 0 {
            terms.push(Term(1, points.bonus.into(), "exact"));
            terms.push(Term(won, points.per_trick.into(), "won"));
        } else {
            terms.push(Term(won, points.per_missed_trick.into(), "won"));
            terms.push(Term(off, -i64::from(points.penalty), "off"));
        }
    }
    Sum { terms, bags }
}
