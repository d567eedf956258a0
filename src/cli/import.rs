//! Reading sheets and archives.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, FromArgMatches};
use itertools::Itertools;
use serde_json::Value;

use super::ask::{self, Settled, Trials};
use super::progress::ProgressLine;
use super::request::{Reply, Request, warn_of_idle_flag};
use super::settings::Settings;
use super::values::{self, keyword};
use super::{help, output};
use crate::answers::Answers;
use crate::app::{self, Action, App};
use crate::error::{Error, Result, refuse};
use crate::exchange::merge::{Choices, Otherwise, Prefer};
use crate::input::{Content, encoding_named};
use crate::rules::{Kind, limits};
use crate::sheets::read::{DateOrder, Decider, Names, Options, Role, Scores};
use crate::view::hint::as_typed;
use crate::words::{join, quote, series};

/// Bring in score sheets, or merge another laptop's archive
///
/// All or nothing, in one undo step. Games that are here already are not added again.
/// At a terminal it shows what it takes each column for, and asks where it cannot tell.
/// In a script, any doubt stops it and names the flag that answers.
#[derive(Args)]
#[command(
    args_override_self = true,
    after_help = "Examples:
  scorepad import old-games.xlsx --dry-run
  scorepad import evening.csv --date 2026-03-14
  scorepad import 2023.xlsx 2024.xlsx --kind blocks
  scorepad import club.csv --column date=Night --ignore Won
  scorepad import hearts.csv --kind other --title Hearts --low-wins
  scorepad import laptop.json --prefer theirs
  scorepad import laptop.json --mine 3 --theirs Ana"
)]
pub struct Import {
    /// CSV, TSV, xlsx, xls, ods or an archive, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Show what would be imported, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Ask nothing at a terminal, and stop at a doubt as a script does
    #[arg(long)]
    yes: bool,
    #[arg(from_global)]
    anyway: bool,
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
    /// A column to leave out, or a word whose rows are
    #[arg(long, value_name = "HEADER")]
    ignore: Vec<String>,
    /// Leave out every column that is in doubt and that no flag names
    #[arg(long)]
    ignore_rest: bool,
    /// A row to leave out, or the header of a table. With several tabs or files, as in NAME:7
    #[arg(long, value_name = "LINE")]
    ignore_line: Vec<String>,
    /// The header of a list that is one game's result, and not standings
    #[arg(long, value_name = "LINE")]
    keep_line: Vec<String>,
    /// A formula that is stored as empty or 0 really has that value
    #[arg(long)]
    trust_formulas: bool,
    /// What plain numbers are: round scores, running totals, final totals or places
    #[arg(long, value_parser = keyword::<Scores>())]
    scores: Option<Scores>,
    /// The encoding of a text file, such as windows-1250 [default: UTF-8]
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
    /// In that game the highest total wins, whatever the sheet or the record says
    #[arg(long, conflicts_with = "low_wins")]
    high_wins: bool,
    /// A title at which the lowest total wins, in a sheet of several
    #[arg(long, value_name = "TITLE")]
    low_wins_in: Vec<String>,
    /// What decides where a sheet's winner, places or totals go against its scores
    #[arg(long, value_name = "WHAT", value_parser = keyword::<Decider>())]
    winner_by: Option<Decider>,
    /// Where the lowest total wins, whoever comes late starts level with the worst
    #[arg(long)]
    level_latecomers: bool,
    /// A column or row that is a player's
    #[arg(long, value_name = "HEADER")]
    player: Vec<String>,
    /// What stands for someone who did not play, such as 0, or blank if 0 is a score
    #[arg(long, value_name = "VALUE", allow_hyphen_values = true)]
    absent: Vec<String>,
    /// No row is a total of those above it
    #[arg(long)]
    no_total_row: bool,
    /// The year of dates that have none
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(i32).range(1900..=9999))]
    year: Option<i32>,
    /// The month in which that year's dates begin. Those of earlier months are of the next year
    #[arg(long, value_name = "N", requires = "year", value_parser = clap::value_parser!(u32).range(1..=12))]
    first_month: Option<u32>,
    /// Names joined by &, +, / or "and" are a side
    #[arg(long)]
    partners: bool,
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
    pub fn request(&self, app: &App, settings: Settings) -> Result<Request> {
        let can_read_twice = self
            .files
            .iter()
            .all(|file| file.as_os_str() != "-" && file.is_file());
        if self.yes || !can_read_twice || !settings.can_ask() {
            return self.as_given();
        }
        let survey = |answers: &[String]| app.survey(&with_flags(answers)?.import()?);
        let dry_run = |answers: &[String]| {
            let import = app::Import {
                dry_run: true,
                ..with_flags(answers)?.import()?
            };
            app.apply(&Action::Import(Box::new(import)), &Answers::Script)
        };
        match ask::settle(
            Trials {
                survey: &survey,
                dry_run: &dry_run,
            },
            self.dry_run,
        )? {
            Settled::Unasked => self.as_given(),
            Settled::Declined => Ok(Request::Print(Reply::sentence(
                settings,
                Value::Null,
                "Nothing was imported.",
            ))),
            Settled::By(mut answers) => {
                answers.push("--yes".to_owned());
                let words = words_with(&answers).into_iter().skip(1);
                let command = join(words.map(|word| as_typed(&word.to_string_lossy())), " ");
                output::remark("To do the same with no questions:");
                output::remark_command(&format!("scorepad {command}"));
                with_flags(&answers)?.as_given()
            }
        }
    }

    fn import(&self) -> Result<app::Import> {
        Ok(app::Import {
            options: self.options()?,
            choices: self.choices(),
            dry_run: self.dry_run,
            ..app::Import::of(
                &self.files,
                values::optional(&self.encoding, encoding_named)?,
            )?
        })
    }

    fn as_given(&self) -> Result<Request> {
        let line = ProgressLine::start();
        let import = app::Import {
            progress: Box::new(move |progress| line.tell(progress)),
            ..self.import()?
        };
        if import.sheets().is_empty() {
            for flag in sheet_flags() {
                warn_of_idle_flag(&flag, "on an archive; only a sheet has a use for it");
            }
        }
        if self.encoding.is_some() && !import.has(Content::Delimited) && !import.has(Content::Json)
        {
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
            low_wins: values::either(self.low_wins, self.high_wins),
            low_wins_in: self
                .low_wins_in
                .iter()
                .map(|title| title.parse())
                .collect::<Result<_>>()?,
            year: self.year,
            first_month: self.first_month,
            winner_by: self.winner_by,
            level_latecomers: self.level_latecomers,
            anyway: self.anyway,
            kept_lines: Names::of(&self.keep_line),
            trust_formulas: self.trust_formulas,
            ignore_rest: self.ignore_rest,
            ignored_lines: Names::of(&self.ignore_line),
            players: Names::of(&self.player),
            absent: Names::of(&self.absent),
            no_total_row: self.no_total_row,
            partners: self.partners,
            scores: self.scores,
            tabs: Names::of(&self.sheet),
            columns: Result::from_iter(self.column.iter().map(|it| column_choice(it)))?,
            ignored: Names::of(&self.ignore),
            ..Options::default()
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
}

/// The flags of this very command that say how to read a sheet.
fn sheet_flags() -> Vec<String> {
    const FOR_ARCHIVES_TOO: &str =
        "dry-run yes prefer mine theirs as-new encoding db game json anyway";
    let is_for_sheets = |flag: &str| !FOR_ARCHIVES_TOO.split(' ').any(|other| other == flag);
    let flag = |word: OsString| {
        let name = word.to_str()?.strip_prefix("--")?.split('=').next()?;
        (!name.is_empty() && is_for_sheets(name)).then(|| format!("--{name}"))
    };
    std::env::args_os().filter_map(flag).unique().collect()
}

/// `cards=Cards seen`: the column with that header has this role.
fn column_choice(text: &str) -> Result<(Role, String)> {
    let (role, header) = text.split_once('=').unwrap_or_default();
    match (role.parse(), header.trim()) {
        (Ok(role), header) if !header.is_empty() => Ok((role, header.to_owned())),
        _ => {
            let fields = series(super::columns::EVERYDAY, "or");
            let advice = format!("Write it as in --column date=Night. The field may be {fields}.");
            Err(Error::unreadable(
                format!("{} is not FIELD=HEADER", quote(text)),
                advice,
            ))
        }
    }
}

/// The words of this very command, and then the flags that give these `answers`.
fn words_with(answers: &[String]) -> Vec<OsString> {
    let mut words = Vec::from_iter(std::env::args_os());
    let end = words
        .iter()
        .position(|word| word == "--")
        .unwrap_or(words.len());
    words.splice(end..end, answers.iter().map(OsString::from));
    words
}

/// An answer is read as a flag would be, so the command that is printed does just the same.
fn with_flags(answers: &[String]) -> Result<Import> {
    let unreadable =
        |usage: clap::Error| Error::unreadable(usage.kind().to_string(), "Give another answer.");
    let matches = help::command()
        .try_get_matches_from(words_with(answers))
        .map_err(unreadable)?;
    Import::from_arg_matches(matches.subcommand_matches("import").unwrap_or(&matches))
        .map_err(unreadable)
}
