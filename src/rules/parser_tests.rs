//! No text can panic the parsers, and what they print they read back.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::blocks::notation::{self, Shorthand};
use super::superior::{Cards, Chain, Suit};
use super::{Name, RoundRef, Text, blocks};
use crate::calendar::{Date, Instant};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Random text alone would rarely get past a parser's first step.
fn text() -> impl Strategy<Value = String> {
    prop_oneof![
        any::<String>(),
        "[aمक्👩❤ \u{200b}-\u{200d}\u{fe0f}\u{2800}]{0,8}",
        "[0-9/= ,+:TZé-]{0,24}",
        "(([2-9TJQKA]|10)[HDSC♥]?[ +,]|(draw|reverse|then|take|keep|score|none) ){0,9}",
        "([FWSRé]|wall|[0-9]{1,3}){1,3}",
        "[0-9]{1,5}-[0-9]{1,2}-[0-9]{1,2}(T[0-9]{2}:[0-9]{2}:[0-9]{2}Z)?",
    ]
}

fn reads_back<T: std::str::FromStr + ToString + PartialEq>(text: &str) -> bool {
    text.parse::<T>()
        .ok()
        .is_none_or(|value| value.to_string().parse().ok() == Some(value))
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn what_is_read_prints_as_something_that_reads_the_same(text in text()) {
        prop_assert!(reads_back::<super::Bid>(&text));
        prop_assert!(reads_back::<blocks::Card>(&text));
        prop_assert!(reads_back::<Cards>(&text));
        prop_assert!(reads_back::<Suit>(&text));
        prop_assert!(reads_back::<Chain>(&text));
        prop_assert!(reads_back::<Name>(&text));
        prop_assert!(reads_back::<Date>(&text));
        prop_assert!(reads_back::<Instant>(&text));
        prop_assert!(text.parse::<Text>().is_ok() || text.contains(crate::words::is_control));
        if let Err(error) = text.parse::<RoundRef>() {
            prop_assert!(error.cause.contains("is not a round"));
        }
    }

    #[test]
    fn entries_lose_no_name_or_are_refused_for_their_figures(words in prop::collection::vec(text(), 0..5)) {
        for shorthand in [Shorthand::Off, Shorthand::Entries, Shorthand::Bids] {
            match notation::parse(&words, shorthand) {
                Ok(entries) => {
                    let names = entries.iter().filter_map(|entry| entry.name.as_ref());
                    let typed = words.iter().filter(|word| !notation::is_numeric(word));
                    prop_assert!(names.eq(typed));
                }
                Err(error) => prop_assert!(error.cause.contains(|c: char| c.is_ascii_digit() || c == '/')),
            }
        }
    }
}
