//! Writing tables, reports and archives.

use std::io::{self, BufWriter, IsTerminal, Seek, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::session::Session;
use super::stats::{Filter, analyse};
use super::{keyword, output};
use crate::error::{Error, Fault, Result, refuse};
use crate::exchange::archive;
use crate::files::{Staged, require_free};
use crate::hint::Warning;
use crate::rules::Status;
use crate::sheets::export::{Csv, Json, List, Markdown, Scope, Xlsx};
use crate::stats::Period;
use crate::store::{Db, Selection};
use crate::view::report::{self, Chapter};
use crate::words::{Keyword, count, keywords};

keywords!(What, "something to export" { Stats = "stats", Games = "games", Rounds = "rounds", Archive = "archive" });
keywords!(Format, "a format" { Csv = "csv", Json = "json", Markdown = "markdown", Xlsx = "xlsx", Html = "html" });

/// Write statistics, games, rounds or everything to a file
///
/// html is a season report, or with --game one game. xlsx holds all three tables. An archive is JSON that `import` merges.
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad export -o standings.csv
  scorepad export -o report.html
  scorepad export rounds --season all --format json
  scorepad export archive -o laptop.json")]
pub struct Export {
    /// What to write
    #[arg(value_parser = keyword::<What>(), default_value = "stats")]
    what: What,
    #[command(flatten)]
    filter: Filter,
    /// [default: by the file's extension, or else csv]
    #[arg(long, value_parser = keyword::<Format>())]
    format: Option<Format>,
    /// The file to write [default: standard output]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Export {
    pub fn run(&self, session: &Session) -> Result<()> {
        let file = self
            .output
            .as_deref()
            .filter(|&file| file != Path::new("-"));
        let format = self.format(session, file)?;
        let Some(file) = file else {
            // Written aside first, so that a slow reader cannot keep the database locked.
            let mut spool = tempfile::spooled_tempfile(1 << 22);
            let (_, told) = self
                .write(session, format, &mut spool)
                .map_err(|error| naming(&std::env::temp_dir(), error))?;
            spool.rewind()?;
            let mut out = io::stdout().lock();
            match spool.into_inner() {
                tempfile::SpooledData::InMemory(bytes) => out.write_all(bytes.get_ref())?,
                tempfile::SpooledData::OnDisk(mut file) => {
                    io::copy(&mut file, &mut out).map(drop)?
                }
            }
            out.flush()?;
            output::remark(&format!("Exported {told}."));
            return Ok(());
        };
        session.store.require_other_file(file)?;
        require_free(file, self.force)?;
        let mut staged = Staged::beside(file)?;
        if format == Format::Csv {
            // Excel needs the mark to read accents. Programs reading a pipe do not want it.
            let marked = staged.file().write_all("\u{feff}".as_bytes());
            marked.map_err(|error| Error::file("write", file, &error))?;
        }
        let (scope, told) = self
            .write(session, format, staged.file())
            .map_err(|error| naming(file, error))?;
        staged.finish()?;
        output::warn(self.odd_extension(file, format).as_slice());
        let json = json!({"file": file.display().to_string(), "format": format, "season": scope.period.to_string()});
        session.tell(json, format!("Exported {told} to {}.", file.display()))
    }

    /// A name such as `a.png` promises a format that the file does not have.
    fn odd_extension(&self, file: &Path, format: Format) -> Option<Warning> {
        let extension = file.extension()?.to_string_lossy().to_lowercase();
        let is_known = ["md", "htm", "txt"].contains(&extension.as_str())
            || Format::from_word(&extension).is_ok();
        if is_known || self.format.is_some() {
            return None;
        }
        let file = file.display();
        let text = format!("scorepad does not write .{extension} files, so {file} holds {format}");
        let advice = "End the name in .csv, .json, .md, .xlsx or .html, or add --format.";
        Some(Warning::new(text).with_hint(advice.into()))
    }

    fn format(&self, session: &Session, file: Option<&Path>) -> Result<Format> {
        let by_extension = match file
            .and_then(Path::extension)
            .map(|extension| extension.to_string_lossy().to_lowercase())
            .as_deref()
        {
            Some("md") => Some(Format::Markdown),
            Some("htm") => Some(Format::Html),
            Some(other @ ("xls" | "ods" | "tsv" | "pdf")) if self.format.is_none() => {
                refuse!(
                    "scorepad does not write .{other} files",
                    "End the name in .csv, .json, .md, .xlsx or .html."
                )
            }
            other => other.and_then(|extension| Format::from_word(extension).ok()),
        };
        let needs_json = self.what == What::Archive || (session.json && file.is_none());
        match self.format.or(by_extension).unwrap_or(if needs_json {
            Format::Json
        } else {
            Format::Csv
        }) {
            Format::Json => Ok(Format::Json),
            other if self.what == What::Archive => {
                refuse!(
                    "an archive is JSON, not {other}",
                    "Name a .json file, or export rounds instead."
                )
            }
            other if needs_json => {
                refuse!(
                    "--json and --format {other} both want standard output",
                    "Leave one out, or add -o FILE."
                )
            }
            Format::Xlsx if file.is_none() && io::stdout().is_terminal() => {
                refuse!("a workbook cannot be shown on a terminal", "Add -o FILE.")
            }
            format => Ok(format),
        }
    }

    /// Returns what was covered, and a few words on what was written.
    fn write(
        &self,
        session: &Session,
        format: Format,
        out: &mut (dyn Write + Send),
    ) -> Result<(Scope, String)> {
        session.read(|db| {
            let mut scope = Scope {
                game: session.game_flag,
                ..self.filter.scope(db)?
            };
            let pad = scope.game.map(|id| db.pad(id)).transpose()?;
            if self.filter.season.is_none() && (self.what == What::Archive || pad.is_some()) {
                scope.period = Period::All;
            }
            let mut out = BufWriter::with_capacity(1 << 16, out);
            let rows = |rows: usize| format!("{} of {}", count(rows, "row"), self.what);
            let told = match (List::from_word(self.what.word()), format) {
                (Err(_), _) => {
                    format!(
                        "an archive of {}",
                        count(archive::write(db, &scope.selection(), &mut out)?, "game")
                    )
                }
                (Ok(list), Format::Csv) => rows(list.write(db, &scope, &mut Csv::new(&mut out))?),
                (Ok(list), Format::Json) => {
                    rows(list.write(db, &scope, &mut Json::new(&mut out))?)
                }
                (Ok(list), Format::Markdown) => {
                    rows(list.write(db, &scope, &mut Markdown::new(&mut out))?)
                }
                (_, Format::Xlsx) => {
                    Xlsx::write(&mut out, |workbook| {
                        for list in List::ALL {
                            list.write(db, &scope, workbook)?;
                        }
                        Ok(())
                    })?;
                    "a workbook".to_owned()
                }
                (_, Format::Html) => {
                    let page = pad
                        .map_or_else(|| season_report(db, &scope), |pad| report::one_game(&pad))?;
                    out.write_all(page.as_bytes())
                        .map(|()| "a report".to_owned())?
                }
            };
            out.flush()?;
            let told = format!("{told} for {}", scope.title());
            Ok((scope, told))
        })
    }
}

/// Says which file a failed write was for. The database names itself in its own failures.
fn naming(file: &Path, error: Error) -> Error {
    match error.fault {
        Fault::System => error.within(format_args!("cannot write {}", file.display())),
        _ => error,
    }
}

fn season_report(db: &Db, scope: &Scope) -> Result<String> {
    const RECENT_GAMES: usize = 5;
    let (results, mut chapters) = (db.results(&scope.selection())?, Vec::new());
    for kind in scope
        .kinds()
        .filter(|&kind| results.of_kind(kind).next().is_some())
    {
        let finished = Selection {
            kind: Some(kind),
            status: Some(Status::Finished),
            ..scope.selection()
        };
        chapters.push(Chapter {
            standings: results.standings(kind, scope.sort),
            dates: results.of_kind(kind).map(|game| game.date).collect(),
            analysis: analyse(db, scope, kind, &[])?,
            recent: db.latest_pads(&finished, RECENT_GAMES)?,
        });
    }
    Ok(report::season(&scope.title(), &chapters))
}
