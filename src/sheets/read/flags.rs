//! No flag is ignored in silence. One that names a tab or a column which is not there is
//! refused, since the sheet would be read in a way that the user has ruled out. One that the
//! sheet makes needless gets a warning.

use super::options::is_listed;
use super::{Account, Column, DateSource, Options, Table};
use crate::error::{Result, refuse};
use crate::exchange::SheetGame;
use crate::hint::{Warning, Warnings};
use crate::rules::{Kind, OtherTitle, Setup, Title, name};
use crate::words::{quote, series};

pub fn require_names_met(options: &Options, Account { tables, skipped }: &Account) -> Result<()> {
    let read = tables.iter().map(|table| &table.source);
    let sources = read.chain(skipped.iter().map(|skipped| &skipped.source));
    let mut tabs: Vec<String> = sources.filter_map(|source| source.tab.clone()).collect();
    tabs.dedup();
    let missing = options.tabs.iter().find(|it| !is_listed(it, &tabs));
    if let (Some(wanted), [_, ..]) = (missing.map(|it| quote(it)), &tabs[..]) {
        let all = series(tabs.iter().map(|tab| quote(tab)), "or");
        refuse!("the workbook has no sheet {wanted}", "Use {all}.");
    }
    let chosen = options.columns.iter().map(|choice| &choice.header);
    for wanted in chosen.chain(&options.ignored).chain(&options.players) {
        // A header may have it as a part, as `Ana got` has `got`, and a row as its label.
        let key = name::key(wanted);
        let has_it = |text: &str| name::key(text).contains(&key);
        let is_it =
            |(at, own): (usize, &Column)| has_it(&own.header) || key == format!("#{}", at + 1);
        let mut rows = tables.iter().flat_map(|table| &table.rows);
        let is_met = tables
            .iter()
            .any(|it| it.plan.columns.iter().enumerate().any(is_it));
        if !is_met && !tables.is_empty() && !rows.any(|row| has_it(&row.text)) {
            let known = tables[0].plan.columns.iter().map(|it| quote(&it.name));
            let (wanted, known) = (quote(wanted), series(known, "or"));
            refuse!("no table has a column {wanted}", "Use {known}.");
        }
    }
    Ok(())
}

pub fn unused(options: &Options, account: &Account, games: &[SheetGame]) -> Warnings {
    let no_table = |test: fn(&Table) -> bool| !account.tables.iter().any(test);
    let no_game = |test: &dyn Fn(&Setup) -> bool| !games.iter().any(|it| test(&it.game.setup));
    let lacks_kind = |kind: Kind| no_game(&|it| it.kind() == kind);
    let lacks = |title: &OtherTitle| no_game(&|it| it.title() == Title::Other(title.clone()));
    #[rustfmt::skip]
    let flags = [
        ("--date", options.date.is_some() && no_table(|it| it.dates.borrow().contains(&DateSource::Flag))),
        ("--sheet", !options.tabs.is_empty() && no_table(|it| it.source.tab.is_some())),
        ("--scores", options.scores.is_some() && no_table(|it| it.scores.get().is_some())),
        ("--kind", options.kind.is_some_and(lacks_kind)),
        ("--title", options.title.iter().any(lacks) && !lacks_kind(Kind::Other)),
        ("--low-wins-in", options.low_wins_in.iter().any(lacks)),
        ("--partners", options.partners && no_game(&Setup::has_sides)),
        ("--low-wins", options.low_wins == Some(true) && no_game(&Setup::low_wins)),
    ];
    let warn = |(flag, _)| Warning::new(format!("{flag} is not used by any game of the sheet"));
    flags.into_iter().filter(|it| it.1).map(warn).collect()
}
