//! Hands each kind of correction to the rules, and words it for the history.

use super::entry::{seat_if_named, seats};
use super::in_game::Done;
use super::players::enrol;
use super::record_play::{describe_cards, describe_entries, describe_scores};
use super::{Correction, Dealers, Edit, Entries, Scores, Who, set};
use crate::error::{Result, refuse};
use crate::hint::Warnings;
use crate::rules::blocks::notation::{self, Shorthand};
use crate::rules::superior::corrections::Recount;
use crate::rules::{
    Caps, Game, Kind, Name, Round, RoundRef, SeatId, Setup, Status, Tally, blocks, scores, superior,
};
use crate::store::Db;
use crate::words::join;

pub fn correct(db: &Db, game: &mut Game, correction: &Correction) -> Result<Done> {
    match correction {
        Correction::Edit(round, edit) => in_round(game, *round, |game, index| {
            let done = match game.kind() {
                _ if is_about_scores(game, index, edit) => edit_scores(game, index, edit)?,
                Kind::Blocks | Kind::Other => edit_round(game, index, edit)?,
                Kind::Superior => edit_bout(game, index, edit)?,
            };
            Ok(Done {
                round: Some(index),
                ..done
            })
        }),
        Correction::Challenge {
            round,
            number,
            winner,
        } => in_round(game, *round, |game, index| {
            recount(game, index, *number, winner.as_ref())
        }),
        Correction::DeleteRound(round) => in_round(game, *round, |game, index| {
            game.rounds.remove(index);
            Ok(Done::new("deleted", Warnings::new()))
        }),
        Correction::DeleteEntry(round, who) => in_round(game, *round, |game, index| {
            let seat = who.seat(&game.setup)?;
            let warnings = game.remove_entry(index, seat)?;
            Ok(Done::new(
                format!("{} taken out", game.setup.name(seat)),
                warnings,
            ))
        }),
        Correction::Insert {
            before,
            entries,
            dealers,
        } => insert(game, *before, entries, dealers),
        Correction::InsertScores {
            before,
            scores,
            opener,
        } => insert_scores(game, *before, scores, opener.as_ref()),
        Correction::FinishInOrder(players) => finish_in_order(game, players),
        Correction::Set(settings) => set::set(db, game, settings),
        Correction::Join {
            name,
            after,
            points,
        } => seat_latecomer(db, game, name, after.as_ref(), *points),
        Correction::Leave(who) => {
            let seat = who.seat(&game.setup)?;
            let warnings = game.leave(seat)?;
            Ok(Done::new(
                format!("{} leaves", game.setup.name(seat)),
                warnings,
            ))
        }
        Correction::End(ending) => {
            let warnings = game.end(*ending)?;
            Ok(Done::new(format!("game {ending}"), warnings))
        }
        Correction::Reopen(caps) => reopen(game, *caps),
    }
}

/// Runs `edit` on the index of `round`, and names that round in the summary.
fn in_round(
    game: &mut Game,
    round: RoundRef,
    edit: impl FnOnce(&mut Game, usize) -> Result<Done>,
) -> Result<Done> {
    let index = game.round_index(round)?;
    let done = edit(game, index)?;
    let noun = game.kind().round_noun();
    let summary = format!("edit of {noun} {}: {}", index + 1, done.summary);
    Ok(Done { summary, ..done })
}

fn describe_role(setup: &Setup, role: &str, seat: Option<SeatId>) -> Option<String> {
    seat.map(|seat| format!("{role} {}", setup.name(seat)))
}

/// Whether an edit is of plain scores, or of who dealt a round of them.
fn is_about_scores(game: &Game, index: usize, edit: &Edit) -> bool {
    let is_plain_round = matches!(game.rounds[index], Round::Scores(_));
    edit.scores.is_some() || game.kind() == Kind::Other || (is_plain_round && edit.words.is_empty())
}

fn edit_scores(game: &mut Game, index: usize, edit: &Edit) -> Result<Done> {
    if edit.dealers.last.is_some() || edit.hand.is_some() {
        refuse!(
            "plain scores have no last challenge and no cards in hand",
            "Give just the scores, or who opened."
        );
    }
    let setup = &game.setup;
    let opener = seat_if_named(edit.dealers.opener.as_ref().or(edit.first.as_ref()), setup)?;
    let order = seats_in_order(game, index);
    let given = match &edit.scores {
        Some(scores) => scores.read(setup, &order)?,
        None if edit.words.is_empty() => Vec::new(),
        None => scores::notation::read(&edit.words, setup, &order)?,
    };
    let mut told = Vec::new();
    if !given.is_empty() {
        told.push(describe_scores(setup, &given));
    }
    told.extend(describe_role(setup, "opened by", opener));
    let warnings = scores::actions::edit(game, index, &given, opener)?;
    Ok(Done::new(told.join("; "), warnings))
}

/// Who played the round at `index`, as they sit now.
fn seats_in_order(game: &Game, index: usize) -> Vec<SeatId> {
    let mut seats = game.rounds[index].seats();
    seats.sort_by_key(|&seat| game.setup.position(seat));
    seats
}

fn edit_round(game: &mut Game, index: usize, edit: &Edit) -> Result<Done> {
    if edit.first.is_some() || edit.hand.is_some() {
        refuse!(
            "going first and cards in hand belong to Superior!",
            "In Bidding Blocks, name the Dealer who opened the round."
        );
    }
    let setup = &game.setup;
    let order = seats_in_order(game, index);
    let entries = notation::read(&edit.words, Shorthand::Bids, setup, &order)?;
    let dealers = edit.dealers.seats(setup)?;

    let mut told = Vec::new();
    if !entries.is_empty() {
        told.push(describe_entries(setup, &entries));
    }
    told.extend(describe_role(setup, "opened by", dealers.opener));
    told.extend(describe_role(setup, "last challenge to", dealers.last));
    let warnings = blocks::corrections::edit(game, index, &entries, dealers)?;
    Ok(Done::new(told.join("; "), warnings))
}

fn recount(game: &mut Game, index: usize, number: usize, winner: Option<&Who>) -> Result<Done> {
    let winner = seat_if_named(winner, &game.setup)?;
    let warnings = blocks::recount::change_winner(game, index, number, winner)?;
    let fate = describe_role(&game.setup, "to", winner).unwrap_or("taken out".to_owned());
    let done = Done::new(format!("challenge {number} {fate}"), warnings);
    Ok(Done {
        round: Some(index),
        ..done
    })
}

fn edit_bout(game: &mut Game, index: usize, edit: &Edit) -> Result<Done> {
    if edit.dealers.opener.is_some() || edit.dealers.last.is_some() {
        refuse!(
            "the Dealer and the last challenge belong to Bidding Blocks",
            "In Superior!, name who went first in the bout."
        );
    }
    let setup = &game.setup;
    let first = seat_if_named(edit.first.as_ref(), setup)?;
    let recount = read_recount(setup, edit)?;

    let mut told = Vec::new();
    if let Some(Recount { seat, pile, hand }) = &recount {
        told.push(describe_cards(
            setup.name(*seat),
            pile.as_ref(),
            hand.as_ref(),
        ));
    }
    told.extend(describe_role(setup, "started by", first));
    let warnings = superior::corrections::edit(game, index, recount, first)?;
    Ok(Done::new(told.join("; "), warnings))
}

fn read_recount(setup: &Setup, edit: &Edit) -> Result<Option<Recount>> {
    let Some((name, cards)) = edit.words.split_first() else {
        return Ok(None);
    };
    if cards.is_empty() && edit.hand.is_none() {
        refuse!(
            "no cards follow {name}",
            "List the whole pile, as in Ben AC 9 4, or write none."
        );
    }
    Ok(Some(Recount {
        seat: setup.find(name)?,
        pile: superior::Cards::from_words(cards)?,
        hand: edit.hand.clone(),
    }))
}

fn insert(game: &mut Game, before: RoundRef, entries: &Entries, dealers: &Dealers) -> Result<Done> {
    blocks::Rules::of(&game.setup)?;
    let index = game.round_index(before)?;
    let dealers = dealers.seats(&game.setup)?;
    let order = game.seats_before(index, &[]);
    let entries = entries.read(Shorthand::Entries, &game.setup, &order)?;
    blocks::corrections::insert(game, index, &entries, dealers)?;
    let entries = describe_entries(&game.setup, &entries);
    let done = Done::new(
        format!("round {} put in: {entries}", index + 1),
        Warnings::new(),
    );
    Ok(Done {
        round: Some(index),
        ..done
    })
}

fn insert_scores(
    game: &mut Game,
    before: RoundRef,
    scores: &Scores,
    opener: Option<&Who>,
) -> Result<Done> {
    let index = game.round_index(before)?;
    let opener = seat_if_named(opener, &game.setup)?;
    let given = scores.read(&game.setup, &game.seats_before(index, &[]))?;
    let warnings = scores::actions::insert(game, index, &given, opener)?;
    let noun = game.kind().round_noun();
    let summary = format!(
        "{noun} {} put in: {}",
        index + 1,
        describe_scores(&game.setup, &given)
    );
    Ok(Done {
        round: Some(index),
        ..Done::new(summary, warnings)
    })
}

fn finish_in_order(game: &mut Game, players: &[Who]) -> Result<Done> {
    let order = seats(players, &game.setup)?;
    let names = join(order.iter().map(|&seat| game.setup.name(seat)), ", ");
    let warnings = game.finish_in_order(order)?;
    Ok(Done::new(
        format!("game finished in the order {names}"),
        warnings,
    ))
}

fn seat_latecomer(
    db: &Db,
    game: &mut Game,
    name: &Name,
    after: Option<&Who>,
    points: Option<i64>,
) -> Result<Done> {
    let mut warnings = Warnings::new();
    let player = enrol(db, name, &mut warnings)?;
    let after = seat_if_named(after, &game.setup)?;
    warnings.extend(game.join(&player, after, points)?);
    let summary = format!("{} joins from round {}", player.name, game.rounds.len() + 1);
    Ok(Done::new(summary, warnings))
}

fn reopen(game: &mut Game, caps: Caps) -> Result<Done> {
    if Tally::of(game).status == Status::Playing {
        refuse!(
            "this game is already open",
            "Carry on with it, or name another game."
        );
    }
    caps.apply(&mut game.setup);
    game.reopen()?;
    let mut told = vec!["game reopened".to_owned()];
    told.extend(caps.describe());
    Ok(Done::new(told.join(", "), Warnings::new()))
}
