//! How an import read its files, so that a misreading shows before anyone relies on it.

use std::collections::HashSet;
use std::sync::Arc;

use serde_json::{Map, Value, json};

use super::Page;
use crate::sheets::read::{
    Account, Column, DateSource, Field, Reason, Role, Shape, Skipped, Table,
};
use crate::words::{Keyword, count, join, quote, series};

/// A club may have a tab for every night of ten years.
const MOST_LISTED: usize = 8;
const MOST_GROUPS: usize = 20;

/// Tables that were read alike.
struct TableGroup<'a> {
    tables: Vec<&'a Table>,
}

pub fn account(page: &mut Page, account: &Account) {
    let names_files = has_several_files(account);
    let mut groups: Vec<TableGroup<'_>> = Vec::new();
    let mut untold = 0;
    for table in &account.tables {
        if let Some(group) = groups.iter_mut().find(|own| own.is_like(table)) {
            group.tables.push(table);
        } else if groups.len() < MOST_GROUPS {
            let tables = vec![table];
            groups.push(TableGroup { tables });
        } else {
            untold += 1;
        }
    }
    for group in &groups {
        group.draw(page, names_files);
    }
    if untold > 0 {
        let tables = count(untold, "more table");
        page.note(format!("and {tables}, which --json describes"));
    }
    for &reason in Reason::ALL {
        let skipped = account.skipped.iter().filter(|own| own.2 == reason);
        let names: Vec<String> = skipped.map(|own| skipped_name(own, names_files)).collect();
        if !names.is_empty() {
            page.say(format!("Skipped {}: {}.", some_of(&names), why(reason)));
        }
    }
}

fn has_several_files(account: &Account) -> bool {
    let read = account.tables.iter().map(|table| &table.source);
    let mut sources = read.chain(account.skipped.iter().map(|(source, ..)| source));
    let first = sources.next().map(|source| source.file_index);
    sources.any(|source| Some(source.file_index) != first)
}

impl TableGroup<'_> {
    /// Who played on the night makes no difference.
    fn is_like(&self, other: &Table) -> bool {
        let own = self.tables[0];
        own.scores == other.scores
            && own.dates == other.dates
            && own.plan.shape() == other.plan.shape()
            && (Arc::ptr_eq(&own.plan, &other.plan) || unowned(own).eq(unowned(other)))
    }

    fn draw(&self, page: &mut Page, names_files: bool) {
        let first = self.tables[0];
        let games = count(
            self.tables.iter().map(|it| it.games.get()).sum::<usize>(),
            "game",
        );
        page.say(format!(
            "Read {} as {}, {}: {games}.",
            self.name(names_files),
            contents(first),
            layout(first)
        ));
        page.note(format!("  Columns: {}.", join(self.columns(), "; ")));
        let sources = first.dates.borrow();
        let dates = sources.iter().filter_map(|&source| date_source(source));
        if let told @ [_, ..] = &dates.collect::<Vec<_>>()[..] {
            page.note(format!("  Dates: from {}.", series(told, "and")));
        }
        if let ignored @ [_, ..] = &ignored(first)[..] {
            page.say(format!("  Ignored: {}.", some_quoted(ignored)));
        }
    }

    fn name(&self, names_files: bool) -> String {
        let mut sources: Vec<_> = self.tables.iter().map(|table| &table.source).collect();
        sources.dedup();
        let names: Vec<String> = sources
            .iter()
            .map(|source| grid_name(&source.file, source.tab.as_deref(), names_files))
            .collect();
        match self.tables.len() {
            tables if tables > names.len() => format!("{tables} tables in {}", some_of(&names)),
            _ => some_of(&names),
        }
    }

    fn columns(&self) -> Vec<String> {
        let first = self.tables[0];
        let mut told = Vec::new();
        let mut as_named = Vec::new();
        let mut of_players = Vec::new();
        for &field in Field::ALL.iter().filter(|&&field| first.plan.has(field)) {
            let mut seen = HashSet::new();
            let all = self
                .tables
                .iter()
                .flat_map(|table| headers_of(table, field));
            let headers = Vec::from_iter(all.filter(|text| seen.insert(text.clone())));
            let is_by_player = first.plan.shape() == Shape::Paper && field.is_part_of_entry();
            let from = format!("{field} from {}", some_quoted(&headers));
            match &headers[..] {
                _ if is_by_player => of_players.push(from),
                [only] if only.eq_ignore_ascii_case(field.word()) => as_named.push(field),
                _ => told.push(from),
            }
        }
        if !as_named.is_empty() {
            told.insert(0, join(as_named, ", "));
        }
        [told, of_players].concat()
    }
}

/// The columns that are not the players' own, which differ from night to night.
fn unowned(table: &Table) -> impl Iterator<Item = (&String, &Option<Role>)> {
    let columns = table
        .plan
        .columns
        .iter()
        .map(|own| (&own.header, &own.role));
    columns.filter(|(_, role)| role.as_ref().is_none_or(|it| it.of.player().is_none()))
}

fn headers_of(table: &Table, field: Field) -> Vec<String> {
    let header = |column: &Column| match column.header.as_str() {
        "" => column.name.replace('#', "column "),
        header => header.to_owned(),
    };
    table.plan.holding(field).map(header).collect()
}

fn ignored(table: &Table) -> Vec<String> {
    let columns = table.plan.columns.iter();
    let unread = columns.filter(|own| own.role.is_none() && !own.header.is_empty());
    unread.map(|column| column.header.clone()).collect()
}

fn contents(table: &Table) -> &'static str {
    let has = |field: Field| table.plan.has(field);
    match table.scores.get() {
        Some(scores) => scores.noun(),
        None if has(Field::Bid) && has(Field::Pile) => "entries of any kind",
        None if has(Field::Bid) => "bids",
        None if has(Field::Pile) => "piles",
        None => "scores",
    }
}

fn layout(table: &Table) -> &'static str {
    match table.plan.shape() {
        Shape::Long => "a row for each entry",
        Shape::Paper => "with the players across the top",
        Shape::Across => "a row for each player",
        Shape::Pairs => "with each name beside its entry",
    }
}

/// A date column is told with the other columns.
fn date_source(source: DateSource) -> Option<&'static str> {
    match source {
        DateSource::Column => None,
        DateSource::Title => Some("the title above"),
        DateSource::Tab => Some("the tab's name"),
        DateSource::Flag => Some("--date"),
    }
}

fn why(reason: Reason) -> &'static str {
    match reason {
        Reason::NoTable => "no score table",
        Reason::Hidden => "hidden, and read only if --sheet names it",
        Reason::Standings => "standings, by the look of it",
        Reason::NotAsked => "not asked for",
    }
}

fn grid_name(file: &str, tab: Option<&str>, names_files: bool) -> String {
    match tab {
        Some(tab) if names_files => format!("tab {} of {file}", quote(tab)),
        Some(tab) => format!("tab {}", quote(tab)),
        None => file.to_owned(),
    }
}

fn skipped_name((source, line, _): &Skipped, names_files: bool) -> String {
    let grid = grid_name(&source.file, source.tab.as_deref(), names_files);
    match line {
        Some(line) => format!("the table at line {line} of {grid}"),
        None => grid,
    }
}

fn some_of(names: &[String]) -> String {
    if names.len() <= MOST_LISTED + 1 {
        return series(names, "and");
    }
    let more = names.len() - MOST_LISTED;
    format!("{} and {more} more", join(&names[..MOST_LISTED], ", "))
}

fn some_quoted(headers: &[String]) -> String {
    let mut quoted: Vec<String> = headers.iter().map(|header| quote(header)).collect();
    quoted.dedup();
    some_of(&quoted)
}

pub fn table_json(table: &Table) -> Value {
    let fields = Field::ALL.iter().filter(|&&field| table.plan.has(field));
    let column = |&field: &Field| (field.to_string(), json!(headers_of(table, field)));
    let names = table.plan.parts.iter().filter_map(|part| part.of.player());
    json!({
        "file": table.source.file,
        "sheet": table.source.tab,
        "line": table.header.line,
        "layout": table.plan.shape(),
        "scores": table.scores,
        "columns": Map::from_iter(fields.map(column)),
        "players": Vec::from_iter(names),
        "ignored": ignored(table),
        "dates": table.dates,
        "encoding": null,
        "games": table.games,
    })
}

pub fn skipped_json((source, line, reason): &Skipped) -> Value {
    json!({"file": source.file, "sheet": source.tab, "line": line, "reason": reason})
}
