//! Gathers the statistics of one kind of game, a game at a time, so that a season of
//! any size needs little memory.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::{Bidding, Feat, Record, Streak, Wrestling};
use crate::error::Result;
use crate::rules::superior::Ring;
use crate::rules::{Kind, Name, Pad, Round, Seat, Standing};
use crate::words::Keyword;

/// Games in which one player finished ahead of, level with or behind another.
#[derive(Debug, Clone, Copy, Default)]
pub struct Meetings {
    pub ahead: i64,
    pub level: i64,
    pub behind: i64,
}

impl Meetings {
    pub fn games(&self) -> i64 {
        self.ahead + self.level + self.behind
    }
}

/// What is counted alike for one player and for the group.
#[derive(Debug, Clone, Default)]
pub struct Figures {
    pub games: i64,
    pub rounds: i64,
    pub records: BTreeMap<Feat, Record>,
    pub bidding: Bidding,
    pub wrestling: Wrestling,
}

#[derive(Debug, Clone, Default)]
pub struct PlayerStats {
    pub wins: i64,
    pub points: i64,
    pub streak: Streak,
    pub opponents: BTreeMap<Name, Meetings>,
    pub figures: Figures,
}

impl PlayerStats {
    /// Who finished ahead in the largest share of the games together, then in the most.
    pub fn toughest_opponent(&self) -> Option<(&Name, &Meetings)> {
        let share =
            |a: &Meetings, b: &Meetings| (a.behind * b.games()).cmp(&(b.behind * a.games()));
        let ahead_of_us = self
            .opponents
            .iter()
            .rev()
            .filter(|(_, meetings)| meetings.behind > 0);
        ahead_of_us.max_by(|(_, a), (_, b)| share(a, b).then(a.behind.cmp(&b.behind)))
    }
}

#[derive(Debug, Clone)]
pub struct Analysis {
    pub kind: Kind,
    /// Whom to follow. Empty means everyone.
    pub subjects: Vec<Name>,
    /// The subjects taken together.
    pub group: Figures,
    pub players: BTreeMap<Name, PlayerStats>,
}

impl Analysis {
    pub fn new(kind: Kind, subjects: &[Name]) -> Self {
        Self {
            kind,
            subjects: subjects.to_vec(),
            group: Figures::default(),
            players: BTreeMap::new(),
        }
    }

    /// Takes in a game, if it counts for every subject.
    pub fn add(&mut self, pad: &Pad) -> Result<()> {
        let counted: Vec<(&Seat, &Standing)> = pad
            .players()
            .filter(|(_, standing)| standing.counts)
            .collect();
        let took_part = |name: &Name| counted.iter().any(|(seat, _)| seat.name == *name);
        if counted.is_empty() || !self.subjects.iter().all(took_part) {
            return Ok(());
        }
        self.group.games += 1;
        self.group.rounds += pad.game.scored_rounds().len() as i64;
        for &(seat, standing) in counted
            .iter()
            .filter(|(seat, _)| self.subjects.is_empty() || self.subjects.contains(&seat.name))
        {
            let player = self.players.entry(seat.name.clone()).or_default();
            player.figures.games += 1;
            player.figures.rounds += standing.rounds as i64;
            player.wins += i64::from(standing.place == 1);
            player.points += standing.total - seat.start_points;
            player.streak.add(standing.place == 1);
            for (opponent, theirs) in counted.iter().filter(|(other, _)| other.id != seat.id) {
                let meetings = player.opponents.entry(opponent.name.clone()).or_default();
                match standing.place.cmp(&theirs.place) {
                    Ordering::Less => meetings.ahead += 1,
                    Ordering::Equal => meetings.level += 1,
                    Ordering::Greater => meetings.behind += 1,
                }
            }
            let mut both = [&mut player.figures, &mut self.group];
            for &feat in Feat::ALL {
                let Some(value) = feat.measure(pad, seat, standing, player.streak) else {
                    continue;
                };
                // Whoever set a record first keeps it.
                for figures in both.iter_mut().filter(|figures| {
                    figures
                        .records
                        .get(&feat)
                        .is_none_or(|best| value > best.value)
                }) {
                    figures.records.insert(
                        feat,
                        Record {
                            value,
                            player: seat.name.clone(),
                            game: pad.id,
                            date: pad.setup().date,
                        },
                    );
                }
            }
            add_rounds(pad, seat, both)?;
        }
        Ok(())
    }

    /// Most wins first.
    pub fn ranked(&self) -> Vec<(&Name, &PlayerStats)> {
        let mut ranked: Vec<_> = self.players.iter().collect();
        ranked.sort_by_key(|(_, stats)| (-stats.wins, stats.figures.games, -stats.points));
        ranked
    }
}

fn add_rounds(pad: &Pad, seat: &Seat, mut both: [&mut Figures; 2]) -> Result<()> {
    for (_, round, tally) in pad.scored_rounds() {
        match round {
            Round::Blocks(round) => {
                let Some((bid, won)) = round.entry(seat.id).and_then(|entry| entry.result()) else {
                    continue;
                };
                let opened = tally.known_opener().map(|opener| opener == seat.id);
                both.iter_mut()
                    .for_each(|figures| figures.bidding.add(bid, won, opened));
            }
            Round::Superior(bout) => {
                let Some(side) = bout.side(seat.id) else {
                    continue;
                };
                let turns = if bout.turns.is_empty() {
                    Vec::new()
                } else {
                    Ring::replay(pad.setup(), bout)?.turns
                };
                both.iter_mut().for_each(|figures| {
                    figures
                        .wrestling
                        .add(pad.setup(), bout, side, tally.winner(), &turns)
                });
            }
        }
    }
    Ok(())
}
