//! Hands each kind of correction to the rules, and words it for the history.

use super::action::TypedScores;
use super::outcome::Done;
use super::players::{enrol, playing};
use super::who::seat_if_named;
use super::{Correction, Dealers, Edit, Entries, Submission, Who, Words, finish, set};
use crate::answers::Answers;
use crate::error::{Result, refuse};
use crate::hint::Warnings;
use crate::rules::scores::Given;
use crate::rules::superior::{Cards, Pile};
use crate::rules::{
    Caps, DealtRound, Ending, Entering, EntryField, Game, Name, RoundRef, SeatId, Setup, Status,
    Tally, blocks, dealt, scores, superior,
};
use crate::store::Db;

pub fn correct(
    db: &Db,
    game: &mut Game,
    correction: &Correction,
    answers: &Answers,
) -> Result<Done> {
    match correction {
        Correction::Edit(round, edit) => in_round(game, *round, |game, index| {
            let entries = read_edit(game, index, edit)?;
            let mut dealers = edit.dealers.seats(&game.setup)?;
            dealers.opener = dealers
                .opener
                .or(seat_if_named(edit.first.as_ref(), &game.setup)?);
            edit_round(game, index, &entries, dealers)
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
        Correction::Insert(before, entries, dealers) => insert(game, *before, entries, dealers),
        Correction::InsertScores(before, typed) => insert_scores(game, *before, typed),
        Correction::Finish(how) => finish::finish(game, how, answers),
        Correction::Set(settings) => set::set(db, game, settings, answers),
        Correction::Join {
            name,
            after,
            points,
        } => seat_latecomer(db, game, name, after.as_ref(), *points, answers),
        Correction::Leave(who) => {
            let seat = who.seat(&game.setup)?;
            let warnings = game.leave(seat)?;
            Ok(Done::new(
                format!("{} leaves", game.setup.name(seat)),
                warnings,
            ))
        }
        Correction::Abandon => {
            game.end(Ending::Abandoned)?;
            Ok(Done::new(
                "game abandoned",
                Vec::from_iter(game.unscored_round()),
            ))
        }
        Correction::Reopen(caps) => reopen(game, *caps),
    }
}

/// Puts an entry in place of what its cells hold.
pub fn replace(game: &mut Game, entry: &Submission) -> Result<Done> {
    in_round(game, RoundRef::Number(entry.saw.number), |game, index| {
        edit_round(game, index, &entry.entries, Default::default())
    })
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

/// What the words of `edit` come to, in the round at `index`.
fn read_edit(game: &Game, index: usize, edit: &Edit) -> Result<Entries> {
    let setup = &game.setup;
    let Edit { words, hand, .. } = edit;
    let mut order = game.rounds[index].seats();
    order.sort_by_key(|&seat| setup.position(seat));
    let has_scores = game.rounds[index].dealt().is_some_and(|it| it.has_scores());
    if edit.score.is_some()
        || setup.has_field(EntryField::Score)
        || (has_scores && words.is_empty())
    {
        if edit.dealers.last.is_some() || hand.is_some() {
            refuse!(
                "plain scores have no last challenge and no cards in hand",
                "Give just the scores, or who opened."
            );
        }
        return Ok(Entries::Scores(match edit.score {
            Some(score) => vec![Given {
                seat: setup.find(&words.join(" "))?,
                score,
            }],
            None if words.is_empty() => Vec::new(),
            None => scores::notation::read(words, setup, &order)?,
        }));
    }
    if setup.has_field(EntryField::Pile) {
        return read_pile(setup, edit);
    }
    if edit.first.is_some() || hand.is_some() {
        refuse!(
            "going first and cards in hand belong to Superior!",
            "In Bidding Blocks, name the Dealer who opened the round."
        );
    }
    let entering = game.rounds[index]
        .dealt()
        .map_or(Entering::Correction, DealtRound::correcting);
    let entries = setup.read_entries(words, entering, &order);
    entries.map(Entries::Bids)
}

fn read_pile(setup: &Setup, edit: &Edit) -> Result<Entries> {
    if edit.dealers.opener.is_some() || edit.dealers.last.is_some() {
        refuse!(
            "the Dealer and the last challenge belong to Bidding Blocks",
            "In Superior!, name who went first in the bout."
        );
    }
    let Some((name, cards)) = edit.words.split_first() else {
        return Ok(Entries::Scores(Vec::new()));
    };
    if cards.is_empty() && edit.hand.is_none() {
        refuse!(
            "no cards follow {name}",
            "List the whole pile, as in Ben AC 9 4, or write none."
        );
    }
    Ok(Entries::Pile(Pile {
        seat: setup.find(name)?,
        cards: Cards::from_words(cards)?,
        hand: edit.hand.clone(),
    }))
}

fn edit_round(
    game: &mut Game,
    index: usize,
    entries: &Entries,
    dealers: dealt::actions::Dealers,
) -> Result<Done> {
    let setup = &game.setup;
    let opened = if game.kind().has_dealer() {
        "opened by"
    } else {
        "started by"
    };
    let mut told = vec![entries.describe(setup)];
    told.retain(|words| !words.is_empty());
    told.extend(describe_role(setup, opened, dealers.opener));
    told.extend(describe_role(setup, "last challenge to", dealers.last));
    let warnings = match entries {
        Entries::Bids(entries) => dealt::corrections::edit(game, index, entries, dealers),
        Entries::Pile(pile) => {
            superior::corrections::edit(game, index, Some(pile.clone()), dealers.opener)
        }
        Entries::Scores(given) => scores::actions::edit(game, index, given, dealers.opener),
        Entries::Restored(cells) => game.restore_cells(index, cells).map(|()| Warnings::new()),
        Entries::Cleared { seats, instead } => {
            scores::actions::move_scores(game, seats, instead).map(|()| Warnings::new())
        }
    };
    Ok(Done::new(told.join("; "), warnings?).in_round(index))
}

fn insert(game: &mut Game, before: RoundRef, words: &Words, dealers: &Dealers) -> Result<Done> {
    dealt::actions::require_bids(&game.setup)?;
    let index = game.round_index(before)?;
    let dealers = dealers.seats(&game.setup)?;
    let order = game.seats_before(index, &[]);
    let entries = game.setup.read_entries(words, Entering::Results, &order)?;
    dealt::corrections::insert(game, index, &entries, dealers)?;
    Ok(inserted(
        game,
        index,
        &Entries::Bids(entries),
        Warnings::new(),
    ))
}

fn insert_scores(game: &mut Game, before: RoundRef, typed: &TypedScores) -> Result<Done> {
    let index = game.round_index(before)?;
    let opener = seat_if_named(typed.opener.as_ref(), &game.setup)?;
    let seats = game.seats_before(index, &[]);
    let mut given = scores::notation::read(&typed.words, &game.setup, &seats)?;
    if let Some(rest) = typed.rest {
        given = scores::actions::with_rest(&game.setup, given, seats, rest);
    }
    let warnings = scores::actions::insert(game, index, &given, opener)?;
    Ok(inserted(game, index, &Entries::Scores(given), warnings))
}

fn inserted(game: &Game, index: usize, entries: &Entries, warnings: Warnings) -> Done {
    let noun = game.kind().round_noun();
    let summary = format!(
        "{noun} {} put in: {}",
        index + 1,
        entries.describe(&game.setup)
    );
    Done::new(summary, warnings).in_round(index)
}

fn recount(game: &mut Game, index: usize, number: usize, winner: Option<&Who>) -> Result<Done> {
    let winner = seat_if_named(winner, &game.setup)?;
    let warnings = blocks::recount::change_winner(game, index, number, winner)?;
    let fate = describe_role(&game.setup, "to", winner).unwrap_or("taken out".to_owned());
    Ok(Done::new(format!("challenge {number} {fate}"), warnings).in_round(index))
}

fn seat_latecomer(
    db: &Db,
    game: &mut Game,
    name: &Name,
    after: Option<&Who>,
    points: Option<i64>,
    answers: &Answers,
) -> Result<Done> {
    let mut warnings = Warnings::new();
    let player = enrol(db, name, &playing(&game.setup), answers, &mut warnings)?;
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
    game.reopen(caps)?;
    let mut told = vec!["game reopened".to_owned()];
    told.extend(caps.describe());
    told.extend(
        game.setup
            .play_off_after
            .map(|_| "to play the tie off".to_owned()),
    );
    Ok(Done::new(told.join(", "), Warnings::new()))
}
