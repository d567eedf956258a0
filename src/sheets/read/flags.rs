//! No flag is ignored in silence. One that names a tab or a column which is not there is
//! refused, since the sheet would be read in a way that the user has ruled out. One that the
//! sheet makes needless gets a warning.

use super::table::Names;
use super::{Account, DateSource, Options, Reason, SheetContents};
use crate::error::{Result, refuse};
use crate::hint::{Warning, Warnings};
use crate::rules::{Kind, OtherTitle, Setup, Title, name};
use crate::words::{quote, series};

pub fn require_names_met(options: &Options, account: &Account, names: &Names) -> Result<()> {
    let Account { tables, skipped } = account;
    let read = tables.iter().map(|table| &table.source);
    let sources = read.chain(skipped.iter().map(|skipped| &skipped.source));
    let mut tabs: Vec<&str> = sources.filter_map(|source| source.tab.as_deref()).collect();
    tabs.dedup();
    let is_missing = |wanted: &&String| tabs.iter().all(|tab| name::key(tab) != name::key(wanted));
    if let (Some(wanted), [_, ..]) = (options.tabs.iter().find(is_missing), &tabs[..]) {
        let wanted = quote(wanted);
        let all = series(tabs.iter().map(|tab| quote(tab)), "or");
        refuse!("the workbook has no sheet {wanted}", "Use {all}.");
    }
    if tables.is_empty() && skipped.iter().any(|own| own.reason == Reason::Standings) {
        refuse!(
            "no score table was found, only what looks like standings",
            "If it is one game's result, leave out columns such as games and wins with --ignore, \
             or name its tab with --sheet."
        );
    }
    let is_label = |text: &str| names.ignored_labels.contains(&name::key(text));
    let chosen = options.columns.iter().map(|choice| &choice.header);
    let ignored = options.ignored.iter().filter(|text| !is_label(text));
    let players = options.players.iter().filter(|it| names.met(it).is_none());
    for wanted in chosen.chain(ignored).chain(players) {
        let mut headers = tables.iter().flat_map(|table| table.form.headers());
        // A header may have it as a part, as `Ana got` has `got`.
        if let Some(first) = tables.first()
            && !headers.any(|header| name::key(header).contains(&name::key(wanted)))
        {
            let known = series(first.form.headers().map(|header| quote(header)), "or");
            let advice = format!("Use a header such as {known}.");
            let wanted = quote(wanted);
            refuse!("no table has a column {wanted}", advice);
        }
    }
    Ok(())
}

pub fn unused(options: &Options, read: &SheetContents) -> Warnings {
    let tables = || read.account.tables.iter();
    let setups = || read.games.iter().map(|sheet| &sheet.game.setup);
    let has_kind = |kind: Kind| setups().any(|setup| setup.kind() == kind);
    let lacks =
        |title: &&OtherTitle| setups().all(|it| it.title() != Title::Other((*title).clone()));
    let mut warnings = Warnings::new();
    let mut warn = |flag: &str, why: &str| {
        warnings.push(Warning::new(format!("{flag} is not used, because {why}")));
    };
    if options.date.is_some() && !tables().any(|own| own.dates.contains(&DateSource::Flag)) {
        warn("--date", "the sheet has its own dates");
    }
    if !options.tabs.is_empty() && tables().all(|table| table.source.tab.is_none()) {
        warn("--sheet", "only a workbook has tabs");
    }
    if options.scores.is_some() && tables().all(|table| table.scores.is_none()) {
        warn("--scores", "the sheet has bids or piles");
    }
    if let Some(kind) = options.kind.filter(|&kind| !has_kind(kind)) {
        warn(&format!("--kind {kind}"), "the sheet shows another game");
    }
    if options.title.as_ref().filter(lacks).is_some() && has_kind(Kind::Other) {
        warn("--title", "the sheet has its own titles");
    }
    for title in options.low_wins_in.iter().filter(lacks) {
        warn("--low-wins-in", &format!("the sheet has no {title}"));
    }
    if options.partners && !setups().any(Setup::has_sides) {
        warn("--partners", "no names are joined");
    }
    if options.low_wins == Some(true) && !setups().any(Setup::low_wins) {
        let why = "the sheet's games are won by the highest total";
        warn("--low-wins", why);
    }
    warnings
}
