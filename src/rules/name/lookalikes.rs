//! When one name could be a slip for another, and an index that finds such a name among many.

use super::Name;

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

fn digits(letters: impl Iterator<Item = char>) -> Vec<char> {
    letters.filter(char::is_ascii_digit).collect()
}

/// `Player 12` and `Player 13` are told apart on purpose.
fn are_numbered_apart(digits: &[char], other: &[char]) -> bool {
    !digits.is_empty() && !other.is_empty() && digits != other
}

pub fn are_close(key: &str, other: &str) -> bool {
    let shorter = key.chars().count().min(other.chars().count());
    let is_prefix =
        shorter >= SHORTEST_PREFIX && (key.starts_with(other) || other.starts_with(key));
    let is_slip = || {
        !are_numbered_apart(&digits(key.chars()), &digits(other.chars()))
            && strsim::osa_distance(key, other) <= slips_allowed(shorter)
    };
    key != other && (is_prefix || is_slip())
}

/// Gives the answers of [`Name::is_close_to`] without comparing every pair. The keys lie in a
/// tree of letters, and a search leaves a branch as soon as it is too many slips away, or
/// has another number.
#[derive(Debug, Default)]
pub struct Lookalikes {
    names: Vec<Name>,
    /// Each branch comes after the one that it grows from.
    branches: Vec<Branch>,
    first_letters: Vec<BranchIndex>,
}

type BranchIndex = usize;
/// Names are numbered in the order in which they were inserted.
type NameIndex = usize;

#[derive(Debug)]
struct Branch {
    letter: char,
    /// The first name whose key runs through here.
    earliest: NameIndex,
    /// The first name whose key ends here.
    ending: Option<NameIndex>,
    /// In the order of their earliest names.
    next: Vec<BranchIndex>,
}

impl Lookalikes {
    pub fn insert(&mut self, name: &Name) {
        let index = self.names.len();
        self.names.push(name.clone());
        let mut at = None;
        for letter in name.key().chars() {
            let known = self.follow(at, letter);
            at = Some(known.unwrap_or_else(|| self.grow(at, letter, index)));
        }
        if let Some(last) = at {
            self.branches[last].ending.get_or_insert(index);
        }
    }

    /// The first name inserted that `name` could be a slip for.
    pub fn close_to(&self, name: &Name) -> Option<&Name> {
        let key: Vec<char> = name.key().chars().collect();
        let mut search = Search {
            branches: &self.branches,
            key: &key,
            key_digits: digits(key.iter().copied()),
            path: Vec::new(),
            path_digits: Vec::new(),
            distances: (0..=key.len()).collect(),
            found: self.earliest_by_prefix(&key),
        };
        search.explore(&self.first_letters);
        search.found.map(|index| &self.names[index])
    }

    /// What grows from `at`, where `None` is the root.
    fn after(&self, at: Option<BranchIndex>) -> &[BranchIndex] {
        at.map_or(&self.first_letters, |at| &self.branches[at].next)
    }

    fn follow(&self, at: Option<BranchIndex>, letter: char) -> Option<BranchIndex> {
        let mut choices = self.after(at).iter().copied();
        choices.find(|&next| self.branches[next].letter == letter)
    }

    fn grow(&mut self, at: Option<BranchIndex>, letter: char, name: NameIndex) -> BranchIndex {
        let grown = self.branches.len();
        self.branches.push(Branch {
            letter,
            earliest: name,
            ending: None,
            next: Vec::new(),
        });
        match at {
            Some(at) => self.branches[at].next.push(grown),
            None => self.first_letters.push(grown),
        }
        grown
    }

    /// The first name that `key` starts with, or that starts with `key`.
    fn earliest_by_prefix(&self, key: &[char]) -> Option<NameIndex> {
        let mut found = Vec::new();
        let mut at = None;
        for (letters, &letter) in (1..).zip(key) {
            at = self.follow(at, letter);
            let Some(index) = at else { break };
            if letters < SHORTEST_PREFIX {
                continue;
            }
            let branch = &self.branches[index];
            if letters < key.len() {
                found.extend(branch.ending);
            } else if let Some(&longer) = branch.next.first() {
                found.push(self.branches[longer].earliest);
            }
        }
        found.into_iter().min()
    }
}

impl<'a> FromIterator<&'a Name> for Lookalikes {
    fn from_iter<I: IntoIterator<Item = &'a Name>>(names: I) -> Self {
        let mut index = Self::default();
        for name in names {
            index.insert(name);
        }
        index
    }
}

/// A walk through the tree for the first name within a few slips of `key`.
struct Search<'a> {
    branches: &'a [Branch],
    key: &'a [char],
    key_digits: Vec<char>,
    /// The letters walked so far.
    path: Vec<char>,
    path_digits: Vec<char>,
    /// The slips between each start of `path` and each start of `key`, row after row.
    distances: Vec<usize>,
    found: Option<NameIndex>,
}

impl Search<'_> {
    fn explore(&mut self, choices: &[BranchIndex]) {
        for &index in choices {
            let branch = &self.branches[index];
            if self.found.is_some_and(|found| found <= branch.earliest) {
                return;
            }
            if self.leads_to_another_number(branch.letter) {
                continue;
            }
            self.step_to(branch.letter);
            if self.path_is_close() {
                self.found = self.found.into_iter().chain(branch.ending).min();
            }
            if self.path_can_come_close() {
                self.explore(&branch.next);
            }
            self.step_back();
        }
    }

    fn leads_to_another_number(&self, letter: char) -> bool {
        let due = self.key_digits.get(self.path_digits.len());
        letter.is_ascii_digit() && !self.key_digits.is_empty() && due != Some(&letter)
    }

    fn row_length(&self) -> usize {
        self.key.len() + 1
    }

    fn distance(&self, path_letters: usize, key_letters: usize) -> usize {
        self.distances[path_letters * self.row_length() + key_letters]
    }

    fn path_is_close(&self) -> bool {
        let slips = self.distance(self.path.len(), self.key.len());
        let shorter = self.path.len().min(self.key.len());
        (1..=slips_allowed(shorter)).contains(&slips)
            && !are_numbered_apart(&self.key_digits, &self.path_digits)
    }

    fn path_can_come_close(&self) -> bool {
        let allowed = slips_allowed(self.key.len());
        (0..=self.key.len()).any(|letters| self.distance(self.path.len(), letters) <= allowed)
    }

    /// Adds a row to the usual table of optimal string alignment.
    fn step_to(&mut self, letter: char) {
        let previous = self.path.last().copied();
        self.path.push(letter);
        if letter.is_ascii_digit() {
            self.path_digits.push(letter);
        }
        let row = self.path.len();
        self.distances.push(row);
        for (column, &wanted) in (1..).zip(self.key) {
            let added = self.distance(row - 1, column) + 1;
            let dropped = self.distance(row, column - 1) + 1;
            let replaced = self.distance(row - 1, column - 1) + usize::from(letter != wanted);
            let mut least = added.min(dropped).min(replaced);
            if column > 1 && previous == Some(wanted) && self.key[column - 2] == letter {
                let swapped = self.distance(row - 2, column - 2) + 1;
                least = least.min(swapped);
            }
            self.distances.push(least);
        }
    }

    fn step_back(&mut self) {
        let left = self.path.pop();
        if left.is_some_and(|letter| letter.is_ascii_digit()) {
            self.path_digits.pop();
        }
        let rows = self.path.len() + 1;
        self.distances.truncate(rows * self.row_length());
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::parser_tests::seeded;

    #[test]
    fn another_number_is_no_slip() {
        assert!(!are_close("player 12", "player 13"));
        assert!(are_close("player 12", "plaeyr 12"));
        assert!(are_close("bob", "b0b"));
    }

    proptest! {
        #![proptest_config(seeded(150))]

        #[test]
        fn the_index_finds_what_comparing_every_pair_would(
            texts in prop::collection::vec("(anna)?[abAé][abAé12]{0,5}", 1..30)
        ) {
            let names: Vec<Name> = texts.iter().map(|text| text.parse().unwrap()).collect();
            let mut index = Lookalikes::default();
            for (count, name) in names.iter().enumerate() {
                let first = names[..count].iter().find(|known| known.is_close_to(name.as_str()));
                prop_assert_eq!(index.close_to(name), first);
                index.insert(name);
            }
        }
    }
}
