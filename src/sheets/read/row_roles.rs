//! Tells a row of entries from the other things that people put in a table. In doubt a row
//! counts as entries, because reading it gives an error and skipping it would not.

use super::entry::View;
use super::fields::Field;
use super::layout::{Group, Layout};
use super::{cells, dates};
use crate::rules::superior::Cards;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Entries,
    Header,
    /// Each player's total so far.
    Totals,
    /// A player's name and a figure, but no entry.
    PlayerSum,
    /// No entry, but perhaps a game, a date or a round for the rows below.
    Section,
    /// A note or an average.
    Other,
}

pub fn has_entry(shared: View<'_>, group: &Group) -> bool {
    let own = View {
        columns: &group.columns,
        ..shared
    };
    let is_note = || {
        ![Field::Bid, Field::Pile]
            .iter()
            .any(|&field| cells::resembles_entry(own.text(field)))
    };
    own.has_entry() && !(group.is_tentative && !group.columns.has(Field::Won) && is_note())
}

pub fn role(layout: &Layout, shared: View<'_>) -> Role {
    let (player, round) = (shared.text(Field::Player), shared.text(Field::Round));
    let has_entries = || layout.groups.iter().any(|group| has_entry(shared, group));
    let is_numbered = cells::whole::<u32>(round).is_ok()
        || (cells::round_number(round).is_ok() && !cells::is_summary(round));
    match (is_numbered, layout.is_paper()) {
        (true, true) if has_entries() => Role::Entries,
        (true, true) => Role::Section,
        (true, false)
            if !player.is_empty() && (layout.is_our_export() || !cells::is_just_total(player)) =>
        {
            Role::Entries
        }
        _ => unnumbered(layout, shared, has_entries()),
    }
}

fn unnumbered(layout: &Layout, shared: View<'_>, has_entries: bool) -> Role {
    let (player, row) = (shared.text(Field::Player), shared.row);
    let views = layout.groups.iter().map(|group| View {
        columns: &group.columns,
        ..shared
    });
    let texts: Vec<&str> = views
        .flat_map(|view| [view.text(Field::Bid), view.text(Field::Pile)])
        .filter(|text| !cells::is_absent(text))
        .collect();
    let has_notation = texts
        .iter()
        .any(|text| cells::is_bid(text) || cells::is_pile(text));
    let has_figures = has_notation
        || texts
            .iter()
            .any(|text| text.contains(|c: char| c.is_ascii_digit()));

    // A row with a player is a sum only if it says so in place of the round or the name.
    let may_be_sum = player.is_empty()
        || cells::is_just_total(player)
        || cells::is_summary(shared.text(Field::Round));
    let label = row
        .texts()
        .filter(|text| !text.is_empty())
        .take(2)
        .find(|text| cells::is_summary(text));
    if let Some(label) = label.filter(|_| may_be_sum && !has_notation) {
        return if cells::is_total(label) {
            Role::Totals
        } else {
            Role::Other
        };
    }
    let names_a_field = |field: Field| Field::named(shared.text(field)).is_some();
    let has_words_for_entries =
        !has_figures && (texts.len() >= 2 || (texts.len() == 1 && names_a_field(Field::Player)));
    if has_words_for_entries || (names_a_field(Field::Round) && row.filled() > 2) {
        return Role::Header;
    }
    // Bare numbers are sums only where they could not be an entry.
    let takes_numbers =
        |group: &Group| group.columns.has(Field::Cards) && !shared.columns.has(Field::Round);
    let are_piles = layout
        .groups
        .iter()
        .any(|group| group.columns.has(Field::Pile))
        && texts.iter().all(|text| text.parse::<Cards>().is_ok());
    let are_sums = layout.is_paper()
        && !are_piles
        && !layout.groups.iter().any(takes_numbers)
        && texts.iter().all(|text| cells::whole::<i64>(text).is_ok());
    let has_sum = shared
        .figure(Field::Score)
        .or(shared.figure(Field::Total))
        .is_some();
    match (has_entries, player) {
        (true, _)
            if are_sums
                || (!has_figures && player.is_empty())
                || (row.filled() == 1 && !has_notation && !are_piles) =>
        {
            Role::Other
        }
        (true, _) => Role::Entries,
        (false, "") => Role::Section,
        (false, _) if row.filled() == 1 => Role::Other,
        (false, _) if has_sum => Role::PlayerSum,
        (false, _) => Role::Entries,
    }
}

/// The column of the date that a row with no entries announces.
pub fn section_date(shared: View<'_>) -> Option<usize> {
    let alone = || {
        shared
            .row
            .texts()
            .position(dates::is_nothing_but_a_date)
            .filter(|_| shared.row.filled() == 1)
    };
    shared
        .columns
        .of(Field::Date)
        .filter(|&column| dates::read(shared.row.cell(column)).is_ok())
        .or_else(alone)
}
