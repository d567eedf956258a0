//! Writes a file whole or not at all: beside its destination, synced, then renamed.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::error::{Error, Result, refuse};

/// A file on its way to a destination. Dropping it leaves nothing behind.
pub struct Staged {
    file: NamedTempFile,
    destination: PathBuf,
    /// Where the destination leads. A link is written through, and stays in place.
    target: PathBuf,
    access: access::Access,
}

impl Staged {
    /// A file that replaces another keeps that one's mode.
    pub fn beside(destination: &Path) -> Result<Self> {
        Self::new(destination, access::Access::at(destination), None)
    }

    /// As [`Self::beside`], and open to nobody whom `original` keeps out.
    ///
    /// A writer whom a lock keeps alone may give the temporary file a `fixed_name`. What a
    /// killed one left under that name is then replaced, and does not pile up.
    pub fn copy_of(
        original: &Path,
        destination: &Path,
        fixed_name: Option<&OsStr>,
    ) -> Result<Self> {
        let access = access::Access::at(destination).no_wider_than(original);
        Self::new(destination, access, fixed_name)
    }

    fn new(destination: &Path, access: access::Access, fixed_name: Option<&OsStr>) -> Result<Self> {
        let failed = |error: io::Error| Error::file("write", destination, &error);
        if destination.exists() && !destination.is_file() {
            let destination = destination.display();
            refuse!(
                "{destination} is not an ordinary file",
                "Name a file to write."
            );
        }
        let target = follow_links(destination).map_err(failed)?;
        let folder = target.parent().unwrap_or(&target);
        let mut prefix = OsString::from(".scorepad-");
        let mut builder = tempfile::Builder::new();
        if let Some(name) = fixed_name {
            prefix.push(name);
            builder.rand_bytes(0);
            // Usually there is none.
            let _ = fs::remove_file(folder.join(&prefix));
        }
        let file = builder
            .prefix(&prefix)
            .make_in(folder, |path| access.create(path))
            // The rest of the error names the temporary file.
            .map_err(|error| failed(error.kind().into()))?;
        Ok(Self {
            file,
            destination: destination.to_owned(),
            target,
            access,
        })
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    /// The bare file, whose errors name nothing.
    pub fn file(&mut self) -> &mut File {
        self.file.as_file_mut()
    }

    pub fn finish(self) -> Result<()> {
        let failed = |error: io::Error| Error::file("write", &self.destination, &error);
        self.access.settle(self.file.as_file()).map_err(failed)?;
        self.file.as_file().sync_all().map_err(failed)?;
        self.file
            .persist(&self.target)
            .map_err(|refusal| failed(refusal.error))?;
        if let Some(folder) = open_folder_of(&self.target) {
            // This makes the new name durable too, where the file system can.
            let _ = folder.sync_all();
        }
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

/// The absolute path that `path` leads to. Unlike `canonicalize`, this needs no file there.
pub fn follow_links(path: &Path) -> io::Result<PathBuf> {
    const LONGEST_CHAIN: usize = 40;
    let mut path = std::path::absolute(path)?;
    for _ in 0..LONGEST_CHAIN {
        let Ok(target) = fs::read_link(&path) else {
            return Ok(path);
        };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its links go round in a circle"))
}

/// `None` on a platform that cannot open a folder.
pub fn open_folder_of(path: &Path) -> Option<File> {
    File::open(path.parent()?).ok()
}

#[cfg(unix)]
mod access {
    use std::fs::{File, Permissions};
    use std::io;
    use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
    use std::path::Path;

    const OWNER: u32 = 0o600;
    const EVERYONE: u32 = 0o666;

    /// Who may use a staged file.
    #[derive(Clone, Copy)]
    pub enum Access {
        /// This mode, less the umask.
        New(u32),
        /// Exactly this mode, which comes from the file being replaced.
        Kept(u32),
    }

    fn mode_of(path: &Path) -> Option<u32> {
        Some(path.metadata().ok()?.permissions().mode() & 0o777)
    }

    impl Access {
        pub fn at(destination: &Path) -> Self {
            mode_of(destination).map_or(Self::New(EVERYONE), Self::Kept)
        }

        /// The owner may still write, so that the copy of a read-only file is of use.
        pub fn no_wider_than(self, original: &Path) -> Self {
            let limit = OWNER | mode_of(original).unwrap_or_default();
            match self {
                Self::New(mode) => Self::New(mode & limit),
                Self::Kept(mode) => Self::Kept(mode & limit),
            }
        }

        pub fn create(self, path: &Path) -> io::Result<File> {
            let mode = match self {
                Self::New(mode) => mode,
                Self::Kept(_) => OWNER,
            };
            File::options()
                .write(true)
                .create_new(true)
                .mode(mode)
                .open(path)
        }

        /// Gives a written file its final mode.
        pub fn settle(self, file: &File) -> io::Result<()> {
            let present = file.metadata()?.permissions().mode() & 0o777;
            match self {
                // On a memory stick all files have one mode, and setting it is an error.
                Self::Kept(mode) if mode != present => {
                    file.set_permissions(Permissions::from_mode(mode))
                }
                _ => Ok(()),
            }
        }
    }
}

/// Where there are no modes, a file takes its permissions from its folder.
#[cfg(not(unix))]
mod access {
    use std::{fs::File, io, path::Path};

    #[derive(Clone, Copy)]
    pub struct Access;

    impl Access {
        pub fn at(_destination: &Path) -> Self {
            Self
        }

        pub fn no_wider_than(self, _original: &Path) -> Self {
            self
        }

        pub fn create(self, path: &Path) -> io::Result<File> {
            File::create_new(path)
        }

        pub fn settle(self, _file: &File) -> io::Result<()> {
            Ok(())
        }
    }
}
