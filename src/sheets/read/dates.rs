//! Dates as sheets write them. Where day and month could be either way round, both
//! readings are kept until the rest of the sheet, or the user, settles it.

use crate::calendar::Date;
use crate::error::{Error, Result};
use crate::words::keywords;

keywords!(DateOrder, "an order of day and month" { DayFirst = "dmy", MonthFirst = "mdy" });

/// In English, German, French and Spanish.
const MONTHS: [&str; 12] = [
    "january januar jänner janvier enero",
    "february februar février febrero",
    "march märz mrz mars marzo",
    "april avril abril",
    "may mai mayo",
    "june juni juin junio",
    "july juli juillet julio",
    "august août agosto",
    "september septembre septiembre",
    "october oktober octobre octubre",
    "november novembre noviembre",
    "december dezember décembre diciembre",
];

/// What a date cell means under each order. At least one is a real day.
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
        let hint =
            "Add --date-order dmy if the day comes first, or --date-order mdy if the month does.";
        let misfit = |order: DateOrder| {
            Error::unreadable(
                format!("it is no date in {order} order"),
                "Write all dates one way, and check --date-order.",
            )
        };
        match told.or(shown.filter(|_| !self.needs_flag)) {
            Some(order @ DateOrder::DayFirst) => self.day_first.ok_or_else(|| misfit(order)),
            Some(order @ DateOrder::MonthFirst) => self.month_first.ok_or_else(|| misfit(order)),
            None => {
                let agreed = self
                    .day_first
                    .filter(|_| self.day_first == self.month_first && !self.needs_flag);
                agreed.ok_or_else(|| {
                    Error::unreadable("day and month could be either way round", hint)
                })
            }
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub enum DayAndMonth {
    Known { day: u32, month: u32 },
    InOrderWritten(u32, u32),
}

impl DayAndMonth {
    fn read(self, order: DateOrder) -> (u32, u32) {
        match (self, order) {
            (Self::Known { day, month }, _) => (day, month),
            (Self::InOrderWritten(day, month), DateOrder::DayFirst) => (day, month),
            (Self::InOrderWritten(month, day), DateOrder::MonthFirst) => (day, month),
        }
    }

    /// The two numbers that someone typed for a spreadsheet to make this of them.
    pub fn as_typed(self, order: DateOrder) -> (u8, u8) {
        let (day, month) = self.read(order);
        let [day, month] = [day, month].map(|number| u8::try_from(number).unwrap_or(u8::MAX));
        if order == DateOrder::DayFirst {
            (day, month)
        } else {
            (month, day)
        }
    }
}

struct Parts {
    year: Option<u32>,
    day_and_month: DayAndMonth,
    millis: u32,
}

fn month_named(word: &str) -> Option<u32> {
    let mut months = (1..).zip(MONTHS).filter(|(_, names)| {
        word.chars().count() >= 3 && names.split(' ').any(|name| name.starts_with(word))
    });
    months
        .next()
        .filter(|_| months.next().is_none())
        .map(|(month, _)| month)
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
    let (hour, minute) = (
        before[date.len()..].parse::<u8>().unwrap_or(0),
        numbers_in(after)
            .next()
            .and_then(|digits| digits.parse::<u8>().ok()),
    );
    let hour = if after.contains("pm") {
        hour % 12 + 12
    } else if after.contains("am") {
        hour % 12
    } else {
        hour
    };
    (
        date,
        (u32::from(hour) * 60 + u32::from(minute.unwrap_or(0))) * 60_000,
    )
}

fn serial(text: &str) -> Option<Parts> {
    let days: f64 = text
        .replace(',', ".")
        .parse()
        .ok()
        .filter(|days| (10_000.0..100_000.0).contains(days))?;
    let date = Date::from_serial(days as i64)?;
    let day_and_month = DayAndMonth::Known {
        day: date.day(),
        month: date.month(),
    };
    Some(Parts {
        year: Some(date.year() as u32),
        day_and_month,
        millis: (days.fract() * 1440.0).round() as u32 * 60_000,
    })
}

fn parts(text: &str) -> Option<Parts> {
    let lower = text.get(..text.len().min(80))?.to_lowercase();
    if let Some(parts) = serial(&lower) {
        return Some(parts);
    }
    let (date, millis) = split_time(&lower);
    let named = date
        .split(|c: char| !c.is_alphabetic())
        .filter_map(month_named)
        .next_back();
    let numbers: Vec<(u32, usize)> = numbers_in(date)
        .map(|digits| Some((digits.parse().ok()?, digits.len())))
        .collect::<Option<_>>()?;
    // Whatever follows a closing year is a time written without a colon.
    let year_ends_at = numbers
        .iter()
        .skip(1)
        .position(|&(_, digits)| digits == 4)
        .map_or(numbers.len(), |index| index + 2);
    let known = |day: u32, month: u32| DayAndMonth::Known { day, month };
    let (year, day_and_month) = match (&numbers[..year_ends_at], named) {
        (&[(packed, 8)], None) => (
            Some(packed / 10_000),
            known(packed % 100, packed / 100 % 100),
        ),
        (&[(year, 4), (month, ..=2), (day, ..=2)], None)
        | (&[(year, 4), (day, ..=2)], Some(month)) => (Some(year), known(day, month)),
        (&[(first, ..=2), (second, ..=2), (year, 2 | 4)], None) => {
            (Some(year), DayAndMonth::InOrderWritten(first, second))
        }
        (&[(day, ..=2), (year, 2 | 4)], Some(month)) => (Some(year), known(day, month)),
        (&[(day, ..=2)], Some(month)) => (None, known(day, month)),
        _ => return None,
    };
    Some(Parts {
        year,
        day_and_month,
        millis,
    })
}

/// A date cell's readings, and its time of day in milliseconds.
pub fn read(text: &str) -> Result<(Readings, u32)> {
    let unreadable = |cause: &str| Error::unreadable(cause, "Write dates as in 2026-03-14.");
    let Parts {
        year,
        day_and_month,
        millis,
    } = parts(text).ok_or_else(|| unreadable("it is not a date"))?;
    let written = year.ok_or_else(|| unreadable("the date has no year"))?;
    // Two digits mean 1970 to 2069.
    let year = written
        + if written >= 100 {
            0
        } else if written < 70 {
            2000
        } else {
            1900
        };
    let date = |order: DateOrder| {
        let (day, month) = day_and_month.read(order);
        Date::new(year as i32, month, day)
    };
    let needs_flag = written < 100
        && text.contains('-')
        && matches!(day_and_month, DayAndMonth::InOrderWritten(..));
    let readings = Readings {
        day_first: date(DateOrder::DayFirst),
        month_first: date(DateOrder::MonthFirst),
        needs_flag,
    };
    readings
        .day_first
        .or(readings.month_first)
        .map(|_| (readings, millis))
        .ok_or_else(|| unreadable("that date does not exist"))
}

/// The date in a cell where a bid should be.
pub fn turned_bid(text: &str) -> Option<DayAndMonth> {
    parts(text).map(|parts| parts.day_and_month)
}

pub fn is_turned_bid(text: &str) -> bool {
    turned_bid(text).is_some()
}

pub fn is_day_without_year(text: &str) -> bool {
    parts(text).is_some_and(|parts| parts.year.is_none())
}

/// A date with no words but its month and weekday, so not `Printed 2026-03-14`.
pub fn is_nothing_but_a_date(text: &str) -> bool {
    let lower = text.to_lowercase();
    let is_other_word =
        |word: &str| word.len() > 2 && month_named(word).is_none() && !word.ends_with("day");
    read(text).is_ok() && !lower.split(|c: char| !c.is_alphabetic()).any(is_other_word)
}
