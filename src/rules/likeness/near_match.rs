//! Whether one game could be a correction of another, or the same game in less detail.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::describe;
use crate::rules::{Game, Name, Round, Seat, Tally, Title};

/// How many of a game's first rounds give clues to it.
const CLUE_ROUNDS: usize = 4;

/// How near a near match is. The greater is the nearer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Nearness {
    shared_marks: usize,
    shared_players: usize,
}

struct Participant {
    name: Name,
    /// A hash of the name's key.
    identity: u64,
}

/// How much of a game was written down. The greater says more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Detail {
    Order,
    Totals,
    /// Rounds with a plain score among them.
    Scores,
    /// Every bid or pile.
    Plays,
}

impl Detail {
    fn of(game: &Game) -> Self {
        let rounds = game.scored_rounds();
        let has_plain_score = |round: &Round| {
            let mut seats = game.setup.seats.iter();
            seats.any(|seat| round.given_score(seat.id).is_some())
        };
        if game.setup.has_totals() {
            Self::Totals
        } else if rounds.is_empty() {
            Self::Order
        } else if rounds.iter().any(has_plain_score) {
            Self::Scores
        } else {
            Self::Plays
        }
    }
}

/// Hashes of what a game says of its players: their entries, totals or places.
#[derive(Default)]
struct Marks {
    /// Survives a round being added or removed.
    by_name: Vec<u64>,
    /// Survives a name being corrected.
    by_seat: Vec<u64>,
}

/// How many marks two games share, out of those of the one that has fewer.
struct Overlap {
    shared: usize,
    fewer: usize,
}

impl Marks {
    fn sort(&mut self) {
        self.by_name.sort_unstable();
        self.by_seat.sort_unstable();
    }

    /// `None` unless at least half are shared.
    fn overlap(&self, other: &Self) -> Option<Overlap> {
        let shared_by_name = count_shared(&self.by_name, &other.by_name);
        let shared_by_seat = count_shared(&self.by_seat, &other.by_seat);
        let shared = shared_by_name.max(shared_by_seat);
        let fewer = self.by_name.len().min(other.by_name.len());
        (shared > 0 && shared * 2 >= fewer).then_some(Overlap { shared, fewer })
    }

    /// `None` unless all are shared.
    fn whole_overlap(&self, other: &Self) -> Option<Overlap> {
        let overlap = self.overlap(other)?;
        (overlap.shared == overlap.fewer).then_some(overlap)
    }
}

/// A game's players and what they did, ready to be counted against another's.
pub struct Likeness {
    title: Title,
    detail: Detail,
    players: Vec<Participant>,
    entries: Marks,
    totals: Marks,
    /// By name only, since some seat comes first in every game.
    places: Marks,
    /// Parts of the game by which an index finds it: each player, their first entries,
    /// their whole column, their total, and each of the first rounds. A correction leaves most
    /// alone, and games of different titles share none.
    pub(super) clues: Vec<u64>,
}

impl Likeness {
    pub fn of(game: &Game) -> Self {
        let participant = |seat: &Seat| Participant {
            name: seat.name.clone(),
            identity: hash(seat.name.key()),
        };
        let players: Vec<_> = game.setup.seats.iter().map(participant).collect();
        let mut likeness = Self {
            title: game.setup.title(),
            detail: Detail::of(game),
            clues: players.iter().map(|player| player.identity).collect(),
            players,
            entries: Marks::default(),
            totals: Marks::default(),
            places: Marks::default(),
        };
        likeness.mark_entries(game);
        likeness.mark_result(game);
        for clue in &mut likeness.clues {
            *clue = hash((&likeness.title, *clue));
        }
        likeness
    }

    fn mark_entries(&mut self, game: &Game) {
        let mut first_rounds = vec![0; game.scored_rounds().len().min(CLUE_ROUNDS)];
        for (position, seat) in game.setup.seats.iter().enumerate() {
            let identity = self.players[position].identity;
            let mut column = Vec::new();
            for (index, round) in game.scored_rounds().iter().enumerate() {
                let mut entry = String::new();
                describe(round, seat.id, &mut entry);
                if entry.is_empty() {
                    continue;
                }
                let named_entry = hash((identity, &entry));
                column.push(named_entry);
                self.entries.by_seat.push(hash((index, position, &entry)));
                if let Some(whole_round) = first_rounds.get_mut(index) {
                    *whole_round ^= named_entry;
                }
            }
            if !column.is_empty() {
                let first_entries = &column[..column.len().min(CLUE_ROUNDS)];
                self.clues.extend([hash(first_entries), hash(&column)]);
            }
            self.entries.by_name.extend(column);
        }
        self.clues.extend(first_rounds);
        self.entries.sort();
    }

    fn mark_result(&mut self, game: &Game) {
        let has_points = self.detail > Detail::Order;
        let tally = Tally::of(game);
        for (position, standing) in tally.standings.iter().enumerate() {
            let identity = self.players[position].identity;
            if has_points {
                self.totals.by_name.push(hash((identity, standing.total)));
                self.totals.by_seat.push(hash((position, standing.total)));
            }
            let is_named = game.setup.order.contains(&game.setup.seats[position].id);
            if standing.counts && (has_points || is_named) {
                self.places.by_name.push(hash((identity, standing.place)));
            }
        }
        self.clues.extend(&self.totals.by_name);
        self.totals.sort();
        self.places.sort();
    }

    /// Compares the most that both games say. Places are alike by chance so often that all
    /// must agree.
    fn overlap(&self, other: &Self) -> Option<Overlap> {
        match self.detail.min(other.detail) {
            Detail::Order => self.places.whole_overlap(&other.places),
            Detail::Totals => self.totals.overlap(&other.totals),
            _ if self.detail == other.detail => self.entries.overlap(&other.entries),
            // One has the bids or piles where the other has only their scores.
            _ => {
                let by_entries = self.entries.overlap(&other.entries);
                by_entries.or_else(|| self.totals.whole_overlap(&other.totals))
            }
        }
    }

    /// `None` unless one game could be a correction of the other. They must share a title, a
    /// player, half of the smaller table and half of what the shorter game says.
    pub(super) fn near_match(&self, other: &Self) -> Option<Nearness> {
        if self.title != other.title {
            return None;
        }
        let overlap = self.overlap(other)?;

        let only_here = self.players_missing_from(other);
        let only_there = other.players_missing_from(self);
        let shared_players = self.players.len() - only_here.len();
        if shared_players == 0 {
            return None;
        }
        let is_respelt = |name: &Name| {
            let mut others = only_there.iter();
            others.any(|other| name.is_close_to(other.as_str()))
        };
        let respelt = only_here.iter().filter(|name| is_respelt(name)).count();
        let same_people = shared_players + respelt;
        let smaller_table = self.players.len().min(other.players.len());
        if same_people * 2 < smaller_table {
            return None;
        }
        // Against someone else, half of the entries may be just one player's usual luck.
        let has_other_people = same_people < smaller_table;
        if has_other_people && overlap.shared * 2 == overlap.fewer {
            return None;
        }
        Some(Nearness {
            shared_marks: overlap.shared,
            shared_players,
        })
    }

    fn players_missing_from(&self, other: &Self) -> Vec<&Name> {
        let plays_there = |identity| other.players.iter().any(|there| there.identity == identity);
        self.players
            .iter()
            .filter(|player| !plays_there(player.identity))
            .map(|player| &player.name)
            .collect()
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// How many values two sorted lists have in common.
fn count_shared(mut ours: &[u64], mut theirs: &[u64]) -> usize {
    let mut shared = 0;
    while let (Some(own), Some(other)) = (ours.first(), theirs.first()) {
        if own == other {
            shared += 1;
        }
        if own <= other {
            ours = &ours[1..];
        }
        if other <= own {
            theirs = &theirs[1..];
        }
    }
    shared
}
