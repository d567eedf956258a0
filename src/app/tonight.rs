//! The question that everyone asks on the way home: how did the evening go?

use super::App;
use super::statistics::guest_names;
use crate::calendar::Date;
use crate::error::Result;
use crate::rules::league::LeagueRules;
use crate::rules::{Pad, Status, Title};
use crate::stats::{Analysis, BrokenRecord, Evening, Period, TitleNews};
use crate::store::{Db, Selection};

impl App {
    /// The evening of `date`, or else the latest with a game. It may have no games.
    pub fn tonight(&self, date: Option<Date>) -> Result<Evening> {
        self.store.read(|db| {
            let date = match date {
                Some(date) => date,
                None => db.latest_evening(self.today())?,
            };
            let period = Period::holding(date, &db.seasons()?);
            let season = Selection {
                days: period.days(),
                ..Selection::default()
            };
            evening(db, date, &period, &season, &period.rules())
        })
    }
}

/// The evening of `date`, among the `season`'s games.
pub(super) fn evening(
    db: &Db,
    date: Date,
    period: &Period,
    season: &Selection,
    rules: &LeagueRules,
) -> Result<Evening> {
    let that_day = Selection {
        days: Some((date, date)),
        ..season.clone()
    };
    let so_far = season.until(date);
    let games = db.latest_pads(&that_day, usize::MAX)?;
    let results = db.results(&so_far)?;
    let mut titles = Vec::new();
    for title in results.titles() {
        if results.of_title(&title).any(|game| game.date == date) {
            titles.push(TitleNews::of(&title, date, &results, rules));
        }
    }
    for news in &mut titles {
        news.records = broken_records(db, &news.table.title, &so_far, date)?;
    }
    Ok(Evening {
        date,
        period: period.clone(),
        games,
        titles,
    })
}

fn broken_records(
    db: &Db,
    title: &Title,
    so_far: &Selection,
    date: Date,
) -> Result<Vec<BrokenRecord>> {
    let finished = Selection {
        kind: Some(title.into()),
        status: Some(Status::Finished),
        ..so_far.clone()
    };
    let mut analysis = Analysis::new(title.clone(), &[], guest_names(db)?, LeagueRules::default());
    let mut earlier = None;
    db.each_pad(&finished, |pad: &Pad| {
        if pad.setup().date == date && earlier.is_none() {
            earlier = Some(analysis.group.records.clone());
        }
        analysis.add(pad)
    })?;
    Ok(BrokenRecord::since(earlier.unwrap_or_default(), &analysis))
}
