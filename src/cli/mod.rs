//! The command line. It translates a command's words into a [`Request`] for `app`, and
//! prints what comes back. It knows no rule of any game.

mod ask;
mod blocks;
mod columns;
mod completions;
mod edit;
mod export;
mod files;
mod help;
mod house_rules;
mod import;
mod league;
mod lifecycle;
mod new;
mod output;
mod play;
mod player;
mod progress;
mod request;
mod score;
mod season;
mod seating;
mod serve;
mod set;
mod settings;
mod show;
mod sides;
mod stats;
mod superior;
#[cfg(test)]
pub mod support;
mod tables;
mod tonight;
mod typed;
mod undo;
mod values;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{ArgMatches, FromArgMatches, Parser, Subcommand};

use house_rules::Built;
pub use output::{keep_window_open, report};
use request::{Request, warn_of_idle_flag};
use settings::Settings;

use crate::app::{Action, App, Correction, Direction, Play};
use crate::error::Result;
use crate::rules::GameId;

/// These name their own game, or are about no one game.
const COMMANDS_WITHOUT_A_GAME: [&str; 16] = [
    "new",
    "resume",
    "delete",
    "player",
    "tonight",
    "standings",
    "stats",
    "season",
    "tables",
    "rules",
    "import",
    "backup",
    "restore",
    "check",
    "completions",
    "man",
];

/// Scores Bidding Blocks, Superior!, Oh Hell, Wizard, Spades, Hearts, Euchre and any other game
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
    /// Save an entry as it was typed, even if it is doubtful
    #[arg(long, global = true, help_heading = "Everywhere")]
    anyway: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

/// Each command's help stands beside its code, and [`help`] groups them by task.
#[derive(Subcommand)]
// Building the flags of every command would be a sixth of the work of logging a round.
#[command(defer = true)]
enum Command {
    Play(play::Play),
    Serve(serve::Serve),
    New(Built<new::New>),
    Round(blocks::Round),
    Score(score::Score),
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
    Set(Built<set::Set>),
    Join(seating::Join),
    Leave(seating::Leave),
    Delete(lifecycle::Delete),
    Player(player::Player),
    Tonight(tonight::Tonight),
    Standings(stats::Standings),
    Stats(stats::Stats),
    Tables(tables::Tables),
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
    fn request(self, app: &App, settings: Settings) -> Result<Request> {
        Ok(match self {
            Self::Play(command) => command.run(app, settings)?.into(),
            Self::Serve(command) => command.run(app, settings)?.into(),
            Self::New(command) => new::action(&command.matches)?.into(),
            Self::Round(command) => command.request()?,
            Self::Score(command) => command.request()?,
            Self::Bid(command) => Play::Bids(command.bids).into(),
            Self::Win(command) => Play::Wins(command.winners).into(),
            Self::Out(command) => Play::Out(command.players).into(),
            Self::Challenge(command) => command.request()?,
            Self::Pile(command) => command.play()?.into(),
            Self::Open(command) => command.play()?.into(),
            Self::Turn(command) => Request::play(command.play()?, command.dry_run),
            Self::Show(command) => command.reply(app, settings)?.into(),
            Self::Games(command) => command.reply(app, settings)?.into(),
            Self::Rules(command) => command.reply(app, settings)?.into(),
            Self::Resume(command) => Action::Resume(command.id).into(),
            Self::Finish(command) => command.correction()?.into(),
            Self::Abandon(_) => Correction::Abandon.into(),
            Self::Reopen(command) => Correction::Reopen(command.caps.caps()?).into(),
            Self::Rematch(command) => command.action(settings).into(),
            Self::Undo(_) => Action::UndoOrRedo(Direction::Undo, settings.target()).into(),
            Self::Redo(_) => Action::UndoOrRedo(Direction::Redo, settings.target()).into(),
            Self::History(command) => command.reply(app, settings)?.into(),
            Self::Edit(command) => command.correction()?.into(),
            Self::Set(command) => command.flags.correction(&command.matches)?.into(),
            Self::Join(command) => command.correction()?.into(),
            Self::Leave(command) => Correction::Leave(command.player).into(),
            Self::Delete(command) => Action::Delete(command.id).into(),
            Self::Player(command) => command.request(app, settings)?,
            Self::Tonight(command) => command.reply(app, settings)?.into(),
            Self::Standings(command) => command.reply(app, settings)?.into(),
            Self::Stats(command) => command.reply(app, settings)?.into(),
            Self::Tables(command) => command.request(app, settings)?,
            Self::Season(command) => command.request(app, settings)?,
            Self::Export(command) => command.reply(app, settings)?.into(),
            Self::Import(command) => command.request(app, settings)?,
            Self::Backup(command) => command.reply(app, settings)?.into(),
            Self::Restore(command) => Action::Restore(command.file).into(),
            Self::Check(_) => files::check(app, settings)?.into(),
            Self::Completions(command) => command.reply(settings).into(),
            Self::Man(_) => help::man(settings)?.into(),
        })
    }
}

pub fn run() -> Result<()> {
    if let Some(answered) = completions::answer_shell() {
        return answered;
    }
    let matches = parse(&values::with_sums_as_values(std::env::args_os()));
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|usage| usage.exit());
    let settings = Settings::new(cli.game, cli.json)?;
    let app = settings::open_app(cli.db)?;
    warn_of_idle_game_flag(&matches, settings);
    let command = cli.command.unwrap_or(Command::Play(play::Play::default()));
    command
        .request(&app, settings)?
        .carry_out(&app, settings, cli.anyway)
}

/// Handing the shared flags to every command is a tenth of the work of logging a round. So the one
/// that is named is tried alone, and all of them are built only to explain what that refuses.
fn parse(words: &[OsString]) -> ArgMatches {
    let all = help::command();
    let named = words.iter().find_map(|word| all.find_subcommand(word));
    let shared = clap::Command::new("scorepad").args(all.get_arguments());
    let tried = shared.subcommands(named).try_get_matches_from(words);
    tried.unwrap_or_else(|_| all.get_matches_from(words))
}

fn warn_of_idle_game_flag(matches: &ArgMatches, settings: Settings) {
    if let Some(command) = matches.subcommand_name()
        && settings.game_flag.is_some()
        && COMMANDS_WITHOUT_A_GAME.contains(&command)
    {
        warn_of_idle_flag("--game", &format!("on {command}"));
    }
}
