//! Whether two games of one date are the same game, judged by what was played and not by
//! their ids. Sheets, archives and the tabs of one workbook all ask [`compare`].

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::fingerprint::describe;
use super::{Fingerprint, Game, Name, Round, Tally, Title};

/// What one game is to another. The greater, the surer it is that they are one game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Different,
    /// One could be a correction of the other.
    Near {
        shared_facts: usize,
        shared_players: usize,
    },
    /// The same players and totals, and the first has less of how they came about.
    LessDetailed,
    /// The same players and totals, and the first has more of how they came about.
    MoreDetailed,
    /// The same players and entries.
    Same,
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
        let has_plain_score = |round: &Round| {
            let mut seats = game.setup.seats.iter();
            seats.any(|seat| round.given_score(seat.id).is_some())
        };
        match game.scored_rounds() {
            _ if game.setup.has_totals() => Self::Totals,
            [] => Self::Order,
            rounds if rounds.iter().any(has_plain_score) => Self::Scores,
            _ => Self::Plays,
        }
    }
}

/// Sorted hashes of what a game says of its players: their entries, totals or places.
#[derive(Default)]
struct Hashes {
    /// Survives a round being added or removed.
    by_name: Vec<u64>,
    /// Survives a name being corrected.
    by_seat: Vec<u64>,
}

/// How many facts two games share, out of those of the one that has fewer.
struct Overlap {
    shared: usize,
    fewer: usize,
}

impl Hashes {
    /// `None` unless at least half are shared. A shared zero counts like any figure, since a
    /// game that is taken for near is only asked about, and one that is not may count twice.
    fn overlap(&self, other: &Self) -> Option<Overlap> {
        let shared_by_name = count_shared(&self.by_name, &other.by_name);
        let shared_by_seat = count_shared(&self.by_seat, &other.by_seat);
        let shared = shared_by_name.max(shared_by_seat);
        let fewer = self.by_name.len().min(other.by_name.len());
        (shared > 0 && shared * 2 >= fewer).then_some(Overlap { shared, fewer })
    }
}

/// A game, made ready to be compared with many others.
pub struct Summary {
    pub fingerprint: Fingerprint,
    title: Title,
    detail: Detail,
    names: Vec<Name>,
    /// Sorted hashes of the names' keys.
    players: Vec<u64>,
    entries: Hashes,
    totals: Hashes,
    /// By name only, since some seat comes first in every game.
    places: Hashes,
}

impl Summary {
    pub fn of(game: &Game) -> Self {
        let detail = Detail::of(game);
        let has_points = detail > Detail::Order;
        let mut players = Vec::new();
        let [mut entries, mut totals, mut places] = <[Hashes; 3]>::default();
        let standings = game.setup.seats.iter().zip(Tally::of(game).standings);
        for (position, (seat, standing)) in standings.enumerate() {
            let player = hash(seat.name.key());
            players.push(player);
            for (index, round) in game.scored_rounds().iter().enumerate() {
                let mut entry = String::new();
                describe(round, seat.id, &mut entry);
                if !entry.is_empty() {
                    entries.by_name.push(hash((player, &entry)));
                    entries.by_seat.push(hash((index, position, &entry)));
                }
            }
            totals.by_name.push(hash((player, standing.total)));
            totals.by_seat.push(hash((position, standing.total)));
            if standing.counts && (has_points || game.setup.place_in_order(seat.id).is_some()) {
                places.by_name.push(hash((player, standing.place)));
            }
        }
        players.sort_unstable();
        for facts in [&mut entries, &mut totals, &mut places] {
            facts.by_name.sort_unstable();
            facts.by_seat.sort_unstable();
        }
        Self {
            fingerprint: Fingerprint::of(game),
            title: game.setup.title(),
            detail,
            names: Vec::from_iter(game.setup.seats.iter().map(|seat| seat.name.clone())),
            players,
            entries,
            totals,
            places,
        }
    }

    /// Stands for who played and their totals. Games that are more than near share it.
    pub fn result(&self) -> u64 {
        hash(&self.totals.by_name)
    }

    pub fn shared_players(&self, other: &Self) -> usize {
        count_shared(&self.players, &other.players)
    }

    /// Compares the most that both games say. Places are alike by chance so often that all
    /// must agree.
    fn overlap(&self, other: &Self) -> Option<Overlap> {
        let by_entries = || self.entries.overlap(&other.entries);
        let by_totals = || self.totals.overlap(&other.totals);
        match self.detail.min(other.detail) {
            Detail::Order => {
                let by_places = self.places.overlap(&other.places);
                by_places.filter(|places| places.shared == places.fewer)
            }
            Detail::Totals => by_totals(),
            _ if self.detail == other.detail => by_entries(),
            _ => by_entries().or_else(by_totals),
        }
    }

    fn names_missing_from(&self, other: &Self) -> impl Iterator<Item = &Name> {
        let is_missing = |name: &&Name| !other.players.contains(&hash(name.key()));
        self.names.iter().filter(is_missing)
    }
}

/// Near games share a title, a player, half of the smaller table and half of what the shorter
/// game says.
pub fn compare(one: &Summary, other: &Summary) -> Likeness {
    let shared_players = one.shared_players(other);
    if shared_players == 0 || one.title != other.title {
        return Likeness::Different;
    }
    if one.fingerprint == other.fingerprint {
        return Likeness::Same;
    }
    let both_have_points = one.detail.min(other.detail) > Detail::Order;
    if both_have_points && one.totals.by_name == other.totals.by_name {
        if one.detail > other.detail {
            return Likeness::MoreDetailed;
        } else if one.detail < other.detail {
            return Likeness::LessDetailed;
        }
    }
    let Some(overlap) = one.overlap(other) else {
        return Likeness::Different;
    };
    let is_respelt = |name: &&Name| {
        let mut others = other.names_missing_from(one);
        others.any(|other| name.is_close_to(other.as_str()))
    };
    let same_people = shared_players + one.names_missing_from(other).filter(is_respelt).count();
    let smaller_table = one.players.len().min(other.players.len());
    // Against someone else, half of the entries may be just one player's usual luck.
    let could_be_luck = same_people < smaller_table && overlap.shared * 2 == overlap.fewer;
    if same_people * 2 < smaller_table || could_be_luck {
        return Likeness::Different;
    }
    Likeness::Near {
        shared_facts: overlap.shared,
        shared_players,
    }
}

/// Pairs each `incoming` game with the `recorded` one that it is most like, if any. The nearest
/// pairs go first, so that a game which is only somewhat like a recorded one does not take it
/// from its real copy.
pub fn pair_nearest<K: Copy + Ord>(
    incoming: impl IntoIterator<Item = usize>,
    recorded: impl IntoIterator<Item = K>,
    likeness: impl Fn(usize, K) -> Likeness,
) -> Vec<(usize, K)> {
    let mut unclaimed = BTreeSet::from_iter(recorded);
    let nearest = |index: usize, unclaimed: &BTreeSet<K>| {
        let compared = unclaimed
            .iter()
            .map(|&key| (Reverse(likeness(index, key)), key));
        compared
            .min()
            .filter(|(Reverse(best), _)| *best != Likeness::Different)
    };
    let rank = |index: usize| Some((nearest(index, &unclaimed)?.0, index));
    let mut nearest_first = Vec::from_iter(incoming.into_iter().filter_map(rank));
    nearest_first.sort_unstable();
    let mut pairs = Vec::new();
    for (_, index) in nearest_first {
        if let Some((_, key)) = nearest(index, &unclaimed) {
            unclaimed.remove(&key);
            pairs.push((index, key));
        }
    }
    pairs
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
