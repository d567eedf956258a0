//! How an import read its files, so that a misreading shows before anyone relies on it.

use serde_json::{Map, Value, json};

use super::Page;
use crate::sheets::read::{Account, DateSource, Field, Reason, Shape, Skipped, TableAccount};
use crate::words::{Keyword, count, join, quote, series};

/// A club may have a tab for every night of ten years.
const MOST_LISTED: usize = 8;
const MOST_GROUPS: usize = 20;

/// Tables that were read alike.
struct TableGroup<'a> {
    tables: Vec<&'a TableAccount>,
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
        let skipped = account.skipped.iter().filter(|own| own.reason == reason);
        let names: Vec<String> = skipped.map(|own| skipped_name(own, names_files)).collect();
        if !names.is_empty() {
            page.say(format!("Skipped {}: {}.", some_of(&names), why(reason)));
        }
    }
}

fn has_several_files(account: &Account) -> bool {
    let read = account.tables.iter().map(|table| &table.source);
    let mut sources = read.chain(account.skipped.iter().map(|skipped| &skipped.source));
    let first = sources.next().map(|source| source.file_index);
    sources.any(|source| Some(source.file_index) != first)
}

impl TableGroup<'_> {
    /// Who played on the night makes no difference.
    fn is_like(&self, other: &TableAccount) -> bool {
        let own = self.tables[0];
        own.form.shape == other.form.shape
            && own.scores == other.scores
            && own.dates == other.dates
            && own.source.guessed_encoding == other.source.guessed_encoding
            && shared_columns(own).eq(shared_columns(other))
            && entry_fields(own).eq(entry_fields(other))
            && own.form.ignored == other.form.ignored
    }

    fn draw(&self, page: &mut Page, names_files: bool) {
        let first = self.tables[0];
        let games = count(self.tables.iter().map(|it| it.games).sum::<usize>(), "game");
        page.say(format!(
            "Read {} as {}, {}: {games}.",
            self.name(names_files),
            contents(first),
            layout(first)
        ));
        page.note(format!("  Columns: {}.", join(self.columns(), "; ")));
        let dates = first.dates.iter().filter_map(|&source| date_source(source));
        if let told @ [_, ..] = &dates.collect::<Vec<_>>()[..] {
            page.note(format!("  Dates: from {}.", series(told, "and")));
        }
        if !first.form.ignored.is_empty() {
            page.say(format!("  Ignored: {}.", some_quoted(&first.form.ignored)));
        }
        if let Some(encoding) = first.source.guessed_encoding {
            page.say(format!(
                "  Encoding: {encoding}, as a guess. If names look wrong, add --encoding."
            ));
        }
    }

    fn name(&self, names_files: bool) -> String {
        let mut sources: Vec<_> = self.tables.iter().map(|table| &table.source).collect();
        sources.dedup_by_key(|source| source.index);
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
        for (field, headers) in shared_columns(first) {
            match &headers[..] {
                [only] if only.eq_ignore_ascii_case(field.word()) => as_named.push(field),
                _ => told.push(format!("{field} from {}", some_quoted(headers))),
            }
        }
        if !as_named.is_empty() {
            told.insert(0, join(as_named, ", "));
        }
        for field in entry_fields(first) {
            let headers = self.distinct(|table| headers_of(table, field));
            told.push(format!("{field} from {}", some_quoted(&headers)));
        }
        told
    }

    fn distinct(&self, of: impl Fn(&TableAccount) -> &[String]) -> Vec<String> {
        let mut seen = std::collections::HashSet::new();
        let all = self.tables.iter().flat_map(|table| of(table));
        all.filter(|text| seen.insert(*text)).cloned().collect()
    }
}

/// Whether a field's headers are the players' names, and so differ from night to night.
fn is_by_player(table: &TableAccount, field: Field) -> bool {
    table.form.shape == Shape::Paper && field.is_part_of_entry()
}

fn shared_columns(table: &TableAccount) -> impl Iterator<Item = &(Field, Vec<String>)> {
    let columns = table.form.columns.iter();
    columns.filter(|(field, _)| !is_by_player(table, *field))
}

fn entry_fields(table: &TableAccount) -> impl Iterator<Item = Field> {
    let fields = table.form.columns.iter().map(|(field, _)| *field);
    fields.filter(|&field| is_by_player(table, field))
}

fn headers_of(table: &TableAccount, field: Field) -> &[String] {
    let found = table.form.columns.iter().find(|(own, _)| *own == field);
    found.map_or(&[], |(_, headers)| headers)
}

fn contents(table: &TableAccount) -> &'static str {
    let has = |field: Field| table.form.has(field);
    match table.scores {
        Some(scores) => scores.noun(),
        None if has(Field::Bid) && has(Field::Pile) => "entries of any kind",
        None if has(Field::Bid) => "bids",
        None if has(Field::Pile) => "piles",
        None => "scores",
    }
}

fn layout(table: &TableAccount) -> &'static str {
    match table.form.shape {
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
        Reason::NotAsked => "not named by --sheet",
    }
}

fn grid_name(file: &str, tab: Option<&str>, names_files: bool) -> String {
    match tab {
        Some(tab) if names_files => format!("tab {} of {file}", quote(tab)),
        Some(tab) => format!("tab {}", quote(tab)),
        None => file.to_owned(),
    }
}

fn skipped_name(skipped: &Skipped, names_files: bool) -> String {
    let source = &skipped.source;
    let grid = grid_name(&source.file, source.tab.as_deref(), names_files);
    match skipped.line {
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

pub fn table_json(table: &TableAccount) -> Value {
    let form = &table.form;
    let columns = form.columns.iter();
    let columns: Map<String, Value> = columns
        .map(|(field, headers)| (field.to_string(), json!(headers)))
        .collect();
    json!({
        "file": table.source.file,
        "sheet": table.source.tab,
        "line": table.line,
        "layout": form.shape,
        "scores": table.scores,
        "columns": columns,
        "players": form.players,
        "ignored": form.ignored,
        "dates": table.dates,
        "encoding": table.source.guessed_encoding,
        "games": table.games,
    })
}

pub fn skipped_json(skipped: &Skipped) -> Value {
    json!({
        "file": skipped.source.file,
        "sheet": skipped.source.tab,
        "line": skipped.line,
        "reason": skipped.reason,
    })
}
