//! Tells what the groups of any layout hold: bids, piles or plain numbers.
//!
//! Until that is known, a column headed by nothing but a name or a round counts as `Bid`.

use super::header::Header;
use super::{Group, Holds, Layout, Parts, Shape};
use crate::error::{Error, Result};
use crate::question::Question;
use crate::rules::Kind;
use crate::rules::blocks::Bid;
use crate::sheets::read::fields::{Columns, Field, mentions};
use crate::sheets::read::grid::Row;
use crate::sheets::read::options::{Scores, another_game};
use crate::sheets::read::{cells, dates};
use crate::words::{quote, series};

fn values<'a>(header: &Header<'a>, columns: &Columns, field: Field) -> Vec<&'a str> {
    let column = columns.of(field);
    column.map_or(Vec::new(), |column| header.values(column).collect())
}

/// What the group's own column has at the top of the sheet.
pub fn own_values<'a>(header: &Header<'a>, group: &Group) -> Vec<&'a str> {
    values(header, &group.columns, Field::Bid)
}

pub fn holds_bids(header: &Header<'_>, group: &Group) -> bool {
    let has_wins = group.columns.has(Field::Won);
    let is_bid = |text: &&str| cells::is_bid(text) || (has_wins && dates::resembles_date(text));
    (has_wins && group.columns.has(Field::Cards)) || own_values(header, group).iter().any(is_bid)
}

pub fn holds_piles(header: &Header<'_>, group: &Group) -> bool {
    group.columns.has(Field::Pile) || own_values(header, group).into_iter().any(cells::is_pile)
}

/// Whether a group's scores are to be read in place of its bids or piles: because the game is
/// none of ours, or because those are missing.
pub fn scores_stand_in(header: &Header<'_>, columns: &Columns) -> bool {
    let has_numbers = |field: Field| columns.of(field).is_some_and(|at| header.holds_numbers(at));
    let lacks = |field: Field| values(header, columns, field).is_empty();
    let is_asked_for = header.options.scores.is_some() && missing_part(header, columns).is_some();
    (has_numbers(Field::Score) || has_numbers(Field::Total))
        && (header.options.is_other_game()
            || is_asked_for
            || (lacks(Field::Bid) && lacks(Field::Pile)))
}

/// The layout of groups that are sure to be entries, whatever they hold.
pub fn classify(shape: Shape, header: &Header<'_>, mut parts: Parts) -> Result<Option<Layout>> {
    let any = |holds: fn(&Header<'_>, &Group) -> bool| {
        let is_played = |group: &&Group| !scores_stand_in(header, &group.columns);
        let mut played = parts.groups.iter().filter(is_played);
        played.any(|group| holds(header, group))
    };
    let kind = if any(holds_bids) {
        Kind::Blocks
    } else if any(holds_piles) {
        Kind::Superior
    } else {
        return of_figures(shape, header, parts);
    };
    take_as_plays(&mut parts.groups, kind);
    require_whole_bids(header, &parts.groups)?;
    Ok(Some(Layout::new(shape, Holds::Plays, header, parts)))
}

pub fn take_as_plays(groups: &mut [Group], kind: Kind) {
    if kind == Kind::Superior {
        for group in groups {
            group.columns.reassign(Field::Bid, Field::Pile);
        }
    }
}

pub fn of_figures(shape: Shape, header: &Header<'_>, mut parts: Parts) -> Result<Option<Layout>> {
    let has_bids_and_wins = |group: &&Group| {
        let wins = group.columns.of(Field::Won);
        wins.is_some_and(|wins| header.holds_numbers(wins))
            && !scores_stand_in(header, &group.columns)
    };
    // These are bids with no CARDS, and must not pass for scores.
    let may_be_bids = header.options.kind != Some(Kind::Superior);
    if may_be_bids && parts.groups.iter().filter(has_bids_and_wins).count() > 1 {
        require_whole_bids(header, &parts.groups)?;
    }
    for group in &mut parts.groups {
        group.columns.reassign(Field::Bid, Field::Score);
        keep_only_figures(&mut group.columns);
    }
    parts.groups.retain(|group| group.columns.has(Field::Score));
    let has_numbers = |group: &Group| {
        let figures = group.columns.of(Field::Score);
        figures.is_some_and(|column| header.holds_numbers(column))
    };
    if !parts.groups.iter().any(has_numbers) {
        return Ok(None);
    }
    parts.shared.remove(Field::Deal);
    settle_round_column(header, &mut parts.shared);
    Ok(Some(Layout::new(shape, Holds::Figures, header, parts)))
}

pub fn keep_only_figures(columns: &mut Columns) {
    columns.reassign(Field::Total, Field::Score);
    for field in [
        Field::Bid,
        Field::Cards,
        Field::Won,
        Field::Pile,
        Field::Hand,
        Field::Deal,
    ] {
        columns.remove(field);
    }
}

/// A league calls its evenings rounds. Where each has a date of its own, they are games.
pub fn settle_round_column(header: &Header<'_>, shared: &mut Columns) {
    let (Some(round), Some(date)) = (shared.of(Field::Round), shared.of(Field::Date)) else {
        return;
    };
    let mut steps = Vec::new();
    for row in &header.sample {
        let Ok(written) = dates::read(row.cell(date)) else {
            return;
        };
        steps.push((row.cell(round), written.readings));
    }
    steps.dedup();
    let changes_both = |pair: &[(&str, _)]| pair[0].0 != pair[1].0 && pair[0].1 != pair[1].1;
    if steps.len() > 1 && steps.windows(2).all(changes_both) && !header.is_chosen(round) {
        shared.reassign(Field::Round, Field::Game);
    }
}

/// What a table's headers say that its plain numbers are.
pub fn scores_by_headers(layout: &Layout) -> Option<Scores> {
    if layout.are_places || layout.is_our_grid {
        return Some(if layout.are_places {
            Scores::Places
        } else {
            Scores::Final
        });
    }
    let columns = &layout.groups.first()?.columns;
    let header = layout.header(columns.of(Field::Score)?);
    let has_rounds = layout.numbers_rounds();
    if layout.holds == Holds::Plays {
        None
    } else if mentions(header, "running cumulative runningtotal") {
        Some(Scores::Running)
    } else if has_rounds && (columns.has(Field::Total) || mentions(header, "round hand bout")) {
        // Across the top, `Round 1` says nothing of what stands under it.
        (layout.shape != Shape::Across || columns.has(Field::Total)).then_some(Scores::Round)
    } else if !has_rounds && (layout.shape == Shape::Pairs || mentions(header, "final endstand")) {
        Some(Scores::Final)
    } else {
        None
    }
}

/// What a group's bids need, that no column gives.
fn missing_part(header: &Header<'_>, columns: &Columns) -> Option<Field> {
    let bids = values(header, columns, Field::Bid);
    let is_number = |text: &&str| cells::number(text).is_some();
    let lacks_wins = |text: &&str| is_number(text) || is_bid_alone(text);
    if bids.is_empty() {
        None
    } else if !columns.has(Field::Cards) && bids.iter().all(is_number) {
        Some(Field::Cards)
    } else if !columns.has(Field::Won) && bids.iter().all(lacks_wins) {
        Some(Field::Won)
    } else {
        None
    }
}

fn is_bid_alone(text: &str) -> bool {
    cells::is_bid(text) && !cells::is_whole_entry(text)
}

/// Says once, and not for every row, that the table has no column for part of its bids.
pub fn require_whole_bids(header: &Header<'_>, groups: &[Group]) -> Result<()> {
    let mut bidding = groups
        .iter()
        .filter(|group| !own_values(header, group).is_empty());
    let Some(first) = bidding.next() else {
        return Ok(());
    };
    let Some(field) = missing_part(header, &first.columns) else {
        return Ok(());
    };
    if bidding.any(|group| missing_part(header, &group.columns).is_none()) {
        return Ok(());
    }
    let what = match field {
        Field::Cards => "the number of cards held at each bid",
        _ => "the number of wins",
    };
    let could_be_it = |&column: &usize| {
        let is_spare = matches!(header.field(column), None | Some(Field::Deal));
        is_spare && !header.texts[column].is_empty() && header.holds_numbers(column)
    };
    let spare = Vec::from_iter(
        header
            .columns()
            .filter(could_be_it)
            .filter(|_| groups.len() == 1),
    );
    let has_scores = first.columns.has(Field::Score) || first.columns.has(Field::Total);
    let mut question = Question::new("Which game is this?");
    let mut cause = format!("the sheet has no column for {what}");
    if !spare.is_empty() {
        cause += &format!(
            ", unless it is {}",
            series(spare.iter().map(|&at| quote(&header.texts[at])), "or")
        );
    }
    let is_another_game = has_scores
        && !spare
            .iter()
            .any(|&at| gives_the_scores(header, first, field, at));
    if is_another_game {
        question = another_game(question);
    }
    for text in spare.iter().map(|&column| &header.texts[column]) {
        question = question.answer(
            &["--column", &format!("{field}={text}")],
            format!("it is Bidding Blocks, and {text} holds that"),
        );
    }
    if has_scores && !is_another_game {
        question = another_game(question);
    }
    if has_scores {
        question = question.answer(
            &["--kind", "blocks", "--scores", "round"],
            "it is Bidding Blocks, and its scores will do",
        );
    }
    let mut error = Error::refused(
        cause,
        "Head the columns bid, cards and won, or write each entry as 4/5=3.",
    );
    if !question.answers.is_empty() {
        error = error.with_hint(question);
    }
    Err(error)
}

/// Whether the rules of Blocks give most of the sheet's scores, with `spare` as the `missing` field.
fn gives_the_scores(header: &Header<'_>, group: &Group, missing: Field, spare: usize) -> bool {
    let mut columns = group.columns.clone();
    columns.set(missing, spare);
    let agrees = |row: &Row| {
        let number = |field: Field| cells::number(row.cell(columns.of(field)?));
        let small = |field: Field| u8::try_from(number(field)?).ok();
        let bid = Bid::new(small(Field::Bid)?, small(Field::Cards)?).ok()?;
        Some(bid.score(small(Field::Won)?) == number(Field::Score)?)
    };
    let agreeing = header.sample.iter().filter(|row| agrees(row) == Some(true));
    agreeing.count() * 2 > header.sample.len()
}
