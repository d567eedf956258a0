//! Days and instants. This is the only module that uses chrono, which is no longer
//! maintained, and everything is stored as ISO text, so replacing it changes one file.

use std::str::FromStr;

use chrono::{DateTime, Datelike, Local, NaiveDate, NaiveTime, SecondsFormat, TimeDelta, Utc};
use derive_more::Display;

use crate::error::{Error, Result};
use crate::words::{quote, serde_as_text};

/// Four digits keep ISO text in date order, and spreadsheets know no day before 1900.
const YEARS: std::ops::RangeInclusive<i32> = 1900..=9999;

/// A calendar day with no time zone, so it never moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
pub struct Date(NaiveDate);

impl Date {
    pub fn new(year: i32, month: u32, day: u32) -> Option<Self> {
        NaiveDate::from_ymd_opt(year, month, day).and_then(Self::in_range)
    }

    fn in_range(day: NaiveDate) -> Option<Self> {
        YEARS.contains(&day.year()).then_some(Self(day))
    }

    /// The day that a spreadsheet stores as `serial`.
    pub fn from_serial(serial: i64) -> Option<Self> {
        let epoch = NaiveDate::from_ymd_opt(1899, 12, 30)?;
        epoch
            .checked_add_signed(TimeDelta::try_days(serial)?)
            .and_then(Self::in_range)
    }

    pub fn previous(self) -> Option<Self> {
        self.0.pred_opt().and_then(Self::in_range)
    }

    pub fn year(self) -> i32 {
        self.0.year()
    }

    pub fn month(self) -> u32 {
        self.0.month()
    }

    pub fn day(self) -> u32 {
        self.0.day()
    }

    /// Its noon where the computer is.
    pub fn local_noon(self) -> Option<Instant> {
        let noon = self.0.and_hms_opt(12, 0, 0)?.and_local_timezone(Local);
        Some(Instant(noon.earliest()?.to_utc()))
    }

    /// An instant `millis` into this day, for games whose real start is unknown.
    pub fn at(self, millis: u32) -> Instant {
        const LAST_MILLISECOND: u32 = 24 * 60 * 60 * 1000 - 1;
        let midnight = self.0.and_time(NaiveTime::MIN).and_utc();
        Instant(midnight + TimeDelta::milliseconds(millis.min(LAST_MILLISECOND).into()))
    }
}

impl FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let unreadable = |cause: String| {
            Error::unreadable(cause, "Write year, month and day, as in 2026-03-14.")
        };
        let Some([year, month, day]) =
            three_numbers(text).filter(|&[year, ..]| YEARS.contains(&year.into()))
        else {
            return Err(unreadable(format!(
                "{} is not a date from 1900 on",
                quote(text)
            )));
        };
        Self::new(year.into(), month.into(), day.into())
            .ok_or_else(|| unreadable(format!("the date {} does not exist", text.trim())))
    }
}

/// The parts of `2026-03-14`.
fn three_numbers(text: &str) -> Option<[u16; 3]> {
    let (year, rest) = text.trim().split_once('-')?;
    let (month, day) = rest.split_once('-')?;
    Some([year.parse().ok()?, month.parse().ok()?, day.parse().ok()?])
}

/// A moment in UTC, to the millisecond.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Display)]
#[display("{}", _0.to_rfc3339_opts(SecondsFormat::Millis, true))]
pub struct Instant(DateTime<Utc>);

impl Instant {
    fn to_millis(moment: DateTime<Utc>) -> Self {
        Self(DateTime::from_timestamp_millis(moment.timestamp_millis()).unwrap_or(moment))
    }

    /// The day this falls on where the computer is.
    pub fn local_date(self) -> Date {
        Date(self.0.with_timezone(&Local).date_naive())
    }

    /// `2026-03-14 19:05`, where the computer is.
    pub fn local_minute(self) -> String {
        self.0
            .with_timezone(&Local)
            .format("%Y-%m-%d %H:%M")
            .to_string()
    }

    pub fn next_millisecond(self) -> Self {
        Self(self.0 + TimeDelta::milliseconds(1))
    }

    pub fn minutes_since(self, earlier: Self) -> i64 {
        (self.0 - earlier.0).num_minutes()
    }
}

impl FromStr for Instant {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match DateTime::parse_from_rfc3339(text).map(|moment| moment.to_utc()) {
            Ok(moment) if YEARS.contains(&moment.year()) => Ok(Self::to_millis(moment)),
            _ => Err(Error::unreadable(
                format!("{} is not a time", quote(text)),
                "Write it as in 2026-03-14T19:05:00Z.",
            )),
        }
    }
}

serde_as_text!(Date, Instant);

/// Where the time comes from. A front end chooses it, so nothing below reads the environment.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Clock {
    System,
    Fixed(Instant),
}

impl Clock {
    pub fn now(self) -> Instant {
        match self {
            Self::System => Instant::to_millis(Utc::now()),
            Self::Fixed(instant) => instant,
        }
    }
}
