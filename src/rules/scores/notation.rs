//! Reads scores as people type them: `Ana 31 Ben -5`, or `31 -5` in seat order.

use super::Given;
use crate::error::{Result, refuse};
use crate::rules::{SeatId, Setup, limits};
use crate::words::{count, series};

/// Whether `word` is meant as a number, even if it is no whole one.
pub fn is_number(word: &str) -> bool {
    let is_part = |c: char| c.is_ascii_digit() || "+-−., ".contains(c);
    word.chars().all(is_part) && word.contains(|c: char| c.is_ascii_digit())
}

/// A whole number, or a sum such as `5+10+10` or `-5-10`.
pub fn number(word: &str) -> Result<i64> {
    let text = word.trim().trim_end_matches(',').replace('−', "-");
    let signs = text
        .match_indices(['+', '-'])
        .map(|(at, _)| at)
        .filter(|&at| at > 0);
    let cuts = Vec::from_iter([0].into_iter().chain(signs).chain([text.len()]));
    let mut sum = 0;
    for term in cuts.windows(2).map(|cut| &text[cut[0]..cut[1]]) {
        // The refusal quotes all that was typed.
        sum += limits::SCORE
            .parse::<i64>(term)
            .or_else(|_| limits::SCORE.parse(&text))?;
    }
    limits::SCORE.check(sum)?;
    Ok(sum)
}

/// Whether `word` has more than one term.
pub fn is_sum(word: &str) -> bool {
    is_number(word) && word.chars().skip(1).any(|sign| "+-−".contains(sign))
}

/// Ties scores to seats: by name, or else one for each side in `order`.
pub fn read(words: &[String], setup: &Setup, order: &[SeatId]) -> Result<Vec<Given>> {
    let words = split(words, setup);
    if words.iter().all(|word| is_number(word)) {
        in_seat_order(&words, setup, &setup.one_a_side(order.to_vec()))
    } else {
        by_name(&words, setup)
    }
}

/// A whole round may arrive in one pair of quotes, and a name may be joined on as `Ana:31`.
fn split<'a>(words: &'a [String], setup: &Setup) -> Vec<&'a str> {
    let mut pieces = Vec::new();
    for word in words.iter().flat_map(|word| word.split(':')) {
        let is_name = !is_number(word) && setup.find(word).is_ok();
        if is_name || !word.split_whitespace().any(is_number) {
            pieces.push(word.trim());
        } else {
            pieces.extend(word.split_whitespace());
        }
    }
    pieces.retain(|piece| !piece.is_empty());
    pieces
}

fn in_seat_order(words: &[&str], setup: &Setup, order: &[SeatId]) -> Result<Vec<Given>> {
    if words.len() != order.len() {
        let given = count(words.len(), "number");
        let wanted = count(
            order.len(),
            if setup.has_sides() { "side" } else { "player" },
        );
        let names = series(order.iter().map(|&seat| setup.side_name(seat)), "and");
        refuse!(
            "that is {given} for {wanted}",
            "Give one each for {names}, in that order or by name."
        );
    }
    let give = |(word, &seat): (&&str, &SeatId)| {
        Ok(Given {
            seat,
            score: number(word)?,
        })
    };
    words.iter().zip(order).map(give).collect()
}

fn by_name(words: &[&str], setup: &Setup) -> Result<Vec<Given>> {
    let advice = "Put a name before each number, as in Ana 31 Ben 23, or name nobody.";
    let mut scores: Vec<Given> = Vec::new();
    for pair in words.chunks(2) {
        if is_number(pair[0]) {
            // A word that is no name is the likelier slip.
            for word in words.iter().filter(|word| !is_number(word)) {
                setup.find(word)?;
            }
            let stray = pair[0];
            refuse!("{stray} has no name before it", advice);
        }
        let seat = setup.first_of_side(setup.find(pair[0])?);
        let name = setup.side_name(seat);
        let Some(word) = pair.get(1).filter(|word| setup.seat_named(word).is_none()) else {
            refuse!("no number follows {name}", advice);
        };
        if scores.iter().any(|given| given.seat == seat) {
            refuse!("{name} is named twice", "Give each one number.");
        }
        scores.push(Given {
            seat,
            score: number(word)?,
        });
    }
    Ok(scores)
}

/// As [`read`], for every seat at the table.
pub fn read_totals(words: &[String], setup: &Setup) -> Result<Vec<Given>> {
    let everyone: Vec<SeatId> = setup.seats.iter().map(|seat| seat.id).collect();
    read(words, setup, &everyone)
}
