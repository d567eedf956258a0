//! A sheet of another game is read as the games of that title on record were played.

use std::collections::HashMap;

use crate::error::Result;
use crate::exchange::{SheetGame, Term};
use crate::hint::Warnings;
use crate::rules::{HouseRules, OtherTitle, Title, other};
use crate::store::Db;

/// How many new titles are checked for being slips for known ones.
const MOST_CHECKED: usize = 100;

#[derive(Default)]
pub struct SheetTitles {
    /// For each title met, the rules of its last game before the import.
    last: HashMap<OtherTitle, Option<other::Rules>>,
}

impl SheetTitles {
    /// Unless the sheet says who wins, it is whoever won before: the highest or the lowest.
    pub fn follow(
        &mut self,
        db: &Db,
        sheet: &mut SheetGame,
        warnings: &mut Warnings,
    ) -> Result<()> {
        let says_who_wins = sheet.states(Term::LowWins);
        let HouseRules::Other(rules) = &mut sheet.game.setup.rules else {
            return Ok(());
        };
        if !self.last.contains_key(&rules.title) {
            let last = last_rules(db, &rules.title)?;
            if last.is_none() && self.last.len() < MOST_CHECKED {
                warnings.extend(rules.title.resemblance(&db.other_titles()?));
            }
            self.last.insert(rules.title.clone(), last);
        }
        if let Some(last) = &self.last[&rules.title]
            && !says_who_wins
        {
            rules.title = last.title.clone();
            rules.low_wins = last.low_wins;
        }
        Ok(())
    }
}

fn last_rules(db: &Db, title: &OtherTitle) -> Result<Option<other::Rules>> {
    let title = db.known_title(title)?.unwrap_or(title.clone());
    let Some(id) = db.last_of_title(&Title::Other(title))? else {
        return Ok(None);
    };
    Ok(match db.game(id)?.record.setup.rules {
        HouseRules::Other(rules) => Some(rules),
        _ => None,
    })
}
