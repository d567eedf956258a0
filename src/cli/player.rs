//! People, apart from any one game.

use clap::{ArgGroup, Args, Subcommand};
use serde_json::{Value, json};

use super::new::enrol;
use super::output;
use super::session::{Done, Session};
use crate::error::{Result, refuse};
use crate::rules::{self, Name, Text};
use crate::store::{Change, Lineage};
use crate::view;
use crate::words::{argument, quote};

/// List, rename or merge players, or give one a wrestler
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad player list
  scorepad player merge Anna Ana")]
pub struct Player {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// List everyone
    #[command(after_help = "Example:
  scorepad player list")]
    List,
    /// Change a name in every game
    #[command(after_help = "Example:
  scorepad player rename Cy Cyrus")]
    Rename {
        /// The name now
        old: String,
        /// The name from now on
        new: String,
    },
    /// Make one person of two who never shared a game
    #[command(after_help = "Example:
  scorepad player merge Anna Ana")]
    Merge {
        /// The name to drop
        from: String,
        /// The name to keep
        into: String,
    },
    Set(Profile),
}

/// Set what new games of Superior! use for a player
#[derive(Args)]
#[command(
    group(ArgGroup::new("change").required(true).multiple(true).args(["wrestler", "specialty"])),
    after_help = "Example:
  scorepad player set Ana --wrestler Tormenta --specialty hearts"
)]
struct Profile {
    /// Their whole name
    #[arg(value_name = "NAME")]
    player: String,
    /// Their name in the ring, or "" for none
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    wrestler: Option<String>,
    /// Their usual suit, or none
    #[arg(long, value_name = "SUIT")]
    specialty: Option<String>,
    /// They have not played yet
    #[arg(long)]
    new: bool,
}

fn describe(player: &rules::Player) -> Value {
    json!({"name": player.name, "wrestler": player.wrestler, "specialty": player.specialty})
}

impl Player {
    pub fn run(&self, session: &Session) -> Result<()> {
        match &self.action {
            Action::List => list(session),
            Action::Rename { old, new } => {
                save(session, |change| rename(change, old, new.parse()?))
            }
            Action::Merge { from, into } => save(session, |change| merge(change, from, into)),
            Action::Set(profile) => save(session, |change| profile.apply(change)),
        }
    }
}

fn save(
    session: &Session,
    edit: impl Fn(&mut Change) -> Result<(rules::Player, Done)>,
) -> Result<()> {
    let (player, done) = session.write(|change| {
        edit(change).inspect(|(_, done)| change.describe(done.summary.clone(), None))
    })?;
    output::warn(&done.warnings);
    session.tell(describe(&player), format!("Done: {}.", done.summary))
}

fn list(session: &Session) -> Result<()> {
    let players: Vec<_> = session.read(|db| {
        db.known_players()?
            .into_iter()
            .map(|player| db.appearances(&player).map(|seen| (player, seen)))
            .collect()
    })?;
    let json = players.iter().map(|(player, (games, last))| {
        view::json::with(
            describe(player),
            json!({"games": games, "last_played": last}),
        )
    });
    session.answer(
        || Ok(json.collect()),
        |page| {
            if players.is_empty() {
                view::lists::how_to_start(page)
            } else {
                view::lists::players(page, &players)
            }
            Ok(())
        },
    )
}

fn rename(change: &mut Change, old: &str, name: Name) -> Result<(rules::Player, Done)> {
    let mut player = change.require_player(old)?;
    if let Some(rules::Player { name, .. }) = change
        .player_named(name.as_str())?
        .filter(|other| other.uuid != player.uuid)
    {
        let (from, into) = (argument(player.name.as_str()), argument(name.as_str()));
        refuse!(
            "there is already a player called {name}",
            "If they are one person: `scorepad player merge {from} {into}`."
        );
    }
    let done = Done::new(format!("{} renamed to {name}", player.name));
    player.name = name;
    change
        .save_player(&player, Lineage::Local)
        .map(|()| (player, done))
}

fn merge(change: &mut Change, from: &str, into: &str) -> Result<(rules::Player, Done)> {
    let (mut alias, mut person) = (change.require_player(from)?, change.require_player(into)?);
    if alias == person {
        let name = &person.name;
        refuse!(
            "both names mean {name}",
            "Name two different players. `scorepad player rename` changes a spelling."
        );
    }
    change.merge_players(&mut alias, &mut person)?;
    change.require_distinct_people(None)?;
    let done = Done::new(format!("{} merged into {}", alias.name, person.name));
    Ok((person, done))
}

impl Profile {
    fn apply(&self, change: &mut Change) -> Result<(rules::Player, Done)> {
        let (mut warnings, mut told) = (Vec::new(), Vec::new());
        // Before the first game, an unknown name can be no slip for a known one.
        let mut player = match self.new || change.current_game()?.is_none() {
            true => enrol(change, &self.player.parse()?, &mut warnings)?,
            false => change
                .require_player(&self.player)
                .map_err(|error| error.or_hint("For someone who has not played yet, add --new."))?,
        };
        if let Some(text) = &self.wrestler {
            player.wrestler = Text::optional(text)?;
            told.push(format!("wrestler {}", quote(text)));
        }
        if let Some(text) = &self.specialty {
            player.specialty = (!text.is_empty() && text != "none")
                .then(|| text.parse())
                .transpose()?;
            told.push(
                player
                    .specialty
                    .map_or("no usual specialty".to_owned(), |suit| {
                        format!("specialty {suit}")
                    }),
            );
        }
        let done = Done::warning(
            format!("{} has {}", player.name, told.join(" and ")),
            warnings,
        );
        change
            .save_player(&player, Lineage::Local)
            .map(|()| (player, done))
    }
}
