//! Puts an import's open questions as menus, and shows its games before they are kept.

use crate::app::{Effect, Outcome};
use crate::error::{Error, Fault, Result};
use crate::hint::Hint;
use crate::play::menu;
use crate::question::Question;
use crate::view::{self, Page, Tone};
use crate::words::capitalised;

pub enum Settled {
    /// There was nothing to ask.
    Unasked,
    Declined,
    /// The flags that give the answers.
    By(Vec<String>),
}

/// A question, with what raised it.
struct Open {
    about: String,
    question: Question,
    /// The import goes through without an answer.
    may_stay_open: bool,
}

/// `rehearse` tries the import with some more flags, and keeps nothing.
pub fn settle(
    rehearse: impl Fn(&[String]) -> Result<Outcome>,
    is_dry_run: bool,
) -> Result<Settled> {
    let first_try = rehearse(&[]);
    if next_question(&first_try, &[]).is_none() {
        return Ok(Settled::Unasked);
    }
    match converse(first_try, rehearse, is_dry_run) {
        Err(error) if matches!(error.fault, Fault::HungUp | Fault::Cancelled) => {
            Ok(Settled::Declined)
        }
        settled => settled,
    }
}

/// A question, and the flags of its answer.
type Answered = (Question, Vec<String>);

fn flags_of(answered: &[Answered]) -> Vec<String> {
    answered
        .iter()
        .flat_map(|(_, flags)| flags)
        .cloned()
        .collect()
}

fn converse(
    mut tried: Result<Outcome>,
    rehearse: impl Fn(&[String]) -> Result<Outcome>,
    is_dry_run: bool,
) -> Result<Settled> {
    let mut answered: Vec<Answered> = Vec::new();
    loop {
        let flags = flags_of(&answered);
        let step = match (next_question(&tried, &answered), &tried) {
            (Some(open), _) => ask(open, &flags, &rehearse),
            (None, Ok(outcome)) if !is_dry_run => confirm(outcome, flags),
            // Any refusal is told as it would be without a terminal.
            (None, _) => return Ok(Settled::By(flags)),
        };
        match step {
            Ok(Step::End(settled)) => return Ok(settled),
            Ok(Step::Again) => {}
            Ok(Step::On(answer, outcome)) => {
                answered.push(answer);
                tried = *outcome;
            }
            Err(error) if error.fault == Fault::Cancelled && !answered.is_empty() => {
                answered.pop();
                tried = rehearse(&flags_of(&answered));
            }
            Err(error) => return Err(error),
        }
    }
}

enum Step {
    /// With how the import goes under that answer.
    On(Answered, Box<Result<Outcome>>),
    Again,
    End(Settled),
}

fn ask(
    open: Open,
    flags: &[String],
    rehearse: impl Fn(&[String]) -> Result<Outcome>,
) -> Result<Step> {
    // A list of problems is headed "nothing was imported", which it is too early to say.
    let problems = open
        .about
        .split_once('\n')
        .map_or(&*open.about, |(_, list)| list);
    for problem in problems.lines() {
        menu::say(Tone::Warning, &capitalised(problem.trim_start()));
    }
    let Some(answer) = put(&open)? else {
        return Ok(Step::End(Settled::By(flags.to_vec())));
    };
    match rehearse(&[flags, &answer].concat()) {
        // What was typed is no date, title or year.
        Err(slip) if is_slip(&slip, &answer) => {
            menu::unless_refused::<()>(Err(slip))?;
            Ok(Step::Again)
        }
        outcome => Ok(Step::On((open.question, answer), Box::new(outcome))),
    }
}

fn confirm(outcome: &Outcome, flags: Vec<String>) -> Result<Step> {
    let mut games = Page::default();
    if let Effect::Imported(imported) = &outcome.effect {
        view::import::account(&mut games, &imported.account);
        view::lists::import_preview(&mut games, &imported.merged, &imported.sample);
    }
    for warning in &outcome.warnings {
        games.say_as(Tone::Warning, capitalised(&warning.text));
    }
    menu::show(&games);
    let choice = menu::choose("Import these games?", &["Yes", "No"], Some(0))?;
    Ok(Step::End(if choice == 0 {
        Settled::By(flags)
    } else {
        Settled::Declined
    }))
}

fn is_slip(refusal: &Error, answer: &[String]) -> bool {
    refusal.fault == Fault::Unreadable
        && !answer.is_empty()
        && !refusal
            .hints
            .iter()
            .any(|hint| matches!(hint, Hint::Ask(_)))
}

/// The flags of the answer, which are none to leave things as they are. `None` gives up.
fn put(open: &Open) -> Result<Option<Vec<String>>> {
    let answers = &open.question.answers;
    let mut choices = Vec::from_iter(answers.iter().map(|answer| capitalised(&answer.meaning)));
    choices.push(
        if open.may_stay_open {
            "Leave it as it is read"
        } else {
            "None of these"
        }
        .to_owned(),
    );
    loop {
        let Some(answer) = answers.get(menu::choose(&open.question.text, &choices, None)?) else {
            return Ok(open.may_stay_open.then(Vec::new));
        };
        let mut flags = answer.flags.clone();
        if let (Some(prompt), Some(example)) = (answer.prompt, flags.last_mut()) {
            match menu::value(prompt, |typed| Ok(typed.to_owned())) {
                Err(error) if error.fault == Fault::Cancelled => continue,
                typed => *example = typed?,
            }
        }
        return Ok(Some(flags));
    }
}

fn next_question(tried: &Result<Outcome>, answered: &[Answered]) -> Option<Open> {
    let open = |about: &str, hint: &Hint| match hint {
        Hint::Ask(question) if answered.iter().all(|(asked, _)| asked != question) => Some(Open {
            about: about.to_owned(),
            question: question.clone(),
            may_stay_open: tried.is_ok(),
        }),
        _ => None,
    };
    match tried {
        Ok(outcome) => outcome
            .warnings
            .iter()
            .find_map(|warning| open(&warning.text, warning.hint.as_ref()?)),
        Err(refusal) => refusal
            .hints
            .iter()
            .find_map(|hint| open(&refusal.cause, hint)),
    }
}
