//! Standings and statistics in the terminal.

use super::stats_tables::{self as tables, Section};
use super::{Page, game};
use crate::rules::{Kind, Pad};
use crate::stats::{Analysis, Figures, Period, StandingsRow};
use crate::words::{count, join};

/// More players than this make a grid that no terminal can hold.
const MOST_IN_GRID: usize = 6;

pub fn standings(
    page: &mut Page,
    kind: Kind,
    period: &Period,
    games: usize,
    rows: &[StandingsRow],
) {
    page.heading(format!(
        "{} · {} · {}",
        kind.title(),
        period.title(),
        count(games, "game")
    ));
    page.grid(&tables::standings(rows));
    page.aside(tables::standings_note(rows));
}

pub fn nothing_finished(page: &mut Page, period: &Period, who: &str) {
    page.say(format!("No finished games{who} in {}.", period.title()));
    if *period != Period::All {
        page.tip("--season all covers every game.");
    }
}

/// `latest` are the last few of `open` unfinished games.
pub fn under_way(page: &mut Page, latest: &[Pad], open: usize) {
    (open > 0).then(|| page.gap());
    for pad in latest {
        page.say(format!(
            "Game {} is still under way ({}), so it does not count yet.",
            pad.id,
            game::totals(pad)
        ));
    }
    if open > latest.len() {
        page.say(format!(
            "So are {} more: `scorepad games --status playing`.",
            open - latest.len()
        ));
    }
}

fn draw(page: &mut Page, Section { title, grid, note }: Section) {
    if !grid.rows.is_empty() {
        page.heading(title);
        page.grid(&grid);
        (!note.is_empty()).then(|| page.aside(note));
    }
}

pub fn analysis(page: &mut Page, analysis: &Analysis, period: &Period) {
    let (kind, group) = (analysis.kind, &analysis.group);
    let who = if analysis.subjects.is_empty() {
        String::new()
    } else {
        format!("{} · ", join(&analysis.subjects, " vs "))
    };
    page.heading(format!(
        "{who}{} · {} · {}, {}",
        kind.title(),
        period.title(),
        count(group.games, "game"),
        count(group.rounds, kind.round_noun())
    ));
    let subjects: Vec<_> = analysis
        .subjects
        .iter()
        .filter_map(|name| Some((name, analysis.players.get(name)?)))
        .collect();
    if let [(one, stats), (other, _)] = subjects[..] {
        let met = stats.opponents.get(other).copied().unwrap_or_default();
        page.say(format!(
            "{one} finished ahead in {}, {other} in {}, and they were level in {}.",
            met.ahead, met.behind, met.level
        ));
    }
    draw(page, tables::players(analysis));
    match subjects[..] {
        [] if analysis.players.len() <= MOST_IN_GRID => draw(page, tables::head_to_head(analysis)),
        [] => page.tip("`scorepad stats NAME` has a player's head-to-head results."),
        [(_, stats)] => draw(page, tables::opponents(stats)),
        _ => {}
    }
    // With `--vs`, each of the two has their own copy of these.
    let each = |page: &mut Page, table: &dyn Fn(&Figures) -> Section| match subjects[..] {
        [_, _] => subjects.iter().for_each(|(name, stats)| {
            let section = table(&stats.figures);
            draw(
                page,
                Section {
                    title: format!("{}: {name}", section.title),
                    ..section
                },
            );
        }),
        _ => draw(page, table(group)),
    };
    each(page, &|figures| tables::records(kind, figures));
    match kind {
        Kind::Blocks => {
            tables::bids(analysis)
                .into_iter()
                .for_each(|section| draw(page, section));
            each(page, &|figures| tables::when_to_bid(&figures.bidding));
        }
        Kind::Superior => tables::bouts(analysis)
            .into_iter()
            .for_each(|section| draw(page, section)),
    }
}
