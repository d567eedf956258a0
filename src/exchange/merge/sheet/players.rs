//! Finds the players that a sheet's names mean.

use std::collections::{HashMap, HashSet};

use uuid::Uuid;

use super::pairing::Incoming;
use crate::error::Result;
use crate::exchange::SheetGame;
use crate::exchange::merge::Merged;
use crate::rules::{Game, LoadedGame, Name, Player};
use crate::store::{Change, Db, Source};

pub struct SheetPlayers {
    /// Those known, and those that the sheet has added, by the key of their name.
    by_name: HashMap<String, Player>,
    /// The present name for the key of each former one that the sheet uses.
    renamed: HashMap<String, Name>,
}

impl SheetPlayers {
    pub fn new(db: &Db) -> Result<Self> {
        let known = db.known_players()?;
        let by_name = known
            .into_iter()
            .map(|player| (player.name.key(), player))
            .collect();
        Ok(Self {
            by_name,
            renamed: HashMap::new(),
        })
    }

    /// A sheet may still use a name that has been changed or merged here. That is only
    /// certain where the player first called so sat in a game of the same day.
    pub fn follow_renames(&mut self, day: &mut [Incoming], here: &[LoadedGame]) {
        let seats = here.iter().flat_map(|game| &game.setup().seats);
        let seated: HashMap<Uuid, &Name> = seats.map(|seat| (seat.player, &seat.name)).collect();
        if !seated.is_empty() {
            for incoming in day.iter() {
                self.learn_renames(&incoming.sheet.game, &seated);
            }
        }
        if !self.renamed.is_empty() {
            for incoming in day {
                self.use_present_names(&mut incoming.sheet.game);
            }
        }
    }

    /// Gives each seat its player, enrolling those who are new. Only they can become guests.
    pub fn seat(
        &mut self,
        change: &mut Change,
        sheet: &mut SheetGame,
        merged: &mut Merged,
    ) -> Result<()> {
        for seat in &mut sheet.game.setup.seats {
            let key = seat.name.key();
            if !self.by_name.contains_key(&key) {
                let mut player = change.enrol(&seat.name)?;
                // They may be on record with the other apostrophe.
                if !self.by_name.contains_key(&player.name.key()) {
                    if sheet.guests.contains(&seat.name) {
                        player.guest = true;
                        change.save_player(&player, Source::Local)?;
                    }
                    merged.new_players.push(player.name.clone());
                }
                self.by_name.insert(key.clone(), player);
            }
            let player = &self.by_name[&key];
            seat.player = player.uuid;
            seat.name = player.name.clone();
        }
        Ok(())
    }

    fn learn_renames(&mut self, game: &Game, seated: &HashMap<Uuid, &Name>) {
        for seat in &game.setup.seats {
            let key = seat.name.key();
            if self.by_name.contains_key(&key) {
                continue;
            }
            if let Some(&present) = seated.get(&Player::uuid_for(&seat.name, 0)) {
                self.renamed.insert(key, present.clone());
            }
        }
    }

    /// A game that has someone's former name beside their present one means two people.
    fn use_present_names(&self, game: &mut Game) {
        let seats = &mut game.setup.seats;
        let mut at_table: HashSet<String> = seats.iter().map(|seat| seat.name.key()).collect();
        for seat in seats {
            let Some(present) = self.renamed.get(&seat.name.key()) else {
                continue;
            };
            if !at_table.contains(&present.key()) {
                at_table.insert(present.key());
                seat.name = present.clone();
            }
        }
    }
}
