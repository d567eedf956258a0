//! Players and their entries in pairs of columns: `Player 1, Score 1, Player 2, Score 2`, or
//! `Winner, Winning score, Loser, Losing score`. A row is a game, unless it has a round or bids.

use super::header::Header;
use super::{Group, Layout, Parts, Shape, contents, doubts};
use crate::error::Result;
use crate::sheets::read::cells;
use crate::sheets::read::fields::{Field, is_among, pieces_of};

/// Words that tell the players of a row apart. Those on one line mean the same player.
const SIDES: [&str; 15] = [
    "1 one a",
    "2 two b",
    "3 three c",
    "4 four d",
    "winner winning sieger gagnant ganador",
    "loser losing runner verlierer perdant perdedor",
    "home heim",
    "away gast",
    "opponent opp gegner adversaire",
    "north",
    "east",
    "south",
    "west",
    "white",
    "black",
];
const FILLERS: &str = "s st nd rd th p team place up";

/// A column that belongs to one of the row's players.
struct Owned {
    column: usize,
    /// Empty where the header does not say whose.
    side: String,
    field: Field,
}

pub fn read(header: &Header<'_>) -> Result<Option<Layout>> {
    let owned: Vec<Owned> = header
        .columns()
        .filter_map(|at| owned(header, at))
        .collect();
    let is_player = |own: &&Owned| {
        let holds_entries =
            || header.holds_numbers(own.column) || header.mostly(own.column, cells::resembles_bid);
        own.field == Field::Player && !holds_entries()
    };
    let players: Vec<&Owned> = owned.iter().filter(is_player).collect();
    let mut groups: Vec<Group> = players
        .iter()
        .map(|player| group_of(player, &players, &owned))
        .collect();
    groups.retain(|group| group.columns.iter().count() > 1);
    if groups.len() < 2 {
        return Ok(None);
    }
    let is_free = |column: usize| owned.iter().all(|own| own.column != column);
    let shared = header.choose_columns(is_free);
    for field in [Field::Round, Field::Date, Field::Game] {
        doubts::require_one_table(header, &shared, field)?;
    }
    contents::classify(Shape::Pairs, header, Parts { shared, groups })
}

/// A player's columns are those with their side, or else those that come in the players' order.
fn group_of(player: &Owned, players: &[&Owned], owned: &[Owned]) -> Group {
    let earlier = || players.iter().take_while(|own| own.column != player.column);
    let namesakes_before = earlier().filter(|own| own.side == player.side).count();
    let mut group = Group::default();
    group.columns.set(Field::Player, player.column);
    for field in Field::EVERYDAY
        .into_iter()
        .filter(|own| own.is_part_of_entry())
    {
        let with_side = |side: &str| -> Vec<usize> {
            let matching = owned
                .iter()
                .filter(|own| own.field == field && own.side == side);
            matching.map(|own| own.column).collect()
        };
        let unmarked = with_side("");
        let by_order = match unmarked.len() {
            count if count >= 2 => unmarked.get(earlier().count()).copied(),
            _ => None,
        };
        let by_side = with_side(&player.side).get(namesakes_before).copied();
        if let Some(column) = by_side.or(by_order) {
            group.columns.set(field, column);
        }
    }
    group
}

fn owned(header: &Header<'_>, column: usize) -> Option<Owned> {
    if header.is_set_aside(column) {
        return None;
    }
    let is_theirs = |field: &Field| field.is_part_of_entry() || *field == Field::Player;
    if let Some(field) = header.field(column) {
        let is_owned = is_theirs(&field) && field != Field::Hand;
        return is_owned.then(|| Owned {
            column,
            side: String::new(),
            field,
        });
    }
    let mut words = pieces_of(&header.texts[column]);
    let at = words.iter().position(|word| side_of(word).is_some())?;
    let side = side_of(&words.remove(at))?;
    words.retain(|word| !is_among(word, FILLERS) && header.field_in(word) != Some(Field::Player));
    let field = match words[..] {
        [] => Field::Player,
        _ => header.field_in(&words.join(" ")).filter(is_theirs)?,
    };
    Some(Owned {
        column,
        side,
        field,
    })
}

fn side_of(word: &str) -> Option<String> {
    match SIDES.iter().find(|same| is_among(word, same)) {
        Some(same) => Some((*same).to_owned()),
        None => cells::has_digit(word).then(|| word.to_owned()),
    }
}
