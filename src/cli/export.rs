//! Writing tables, reports and archives.

use std::io::{self, BufWriter, IsTerminal, Seek, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::output;
use super::request::{Reply, warn_if_missing, warn_of_idle_flag};
use super::settings::Settings;
use super::stats::FilterFlags;
use super::values::keyword;
use crate::app::{App, Filter, List, Material, Scope, Topic};
use crate::error::{Error, Fault, Result, refuse};
use crate::files::{Staged, require_free};
use crate::hint::Warning;
use crate::rules::{GameId, Text};
use crate::sheets::export::Sink;
use crate::stats::StandingsTable;
use crate::view;
use crate::view::rows::{Csv, Json};
use crate::view::workbook::Xlsx;
use crate::view::{Page, markdown, report, text};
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

/// What an export covered, and a few words on what it holds.
struct Written {
    scope: Scope,
    contents: String,
}

impl Written {
    fn describe(&self) -> String {
        format!("{} for {}", self.contents, self.scope.title())
    }
}

impl Export {
    pub fn reply(&self, app: &App, settings: Settings) -> Result<Reply> {
        let file = self
            .output
            .as_deref()
            .filter(|&file| file != Path::new("-"));
        let format = self.format(settings, file)?;
        warn_if_missing(app);
        let Some(file) = file else {
            let written = self.to_standard_output(app, settings.game_flag, format)?;
            self.warn_of_idle_flags(format, None);
            output::remark(&format!("Exported {}.", written.describe()));
            return Ok(Reply::Raw(Vec::new()));
        };
        let written = self.to_file(app, settings.game_flag, format, file)?;
        self.warn_of_idle_flags(format, Some(file));
        output::warn(self.odd_extension(file, format).as_slice());
        let file = file.display().to_string();
        let json =
            json!({"file": file, "format": format, "season": written.scope.period.to_string()});
        Ok(Reply::sentence(
            settings,
            json,
            &format!("Exported {} to {file}.", written.describe()),
        ))
    }

    fn to_standard_output(
        &self,
        app: &App,
        game: Option<GameId>,
        format: Format,
    ) -> Result<Written> {
        // Written aside first, so that an export which fails prints nothing.
        let mut spool = tempfile::spooled_tempfile(SPOOL_BYTES);
        let written = self.write(app, game, format, &mut spool);
        let written = written.map_err(|error| naming(&std::env::temp_dir(), error))?;
        spool.rewind()?;
        let mut out = io::stdout().lock();
        match spool.into_inner() {
            tempfile::SpooledData::InMemory(mut bytes) => io::copy(&mut bytes, &mut out)?,
            tempfile::SpooledData::OnDisk(mut file) => io::copy(&mut file, &mut out)?,
        };
        out.flush()?;
        Ok(written)
    }

    fn to_file(
        &self,
        app: &App,
        game: Option<GameId>,
        format: Format,
        file: &Path,
    ) -> Result<Written> {
        app.require_other_file(file)?;
        require_free(file, self.force)?;
        let mut staged = Staged::beside(file)?;
        if format == Format::Csv {
            let marked = staged.file().write_all(BYTE_ORDER_MARK.as_bytes());
            marked.map_err(|error| Error::file("write", file, &error))?;
        }
        let written = self.write(app, game, format, staged.file());
        let written = written.map_err(|error| naming(file, error))?;
        staged.finish()?;
        Ok(written)
    }

    fn write(
        &self,
        app: &App,
        game: Option<GameId>,
        format: Format,
        out: &mut (dyn Write + Send),
    ) -> Result<Written> {
        let mut out = BufWriter::with_capacity(BUFFER_BYTES, out);
        let written = match (self.list(), format) {
            (None, _) => self.write_archive(app, game, &mut out)?,
            (Some(list), Format::Csv) => {
                self.write_list(app, game, list, &mut Csv::new(&mut out))?
            }
            (Some(list), Format::Json) => {
                self.write_list(app, game, list, &mut Json::new(&mut out))?
            }
            (_, Format::Text) => self.write_summary(app, game, as_text, &mut out)?,
            (Some(list), Format::Markdown) if list == List::Stats || game.is_some() => {
                self.write_summary(app, game, as_markdown, &mut out)?
            }
            (Some(list), Format::Markdown) => {
                self.write_list(app, game, list, &mut markdown::List::new(&mut out))?
            }
            (_, Format::Xlsx) => self.write_workbook(app, game, &mut out)?,
            (_, Format::Html) => self.write_report(app, game, &mut out)?,
        };
        out.flush()?;
        Ok(written)
    }

    fn filter(&self) -> Result<Filter> {
        Ok(Filter {
            is_overall: self.overall,
            ..self.filter.filter()?
        })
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

    fn write_archive(
        &self,
        app: &App,
        game: Option<GameId>,
        out: &mut dyn Write,
    ) -> Result<Written> {
        let exported = app.export_archive(&self.filter()?, game, out)?;
        let contents = format!("an archive of {}", count(exported.items, "game"));
        Ok(Written {
            scope: exported.scope,
            contents,
        })
    }

    fn write_list(
        &self,
        app: &App,
        game: Option<GameId>,
        list: List,
        sink: &mut dyn Sink,
    ) -> Result<Written> {
        let exported = app.export_lists(&[list], &self.filter()?, game, sink)?;
        let contents = format!("{} of {list}", count(exported.items, "row"));
        Ok(Written {
            scope: exported.scope,
            contents,
        })
    }

    fn write_workbook(
        &self,
        app: &App,
        game: Option<GameId>,
        out: &mut (dyn Write + Send),
    ) -> Result<Written> {
        let filter = self.filter()?;
        // An import would take a grid among the other lists for further games.
        let (lists, topic): (&[List], _) = match self.what {
            What::Grid => (&[List::Grid], None),
            _ => (
                &[List::Stats, List::Games, List::Rounds],
                Some(app.report(&filter, game)?.topic),
            ),
        };
        let exported = Xlsx::write(out, |xlsx| {
            let exported = app.export_lists(lists, &filter, game, xlsx)?;
            if let Some(Topic::Season(review)) = &topic {
                view::workbook::add_titles(&mut xlsx.workbook, review)?;
            }
            Ok(exported)
        })?;
        Ok(Written {
            scope: exported.scope,
            contents: "a workbook".to_owned(),
        })
    }

    fn write_summary(
        &self,
        app: &App,
        game: Option<GameId>,
        word: fn(&Material<Vec<StandingsTable>>) -> String,
        out: &mut dyn Write,
    ) -> Result<Written> {
        let summary = app.summary(&self.filter()?, game)?;
        out.write_all(word(&summary).as_bytes())?;
        let contents = match summary.topic {
            Topic::Season(_) => "the standings",
            Topic::Game(_) => "the scores",
        };
        Ok(Written {
            scope: summary.scope,
            contents: contents.to_owned(),
        })
    }

    fn write_report(
        &self,
        app: &App,
        game: Option<GameId>,
        out: &mut dyn Write,
    ) -> Result<Written> {
        let heading = Text::optional(self.heading.as_deref().unwrap_or_default())?;
        let heading = heading.as_ref().map(Text::as_str);
        let Material { scope, topic } = app.report(&self.filter()?, game)?;
        let page = match topic {
            Topic::Season(review) => report::season(&review, heading),
            Topic::Game(game) => report::one_game(&game, heading)?,
        };
        out.write_all(page.as_bytes())?;
        Ok(Written {
            scope,
            contents: "a report".to_owned(),
        })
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
        if self.what != What::Stats && format == Format::Text {
            warn_of_idle_flag(
                self.what.word(),
                "on text, which is the standings or one game",
            );
        }
        let holds_every_list = matches!(format, Format::Xlsx | Format::Html | Format::Text);
        if self.what != What::Stats && format == Format::Html {
            warn_of_idle_flag(
                self.what.word(),
                "on a report, which is the same for every list",
            );
        }
        if self.what != What::Stats && !holds_every_list {
            let overall = self.overall.then_some("--overall");
            for flag in self.filter.flags_for_standings().into_iter().chain(overall) {
                warn_of_idle_flag(flag, &format!("on {}; it orders the standings", self.what));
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

fn as_text(summary: &Material<Vec<StandingsTable>>) -> String {
    let mut page = Page::default();
    match &summary.topic {
        Topic::Season(tables) => text::standings(&mut page, &summary.scope.period, tables),
        Topic::Game(game) => text::one_game(&mut page, game),
    }
    page.plain_text()
}

fn as_markdown(summary: &Material<Vec<StandingsTable>>) -> String {
    match &summary.topic {
        Topic::Season(tables) => markdown::standings(&summary.scope.title(), tables),
        Topic::Game(game) => markdown::one_game(game),
    }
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
