//! Partnerships in a sheet: a column that says who were partners, or names that are joined.

use uuid::Uuid;

use super::Context;
use super::draft::Draft;
use super::setup::detail;
use crate::error::{Result, refuse};
use crate::question::Question;
use crate::rules::{Game, Name, Player, Round, Seat, name, scores};
use crate::sheets::read::fields::Field;
use crate::sheets::read::problems::{Located, at};

/// Gives `game` the sides that a column tells of.
pub fn from_columns(game: &mut Game, draft: &Draft) -> Located<()> {
    let listed = detail(draft, Field::Sides, |text| Ok(text.to_owned()))?.unwrap_or_default();
    let in_list = |seat: &Seat| {
        listed.split(';').find_map(|item| {
            item.trim()
                .strip_prefix(seat.name.as_str())?
                .strip_prefix(':')
        })
    };
    let in_rows = |seat: &Seat| {
        let mut own = draft
            .entries
            .iter()
            .filter(|own| own.entry.player == seat.name);
        own.find_map(|own| own.entry.remarks.as_ref()?.side.as_deref())
    };
    if !listed.is_empty() || draft.entries.iter().any(|own| own.entry.remarks.is_some()) {
        game.setup.divide(|_, seat| {
            in_list(seat)
                .or_else(|| in_rows(seat))
                .map(name::key)
                .ok_or(seat.id)
        });
    }
    Ok(())
}

/// Makes a side of each seat whose name joins several, or else asks whether it is one.
pub fn from_names(game: &mut Game, draft: &Draft, context: &mut Context<'_>) -> Located<()> {
    let options = context.options;
    let is_joined = |seat: &&Seat| {
        members_in(seat.name.as_str()).len() > 1 && !options.names_as_player(seat.name.as_str())
    };
    let Some(joined) = game.setup.seats.iter().find(is_joined) else {
        return Ok(());
    };
    let name = joined.name.as_str();
    if options.partners {
        return split(game, |name| options.names_as_player(name)).map_err(at(draft.line));
    }
    if game.kind().may_have_sides()
        && !context.facts(draft).is_our_export
        && !options.knows_player(name)
    {
        let question = Question::new("Are joined names partners?")
            .answer(&["--partners"], "joined names are partners");
        context.ask(draft, format!("{name} is read as one player"), question);
    }
    Ok(())
}

/// A comma joins partners only where nothing else does, since it may also follow a surname.
fn members_in(text: &str) -> Vec<&str> {
    let partners = name::partners_in(text);
    if partners.len() > 1 {
        return partners;
    }
    text.split(',')
        .map(str::trim)
        .filter(|part| !part.is_empty())
        .collect()
}

/// The first of each side keeps the seat, and the others follow round the table.
fn split(game: &mut Game, is_one_player: impl Fn(&str) -> bool) -> Result<()> {
    let mut sides = Vec::new();
    for seat in &game.setup.seats {
        let whole = seat.name.as_str();
        let parts = if is_one_player(whole) {
            vec![whole]
        } else {
            members_in(whole)
        };
        let members: Vec<Name> = parts.into_iter().map(str::parse).collect::<Result<_>>()?;
        sides.push((seat.clone(), members));
    }
    let mut side_of = Vec::new();
    for turn in 0..sides
        .iter()
        .map(|(_, members)| members.len())
        .max()
        .unwrap_or(0)
    {
        for (first, members) in sides.iter().filter(|(_, members)| turn < members.len()) {
            let name = members[turn].clone();
            let id = match turn {
                0 => first.id,
                _ => {
                    game.setup
                        .add_seat(&Player::new(Uuid::nil(), name.clone()))?
                        .id
                }
            };
            game.setup.update_seat(id, |seat| {
                *seat = Seat {
                    id,
                    name,
                    ..first.clone()
                }
            });
            side_of.push(first.id);
        }
    }
    game.setup.divide(|position, _| side_of[position]);
    for round in &mut game.rounds {
        let Round::Scores(round) = round else {
            refuse!("only another game has partners", "Leave out --partners.");
        };
        let entry = |(seat, &first): (&Seat, _)| {
            Some(scores::Entry {
                seat: seat.id,
                ..*round.entry(first)?
            })
        };
        round.entries = game
            .setup
            .seats
            .iter()
            .zip(&side_of)
            .filter_map(entry)
            .collect();
    }
    game.validate()
}
