//! A sheet's title is spelt as it is on record.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use crate::error::Result;
use crate::exchange::SheetGame;
use crate::hint::Warnings;
use crate::rules::{HouseRules, OtherTitle, name};
use crate::store::Db;

/// How many new titles are checked for being slips for known ones.
const MOST_CHECKED: usize = 100;

/// Each title on record or met so far, by its loose key.
#[derive(Default)]
pub struct SheetTitles {
    spellings: HashMap<String, OtherTitle>,
    new: usize,
}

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
        let loose = |title: &OtherTitle| name::loose_key(title.key());
        if self.spellings.is_empty() {
            self.spellings
                .extend(db.other_titles()?.into_iter().map(|it| (loose(&it), it)));
        }
        match self.spellings.entry(loose(&rules.title)) {
            Entry::Occupied(known) if *known.get() == rules.title => {
                rules.title = known.get().clone()
            }
            // Two on record may differ only by an apostrophe.
            Entry::Occupied(known) => {
                rules.title = db.known_title(&rules.title)?.unwrap_or(known.get().clone());
            }
            Entry::Vacant(place) => {
                place.insert(rules.title.clone());
                self.new += 1;
                if self.new <= MOST_CHECKED {
                    warnings.extend(rules.title.resemblance(&db.other_titles()?));
                }
            }
        }
        Ok(())
    }
}
