//! Makes a draft's setup: its kind, its terms and its seats. A term that the sheet does not
//! state has its usual value, and is remembered as unstated.

use uuid::Uuid;

use super::Context;
use super::draft::{Draft, Seated};
use super::rounds::pile_of;
use crate::calendar::{Date, Instant};
use crate::error::{Error, Result, refuse};
use crate::exchange::Term;
use crate::question::Question;
use crate::rules::limits::Cap;
use crate::rules::{
    Ending, HouseRules, Kind, KindOrTitle, Name, Player, Setup, Status, Text, Title, blocks,
    limits, other, superior,
};
use crate::sheets::read::cells;
use crate::sheets::read::fields::Field;
use crate::sheets::read::options::{Options, another_game};
use crate::sheets::read::problems::{Located, at};
use crate::sheets::read::stream::{Entrant, Played};
use crate::words::Keyword;

pub fn detail<T>(
    draft: &Draft,
    field: Field,
    read: impl FnOnce(&str) -> Result<T>,
) -> Located<Option<T>> {
    let Some(cell) = draft.detail(field) else {
        return Ok(None);
    };
    read(&cell.text)
        .map(Some)
        .map_err(|error| cell.blame(error))
}

/// What was played: by its entries, else by the sheet's word, else by the user's.
pub fn title_of(draft: &Draft, context: &Context<'_>) -> Located<Title> {
    let label = &draft.key.label;
    let shown = draft.entries.iter().find_map(|own| match own.entry.played {
        Played::Bid { .. } => Some(Kind::Blocks),
        Played::Pile(_) => Some(Kind::Superior),
        _ => None,
    });
    let mut kind = shown.or(label.kind).or(context.options.kind);
    if let (None | Some(Kind::Other), Some(title)) = (kind, &label.title) {
        match title.parse().map_err(at(draft.line))? {
            KindOrTitle::Title(title) => return Ok(Title::Other(title)),
            KindOrTitle::Kind(named) => kind = Some(named),
        }
    }
    let refusal =
        |cause: &str, question: Question| Err(at(draft.line)(Error::refused(cause, question)));
    let which_game = || Question::plain("Which game is this?");
    match (kind.or(context.facts(draft).kind), &context.options.title) {
        (Some(Kind::Blocks), _) => Ok(Title::Blocks),
        (Some(Kind::Superior), _) => Ok(Title::Superior),
        (Some(Kind::Other), Some(title)) => Ok(Title::Other(title.clone())),
        (Some(Kind::Other), None) => refusal(
            "the game has no title",
            which_game()
                .answer(&["--title", "NAME"], "it is all one game")
                .typed("Its title:")
                .answer(
                    &["--low-wins", "--title", "NAME"],
                    "it is all one game, in which the lowest total wins",
                )
                .typed("Its title:"),
        ),
        (None, _) => refusal(
            "the sheet has no bids or piles to tell which game it is of",
            another_game(
                which_game()
                    .answer(&["--kind", "blocks"], "it is Bidding Blocks")
                    .answer(&["--kind", "superior"], "it is Superior!"),
            ),
        ),
    }
}

/// The draft's entries must be in playing order.
pub fn of(draft: &Draft, date: Date, start: Instant, context: &Context<'_>) -> Located<Setup> {
    let options = context.options;
    let rules = house_rules(draft, title_of(draft, context)?, options)?;
    let stated_start = draft
        .detail(Field::StartedAt)
        .and_then(|it| it.text.parse().ok());
    let mut setup = Setup::new(Uuid::nil(), rules, date, stated_start.unwrap_or(start));
    let mut target = cap(draft, Field::Target, &limits::TARGET)?;
    if is_from_our_export(draft) {
        target = target.or(Some(Cap::None));
    }
    setup.agree_caps(target, cap(draft, Field::RoundLimit, &limits::ROUNDS)?);
    let deal = detail(draft, Field::Deal, cells::whole)?.or(options.deal);
    if let (Some(deal), Some(_)) = (deal, setup.cards_dealt()) {
        setup.deal = deal;
    }
    setup.friendly = detail(draft, Field::Friendly, cells::flag)?.unwrap_or(false);
    setup.note = detail(draft, Field::Note, Text::optional)?.flatten();
    setup.location = detail(draft, Field::Location, Text::optional)?.flatten();
    setup.ending = match detail(draft, Field::Status, cells::status)? {
        Some(Status::Playing) => None,
        Some(Status::Abandoned) => Some(Ending::Abandoned),
        Some(Status::Finished) | None => Some(Ending::Finished),
    };
    for player in players(draft)? {
        seat(&mut setup, player, options).map_err(at(draft.line))?;
    }
    let seats_named = |text: &str| {
        text.split(';')
            .map(|name| setup.find(name.trim()))
            .collect()
    };
    setup.order = detail(draft, Field::Order, seats_named)?.unwrap_or_default();
    Ok(setup)
}

/// There an empty cell means that there is none.
fn is_from_our_export(draft: &Draft) -> bool {
    draft.detail(Field::Uuid).is_some()
}

fn has_hands(draft: &Draft) -> bool {
    let mut piles = draft.entries.iter().filter_map(|own| pile_of(&own.entry));
    piles.any(|pile| pile.hand.is_some())
}

pub fn stated_terms(draft: &Draft, setup: &Setup, options: &Options) -> Vec<Term> {
    let has = |field: Field| draft.detail(field).is_some();
    let is_ours = is_from_our_export(draft);
    let has_start_points = draft
        .players
        .iter()
        .any(|it| it.entrant.start_points.is_some());
    let is_stated = |term: &Term| match term {
        Term::Status => has(Field::Status),
        Term::Target => has(Field::Target) || is_ours,
        Term::RoundLimit => has(Field::RoundLimit) || is_ours,
        Term::Deal => has(Field::Deal) || options.deal.is_some(),
        Term::Fit => has(Field::Fit),
        Term::Scoring => has(Field::Scoring),
        Term::HandPenalty => has(Field::HandPenalty) || has_hands(draft),
        Term::BasicOpening => has(Field::Basic),
        Term::StartPoints => has_start_points,
        Term::LowWins => {
            has(Field::LowWins)
                || matches!(setup.title(), Title::Other(title) if options.low_wins_at(&title).is_some())
        }
        // Our export has had an order for as long as it has had `low_wins`.
        Term::Order => (is_ours && has(Field::LowWins)) || !setup.order.is_empty(),
        Term::Sides => setup.has_sides() || (is_ours && has(Field::Friendly)),
        Term::HandTotals => is_ours && has(Field::Friendly),
        Term::Friendly => has(Field::Friendly),
        Term::Seating | Term::Leavers => is_ours,
    };
    Term::ALL.into_iter().filter(is_stated).collect()
}

fn house_rules(draft: &Draft, title: Title, options: &Options) -> Located<HouseRules> {
    Ok(match title {
        Title::Other(title) => {
            let stated = detail(draft, Field::LowWins, cells::flag)?;
            let last = options.known.titles.iter().find(|last| last.title == title);
            // A flag for every game is only the rule for those that have none of their own.
            let named = options.low_wins_in.contains(&title).then_some(true);
            let low_wins = named
                .or(stated)
                .or(options.low_wins)
                .or(last.map(|last| last.low_wins));
            HouseRules::Other(other::Rules {
                hand_totals: detail(draft, Field::HandTotals, |text| {
                    text.replace(';', ",").parse()
                })?,
                low_wins: low_wins.unwrap_or(false),
                title,
            })
        }
        Title::Blocks => {
            let fit = detail(draft, Field::Fit, Keyword::from_word)?;
            HouseRules::Blocks(blocks::Rules::new(fit))
        }
        Title::Superior => {
            let scoring = detail(draft, Field::Scoring, Keyword::from_word)?;
            let hand_penalty = detail(draft, Field::HandPenalty, cells::flag)?;
            HouseRules::Superior(superior::Rules {
                score: scoring.unwrap_or(superior::Scoring::Points),
                hand_penalty: hand_penalty.unwrap_or_else(|| has_hands(draft)),
                basic: detail(draft, Field::Basic, cells::flag)?.unwrap_or(false),
            })
        }
    })
}

fn cap(draft: &Draft, field: Field, limit: &limits::Limit) -> Located<Option<Cap>> {
    detail(draft, field, |text| {
        let plain = cells::number(text).map_or(text.to_owned(), |number| number.to_string());
        Cap::parse(limit, &plain)
    })
}

pub fn guests(draft: &Draft) -> Located<Vec<Name>> {
    let guests = players(draft)?
        .into_iter()
        .filter(|own| own.entrant.is_guest);
    Ok(guests.map(|guest| guest.name).collect())
}

/// Clockwise: as our export numbers them, or else as they first come.
fn players(draft: &Draft) -> Located<Vec<Seated>> {
    let read_benched = |text: &str| text.split(';').map(benched).collect::<Result<Vec<_>>>();
    let mut players = draft.players.clone();
    players.extend(detail(draft, Field::Benched, read_benched)?.unwrap_or_default());
    players.sort_by_cached_key(|player| {
        let mut entries = draft.entries.iter();
        let first_entry = entries.position(|own| own.entry.player == player.name);
        (player.entrant.position, first_entry)
    });
    Ok(players)
}

/// `NAME:SEAT:POINTS`, perhaps with `:left` and `:guest`.
fn benched(text: &str) -> Result<Seated> {
    let parts: Vec<&str> = text.trim().split(':').collect();
    let is_mark = |mark: &&str| ["left", "guest"].contains(mark);
    match &parts[..] {
        [name, position, points, marks @ ..] if marks.iter().all(is_mark) => Ok(Seated {
            name: name.parse()?,
            entrant: Entrant {
                position: Some(cells::whole(position)?),
                start_points: Some(cells::whole(points)?),
                has_left: marks.contains(&"left"),
                is_guest: marks.contains(&"guest"),
                ..Entrant::default()
            },
            last_round: 0,
            is_in_first_round: false,
        }),
        _ => refuse!(
            "it is not a list of players who had no round",
            "Write NAME:SEAT:POINTS for each, with ; between them."
        ),
    }
}

fn seat(setup: &mut Setup, player: Seated, options: &Options) -> Result<()> {
    let Seated { name, entrant, .. } = player;
    let wrestles = setup.kind() == Kind::Superior;
    let mut told = options.specialties.iter();
    let told = told.find(|(own, _)| own.key() == name.key());
    let seat = setup.add_seat(&Player::new(Uuid::nil(), name))?;
    seat.start_points = entrant.start_points.unwrap_or(0);
    seat.left = entrant.has_left;
    if wrestles {
        seat.specialty = entrant.specialty.or(told.map(|&(_, suit)| suit));
        seat.wrestler = entrant.wrestler;
    }
    Ok(())
}
