//! The plain lists: games, players, seasons, the history, and what an import did.

use super::grid::{Grid, number, row, text};
use super::{Page, game};
use crate::calendar::Date;
use crate::exchange::merge::Merged;
use crate::rules::{GameId, Pad, Player, Season, Status};
use crate::store::Logged;
use crate::words::{count, join, series};

pub const HOW_TO_START: &str = "Start one with `scorepad play`, or with `scorepad new blocks Ana Ben Cy`. `scorepad import FILE` brings in old sheets.";

pub fn how_to_start(page: &mut Page) {
    page.say("There are no games yet.");
    page.say(HOW_TO_START);
}

fn or_blank(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

pub fn games(page: &mut Page, pads: &[Pad], current: Option<GameId>) {
    let line = |pad: &Pad| {
        let result = match (
            pad.tally.status,
            series(pad.winners().map(|seat| &seat.name), "and"),
        ) {
            (Status::Finished, winners) if !winners.is_empty() => format!("{winners} won"),
            (status, _) => status.to_string(),
        };
        let id = format!(
            "{}{}",
            if current == Some(pad.id) { "*" } else { "" },
            pad.id
        );
        row![
            id,
            pad.setup().date,
            pad.game.kind(),
            pad.game.scored_rounds().len(),
            game::totals(pad),
            result
        ]
    };
    let columns = [
        number("Id"),
        number("Date"),
        text("Kind"),
        number("Rounds").optional(),
        text("Totals"),
        text("Result"),
    ];
    page.grid(&Grid::new(columns, pads.iter().map(line)));
    if pads.iter().any(|pad| current == Some(pad.id)) {
        page.aside("* the current game");
    }
}

pub fn players(page: &mut Page, players: &[(Player, (i64, Option<Date>))]) {
    let rows = players.iter().map(|(player, (games, last))| {
        row![
            player.name,
            games,
            or_blank(*last),
            or_blank(player.wrestler.as_ref()),
            or_blank(player.specialty)
        ]
    });
    page.grid(&Grid::new(
        [
            text("Player"),
            number("Games"),
            number("Last played"),
            text("Wrestler"),
            text("Specialty"),
        ],
        rows,
    ));
}

pub fn seasons(page: &mut Page, seasons: &[(Season, usize)]) {
    let rows = seasons
        .iter()
        .map(|(season, games)| row![season.name, season.from, season.to, games]);
    match seasons {
        [] => page.say("There are no named seasons. Add one with `scorepad season add NAME --from DATE --to DATE`."),
        _ => page.grid(&Grid::new([text("Season"), number("From"), number("To"), number("Finished games")], rows)),
    }
    page.aside("Every calendar year is a season too, as in --season 2026.");
}

pub fn history(page: &mut Page, changes: &[Logged]) {
    let line = |change: &Logged| {
        row![
            change.made_at.local_minute(),
            or_blank(change.game),
            format!(
                "{}{}",
                if change.undone { "(undone) " } else { "" },
                change.summary
            )
        ]
    };
    match changes {
        [] => page.say("There are no changes to list."),
        _ => page.grid(&Grid::new(
            [number("When"), number("Game"), text("Change")],
            changes.iter().map(line),
        )),
    }
}

/// `sample` holds some of the games that were added or updated.
pub fn imported(page: &mut Page, merged: &Merged, sample: &[Pad], dry_run: bool) {
    let parts = [
        (merged.added.len(), "game", "added"),
        (merged.updated.len(), "game", "updated"),
        (merged.deleted.len(), "game", "deleted"),
        (merged.changed_players, "player", "updated"),
        (merged.changed_seasons, "season", "updated"),
        (merged.unchanged, "game", "already here"),
    ];
    let told = join(
        parts
            .iter()
            .filter(|(number, ..)| *number > 0)
            .map(|(number, noun, what)| format!("{} {what}", count(number, noun))),
        ", ",
    );
    let is_news =
        parts[..5].iter().any(|(number, ..)| *number > 0) || !merged.new_players.is_empty();
    if !sample.is_empty() {
        games(page, sample, None);
    }
    if let unlisted @ 1.. = merged.added.len() + merged.updated.len() - sample.len() {
        page.aside(format!("and {unlisted} more"));
    }
    if !merged.new_players.is_empty() {
        page.say(format!("New players: {}.", join(&merged.new_players, ", ")));
    }
    let told = if told.is_empty() { "no games" } else { &told };
    match (is_news, dry_run) {
        (false, _) => page.say(format!("Nothing new to import: {told}.")),
        (true, true) => page.say(format!(
            "Dry run, so nothing has changed. The import would give: {told}."
        )),
        (true, false) => {
            page.say(format!("Imported: {told}."));
            page.tip("`scorepad undo` takes it all back.");
        }
    }
}
