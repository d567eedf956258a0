//! Hands each kind of play to the rules, and words it for the history.

use super::action::TypedScores;
use super::outcome::Done;
use super::who::{seat_if_named, seats};
use super::{Dealers, Entries, Play, Who, Words};
use crate::error::Result;
use crate::hint::Warnings;
use crate::rules::blocks::{self, Style};
use crate::rules::superior::{self, Chain, Pile, Turn};
use crate::rules::{Entering, Game, RoundRef, SeatId, dealt, scores};
use crate::words::join;

pub fn record(game: &mut Game, play: &Play) -> Result<Done> {
    // The wrong kind of game, or one that is over, matters more than any slip in the entry.
    match play {
        Play::Opener(_) | Play::Scores(_) => {}
        Play::Round(..) | Play::Bids(_) => dealt::actions::require_bids(&game.setup)?,
        Play::Pile { .. } | Play::Open { .. } | Play::Turn { .. } | Play::FollowOn(_) => {
            superior::actions::require_ready(game)?
        }
        _ => blocks::actions::require_ready(game)?,
    }
    game.require_playing()?;
    in_open_round(game, |game| match play {
        Play::Round(entries, dealers) => whole_round(game, entries, dealers),
        Play::Bids(entries) => bids(game, entries),
        Play::Wins(players) => log_players(game, players, blocks::Play::Win, "won by"),
        Play::Out(players) => log_players(game, players, blocks::Play::Out, "no cards for"),
        Play::Challenge {
            style,
            cards,
            dealer,
        } => challenge(game, *style, cards, dealer.as_ref()),
        Play::Scores(typed) => plain_scores(game, typed),
        Play::Opener(who) => opener(game, who),
        Play::Pile {
            player,
            pile,
            hand,
            first,
        } => {
            let pile = Pile {
                seat: player.seat(&game.setup)?,
                cards: pile.clone(),
                hand: hand.clone(),
            };
            let first = seat_if_named(first.as_ref(), &game.setup)?;
            enter(game, &Entries::Pile(pile), first)
        }
        Play::Open { cards, drawn } => open(game, *cards, *drawn),
        Play::FollowOn(bids) => follow_on(game, bids),
        Play::Turn { turn, first } => take_turn(game, turn, first.as_ref()),
    })
}

pub fn record_entry(game: &mut Game, entries: &Entries) -> Result<Done> {
    in_open_round(game, |game| enter(game, entries, None))
}

/// Runs `play`, and names its round in the summary.
fn in_open_round(game: &mut Game, play: impl FnOnce(&mut Game) -> Result<Done>) -> Result<Done> {
    let round = format!("{} {}", game.kind().round_noun(), game.round_number());
    let done = play(game)?;
    let summary = format!("{round}: {}", done.summary);
    Ok(Done { summary, ..done })
}

/// Adds figures to the round under way. The last of them scores it.
fn enter(game: &mut Game, entries: &Entries, opener: Option<SeatId>) -> Result<Done> {
    let mut summary = entries.describe(&game.setup);
    let mut warnings = Warnings::new();
    match entries {
        Entries::Bids(entries) => dealt::actions::enter(game, entries, opener)?,
        Entries::Pile(pile) => {
            summary.insert_str(0, "pile of ");
            warnings = superior::actions::pile(game, pile.clone(), opener)?;
        }
        Entries::Scores(given) => scores::actions::enter(game, given, opener)?,
        Entries::Restored(cells) => game.restore_cells(game.round_index(RoundRef::Open)?, cells)?,
        Entries::Cleared { seats, instead } => scores::actions::move_scores(game, seats, instead)?,
    }
    Ok(Done::new(summary, warnings))
}

pub fn plain_scores(game: &mut Game, typed: &TypedScores) -> Result<Done> {
    let words = &typed.words;
    let opener = seat_if_named(typed.opener.as_ref(), &game.setup)?;
    let read = |order: &[SeatId]| scores::notation::read(words, &game.setup, order);
    // Bare numbers are for everyone, or else for those who have given nothing yet.
    let mut awaited = game.seats_now();
    awaited.retain(|&seat| !game.cell(game.round_number(), seat).has_entry());
    let mut given = Vec::new();
    if !words.is_empty() {
        given = read(&game.seats_now()).or_else(|error| read(&awaited).or(Err(error)))?;
    }
    if let Some(rest) = typed.rest {
        given = scores::actions::with_rest(&game.setup, given, awaited, rest);
    }
    enter(game, &Entries::Scores(given), opener)
}

fn whole_round(game: &mut Game, words: &Words, dealers: &Dealers) -> Result<Done> {
    let entries = game
        .setup
        .read_entries(words, Entering::Results, &game.seats_now())?;
    let dealers = dealers.seats(&game.setup)?;
    let warnings = dealt::actions::score(game, &entries, dealers)?;
    if entries.is_empty() {
        return Ok(Done::new("as logged", warnings));
    }
    Ok(Done::new(
        Entries::Bids(entries).describe(&game.setup),
        warnings,
    ))
}

fn bids(game: &mut Game, words: &Words) -> Result<Done> {
    let mut order = dealt::actions::current(game).seats_lacking(|entry| entry.bid.is_none());
    if order.is_empty() {
        // The refusal should be that all have bid, and not about the count.
        order = game.seats_now();
    }
    let entries = game.setup.read_entries(words, Entering::Bids, &order)?;
    dealt::actions::bid(game, &entries)?;
    let summary = format!("bid {}", Entries::Bids(entries).describe(&game.setup));
    Ok(Done::plain(summary))
}

fn log_players(
    game: &mut Game,
    players: &[Who],
    play: fn(SeatId) -> blocks::Play,
    what: &str,
) -> Result<Done> {
    let seats = seats(players, &game.setup)?;
    let names = join(seats.iter().map(|&seat| game.setup.name(seat)), ", ");
    let plays = seats.into_iter().map(play).collect();
    blocks::actions::log(game, plays, None)?;
    Ok(Done::plain(format!("{what} {names}")))
}

fn challenge(
    game: &mut Game,
    style: Style,
    cards: &[blocks::Card],
    dealer: Option<&Who>,
) -> Result<Done> {
    let dealer = seat_if_named(dealer, &game.setup)?;
    let play = blocks::Play::Challenge {
        style,
        cards: cards.to_vec(),
    };
    blocks::actions::log(game, vec![play], dealer)?;
    let summary = format!("challenge {style} {}", join(cards, " "));
    Ok(Done::plain(summary))
}

fn opener(game: &mut Game, who: &Who) -> Result<Done> {
    let seat = who.seat(&game.setup)?;
    let warnings = match game.kind().has_dealer() {
        true => dealt::actions::name_opener(game, seat)?,
        false => superior::corrections::name_first(game, seat)?,
    };
    Ok(Done::new(
        format!("opened by {}", game.setup.name(seat)),
        warnings,
    ))
}

fn open(game: &mut Game, cards: [superior::Card; 2], drawn: bool) -> Result<Done> {
    superior::actions::open(game, cards, drawn)?;
    Ok(Done::plain(format!("opening {}", join(cards, " "))))
}

fn take_turn(game: &mut Game, turn: &Turn, first: Option<&Who>) -> Result<Done> {
    let first = seat_if_named(first, &game.setup)?;
    superior::actions::turn(game, turn.clone(), first)?;
    Ok(Done::plain(format!("turn {}", turn.bids)))
}

fn follow_on(game: &mut Game, bids: &Chain) -> Result<Done> {
    superior::actions::follow_on(game, bids.clone())?;
    Ok(Done::plain(format!("then {bids}")))
}
