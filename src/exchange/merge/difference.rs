//! Says how two versions of a record differ, so that someone can choose between them.

use std::collections::HashMap;
use std::fmt::Display;

use crate::rules::{Game, Name, Player, Season, Tally, Text};
use crate::words::{count, join, quote};

/// What one version of a record says, in the order in which differences are told.
#[derive(Default)]
pub struct Description(Vec<Fact>);

struct Fact {
    topic: String,
    value: String,
}

/// A side with no facts has deleted the record.
pub fn differences(mine: Option<Description>, theirs: Option<Description>) -> Vec<String> {
    let Some(Description(mine)) = mine else {
        return vec!["deleted here, but changed there".to_owned()];
    };
    let Some(Description(theirs)) = theirs else {
        return vec!["changed here, but deleted there".to_owned()];
    };
    let mut only_theirs: HashMap<&str, &str> = theirs
        .iter()
        .map(|fact| (fact.topic.as_str(), fact.value.as_str()))
        .collect();
    let mut found = Vec::new();
    for Fact { topic, value } in &mine {
        let other = only_theirs.remove(topic.as_str()).unwrap_or("none");
        if other != value {
            found.push(format!("{topic}: mine {value}, theirs {other}"));
        }
    }
    for Fact { topic, value } in &theirs {
        if only_theirs.contains_key(topic.as_str()) {
            found.push(format!("{topic}: mine none, theirs {value}"));
        }
    }
    if found.is_empty() {
        found.push("they differ at most in house rules, wrestlers or logged plays".to_owned());
    }
    found
}

impl Description {
    pub fn of_game(game: &Game) -> Self {
        let setup = &game.setup;
        let tally = Tally::of(game);
        let mut facts = Self::default();
        facts.add("date", setup.date);
        facts.add("game", setup.title());
        facts.add(
            "winning total",
            if setup.low_wins() {
                "lowest"
            } else {
                "highest"
            },
        );
        facts.add("status", tally.status);
        facts.add_any("sides", setup.has_sides().then(|| setup.describe_sides()));
        facts.add_any("hand total", setup.hand_totals());
        facts.add_any("friendly", setup.friendly.then_some("yes"));
        if !setup.finishing_order().is_empty() {
            facts.add(
                "order",
                join(
                    setup.finishing_order().iter().map(|&seat| setup.name(seat)),
                    "; ",
                ),
            );
        }
        let names = setup.playing().map(|seat| &seat.name);
        facts.add("players", join(names, "; "));
        facts.add_any("target", setup.target);
        facts.add_any("round limit", setup.round_limit);
        facts.add_text("location", setup.location.as_ref());
        facts.add_text("note", setup.note.as_ref());
        for (seat, standing) in setup.seats.iter().zip(&tally.standings) {
            facts.add(format!("{}'s total", seat.name), standing.total);
            facts.add_any(format!("{}'s specialty", seat.name), seat.specialty);
        }
        for (index, (round, figures)) in game.rounds.iter().zip(&tally.rounds).enumerate() {
            let place = format!("{} {}", game.kind().round_noun(), index + 1);
            for seat in round.seats() {
                let name = setup.name(seat);
                facts.add_any(format!("{place}, {name}"), round.cell(seat).notation());
                facts.add_any(format!("{place}, {name}'s score"), round.given_score(seat));
            }
            if let Some(opener) = figures.known_opener() {
                facts.add(format!("{place} opened by"), setup.name(opener));
            }
            let plays = round.plays();
            if plays > 0 {
                facts.add(format!("{place} log"), count(plays, "play"));
            }
        }
        facts
    }

    pub fn of_player(player: &Player, merged_into: Option<&Name>) -> Self {
        let mut facts = Self::default();
        facts.add("name", &player.name);
        facts.add_text("wrestler", player.wrestler.as_ref());
        facts.add_any("specialty", player.specialty);
        facts.add("standing", if player.guest { "guest" } else { "member" });
        facts.add_any("merged into", merged_into);
        facts
    }

    pub fn of_season(season: &Season) -> Self {
        let mut facts = Self::default();
        facts.add("from", season.from);
        facts.add("to", season.to);
        facts.add_any("rank", season.rules.rank);
        facts.add_any("place points", season.rules.place_points.as_ref());
        facts.add_any("stretch", season.rules.stretch.then_some("yes"));
        facts.add_any("only title", season.kind.as_ref());
        facts.add_any("best games", season.rules.best);
        facts.add_any("minimum games", season.rules.min_games);
        facts
    }

    fn add(&mut self, topic: impl Into<String>, value: impl Display) {
        self.0.push(Fact {
            topic: topic.into(),
            value: value.to_string(),
        });
    }

    fn add_any(&mut self, topic: impl Into<String>, value: Option<impl Display>) {
        if let Some(value) = value {
            self.add(topic, value);
        }
    }

    fn add_text(&mut self, topic: &str, text: Option<&Text>) {
        self.add_any(topic, text.map(|text| quote(text.as_str())));
    }
}
