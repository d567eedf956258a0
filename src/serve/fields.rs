//! What a form or a query holds, as text by name.

use std::collections::HashMap;
use std::str::FromStr;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::answers::Answers;
use crate::error::{Error, Result};

pub const ANSWERS: &str = "answers";

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(transparent)]
pub struct Fields(HashMap<String, String>);

impl Fields {
    /// `None` for a field that is missing or blank.
    pub fn text(&self, name: &str) -> Option<&str> {
        let text = self.0.get(name)?.trim();
        (!text.is_empty()).then_some(text)
    }

    pub fn has(&self, name: &str) -> bool {
        self.text(name).is_some()
    }

    /// Whether the form has this field, with nothing in it.
    pub fn is_blank(&self, name: &str) -> bool {
        self.0.contains_key(name) && !self.has(name)
    }

    /// `None` also for a field that is no `T`.
    pub fn get<T: FromStr>(&self, name: &str) -> Option<T> {
        self.text(name)?.parse().ok()
    }

    /// A field that the page fills in itself, so that only a damaged form lacks it.
    pub fn require<T: FromStr>(&self, name: &str) -> Result<T> {
        self.get(name).ok_or_else(|| damaged(name))
    }

    /// As [`Self::require`], for a value that the page carries as JSON.
    pub fn json<T: DeserializeOwned>(&self, name: &str) -> Result<T> {
        serde_json::from_str(self.text(name).unwrap_or_default()).map_err(|_| damaged(name))
    }

    /// A field that may be left blank, as `read` makes it out.
    pub fn read<T>(&self, name: &str, read: impl Fn(&str) -> Result<T>) -> Result<Option<T>> {
        self.text(name).map(read).transpose()
    }

    /// As [`Self::read`], for a number or a sum with a box that puts a minus before it.
    pub fn signed(&self, name: &str, read: impl Fn(&str) -> Result<i64>) -> Result<Option<i64>> {
        self.read(name, |text| {
            match self.has(&minus_field(name)) && !text.starts_with(['-', '−']) {
                true => read(&format!("-{}", text.trim_start_matches('+'))),
                false => read(text),
            }
        })
    }

    /// What a phone has said to the questions that this form raised before.
    pub fn answers(&self) -> Answers {
        Answers::Person(self.json(ANSWERS).unwrap_or_default())
    }

    /// All but those answers.
    pub fn entry(&self) -> impl Iterator<Item = (&String, &String)> {
        self.0.iter().filter(|(name, _)| *name != ANSWERS)
    }

    pub fn set(&mut self, name: &str, value: impl ToString) {
        self.0.insert(name.to_owned(), value.to_string());
    }
}

/// A phone's number keys have no minus sign, so that is a box of its own.
pub fn minus_field(number: &str) -> String {
    format!("minus-{}", number.trim_start_matches("score-"))
}

fn damaged(name: &str) -> Error {
    Error::unreadable(
        format!("the form came without its {name}"),
        "Load the page again.",
    )
}
