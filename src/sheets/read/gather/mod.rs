//! Follows the plans. Each row's labels are filled down, its entries are taken apart, and each
//! entry goes to the draft of its game.

mod dating;
mod draft;
mod entry;
mod marks;
mod players;
mod sort;

pub use dating::Dated;
pub use draft::{Draft, SheetEntry, detail};
pub use entry::is_result_alone;

use super::fields::mentions;
use super::findings::Findings;
use super::{Column, Field, Options, Shape, Table, View, advice, cells, titles};
use crate::error::{Result, refuse};
use crate::exchange::require_few_enough_games;
use crate::question::doubt;
use sort::{Sort, or_leave_out};

/// With the limit on games, these keep an import within 2 GB of memory.
const MOST_ENTRIES: usize = 4_000_000;
const MOST_NAMES: usize = 500_000;
/// The headers of columns that only several games can fill.
const OF_STANDINGS: &str = "games played wins losses average avg rating streak spiele siege";

#[derive(Default)]
pub struct Gathered<'a> {
    pub drafts: Vec<Draft<'a>>,
    pub findings: Findings,
    /// Games that then have no date would only echo that.
    pub has_bad_date: bool,
    marks: marks::Marks<'a>,
    calendar: dating::Calendar,
    players: players::Players,
    entries: usize,
}

pub fn gather<'a>(tables: &'a [Table], options: &Options) -> Result<Gathered<'a>> {
    let mut games = Gathered::default();
    games.read(tables, options)?;
    // A later date may have shown how an earlier one is meant.
    if games.has_bad_date && !games.calendar.orders.is_empty() {
        let orders = std::mem::take(&mut games).calendar.orders;
        games.calendar.orders = orders;
        games.read(tables, options)?;
    }
    for draft in &mut games.drafts {
        draft.entries.sort_by_key(|entry| entry.round);
    }
    Ok(games)
}

/// Names and plain numbers with no date, game or round: one game's result, or a season's.
fn is_bare_list(Table { plan, .. }: &Table) -> bool {
    let is_labelled = Field::LABELS.iter().any(|&field| plan.has(field));
    plan.shape() == Shape::Long && !plan.has_plays() && !is_labelled
}

impl<'a> Gathered<'a> {
    fn read(&mut self, tables: &'a [Table], options: &Options) -> Result<()> {
        let has_games = !tables.iter().all(is_bare_list);
        for grid in tables.chunk_by(|it, next| it.source == next.source) {
            self.marks = marks::Marks::of(&grid[0].source, self.drafts.len());
            for (index, table) in grid.iter().enumerate() {
                self.marks.begin_table(table);
                let titles = &self.marks.titles;
                let is_untitled = titles.dates.is_empty() && !titles.announces_game;
                self.doubt_columns(table, is_untitled && (has_games || index > 0), options);
                self.read_rows(table, options)?;
            }
            self.doubt_date_below(&grid[grid.len() - 1]);
        }
        Ok(())
    }

    /// A date under a grid's last game suggests that each date is of the game above it.
    fn doubt_date_below(&mut self, table: &Table) {
        let mut rows = table.rows.iter().map(|row| View::of(table, row));
        if self.marks.titles.is_plain
            && !table.plan.has(Field::Date)
            && let Some(row) = rows.rfind(|it| it.row.values().any(titles::is_plain_date))
        {
            let doubt = doubt! {
                "this date has no game below it", "Is it the date of a game?",
                ["--ignore-line", &row.address()] => "it is no game's date",
            };
            let advice = "Otherwise put each date above its game.";
            self.findings.report(row, doubt.or_hint(advice));
        }
    }

    /// `is_apart` is whether the table stands beside others, with no title of its own.
    fn doubt_columns(&mut self, table: &Table, is_apart: bool, options: &Options) {
        let header = View::of(table, &table.header);
        let (line, mut doubts) = (&header.address(), table.plan.doubts());
        let is_sum = |own: &Column| own.role.is_none() && own.mentions(OF_STANDINGS);
        let is_suspect = is_apart || table.plan.columns.iter().any(is_sum);
        if is_bare_list(table) && is_suspect && !options.kept_lines.has(line) {
            doubts = vec![doubt! {
                "this list could be standings", "What is the list at {line}?",
                ["--ignore-line", line] => "it is standings",
                ["--keep-line", line] => "it is a game's result",
            }];
        }
        let mut titles = table.above.iter().flat_map(|row| row.values());
        let is_told = options.low_wins.is_some() || !options.low_wins_in.is_empty();
        if !is_told && !table.plan.has_plays() && titles.any(|it| mentions(it, "lowest fewest")) {
            doubts.push(doubt! {
                "a title above speaks of the lowest score", "Which total wins?",
                ["--low-wins"] => "the lowest total wins", ["--high-wins"] => "the highest does",
            });
        }
        for doubt in table.plan.require_whole().err().into_iter().chain(doubts) {
            self.findings.report(header, doubt);
        }
    }

    fn read_rows(&mut self, table: &'a Table, options: &Options) -> Result<()> {
        let (mut sums, is_whole) = (sort::Sums::default(), table.plan.require_whole().is_ok());
        for row in table.rows.iter().map(|row| View::of(table, row)) {
            if !is_whole || self.findings.is_full() {
                break;
            } else if let Err(error) = self.read_row(row, &mut sums, options) {
                self.findings.report(row, or_leave_out(error, row));
            }
            require_few_enough_games(self.drafts.len())?;
            if self.entries > MOST_ENTRIES || self.players.by_spelling.len() > MOST_NAMES {
                let limit = format!("{MOST_ENTRIES} entries or {MOST_NAMES} names");
                refuse!("the import has more than {limit}", advice::SPLIT);
            }
        }
        Ok(())
    }

    fn read_row(&mut self, row: View<'a>, sums: &mut sort::Sums, options: &Options) -> Result<()> {
        let drafts = self.drafts.len();
        match sort::sort(row, sums, &self.players, options)? {
            Sort::Title => return self.mark_title(row, options),
            Sort::Summary(field) => return self.sum_up(row, field),
            Sort::Entries => self.mark_row(row, options)?,
        }
        for own in row.parts().filter(|own| entry::is_due(*own, options)) {
            if let Err(error) = self.read_entry(own, options) {
                self.findings.report(own, or_leave_out(error, own));
            }
        }
        sums.add(row, self.drafts.len() > drafts);
        require_nothing_lost(row, options)
    }

    fn read_entry(&mut self, cells: View<'a>, options: &Options) -> Result<()> {
        let players = self.players.of(cells, &mut self.marks.player, options)?;
        let played = entry::played(cells, options)?;
        self.entries += players.len();
        for (partner, player) in (u8::from(players.len() > 1)..=u8::MAX).zip(players.iter()) {
            let entry = SheetEntry {
                cells,
                round: 0,
                player: player.clone(),
                partner,
                played: played.clone(),
            };
            self.add(entry, options)?;
        }
        Ok(())
    }
}

/// A total with no rounds would be lost, and so would a bid in a column that is nobody's.
fn require_nothing_lost(row: View<'_>, options: &Options) -> Result<()> {
    let plan = row.plan();
    let has_total = || cells::figure(row.text(Field::Total)).is_some_and(|it| it != 0.0);
    let is_unread = |own: &Column| own.role.is_none() && !own.is_settled;
    let is_lost = |&(at, text): &(usize, &str)| {
        plan.columns.get(at).is_none_or(is_unread) && cells::is_bid(text)
    };
    let may_lose = plan.has_plays() && plan.shape() != Shape::Long && !options.ignore_rest;
    if plan.shape() == Shape::Across && !row.parts().any(View::has_entry) && has_total() {
        let advice = "Fill in the rounds, or move such games to a table of their own.";
        refuse!("there is a total but no rounds", advice);
    } else if may_lose && let Some((_, bid)) = row.row.texts().enumerate().find(is_lost) {
        refuse!("{bid} is under no player's name", advice::HEAD_WITH_NAME);
    }
    Ok(())
}
