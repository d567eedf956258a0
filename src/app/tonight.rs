//! The question that everyone asks on the way home: how did the evening go?

use std::collections::BTreeSet;

use super::App;
use super::statistics::analyse;
use crate::calendar::Date;
use crate::error::Result;
use crate::rules::Title;
use crate::stats::{Analysis, Evening, Period, TitleEvening};
use crate::store::Selection;

impl App {
    /// The evening of `date`, or else the latest with a game. It may have no games.
    pub fn tonight(&self, date: Option<Date>) -> Result<Evening> {
        self.store.read(|db| {
            let date = match date {
                Some(date) => date,
                None => db.latest_evening(self.today())?,
            };
            let period = Period::holding(date, &db.seasons()?);
            let rules = period.rules();
            let games = db.latest_games(&Selection::default().on(date), usize::MAX)?;
            let played: BTreeSet<Title> = games.iter().map(|game| game.setup().title()).collect();
            let mut titles = Vec::new();
            for title in &played {
                let so_far = Selection {
                    days: period.days().map(|(first, _)| (first, date)),
                    kind: Some(title.into()),
                    ..Selection::default()
                };
                let results = db.results(&so_far)?;
                let analyses = analyse(db, &so_far, &rules, &[], |_| {})?;
                let of_title = |analysis: &Analysis| TitleEvening::of(date, &results, analysis);
                titles.extend(analyses.iter().filter_map(of_title));
            }
            Ok(Evening {
                date,
                period,
                games,
                titles,
            })
        })
    }
}
