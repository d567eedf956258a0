//! The command line. Each command reads its words, calls the rules inside one
//! transaction, and hands the result to a view.

mod blocks;
mod completions;
mod edit;
mod export;
mod files;
mod help;
mod import;
mod lifecycle;
mod new;
mod output;
mod play;
mod player;
mod season;
mod seating;
mod session;
mod set;
mod show;
mod stats;
mod superior;
mod undo;

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{FromArgMatches, Parser, Subcommand};

pub use output::report;
use session::Session;

use crate::error::{Fault, Result};
use crate::hint::Warning;
use crate::rules::{Ending, GameId};
use crate::store::Direction;
use crate::words::Keyword;

/// A scorekeeper for Bidding Blocks and Superior!
#[derive(Parser)]
#[command(
    name = "scorepad",
    bin_name = "scorepad",
    version,
    max_term_width = 100
)]
struct Cli {
    /// The database file, instead of SCOREPAD_DB or the usual one
    #[arg(long, global = true, value_name = "PATH", help_heading = "Everywhere")]
    db: Option<PathBuf>,
    /// This game, instead of SCOREPAD_GAME or the current one
    #[arg(long, global = true, value_name = "ID", help_heading = "Everywhere")]
    game: Option<GameId>,
    /// Print one JSON value
    #[arg(long, global = true, help_heading = "Everywhere")]
    json: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

/// Each command's help stands beside its code, and [`help`] groups them by task.
#[derive(Subcommand)]
enum Command {
    Play(play::Play),
    New(new::New),
    Round(blocks::Round),
    Bid(blocks::Bid),
    Win(blocks::Win),
    Out(blocks::Out),
    Challenge(blocks::Challenge),
    Pile(superior::Pile),
    Open(superior::Open),
    Turn(superior::Turn),
    Show(show::Show),
    Games(show::Games),
    Rules(show::Rules),
    Resume(lifecycle::Resume),
    Finish(lifecycle::Finish),
    Abandon(lifecycle::Abandon),
    Reopen(lifecycle::Reopen),
    Rematch(new::Rematch),
    Undo(undo::Undo),
    Redo(undo::Redo),
    History(undo::History),
    Edit(edit::Edit),
    Set(set::Set),
    Join(seating::Join),
    Leave(seating::Leave),
    Delete(lifecycle::Delete),
    Player(player::Player),
    Standings(stats::Standings),
    Stats(stats::Stats),
    Season(season::Season),
    Export(export::Export),
    Import(import::Import),
    Backup(files::Backup),
    Restore(files::Restore),
    Check(files::Check),
    Completions(completions::Completions),
    Man(help::Man),
}

impl Command {
    fn run(&self, session: &Session) -> Result<()> {
        match self {
            Self::Play(_) => play::run(session),
            Self::New(command) => command.run(session).map(drop),
            Self::Round(command) => command.run(session),
            Self::Bid(command) => command.run(session),
            Self::Win(command) => command.run(session),
            Self::Out(command) => command.run(session),
            Self::Challenge(command) => command.run(session),
            Self::Pile(command) => command.run(session),
            Self::Open(command) => command.run(session),
            Self::Turn(command) => command.run(session),
            Self::Show(command) => command.run(session),
            Self::Games(command) => command.run(session),
            Self::Rules(command) => command.run(session),
            Self::Resume(command) => command.run(session),
            Self::Finish(_) => lifecycle::end(session, Ending::Finished),
            Self::Abandon(_) => lifecycle::end(session, Ending::Abandoned),
            Self::Reopen(command) => command.run(session),
            Self::Rematch(_) => new::rematch(session).map(drop),
            Self::Undo(_) => undo::travel(session, Direction::Undo),
            Self::Redo(_) => undo::travel(session, Direction::Redo),
            Self::History(command) => command.run(session),
            Self::Edit(command) => command.run(session),
            Self::Set(command) => command.run(session),
            Self::Join(command) => command.run(session),
            Self::Leave(command) => command.run(session),
            Self::Delete(command) => command.run(session),
            Self::Player(command) => command.run(session),
            Self::Standings(command) => command.run(session),
            Self::Stats(command) => command.run(session),
            Self::Season(command) => command.run(session),
            Self::Export(command) => command.run(session),
            Self::Import(command) => command.run(session),
            Self::Backup(command) => command.run(session),
            Self::Restore(command) => command.run(session),
            Self::Check(_) => files::check(session),
            Self::Completions(command) => command.run(session),
            Self::Man(_) => help::man(session),
        }
    }
}

/// Reads a [`Keyword`], and lets help and completions list its words.
fn keyword<K: Keyword + Send + Sync>() -> impl TypedValueParser<Value = K> {
    PossibleValuesParser::new(K::ALL.iter().map(|value| value.word()))
        .try_map(|word| K::from_word(&word))
}

pub fn run() -> Result<()> {
    if let Some(outcome) = completions::answer_shell() {
        return outcome;
    }
    let cli =
        Cli::from_arg_matches(&help::command().get_matches()).unwrap_or_else(|usage| usage.exit());
    let session = Session::new(cli.db, cli.game, cli.json)?;
    match cli
        .command
        .map_or_else(|| play::run(&session), |command| command.run(&session))
    {
        // Exit 1 promises that nothing has changed.
        Err(error) if session.has_written() && error.fault != Fault::HungUp => {
            output::warn(&[Warning::new(format!("that is saved, but: {error}"))]);
            Ok(())
        }
        outcome => outcome,
    }
}
