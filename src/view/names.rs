//! Cuts names short without making two look alike.

use console::{measure_text_width, truncate_str};

/// `text`, or as much of it as fits with an ellipsis.
pub fn cut(text: &str, room: usize) -> String {
    match room {
        _ if measure_text_width(text) <= room => text.to_owned(),
        0 => String::new(),
        _ => truncate_str(text, room, "…").into_owned(),
    }
}

/// Each of `names` within `room`. One that would look like another keeps the part that differs, as
/// in `C…Anders…` and `C…Andrews`, and failing that ends in its number.
pub fn cut_apart(names: &[String], room: usize) -> Vec<String> {
    let apart = |name: &String| {
        let alike = names
            .iter()
            .filter(|&other| other != name && cut(other, room) == cut(name, room));
        match alike.map(|other| shared_letters(name, other)).max() {
            Some(shared) => around_difference(name, shared, room),
            None => cut(name, room),
        }
    };
    let short = Vec::from_iter(names.iter().map(apart));
    let numbered = |(number, own): (usize, &String)| match short
        .iter()
        .filter(|&other| other == own)
        .count()
    {
        1 => own.clone(),
        _ => format!(
            "{}{number}",
            cut(own, room.saturating_sub(number.to_string().len()))
        ),
    };
    (1..).zip(&short).map(numbered).collect()
}

fn shared_letters(one: &str, other: &str) -> usize {
    one.chars()
        .zip(other.chars())
        .take_while(|(own, theirs)| own == theirs)
        .count()
}

/// The initial, and then from the start of the word that differs, or as near to it as there is room.
fn around_difference(name: &str, shared: usize, room: usize) -> String {
    let letters = Vec::from_iter(name.chars());
    let word = letters[..shared]
        .iter()
        .rposition(|&letter| letter == ' ')
        .map_or(1, |space| space + 1);
    // The initial, two ellipses and the letter that differs must all fit.
    let from = word
        .max((shared + 4).saturating_sub(room))
        .min(letters.len() - 1);
    cut(
        &format!("{}…{}", letters[0], String::from_iter(&letters[from..])),
        room,
    )
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn no_two_names_look_alike_at_any_width() {
        let names = [
            "Christopher Anderson",
            "Christopher Andrews",
            "Christopher",
            "Chris",
            "Kristopher Anderson",
            "王小明王小明王小明",
            "王小明王小明王小红",
        ]
        .map(str::to_owned);
        for room in 2..25 {
            let short = cut_apart(&names, room);
            assert!(short.iter().all_unique(), "{short:?}");
            assert!(
                short.iter().all(|name| measure_text_width(name) <= room),
                "{short:?}"
            );
        }
        assert_eq!(cut_apart(&names[..2], 10), ["C…Anderson", "C…Andrews"]);
    }
}
