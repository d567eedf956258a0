//! The commands, the JSON, the pad and the phones must all tell the round under way alike. What
//! they should tell comes from a model of the table, as seeded games are played.

use fastrand::Rng;

use crate::phones::Server;
use crate::play::Terminal;
use crate::support::*;

const NAMES: [&str; 3] = ["Ana", "Ben", "Cy"];
const STEPS: usize = 30;

#[derive(Default)]
struct Table {
    is_blocks: bool,
    round: usize,
    opener: usize,
    /// Each player's bid, or score in another game.
    entries: [Option<u8>; 3],
    winners: Vec<usize>,
    final_wins: [Option<usize>; 3],
}

impl Table {
    fn dealer(&self) -> &'static str {
        NAMES[*self.winners.last().unwrap_or(&self.opener)]
    }

    fn has_all_entries(&self) -> bool {
        self.entries.iter().all(Option::is_some)
    }

    fn awaited(&self) -> Vec<usize> {
        let is_awaited = |&player: &usize| match self.has_all_entries() {
            false => self.entries[player].is_none(),
            true => self.final_wins[player].is_none(),
        };
        (0..NAMES.len()).filter(is_awaited).collect()
    }

    fn counted(&self, player: usize) -> usize {
        self.winners
            .iter()
            .filter(|&&winner| winner == player)
            .count()
    }

    /// Plays one step, and returns the command that logs it.
    fn step(&mut self, random: &mut Rng) -> String {
        let player = random.choice(self.awaited()).unwrap();
        let name = NAMES[player];
        let is_counting =
            self.final_wins == [None; 3] && self.winners.len() < 4 && random.u8(..4) > 0;
        let command = if !self.has_all_entries() {
            let figure = *self.entries[player].insert(random.u8(1..4));
            if self.is_blocks {
                format!("bid {name} {figure}/8")
            } else {
                format!("score {name} {figure}")
            }
        } else if is_counting {
            self.winners.push(player);
            format!("win {name}")
        } else {
            // One more than was counted, so the log never names the last winner.
            let wins = self.counted(player) + 1;
            self.final_wins[player] = Some(wins);
            format!("edit open {name} {wins}")
        };
        if self.awaited().is_empty() || (!self.is_blocks && self.has_all_entries()) {
            *self = Self {
                is_blocks: self.is_blocks,
                round: self.round + 1,
                opener: (self.opener + 1) % NAMES.len(),
                ..Self::default()
            };
        }
        command
    }

    /// A player's cell as the printed pad, the pad and the scorekeeper's phone write it.
    fn cell(&self, player: usize) -> Option<String> {
        let figure = self.entries[player]?;
        let counted = (!self.winners.is_empty()).then(|| self.counted(player));
        Some(match self.final_wins[player].or(counted) {
            _ if !self.is_blocks => format!("+{figure}"),
            Some(wins) => format!("{figure}/8={wins}"),
            None => format!("{figure}/8"),
        })
    }
}

/// Everyone of whom `text` says that they deal.
fn dealers_in(text: &str) -> Vec<&str> {
    let words = Vec::from_iter(text.split_whitespace());
    let pairs = words.windows(2).filter(|pair| pair[1].starts_with("deals"));
    pairs.map(|pair| pair[0]).collect()
}

fn assert_all_agree(start: &str, seed: u64) {
    let laptop = Laptop::after(start);
    let server = Server::on(&laptop);
    let mut pad = Terminal::open(&laptop, "play --game 1");
    pad.wait_for("Round 1");
    let mut random = Rng::with_seed(seed);
    let mut table = Table {
        is_blocks: start.contains("blocks"),
        round: 1,
        ..Table::default()
    };
    for _ in 0..STEPS {
        let command = table.step(&mut random);
        laptop.ok(&command);
        let (dealer, round) = (table.dealer(), table.round);
        let awaited = Vec::from_iter(table.awaited().into_iter().map(|player| NAMES[player]));

        let json = laptop.json("show");
        assert_eq!(json["dealer"], dealer, "{command}");
        assert_eq!(json["rounds"].as_array().unwrap().len(), round - 1);

        let printed = laptop.ok("show").out.replace(" (assumed)", "");
        let watched = server.watch.get("").text();
        let kept = server.keep.get("").text();
        pad.wait_for(&format!("Round {round} · {dealer} deals"));
        for text in [&printed, &watched, &kept] {
            assert!(
                dealers_in(text).iter().all(|&name| name == dealer),
                "{command}: {text}"
            );
        }
        assert_eq!(dealers_in(&watched).len(), 2, "{watched}");

        if let Some((_, waiting)) = printed.split_once("Waiting for ") {
            assert_eq!(
                Vec::from_iter(NAMES.into_iter().filter(|it| waiting.contains(it))),
                awaited
            );
        }
        match (table.is_blocks, table.has_all_entries()) {
            (false, _) => pad.wait_for(&format!("{}'s score", awaited[0])),
            (true, false) => pad.wait_for(&format!("{}'s bid", awaited[0])),
            (true, true) => pad.wait_for(&format!("{} bid ", awaited[0])),
        }
        for (player, name) in NAMES.into_iter().enumerate() {
            let Some(cell) = table.cell(player) else {
                continue;
            };
            assert_has(&printed, &format!("{cell}…"));
            assert_has(&kept, &cell);
            // The pad's cursor stands in place of the wins that it asks for.
            if name != awaited[0] {
                pad.wait_for(&cell);
            }
        }
    }
}

#[test]
fn every_front_end_agrees_on_a_round_of_blocks() {
    assert_all_agree("new blocks Ana Ben Cy", 1);
}

#[test]
fn every_front_end_agrees_on_a_round_of_plain_scores() {
    assert_all_agree("new other Uno Ana Ben Cy", 2);
}
