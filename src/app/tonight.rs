//! The question that everyone asks on the way home: how did the evening go?

use std::collections::BTreeSet;

use super::App;
use super::statistics::analyse;
use crate::calendar::Date;
use crate::error::Result;
use crate::rules::{LoadedGame, Title};
use crate::stats::{Analysis, Evening, Period, TitleEvening};
use crate::store::Selection;

impl App {
    /// The latest day with a game.
    pub fn latest_evening(&self) -> Result<Date> {
        self.store.read(|db| db.latest_evening(self.today()))
    }

    /// The last game of that day.
    pub fn last_game_on(&self, date: Date) -> Result<Option<LoadedGame>> {
        self.store
            .read(|db| Ok(db.latest_games(&Selection::default().on(date), 1)?.pop()))
    }

    /// The evening of `date`, or else the latest with a game. It may have no games.
    pub fn tonight(&self, date: Option<Date>) -> Result<Evening> {
        self.store.read(|db| {
            let date = match date {
                Some(date) => date,
                None => db.latest_evening(self.today())?,
            };
            let seasons = db.seasons()?;
            let games = db.latest_games(&Selection::default().on(date), usize::MAX)?;
            let played: BTreeSet<Title> = games.iter().map(|game| game.setup().title()).collect();
            let up_to_tonight = |period: &Period, title: Option<&Title>| Selection {
                days: period.days().map(|(first, _)| (first, date)),
                kind: title.map(Into::into),
                ..Selection::default()
            };
            let mut titles = Vec::new();
            for title in &played {
                let period = Period::holding(date, Some(title), &seasons);
                let so_far = up_to_tonight(&period, Some(title));
                let results = db.results(&so_far)?;
                let analyses = analyse(db, &so_far, &period.rules(), &[], |_| {})?;
                let of_title =
                    |analysis: &Analysis| TitleEvening::of(date, &period, &results, analysis);
                titles.extend(analyses.iter().filter_map(of_title));
            }
            let last_title = games.last().map(|game| game.setup().title());
            let period = Period::holding(date, None, &seasons);
            let season = db.results(&up_to_tonight(&period, None))?;
            Ok(Evening {
                period: Period::holding(date, last_title.as_ref(), &seasons),
                ..Evening::new(date, &period, &season, games, titles, &period.rules())
            })
        })
    }
}
