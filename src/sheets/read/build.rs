//! Makes a game of a draft, by the same rules as one typed at the table.

use uuid::Uuid;

use super::draft::{Draft, Entrant, Played, Written};
use super::fields::Field;
use super::{Options, SheetGame, cells};
use crate::calendar::{Date, Instant};
use crate::error::{Error, Result, refuse};
use crate::exchange::Term;
use crate::hint::Warning;
use crate::rules::superior::{self, Bout, Side};
use crate::rules::{
    Ending, Game, HouseRules, Kind, Name, Opener, Pad, Player, Round, SeatId, Setup, Status, Text,
    Warnings, blocks, limits,
};
use crate::words::{Keyword, series};

/// A result whose error has the line that it is about.
type Located<T> = std::result::Result<T, (u32, Error)>;

pub fn game(
    mut draft: Draft,
    when: (Date, Instant),
    options: &Options,
    may_sit_out: bool,
    warnings: &mut Warnings,
) -> Located<SheetGame> {
    draft.entries.sort_by_key(|entry| entry.round);
    let mut game = Game {
        setup: setup(&draft, when, options)?,
        rounds: Vec::new(),
    };
    let rounds: Vec<&[Written]> = draft.entries.chunk_by(|a, b| a.round == b.round).collect();
    for (index, written) in rounds.iter().enumerate() {
        let (line, number, noun) = (written[0].line, written[0].round, game.kind().round_noun());
        let in_round = |error: Error| (line, error.within(format_args!("{noun} {number}")));
        match index
            .checked_sub(1)
            .map(|before| rounds[before][0].round + 1)
        {
            Some(due) if due != number => {
                return Err(in_round(Error::refused(
                    format!("{noun} {due} is missing"),
                    "Add it, or number the rounds without gaps.",
                )));
            }
            None if number > 1 => warnings.push(Warning::new(format!(
                "line {line}: the game starts with {noun} {number}, which becomes {noun} 1"
            ))),
            _ => {}
        }
        let round =
            round(&game.setup, written).map_err(|(line, error)| (line, in_round(error).1))?;
        if !may_sit_out {
            require_everyone(&game, &round, line, warnings).map_err(in_round)?;
        }
        round.validate(&game.setup).map_err(|error| match round {
            Round::Blocks(_) => in_round(
                error.with_hint("Check that round's rows, with their game, date and dealer."),
            ),
            Round::Superior(_) | Round::Scores(_) => in_round(error),
        })?;
        game.rounds.push(round);
    }
    game.validate_from(game.rounds.len())
        .map_err(|error| (draft.line, error))?;
    let pad = Pad::new(crate::rules::GameId(0), game);
    compare_figures(&pad, &rounds, &draft, warnings);
    if let Some(round) = pad.tally.played_on_after {
        warnings.push(Warning::new(format!(
            "line {}: the target was reached in round {round} and the table played on, so the last totals decide",
            draft.line
        )));
    }
    let uuid = draft
        .detail(Field::Uuid)
        .and_then(|cell| cell.text.parse().ok());
    Ok(SheetGame {
        game: pad.game,
        line: draft.line,
        uuid,
        has_status: draft.detail(Field::Status).is_some(),
        stated: stated_terms(&draft, options),
    })
}

fn stated_terms(draft: &Draft, options: &Options) -> Vec<Term> {
    let has = |field: Field| draft.detail(field).is_some();
    // In our own export an empty cell means that there is none.
    let is_ours = has(Field::Uuid);
    let has_start_points = draft.entrants.iter().any(|own| own.start_points.is_some());
    let terms = [
        (Term::Status, has(Field::Status)),
        (Term::Target, has(Field::Target) || is_ours),
        (Term::RoundLimit, has(Field::RoundLimit) || is_ours),
        (Term::Deal, has(Field::Deal) || options.deal.is_some()),
        (Term::Fit, has(Field::Fit)),
        (Term::Scoring, has(Field::Scoring)),
        (
            Term::HandPenalty,
            has(Field::HandPenalty) || draft.entries.iter().any(has_hand),
        ),
        (Term::BasicOpening, has(Field::Basic)),
        (Term::Seating, is_ours),
        (Term::StartPoints, has_start_points),
        (Term::Leavers, is_ours),
    ];
    let stated = terms.into_iter().filter(|(_, is_stated)| *is_stated);
    stated.map(|(term, _)| term).collect()
}

fn has_hand(entry: &Written) -> bool {
    matches!(&entry.played, Played::Superior(cards) if cards.1.is_some())
}

fn detail<T>(
    draft: &Draft,
    field: Field,
    read: impl FnOnce(&str) -> Result<T>,
) -> Located<Option<T>> {
    draft
        .detail(field)
        .map(|cell| read(&cell.text).map_err(|error| cell.fault(error)))
        .transpose()
}

fn setup(draft: &Draft, (date, started_at): (Date, Instant), options: &Options) -> Located<Setup> {
    let rules = match draft.entries.first().map(|entry| entry.played.kind()) {
        Some(Kind::Superior) => {
            let penalty = detail(draft, Field::HandPenalty, cells::flag)?
                .unwrap_or_else(|| draft.entries.iter().any(has_hand));
            HouseRules::Superior(superior::Rules::new(
                detail(draft, Field::Scoring, Keyword::from_word)?,
                penalty,
                detail(draft, Field::Basic, cells::flag)?.unwrap_or(false),
            ))
        }
        _ => HouseRules::Blocks(blocks::Rules::new(detail(
            draft,
            Field::Fit,
            Keyword::from_word,
        )?)),
    };
    let started_at = draft
        .detail(Field::StartedAt)
        .and_then(|cell| cell.text.parse().ok())
        .unwrap_or(started_at);
    let mut setup = Setup::new(Uuid::nil(), rules, date, started_at);
    let limit = |field: Field, limit: &limits::Limit| {
        detail(draft, field, |text| {
            limits::Cap::parse(
                limit,
                &cells::whole::<i64>(text).map_or(text.to_owned(), |number| number.to_string()),
            )
        })
    };
    let (target, round_limit) = (
        limit(Field::Target, &limits::TARGET)?,
        limit(Field::RoundLimit, &limits::ROUNDS)?,
    );
    // In our own export an empty target means that there is none.
    setup.agree_caps(
        target.or(draft.detail(Field::Uuid).map(|_| limits::Cap::None)),
        round_limit,
    );
    setup.deal = detail(draft, Field::Deal, cells::whole)?
        .or(options.deal)
        .unwrap_or(setup.deal);
    setup.note = detail(draft, Field::Note, Text::optional)?.flatten();
    setup.location = detail(draft, Field::Location, Text::optional)?.flatten();
    setup.ending = match detail(draft, Field::Status, cells::status)? {
        Some(Status::Playing) => None,
        Some(Status::Abandoned) => Some(Ending::Abandoned),
        Some(Status::Finished) | None => Some(Ending::Finished),
    };
    let mut entrants = draft.entrants.clone();
    entrants.extend(
        detail(draft, Field::Benched, |text| {
            text.split(';').map(benched).collect::<Result<Vec<_>>>()
        })?
        .into_iter()
        .flatten(),
    );
    entrants.sort_by_cached_key(|entrant| {
        (
            entrant.position,
            draft
                .entries
                .iter()
                .position(|entry| entry.player == entrant.name),
        )
    });
    let wrestles = setup.kind() == Kind::Superior;
    for Entrant {
        name,
        specialty,
        start_points,
        left,
        wrestler,
        ..
    } in entrants
    {
        let told = options
            .specialties
            .iter()
            .find(|(own, _)| wrestles && own.key() == name.key())
            .map(|&(_, suit)| suit);
        let seat = setup
            .add_seat(&Player::new(Uuid::nil(), name))
            .map_err(|error| (draft.line, error))?;
        seat.specialty = specialty.or(told);
        seat.start_points = start_points.unwrap_or(0);
        seat.left = left;
        seat.wrestler = wrestler;
    }
    Ok(setup)
}

fn benched(text: &str) -> Result<Entrant> {
    let (parts, left) = text
        .trim()
        .strip_suffix(":left")
        .map_or((text, false), |parts| (parts, true));
    let [name, position, points] = parts.split(':').collect::<Vec<_>>()[..] else {
        refuse!(
            "it is not a list of players who had no round",
            "Write NAME:SEAT:POINTS for each, with ; between them."
        );
    };
    Ok(Entrant {
        name: name.parse()?,
        specialty: None,
        position: Some(cells::whole(position)?),
        start_points: Some(cells::whole(points)?),
        wrestler: None,
        left,
    })
}

fn seat_of(setup: &Setup, player: &Name) -> SeatId {
    setup
        .seats
        .iter()
        .find(|seat| seat.name == *player)
        .map_or(SeatId(0), |seat| seat.id)
}

fn round(setup: &Setup, written: &[Written]) -> Located<Round> {
    let (mut entries, mut sides, mut opener) = (Vec::new(), Vec::new(), None::<Opener>);
    for (index, entry) in written.iter().enumerate() {
        let (seat, player) = (seat_of(setup, &entry.player), &entry.player);
        let fault = |cause: String, hint: &str| (entry.line, Error::refused(cause, hint));
        if let Some(Written { line, .. }) = written[..index]
            .iter()
            .find(|other| other.player == *player)
        {
            let hint = "Remove the repeated row. If these are two games, give each its own number in a game column.";
            return Err(fault(
                format!("{player} already has an entry, at line {line}"),
                hint,
            ));
        }
        match &entry.played {
            played if played.kind() != setup.kind() => {
                return Err(fault(
                    "the game mixes bids and piles".into(),
                    "Give each game its own number in a game column.",
                ));
            }
            &Played::Blocks(bid, won) => entries.push(blocks::Entry {
                seat,
                bid: Some(bid),
                won: Some(won),
            }),
            Played::Superior(cards) => sides.push(Side {
                seat,
                pile: Some(cards.0.clone()),
                hand: cards.1.clone(),
                given: None,
            }),
        }
        let named =
            dealer(setup, entry, seat).map_err(|error| (entry.line, error.within("the dealer")))?;
        if let Some((one, other)) = opener.zip(named).filter(|(one, other)| one.seat != *other) {
            return Err(fault(
                format!(
                    "both {} and {} are given as dealer",
                    setup.name(one.seat),
                    setup.name(other)
                ),
                "Name who opened the round.",
            ));
        }
        opener = opener.or(named.map(|seat| Opener {
            seat,
            assumed: entry.dealer_assumed,
        }));
    }
    entries.sort_by_key(|entry| setup.position(entry.seat));
    sides.sort_by_key(|side| setup.position(side.seat));
    match (setup.kind(), sides.try_into()) {
        (Kind::Blocks | Kind::Other, _) => Ok(Round::Blocks(blocks::Round {
            opener,
            entries,
            ..blocks::Round::new([])
        })),
        (Kind::Superior, Ok(sides)) => Ok(Round::Superior(Bout {
            first: opener.map(|opener| opener.seat),
            opening: None,
            sides,
            turns: Vec::new(),
        })),
        (Kind::Superior, Err(_)) => Err((
            written[0].line,
            Error::refused(
                "a bout needs exactly two piles",
                "An empty cell is not a zero. Write none for an empty pile.",
            ),
        )),
    }
}

/// A dealer cell names a player, or else marks the row's own player with yes or no.
fn dealer(setup: &Setup, entry: &Written, own: SeatId) -> Result<Option<SeatId>> {
    let Some(text) = entry.dealer.as_deref() else {
        return Ok(None);
    };
    // This runs for every row, and the same spelling is far cheaper to find than the same key.
    let spelt_alike = setup.seats.iter().find(|seat| seat.name.as_str() == text);
    if let Some(seat) = spelt_alike.or_else(|| setup.seat_named(text)) {
        return Ok(Some(seat.id));
    }
    match cells::flag(text) {
        Ok(marked) => Ok(marked.then_some(own)),
        Err(_) if cells::is_absent(text) => Ok(None),
        Err(_) => setup.find(text).map(Some),
    }
}

/// Someone missing before their first entry joined late. A later gap may be a lost row.
fn require_everyone(game: &Game, round: &Round, line: u32, warnings: &mut Warnings) -> Result<()> {
    let (Some(previous), seats) = (game.rounds.last().map(Round::seats), round.seats()) else {
        return Ok(());
    };
    let missing = series(
        previous
            .iter()
            .filter(|seat| !seats.contains(seat))
            .map(|&seat| game.setup.name(seat)),
        "and",
    );
    if !missing.is_empty() {
        refuse!(
            "there is no entry for {missing}",
            "An empty cell is not a zero. Fill it in, or add --sat-out if players really missed rounds."
        );
    }
    for &seat in seats.iter().filter(|seat| !previous.contains(seat)) {
        let (name, number) = (game.setup.name(seat), game.rounds.len() + 1);
        warnings
            .push(Warning::new(format!("line {line}: {name} has no entry before round {number}, and is taken to have joined then")));
    }
    Ok(())
}

fn compare_figures(pad: &Pad, rounds: &[&[Written]], draft: &Draft, warnings: &mut Warnings) {
    // Once a player's score differs, so does every total of theirs, and that is no news.
    let mut differing: Vec<SeatId> = Vec::new();
    for (written, tally) in rounds.iter().zip(&pad.tally.rounds) {
        for Written {
            line,
            round,
            player,
            score,
            total,
            ..
        } in *written
        {
            let Some(ours) = tally.score_of(seat_of(pad.setup(), player)) else {
                continue;
            };
            let noun = pad.game.kind().round_noun();
            let is_wrong_total = |total: &f32| {
                *total != ours.total as f32
                    && *total != pad.total(ours.seat) as f32
                    && !differing.contains(&ours.seat)
            };
            if let Some(score) = score.filter(|&score| score != ours.score as f32) {
                warnings.push(Warning::new(format!(
                    "line {line}: the sheet gives {player} {score} in {noun} {round}, where the rules give {}",
                    ours.score
                )));
            } else if let Some(total) = total.filter(is_wrong_total) {
                warnings.push(Warning::new(format!("line {line}: the sheet gives {player} a total of {total} after {noun} {round}, where the rules give {}", ours.total)));
            } else {
                continue;
            }
            differing.push(ours.seat);
        }
    }
    for (line, player, total) in &draft.totals {
        let seat = seat_of(pad.setup(), player);
        if *total != pad.total(seat) as f32 && !differing.contains(&seat) {
            warnings.push(Warning::new(format!(
                "line {line}: the sheet gives {player} a total of {total}, where the rules give {}",
                pad.total(seat)
            )));
        }
    }
}
