//! The sections that every kind of game has: streaks, head to head and records.

use itertools::Itertools;

use super::{Focus, Subject};
use crate::rules::{Kind, Name};
use crate::stats::{Analysis, Feat, Figures, Meetings, PlayerStats, Record};
use crate::view::Page;
use crate::view::grid::{Grid, Need, name, number, row, text};
use crate::view::number::percent;
use crate::view::page::{Prominence, Section};
use crate::words::count;

/// The head-to-head grid of more players than this fits no terminal, and no card of half a page.
pub const MOST_IN_NARROW_GRID: usize = 6;
/// The grid grows with the square of the players, so it holds only the highest placed.
const MOST_IN_GRID: usize = 40;
const HEAD_TO_HEAD: &str = "Head to head";

pub fn streaks(analysis: &Analysis) -> Section {
    // Within two players' games, a third is no toughest opponent.
    let names_toughest = !matches!(Focus::of(analysis), Focus::Versus(_));
    let line = |(name, stats): (&Name, &PlayerStats)| {
        let toughest = if names_toughest {
            toughest_opponent(stats)
        } else {
            String::new()
        };
        row![
            name,
            stats.figures.games,
            stats.wins,
            stats.streak.current,
            stats.streak.longest,
            toughest
        ]
    };
    let mut columns = vec![name("Player")];
    columns.extend(["Games", "Wins", "Streak", "Longest"].map(number));
    let toughest = format!(
        "A toughest opponent has finished ahead at least {} times more than behind, in {} or \
         more games together.",
        Meetings::ENOUGH_LEAD,
        Meetings::ENOUGH_GAMES
    );
    columns.push(
        text("Toughest opponent")
            .needed(Need::Useful)
            .noted(Some(toughest)),
    );
    let note = if names_toughest {
        "A streak is wins in a row."
    } else {
        "A streak is wins in a row, among these games."
    };
    let grid = Grid::new(columns, analysis.ranked().into_iter().map(line));
    Section::table("Players", grid).with_note(note)
}

/// One player's streaks, toughest opponent and partners, as far as there is anything to say.
pub fn introduce(page: &mut Page, stats: &PlayerStats) {
    if stats.streak.current > 1 {
        page.say(format!(
            "The last {} games were wins.",
            stats.streak.current
        ));
    }
    if let Some((name, met)) = stats.toughest_opponent(Meetings::is_losing_record) {
        page.say(format!(
            "Toughest opponent: {name}, ahead in {} of {} games.",
            met.behind,
            met.games()
        ));
    }
    match stats.partners.iter().exactly_one() {
        Ok((name, with)) => page.say(format!(
            "With {name}: {} in {}.",
            count(with.wins, "win"),
            count(with.games, "game")
        )),
        Err(_) => page.section(partners(stats)),
    }
}

/// `Ben (2 of 3)`, with spaces that keep the figures on one line.
fn toughest_opponent(stats: &PlayerStats) -> String {
    match stats.toughest_opponent(Meetings::is_losing_record) {
        Some((name, met)) => format!("{name} ({}\u{a0}of\u{a0}{})", met.behind, met.games()),
        None => String::new(),
    }
}

pub fn record_label(feat: Feat, kind: Kind) -> String {
    match feat {
        Feat::BestRound => format!("Best {}", kind.round_noun()),
        Feat::BestGame => "Best game".to_owned(),
        Feat::WidestMargin => "Widest margin".to_owned(),
        Feat::BiggestComeback => "Biggest comeback".to_owned(),
        Feat::LongestStreak => "Longest streak".to_owned(),
    }
}

pub fn records(kind: Kind, figures: &Figures) -> Section {
    let is_worth_telling = |&(feat, record): &(&Feat, &Record)| match feat {
        Feat::LongestStreak => record.value > 1,
        // The best of one is no record.
        Feat::BestRound => figures.rounds > 1,
        _ => figures.games_with_points > 1,
    };
    let records = figures.records.iter().filter(is_worth_telling);
    let rows = records.map(|(&feat, record)| {
        let shared = match record.games {
            1 => String::new(),
            games => format!("{games} games"),
        };
        row![
            record_label(feat, kind),
            record.value,
            record.holder,
            record.game,
            record.date,
            shared
        ]
    });
    let columns = [
        name("Record"),
        number(""),
        text("Player"),
        number("Game").needed(Need::Derived),
        number("Date").needed(Need::Minor),
        number("Shared by").noted(Some("A shared record names who set it first.".to_owned())),
    ];
    Section::table("Records", Grid::new(columns, rows))
}

/// Everyone against everyone.
pub fn head_to_head(analysis: &Analysis) -> Section {
    let mut players = analysis.ranked();
    let mut title = HEAD_TO_HEAD.to_owned();
    if players.len() > MOST_IN_GRID {
        players.truncate(MOST_IN_GRID);
        title += &format!(", among the first {MOST_IN_GRID}");
    }
    let line = |&(name, stats): &(&Name, &PlayerStats)| {
        let mut cells = row![name];
        cells.extend(
            players
                .iter()
                .map(|(opponent, _)| meetings(stats, opponent)),
        );
        cells
    };
    let mut columns = vec![name("")];
    columns.extend(players.iter().map(|(name, _)| number(name.as_str())));
    let grid = Grid::new(columns, players.iter().map(line));
    let mut section = Section::table(title, grid).with_note(
        "Games in which the row's player finished ahead of, level with and behind the column's.",
    );
    if players.len() > MOST_IN_NARROW_GRID {
        section.prominence = Prominence::Wide;
    }
    section
}

fn meetings(stats: &PlayerStats, opponent: &Name) -> String {
    match stats.opponents.get(opponent) {
        Some(met) => format!("{}–{}–{}", met.ahead, met.level, met.behind),
        None => "·".to_owned(),
    }
}

/// One player against each of the others.
pub fn opponents(stats: &PlayerStats) -> Section {
    let rows = stats
        .opponents
        .iter()
        .map(|(name, met)| row![name, met.games(), met.ahead, met.level, met.behind]);
    let mut columns = vec![name("Against")];
    columns.extend(["Games", "Ahead", "Level", "Behind"].map(number));
    Section::table(HEAD_TO_HEAD, Grid::new(columns, rows))
}

/// One player against one other.
pub(super) fn rivalry(one: Subject, other: Subject) -> String {
    let met = one
        .stats
        .opponents
        .get(other.name)
        .copied()
        .unwrap_or_default();
    format!(
        "{} finished ahead in {}, {} in {}, and they were level in {}.",
        one.name, met.ahead, other.name, met.behind, met.level
    )
}

/// One player with each of their partners.
pub fn partners(stats: &PlayerStats) -> Section {
    let rows = stats.partners.iter().map(|(partner, together)| {
        row![
            partner,
            together.games,
            together.wins,
            percent(together.wins, together.games)
        ]
    });
    let mut columns = vec![name("With")];
    columns.extend(["Games", "Wins", "Rate"].map(number));
    Section::table("Partners", Grid::new(columns, rows))
}
