//! Bringing in a score sheet or an archive, all or nothing.

use std::path::Path;

use super::{App, Effect, Outcome};
use crate::error::Result;
use crate::exchange::archive::Archive;
use crate::exchange::merge::{Choices, Merged, merge_archive, merge_sheet};
use crate::input::{Content, Input};
use crate::rules::Pad;
use crate::sheets::read::{Options, read_sheet};
use crate::store::Change;
use crate::words::count;

/// How many of the games are shown.
const SAMPLE: usize = 20;

pub struct Import {
    /// What the history calls the file.
    pub source: String,
    pub input: Input,
    pub options: Options,
    pub choices: Choices,
    pub dry_run: bool,
    pub progress: Box<dyn Fn(Progress) + Send>,
}

#[derive(Debug, Clone, Copy)]
pub enum Progress {
    Read { lines: u32 },
    Merged { games: usize, of: usize },
}

pub struct Imported {
    pub merged: Merged,
    /// Some of the games that were added or updated.
    pub sample: Vec<Pad>,
    pub dry_run: bool,
}

impl Import {
    /// A plain import of `file`, where `-` is standard input.
    pub fn of(file: &Path) -> Result<Self> {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let source = if name == "-" { "standard input" } else { &name };
        Ok(Self {
            source: source.to_owned(),
            input: Input::open(file)?,
            options: Options::default(),
            choices: Choices::default(),
            dry_run: false,
            progress: Box::new(|_| {}),
        })
    }

    pub fn is_archive(&self) -> bool {
        self.input.content == Content::Json
    }

    /// Merges, names the change for the history, and picks the games to show.
    fn conclude(
        &self,
        write: &mut Change,
        merge: impl FnOnce(&mut Change) -> Result<Merged>,
    ) -> Result<Outcome> {
        let mut merged = merge(write)?;
        let changed = merged.added.len() + merged.updated.len() + merged.deleted.len();
        let summary = format!("import of {}: {}", self.source, count(changed, "game"));
        write.describe(summary.clone(), None);
        let shown = merged.updated.iter().chain(&merged.added).take(SAMPLE);
        let sample = shown.map(|&id| write.pad(id)).collect::<Result<_>>()?;
        let warnings = std::mem::take(&mut merged.warnings);
        let imported = Imported {
            merged,
            sample,
            dry_run: self.dry_run,
        };
        Ok(Outcome::new(summary, Effect::Imported(Box::new(imported))).with_warnings(warnings))
    }
}

impl App {
    pub(super) fn import(&self, import: &Import) -> Result<Outcome> {
        if import.is_archive() {
            self.import_archive(import)
        } else {
            self.import_sheet(import)
        }
    }

    fn import_archive(&self, import: &Import) -> Result<Outcome> {
        let archive = Archive::read(&import.input)?;
        let of = archive.games.len();
        let progress = |games| (import.progress)(Progress::Merged { games, of });
        let merge = |write: &mut Change| merge_archive(write, &archive, &import.choices, progress);
        if archive.is_empty() {
            // It is no reason to create a database.
            return self.store.rehearse(|write| import.conclude(write, merge));
        }
        self.merge(import, merge)
    }

    fn import_sheet(&self, import: &Import) -> Result<Outcome> {
        let progress = |lines| (import.progress)(Progress::Read { lines });
        let (games, reading_warnings) = read_sheet(&import.input, &import.options, progress)?;
        let of = games.len();
        let progress = |games| (import.progress)(Progress::Merged { games, of });
        let mut outcome = self.merge(import, |write| {
            merge_sheet(write, games, &import.choices, progress)
        })?;
        outcome.warnings.splice(..0, reading_warnings);
        Ok(outcome)
    }

    fn merge(
        &self,
        import: &Import,
        merge: impl FnOnce(&mut Change) -> Result<Merged>,
    ) -> Result<Outcome> {
        if import.dry_run {
            return self.store.rehearse(|write| import.conclude(write, merge));
        }
        if !self.has_database() {
            // This is the one refusal that could leave an empty database behind.
            import.choices.require_no_labels()?;
        }
        self.store.write_once(|write| import.conclude(write, merge))
    }
}
