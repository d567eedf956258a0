//! A flag that names a tab or a column which is not there is refused, since the sheet would be
//! read in a way that the user has ruled out.

use itertools::{Itertools, chain};

use super::{Account, Names, Options, Table};
use crate::error::{Result, refuse};
use crate::rules::name;
use crate::words::{quote, series};

pub fn require_names_met(options: &Options, Account { tables, skipped }: &Account) -> Result<()> {
    let read = tables.iter().map(|table| &table.source);
    let sources = read.chain(skipped.iter().map(|(source, ..)| source));
    let tabs = Vec::from_iter(sources.flat_map(|source| &source.tab).dedup());
    let missing = options.tabs.values().find(|it| !Names::of(&tabs).has(it));
    if let (Some(wanted), [_, ..]) = (missing.map(|it| quote(it)), &tabs[..]) {
        let all = series(tabs.iter().map(|tab| quote(tab)), "or");
        refuse!("the workbook has no sheet {wanted}", "Use {all}.");
    }
    let chosen = options.columns.iter().map(|(_, header)| header);
    for wanted in chain!(chosen, options.ignored.values(), options.players.values()) {
        if !tables.iter().any(|table| table.has(&name::key(wanted))) && !tables.is_empty() {
            let known = tables[0].plan.columns.iter().map(|it| quote(&it.name));
            let (wanted, known) = (quote(wanted), series(known, "or"));
            refuse!("no table has a column {wanted}", "Use {known}.");
        }
    }
    Ok(())
}

impl Table {
    /// A header may have it as a part, as `Ana got` has `got`, and a row as its label.
    fn has(&self, key: &str) -> bool {
        let headers = self.plan.columns.iter().map(|it| &it.header);
        let mut texts = headers.chain(self.rows.iter().map(|row| &row.text));
        let mut numbers = (1..=self.plan.columns.len()).map(|at| format!("#{at}"));
        numbers.any(|it| it == key) || texts.any(|text| name::key(text).contains(key))
    }
}
