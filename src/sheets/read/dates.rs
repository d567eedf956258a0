//! Dates as sheets write them. Where day and month could be either way round, both
//! readings are kept until the rest of the sheet, or the user, settles it.

use super::fields::is_among;
use crate::calendar::Date;
use crate::error::{Error, Result};
use crate::question::Question;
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

const MILLIS_PER_MINUTE: u32 = 60_000;
/// No date is longer, so a cell of prose costs no more than one.
const MAX_BYTES: usize = 80;

/// A date as it was written.
#[derive(Debug, Clone, Copy)]
pub struct Written {
    pub readings: Readings,
    /// In milliseconds.
    pub time_of_day: u32,
}

/// What a date means under each order. At least one is a real day.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Readings {
    day_first: Option<Date>,
    month_first: Option<Date>,
    /// As in 26-03-14, where even the year's place is in doubt.
    needs_flag: bool,
}

impl Readings {
    /// The order that this date alone allows.
    pub fn evidence(self) -> Option<DateOrder> {
        match (self.day_first, self.month_first) {
            (Some(_), None) => Some(DateOrder::DayFirst),
            (None, Some(_)) => Some(DateOrder::MonthFirst),
            _ => None,
        }
    }

    /// The day meant, given what the user has `told` us and what the sheet has `shown`.
    pub fn resolve(self, told: Option<DateOrder>, shown: Option<DateOrder>) -> Result<Date> {
        match (told, shown, self.day_first) {
            (Some(order), ..) => self.in_order(order),
            (None, Some(order), _) if !self.needs_flag => self.in_order(order),
            (None, None, Some(date)) if !self.needs_flag && self.month_first == Some(date) => {
                Ok(date)
            }
            _ => Err(Error::unreadable(
                "day and month could be either way round",
                Question::new("Which comes first in these dates?")
                    .answer(&["--date-order", "dmy"], "the day comes first")
                    .answer(&["--date-order", "mdy"], "the month comes first"),
            )),
        }
    }

    fn in_order(self, order: DateOrder) -> Result<Date> {
        let date = match order {
            DateOrder::DayFirst => self.day_first,
            DateOrder::MonthFirst => self.month_first,
        };
        date.ok_or_else(|| {
            Error::unreadable(
                format!("it is no date in {order} order"),
                "Write all dates one way, and check --date-order.",
            )
        })
    }
}

#[derive(Debug, Clone, Copy)]
pub enum DayAndMonth {
    Known { day: u32, month: u32 },
    InOrderWritten(u32, u32),
}

impl DayAndMonth {
    fn day_then_month(self, order: DateOrder) -> [u32; 2] {
        match (self, order) {
            (Self::Known { day, month }, _)
            | (Self::InOrderWritten(day, month), DateOrder::DayFirst)
            | (Self::InOrderWritten(month, day), DateOrder::MonthFirst) => [day, month],
        }
    }

    pub fn in_year(self, year: i32) -> Option<Date> {
        let [day, month] = self.day_then_month(DateOrder::DayFirst);
        Date::new(year, month, day)
    }

    /// Whether `date` falls on it, in either order.
    pub fn fits(self, date: Date) -> bool {
        let orders = [DateOrder::DayFirst, DateOrder::MonthFirst];
        let mut readings = orders.into_iter().map(|order| self.day_then_month(order));
        readings.any(|reading| reading == [date.day(), date.month()])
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

struct Parts {
    year: Option<u32>,
    day_and_month: DayAndMonth,
    time_of_day: u32,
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

fn words_in(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic())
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
fn serial(text: &str) -> Option<Parts> {
    let days: f64 = text.replace(',', ".").parse().ok()?;
    if !(10_000.0..100_000.0).contains(&days) {
        return None;
    }
    let date = Date::from_serial(days as i64)?;
    let minutes = (days.fract() * 24.0 * 60.0).round() as u32;
    Some(Parts {
        year: Some(date.year() as u32),
        day_and_month: DayAndMonth::Known {
            day: date.day(),
            month: date.month(),
        },
        time_of_day: minutes * MILLIS_PER_MINUTE,
    })
}

fn parts(text: &str) -> Option<Parts> {
    let lower = text.get(..text.len().min(MAX_BYTES))?.to_lowercase();
    if let Some(parts) = serial(&lower) {
        return Some(parts);
    }
    let (date, time_of_day) = split_time(&lower);
    let named_month = words_in(date).filter_map(month_named).next_back();
    // Each number, with how many digits it has.
    let mut numbers: Vec<(u32, usize)> = Vec::new();
    for digits in numbers_in(date) {
        numbers.push((digits.parse().ok()?, digits.len()));
        // Whatever follows a closing year is a time written without a colon.
        if numbers.len() > 1 && digits.len() == 4 {
            break;
        }
    }
    let known = |day: u32, month: u32| DayAndMonth::Known { day, month };
    let (year, day_and_month) = match (&numbers[..], named_month) {
        (&[(packed, 8)], None) => {
            let day_and_month = known(packed % 100, packed / 100 % 100);
            (Some(packed / 10_000), day_and_month)
        }
        (&[(year, 4), (month, ..=2), (day, ..=2)], None)
        | (&[(year, 4), (day, ..=2)], Some(month))
        | (&[(day, ..=2), (year, 2 | 4)], Some(month)) => (Some(year), known(day, month)),
        (&[(first, ..=2), (second, ..=2), (year, 2 | 4)], None) => {
            (Some(year), DayAndMonth::InOrderWritten(first, second))
        }
        (&[(day, ..=2)], Some(month)) => (None, known(day, month)),
        _ => return None,
    };
    Some(Parts {
        year,
        day_and_month,
        time_of_day,
    })
}

pub fn no_year() -> Error {
    let question = Question::new("Which year is it of?")
        .answer(&["--year", "2026"], "the dates are all of one year");
    Error::unreadable("the date has no year", question.typed("The year:"))
        .or_hint("Otherwise give each date its year, as in 14 March 2026.")
}

/// As [`read`], where a date with no year is of `year`.
pub fn read_in(text: &str, year: Option<i32>) -> Result<Written> {
    read(text).or_else(
        |error| match (read(&format!("{text} {}", year.unwrap_or(2000))), year) {
            (Ok(written), Some(_)) => Ok(written),
            (Ok(_), None) => Err(no_year()),
            (Err(_), _) => Err(error),
        },
    )
}

pub fn read(text: &str) -> Result<Written> {
    let unreadable = |cause: &str| Error::unreadable(cause, "Write dates as in 2026-03-14.");
    let parts = parts(text).ok_or_else(|| unreadable("it is not a date"))?;
    let written_year = parts.year.ok_or_else(no_year)?;
    let year = match written_year {
        0..70 => 2000 + written_year,
        70..100 => 1900 + written_year,
        _ => written_year,
    };
    let date = |order: DateOrder| {
        let [day, month] = parts.day_and_month.day_then_month(order);
        Date::new(year as i32, month, day)
    };
    let is_all_numbers = matches!(parts.day_and_month, DayAndMonth::InOrderWritten(..));
    let readings = Readings {
        day_first: date(DateOrder::DayFirst),
        month_first: date(DateOrder::MonthFirst),
        needs_flag: is_all_numbers && written_year < 100 && text.contains('-'),
    };
    if readings.day_first.is_none() && readings.month_first.is_none() {
        return Err(unreadable("that date does not exist"));
    }
    Ok(Written {
        readings,
        time_of_day: parts.time_of_day,
    })
}

/// The date in a cell where a bid should be.
pub fn turned_bid(text: &str) -> Option<DayAndMonth> {
    parts(text).map(|parts| parts.day_and_month)
}

/// It has the shape of a date, though it may lack a year or name no real day.
pub fn resembles_date(text: &str) -> bool {
    parts(text).is_some()
}

pub fn is_day_without_year(text: &str) -> bool {
    day_without_year(text).is_some()
}

/// `9 May` or `May 9th`.
pub fn day_without_year(text: &str) -> Option<DayAndMonth> {
    let parts = parts(text)?;
    parts.year.is_none().then_some(parts.day_and_month)
}

pub fn names_a_month(text: &str) -> bool {
    words_in(&text.to_lowercase()).any(|word| month_named(word).is_some())
}

/// A date with no words but its month and weekday, so not `Printed 2026-03-14`.
pub fn is_nothing_but_a_date(text: &str) -> bool {
    let belongs = |word: &str| {
        let is_weekday = word.ends_with("day") || is_among(word, WEEKDAYS);
        word.len() <= 2 || is_weekday || month_named(word).is_some()
    };
    read(text).is_ok() && words_in(&text.to_lowercase()).all(belongs)
}
