//! Partnerships in a sheet: a column that says who were partners, or names that are joined.

use uuid::Uuid;

use super::Context;
use crate::error::{Result, refuse};
use crate::question::Question;
use crate::rules::{Game, Name, Player, Round, Seat, Setup, name};
use crate::sheets::read::draft::Draft;
use crate::sheets::read::{Field, Options};

/// Gives `setup` the sides that a column tells of.
pub fn from_columns(setup: &mut Setup, draft: &Draft) {
    let listed = draft.cell(Field::Sides).map_or("", |cell| &cell.text);
    if listed.is_empty() && draft.entries.iter().all(|own| own.remarks.is_none()) {
        return;
    }
    setup.divide(|_, Seat { name, id, .. }| {
        let mut items = listed.split(';').map(str::trim);
        let in_list = items.find_map(|item| item.strip_prefix(name.as_str())?.strip_prefix(':'));
        let mut own = draft.entries_of(name);
        let in_rows = own.find_map(|own| own.remarks.as_ref()?.side.as_deref());
        in_list.or(in_rows).map(name::key).ok_or(*id)
    });
}

/// Makes a side of each seat whose name joins several, or else asks whether it is one.
pub fn from_names(game: &mut Game, draft: &Draft, context: &mut Context<'_>) -> Result<()> {
    let options = context.options;
    let mut names = game.setup.seats.iter().map(|seat| seat.name.as_str());
    let Some(name) = names.find(|name| members_in(name, options).len() > 1) else {
        return Ok(());
    };
    if options.partners {
        return split(game, options);
    }
    let is_vouched_for = draft.start.facts.is_our_export || options.knows_player(name);
    if game.kind().may_have_sides() && !is_vouched_for {
        let question = Question::new("Are joined names partners?")
            .answer(&["--partners"], "joined names are partners");
        let text = format!("{name} is read as one player");
        context.findings.doubt(draft.line, question.warning(text));
    }
    Ok(())
}

/// A comma joins partners only where nothing else does, since it may also follow a surname.
fn members_in<'a>(text: &'a str, options: &Options) -> Vec<&'a str> {
    let by_commas = text.split(',').map(str::trim);
    match name::partners_in(text) {
        _ if options.names_as_player(text) => vec![text],
        partners if partners.len() > 1 => partners,
        _ => by_commas.filter(|part| !part.is_empty()).collect(),
    }
}

/// The first of each side keeps the seat, and the others follow round the table.
fn split(game: &mut Game, options: &Options) -> Result<()> {
    let firsts = game.setup.seats.clone();
    let mut members = Vec::new();
    for first in &firsts {
        let names = members_in(first.name.as_str(), options).into_iter();
        members.extend(names.enumerate().map(|(turn, name)| (turn, name, first)));
    }
    members.sort_by_key(|(turn, ..)| *turn);
    for &(turn, name, first) in &members {
        let mut seat = first.clone();
        seat.name = name.parse::<Name>()?;
        if turn > 0 {
            let player = Player::new(Uuid::nil(), seat.name.clone());
            seat.id = game.setup.add_seat(&player)?.id;
        }
        game.setup.update_seat(seat.id, |own| *own = seat.clone());
    }
    game.setup.divide(|position, _| members[position].2.id);
    for round in &mut game.rounds {
        let Round::Scores(round) = round else {
            refuse!("only another game has partners", "Leave out --partners.");
        };
        for (seat, (.., first)) in game.setup.seats.iter().zip(&members).skip(firsts.len()) {
            if let Some(&entry) = round.entry(first.id) {
                round.entries.push_mut(entry).seat = seat.id;
            }
        }
    }
    game.validate()
}
