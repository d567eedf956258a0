//! The screen of an import's columns: each with some of its values, and what it is taken to hold.

use std::collections::HashSet;

use crate::error::{Fault, Result};
use crate::play::menu;
use crate::sheets::read::{Column, Field, Role, Subject, Table};
use crate::view::Tone;
use crate::words::{Keyword, capitalised};

/// In characters, so that a row fits 80 columns.
const NAME_WIDTH: usize = 18;
const VALUES_WIDTH: usize = 32;
/// What else a column may be about, and the word by which a role says so.
const SUBJECTS: [(&str, &str, &str); 5] = [
    ("part of one player's entry", "", "The player's name"),
    (
        "one round's, with rounds across the top",
        "round ",
        "The round's number",
    ),
    (
        "one game's, with games across the top",
        "game ",
        "The game's number",
    ),
    (
        "one of several names in the row, or its entry",
        "pair ",
        "Which of those names, as a number",
    ),
    (
        "whoever took a place, or their entry",
        "place ",
        "The place, as a number",
    ),
];

/// The roles that the user has given, each as its flag and value.
#[derive(Default)]
pub struct Chosen(Vec<(String, [String; 2])>);

impl Chosen {
    pub fn flags(&self) -> Vec<String> {
        self.0.iter().flat_map(|(_, flags)| flags.clone()).collect()
    }

    fn set(&mut self, column: &Column, role: Option<&Role>) {
        self.0.retain(|(name, _)| *name != column.name);
        self.0.push((column.name.clone(), column.flag(role)));
    }

    /// Shows the columns until the user accepts them. `survey` plans the tables with some more
    /// flags. Returns the flags that settle every column as it was last shown.
    pub fn review(
        &mut self,
        survey: impl Fn(&[String]) -> Result<Vec<Table>>,
    ) -> Result<Vec<String>> {
        let mut tables = survey(&self.flags())?;
        loop {
            let columns = distinct_columns(&tables);
            for doubt in columns.iter().filter_map(|column| column.doubt.as_ref()) {
                menu::say(Tone::Warning, &format!("{}.", capitalised(&doubt.cause)));
            }
            let mut choices = vec!["Yes, read them so".to_owned()];
            choices.extend(columns.iter().map(|column| describe(column)));
            let choice = menu::choose(
                "Are these columns right? Choose one to change it",
                &choices,
                Some(0),
            )?;
            let Some(column) = choice.checked_sub(1).map(|index| columns[index]) else {
                return Ok([self.flags(), accepting(&columns)].concat());
            };
            let role = match choose_role(column) {
                Err(error) if error.fault == Fault::Cancelled => continue,
                role => role?,
            };
            let before = self.0.clone();
            self.set(column, role.as_ref());
            match menu::unless_refused(survey(&self.flags()))? {
                Some(planned) => tables = planned,
                None => self.0 = before,
            }
        }
    }
}

/// A flag speaks of every column of its name, so each name is shown once.
fn distinct_columns(tables: &[Table]) -> Vec<&Column> {
    let mut seen = HashSet::new();
    let plans = tables.iter().map(|table| &table.plan);
    let columns = plans
        .filter(|plan| !plan.is_ours)
        .flat_map(|plan| &plan.columns);
    let used = columns.filter(|column| !(column.header.is_empty() && column.is_empty()));
    used.filter(|column| seen.insert(&column.name)).collect()
}

fn describe(column: &Column) -> String {
    let name = match column.name == column.header {
        true => column.name.clone(),
        false => format!("{} {}", column.name, column.header),
    };
    let values = column.examples();
    let role = Column::meaning(column.role.as_ref());
    let mark = if column.doubt.is_some() { "?" } else { "" };
    format!("{name:NAME_WIDTH$.NAME_WIDTH$}  {values:VALUES_WIDTH$.VALUES_WIDTH$}  {role}{mark}")
}

/// The flags that say yes to each guess.
fn accepting(columns: &[&Column]) -> Vec<String> {
    let doubtful = columns.iter().filter(|column| column.doubt.is_some());
    let (rest, read): (Vec<&Column>, Vec<_>) = doubtful.partition(|column| column.role.is_none());
    let mut flags = Vec::from_iter(read.iter().flat_map(|it| it.flag(it.role.as_ref())));
    match rest[..] {
        [] => {}
        [only] => flags.extend(only.flag(None)),
        _ => flags.push("--ignore-rest".to_owned()),
    }
    flags
}

fn choose_role(column: &Column) -> Result<Option<Role>> {
    let as_player = Subject::Player(column.header.clone()).role(Field::Bid);
    let mut roles = vec![None];
    roles.extend((!column.header.is_empty()).then_some(Some(as_player)));
    let rarer = Field::ALL
        .iter()
        .filter(|field| !Field::EVERYDAY.contains(field));
    roles.extend(
        Field::EVERYDAY
            .iter()
            .chain(rarer)
            .map(|&field| Some(field.shared())),
    );
    let mut choices = Vec::from_iter(roles.iter().map(|role| Column::meaning(role.as_ref())));
    let place = Field::EVERYDAY.len() + roles.len() - Field::ALL.len();
    choices.splice(
        place..place,
        SUBJECTS.map(|(meaning, ..)| meaning.to_owned()),
    );
    let choice = menu::choose(&format!("What is {}?", column.name), &choices, Some(0))?;
    let Some((_, word, prompt)) = choice.checked_sub(place).and_then(|it| SUBJECTS.get(it)) else {
        return Ok(roles.swap_remove(if choice < place {
            choice
        } else {
            choice - SUBJECTS.len()
        }));
    };
    let fields = [&[Field::Player][..], &Field::OF_ENTRY].concat();
    let words = Vec::from_iter(fields.iter().map(|field| field.word()));
    let field = fields[menu::choose("What does it hold?", &words, None)?];
    menu::value(prompt, |typed| format!("{field} of {word}{typed}").parse()).map(Some)
}
