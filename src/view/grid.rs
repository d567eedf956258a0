//! A table of ready-made text, which the terminal and the HTML report both draw.

#[derive(Debug, Clone)]
pub struct Column {
    pub title: String,
    pub content: Content,
    pub need: Need,
    /// How to read it, which is said only where the column is shown.
    pub note: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Content {
    /// May wrap at its spaces.
    Words,
    /// Says whose row it is, and stays on one line.
    Name,
    Number,
}

/// Where a table would be too wide, its columns are left out in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    /// Only for a terminal with room to spare.
    Ornament,
    /// Follows from the columns beside it.
    Derived,
    Minor,
    Useful,
    Wanted,
    Always,
    /// What the table is ranked by.
    Deciding,
}

fn column(title: impl Into<String>, content: Content) -> Column {
    Column {
        title: title.into(),
        content,
        need: Need::Always,
        note: None,
    }
}

pub fn text(title: impl Into<String>) -> Column {
    column(title, Content::Words)
}

pub fn name(title: impl Into<String>) -> Column {
    column(title, Content::Name)
}

pub fn number(title: impl Into<String>) -> Column {
    column(title, Content::Number)
}

impl Column {
    pub fn needed(self, need: Need) -> Self {
        Self { need, ..self }
    }

    pub fn noted(self, note: Option<String>) -> Self {
        Self { note, ..self }
    }

    pub fn optional(self) -> Self {
        self.needed(Need::Ornament)
    }

    pub fn is_number(&self) -> bool {
        self.content == Content::Number
    }
}

#[derive(Debug, Clone)]
pub struct Grid {
    pub columns: Vec<Column>,
    /// Each has a cell for every column.
    pub rows: Vec<Vec<String>>,
    /// In HTML, where the name in each row leads, if anywhere.
    pub links: Vec<String>,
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
    /// The columns that have anything in them, each with its index.
    pub fn filled_columns(&self) -> impl Iterator<Item = (usize, &Column)> {
        let is_filled = |index: usize| self.rows.iter().any(|row| !row[index].is_empty());
        let columns = self.columns.iter().enumerate();
        columns.filter(move |&(index, _)| is_filled(index))
    }

    pub fn new(
        columns: impl Into<Vec<Column>>,
        rows: impl IntoIterator<Item = Vec<String>>,
    ) -> Self {
        Self {
            columns: columns.into(),
            rows: rows.into_iter().collect(),
            links: Vec::new(),
        }
    }
}
