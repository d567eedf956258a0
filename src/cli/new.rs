//! Starting a game. There is a subcommand for each of the rules' presets.

use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};
use uuid::Uuid;

use super::set::TermFlags;
use super::settings::Settings;
use super::{house_rules, sides, values};
use crate::app::{Action, FirstOpener, NewGame, NewPlayer, Who};
use crate::error::{Error, Result};
use crate::rules::{PRESETS, Preset};
use crate::words::join;

/// Start a game
#[derive(Args)]
#[command(subcommand_required = true, arg_required_else_help = true)]
#[command(after_help = "Examples:
  scorepad new blocks Ana Ben Cy
  scorepad new superior Ana:hearts Ben:clubs
  scorepad new oh-hell Ana Ben Cy Dee
  scorepad new other Rummy Ana Ben Cy --target 500")]
pub struct New {}

impl house_rules::Builds for New {
    fn build(new: Command) -> Command {
        new.subcommands(PRESETS.iter().map(command))
    }
}

fn command(preset: &Preset) -> Command {
    let (kind, word) = (preset.kind, preset.word);
    let mut command = Command::new(word);
    if preset.title.is_none() {
        let title = Arg::new("title").value_name("GAME").required(true);
        command = command
            .arg(title.help("What the game is called. It starts from the terms of its last game"));
    }
    if preset.own_title().is_some() {
        let title = Arg::new("title").long("title").value_name("GAME");
        command = command.arg(title.help("The name of a variant, which has standings of its own"));
    }
    let players = Arg::new("players").num_args(1..).required(true);
    let opener = Arg::new("opener").value_name("NAME");
    command = if kind.has_specialties() {
        let draw = Arg::new("draw")
            .long("draw")
            .value_name("CARD")
            .num_args(1..=2);
        command.args([
            players
                .value_name("NAME:SUIT")
                .help("Two players. A suit is needed only once an Ace turns up"),
            opener
                .long("first")
                .conflicts_with("draw")
                .help("Who starts the first bout, or random"),
            draw.help("The basic game: each one's drawn card gives their specialty"),
        ])
    } else {
        command.args([
            players
                .value_name("NAME")
                .help(format!("{}, clockwise", preset.seats_in_words())),
            opener
                .long("dealer")
                .help("Who deals first, or random [default: the first seat]"),
        ])
    };
    for (setting, _) in preset.settings() {
        command = command.args(house_rules::flags(setting));
    }
    if preset.title.is_none() || preset.has_partners {
        command = command.args(sides::flags());
    }
    let examples = preset
        .examples
        .iter()
        .map(|it| format!("  scorepad new {word} {it}"));
    let about = match preset.title {
        Some(title) => format!("Start a game of {title}"),
        None => "Start any other game, which takes plain scores".to_owned(),
    };
    let command = TermFlags::augment_args(command).about(about);
    command.after_help(format!("Examples:\n{}", join(examples, "\n")))
}

pub fn action(new: &ArgMatches) -> Result<Action> {
    let (word, matches) = new.subcommand().unwrap_or(("", new));
    let preset = Preset::named(word);
    let texts = |id: &str| {
        Vec::from_iter(
            matches
                .try_get_many::<String>(id)
                .into_iter()
                .flatten()
                .flatten()
                .cloned(),
        )
    };
    let players = texts("players")
        .into_iter()
        .map(|text| player(&text, preset));
    let mut game = NewGame::new(preset, players.collect::<Result<_>>()?);
    let usage = |error: clap::Error| Error::unreadable(error.to_string(), "Add --help.");
    let flags = TermFlags::from_arg_matches(matches).map_err(usage)?;
    game.title = values::optional(&texts("title").pop(), str::parse)?;
    game.terms = flags.terms(house_rules::given(matches))?;
    game.totals = flags.totals();
    game.sides = sides::given(matches)?;
    game.opening = match &texts("draw")[..] {
        [] => opening(texts("opener").pop().map(Who::from)),
        drawn => FirstOpener::Drawn(values::opening_cards(drawn)?),
    };
    Ok(Action::Start(game))
}

fn opening(named: Option<Who>) -> FirstOpener {
    named.map_or(FirstOpener::Usual, FirstOpener::By)
}

/// `Ana`, or in a game with specialties `Ana:hearts`.
fn player(text: &str, preset: &Preset) -> Result<NewPlayer> {
    let (name, specialty) = match text.split_once(':') {
        Some((name, suit)) if preset.kind.has_specialties() => (name.parse()?, Some(suit.parse()?)),
        _ => (text.parse()?, None),
    };
    Ok(NewPlayer { name, specialty })
}

/// Start another game with the same players and house rules
#[derive(Args)]
#[command(after_help = "Example:
  scorepad rematch")]
pub struct Rematch {
    /// Who opens it, or random [default: whoever was due to deal]
    #[arg(long, visible_alias = "first", value_name = "NAME")]
    dealer: Option<Who>,
}

impl Rematch {
    pub fn action(self, settings: Settings) -> Action {
        Action::Rematch(Uuid::new_v4(), settings.target(), opening(self.dealer))
    }
}
