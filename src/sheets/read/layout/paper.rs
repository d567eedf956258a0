//! The paper layout: the players across the top, and a row for each round or game. A header
//! alone cannot tell a player from a column of notes, so the rows below it are looked at too.

use super::header::Header;
use super::{Group, Layout, contents, paper_figures, player_columns};
use crate::error::{Result, refuse};
use crate::rules::Kind;
use crate::sheets::read::{Field, cells, dates, labels};

/// `None` if the header is a title, a note or a row of entries.
pub fn read(header: &Header<'_>) -> Result<Option<Layout>> {
    let is_figures = |text: &str| {
        let is_entry = cells::resembles_entry(text) || cells::points(text).is_ok();
        is_entry || dates::parse(text).is_some() || cells::is_broken(text)
    };
    let first_row = header.sample.first();
    if !first_row.is_some_and(|row| row.values().any(is_figures)) {
        return Ok(None);
    }
    let mut layout = player_columns::read(header);
    if let Some(plays) = of_plays(header, &layout)? {
        return Ok(Some(plays));
    }
    let has_scores = |own: &Group| {
        let mut fields = [Field::Bid, Field::Score, Field::Total].into_iter();
        let figures = fields.find_map(|field| header.get(&own.columns, field));
        figures.is_some_and(|it| it.holds_numbers()) || header.scores_stand_in(&own.columns)
    };
    let plays = |group: &Group| cells::is_name(group.name()) && has_scores(group);
    if paper_figures::narrow(header, &mut layout)
        && let Some(layout) = seat_players(header, &layout, plays)?
    {
        return contents::of_figures(header, layout);
    }
    Ok(None)
}

fn of_plays(header: &Header<'_>, layout: &Layout) -> Result<Option<Layout>> {
    let groups = || layout.groups.iter();
    if groups().all(|group| header.scores_stand_in(&group.columns)) {
        return Ok(None);
    }
    let told = header.options.kind;
    let bids = |own: &Group| header.holds_bids(own) || header.shows(own, cells::resembles_bid);
    if (told == Some(Kind::Blocks) || groups().any(|group| header.holds_bids(group)))
        && let Some(layout) = seat_players(header, layout, bids)?
    {
        return contents::of_plays(header, layout, Kind::Blocks);
    }
    let is_suit = |c: char| !c.is_ascii() || c.is_alphabetic();
    let wrestles = |own: &Group| {
        own.specialty.is_some()
            || own.columns.has_any(&[Field::Specialty, Field::Pile])
            || header.shows(own, |text| cells::is_pile(text) && text.contains(is_suit))
    };
    let is_superior = layout.facts().points_to_superior || groups().any(wrestles);
    let has_piles = groups().any(|own| header.holds_piles(own)) || are_single_cards(header, layout);
    let has_cards = |own: &Group| layout.groups.len() == 2 && header.shows(own, cells::is_cards);
    let piles = |own: &Group| has_cards(own) || wrestles(own) || header.holds_piles(own);
    if (told == Some(Kind::Superior) || is_superior)
        && has_piles
        && let Some(layout) = seat_players(header, layout, piles)?
    {
        return contents::of_plays(header, layout, Kind::Superior);
    }
    Ok(None)
}

/// Two columns of numbers that are all cards are piles of one card, unless a row is a game.
fn are_single_cards(header: &Header<'_>, layout: &Layout) -> bool {
    let round = layout.shared.of(Field::Round);
    let own = layout.columns_of(Field::Bid);
    let is_card = |text: &str| cells::is_absent(text) || cells::cards(text).is_ok();
    let all_are_cards = header.sample.iter().all(|row| {
        let is_unnumbered = round.is_some_and(|round| row.cell(round).is_empty());
        is_unnumbered || own.iter().all(|&column| is_card(row.cell(column)))
    });
    let are_rounds = round.is_some() || !layout.shared.has(Field::Date);
    header.options.scores.is_none() && layout.groups.len() == 2 && are_rounds && all_are_cards
}

/// The layout with the groups that play, and those that are empty so far, if two play.
fn seat_players(
    header: &Header<'_>,
    layout: &Layout,
    plays: impl Fn(&Group) -> bool,
) -> Result<Option<Layout>> {
    let players = Vec::from_iter(layout.groups.iter().filter(|group| plays(group)));
    let names = || players.iter().map(|group| group.name());
    if players.len() > 1 && names().all(|name| labels::is_numbered(name, Field::Round)) {
        refuse!(
            "the sheet has its rounds across the top, but no column of players",
            "Put each player's name at the start of their row."
        );
    }
    let mut columns = players.iter().flat_map(|group| group.columns.indices());
    let starts_at_once = columns.any(|column| !header.sample[0].cell(column).is_empty());
    let is_an_entry = |name: &str| cells::resembles_bid(name) || cells::number(name).is_some();
    if players.len() < 2 || !starts_at_once || names().all(is_an_entry) {
        return Ok(None);
    }
    header.require_one_table(&layout.shared, &[Field::Round])?;
    let mut layout = layout.clone();
    layout.groups.retain_mut(|group| {
        group.is_tentative = !plays(group);
        !group.is_tentative || !header.shows(group, |_| true)
    });
    // One `Total` column after the last player is the row's, not theirs.
    for field in [Field::Score, Field::Total] {
        let is_alone = layout.columns_of(field).len() < 2;
        for group in layout.groups.iter_mut().filter(|_| is_alone) {
            group.columns.remove(&[field]);
        }
    }
    Ok(Some(layout))
}
