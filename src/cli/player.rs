//! People, apart from any one game.

use clap::{ArgGroup, Args, Subcommand};
use serde_json::{Value, json};

use super::request::{Reply, Request, warn_if_missing};
use super::settings::Settings;
use super::values;
use crate::app::{self, Action, App, PlayerChange};
use crate::error::Result;
use crate::rules::Update;
use crate::store::Appearances;
use crate::view;

/// List, rename or merge players, or give one a wrestler
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad player list
  scorepad player merge Anna Ana")]
pub struct Player {
    #[command(subcommand)]
    verb: Verb,
}

#[derive(Subcommand)]
enum Verb {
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

/// Make a player a guest, or give them a wrestler for new games of Superior!
#[derive(Args)]
#[command(
    group(ArgGroup::new("change").required(true).multiple(true).args(["wrestler", "specialty", "guest", "member"])),
    after_help = "Examples:
  scorepad player set Visitor --guest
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
    /// They play like anyone, but have no row in the standings and win no records
    #[arg(long)]
    guest: bool,
    /// They are no longer a guest
    #[arg(long, conflicts_with = "guest")]
    member: bool,
    /// They have not played yet
    #[arg(long)]
    new: bool,
}

impl Player {
    pub fn request(&self, app: &App, settings: Settings) -> Result<Request> {
        let change = match &self.verb {
            Verb::List => return list(app, settings).map(Request::Print),
            Verb::Rename { old, new } => PlayerChange::Rename {
                old: old.clone(),
                new: new.parse()?,
            },
            Verb::Merge { from, into } => PlayerChange::Merge {
                from: from.clone(),
                into: into.clone(),
            },
            Verb::Set(profile) => PlayerChange::Set(profile.changes()?),
        };
        Ok(Request::Apply(Action::Player(change)))
    }
}

impl Profile {
    fn changes(&self) -> Result<app::Profile> {
        Ok(app::Profile {
            name: self.player.clone(),
            is_new: self.new,
            wrestler: Update::from_typed(self.wrestler.as_deref())?,
            specialty: match self.specialty.as_deref() {
                Some("") => Update::Clear,
                typed => Update::read(typed, str::parse)?,
            },
            guest: values::either(self.guest, self.member),
        })
    }
}

fn list(app: &App, settings: Settings) -> Result<Reply> {
    warn_if_missing(app);
    let roster = app.roster()?;
    let json = roster.iter().map(as_json).collect();
    Ok(Reply::of(settings, json, |page| match roster[..] {
        [] => view::lists::how_to_start(page),
        _ => view::lists::players(page, &roster),
    }))
}

fn as_json(appearances: &Appearances) -> Value {
    let mut json = view::outcome::profile(&appearances.player);
    json["games"] = json!(appearances.games);
    json["last_played"] = json!(appearances.last_played);
    json
}
