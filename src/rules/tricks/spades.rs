//! Spades: each player bids, and the side scores.

use super::{Sum, Term, Tricks};
use crate::rules::{Entry, Form, Setup};

pub const RULE: Tricks = Tricks {
    form: &FORM,
    formula,
};

const FORM: Form = Form {
    sample: "3=4 2=2",
    has_nil: true,
    has_bags: true,
    ..super::FORM
};

const A_TRICK: i64 = 10;
const NIL: i64 = 100;
const BLIND_NIL: i64 = 200;
const BAGS_THAT_COST: u8 = 10;
const COST_OF_BAGS: i64 = 100;

fn formula(_: &Setup, side: &[Entry], carried: u8) -> Sum {
    let (mut contract, mut tricks, mut bags) = (0_u8, 0_u8, 0_u8);
    let mut nils = Vec::new();
    for (bid, won) in side.iter().filter_map(Entry::result) {
        if bid.wins() > 0 {
            contract = contract.saturating_add(bid.wins());
            tricks = tricks.saturating_add(won);
            continue;
        }
        let worth = if bid.is_blind() { BLIND_NIL } else { NIL };
        nils.push(match won {
            0 => Term(1, worth, "nil"),
            _ => Term(1, -worth, "failed nil"),
        });
        // The tricks of a failed nil do not help the partner.
        bags = bags.saturating_add(won);
    }
    bags = bags.saturating_add(tricks.saturating_sub(contract));
    let mut terms = vec![match tricks >= contract {
        true => Term(contract, A_TRICK, "made"),
        false => Term(contract, -A_TRICK, "set"),
    }];
    terms.push(Term(bags, 1, "over"));
    terms.extend(nils);
    let bags = carried.saturating_add(bags);
    terms.push(Term(bags / BAGS_THAT_COST, -COST_OF_BAGS, "for ten bags"));
    Sum {
        terms,
        bags: bags % BAGS_THAT_COST,
    }
}
