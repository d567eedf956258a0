//! Looking at a game, the list of games, and the rules.

use clap::Args;
use serde_json::json;

use super::session::{Session, today};
use super::{keyword, output};
use crate::error::Result;
use crate::rules::{GameId, Kind, Status};
use crate::sheets::export::{Json, write_games};
use crate::stats::Period;
use crate::store::{Db, Selection};
use crate::view;

/// Show the score pad
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad show
  scorepad show 7 --detail --chart")]
pub struct Show {
    /// The game [default: the current one]
    id: Option<GameId>,
    /// Replay each round, and give each score's reason
    #[arg(long)]
    detail: bool,
    /// Draw the race to the target
    #[arg(long)]
    chart: bool,
}

impl Show {
    pub fn run(&self, session: &Session) -> Result<()> {
        let pad = session.store.read(|db| session.at_game(self.id).pad(db))?;
        session.show_game(&pad, |page| {
            view::game::show(page, &pad, self.detail, self.chart)
        })
    }
}

/// List games
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad games
  scorepad games --season 2026 --player Ana --limit 100")]
pub struct Games {
    /// A named season, a year or all [default: all]
    #[arg(long)]
    season: Option<String>,
    /// Only this kind of game
    #[arg(long, value_parser = keyword::<Kind>())]
    kind: Option<Kind>,
    /// Only games in this state
    #[arg(long, value_parser = keyword::<Status>())]
    status: Option<Status>,
    /// Only games that this player sat in
    #[arg(long, value_name = "NAME")]
    player: Vec<String>,
    /// Only the latest N [default: 20, or all with --json]
    #[arg(long, short = 'n', value_name = "N")]
    limit: Option<usize>,
}

impl Games {
    fn select(&self, db: &Db, session: &Session) -> Result<(Period, Vec<GameId>)> {
        let period = self
            .season
            .as_deref()
            .map_or(Ok(Period::All), |typed| db.period(Some(typed), today()?))?;
        let players = self
            .player
            .iter()
            .map(|name| Ok(db.find_player(name)?.uuid))
            .collect::<Result<_>>()?;
        let selection = Selection {
            days: period.days(),
            kind: self.kind,
            status: self.status,
            players,
            game: session.game_flag,
        };
        Ok((period, db.game_ids(&selection)?))
    }

    pub fn run(&self, session: &Session) -> Result<()> {
        const USUAL_LIMIT: usize = 20;
        let limit = self.limit.unwrap_or(if session.json {
            usize::MAX
        } else {
            USUAL_LIMIT
        });
        let (mut json, mut pads) = (Vec::new(), Vec::new());
        let (period, earlier, current) = session.read(|db| {
            let (period, ids) = self.select(db, session)?;
            let (earlier, latest) = ids.split_at(ids.len().saturating_sub(limit));
            match session.json {
                true => write_games(db, latest, "", &mut Json::new(&mut json)).map(drop)?,
                false => pads = latest.iter().map(|&id| db.pad(id)).collect::<Result<_>>()?,
            }
            Ok((period, earlier.len(), db.current_game()?))
        })?;
        if session.json {
            return output::print(json);
        }
        session.draw(|page| {
            match (current, &pads[..]) {
                (None, _) => view::lists::how_to_start(page),
                (_, []) => page.say(format!("No games match in {}.", period.title())),
                _ => {
                    page.heading(format!("Games · {}", period.title()));
                    view::lists::games(page, &pads, current);
                }
            }
            (earlier > 0)
                .then(|| page.aside(format!("{earlier} earlier: raise --limit to list them.")));
            Ok(())
        })
    }
}

/// Print a one-screen reminder of the rules
#[derive(Args)]
#[command(after_help = "Example:
  scorepad rules blocks")]
pub struct Rules {
    /// Which game [default: both]
    #[arg(value_parser = keyword::<Kind>())]
    kind: Option<Kind>,
}

impl Rules {
    pub fn run(&self, session: &Session) -> Result<()> {
        let at_the_table = session
            .guided
            .then(|| session.store.read(|db| Ok(session.pad(db)?.game.kind())))
            .transpose()?;
        let kinds = self
            .kind
            .or(at_the_table)
            .map_or(vec![Kind::Blocks, Kind::Superior], |kind| vec![kind]);
        let text = kinds
            .into_iter()
            .map(view::reminder::text)
            .collect::<Vec<_>>()
            .join("\n\n");
        session.tell(json!({"kind": self.kind, "text": text}), text)
    }
}
