//! Standings and games as short plain lines, for a chat on a phone. Nothing here relies on
//! columns lining up.

use super::number::long_date;
use super::stats::{deciding_figure, mixed_title_note, rule_sentences};
use super::{Page, game};
use crate::rules::LoadedGame;
use crate::stats::{Period, Placed, Placings, StandingsTable};
use crate::words::{count, join, ordinal, series};

pub fn standings(period: &Period, tables: &[StandingsTable]) -> String {
    let mut page = Page::default();
    let covering = period.in_prose();
    if tables.is_empty() {
        page.say(format!("No finished games in {covering}."));
    }
    for table in tables {
        page.heading(format!("{}: {covering}", table.name()));
        page.say(format!("After {}", count(table.games, "game")));
        page.gap();
        for row in table.rows_as_they_stand() {
            let figure = deciding_figure(table, row);
            let name = &row.player;
            page.say(match (row.place, row.place_so_far) {
                (Some(place), _) => format!("{} {name}: {figure}", ordinal(place)),
                (None, Some(place)) => format!(
                    "({}) {name}: {figure}, needs {} more",
                    ordinal(place),
                    row.games_needed
                ),
                (None, None) => format!("{name}: {figure}, needs {} more", row.games_needed),
            });
        }
        mixed_title_note(&mut page, table);
    }
    if let Some(table) = tables.first() {
        page.gap();
        for sentence in rule_sentences(table) {
            page.say(sentence);
        }
    }
    page.plain_text()
}

/// `Ben won with 110. Then Ana 60, Cy 30.`
pub fn result(game: &Placings) -> String {
    let (winners, others): (Vec<&Placed>, Vec<&Placed>) =
        game.players.iter().partition(|player| player.place == 1);
    let mut line = label(game).map(|label| label + ": ").unwrap_or_default();
    line += &series(winners.iter().map(|winner| &winner.name), "and");
    line += match winners.len() {
        1 => " won",
        _ => " shared the win",
    };
    if let Some(total) = winners.first().and_then(|winner| winner.total) {
        line += &format!(" with {total}");
    }
    if !others.is_empty() {
        line += &format!(". Then {}", join(others, ", "));
    }
    line + "."
}

/// What sets a game apart: its note, and that it is a friendly.
pub fn label(game: &Placings) -> Option<String> {
    let note = game
        .note
        .as_ref()
        .map(|note| join(note.as_str().split_whitespace(), " "));
    match (note, game.is_friendly) {
        (Some(note), true) => Some(format!("{note} (friendly)")),
        (None, true) => Some("Friendly".to_owned()),
        (note, false) => note,
    }
}

/// Everyone's total, the best first, or just their names before any score.
pub fn totals(game: &LoadedGame) -> String {
    join(Placed::everyone(game, &[]), ", ")
}

pub fn one_game(game: &LoadedGame) -> String {
    let (setup, mut page) = (game.setup(), Page::default());
    page.heading(format!("{}, {}", setup.title(), long_date(setup.date)));
    page.say(game::outcome(game).unwrap_or("Still playing.".to_owned()));
    page.gap();
    for placing in game::placings(game) {
        page.say(placing);
    }
    page.gap();
    for (number, _, tally) in game.scored_rounds() {
        let scores = setup.sides().filter_map(|side| tally.score_of(side.id));
        let scores = scores.map(|own| format!("{} {}", setup.side_name(own.seat), own.score));
        let round = setup.kind().round_title();
        page.say(format!("{round} {number}: {}", join(scores, ", ")));
    }
    if let Some(note) = &setup.note {
        page.gap();
        page.say(note.as_str());
    }
    page.plain_text()
}
