//! `serve`, through real connections. Every server here listens on loopback alone.

#[cfg(unix)]
mod browser;
mod keeping;
mod links_and_limits;
mod phone;
#[cfg(unix)]
mod reading;
#[cfg(unix)]
mod screen;
#[cfg(unix)]
mod taps;
mod watching;

#[cfg(unix)]
pub use phone::{Link, Server};
