//! Applies seeded random actions through [`App`], with no terminal and on another thread, and
//! holds each step to what must always be true.

use std::time::Duration;

use fastrand::Rng;
use serde_json::Value;

use super::random_actions::Dice;
use super::*;
use crate::rules::scores::Given;
use crate::rules::{self, Bid};
use crate::rules::{Part, Stage};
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
            .export_archive(&every_season(&self.app), &mut archive)
            .unwrap();
        let import = Box::new(Import::of(&[file], None).unwrap());
        copy.app
            .apply(&Action::Import(import), &Answers::Anyway)
            .unwrap();
        copy
    }
}

/// Whether what the round under way says that it awaits would be accepted.
fn can_go_on(app: &App, game: &LoadedGame) -> bool {
    let round = game.under_way().unwrap();
    let accepts = |entries: Entries| {
        let saw = SeenRound::of(&game.record, round.number);
        let entry = Submission {
            saw,
            entries,
            may_correct: false,
        };
        app.dry_run(Target::Game(game.id), &entry.into()).is_ok()
    };
    let awaited = || round.parts.iter().filter(|part| part.is_awaited);
    match round.stage {
        // It waits for cards in hand, which only the table knows.
        Stage::Hands => awaited().count() > 0,
        Stage::Bids | Stage::Challenges | Stage::Wins => {
            let finish = |part: &Part| rules::Entry {
                score: None,
                seat: part.seat,
                bid: part
                    .cell
                    .bid()
                    .or(Bid::new(1, game.setup().has_challenges().then_some(1)).ok()),
                won: part.cell.wins().or(Some(1)),
            };
            let mut entries = Vec::from_iter(round.parts.iter().map(finish));
            if entries.iter().all(|entry| entry.won == Some(0)) {
                // Only an empty hand has been logged, so somebody else wins one.
                let holder = round
                    .parts
                    .iter()
                    .position(|it| it.is_awaited && it.in_hand != Some(0));
                entries[holder.unwrap_or(0)].won = Some(1);
            }
            accepts(Entries::Bids(entries))
        }
        _ => {
            let score = |part: &Part| Given {
                seat: part.seat,
                score: 10,
            };
            accepts(Entries::Scores(awaited().map(score).collect()))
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
        let applied = app.apply(&dice.action(), &Answers::Anyway);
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
            app.apply(
                &Action::UndoOrRedo(Direction::Undo, target),
                &Answers::Anyway,
            )
            .unwrap();
            assert_eq!(laptop.record(), before, "{place}: undo");
            app.apply(
                &Action::UndoOrRedo(Direction::Redo, Target::Current),
                &Answers::Anyway,
            )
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

fn every_season(app: &App) -> Scope {
    let season = Some("all".to_owned());
    app.export_scope(&Filter {
        season,
        ..Filter::default()
    })
    .unwrap()
}
