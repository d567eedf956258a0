//! Shell completions. clap writes the scripts; a few added lines ask us for the names of
//! players, seasons and suits, by calling `scorepad __names WORD...`.

use std::env;

use clap::{Arg, Args, Command};
use clap_complete::Shell;
use serde_json::json;

use super::session::Session;
use super::{help, output};
use crate::error::Result;
use crate::rules::superior::Suit;
use crate::rules::{Season, name};
use crate::store::Store;
use crate::words::Keyword;

const BASH: &str = r#"
_scorepad_with_names() {
    _scorepad "$@"
    local name names=()
    while IFS= read -r name; do
        names+=("$(printf %q "$name")")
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
    pub fn run(&self, session: &Session) -> Result<()> {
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
        if session.json {
            session.tell(json!({"script": script}), String::new())
        } else {
            output::print(script)
        }
    }
}

/// `None` unless a completion script is calling.
pub fn answer_shell() -> Option<Result<()>> {
    env::args_os().nth(1).filter(|word| word == "__names")?;
    let words: Vec<String> = env::args_os()
        .skip(2)
        .map(|word| word.to_string_lossy().into_owned())
        .collect();
    Some(names(&words).and_then(|names| {
        output::print(
            names
                .into_iter()
                .map(|name| name + "\n")
                .collect::<String>(),
        )
    }))
}

/// The argument that a word after `before` would go to.
fn expected<'a>(mut command: &'a Command, before: &[&str]) -> Option<&'a Arg> {
    let mut flag: Option<&Arg> = None;
    for word in before {
        let takes_more = |flag: &&Arg| {
            flag.get_num_args()
                .is_some_and(|range| range.max_values() > 1)
        };
        flag = match (
            word.strip_prefix("--"),
            command.find_subcommand(word).filter(|_| flag.is_none()),
        ) {
            (Some(long), _) => command.get_arguments().find(|argument| {
                argument.get_long() == Some(long) && argument.get_action().takes_values()
            }),
            (None, Some(subcommand)) => {
                command = subcommand;
                None
            }
            (None, None) => flag.filter(takes_more),
        };
    }
    flag.or_else(|| command.get_positionals().last())
}

fn names(words: &[String]) -> Result<Vec<String>> {
    // bash splits `--vs=Ana` and `Ana:hearts` into three words each.
    let words: Vec<&str> = words
        .iter()
        .map(String::as_str)
        .filter(|&word| word != "=")
        .collect();
    let suits = || Suit::ALL.iter().map(ToString::to_string);
    let Some((&typed, before)) = words
        .split_last()
        .filter(|(typed, _)| !typed.starts_with('-'))
    else {
        return Ok(Vec::new());
    };
    let typed = typed.trim_start_matches(['"', '\'']).replace('\\', "");
    let mut root = help::command();
    root.build();
    let value_name = expected(&root, before)
        .and_then(|argument| argument.get_value_names()?.first())
        .map_or("", |name| name.as_str());
    let db = before
        .windows(2)
        .find(|pair| pair[0] == "--db")
        .map(|pair| pair[1].into());
    let store = Session::new(db, None, false)?.store;
    let mut candidates: Vec<String> = match (value_name, typed.split_once(':')) {
        ("NAME:SUIT", Some(("", _))) => return Ok(suits().collect()),
        ("NAME:SUIT", Some((player, _))) => {
            suits().map(|suit| format!("{player}:{suit}")).collect()
        }
        ("NAME:SUIT", None) if before.last() == Some(&":") => suits().collect(),
        ("SUIT", _) => suits().collect(),
        ("SEASON", _) => store
            .read(|db| db.seasons())?
            .iter()
            .map(|season| season.name.to_string())
            .chain([Season::ALL.to_owned()])
            .collect(),
        ("ENTRY" | "OLD" | "NEW" | "INTO", _) => players(&store)?,
        // A pile's cards follow its owner.
        ("CARD", _) if before.last() == Some(&"pile") => players(&store)?,
        (other, _) if other.starts_with("NAME") => players(&store)?,
        _ => Vec::new(),
    };
    candidates.retain(|candidate| name::key(candidate).starts_with(&name::key(&typed)));
    Ok(candidates)
}

fn players(store: &Store) -> Result<Vec<String>> {
    Ok(store
        .read(|db| db.known_players())?
        .iter()
        .map(|player| player.name.to_string())
        .collect())
}
