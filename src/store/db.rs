//! An open database, and the few ways in which the rest of the store runs SQL on it.

use rusqlite::config::DbConfig;
use rusqlite::types::FromSql;
use rusqlite::{CachedStatement, Connection, Params, Row};

use super::rows::Columns;
use crate::error::Result;

/// An open database, inside a transaction.
pub struct Db {
    pub(super) connection: Connection,
}

/// Runs a statement for row after row, and looks it up in the cache only once.
pub struct Batch<'db> {
    db: &'db Db,
    sql: &'static str,
    statement: Option<CachedStatement<'db>>,
}

impl Batch<'_> {
    pub fn run(&mut self, sql: &'static str, params: impl Params) -> Result<()> {
        let statement = match &mut self.statement {
            Some(statement) if std::ptr::eq(self.sql, sql) => statement,
            other => other.insert(self.db.connection.prepare_cached(sql)?),
        };
        self.sql = sql;
        statement.execute(params)?;
        Ok(())
    }
}

impl Db {
    pub(super) fn configure(connection: Connection) -> Result<Self> {
        connection.set_prepared_statement_cache_capacity(64);
        // Or SQLite prepares a statement again once it has seen the values that are bound to it.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        // With the default rollback journal, one file is the whole record when at rest.
        connection.execute_batch(
            "PRAGMA foreign_keys = ON; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON",
        )?;
        Ok(Self { connection })
    }

    pub(super) fn run(&self, sql: &str, params: impl Params) -> Result<()> {
        self.connection.prepare_cached(sql)?.execute(params)?;
        Ok(())
    }

    pub(super) fn batch(&self) -> Batch<'_> {
        Batch {
            db: self,
            sql: "",
            statement: None,
        }
    }

    pub(super) fn each(
        &self,
        sql: &str,
        params: impl Params,
        mut visit: impl FnMut(&Row<'_>) -> Result<()>,
    ) -> Result<()> {
        let mut statement = self.connection.prepare_cached(sql)?;
        let mut rows = statement.query(params)?;
        while let Some(row) = rows.next()? {
            visit(row)?;
        }
        Ok(())
    }

    pub(super) fn all<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl Fn(&Row<'_>) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut statement = self.connection.prepare_cached(sql)?;
        statement.query_and_then(params, read)?.collect()
    }

    pub(super) fn first<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl Fn(&Row<'_>) -> Result<T>,
    ) -> Result<Option<T>> {
        let mut statement = self.connection.prepare_cached(sql)?;
        statement.query_and_then(params, read)?.next().transpose()
    }

    /// The values of a query that has one column.
    pub(super) fn column<T: FromSql>(&self, sql: &str, params: impl Params) -> Result<Vec<T>> {
        self.all(sql, params, |row| Ok(row.get(0)?))
    }

    /// The first value of a query that has one column. `None` for no row, or for NULL.
    pub(super) fn value<T: FromSql>(&self, sql: &str, params: impl Params) -> Result<Option<T>> {
        let value: Option<Option<T>> = self.first(sql, params, |row| Ok(row.get(0)?))?;
        Ok(value.flatten())
    }

    /// Selects the columns of `R`. `from` is the rest of the query, from `FROM` on.
    pub(super) fn select<R: Columns>(&self, from: &str, params: impl Params) -> Result<Vec<R>> {
        self.all(&R::select(from), params, R::read)
    }

    /// As [`Self::select`], holding one row at a time.
    pub(super) fn select_each<R: Columns>(
        &self,
        from: &str,
        params: impl Params,
        mut visit: impl FnMut(R) -> Result<()>,
    ) -> Result<()> {
        self.each(&R::select(from), params, |row| visit(R::read(row)?))
    }
}
