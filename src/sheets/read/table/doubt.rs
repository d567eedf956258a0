//! What a row leaves open.

use crate::hint::Warning;
use crate::question::Question;
use crate::sheets::read::grid::Row;
use crate::sheets::read::layout::is_player;
use crate::words::{join, quote};

pub struct Doubt {
    pub warning: Warning,
    /// A label that could be a player's name.
    pub name: Option<String>,
}

impl Doubt {
    /// `fate` says what has become of the row.
    pub fn about_player(row: &Row, name: &str, fate: &str) -> Self {
        let warning = Warning::new(format!("{} {fate}", describe(row)));
        Self {
            warning: warning.with_hint(is_player(name).into()),
            name: Some(name.to_owned()),
        }
    }

    pub fn about_near_total(row: &Row) -> Self {
        let text = format!(
            "{} is read as play, though it nearly adds up those above",
            describe(row)
        );
        Self {
            warning: Warning::new(text)
                .with_hint("If it is a total, correct it or delete it.".into()),
            name: None,
        }
    }

    pub fn about_total(row: &Row, may_be_play: bool) -> Self {
        let mut warning = Warning::new(format!(
            "{} is taken for a summary, and is left out",
            describe(row)
        ));
        warning.hint = may_be_play.then(|| is_total_row().into());
        Self {
            warning,
            name: None,
        }
    }
}

pub fn is_total_row() -> Question {
    Question::new("Was that row played?").answer(&["--no-total-row"], "it was played")
}

fn describe(row: &Row) -> String {
    format!("the row {}", quote(&join(row.values().take(5), ", ")))
}
