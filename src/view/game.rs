//! What is said about a game of either kind: its name, its state, and what just changed.

use super::grid::{Grid, number, row, text};
use super::{Page, blocks, chart, pad, superior};
use crate::error::Result;
use crate::rules::{
    EndedBy, HouseRules, Kind, Pad, Round, RoundTally, SeatId, Status, blocks::Fit,
    superior::Scoring,
};
use crate::words::{count, join, series};

/// How many rounds of the pad are shown after a change. `show` has them all.
const RECENT_ROUNDS: usize = 12;

pub fn title(pad: &Pad) -> String {
    format!(
        "Game {} · {} · {}",
        pad.id,
        pad.game.kind().title(),
        pad.setup().date
    )
}

/// What ends the game, any house rules, and where it was played.
pub fn terms(pad: &Pad) -> String {
    let setup = pad.setup();
    let limits = [
        setup.target.map(|target| format!("to {target}")),
        setup
            .round_limit
            .map(|limit| count(limit, setup.kind().round_noun())),
    ];
    let mut terms = vec![if limits == [None, None] {
        "no target".to_owned()
    } else {
        join(limits.iter().flatten(), " or ")
    }];
    let variants = match setup.rules {
        HouseRules::Blocks(rules) => vec![(rules.fit == Fit::Printed, "printed fit")],
        HouseRules::Superior(rules) => vec![
            (rules.basic, "basic game"),
            (rules.score == Scoring::Cards, "a point a card"),
            (rules.hand_penalty, "hand penalty"),
        ],
    };
    terms.extend(
        (setup.deal != setup.kind().usual_deal()).then(|| format!("deal of {}", setup.deal)),
    );
    terms.extend(
        variants
            .into_iter()
            .filter(|(applies, _)| *applies)
            .map(|(_, name)| name.to_owned()),
    );
    terms.extend(setup.location.as_ref().map(|place| format!("at {place}")));
    terms.join(" · ")
}

pub fn heading(page: &mut Page, pad: &Pad) {
    page.heading(format!("{} · {}", title(pad), terms(pad)));
}

/// `Ana 45, Ben 20`, in seat order.
pub fn totals(pad: &Pad) -> String {
    join(
        pad.players()
            .map(|(seat, standing)| format!("{} {}", seat.name, standing.total)),
        ", ",
    )
}

/// How the game came out, once it is over.
pub fn outcome(pad: &Pad) -> Option<String> {
    let winners: Vec<_> = pad.winners().collect();
    let (names, total) = (
        series(winners.iter().map(|seat| &seat.name), "and"),
        winners.first().map(|seat| pad.total(seat.id)),
    );
    match (pad.tally.status, total) {
        (Status::Playing, _) => None,
        (Status::Abandoned, _) => {
            Some("Abandoned, so it does not count in the standings.".to_owned())
        }
        (Status::Finished, None) => {
            Some("Finished with no round scored, so it does not count in the standings.".to_owned())
        }
        (Status::Finished, Some(total)) if winners.len() == 1 => {
            Some(format!("{names} wins with {total}!"))
        }
        (Status::Finished, Some(total)) => Some(format!("{names} share the win with {total}!")),
    }
}

/// How things stand, and what comes next.
pub fn state(page: &mut Page, pad: &Pad) -> Result<()> {
    if let Some(round) = pad.tally.played_on_after {
        page.say(format!(
            "The target was reached in {} {round}, and the table played on.",
            pad.game.kind().round_noun()
        ));
    }
    if pad.is_playing() && pad.tally.limit_reached.is_some() {
        page.say(format!(
            "To end the game without the {} under way: `scorepad edit open --delete`.",
            pad.game.kind().round_noun()
        ));
    }
    let Some(outcome) = outcome(pad) else {
        return match pad.game.kind() {
            Kind::Blocks => blocks::state(page, pad),
            Kind::Superior => superior::state(page, pad),
        };
    };
    if pad.setup().ending.is_none() && pad.tally.limit_reached == Some(EndedBy::RoundLimit) {
        page.say(format!(
            "That was the last {}.",
            pad.game.kind().round_noun()
        ));
    }
    if pad.winners().next().is_some() {
        page.cheer(outcome)
    } else {
        page.say(outcome)
    }
    Ok(())
}

/// Each score of a round with its reason, the running totals and the way left.
fn reasons(
    page: &mut Page,
    pad: &Pad,
    (round_number, round, tally): (usize, &Round, &RoundTally),
    is_titled: bool,
) {
    let setup = pad.setup();
    let reason = |seat: SeatId| match round {
        Round::Blocks(round) => round
            .entry(seat)
            .and_then(|entry| entry.result())
            .map(blocks::reason),
        Round::Superior(bout) => bout.side(seat).map(|side| superior::reason(setup, side)),
    };
    let rows = tally.scores.iter().map(|line| {
        let to_go = setup
            .target
            .map(|target| (i64::from(target) - line.total).max(0).to_string());
        row![
            setup.name(line.seat),
            reason(line.seat).unwrap_or_default(),
            line.total,
            to_go.unwrap_or_default()
        ]
    });
    let title = if is_titled {
        format!("{} {round_number}", setup.kind().round_title())
    } else {
        "Player".to_owned()
    };
    page.grid(&Grid::new(
        [text(title), text(""), number("Total"), number("To go")],
        rows,
    ));
    if setup.kind() == Kind::Superior {
        page.say(
            tally
                .winner()
                .map_or("The bout is drawn.".to_owned(), |seat| {
                    format!("{} takes the bout.", setup.name(seat))
                }),
        );
    }
}

fn seats(page: &mut Page, pad: &Pad) {
    page.say(format!(
        "Seats: {}.",
        join(pad.setup().seats.iter().map(pad::player_title), ", ")
    ));
}

pub fn started(page: &mut Page, pad: &Pad) -> Result<()> {
    heading(page, pad);
    seats(page, pad);
    superior::introduce(page, pad.setup());
    if let Some(Round::Superior(bout)) = pad.game.open_round() {
        superior::tell(page, pad.setup(), bout, None)?;
    }
    state(page, pad)?;
    page.tip(match pad.game.kind() {
        Kind::Blocks => "Next: `scorepad round`, with NAME BID/CARDS WINS for each player.",
        Kind::Superior => "Next: `scorepad pile NAME CARDS` for each player.",
    });
    Ok(())
}

/// The pad under a line of `news`, with the reasons for the round at index `explained`.
pub fn overview(page: &mut Page, pad: &Pad, news: &str, explained: Option<usize>) -> Result<()> {
    heading(page, pad);
    page.say(news);
    explained
        .and_then(|index| pad.scored_rounds().nth(index))
        .into_iter()
        .for_each(|round| reasons(page, pad, round, true));
    if pad.game.rounds.is_empty() {
        seats(page, pad)
    } else {
        pad::draw(page, pad, RECENT_ROUNDS)
    }
    state(page, pad)
}

/// What the play that turned `before` into `after` came to.
pub fn progress(page: &mut Page, before: &Pad, after: &Pad) -> Result<()> {
    if !page.guided {
        page.heading(title(after));
    }
    let Some(latest @ (_, round, tally)) = after.rounds().last() else {
        return state(page, after);
    };
    match (round, before.game.open_round()) {
        (Round::Blocks(round), Some(Round::Blocks(was))) => {
            blocks::tell(page, after.setup(), round, tally, was.log.len())?
        }
        (Round::Superior(bout), Some(Round::Superior(was))) => {
            superior::tell(page, after.setup(), bout, Some(was))?
        }
        (Round::Superior(bout), None) => {
            page.say(format!("This opens bout {}.", after.game.rounds.len()));
            superior::tell(page, after.setup(), bout, None)?;
        }
        _ => {}
    }
    if round.is_scored() {
        if page.guided {
            page.say("");
        }
        reasons(page, after, latest, true);
        if page.guided {
            pad::draw(page, after, RECENT_ROUNDS);
        }
    }
    state(page, after)
}

/// Every round, play by play.
pub fn replay(page: &mut Page, pad: &Pad) -> Result<()> {
    let setup = pad.setup();
    superior::introduce(page, setup);
    for each @ (number, round, tally) in pad.rounds() {
        match round {
            Round::Blocks(round) => {
                let opener = tally
                    .opener
                    .map(|opener| format!(", opened by {}", blocks::dealer(setup, opener)));
                page.heading(format!("Round {number}{}", opener.unwrap_or_default()));
                blocks::tell(page, setup, round, tally, 0)?;
            }
            Round::Superior(bout) => {
                page.heading(format!("Bout {number}"));
                superior::tell(page, setup, bout, None)?;
            }
        }
        if round.is_scored() {
            reasons(page, pad, each, false);
        }
    }
    page.gap();
    Ok(())
}

pub fn show(page: &mut Page, pad: &Pad, with_detail: bool, with_chart: bool) -> Result<()> {
    heading(page, pad);
    pad.setup()
        .note
        .iter()
        .for_each(|note| page.say(format!("Note: {note}")));
    pad::draw(page, pad, usize::MAX);
    if with_detail {
        replay(page, pad)?;
    }
    if with_chart {
        chart::race(page, pad);
        page.gap();
    }
    state(page, pad)
}
