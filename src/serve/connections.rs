//! Accepts connections, and keeps their number, size and time within limits.
//!
//! Each connection carries one request, so none lies idle for long. When all the room is taken,
//! the least entitled connection makes way for the newcomer, who may be the scorekeeper.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

use super::gate::Gate;
use super::links::Caller;

/// With the database's own files, this stays under the 256 that macOS allows a process.
const MOST_CONNECTIONS: usize = 232;
const MOST_HEADER_BYTES: usize = 16 * 1024;
const TIME_FOR_HEADERS: Duration = Duration::from_secs(5);
/// For a request and its answer together. Only a stream of events may last longer.
const TIME_FOR_EXCHANGE: Duration = Duration::from_secs(30);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(10);

struct Connection {
    caller: Arc<Caller>,
    task: JoinHandle<()>,
}

pub async fn accept(listener: TcpListener, gate: Gate) {
    let gate = Arc::new(gate);
    // Oldest first.
    let mut open: Vec<Connection> = Vec::new();
    loop {
        let accepted = listener.accept().await;
        open.retain(|connection| !connection.task.is_finished());
        let Ok((stream, _)) = accepted else {
            // Most likely the process may open no more files.
            make_room(&mut open);
            sleep(PAUSE_AFTER_FAILURE).await;
            continue;
        };
        if open.len() >= MOST_CONNECTIONS {
            make_room(&mut open);
        }
        let caller = Arc::new(Caller::default());
        let task = tokio::spawn(converse(stream, gate.clone(), caller.clone()));
        open.push(Connection { caller, task });
        // A crowd at the door must not keep those inside from being heard.
        tokio::task::yield_now().await;
    }
}

/// Closes the oldest of the least entitled.
fn make_room(open: &mut Vec<Connection>) {
    let least = (0..open.len()).min_by_key(|&index| open[index].caller.entitlement());
    if let Some(index) = least {
        open.remove(index).task.abort();
    }
}

/// A connection that fails concerns nobody but its own phone, which tries again.
async fn converse(stream: TcpStream, gate: Arc<Gate>, caller: Arc<Caller>) {
    // An event is a few bytes, which must not be held back for more.
    let _ = stream.set_nodelay(true);
    let service = service_fn(|request| gate.answer(request, caller.clone()));
    let exchange = http1::Builder::new()
        .keep_alive(false)
        .max_buf_size(MOST_HEADER_BYTES)
        .max_header_size(MOST_HEADER_BYTES)
        .timer(TokioTimer::new())
        .header_read_timeout(TIME_FOR_HEADERS)
        .serve_connection(TokioIo::new(stream), service);
    tokio::pin!(exchange);
    let is_overdue = timeout(TIME_FOR_EXCHANGE, &mut exchange).await.is_err();
    if is_overdue && caller.is_streaming.load(Ordering::Relaxed) {
        let _ = exchange.await;
    }
}
