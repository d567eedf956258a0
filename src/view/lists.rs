//! The plain lists: games, players, seasons, the history, and what an import did.

use super::grid::{Grid, Need, name, number, or_blank, row, text};
use super::{Page, game};
use crate::exchange::merge::Merged;
use crate::rules::league::LeagueRules;
use crate::rules::{GameId, LoadedGame, Season};
use crate::store::{Appearances, Logged};
use crate::words::{count, join, series};

pub fn how_to_start(page: &mut Page) {
    page.say("There are no games yet.");
    page.tip(
        "Start one with `scorepad play`, or with `scorepad new blocks Ana Ben Cy`. \
         `scorepad import FILE` brings in old sheets.",
    );
}

pub fn games(page: &mut Page, games: &[LoadedGame], current: Option<GameId>) {
    let is_current = |game: &LoadedGame| current == Some(game.id);
    let line = |game: &LoadedGame| {
        let mark = if is_current(game) { "*" } else { "" };
        row![
            format!("{mark}{}", game.id),
            game.setup().date,
            game.setup().title().short(),
            game.record.scored_rounds().len(),
            game::totals(game),
            result(game),
        ]
    };
    let columns = [
        number("Id"),
        number("Date"),
        text("Kind"),
        number("Rounds").needed(Need::Derived),
        text("Totals"),
        text("Result"),
    ];
    page.grid(Grid::new(columns, games.iter().map(line)));
    if games.iter().any(is_current) {
        page.note("* the current game");
    }
}

/// Who won, or else the game's status.
fn result(game: &LoadedGame) -> String {
    let winners = series(game.winners().map(|seat| &seat.name), "and");
    if winners.is_empty() {
        game.tally.status.to_string()
    } else if game.setup().friendly {
        format!("{winners} won a friendly")
    } else {
        format!("{winners} won")
    }
}

pub fn players(page: &mut Page, players: &[Appearances]) {
    let rows = players.iter().map(
        |Appearances {
             player,
             games,
             last_played,
         }| {
            row![
                player.name,
                games,
                or_blank(*last_played),
                or_blank(player.wrestler.as_ref()),
                or_blank(player.specialty),
                if player.guest { "guest" } else { "" }
            ]
        },
    );
    let columns = [
        name("Player"),
        number("Games"),
        number("Last played"),
        text("Wrestler"),
        text("Specialty"),
        text(""),
    ];
    page.grid(Grid::new(columns, rows));
}

/// Each season comes with its number of finished games.
pub fn seasons(page: &mut Page, seasons: &[(Season, usize)]) {
    if seasons.is_empty() {
        page.say("There are no named seasons.");
        page.tip("Add one with `scorepad season add NAME --from DATE --to DATE`.");
    } else {
        let rows = seasons.iter().map(|(season, games)| {
            row![
                season.name,
                season.from,
                season.to,
                or_blank(season.kind.as_ref()),
                games,
                rules(season)
            ]
        });
        let columns = [
            name("Season"),
            number("From"),
            number("To"),
            text("Only"),
            number("Finished games"),
            text("Places"),
        ];
        page.grid(Grid::new(columns, rows));
    }
    page.note("Every calendar year is a season too, as in --season 2026.");
}

fn rules(season: &Season) -> String {
    if season.rules == LeagueRules::default() {
        String::new()
    } else {
        season.rules.to_string()
    }
}

pub fn history(page: &mut Page, changes: &[Logged]) {
    if changes.is_empty() {
        page.say("There are no changes to list.");
        return;
    }
    let line = |change: &Logged| {
        let mark = if change.undone { "(undone) " } else { "" };
        let summary = format!("{mark}{}", change.summary);
        row![
            change.made_at.local_minute(),
            or_blank(change.game),
            summary
        ]
    };
    let columns = [number("When"), number("Game"), text("Change")];
    page.grid(Grid::new(columns, changes.iter().map(line)));
}

/// `sample` holds some of the games that were added or updated.
pub fn imported(page: &mut Page, merged: &Merged, sample: &[LoadedGame], dry_run: bool) {
    import_preview(page, merged, sample);
    let mut counts = changes_counted(merged);
    let is_news = !counts.is_empty() || !merged.new_players.is_empty();
    counts.extend(counted(merged.unchanged, "game", "already here"));
    let told = if counts.is_empty() {
        "no games".to_owned()
    } else {
        counts.join(", ")
    };
    if !is_news {
        page.say(format!("Nothing new to import: {told}."));
    } else if dry_run {
        page.say(format!(
            "Dry run, so nothing has changed. The import would give: {told}."
        ));
    } else {
        page.say(format!("Imported: {told}."));
        page.tip("`scorepad undo` takes it all back.");
    }
}

fn changes_counted(merged: &Merged) -> Vec<String> {
    let counts = [
        counted(merged.added.len(), "game", "added"),
        counted(merged.updated.len(), "game", "updated"),
        counted(merged.deleted.len(), "game", "deleted"),
        counted(merged.changed_players, "player", "updated"),
        counted(merged.changed_seasons, "season", "updated"),
    ];
    counts.into_iter().flatten().collect()
}

/// `2 games added`, unless there were none.
fn counted(number: usize, noun: &str, fate: &str) -> Option<String> {
    (number > 0).then(|| format!("{} {fate}", count(number, noun)))
}

pub fn import_preview(page: &mut Page, merged: &Merged, sample: &[LoadedGame]) {
    if !sample.is_empty() {
        games(page, sample, None);
    }
    let unlisted = merged.added.len() + merged.updated.len() - sample.len();
    if unlisted > 0 {
        page.note(format!("and {unlisted} more"));
    }
    if !merged.new_players.is_empty() {
        page.say(format!("New players: {}.", join(&merged.new_players, ", ")));
    }
}
