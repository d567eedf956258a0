//! Draws blocks as HTML that needs no script and fetches nothing. maud escapes every value,
//! so names and notes stay text.

pub mod charts;
mod svg;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::chart::Chart;
use super::grid::{Column, Grid, Need};
use super::page::{Block, Page, Prominence, Section, Tone};
use super::score_table::ScoreTable;

/// A table with more columns than this is set small, with its headings on end.
const MOST_ROOMY_COLUMNS: usize = 12;

pub fn document(title: &str, body: Markup) -> String {
    file(title, "", html! { main { h1 { (title) } (body) } })
}

/// A whole file, with `own_style` after the style sheet that all pages share.
pub fn file(title: &str, own_style: &'static str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="color-scheme" content="light dark";
                title { (title) }
                style { (PreEscaped(include_str!("style.css"))) (PreEscaped(own_style)) }
            }
            body {
                (body)
                footer { "Kept with scorepad." }
            }
        }
    };
    page.into_string() + "\n"
}

pub fn page(page: &Page) -> Markup {
    html! { @for each in page.blocks() { (block(each)) } }
}

pub fn block(block: &Block) -> Markup {
    match block {
        Block::Text(tone, sentence) => text(*tone, sentence),
        Block::Table(grid) => table(grid),
        Block::Scores(table) => score_table(table),
        Block::Chart(Chart::Race(race)) => charts::race(race),
        Block::Chart(Chart::WhenToBid(by_cards)) => charts::when_to_bid(by_cards),
        Block::Section(section) => card(section),
        // A browser has nowhere to type a command, and the style sheet does the spacing.
        Block::Tip(_) | Block::Gap => html! {},
    }
}

fn text(tone: Tone, words: &str) -> Markup {
    match tone {
        Tone::Heading => html! { h3 { (words) } },
        Tone::Plain => html! { p { (words) } },
        Tone::Note => html! { p.note { (words) } },
        Tone::Cheer | Tone::Warning | Tone::Error => html! { p { b { (words) } } },
    }
}

pub fn card(section: &Section) -> Markup {
    let is_wide = section.prominence != Prominence::Usual;
    let is_standings = section.prominence == Prominence::Standings;
    html! {
        section.card.wide[is_wide].standings[is_standings] {
            h3 { (section.title) }
            (block(&section.body))
            @if let Some(note) = &section.note { p.note { (note) } }
            @if let Block::Table(grid) = &section.body { (column_notes(grid)) }
        }
    }
}

/// A note is hidden wherever its column is.
fn column_notes(grid: &Grid) -> Markup {
    html! {
        @for (_, column) in grid.filled_columns() {
            @if let Some(note) = &column.note {
                p.note.minor[column.need <= Need::Minor] { (note) }
            }
        }
    }
}

/// The first column of words heads its row, and stays in view while the rest scrolls.
fn table(grid: &Grid) -> Markup {
    let names = grid.columns.iter().position(|column| !column.is_number());
    let columns = grid.filled_columns();
    let shown: Vec<_> = columns
        .filter(|(_, column)| column.need != Need::Ornament)
        .collect();
    let is_dense = shown.len() > MOST_ROOMY_COLUMNS;
    html! {
        div.scroll.dense[is_dense] tabindex="0" {
            table {
                thead { tr {
                    @for &(index, column) in &shown {
                        @let is_name = names == Some(index);
                        th class=[classes(column).or(is_name.then_some("name"))] scope="col" {
                            span { (column.title) }
                        }
                    }
                } }
                tbody {
                    @for (number, row) in grid.rows.iter().enumerate() { tr {
                        @for &(index, column) in &shown {
                            @if Some(index) == names {
                                th.name scope="row" {
                                    @if let Some(link) = grid.links.get(number) { a href=(link) { (row[index]) } }
                                    @else { (row[index]) }
                                }
                            } @else {
                                td class=[classes(column)] { (row[index]) }
                            }
                        }
                    } }
                }
            }
        }
    }
}

/// The style sheet hides `spare` and `minor` columns on a phone, and stresses the `deciding` one.
fn classes(column: &Column) -> Option<&'static str> {
    if !column.is_number() {
        return None;
    }
    Some(match column.need {
        Need::Ornament | Need::Derived => "number spare",
        Need::Minor => "number minor",
        Need::Wanted => "number remark",
        Need::Useful | Need::Always => "number",
        Need::Deciding => "number deciding",
    })
}

fn score_table(table: &ScoreTable) -> Markup {
    html! {
        div {
            div.scroll tabindex="0" {
                table.pad {
                    thead { tr {
                        th scope="col" { (table.round_title) }
                        @for player in &table.players { th scope="col" { (player.title) } }
                    } }
                    tbody {
                        @for row in &table.rows { tr {
                            th scope="row" { (row.label) }
                            @for square in &row.squares { td {
                                span { (square.mark) (square.entry) }
                                " "
                                span { small { (square.score) } " " b { (square.total) } }
                            } }
                        } }
                    }
                    tfoot { tr {
                        th scope="row" { "Total" }
                        @for player in &table.players { td { b { (player.total) } @if let Some(aside) = &player.aside { " " small { (aside) } } } }
                    } }
                }
            }
            p.note { (table.legend) }
        }
    }
}
