//! Reads entries as people type them: `Ana 4/5 3`, `4/5=3`, `4 / 5 3` or `453`.

use super::{Bid, Entry};
use crate::error::{Error, Result, refuse};
use crate::rules::{SeatId, Setup};
use crate::words::{count, quote, series};

const ENTRY_HINT: &str = "Write BID/CARDS and the wins, as in Ana 4/5 3.";

/// An entry before it is tied to a seat.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Typed {
    pub name: Option<String>,
    pub bid: Option<Bid>,
    pub won: Option<u8>,
}

/// Which run of bare digits is short for an entry. That needs a deal under 10.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shorthand {
    Off,
    /// `453` is `4/5` with 3 wins.
    Entries,
    /// And `45` is `4/5`.
    Bids,
}

impl Shorthand {
    pub fn for_deal(self, deal: u8) -> Self {
        if deal < 10 { self } else { Self::Off }
    }
}

/// Whether `word` is made only of what entries are made of, and so is no name.
pub fn is_figures(word: &str) -> bool {
    word.chars()
        .all(|c| c.is_ascii_digit() || c.is_whitespace() || matches!(c, '/' | '=' | ','))
}

/// Reads entries from words, each of which is a name or some figures.
pub fn parse<S: AsRef<str>>(words: &[S], shorthand: Shorthand) -> Result<Vec<Typed>> {
    let mut entries: Vec<Typed> = Vec::new();
    for run in words.chunk_by(|a, b| is_figures(a.as_ref()) && is_figures(b.as_ref())) {
        let text = run.iter().map(AsRef::as_ref).collect::<Vec<_>>().join(" ");
        if is_figures(&text) {
            read_figures(&text, shorthand, &mut entries)?;
        } else {
            entries.push(Typed {
                name: Some(text),
                ..Typed::default()
            });
        }
    }
    Ok(entries)
}

fn read_figures(text: &str, shorthand: Shorthand, entries: &mut Vec<Typed>) -> Result<()> {
    let closed_up = text.split('/').map(str::trim).collect::<Vec<_>>().join("/");
    for piece in closed_up
        .split(|c: char| !c.is_ascii_digit() && c != '/')
        .filter(|piece| !piece.is_empty())
    {
        let (bid, won) = match (piece.as_bytes(), shorthand) {
            _ if piece.contains('/') => (Some(piece.parse()?), None),
            (&[wins, cards, won], Shorthand::Entries | Shorthand::Bids) => {
                (Some(Bid::new(wins - b'0', cards - b'0')?), Some(won - b'0'))
            }
            (&[wins, cards], Shorthand::Bids) => (Some(Bid::new(wins - b'0', cards - b'0')?), None),
            _ => {
                let too_many =
                    |_| Error::unreadable(format!("{} is too many wins", quote(piece)), ENTRY_HINT);
                (None, Some(piece.parse().map_err(too_many)?))
            }
        };
        match entries.last_mut() {
            Some(last) if last.won.is_none() && (bid.is_none() || last.bid.is_none()) => {
                last.bid = last.bid.or(bid);
                last.won = won;
            }
            _ => entries.push(Typed {
                name: None,
                bid,
                won,
            }),
        }
    }
    Ok(())
}

/// Reads entries and ties them to seats: by name, or else one for each seat of `order`.
pub fn read(
    words: &[String],
    shorthand: Shorthand,
    setup: &Setup,
    order: &[SeatId],
) -> Result<Vec<Entry>> {
    // A whole round may arrive in one pair of quotes.
    let words: Vec<&str> = words
        .iter()
        .flat_map(
            |word| match word.contains('/') && setup.find(word).is_err() {
                true => word.split_whitespace().collect(),
                false => vec![word.as_str()],
            },
        )
        .collect();
    assign(
        &parse(&words, shorthand.for_deal(setup.deal))?,
        setup,
        order,
    )
}

pub fn assign(entries: &[Typed], setup: &Setup, order: &[SeatId]) -> Result<Vec<Entry>> {
    let line = |entry: &Typed, seat: SeatId| Entry {
        seat,
        bid: entry.bid,
        won: entry.won,
    };
    if entries.iter().all(|entry| entry.name.is_none()) {
        if !entries.is_empty() && entries.len() != order.len() {
            let (given, wanted) = (entries.len(), count(order.len(), "player"));
            let names = series(order.iter().map(|&seat| setup.name(seat)), "and");
            refuse!(
                "that covers {given} of {wanted}",
                "Give one entry each for {names}, in that order or by name."
            );
        }
        return Ok(entries
            .iter()
            .zip(order)
            .map(|(entry, &seat)| line(entry, seat))
            .collect());
    }
    let seats: Vec<SeatId> = entries
        .iter()
        .filter_map(|entry| entry.name.as_deref())
        .map(|name| find(setup, name))
        .collect::<Result<_>>()?;
    if seats.len() < entries.len() {
        refuse!(
            "some figures have no name before them",
            "Name every player, as in Ana 4/5 3 Ben 2/8 2, or name none."
        );
    }
    let mut lines: Vec<Entry> = Vec::new();
    for (entry, seat) in entries.iter().zip(seats) {
        let name = setup.name(seat);
        if lines.iter().any(|line| line.seat == seat) {
            refuse!("{name} is named twice", "Give each player one entry.");
        }
        if entry.bid.is_none() && entry.won.is_none() {
            refuse!("no figures follow {name}", ENTRY_HINT);
        }
        lines.push(line(entry, seat));
    }
    Ok(lines)
}

/// A word such as `4-5` that names nobody is a mistyped entry, not a mistyped name.
fn find(setup: &Setup, word: &str) -> Result<SeatId> {
    setup.find(word).map_err(|error| {
        match word.contains('/') || !word.starts_with(char::is_alphabetic) {
            true => Error::unreadable(
                format!("{} is neither an entry nor a player", quote(word)),
                ENTRY_HINT,
            ),
            false => error,
        }
    })
}
