//! The flags for house rules, made from the rules' own list of them.

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use crate::rules::setting::Value;
use crate::rules::{SETTINGS, Setting};

pub fn flags(setting: &'static Setting) -> Vec<Arg> {
    let (name, label) = (setting.name, setting.label);
    let flag = |name: &'static str| Arg::new(name).long(name).help(label);
    let switch = |(name, meaning): (&'static str, &str)| {
        let help = format!("{label}: {}", meaning.to_lowercase());
        flag(name).action(ArgAction::SetTrue).help(help)
    };
    match setting.value {
        Value::Typed(value) => vec![flag(name).value_name(value).allow_hyphen_values(true)],
        Value::OneOf(words) => {
            let words = PossibleValuesParser::new(words.iter().map(|(word, _)| *word));
            vec![flag(name).value_name("WHICH").value_parser(words)]
        }
        Value::Switch([no, yes]) => vec![switch(yes), switch(no).conflicts_with(yes.0)],
    }
}

/// Those that were given, each with its value.
pub fn given(matches: &ArgMatches) -> Vec<(&'static Setting, String)> {
    let is_on = |flag: &str| matches!(matches.try_get_one(flag), Ok(Some(&true)));
    let value = |setting: &Setting| match setting.value {
        Value::Switch([no, yes]) => (is_on(no.0) || is_on(yes.0)).then(|| is_on(yes.0).to_string()),
        _ => matches.try_get_one::<String>(setting.name).ok()?.cloned(),
    };
    let settings = SETTINGS.iter();
    settings.filter_map(|it| Some((it, value(it)?))).collect()
}

/// A command that has more flags than its derived ones, and reads those from its matches.
pub trait Builds: Args {
    fn build(command: Command) -> Command;
}

pub struct Built<T> {
    pub flags: T,
    pub matches: ArgMatches,
}

impl<T: Builds> Args for Built<T> {
    fn augment_args(command: Command) -> Command {
        T::build(T::augment_args(command))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<T: Builds> FromArgMatches for Built<T> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let (flags, matches) = (T::from_arg_matches(matches)?, matches.clone());
        Ok(Self { flags, matches })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|new| *self = new)
    }
}
