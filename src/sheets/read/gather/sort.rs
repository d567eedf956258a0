//! Tells what a row is: entries, a title, or a labelled total. Anything else is a question.

use std::iter::chain;

use super::players::Players;
use crate::error::{Error, Result};
use crate::question::{doubt, question};
use crate::sheets::read::fields::{is_summary, is_total, mentions};
use crate::sheets::read::{Field, Options, Shape, View, cells, titles};
use crate::words::{join, quote};

pub enum Sort {
    Entries,
    /// No entry, but perhaps a game, a date or a round for the rows below.
    Title,
    /// It sums up the rows above, and may give their totals, places or winner.
    Summary(Option<Field>),
}

/// What a table's plain numbers come to so far, a column at a time.
#[derive(Default)]
pub struct Sums {
    /// Of all its rows, and of those since the latest game began.
    columns: [Vec<f64>; 2],
    rows: usize,
    labelled_rows: usize,
}

fn figures(row: View<'_>) -> impl Iterator<Item = f64> {
    let figure = |own: View<'_>| cells::figure(own.lead()).map_or(0.0, f64::from);
    row.parts().map(figure)
}

fn is_labelled(row: View<'_>) -> bool {
    row.is_filled(Field::Date) || row.is_filled(Field::Game)
}

impl Sums {
    pub fn add(&mut self, row: View<'_>, begins_a_game: bool) {
        if begins_a_game {
            self.columns[1].clear();
        }
        if !row.plan().has_plays() {
            for sums in &mut self.columns {
                sums.resize(row.plan().parts.len(), 0.0);
                figures(row).zip(sums).for_each(|(own, sum)| *sum += own);
            }
        }
        self.rows += 1;
        self.labelled_rows += usize::from(is_labelled(row));
    }

    fn are_in(&self, row: View<'_>) -> bool {
        let figures = Vec::from_iter(figures(row));
        self.rows > 1 && figures.iter().any(|&it| it != 0.0) && self.columns.contains(&figures)
    }
}

pub fn sort(row: View<'_>, sums: &Sums, players: &Players, options: &Options) -> Result<Sort> {
    let (plan, player) = (row.plan(), row.text(Field::Player));
    let has_entries = row.parts().any(View::has_entry);
    let is_numbered = row.round().is_some() && !is_summary(row.text(Field::Round));
    let is_broken = || row.parts().map(View::lead).any(cells::is_broken);
    let is_new = !players.by_spelling.contains_key(player);
    let is_a_player = || options.players.has(player) || options.known_players.has(player);
    let shown = || quote(&join(row.row.values().take(5), ", "));
    if plan.is_ours && row.is_filled(Field::Kind) {
        return Ok(Sort::Entries);
    } else if is_left_out(row, options) {
        return Ok(Sort::Summary(None));
    } else if has_entries && is_new && is_summary(player) && !is_a_player() {
        if sums.are_in(row) || (plan.has_plays() && is_total(player)) {
            return Ok(Sort::Summary(None));
        }
        let shown = shown();
        return Err(doubt! {
            "the row {shown} could be a player's, or only sum up", "Is {player} a player?",
            ["--player", player] => "{player} is a player",
            ["--ignore", player] => "{player} is no player",
        });
    } else if let Some(label) = summary_label(row, is_numbered, options) {
        let total = is_total(label).then_some(Field::Total);
        return Ok(Sort::Summary(total.or(Field::named(label))));
    } else if !has_entries && plan.shape() == Shape::Long && mentions(player, "team side pair") {
        let doubt = doubt! {
            "{player:.80} could head a side", "Are those below it partners?",
            ["--ignore", player] => "each plays alone",
        };
        return Err(doubt.or_hint("For partners, give the sheet a column of teams."));
    } else if (!is_numbered && is_title(row)) || (!has_entries && player.is_empty()) {
        return Ok(Sort::Title);
    } else if is_numbered || !plan.has_whole_rounds() || options.no_total_row || is_broken() {
        return Ok(Sort::Entries);
    } else if plan.has_plays() && !row.parts().any(could_be_play) {
        return Ok(Sort::Summary(Some(Field::Total)));
    }
    // What is left has every player's figure, and no round of its own.
    let stands_out = sums.rows > 1 && sums.labelled_rows == sums.rows && !plan.has_plays();
    if plan.has(Field::Round) || (!is_labelled(row) && (stands_out || sums.are_in(row))) {
        let (shown, line) = (shown(), &row.address());
        return Err(doubt! {
            "the row {shown} could have been played, or be a total", "Was line {line} played?",
            ["--ignore-line", line] => "it is a total or a note",
            ["--no-total-row"] => "it was played",
        });
    }
    Ok(Sort::Entries)
}

/// A plain number is no bid, unless bids have a column for each part.
fn could_be_play(own: View<'_>) -> bool {
    let (plan, lead) = (own.plan(), own.lead());
    let is_pile = plan.has(Field::Pile) && cells::is_cards(lead);
    own.has_entry() && (cells::number(lead).is_none() || plan.has(Field::Cards) || is_pile)
}

/// Whether a flag names the row's line, or a word that stands in place of a label or an entry.
fn is_left_out(row: View<'_>, options: &Options) -> bool {
    let labels = Field::LABELS.into_iter().chain([Field::Player]);
    let mut texts = chain(labels.map(|it| row.text(it)), row.parts().map(View::lead));
    let by_line = !options.ignored_lines.is_empty() && options.ignored_lines.has(&row.address());
    by_line || (!options.ignored.is_empty() && texts.any(|text| options.ignored.has(text)))
}

/// `Total`, `Average` or the like, in place of the row's round, date or game, or beside its sums.
fn summary_label<'a>(row: View<'a>, is_numbered: bool, options: &Options) -> Option<&'a str> {
    // A row of totals may have summed the round numbers too.
    let (date, game) = (row.text(Field::Date), row.text(Field::Game));
    if is_numbered || !date.is_empty() || options.no_total_row {
        return [date, game].into_iter().find(|text| is_summary(text));
    }
    let is_name = |text: &str| row.parts().any(|it| it.text(Field::Player) == text);
    let mut labels = row.row.values().filter_map(|text| text.split(':').next());
    let first = labels.next().filter(|it| is_summary(it) && !is_name(it));
    first.or_else(|| labels.find(|text| text.eq_ignore_ascii_case("total")))
}

/// A title may stand in any column, even one of entries.
fn is_title(row: View<'_>) -> bool {
    let (plan, player) = (row.plan(), row.text(Field::Player));
    let is_entry =
        |text: &str| cells::is_figure(text) || cells::is_bid(text) || cells::is_pile(text);
    if row.parts().map(View::lead).any(is_entry) {
        return false;
    } else if row.row.filled() == 1 {
        // A title has several words, and a player whose score was forgotten seldom has.
        return plan.shape() != Shape::Long || !cells::is_name(player) || player.contains(' ');
    }
    let has_one_word = row.parts().filter(|own| own.has_entry()).count() < 2;
    let is_note = has_one_word && player.is_empty() && !row.is_filled(Field::Date);
    (is_note && !plan.has_only_names()) || titles::is_labelled_date(row.row)
}

/// The word of a row that may be no entry at all, such as `cancelled`, can leave it out.
pub fn or_leave_out(error: Error, row: View<'_>) -> Error {
    let is_word = |it: &str| cells::is_name(it) && !cells::has_digit(it) && !cells::has_content(it);
    let is_at_fault = |text: &&str| is_word(text) && error.cause.contains(&quote(text));
    let texts = [row.text(Field::Date), row.text(Field::Round), row.lead()];
    match texts.into_iter().find(is_at_fault) {
        Some(word) => error.or_ask(question! {
            "What is the row with {word}?", ["--ignore", word] => "such rows were not played"
        }),
        None => error,
    }
}
