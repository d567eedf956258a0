//! Pages for phones, over the local network.
//!
//! A request travels one way: `connections` keeps it within limits, `gate` checks its link,
//! and `handlers` answers it. A page is drawn by `pages`, once for each state of the database
//! (`memo`). A form becomes a change in `steps`, `saving` carries it out as that phone's own, and
//! `events` tells every phone of it.

mod address;
mod bgstats;
mod connections;
mod events;
mod fields;
mod gate;
mod handlers;
mod ledger;
mod links;
mod memo;
mod pages;
mod qr;
mod route;
mod saving;
mod steps;
mod watching;

use std::io::{self, ErrorKind};
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::thread::{self, JoinHandle};

pub use qr::PhoneLink;

use crate::app::App;
use crate::error::{Error, Fault, Result};
use crate::hint::Warnings;
use crate::rules::GameId;
use gate::Gate;
use handlers::Site;
use links::Links;

/// SCOR on a telephone's keys. It is fixed so that links survive a restart.
pub const USUAL_PORT: u16 = 7267;

#[derive(Debug, Clone, Copy)]
pub struct Options {
    /// `None` is the address that phones are likeliest to reach.
    pub bind: Option<IpAddr>,
    /// Zero takes a free one.
    pub port: u16,
    /// Shuts out everyone who has the earlier links.
    pub new_links: bool,
    /// The game that the links open on, in place of the current one.
    pub game: Option<GameId>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            bind: None,
            port: USUAL_PORT,
            new_links: false,
            game: None,
        }
    }
}

/// A server at work. It serves until the process ends, whether or not this is kept.
pub struct Serving {
    /// The link that can only look.
    pub watch: PhoneLink,
    /// The link that keeps score.
    pub keep: PhoneLink,
    /// Reasons why a phone may not get through.
    pub warnings: Warnings,
    thread: JoinHandle<()>,
}

impl Serving {
    /// Returns only if the server fails.
    pub fn wait(self) -> Result<()> {
        self.thread.join().map_err(|_| {
            let hint = "Start it again. Every entry that was confirmed is saved.";
            Error::new(Fault::System, "the server has stopped", hint)
        })
    }
}

/// Binds, and then serves on a thread of its own. It prints nothing.
pub fn start(app: &App, options: Options) -> Result<Serving> {
    // A database that cannot be read is better reported here than on every phone.
    app.game_if_any(options.game)?;
    let host = address::host(options.bind);
    let wanted = SocketAddr::new(options.bind.unwrap_or(host.address), options.port);
    let listener = TcpListener::bind(wanted).map_err(|error| cannot_listen(wanted, &error))?;
    let links = if options.new_links {
        Links::renew(app.database())?
    } else {
        Links::load_or_make(app.database())?
    };
    let origin = SocketAddr::new(host.address, listener.local_addr()?.port());
    let site = Arc::new(Site::new(app.clone(), options.game));
    Ok(Serving {
        watch: PhoneLink {
            caption: "Watch, for everyone",
            link: links.watch.url(origin),
        },
        keep: PhoneLink {
            caption: "Keep score, for the players",
            link: links.keep.url(origin),
        },
        warnings: host.warnings,
        thread: spawn(listener, links, site)?,
    })
}

fn spawn(listener: TcpListener, links: Links, site: Arc<Site>) -> io::Result<JoinHandle<()>> {
    /// Database work runs on these, each with a few files open.
    const WORKERS: usize = 4;
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .max_blocking_threads(WORKERS)
        .build()?;
    listener.set_nonblocking(true)?;
    let listener = {
        let _inside = runtime.enter();
        tokio::net::TcpListener::from_std(listener)?
    };
    let gate = Gate::new(links, &site);
    thread::Builder::new().spawn(move || site.events.follow(&site.watch))?;
    thread::Builder::new().spawn(move || runtime.block_on(connections::accept(listener, gate)))
}

fn cannot_listen(address: SocketAddr, error: &io::Error) -> Error {
    let hint = match error.kind() {
        ErrorKind::AddrInUse => "If scorepad is serving already, use that. Or give another --port.",
        ErrorKind::AddrNotAvailable => "Give --bind an address of this computer, or leave it out.",
        _ => "Give another --port, above 1023.",
    };
    let cause = format!("cannot listen on {address}: {error}");
    Error::new(Fault::System, cause, hint)
}
