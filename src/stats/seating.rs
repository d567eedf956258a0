//! Seats people at tables so that they meet those whom they have met least.

use super::Results;
use crate::rules::{Name, Player};

/// How many swaps are tried in all.
const TRIES: usize = 400_000;
/// A search starts afresh after so many tries for each pair of players.
const TRIES_A_PAIR: usize = 12;

/// How often each of those `present` has sat with each other.
pub fn meetings(results: &Results, present: &[Name]) -> Vec<Vec<u32>> {
    let position = |player: &Player| present.iter().position(|name| *name == player.name);
    let positions = Vec::from_iter(results.players.iter().map(position));
    let mut met = vec![vec![0; present.len()]; present.len()];
    for game in &results.games {
        let here = || {
            game.finishes
                .iter()
                .filter_map(|finish| positions[finish.player])
        };
        for one in here() {
            for other in here().filter(|&other| other != one) {
                met[one][other] += 1;
            }
        }
    }
    met
}

/// The players of each table, by their positions in `met`. There are as few tables as seat
/// everyone at `size` or fewer, but nobody sits alone. The same figures give the same answer.
pub fn draw_tables(met: &[Vec<u32>], size: usize) -> Vec<Vec<usize>> {
    let players = met.len();
    let tables = players.div_ceil(size).min(players / 2).max(1);
    let costs = costs(met);
    let tries = (TRIES_A_PAIR * players * players / 2).clamp(1, TRIES);
    let mut random = fastrand::Rng::with_seed(0);
    let searches = (0..TRIES / tries).map(|_| search(&costs, tables, tries, &mut random));
    let mut best = searches
        .min_by_key(|seated| cost(&costs, seated))
        .unwrap_or_default();
    best.iter_mut().for_each(|table| table.sort_unstable());
    best.sort();
    best
}

/// What it costs to seat each pair together. Each further meeting costs more than the last, and
/// the pairs who have met least are a gain.
fn costs(met: &[Vec<u32>]) -> Vec<Vec<i64>> {
    let others = met.iter().enumerate().flat_map(|(one, row)| &row[..one]);
    let least = others.copied().min().unwrap_or(0);
    let cost = |&times: &u32| match i64::from(times.saturating_sub(least)).min(1000) {
        0 => -1,
        extra => extra.pow(3) - 1,
    };
    met.iter()
        .map(|row| row.iter().map(cost).collect())
        .collect()
}

fn cost(costs: &[Vec<i64>], seated: &[Vec<usize>]) -> i64 {
    let at_table = |table: &Vec<usize>| -> i64 {
        table
            .iter()
            .map(|&one| with_others(&costs[one], table, one))
            .sum()
    };
    seated.iter().map(at_table).sum()
}

/// What one player's `costs` come to at a table, in the seat of `replaced`.
fn with_others(costs: &[i64], table: &[usize], replaced: usize) -> i64 {
    table
        .iter()
        .filter(|&&other| other != replaced)
        .map(|&other| costs[other])
        .sum()
}

/// Starts by lot, and swaps two players wherever that costs no more.
fn search(
    costs: &[Vec<i64>],
    tables: usize,
    tries: usize,
    random: &mut fastrand::Rng,
) -> Vec<Vec<usize>> {
    let mut order = Vec::from_iter(0..costs.len());
    random.shuffle(&mut order);
    let table = |first: usize| Vec::from_iter(order.iter().copied().skip(first).step_by(tables));
    let mut seated = Vec::from_iter((0..tables).map(table));
    for _ in 0..tries {
        let Ok([here, there]) =
            seated.get_disjoint_mut([random.usize(..tables), random.usize(..tables)])
        else {
            continue;
        };
        let (seat, other_seat) = (random.usize(..here.len()), random.usize(..there.len()));
        let (one, other) = (here[seat], there[other_seat]);
        let before = with_others(&costs[one], here, one) + with_others(&costs[other], there, other);
        let after = with_others(&costs[other], here, one) + with_others(&costs[one], there, other);
        if after <= before {
            (here[seat], there[other_seat]) = (other, one);
        }
    }
    seated
}
