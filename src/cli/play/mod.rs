//! Guided play. Each answer is its own action, so nothing is held open while people think.

mod prompt;
mod question;
mod start;

use std::collections::HashSet;
use std::io::{self, IsTerminal};

use clap::Args;

use super::request::{Reply, Request};
use super::settings::Settings;
use super::{output, typed};
use crate::app::{self, Action, App, Correction, Direction, GameChange, Target, Who};
use crate::error::{Error, Fault, Result, refuse};
use crate::rules::limits::{self, Cap};
use crate::rules::{Caps, GameId, Kind, Pad};
use question::{Pace, Question};

/// Be guided through a whole evening. A bare `scorepad` does the same
#[derive(Args, Default)]
#[command(after_help = "Examples:
  scorepad play
  scorepad play --game 7")]
pub struct Play {}

/// The line shown each round, and the part of the help that is only for this game.
fn ways_out(kind: Kind) -> (&'static str, &'static str) {
    match kind {
        Kind::Blocks => (
            "u undoes, q quits, ? shows how to edit, join and leave.",
            "edit 2 Ben 2/8 3    correct round 2\n\
             join Dee, leave Cy  change who is playing\n\
             dealer Ben          say who opened this round",
        ),
        Kind::Other => (
            "u undoes, q quits, ? shows more.",
            "edit 2 Ben 25       correct round 2",
        ),
        Kind::Superior => (
            "u undoes, q quits, ? shows how to edit and more.",
            "edit 2 Ben AC 9 4   correct bout 2\n\
             first Ben           say who started this bout",
        ),
    }
}

const HELP: &str = "\
u, redo             take back an answer, or put it back
pace                enter rounds another way
set --target 150    change the terms
finish, abandon     end the game now
show, standings, stats, rules, history
q                   quit; every answer is already saved";

impl Play {
    pub fn run(&self, app: &App, settings: Settings) -> Result<Reply> {
        run(app, settings)
    }
}

fn run(app: &App, settings: Settings) -> Result<Reply> {
    if settings.json || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        refuse!(
            "guided play needs a terminal",
            "Use `scorepad new blocks Ana Ben Cy` and `scorepad round`, or `scorepad new \
             superior` and `scorepad pile`. `scorepad --help` lists the rest."
        );
    }
    match evening(app, settings.game()) {
        Err(error) if error.fault != Fault::HungUp => Err(error),
        _ => Ok(Reply::Raw(
            b"Every answer is saved. `scorepad play` carries on.\n".to_vec(),
        )),
    }
}

/// Ends only with an error, which for a plain goodbye is [`Fault::HungUp`].
fn evening(app: &App, mut wanted: Option<GameId>) -> Result<()> {
    loop {
        let game = match wanted.take() {
            Some(id) => sit_down(app, &Action::Resume(id))?,
            None => start::choose_game(app)?,
        };
        Sitting {
            app,
            game,
            pace: None,
        }
        .play()?;
    }
}

/// Starts or resumes a game, and shows it.
fn sit_down(app: &App, action: &Action) -> Result<GameId> {
    let outcome = app.apply(action)?;
    let id = outcome.pad().map(|pad| pad.id).ok_or_else(Error::hung_up)?;
    super::request::report(&outcome, Settings::at_the_pad(id))?;
    Ok(id)
}

/// Explains a refusal, so that the question can be asked again.
fn forgive<T>(outcome: Result<T>) -> Result<Option<T>> {
    match outcome {
        Err(error) if error.fault != Fault::HungUp => {
            output::explain(&error, true);
            Ok(None)
        }
        outcome => outcome.map(Some),
    }
}

struct Sitting<'a> {
    app: &'a App,
    game: GameId,
    pace: Option<Pace>,
}

impl Sitting<'_> {
    /// Returns when the table wants another game, or has undone this one away.
    fn play(&mut self) -> Result<()> {
        let mut explained = HashSet::new();
        let mut reminded_in = None;
        while let Some(pad) = self.app.pad_if_any(self.game)? {
            if !pad.is_playing() {
                if !self.after_the_game(&pad)? {
                    break;
                }
                continue;
            }
            let pace = *self
                .pace
                .insert(self.pace.map_or_else(|| Pace::choose(&pad), Ok)?);
            let question = Question::next(&pad, pace)?;
            // Each kind of question is explained once, and the way out every round.
            let explanation = question.explanation(&pad);
            if explained.insert(explanation) {
                prompt::aside(explanation)?;
            }
            let round = Some((pad.id, pad.game.scored_rounds().len()));
            if reminded_in != round {
                reminded_in = round;
                prompt::aside(ways_out(pad.game.kind()).0)?;
            }
            let line = prompt::line(&question.prompt(&pad), &question.hot_keys())?;
            forgive(self.answer(&pad, &question, &line))?;
        }
        Ok(())
    }

    fn carry_out(&self, request: Request) -> Result<()> {
        request.carry_out(self.app, Settings::at_the_pad(self.game))
    }

    fn change(&self, change: impl Into<GameChange>) -> Result<()> {
        self.carry_out(Request::in_game(Settings::at_the_pad(self.game), change))
    }

    fn command(&self, words: &[String]) -> Result<()> {
        self.carry_out(typed::request(self.app, self.game, words)?)
    }

    fn undo(&self) -> Result<()> {
        self.carry_out(Request::Apply(Action::Travel(
            Direction::Undo,
            Target::Game(self.game),
        )))
    }

    fn answer(&mut self, pad: &Pad, question: &Question, line: &str) -> Result<()> {
        let words = prompt::words(line);
        let Some((first, rest)) = words.split_first() else {
            return Ok(());
        };
        let first = first.to_lowercase();
        // A player called Win is a player. `scorepad win` is still the command.
        let is_player = pad.setup().seat_named(&first).is_some();
        match (first.as_str(), rest) {
            ("q" | "quit" | "exit", []) => Err(Error::hung_up()),
            ("u", []) => self.undo(),
            ("?" | "help", []) => {
                let for_this_game = ways_out(pad.game.kind()).1;
                prompt::aside(&format!(
                    "{}\n{for_this_game}\n{HELP}",
                    question.explanation(pad)
                ))
            }
            _ if is_player => question.answer(self, pad, &words),
            ("pace", []) => self.change_pace(pad),
            ("dealer" | "first", [_, ..]) => {
                self.change(app::Play::Opener(Who::Named(rest.join(" "))))
            }
            ("scorepad", [command, ..]) if typed::AT_THE_PAD.contains(&command.as_str()) => {
                self.command(rest)
            }
            (command, _) if typed::AT_THE_PAD.contains(&command) => {
                self.command(&[&[first.clone()], rest].concat())
            }
            _ => question.answer(self, pad, &words),
        }
    }

    fn change_pace(&mut self, pad: &Pad) -> Result<()> {
        let pace = *self.pace.insert(Pace::choose(pad)?);
        match (pace, Question::next(pad, pace)?) {
            (Pace::AsItHappens, Question::Entry(_) | Question::Pile(_)) => {
                prompt::aside("That starts once this one is complete.")
            }
            _ => Ok(()),
        }
    }

    /// Returns whether the table stays with these players.
    fn after_the_game(&mut self, pad: &Pad) -> Result<bool> {
        let choices = [
            "Rematch",
            "Another game",
            "Undo the last answer",
            "Correct a round",
            "Play on",
            "Quit",
        ];
        let outcome = match prompt::choose("What now?", &choices, 0)? {
            0 => self.rematch(),
            1 => return Ok(false),
            2 => self.undo(),
            3 => self.correct_a_round(),
            4 => self.play_on(pad),
            _ => Err(Error::hung_up()),
        };
        forgive(outcome)?;
        Ok(true)
    }

    fn rematch(&mut self) -> Result<()> {
        self.game = sit_down(
            self.app,
            &Action::Rematch(Target::Game(self.game), app::Opening::Usual),
        )?;
        Ok(())
    }

    fn correct_a_round(&self) -> Result<()> {
        prompt::aside("Give the round, the name and the entry: 2 Ben 2/8 3, or 2 Ben AC 9.")?;
        let line = prompt::line("edit", "")?;
        if line.is_empty() {
            return Ok(());
        }
        self.command(&prompt::words(&format!("edit {line}")))
    }

    fn play_on(&self, pad: &Pad) -> Result<()> {
        let mut caps = Caps::default();
        if pad.tally.limit_reached.is_some() {
            let target = prompt::line("New target, or none:", "")?;
            caps.target = Some(Cap::parse(&limits::TARGET, &target)?);
            caps.rounds = Some(Cap::None);
        }
        self.change(Correction::Reopen(caps))
    }
}
