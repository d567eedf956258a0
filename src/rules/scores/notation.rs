//! Reads scores as people type them: `Ana 31 Ben -5`, or `31 -5` in seat order.

use super::Given;
use crate::error::{Result, refuse};
use crate::rules::{SeatId, Setup, limits};
use crate::words::{count, series};

const SIGNS: [char; 3] = ['+', '-', '−'];
const TIMES: [char; 4] = ['*', 'x', 'X', '×'];

fn is_operator(word: &str) -> bool {
    word.parse()
        .is_ok_and(|it: char| SIGNS.contains(&it) || TIMES.contains(&it))
}

/// Whether `word` is meant as a number, even if it is no whole one.
pub fn is_number(word: &str) -> bool {
    let is_part = |c: char| {
        c.is_ascii_digit() || "., ".contains(c) || SIGNS.contains(&c) || TIMES.contains(&c)
    };
    word.chars().all(is_part)
        && word.contains(|c: char| c.is_ascii_digit())
        && !word.starts_with(TIMES)
}

/// Makes one word of each sum whose operators stand alone between its numbers. `31 -5` stays two.
pub fn close_up<'a>(
    words: impl IntoIterator<Item = &'a str>,
    is_name: impl Fn(&str) -> bool,
) -> Vec<String> {
    let mut closed: Vec<String> = Vec::new();
    for word in words {
        match &closed[..] {
            [.., left, operator]
                if is_number(left)
                    && is_operator(operator)
                    && is_number(word)
                    && !is_name(operator) =>
            {
                let sum = format!("{left}{operator}{word}");
                closed.truncate(closed.len() - 2);
                closed.push(sum);
            }
            _ => closed.push(word.to_owned()),
        }
    }
    closed
}

/// A whole number, or a sum such as `5+10+10`, `-5-10` or `2x500 + 85`.
pub fn number(word: &str) -> Result<i64> {
    let typed = word.trim().trim_end_matches(',');
    let text = close_up(typed.split_whitespace(), |_| false).join(" ");
    let text = text.replace('−', "-").replace(TIMES, "*");
    let starts_a_term = |&at: &usize| at > 0 && !text[..at].ends_with('*');
    let signs = text
        .match_indices(SIGNS)
        .map(|(at, _)| at)
        .filter(starts_a_term);
    let cuts = Vec::from_iter([0].into_iter().chain(signs).chain([text.len()]));
    let mut sum = 0;
    for term in cuts.windows(2).map(|cut| &text[cut[0]..cut[1]]) {
        let mut product = 1;
        for factor in term.split('*') {
            // The refusal quotes all that was typed.
            let factor = if factor.contains(' ') { typed } else { factor };
            product *= limits::SCORE
                .parse::<i64>(factor)
                .or_else(|_| limits::SCORE.parse(typed))?;
            limits::SCORE.check(product)?;
        }
        sum += product;
    }
    limits::SCORE.check(sum)?;
    Ok(sum)
}

/// Whether `word` has more than one number in it.
pub fn is_sum(word: &str) -> bool {
    is_number(word)
        && word
            .chars()
            .skip(1)
            .any(|c| SIGNS.contains(&c) || TIMES.contains(&c))
}

/// Whether `words` are all numbers and sums, with no name among them.
pub fn are_numbers(words: &[String]) -> bool {
    words
        .iter()
        .all(|word| is_number(word) || is_operator(word))
}

/// Ties scores to seats: by name, or else one for each side in `order`.
pub fn read(words: &[String], setup: &Setup, order: &[SeatId]) -> Result<Vec<Given>> {
    let words = close_up(split(words, setup), |word| setup.find(word).is_ok());
    let words = Vec::from_iter(words.iter().map(String::as_str));
    if let (Some((sweep, points)), [name @ .., last]) = (setup.form().sweep, &words[..])
        && !name.is_empty()
        && last.eq_ignore_ascii_case(sweep)
    {
        return Ok(swept(setup, setup.find(&name.join(" "))?, points, order));
    }
    if words.iter().all(|word| is_number(word)) {
        in_seat_order(&words, setup, &setup.one_a_side(order.to_vec()))
    } else {
        by_name(&words, setup)
    }
}

/// `points` for every side in `order`, but none for that of the player who took them all.
fn swept(setup: &Setup, taker: SeatId, points: i64, order: &[SeatId]) -> Vec<Given> {
    let own = Given {
        seat: setup.first_of_side(taker),
        score: 0,
    };
    super::actions::with_rest(setup, vec![own], order.to_vec(), points)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sums_multiply_first_and_take_spaces_on_both_sides_of_an_operator() {
        for (typed, sum) in [
            ("2*500+300+85", 1385),
            ("85+2x500", 1085),
            ("500 + 300 - 45", 755),
            ("3 X 4 - 2 × 5", 2),
            ("-2*5", -10),
            ("2*-5+1", -9),
        ] {
            assert_eq!(number(typed), Ok(sum), "{typed}");
        }
        for typed in [
            "31 -5",
            "31- 5",
            "2*",
            "2**3",
            "2 3",
            "1000x1000x1000x1000x1000x1000x1000",
        ] {
            assert!(number(typed).is_err(), "{typed}");
        }
    }
}
