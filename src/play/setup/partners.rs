//! Asks whether a table plays in partnerships.

use crate::app::Who;
use crate::error::{Result, refuse};
use crate::play::menu;
use crate::rules::{Name, Sides, name};
use crate::words::{join, split_list};

pub fn ask(names: &[Name]) -> Result<Option<Sides<Who>>> {
    let counts =
        Vec::from_iter((2..names.len()).filter(|&count| names.len().is_multiple_of(count)));
    let alternating = |&count: &usize| {
        let side = |first: usize| join(names.iter().skip(first).step_by(count), " & ");
        join((0..count).map(side), " v ")
    };
    let mut choices = vec!["Everyone plays alone".to_owned()];
    choices.extend(counts.iter().map(alternating));
    choices.push("Other partners".to_owned());
    let Some(choice) = menu::choose("Any partners?", &choices, Some(0))?.checked_sub(1) else {
        return Ok(None);
    };
    if let Some(&count) = counts.get(choice) {
        return Ok(Some(Sides::Alternating(count)));
    }
    let question = "Partners, with ; between sides (Ana Ben; Cy Dee)";
    menu::value(question, |typed| groups(typed, names)).map(Some)
}

fn groups(typed: &str, names: &[Name]) -> Result<Sides<Who>> {
    let mut named = Vec::new();
    let mut groups = Vec::new();
    for side in typed.split(';') {
        let mut group = Vec::new();
        for word in split_list(side).filter(|&word| word != "&") {
            let partner = name::pick(word, names, |name| name, "at this table")?;
            if named.contains(&partner) {
                refuse!("{partner} is named twice", "Put each player on one side.");
            }
            named.push(partner);
            group.push(Who::Named(partner.to_string()));
        }
        if group.len() == names.len() {
            refuse!(
                "that leaves nobody to play against",
                "Put ; between the sides."
            );
        }
        groups.push(group);
    }
    groups.retain(|group| group.len() > 1);
    Ok(Sides::Partners(groups))
}
