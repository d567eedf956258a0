//! Makes up actions for a test: mostly ones that a table might really take.

use fastrand::Rng;

use super::*;
use crate::rules::blocks::{self, Style};
use crate::rules::scores::Given;
use crate::rules::superior::{Cards, Pile, Suit, Turn};
use crate::rules::{self, Bid, Caps, Kind, Name, PRESETS, RoundRef, Season, Seat, Terms, Update};

const NAMES: [&str; 5] = ["Ana", "Ben", "Cy", "Dee", "Eli"];

pub struct Dice {
    pub random: Rng,
    /// The game that most actions are aimed at.
    pub game: Option<LoadedGame>,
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
        match self.game.as_ref().map(|game| game.setup().seats.clone()) {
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

    fn entries(&mut self, with_wins: bool) -> Words {
        let players = self.game.iter().flat_map(|game| game.setup().playing());
        let entry = |seat: &Seat| {
            let bid = format!("{}/{}", self.random.u8(..3), self.random.u8(1..=2));
            let won = with_wins.then(|| self.random.u8(..3).to_string());
            [seat.name.to_string(), bid].into_iter().chain(won)
        };
        players.flat_map(entry).collect()
    }

    /// As the pad or a phone would send it, for any cell.
    fn entry(&mut self, game: &LoadedGame) -> Submission {
        let seat = self.pick(&game.setup().seats).id;
        let entries = match (self.random.u8(..6), game.record.kind()) {
            (0, _) => Entries::nothing(seat),
            (2.., Kind::Other) if game.setup().has_field(rules::EntryField::Bid) => {
                let bid = Some(Bid::plain(self.random.u8(..3)));
                let won = self.maybe(|dice| dice.random.u8(..3));
                Entries::Bids(vec![rules::Entry::of_bid(seat, bid, won)])
            }
            (1, _) | (_, Kind::Other) => Entries::Scores(vec![Given {
                seat,
                score: self.random.i64(-5..30),
            }]),
            (_, Kind::Blocks) => Entries::Bids(vec![rules::Entry {
                seat,
                score: None,
                bid: Bid::new(self.random.u8(..3), self.random.u8(1..=2)).ok(),
                won: self.maybe(|dice| dice.random.u8(..3)),
            }]),
            (_, Kind::Superior) => Entries::Pile(Pile {
                seat,
                cards: Some(self.cards()),
                hand: None,
            }),
        };
        let latest = game.record.round_number();
        let number = self
            .maybe(|dice| dice.random.usize(1..=latest))
            .unwrap_or(latest);
        Submission {
            saw: SeenRound::of(&game.record, number),
            entries,
            may_correct: self.random.bool(),
        }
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
            target: self
                .maybe(|dice| dice.pick(&[Update::Set(20), Update::Set(300), Update::Clear]))
                .unwrap_or_default(),
            rounds: self
                .maybe(|dice| dice.pick(&[Update::Set(2), Update::Clear]))
                .unwrap_or_default(),
        };
        let mut terms = Terms {
            caps,
            ..Terms::default()
        };
        if self.random.bool() {
            terms.agree("deal", self.random.u8(2..=4));
        }
        terms
    }

    fn new_game(&mut self) -> NewGame {
        let mut names = NAMES;
        self.random.shuffle(&mut names);
        let preset = &PRESETS[self.random.usize(..PRESETS.len())];
        let (least, most) = preset.kind.seats().into_inner();
        let players = self.random.usize(least..=most.min(4));
        let specialty =
            (preset.kind.has_specialties() && self.random.bool()).then_some(Suit::Hearts);
        let player = |name: &&str| NewPlayer {
            name: name.parse().unwrap(),
            specialty,
        };
        let mut game = NewGame::new(preset, names[..players].iter().map(player).collect());
        game.terms = self.terms();
        if preset.title.is_none() {
            game.title = self.pick(&["Rummy", "rummy", "500"]).parse().ok();
        }
        for (setting, _) in preset.settings() {
            if let (Some((word, _)), true) = (
                self.random.choice(setting.alternatives()),
                self.random.bool(),
            ) {
                game.terms.agree(setting.name, word);
            }
        }
        game
    }

    fn blocks_play(&mut self) -> Play {
        match self.random.u8(..8) {
            0 | 1 => Play::Round(self.entries(true), Dealers::default()),
            2 => Play::Round(Vec::new(), Dealers::default()),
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

    fn scores(&mut self) -> Words {
        let seats = self.game.iter().flat_map(|game| &game.setup().seats);
        let score = |seat: &Seat| format!("{}:{}", seat.name, self.random.i64(-5..30));
        let mut given: Words = seats.map(score).collect();
        if self.random.bool() {
            given = vec![self.pick(&given)];
        }
        given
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
        match self.random.u8(..16) {
            0 => Correction::DeleteRound(self.round()),
            1 => Correction::DeleteEntry(self.round(), self.who()),
            2 => Correction::Insert(self.round(), self.entries(true), Dealers::default()),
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
            6 => match self.pick(&[None, Some(None), Some(Some(0))]) {
                Some(rest) => Correction::Finish(Finish {
                    order: Vec::new(),
                    rest,
                }),
                None => Correction::Abandon,
            },
            7 => Correction::Reopen(self.terms().caps),
            8 => Correction::Finish(Finish {
                order: vec![self.who()],
                rest: None,
            }),
            9 => Correction::Edit(
                self.round(),
                Edit {
                    words: vec![self.name().to_string()],
                    score: Some(self.random.i64(-5..30)),
                    ..Edit::default()
                },
            ),
            10 => Correction::InsertScores(
                self.round(),
                TypedScores {
                    rest: None,
                    words: self.scores(),
                    opener: None,
                },
            ),
            12 => Correction::Challenge {
                round: self.round(),
                number: self.random.usize(1..3),
                winner: self.maybe(Self::who),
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
                kind: None,
                name,
                from: day,
                to: day,
                rules: Default::default(),
            })),
            _ => Action::Season(SeasonChange::Remove(name.to_string())),
        }
    }

    pub fn action(&mut self) -> Action {
        let Some(game) = self.game.clone() else {
            return Action::Start(self.new_game());
        };
        let (id, kind) = (game.id, game.record.kind());
        let target = Target::Game(id);
        match (self.random.u8(..50), kind) {
            (0..=2, _) => Action::Start(self.new_game()),
            (3, _) => Action::Rematch(uuid::Uuid::new_v4(), target, FirstOpener::Usual),
            (4, _) => Action::Delete(id),
            (5..=7, _) => self.about_people(),
            (40.., _) => Action::InGame(target, self.entry(&game).into()),
            (8..=19, _) => Action::InGame(target, self.correction().into()),
            (20..=24, _) | (_, Kind::Other) => {
                let scores = Play::Scores(TypedScores {
                    rest: self.random.bool().then_some(0),
                    words: self.scores(),
                    opener: None,
                });
                Action::InGame(target, scores.into())
            }
            (_, Kind::Blocks) => Action::InGame(target, self.blocks_play().into()),
            (_, Kind::Superior) => Action::InGame(target, self.superior_play().into()),
        }
    }
}
