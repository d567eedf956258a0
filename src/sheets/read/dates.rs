//! Dates as sheets write them. Where day and month could be either way round, both
//! readings are kept until the rest of the sheet, or the user, settles it.

use itertools::Itertools;

use super::fields::{is_among, letter_runs};
use crate::calendar::Date;
use crate::error::{Error, Result};
use crate::question::doubt;
use crate::words::keywords;

keywords!(DateOrder, "an order of day and month" { DayFirst = "dmy", MonthFirst = "mdy" });

/// In English, German, French, Spanish, Italian, Dutch and Portuguese.
const MONTHS: [&str; 12] = [
    "january januar jänner janvier enero gennaio januari janeiro",
    "february februar février febrero febbraio februari fevereiro",
    "march märz mrz mars marzo maart mrt março",
    "april avril abril aprile",
    "may mai mayo maggio mei maio",
    "june juni juin junio giugno junho",
    "july juli juillet julio luglio julho",
    "august août agosto augustus",
    "september septembre septiembre settembre setembro",
    "october oktober octobre octubre ottobre outubro",
    "november novembre noviembre novembro",
    "december dezember décembre diciembre dicembre dezembro",
];
/// Those that do not end in `day`.
const WEEKDAYS: &str = "mon tue tues wed thu thur thurs fri sat sun \
    montag dienstag mittwoch donnerstag freitag samstag sonntag \
    lundi mardi mercredi jeudi vendredi samedi dimanche \
    lunes martes miércoles jueves viernes sábado domingo";
/// It stands in for the year of a date that has none.
const LEAP_YEAR: u32 = 2000;
const MINUTES_PER_DAY: f64 = 24.0 * 60.0;
/// No date is longer, so a cell of prose costs no more than one.
const MAX_BYTES: usize = 80;

/// A date as it was written.
#[derive(Debug, Clone, Copy, Default)]
pub struct Written {
    /// For each [`DateOrder`], the day that it would be, if there is such a day.
    pub readings: [Option<Date>; 2],
    pub has_year: bool,
    /// As in 26-03-14, where even the year's place is in doubt.
    needs_flag: bool,
    pub minute_of_day: u32,
}

impl Written {
    /// The order that this date alone allows.
    pub fn evidence(self) -> Option<DateOrder> {
        match self.readings {
            [Some(_), None] => Some(DateOrder::DayFirst),
            [None, Some(_)] => Some(DateOrder::MonthFirst),
            _ => None,
        }
    }

    /// The day meant, given what the user has `told` us and what the sheet has `shown`.
    pub fn resolve(self, told: Option<DateOrder>, shown: Option<DateOrder>) -> Result<Date> {
        let is_clear = self.readings[0] == self.readings[1];
        let shown = shown.or(is_clear.then_some(DateOrder::DayFirst));
        let Some(order) = told.or(if self.needs_flag { None } else { shown }) else {
            return Err(doubt! {
                "day and month could be either way round", "Which comes first in these dates?",
                ["--date-order", "dmy"] => "the day comes first",
                ["--date-order", "mdy"] => "the month comes first",
            });
        };
        let advice = "Write all dates one way, and check --date-order.";
        let no_date = || Error::unreadable(format!("it is no date in {order} order"), advice);
        self.readings[order as usize].ok_or_else(no_date)
    }
}

/// The last month that some words name, by three letters or more.
pub fn month_in(text: &str) -> Option<u32> {
    let named = |word: &str| {
        let starts_one = |names: &str| names.split(' ').any(|name| name.starts_with(word));
        let months = (1..).zip(MONTHS).filter(|(_, names)| starts_one(names));
        Some(months.exactly_one().ok()?.0)
    };
    let lower = text.to_lowercase();
    let mut words = letter_runs(&lower).filter(|word| word.len() > 2).rev();
    words.find_map(named)
}

pub fn is_weekday(word: &str) -> bool {
    word.ends_with("day") || is_among(word, WEEKDAYS)
}

fn numbers_in(text: &str) -> impl Iterator<Item = &str> {
    let runs = text.split(|c: char| !c.is_ascii_digit());
    runs.filter(|digits| !digits.is_empty())
}

/// Takes a time off the end, and gives it in minutes. Any zone is ignored: the day that was
/// written is the day that was meant.
fn split_time(text: &str) -> (&str, u32) {
    let Some((before, after)) = text.split_once(':') else {
        return (text, 0);
    };
    let date = before.trim_end_matches(|c: char| c.is_ascii_digit());
    let small_number = |digits: &str| u32::from(digits.parse::<u8>().unwrap_or(0));
    let hour = match small_number(&before[date.len()..]) {
        hour if after.contains("pm") => hour % 12 + 12,
        hour if after.contains("am") => hour % 12,
        hour => hour,
    };
    let minute = numbers_in(after).next().map_or(0, small_number);
    (date, hour * 60 + minute)
}

/// Whatever has the shape of a date.
pub fn parse(text: &str) -> Option<Written> {
    let lower = text.get(..text.len().min(MAX_BYTES))?.to_lowercase();
    let mut written = Written {
        has_year: true,
        ..Written::default()
    };
    // A spreadsheet stores a date as a count of days.
    if let Ok(days @ 10_000.0..100_000.0) = lower.replace(',', ".").parse::<f64>() {
        written.readings = [Date::from_serial(days as i64); 2];
        written.minute_of_day = (days.fract() * MINUTES_PER_DAY).round() as u32;
        return Some(written);
    }
    let (date, minute_of_day) = split_time(&lower);
    // Each number, with how many digits it has.
    let mut numbers: Vec<(u32, usize)> = Vec::new();
    for digits in numbers_in(date) {
        numbers.push((digits.parse().ok()?, digits.len()));
        // Whatever follows a closing year is a time written without a colon.
        if numbers.len() > 1 && digits.len() == 4 {
            break;
        }
    }
    let (year, month, day) = match (&numbers[..], month_in(date)) {
        (&[(packed, 8)], None) => (Some(packed / 10_000), packed / 100 % 100, packed % 100),
        (&[(year, 4), (month, ..=2), (day, ..=2)], None)
        | (&[(day, ..=2), (month, ..=2), (year, 2 | 4)], None)
        | (&[(year, 4), (day, ..=2)], Some(month))
        | (&[(day, ..=2), (year, 2 | 4)], Some(month)) => (Some(year), month, day),
        (&[(day, ..=2)], Some(month)) => (None, month, day),
        _ => return None,
    };
    let in_full = match year.unwrap_or(LEAP_YEAR) as i32 {
        short @ 0..70 => 2000 + short,
        short @ 70..100 => 1900 + short,
        year => year,
    };
    written.readings = [Date::new(in_full, month, day); 2];
    if let [(_, ..=2), _, (_, year_digits)] = numbers[..] {
        written.readings[DateOrder::MonthFirst as usize] = Date::new(in_full, day, month);
        written.needs_flag = year_digits == 2 && text.contains('-');
    }
    (written.has_year, written.minute_of_day) = (year.is_some(), minute_of_day);
    Some(written)
}

/// A date, perhaps with no year.
pub fn read(text: &str) -> Result<Written> {
    let unreadable = |cause: &str| Error::unreadable(cause, "Write dates as in 2026-03-14.");
    let without_year = |it: Written| Written {
        has_year: false,
        ..it
    };
    match parse(text).or_else(|| parse(&format!("{text} {LEAP_YEAR}")).map(without_year)) {
        None => Err(unreadable("it is not a date")),
        Some(it) if it.readings == [None; 2] => Err(unreadable("that date does not exist")),
        Some(written) => Ok(written),
    }
}

/// `9 May` or `May 9th`.
pub fn day_without_year(text: &str) -> Option<Written> {
    parse(text).filter(|written| !written.has_year)
}

/// A date with no words but its month and weekday, so not `Printed 2026-03-14`.
pub fn is_date(text: &str) -> bool {
    let belongs = |word: &str| word.len() <= 2 || is_weekday(word) || month_in(word).is_some();
    let has_year = text.contains(char::is_numeric) && read(text).is_ok_and(|it| it.has_year);
    has_year && letter_runs(&text.to_lowercase()).all(belongs)
}

/// A date with or without its year.
pub fn is_day(text: &str) -> bool {
    is_date(text) || day_without_year(text).is_some()
}
