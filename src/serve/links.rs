//! The two secrets that let a phone in. They are kept in a private file beside the database
//! and not in it, so that no export, archive or backup holds them.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;

use tempfile::NamedTempFile;

use crate::error::{Error, Fault, Result};

/// What a link lets its holder do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    Watch,
    Keep,
}

/// 128 random bits. Being one number, it takes as long to compare whichever digits are wrong.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Secret(u128);

impl Secret {
    fn random() -> io::Result<Self> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
        Ok(Self(u128::from_be_bytes(bytes)))
    }

    fn read(text: &str) -> Option<Self> {
        let secret = Self(u128::from_str_radix(text, 16).ok()?);
        (secret.text() == text).then_some(secret)
    }

    fn text(self) -> String {
        format!("{:032x}", self.0)
    }

    pub fn url(self, origin: SocketAddr) -> String {
        format!("http://{origin}/{}/", self.text())
    }
}

#[derive(Clone, Copy)]
pub struct Links {
    pub watch: Secret,
    pub keep: Secret,
}

impl Links {
    pub fn load_or_make(database: &Path) -> Result<Self> {
        let path = file_beside(database);
        match fs::read(&path) {
            Ok(bytes) => Self::read(&String::from_utf8_lossy(&bytes)).ok_or_else(|| {
                let cause = format!("{} does not hold two links", path.display());
                Error::new(Fault::System, cause, "Make others with --new-links.")
            }),
            Err(error) if error.kind() == ErrorKind::NotFound => Self::renew(database),
            Err(error) => Err(Error::file("read", &path, &error)),
        }
    }

    pub fn renew(database: &Path) -> Result<Self> {
        let links = Self {
            watch: Secret::random()?,
            keep: Secret::random()?,
        };
        let path = file_beside(database);
        links
            .write(&path)
            .map_err(|error| Error::file("write", &path, &error))?;
        Ok(links)
    }

    pub fn role_of(&self, offered: &str) -> Option<Role> {
        match Secret::read(offered)? {
            secret if secret == self.watch => Some(Role::Watch),
            secret if secret == self.keep => Some(Role::Keep),
            _ => None,
        }
    }

    fn read(text: &str) -> Option<Self> {
        let ["watch", watch, "keep", keep] = Vec::from_iter(text.split_whitespace())[..] else {
            return None;
        };
        Some(Self {
            watch: Secret::read(watch)?,
            keep: Secret::read(keep)?,
        })
    }

    fn write(&self, path: &Path) -> io::Result<()> {
        let path = std::path::absolute(path)?;
        let folder = path.parent().unwrap_or(&path);
        fs::create_dir_all(folder)?;
        // A temporary file is its owner's alone from the start, and stays so when renamed.
        let mut file = NamedTempFile::new_in(folder)?;
        writeln!(file, "watch {}", self.watch.text())?;
        writeln!(file, "keep {}", self.keep.text())?;
        file.as_file().sync_all()?;
        file.persist(&path)?;
        Ok(())
    }
}

fn file_beside(database: &Path) -> PathBuf {
    database.with_added_extension("links")
}

/// What has become known of a connection.
#[derive(Default)]
pub struct Caller {
    /// Set once it has shown a link.
    pub role: OnceLock<Role>,
    pub is_streaming: AtomicBool,
}

impl Caller {
    pub fn entitlement(&self) -> u8 {
        match self.role.get() {
            None => 0,
            Some(Role::Watch) => 1,
            Some(Role::Keep) => 2,
        }
    }
}
