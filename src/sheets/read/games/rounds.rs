//! Makes a draft's rounds, by the same rules as those typed at the table.

use super::Context;
use super::verdict::seats_named;
use crate::error::{Result, refuse};
use crate::question::Question;
use crate::rules::superior::{Bout, Opening, Side};
use crate::rules::{Game, Kind, Opener, Round, SeatId, Setup, blocks, scores};
use crate::sheets::read::cells;
use crate::sheets::read::draft::{Draft, Entry, Played};
use crate::sheets::read::findings::{Located, Problem, at};
use crate::words::series;

/// The draft's entries must be in playing order.
pub fn play(mut setup: Setup, draft: &Draft, context: &mut Context<'_>) -> Located<Game> {
    let mut rounds: Vec<Round> = Vec::new();
    let is_result = |own: &Entry| matches!(own.played, Played::Total(_) | Played::Nothing);
    if draft.entries.iter().any(is_result) {
        give_totals(&mut setup, &draft.entries)?;
        return Ok(Game { setup, rounds });
    }
    let noun = setup.kind().round_noun();
    let may_sit_out = context.options.sat_out || draft.start.facts.is_our_export;
    for (due, entries) in (draft.first_round()..=u32::MAX).zip(draft.rounds()) {
        let (number, line) = (entries[0].round, entries[0].line);
        let mut warn = |text: String| context.findings.warn(draft.at(line), text);
        if rounds.is_empty() && number > 1 {
            let text = format!("the game starts with {noun} {number}, which becomes {noun} 1");
            warn(text);
        }
        let before = rounds.last().filter(|_| !may_sit_out).map(Round::seats);
        let round = next_round(&setup, due, entries, before.as_deref().unwrap_or(&[]));
        let round = round.map_err(|problem| {
            let error = problem.error.within(format_args!("{noun} {number}"));
            at(problem.line.unwrap_or(line), error)
        })?;
        // Someone missing before their first entry joined late, but a later gap may be a lost row.
        let is_new = |seat: &SeatId| before.as_ref().is_some_and(|had| !had.contains(seat));
        for joiner in round.seats().into_iter().filter(is_new) {
            let (name, number) = (setup.name(joiner), rounds.len() + 1);
            let late = format!("{name} has no entry before {noun} {number}");
            warn(format!("{late}, and is taken to have joined then"));
        }
        rounds.push(round);
    }
    rounds.shrink_to_fit();
    Ok(Game { setup, rounds })
}

fn give_totals(setup: &mut Setup, entries: &[Entry]) -> Located<()> {
    for (seat, entry) in by_seat(setup, entries)? {
        let has_place = entry.remarks.as_ref().is_some_and(|it| it.place.is_some());
        match entry.played {
            Played::Total(total) => setup.update_seat(seat, |own| own.total = Some(total)),
            Played::Nothing if has_place || !setup.order.is_empty() => {}
            Played::Nothing => {
                let cause = "the row has no round, and no total or order either";
                return Err(entry.refusal(cause, "Fill it in, or remove it."));
            }
            _ => return Err(mixed(entry)),
        }
    }
    Ok(())
}

/// One for each player, in seat order.
fn by_seat<'a>(setup: &Setup, entries: &'a [Entry]) -> Located<Vec<(SeatId, &'a Entry)>> {
    let mut seated = Vec::with_capacity(entries.len());
    for seat in &setup.seats {
        let mut theirs = entries.iter().filter(|entry| entry.player == seat.name);
        let Some(entry) = theirs.next() else { continue };
        if let Some(repeat) = theirs.next() {
            let cause = format!("{} already has an entry, at line {}", seat.name, entry.line);
            let advice = "Remove the repeated row. If these are two games, give each its own \
                          number in a game column.";
            return Err(repeat.refusal(cause, advice));
        }
        seated.push((seat.id, entry));
    }
    Ok(seated)
}

/// Everyone who is `expected` must be in it.
fn next_round(setup: &Setup, due: u32, entries: &[Entry], expected: &[SeatId]) -> Located<Round> {
    if entries[0].round != due {
        let noun = setup.kind().round_noun();
        let advice = "Add it, or number the rounds without gaps.";
        refuse!("{noun} {due} is missing", advice);
    }
    let round = round_of(setup, entries)?;
    let seats = round.seats();
    let missing = Vec::from_iter(expected.iter().filter(|seat| !seats.contains(seat)));
    if !missing.is_empty() {
        let missing = series(missing.iter().map(|&&seat| setup.name(seat)), "and");
        refuse!(
            "there is no entry for {missing}",
            Question::new("Did they miss that round?")
                .answer(&["--sat-out"], "players really missed rounds"),
            "An empty cell is not a zero. If it was forgotten, fill it in."
        );
    }
    // The rules word their advice for someone at the table.
    let advice = "Check that round's rows, with their game, date and dealer. \
                  An empty cell is not a zero.";
    round.validate(setup).map_err(|it| it.with_hint(advice))?;
    Ok(round)
}

fn round_of(setup: &Setup, entries: &[Entry]) -> Located<Round> {
    let seated = by_seat(setup, entries)?;
    let seats = seated.iter().map(|(seat, _)| *seat);
    let opener = opener(setup, &seated)?;
    match (setup.kind(), &entries[0].played) {
        (Kind::Superior, _) => bout(&seated, opener),
        (Kind::Blocks, Played::Bid(..)) => {
            let mut round = blocks::Round::new(seats);
            for (own, (_, entry)) in round.entries.iter_mut().zip(&seated) {
                let Played::Bid(bid, won) = entry.played else {
                    return Err(mixed(entry));
                };
                (own.bid, own.won) = (Some(bid), Some(won));
            }
            round.opener = opener;
            Ok(Round::Blocks(round))
        }
        _ => {
            let mut round = scores::Round::new(seats);
            for (own, (_, entry)) in round.entries.iter_mut().zip(&seated) {
                own.score = Some(score_of(entry)?);
            }
            round.opener = opener;
            Ok(Round::Scores(round))
        }
    }
}

fn score_of(entry: &Entry) -> Located<i64> {
    match entry.played {
        Played::Score(score) => Ok(score),
        _ => Err(mixed(entry)),
    }
}

fn mixed(entry: &Entry) -> Problem {
    let column = entry.column + 1;
    entry.refusal(
        format!("column {column} is of another kind than the game's other entries"),
        "Give each game its own number in a game column, and each round all bids or all scores.",
    )
}

fn bout(seated: &[(SeatId, &Entry)], opener: Option<Opener>) -> Located<Round> {
    let &[one, two] = seated else {
        let advice = "An empty cell is not a zero. Write none for an empty pile.";
        refuse!("a bout needs exactly two piles or scores", advice);
    };
    let side = |(seat, entry): (SeatId, &Entry)| -> Located<Side> {
        let mut side = Side::new(seat);
        match &entry.played {
            Played::Pile(pile) => (side.pile, side.hand) = (Some(pile.0.clone()), pile.1.clone()),
            _ => side.given = Some(score_of(entry)?),
        }
        Ok(side)
    };
    let opening = one.1.opening.zip(two.1.opening);
    Ok(Round::Superior(Bout {
        first: opener.map(|opener| opener.seat),
        opening: opening.map(|((card, basic), (other, _))| Opening {
            basic,
            cards: [card, other],
        }),
        sides: [side(one)?, side(two)?],
        turns: Vec::new(),
    }))
}

fn opener(setup: &Setup, seated: &[(SeatId, &Entry)]) -> Located<Option<Opener>> {
    let mut opener: Option<Opener> = None;
    for &(own, entry) in seated {
        let Some(text) = &entry.dealer else { continue };
        let named = dealer_named(setup, text, own);
        let named = named.map_err(|error| at(entry.line, error.within("the dealer")))?;
        let Some(seat) = named else { continue };
        let assumed = entry.is_dealer_assumed;
        let first = opener.get_or_insert(Opener { seat, assumed }).seat;
        if first != seat {
            let [one, other] = [first, seat].map(|seat| setup.name(seat));
            let cause = format!("both {one} and {other} are given as dealer");
            return Err(entry.refusal(cause, "Name who opened the round."));
        }
    }
    Ok(opener)
}

/// A dealer cell names a player, or else marks the row's own player with yes or no.
fn dealer_named(setup: &Setup, text: &str, own: SeatId) -> Result<Option<SeatId>> {
    // This runs for every row, and the same spelling is far cheaper to find than the same key.
    let spelt_alike = setup.seats.iter().find(|seat| seat.name.as_str() == text);
    if let Some(seat) = spelt_alike.or_else(|| setup.seat_named(text)) {
        return Ok(Some(seat.id));
    }
    match cells::flag(text) {
        Ok(is_marked) => Ok(is_marked.then_some(own)),
        Err(_) if cells::is_absent(text) => Ok(None),
        Err(_) => match seats_named(setup, text)[..] {
            [side] => Ok(Some(side)),
            _ => setup.find(text).map(Some),
        },
    }
}
