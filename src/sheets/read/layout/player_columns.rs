//! Sorts the headers of the paper layout by player: `Ana`, `Ana won`, `Won (Ana)`, or a plain
//! `won` after her name.

use super::header::Header;
use super::{Group, Parts, Subject, evidence};
use crate::rules::name;
use crate::rules::superior::Suit;
use crate::sheets::read::cells;
use crate::sheets::read::fields::{Field, is_among, mentions};

const NUMBERINGS: &str = "# no no. nr nr. n°";

pub fn name_of(group: &Group) -> &str {
    match &group.subject {
        Subject::Player(name) => name,
        _ => "",
    }
}

/// Each header that names no field starts a player's group, until the rows say otherwise.
pub fn read_header(header: &Header<'_>) -> Parts {
    let mut groups: Vec<Group> = Vec::new();
    let mut shared_columns = Vec::new();
    let mut numbering = None;
    for (column, text) in header.texts.iter().enumerate() {
        let is_name = evidence::is_vouched_for(header, column);
        let field = if is_name { None } else { header.field(column) };
        // No card is written 1, so a hand that starts with that is the round.
        let is_round = field == Some(Field::Hand) && header.sample[0].cell(column) == "1";
        match (field, groups.last_mut()) {
            _ if header.is_set_aside(column) => {}
            _ if is_round => shared_columns.push(column),
            (Some(field), Some(last)) if field.is_part_of_entry() => {
                let first = last.columns.of(field).unwrap_or(column);
                last.columns.set(field, first);
            }
            (Some(Field::Hand), None) => shared_columns.push(column),
            (Some(field), _) if field.is_part_of_entry() || field == Field::Player => {}
            (Some(_), _) => shared_columns.push(column),
            // A name merged across two columns.
            (None, Some(last)) if text.is_empty() => {
                if last.columns.of(Field::Bid).map(|own| own + 1) == Some(column) {
                    last.columns.set(Field::Won, column);
                }
            }
            (None, None) if is_among(&text.to_lowercase(), NUMBERINGS) => numbering = Some(column),
            _ if text.is_empty() || cells::is_bid(text) => {}
            _ => add_to_player(header, column, &mut groups),
        }
    }
    let mut shared = header.choose_columns(|column| shared_columns.contains(&column));
    if let Some(column) = numbering
        && !shared.has(Field::Round)
    {
        shared.set(Field::Round, column);
    }
    groups.retain(|group| !header.options.ignores(name_of(group)));
    Parts { shared, groups }
}

fn add_to_player(header: &Header<'_>, column: usize, groups: &mut Vec<Group>) {
    let text = &header.texts[column];
    let split = split_header(header, text).filter(|_| !evidence::is_vouched_for(header, column));
    let (owner, field) = split.unwrap_or((text, Field::Bid));
    let (player, specialty) = split_specialty(owner);
    let is_theirs =
        |group: &Group| name::key(name_of(group)) == name::key(player) && !group.columns.has(field);
    let index = groups.iter().position(is_theirs).unwrap_or_else(|| {
        groups.push(Group {
            subject: Subject::Player(player.to_owned()),
            ..Group::default()
        });
        groups.len() - 1
    });
    let group = &mut groups[index];
    group.specialty = group.specialty.or(specialty);
    group.columns.set(field, column);
}

/// `Ana won`, `Ana's wins` or `Won (Ana)` as the player and the field.
fn split_header<'a>(header: &Header<'_>, text: &'a str) -> Option<(&'a str, Field)> {
    let is_gap = |c: char| c.is_whitespace() || "_-:.(".contains(c);
    let field_in = |part: &str| {
        let field = header.field_in(part.trim_matches(|c: char| is_gap(c) || c == ')'));
        // Someone may be called Sum Yi.
        field.filter(|field| field.is_part_of_entry() && !mentions(part, "sum suma"))
    };
    // The dot of an initial is part of the name.
    let gaps = text
        .match_indices(is_gap)
        .filter(|(at, _)| !text[*at..].starts_with(". "))
        .take(16);
    let splits: Vec<(&str, &str)> = gaps.map(|(at, _)| text.split_at(at)).collect();
    let owner_first = splits.iter().find_map(|(owner, rest)| {
        let owner = owner.trim_end_matches(|c: char| c != '.' && is_gap(c));
        let plain = owner.strip_suffix("'s").or(owner.strip_suffix("’s"));
        Some((plain.unwrap_or(owner), field_in(rest)?))
    });
    let owner_last = || {
        splits.iter().rev().find_map(|(rest, owner)| {
            let owner = owner.trim_start_matches(is_gap).trim_end_matches(')');
            Some((owner, field_in(rest)?))
        })
    };
    let (owner, field) = owner_first.or_else(owner_last)?;
    // Someone called Mary Hand has no other column that shares her first name.
    let mentions_owner = |other: &&String| name::key(other).contains(&name::key(owner));
    let stands_alone = matches!(
        field,
        Field::Bid | Field::Pile | Field::Score | Field::Total
    );
    let is_split = stands_alone || header.texts.iter().filter(mentions_owner).count() > 1;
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
