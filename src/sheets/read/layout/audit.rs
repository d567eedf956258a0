//! Accounts for the columns that a layout has not taken as play. Each is a word on the result, or
//! is proven to be something else, or becomes a question.

use std::collections::HashMap;

use super::header::Header;
use super::pairs::place_in;
use super::player_columns::name_of;
use super::{Group, Holds, LAST_PLACE, Layout, Shape, evidence};
use crate::error::{Error, Result};
use crate::hint::Warning;
use crate::question::Question;
use crate::sheets::read::fields::{Field, mentions, names_a_place, names_a_winner};
use crate::sheets::read::grid::Row;
use crate::sheets::read::{cells, dates};
use crate::words::Keyword;

const PARTNERS: &str = "partner partners teammate mate with partenaire pareja";
const GROUPINGS: &str = "group gruppe groupe grupo gruppo groep pod pool room board heat session";

pub fn is_player(name: &str) -> Question {
    Question::new(format!("Is {name} a player?"))
        .answer(&["--player", name], format!("{name} is a player"))
        .answer(&["--ignore", name], format!("{name} is no player"))
}

pub fn run(header: &Header<'_>, layout: &mut Layout) -> Result<()> {
    if layout.holds == Holds::Figures {
        require_no_titles(header, layout)?;
    }
    for column in header.columns() {
        let is_open =
            !layout.reads(column) && !header.is_set_aside(column) && header.has_values(column);
        if is_open && !take_as_result(header, layout, column) && !header.texts[column].is_empty() {
            let doubt = match layout.shape {
                Shape::Paper => among_players(header, layout, column),
                _ if names_partners(header, layout, column) => {
                    take_as_partners(header, layout, column)
                }
                _ => beside_names(header, layout, column)?,
            };
            layout.doubts.extend(doubt);
        }
    }
    if layout.holds == Holds::Figures && !layout.shared.has(Field::Winner) {
        take_placings(header, layout);
    }
    if layout.shape == Shape::Paper && layout.holds == Holds::Figures {
        doubt_what_is_read(header, layout);
    }
    Ok(())
}

/// Reads the column as winners or places, if its word and its cells agree on that.
fn take_as_result(header: &Header<'_>, layout: &mut Layout, column: usize) -> bool {
    let text = &header.texts[column];
    let is_of_one_game = layout.shape != Shape::Across || layout.numbers_rounds();
    let has_one_player = layout.shared.has(Field::Player);
    let is_place =
        names_a_place(text) && header.mostly(column, |text| cells::round_number(text).is_ok());
    let is_marked = has_one_player
        && layout.holds == Holds::Figures
        && header.mostly(column, |text| cells::won(text).is_some());
    let is_winner = names_a_winner(text) && (is_marked || header.holds_names(column));
    let owner = layout
        .groups
        .iter_mut()
        .find(|group| !name_of(group).is_empty() && text.starts_with(name_of(group)));
    let (columns, field) = match owner {
        Some(group) if is_place => (&mut group.columns, Field::Place),
        _ if is_place && has_one_player && is_of_one_game => (&mut layout.shared, Field::Place),
        _ if is_winner && is_of_one_game => (&mut layout.shared, Field::Winner),
        _ => return false,
    };
    if !columns.has(field) {
        columns.set(field, column);
    }
    true
}

/// Reads `1st, 2nd` or `Loser` beside the scores as the sheet's word on the result.
fn take_placings(header: &Header<'_>, layout: &mut Layout) {
    if layout.shape == Shape::Across && !layout.numbers_rounds() {
        return;
    }
    for column in header.columns() {
        let text = &header.texts[column];
        let is_open = !layout.reads(column) && !header.is_set_aside(column);
        if let Some(place) = place_in(text).filter(|_| is_open && header.holds_names(column)) {
            let is_last = mentions(text, "loser losers verlierer perdant perdedor");
            layout
                .placings
                .push((column, if is_last { LAST_PLACE } else { place }));
        }
    }
    // Beside Second, First is no dealer.
    if let Some(column) = layout.shared.of(Field::Dealer)
        && place_in(&header.texts[column]) == Some(1)
        && !header.is_chosen(column)
        && layout.placings.iter().any(|&(_, place)| place == 2)
    {
        layout.shared.remove(Field::Dealer);
        layout.placings.push((column, 1));
    }
}

fn names_partners(header: &Header<'_>, layout: &Layout, column: usize) -> bool {
    layout.holds == Holds::Figures
        && mentions(&header.texts[column], PARTNERS)
        && header.holds_names(column)
}

/// Gives the column to the player before it, or else asks.
fn take_as_partners(header: &Header<'_>, layout: &mut Layout, column: usize) -> Option<Warning> {
    if !header.options.partners {
        let text = &header.texts[column];
        let question = Question::new(format!("Does {text} name who shares the score?"))
            .answer(&["--partners"], "it names partners")
            .answer(&["--ignore", text], "it makes no difference");
        let words = format!("the column {} is left out", header.with_cells(column));
        return Some(Warning::new(words).with_hint(question.into()));
    }
    let player_of = |group: &Group| group.columns.of(Field::Player);
    let players = layout.groups.iter().filter_map(player_of);
    let owner = players
        .clone()
        .filter(|&player| player < column)
        .max()
        .or(players.min());
    for group in layout
        .groups
        .iter_mut()
        .filter(|group| player_of(group) == owner)
    {
        group.partners.push(column);
    }
    None
}

/// A column that is left out, where the players are across the top.
fn among_players(header: &Header<'_>, layout: &mut Layout, column: usize) -> Option<Warning> {
    let text = &header.texts[column];
    let has_figures = header
        .values(column)
        .any(|text| text.starts_with(|it: char| it.is_ascii_digit() || it == '-'));
    let is_a_players = header.field(column).is_some_and(Field::is_part_of_entry)
        && header.texts.iter().filter(|&other| other == text).count() > 1;
    let is_named_for_one = layout
        .groups
        .iter()
        .any(|group| text.starts_with(&format!("{} ", name_of(group))));
    let is_proven = evidence::is_a_counter(header, column)
        || evidence::sums_up_its_row(header, column)
        || header.mostly(column, dates::is_nothing_but_a_date);
    // Beside bids or piles, a plain number is no entry.
    let is_no_entry = layout.holds == Holds::Plays && header.field(column).is_some();
    let is_set_aside = header
        .options
        .ignored
        .iter()
        .any(|name| text.starts_with(&format!("{name} ")));
    if !has_figures || is_proven || is_a_players || is_named_for_one || is_no_entry || is_set_aside
    {
        return None;
    }
    layout.left_out.push(text.clone());
    let words = format!(
        "the column {} is not read as a player, and is left out",
        header.with_cells(column)
    );
    Some(Warning::new(words).with_hint(is_player(text).into()))
}

/// Columns that are read as a player or as a counter, though they could be the other.
fn doubt_what_is_read(header: &Header<'_>, layout: &mut Layout) {
    let players = Vec::from_iter(
        layout
            .groups
            .iter()
            .filter_map(|group| group.columns.of(Field::Score)),
    );
    for &column in players
        .iter()
        .filter(|&&column| !evidence::is_vouched_for(header, column))
    {
        let why = if evidence::counts_up(header, column, 3) {
            "counts up"
        } else if players.len() > 2 && evidence::sums_up_its_row(header, column) {
            "is the sum of the others"
        } else if evidence::spoils_a_zero_sum(header, column) {
            "is all that keeps the rows from adding up to 0"
        } else {
            continue;
        };
        let words = format!(
            "the column {} is read as a player, though it {why}",
            header.with_cells(column)
        );
        layout
            .doubts
            .push(Warning::new(words).with_hint(is_player(&header.texts[column]).into()));
    }
    for (field, column) in layout.shared.iter() {
        let text = &header.texts[column];
        let follows = |earlier: Option<usize>| earlier.is_some_and(|earlier| earlier < column);
        let is_among_players = follows(players.first().copied())
            || (header.is_unknown(column) && follows(layout.shared.of(Field::Date)));
        let is_borne_out = match field {
            Field::Date | Field::Winner | Field::LowWins | Field::HandPenalty => true,
            Field::Round | Field::Game | Field::Table
                if text.eq_ignore_ascii_case(field.word()) =>
            {
                !is_among_players || evidence::could_count(header, column)
            }
            Field::Round | Field::Game | Field::Table => {
                !is_among_players && evidence::counts_from_the_start(header, column)
            }
            _ => evidence::is_constant(header, column),
        };
        if !is_borne_out
            && header.holds_numbers(column)
            && cells::is_name(text)
            && !header.is_chosen(column)
        {
            layout.left_out.push(text.clone());
            let words = format!(
                "the column {} is read as the {field}",
                header.with_cells(column)
            );
            let question = Question::new(format!("Is {text} a player?"))
                .answer(&["--player", text], format!("{text} is a player"))
                .answer(
                    &["--column", &format!("{field}={text}")],
                    format!("it is the {field}"),
                );
            layout
                .doubts
                .push(Warning::new(words).with_hint(question.into()));
        }
    }
}

/// A column that is left out, where the players' names are in the rows.
fn beside_names(header: &Header<'_>, layout: &Layout, column: usize) -> Result<Option<Warning>> {
    let text = &header.texts[column];
    let named = header.with_cells(column);
    let ignore =
        |question: Question| question.answer(&["--ignore", text], "it makes no difference");
    let as_field = |field: Field| format!("{field}={text}");
    if header.field(column).is_none() && parts_the_players(header, layout, column) {
        let mut question = Question::new(format!("What does {text} say?"));
        question = question.answer(
            &["--column", &as_field(Field::Table)],
            "it tells one game from another",
        );
        if layout.holds == Holds::Figures {
            question = question.answer(
                &["--column", &as_field(Field::Side)],
                "it says who were partners",
            );
        }
        let has_labels = layout.shared.has(Field::Table) || layout.shared.has(Field::Game);
        if mentions(text, GROUPINGS) && !has_labels && layout.shape == Shape::Long {
            return Err(Error::refused(
                format!("the column {named} could tell one game from another"),
                ignore(question),
            ));
        }
        let words = format!(
            "the column {named} is left out, though it could part the players into games or sides"
        );
        return Ok(Some(Warning::new(words).with_hint(ignore(question).into())));
    }
    let is_proven = evidence::is_a_counter(header, column)
        || header.is_yes_or_no(column)
        || evidence::is_constant(header, column)
        || layout
            .shared
            .of(Field::Player)
            .is_some_and(|player| evidence::goes_with(header, column, player));
    // Under a header of two rows, the whole row's total takes the name of the last round.
    let is_named = header.field(column).is_some() || mentions(text, "total");
    if is_named || !header.holds_numbers(column) || is_proven {
        return Ok(None);
    }
    let mut question = Question::new(format!("What is in {text}?"));
    if layout.shape == Shape::Long {
        question = question.answer(
            &["--column", &as_field(Field::Score)],
            "it holds the scores",
        );
    }
    Ok(Some(
        Warning::new(format!("the column {named} is left out")).with_hint(ignore(question).into()),
    ))
}

/// Whether rows that would be one game fall into groups by it.
fn parts_the_players(header: &Header<'_>, layout: &Layout, column: usize) -> bool {
    let Some(player) = layout.shared.of(Field::Player) else {
        return false;
    };
    let places =
        [Field::Date, Field::Game, Field::Table, Field::Round].map(|field| layout.shared.of(field));
    let is_same_game = |row: &&Row, next: &&Row| {
        places
            .iter()
            .flatten()
            .all(|&at| next.cell(at).is_empty() || next.cell(at) == row.cell(at))
    };
    let is_parted = |rows: &[&Row]| {
        let mut groups: HashMap<&str, Vec<&str>> = HashMap::new();
        for row in rows.iter().filter(|row| !row.cell(column).is_empty()) {
            groups
                .entry(row.cell(column))
                .or_default()
                .push(row.cell(player));
        }
        let has_several = |names: &Vec<&str>| names.iter().any(|name| *name != names[0]);
        let is_named_so = mentions(&header.texts[column], GROUPINGS)
            || mentions(&header.texts[column], "team side pair");
        groups.len() > 1 && (is_named_so || groups.values().all(has_several))
    };
    header.sample.chunk_by(is_same_game).any(is_parted)
}

/// Beside plain numbers, a `Game` column of words may say which game was played.
fn require_no_titles(header: &Header<'_>, layout: &Layout) -> Result<()> {
    let Some(column) = layout.shared.of(Field::Game) else {
        return Ok(());
    };
    let is_settled = header.is_chosen(column)
        || layout.shared.has(Field::Kind)
        || layout.shared.has(Field::Title);
    let mut words = header
        .values(column)
        .filter(|text| text.len() > 2 && !cells::has_digit(text));
    let first = words.next();
    if is_settled || words.all(|word| Some(word) == first) {
        return Ok(());
    }
    let text = &header.texts[column];
    let question = Question::new(format!("What does {text} say?"))
        .answer(
            &["--kind", "other", "--column", &format!("title={text}")],
            "it says what was played",
        )
        .answer(
            &["--column", &format!("game={text}")],
            "it only tells one game from the next",
        );
    Err(Error::refused(
        format!(
            "the column {} could say what was played",
            header.with_cells(column)
        ),
        question,
    ))
}
