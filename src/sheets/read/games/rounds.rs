//! Makes a draft's rounds, by the same rules as those typed at the table.

use super::Context;
use crate::error::{Error, Result, refuse};
use crate::question::doubt;
use crate::rules::superior::{Bout, Card, Opening, Side};
use crate::rules::{Game, Kind, Opener, Round, SeatId, Setup, blocks, name, scores};
use crate::sheets::read::gather::{Draft, Entry, Played, is_result_alone};
use crate::sheets::read::{Field, Scores, cells};
use crate::words::series;

/// The entries of a round, in seat order.
type Seated<'a> = [(SeatId, &'a Entry<'a>)];

impl Context<'_> {
    /// The draft's entries must be in playing order.
    pub(super) fn play(&mut self, mut setup: Setup, draft: &Draft<'_>) -> Result<Game> {
        let mut rounds: Vec<Round> = Vec::new();
        let scores = draft.scores;
        if scores.is_some_and(Scores::are_results) || is_result_alone(draft.start) {
            for (seat, entry) in by_seat(&setup, &draft.entries)? {
                let total = entry.figure().filter(|_| scores != Some(Scores::Places));
                setup.update_seat(seat, |own| own.total = total);
            }
            return Ok(Game { setup, rounds });
        }
        let noun = setup.kind().round_noun();
        let may_sit_out = self.options.sat_out || draft.plan().is_ours;
        for (due, entries) in (draft.entries[0].round..=u32::MAX).zip(draft.rounds()) {
            let (cells, number) = (entries[0].cells, entries[0].round);
            let before = rounds.last().filter(|_| !may_sit_out).map(Round::seats);
            let seated = by_seat(&setup, entries)?;
            let expected = before.as_deref().unwrap_or_default();
            let round = require_whole(&setup, due, &seated, expected)
                .and_then(|()| round_of(&setup, &seated));
            let round =
                round.map_err(|it| cells.locate(it.within(format_args!("{noun} {number}"))))?;
            // Someone missing before their first entry joined late, but a later gap is a doubt.
            let is_new = |seat: SeatId| before.is_some() && !expected.contains(&seat);
            for (_, Entry { player, .. }) in seated.iter().filter(|it| is_new(it.0)) {
                let text = format!("{player} has no entry before {noun} {number}, so joins then");
                self.findings.warn(&cells.place(), &text);
            }
            rounds.push(round);
        }
        rounds.shrink_to_fit();
        Ok(Game { setup, rounds })
    }
}

/// One for each player, in seat order.
fn by_seat<'a>(setup: &Setup, entries: &'a [Entry<'a>]) -> Result<Vec<(SeatId, &'a Entry<'a>)>> {
    let mut seated = Vec::with_capacity(entries.len());
    for seat in &setup.seats {
        let mut theirs = entries.iter().filter(|entry| entry.player == seat.name);
        let Some(entry) = theirs.next() else { continue };
        if let Some(repeat) = theirs.next() {
            let (name, line) = (&seat.name, entry.cells.row.line);
            let cause = format!("{name} already has an entry, at line {line}");
            let advice = "Remove the repeated row, or give each game its own number.";
            return Err(repeat.cells.locate(Error::refused(cause, advice)));
        }
        seated.push((seat.id, entry));
    }
    Ok(seated)
}

/// It must be the round that is `due`, with everyone in it who is `expected`.
fn require_whole(setup: &Setup, due: u32, seated: &Seated<'_>, expected: &[SeatId]) -> Result<()> {
    let is_missing = |seat: &&SeatId| seated.iter().all(|it| it.0 != **seat);
    let missing = expected.iter().filter(is_missing);
    let missing = series(missing.map(|&seat| setup.name(seat)), "and");
    if seated.iter().any(|it| it.1.round != due) {
        let (noun, advice) = (setup.kind().round_noun(), "Add it, or leave no gaps.");
        refuse!("{noun} {due} is missing", advice);
    } else if !missing.is_empty() {
        let doubt = doubt! {
            "there is no entry for {missing}", "Did they miss that round?",
            ["--sat-out"] => "players really missed rounds",
        };
        return Err(doubt.or_hint("An empty cell is not a zero. If it was forgotten, fill it in."));
    }
    Ok(())
}

fn round_of(setup: &Setup, seated: &Seated<'_>) -> Result<Round> {
    let seats = seated.iter().map(|(seat, _)| *seat);
    let opener = opener(setup, seated)?;
    let round = match (setup.kind(), seated) {
        (Kind::Superior, &[one, two]) => bout([one, two], opener)?,
        (Kind::Superior, _) => refuse!(
            "a bout needs two piles or scores",
            "Write none for an empty pile."
        ),
        (_, [(_, first), ..]) if matches!(first.played, Played::Bid(..)) => {
            let mut round = blocks::Round::new(seats);
            for (own, (_, entry)) in round.entries.iter_mut().zip(seated) {
                let Played::Bid(bid, won) = entry.played else {
                    return Err(mixed(entry));
                };
                (own.bid, own.won) = (Some(bid), Some(won));
            }
            Round::Blocks(blocks::Round { opener, ..round })
        }
        _ => {
            let mut round = scores::Round::new(seats);
            for (own, (_, entry)) in round.entries.iter_mut().zip(seated) {
                own.score = Some(entry.figure().ok_or_else(|| mixed(entry))?);
            }
            Round::Scores(scores::Round { opener, ..round })
        }
    };
    // The rules word their advice for someone at the table.
    let advice = "Check that round's rows, with their game, date and dealer.";
    round.validate(setup).map_err(|it| it.with_hint(advice))?;
    Ok(round)
}

fn mixed(Entry { player, .. }: &Entry<'_>) -> Error {
    let advice = "Give each game its own number, and each round all bids or all scores.";
    Error::refused(format!("{player}'s entry is unlike the others"), advice)
}

fn bout(seated: [(SeatId, &Entry<'_>); 2], opener: Option<Opener>) -> Result<Round> {
    let [one, two] = seated.map(|(seat, entry)| {
        let mut side = Side::new(seat);
        match &entry.played {
            Played::Pile(pile) => (side.pile, side.hand) = (Some(pile.0.clone()), pile.1.clone()),
            _ => side.given = Some(entry.figure().ok_or_else(|| mixed(entry))?),
        }
        // `9H`, or `9H drawn`.
        let card = |text: &str| text.trim_end_matches(" drawn").parse::<Card>();
        Ok::<_, Error>((side, entry.cells.optional(Field::Opening, card)?))
    });
    let (one, two) = (one?, two?);
    let basic = seated[0].1.cells.text(Field::Opening).ends_with(" drawn");
    Ok(Round::Superior(Bout {
        first: opener.map(|opener| opener.seat),
        opening: one.1.zip(two.1).map(|cards| Opening {
            basic,
            cards: cards.into(),
        }),
        sides: [one.0, two.0],
        turns: Vec::new(),
    }))
}

/// A dealer's cell names a player or a side, or else marks the row's own player with yes or no.
fn opener(setup: &Setup, seated: &Seated<'_>) -> Result<Option<Opener>> {
    let mut opener: Option<Opener> = None;
    for &(own, Entry { cells, .. }) in seated {
        let text = cells.text(Field::Dealer);
        if text.is_empty() {
            continue;
        }
        // This runs for every row, and the same spelling is far cheaper to find than the same key.
        let spelt_alike = setup.seats.iter().find(|seat| seat.name.as_str() == text);
        let seat = match spelt_alike.or_else(|| setup.seat_named(text)) {
            Some(seat) => seat.id,
            _ if cells::flag(text) == Ok(true) => own,
            _ if cells::flag(text).is_ok() || cells::is_absent(text) => continue,
            _ => setup
                .find(name::partners_in(text)[0])
                .map_err(|it| it.within("the dealer"))?,
        };
        let assumed = cells::flag(cells.text(Field::DealerAssumed)) == Ok(true);
        let first = opener.get_or_insert(Opener { seat, assumed }).seat;
        if first != seat {
            let [one, other] = [first, seat].map(|seat| setup.name(seat));
            refuse!("both {one} and {other} are given as dealer", "Name one.");
        }
    }
    Ok(opener)
}
