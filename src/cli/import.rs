//! Reading sheets and archives.

use std::path::PathBuf;

use clap::Args;

use super::progress::ProgressLine;
use super::request::{Request, warn_of_idle_flag};
use super::values::{self, keyword};
use crate::app::{self, Action};
use crate::error::Result;
use crate::exchange::merge::{Choices, Otherwise, Prefer};
use crate::rules::{Kind, limits};
use crate::sheets::read::{DateOrder, Options};

/// Bring in a score sheet, or merge another laptop's archive
///
/// All or nothing, in one undo step. Games that are here already are not added again.
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad import old-games.xlsx --dry-run
  scorepad import evening.csv --date 2026-03-14
  scorepad import laptop.json --prefer theirs
  scorepad import laptop.json --mine 3 --theirs Ana")]
pub struct Import {
    /// CSV, TSV, xlsx, ods or an archive, or - for standard input
    file: PathBuf,
    /// Show what would be imported, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Whose version wins each conflict or near match that no label settles
    #[arg(long, value_parser = keyword::<Prefer>())]
    prefer: Option<Prefer>,
    /// Keep what is here for the conflict or near match with this label
    #[arg(long, value_name = "LABEL")]
    mine: Vec<String>,
    /// Take the file's version for the conflict or near match with this label
    #[arg(long, value_name = "LABEL")]
    theirs: Vec<String>,
    /// Add a near match as a game of its own
    #[arg(long, conflicts_with = "prefer")]
    as_new: bool,
    /// The date of games that have none
    #[arg(long)]
    date: Option<String>,
    /// Whether the day or the month comes first
    #[arg(long, value_name = "ORDER", value_parser = keyword::<DateOrder>())]
    date_order: Option<DateOrder>,
    /// Which sheet of a workbook
    #[arg(long, value_name = "TITLE")]
    sheet: Option<String>,
    /// Which game a paper layout is of, if its cells do not tell
    #[arg(long, value_parser = keyword::<Kind>())]
    kind: Option<Kind>,
    /// How many cards were dealt, if not the usual number
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    deal: Option<String>,
    /// A specialty that the sheet does not give
    #[arg(long, value_name = "NAME:SUIT")]
    specialty: Vec<String>,
    /// A player with no entry in a round sat it out
    #[arg(long)]
    sat_out: bool,
}

impl Import {
    pub fn request(&self) -> Result<Request> {
        let line = ProgressLine::start();
        let import = app::Import {
            options: self.options()?,
            choices: self.choices(),
            dry_run: self.dry_run,
            progress: Box::new(move |progress| line.tell(progress)),
            ..app::Import::of(&self.file)?
        };
        if import.is_archive() {
            for flag in self.sheet_flags() {
                warn_of_idle_flag(flag, "on an archive; only a sheet has a use for it");
            }
        }
        Ok(Request::Apply(Action::Import(Box::new(import))))
    }

    fn options(&self) -> Result<Options> {
        let mut specialties = Vec::new();
        for text in &self.specialty {
            let (name, suit) = values::pair(text, "hearts")?;
            specialties.push((name.parse()?, suit.parse()?));
        }
        Ok(Options {
            date: values::optional(&self.date, str::parse)?,
            date_order: self.date_order,
            kind: self.kind,
            deal: values::optional(&self.deal, |text| limits::DEAL.parse(text))?,
            specialties,
            sat_out: self.sat_out,
            sheet: self.sheet.clone(),
        })
    }

    fn choices(&self) -> Choices {
        let otherwise = match self.prefer {
            Some(side) => Otherwise::Prefer(side),
            None if self.as_new => Otherwise::KeepBoth,
            None => Otherwise::Refuse,
        };
        Choices {
            mine: self.mine.clone(),
            theirs: self.theirs.clone(),
            otherwise,
        }
    }

    /// The flags given that say how to read or merge a sheet.
    fn sheet_flags(&self) -> Vec<&'static str> {
        let flags = [
            ("--as-new", self.as_new),
            ("--date", self.date.is_some()),
            ("--date-order", self.date_order.is_some()),
            ("--sheet", self.sheet.is_some()),
            ("--kind", self.kind.is_some()),
            ("--deal", self.deal.is_some()),
            ("--specialty", !self.specialty.is_empty()),
            ("--sat-out", self.sat_out),
        ];
        let given = flags.into_iter().filter(|&(_, is_given)| is_given);
        given.map(|(flag, _)| flag).collect()
    }
}
