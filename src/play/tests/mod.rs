//! The pad as a state machine: keys go in, and the screen and the database are read.
//! Commands and the terminal itself are tested through the binary, in `tests/cli/play.rs`.

mod entries;
mod named_games;
mod screens;
mod slips;

use std::time::Duration;

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::pad::Pad;
use super::{Interpreter, Meaning, Session, draw};
use crate::answers::Answers;
use crate::app::{
    Action, App, Entries, GameChange, NewGame, NewPlayer, SeenRound, Submission, Target,
};
use crate::calendar::Clock;
use crate::error::{Result, refuse};
use crate::rules::blocks::notation::{self, Shorthand};
use crate::rules::{GameId, Preset};
use crate::serve::Options;
use crate::words::join;

struct NoCommands;

impl Interpreter for NoCommands {
    fn knows(&self, command: &str) -> bool {
        command == "join"
    }

    fn interpret(&self, _app: &App, _game: GameId, _words: &[String]) -> Result<Meaning> {
        refuse!("these tests have no commands", "Use the binary.")
    }
}

struct Fixture {
    app: &'static App,
    session: Session<'static>,
    _folder: tempfile::TempDir,
}

/// `names` are set apart by commas, and each may end in `:SUIT`.
fn game(word: &str, names: &str) -> NewGame {
    let player = |text: &str| {
        let mut parts = text.split(':');
        NewPlayer {
            name: parts.next().unwrap().parse().unwrap(),
            specialty: parts.next().map(|suit| suit.parse().unwrap()),
        }
    };
    NewGame::new(Preset::named(word), names.split(',').map(player).collect())
}

fn blocks(names: &str) -> NewGame {
    game("blocks", names)
}

fn superior(names: &str) -> NewGame {
    game("superior", names)
}

fn hearts(names: &str) -> NewGame {
    let mut game = game("other", names);
    game.title = "Hearts".parse().ok();
    game.terms.agree("low-wins", true);
    game
}

impl Fixture {
    fn new(game: NewGame) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let clock = Clock::Fixed("2026-03-14T19:00:00Z".parse().unwrap());
        let app = App::new(folder.path().join("pad.db"), Duration::from_secs(1), clock);
        app.apply(&Action::Start(game), &Answers::Anyway).unwrap();
        // A session borrows its app, and a test does not outlive it by much.
        let app = Box::leak(Box::new(app));
        let options = Options {
            bind: Some([127, 0, 0, 1].into()),
            port: 0,
            ..Options::default()
        };
        Self {
            app,
            session: Session::new(app, &NoCommands, options),
            _folder: folder,
        }
    }

    /// The pad, once these keys have been pressed on it.
    fn after(&self, keys: &str) -> Pad<'_> {
        let game = self.app.game(None).unwrap().id;
        let resumed = self
            .app
            .apply(&Action::Resume(game), &Answers::Anyway)
            .unwrap();
        let mut pad = Pad::at(&self.session, &resumed).unwrap();
        pad.keys(keys);
        pad
    }

    /// What is on disk, as in `4/5=3 2/8=2 | 2/2 -`.
    fn rounds(&self) -> String {
        let game = self.app.game(None).unwrap();
        let rounds = game.record.rounds.iter().map(|round| {
            let entry = |seat| {
                let score = round.given_score(seat).map(|score| score.to_string());
                score
                    .or(round.cell(seat).notation())
                    .unwrap_or("-".to_owned())
            };
            join(round.seats().into_iter().map(entry), " ")
        });
        join(rounds, " | ")
    }

    fn totals(&self) -> Vec<i64> {
        let standings = self.app.game(None).unwrap().tally.standings;
        standings.iter().map(|standing| standing.total).collect()
    }

    fn enter_elsewhere(&self, entries: &str) {
        let game = self.app.game(None).unwrap().record;
        let words = Vec::from_iter(entries.split(' ').map(str::to_owned));
        let entries = notation::read(&words, Shorthand::Bids, &game.setup, &[]).unwrap();
        self.change(Submission {
            saw: SeenRound::of(&game, game.round_number()),
            entries: Entries::Bids(entries),
            may_correct: false,
        });
    }

    fn change(&self, change: impl Into<GameChange>) {
        self.app
            .apply(
                &Action::InGame(Target::Current, change.into()),
                &Answers::Anyway,
            )
            .unwrap();
    }
}

impl Pad<'_> {
    /// One key for each character. `⌫` is Backspace, `⌦` Delete, `⎋` Esc and `⎌` Ctrl-P.
    fn keys(&mut self, keys: &str) {
        for character in keys.chars() {
            if self.exit.is_some() {
                break;
            }
            self.press(match character {
                '\n' => KeyCode::Enter.into(),
                '\t' => KeyCode::Tab.into(),
                '←' => KeyCode::Left.into(),
                '→' => KeyCode::Right.into(),
                '↑' => KeyCode::Up.into(),
                '↓' => KeyCode::Down.into(),
                '⌫' => KeyCode::Backspace.into(),
                '⌦' => KeyCode::Delete.into(),
                '⎋' => KeyCode::Esc.into(),
                '⎌' => KeyEvent::new(KeyCode::Char('p'), KeyModifiers::CONTROL),
                _ => KeyCode::Char(character).into(),
            });
        }
    }

    fn screen(&self, width: u16, height: u16) -> String {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        terminal.draw(|frame| draw::draw(frame, self)).unwrap();
        let shown = terminal.backend().to_string();
        // The backend puts each row in quotes, and notes wide characters after them.
        let rows = shown.lines().map(|row| {
            let row = row.split(" Hidden by").next().unwrap();
            row[1..row.len() - 1].trim_end()
        });
        join(rows, "\n")
    }

    #[track_caller]
    fn shows(&self, words: &str) {
        let screen = self.screen(100, 30);
        assert!(screen.contains(words), "expected {words:?} in:\n{screen}");
    }
}
