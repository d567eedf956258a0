//! The flags for partners, in `new` and `set`. clap's derive would run the sides together.

use clap::{Arg, ArgAction, ArgMatches};

use super::values;
use crate::app::Who;
use crate::error::{Error, Result};
use crate::rules::{Sides, Update};
use crate::words::quote;

pub fn flags() -> [Arg; 2] {
    let flag =
        |name: &'static str, value: &'static str| Arg::new(name).long(name).value_name(value);
    let sides = flag("sides", "N")
        .allow_negative_numbers(true)
        .conflicts_with("partners");
    let partners = flag("partners", "NAME")
        .num_args(1..)
        .action(ArgAction::Append);
    [
        sides.help("So many sides, with partners spread evenly round the table, or none"),
        partners.help("The players of one side. Repeat it for another. Anyone else plays alone"),
    ]
}

pub fn given(matches: &ArgMatches) -> Result<Option<Sides<Who>>> {
    let groups = matches
        .try_get_occurrences::<String>("partners")
        .ok()
        .flatten();
    let groups = Vec::from_iter(
        groups
            .into_iter()
            .flatten()
            .map(|it| it.map(Who::from).collect()),
    );
    let count = |typed: &str| {
        let cause = format!("{} is no number of sides", quote(typed));
        let count = typed.trim().parse();
        count.map_err(|_| Error::unreadable(cause, "Give one from 2, or none."))
    };
    let sides = matches.try_get_one::<String>("sides").ok().flatten();
    Ok(match values::update(&sides.cloned(), count)? {
        Update::Keep if groups.is_empty() => None,
        Update::Keep | Update::Clear => Some(Sides::Partners(groups)),
        Update::Set(count) => Some(Sides::Alternating(count)),
    })
}
