//! Follows the plans. Each row's labels are filled down, its entries are taken apart, and each
//! entry goes to the draft of its game.

mod dating;
mod draft;
mod entry;
mod marks;
mod players;
mod sort;
mod view;

use dating::Calendar;
pub use draft::{Draft, Entry, Played, detail};
pub use entry::is_result_alone;
use marks::Marks;
use players::Players;
use sort::{Sort, Sums, or_leave_out, sort};
pub use view::View;

use super::findings::Findings;
use super::{Column, Field, Options, Row, Shape, Table, advice, cells, titles};
use crate::error::{Error, Result, refuse};
use crate::exchange::require_few_enough_games;
use crate::question::doubt;

/// With the limit on games, it keeps an import within 2 GB of memory.
const MOST_ENTRIES: usize = 4_000_000;
/// The headers of columns that only several games can fill.
const OF_STANDINGS: &str = "games played wins losses average avg rating streak spiele siege";

#[derive(Default)]
pub struct Gathered<'a> {
    pub drafts: Vec<Draft<'a>>,
    pub findings: Findings,
    /// Games that then have no date would only echo that.
    pub has_bad_date: bool,
    marks: Marks<'a>,
    calendar: Calendar,
    players: Players,
    entries: usize,
}

pub fn gather<'a>(tables: &'a [Table], options: &Options) -> Result<Gathered<'a>> {
    let mut games = Gathered::default();
    games.read(tables, options)?;
    // A later date may have shown how an earlier one is meant.
    if !games.calendar.orders.is_empty() && games.findings.has_problems() {
        let orders = games.calendar.orders;
        games = Gathered::default();
        games.calendar.orders = orders;
        games.read(tables, options)?;
    }
    Ok(games)
}

/// Names and plain numbers with no date, game or round: one game's result, or a season's.
fn is_bare_list(Table { plan, .. }: &Table) -> bool {
    let is_labelled = Field::LABELS.iter().any(|&field| plan.has(field));
    plan.shape == Shape::Long && !plan.has_plays() && !is_labelled
}

impl<'a> Gathered<'a> {
    fn read(&mut self, tables: &'a [Table], options: &Options) -> Result<()> {
        for file in tables.chunk_by(|it, next| it.source.file_index == next.source.file_index) {
            let has_games = !file.iter().all(is_bare_list);
            for (index, table) in file.iter().enumerate() {
                let follows_another = self.marks.begin_table(table, self.drafts.len());
                let is_undated = self.marks.titles.dates.is_empty();
                let is_apart = follows_another || (has_games && is_undated);
                if self.check_plan(table, is_apart, options) {
                    self.read_rows(table, options)?;
                }
                if file
                    .get(index + 1)
                    .is_none_or(|it| it.source != table.source)
                {
                    let outcome = self.require_no_date_below(table);
                    self.findings.check(outcome);
                }
            }
        }
        Ok(())
    }

    /// A date under a grid's last game suggests that each date is of the game above it.
    fn require_no_date_below(&self, table: &Table) -> Result<()> {
        let is_left_over = self.marks.titles.is_plain && !table.plan.has(Field::Date);
        let is_dated = |row: &&Row| row.values().any(titles::is_plain_date);
        let Some(row) = table.rows.iter().filter(|_| is_left_over).rfind(is_dated) else {
            return Ok(());
        };
        let doubt = doubt! {
            "this date has no game below it", "Is it the date of a game?",
            ["--ignore-line", &table.source.address(row.line)] => "it is no game's date",
        };
        let doubt = doubt.or_hint("Otherwise put each date above its game.");
        Err(table.source.locate(row.line, doubt))
    }

    /// Reports what is in doubt, and returns whether the rows can be read all the same.
    fn check_plan(&mut self, table: &Table, is_apart: bool, options: &Options) -> bool {
        let (plan, line) = (&table.plan, &table.source.address(table.line));
        let mut doubts = plan.doubts();
        let is_sum = |own: &Column| own.role.is_none() && own.mentions(OF_STANDINGS);
        let is_suspect = is_apart || plan.columns.iter().any(is_sum);
        if is_bare_list(table) && is_suspect && !options.keeps_line(line) {
            doubts = vec![doubt! {
                "this list could be standings", "What is the list at {line}?",
                ["--ignore-line", line] => "it is standings",
                ["--keep-line", line] => "it is a game's result",
            }];
        }
        let lack = plan.require_whole().err();
        for doubt in lack.iter().cloned().chain(doubts) {
            self.findings.report(table.source.locate(table.line, doubt));
        }
        lack.is_none()
    }

    fn read_rows(&mut self, table: &'a Table, options: &Options) -> Result<()> {
        let (part, mut sums) = (&table.plan.shared, Sums::default());
        for row in &table.rows {
            let row = View { row, table, part };
            let outcome = self.read_row(row, &mut sums, options);
            self.findings
                .check(outcome.map_err(|it| or_leave_out(it, row)));
            require_few_enough_games(self.drafts.len())?;
            self.players.require_few_enough()?;
            if self.entries > MOST_ENTRIES {
                let advice = advice::SPLIT;
                refuse!("the import has more than {MOST_ENTRIES} entries", advice);
            } else if self.findings.is_full() {
                break;
            }
        }
        Ok(())
    }

    fn read_row(&mut self, row: View<'a>, sums: &mut Sums, options: &Options) -> Result<()> {
        let (plan, drafts) = (row.plan(), self.drafts.len());
        match sort(row, sums, &self.players, options)? {
            Sort::Title => return self.mark_title(row, options),
            Sort::Summary(field) => {
                self.sum_up(row, field);
                return Ok(());
            }
            Sort::Entries => self.mark_row(row, options)?,
        }
        for own in row.parts().filter(|own| has_part(*own, options)) {
            let outcome = self.read_entry(own, options);
            self.findings
                .check(outcome.map_err(|it| or_leave_out(it, own)));
        }
        if !plan.has_plays() {
            sums.add(row, self.drafts.len() > drafts);
        }
        require_nothing_lost(row, options)
    }

    fn read_entry(&mut self, cells: View<'a>, options: &Options) -> Result<()> {
        let players = self.players.of(cells, &mut self.marks.player, options)?;
        let played = entry::played(cells, options)?;
        for (partner, player) in (u8::from(players.len() > 1)..=u8::MAX).zip(players.iter()) {
            let entry = Entry {
                cells,
                round: 0,
                player: player.clone(),
                partner,
                played: played.clone(),
            };
            self.entries += 1;
            self.add(entry, options)?;
        }
        Ok(())
    }
}

/// Whether the row has an entry in these columns, or ought to.
fn has_part(own: View<'_>, options: &Options) -> bool {
    let (plan, lead) = (own.plan(), own.lead());
    // Whether a number among plain numbers marks an absence depends on the whole sheet.
    let may_be_mark = !cells::has_digit(lead) || (plan.has_plays() && !plan.has(Field::Cards));
    let is_struck_out = !plan.has_plays() && !lead.is_empty() && cells::is_absent(lead);
    let is_due = match plan.shape {
        Shape::Long => !is_struck_out,
        Shape::Pairs => !is_struck_out && own.is_filled(Field::Player),
        Shape::Paper | Shape::Across => false,
    };
    (is_due || own.has_entry()) && !(may_be_mark && options.marks_absence(lead))
}

/// A total with no rounds would be lost, and so would a bid in a column that is nobody's.
fn require_nothing_lost(row: View<'_>, options: &Options) -> Result<()> {
    let plan = row.plan();
    let has_total = || cells::figure(row.text(Field::Total)).is_some_and(|it| it != 0.0);
    if plan.shape == Shape::Across && !row.parts().any(View::has_entry) && has_total() {
        let advice = "Fill in the rounds, or move such games to a table of their own.";
        return Err(row.locate(Error::refused("there is a total but no rounds", advice)));
    } else if !plan.has_plays() || plan.shape == Shape::Long || options.ignore_rest {
        return Ok(());
    }
    for (at, text) in row.row.texts().enumerate() {
        let is_unread = |own: &Column| own.role.is_none() && !own.is_settled;
        if plan.columns.get(at).is_none_or(is_unread) && cells::is_bid(text) {
            let cause = "this entry is under no player's name";
            return Err(row.blame(at, Error::refused(cause, advice::HEAD_WITH_NAME)));
        }
    }
    Ok(())
}
