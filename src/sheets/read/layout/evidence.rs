//! What a column's cells bear out. A header's word only proposes what a column is. Evidence has
//! one order: the user's flags, the record, what the cells hold, and then what it is called.

use std::collections::{HashMap, HashSet};

use super::header::Header;
use crate::rules::name;
use crate::sheets::read::fields::{Field, mentions};
use crate::sheets::read::grid::Row;
use crate::sheets::read::{cells, dates};

/// Unlike Ronda and Mano, these are nobody's name.
const PLAIN_COUNTERS: &str = "game match table round hand deal bout id no nr number";

/// A number up to this is likelier to count rounds or tables than to be a score.
const LOW_COUNT: i64 = 20;

fn numbers(header: &Header<'_>, column: usize) -> Vec<i64> {
    header.values(column).filter_map(cells::number).collect()
}

/// Whether a header across the top is a player's, whatever its word would propose.
pub fn is_vouched_for(header: &Header<'_>, column: usize) -> bool {
    let text = &header.texts[column];
    if header.options.names_as_player(text) {
        return true;
    }
    let is_repeated = header.texts.iter().filter(|&other| other == text).count() > 1;
    if header.is_chosen(column) || is_repeated {
        return false;
    }
    let has_entries = header.holds_numbers(column) || header.mostly(column, cells::resembles_entry);
    let is_proven_otherwise = || {
        counts_up(header, column, 3)
            || header.mostly(column, dates::is_nothing_but_a_date)
            || (header.field(column) == Some(Field::Total) && sums_up_its_row(header, column))
    };
    let is_known = header.options.knows_player(text) && has_entries && !is_proven_otherwise();
    // A whole entry under a word such as Day or Bet makes it somebody's name.
    let has_whole_entry = header
        .values(column)
        .next()
        .is_some_and(cells::is_whole_entry)
        && !text.to_lowercase().contains("bid");
    let has_no_cards = matches!(header.field(column), Some(Field::Specialty | Field::Pile))
        && header.holds_numbers(column)
        && !header.values(column).all(cells::is_cards);
    let refutes_its_word = (header.field(column).is_some() && has_whole_entry)
        || has_no_cards
        || is_no_counter(header, column);
    is_known || refutes_its_word
}

/// Its word proposes a count of rounds, games or tables, and its numbers refute that.
fn is_no_counter(header: &Header<'_>, column: usize) -> bool {
    let follows_a_player =
        (0..column).any(|earlier| header.is_unknown(earlier) && header.holds_numbers(earlier));
    matches!(
        header.field(column),
        Some(Field::Round | Field::Game | Field::Table)
    ) && !mentions(&header.texts[column], PLAIN_COUNTERS)
        && !could_count(header, column)
        && (follows_a_player || header.field(column) == Some(Field::Round))
}

/// Whether its numbers, in any order, leave few gaps. Labels such as `R1` count too.
pub fn could_count(header: &Header<'_>, column: usize) -> bool {
    let numbers: HashSet<i64> = numbers(header, column).into_iter().collect();
    match (numbers.iter().min(), numbers.iter().max()) {
        (Some(&only), _) if numbers.len() == 1 => (0..=LOW_COUNT).contains(&only),
        (Some(&least), Some(&most)) => least >= 0 && ((most - least) as usize) < 2 * numbers.len(),
        _ => true,
    }
}

/// Whether it could count, and is not just a few large scores that lie close together.
pub fn counts_from_the_start(header: &Header<'_>, column: usize) -> bool {
    let starts_low = numbers(header, column).into_iter().min() <= Some(LOW_COUNT);
    could_count(header, column) && (starts_low || is_a_counter(header, column))
}

/// 1, 2, 3 and so on, for `least` numbers or more, and perhaps starting again.
pub fn counts_up(header: &Header<'_>, column: usize, least: usize) -> bool {
    let numbers = numbers(header, column);
    let follows = |pair: &[i64]| pair[1] == 1 || Some(pair[1]) == pair[0].checked_add(1);
    numbers.iter().copied().take(least).eq(1..=least as i64) && numbers.windows(2).all(follows)
}

/// Whether it steps by one, up or down, from row to row or from game to game.
pub fn is_a_counter(header: &Header<'_>, column: usize) -> bool {
    let mut numbers = numbers(header, column);
    numbers.dedup();
    let steps_by = |step: i64| {
        numbers
            .windows(2)
            .all(|pair| pair[0].checked_add(step) == Some(pair[1]))
    };
    (numbers.len() > 2 && (steps_by(1) || steps_by(-1))) || counts_up(header, column, 2)
}

/// The numbers in a row under the other headers that mean nothing to us.
fn others_in(header: &Header<'_>, row: &Row, column: usize) -> Vec<i128> {
    let others = header
        .columns()
        .filter(|&other| other != column && header.is_unknown(other));
    others
        .filter_map(|other| cells::number(row.cell(other)))
        .map(i128::from)
        .collect()
}

/// Whether in every row it is the sum of the players' numbers.
pub fn sums_up_its_row(header: &Header<'_>, column: usize) -> bool {
    let adds_up = |row: &&Row| {
        let others = others_in(header, row, column);
        let own = cells::number(row.cell(column)).map(i128::from);
        own.is_none_or(|own| others.len() > 1 && own == others.iter().sum())
    };
    // In one row alone, any player's number could be.
    let is_telling = header.sample.len() > 1 || header.field(column) == Some(Field::Total);
    is_telling
        && numbers(header, column).iter().any(|&own| own != 0)
        && header.sample.iter().all(adds_up)
}

/// Whether the other players' numbers add up to nothing in every row, and this one spoils that.
pub fn spoils_a_zero_sum(header: &Header<'_>, column: usize) -> bool {
    let is_zero_sum = |row: &&Row| others_in(header, row, column).iter().sum::<i128>() == 0;
    header.sample.len() > 2
        && header.sample.iter().all(is_zero_sum)
        && numbers(header, column).iter().any(|&own| own != 0)
}

/// Whether each player always has the same in it, and no other has, as with an id.
pub fn goes_with(header: &Header<'_>, column: usize, player: usize) -> bool {
    let mut of_player = HashMap::new();
    let mut player_of = HashMap::new();
    let mut pairs = header
        .sample
        .iter()
        .map(|row| (row.cell(player), row.cell(column)));
    let is_one_to_one = pairs.all(|(name, own)| {
        *of_player.entry(name).or_insert(own) == own
            && *player_of.entry(own).or_insert(name) == name
    });
    is_one_to_one
        && (of_player.len() < header.sample.len() || mentions(&header.texts[column], "id"))
}

/// Whether it holds the names of players across the top, as a column of winners does.
pub fn names_the_players(header: &Header<'_>, column: usize) -> bool {
    let heads_a_column = |part: &str| {
        header
            .texts
            .iter()
            .any(|text| name::key(text) == name::key(part))
    };
    header.mostly(column, |text| {
        name::partners_in(text).into_iter().all(heads_a_column)
    })
}

pub fn is_constant(header: &Header<'_>, column: usize) -> bool {
    let first = header.values(column).next();
    header.sample.len() > 1 && header.values(column).all(|text| Some(text) == first)
}
