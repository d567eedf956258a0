//! Standings and statistics as blocks, for the terminal and the report alike. Every share and
//! average stands beside the number of rounds that it rests on.

pub mod awards;
mod bidding;
mod players;
mod standings;
mod wrestling;

pub use players::{head_to_head as head_to_head_grid, opponents, partners, record_label};
pub use standings::{
    deciding_figure, grid as standings_grid, has_ratings, mixed_title_note, own_place,
    rule_in_words, rule_sentences, section as standings_section, shared_figure, won_both_ways,
};

use super::page::Section;
use super::{Page, game, lists};
use crate::app::{Standings, Statistics};
use crate::rules::{Kind, LoadedGame, Name};
use crate::stats::{Analysis, Figures, Period, PlayerStats, StandingsTable};
use crate::words::{argument, count, join, series};

/// How much of the statistics is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// About a screen.
    Brief,
    Detail,
    /// The detail of a report, which has shown the awards and records already.
    Report,
}

/// Whom an analysis follows.
#[derive(Clone, Copy)]
enum Focus<'a> {
    Everyone,
    One(Subject<'a>),
    Versus([Subject<'a>; 2]),
}

#[derive(Clone, Copy)]
struct Subject<'a> {
    name: &'a Name,
    stats: &'a PlayerStats,
}

impl<'a> Focus<'a> {
    fn of(analysis: &'a Analysis) -> Self {
        let subject = |name: &'a Name| {
            Some(Subject {
                name,
                stats: analysis.players.get(name)?,
            })
        };
        let subjects: Vec<Subject> = analysis.subjects.iter().filter_map(subject).collect();
        match subjects[..] {
            [one] => Self::One(one),
            [one, other] => Self::Versus([one, other]),
            _ => Self::Everyone,
        }
    }
}

/// The season's table of each title, and a word on the games that do not count yet.
pub fn standings(page: &mut Page, standings: &Standings) {
    let period = &standings.period;
    for table in &standings.tables {
        let games = count(table.games, "game");
        let title = format!("{} · {} · {games}", table.name(), period.title());
        page.section_with_new_notes(standings_section(&title, table));
    }
    if !standings.has_any_game {
        lists::how_to_start(page);
    } else if standings.tables.is_empty() {
        nothing_finished(page, period, "");
    }
    for season in &standings.passed_over {
        let (name, typed) = (&season.name, argument(season.name.as_str()));
        page.gap();
        page.tip(format!(
            "{name} has a table of its own: `scorepad standings --season {typed}`"
        ));
    }
    under_way(page, &standings.latest_open, standings.open);
}

fn nothing_finished(page: &mut Page, period: &Period, who: &str) {
    page.say(format!("No finished games{who} in {}.", period.title()));
    if *period != Period::All {
        page.tip("--season all covers every game.");
    }
}

/// `latest` are the last few of `open` unfinished games.
fn under_way(page: &mut Page, latest: &[LoadedGame], open: usize) {
    if open == 0 {
        return;
    }
    page.gap();
    for game in latest {
        let totals = game::totals(game);
        page.say(format!(
            "Game {} is still under way ({totals}), so it does not count yet.",
            game.id
        ));
    }
    if open > latest.len() {
        let more = open - latest.len();
        page.tip(format!(
            "So are {more} more: `scorepad games --status playing`."
        ));
    }
}

/// `3 games, 14 rounds`
pub fn extent(analysis: &Analysis) -> String {
    let games = count(analysis.group.games, "game");
    match analysis.group.rounds {
        0 => games,
        rounds => format!(
            "{games}, {}",
            count(rounds, analysis.title.kind().round_noun())
        ),
    }
}

pub fn statistics(page: &mut Page, statistics: &Statistics, depth: Depth) {
    let Statistics {
        period,
        subjects,
        analyses,
        tables,
        seasons,
        has_any_game,
    } = statistics;
    if !has_any_game {
        lists::how_to_start(page);
    } else if analyses.is_empty() && subjects.is_empty() {
        nothing_finished(page, period, "");
    } else if analyses.is_empty() {
        nothing_finished(page, period, &format!(" with {}", series(subjects, "and")));
    }
    for analysis in analyses {
        introduce(page, analysis, period, tables);
        let own_seasons = seasons
            .iter()
            .filter(|season| season.table.title == analysis.title);
        sections(page, analysis, depth);
        page.section(standings::by_season(own_seasons));
    }
    if depth == Depth::Brief && !analyses.is_empty() {
        page.gap();
        page.tip("--detail adds every player's figures, head to head and habits.");
    }
}

fn introduce(page: &mut Page, analysis: &Analysis, period: &Period, tables: &[StandingsTable]) {
    let mut title = Vec::new();
    if !analysis.subjects.is_empty() {
        title.push(join(&analysis.subjects, " vs "));
    }
    title.push(analysis.title.to_string());
    title.push(period.title());
    title.push(extent(analysis));
    page.heading(title.join(" · "));
    let table = tables.iter().find(|table| table.title == analysis.title);
    if let (Some(table), Focus::One(Subject { name, stats })) = (table, Focus::of(analysis)) {
        own_place(page, table, name);
        if table.rows.iter().all(|row| row.player != *name) {
            page.say(format!(
                "{name} is a guest, with {}.",
                count(stats.wins, "win")
            ));
        }
    }
    match Focus::of(analysis) {
        Focus::Versus([one, other]) => page.say(players::rivalry(one, other)),
        Focus::Everyone | Focus::One(_) => bidding::summary(page, &analysis.group.bidding),
    }
}

/// The sections of the statistics, in order.
pub fn sections(page: &mut Page, analysis: &Analysis, depth: Depth) {
    let is_crowd = analysis.players.len() > players::MOST_IN_NARROW_GRID;
    if let Focus::One(subject) = Focus::of(analysis) {
        players::introduce(page, subject.stats);
    } else if depth != Depth::Brief || !is_crowd {
        page.section(players::streaks(analysis));
    }
    if depth != Depth::Report {
        page.section(awards::section(analysis));
        for_each_side(page, analysis, |figures| {
            records(analysis.title.kind(), figures)
        });
    }
    if depth != Depth::Brief {
        head_to_head(page, analysis, depth);
        habits(page, analysis);
    }
}

pub fn records(kind: Kind, figures: &Figures) -> Section {
    let records = players::records(kind, figures);
    if figures.games_with_rounds == 0 {
        return resting_on(records, figures, figures.games_with_points, "points");
    }
    let records = resting_on(records, figures, figures.games_with_points, "points");
    let rounds = format!("{}s", kind.round_noun());
    resting_on(records, figures, figures.games_with_rounds, &rounds)
}

/// What only one kind of game has.
fn habits(page: &mut Page, analysis: &Analysis) {
    let group = &analysis.group;
    match analysis.title.kind() {
        _ if group.bidding.all.bids > 0 => {
            let of_bids = |section, figures: &Figures| {
                resting_on(section, figures, figures.games_with_details, "bids")
            };
            page.section(of_bids(bidding::accuracy(analysis), group));
            page.section(of_bids(bidding::as_dealer(analysis), group));
            for_each_side(page, analysis, |figures| {
                of_bids(bidding::when_to_bid(figures), figures)
            });
        }
        Kind::Superior if group.games_with_rounds > 0 => {
            let of_bouts = |section| resting_on(section, group, group.games_with_rounds, "bouts");
            let bouts = of_bouts(wrestling::bouts(analysis));
            page.section(resting_on(bouts, group, group.games_with_details, "piles"));
            page.section(of_bouts(wrestling::circumstances(analysis)));
            page.section(wrestling::refereed(analysis));
        }
        _ => {}
    }
}

/// Adds to a section's note that only so many `games` could supply `what`, unless all could.
fn resting_on(mut section: Section, figures: &Figures, games: i64, what: &str) -> Section {
    if games < figures.games {
        let verb = if games == 1 { "has" } else { "have" };
        let coverage = format!("{games} of {} {verb} {what}.", count(figures.games, "game"));
        section.note = Some(join(section.note.iter().chain([&coverage]), " "));
    }
    section
}

fn head_to_head(page: &mut Page, analysis: &Analysis, depth: Depth) {
    let is_too_wide =
        depth != Depth::Report && analysis.players.len() > players::MOST_IN_NARROW_GRID;
    match Focus::of(analysis) {
        Focus::Everyone if is_too_wide => {
            page.gap();
            page.tip("`scorepad stats NAME --detail` has a player's head-to-head results.");
        }
        Focus::Everyone => page.section(players::head_to_head(analysis)),
        Focus::One(subject) => page.section(players::opponents(subject.stats)),
        Focus::Versus(_) => {}
    }
}

/// The group's section, or else one for each of two rivals, whose sum says nothing.
fn for_each_side(page: &mut Page, analysis: &Analysis, section: impl Fn(&Figures) -> Section) {
    let Focus::Versus(rivals) = Focus::of(analysis) else {
        page.section(section(&analysis.group));
        return;
    };
    for rival in rivals {
        let mut own = section(&rival.stats.figures);
        own.title = format!("{}: {}", own.title, rival.name);
        page.section(own);
    }
}
