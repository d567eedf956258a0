//! Free text: notes, locations, wrestlers and their moves.

use std::str::FromStr;

use crate::error::{Error, Result, refuse};
use crate::words::{is_control, serde_as_text};
use derive_more::Display;

const MAX_CHARACTERS: usize = 2000;

/// Text that is safe to print: no control character but line breaks and tabs.
#[derive(Debug, Clone, PartialEq, Eq, Display)]
pub struct Text(String);

impl Text {
    /// Reads an optional field, which empty text clears.
    pub fn optional(text: &str) -> Result<Option<Self>> {
        if text.trim().is_empty() {
            Ok(None)
        } else {
            text.parse().map(Some)
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Text {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim().replace("\r\n", "\n");
        let length = text.chars().count();
        if length > MAX_CHARACTERS {
            refuse!(
                "the text is {length} characters long",
                "Shorten it to {MAX_CHARACTERS} characters."
            );
        }
        if text.contains(|c| is_control(c) && !matches!(c, '\n' | '\t')) {
            refuse!(
                "the text holds a control character",
                "Type it again as plain text."
            );
        }
        Ok(Self(text))
    }
}

serde_as_text!(Text);
