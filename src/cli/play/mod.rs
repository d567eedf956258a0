//! Guided play. It asks, and then runs the same commands that anyone could type, so each
//! answer is its own transaction and nothing is held open while people think.

mod prompt;
mod question;
mod start;

use std::collections::HashSet;
use std::io::{self, IsTerminal};

use clap::{Args, FromArgMatches};

use super::session::Session;
use super::{Cli, Command, help, new, output};
use crate::error::{Error, Fault, Result, refuse};
use crate::rules::{GameId, Kind, Pad};
use question::{Pace, Question};

/// Be guided through a whole evening. A bare `scorepad` does the same
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad play
  scorepad play --game 7")]
pub struct Play {}

#[rustfmt::skip]
const AT_THE_PROMPT: [&str; 24] = [
    "undo", "redo", "history", "edit", "set", "join", "leave", "finish", "abandon", "reopen", "show", "standings", "stats", "rules",
    "round", "bid", "win", "out", "challenge", "pile", "open", "turn", "games", "player",
];

/// The line shown each round, and the part of the help that is only for this game.
fn ways_out(kind: Kind) -> (&'static str, &'static str) {
    match kind {
        Kind::Blocks => (
            "u undoes, q quits, ? shows how to edit, join and leave.",
            "edit 2 Ben 2/8 3    correct round 2\n\
             join Dee, leave Cy  change who is playing\n\
             dealer Ben          say who opened this round",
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

pub fn run(session: &Session) -> Result<()> {
    if session.json || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        refuse!(
            "guided play needs a terminal",
            "Use `scorepad new blocks Ana Ben Cy` and `scorepad round`, or `scorepad new superior` and `scorepad pile`. `scorepad --help` lists the rest."
        );
    }
    let mut session = session.at_game(None);
    session.guided = true;
    let outcome = evening(&session);
    if outcome
        .as_ref()
        .is_err_and(|error| error.fault == Fault::HungUp)
    {
        return output::print("Every answer is saved. `scorepad play` carries on.\n");
    }
    outcome
}

/// Ends only with an error, which for a plain goodbye is [`Fault::HungUp`].
fn evening(session: &Session) -> Result<()> {
    let mut wanted = session.game;
    loop {
        let id = match wanted.take() {
            Some(id) => execute(session, ["resume", &id.to_string()]).map(|()| id)?,
            None => start::choose_game(session)?,
        };
        Table {
            session: session.at_game(Some(id)),
            pace: None,
        }
        .play()?;
    }
}

fn parse<'a>(words: impl IntoIterator<Item = &'a str>) -> Result<Cli> {
    let matches = help::command().try_get_matches_from(["scorepad"].into_iter().chain(words));
    matches
        .and_then(|matches| Cli::from_arg_matches(&matches))
        .map_err(|usage| {
            let text = usage.to_string();
            let cause = if usage.use_stderr() {
                text.split("\n\n").next().unwrap_or_default()
            } else {
                &text
            };
            Error::unreadable(
                cause.trim_start_matches("error: ").trim_end(),
                "Type ? for examples.",
            )
        })
}

fn execute<'a>(session: &Session, words: impl IntoIterator<Item = &'a str>) -> Result<()> {
    match parse(words)? {
        Cli {
            db: None,
            game: None,
            json: false,
            command: Some(command),
        } => command.run(session),
        _ => refuse!(
            "guided play stays with its own game",
            "Leave out --db, --game and --json, or quit first."
        ),
    }
}

/// Starts the game that `words` describe.
fn begin(session: &Session, words: &[String]) -> Result<GameId> {
    match parse(words.iter().map(String::as_str))?.command {
        Some(Command::New(command)) => command.run(session),
        _ => refuse!("that starts no game", "Use `scorepad new`."),
    }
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

struct Table {
    session: Session,
    pace: Option<Pace>,
}

impl Table {
    /// Returns when the table wants another game, or has undone this one away.
    fn play(&mut self) -> Result<()> {
        let (mut explained, mut reminded_in) = (HashSet::new(), None);
        while let Some(pad) = self.pad()? {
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
            let (explanation, round) = (
                question.explanation(&pad),
                Some((pad.id, pad.game.scored_rounds().len())),
            );
            if explained.insert(explanation) {
                prompt::aside(&self.session, explanation)?;
            }
            if std::mem::replace(&mut reminded_in, round) != round {
                prompt::aside(&self.session, ways_out(pad.game.kind()).0)?;
            }
            let line = prompt::line(&question.prompt(&pad), &question.hot_keys())?;
            forgive(self.answer(&pad, &question, &line))?;
        }
        Ok(())
    }

    fn pad(&self) -> Result<Option<Pad>> {
        self.session.game.map_or(Ok(None), |id| {
            self.session.store.read(|db| db.pad_if_any(id))
        })
    }

    fn answer(&mut self, pad: &Pad, question: &Question, line: &str) -> Result<()> {
        let words = prompt::words(line);
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let first = words
            .first()
            .map(|word| word.to_lowercase())
            .unwrap_or_default();
        // A player called Win is a player. `scorepad win` is still the command.
        let is_player = pad.setup().seat_named(&first).is_some();
        match (first.as_str(), words.get(1..).unwrap_or_default()) {
            ("", _) => Ok(()),
            ("q" | "quit" | "exit", []) => Err(Error::hung_up()),
            ("u", []) => execute(&self.session, ["undo"]),
            ("?" | "help", []) => prompt::aside(
                &self.session,
                &format!(
                    "{}\n{}\n{HELP}",
                    question.explanation(pad),
                    ways_out(pad.game.kind()).1
                ),
            ),
            _ if is_player => question.answer(&self.session, pad, &words),
            ("pace", []) => self.change_pace(pad),
            ("dealer" | "first", [_, ..]) => {
                question::name_opener(&self.session, pad, &words[1..].join(" "))
            }
            ("scorepad", [command, ..]) if AT_THE_PROMPT.contains(command) => {
                execute(&self.session, words[1..].iter().copied())
            }
            (command, rest) if AT_THE_PROMPT.contains(&command) => execute(
                &self.session,
                [command].into_iter().chain(rest.iter().copied()),
            ),
            _ => question.answer(&self.session, pad, &words),
        }
    }

    fn change_pace(&mut self, pad: &Pad) -> Result<()> {
        let pace = *self.pace.insert(Pace::choose(pad)?);
        match (pace, Question::next(pad, pace)?) {
            (Pace::AsItHappens, Question::Entry(_) | Question::Pile(_)) => {
                prompt::aside(&self.session, "That starts once this one is complete.")
            }
            _ => Ok(()),
        }
    }

    /// Returns whether the table stays with these players.
    fn after_the_game(&mut self, pad: &Pad) -> Result<bool> {
        let session = &self.session;
        let choices = [
            "Rematch",
            "Another game",
            "Undo the last answer",
            "Correct a round",
            "Play on",
            "Quit",
        ];
        let outcome = match prompt::choose("What now?", &choices, 0)? {
            0 => new::rematch(session).map(|id| self.session = self.session.at_game(Some(id))),
            1 => return Ok(false),
            2 => execute(session, ["undo"]),
            3 => {
                prompt::aside(
                    session,
                    "Give the round, the name and the entry: 2 Ben 2/8 3, or 2 Ben AC 9.",
                )?;
                let words = prompt::words(&prompt::line("edit", "")?);
                if words.is_empty() {
                    Ok(())
                } else {
                    execute(
                        session,
                        ["edit"].into_iter().chain(words.iter().map(String::as_str)),
                    )
                }
            }
            4 if pad.tally.limit_reached.is_none() => execute(session, ["reopen"]),
            4 => execute(
                session,
                [
                    "reopen",
                    "--rounds",
                    "none",
                    "--target",
                    &prompt::line("New target, or none:", "")?,
                ],
            ),
            _ => Err(Error::hung_up()),
        };
        forgive(outcome).map(|_| true)
    }
}
