//! What came of an action, in words and as JSON.

use serde_json::{Value, json};

use super::{Page, Sentence, game, hint, json, lists};
use crate::app::{Changed, Direction, Effect, Imported, Outcome};
use crate::error::Result;
use crate::rules::{GameId, Pad, Player};

pub fn draw(page: &mut Page, outcome: &Outcome) -> Result<()> {
    let summary = &outcome.summary;
    match &outcome.effect {
        Effect::Started(pad) => game::started(page, pad)?,
        Effect::Played(changed) => game::progress(page, &changed.before, &changed.after)?,
        Effect::Corrected { changed, round } => {
            game::overview(page, &changed.after, &correction(changed, summary), *round)?;
        }
        Effect::Resumed(pad) => game::overview(page, pad, "This is now the current game.", None)?,
        Effect::Deleted(pad) => {
            page.say(format!(
                "Deleted: {} · {}",
                game::title(pad),
                game::totals(pad)
            ));
            page.say(
                Sentence::from("To bring it back: ").command(format!("undo --game {}", pad.id)),
            );
        }
        Effect::Travelled {
            direction,
            game,
            pad,
        } => {
            travelled(page, &travel_news(*direction, summary), *game, pad.as_ref())?;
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

pub fn correction(Changed { before, after }: &Changed, summary: &str) -> String {
    if before.game == after.game {
        "That changes nothing.".to_owned()
    } else if after.is_playing() && !before.is_playing() {
        format!("Done: {summary}. The game is open again.")
    } else {
        format!("Done: {summary}.")
    }
}

pub fn travel_news(direction: Direction, summary: &str) -> String {
    match direction {
        Direction::Undo => format!("Took back: {summary}."),
        Direction::Redo => format!("Put back: {summary}."),
    }
}

fn travelled(page: &mut Page, news: &str, game: Option<GameId>, pad: Option<&Pad>) -> Result<()> {
    match (pad, game) {
        (Some(pad), _) => game::overview(page, pad, news, None)?,
        (None, Some(id)) => page.say(format!("{news} Game {id} is gone.")),
        (None, None) => page.say(news),
    }
    Ok(())
}

pub fn json(outcome: &Outcome) -> Result<Value> {
    let mut value = match &outcome.effect {
        Effect::Deleted(pad) => json::game(pad)?,
        Effect::Player(player) => profile(player),
        Effect::SeasonSaved(season) | Effect::SeasonRemoved(season) => json::season(season),
        Effect::Imported(imported) => import(imported, outcome)?,
        Effect::Restored { backup, kept } => {
            let kept = kept.as_ref().map(|kept| kept.display().to_string());
            json!({"restored": backup.display().to_string(), "kept": kept})
        }
        _ => outcome.pad().map_or(Ok(json!({})), json::game)?,
    };
    match outcome.effect {
        Effect::Deleted(_) => value["deleted"] = json!(true),
        Effect::Travelled {
            direction: Direction::Undo,
            ..
        } => value["undone"] = json!(outcome.summary),
        Effect::Travelled {
            direction: Direction::Redo,
            ..
        } => value["redone"] = json!(outcome.summary),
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
    let in_words = |warning| hint::warning(warning, hint::for_shell);
    let warnings: Vec<String> = outcome.warnings.iter().map(in_words).collect();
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
