//! When one name could be a slip for another.

/// The fewest letters that count as the start of a longer name.
const SHORTEST_PREFIX: usize = 2;

/// How many wrong, missing or swapped letters pass for a slip in a name this long.
fn slips_allowed(letters: usize) -> usize {
    match letters {
        0..3 => 0,
        3..7 => 1,
        _ => 2,
    }
}

/// `Player 12` and `Player 13` are told apart on purpose.
fn are_numbered_apart(key: &str, other: &str) -> bool {
    let digits = |text: &str| String::from_iter(text.chars().filter(char::is_ascii_digit));
    let (number, other_number) = (digits(key), digits(other));
    !number.is_empty() && !other_number.is_empty() && number != other_number
}

pub fn are_close(key: &str, other: &str) -> bool {
    let shorter = key.chars().count().min(other.chars().count());
    let is_prefix =
        shorter >= SHORTEST_PREFIX && (key.starts_with(other) || other.starts_with(key));
    let is_slip = || {
        !are_numbered_apart(key, other)
            && strsim::osa_distance(key, other) <= slips_allowed(shorter)
    };
    // Merging a pair into one of them would take the other's games away.
    let is_a_pair = || super::partners_in(key).len() != super::partners_in(other).len();
    key != other && (is_prefix || is_slip()) && !is_a_pair()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_number_is_no_slip() {
        assert!(!are_close("player 12", "player 13"));
        assert!(are_close("player 12", "plaeyr 12"));
        assert!(are_close("bob", "b0b"));
    }
}
