//! Bringing in score sheets and archives, all or nothing.

use std::path::PathBuf;

use encoding_rs::Encoding;

use super::{App, Effect, Imported, Outcome};
use crate::calendar::Date;
use crate::error::Result;
use crate::exchange::archive::Archive;
use crate::exchange::merge::{Choices, Merged, merge_archive, merge_sheet, slip_warnings};
use crate::exchange::{SheetGame, require_few_enough_games, without_copies};
use crate::hint::Warnings;
use crate::input::{Content, Input, MAX_BYTES, too_large};
use crate::rules::Setup;
use crate::sheets::read::{Account, Names, Options, Table, read_sheets, survey};
use crate::store::{Change, Selection};
use crate::words::{count, series};

/// How many of the games are shown.
const SAMPLE: usize = 20;

pub struct Import {
    pub inputs: Vec<Input>,
    pub options: Options,
    pub choices: Choices,
    pub dry_run: bool,
    pub progress: Box<dyn Fn(Progress) + Send>,
}

#[derive(Debug, Clone, Copy)]
pub enum Progress {
    Read { lines: usize },
    Merged { games: usize, of: usize },
}

/// What the files hold, read and checked before the database is touched.
struct Contents {
    archives: Vec<Archive>,
    games: Vec<SheetGame>,
    account: Account,
    warnings: Warnings,
}

impl Import {
    /// A plain import of `files`, where `-` is standard input.
    pub fn of(files: &[PathBuf], encoding: Option<&'static Encoding>) -> Result<Self> {
        let mut inputs: Vec<Input> = Vec::new();
        for file in files {
            inputs.push(Input::open(file, encoding)?);
            if inputs.iter().map(|input| input.size).sum::<u64>() > MAX_BYTES {
                return Err(too_large("what the files hold together"));
            }
        }
        Ok(Self {
            inputs,
            options: Options::default(),
            choices: Choices::default(),
            dry_run: false,
            progress: Box::new(|_| {}),
        })
    }

    pub fn has(&self, content: Content) -> bool {
        self.inputs.iter().any(|input| input.content == content)
    }

    pub fn sheets(&self) -> Vec<&Input> {
        let inputs = self.inputs.iter();
        inputs
            .filter(|input| input.content != Content::Json)
            .collect()
    }

    fn read_archives(&self) -> Result<Vec<Archive>> {
        let mut archives = Vec::new();
        for input in self.inputs.iter().filter(|it| it.content == Content::Json) {
            let archive = match Archive::read(input) {
                Err(error) if self.inputs.len() > 1 => return Err(error.within(&input.name)),
                archive => archive?,
            };
            archives.push(archive);
            require_few_enough_games(games_in(&archives))?;
        }
        Ok(archives)
    }

    /// Archives go first, so that a sheet's copy of one of their games is seen to be a copy.
    fn merge(&self, write: &mut Change, contents: Contents) -> Result<Outcome> {
        let mut merged = Merged {
            warnings: contents.warnings,
            ..Merged::default()
        };
        let report = |of: usize| move |games| (self.progress)(Progress::Merged { games, of });
        for archive in &contents.archives {
            let progress = report(archive.games.len());
            merged.absorb(merge_archive(write, archive, &self.choices, progress)?);
        }
        if !contents.games.is_empty() {
            let progress = report(contents.games.len());
            let games = contents.games;
            let of_sheets =
                write.in_bulk(|write| merge_sheet(write, games, &self.choices, progress))?;
            merged.absorb(of_sheets);
        }
        let slips = slip_warnings(write, &merged)?;
        merged.warnings.extend(slips);
        self.conclude(write, merged, contents.account)
    }

    /// Names the change for the history, and picks the games to show.
    fn conclude(
        &self,
        write: &mut Change,
        mut merged: Merged,
        account: Account,
    ) -> Result<Outcome> {
        let changed = merged.added.len() + merged.updated.len() + merged.deleted.len();
        let files = match self.inputs.len() {
            ..=3 => series(self.inputs.iter().map(|input| &input.name), "and"),
            many => count(many, "file"),
        };
        let summary = format!("import of {files}: {}", count(changed, "game"));
        write.describe(summary.clone(), None);
        let mut sample = Vec::new();
        for &id in merged.updated.iter().chain(&merged.added).take(SAMPLE) {
            // A later archive may have deleted what an earlier one brought.
            sample.extend(write.game_if_any(id)?);
        }
        let warnings = std::mem::take(&mut merged.warnings);
        let imported = Imported {
            merged,
            sample,
            account,
            dry_run: self.dry_run,
        };
        Ok(Outcome::new(summary, Effect::Imported(Box::new(imported))).with_warnings(warnings))
    }
}

fn games_in(archives: &[Archive]) -> usize {
    archives.iter().map(|archive| archive.games.len()).sum()
}

impl App {
    pub(super) fn import(&self, import: &Import) -> Result<Outcome> {
        let contents = self.read_files(import)?;
        // An empty archive is no reason to create a database.
        let is_empty = contents.games.is_empty() && contents.archives.iter().all(Archive::is_empty);
        if import.dry_run || is_empty {
            return self.store.dry_run(|write| import.merge(write, contents));
        }
        if !self.has_database() {
            // This is the one refusal that could leave an empty database behind.
            import.choices.require_no_labels()?;
        }
        self.store.write_once(|write| import.merge(write, contents))
    }

    /// The tables of the import's sheets, with the plan for each.
    pub fn survey(&self, import: &Import) -> Result<Vec<Table>> {
        survey(&import.sheets(), &self.options_of(import)?)
    }

    fn setups_on(&self, date: Date) -> Result<Vec<Setup>> {
        let that_day = Selection::default().on(date);
        let games = self
            .store
            .read(|db| db.latest_games(&that_day, usize::MAX))?;
        Ok(games.into_iter().map(|game| game.record.setup).collect())
    }

    /// The user's, with what the record says.
    fn options_of(&self, import: &Import) -> Result<Options> {
        let titles = self.rules_of_titles()?.into_iter();
        Ok(Options {
            known_players: Names::of(self.players()?.iter().map(|it| &it.name)),
            known_titles: titles.map(|it| (it.title.clone(), it)).collect(),
            ..import.options.clone()
        })
    }

    fn read_files(&self, import: &Import) -> Result<Contents> {
        let archives = import.read_archives()?;
        let sheets = import.sheets();
        let progress = |lines| (import.progress)(Progress::Read { lines });
        let recorded = |date| self.setups_on(date);
        let (games, account, mut warnings) = match sheets[..] {
            [] => Default::default(),
            _ => read_sheets(&sheets, &self.options_of(import)?, &recorded, &progress)?,
        };
        let games = without_copies(games, &mut warnings);
        require_few_enough_games(games_in(&archives) + games.len())?;
        Ok(Contents {
            archives,
            games,
            account,
            warnings,
        })
    }
}
