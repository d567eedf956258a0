//! Who gets in, and what a connection may take.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::process::Stdio;

use super::phone::{Link, Server};
use crate::support::*;

const ROUTES: [&str; 9] = [
    "",
    "game.json",
    "round?round=1&seat=1",
    "tonight",
    "season",
    "more",
    "new",
    "style.css",
    "script.js",
];

#[test]
fn without_a_link_every_path_gives_the_same_bare_404() {
    let laptop = Laptop::after("new blocks Ana Ben");
    let server = Server::on(&laptop);
    let secret = &server.keep.secret;
    let cut_short = format!("/{}/", &secret[1..]);
    let too_long = format!("/{secret}0/game.json");
    for path in [
        "/",
        "/game.json",
        "/events",
        "/style.css",
        &cut_short,
        &too_long,
    ] {
        for method in ["GET", "POST"] {
            let request = format!("{method} {path} HTTP/1.1\r\nHost: laptop\r\n\r\n");
            let answer = server.watch.exchange(&request);
            let head = answer.head.lines().filter(|line| !line.starts_with("date"));
            let mut head = Vec::from_iter(head);
            head.sort_unstable();
            let bare = [
                "HTTP/1.1 404 Not Found",
                "connection: close",
                "content-length: 0",
            ];
            assert_eq!(head, bare, "{method} {path}");
        }
    }
}

#[test]
fn the_watch_link_changes_nothing_and_no_get_does() {
    let laptop = Laptop::after("new blocks Ana Ben\nround 453 282");
    let server = Server::on(&laptop);
    let before = fs::read(laptop.db()).unwrap();
    let undo = server.keep.get("").form("undo", "");
    assert_eq!(server.watch.post(&undo).status, 405);
    assert_eq!(server.keep.get(&format!("?{undo}")).status, 200);
    for route in ROUTES {
        let kept = server.keep.get(route);
        assert_eq!(kept.status, 200, "{route}");
        assert_has(&kept.head, "content-security-policy: default-src 'none'");
        assert_has(&kept.head, "referrer-policy: no-referrer");
        let watched = server.watch.get(route);
        assert!(!watched.body.contains("<form"), "{route}");
        assert!(!(watched.head + &watched.body).contains(&server.keep.secret));
    }
    assert!(fs::read(laptop.db()).unwrap() == before);
}

#[test]
fn links_last_until_new_ones_are_asked_for_and_are_in_no_copy_of_the_record() {
    let laptop = Laptop::after("new blocks Ana Ben\nround 111 282");
    let secrets = |server: &Server| [server.watch.secret.clone(), server.keep.secret.clone()];
    let first = secrets(&Server::on(&laptop));
    assert_ne!(first[0], first[1]);
    assert_eq!(secrets(&Server::on(&laptop)), first);

    laptop.ok("backup copy.db\nexport archive -o archive.json\nexport -o report.html");
    for file in ["pad.db", "copy.db", "archive.json", "report.html"] {
        let bytes = fs::read(laptop.path(file)).unwrap();
        let text = String::from_utf8_lossy(&bytes);
        assert!(first.iter().all(|secret| !text.contains(secret)), "{file}");
    }
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        let links = laptop.path("pad.db.links").metadata().unwrap();
        assert_eq!(links.mode() & 0o777, 0o600);
    }

    let server = Server::at(&laptop, 0, "--new-links");
    assert_eq!(server.keep.secret.len(), 128 / 4);
    for secret in first {
        let host = server.watch.host.clone();
        assert_eq!(Link { host, secret }.get("").status, 404);
    }
}

#[test]
fn a_link_without_its_last_slash_leads_to_the_link() {
    let laptop = Laptop::new();
    let server = Server::on(&laptop);
    let secret = &server.watch.secret;
    let request = format!("GET /{secret} HTTP/1.1\r\nHost: laptop\r\n\r\n");
    let answer = server.watch.exchange(&request);
    assert_has(&answer.head, &format!("location: /{secret}/"));
}

#[test]
fn each_link_is_printed_with_its_code() {
    let laptop = Laptop::after("new blocks Ana Ben");
    let mut command = laptop.command("serve --bind 127.0.0.1 --port 0");
    let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(process.stdout.take().unwrap()).lines();
    let lines = lines.map(Result::unwrap);
    let printed = Vec::from_iter(lines.take_while(|line| !line.contains("Ctrl-C")));
    process.kill().unwrap();
    process.wait().unwrap();
    let starting = |start: &str| {
        printed
            .iter()
            .filter(|line| line.starts_with(start))
            .count()
    };
    assert_eq!(starting("http://127.0.0.1:"), 2);
    // A code has two squares at its left edge, and the upper one starts with this.
    assert!(starting("    █▀▀▀▀▀█") >= 2, "{}", printed.join("\n"));
}

#[test]
fn a_port_in_use_or_damaged_links_are_refused_with_a_next_step() {
    let laptop = Laptop::after("new blocks Ana Ben");
    let server = Server::on(&laptop);
    let links = laptop.read("pad.db.links");
    let (_, port) = server.watch.host.split_once(':').unwrap();
    let again = format!("serve --bind 127.0.0.1 --port {port} --new-links");
    laptop.refuses(&again, "another --port");
    assert_eq!(laptop.read("pad.db.links"), links);

    laptop.write("pad.db.links", "watch 1\nkeep 2\n");
    laptop.refuses("serve --bind 127.0.0.1 --port 0", "--new-links");
}

#[test]
fn too_long_a_body_or_header_and_a_damaged_form_are_refused() {
    let laptop = Laptop::after("new blocks Ana Ben");
    let server = Server::on(&laptop);
    let keep = &server.keep;
    let promise = keep.head_of("POST", "") + "Content-Length: 16385\r\n\r\n";
    assert_eq!(keep.exchange(&promise).status, 413);
    let cookie = format!("Cookie: {}\r\n\r\n", "a".repeat(16 * 1024));
    assert_eq!(
        keep.exchange(&(keep.head_of("GET", "") + &cookie)).status,
        431
    );
    for entered in [
        "bid=9&cards=5",
        "bid=1&cards=0",
        "bid=1",
        "bid=1&cards=2&player=77",
    ] {
        assert_eq!(keep.send("", "bid", entered).status, 422, "{entered}");
    }
    assert_eq!(keep.post("step=delete").status, 422);
    for route in [
        "?game=99",
        "?seat=77",
        "round?round=0",
        "round?round=9&seat=x",
    ] {
        assert_eq!(keep.get(route).status, 200, "{route}");
    }
}

#[test]
fn neither_watchers_nor_idle_connections_lock_the_scorekeeper_out() {
    let laptop = Laptop::after("new blocks Ana Ben");
    let server = Server::on(&laptop);
    let mut watchers = Vec::from_iter((0..128).map(|_| server.watch.listen().unwrap()));
    assert_has(&server.watch.listen().err().unwrap(), "503");
    let mut idle = Vec::from_iter((0..110).map(|_| server.watch.connect()));

    let mut keeper = server.keep.listen().unwrap();
    server.keep.save("", "bid", "bid=4&cards=5");
    assert_eq!(keeper.change(), 1);
    assert_eq!(watchers[0].change(), 1);
    assert_eq!(idle[0].read(&mut [0]).unwrap(), 0, "the oldest made way");
}
