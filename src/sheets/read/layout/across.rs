//! Rounds across the top: a row for each player, and one or more columns for each round.
//! The columns may as well be games, headed `Game 1` or by their dates.

use super::header::Header;
use super::{Group, Holds, Layout, Parts, Shape, Subject, contents};
use crate::error::{Result, refuse};
use crate::sheets::read::fields::{Columns, Field, is_among, pieces_of};
use crate::sheets::read::grid::Row;
use crate::sheets::read::{cells, dates};
use crate::words::quote;

const ROUND_WORDS: &str = "r h rd hand deal";
const GAME_WORDS: &str = "g week wk night session";
const FILLERS: &str = "st nd th no nr after";
/// A greater number at the head of a column is a year.
const MOST_ROUNDS_ACROSS: u32 = 999;

/// What one header says.
struct Heading {
    subject: Subject,
    field: Field,
}

pub fn read(header: &Header<'_>) -> Result<Option<Layout>> {
    let mut groups: Vec<Group> = Vec::new();
    for column in header.columns().filter(|&at| !header.is_set_aside(at)) {
        if let Some(heading) = heading_of(header, column) {
            add(header, &mut groups, heading, column)?;
        } else if let Some(last) = groups.last_mut() {
            extend(header, last, column);
        }
    }
    keep_totals_of_the_row(&mut groups);
    let own_columns = groups.iter().flat_map(|group| group.columns.iter());
    let own_columns: Vec<usize> = own_columns.map(|(_, column)| column).collect();
    let Some(&first_entry) = own_columns.iter().min() else {
        return Ok(None);
    };
    let mut shared = header.choose_columns(|column| !own_columns.contains(&column));
    let Some(player) = player_column(header, shared.of(Field::Player), first_entry) else {
        return Ok(None);
    };
    // The corner may name what is across the top.
    if shared.of(Field::Round) == Some(player) || shared.of(Field::Game) == Some(player) {
        shared = header.choose_columns(|at| !own_columns.contains(&at) && at != player);
    }
    if !are_in_series(header, &groups) || shared.has(Field::Round) {
        return Ok(None);
    }
    if has_other_scores(header, &shared, &groups) {
        return Ok(None);
    }
    shared.set(Field::Player, player);
    for field in [
        Field::Bid,
        Field::Cards,
        Field::Won,
        Field::Pile,
        Field::Hand,
    ] {
        shared.remove(field);
    }
    shared.reassign(Field::Score, Field::Total);
    shared.remove(Field::Score);
    let has_rounds = matches!(groups[0].subject, Subject::Round(_));
    if !has_rounds {
        shared.remove(Field::Total);
    }
    let layout = contents::classify(Shape::Across, header, Parts { shared, groups })?;
    Ok(layout.filter(|layout| has_rounds || layout.holds == Holds::Figures))
}

/// The column so headed, or else the last one of names before the entries.
fn player_column(header: &Header<'_>, named: Option<usize>, first_entry: usize) -> Option<usize> {
    if let Some(column) = named {
        return header.holds_names(column).then_some(column);
    }
    (0..first_entry).rev().find(|&column| {
        let is_corner = matches!(
            header.field(column),
            None | Some(Field::Round | Field::Game)
        );
        let is_label = |text: &str| cells::round_number(text).is_ok();
        is_corner
            && !header.is_set_aside(column)
            && header.holds_names(column)
            && !header.mostly(column, is_label)
    })
}

/// Whether the table has a column of scores, and what heads the groups is something else: a
/// lone header with a number in it, or dates where each row has its own.
fn has_other_scores(header: &Header<'_>, shared: &Columns, groups: &[Group]) -> bool {
    let Some(scores) = shared
        .of(Field::Score)
        .filter(|&column| header.holds_numbers(column))
    else {
        return false;
    };
    let figures = || {
        groups
            .iter()
            .filter_map(|group| group.columns.of(Field::Bid))
    };
    let adds_up = |row: &&Row| {
        let sum: f32 = figures()
            .filter_map(|column| cells::figure(row.cell(column)))
            .sum();
        cells::figure(row.cell(scores)).is_none_or(|score| score == sum)
    };
    let are_dates = groups
        .iter()
        .any(|group| matches!(group.subject, Subject::Date(_)));
    let is_doubtful = groups.len() == 1 || header.is_chosen(scores);
    (are_dates && shared.has(Field::Date))
        || (is_doubtful
            && figures().all(|column| header.holds_numbers(column))
            && !header.sample.iter().all(adds_up))
}

/// Headers that are only numbers could be anybody's scores, unless they count up.
fn are_in_series(header: &Header<'_>, groups: &[Group]) -> bool {
    let is_bare = |group: &Group| {
        let mut columns = group.columns.iter();
        columns.any(|(_, column)| cells::number(&header.texts[column]).is_some())
    };
    let follows = |pair: &[Group]| match (&pair[0].subject, &pair[1].subject) {
        (Subject::Round(round), Subject::Round(next)) => round + 1 == *next,
        _ => false,
    };
    !groups.iter().any(is_bare) || (groups.len() > 1 && groups.windows(2).all(follows))
}

fn add(header: &Header<'_>, groups: &mut Vec<Group>, new: Heading, column: usize) -> Result<()> {
    let Some(group) = groups.iter_mut().find(|own| own.subject == new.subject) else {
        let mut group = Group {
            subject: new.subject,
            ..Group::default()
        };
        group.columns.set(new.field, column);
        groups.push(group);
        return Ok(());
    };
    let text = &header.texts[column];
    if !group.columns.has(new.field) {
        group.columns.set(new.field, column);
    } else if cells::number(text).is_none() && header.has_values(column) {
        let text = quote(text);
        refuse!(
            "the header has two columns for {text}",
            "Give each column its own name, and put a second game below the first."
        );
    }
    Ok(())
}

/// A plain `won`, or no header at all, after a round's first column belongs to that round.
fn extend(header: &Header<'_>, last: &mut Group, column: usize) {
    let is_adjacent = last.columns.iter().any(|(_, own)| own + 1 == column);
    let field = match header.field(column) {
        Some(field) if field.is_part_of_entry() => field,
        None if header.texts[column].is_empty() => Field::Won,
        _ => return,
    };
    if is_adjacent && !last.columns.has(field) {
        last.columns.set(field, column);
    }
}

/// A `Total` that only the last round has is the whole row's.
fn keep_totals_of_the_row(groups: &mut [Group]) {
    let Some((last, earlier)) = groups.split_last_mut() else {
        return;
    };
    for field in [Field::Score, Field::Total, Field::Won] {
        let is_alone = last.columns.iter().count() == 1;
        let is_shared = earlier.iter().any(|group| group.columns.has(field));
        let may_be_own = field == Field::Won && earlier.is_empty();
        if !is_alone && !is_shared && !may_be_own {
            last.columns.remove(field);
        }
    }
}

/// `R1`, `Bid: Hand 1`, `Round 2 won`, `3`, `Game 4` or a date.
fn heading_of(header: &Header<'_>, column: usize) -> Option<Heading> {
    let text = &header.texts[column];
    if !cells::has_digit(text)
        || header.is_chosen(column)
        || header.options.names_as_player(text)
        || cells::is_bid(text)
    {
        return None;
    }
    let own = |subject: Subject| Heading {
        subject,
        field: Field::Bid,
    };
    if dates::is_nothing_but_a_date(text) || dates::is_day_without_year(text) {
        return Some(own(Subject::Date(column)));
    }
    if let Some(number) = cells::number(text) {
        let round = u32::try_from(number).ok()?;
        return (round <= MOST_ROUNDS_ACROSS).then(|| own(Subject::Round(round)));
    }
    let mut words = pieces_of(text);
    let at = words.iter().position(|word| cells::has_digit(word))?;
    let number: u32 = words.remove(at).parse().ok()?;
    words.retain(|word| !is_among(word, FILLERS));
    let means_game =
        |word: &str| header.field_in(word) == Some(Field::Game) || is_among(word, GAME_WORDS);
    let means_round =
        |word: &str| header.field_in(word) == Some(Field::Round) || is_among(word, ROUND_WORDS);
    let subject = if words.iter().any(|word| means_game(word)) {
        words.retain(|word| !means_game(word));
        Subject::Game(number.to_string())
    } else {
        words.retain(|word| !means_round(word));
        Subject::Round(number)
    };
    let field = match words[..] {
        [] => Field::Bid,
        _ => header.field_in(&words.join(" "))?,
    };
    (field.is_part_of_entry() && number <= MOST_ROUNDS_ACROSS).then_some(Heading { subject, field })
}
