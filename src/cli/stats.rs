//! Standings and statistics.

use clap::Args;
use serde_json::{Value, json};

use super::session::{Session, today};
use super::{keyword, output};
use crate::error::{Result, refuse};
use crate::rules::{Kind, Name, Player, Status};
use crate::sheets::export::{Json, List, Scope};
use crate::stats::{Analysis, Sort};
use crate::store::{Db, Selection};
use crate::view;
use crate::words::series;

#[derive(Args)]
pub struct Filter {
    /// A named season, a year or all [default: that of the latest game]
    #[arg(long)]
    pub season: Option<String>,
    /// Only this kind of game
    #[arg(long, value_parser = keyword::<Kind>())]
    pub kind: Option<Kind>,
    /// The order of the standings. Places always go by wins
    #[arg(long, value_parser = keyword::<Sort>(), default_value = "wins")]
    sort: Sort,
}

impl Filter {
    pub fn scope(&self, db: &Db) -> Result<Scope> {
        Ok(Scope {
            period: db.period(self.season.as_deref(), today()?)?,
            kind: self.kind,
            game: None,
            sort: self.sort,
        })
    }
}

/// Show the season's table for each game
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad standings
  scorepad standings --season all --sort rating")]
pub struct Standings {
    #[command(flatten)]
    filter: Filter,
}

impl Standings {
    pub fn run(&self, session: &Session) -> Result<()> {
        const OPEN_GAMES_NAMED: usize = 3;
        if session.json {
            let mut json = Vec::new();
            session.read(|db| {
                List::Stats.write(db, &self.filter.scope(db)?, &mut Json::new(&mut json))
            })?;
            return output::print(json);
        }
        session.draw(|page| {
            session.read(|db| {
                let scope = self.filter.scope(db)?;
                let results = db.results(&scope.selection())?;
                for (kind, games) in scope
                    .kinds()
                    .map(|kind| (kind, results.of_kind(kind).count()))
                    .filter(|&(_, games)| games > 0)
                {
                    view::stats::standings(
                        page,
                        kind,
                        &scope.period,
                        games,
                        &results.standings(kind, scope.sort),
                    );
                }
                match db.current_game()? {
                    None => view::lists::how_to_start(page),
                    Some(_) if results.games.is_empty() => {
                        view::stats::nothing_finished(page, &scope.period, "")
                    }
                    Some(_) => {}
                }
                let open = Selection {
                    status: Some(Status::Playing),
                    kind: scope.kind,
                    days: self.filter.season.as_ref().and(scope.period.days()),
                    ..Selection::default()
                };
                view::stats::under_way(
                    page,
                    &db.latest_pads(&open, OPEN_GAMES_NAMED)?,
                    db.game_ids(&open)?.len(),
                );
                Ok(())
            })
        })
    }
}

/// Show records and habits, for everyone or one player
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad stats
  scorepad stats Ana --season all
  scorepad stats Ana --vs Ben")]
pub struct Stats {
    /// One player [default: everyone]
    #[arg(value_name = "NAME")]
    player: Option<String>,
    /// Only the games that they played with this player
    #[arg(long, value_name = "NAME", requires = "player")]
    vs: Option<String>,
    #[command(flatten)]
    filter: Filter,
}

/// The statistics of one kind of game, over the finished games that all `subjects` played.
pub fn analyse(db: &Db, scope: &Scope, kind: Kind, subjects: &[Player]) -> Result<Analysis> {
    let (players, names): (Vec<_>, Vec<Name>) = subjects
        .iter()
        .map(|player| (player.uuid, player.name.clone()))
        .unzip();
    let mut analysis = Analysis::new(kind, &names);
    let selection = Selection {
        kind: Some(kind),
        status: Some(Status::Finished),
        players,
        ..scope.selection()
    };
    db.each_pad(&selection, |pad| analysis.add(pad))
        .map(|()| analysis)
}

impl Stats {
    pub fn run(&self, session: &Session) -> Result<()> {
        let (scope, names, mut analyses, is_empty) = session.read(|db| {
            let subjects: Vec<Player> = self
                .player
                .iter()
                .chain(&self.vs)
                .map(|name| db.find_player(name))
                .collect::<Result<_>>()?;
            if let [one @ Player { name, .. }, other] = &subjects[..]
                && one == other
            {
                refuse!(
                    "{name} is on both sides of --vs",
                    "Name two different players."
                );
            }
            let scope = self.filter.scope(db)?;
            let analyses: Vec<Analysis> = scope
                .kinds()
                .map(|kind| analyse(db, &scope, kind, &subjects))
                .collect::<Result<_>>()?;
            Ok((
                scope,
                subjects
                    .into_iter()
                    .map(|player| player.name)
                    .collect::<Vec<_>>(),
                analyses,
                db.current_game()?.is_none(),
            ))
        })?;
        analyses.retain(|analysis| analysis.group.games > 0);
        let json = || {
            let kinds: Value = analyses.iter().map(view::json::analysis).collect();
            Ok(
                json!({"season": scope.period.to_string(), "player": names.first(), "vs": names.get(1), "kinds": kinds}),
            )
        };
        session.answer(json, |page| {
            match (&analyses[..], &names[..]) {
                _ if is_empty => view::lists::how_to_start(page),
                ([], []) => view::stats::nothing_finished(page, &scope.period, ""),
                ([], _) => view::stats::nothing_finished(
                    page,
                    &scope.period,
                    &format!(" with {}", series(&names, "and")),
                ),
                _ => analyses
                    .iter()
                    .for_each(|analysis| view::stats::analysis(page, analysis, &scope.period)),
            }
            Ok(())
        })
    }
}
