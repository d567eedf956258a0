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
use crate::exchange::merge::{Merged, Prefer, merge_archive, merge_sheet};
use crate::input::{Content, Input};
use crate::rules::{Kind, Pad, limits};
use crate::sheets::read::{DateOrder, Options, read_sheet};
use crate::store::Change;
use crate::view;
use crate::words::{count, quote};

/// How many of the games are shown.
const SAMPLE: usize = 20;

/// Bring in a score sheet, or merge another laptop's archive
///
/// All or nothing, in one undo step. Games that are here already are not added again.
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad import old-games.xlsx --dry-run
  scorepad import evening.csv --date 2026-03-14
  scorepad import laptop.json --prefer theirs")]
pub struct Import {
    /// CSV, TSV, xlsx, ods or an archive, or - for standard input
    file: PathBuf,
    /// Show what would be imported, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Whose version wins a conflict or a near match
    #[arg(long, value_parser = keyword::<Prefer>())]
    prefer: Option<Prefer>,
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
    fn tell(&self, message: impl FnOnce() -> String) {
        if self.started.elapsed() < Duration::from_millis(500) {
            return;
        }
        let is_first = self.line.get().is_none();
        let line = self
            .line
            .get_or_init(|| ProgressBar::no_length().with_style(ProgressStyle::default_spinner()));
        match line.is_hidden() {
            true if is_first => output::remark(&format!("Importing: {}", message())),
            true => {}
            false => line.set_message(message()),
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.line
            .get()
            .into_iter()
            .for_each(ProgressBar::finish_and_clear);
    }
}

impl Import {
    fn options(&self) -> Result<Options> {
        let specialty = |text: &String| match split_pair(text) {
            (name, Some(suit)) => Ok((name.parse()?, suit.parse()?)),
            _ => Err(Error::unreadable(
                format!("{} has no suit", quote(text)),
                "Write it as in Ana:hearts.",
            )),
        };
        Ok(Options {
            date: self.date.as_deref().map(str::parse).transpose()?,
            date_order: self.date_order,
            kind: self.kind,
            deal: self
                .deal
                .as_deref()
                .map(|text| limits::DEAL.parse(text))
                .transpose()?,
            specialties: self
                .specialty
                .iter()
                .map(specialty)
                .collect::<Result<_>>()?,
            sat_out: self.sat_out,
            sheet: self.sheet.clone(),
        })
    }

    pub fn run(&self, session: &Session) -> Result<()> {
        let (merged, sample) = self.import(session)?;
        output::warn(&merged.warnings);
        let json = || {
            let counts = json!({
                "dry_run": self.dry_run, "added": merged.added.len(), "updated": merged.updated.len(), "deleted": merged.deleted.len(),
                "unchanged": merged.unchanged, "new_players": merged.new_players, "warnings": merged.warnings.iter().map(|warning| view::hint::warning(warning, view::hint::for_shell)).collect::<Vec<_>>(),
                "games": sample.iter().map(view::json::game).collect::<Result<Value>>()?,
            });
            Ok(counts)
        };
        session.answer(json, |page| {
            view::lists::imported(page, &merged, &sample, self.dry_run);
            Ok(())
        })
    }

    fn import(&self, session: &Session) -> Result<(Merged, Vec<Pad>)> {
        let (options, input) = (self.options()?, Input::open(&self.file)?);
        let progress = Progress {
            started: Instant::now(),
            line: OnceCell::new(),
        };
        if input.content == Content::Json {
            let archive = Archive::read(&input)?;
            let merge = |change: &mut Change| {
                let told = |done: usize| {
                    progress.tell(|| format!("{done} of {} games merged", archive.games.len()))
                };
                merge_archive(change, &archive, self.prefer, told)
                    .and_then(|merged| self.conclude(change, merged))
            };
            return if self.dry_run {
                session.store.rehearse(merge)
            } else {
                session.write(merge)
            };
        }
        let (games, mut warnings) = read_sheet(&input, &options, |line| {
            progress.tell(|| format!("{line} lines read"))
        })?;
        let total = games.len();
        let merge = |change: &mut Change| {
            let mut merged = merge_sheet(change, games, self.prefer, self.as_new, |done| {
                progress.tell(|| format!("{done} of {total} games stored"))
            })?;
            warnings.append(&mut merged.warnings);
            self.conclude(change, Merged { warnings, ..merged })
        };
        if self.dry_run {
            session.store.rehearse(merge)
        } else {
            session
                .store
                .write_once(merge)
                .inspect(|_| session.note_written())
        }
    }

    fn conclude(&self, change: &mut Change, merged: Merged) -> Result<(Merged, Vec<Pad>)> {
        let file = self.file.file_name().unwrap_or_default().to_string_lossy();
        let games = count(
            merged.added.len() + merged.updated.len() + merged.deleted.len(),
            "game",
        );
        change.describe(
            format!(
                "import of {}: {games}",
                if file == "-" { "standard input" } else { &file }
            ),
            None,
        );
        let sample = merged
            .updated
            .iter()
            .chain(&merged.added)
            .take(SAMPLE)
            .map(|&id| change.pad(id))
            .collect::<Result<_>>()?;
        Ok((merged, sample))
    }
}
