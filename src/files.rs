//! Writes a file whole or not at all: beside its destination, synced, then renamed.

use std::fs::File;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::error::{Error, Result, refuse};

/// A file on its way to `destination`. Dropping it leaves nothing behind.
pub struct Staged {
    file: NamedTempFile,
    destination: PathBuf,
}

impl Staged {
    pub fn beside(destination: &Path) -> Result<Self> {
        let failed = |error: std::io::Error| Error::file("write", destination, &error);
        // Following a link writes where it points, and leaves the link in place.
        let resolved = destination
            .canonicalize()
            .or_else(|_| std::path::absolute(destination))
            .map_err(failed)?;
        if resolved.exists() && !resolved.is_file() {
            let destination = destination.display();
            refuse!(
                "{destination} is not an ordinary file",
                "Name a file to write."
            );
        }
        // Created like any other file, where `tempfile` alone would make it private.
        let create = |path: &Path| {
            File::options()
                .read(true)
                .write(true)
                .create_new(true)
                .open(path)
        };
        let folder = resolved.parent().unwrap_or(&resolved);
        let file = tempfile::Builder::new()
            .prefix(".scorepad-")
            .make_in(folder, create)
            .map_err(|error| failed(error.kind().into()))?;
        Ok(Self {
            file,
            destination: resolved,
        })
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    pub fn file(&mut self) -> &mut File {
        self.file.as_file_mut()
    }

    pub fn finish(self) -> Result<()> {
        let failed = |error: std::io::Error| Error::file("write", &self.destination, &error);
        self.file.as_file().sync_all().map_err(failed)?;
        self.file
            .persist(&self.destination)
            .map_err(|error| failed(error.error))?;
        // This makes the new name durable too. Not every platform can open a folder.
        let _ = self
            .destination
            .parent()
            .map(|folder| File::open(folder)?.sync_all());
        Ok(())
    }
}

pub fn require_free(destination: &Path, force: bool) -> Result<()> {
    if destination.exists() && !force {
        let destination = destination.display();
        refuse!(
            "{destination} already exists",
            "Name another file, or add --force to replace it."
        );
    }
    Ok(())
}
