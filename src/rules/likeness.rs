//! Whether two games are the same game, judged by what was played and not by their ids.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::hash::{DefaultHasher, Hash, Hasher};

use uuid::Uuid;

use super::{Game, Name, Round, SeatId, Title};

const NAMESPACE: Uuid = Uuid::from_u128(0x5c09_e9ad_0003_4b7e_9a55_3d1c_70f2_a803);

/// How many of one day's games another is compared with, so that a crowded day costs no more
/// for each game than a quiet one.
pub const MOST_COMPARED: usize = 32;

/// How many of a game's first rounds give clues to it.
const CLUE_ROUNDS: usize = 4;

/// The same for two games with one date, kind and set of entries, in any seat order.
/// Sheets' games take their UUIDs from this, so its recipe must never change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fingerprint(Uuid);

impl Fingerprint {
    pub fn of(game: &Game) -> Self {
        let mut seats: Vec<_> = game
            .setup
            .seats
            .iter()
            .map(|seat| (seat.name.key(), seat.id))
            .collect();
        seats.sort();
        let mut text = format!("{} {}", game.kind(), game.setup.date);
        if let Title::Other(title) = game.setup.title() {
            text.extend([" ", title.key()]);
        }
        for (key, seat) in seats {
            text.extend([";", &key]);
            text.extend(verdict(game, seat));
            for round in game.scored_rounds() {
                text.push(':');
                describe(round, seat, &mut text);
            }
        }
        Self(Uuid::new_v5(&NAMESPACE, text.as_bytes()))
    }

    /// The UUID of the `nth` game in one sheet to have this fingerprint.
    pub fn uuid(self, nth: u32) -> Uuid {
        Uuid::new_v5(&self.0, &nth.to_be_bytes())
    }
}

/// What a game with no rounds has to be told by: a player's total, or else their place.
fn verdict(game: &Game, seat: SeatId) -> Option<String> {
    if let Some(total) = game.setup.seat(seat)?.total {
        return Some(format!("={total}"));
    }
    let place = game.setup.place_in_order(seat)?;
    game.scored_rounds().is_empty().then(|| format!("#{place}"))
}

/// Appends a player's entry in a form that does not depend on how it was typed.
fn describe(round: &Round, seat: SeatId, text: &mut String) {
    // Writing to a `String` cannot fail.
    if let Some(score) = round.given_score(seat) {
        let _ = write!(text, "{score:+}");
        return;
    }
    match round {
        Round::Scores(_) => {}
        Round::Blocks(round) => {
            if let Some((bid, won)) = round.entry(seat).and_then(|entry| entry.result()) {
                let _ = write!(text, "{bid}={won}");
            }
        }
        Round::Superior(bout) => {
            let Some(side) = bout.side(seat) else { return };
            for cards in [&side.pile, &side.hand] {
                let mut cards: Vec<_> = cards
                    .iter()
                    .flat_map(|cards| cards.iter())
                    .map(|card| card.as_scored())
                    .collect();
                cards.sort();
                text.extend(cards.iter().map(|card| format!("{card} ")));
                text.push('|');
            }
        }
    }
}

pub fn share_a_player(one: &Game, other: &Game) -> bool {
    let keys = |game: &Game| -> BTreeSet<String> {
        let seats = game.setup.seats.iter();
        seats.map(|seat| seat.name.key()).collect()
    };
    !keys(one).is_disjoint(&keys(other))
}

/// How near a near match is. The greater is the nearer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Nearness {
    shared_entries: usize,
    shared_players: usize,
}

struct Participant {
    name: Name,
    /// A hash of the name's key.
    identity: u64,
}

/// A game's players and entries, ready to be counted against another's.
pub struct Likeness {
    players: Vec<Participant>,
    /// Survives a round being added or removed.
    by_name: Vec<u64>,
    /// Survives a name being corrected.
    by_place: Vec<u64>,
    /// Parts of the game by which an [`Index`] finds it: each player, their first entries,
    /// their whole column, and each of the first rounds. A correction leaves most alone.
    clues: Vec<u64>,
}

impl Likeness {
    pub fn of(game: &Game) -> Self {
        let mut players = Vec::new();
        let mut by_name = Vec::new();
        let mut by_place = Vec::new();
        let mut clues = Vec::new();
        let mut first_rounds = vec![0; game.scored_rounds().len().min(CLUE_ROUNDS)];
        for (position, seat) in game.setup.seats.iter().enumerate() {
            let identity = hash(seat.name.key());
            let mut column = Vec::new();
            for (index, round) in game.scored_rounds().iter().enumerate() {
                let mut entry = String::new();
                describe(round, seat.id, &mut entry);
                if entry.is_empty() {
                    continue;
                }
                let named_entry = hash((identity, &entry));
                column.push(named_entry);
                by_place.push(hash((index, position, &entry)));
                if let Some(whole_round) = first_rounds.get_mut(index) {
                    *whole_round ^= named_entry;
                }
            }
            let first_entries = &column[..column.len().min(CLUE_ROUNDS)];
            clues.extend([identity, hash(first_entries), hash(&column)]);
            by_name.extend(column);
            players.push(Participant {
                name: seat.name.clone(),
                identity,
            });
        }
        clues.extend(first_rounds);
        by_name.sort_unstable();
        by_place.sort_unstable();
        Self {
            players,
            by_name,
            by_place,
            clues,
        }
    }

    /// `None` unless one game could be a correction of the other. They must share a player,
    /// half of the smaller table and half of the shorter game's entries.
    fn near_match(&self, other: &Self) -> Option<Nearness> {
        let shared_by_name = count_shared(&self.by_name, &other.by_name);
        let shared_by_place = count_shared(&self.by_place, &other.by_place);
        let shared_entries = shared_by_name.max(shared_by_place);
        let fewer_entries = self.by_name.len().min(other.by_name.len());
        if shared_entries == 0 || shared_entries * 2 < fewer_entries {
            return None;
        }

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
        if has_other_people && shared_entries * 2 == fewer_entries {
            return None;
        }
        Some(Nearness {
            shared_entries,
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

/// A near match in an [`Index`].
#[derive(Debug, Clone, Copy)]
pub struct Found {
    /// Its place among the games that the index was made from.
    pub position: usize,
    pub nearness: Nearness,
}

/// One day's games, arranged to find a near match without looking at them all.
pub struct Index {
    games: Vec<Likeness>,
    /// Each clue with the position of each game that has it.
    clues: BTreeSet<(u64, usize)>,
}

impl Index {
    pub fn new(games: Vec<Likeness>) -> Self {
        let mut clues = BTreeSet::new();
        for (position, game) in games.iter().enumerate() {
            clues.extend(game.clues.iter().map(|&clue| (clue, position)));
        }
        Self { games, clues }
    }

    /// Of equally near games, the first.
    pub fn nearest(&self, game: &Likeness) -> Option<Found> {
        let compare = |position: usize| {
            let nearness = self.games[position].near_match(game)?;
            Some(Found { position, nearness })
        };
        let last_to_first = self.candidates(game).into_iter().rev();
        last_to_first
            .filter_map(compare)
            .max_by_key(|found| found.nearness)
    }

    /// Keeps a game from being found again.
    pub fn remove(&mut self, position: usize) {
        for &clue in &self.games[position].clues {
            self.clues.remove(&(clue, position));
        }
    }

    /// The games that share a clue with `game`. Of too many, those that share the rarest.
    fn candidates(&self, game: &Likeness) -> BTreeSet<usize> {
        let mut holders: Vec<Vec<usize>> =
            game.clues.iter().map(|&clue| self.holders(clue)).collect();
        holders.sort_by_key(Vec::len);
        let mut candidates = BTreeSet::new();
        for position in holders.into_iter().flatten() {
            candidates.insert(position);
            if candidates.len() == MOST_COMPARED {
                break;
            }
        }
        candidates
    }

    fn holders(&self, clue: u64) -> Vec<usize> {
        self.clues
            .range((clue, 0)..=(clue, usize::MAX))
            .take(MOST_COMPARED)
            .map(|&(_, position)| position)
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
