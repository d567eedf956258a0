//! Every question outside the live pad, asked through dialoguer.
//!
//! Esc ends one in [`Fault::Cancelled`], and Ctrl-C in [`Fault::HungUp`].

use console::Term;
use dialoguer::theme::ColorfulTheme;
use dialoguer::{Confirm, FuzzySelect, Input};

use super::signals::HeldSignals;
use super::terminal;
use crate::answers::Answers;
use crate::error::{Error, Fault, Result};
use crate::hint::Hint;
use crate::view::{Page, Tone};
use crate::words::{capitalised, is_control};

pub fn show(page: &Page) {
    let term = Term::stdout();
    let text = page.text_in(term.size().1.into());
    // With the terminal gone, the next question finds that out.
    let _ = term.write_str(&text);
}

pub fn say(tone: Tone, text: &str) {
    let mut page = Page::default();
    page.say_as(tone, text);
    show(&page);
}

/// A sheet's text may be part of a question, and must not act on the terminal.
fn harmless(text: &str) -> String {
    text.replace(is_control, " ")
}

fn ask<T>(prompt: impl Fn(&ColorfulTheme, &Term) -> dialoguer::Result<Option<T>>) -> Result<T> {
    let term = Term::stdout();
    loop {
        let signals = HeldSignals::hold();
        let answer = prompt(&ColorfulTheme::default(), &term);
        let _ = term.show_cursor();
        match answer {
            Ok(Some(answer)) => return Ok(answer),
            Ok(None) => return Err(cancelled()),
            // Any signal ends the wait for a key.
            Err(_) if signals.was_resized() => drop(term.clear_screen()),
            Err(_) => return Err(Error::hung_up()),
        }
    }
}

fn cancelled() -> Error {
    Error::new(Fault::Cancelled, "that was cancelled", "Choose again.")
}

/// Returns the index of the choice. With no `usual` one, Enter alone picks nothing.
pub fn choose(question: &str, choices: &[impl AsRef<str>], usual: Option<usize>) -> Result<usize> {
    ask(|theme, term| {
        let mut menu = FuzzySelect::with_theme(theme)
            .with_prompt(harmless(question))
            .items(choices.iter().map(|choice| harmless(choice.as_ref())));
        if let Some(usual) = usual {
            menu = menu.default(usual);
        }
        menu.interact_on_opt(term)
    })
}

/// Only y or n answers, and not one that was typed before the question was there to see.
pub fn confirm(question: &str) -> Result<bool> {
    terminal::drop_keys_typed_ahead();
    ask(|theme, term| {
        let confirm = Confirm::with_theme(theme).with_prompt(harmless(question));
        confirm.interact_on_opt(term)
    })
}

pub fn line(question: &str) -> Result<String> {
    let typed: String = ask(|theme, term| {
        let input = Input::with_theme(theme).with_prompt(harmless(question));
        input.allow_empty(true).interact_text_on(term).map(Some)
    })?;
    match typed.trim() {
        "q" => Err(Error::hung_up()),
        typed => Ok(typed.to_owned()),
    }
}

/// Asks until `read` accepts the line. dialoguer's line takes no Esc, so an empty one goes back.
pub fn value<T>(question: &str, read: impl Fn(&str) -> Result<T>) -> Result<T> {
    loop {
        let typed = line(question)?;
        if typed.is_empty() {
            return Err(cancelled());
        }
        if let Some(value) = unless_refused(read(&typed))? {
            return Ok(value);
        }
    }
}

/// Explains a refusal, so that the question can be asked again. No command can be typed here,
/// so only plain advice is passed on.
pub fn unless_refused<T>(result: Result<T>) -> Result<Option<T>> {
    let refusal = match result {
        Err(refusal) if !matches!(refusal.fault, Fault::HungUp | Fault::Cancelled) => refusal,
        result => return result.map(Some),
    };
    say(Tone::Error, &format!("✗ {}", refusal.cause));
    for hint in &refusal.hints {
        if let Hint::Advice(advice) = hint {
            say(Tone::Plain, advice);
        }
    }
    Ok(None)
}

/// Tries `attempt` again with each answer, until it ends in no question. A no that answers
/// nothing leaves the doubt as a refusal.
pub fn settle<T>(answers: &mut Answers, attempt: impl Fn(&Answers) -> Result<T>) -> Result<T> {
    loop {
        let asked = match attempt(answers) {
            Err(asked) => asked,
            done => return done,
        };
        let Some(question) = asked.question() else {
            return Err(asked);
        };
        say(Tone::Warning, &format!("{}.", capitalised(&asked.cause)));
        let answer = usize::from(!confirm(&question.text)?);
        if answer >= question.answers.len() {
            let mut refusal = asked;
            refusal.hints[0] = "Nothing was saved. Enter it again as it should be.".into();
            return Err(refusal);
        }
        *answers = answers.with(&asked, answer);
    }
}
