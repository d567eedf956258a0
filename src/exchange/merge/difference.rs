//! Says how two versions of a record differ, so that someone can choose between them.

use std::collections::HashMap;
use std::fmt::Display;

use crate::rules::{Game, Player, Round, Season, Tally};
use crate::words::{count, join, quote};

/// Labelled values, in the order in which differences are told.
pub type Facts = Vec<(String, String)>;

pub trait Comparable {
    fn facts(&self) -> Facts;
}

fn fact(label: &str, value: Option<impl Display>) -> (String, String) {
    (
        label.to_owned(),
        value.map_or("none".to_owned(), |value| value.to_string()),
    )
}

pub fn differences<T: Comparable>(mine: Option<&T>, theirs: Option<&T>) -> Vec<String> {
    let (mine, theirs) = match (mine, theirs) {
        (Some(mine), Some(theirs)) => (mine.facts(), theirs.facts()),
        (None, _) => return vec!["deleted here, but changed there".to_owned()],
        (_, None) => return vec!["changed here, but deleted there".to_owned()],
    };
    let mut unmatched: HashMap<&String, &String> =
        theirs.iter().map(|(label, value)| (label, value)).collect();
    let mut found = Vec::new();
    for (label, own) in &mine {
        match unmatched.remove(label) {
            Some(other) if other == own => {}
            other => found.push(format!(
                "{label}: mine {own}, theirs {}",
                other.map_or("none", String::as_str)
            )),
        }
    }
    let only_theirs = theirs
        .iter()
        .filter(|(label, _)| unmatched.contains_key(label));
    found.extend(only_theirs.map(|(label, other)| format!("{label}: mine none, theirs {other}")));
    if found.is_empty() {
        vec!["they differ in house rules, wrestlers or logged plays".to_owned()]
    } else {
        found
    }
}

impl Comparable for Game {
    fn facts(&self) -> Facts {
        let (setup, tally) = (&self.setup, Tally::of(self));
        let mut facts = vec![
            fact("date", Some(setup.date)),
            fact("status", Some(tally.status)),
            fact(
                "players",
                Some(join(setup.playing().map(|seat| &seat.name), "; ")),
            ),
            fact("target", setup.target),
            fact("round limit", setup.round_limit),
            fact(
                "location",
                setup.location.as_ref().map(|text| quote(text.as_str())),
            ),
            fact("note", setup.note.as_ref().map(|text| quote(text.as_str()))),
        ];
        for (seat, standing) in setup.seats.iter().zip(&tally.standings) {
            facts.push(fact(
                &format!("{}'s total", seat.name),
                Some(standing.total),
            ));
            facts.push(fact(&format!("{}'s specialty", seat.name), seat.specialty));
        }
        for (number, (round, figures)) in (1..).zip(self.rounds.iter().zip(&tally.rounds)) {
            let place = format!("{} {number}", self.kind().round_noun());
            for seat in round.seats() {
                facts.push(fact(
                    &format!("{place}, {}", setup.name(seat)),
                    round.notation(seat),
                ));
            }
            if let Some(opener) = figures.known_opener() {
                facts.push(fact(
                    &format!("{place} opened by"),
                    Some(setup.name(opener)),
                ));
            }
            let plays = match round {
                Round::Blocks(round) => round.log.len(),
                Round::Superior(bout) => bout.turns.len(),
            };
            facts.extend(
                (plays > 0).then(|| fact(&format!("{place} log"), Some(count(plays, "play")))),
            );
        }
        facts.retain(|(_, value)| value != "none");
        facts
    }
}

impl Comparable for Player {
    fn facts(&self) -> Facts {
        vec![
            fact("name", Some(&self.name)),
            fact(
                "wrestler",
                self.wrestler.as_ref().map(|text| quote(text.as_str())),
            ),
            fact("specialty", self.specialty),
            fact("merged into", self.merged_into),
        ]
    }
}

impl Comparable for Season {
    fn facts(&self) -> Facts {
        vec![
            fact("name", Some(&self.name)),
            fact("from", Some(self.from)),
            fact("to", Some(self.to)),
        ]
    }
}
