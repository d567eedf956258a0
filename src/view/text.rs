//! Standings and games as short plain lines, for a chat on a phone. Nothing here relies on
//! columns lining up.

use super::number::{league_points, long_date, share};
use super::stats::rule_sentences;
use super::{Page, game};
use crate::rules::league::Rank;
use crate::rules::{LoadedGame, Name};
use crate::stats::{Period, Placed, Placings, StandingsRow, StandingsTable};
use crate::words::{count, join, ordinal, series};

pub fn standings(page: &mut Page, period: &Period, tables: &[StandingsTable]) {
    let covering = period.in_prose();
    if tables.is_empty() {
        page.say(format!("No finished games in {covering}."));
    }
    for table in tables {
        page.heading(format!("{}: {covering}", table.title));
        page.say(format!("After {}", count(table.games, "game")));
        page.gap();
        for row in &table.rows {
            let figure = deciding_figure(table, row);
            let name = &row.player;
            page.say(match row.place {
                Some(place) => format!("{} {name}: {figure}", ordinal(place)),
                None => format!("{name}: {figure}, needs {} more", row.games_needed),
            });
        }
        page.gap();
        for sentence in rule_sentences(&table.rules) {
            page.say(sentence);
        }
    }
}

/// The figure that a place goes by, and the games behind it: `3 wins in 5 games`.
fn deciding_figure(table: &StandingsTable, row: &StandingsRow) -> String {
    format!(
        "{} in {}",
        bare_figure(table, row),
        count(row.games, "game")
    )
}

/// As for `row` alone, but without a number of games that the `sharers` of its place differ in.
pub fn shared_figure(
    table: &StandingsTable,
    row: &StandingsRow,
    sharers: &[&StandingsRow],
) -> String {
    if sharers.iter().all(|sharer| sharer.games == row.games) {
        deciding_figure(table, row)
    } else {
        bare_figure(table, row)
    }
}

fn bare_figure(table: &StandingsTable, row: &StandingsRow) -> String {
    match table.rules.ranks_by() {
        Rank::Wins => count(row.wins, "win"),
        Rank::Beaten => format!("beat {} of opponents", share(row.beaten)),
        Rank::League => count(league_points(row.league_points), "point"),
    }
}

/// `Ana and Ben`, or the first few of a crowd and how many more.
pub fn some_names<'a>(names: impl IntoIterator<Item = &'a Name>) -> String {
    const MOST_NAMED: usize = 8;
    let mut names: Vec<String> = names.into_iter().map(Name::to_string).collect();
    if names.len() > MOST_NAMED {
        let rest = names.split_off(MOST_NAMED - 1);
        names.push(count(rest.len(), "other"));
    }
    series(names, "and")
}

/// `Ben won with 110. Then Ana 60, Cy 30.`
pub fn result(game: &Placings) -> String {
    let (winners, others): (Vec<&Placed>, Vec<&Placed>) =
        game.players.iter().partition(|player| player.place == 1);
    let mut line = series(winners.iter().map(|winner| &winner.name), "and");
    line += match winners.len() {
        1 => " won",
        _ => " shared the win",
    };
    if let Some(total) = winners.first().and_then(|winner| winner.total) {
        line += &format!(" with {total}");
    }
    if !others.is_empty() {
        line += &format!(". Then {}", join(others.into_iter().map(placed), ", "));
    }
    line + "."
}

/// `Ana 60`
pub fn placed(player: &Placed) -> String {
    let mut words = player.name.to_string();
    if let Some(total) = player.total {
        words += &format!(" {total}");
    }
    if player.has_left {
        words += " (left)";
    }
    words
}

/// Everyone's total, the best first, or just their names before any score.
pub fn totals(game: &LoadedGame) -> String {
    join(Placed::everyone(game).iter().map(placed), ", ")
}

pub fn one_game(page: &mut Page, game: &LoadedGame) {
    let setup = game.setup();
    page.heading(format!("{}, {}", setup.title(), long_date(setup.date)));
    page.say(game::outcome(game).unwrap_or("Still playing.".to_owned()));
    page.gap();
    for player in Placed::everyone(game) {
        page.say(format!("{} {}", ordinal(player.place), placed(&player)));
    }
    page.gap();
    for (number, _, tally) in game.scored_rounds() {
        let scores = tally.scores.iter();
        let scores = scores.map(|own| format!("{} {}", setup.name(own.seat), own.score));
        let round = setup.kind().round_title();
        page.say(format!("{round} {number}: {}", join(scores, ", ")));
    }
    if let Some(note) = &setup.note {
        page.gap();
        page.say(note.as_str());
    }
}
