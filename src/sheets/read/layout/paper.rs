//! The paper layout: the players across the top, and a row for each round or game. A header
//! alone cannot tell a player from a column of notes, so the rows below it are looked at too.

use super::contents::{self, holds_bids, holds_piles, own_values};
use super::header::Header;
use super::not_players::{find_unnamed_columns, has_a_row_a_player, take_unnamed_totals};
use super::player_columns::{name_of, read_header};
use super::{Group, Holds, Layout, Parts, Shape, counts_bouts, evidence};
use crate::error::{Result, refuse};
use crate::rules::Kind;
use crate::sheets::read::fields::{Field, is_not_a_player};
use crate::sheets::read::grid::Row;
use crate::sheets::read::{cells, dates};

/// `None` if the header is a title, a note or a row of entries.
pub fn read(header: &Header<'_>) -> Result<Option<Layout>> {
    let is_figures = |text: &str| {
        cells::resembles_entry(text)
            || cells::points(text).is_ok()
            || dates::resembles_date(text)
            || cells::is_broken(text)
    };
    if !header
        .sample
        .first()
        .is_some_and(|row| row.values().any(is_figures))
    {
        return Ok(None);
    }
    let parts = read_header(header);
    let is_scored = |group: &Group| contents::scores_stand_in(header, &group.columns);
    let is_played = !parts.groups.iter().all(is_scored);
    for kind in kinds_to_try(header, &parts) {
        if is_played && let Some(layout) = of_plays(header, parts.clone(), kind)? {
            return Ok(Some(layout));
        }
    }
    of_figures(header, parts)
}

fn kinds_to_try(header: &Header<'_>, parts: &Parts) -> Vec<Kind> {
    let shows = |test: fn(&Header<'_>, &Group) -> bool| {
        parts.groups.iter().any(|group| test(header, group))
    };
    let told = header.options.kind;
    let is_superior = shows(wrestles) || counts_bouts(&header.texts, &parts.shared);
    let mut kinds = Vec::new();
    if shows(holds_bids) || told == Some(Kind::Blocks) {
        kinds.push(Kind::Blocks);
    }
    if is_superior || told == Some(Kind::Superior) {
        kinds.push(Kind::Superior);
    }
    kinds
}

fn wrestles(header: &Header<'_>, group: &Group) -> bool {
    let has_suit = |text: &&str| {
        cells::is_pile(text) && text.contains(|c: char| !c.is_ascii() || c.is_alphabetic())
    };
    group.specialty.is_some()
        || group.columns.has(Field::Specialty)
        || group.columns.has(Field::Pile)
        || own_values(header, group).iter().any(has_suit)
}

/// Two columns of numbers that are all cards are piles of one card, unless a row is a game.
fn are_single_cards(header: &Header<'_>, parts: &Parts) -> bool {
    let round = parts.shared.of(Field::Round);
    let is_numbered = |row: &&&Row| round.is_none_or(|round| !row.cell(round).is_empty());
    let mut own_cells = header.sample.iter().filter(is_numbered).flat_map(|row| {
        let columns = parts
            .groups
            .iter()
            .filter_map(|group| group.columns.of(Field::Bid));
        columns.map(|column| row.cell(column))
    });
    header.options.scores.is_none()
        && parts.groups.len() == 2
        && (round.is_some() || !parts.shared.has(Field::Date))
        && own_cells.all(|text| cells::is_absent(text) || cells::cards(text).is_ok())
}

fn of_plays(header: &Header<'_>, mut parts: Parts, kind: Kind) -> Result<Option<Layout>> {
    let has_piles = parts.groups.iter().any(|group| holds_piles(header, group));
    if kind == Kind::Superior && !has_piles && !are_single_cards(header, &parts) {
        return Ok(None);
    }
    let are_two = parts.groups.len() == 2;
    let plays = |group: &Group| {
        let values = own_values(header, group);
        if kind == Kind::Blocks {
            return holds_bids(header, group) || values.into_iter().any(cells::resembles_bid);
        }
        let has_cards = are_two && values.into_iter().any(cells::is_cards);
        has_cards || wrestles(header, group) || holds_piles(header, group)
    };
    if !seat_players(header, &mut parts, plays)? {
        return Ok(None);
    }
    contents::take_as_plays(&mut parts.groups, kind);
    contents::require_whole_bids(header, &parts.groups)?;
    Ok(Some(Layout::new(Shape::Paper, Holds::Plays, header, parts)))
}

fn of_figures(header: &Header<'_>, mut parts: Parts) -> Result<Option<Layout>> {
    let mut lists_of_players = header.columns_named(Field::Player);
    if let Some(list) = lists_of_players.find(|&column| header.holds_names(column)) {
        // Beyond an empty column it may be the standings, and the table ends before it.
        let is_empty =
            |&column: &usize| header.texts[column].is_empty() && !header.has_values(column);
        let Some(end) = (1..list).rfind(is_empty) else {
            return Ok(None);
        };
        parts
            .groups
            .retain(|group| group.columns.iter().any(|(_, column)| column < end));
    }
    let is_vouched_for = |group: &Group| {
        group
            .columns
            .iter()
            .any(|(_, column)| evidence::is_vouched_for(header, column))
    };
    parts
        .groups
        .retain(|group| is_vouched_for(group) || !is_not_a_player(name_of(group)));
    find_unnamed_columns(header, &mut parts);
    if has_a_row_a_player(header, &parts) {
        return Ok(None);
    }
    for group in &mut parts.groups {
        take_unnamed_totals(header, &mut group.columns);
    }
    let scores = |group: &Group| {
        let fields = [Field::Bid, Field::Score, Field::Total];
        let figures = fields.into_iter().find_map(|field| group.columns.of(field));
        figures.is_some_and(|column| header.holds_numbers(column))
            || contents::scores_stand_in(header, &group.columns)
    };
    let plays = |group: &Group| cells::is_name(name_of(group)) && scores(group);
    if !seat_players(header, &mut parts, plays)? {
        return Ok(None);
    }
    contents::of_figures(Shape::Paper, header, parts)
}

/// Keeps the groups that play, and those that are empty so far. Returns whether there are two.
fn seat_players(
    header: &Header<'_>,
    parts: &mut Parts,
    plays: impl Fn(&Group) -> bool,
) -> Result<bool> {
    let players: Vec<&Group> = parts.groups.iter().filter(|group| plays(group)).collect();
    let is_in_first_row = |group: &&Group| {
        let mut columns = group.columns.iter();
        columns.any(|(_, column)| !header.sample[0].cell(column).is_empty())
    };
    let is_an_entry = |group: &&Group| {
        cells::resembles_bid(name_of(group)) || cells::number(name_of(group)).is_some()
    };
    let is_a_round = |group: &&Group| cells::is_numbered(name_of(group), Field::Round);
    if players.len() > 1 && players.iter().all(is_a_round) {
        refuse!(
            "the sheet has its rounds across the top, but no column of players",
            "Put each player's name at the start of their row."
        );
    }
    if players.len() < 2 || !players.iter().any(is_in_first_row) || players.iter().all(is_an_entry)
    {
        return Ok(false);
    }
    header.require_one_table(&parts.shared, Field::Round)?;
    for group in std::mem::take(&mut parts.groups) {
        let values = own_values(header, &group);
        if plays(&group) {
            parts.groups.push(group);
        } else if values.is_empty() {
            parts.groups.push(Group {
                is_tentative: true,
                ..group
            });
        }
    }
    drop_figures_of_the_row(&mut parts.groups);
    Ok(true)
}

/// One `Total` column after the last player is the row's, not theirs.
fn drop_figures_of_the_row(groups: &mut [Group]) {
    for field in [Field::Score, Field::Total] {
        if groups.iter().filter(|own| own.columns.has(field)).count() < 2 {
            for group in groups.iter_mut() {
                group.columns.remove(field);
            }
        }
    }
}
