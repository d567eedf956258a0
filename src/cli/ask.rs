//! An import at a terminal: its columns, then its open questions, then its games, before any is
//! kept. Each answer is some flags, so the command that is printed does just the same.

use super::columns::Chosen;
use crate::app::{Effect, Outcome};
use crate::error::{Error, Fault, Result};
use crate::hint::Hint;
use crate::play::menu;
use crate::question::Question;
use crate::sheets::read::Table;
use crate::view::{self, Page, Tone};
use crate::words::capitalised;

pub enum Settled {
    /// There was nothing to ask.
    Unasked,
    Declined,
    /// The flags that give the answers.
    By(Vec<String>),
}

/// Each of these tries the import with some more flags, and keeps nothing.
pub struct Trials<'a> {
    pub survey: &'a dyn Fn(&[String]) -> Result<Vec<Table>>,
    pub dry_run: &'a dyn Fn(&[String]) -> Result<Outcome>,
}

#[derive(PartialEq)]
enum Asked {
    Columns,
    Question(Question),
}

struct Answered {
    asked: Asked,
    flags: Vec<String>,
}

struct Talk<'a> {
    trials: Trials<'a>,
    is_dry_run: bool,
    answered: Vec<Answered>,
    /// They last when the user goes back.
    roles: Chosen,
}

pub fn settle(trials: Trials<'_>, is_dry_run: bool) -> Result<Settled> {
    let mut talk = Talk {
        trials,
        is_dry_run,
        answered: Vec::new(),
        roles: Chosen::default(),
    };
    loop {
        match talk.step() {
            Ok(Some(settled)) => return Ok(settled),
            Ok(None) => {}
            Err(error) if error.fault == Fault::Cancelled && !talk.answered.is_empty() => {
                talk.answered.pop();
            }
            Err(error) if matches!(error.fault, Fault::HungUp | Fault::Cancelled) => {
                return Ok(Settled::Declined);
            }
            Err(error) => return Err(error),
        }
    }
}

impl Talk<'_> {
    fn flags(&self) -> Vec<String> {
        self.answered
            .iter()
            .flat_map(|own| own.flags.clone())
            .collect()
    }

    /// Asks the next thing. Returns the outcome once there is one.
    fn step(&mut self) -> Result<Option<Settled>> {
        let flags = self.flags();
        let columns = self
            .answered
            .iter()
            .position(|own| own.asked == Asked::Columns);
        let tried = match columns {
            Some(_) => (self.trials.dry_run)(&flags),
            None => match (self.trials.survey)(&flags) {
                Ok(tables) if tables.iter().all(|it| it.plan.is_ours) => {
                    (self.trials.dry_run)(&flags)
                }
                Ok(tables) => {
                    self.review_columns(tables)?;
                    return Ok(None);
                }
                Err(refusal) => Err(refusal),
            },
        };
        let refusal = match tried {
            Ok(outcome) => return self.conclude(&outcome).map(Some),
            Err(refusal) => refusal,
        };
        let is_answered = self.ask(&refusal)?;
        let is_about_the_sheet = matches!(refusal.fault, Fault::Refused | Fault::Unreadable);
        match columns {
            _ if is_answered => {}
            Some(columns) if is_about_the_sheet => {
                menu::unless_refused::<()>(Err(refusal))?;
                self.answered.truncate(columns);
            }
            _ => return Err(refusal),
        }
        Ok(None)
    }

    fn review_columns(&mut self, tables: Vec<Table>) -> Result<()> {
        let earlier = self.flags();
        let survey = |more: &[String]| (self.trials.survey)(&[&earlier, more].concat());
        let flags = self.roles.review(tables, survey)?;
        self.answered.push(Answered {
            asked: Asked::Columns,
            flags,
        });
        Ok(())
    }

    /// For an import that would go through.
    fn conclude(&self, outcome: &Outcome) -> Result<Settled> {
        if self.answered.is_empty() {
            return Ok(Settled::Unasked);
        } else if self.is_dry_run {
            return Ok(Settled::By(self.flags()));
        }
        let is_wanted = confirm(outcome)?;
        Ok(if is_wanted {
            Settled::By(self.flags())
        } else {
            Settled::Declined
        })
    }

    /// Puts the first of a refusal's questions. Returns whether the user gave one of its answers.
    fn ask(&mut self, refusal: &Error) -> Result<bool> {
        let is_new = |question: &Question| {
            let asked = Asked::Question(question.clone());
            self.answered.iter().all(|own| own.asked != asked)
        };
        let Some(question) = refusal.hints.iter().find_map(|hint| match hint {
            Hint::Ask(question) if is_new(question) => Some(question),
            _ => None,
        }) else {
            return Ok(false);
        };
        // A list of problems is headed "nothing was imported", which it is too early to say.
        let cause = &refusal.cause;
        for problem in cause.split_once('\n').map_or(&**cause, |it| it.1).lines() {
            menu::say(Tone::Warning, &capitalised(problem.trim_start()));
        }
        let Some(flags) = self.put(question)? else {
            return Ok(false);
        };
        let asked = Asked::Question(question.clone());
        self.answered.push(Answered { asked, flags });
        Ok(true)
    }

    /// The flags of the answer, if it is one of those offered.
    fn put(&self, question: &Question) -> Result<Option<Vec<String>>> {
        let answers = &question.answers;
        let mut choices = Vec::from_iter(answers.iter().map(|answer| capitalised(&answer.meaning)));
        choices.push("None of these".to_owned());
        loop {
            let Some(answer) = answers.get(menu::choose(&question.text, &choices, None)?) else {
                return Ok(None);
            };
            let (Some(prompt), [fixed @ .., _]) = (answer.prompt, &answer.flags[..]) else {
                return Ok(Some(answer.flags.clone()));
            };
            // What is typed may be no date, title or year.
            let read = |typed: &str| {
                let flags = [fixed, &[typed.to_owned()]].concat();
                (self.trials.survey)(&[self.flags(), flags.clone()].concat())?;
                Ok(flags)
            };
            match menu::value(prompt, read) {
                Err(error) if error.fault == Fault::Cancelled => {}
                flags => return flags.map(Some),
            }
        }
    }
}

fn confirm(outcome: &Outcome) -> Result<bool> {
    let mut games = Page::default();
    if let Effect::Imported(imported) = &outcome.effect {
        view::import::account(&mut games, &imported.account);
        view::lists::import_preview(&mut games, &imported.merged, &imported.sample);
    }
    for warning in &outcome.warnings {
        games.say_as(Tone::Warning, capitalised(&warning.text));
    }
    menu::show(&games);
    Ok(menu::choose("Import these games?", &["Yes", "No"], Some(0))? == 0)
}
