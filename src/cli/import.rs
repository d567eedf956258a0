//! Reading sheets and archives.

use std::cell::OnceCell;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};

use super::new::split_pair;
use super::session::Session;
use super::{keyword, output};
use crate::error::{Error, Result};
use crate::exchange::archive::Archive;
use crate::exchange::merge::{Choices, Merged, Otherwise, Prefer, merge_archive, merge_sheet};
use crate::hint::{Warning, Warnings};
use crate::input::{Content, Input};
use crate::rules::{Kind, Pad, limits};
use crate::sheets::read::{DateOrder, Options, read_sheet};
use crate::store::Change;
use crate::view;
use crate::words::{count, quote, series};

/// How many of the games are shown.
const SAMPLE: usize = 20;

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

/// A line on stderr that appears only once the work has proved long.
struct Progress {
    started: Instant,
    line: OnceCell<ProgressBar>,
}

impl Progress {
    fn start() -> Self {
        Self {
            started: Instant::now(),
            line: OnceCell::new(),
        }
    }

    fn tell(&self, message: impl FnOnce() -> String) {
        if self.started.elapsed() < Duration::from_millis(500) {
            return;
        }
        let is_first = self.line.get().is_none();
        let line = self
            .line
            .get_or_init(|| ProgressBar::no_length().with_style(ProgressStyle::default_spinner()));
        if !line.is_hidden() {
            line.set_message(message());
        } else if is_first {
            output::remark(&format!("Importing: {}", message()));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(line) = self.line.get() {
            line.finish_and_clear();
        }
    }
}

struct Imported {
    merged: Merged,
    /// Some of the games that were added or updated.
    sample: Vec<Pad>,
}

impl Import {
    pub fn run(&self, session: &Session) -> Result<()> {
        let options = self.options()?;
        let input = Input::open(&self.file)?;
        let mut warnings = self.unused_flags(session, &input);
        let Imported { mut merged, sample } = if input.content == Content::Json {
            // They also explain a refusal that one of these flags was meant to avoid.
            self.import_archive(session, &input)
                .inspect_err(|_| output::warn(&warnings))?
        } else {
            self.import_sheet(session, &input, &options)?
        };
        warnings.append(&mut merged.warnings);
        output::warn(&warnings);
        let json = || {
            let in_words = |warning| view::hint::warning(warning, view::hint::for_shell);
            let warnings: Vec<String> = warnings.iter().map(in_words).collect();
            let games = sample.iter().map(view::json::game);
            Ok(json!({
                "dry_run": self.dry_run,
                "added": merged.added.len(),
                "updated": merged.updated.len(),
                "deleted": merged.deleted.len(),
                "unchanged": merged.unchanged,
                "new_players": merged.new_players,
                "warnings": warnings,
                "games": games.collect::<Result<Value>>()?,
            }))
        };
        session.answer(json, |page| {
            view::lists::imported(page, &merged, &sample, self.dry_run);
            Ok(())
        })
    }

    fn options(&self) -> Result<Options> {
        let specialty = |text: &String| match split_pair(text) {
            (name, Some(suit)) => Ok((name.parse()?, suit.parse()?)),
            _ => Err(Error::unreadable(
                format!("{} has no suit", quote(text)),
                "Write it as in Ana:hearts.",
            )),
        };
        let deal = self.deal.as_deref().map(|text| limits::DEAL.parse(text));
        let specialties = self.specialty.iter().map(specialty);
        Ok(Options {
            date: self.date.as_deref().map(str::parse).transpose()?,
            date_order: self.date_order,
            kind: self.kind,
            deal: deal.transpose()?,
            specialties: specialties.collect::<Result<_>>()?,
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

    fn unused_flags(&self, session: &Session, input: &Input) -> Warnings {
        let mut warnings = Warnings::new();
        if session.game_flag.is_some() {
            let text = "--game does nothing here: an import takes every game in the file";
            warnings.push(Warning::new(text));
        }
        let sheet_flags = self.sheet_flags();
        if input.content == Content::Json && !sheet_flags.is_empty() {
            let flags = series(sheet_flags, "or");
            let text = format!("this is an archive, and only a sheet has a use for {flags}");
            warnings.push(Warning::new(text));
        }
        warnings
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

    fn import_archive(&self, session: &Session, input: &Input) -> Result<Imported> {
        let progress = Progress::start();
        let archive = Archive::read(input)?;
        let merge = |change: &mut Change| {
            merge_archive(change, &archive, &self.choices(), |done| {
                progress.tell(|| format!("{done} of {} games merged", archive.games.len()));
            })
        };
        if archive.is_empty() {
            // It is no reason to create a database.
            return self.rehearse(session, merge);
        }
        self.apply(session, merge)
    }

    fn import_sheet(
        &self,
        session: &Session,
        input: &Input,
        options: &Options,
    ) -> Result<Imported> {
        let progress = Progress::start();
        let (games, reading_warnings) = read_sheet(input, options, |line| {
            progress.tell(|| format!("{line} lines read"));
        })?;
        let total = games.len();
        let mut imported = self.apply(session, |change| {
            merge_sheet(change, games, &self.choices(), |done| {
                progress.tell(|| format!("{done} of {total} games stored"));
            })
        })?;
        imported.merged.warnings.splice(..0, reading_warnings);
        Ok(imported)
    }

    fn apply(
        &self,
        session: &Session,
        merge: impl FnOnce(&mut Change) -> Result<Merged>,
    ) -> Result<Imported> {
        if self.dry_run {
            return self.rehearse(session, merge);
        }
        if !session.store.exists() {
            // This is the one refusal that could leave an empty database behind.
            self.choices().require_no_labels()?;
        }
        let imported = session
            .store
            .write_once(|change| self.conclude(change, merge))?;
        session.note_written();
        Ok(imported)
    }

    fn rehearse(
        &self,
        session: &Session,
        merge: impl FnOnce(&mut Change) -> Result<Merged>,
    ) -> Result<Imported> {
        session
            .store
            .rehearse(|change| self.conclude(change, merge))
    }

    /// Merges, names the change for the history, and picks the games to show.
    fn conclude(
        &self,
        change: &mut Change,
        merge: impl FnOnce(&mut Change) -> Result<Merged>,
    ) -> Result<Imported> {
        let merged = merge(change)?;
        let file = self.file.file_name().unwrap_or_default().to_string_lossy();
        let source = if file == "-" { "standard input" } else { &file };
        let changed = merged.added.len() + merged.updated.len() + merged.deleted.len();
        let games = count(changed, "game");
        change.describe(format!("import of {source}: {games}"), None);
        let shown = merged.updated.iter().chain(&merged.added).take(SAMPLE);
        let sample = shown.map(|&id| change.pad(id)).collect::<Result<_>>()?;
        Ok(Imported { merged, sample })
    }
}
