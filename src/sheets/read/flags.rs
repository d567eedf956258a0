//! No flag is ignored in silence. One that names a tab or a column which is not there is
//! refused, since the sheet would be read in a way that the user has ruled out. One that the
//! sheet makes needless gets a warning.

use super::Reader;
use super::account::{DateSource, Reason, Skipped, TableAccount};
use super::games::Games;
use super::options::Options;
use crate::error::{Result, refuse};
use crate::hint::{Warning, Warnings};
use crate::rules::{Kind, Setup, Title, name};
use crate::words::{quote, series};

pub fn require_names_met(reader: &Reader<'_>) -> Result<()> {
    let (options, tables, skipped) = (reader.options, &reader.gatherer.tables, &reader.skipped);
    require_tabs(options, tables, skipped)?;
    let is_standings = |skipped: &Skipped| skipped.reason == Reason::Standings;
    if tables.is_empty() && skipped.iter().any(is_standings) {
        refuse!(
            "no score table was found, only what looks like standings",
            "If it is one game's result, leave out columns such as games and wins with --ignore, \
             or name its tab with --sheet."
        );
    }
    let chosen = options.columns.iter().map(|choice| &choice.header);
    let ignored = options
        .ignored
        .iter()
        .filter(|text| !reader.labels.contains(&name::key(text)));
    let players = options
        .players
        .iter()
        .filter(|text| !reader.names.has_met(text));
    for wanted in chosen.chain(ignored).chain(players) {
        require_column(wanted, tables)?;
    }
    Ok(())
}

fn require_tabs(options: &Options, tables: &[TableAccount], skipped: &[Skipped]) -> Result<()> {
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
    Ok(())
}

/// A header may have it as a part, as `Ana got` has `got`.
fn require_column(wanted: &str, tables: &[TableAccount]) -> Result<()> {
    let key = name::key(wanted);
    let mut headers = tables.iter().flat_map(|table| table.form.headers());
    if let Some(first) = tables.first()
        && !headers.any(|header| name::key(header).contains(&key))
    {
        let wanted = quote(wanted);
        let known = series(first.form.headers().map(|header| quote(header)), "or");
        refuse!(
            "no table has a column {wanted}",
            "Use a header such as {known}."
        );
    }
    Ok(())
}

pub fn unused(options: &Options, read: &Games) -> Warnings {
    let tables = &read.tables;
    let mut texts = Vec::new();
    let takes_flag = |table: &TableAccount| table.dates.contains(&DateSource::Flag);
    if options.date.is_some() && !tables.iter().any(takes_flag) {
        texts.push("--date is not used, because the sheet has its own dates".to_owned());
    }
    if !options.tabs.is_empty() && tables.iter().all(|table| table.source.tab.is_none()) {
        texts.push("--sheet is not used, because only a workbook has tabs".to_owned());
    }
    let has_scores = |table: &TableAccount| table.scores.is_some();
    if options.scores.is_some() && !tables.iter().any(has_scores) {
        texts.push("--scores is not used, because the sheet has bids or piles".to_owned());
    }
    if let Some(kind) = options.kind
        && read.games.iter().all(|sheet| sheet.game.kind() != kind)
    {
        texts.push(format!(
            "--kind {kind} is not used, because the sheet shows another game"
        ));
    }
    let setups = || read.games.iter().map(|sheet| &sheet.game.setup);
    if let Some(title) = options.title.clone().map(Title::Other)
        && setups().any(|setup| setup.kind() == Kind::Other)
        && setups().all(|setup| setup.title() != title)
    {
        texts.push("--title is not used, because the sheet has its own titles".to_owned());
    }
    for title in &options.low_wins_in {
        if setups().all(|setup| setup.title() != Title::Other(title.clone())) {
            texts.push(format!(
                "--low-wins-in is not used for {title}, because the sheet has no such game"
            ));
        }
    }
    if options.partners && !setups().any(Setup::has_sides) {
        texts.push("--partners is not used, because no names are joined".to_owned());
    }
    if options.low_wins == Some(true) && !setups().any(Setup::low_wins) {
        texts.push(
            "--low-wins is not used, because the sheet's games are won by the highest total"
                .to_owned(),
        );
    }
    texts.into_iter().map(Warning::new).collect()
}
