//! Rounds across the top: a row for each player, and one or more columns for each round.
//! The columns may as well be games, headed `Game 1` or by their dates.

use super::column::Column;
use super::header::Header;
use super::{Group, Holds, Layout, Shape, Subject, contents};
use crate::error::{Result, refuse};
use crate::sheets::read::fields::{Field, is_among, pieces_of};
use crate::sheets::read::{Options, Row, cells, dates};
use crate::words::quote;

const ROUND_WORDS: &str = "r h rd hand deal";
const GAME_WORDS: &str = "g week wk night session";
const FILLERS: &str = "st nd th no nr after";
/// A greater number at the head of a column is a year.
const MOST_ROUNDS_ACROSS: u32 = 999;

/// Under a header of two rows, a title with one number in it is no round.
pub fn read_several(header: &Header<'_>) -> Result<Option<Layout>> {
    Ok(read(header)?.filter(|layout| layout.groups.len() > 1))
}

pub fn read(header: &Header<'_>) -> Result<Option<Layout>> {
    let groups = groups_of(header)?;
    let taken = Vec::from_iter(groups.iter().flat_map(|group| group.columns.indices()));
    let Some(&first_entry) = taken.iter().min() else {
        return Ok(None);
    };
    let mut shared = header.choose_columns(|column| !taken.contains(&column));
    // Unless a column is headed so, the players are the last names before the entries.
    let is_corner = |own: &&Column<'_>| {
        let may_be = matches!(own.field, None | Some(Field::Round | Field::Game));
        may_be && own.index < first_entry && own.holds_names() && !own.holds_ordinals()
    };
    let named = header.get(&shared, Field::Player);
    let player = named.or_else(|| header.open().rfind(is_corner));
    let Some(player) = player.filter(|own| own.holds_names()).map(|own| own.index) else {
        return Ok(None);
    };
    // The corner may name what is across the top.
    shared = header.choose_columns(|column| !taken.contains(&column) && column != player);
    shared.set(Field::Player, player);
    let mut layout = Layout::new(Shape::Across, header, shared, groups);
    if layout.shared.has(Field::Round) || !is_a_series(&layout) || has_other_scores(header, &layout)
    {
        return Ok(None);
    }
    layout.shared.reassign(Field::Score, Field::Total);
    layout.shared.remove(&Field::OF_PLAY);
    layout.shared.remove(&[Field::Score]);
    let has_rounds = matches!(layout.groups[0].subject, Subject::Round(_));
    if !has_rounds {
        layout.shared.remove(&[Field::Total]);
    }
    let layout = contents::classify(header, layout)?;
    Ok(layout.filter(|layout| has_rounds || layout.holds == Holds::Figures))
}

fn groups_of(header: &Header<'_>) -> Result<Vec<Group>> {
    let mut groups: Vec<Group> = Vec::new();
    for column in header.open() {
        let Some((subject, field)) = heading_of(column, header.options) else {
            // A plain `won`, or no header at all, after a round's column belongs to that round.
            let unheaded = column.text.is_empty().then_some(Field::Won);
            let part = column.field.filter(|own| own.is_part_of_entry());
            if let (Some(last), Some(field)) = (groups.last_mut(), part.or(unheaded))
                && last.columns.indices().any(|own| own + 1 == column.index)
            {
                last.columns.offer(field, column.index);
            }
            continue;
        };
        match groups.iter_mut().find(|own| own.subject == subject) {
            None => groups.push(Group::new(subject, field, column.index)),
            Some(group) if !group.columns.has(field) => group.columns.set(field, column.index),
            Some(_) if cells::number(&column.text).is_some() || column.values.is_empty() => {}
            Some(_) => {
                let advice =
                    "Give each column its own name, and put a second game below the first.";
                let text = quote(&column.text);
                refuse!("the header has two columns for {text}", advice);
            }
        }
    }
    // A `Total` that only the last round has is the whole row's.
    if let Some((last, earlier)) = groups.split_last_mut() {
        for field in [Field::Score, Field::Total, Field::Won] {
            let is_alone = last.columns.indices().count() == 1;
            let is_shared = earlier.iter().any(|group| group.columns.has(field));
            let may_be_own = field == Field::Won && earlier.is_empty();
            if !is_alone && !is_shared && !may_be_own {
                last.columns.remove(&[field]);
            }
        }
    }
    Ok(groups)
}

/// Whether the table has a column of scores, and what heads the groups is something else: a
/// lone header with a number in it, or dates where each row has its own.
fn has_other_scores(header: &Header<'_>, layout: &Layout) -> bool {
    let scores = header.get(&layout.shared, Field::Score);
    let Some(scores) = scores.filter(|column| column.holds_numbers()) else {
        return false;
    };
    let own = layout.columns_of(Field::Bid);
    let adds_up = |row: &&Row| {
        let figure = |&column: &usize| cells::figure(row.cell(column));
        let sum: f32 = own.iter().filter_map(figure).sum();
        figure(&scores.index).is_none_or(|score| score == sum)
    };
    let is_date = |group: &Group| matches!(group.subject, Subject::Date(_));
    let has_two_dates = layout.shared.has(Field::Date) && layout.groups.iter().any(is_date);
    let is_doubtful = layout.groups.len() == 1 || scores.is_chosen();
    let are_numbers = own.iter().all(|&at| header.columns[at].holds_numbers());
    has_two_dates || (is_doubtful && are_numbers && !header.sample.iter().all(adds_up))
}

/// Headers that are only numbers could be anybody's scores, unless they count up.
fn is_a_series(layout: &Layout) -> bool {
    let groups = &layout.groups;
    let mut columns = groups.iter().flat_map(|group| group.columns.indices());
    let are_bare = columns.any(|column| cells::number(layout.header(column)).is_some());
    let follows = |one: &Group, next: &Group| match one.subject {
        Subject::Round(round) => next.subject == Subject::Round(round + 1),
        _ => false,
    };
    !are_bare || (groups.len() > 1 && groups.is_sorted_by(follows))
}

/// `R1`, `Bid: Hand 1`, `Round 2 won`, `3`, `Game 4` or a date.
fn heading_of(column: &Column<'_>, options: &Options) -> Option<(Subject, Field)> {
    let text = &column.text;
    let is_told_otherwise = column.is_chosen() || options.names_as_player(text);
    if !cells::has_digit(text) || is_told_otherwise || cells::is_bid(text) {
        return None;
    } else if dates::is_date(text) || dates::day_without_year(text).is_some() {
        return Some((Subject::Date(column.index), Field::Bid));
    }
    let bare = cells::number(text).map(|number| vec![number.to_string()]);
    let mut words = bare.unwrap_or_else(|| pieces_of(text));
    let at = words.iter().position(|word| cells::has_digit(word))?;
    let number: u32 = words.remove(at).parse().ok()?;
    words.retain(|word| !is_among(word, FILLERS));
    let means = |word: &str, field: Field, others: &str| {
        options.field_in(word) == Some(field) || is_among(word, others)
    };
    let subject = if words.iter().any(|it| means(it, Field::Game, GAME_WORDS)) {
        words.retain(|word| !means(word, Field::Game, GAME_WORDS));
        Subject::Game(number.to_string())
    } else {
        words.retain(|word| !means(word, Field::Round, ROUND_WORDS));
        Subject::Round(number)
    };
    let field = match words[..] {
        [] => Field::Bid,
        _ => options.field_in(&words.join(" "))?,
    };
    (field.is_part_of_entry() && number <= MOST_ROUNDS_ACROSS).then_some((subject, field))
}
