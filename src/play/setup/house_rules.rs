//! Lists the terms that a new game would have, and changes whichever is chosen.

use crate::app::{App, NewGame};
use crate::error::{Fault, Result};
use crate::play::menu;
use crate::rules::{Setting, Setup};
use crate::view;

pub fn ask(app: &App, game: &mut NewGame) -> Result<()> {
    loop {
        let setup = app.terms_of(game)?;
        let settings = setup.settings();
        let mut choices = vec!["Play by these".to_owned()];
        choices.push(format!(
            "The end of the game: {}",
            view::game::limits(&setup)
        ));
        choices.extend(
            settings
                .iter()
                .map(|(setting, value)| in_words(setting, value)),
        );
        let changed = match menu::choose("House rules: choose one to change it", &choices, Some(0))?
        {
            0 => return Ok(()),
            1 => super::ask_limit().map(|caps| game.terms.caps = caps),
            chosen => {
                let (setting, _) = settings[chosen - 2];
                ask_value(setting, &setup).map(|value| game.terms.settings.push((setting, value)))
            }
        };
        match changed {
            Err(error) if error.fault != Fault::Cancelled => return Err(error),
            _ => {}
        }
    }
}

fn in_words(setting: &Setting, value: &str) -> String {
    let alternatives = setting.alternatives();
    let chosen = alternatives.iter().find(|(word, _)| *word == value);
    format!(
        "{}: {}",
        setting.label,
        chosen.map_or(value, |(_, meaning)| meaning)
    )
}

fn ask_value(setting: &Setting, setup: &Setup) -> Result<String> {
    let (words, meanings): (Vec<&str>, Vec<&str>) = setting.alternatives().into_iter().unzip();
    if !words.is_empty() {
        return Ok(words[menu::choose(setting.label, &meanings, None)?].to_owned());
    }
    menu::value(setting.label, |typed| {
        setting.apply(&mut setup.clone(), typed)?;
        Ok(typed.to_owned())
    })
}
