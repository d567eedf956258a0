//! A table of ready-made text, which the terminal and the HTML report both draw.

#[derive(Debug, Clone)]
pub struct Column {
    pub title: String,
    pub is_number: bool,
    /// Left out, from the right, where the table would be too wide.
    pub is_optional: bool,
}

pub fn text(title: impl Into<String>) -> Column {
    Column {
        title: title.into(),
        is_number: false,
        is_optional: false,
    }
}

pub fn number(title: impl Into<String>) -> Column {
    Column {
        is_number: true,
        ..text(title)
    }
}

impl Column {
    pub fn optional(self) -> Self {
        Self {
            is_optional: true,
            ..self
        }
    }
}

#[derive(Debug, Clone)]
pub struct Grid {
    pub columns: Vec<Column>,
    /// Each has a cell for every column.
    pub rows: Vec<Vec<String>>,
}

/// Builds a row from values of any types that print.
macro_rules! row {
    ($($value:expr),+ $(,)?) => { vec![$($value.to_string()),+] };
}
pub(crate) use row;

/// A cell for a value that may be missing.
pub fn or_blank(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

impl Grid {
    pub fn new(
        columns: impl Into<Vec<Column>>,
        rows: impl IntoIterator<Item = Vec<String>>,
    ) -> Self {
        Self {
            columns: columns.into(),
            rows: rows.into_iter().collect(),
        }
    }
}
