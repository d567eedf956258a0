//! Seats a draft's players: clockwise as our export numbers them, or else as they first come,
//! with partners apart.

use uuid::Uuid;

use crate::error::{Result, refuse};
use crate::rules::superior::Suit;
use crate::rules::{Kind, Name, Player, Seat, Setup, name};
use crate::sheets::read::gather::{Draft, SheetEntry, detail};
use crate::sheets::read::propose::specialty;
use crate::sheets::read::{Field, Options, advice, cells};

struct Seated {
    number: u8,
    name: Name,
    start_points: i64,
    has_left: bool,
    is_guest: bool,
}

/// Returns the guests.
pub fn seat(setup: &mut Setup, draft: &Draft<'_>, options: &Options) -> Result<Vec<Name>> {
    let read_benched = |text: &str| text.split(';').map(benched).collect();
    let benched: Option<Vec<_>> = draft.detail(Field::Benched, read_benched)?;
    let mut players: Vec<_> = Result::from_iter(draft.firsts().into_iter().map(seated))?;
    players.extend(benched.unwrap_or_default());
    players.sort_by_key(|player| player.number);
    let size = setup.kind().require_seats(players.len());
    size.map_err(|error| error.with_hint(advice::CHECK_PLAYERS))?;
    let (wrestles, mut guests) = (setup.kind() == Kind::Superior, Vec::new());
    for own in players {
        let player = Player::new(Uuid::nil(), own.name.clone());
        let seat = setup.add_seat(&player)?;
        (seat.start_points, seat.left) = (own.start_points, own.has_left);
        let entries = || draft.entries_of(&own.name);
        seat.level_points = detail(entries(), Field::LevelPoints, cells::whole)?;
        let settled = detail(entries(), Field::SettledAbsences, cells::whole)?;
        seat.settled_absences = settled.unwrap_or(0);
        if wrestles {
            seat.specialty = specialty_of(&own.name, draft, options)?;
            seat.wrestler = detail(entries(), Field::Wrestler, str::parse)?;
        }
        guests.extend(own.is_guest.then_some(own.name));
    }
    setup.divide(|_, seat| side_of(seat, draft).ok_or(seat.id));
    let seats_named = |text: &str| text.split(';').map(|it| setup.find(it.trim())).collect();
    setup.order = draft.detail(Field::Order, seats_named)?.unwrap_or_default();
    Ok(guests)
}

fn seated(first: &SheetEntry<'_>) -> Result<Seated> {
    let number = first.cells.optional(Field::Seat, cells::whole)?;
    let start_points = first.cells.optional(Field::StartPoints, cells::whole)?;
    Ok(Seated {
        number: number.unwrap_or(first.partner.max(1)),
        name: first.player.clone(),
        start_points: start_points.unwrap_or(0),
        has_left: first.cells.optional(Field::Left, cells::flag)? == Some(true),
        is_guest: first.cells.optional(Field::Guest, cells::flag)? == Some(true),
    })
}

/// `NAME:SEAT:POINTS`, perhaps with `:left` and `:guest`.
fn benched(text: &str) -> Result<Seated> {
    let parts: Vec<&str> = text.trim().split(':').collect();
    let [name, number, points, marks @ ..] = &parts[..] else {
        let advice = "Write NAME:SEAT:POINTS for each, with ; between them.";
        refuse!("it is not a list of players who had no round", advice);
    };
    Ok(Seated {
        number: cells::whole(number)?,
        name: name.parse()?,
        start_points: cells::whole(points)?,
        has_left: marks.contains(&"left"),
        is_guest: marks.contains(&"guest"),
    })
}

/// From a column, else from their header, else from the user.
fn specialty_of(player: &Name, draft: &Draft<'_>, options: &Options) -> Result<Option<Suit>> {
    let stated = detail(draft.entries_of(player), Field::Specialty, str::parse)?;
    let columns = draft.plan().columns.iter();
    let told = options.specialties.iter().map(|it| (it.0.as_str(), it.1));
    let mut named = columns.filter_map(|it| specialty(&it.header)).chain(told);
    let theirs = named.find(|(name, _)| name::key(name) == player.key());
    Ok(stated.or(theirs.map(|(_, suit)| suit)))
}

/// Partners share one entry's cells, or have one label in a column or in our grid's list.
fn side_of(seat: &Seat, draft: &Draft<'_>) -> Option<String> {
    let SheetEntry { cells, partner, .. } = draft.entries_of(&seat.name).next()?;
    if *partner > 0 {
        return Some(format!("{} {:?}", cells.row.line, cells.part.of));
    }
    let mut listed = cells.text(Field::Sides).split(';').map(str::trim);
    let in_list = listed.find_map(|it| it.strip_prefix(seat.name.as_str())?.strip_prefix(':'));
    let label = in_list.unwrap_or(cells.text(Field::Side));
    (!label.is_empty()).then(|| name::key(label))
}
