//! Opens an xlsx, ods or xls. A small workbook can claim any size, so it is measured before
//! calamine sees it.

use std::fs::File;
use std::io::{self, BufReader, Read};

use calamine::{Ods, Reader, Sheets, Xls, XlsError, XlsOptions, Xlsx};

use super::tab::{MAX_LOADED_CELLS, SAVE_AGAIN, Survey, damaged, enormous};
use super::{ods, xls};
use crate::error::{Result, refuse};
use crate::input::{Content, Input, MAX_BYTES, too_large};
use crate::sheets::unwind::unless_it_panics;

/// An xls packs a cell into six bytes, and calamine counts them only once it has them all.
const MAX_XLS_BYTES: u64 = 64 << 20;
/// Each may take three bytes, and is held twice while its tab is read.
const MAX_XLS_CHARACTERS: u64 = 80_000_000;

pub struct Workbook<'a> {
    pub book: Sheets<BufReader<&'a File>>,
    pub survey: Survey,
}

pub fn open(input: &Input) -> Result<Workbook<'_>> {
    match input.content {
        Content::OldWorkbook => unless_it_panics(|| open_xls(input)),
        _ => unless_it_panics(|| unzip(input)),
    }
    .unwrap_or_else(|| Err(damaged("its parts do not fit together")))
}

fn unzip(input: &Input) -> Result<Workbook<'_>> {
    let mut zip = zip::ZipArchive::new(BufReader::new(input.bytes()?)).map_err(damaged)?;
    let (declared, mut unpacked) = (zip.decompressed_size().unwrap_or(0), 0_u64);
    // The declared size gives the quick answer, but may be a lie.
    let too_large = || too_large("the workbook, once unpacked,");
    if declared > MAX_BYTES.into() {
        return Err(too_large());
    }
    for index in 0..zip.len() {
        let mut part = zip.by_index(index).map_err(damaged)?.take(MAX_BYTES + 1);
        unpacked += io::copy(&mut part, &mut io::sink()).map_err(damaged)?;
        if unpacked > MAX_BYTES {
            return Err(too_large());
        }
    }
    if zip.index_for_name("xl/workbook.bin").is_some() {
        refuse!("an .xlsb workbook cannot be read", SAVE_AGAIN);
    } else if let Ok(content) = zip.by_name("content.xml") {
        let survey = ods::survey(content)?;
        let book = Sheets::Ods(Ods::new(BufReader::new(input.bytes()?)).map_err(damaged)?);
        return Ok(Workbook { book, survey });
    }
    let settings = zip.by_name("xl/workbook.xml").map_err(damaged)?;
    let settings = io::read_to_string(settings).unwrap_or_default();
    let says = |yes: &str| settings.contains(&format!("fullCalcOnLoad=\"{yes}\""));
    let survey = Survey {
        awaits_calculation: says("1") || says("true"),
        ..Survey::default()
    };
    let book = Sheets::Xlsx(Xlsx::new(BufReader::new(input.bytes()?)).map_err(damaged)?);
    Ok(Workbook { book, survey })
}

fn open_xls(input: &Input) -> Result<Workbook<'_>> {
    let file = || input.bytes().map(BufReader::new);
    if input.size > MAX_XLS_BYTES
        || xls::characters_in_cells(file()?).map_err(damaged)? > MAX_XLS_CHARACTERS
    {
        let cause = "the .xls is over the limit of 64 MB or 80 million characters";
        refuse!("{cause}", "Save it as xlsx or CSV.");
    }
    let mut options = XlsOptions::default();
    options.max_cells = MAX_LOADED_CELLS as usize;
    let book = match Xls::new_with_options(file()?, options) {
        Err(XlsError::CellLimitExceeded { .. }) => return Err(enormous()),
        book => Sheets::Xls(book.map_err(damaged)?),
    };
    let survey = Survey::default();
    Ok(Workbook { book, survey })
}
