//! What a sheet says of each result: its winner, each player's place, or their totals. That
//! settles a tie, or gives the order of a game with no points. Against the scores it is a doubt.

use super::Context;
use super::places::places;
use crate::error::{Error, Result};
use crate::question::question;
use crate::rules::{Game, Setup, Tally, Title, ToldPlace, ToldPlaces};
use crate::sheets::read::gather::Draft;
use crate::sheets::read::{Decider, Field};
use crate::words::{join, quote};

impl Context<'_> {
    pub(super) fn follow_winners(
        &mut self,
        game: &mut Game,
        tally: &Tally,
        draft: &Draft<'_>,
    ) -> Result<()> {
        let (has_points, decider) = (game.has_points(), self.options.winner_by);
        if draft.plan().is_ours || (has_points && decider == Some(Decider::Scores)) {
            return Ok(());
        }
        // The later of these says more. With no rounds, a total would be the season's.
        let fields = [Field::Total, Field::Winner, Field::Place].into_iter();
        for field in fields.skip(usize::from(game.rounds.is_empty())) {
            let setup = &mut game.setup;
            let Some(told) = places(setup, tally, draft, field)? else {
                continue;
            };
            // Of totals, which are easily added up wrongly, only the winner matters.
            let is_total = field == Field::Total;
            let is_against = told.against_totals().any(|index| index == 0 || !is_total);
            let mut remark = None;
            match (is_against, told.as_order()) {
                _ if !has_points => remark = told.give(setup).map(|it| it.text),
                (false, _) if !is_total => setup.order = told.tie_breaks(),
                (false, _) if told.0.iter().all(|it| it.merit == -it.place) => {}
                (false, _) => remark = Some(difference(setup, "the sheet's total", field, &told)),
                (true, order) if decider.is_some() && !order.is_empty() => setup.order = order,
                (true, _) => return Err(disagreement(setup, draft, field, &told)),
            }
            remark.inspect(|text| self.findings.warn(draft.start, text));
        }
        Ok(())
    }
}

fn difference(setup: &Setup, word: &str, field: Field, told: &ToldPlaces) -> String {
    let listed = |figure: fn(&ToldPlace) -> i64| {
        let side = |it: &ToldPlace| format!("{} {}", setup.name(it.seat), setup.merit(figure(it)));
        join(told.0.iter().map(side), ", ")
    };
    let said = match field {
        Field::Total => format!("is {}", listed(|side| -side.place)),
        _ => format!("puts {} first", setup.name(told.0[0].seat)),
    };
    let scores = listed(|side| side.merit);
    format!("{word} {said}, and goes against the scores: {scores}")
}

fn disagreement(setup: &Setup, draft: &Draft<'_>, field: Field, told: &ToldPlaces) -> Error {
    let name =
        Some(draft.start.name_of(field)).filter(|it| !it.is_empty() && field != Field::Total);
    let word = name.map_or(format!("the sheet's {field}"), quote);
    let [flag, value] = name.map_or(["--winner-by", "scores"], |name| ["--ignore", name]);
    let mut question =
        question! { "Do the scores decide, or does {word}?", [flag, value] => "the scores decide" };
    // No order can share first place between unequal totals.
    if !told.as_order().is_empty() {
        question = question.answer(&["--winner-by", "sheet"], format!("{word} decides"));
    }
    let title = setup.title();
    question = match title {
        _ if field == Field::Total => question,
        _ if setup.low_wins() => question.answer(&["--high-wins"], "the highest total wins"),
        Title::Other(_) => question.answer(&["--low-wins-in", title.as_str()], "the lowest wins"),
        _ => question,
    };
    Error::refused(difference(setup, &word, field, told), question)
}
