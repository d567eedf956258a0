//! Gathers the statistics of one kind of game, a game at a time, so that a season of
//! any size needs little memory.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::bidding::Opened;
use super::ranking::Merit;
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

    fn add(&mut self, own: &Standing, theirs: &Standing) {
        match own.place.cmp(&theirs.place) {
            Ordering::Less => self.ahead += 1,
            Ordering::Equal => self.level += 1,
            Ordering::Greater => self.behind += 1,
        }
    }

    /// By the share of games spent behind, as an exact fraction, and then by their number.
    fn compare_toughness(&self, other: &Self) -> Ordering {
        let by_share = (self.behind * other.games()).cmp(&(other.behind * self.games()));
        by_share.then(self.behind.cmp(&other.behind))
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

impl Figures {
    /// Whoever set a record first keeps it.
    fn claim_record(&mut self, feat: Feat, value: i64, pad: &Pad, seat: &Seat) {
        if self
            .records
            .get(&feat)
            .is_some_and(|best| best.value >= value)
        {
            return;
        }
        let record = Record {
            value,
            player: seat.name.clone(),
            game: pad.id,
            date: pad.setup().date,
        };
        self.records.insert(feat, record);
    }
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
    /// Of equals, it is the first by name.
    pub fn toughest_opponent(&self) -> Option<(&Name, &Meetings)> {
        self.opponents
            .iter()
            .filter(|(_, meetings)| meetings.behind > 0)
            .min_by(|(_, a), (_, b)| b.compare_toughness(a))
    }

    fn merit(&self) -> Merit {
        Merit {
            wins: self.wins,
            games: self.figures.games,
            points: self.points,
        }
    }

    fn add_result(&mut self, pad: &Pad, seat: &Seat, standing: &Standing) {
        let won = standing.place == 1;
        self.figures.games += 1;
        self.figures.rounds += standing.rounds as i64;
        self.wins += i64::from(won);
        self.points += standing.total - seat.start_points;
        self.streak.add(won);
        for (opponent, theirs) in counted_players(pad) {
            if opponent.id != seat.id {
                let meetings = self.opponents.entry(opponent.name.clone()).or_default();
                meetings.add(standing, theirs);
            }
        }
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
        let counts = counted_players(pad).next().is_some();
        let took_part = |name: &Name| counted_players(pad).any(|(seat, _)| seat.name == *name);
        if !counts || !self.subjects.iter().all(took_part) {
            return Ok(());
        }
        self.group.games += 1;
        self.group.rounds += pad.game.scored_rounds().len() as i64;
        for (seat, standing) in counted_players(pad) {
            if self.subjects.is_empty() || self.subjects.contains(&seat.name) {
                self.add_player(pad, seat, standing)?;
            }
        }
        Ok(())
    }

    fn add_player(&mut self, pad: &Pad, seat: &Seat, standing: &Standing) -> Result<()> {
        let player = self.players.entry(seat.name.clone()).or_default();
        player.add_result(pad, seat, standing);
        for &feat in Feat::ALL {
            if let Some(value) = feat.measure(pad, seat, standing, player.streak) {
                player.figures.claim_record(feat, value, pad, seat);
                self.group.claim_record(feat, value, pad, seat);
            }
        }
        add_rounds(pad, seat, &mut player.figures, &mut self.group)
    }

    /// In the order of the standings.
    pub fn ranked(&self) -> Vec<(&Name, &PlayerStats)> {
        let mut ranked: Vec<_> = self.players.iter().collect();
        ranked.sort_by_cached_key(|(name, stats)| stats.merit().listing_key(name));
        ranked
    }
}

/// Those on whose record the game goes.
fn counted_players(pad: &Pad) -> impl Iterator<Item = (&Seat, &Standing)> {
    pad.players().filter(|(_, standing)| standing.counts)
}

/// Counts each round that `seat` played, for its player and for the group.
fn add_rounds(pad: &Pad, seat: &Seat, own: &mut Figures, group: &mut Figures) -> Result<()> {
    let setup = pad.setup();
    for (_, round, tally) in pad.scored_rounds() {
        match round {
            Round::Blocks(round) => {
                let Some((bid, won)) = round.entry(seat.id).and_then(|entry| entry.result()) else {
                    continue;
                };
                let opened = Opened::seen_from(seat.id, tally);
                own.bidding.add(bid, won, opened);
                group.bidding.add(bid, won, opened);
            }
            Round::Superior(bout) => {
                let Some(side) = bout.side(seat.id) else {
                    continue;
                };
                // Most bouts are not refereed, and need no cards dealt.
                let turns = if bout.turns.is_empty() {
                    Vec::new()
                } else {
                    Ring::replay(setup, bout)?.turns
                };
                let winner = tally.winner();
                own.wrestling.add(setup, bout, side, winner, &turns);
                group.wrestling.add(setup, bout, side, winner, &turns);
            }
        }
    }
    Ok(())
}
