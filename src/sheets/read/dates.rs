//! Dates as sheets write them. Where day and month could be either way round, both
//! readings are kept until the rest of the sheet, or the user, settles it.

use super::fields::{is_among, letter_runs};
use crate::calendar::Date;
use crate::error::{Error, Result};
use crate::question::doubt;
use crate::words::keywords;

keywords!(DateOrder, "an order of day and month" { DayFirst = "dmy", MonthFirst = "mdy" });

const ORDERS: [DateOrder; 2] = [DateOrder::DayFirst, DateOrder::MonthFirst];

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
const LEAP_YEAR: i32 = 2000;
const MILLIS_PER_MINUTE: u32 = 60_000;
/// No date is longer, so a cell of prose costs no more than one.
const MAX_BYTES: usize = 80;

/// A date as it was written. It may lack its year, or be no real day.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Written {
    pub year: Option<i32>,
    day: u32,
    month: u32,
    /// The day and month are two numbers, which could be the other way round.
    is_either_way: bool,
    /// As in 26-03-14, where even the year's place is in doubt.
    needs_flag: bool,
    /// In milliseconds.
    pub time_of_day: u32,
}

impl Written {
    /// Without its time.
    pub fn day(mut self) -> Self {
        self.time_of_day = 0;
        self
    }

    fn day_then_month(self, order: DateOrder) -> [u32; 2] {
        match order {
            DateOrder::MonthFirst if self.is_either_way => [self.month, self.day],
            _ => [self.day, self.month],
        }
    }

    fn in_order(self, order: DateOrder) -> Option<Date> {
        let [day, month] = self.day_then_month(order);
        Date::new(self.year.unwrap_or(LEAP_YEAR), month, day)
    }

    pub fn without_year(mut self) -> Self {
        self.year = None;
        self.day()
    }

    /// The order that this date alone allows.
    pub fn evidence(self) -> Option<DateOrder> {
        match ORDERS.map(|order| self.in_order(order).map(|_| order)) {
            [only, None] | [None, only] => only,
            _ => None,
        }
    }

    /// The day meant, given what the user has `told` us and what the sheet has `shown`.
    pub fn resolve(self, told: Option<DateOrder>, shown: Option<DateOrder>) -> Result<Date> {
        let order = match told.or(shown.filter(|_| !self.needs_flag)) {
            Some(order) => order,
            None if !self.is_either_way && !self.needs_flag => DateOrder::DayFirst,
            None => {
                return Err(doubt! {
                    "day and month could be either way round", "Which comes first in these dates?",
                    ["--date-order", "dmy"] => "the day comes first",
                    ["--date-order", "mdy"] => "the month comes first",
                });
            }
        };
        let advice = "Write all dates one way, and check --date-order.";
        let no_date = || Error::unreadable(format!("it is no date in {order} order"), advice);
        self.in_order(order).ok_or_else(no_date)
    }

    /// The two numbers that someone typed for a spreadsheet to make this of them.
    pub fn as_typed(self, order: DateOrder) -> [u8; 2] {
        let small = |number: u32| u8::try_from(number).unwrap_or(u8::MAX);
        let [day, month] = self.day_then_month(order).map(small);
        match order {
            DateOrder::DayFirst => [day, month],
            DateOrder::MonthFirst => [month, day],
        }
    }
}

fn month_named(word: &str) -> Option<u32> {
    if word.chars().count() < 3 {
        return None;
    }
    let starts_one = |names: &str| names.split(' ').any(|name| name.starts_with(word));
    let mut months = (1..).zip(MONTHS).filter(|(_, names)| starts_one(names));
    match (months.next(), months.next()) {
        (Some((only, _)), None) => Some(only),
        _ => None,
    }
}

fn numbers_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit())
        .filter(|digits| !digits.is_empty())
}

/// Takes a time off the end, and gives it in milliseconds. Any zone is ignored: the day
/// that was written is the day that was meant.
fn split_time(text: &str) -> (&str, u32) {
    let Some((before, after)) = text.split_once(':') else {
        return (text, 0);
    };
    let date = before.trim_end_matches(|c: char| c.is_ascii_digit());
    let small_number = |digits: &str| u32::from(digits.parse::<u8>().unwrap_or(0));
    let mut hour = small_number(&before[date.len()..]);
    if after.contains("pm") {
        hour = hour % 12 + 12;
    } else if after.contains("am") {
        hour %= 12;
    }
    let minute = numbers_in(after).next().map_or(0, small_number);
    (date, (hour * 60 + minute) * MILLIS_PER_MINUTE)
}

/// A date as the count of days that a spreadsheet stores.
fn serial(text: &str) -> Option<Written> {
    let days: f64 = text.replace(',', ".").parse().ok()?;
    if !(10_000.0..100_000.0).contains(&days) {
        return None;
    }
    let date = Date::from_serial(days as i64)?;
    Some(Written {
        year: Some(date.year()),
        month: date.month(),
        day: date.day(),
        time_of_day: (days.fract() * 24.0 * 60.0).round() as u32 * MILLIS_PER_MINUTE,
        ..Written::default()
    })
}

/// Whatever has the shape of a date.
pub fn parse(text: &str) -> Option<Written> {
    let lower = text.get(..text.len().min(MAX_BYTES))?.to_lowercase();
    if let Some(written) = serial(&lower) {
        return Some(written);
    }
    let (date, time_of_day) = split_time(&lower);
    let named_month = letter_runs(date).filter_map(month_named).next_back();
    // Each number, with how many digits it has.
    let mut numbers: Vec<(u32, usize)> = Vec::new();
    for digits in numbers_in(date) {
        numbers.push((digits.parse().ok()?, digits.len()));
        // Whatever follows a closing year is a time written without a colon.
        if numbers.len() > 1 && digits.len() == 4 {
            break;
        }
    }
    let (year, month, day) = match (&numbers[..], named_month) {
        (&[(packed, 8)], None) => (Some(packed / 10_000), packed / 100 % 100, packed % 100),
        (&[(year, 4), (month, ..=2), (day, ..=2)], None)
        | (&[(day, ..=2), (month, ..=2), (year, 2 | 4)], None)
        | (&[(year, 4), (day, ..=2)], Some(month))
        | (&[(day, ..=2), (year, 2 | 4)], Some(month)) => (Some(year), month, day),
        (&[(day, ..=2)], Some(month)) => (None, month, day),
        _ => return None,
    };
    let is_in_doubt = matches!(numbers[..], [(_, ..=2), _, _]);
    let in_full = |year: u32| match year {
        0..70 => 2000 + year,
        70..100 => 1900 + year,
        _ => year,
    };
    Some(Written {
        year: year.map(|year| in_full(year) as i32),
        day,
        month,
        is_either_way: is_in_doubt && day != month,
        needs_flag: is_in_doubt && year < Some(100) && text.contains('-'),
        time_of_day,
    })
}

/// A date, perhaps with no year.
pub fn read(text: &str) -> Result<Written> {
    let unreadable = |cause: &str| Error::unreadable(cause, "Write dates as in 2026-03-14.");
    let yearless = || parse(&format!("{text} {LEAP_YEAR}")).map(Written::without_year);
    let written = parse(text)
        .or_else(yearless)
        .ok_or_else(|| unreadable("it is not a date"))?;
    match ORDERS.map(|order| written.in_order(order)) {
        [None, None] => Err(unreadable("that date does not exist")),
        _ => Ok(written),
    }
}

/// `9 May` or `May 9th`.
pub fn day_without_year(text: &str) -> Option<Written> {
    parse(text).filter(|written| written.year.is_none())
}

pub fn names_a_month(text: &str) -> bool {
    letter_runs(&text.to_lowercase()).any(|word| month_named(word).is_some())
}

/// A date with no words but its month and weekday, so not `Printed 2026-03-14`.
pub fn is_date(text: &str) -> bool {
    let belongs = |word: &str| {
        let is_weekday = word.ends_with("day") || is_among(word, WEEKDAYS);
        word.len() <= 2 || is_weekday || month_named(word).is_some()
    };
    let has_year = text.contains(char::is_numeric) && read(text).is_ok_and(|it| it.year.is_some());
    has_year && letter_runs(&text.to_lowercase()).all(belongs)
}

/// A date with or without its year.
pub fn is_day(text: &str) -> bool {
    is_date(text) || day_without_year(text).is_some()
}
