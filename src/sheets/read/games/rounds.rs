//! Makes a draft's rounds, by the same rules as those typed at the table.

use super::draft::{Draft, Placed};
use super::{Context, verdict};
use crate::error::{Error, Result, refuse};
use crate::question::Question;
use crate::rules::superior::{self, Bout, Side};
use crate::rules::{Game, Kind, Name, Opener, Round, SeatId, Setup, blocks, scores};
use crate::sheets::read::cells;
use crate::sheets::read::problems::{AtLine, Located, at};
use crate::sheets::read::stream::{Entry, Pile, Played};
use crate::words::series;

/// The draft's entries must be in playing order.
pub fn add_to(game: &mut Game, draft: &Draft, context: &mut Context<'_>) -> Located<()> {
    let is_result = |own: &Placed| matches!(own.entry.played, Played::Total(_) | Played::Nothing);
    if draft.entries.iter().any(is_result) {
        return give_totals(&mut game.setup, &draft.entries);
    }
    let noun = game.kind().round_noun();
    let may_sit_out = context.options.sat_out || context.facts(draft).is_our_export;
    let mut due = None;
    for entries in draft.entries.chunk_by(|a, b| a.round == b.round) {
        let number = entries[0].round;
        let line = entries[0].entry.line;
        let in_round = |problem: AtLine| AtLine {
            error: problem.error.within(format_args!("{noun} {number}")),
            ..problem
        };
        match due {
            Some(due) if due != number => {
                let cause = format!("{noun} {due} is missing");
                let error = Error::refused(cause, "Add it, or number the rounds without gaps.");
                return Err(in_round(at(line)(error)));
            }
            None if number > 1 => {
                let text = format!("the game starts with {noun} {number}, which becomes {noun} 1");
                context.warn(draft, line, text);
            }
            _ => {}
        }
        due = number.checked_add(1);
        let round = round_of(&game.setup, entries).map_err(in_round)?;
        if !may_sit_out {
            let joiners = joiners(game, &round).map_err(at(line)).map_err(in_round)?;
            for name in joiners {
                let number = game.rounds.len() + 1;
                let text = format!(
                    "{name} has no entry before {noun} {number}, and is taken to have joined then"
                );
                context.warn(draft, line, text);
            }
        }
        validate(&round, &game.setup)
            .map_err(at(line))
            .map_err(in_round)?;
        game.rounds.push(round);
    }
    game.rounds.shrink_to_fit();
    Ok(())
}

fn give_totals(setup: &mut Setup, entries: &[Placed]) -> Located<()> {
    for AtSeat { seat, entry } in by_seat(setup, entries)? {
        match entry.played {
            Played::Total(total) => setup.update_seat(seat, |own| own.total = Some(total)),
            Played::Nothing if !setup.order.is_empty() || entry.place().is_some() => {}
            Played::Nothing => {
                return Err(at(entry.line)(Error::refused(
                    "the row has no round, and no total or order either",
                    "Fill it in, or remove it.",
                )));
            }
            _ => return Err(mixed(entry)),
        }
    }
    Ok(())
}

/// The rules word their advice for someone at the table.
fn validate(round: &Round, setup: &Setup) -> Result<()> {
    let advice = "Check that round's rows, with their game, date and dealer. \
                  An empty cell is not a zero.";
    round
        .validate(setup)
        .map_err(|error| error.with_hint(advice))
}

pub fn seat_of(setup: &Setup, player: &Name) -> Option<SeatId> {
    let seat = setup.seats.iter().find(|seat| seat.name == *player);
    seat.map(|seat| seat.id)
}

/// An entry, with its player's seat.
pub struct AtSeat<'a> {
    pub seat: SeatId,
    pub entry: &'a Entry,
}

/// One for each player, in seat order.
pub fn by_seat<'a>(setup: &Setup, entries: &'a [Placed]) -> Located<Vec<AtSeat<'a>>> {
    let mut seated = Vec::with_capacity(entries.len());
    for seat in &setup.seats {
        let all = entries.iter().map(|placed| &placed.entry);
        let mut theirs = all.filter(|entry| entry.player == seat.name);
        let Some(entry) = theirs.next() else {
            continue;
        };
        if let Some(repeat) = theirs.next() {
            return Err(at(repeat.line)(Error::refused(
                format!("{} already has an entry, at line {}", seat.name, entry.line),
                "Remove the repeated row. If these are two games, give each its own number in \
                 a game column.",
            )));
        }
        let seat = seat.id;
        seated.push(AtSeat { seat, entry });
    }
    Ok(seated)
}

fn round_of(setup: &Setup, entries: &[Placed]) -> Located<Round> {
    let seated = by_seat(setup, entries)?;
    let opener = opener(setup, &seated)?;
    let has_bids = matches!(entries[0].entry.played, Played::Bid { .. });
    match setup.kind() {
        Kind::Blocks if has_bids => blocks_round(&seated, opener),
        Kind::Blocks | Kind::Other => round_of_scores(&seated, opener),
        Kind::Superior => bout(&seated, opener, entries[0].entry.line),
    }
}

pub fn mixed(entry: &Entry) -> AtLine {
    at(entry.line)(Error::refused(
        format!(
            "column {} is of another kind than the game's other entries",
            entry.column + 1
        ),
        "Give each game its own number in a game column, and each round all bids or all scores.",
    ))
}

fn blocks_round(seated: &[AtSeat<'_>], opener: Option<Opener>) -> Located<Round> {
    let mut round = blocks::Round::new(seated.iter().map(|own| own.seat));
    round.opener = opener;
    for (own, AtSeat { entry, .. }) in round.entries.iter_mut().zip(seated) {
        let Played::Bid { bid, won } = entry.played else {
            return Err(mixed(entry));
        };
        own.bid = Some(bid);
        own.won = Some(won);
    }
    Ok(Round::Blocks(round))
}

fn round_of_scores(seated: &[AtSeat<'_>], opener: Option<Opener>) -> Located<Round> {
    let mut round = scores::Round::new(seated.iter().map(|own| own.seat));
    round.opener = opener;
    for (own, AtSeat { entry, .. }) in round.entries.iter_mut().zip(seated) {
        let Played::Score(score) = entry.played else {
            return Err(mixed(entry));
        };
        own.score = Some(score);
    }
    Ok(Round::Scores(round))
}

fn bout(seated: &[AtSeat<'_>], opener: Option<Opener>, line: u32) -> Located<Round> {
    let [one, two] = seated else {
        return Err(at(line)(Error::refused(
            "a bout needs exactly two piles or scores",
            "An empty cell is not a zero. Write none for an empty pile.",
        )));
    };
    let opening = one
        .entry
        .opening
        .zip(two.entry.opening)
        .map(|(one, two)| superior::Opening {
            basic: one.is_drawn,
            cards: [one.card, two.card],
        });
    Ok(Round::Superior(Bout {
        first: opener.map(|opener| opener.seat),
        opening,
        sides: [side(one)?, side(two)?],
        turns: Vec::new(),
    }))
}

pub fn pile_of(entry: &Entry) -> Option<&Pile> {
    match &entry.played {
        Played::Pile(pile) => Some(pile),
        _ => None,
    }
}

fn side(&AtSeat { seat, entry }: &AtSeat<'_>) -> Located<Side> {
    let mut side = Side::new(seat);
    match &entry.played {
        Played::Pile(pile) => {
            side.pile = Some(pile.cards.clone());
            side.hand.clone_from(&pile.hand);
        }
        &Played::Score(score) => side.given = Some(score),
        _ => return Err(mixed(entry)),
    }
    Ok(side)
}

fn opener(setup: &Setup, seated: &[AtSeat<'_>]) -> Located<Option<Opener>> {
    let mut opener: Option<Opener> = None;
    for &AtSeat { seat, entry } in seated {
        let Some(dealer) = &entry.dealer else {
            continue;
        };
        let named = dealer_named(setup, &dealer.text, seat);
        let named = named.map_err(|error| at(entry.line)(error.within("the dealer")))?;
        match (opener, named) {
            (Some(one), Some(other)) if one.seat != other => {
                let [one, other] = [one.seat, other].map(|seat| setup.name(seat));
                return Err(at(entry.line)(Error::refused(
                    format!("both {one} and {other} are given as dealer"),
                    "Name who opened the round.",
                )));
            }
            (None, Some(seat)) => {
                let assumed = dealer.is_assumed;
                opener = Some(Opener { seat, assumed });
            }
            _ => {}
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
        Err(_) => match verdict::seats_named(setup, text)[..] {
            [side] => Ok(Some(side)),
            _ => setup.find(text).map(Some),
        },
    }
}

/// Those who play `round` and not the one before. Someone missing before their first entry
/// joined late, but a later gap may be a lost row.
fn joiners(game: &Game, round: &Round) -> Result<Vec<String>> {
    let Some(before) = game.rounds.last().map(Round::seats) else {
        return Ok(Vec::new());
    };
    let now = round.seats();
    if now == before {
        return Ok(Vec::new());
    }
    let only_in = |these: &[SeatId], those: &[SeatId]| -> Vec<String> {
        let seats = these.iter().filter(|seat| !those.contains(seat));
        seats
            .map(|&seat| game.setup.name(seat).to_owned())
            .collect()
    };
    let missing = only_in(&before, &now);
    if !missing.is_empty() {
        let missing = series(missing, "and");
        refuse!(
            "there is no entry for {missing}",
            Question::new("Did they miss that round?")
                .answer(&["--sat-out"], "players really missed rounds"),
            "An empty cell is not a zero. If it was forgotten, fill it in."
        );
    }
    Ok(only_in(&now, &before))
}
