//! Reads entries as people type them: `Ana 2=3`, `Ana 2 3`, `nil=0`, or a bid or a count alone.

use crate::error::{Error, Result, refuse};
use crate::rules::blocks::notation::{Typed, assign};
use crate::rules::{Bid, Entering, Entry, SeatId, Setup};
use crate::words::{quote, split_list};

/// Whether `word` is meant as an entry or part of one, and so is no name.
pub fn is_entry(word: &str) -> bool {
    let bid = word.split('=').next().unwrap_or_default();
    word.contains('=')
        || bid.bytes().all(|byte| byte.is_ascii_digit())
        || Bid::of_tricks(bid).is_some()
}

/// Ties entries to seats: by name, or else one for each seat of `order`.
pub fn read(
    words: &[String],
    entering: Entering,
    setup: &Setup,
    order: &[SeatId],
) -> Result<Vec<Entry>> {
    let mut typed: Vec<Typed> = Vec::new();
    for piece in pieces(words, setup) {
        let is_name = !is_entry(&piece) || setup.seat_named(&piece).is_some();
        match typed.last_mut() {
            Some(Typed {
                name: Some(name),
                bid: None,
                won: None,
            }) if is_name => *name += &format!(" {piece}"),
            _ if is_name => typed.push(Typed {
                name: Some(piece),
                ..Typed::default()
            }),
            // After a name, a second number makes the first the bid.
            Some(last) if last.name.is_some() && (last.bid.is_none() || last.won.is_none()) => {
                let first = last.bid.or(last.won.map(Bid::plain));
                let reading = if first.is_some() {
                    Entering::Results
                } else {
                    entering
                };
                let (bid, won) = read_piece(&piece, reading, setup)?;
                if let (Some(_), Some(_), Some(name)) = (first, bid, &last.name) {
                    refuse!("{name} has two bids", setup.form().how);
                }
                (last.bid, last.won) = (bid.or(first), won);
            }
            _ => {
                let (bid, won) = read_piece(&piece, entering, setup)?;
                typed.push(Typed {
                    name: None,
                    bid,
                    won,
                });
            }
        }
    }
    assign(&typed, setup, order)
}

/// A whole round may arrive in one pair of quotes, and a name may be joined on as `Ana:2`.
pub fn pieces(words: &[String], setup: &Setup) -> Vec<String> {
    let mut pieces = Vec::new();
    for word in words.iter().flat_map(|word| word.split(':')) {
        match setup.seat_named(word) {
            Some(_) => pieces.push(word.to_owned()),
            None => pieces.extend(split_list(word).map(str::to_owned)),
        }
    }
    // `blind nil` is one bid.
    pieces.dedup_by(|next, one| {
        let is_one_bid =
            one.eq_ignore_ascii_case("blind") && next.to_ascii_lowercase().starts_with("nil");
        if is_one_bid {
            one.push_str(&next["nil".len()..]);
        }
        is_one_bid
    });
    pieces
}

/// `2=` is a bid and `=3` a count, whatever is being entered.
fn read_piece(piece: &str, entering: Entering, setup: &Setup) -> Result<(Option<Bid>, Option<u8>)> {
    let (bid, won) = match piece.split_once('=') {
        Some(both) => both,
        None if entering == Entering::Bids || piece.starts_with(char::is_alphabetic) => (piece, ""),
        None => ("", piece),
    };
    let read = (Bid::of_tricks(bid), won.parse().ok());
    if read == (None, None)
        || read.0.is_none() != bid.is_empty()
        || read.1.is_none() != won.is_empty()
    {
        let cause = format!("{} is no bid or number of tricks", quote(piece));
        return Err(Error::unreadable(cause, setup.form().how));
    }
    Ok(read)
}
