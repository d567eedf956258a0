//! Writing tables, reports and archives.

use std::io::{self, BufReader, BufWriter, IsTerminal, Seek, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::output;
use super::request::{Reply, warn_if_missing, warn_of_idle_flag};
use super::settings::Settings;
use super::stats::FilterFlags;
use super::values::keyword;
use crate::app::{App, List, Scope};
use crate::error::{Error, Fault, Result, refuse};
use crate::files::{Staged, require_free};
use crate::hint::Warning;
use crate::rules::{Season, Text};
use crate::sheets::export::Sink;
use crate::view;
use crate::view::rows::{Csv, Json};
use crate::view::workbook::Xlsx;
use crate::view::{markdown, report, text};
use crate::words::{Keyword, count, keywords};

/// More than this is set aside on disk, not in memory.
const SPOOL_BYTES: usize = 4 << 20;
const BUFFER_BYTES: usize = 64 << 10;
/// Excel needs it to read accents. Programs that read a pipe do not want it.
const BYTE_ORDER_MARK: &str = "\u{feff}";

keywords!(What, "something to export" {
    Stats = "stats",
    Games = "games",
    Rounds = "rounds",
    Grid = "grid",
    Archive = "archive",
});

keywords!(Format, "a format" {
    Csv = "csv",
    Json = "json",
    Markdown = "markdown",
    Text = "text",
    Xlsx = "xlsx",
    Html = "html",
});

/// Write statistics, games, rounds or everything to a file
///
/// html is a season report, text is the standings for a chat, and with --game each is that
/// game. xlsx holds stats, games and rounds. A grid has a row a game and a column a player.
/// An archive is JSON that `import` merges.
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad export -o standings.csv
  scorepad export -o report.html --heading \"Tuesday Club\"
  scorepad export --format text
  scorepad export rounds --season all --format json
  scorepad export archive -o laptop.json")]
pub struct Export {
    /// What to write
    #[arg(value_parser = keyword::<What>(), default_value = "stats")]
    what: What,
    /// Standings as one table for every title
    #[arg(long)]
    overall: bool,
    #[command(flatten)]
    filter: FilterFlags,
    /// [default: by the file's extension, or else csv]
    #[arg(long, value_parser = keyword::<Format>())]
    format: Option<Format>,
    /// The file to write [default: standard output]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The club's name, at the top of a report
    #[arg(long, value_name = "TEXT")]
    heading: Option<String>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Export {
    pub fn reply(&self, app: &App, settings: Settings) -> Result<Reply> {
        let file = self
            .output
            .as_deref()
            .filter(|&file| file != Path::new("-"));
        let format = self.format(settings, file)?;
        warn_if_missing(app);
        let mut filter = self.filter.filter()?;
        filter.is_overall = self.overall;
        filter.game = settings.game_flag;
        if self.what == What::Archive {
            filter.season.get_or_insert(Season::ALL.to_owned());
        }
        let scope = app.export_scope(&filter)?;
        let write = |out: &mut dyn Write| {
            let mut out = BufWriter::with_capacity(BUFFER_BYTES, out);
            let contents = self.write(app, &scope, format, &mut out)?;
            out.flush()?;
            Ok(format!("Exported {contents} for {}", scope.title()))
        };
        let Some(file) = file else {
            let done = to_standard_output(write)?;
            self.warn_of_idle_flags(format, None);
            output::remark(&format!("{done}."));
            return Ok(Reply::Raw(Vec::new()));
        };
        app.require_other_file(file)?;
        require_free(file, self.force)?;
        let done = to_file(file, format, write)?;
        self.warn_of_idle_flags(format, Some(file));
        output::warn(self.odd_extension(file, format).as_slice());
        let file = file.display().to_string();
        let json = json!({"file": file, "format": format, "season": scope.period.to_string()});
        Ok(Reply::sentence(
            settings,
            json,
            &format!("{done} to {file}."),
        ))
    }

    /// Returns a few words on what it has written.
    fn write(
        &self,
        app: &App,
        scope: &Scope,
        format: Format,
        out: &mut dyn Write,
    ) -> Result<String> {
        let Some(list) = self.list() else {
            let games = count(app.export_archive(scope, out)?, "game");
            return Ok(format!("an archive of {games}"));
        };
        let is_list = list != List::Stats && scope.game.is_none();
        let mut sink: Box<dyn Sink> = match format {
            Format::Csv => Box::new(Csv::new(out)),
            Format::Json => Box::new(Json::new(out)),
            Format::Markdown if is_list => Box::new(markdown::List::new(out)),
            Format::Xlsx => return write_workbook(app, scope, list, out),
            Format::Markdown | Format::Text | Format::Html => {
                return self.write_for_people(app, scope, format, out);
            }
        };
        let rows = count(app.export_lists(&[list], scope, &mut *sink)?, "row");
        Ok(format!("{rows} of {list}"))
    }

    fn write_for_people(
        &self,
        app: &App,
        scope: &Scope,
        format: Format,
        out: &mut dyn Write,
    ) -> Result<String> {
        let heading = Text::optional(self.heading.as_deref().unwrap_or_default())?;
        let heading = heading.as_ref().map(Text::as_str);
        let game = scope.game.map(|id| app.game(Some(id))).transpose()?;
        let (contents, text) = match (format, &game) {
            (Format::Html, Some(game)) => ("a report", report::one_game(game, heading)?),
            (Format::Html, None) => ("a report", report::season(&app.review(scope)?, heading)),
            (Format::Text, Some(game)) => ("the scores", text::one_game(game)),
            (Format::Text, None) => (
                "the standings",
                text::standings(&scope.period, &app.tables_of(scope)?),
            ),
            (_, Some(game)) => ("the scores", markdown::one_game(game)),
            (_, None) => (
                "the standings",
                markdown::standings(&scope.title(), &app.tables_of(scope)?),
            ),
        };
        out.write_all(text.as_bytes())?;
        Ok(contents.to_owned())
    }

    /// `None` for an archive.
    fn list(&self) -> Option<List> {
        match self.what {
            What::Stats => Some(List::Stats),
            What::Games => Some(List::Games),
            What::Rounds => Some(List::Rounds),
            What::Grid => Some(List::Grid),
            What::Archive => None,
        }
    }

    fn format(&self, settings: Settings, file: Option<&Path>) -> Result<Format> {
        let named = match (self.format, file) {
            (Some(format), _) => Some(format),
            (None, Some(file)) => format_by_extension(file)?,
            (None, None) => None,
        };
        let is_archive = self.what == What::Archive;
        let needs_json = is_archive || (settings.json && file.is_none());
        match named {
            None if needs_json => Ok(Format::Json),
            None => Ok(Format::Csv),
            Some(Format::Json) => Ok(Format::Json),
            Some(other) if is_archive => refuse!(
                "an archive is JSON, not {other}",
                "Name a .json file, or export rounds instead."
            ),
            Some(other) if needs_json => refuse!(
                "--json and --format {other} both want standard output",
                "Leave one out, or add -o FILE."
            ),
            Some(Format::Xlsx) if file.is_none() && io::stdout().is_terminal() => {
                refuse!("a workbook cannot be shown on a terminal", "Add -o FILE.")
            }
            Some(format) => Ok(format),
        }
    }

    fn warn_of_idle_flags(&self, format: Format, file: Option<&Path>) {
        if self.force && file.is_none() {
            warn_of_idle_flag("--force", "without -o FILE");
        }
        if self.heading.is_some() && format != Format::Html {
            warn_of_idle_flag("--heading", &format!("on {format}; it heads a report"));
        }
        let what = self.what.word();
        match format {
            _ if self.what == What::Stats => {}
            Format::Text => warn_of_idle_flag(what, "on text, which is the standings or one game"),
            Format::Html => {
                warn_of_idle_flag(what, "on a report, which is the same for every list")
            }
            Format::Xlsx => {}
            Format::Csv | Format::Json | Format::Markdown => {
                let overall = self.overall.then_some("--overall");
                for flag in self.filter.flags_for_standings().into_iter().chain(overall) {
                    warn_of_idle_flag(flag, &format!("on {what}; it orders the standings"));
                }
            }
        }
    }

    /// A name such as `a.png` promises a format that the file does not have.
    fn odd_extension(&self, file: &Path, format: Format) -> Option<Warning> {
        let extension = extension_of(file)?;
        let is_known = extension == "txt" || matches!(format_by_extension(file), Ok(Some(_)));
        if is_known || self.format.is_some() {
            return None;
        }
        let file = file.display();
        let text = format!("scorepad does not write .{extension} files, so {file} holds {format}");
        let advice = "End the name in .csv, .json, .md, .xlsx or .html, or add --format.";
        Some(Warning::new(text).with_hint(advice.into()))
    }
}

fn write_workbook(app: &App, scope: &Scope, list: List, out: &mut dyn Write) -> Result<String> {
    Xlsx::write(out, |xlsx| {
        // An import would take a grid among the other lists for further games.
        if list == List::Grid {
            return app.export_lists(&[list], scope, xlsx).map(drop);
        }
        app.export_lists(&[List::Stats, List::Games, List::Rounds], scope, xlsx)?;
        match scope.game {
            None => view::workbook::add_titles(&mut xlsx.workbook, &app.review(scope)?),
            Some(_) => Ok(()),
        }
    })?;
    Ok("a workbook".to_owned())
}

fn to_standard_output(write: impl FnOnce(&mut dyn Write) -> Result<String>) -> Result<String> {
    // Written aside first, so that an export which fails prints nothing.
    let mut spool = tempfile::spooled_tempfile(SPOOL_BYTES);
    let done = write(&mut spool).map_err(|error| naming(&std::env::temp_dir(), error))?;
    spool.rewind()?;
    let mut out = io::stdout().lock();
    io::copy(&mut BufReader::with_capacity(BUFFER_BYTES, spool), &mut out)?;
    out.flush()?;
    Ok(done)
}

fn to_file(
    file: &Path,
    format: Format,
    write: impl FnOnce(&mut dyn Write) -> Result<String>,
) -> Result<String> {
    let mut staged = Staged::beside(file)?;
    if format == Format::Csv {
        let marked = staged.file().write_all(BYTE_ORDER_MARK.as_bytes());
        marked.map_err(|error| Error::file("write", file, &error))?;
    }
    let done = write(staged.file()).map_err(|error| naming(file, error))?;
    staged.finish()?;
    Ok(done)
}

fn extension_of(file: &Path) -> Option<String> {
    Some(file.extension()?.to_string_lossy().to_lowercase())
}

fn format_by_extension(file: &Path) -> Result<Option<Format>> {
    match extension_of(file).as_deref() {
        None => Ok(None),
        Some("md") => Ok(Some(Format::Markdown)),
        Some("text") => Ok(None),
        Some("htm") => Ok(Some(Format::Html)),
        Some(other @ ("xls" | "ods" | "tsv" | "pdf")) => refuse!(
            "scorepad does not write .{other} files",
            "End the name in .csv, .json, .md, .xlsx or .html."
        ),
        Some(other) => Ok(Format::from_word(other).ok()),
    }
}

/// Says which file a failed write was for. The database names itself in its own failures.
fn naming(file: &Path, error: Error) -> Error {
    match error.fault {
        Fault::System => error.within(format_args!("cannot write {}", file.display())),
        _ => error,
    }
}
