//! The rules always do the scoring. Where a sheet's own figures differ, it gets a warning.

use super::draft::{Draft, Placed};
use super::rounds::seat_of;
use super::{Built, Context};
use crate::hint::Warning;
use crate::question::Question;
use crate::rules::scores::{self, Given};
use crate::rules::{Game, Kind, Name, SeatId, Setup, Tally};
use crate::sheets::read::options::{Scores, another_game};
use crate::sheets::read::stream::Played;
use crate::words::join;

/// Warns of the first score in a game that no bid could give.
pub fn scores_with_bids(draft: &Draft, setup: &Setup, context: &mut Context<'_>) {
    let unlikely = |Placed { entry, .. }: &Placed| {
        let Played::Score(score) = entry.played else {
            return None;
        };
        let seat = seat_of(setup, &entry.player)?;
        let warning = scores::actions::unlikely(setup, &[Given { seat, score }]).pop()?;
        Some((entry.line, warning.text))
    };
    if let Some((line, text)) = draft.entries.iter().find_map(unlikely) {
        context.warn(draft, line, text);
    }
}

/// The draft's entries must be in playing order.
pub fn figures(draft: &Draft, game: &Game, tally: &Tally, context: &mut Context<'_>) {
    let noun = game.kind().round_noun();
    let final_total = |seat: SeatId| {
        let position = game.setup.position(seat)?;
        Some(tally.standings[position].total as f32)
    };
    // Once a player's score differs, so does every total of theirs, and that is no news.
    let mut differing: Vec<&Name> = Vec::new();
    let rounds = draft.entries.chunk_by(|a, b| a.round == b.round);
    for (entries, figures) in rounds.zip(&tally.rounds) {
        for Placed { round, entry } in entries {
            if entry.score.is_none() && entry.total.is_none() {
                continue;
            }
            let player = &entry.player;
            let seat = seat_of(&game.setup, player);
            let Some(ours) = seat.and_then(|seat| figures.score_of(seat)) else {
                continue;
            };
            let is_wrong_total = |&total: &f32| {
                total != ours.total as f32
                    && Some(total) != final_total(ours.seat)
                    && !differing.contains(&player)
            };
            let (given, right) = if let Some(score) = entry.score
                && score != ours.score as f32
            {
                (format!("{score} in"), ours.score)
            } else if let Some(total) = entry.total.filter(is_wrong_total) {
                (format!("a total of {total} after"), ours.total)
            } else {
                continue;
            };
            let text = format!(
                "the sheet gives {player} {given} {noun} {round}, where the rules give {right}"
            );
            context.warn(draft, entry.line, text);
            if !differing.contains(&player) {
                differing.push(player);
            }
        }
    }
    if game.kind() == Kind::Blocks
        && differing.len() == game.setup.seats.len()
        && !context.facts(draft).is_our_export
    {
        let text = "every player's scores differ from those of Bidding Blocks".to_owned();
        context.ask(
            draft,
            text,
            another_game(Question::new("Which game is this?")),
        );
    }
    let first_round = draft.first_round();
    for stated in draft
        .totals
        .iter()
        .filter(|it| !differing.contains(&&it.player))
    {
        let Some(seat) = seat_of(&game.setup, &stated.player) else {
            continue;
        };
        let index = stated.after_round.saturating_sub(first_round) as usize;
        let Some(ours) = tally.rounds.get(index).and_then(|it| it.score_of(seat)) else {
            continue;
        };
        if stated.total != ours.total as f32 && Some(stated.total) != final_total(seat) {
            let text = format!(
                "the sheet gives {} a total of {}, where the rules give {}",
                stated.player, stated.total, ours.total
            );
            context.warn(draft, stated.line, text);
        }
    }
}

/// Asks about games whose totals, taken together, look like something other than points.
pub fn totals_at_large(games: &[Built], context: &mut Context<'_>) {
    for games in games.chunk_by(|one, next| one.table == next.table) {
        let totals = |game: &Built| {
            Vec::from_iter(game.sheet.game.setup.sides().filter_map(|seat| seat.total))
        };
        let table = &context.tables[games[0].table];
        if table.form.facts.is_our_export || table.scores != Some(Scores::Final) {
            continue;
        }
        let first = totals(&games[0]);
        let lead = format!("{}: ", games[0].sheet.place);
        let are_places = |game: &Built| {
            let totals = totals(game);
            let is_place =
                |&own: &i64| own == 1 + totals.iter().filter(|&&other| other < own).count() as i64;
            !game.sheet.game.setup.low_wins() && totals.iter().all(is_place)
        };
        let is_enough = games.len() * first.len() > 2;
        if is_enough && context.options.scores.is_none() && games.iter().all(are_places) {
            let question = Question::new("Are these numbers places?")
                .answer(&["--scores", "places"], "1 is the winner")
                .answer(&["--scores", "final"], "they are points");
            let text = format!(
                "{lead}the totals ({}) look like places, and are read as points",
                join(&first, ", ")
            );
            context
                .warnings
                .push(Warning::new(text).with_hint(question.into()));
        }
        let zeros = |game: &Built| totals(game).iter().filter(|&&total| total == 0).count();
        let has_everyone = games.iter().all(|game| totals(game).len() == first.len());
        let with_zeros = games.iter().filter(|game| zeros(game) > 0).count();
        let is_telling = games.len() > 2 || games.iter().any(|game| zeros(game) > 1);
        if has_everyone && first.len() > 2 && is_telling && with_zeros * 2 > games.len() {
            let question = Question::new("What does 0 mean?")
                .answer(&["--absent", "0"], "0 is someone who did not play");
            let text = format!(
                "{lead}most games have players on 0 ({}), who are taken to have played",
                join(&first, ", ")
            );
            context
                .warnings
                .push(Warning::new(text).with_hint(question.into()));
        }
    }
}
