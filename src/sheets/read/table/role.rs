//! Tells a row of entries from the other things that people put in a table. In doubt a row
//! counts as entries, because reading it gives an error and skipping it would not.

use super::view::View;
use crate::sheets::export::grid::PLAYED;
use crate::sheets::read::fields::Field;
use crate::sheets::read::layout::{Group, Holds, Shape};
use crate::sheets::read::{cells, dates, titles};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Entries,
    Header,
    /// Totals so far.
    Totals,
    /// A player's name and a figure, but no entry.
    PlayerSum,
    /// No entry, but perhaps a game, a date or a round for the rows below.
    Section,
    /// A title, a note or an average.
    Other,
}

pub fn of(shared: View<'_>) -> Role {
    let layout = shared.layout;
    let player = shared.text(Field::Player);
    let has_our_kind =
        || shared.is_filled(Field::Kind) && cells::kind(shared.text(Field::Kind)).is_ok();
    if layout.shape == Shape::Long && !player.is_empty() && has_our_kind() {
        return Role::Entries;
    }
    if layout.is_our_grid && has_our_kind() {
        return Role::Entries;
    }
    // A row of totals may have summed the round numbers too.
    if is_numbered(shared) && !cells::is_just_total(shared.text(Field::Date)) {
        if layout.has_whole_rounds() {
            return if has_entries(shared) {
                Role::Entries
            } else {
                Role::Section
            };
        }
        if !player.is_empty() && !cells::is_just_total(player) {
            return Role::Entries;
        }
    }
    if titles::is_labelled_date(shared.row) {
        return Role::Other;
    }
    match (layout.holds, layout.shape) {
        (Holds::Plays, Shape::Long | Shape::Paper) => among_plays(shared),
        _ => by_labels(shared),
    }
}

fn is_numbered(shared: View<'_>) -> bool {
    match shared.text(Field::Round) {
        "" => false,
        round if cells::number(round).is_some() => true,
        round => cells::round_number(round).is_ok() && !cells::is_summary(round),
    }
}

/// In a column that has been empty so far, only something like an entry is one.
pub fn has_entry(shared: View<'_>, group: &Group) -> bool {
    let own = shared.of(group);
    let is_like_one = || match shared.layout.holds {
        Holds::Plays => {
            own.has(Field::Won)
                || cells::resembles_entry(own.text(Field::Bid))
                || cells::resembles_entry(own.text(Field::Pile))
        }
        Holds::Figures => {
            cells::points(own.text(Field::Score)).is_ok()
                || (shared.layout.is_our_grid && own.text(Field::Score) == PLAYED)
        }
    };
    own.has_entry() && (!group.is_tentative || is_like_one())
}

fn has_entries(shared: View<'_>) -> bool {
    let mut groups = shared.layout.groups.iter();
    groups.any(|group| has_entry(shared, group))
}

/// What stands where each group's bid, pile or number should.
fn entry_texts(shared: View<'_>) -> Vec<&str> {
    let fields = match shared.layout.holds {
        Holds::Plays => &[Field::Bid, Field::Pile][..],
        Holds::Figures => &[Field::Score],
    };
    let texts = shared
        .groups()
        .flat_map(|own| fields.iter().map(move |&field| own.text(field)));
    texts.filter(|text| !cells::is_absent(text)).collect()
}

fn is_notation(text: &&str) -> bool {
    cells::is_bid(text) || cells::is_pile(text)
}

/// A row with no round's number, in a table whose entries cannot be mistaken for sums.
fn among_plays(shared: View<'_>) -> Role {
    let row = shared.row;
    let player = shared.text(Field::Player);
    let texts = entry_texts(shared);
    let has_notation = texts.iter().any(is_notation);
    let has_figures = has_notation || texts.iter().any(|text| cells::has_digit(text));

    // A row with a player is a sum only if it says so in place of the round or the name.
    let may_be_sum = player.is_empty()
        || cells::is_just_total(player)
        || cells::is_summary(shared.text(Field::Round));
    if may_be_sum && !has_notation {
        let mut labels = row.texts().filter(|text| !text.is_empty()).take(2);
        match labels.find(|text| cells::is_summary(text)) {
            Some(label) if cells::is_total(label) => return Role::Totals,
            Some(_) => return Role::Other,
            None => {}
        }
    }
    let names_a_field = |field: Field| shared.is_filled(field) && names_any_field(shared, field);
    let has_words_for_entries =
        !has_figures && (texts.len() >= 2 || (texts.len() == 1 && names_a_field(Field::Player)));
    if has_words_for_entries || (names_a_field(Field::Round) && row.filled() > 2) {
        return Role::Header;
    }
    if !has_entries(shared) {
        let has_sum = shared.figure(Field::Score).or(shared.figure(Field::Total));
        return match (player, has_sum) {
            ("", _) => Role::Section,
            _ if row.filled() == 1 => Role::Other,
            (_, Some(_)) => Role::PlayerSum,
            (_, None) => Role::Entries,
        };
    }
    let has_piles = shared.groups().any(|own| own.has(Field::Pile));
    let are_piles = has_piles && texts.iter().all(|text| cells::is_cards(text));
    // Bare numbers are sums only where they could not be an entry.
    let takes_numbers = !shared.has(Field::Round) && shared.groups().any(|it| it.has(Field::Cards));
    let are_sums = shared.layout.has_whole_rounds()
        && !are_piles
        && !takes_numbers
        && texts.iter().all(|text| cells::number(text).is_some());
    let is_note =
        (!has_figures && player.is_empty()) || (row.filled() == 1 && !has_notation && !are_piles);
    if are_sums || is_note {
        Role::Other
    } else {
        Role::Entries
    }
}

fn names_any_field(shared: View<'_>, field: Field) -> bool {
    Field::named(shared.text(field)).is_some()
}

/// A row with no round's number, in a table where only its label tells sums from entries.
fn by_labels(shared: View<'_>) -> Role {
    let layout = shared.layout;
    let texts = entry_texts(shared);
    let has_figures = texts
        .iter()
        .any(|it| cells::has_digit(it) || is_notation(it));
    if layout.are_places && layout.shape == Shape::Pairs {
        let repeats =
            |(_, column): (Field, usize)| shared.row.cell(column) == layout.header(column);
        return match shared.groups().filter(|own| own.has_entry()).count() {
            _ if layout.columns().all(repeats) => Role::Header,
            0 => Role::Section,
            1 if shared.row.filled() == 1 => Role::Section,
            _ => Role::Entries,
        };
    }
    if is_header(shared, &texts) {
        return Role::Header;
    }
    if let Some(label) = footer_label(shared) {
        let is_total = cells::is_total(label) || label.to_lowercase().starts_with("final");
        let is_of_one_player = layout.shape == Shape::Long;
        let is_for_players = layout.shape == Shape::Paper || is_of_one_player;
        return if is_total && is_for_players {
            Role::Totals
        } else {
            Role::Other
        };
    }
    if shared.row.filled() == 1 && !texts.iter().any(is_notation) {
        let is_lone_score = texts.iter().any(|text| cells::number(text).is_some());
        // A title has several words, and a player whose score was forgotten seldom has.
        let player = shared.text(Field::Player);
        let is_lone_name =
            layout.shape == Shape::Long && cells::is_name(player) && !player.contains(' ');
        if !is_lone_score && !is_lone_name {
            return Role::Section;
        }
    }
    if is_called_off(shared, &texts) || is_row_of_noughts(shared, &texts) {
        return Role::Other;
    }
    let is_placed = [Field::Date, Field::Game, Field::Round]
        .iter()
        .any(|&field| shared.is_filled(field));
    let has_player = shared.is_filled(Field::Player);
    match layout.shape {
        Shape::Long if has_player => Role::Entries,
        Shape::Across if has_player && shared.figure(Field::Total).is_some_and(|it| it != 0.0) => {
            Role::Entries
        }
        _ if !has_entries(shared) => Role::Section,
        _ if !has_figures && !is_placed && !has_player => Role::Other,
        Shape::Long | Shape::Across if !has_player && !is_placed => {
            let has_plays = layout.holds == Holds::Plays && texts.iter().any(is_notation);
            if has_plays {
                Role::Entries
            } else {
                Role::Other
            }
        }
        Shape::Paper if shared.has(Field::Round) && !is_placed => Role::Totals,
        Shape::Pairs if shared.groups().all(|own| !own.is_filled(Field::Player)) => Role::Other,
        _ => Role::Entries,
    }
}

/// A date, and a word such as `cancelled` in place of all the totals.
fn is_called_off(shared: View<'_>, entry_texts: &[&str]) -> bool {
    let has_a_word = matches!(entry_texts, [only] if only.len() > 3 && !cells::has_digit(only));
    has_a_word
        && shared.layout.shape == Shape::Paper
        && shared.is_filled(Field::Date)
        && !shared.has(Field::Round)
}

/// Running totals may begin with a row such as `Start, 0, 0`.
fn is_row_of_noughts(shared: View<'_>, entry_texts: &[&str]) -> bool {
    shared.layout.shape == Shape::Paper
        && shared.is_filled(Field::Round)
        && entry_texts.len() >= 2
        && entry_texts.iter().all(|text| *text == "0")
}

fn is_header(shared: View<'_>, entry_texts: &[&str]) -> bool {
    let layout = shared.layout;
    let has_numbers = entry_texts.iter().any(|text| cells::figure(text).is_some());
    // The cheap answer for nearly every row. Only across the top may a header have numbers.
    if has_numbers && layout.shape != Shape::Across {
        return false;
    }
    // There they count up. Beside any others, Ronda is a player.
    let has_entries = !cells::could_be_headings(entry_texts.iter().copied())
        || entry_texts.iter().any(is_notation);
    if has_entries || shared.options.names_as_player(shared.text(Field::Player)) {
        return false;
    }
    let repeats = |(_, column): (Field, usize)| shared.row.cell(column) == layout.header(column);
    let mut labels = shared.row.values().take(3).filter_map(Field::named);
    let is_dated = dates::read(shared.text(Field::Date)).is_ok();
    let is_wordy = |text: &&str| !cells::has_digit(text) && !is_notation(text);
    let has_words_for_entries = entry_texts.len() >= 2 && entry_texts.iter().all(is_wordy);
    let is_named = shared.is_filled(Field::Player) && !names_any_field(shared, Field::Player);
    if is_dated || shared.row.filled() < 2 || shared.row.contains('#') && is_named {
        return false;
    }
    layout.columns().all(repeats)
        || (!is_named || !has_numbers) && labels.any(Field::places_entries)
        || (has_words_for_entries && !shared.is_filled(Field::Player) && !is_footer_row(shared))
}

fn is_footer_row(shared: View<'_>) -> bool {
    shared.row.values().next().is_some_and(cells::is_footer)
}

/// `Total`, `Average` or the like, in place of the row's round, date, game or player.
fn footer_label(shared: View<'_>) -> Option<&str> {
    let round = shared.text(Field::Round);
    if cells::is_summary(round) || round.eq_ignore_ascii_case("final") {
        return Some(round);
    }
    let player = shared.text(Field::Player);
    let is_about_rounds = || matches!(Field::named(player), Some(Field::Dealer | Field::Cards));
    if shared.layout.shape == Shape::Across && is_about_rounds() {
        return Some(player);
    }
    if cells::is_statistic(shared.text(Field::Date)) {
        return Some(shared.text(Field::Date));
    }
    let mut labels = [Field::Date, Field::Game, Field::Player].into_iter();
    if let Some(label) = labels.find(|&field| cells::is_footer(shared.text(field))) {
        return Some(shared.text(label));
    }
    if shared.is_filled(Field::Date) || !player.is_empty() {
        return None;
    }
    let first = shared.row.values().next().filter(|it| cells::is_footer(it));
    first.or_else(|| shared.row.values().find(|it| cells::is_just_total(it)))
}

/// Whether the row has figures that the table would take as entries.
pub fn could_be_play(shared: View<'_>) -> bool {
    match shared.layout.holds {
        Holds::Figures => {
            let texts = entry_texts(shared);
            texts
                .iter()
                .any(|text| cells::number(text).is_some_and(|number| number != 0))
        }
        Holds::Plays => {
            let is_whole = |own: View<'_>| {
                [Field::Bid, Field::Cards, Field::Won]
                    .iter()
                    .all(|&field| own.is_filled(field))
            };
            let has_entry =
                entry_texts(shared).iter().any(is_notation) || shared.groups().any(is_whole);
            has_entry && shared.is_filled(Field::Player)
        }
    }
}

/// The words by which a row was taken for something other than entries.
pub fn label(shared: View<'_>) -> &str {
    footer_label(shared).unwrap_or_else(|| shared.text(Field::Player))
}
