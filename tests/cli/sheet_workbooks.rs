//! What only a workbook has: tabs, merged cells and formulas.

use rust_xlsxwriter::{Format, Formula, Workbook};

use crate::sheet_limits::{ods, xlsx};
use crate::sheet_samples::{IN_ROUNDS, IN_TOTALS, games_in};
use crate::sheet_samples::{LONG, tabs, with, workbook};
use crate::support::*;

const PAD: &str = "Round,Inés,Omar,Pia\n1,3/4=3,2/5=1,0/8=4\n2,1/3=2,4/2=4,2/6=2\n";

fn saved(mut book: Workbook) -> Vec<u8> {
    book.save_to_buffer().unwrap()
}

#[test]
fn every_visible_tab_with_a_table_is_read_and_the_others_are_named() {
    let mut book = tabs(&[
        ("2025-11-21", PAD),
        ("Fri 28 Nov 2025", PAD),
        ("Night 3 (05.12.2025)", &format!("19.12.2025\n{PAD}")),
        ("League", "Player,Points\nOmar,180\nInés,126\n"),
        ("Standings", "Date,Inés,Omar\n2025-11-21,2,3\n"),
        ("Rules", "Be kind"),
        ("26.12.2025", PAD),
    ]);
    book.worksheet_from_index(6).unwrap().set_hidden(true);
    let book = saved(book);
    let on = |day: &str| IN_ROUNDS.replace("11-21", day);
    let answer = "--ignore-line League:3";
    with(&book).refuses("import sheet", answer);
    assert_eq!(
        games_in(&book, answer),
        [on("11-21"), on("11-28"), on("12-19")]
    );
    let told = with(&book).ok(&format!("import sheet {answer}")).out;
    for words in [
        "Read tab \"2025-11-21\" and tab \"Fri 28 Nov 2025\" as bids",
        "Skipped tab \"Standings\": standings",
        "Skipped the table at line 3 of tab \"League\": not asked for",
        "Skipped tab \"Rules\": no score table",
        "Skipped tab \"26.12.2025\": hidden",
    ] {
        assert_has(&told, words);
    }
    let named = "--sheet 26.12.2025 --sheet 2025-11-21";
    assert_eq!(games_in(&book, named), [on("11-21"), on("12-26")]);
    with(&book).refuses(
        "import sheet --sheet 2025-11-21 --sheet Nope",
        "no sheet \"Nope\"",
    );
}

#[test]
fn each_tab_may_have_its_own_style() {
    let book = workbook(&[
        ("2023", "Date,Inés,Omar,Pia\n2023-11-21,42,60,17\n"),
        (
            "2024",
            "Date,Round,Inés,Omar,Pia\n2024-11-21,1,25,10,0\n,2,42,60,17\n",
        ),
        ("2025", LONG),
        ("Results", "Date,Inés,Omar,Pia\n2025-11-21,42,60,17\n"),
    ]);
    with(&book).refuses("import sheet --kind blocks", "tab \"2024\", line 4");
    assert_eq!(
        games_in(book, "--kind blocks --scores running"),
        [
            &IN_TOTALS.replace("2025", "2023"),
            &IN_ROUNDS.replace("2025", "2024"),
            IN_ROUNDS
        ]
    );
}

#[test]
fn a_name_merged_down_is_in_each_of_its_rows() {
    let mut book = tabs(&[(
        "Scores",
        "Bid,Player\n3/4=3\n1/3=2\n2/5=1\n4/2=4\n0/8=4\n2/6=2\n",
    )]);
    let sheet = book.worksheet_from_index(0).unwrap();
    for (top, name) in [(3, "Inés"), (5, "Omar"), (7, "Pia")] {
        sheet
            .merge_range(top, 2, top + 1, 2, name, &Format::new())
            .unwrap();
    }
    assert_eq!(games_in(saved(book), "--date 2025-11-21"), [IN_ROUNDS]);

    let merged =
        |name: &str| text_cell(name).replace("cell ", "cell table:number-rows-spanned=\"2\" ");
    let covered = "<table:covered-table-cell/>";
    let rows = [
        text_cell("Player") + &text_cell("Bid"),
        merged("Inés") + &text_cell("3/4=3"),
        covered.to_owned() + &text_cell("1/3=2"),
        merged("Omar") + &text_cell("2/5=1"),
        covered.to_owned() + &text_cell("4/2=4"),
    ];
    assert_eq!(
        games_in(ods_of(&rows), "--date 2025-11-21"),
        ["2025-11-21 Inés 42, Omar 60 in 2"]
    );
}

fn text_cell(text: &str) -> String {
    format!(
        "<table:table-cell office:value-type=\"string\"><text:p>{text}</text:p></table:table-cell>"
    )
}

fn ods_of(rows: &[String]) -> Vec<u8> {
    let row = |cells: &String| format!("<table:table-row>{cells}</table:table-row>");
    ods(&rows.iter().map(row).collect::<String>())
}

#[test]
fn an_error_is_refused_by_its_address_where_it_would_be_read() {
    let with_error = |row: u32, column: u16| {
        let mut book = tabs(&[("Scores", &LONG.replace("won", "won,luck"))]);
        let failed = Formula::new("NA()").set_result("#N/A");
        let sheet = book.worksheet_from_index(0).unwrap();
        sheet.write_formula(row, column, failed).unwrap();
        saved(book)
    };
    let told =
        with(with_error(3, 5)).refuses("import sheet", "cell F4 holds a spreadsheet's error");
    assert_has(&told, "1 problem");
    assert_eq!(games_in(with_error(4, 9), ""), [IN_ROUNDS]);
    with(LONG.replace("Omar,4", "#REF!,4")).refuses("import sheet", "cell E6");
}

#[test]
fn formulas_with_no_stored_value_are_refused_once_with_the_way_to_get_one() {
    let text = |text: &str| format!("<c t=\"inlineStr\"><is><t>{text}</t></is></c>");
    let formula = "<c><f>B2</f><v/></c>";
    let rows = [
        text("Round") + &text("Inés") + &text("Omar"),
        text("1") + &text("3/4=3") + &text("2/5=1"),
        text("2") + formula + formula,
        formula.repeat(3),
        text("Total") + formula + formula,
    ];
    let rows: String = rows.iter().map(|row| format!("<row>{row}</row>")).collect();
    let book = xlsx(&format!("<sheetData>{rows}</sheetData>"), "<sst></sst>");
    let told = with(book).refuses("import sheet --date 2025-11-21", "cell B3 holds a formula");
    assert_has(&told, "1 problem");
    assert_has(&told, "(and 2 more like it)");
    assert_has(&told, "save it");

    let rows = [
        text_cell("Inés") + &text_cell("Omar"),
        text_cell("3/4=3") + &text_cell("2/5=1"),
        "<table:table-cell table:formula=\"of:=[.A2]\"/>".repeat(2),
    ];
    with(ods_of(&rows)).refuses("import sheet --date 2025-11-21", "the formula in cell A3");
}

#[test]
fn an_excel_97_workbook_is_read_and_a_cut_one_is_refused() {
    let book = include_bytes!("../fixtures/sheets/merged.xls");
    assert_eq!(games_in(book, ""), [IN_ROUNDS]);
    for length in [600, 2000] {
        with(&book[..length]).refuses("import sheet", "or a damaged one");
    }
}

#[test]
fn noise_beyond_what_a_spreadsheet_shows_is_dropped_and_a_formula_of_0_is_asked_about() {
    let laptop = Laptop::new();
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row(0, 0, ["Date", "Kim", "Lou"]).unwrap();
    sheet.write(1, 0, "2026-01-09").unwrap();
    sheet.write(1, 1, 1.1 * 100.0).unwrap();
    sheet.write_formula(1, 2, "=10+20").unwrap();
    workbook.save(laptop.path("s.xlsx")).unwrap();
    laptop.refuses("import s.xlsx --kind blocks", "cell C2");
    laptop.ok("import s.xlsx --kind blocks --trust-formulas");
    assert_eq!(laptop.totals(), json!([110, 0]));
}
