//! The date of the rows in hand: from their column, else the nearest title, else the tab's name.

use std::collections::HashMap;
use std::mem::take;

use super::Gathered;
use crate::calendar::Date;
use crate::error::{Error, Result};
use crate::question::{doubt, question};
use crate::sheets::read::dates::{self, Written};
use crate::sheets::read::{DateOrder, DateSource, Field, Options, View};

#[derive(Debug, Clone, Copy, derive_more::Constructor)]
pub struct Dated {
    pub date: Date,
    pub minute_of_day: u32,
    pub source: DateSource,
}

/// What the dates so far say about the next.
#[derive(Default)]
pub struct Calendar {
    /// By file, the order of day and month that one of its dates shows.
    pub orders: HashMap<usize, DateOrder>,
    /// The months of the first and of the last date that had no year.
    months: Option<(u32, u32)>,
}

impl Calendar {
    fn resolve(&mut self, written: Written, row: View<'_>, options: &Options) -> Result<Date> {
        let file = row.table.source.file_index;
        let shown = self.orders.get(&file).copied().or(written.evidence());
        self.orders.extend(shown.map(|order| (file, order)));
        let day = written.resolve(options.date_order, shown)?;
        if written.has_year {
            return Ok(day);
        }
        let month = day.month();
        let Some(year) = options.year else {
            let question = question! { "Which year?", ["--year", "2026"] => "that is their year" };
            let no_year = Error::refused("the date has no year", question.typed("The year"));
            let is_that_day = |date: &Date| (date.month(), date.day()) == (month, day.day());
            return options.date.filter(is_that_day).ok_or(no_year);
        };
        let (first, last) = self.months.unwrap_or((month, month));
        self.months = Some((first, month));
        // Two dates with no year may lie closer across New Year than within the one given.
        if last.abs_diff(month) > 6 && options.first_month.is_none() {
            let (earliest, next) = (if last > month { first } else { month }, year + 1);
            return Err(doubt! {
                "the dates leap from month {last} to month {month}", "Does the year turn?",
                ["--first-month", &earliest.to_string()] => "the months before that are of {next}",
                ["--first-month", "1"] => "all are of {year}",
            });
        }
        let year = year + i32::from(Some(month) < options.first_month);
        let no_date = || Error::refused(format!("{year} has no such day"), "Check --year.");
        Date::new(year, month, day.day()).ok_or_else(no_date)
    }
}

impl<'a> Gathered<'a> {
    /// Takes up what the titles and the header above an entry say. In the middle of a game,
    /// prose is only a note.
    pub(super) fn follow_titles(&mut self, row: View<'_>, options: &Options) -> Result<()> {
        let marks = &mut self.marks;
        let (titles, is_new_table) = (take(&mut marks.titles), take(&mut marks.is_new_table));
        if row.round() > Some(1) && marks.current.is_some() && !titles.is_plain {
            return Ok(());
        }
        marks.relabel(Field::Table, &titles.table);
        marks.is_restart |= titles.announces_game || titles.announces_day;
        let mut resolve = |written: Written| self.calendar.resolve(written, row, options);
        marks.title_date = match titles.dates[..] {
            // Another week's games are not of the date above them.
            [] if titles.announces_day && marks.current.is_some() => None,
            [] => marks.title_date,
            _ if row.is_filled(Field::Date) && !titles.is_plain => marks.title_date,
            [only] if titles.is_of_tab => Some(Dated::new(resolve(only)?, 0, DateSource::Tab)),
            [only] => Some(Dated::new(resolve(only)?, 0, DateSource::Title)),
            _ if options.date.is_some() => None,
            [one, other, ..] => {
                let (one, other) = (&resolve(one)?.to_string(), &resolve(other)?.to_string());
                return Err(doubt! {
                    "the titles above give two dates", "When were they played?",
                    ["--date", one] => "it was {one}",
                    ["--date", other] => "it was {other}",
                });
            }
        };
        if is_new_table || titles.announces_day || !titles.dates.is_empty() {
            (marks.dated, marks.date_text) = (marks.title_date, "");
        }
        Ok(())
    }

    /// An empty cell repeats the date above it.
    pub(super) fn mark_date(
        &mut self,
        row: View<'_>,
        text: &'a str,
        options: &Options,
    ) -> Result<()> {
        if text.is_empty() || text == self.marks.date_text {
            return Ok(());
        }
        (self.marks.date_text, self.marks.is_new_table) = (text, false);
        let blame = |error: Error| row.blame(Field::Date, error);
        let written = dates::read(text).map_err(blame)?;
        let date = self.calendar.resolve(written, row, options);
        let date = date.map_err(blame)?;
        self.marks.dated = Some(Dated::new(date, written.minute_of_day, DateSource::Column));
        Ok(())
    }
}
