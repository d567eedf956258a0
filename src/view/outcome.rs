//! What came of an action, in words and as JSON.

use serde_json::{Value, json};

use super::{Page, game, hint, json, lists};
use crate::app::{Changed, Direction, Effect, Imported, Outcome};
use crate::error::Result;
use crate::rules::{GameId, LoadedGame, Player};
use crate::words::join;

pub fn draw(page: &mut Page, outcome: &Outcome) -> Result<()> {
    let summary = &outcome.summary;
    match &outcome.effect {
        Effect::Started(game) => game::started(page, game)?,
        Effect::StartedTables(games) => started_tables(page, games),
        Effect::Played(changed) => game::progress(page, &changed.before, &changed.after)?,
        Effect::Corrected { changed, round } => {
            game::overview(page, &changed.after, &correction(changed, summary), *round);
        }
        Effect::Resumed(game) => game::overview(page, game, "This is now the current game.", None),
        Effect::Deleted(game) => {
            page.say(format!(
                "Deleted: {} · {}",
                game::title(game),
                game::totals(game)
            ));
            page.tip(format!(
                "To bring it back: `scorepad undo --game {}`",
                game.id
            ));
        }
        Effect::UndoneOrRedone {
            direction,
            id,
            game,
        } => {
            undone_or_redone(page, &undo_message(*direction, summary), *id, game.as_ref());
        }
        Effect::Player(_) | Effect::SeasonSaved(_) => page.say(format!("Done: {summary}.")),
        Effect::SeasonRemoved(_) => page.say(format!("Done: {summary}. Its games stay.")),
        Effect::Imported(imported) => {
            super::import::account(page, &imported.account);
            lists::imported(page, &imported.merged, &imported.sample, imported.dry_run);
        }
        Effect::Restored { backup, kept } => {
            let old = match kept {
                Some(kept) => format!(" What it replaced is kept as {}.", kept.display()),
                None => String::new(),
            };
            page.say(format!("Restored {}.{old}", backup.display()));
        }
    }
    Ok(())
}

fn started_tables(page: &mut Page, games: &[LoadedGame]) {
    for (number, game) in (1..).zip(games) {
        let (setup, id) = (game.setup(), game.id);
        let names = match setup.has_sides() {
            true => setup.describe_sides(),
            false => join(setup.seats.iter().map(|seat| &seat.name), ", "),
        };
        page.say(format!(
            "Table {number}: {names} · game {id}, {} · {}",
            setup.title(),
            game::terms(game)
        ));
    }
    page.tip("Add --game ID to each entry, or let `scorepad serve` put each table on its phones.");
}

pub fn correction(Changed { before, after }: &Changed, summary: &str) -> String {
    if before.record == after.record {
        "That changes nothing.".to_owned()
    } else if after.is_playing() && !before.is_playing() {
        format!("Done: {summary}. The game is open again.")
    } else {
        format!("Done: {summary}.")
    }
}

pub fn undo_message(direction: Direction, summary: &str) -> String {
    match direction {
        Direction::Undo => format!("Took back: {summary}."),
        Direction::Redo => format!("Put back: {summary}."),
    }
}

fn undone_or_redone(page: &mut Page, message: &str, id: Option<GameId>, game: Option<&LoadedGame>) {
    match (game, id) {
        (Some(game), _) => game::overview(page, game, message, None),
        (None, Some(id)) => page.say(format!("{message} Game {id} is gone.")),
        (None, None) => page.say(message),
    }
}

pub fn json(outcome: &Outcome) -> Result<Value> {
    let mut value = match &outcome.effect {
        Effect::StartedTables(games) => {
            let names = |game: &LoadedGame| {
                json!(Vec::from_iter(
                    game.setup().seats.iter().map(|seat| &seat.name)
                ))
            };
            json!({
                "tables": Value::from_iter(games.iter().map(names)),
                "games": games.iter().map(json::game).collect::<Result<Value>>()?,
            })
        }
        Effect::Deleted(game) => json::game(game)?,
        Effect::Player(player) => profile(player),
        Effect::SeasonSaved(season) | Effect::SeasonRemoved(season) => json::season(season),
        Effect::Imported(imported) => import(imported, outcome)?,
        Effect::Restored { backup, kept } => {
            let kept = kept.as_ref().map(|kept| kept.display().to_string());
            json!({"restored": backup.display().to_string(), "kept": kept})
        }
        _ => outcome.game().map_or(Ok(json!({})), json::game)?,
    };
    match outcome.effect {
        Effect::Deleted(_) => value["deleted"] = json!(true),
        Effect::UndoneOrRedone { direction, .. } => match direction {
            Direction::Undo => value["undone"] = json!(outcome.summary),
            Direction::Redo => value["redone"] = json!(outcome.summary),
        },
        _ => {}
    }
    Ok(value)
}

pub fn profile(player: &Player) -> Value {
    json!({
        "name": player.name,
        "wrestler": player.wrestler,
        "specialty": player.specialty,
        "guest": player.guest,
    })
}

fn import(imported: &Imported, outcome: &Outcome) -> Result<Value> {
    let merged = &imported.merged;
    let account = &imported.account;
    let warnings: Vec<String> = outcome.warnings.iter().map(hint::warning).collect();
    let games: Value = imported
        .sample
        .iter()
        .map(json::game)
        .collect::<Result<_>>()?;
    Ok(json!({
        "dry_run": imported.dry_run,
        "added": merged.added.len(),
        "updated": merged.updated.len(),
        "deleted": merged.deleted.len(),
        "unchanged": merged.unchanged,
        "new_players": merged.new_players,
        "warnings": warnings,
        "games": games,
        "tables": Value::from_iter(account.tables.iter().map(super::import::table_json)),
        "skipped": Value::from_iter(account.skipped.iter().map(super::import::skipped_json)),
    }))
}
