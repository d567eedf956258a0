//! Seats people at tables so that they meet those whom they have met least, and take turns at the
//! short tables.

use std::ops::RangeInclusive;

use super::{Results, ratio};
use crate::rules::{Name, Player};

/// How many swaps are tried in all.
const TRIES: usize = 400_000;
/// A search starts afresh after so many tries for each pair of players.
const TRIES_A_PAIR: usize = 12;
/// A turn too many at a short table weighs as much as so many meetings too many.
const SHORT_TABLE_WEIGHT: i64 = 8;

/// The players of each table, by their positions among those `present`. There are as few tables as
/// seat everyone within `sizes`, and the lower end comes first. The same results give the same draw.
pub fn draw_tables(
    results: &Results,
    present: &[Name],
    sizes: RangeInclusive<usize>,
) -> Vec<Vec<usize>> {
    let players = present.len();
    let tables = players
        .div_ceil(*sizes.end())
        .min(players / sizes.start())
        .max(1);
    let costs = Costs::of(results, present, players.div_ceil(tables));
    let tries = (TRIES_A_PAIR * players * players / 2).clamp(1, TRIES);
    let mut random = fastrand::Rng::with_seed(0);
    let searches = (0..TRIES / tries).map(|_| search(&costs, tables, tries, &mut random));
    let mut best = searches
        .min_by_key(|seated| costs.total(seated))
        .unwrap_or_default();
    best.iter_mut().for_each(|table| table.sort_unstable());
    best.sort();
    best
}

struct Costs {
    /// Of seating each pair together.
    together: Vec<Vec<i64>>,
    /// Of seating each player at a table of fewer than `full_table`.
    short: Vec<i64>,
    full_table: usize,
}

/// Each further time beyond the `least` costs more than the last, and the least itself is a gain.
fn cost_of(times: i64, least: i64) -> i64 {
    (times - least).clamp(0, 1000).pow(3) - 1
}

impl Costs {
    fn of(results: &Results, present: &[Name], full_table: usize) -> Self {
        let position = |player: &Player| present.iter().position(|name| *name == player.name);
        let positions = Vec::from_iter(results.players.iter().map(position));
        let mut met = vec![vec![0; present.len()]; present.len()];
        let (mut games, mut short) = (vec![0; present.len()], vec![0; present.len()]);
        for game in &results.games {
            let here = || {
                game.finishes
                    .iter()
                    .filter_map(|finish| positions[finish.player as usize])
            };
            for one in here() {
                games[one] += 1;
                short[one] += i64::from(game.finishes.len() < full_table);
                for other in here().filter(|&other| other != one) {
                    met[one][other] += 1;
                }
            }
        }

        let pairs = met.iter().enumerate().flat_map(|(one, row)| &row[..one]);
        let least_met = pairs.copied().min().unwrap_or(0);
        let row_of_costs =
            |row: &Vec<i64>| row.iter().map(|&times| cost_of(times, least_met)).collect();

        // Whoever comes more often has a larger share of the short tables to take.
        let share = ratio(short.iter().sum(), games.iter().sum()).unwrap_or(0.0);
        let beyond_share =
            |(&short, &games): (&i64, &i64)| short - (share * games as f64).round() as i64;
        let extra = Vec::from_iter(short.iter().zip(&games).map(beyond_share));
        let least_extra = extra.iter().copied().min().unwrap_or(0);
        Self {
            together: met.iter().map(row_of_costs).collect(),
            short: extra
                .iter()
                .map(|&turns| SHORT_TABLE_WEIGHT * cost_of(turns, least_extra))
                .collect(),
            full_table,
        }
    }

    fn of_table_size(&self, player: usize, table: &[usize]) -> i64 {
        if table.len() < self.full_table {
            self.short[player]
        } else {
            0
        }
    }

    /// What it costs to put `player` at a table, in the seat of `replaced`.
    fn of_seat(&self, player: usize, table: &[usize], replaced: usize) -> i64 {
        let others = table.iter().filter(|&&other| other != replaced);
        let meetings: i64 = others.map(|&other| self.together[player][other]).sum();
        meetings + self.of_table_size(player, table)
    }

    /// Each meeting is counted from both sides, and so each table's size is counted twice too.
    fn total(&self, seated: &[Vec<usize>]) -> i64 {
        let seats = seated
            .iter()
            .flat_map(|table| table.iter().map(move |&one| (one, table)));
        seats
            .map(|(one, table)| self.of_seat(one, table, one) + self.of_table_size(one, table))
            .sum()
    }
}

/// Starts by lot, and swaps two players wherever that costs no more.
fn search(
    costs: &Costs,
    tables: usize,
    tries: usize,
    random: &mut fastrand::Rng,
) -> Vec<Vec<usize>> {
    let mut order = Vec::from_iter(0..costs.short.len());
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
        let before = costs.of_seat(one, here, one) + costs.of_seat(other, there, other);
        let after = costs.of_seat(other, here, one) + costs.of_seat(one, there, other);
        if after <= before {
            (here[seat], there[other_seat]) = (other, one);
        }
    }
    seated
}
