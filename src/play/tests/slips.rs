//! Plays a known round with one slip, takes it back as the screen advises, and must end with
//! the right pad.

use fastrand::Rng;

use super::{Fixture, blocks};
use crate::play::pad::Pad;
use crate::rules::{Cell, Game, Round, Update};
use crate::words::join;

const CASES: u64 = 120;
const NAMES: [&str; 5] = ["Ana", "Ben", "Cy", "Dee", "Eli"];

/// A round as a table played it.
struct Played {
    /// The keys of each entry, in the order in which they come.
    entries: Vec<String>,
    is_counted: bool,
    /// As in `4/5=3 2/8=2`.
    cells: String,
}

fn deal(random: &mut Rng, players: usize) -> Played {
    let bids = Vec::from_iter((0..players).map(|_| (random.u8(0..5), random.u8(1..=8))));
    let winners = Vec::from_iter((0..random.usize(5..8)).map(|_| random.usize(..players)));
    let wins = |player: usize| winners.iter().filter(|&&winner| winner == player).count();
    let bid = |player: usize| format!("{}{}", bids[player].0, bids[player].1);
    let mut order = Vec::from_iter(0..players);
    let way = random.u8(..3);
    let mut entries = Vec::new();
    if way == 0 {
        entries.extend(order.iter().map(|&it| format!("{}{}", bid(it), wins(it))));
    } else if way == 1 {
        entries.extend(order.iter().map(|&it| bid(it) + "\n"));
        entries.extend(order.iter().map(|&it| wins(it).to_string()));
    } else {
        random.shuffle(&mut order);
        entries.extend(order.iter().map(|&it| format!("{}{}", it + 1, bid(it))));
        entries.extend(winners.iter().map(|winner| (winner + 1).to_string()));
        entries.push("\n".to_owned());
    }
    let cell = |it: usize| format!("{}/{}={}", bids[it].0, bids[it].1, wins(it));
    Played {
        entries,
        is_counted: way == 2,
        cells: join((0..players).map(cell), " "),
    }
}

/// The keys up to a few after a slip, which is when the scorekeeper looks up.
fn with_a_slip(random: &mut Rng, keys: &str) -> String {
    let mut keys = Vec::from_iter(keys.chars());
    let at = random.usize(..keys.len());
    match random.u8(..4) {
        0 => keys.insert(at, keys[at]),
        1 => drop(keys.remove(at)),
        2 => keys.insert(at, keys[keys.len() - 1]),
        _ => keys.swap(at, at.saturating_sub(1)),
    }
    keys.into_iter().take(at + random.usize(1..6)).collect()
}

fn fixture(players: usize) -> Fixture {
    let mut game = blocks(&NAMES[..players].join(","));
    game.terms.caps.target = Update::Set(1000);
    Fixture::new(game)
}

fn rounds(pad: &Pad<'_>) -> Vec<Round> {
    pad.game.record.rounds.clone()
}

fn has_final_wins_uncounted(game: &Game) -> bool {
    let is_final = |round: &Round, seat| matches!(round.cell(seat), Cell::Won(..));
    let open = game.open_round();
    open.is_some_and(|round| round.seats().into_iter().any(|seat| is_final(round, seat)))
}

#[test]
fn one_slip_is_taken_back_as_the_screen_advises() {
    for seed in 0..CASES {
        let mut random = Rng::with_seed(seed);
        let players = random.usize(3..=5);
        let played = deal(&mut random, players);
        let fixture = fixture(players);
        let mut pad = fixture.after(if played.is_counted { "\t" } else { "" });

        // What the pad shows after each entry that is right.
        let mut right = vec![rounds(&pad)];
        for entry in &played.entries {
            pad.keys(entry);
            right.push(rounds(&pad));
        }
        assert_eq!(fixture.rounds(), played.cells, "seed {seed}");
        pad.keys(&"⌫".repeat(played.entries.len()));

        let slip = with_a_slip(&mut random, &played.entries.concat());
        pad.keys(&slip);
        let case = format!("seed {seed}, after {slip:?}");
        assert!(
            !(played.is_counted && has_final_wins_uncounted(&pad.game.record)),
            "{case}"
        );
        let mut presses = 0;
        let entered = loop {
            let screen = pad.screen(80, 24);
            let advised = [
                ("Esc clear", "⎋"),
                ("Esc back", "⎋"),
                ("⌫ take back", "⌫"),
                ("u undo", "u"),
            ];
            match right
                .iter()
                .position(|rounds| *rounds == pad.game.record.rounds)
            {
                Some(entered) if !pad.is_answering() => break entered,
                _ => pad.keys(
                    advised
                        .iter()
                        .find(|(it, _)| screen.contains(it))
                        .unwrap()
                        .1,
                ),
            }
            presses += 1;
            assert!(presses <= 8, "{case}:\n{screen}");
        };
        pad.keys(&played.entries[entered..].concat());
        assert_eq!(fixture.rounds(), played.cells, "{case}");
    }
}
