//! The stretch of days that a table or an export covers.

use std::collections::BTreeSet;

use crate::calendar::Date;
use crate::error::{Result, refuse};
use crate::rules::league::LeagueRules;
use crate::rules::{Season, Title, name};
use crate::words::{quote, series};
use derive_more::Display;

#[derive(Debug, Clone, PartialEq, Eq, Display)]
pub enum Period {
    #[display("{}", Season::ALL)]
    All,
    Year(i32),
    #[display("{}", _0.name)]
    Named(Season),
}

impl Period {
    pub fn parse(typed: &str, seasons: &[Season]) -> Result<Self> {
        let key = name::key(typed);
        if let Some(season) = seasons.iter().find(|season| season.name.key() == key) {
            return Ok(Self::Named(season.clone()));
        }
        if key == Season::ALL {
            return Ok(Self::All);
        }
        if let Ok(year) = key.parse()
            && Date::new(year, 1, 1).is_some()
        {
            return Ok(Self::Year(year));
        }
        let typed = quote(typed);
        let named = seasons.iter().map(|season| quote(season.name.as_str()));
        let choices = series(named.chain(["a year".into(), "all".into()]), "or");
        refuse!("there is no season {typed}", "Use {choices}.")
    }

    /// The season holding a game of `title` on `date`: a named one before the year, and the later start first.
    pub fn holding(date: Date, title: Option<&Title>, seasons: &[Season]) -> Self {
        let named = seasons
            .iter()
            .filter(|season| season.holds(date, title))
            .max_by_key(|season| (season.from, season.kind.is_some()));
        named.cloned().map_or(Self::Year(date.year()), Self::Named)
    }

    /// Its first and last day, or `None` for all time.
    pub fn days(&self) -> Option<(Date, Date)> {
        match self {
            Self::All => None,
            Self::Year(year) => Date::new(*year, 1, 1).zip(Date::new(*year, 12, 31)),
            Self::Named(season) => Some((season.from, season.to)),
        }
    }

    /// The named seasons that hold any of `dates`, and the years of the dates that none holds,
    /// the earliest first.
    pub fn covering(dates: &BTreeSet<Date>, title: &Title, seasons: &[Season]) -> Vec<Self> {
        let title = Some(title);
        let is_named = |date: Date| seasons.iter().any(|season| season.holds(date, title));
        let unnamed = dates.iter().filter(|&&date| !is_named(date));
        let years: BTreeSet<i32> = unnamed.map(|date| date.year()).collect();
        let played = seasons
            .iter()
            .filter(|season| dates.iter().any(|&date| season.holds(date, title)));
        let mut periods: Vec<Self> = years.into_iter().map(Self::Year).collect();
        periods.extend(played.cloned().map(Self::Named));
        periods.sort_by_key(Self::days);
        periods
    }

    /// The one title that it holds, unless it holds every game.
    pub fn only_title(&self) -> Option<&Title> {
        match self {
            Self::Named(season) => season.kind.as_ref(),
            Self::All | Self::Year(_) => None,
        }
    }

    pub fn is_over(&self, today: Date) -> bool {
        self.days().is_some_and(|(_, last)| last < today)
    }

    /// Only a named season has any.
    pub fn rules(&self) -> LeagueRules {
        match self {
            Self::Named(season) => season.rules.clone(),
            Self::All | Self::Year(_) => LeagueRules::default(),
        }
    }

    /// What someone leads or has won: `Winter 26`, `the 2026 season`.
    pub fn in_prose(&self) -> String {
        match self {
            Self::All => "the all-time table".to_owned(),
            Self::Year(year) => format!("the {year} season"),
            Self::Named(season) => season.name.to_string(),
        }
    }

    pub fn title(&self) -> String {
        match self {
            Self::All => "all seasons".to_owned(),
            Self::Year(year) => format!("season {year}"),
            Self::Named(Season { name, from, to, .. }) => format!("season {name} ({from} to {to})"),
        }
    }
}
