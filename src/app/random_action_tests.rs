//! Applies seeded random actions through [`App`], with no terminal and on another thread, and
//! holds each step to what must always be true.

use std::time::Duration;

use fastrand::Rng;
use serde_json::Value;

use super::*;
use crate::rules::blocks::{self, Bid, Entry, Style};
use crate::rules::limits::Cap;
use crate::rules::superior::{self, Cards, Scoring, Suit, Turn};
use crate::rules::{
    Caps, Ending, HouseRules, Kind, Name, Round, RoundRef, Season, Terms, Update, other, scores,
};
use crate::store::Selection;
use crate::words::Keyword;

const SEEDS: u64 = 6;
const ACTIONS_A_SEED: usize = 150;
const NAMES: [&str; 5] = ["Ana", "Ben", "Cy", "Dee", "Eli"];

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
            db.each_pad(&Selection::default(), |pad| {
                games.push(pad.game.clone());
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
        let import = Box::new(Import::of(&file).unwrap());
        copy.app.apply(&Action::Import(import)).unwrap();
        copy
    }
}

struct Dice {
    random: Rng,
    /// The game that most actions are aimed at.
    pad: Option<Pad>,
}

impl Dice {
    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.random.usize(..choices.len())].clone()
    }

    fn maybe<T>(&mut self, make: impl FnOnce(&mut Self) -> T) -> Option<T> {
        (self.random.u8(..3) == 0).then(|| make(self))
    }

    fn name(&mut self) -> Name {
        self.pick(&NAMES).parse().unwrap()
    }

    fn who(&mut self) -> Who {
        match self.pad.as_ref().map(|pad| pad.setup().seats.clone()) {
            Some(seats) => Who::Seat(self.pick(&seats).id),
            None => Who::Named(self.name().to_string()),
        }
    }

    fn round(&mut self) -> RoundRef {
        self.pick(&[
            RoundRef::Open,
            RoundRef::Last,
            RoundRef::Number(1),
            RoundRef::Number(2),
        ])
    }

    fn entries(&mut self, with_wins: bool) -> Entries {
        let seats: Vec<_> = self
            .pad
            .iter()
            .flat_map(|pad| pad.setup().playing())
            .map(|seat| seat.id)
            .collect();
        let entry = |seat| Entry {
            seat,
            bid: Bid::new(self.random.u8(..3), self.random.u8(1..=2)).ok(),
            won: with_wins.then(|| self.random.u8(..3)),
        };
        Entries::Seated(seats.into_iter().map(entry).collect())
    }

    fn card(&mut self) -> String {
        let rank = self.pick(&["A", "2", "3", "5", "7", "9", "10", "J", "K"]);
        format!("{rank}{}", self.pick(&["H", "D", "S", "C"]))
    }

    fn cards(&mut self) -> Cards {
        format!("{} {}", self.card(), self.card()).parse().unwrap()
    }

    fn terms(&mut self) -> Terms {
        let caps = Caps {
            target: self.maybe(|dice| dice.pick(&[Cap::At(20), Cap::At(300), Cap::None])),
            rounds: self.maybe(|dice| dice.pick(&[Cap::At(2), Cap::None])),
        };
        Terms {
            caps,
            deal: self.maybe(|dice| dice.random.u8(2..=4)),
            ..Terms::default()
        }
    }

    fn new_game(&mut self) -> NewGame {
        let mut names = NAMES;
        self.random.shuffle(&mut names);
        let scoring = self.maybe(|_| Scoring::Cards);
        let (rules, players) = match self.pick(Kind::ALL) {
            Kind::Blocks => (
                HouseRules::Blocks(blocks::Rules::new(None)),
                self.random.usize(2..=4),
            ),
            Kind::Other => {
                let title = self.pick(&["Hearts", "hearts", "500"]).parse().unwrap();
                (
                    HouseRules::Other(other::Rules {
                        title,
                        low_wins: false,
                    }),
                    3,
                )
            }
            Kind::Superior => (
                HouseRules::Superior(superior::Rules::new(scoring, self.random.bool(), false)),
                2,
            ),
        };
        let specialty =
            (rules.kind().has_specialties() && self.random.bool()).then_some(Suit::Hearts);
        let player = |name: &&str| NewPlayer {
            name: name.parse().unwrap(),
            specialty,
        };
        NewGame {
            terms: self.terms(),
            low_wins: self.maybe(|_| true),
            ..NewGame::new(rules, names[..players].iter().map(player).collect())
        }
    }

    fn blocks_play(&mut self) -> Play {
        match self.random.u8(..8) {
            0 | 1 => Play::Round {
                entries: self.entries(true),
                dealers: Dealers::default(),
            },
            2 => Play::Round {
                entries: Entries::Seated(Vec::new()),
                dealers: Dealers::default(),
            },
            3 | 4 => Play::Bids(self.entries(false)),
            5 => Play::Wins(vec![self.who()]),
            6 => Play::Out(vec![self.who()]),
            _ => {
                let lead = self.random.u8(1..10);
                let cards = blocks::Card::parse_all(&format!("W{lead} R{}", lead + 1)).unwrap();
                Play::Challenge {
                    style: Style::InTurn,
                    cards,
                    dealer: None,
                }
            }
        }
    }

    fn scores(&mut self) -> Scores {
        let seats = self.pad.iter().flat_map(|pad| &pad.setup().seats);
        let mut given: Vec<_> = seats
            .map(|seat| (Who::Seat(seat.id), self.random.i64(-5..30)))
            .collect();
        if self.random.bool() {
            given = vec![self.pick(&given)];
        }
        Scores::Given(given)
    }

    fn superior_play(&mut self) -> Play {
        if self.random.bool() {
            let hand = self.maybe(|_| Cards::default());
            return Play::Pile {
                player: self.who(),
                pile: Some(self.cards()),
                hand,
                first: None,
            };
        }
        let bids = format!("{} draw {}", self.card(), self.card())
            .parse()
            .unwrap();
        Play::Turn {
            turn: Turn { bids, call: None },
            first: self.maybe(Self::who),
        }
    }

    fn correction(&mut self) -> Correction {
        match self.random.u8(..15) {
            0 => Correction::DeleteRound(self.round()),
            1 => Correction::DeleteEntry(self.round(), self.who()),
            2 => Correction::Insert {
                before: self.round(),
                entries: self.entries(true),
                dealers: Dealers::default(),
            },
            3 => {
                let words = vec![
                    self.name().to_string(),
                    self.pick(&["1/2=1", "2", "7 9"]).to_owned(),
                ];
                Correction::Edit(
                    self.round(),
                    Edit {
                        words,
                        ..Edit::default()
                    },
                )
            }
            4 => Correction::Join {
                name: self.name(),
                after: self.maybe(Self::who),
                points: self.maybe(|_| 15),
            },
            5 => Correction::Leave(self.who()),
            6 => Correction::End(self.pick(&[Ending::Finished, Ending::Abandoned])),
            7 => Correction::Reopen(self.terms().caps),
            8 => Correction::FinishInOrder(vec![self.who()]),
            9 => Correction::Edit(
                self.round(),
                Edit {
                    scores: Some(self.scores()),
                    ..Edit::default()
                },
            ),
            10 => Correction::InsertScores {
                before: self.round(),
                scores: self.scores(),
                opener: None,
            },
            11 => {
                let totals = self
                    .maybe(|_| Update::Clear)
                    .unwrap_or(Update::Set(self.scores()));
                Correction::Set(Box::new(GameSettings {
                    totals,
                    ..GameSettings::default()
                }))
            }
            _ => Correction::Set(Box::new(GameSettings {
                terms: self.terms(),
                replacements: Vec::from_iter(self.maybe(|dice| (dice.who(), dice.name()))),
                specialties: Vec::from_iter(self.maybe(|dice| (dice.who(), Suit::Clubs))),
                ..GameSettings::default()
            })),
        }
    }

    fn about_people(&mut self) -> Action {
        let name = self.name();
        let day = "2026-03-01".parse().unwrap();
        match self.random.u8(..5) {
            0 => Action::Player(PlayerChange::Rename {
                old: name.to_string(),
                new: self.name(),
            }),
            1 => Action::Player(PlayerChange::Merge {
                from: name.to_string(),
                into: self.name().to_string(),
            }),
            2 => {
                let specialty = Update::Set(Suit::Spades);
                Action::Player(PlayerChange::Set(Profile {
                    name: name.to_string(),
                    specialty,
                    guest: Some(self.random.bool()),
                    ..Profile::default()
                }))
            }
            3 => Action::Season(SeasonChange::Add(Season {
                name,
                from: day,
                to: day,
            })),
            _ => Action::Season(SeasonChange::Remove(name.to_string())),
        }
    }

    fn action(&mut self) -> Action {
        let Some((id, kind)) = self.pad.as_ref().map(|pad| (pad.id, pad.game.kind())) else {
            return Action::Start(self.new_game());
        };
        let target = Target::Game(id);
        match (self.random.u8(..40), kind) {
            (0..=2, _) => Action::Start(self.new_game()),
            (3, _) => Action::Rematch(target, Opening::Usual),
            (4, _) => Action::Delete(id),
            (5..=7, _) => self.about_people(),
            (8..=19, _) => Action::InGame(target, self.correction().into()),
            (20..=24, _) | (_, Kind::Other) => {
                let scores = Play::Scores {
                    scores: self.scores(),
                    opener: None,
                };
                Action::InGame(target, scores.into())
            }
            (_, Kind::Blocks) => Action::InGame(target, self.blocks_play().into()),
            (_, Kind::Superior) => Action::InGame(target, self.superior_play().into()),
        }
    }
}

/// Whether some play that the game is waiting for would be accepted.
fn can_go_on(app: &App, pad: &Pad) -> bool {
    let accepts = |play: Play| app.rehearse(Target::Game(pad.id), &play.into()).is_ok();
    let setup = pad.setup();
    let waiting = scores::actions::waiting(&pad.game).into_iter();
    let scores = Scores::Given(waiting.map(|seat| (Who::Seat(seat), 10)).collect());
    match pad.game.kind() {
        Kind::Other => accepts(Play::Scores {
            scores,
            opener: None,
        }),
        Kind::Blocks if matches!(pad.game.open_round(), Some(Round::Scores(_))) => {
            accepts(Play::Scores {
                scores,
                opener: None,
            })
        }
        Kind::Blocks => {
            let round = blocks::actions::current(&pad.game);
            let referee = blocks::Referee::replay(setup, &round, pad.tally.opener).unwrap();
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
            let bout = superior::actions::current(&pad.game).unwrap();
            let ring = superior::Ring::replay(setup, &bout).unwrap();
            let has_penalty = superior::Rules::of(setup).unwrap().hand_penalty;
            if has_penalty && bout.is_refereed() && ring.is_over() {
                // It waits for cards in hand, which only the table knows.
                return true;
            }
            // Where a pile needs a specialty that nobody has named, its score will do.
            accepts(Play::Scores {
                scores,
                opener: None,
            }) || bout.sides.iter().any(|side| {
                let hand = (has_penalty && side.hand.is_none()).then(Cards::default);
                let pile = Some(ring.pile(side.seat));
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
        pad: None,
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
            app.apply(&Action::Travel(Direction::Undo, target)).unwrap();
            assert_eq!(laptop.record(), before, "{place}: undo");
            app.apply(&Action::Travel(Direction::Redo, Target::Current))
                .unwrap();
            assert_eq!(laptop.record(), after, "{place}: redo");
        }
        dice.pad = app.pad(None).ok();
        if let Some(pad) = dice.pad.as_ref().filter(|pad| pad.is_playing()) {
            assert!(can_go_on(app, pad), "{place}: a dead end in {:?}", pad.game);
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
