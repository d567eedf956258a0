//! Looking at a game, the list of games, and the rules.

use clap::Args;
use clap::builder::PossibleValuesParser;
use serde_json::json;

use super::request::{Reply, warn_if_missing, warn_of_idle_flag};
use super::settings::Settings;
use super::values::keyword;
use crate::app::{App, GameFilter, GameList};
use crate::error::Result;
use crate::rules::{GameId, KindOrTitle, PRESETS, Preset, Status};
use crate::view::rows::Json;
use crate::view::{self, Page};
use crate::words::join;

const USUAL_GAMES_LISTED: usize = 20;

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
    pub fn reply(&self, app: &App, settings: Settings) -> Result<Reply> {
        if self.id.is_some() && settings.game_flag.is_some() && self.id != settings.game_flag {
            warn_of_idle_flag("--game", "beside the game's id");
        }
        if settings.json && (self.detail || self.chart) {
            let flag = if self.detail { "--detail" } else { "--chart" };
            warn_of_idle_flag(flag, "with --json");
        }
        let game = app.game(self.id.or(settings.game()))?;
        Reply::new(
            settings,
            || view::json::game(&game),
            |page| view::game::show(page, &game, self.detail, self.chart),
        )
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
    /// Only blocks, superior, other, or the games of one title
    #[arg(long)]
    kind: Option<KindOrTitle>,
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
    pub fn reply(&self, app: &App, settings: Settings) -> Result<Reply> {
        warn_if_missing(app);
        let mut filter = GameFilter {
            season: self.season.clone(),
            kind: self.kind.clone(),
            status: self.status,
            players: self.player.clone(),
            game: settings.game_flag,
            limit: self.limit,
        };
        if settings.json {
            let mut json = Vec::new();
            app.write_games(&filter, &mut Json::new(&mut json))?;
            return Ok(Reply::Raw(json));
        }
        filter.limit.get_or_insert(USUAL_GAMES_LISTED);
        let list = app.games(&filter)?;
        Ok(Reply::page(settings, |page| draw_games(page, &list)))
    }
}

fn draw_games(page: &mut Page, list: &GameList) {
    if list.current.is_none() {
        view::lists::how_to_start(page);
    } else if list.games.is_empty() {
        page.say(format!("No games match in {}.", list.period.title()));
    } else {
        page.heading(format!("Games · {}", list.period.title()));
        view::lists::games(page, &list.games, list.current);
    }
    if list.earlier > 0 {
        page.note(format!(
            "{} earlier: raise --limit to list them.",
            list.earlier
        ));
    }
}

/// Print a one-screen reminder of the rules
#[derive(Args)]
#[command(after_help = "Example:
  scorepad rules blocks")]
pub struct Rules {
    /// Which game [default: each that has rules of its own]
    #[arg(value_parser = PossibleValuesParser::new(PRESETS.iter().map(|it| it.word)))]
    kind: Option<String>,
}

impl Rules {
    pub fn reply(&self, app: &App, settings: Settings) -> Result<Reply> {
        let games = match &self.kind {
            Some(word) => vec![Preset::named(word)],
            None if settings.guided => vec![Preset::of(&app.game(settings.game())?.setup().rules)],
            None => Vec::from_iter(PRESETS.iter().filter(|preset| preset.title.is_some())),
        };
        let text = join(games.iter().map(|preset| (preset.reminder)()), "\n\n");
        let json = json!({"kind": self.kind, "text": text});
        Ok(Reply::sentence(settings, json, &text))
    }
}
