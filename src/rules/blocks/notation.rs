//! Reads entries as people type them: `Ana 4/5 3`, `4/5=3`, `4 / 5 3` or `453`.

use crate::error::{Error, Result, refuse};
use crate::rules::{Bid, Entry, SeatId, Setup};
use crate::words::{count, join, quote, series};

/// An entry before it is tied to a seat.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Typed {
    pub name: Option<String>,
    pub bid: Option<Bid>,
    pub won: Option<u8>,
}

impl Typed {
    /// Whether `figures` carry this entry on, where they would otherwise start another.
    fn has_room_for(&self, figures: &Self) -> bool {
        self.won.is_none() && (self.bid.is_none() || figures.bid.is_none())
    }

    fn at(&self, seat: SeatId) -> Entry {
        Entry::of_bid(seat, self.bid, self.won)
    }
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
pub fn is_numeric(word: &str) -> bool {
    word.chars()
        .all(|c| c.is_ascii_digit() || c.is_whitespace() || matches!(c, '/' | '=' | ','))
}

/// Reads entries from words, each of which is a name or some figures.
pub fn parse<S: AsRef<str>>(words: &[S], shorthand: Shorthand) -> Result<Vec<Typed>> {
    let mut entries: Vec<Typed> = Vec::new();
    for run in words.chunk_by(|a, b| is_numeric(a.as_ref()) && is_numeric(b.as_ref())) {
        let text = run.iter().map(AsRef::as_ref).collect::<Vec<_>>().join(" ");
        if is_numeric(&text) {
            read_numbers(&text, shorthand, &mut entries)?;
        } else {
            entries.push(Typed {
                name: Some(text),
                ..Typed::default()
            });
        }
    }
    Ok(entries)
}

/// Adds the figures in `text` to the last of `entries` while they fit, and then to new ones.
fn read_numbers(text: &str, shorthand: Shorthand, entries: &mut Vec<Typed>) -> Result<()> {
    let closed_up = join(text.split('/').map(str::trim), "/");
    let pieces = closed_up.split(|c: char| !c.is_ascii_digit() && c != '/');
    for piece in pieces.filter(|piece| !piece.is_empty()) {
        let figures = read_piece(piece, shorthand)?;
        match entries.last_mut() {
            Some(last) if last.has_room_for(&figures) => {
                last.bid = last.bid.or(figures.bid);
                last.won = figures.won;
            }
            _ => entries.push(figures),
        }
    }
    Ok(())
}

/// Reads one run of digits and slashes: a bid, some wins, or shorthand.
fn read_piece(piece: &str, shorthand: Shorthand) -> Result<Typed> {
    let mut figures = Typed::default();
    if piece.contains('/') {
        figures.bid = Some(piece.parse()?);
        return Ok(figures);
    }
    let digits: Vec<u8> = piece.bytes().map(|digit| digit - b'0').collect();
    match (&digits[..], shorthand) {
        (&[wins, cards, won], Shorthand::Entries | Shorthand::Bids) => {
            figures.bid = Some(Bid::new(wins, cards)?);
            figures.won = Some(won);
        }
        (&[wins, cards], Shorthand::Bids) => figures.bid = Some(Bid::new(wins, cards)?),
        _ => {
            let too_many = |_| {
                Error::unreadable(
                    format!("{} is too many wins", quote(piece)),
                    "Count them again.",
                )
            };
            figures.won = Some(piece.parse().map_err(too_many)?);
        }
    }
    Ok(figures)
}

/// Reads entries and ties them to seats: by name, or else one for each seat of `order`.
pub fn read(
    words: &[String],
    shorthand: Shorthand,
    setup: &Setup,
    order: &[SeatId],
) -> Result<Vec<Entry>> {
    let mut pieces: Vec<&str> = Vec::new();
    for word in words {
        // A whole round may arrive in one pair of quotes.
        let has_entries = word.contains('/') && word.contains(char::is_whitespace);
        if has_entries && setup.find(word).is_err() {
            pieces.extend(word.split_whitespace());
        } else {
            pieces.push(word);
        }
    }
    let entries = parse(&pieces, shorthand.for_deal(setup.deal))?;
    assign(&entries, setup, order)
}

pub fn assign(entries: &[Typed], setup: &Setup, order: &[SeatId]) -> Result<Vec<Entry>> {
    if entries.iter().all(|entry| entry.name.is_none()) {
        assign_in_order(entries, setup, order)
    } else {
        assign_by_name(entries, setup)
    }
}

fn assign_in_order(entries: &[Typed], setup: &Setup, order: &[SeatId]) -> Result<Vec<Entry>> {
    let given = entries.len();
    if given != 0 && given != order.len() {
        let wanted = count(order.len(), "player");
        let names = series(order.iter().map(|&seat| setup.name(seat)), "and");
        refuse!(
            "that covers {given} of {wanted}",
            "Give one entry each for {names}, in that order or by name."
        );
    }
    let seated = entries.iter().zip(order);
    Ok(seated.map(|(entry, &seat)| entry.at(seat)).collect())
}

fn assign_by_name(entries: &[Typed], setup: &Setup) -> Result<Vec<Entry>> {
    let seats: Vec<SeatId> = entries
        .iter()
        .filter_map(|entry| entry.name.as_deref())
        .map(|name| find(setup, name))
        .collect::<Result<_>>()?;
    if seats.len() < entries.len() {
        refuse!(
            "some figures have no name before them",
            "Name every player, or none."
        );
    }
    let mut lines: Vec<Entry> = Vec::new();
    for (entry, seat) in entries.iter().zip(seats) {
        let name = setup.name(seat);
        if lines.iter().any(|line| line.seat == seat) {
            refuse!("{name} is named twice", "Give each player one entry.");
        }
        if entry.bid.is_none() && entry.won.is_none() {
            refuse!("no figures follow {name}", setup.form().how);
        }
        lines.push(entry.at(seat));
    }
    Ok(lines)
}

/// A word such as `4-5` that names nobody is a mistyped entry, not a mistyped name.
fn find(setup: &Setup, word: &str) -> Result<SeatId> {
    let looks_like_a_name = word.starts_with(char::is_alphabetic) && !word.contains('/');
    match setup.find(word) {
        Err(_) if !looks_like_a_name => {
            let cause = format!("{} is neither an entry nor a player", quote(word));
            Err(Error::unreadable(cause, setup.form().how))
        }
        found => found,
    }
}
