//! A sheet's title is spelt as it is on record.

use std::collections::HashMap;

use crate::error::Result;
use crate::exchange::SheetGame;
use crate::hint::Warnings;
use crate::rules::{HouseRules, OtherTitle};
use crate::store::Db;

/// How many new titles are checked for being slips for known ones.
const MOST_CHECKED: usize = 100;

/// Each title met, with its spelling on record.
#[derive(Default)]
pub struct SheetTitles(HashMap<OtherTitle, OtherTitle>);

impl SheetTitles {
    pub fn follow(
        &mut self,
        db: &Db,
        sheet: &mut SheetGame,
        warnings: &mut Warnings,
    ) -> Result<()> {
        let HouseRules::Other(rules) = &mut sheet.game.setup.rules else {
            return Ok(());
        };
        if !self.0.contains_key(&rules.title) {
            let known = db.known_title(&rules.title)?;
            if known.is_none() && self.0.len() < MOST_CHECKED {
                warnings.extend(rules.title.resemblance(&db.other_titles()?));
            }
            self.0
                .insert(rules.title.clone(), known.unwrap_or(rules.title.clone()));
        }
        rules.title = self.0[&rules.title].clone();
        Ok(())
    }
}
