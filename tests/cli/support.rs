use std::process::{Command, Output};

pub use crate::laptop::*;

pub const BINARY: &str = env!("CARGO_BIN_EXE_scorepad");

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Self {
            code: output.status.code().unwrap_or(-1),
            out: text(&output.stdout),
            err: text(&output.stderr),
        }
    }
}

impl Laptop {
    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.path(""))
            .env("SCOREPAD_DB", "pad.db")
            .env("SCOREPAD_NOW", NOW)
            .env("TZ", "UTC");
        for name in [
            "SCOREPAD_GAME",
            "SCOREPAD_WAIT",
            "COLUMNS",
            "CLICOLOR_FORCE",
            "NO_COLOR",
        ] {
            command.env_remove(name);
        }
        command.envs(self.env.iter().cloned());
        command
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = self.program(BINARY);
        command.args(shlex::split(line).unwrap_or_else(|| panic!("bad quotes in {line}")));
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        self.command(line).output().unwrap().into()
    }
}
