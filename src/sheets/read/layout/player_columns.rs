//! Sorts the headers of the paper layout by player: `Ana`, `Ana won`, `Won (Ana)`, or a plain
//! `won` after her name.

use super::column::Column;
use super::header::Header;
use super::{Group, Layout, Shape, Subject};
use crate::rules::name;
use crate::rules::superior::Suit;
use crate::sheets::read::cells;
use crate::sheets::read::fields::{Field, is_among, mentions};

const NUMBERINGS: &str = "# no no. nr nr. n°";

/// Each header that names no field starts a player's group, until the rows say otherwise.
pub fn read(header: &Header<'_>) -> Layout {
    let mut groups: Vec<Group> = Vec::new();
    let mut shared_columns = Vec::new();
    let mut numbering = None;
    for column @ Column { text, index, .. } in header.open() {
        let is_name = header.is_vouched_for(column);
        match (column.field.filter(|_| !is_name), groups.last_mut()) {
            // No card is written 1, so a hand that starts with that is the round.
            (Some(Field::Hand), last) if last.is_none() || column.cells[0] == "1" => {
                shared_columns.push(*index);
            }
            (Some(own), Some(last)) if own.is_part_of_entry() => last.columns.offer(own, *index),
            (Some(field), _) if field.is_part_of_entry() || field == Field::Player => {}
            (Some(_), _) => shared_columns.push(*index),
            // A name merged across two columns.
            (None, Some(last)) if text.is_empty() => {
                if last.columns.of(Field::Bid).map(|own| own + 1) == Some(*index) {
                    last.columns.set(Field::Won, *index);
                }
            }
            (None, None) if is_among(text, NUMBERINGS) => numbering = Some(*index),
            _ if text.is_empty() || cells::is_bid(text) => {}
            _ => {
                let split = split_header(header, text).filter(|_| !is_name);
                let (owner, field) = split.unwrap_or((text, Field::Bid));
                add_to_player(&mut groups, owner, field, *index);
            }
        }
    }
    let mut shared = header.choose_columns(|column| shared_columns.contains(&column));
    if let Some(column) = numbering {
        shared.offer(Field::Round, column);
    }
    groups.retain(|group| !header.options.ignores(group.name()));
    Layout::new(Shape::Paper, header, shared, groups)
}

fn add_to_player(groups: &mut Vec<Group>, owner: &str, field: Field, column: usize) {
    let (player, specialty) = split_specialty(owner);
    let key = name::key(player);
    let is_theirs = |own: &Group| name::key(own.name()) == key && !own.columns.has(field);
    let index = groups.iter().position(is_theirs).unwrap_or(groups.len());
    match groups.get_mut(index) {
        Some(group) => group.columns.set(field, column),
        None => groups.push(Group::new(Subject::Player(player.into()), field, column)),
    }
    groups[index].specialty = groups[index].specialty.or(specialty);
}

/// `Ana won`, `Ana's wins` or `Won (Ana)` as the player and the field.
fn split_header<'a>(header: &Header<'_>, text: &'a str) -> Option<(&'a str, Field)> {
    let is_gap = |c: char| c.is_whitespace() || "_-:.(".contains(c);
    let field_in = |part: &str| {
        let part = part.trim_matches(|c: char| is_gap(c) || c == ')');
        let field = header.options.field_in(part);
        // Someone may be called Sum Yi.
        field.filter(|field| field.is_part_of_entry() && !mentions(part, "sum suma"))
    };
    let splits = text.match_indices(is_gap).map(|(at, _)| text.split_at(at));
    // The dot of an initial is part of the name.
    let splits = Vec::from_iter(splits.filter(|(_, rest)| !rest.starts_with(". ")).take(16));
    let owner_first = splits.iter().find_map(|(owner, rest)| {
        let owner = owner.trim_end_matches(|c: char| c != '.' && is_gap(c));
        let plain = owner.strip_suffix("'s").or(owner.strip_suffix("’s"));
        Some((plain.unwrap_or(owner), field_in(rest)?))
    });
    let owner_last = splits.iter().rev().find_map(|(rest, owner)| {
        let owner = owner.trim_start_matches(is_gap).trim_end_matches(')');
        Some((owner, field_in(rest)?))
    });
    let (owner, field) = owner_first.or(owner_last)?;
    // Someone called Mary Hand has no other column that shares her first name.
    let has_owner = |other: &&Column<'_>| name::key(&other.text).contains(&name::key(owner));
    let stands_alone = [Field::Bid, Field::Pile, Field::Score, Field::Total].contains(&field);
    let is_split = stands_alone || header.columns.iter().filter(has_owner).count() > 1;
    (is_split && !owner.is_empty()).then_some((owner, field))
}

/// `Ana (hearts)`, `Ana:hearts` or `Ana ♥` as the player and the suit.
fn split_specialty(text: &str) -> (&str, Option<Suit>) {
    let by_symbol = || text.rsplit_once(' ').filter(|(_, mark)| !mark.is_ascii());
    let Some((player, mark)) = text.rsplit_once(['(', ':']).or_else(by_symbol) else {
        return (text, None);
    };
    match mark.trim_end_matches(')').parse() {
        Ok(suit) => (player.trim(), Some(suit)),
        Err(_) => (text, None),
    }
}
