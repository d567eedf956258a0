//! Who is who once two laptops' players are put together.
//!
//! Renames and merges that were each sound where they were made can clash when they meet:
//! merges can run in a circle, and two seats at one table can come to have one name. These
//! are repaired and never refused, since neither laptop alone shows anything to correct.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use uuid::Uuid;

use crate::error::Result;
use crate::hint::Warning;
use crate::rules::ancestry::Fields;
use crate::rules::{Game, Name, Player, hints};
use crate::store::Db;

/// How much of a name is kept when a number is added, so that it is not too long.
const NUMBERED_NAME_CHARACTERS: usize = 56;

/// Who has a seat in each game, by the game's UUID.
pub type Tables<'a> = BTreeMap<Uuid, &'a [Uuid]>;

pub struct People {
    /// Aliases too. Every player that one of these or any game refers to is here.
    players: BTreeMap<Uuid, Player>,
    /// Where each player's chain of merges ends.
    person_of: HashMap<Uuid, Uuid>,
    /// Each repaired player, as they were before.
    unrepaired: HashMap<Uuid, Player>,
}

/// What was done about two players at one table with one name.
pub struct Repair {
    game: Uuid,
    remedy: Remedy,
}

enum Remedy {
    Unmerged { alias: Name, person: Name },
    Renamed { old: Name, new: Name },
}

impl Repair {
    /// For once the game is stored.
    pub fn warning(&self, db: &Db) -> Result<Warning> {
        let game = match db.game_id(self.game)? {
            Some(id) => format!("game {id}"),
            None => "a game".to_owned(),
        };
        Ok(match &self.remedy {
            Remedy::Unmerged { alias, person } => Warning::new(format!(
                "{alias} had been merged into {person}, but played against {person} in {game}, \
                 so they are two players again"
            )),
            Remedy::Renamed { old, new } => Warning::new(format!(
                "two players in {game} would both be called {old}, so one is now {new}"
            ))
            .with_hint(hints::rename_player(new.as_str())),
        })
    }
}

impl People {
    pub fn new(players: BTreeMap<Uuid, Player>) -> Self {
        let mut people = Self {
            players,
            person_of: HashMap::new(),
            unrepaired: HashMap::new(),
        };
        people.follow_merges();
        people
    }

    pub fn everyone(&self) -> impl Iterator<Item = &Player> {
        self.players.values()
    }

    /// What repairs have changed of `player`, if anything.
    pub fn repaired_fields(&self, player: &Player) -> Option<Fields> {
        let before = self.unrepaired.get(&player.uuid)?;
        (before != player).then(|| player.changes_from(before))
    }

    /// A seat's name follows its player, so it is no difference between two copies of a game.
    pub fn name_seats(&self, game: &mut Game) {
        for seat in &mut game.setup.seats {
            seat.name = self.person(seat.player).name.clone();
        }
    }

    /// Two players at `table` who go by one name, in the order of their UUIDs.
    pub fn clash_at(&self, table: &[Uuid]) -> Option<[Uuid; 2]> {
        let in_order: BTreeSet<Uuid> = table.iter().copied().collect();
        let mut by_name = HashMap::new();
        for player in in_order {
            let namesake = by_name.insert(self.person(player).name.key(), player);
            if let Some(namesake) = namesake {
                return Some([namesake, player]);
            }
        }
        None
    }

    /// Gives everyone at each table a name of their own. Those who then still have one name
    /// never met, and become one person.
    pub fn tell_apart(&mut self, tables: &Tables<'_>) -> Result<Vec<Repair>> {
        let mut repairs = Vec::new();
        loop {
            // A name that comes back may clash in its turn.
            let more = self.repair_each_name_once(tables)?;
            if more.is_empty() {
                break;
            }
            repairs.extend(more);
            self.follow_merges();
        }
        self.unite_namesakes(tables);
        Ok(repairs)
    }

    fn person(&self, player: Uuid) -> &Player {
        &self.players[&self.person_of[&player]]
    }

    /// Puts `player` in the place of the one with that UUID.
    fn repair(&mut self, player: Player) {
        if let Some(before) = self.players.insert(player.uuid, player) {
            self.unrepaired.entry(before.uuid).or_insert(before);
        }
    }

    fn unmerge(&mut self, alias: Uuid) {
        self.repair(Player {
            merged_into: None,
            ..self.players[&alias].clone()
        });
    }

    /// Finds each player's person, taking each link of a chain only once.
    fn follow_merges(&mut self) {
        self.person_of.clear();
        let everyone: Vec<Uuid> = self.players.keys().copied().collect();
        for start in everyone {
            let mut chain = HashSet::new();
            let mut link = start;
            let person = loop {
                if let Some(&person) = self.person_of.get(&link) {
                    break person;
                }
                if chain.contains(&link) {
                    break self.break_circle(link);
                }
                chain.insert(link);
                match self.players[&link].merged_into {
                    Some(next) => link = next,
                    None => break link,
                }
            };
            self.person_of
                .extend(chain.into_iter().map(|link| (link, person)));
        }
    }

    /// Two laptops may merge the same players in opposite directions. The lowest UUID of
    /// such a circle becomes the person, and is returned.
    fn break_circle(&mut self, member: Uuid) -> Uuid {
        let next = |link: &Uuid| self.players[link].merged_into;
        let others = std::iter::successors(next(&member), next).take_while(|&link| link != member);
        let lowest = others.fold(member, Uuid::min);
        self.unmerge(lowest);
        lowest
    }

    /// One repair may end a name's clashes at other tables too, so those wait for the next pass.
    fn repair_each_name_once(&mut self, tables: &Tables<'_>) -> Result<Vec<Repair>> {
        let mut taken: HashSet<String> = self.known(tables).map(|one| one.name.key()).collect();
        let mut repaired_names = HashSet::new();
        let mut repairs = Vec::new();
        for (&game, table) in tables {
            let Some(pair) = self.clash_at(table) else {
                continue;
            };
            let name = self.person(pair[0]).name.clone();
            if repaired_names.contains(&name.key()) {
                continue;
            }
            repaired_names.insert(name.key());
            let remedy = match self.alias_among(pair) {
                Some(alias) => {
                    self.unmerge(alias);
                    Remedy::Unmerged {
                        alias: self.players[&alias].name.clone(),
                        person: name,
                    }
                }
                None => {
                    let new = numbered(&name, &taken)?;
                    taken.insert(new.key());
                    self.rename_one_of(pair, new.clone());
                    Remedy::Renamed { old: name, new }
                }
            };
            repairs.push(Repair { game, remedy });
        }
        Ok(repairs)
    }

    /// For choice, one who would get another name back.
    fn alias_among(&self, pair: [Uuid; 2]) -> Option<Uuid> {
        let keeps_name =
            |uuid: &Uuid| self.players[uuid].name.key() == self.person(*uuid).name.key();
        pair.into_iter()
            .filter(|uuid| self.players[uuid].merged_into.is_some())
            .min_by_key(keeps_name)
    }

    /// Whoever had the name from the start keeps it.
    fn rename_one_of(&mut self, [first, second]: [Uuid; 2], name: Name) {
        let first_bearer = Player::uuid_for(&self.players[&second].name, 0);
        let renamed = if second == first_bearer {
            first
        } else {
            second
        };
        self.repair(Player {
            name,
            ..self.players[&renamed].clone()
        });
    }

    /// The people who have a seat or any detail, in the order of their UUIDs.
    fn known(&self, tables: &Tables<'_>) -> impl Iterator<Item = &Player> {
        let seats = tables.values().copied().flatten();
        let seated: HashSet<Uuid> = seats.map(|player| self.person_of[player]).collect();
        self.everyone().filter(move |player| {
            player.merged_into.is_none() && (player.has_details() || seated.contains(&player.uuid))
        })
    }

    fn unite_namesakes(&mut self, tables: &Tables<'_>) {
        let known: Vec<Uuid> = self.known(tables).map(|player| player.uuid).collect();
        let mut first_called: HashMap<String, Uuid> = HashMap::new();
        for uuid in known {
            let name = self.players[&uuid].name.key();
            let first = *first_called.entry(name).or_insert(uuid);
            if first == uuid {
                continue;
            }
            let mut person = self.players[&first].clone();
            let mut alias = self.players[&uuid].clone();
            person.absorb(&mut alias);
            // Somebody has said that this name is a guest's, and nobody that it is not.
            person.guest |= alias.guest;
            self.repair(person);
            self.repair(alias);
        }
        self.follow_merges();
    }
}

/// `Cy-2`, or the first such name that is not `taken`.
fn numbered(name: &Name, taken: &HashSet<String>) -> Result<Name> {
    let characters = name.as_str().chars();
    let stem: String = characters.take(NUMBERED_NAME_CHARACTERS).collect();
    let mut number = 2;
    loop {
        // Few names, such as 1e, read as a number with this ending.
        let candidate: Name = format!("{stem}-{number}")
            .parse()
            .or_else(|_| format!("Player-{number}").parse())?;
        if !taken.contains(&candidate.key()) {
            return Ok(candidate);
        }
        number += 1;
    }
}
