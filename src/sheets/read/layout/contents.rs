//! Tells what the groups of any layout hold: bids, piles or plain numbers.
//!
//! Until that is known, a column headed by nothing but a name or a round counts as `Bid`.

use super::column::Column;
use super::header::Header;
use super::{Group, Holds, Layout};
use crate::error::{Error, Result};
use crate::question::Question;
use crate::rules::Kind;
use crate::rules::blocks::Bid;
use crate::sheets::read::fields::{Columns, Field};
use crate::sheets::read::{Row, advice, cells, dates};
use crate::words::{quote, series};

impl Header<'_> {
    /// Whether any cell in the group's own column passes a test.
    pub fn shows(&self, group: &Group, passes: impl Fn(&str) -> bool) -> bool {
        let values = self.values(&group.columns, Field::Bid);
        values.iter().any(|text| passes(text))
    }

    pub fn holds_bids(&self, group: &Group) -> bool {
        let has_wins = group.columns.has(Field::Won);
        let is_bid = |text: &str| cells::is_bid(text) || (has_wins && dates::parse(text).is_some());
        (has_wins && group.columns.has(Field::Cards)) || self.shows(group, is_bid)
    }

    pub fn holds_piles(&self, group: &Group) -> bool {
        group.columns.has(Field::Pile) || self.shows(group, cells::is_pile)
    }

    /// Whether a group's scores are to be read in place of its bids or piles: because the game is
    /// none of ours, or because those are missing.
    pub fn scores_stand_in(&self, columns: &Columns) -> bool {
        let has = |field: Field| self.has_numbers(columns, field);
        let lacks = |field: Field| self.values(columns, field).is_empty();
        let is_asked_for = self.options.kind == Some(Kind::Other)
            || (self.options.scores.is_some() && self.missing_part(columns).is_some());
        let has_no_plays = lacks(Field::Bid) && lacks(Field::Pile);
        (has(Field::Score) || has(Field::Total)) && (is_asked_for || has_no_plays)
    }

    /// What a group's bids need, that no column gives.
    fn missing_part(&self, columns: &Columns) -> Option<Field> {
        let bids = self.get(columns, Field::Bid)?;
        let is_number = |text: &str| cells::number(text).is_some();
        let lacks_wins =
            |it: &str| is_number(it) || (cells::is_bid(it) && !cells::is_whole_entry(it));
        if bids.values.is_empty() {
            None
        } else if !columns.has(Field::Cards) && bids.all(is_number) {
            Some(Field::Cards)
        } else {
            (!columns.has(Field::Won) && bids.all(lacks_wins)).then_some(Field::Won)
        }
    }
}

/// The layout of groups that are sure to be entries, whatever they hold.
pub fn classify(header: &Header<'_>, layout: Layout) -> Result<Option<Layout>> {
    let is_played = |group: &&Group| !header.scores_stand_in(&group.columns);
    let played = || layout.groups.iter().filter(is_played);
    if played().any(|group| header.holds_bids(group)) {
        of_plays(header, layout, Kind::Blocks)
    } else if played().any(|group| header.holds_piles(group)) {
        of_plays(header, layout, Kind::Superior)
    } else {
        of_figures(header, layout)
    }
}

pub fn of_plays(header: &Header<'_>, mut layout: Layout, kind: Kind) -> Result<Option<Layout>> {
    for group in layout.groups.iter_mut().filter(|_| kind == Kind::Superior) {
        group.columns.reassign(Field::Bid, Field::Pile);
    }
    require_whole_bids(header, &layout.groups)?;
    layout.holds = Holds::Plays;
    Ok(Some(layout))
}

pub fn of_figures(header: &Header<'_>, mut layout: Layout) -> Result<Option<Layout>> {
    let has_wins = |own: &&Group| {
        header.has_numbers(&own.columns, Field::Won) && !header.scores_stand_in(&own.columns)
    };
    // These are bids with no CARDS, and must not pass for scores.
    let may_be_bids = header.options.kind != Some(Kind::Superior);
    if may_be_bids && layout.groups.iter().filter(has_wins).count() > 1 {
        require_whole_bids(header, &layout.groups)?;
    }
    for group in &mut layout.groups {
        group.columns.reassign(Field::Bid, Field::Score);
        group.columns.reassign(Field::Total, Field::Score);
        keep_only_figures(header, &mut group.columns);
    }
    layout.groups.retain(|own| own.columns.has(Field::Score));
    keep_only_figures(header, &mut layout.shared);
    let has_numbers = |group: &Group| header.has_numbers(&group.columns, Field::Score);
    Ok(layout.groups.iter().any(has_numbers).then_some(layout))
}

pub fn keep_only_figures(header: &Header<'_>, columns: &mut Columns) {
    columns.remove(&Field::OF_PLAY);
    columns.remove(&[Field::Deal]);

    // A league calls its evenings rounds. Where each has a date of its own, they are games.
    let labels = [Field::Round, Field::Date].map(|field| header.get(columns, field));
    let [Some(round), Some(date)] = labels else {
        return;
    };
    let day = |text: &&str| dates::read(text).ok().map(|it| it.day());
    let mut steps = Vec::from_iter(round.cells.iter().zip(date.cells.iter().map(day)));
    steps.dedup();
    let are_dated = steps.len() > 1 && steps.iter().all(|(_, day)| day.is_some());
    let change_both = steps.is_sorted_by(|one, next| one.0 != next.0 && one.1 != next.1);
    if are_dated && change_both && !round.is_chosen() {
        columns.reassign(Field::Round, Field::Game);
    }
}

/// Says once, and not for every row, that the table has no column for part of its bids.
fn require_whole_bids(header: &Header<'_>, groups: &[Group]) -> Result<()> {
    let mut bidding = groups.iter().filter(|group| header.shows(group, |_| true));
    let Some(Group { columns, .. }) = bidding.next() else {
        return Ok(());
    };
    let all_lack_one = bidding.all(|group| header.missing_part(&group.columns).is_some());
    let Some(field) = header.missing_part(columns).filter(|_| all_lack_one) else {
        return Ok(());
    };
    let could_be_it = |own: &&Column<'_>| {
        let is_spare = matches!(own.field, None | Some(Field::Deal)) && !own.text.is_empty();
        is_spare && own.holds_numbers() && groups.len() == 1
    };
    let spare = Vec::from_iter(header.columns.iter().filter(could_be_it));
    let mut cause = "the sheet has no column for the number of ".to_owned();
    cause += match field {
        Field::Cards => "cards held at each bid",
        _ => "wins",
    };
    let mut question = Question::new("Which game is this?");
    if !spare.is_empty() {
        let named = series(spare.iter().map(|own| quote(&own.text)), "or");
        cause += &format!(", unless it is {named}");
    }
    for Column { text, .. } in &spare {
        let meaning = format!("it is Bidding Blocks, and {text} holds that");
        question = question.column(field, text, meaning);
    }
    if columns.has_any(&[Field::Score, Field::Total]) {
        question = question.or_another_game();
        let gives_the_scores = |own: &&Column<'_>| {
            let mut columns = columns.clone();
            columns.set(field, own.index);
            let rows = header.sample.iter();
            let agreeing = rows.filter(|row| scores_as_blocks(row, &columns) == Some(true));
            agreeing.count() * 2 > header.sample.len()
        };
        // Unless the rules of Blocks bear one of those out, another game is the likelier.
        if !spare.iter().any(gives_the_scores) {
            question.answers.rotate_left(spare.len());
        }
        let flags = ["--kind", "blocks", "--scores", "round"];
        question = question.answer(&flags, "it is Bidding Blocks, and its scores will do");
    }
    match question.answers[..] {
        [] => Err(Error::refused(cause, advice::HEAD_THE_PARTS)),
        _ => Err(Error::refused(cause, question)),
    }
}

fn scores_as_blocks(row: &Row, columns: &Columns) -> Option<bool> {
    let number = |field: Field| cells::number(row.cell(columns.of(field)?));
    let small = |field: Field| u8::try_from(number(field)?).ok();
    let bid = Bid::new(small(Field::Bid)?, small(Field::Cards)?).ok()?;
    Some(bid.score(small(Field::Won)?) == number(Field::Score)?)
}
