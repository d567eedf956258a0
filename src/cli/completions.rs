//! Shell completions. clap writes the scripts; a few added lines ask us for the names of
//! players, seasons and suits, by calling `scorepad __names WORD...`.

use std::env;
use std::path::PathBuf;

use clap::{Arg, Args, Command};
use clap_complete::Shell;
use serde_json::json;

use super::request::Reply;
use super::settings::{Settings, open_app};
use super::{help, output};
use crate::app::App;
use crate::error::Result;
use crate::rules::superior::Suit;
use crate::rules::{Kind, Season, name};
use crate::words::Keyword;

const BASH: &str = r#"
_scorepad_with_names() {
    _scorepad "$@"
    # After an opening quote, bash keeps that quote and closes it.
    local line=${COMP_LINE:0:COMP_POINT} name names=() special
    line=${line%"$2"}
    while IFS= read -r name; do
        case $line in
            *\') name=${name//\'/"'\\''"} ;;
            *\")
                for special in '\' '"' '$' '`'; do
                    name=${name//"$special"/"\\$special"}
                done
                name=${name//!/'"\!"'}
                ;;
            *) printf -v name %q "$name" ;;
        esac
        names+=("$name")
    done < <("$1" __names "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
    if [[ ${#names[@]} -gt 0 ]]; then
        COMPREPLY=("${names[@]}")
    fi
}
complete -F _scorepad_with_names -o bashdefault -o default scorepad
"#;

const ZSH: &str = r#"_scorepad_names() {
    local -a names
    names=(${(f)"$(scorepad __names "${(@Q)_scorepad_words}" 2>/dev/null)"})
    (( $#names )) && compadd -M 'm:{[:lower:]}={[:upper:]}' -a names
}

_scorepad() {
    local -a _scorepad_words=("${(@)words[2,CURRENT]}")
"#;

const FISH: &str = r#"
function __scorepad_names
    set -l current (commandline -ct)
    scorepad __names (commandline -opc)[2..] "$current" 2>/dev/null
end
complete -c scorepad -n 'count (__scorepad_names) >/dev/null' -f -a '(__scorepad_names)'
"#;

/// Print the completion script for a shell
#[derive(Args)]
#[command(after_help = "Example:
  scorepad completions bash > scorepad.bash")]
pub struct Completions {
    /// Which shell
    shell: Shell,
}

impl Completions {
    pub fn reply(&self, settings: Settings) -> Reply {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut help::command(), "scorepad", &mut script);
        let script = String::from_utf8_lossy(&script).into_owned();
        let script = match self.shell {
            Shell::Bash => script + BASH,
            Shell::Zsh => script
                .replacen("_scorepad() {\n", ZSH, 1)
                .replace(":_default'", ":_scorepad_names'"),
            // After a flag that takes a value, fish asks only that flag's own line.
            Shell::Fish => script.replace(" -r\n", " -r -a '(__scorepad_names)'\n") + FISH,
            _ => script,
        };
        if settings.json {
            Reply::Json(json!({"script": script}))
        } else {
            Reply::Raw(script.into_bytes())
        }
    }
}

/// `None` unless a completion script is calling.
pub fn answer_shell() -> Option<Result<()>> {
    let mut words = env::args_os().skip(1);
    if words.next()? != "__names" {
        return None;
    }
    let words: Vec<String> = words
        .map(|word| word.to_string_lossy().into_owned())
        .collect();
    Some(print_names(&words))
}

/// Prints what the last of `words` could become, one name a line.
fn print_names(words: &[String]) -> Result<()> {
    // bash splits `--vs=Ana` and `Ana:hearts` into three words each.
    let words: Vec<&str> = words
        .iter()
        .map(String::as_str)
        .filter(|&word| word != "=")
        .collect();
    let Some((&typed, before)) = words.split_last() else {
        return Ok(());
    };
    if typed.starts_with('-') {
        return Ok(());
    }
    let typed = typed.trim_start_matches(['"', '\'']).replace('\\', "");
    let lines: String = names(before, &typed)?
        .into_iter()
        .map(|name| name + "\n")
        .collect();
    output::print(lines)
}

/// The names that may follow `before`, and start as `typed` does.
fn names(before: &[&str], typed: &str) -> Result<Vec<String>> {
    let mut root = help::command();
    root.build();
    let value_name = match before {
        // A title comes before the players.
        [.., "new", "other"] => "GAME",
        _ => expected(&root, before)
            .and_then(|argument| argument.get_value_names()?.first())
            .map_or("", |name| name.as_str()),
    };
    let app = open_app(database(before))?;
    let suits = Suit::ALL.iter().map(ToString::to_string);
    let mut candidates: Vec<String> = match (value_name, typed.split_once(':')) {
        ("NAME:SUIT", Some(("", _))) => return Ok(suits.collect()),
        ("NAME:SUIT", Some((player, _))) => suits.map(|suit| format!("{player}:{suit}")).collect(),
        ("NAME:SUIT", None) if before.last() == Some(&":") => suits.collect(),
        ("SUIT", _) => suits.collect(),
        ("SEASON", _) => seasons(&app)?,
        ("GAME", _) => titles(&app)?,
        ("KIND", _) => Kind::ALL
            .iter()
            .map(ToString::to_string)
            .chain(titles(&app)?)
            .collect(),
        ("ENTRY" | "TOTAL" | "OLD" | "NEW" | "INTO", _) => players(&app)?,
        // A pile's cards follow its owner.
        ("CARD", _) if before.last() == Some(&"pile") => players(&app)?,
        (other, _) if other.starts_with("NAME") => players(&app)?,
        _ => Vec::new(),
    };
    let start = name::key(typed);
    candidates.retain(|candidate| name::key(candidate).starts_with(&start));
    Ok(candidates)
}

/// The argument that a word after `before` would go to.
fn expected<'a>(mut command: &'a Command, before: &[&str]) -> Option<&'a Arg> {
    // The flag that is waiting for a value.
    let mut flag: Option<&Arg> = None;
    for word in before {
        if let Some(long) = word.strip_prefix("--") {
            flag = command.get_arguments().find(|argument| {
                argument.get_long() == Some(long) && argument.get_action().takes_values()
            });
        } else if flag.is_some() {
            flag = flag.filter(|flag| takes_several(flag));
        } else if let Some(subcommand) = command.find_subcommand(word) {
            command = subcommand;
        }
    }
    flag.or_else(|| command.get_positionals().last())
}

fn takes_several(flag: &Arg) -> bool {
    flag.get_num_args()
        .is_some_and(|range| range.max_values() > 1)
}

/// The value of `--db` among `words`, which the shell has not expanded yet.
fn database(words: &[&str]) -> Option<PathBuf> {
    let mut from_flag = words.iter().skip_while(|word| !word.starts_with("--db"));
    let typed = match from_flag.next()?.strip_prefix("--db=") {
        Some(value) => value,
        None => from_flag.next()?,
    };
    // bash leaves the quotes in, and the others take them out.
    let path = match shlex::split(typed).as_deref() {
        Some([unquoted]) => unquoted.clone(),
        _ => typed.to_owned(),
    };
    match path.split_once('/') {
        Some(("~" | "$HOME", rest)) => Some(env::home_dir()?.join(rest)),
        _ => Some(path.into()),
    }
}

fn players(app: &App) -> Result<Vec<String>> {
    let players = app.players()?;
    Ok(players
        .iter()
        .map(|player| player.name.to_string())
        .collect())
}

fn seasons(app: &App) -> Result<Vec<String>> {
    let seasons = app.seasons()?;
    let names = seasons.iter().map(|(season, _)| season.name.to_string());
    Ok(names.chain([Season::ALL.to_owned()]).collect())
}

fn titles(app: &App) -> Result<Vec<String>> {
    Ok(app
        .other_titles()?
        .iter()
        .map(ToString::to_string)
        .collect())
}
