//! The rules always do the scoring. Where a sheet's own figures differ, it gets a warning.

use std::collections::HashSet;

use super::Built;
use crate::question::Question;
use crate::rules::scores::Given;
use crate::rules::{Game, Kind, Name, Tally};
use crate::sheets::read::draft::{Draft, Entry, Played};
use crate::sheets::read::findings::Findings;
use crate::sheets::read::{Options, Scores};
use crate::words::join;

/// The draft's entries must be in playing order.
pub fn figures(draft: &Draft, Game { setup, .. }: &Game, tally: &Tally, findings: &mut Findings) {
    let first_round = draft.first_round();
    let position = |player: &Name| setup.seats.iter().position(|seat| seat.name == *player);
    // A player's score in a round, and their totals then and at the end.
    let ours = |player: &Name, round: u32| {
        let position = position(player)?;
        let index = round.saturating_sub(first_round) as usize;
        let own = tally
            .rounds
            .get(index)?
            .score_of(setup.seats[position].id)?;
        Some((own.score, [own.total, tally.standings[position].total]))
    };
    let differs = |given: &f32, right: &[i64]| right.iter().all(|&own| *given != own as f32);
    // Once a player's score differs, so does every total of theirs, and that is no news.
    let mut differing: HashSet<&Name> = HashSet::new();
    for entry @ Entry { player, round, .. } in &draft.entries {
        let has_figures = entry.score.or(entry.total);
        let Some((score, totals)) = has_figures.and_then(|_| ours(player, *round)) else {
            continue;
        };
        let total = entry.total.filter(|given| differs(given, &totals));
        let (given, right) = match (entry.score.filter(|it| differs(it, &[score])), total) {
            (Some(given), _) => (format!("{given} in"), score),
            (_, Some(given)) if !differing.contains(player) => {
                (format!("a total of {given} after"), totals[0])
            }
            _ => continue,
        };
        let noun = setup.kind().round_noun();
        let text = format!("{player} {given} {noun} {round}, where the rules give {right}");
        findings.warn(draft.at(entry.line), format!("the sheet gives {text}"));
        differing.insert(player);
    }
    let is_foreign = !draft.start.facts.is_our_export;
    if is_foreign && setup.kind() == Kind::Blocks && differing.len() == setup.seats.len() {
        let text = "every player's scores differ from those of Bidding Blocks";
        let question = Question::new("Which game is this?").or_another_game();
        findings.doubt(draft.line, question.warning(text));
    }
    for entry @ Entry { player, round, .. } in &draft.entries {
        if let Some((total, line)) = &entry.total_below
            && let Some((_, totals @ [right, _])) = ours(player, *round)
            && differs(total, &totals)
            && !differing.contains(player)
        {
            let text = format!("{player} a total of {total}, where the rules give {right}");
            findings.warn(draft.at(*line), format!("the sheet gives {text}"));
        }
    }
    // The first score in the game that no bid could give.
    for entry in draft.entries.iter().filter(|_| is_foreign) {
        if let Played::Score(score) = entry.played
            && let Some(seat) = position(&entry.player).map(|at| setup.seats[at].id)
            && let Some(warning) = (Given { seat, score }).unlikely(setup)
        {
            return findings.warn(draft.at(entry.line), warning.text);
        }
    }
}

/// Asks about games whose totals, taken together, look like something other than points.
pub fn totals_at_large(games: &[Built], options: &Options, findings: &mut Findings) {
    for games in games.chunk_by(|one, next| one.1.table == next.1.table) {
        let line = games[0].1;
        let table = &findings.account.tables[line.table];
        if table.form.is_our_export || table.scores != Some(Scores::Final) {
            continue;
        }
        let setups = || games.iter().map(|(sheet, _)| &sheet.game.setup);
        let totals = setups().map(|setup| setup.sides().filter_map(|seat| seat.total).collect());
        let totals: Vec<Vec<i64>> = totals.collect();
        let (players, shown) = (totals[0].len(), join(&totals[0], ", "));
        let are_places = |game: &Vec<i64>| {
            let ahead_of = |own: i64| game.iter().filter(|&&other| other < own).count() as i64;
            game.iter().all(|&own| own == 1 + ahead_of(own))
        };
        let is_open = options.scores.is_none() && setups().all(|setup| !setup.low_wins());
        if is_open && games.len() * players > 2 && totals.iter().all(are_places) {
            let question = Question::new("Are these numbers places?")
                .answer(&["--scores", "places"], "1 is the winner")
                .answer(&["--scores", "final"], "they are points");
            let text = format!("the totals ({shown}) look like places, and are read as points");
            findings.doubt(line, question.warning(text));
        }
        let zeros = |game: &Vec<i64>| game.iter().filter(|&&total| total == 0).count();
        let has_everyone = players > 2 && totals.iter().all(|game| game.len() == players);
        let is_usual = totals.iter().filter(|game| zeros(game) > 0).count() * 2 > games.len();
        let is_telling = games.len() > 2 || totals.iter().any(|game| zeros(game) > 1);
        if has_everyone && is_usual && is_telling {
            let question = Question::new("What does 0 mean?")
                .answer(&["--absent", "0"], "0 is someone who did not play");
            let text =
                format!("most games have players on 0 ({shown}), who are taken to have played");
            findings.doubt(line, question.warning(text));
        }
    }
}
