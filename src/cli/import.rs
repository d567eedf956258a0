//! Reading sheets and archives.

use std::path::PathBuf;

use clap::Args;

use super::progress::ProgressLine;
use super::request::{Request, warn_of_idle_flag};
use super::values::{self, keyword};
use crate::app::{self, Action};
use crate::error::{Result, refuse};
use crate::exchange::merge::{Choices, Otherwise, Prefer};
use crate::input::{Content, encoding_named};
use crate::rules::{Kind, limits};
use crate::sheets::read::{DateOrder, Options, Scores};

/// Bring in score sheets, or merge another laptop's archive
///
/// All or nothing, in one undo step. Games that are here already are not added again.
/// It says how it read each table.
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad import old-games.xlsx --dry-run
  scorepad import evening.csv --date 2026-03-14
  scorepad import 2023.xlsx 2024.xlsx --kind blocks
  scorepad import club.csv --column date=Night --ignore Won
  scorepad import hearts.csv --kind other --title Hearts --low-wins
  scorepad import laptop.json --prefer theirs
  scorepad import laptop.json --mine 3 --theirs Ana")]
pub struct Import {
    /// CSV, TSV, xlsx, xls, ods or an archive, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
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
    /// A tab of a workbook to read [default: every visible one with a score table]
    #[arg(long, value_name = "TITLE")]
    sheet: Vec<String>,
    /// What a column holds, as in date=Night
    #[arg(long, value_name = "FIELD=HEADER")]
    column: Vec<String>,
    /// A column to leave out
    #[arg(long, value_name = "HEADER")]
    ignore: Vec<String>,
    /// What plain numbers are: round scores, running totals or final totals
    #[arg(long, value_parser = keyword::<Scores>())]
    scores: Option<Scores>,
    /// The encoding of a text file, such as windows-1250 [default: a guess]
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    /// Which game it was, if no bids or piles tell
    #[arg(long, value_parser = keyword::<Kind>())]
    kind: Option<Kind>,
    /// The title of a game of the kind other, such as Hearts
    #[arg(long)]
    title: Option<String>,
    /// In that game the lowest total wins
    #[arg(long)]
    low_wins: bool,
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
        let encoding = values::optional(&self.encoding, encoding_named)?;
        let import = app::Import {
            options: self.options()?,
            choices: self.choices(),
            dry_run: self.dry_run,
            progress: Box::new(move |progress| line.tell(progress)),
            ..app::Import::of(&self.files, encoding)?
        };
        if import.sheets().is_empty() {
            for flag in self.sheet_flags() {
                warn_of_idle_flag(flag, "on an archive; only a sheet has a use for it");
            }
        }
        if encoding.is_some() && !import.has(Content::Delimited) && !import.has(Content::Json) {
            warn_of_idle_flag("--encoding", "on a workbook, which knows its own");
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
            kind: self.kind()?,
            deal: values::optional(&self.deal, |text| limits::DEAL.parse(text))?,
            specialties,
            sat_out: self.sat_out,
            title: values::optional(&self.title, str::parse)?,
            low_wins: self.low_wins,
            scores: self.scores,
            tabs: self.sheet.clone(),
            columns: self
                .column
                .iter()
                .map(|text| text.parse())
                .collect::<Result<_>>()?,
            ignored: self.ignore.clone(),
        })
    }

    /// A title is enough to say that the game is none of ours.
    fn kind(&self) -> Result<Option<Kind>> {
        match (self.kind, &self.title) {
            (Some(ours @ (Kind::Blocks | Kind::Superior)), Some(_)) => refuse!(
                "--kind {ours} has its own title",
                "Leave out --title, or use --kind other."
            ),
            (None, Some(_)) => Ok(Some(Kind::Other)),
            (kind, _) => Ok(kind),
        }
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
            ("--sheet", !self.sheet.is_empty()),
            ("--column", !self.column.is_empty()),
            ("--ignore", !self.ignore.is_empty()),
            ("--scores", self.scores.is_some()),
            ("--title", self.title.is_some()),
            ("--low-wins", self.low_wins),
            ("--kind", self.kind.is_some()),
            ("--deal", self.deal.is_some()),
            ("--specialty", !self.specialty.is_empty()),
            ("--sat-out", self.sat_out),
        ];
        let given = flags.into_iter().filter(|&(_, is_given)| is_given);
        given.map(|(flag, _)| flag).collect()
    }
}
