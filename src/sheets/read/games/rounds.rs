//! Makes a draft's rounds, by the same rules as those typed at the table.

use super::Context;
use crate::error::{Error, Result, refuse};
use crate::question::doubt;
use crate::rules::superior::{Card, Opening};
use crate::rules::{Game, Opener, Round, SeatId, Setup, name};
use crate::sheets::read::gather::{Draft, SheetEntry, is_result_alone};
use crate::sheets::read::{Field, Scores, cells};
use crate::words::series;

/// The entries of a round, in seat order.
type Seated<'a> = [(SeatId, &'a SheetEntry<'a>)];

impl Context<'_> {
    /// The draft's entries must be in playing order.
    pub(super) fn play(&mut self, mut setup: Setup, draft: &Draft<'_>) -> Result<Game> {
        let mut rounds: Vec<Round> = Vec::new();
        if draft.scores.is_some_and(Scores::are_results) || is_result_alone(draft.start) {
            for (seat, entry) in by_seat(&setup, &draft.entries)? {
                let is_total = draft.scores != Some(Scores::Places);
                let total = if is_total { entry.figure() } else { None };
                setup.update_seat(seat, |own| own.total = total);
            }
            return Ok(Game { setup, rounds });
        }
        let noun = setup.kind().round_noun();
        let may_sit_out = self.options.sat_out || draft.plan().is_ours;
        for (due, entries) in (draft.entries[0].round..=u32::MAX).zip(draft.rounds()) {
            let (cells, number) = (entries[0].cells, entries[0].round);
            let blame = |error: Error| cells.locate(error.within(format_args!("{noun} {number}")));
            if number != due {
                let cause = format!("{noun} {due} is missing");
                return Err(blame(Error::refused(cause, "Add it, or leave no gaps.")));
            }
            let seated = by_seat(&setup, entries)?;
            // Where the lowest wins, a latecomer has a question of their own.
            let expected = match setup.low_wins() {
                true => rounds.last().map(Round::seats).unwrap_or_default(),
                false => setup.seats.iter().map(|seat| seat.id).collect(),
            };
            if !may_sit_out {
                require_everyone(&setup, &seated, &expected).map_err(blame)?;
            }
            rounds.push(round_of(&setup, &seated, rounds.len() + 1).map_err(blame)?);
        }
        rounds.shrink_to_fit();
        Ok(Game { setup, rounds })
    }
}

/// One for each player, in seat order.
fn by_seat<'a>(
    setup: &Setup,
    entries: &'a [SheetEntry<'a>],
) -> Result<Vec<(SeatId, &'a SheetEntry<'a>)>> {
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

fn require_everyone(setup: &Setup, seated: &Seated<'_>, expected: &[SeatId]) -> Result<()> {
    let is_missing = |seat: &&SeatId| seated.iter().all(|it| it.0 != **seat);
    let missing = expected.iter().filter(is_missing);
    let missing = series(missing.map(|&seat| setup.name(seat)), "and");
    if missing.is_empty() {
        return Ok(());
    }
    let doubt = doubt! {
        "there is no entry for {missing}", "Did they miss that round?",
        ["--sat-out"] => "players really missed rounds",
    };
    Err(doubt.or_hint("An empty cell is not a zero. If it was forgotten, fill it in."))
}

fn round_of(setup: &Setup, seated: &Seated<'_>, number: usize) -> Result<Round> {
    let cells = Vec::from_iter(seated.iter().map(|it| (it.0, &it.1.played)));
    let mut round = Round::of(setup, &cells, opener(setup, seated)?)?;
    if let (Round::Bout(bout), [(_, one), (_, two)]) = (&mut round, seated) {
        // `9H`, or `9H drawn`.
        let card = |text: &str| text.trim_end_matches(" drawn").parse::<Card>();
        let [first, second] = [one, two].map(|it| it.cells.optional(Field::Opening, card));
        let basic = one.cells.text(Field::Opening).ends_with(" drawn");
        let cards = first?.zip(second?).map(Into::into);
        bout.opening = cards.map(|cards| Opening { basic, cards });
    }
    // The rules word their advice for someone at the table.
    let advice = "Check that round's rows, with their game, date and dealer.";
    let checked = round.validate(setup, number);
    checked.map(|()| round).map_err(|it| it.with_hint(advice))
}

/// A dealer's cell names a player or a side, or else marks the row's own player with yes or no.
fn opener(setup: &Setup, seated: &Seated<'_>) -> Result<Option<Opener>> {
    let mut opener: Option<Opener> = None;
    for &(own, SheetEntry { cells, .. }) in seated {
        let text = cells.text(Field::Dealer);
        // This runs for every row, and the same spelling is far cheaper to find than the same key.
        let seat = match setup.seats.iter().find(|seat| seat.name.as_str() == text) {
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
