//! The rules always do the scoring. Where a sheet's own figures differ, it gets a warning.

use super::Context;
use super::draft::{Draft, Placed};
use super::rounds::seat_of;
use crate::rules::scores::{self, Given};
use crate::rules::{Game, Name, SeatId, Setup, Tally};
use crate::sheets::read::stream::Played;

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
