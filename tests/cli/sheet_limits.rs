use std::io::{Cursor, Write};

use crate::sheet_samples::{LONG, assert_is_the_game};
use crate::support::*;

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(*name, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        "<office:document-content><office:body><office:spreadsheet><table:table \
         table:name=\"Notes\"></table:table>\
         <table:table table:name=\"Scores\">{rows}</table:table></office:spreadsheet>\
          </office:body></office:document-content>"
    );
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest/>"),
        ("content.xml", &content),
    ])
}

pub fn xlsx(sheet: &str, strings: &str) -> Vec<u8> {
    let link = |kind: &str, target: &str| {
        format!(
            "<Relationships><Relationship Id=\"r1\" \
             Type=\"http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}\" \
             Target=\"{target}\"/></Relationships>"
        )
    };
    zipped(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        (
            "xl/workbook.xml",
            "<workbook><sheets><sheet name=\"S\" sheetId=\"1\" r:id=\"r1\"/></sheets></workbook>",
        ),
        (
            "xl/_rels/workbook.xml.rels",
            &link("worksheet", "worksheets/s.xml"),
        ),
        (
            "xl/worksheets/s.xml",
            &format!("<worksheet>{sheet}</worksheet>"),
        ),
        ("xl/sharedStrings.xml", strings),
    ])
}

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, cause: &str) {
    let laptop = Laptop::new();
    laptop.write("file", bytes);
    laptop.refuses("import file", cause);
}

#[test]
fn an_ods_is_read_with_its_dates_and_its_padding() {
    let cell = |text: &str| match text.parse::<f64>() {
        Ok(_) => format!("<table:table-cell office:value-type=\"float\" office:value=\"{text}\"/>"),
        Err(_) if text.starts_with("2025") => {
            format!("<table:table-cell office:value-type=\"date\" office:date-value=\"{text}\"/>")
        }
        Err(_) => format!(
            "<table:table-cell office:value-type=\"string\"><text:p>{text}</text:p>\
             </table:table-cell>"
        ),
    };
    let padding = "<table:table-cell table:number-columns-repeated=\"16000\"/>";
    let rows: String = LONG
        .lines()
        .map(|line| {
            format!(
                "<table:table-row>{}{padding}</table:table-row>",
                line.split(',').map(cell).collect::<String>()
            )
        })
        .collect();
    assert_is_the_game(
        ods(&format!(
            "{rows}<table:table-row \
             table:number-rows-repeated=\"1048000\">{padding}</table:table-row>"
        )),
        "",
    );
}

#[test]
fn a_workbook_that_claims_an_enormous_range_is_refused() {
    let far = "<sheetData><row r=\"1\"><c r=\"A1\"><v>1</v></c></row><row r=\"1048576\">\
     <c r=\"XFD1048576\"><v>1</v></c></row></sheetData>";
    // What it only declares makes no difference.
    assert_refused(
        xlsx(
            "<dimension ref=\"A1:XFD1048576\"/><sheetData></sheetData>",
            "<sst></sst>",
        ),
        "no score table",
    );
    assert_refused(xlsx(far, "<sst></sst>"), "enormous");
    assert_refused(
        xlsx(
            "<sheetData></sheetData>",
            "<sst uniqueCount=\"4000000000000\"></sst>",
        ),
        "no score table",
    );
    let repeated = "<table:table-cell table:number-columns-repeated=\"9000\" \
     office:value-type=\"float\" office:value=\"1\"/>";
    assert_refused(
        ods(&format!(
            "<table:table-row table:number-rows-repeated=\"9000\">{repeated}</table:table-row>"
        )),
        "enormous",
    );
    let spaces = "<table:table-cell office:value-type=\"string\"><text:p>\
     <text:s text:c=\"2000000000\"/></text:p></table:table-cell>";
    assert_refused(
        ods(&format!("<table:table-row>{spaces}</table:table-row>")),
        "enormous",
    );
}

#[test]
fn a_file_over_the_limit_is_refused_packed_or_not() {
    let laptop = Laptop::new();
    std::fs::File::create(laptop.path("huge.csv"))
        .unwrap()
        .set_len((256 << 20) + 1)
        .unwrap();
    laptop.refuses("import huge.csv", "256 MB");

    // The directory's entry for the first part, made to declare 512 MB.
    let mut bomb = xlsx("", "");
    let entry = bomb
        .windows(4)
        .position(|bytes| bytes == b"PK\x01\x02")
        .unwrap();
    bomb[entry + 24..entry + 28].copy_from_slice(&(512_u32 << 20).to_le_bytes());
    assert_refused(bomb, "256 MB");
}

#[test]
fn what_is_no_sheet_at_all_is_refused() {
    let mut random = fastrand::Rng::with_seed(3);
    assert_refused(
        (0..20_000).map(|_| random.u8(..)).collect::<Vec<_>>(),
        "error: ",
    );
    assert_refused("", "no score table");
    assert_refused("Dear diary,\ntoday we played cards.\n", "no score table");
    assert_refused("x".repeat(1 << 20), "runs on");
    let names: Vec<String> = (0..5000).map(|number| format!("P{number}")).collect();
    assert_refused(
        format!("{}\n{}\n", names.join(","), "4/5=3,".repeat(5000)),
        "256 columns",
    );
    assert_refused("[".repeat(100_000), "not a scorepad archive");
    assert_refused("{\"a\":".repeat(100_000), "the archive is damaged");
    assert_refused("[{\"game\": 1}]", "not a scorepad archive");
    assert_refused(zipped(&[("photo.jpg", "...")]), "no xlsx, xls or ods");
    assert_refused(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "or a damaged one");
    assert_refused(
        std::fs::read(Laptop::after("new blocks Ana Ben").db()).unwrap(),
        "export archive",
    );
    Laptop::new().refuses("import missing.csv", "cannot read missing.csv");
}

#[test]
fn an_ods_just_over_its_limit_is_refused() {
    let cells = "<table:table-cell table:number-columns-repeated=\"100\" \
                 office:value-type=\"float\" office:value=\"1\"/>";
    let rows =
        format!("<table:table-row table:number-rows-repeated=\"50001\">{cells}</table:table-row>");
    assert_refused(ods(&rows), "enormous");
}

#[test]
#[ignore = "slow in a debug build"]
fn a_sheet_of_too_many_games_is_refused() {
    let games: String = (0..=250_001)
        .map(|game| format!("{game},A,1,1,1\n"))
        .collect();
    assert_refused(
        format!("game,player,bid,cards,won\n{games}"),
        "250000 games",
    );
}

#[test]
fn an_xls_that_repeats_a_very_long_text_is_refused() {
    // One text of 32,000 characters in 2,600 cells, after two shorter texts.
    let book = include_bytes!("../fixtures/sheets/repeated-text.xls");
    assert_refused(book, "80 million characters");
}

#[test]
fn text_that_an_xlsx_stores_once_is_counted_in_each_cell() {
    let row = "<row><c t=\"s\"><v>0</v></c></row>";
    let rows = format!("<sheetData>{}</sheetData>", row.repeat(9000));
    let note = format!("<sst><si><t>{}</t></si></sst>", "n".repeat(30_000));
    assert_refused(xlsx(&rows, &note), "the text of all the cells");
}
