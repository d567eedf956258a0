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
/// The fields that a home-made sheet is likely to have.
#[rustfmt::skip]
pub const EVERYDAY: [Field; 18] = {
    use Field::*;
    [Date, Game, Table, Title, Round, Dealer, Player, Bid, Cards, Won, Pile, Hand, Specialty,
     Score, Total, Winner, Place, Side]
};

/// Something other than the row that a column may be about.
struct About {
    meaning: &'static str,
    /// What comes before its name or number in a role.
    word: &'static str,
    prompt: &'static str,
}

#[rustfmt::skip]
const SUBJECTS: [About; 5] = [
    About { meaning: "part of one player's entry", word: "",
        prompt: "The player's name" },
    About { meaning: "one round's, with rounds across the top", word: "round ",
        prompt: "The round's number" },
    About { meaning: "one game's, with games across the top", word: "game ",
        prompt: "The game's number" },
    About { meaning: "one of several names in the row, or its entry", word: "pair ",
        prompt: "Which of those names, as a number" },
    About { meaning: "whoever took a place, or their entry", word: "place ",
        prompt: "The place, as a number" },
];

/// A line of the menu of roles.
enum Choice {
    Role(Option<Role>),
    /// It takes more questions.
    About(&'static About),
}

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

    /// Shows the columns until the user accepts them. `tables` are as planned without these roles,
    /// and `survey` plans them with more flags. Returns the flags that settle every column as it
    /// was last shown.
    pub fn review(
        &mut self,
        mut tables: Vec<Table>,
        survey: impl Fn(&[String]) -> Result<Vec<Table>>,
    ) -> Result<Vec<String>> {
        if !self.0.is_empty() {
            tables = survey(&self.flags())?;
        }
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
    let shared = |field: &Field| Choice::Role(Some(field.shared()));
    let rarer = Field::ALL.iter().filter(|it| !EVERYDAY.contains(it));
    let mut choices = vec![Choice::Role(None)];
    if !column.header.is_empty() {
        choices.push(Choice::Role(Some(as_player)));
    }
    choices.extend(EVERYDAY.iter().map(shared));
    choices.extend(SUBJECTS.iter().map(Choice::About));
    choices.extend(rarer.map(shared));
    let meanings = Vec::from_iter(choices.iter().map(|choice| match choice {
        Choice::Role(role) => Column::meaning(role.as_ref()),
        Choice::About(about) => about.meaning.to_owned(),
    }));
    let index = menu::choose(&format!("What is {}?", column.name), &meanings, Some(0))?;
    match choices.swap_remove(index) {
        Choice::Role(role) => Ok(role),
        Choice::About(about) => role_about(about).map(Some),
    }
}

fn role_about(About { word, prompt, .. }: &About) -> Result<Role> {
    let fields = [&[Field::Player][..], &Field::OF_ENTRY].concat();
    let words = Vec::from_iter(fields.iter().map(|field| field.word()));
    let field = fields[menu::choose("What does it hold?", &words, None)?];
    menu::value(prompt, |typed| format!("{field} of {word}{typed}").parse())
}
