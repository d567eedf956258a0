//! The flags that only another game takes, in `new` and `set`.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use super::values;
use crate::app::Who;
use crate::error::{Error, Result};
use crate::rules::other::HandTotals;
use crate::rules::{Sides, Update};
use crate::words::quote;

#[derive(Args)]
pub struct SideFlags {
    /// So many sides, with partners spread evenly round the table, or none
    #[arg(
        long,
        value_name = "N",
        allow_negative_numbers = true,
        conflicts_with = "partners"
    )]
    sides: Option<String>,
    #[command(flatten)]
    partners: Partners,
    /// What a round's scores may add up to, as in 26,78, or none
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    hand_total: Option<String>,
}

impl SideFlags {
    pub fn sides(&self) -> Result<Option<Sides<Who>>> {
        let groups = Vec::from_iter(self.partners.0.iter().map(|group| values::players(group)));
        let count = |typed: &str| {
            let cause = format!("{} is no number of sides", quote(typed));
            typed
                .trim()
                .parse()
                .map_err(|_| Error::unreadable(cause, "Give one from 2, or none."))
        };
        Ok(match values::update(&self.sides, count)? {
            Update::Keep if groups.is_empty() => None,
            Update::Keep | Update::Clear => Some(Sides::Partners(groups)),
            Update::Set(count) => Some(Sides::Alternating(count)),
        })
    }

    pub fn hand_totals(&self) -> Result<Update<HandTotals>> {
        values::update(&self.hand_total, str::parse)
    }
}

/// The names after each `--partners`, which clap's derive would run together.
struct Partners(Vec<Vec<String>>);

impl Args for Partners {
    fn augment_args(command: Command) -> Command {
        command.arg(
            Arg::new("partners")
                .long("partners")
                .value_name("NAME")
                .num_args(1..)
                .action(ArgAction::Append)
                .help("The players of one side. Repeat it for another. Anyone else plays alone"),
        )
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Partners {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        let groups = matches
            .get_occurrences::<String>("partners")
            .into_iter()
            .flatten();
        Ok(Self(groups.map(|names| names.cloned().collect()).collect()))
    }

    fn update_from_arg_matches(
        &mut self,
        matches: &ArgMatches,
    ) -> std::result::Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
