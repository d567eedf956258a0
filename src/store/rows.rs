//! Reads and writes columns by name, at the speed of doing so by position.
//!
//! `row.get("name")` searches the column names for every value of every row, and an export
//! reads millions. These macros make the SQL and the positions from one list of names instead.

use rusqlite::Row;

use crate::error::Result;

/// A struct declared with [`columns!`].
pub trait Columns: Sized {
    /// Each column, after a comma.
    const LIST: &str;

    fn read(row: &Row<'_>) -> Result<Self>;

    /// The query for these columns. `from` is the rest of it, from `FROM` on.
    fn select(from: &str) -> String {
        ["SELECT", Self::LIST.trim_start_matches(','), " ", from].concat()
    }
}

/// Declares a struct whose fields are the columns of those names. `field: Type = "SQL"`
/// reads an expression instead.
macro_rules! columns {
    ($(#[$doc:meta])* struct $name:ident {
        $($field:ident: $type:ty $(= $sql:literal)?),+ $(,)?
    }) => {
        $(#[$doc])*
        struct $name {
            $($field: $type),+
        }

        impl $crate::store::rows::Columns for $name {
            const LIST: &str = concat!($(", ", $($sql, " AS ",)? stringify!($field)),+);

            fn read(row: &rusqlite::Row<'_>) -> $crate::error::Result<Self> {
                enum Position {
                    $(#[allow(non_camel_case_types)] $field),+
                }
                Ok(Self {
                    $($field: row.get(Position::$field as usize)?),+
                })
            }
        }
    };
}
pub(super) use columns;

/// Inserts one row through a `Db` or a `Batch`: `insert!(db, "table", { "column": value, … })`.
macro_rules! insert {
    ($db:expr, $table:literal, {
        $first:literal: $first_value:expr $(, $column:literal: $value:expr)* $(,)?
    }) => {
        $db.run(
            concat!(
                "INSERT INTO ", $table, " (", $first, $(", ", $column,)* ") ",
                "VALUES (:", $first, $(", :", $column,)* ")"
            ),
            rusqlite::params![$first_value $(, $value)*],
        )
    };
}
pub(super) use insert;
