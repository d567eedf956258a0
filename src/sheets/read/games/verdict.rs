//! What a sheet says of each result: its winner, or each player's place. That settles a tie, or
//! gives the order of a game with no points, and is otherwise checked against the totals.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::error::Error;
use crate::question::Question;
use crate::rules::{Game, OtherTitle, Seat, SeatId, Setup, Tally, Title, name};
use crate::sheets::read::draft::{Draft, Played, Remarks};
use crate::sheets::read::fields::mentions;
use crate::sheets::read::findings::{Findings, Line};
use crate::sheets::read::{Options, cells};
use crate::words::{quote, series};

/// How the sheet's word and the totals compare, over all the games of each title.
pub type Directions = BTreeMap<OtherTitle, Direction>;

#[derive(Default)]
pub struct Direction {
    /// How many games only bear out the total that is taken to win.
    with: usize,
    /// Those that only bear out the other, and whether the lowest was taken to win them.
    against: Vec<(Line, bool)>,
}

struct Claim {
    seat: SeatId,
    place: u32,
    merit: i64,
}

pub fn check(game: &mut Game, draft: &Draft, directions: &mut Directions, findings: &mut Findings) {
    if !game.setup.order.is_empty() || draft.entries.iter().all(|own| own.remarks.is_none()) {
        return;
    }
    let winners = winners(&game.setup, draft, findings);
    let mut claims = claims(game, draft, &winners).unwrap_or_default();
    claims.sort_by_key(|claim| (claim.place, Reverse(claim.merit)));
    let setup = &mut game.setup;
    let mut entries = draft.entries.iter();
    if entries.all(|own| own.played == Played::Nothing) {
        return give_places(setup, &claims, draft, findings);
    }
    let (mut is_with, mut is_against) = (false, false);
    for above in &claims {
        for below in claims.iter().filter(|own| own.place > above.place) {
            is_with |= above.merit > below.merit;
            is_against |= above.merit < below.merit;
        }
    }
    if let Title::Other(title) = setup.title() {
        let direction = directions.entry(title).or_default();
        direction.with += usize::from(is_with && !is_against);
        if is_against && !is_with {
            direction.against.push((draft.line, setup.low_wins()));
        }
    }
    if is_against {
        let first = claims.iter().filter(|claim| claim.place == claims[0].place);
        let named = series(first.map(|claim| setup.name(claim.seat)), "and");
        let text = "and its places differ from the totals, which decide";
        return findings.warn(draft.line, format!("the sheet puts {named} first, {text}"));
    }
    // As many of the first places as it takes to settle ties. An order cannot hold a shared one.
    let is_tie = |[one, next]: &[Claim; 2]| one.merit == next.merit;
    let is_clear = |pair: &&[Claim; 2]| pair[0].place != pair[1].place || !is_tie(pair);
    let clear = Vec::from_iter(claims.array_windows().take_while(is_clear));
    let needed = clear.into_iter().rposition(is_tie).map_or(0, |at| at + 1);
    setup.order = claims[..needed].iter().map(|claim| claim.seat).collect();
}

fn remarks_on<'a>(seat: &'a Seat, draft: &'a Draft) -> impl Iterator<Item = &'a Remarks> {
    let theirs = draft.entries_of(&seat.name);
    theirs.filter_map(|own| own.remarks.as_deref())
}

/// By name, or by a mark beside each player.
fn winners(setup: &Setup, draft: &Draft, findings: &mut Findings) -> Vec<SeatId> {
    let remarks = draft.entries.iter().filter_map(|own| own.remarks.as_ref());
    let words = Vec::from_iter(remarks.filter_map(|own| own.winner.as_deref()));
    let is_name = |text: &&&str| cells::won(text).is_none() || setup.seat_named(text).is_some();
    let Some(&first) = words.iter().find(is_name) else {
        let always_won = |seat: &&Seat| {
            let marks = remarks_on(seat, draft).filter_map(|it| cells::won(it.winner.as_ref()?));
            marks.reduce(|one, next| one && next) == Some(true)
        };
        return Vec::from_iter(setup.seats.iter().filter(always_won).map(|seat| seat.id));
    };
    // Where the rows name different winners, they are those of the rounds.
    if words.iter().any(|&text| text != first) {
        return Vec::new();
    }
    let winners = seats_named(setup, first);
    let is_nobody = cells::is_absent(first) || mentions(first, "tie tied draw none nobody");
    if winners.is_empty() && !is_nobody {
        let first = quote(first);
        let text = format!("the sheet's winner, {first}, is none of the game's players");
        findings.warn(draft.line, text);
    }
    winners
}

/// Each side's place by the sheet's word, if that gives one result for the game.
fn claims(game: &Game, draft: &Draft, winners: &[SeatId]) -> Option<Vec<Claim>> {
    let setup = &game.setup;
    let standings = Tally::of(game).standings;
    let mut claims = Vec::new();
    for own @ &Seat { id: seat, .. } in setup.sides() {
        let mut places = remarks_on(own, draft).filter_map(|remarks| remarks.place);
        let place = match places.next() {
            Some(place) => places.all(|other| other == place).then_some(place)?,
            None if winners.is_empty() => return None,
            None if setup.members(seat).any(|it| winners.contains(&it.id)) => 1,
            None => 2,
        };
        let merit = setup.merit(standings[setup.position(seat)?].total);
        claims.push(Claim { seat, place, merit });
    }
    Some(claims)
}

/// The seats that a cell names: one, or several joined, or one by a partner's name.
pub fn seats_named(setup: &Setup, text: &str) -> Vec<SeatId> {
    if let Some(seat) = setup.seat_named(text) {
        return vec![seat.id];
    }
    let seat_of = |part: &str| {
        let is_them = |member: &&str| name::key(member) == name::key(part);
        let has_them = |seat: &&Seat| name::partners_in(seat.name.as_str()).iter().any(is_them);
        let by_member = setup.seats.iter().find(has_them).map(|seat| seat.id);
        by_member.or_else(|| setup.find(part.trim()).ok())
    };
    let parts = text.split([',', ';']).flat_map(name::partners_in);
    let mut seats: Vec<SeatId> = Option::from_iter(parts.map(seat_of)).unwrap_or_default();
    seats.dedup();
    seats
}

fn give_places(setup: &mut Setup, claims: &[Claim], draft: &Draft, findings: &mut Findings) {
    let places = Vec::from_iter(claims.chunk_by(|one, next| one.place == next.place));
    // Those whom an order leaves out share the last place.
    let unshared = places.iter().take_while(|own| own.len() == 1).count();
    if unshared > 0 && unshared + 1 >= places.len() {
        setup.order = claims[..unshared].iter().map(|claim| claim.seat).collect();
        return;
    }
    for claim in claims {
        let beaten = claims.iter().filter(|other| other.place > claim.place);
        let total = setup.merit(beaten.count() as i64);
        setup.update_side(claim.seat, |seat| seat.total = Some(total));
    }
    let text = "a place is shared, so each player is given a point for everyone they beat";
    findings.warn(draft.line, text);
}

/// Refuses each title whose results point the other way, unless the user has said.
pub fn require_one_direction(directions: Directions, options: &Options, findings: &mut Findings) {
    for (title, Direction { with, against }) in directions {
        if against.len() <= 2 * with || options.low_wins_at(&title).is_some() {
            continue;
        }
        let (line, low_wins) = against[0];
        let name = title.to_string();
        let low = ("lowest", &["--low-wins-in", &name][..]);
        let high = ("highest", &["--high-wins"][..]);
        let ((way, flags), (_, as_it_is)) = if low_wins { (high, low) } else { (low, high) };
        let question = Question::new(format!("Which total wins at {title}?"))
            .answer(flags, format!("the {way} total wins"))
            .answer(as_it_is, "the sheet's winners are wrong");
        let cause = format!("the sheet gives {title} to the {way} total");
        findings.report(line, Error::refused(cause, question));
    }
}
