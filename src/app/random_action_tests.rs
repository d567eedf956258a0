//! Applies seeded random actions through [`App`], with no terminal and on another thread, and
//! holds each step to what must always be true.

use std::time::Duration;

use fastrand::Rng;
use serde_json::Value;

use super::random_actions::Dice;
use super::*;
use crate::rules::blocks::{self, Bid, Entry};
use crate::rules::superior::{self, Cards};
use crate::rules::{Kind, Round, scores};
use crate::store::Selection;

const SEEDS: u64 = 6;
const ACTIONS_A_SEED: usize = 150;

struct Laptop {
    app: App,
    folder: tempfile::TempDir,
}

impl Laptop {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let clock = Clock::Fixed("2026-03-14T19:00:00Z".parse().unwrap());
        let app = App::new(folder.path().join("pad.db"), Duration::ZERO, clock);
        Self { app, folder }
    }

    /// Every game, known player and season, without ids or ancestry.
    fn record(&self) -> Value {
        let read = |db: &Db| {
            let mut games = Vec::new();
            db.each_game(&Selection::default(), |game| {
                games.push(game.record.clone());
                Ok(())
            })?;
            Ok(serde_json::json!([
                games,
                db.known_players()?,
                db.seasons()?
            ]))
        };
        self.app.store.read(read).unwrap()
    }

    fn latest_change(&self) -> Option<crate::store::Logged> {
        let changes = self.app.history(None, u32::MAX).unwrap();
        changes.into_iter().rfind(|change| !change.undone)
    }

    /// A new laptop that has imported this one's archive.
    fn copy_by_archive(&self) -> Self {
        let copy = Self::new();
        let file = copy.folder.path().join("archive.json");
        let mut archive = std::fs::File::create(&file).unwrap();
        self.app
            .export_archive(&Filter::default(), None, &mut archive)
            .unwrap();
        let import = Box::new(Import::of(&[file], None).unwrap());
        copy.app.apply(&Action::Import(import)).unwrap();
        copy
    }
}

/// Whether some play that the game is waiting for would be accepted.
fn can_go_on(app: &App, game: &LoadedGame) -> bool {
    let accepts = |play: Play| app.rehearse(Target::Game(game.id), &play.into()).is_ok();
    let setup = game.setup();
    let waiting = scores::actions::waiting(&game.record).into_iter();
    let scores = Scores::Given(waiting.map(|seat| (Who::Seat(seat), 10)).collect());
    match game.record.kind() {
        Kind::Other => accepts(Play::Scores {
            scores,
            opener: None,
        }),
        Kind::Blocks if matches!(game.record.open_round(), Some(Round::Scores(_))) => {
            accepts(Play::Scores {
                scores,
                opener: None,
            })
        }
        Kind::Blocks => {
            let round = blocks::actions::current(&game.record);
            let referee = blocks::Referee::replay(setup, &round, game.tally.opener).unwrap();
            let nobody_has_won = referee.last_winner().is_none();
            let finish = |entry: &Entry| Entry {
                bid: entry.bid.or(Bid::new(1, 1).ok()),
                won: entry
                    .won
                    .or(Some(referee.wins(entry.seat) + u8::from(nobody_has_won))),
                ..*entry
            };
            let entries = Entries::Seated(round.entries.iter().map(finish).collect());
            accepts(Play::Round {
                entries,
                dealers: Dealers::default(),
            })
        }
        Kind::Superior => {
            let bout = superior::actions::current(&game.record).unwrap();
            let referee = superior::Referee::replay(setup, &bout).unwrap();
            let has_penalty = superior::Rules::of(setup).unwrap().hand_penalty;
            if has_penalty && bout.is_refereed() && referee.is_over() {
                // It waits for cards in hand, which only the table knows.
                return true;
            }
            // Where a pile needs a specialty that nobody has named, its score will do.
            accepts(Play::Scores {
                scores,
                opener: None,
            }) || bout.sides.iter().any(|side| {
                let hand = (has_penalty && side.hand.is_none()).then(Cards::default);
                let pile = Some(referee.pile(side.seat));
                accepts(Play::Pile {
                    player: Who::Seat(side.seat),
                    pile,
                    hand,
                    first: None,
                })
            })
        }
    }
}

/// Returns how many of the actions changed something.
fn run(seed: u64) -> usize {
    let laptop = Laptop::new();
    let app = &laptop.app;
    let mut dice = Dice {
        random: Rng::with_seed(seed),
        game: None,
    };
    let mut changes = 0;
    for step in 0..ACTIONS_A_SEED {
        let place = format!("seed {seed}, step {step}");
        let before = laptop.record();
        let applied = app.apply(&dice.action());
        let after = laptop.record();
        assert!(
            applied.is_ok() || after == before,
            "{place}: a refusal changed the record"
        );
        if after != before {
            changes += 1;
            let target = laptop
                .latest_change()
                .unwrap()
                .game
                .map_or(Target::Current, Target::Game);
            app.apply(&Action::UndoOrRedo(Direction::Undo, target))
                .unwrap();
            assert_eq!(laptop.record(), before, "{place}: undo");
            app.apply(&Action::UndoOrRedo(Direction::Redo, Target::Current))
                .unwrap();
            assert_eq!(laptop.record(), after, "{place}: redo");
        }
        dice.game = app.game(None).ok();
        if let Some(game) = dice.game.as_ref().filter(|game| game.is_playing()) {
            assert!(
                can_go_on(app, game),
                "{place}: a dead end in {:?}",
                game.record
            );
        }
    }
    assert_eq!(app.check().unwrap().faults, [""; 0], "seed {seed}");
    assert_eq!(
        laptop.copy_by_archive().record(),
        laptop.record(),
        "seed {seed}: the archive"
    );
    changes
}

#[test]
fn random_actions_keep_the_record_sound() {
    let threads: Vec<_> = (0..SEEDS)
        .map(|seed| std::thread::spawn(move || run(seed)))
        .collect();
    for thread in threads {
        let changes = thread.join().unwrap();
        assert!(
            changes > ACTIONS_A_SEED / 5,
            "only {changes} actions were accepted"
        );
    }
}
