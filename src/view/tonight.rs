//! One evening in short plain lines, which read well in a chat on a phone.

use itertools::Itertools;

use super::number::long_date;
use super::stats::{self, record_label};
use super::{Page, Tone, players, text};
use crate::rules::{LoadedGame, Status};
use crate::stats::{
    BrokenRecord, Criterion, Evening, Feat, Move, Placings, StandingsTable, TitleEvening,
};
use crate::words::{count, join, ordinal};

const FIRST_NIGHTS: i64 = 3;
/// A newcomer to a table is news only this high in it.
const PLACES_WORTH_NAMING: usize = 3;

pub fn draw(page: &mut Page, evening: &Evening) {
    let day = long_date(evening.date);
    if evening.games.is_empty() {
        page.say(format!("No games on {day}."));
        return;
    }
    page.heading(format!("Games of {day}"));
    for played in &evening.titles {
        page.heading(played.table.title.as_str());
        results(page, evening, played);
        page.gap();
        season_so_far(page, evening, played);
        stats::mixed_title_note(page, &played.season);
    }
    page.gap();
    overall(page, evening);
    unfinished(page, evening);
}

/// Each result of one title, and who won the evening.
pub fn results(page: &mut Page, evening: &Evening, played: &TitleEvening) {
    let is_of_title = |game: &&LoadedGame| game.setup().title() == played.table.title;
    for game in evening.games.iter().filter(is_of_title) {
        if let Some(placings) = Placings::of(game, &evening.guests) {
            page.say(text::result(&placings));
        }
    }
    // The winner of the only game has been named already.
    if played.table.games > 1 {
        let prize = match evening.overall {
            Some(_) => format!("at {}", played.table.title),
            None => "the evening".to_owned(),
        };
        let verbs = if evening.overall.is_some() {
            ["did best", "did best"]
        } else {
            ["won", "shared"]
        };
        winner(page, &played.table, verbs, &prize);
    }
}

/// Who won an evening of several titles, and who leads a season of several.
pub fn overall(page: &mut Page, evening: &Evening) {
    if let Some(table) = &evening.overall {
        winner(page, table, ["won", "shared"], "the evening");
    }
    let tonight: usize = evening.titles.iter().map(|played| played.table.games).sum();
    if let Some((period, table)) = &evening.season_overall
        && table.games > tonight
        && let Some(line) = leaders(
            table,
            ["leads", "lead"],
            &format!("{} overall", period.in_prose()),
        )
    {
        page.say(line);
    }
}

fn winner(page: &mut Page, table: &StandingsTable, verbs: [&str; 2], prize: &str) {
    if let Some(line) = leaders(table, verbs, prize) {
        page.say_as(Tone::Cheer, line);
    }
}

/// `Ana won the evening: 2 wins in 3 games.` The verbs are for one leader and for several.
fn leaders(table: &StandingsTable, [alone, together]: [&str; 2], prize: &str) -> Option<String> {
    let leaders: Vec<_> = table.leaders().collect();
    let figure = stats::shared_figure(table, leaders.first()?, &leaders);
    let names = players::some_names(leaders.iter().map(|row| &row.player));
    let verb = if leaders.len() == 1 { alone } else { together };
    let mut line = format!("{names} {verb} {prize}: {figure}");
    let is_level = |row| Some((leaders[0].tie_break(row)?, &row.player));
    let level = table.rows.iter().filter_map(is_level);
    for (tie_break, rivals) in &level.chunk_by(|&(tie_break, _)| tie_break) {
        let rivals = players::some_names(rivals.map(|(_, name)| name));
        let reason = match tie_break {
            Criterion::League(_) => "league points",
            Criterion::Wins(_) => "wins",
            Criterion::Rate(_) => "win rate",
            Criterion::Points(_) => "points",
            Criterion::Beaten(_) => "opponents beaten",
            Criterion::Games(_) => "games played",
        };
        line += &format!(", ahead of {rivals} on {reason}");
    }
    Some(line + ".")
}

/// Who leads the season, who moved in its table, and any record.
pub fn season_so_far(page: &mut Page, evening: &Evening, played: &TitleEvening) {
    // After the first evening the season's table is that evening's, which is no news.
    if played.opens_the_season() {
        return;
    }
    let mut prize = played.period.in_prose();
    if evening.season_overall.is_some() && played.period.only_title().is_none() {
        prize += &format!(" at {}", played.table.title);
    }
    if let Some(line) = leaders(&played.season, ["leads", "lead"], &prize) {
        page.say(line);
    }
    moves(page, &played.moves);
    // On a season's first nights, nearly everything is a record.
    if played.evenings > FIRST_NIGHTS {
        for record in &played.records {
            page.say(broken_record(record, played));
        }
    }
}

fn moves(page: &mut Page, moves: &[Move]) {
    let mut new = Vec::new();
    let mut down = Vec::new();
    for Move { player, from, to } in moves {
        let place = ordinal(*to);
        match *from {
            None if *to <= PLACES_WORTH_NAMING => new.push(format!("{player} in {place}")),
            None => {}
            Some(from) if from > *to => {
                page.say(format!("{player} is up from {} to {place}.", ordinal(from)));
            }
            Some(_) => down.push(format!("{player} to {place}")),
        }
    }
    for (label, players) in [("New in the table", new), ("Down", down)] {
        if !players.is_empty() {
            page.say(format!("{label}: {}.", join(players, ", ")));
        }
    }
}

fn broken_record(record: &BrokenRecord, played: &TitleEvening) -> String {
    let BrokenRecord {
        feat,
        previous,
        new,
    } = record;
    let label = record_label(*feat, played.table.title.kind()).to_lowercase();
    let unit = match feat {
        Feat::LongestStreak => "win",
        _ => "point",
    };
    format!(
        "New record for {}: {label}, {} (was {previous}).",
        new.holder,
        count(new.value, unit)
    )
}

/// The games that are under way, and a word on those that count for nothing.
pub fn unfinished(page: &mut Page, evening: &Evening) {
    page.gap();
    for game in &evening.games {
        let title = game.setup().title();
        let totals = text::totals(game);
        match game.tally.status {
            Status::Playing => {
                let remarks = game
                    .setup()
                    .note
                    .iter()
                    .map(|note| join(note.as_str().split_whitespace(), " "));
                let remarks = remarks.chain(game.setup().friendly.then(|| "friendly".to_owned()));
                let remarks = String::from_iter(remarks.map(|remark| format!(" ({remark})")));
                page.say(format!("Still playing {title}{remarks}: {totals}."));
            }
            Status::Finished if game.winners().next().is_some() => {
                // A title with only friendlies has no part of its own.
                if evening
                    .titles
                    .iter()
                    .all(|played| played.table.title != title)
                {
                    let result = Placings::of(game, &evening.guests)
                        .as_ref()
                        .map(text::result);
                    page.say(format!("{title} · {}", result.unwrap_or_default()));
                }
            }
            Status::Finished | Status::Abandoned => {
                page.say(format!("A game of {title} was called off: {totals}."));
            }
        }
    }
}
