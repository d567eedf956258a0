//! Hands each kind of play to the rules, and words it for the history.

use super::entry::{seat_if_named, seats};
use super::in_game::Done;
use super::{Dealers, Entries, Play, Scores, Who};
use crate::error::Result;
use crate::hint::Warnings;
use crate::rules::blocks::notation::Shorthand;
use crate::rules::blocks::{self, Entry, Style};
use crate::rules::scores::{self, Given};
use crate::rules::superior::{self, Cards, Chain, Turn};
use crate::rules::{Game, Kind, Round, SeatId, Setup};
use crate::words::join;

pub fn record(game: &mut Game, play: &Play) -> Result<Done> {
    // The wrong kind of game, or one that is over, matters more than any slip in the entry.
    match play {
        Play::Opener(_) | Play::Scores { .. } => game.require_playing()?,
        Play::Pile { .. } | Play::Open { .. } | Play::Turn { .. } | Play::FollowOn(_) => {
            superior::actions::require_ready(game)?
        }
        _ => blocks::actions::require_ready(game)?,
    }
    let round = format!("{} {}", game.kind().round_noun(), game.round_number());
    let done = match play {
        Play::Round { entries, dealers } => whole_round(game, entries, dealers),
        Play::Bids(entries) => bids(game, entries),
        Play::Results(entries) => results(game, entries),
        Play::Wins(players) => log_players(game, players, blocks::Play::Win, "won by"),
        Play::Out(players) => log_players(game, players, blocks::Play::Out, "no cards for"),
        Play::Challenge {
            style,
            cards,
            dealer,
        } => challenge(game, *style, cards, dealer.as_ref()),
        Play::Scores { scores, opener } => plain_scores(game, scores, opener.as_ref()),
        Play::Opener(who) => opener(game, who),
        Play::Pile {
            player,
            pile,
            hand,
            first,
        } => score_pile(game, player, pile.as_ref(), hand.as_ref(), first.as_ref()),
        Play::Open { cards, drawn } => open(game, *cards, *drawn),
        Play::FollowOn(bids) => follow_on(game, bids),
        Play::Turn { turn, first } => take_turn(game, turn, first.as_ref()),
    }?;
    Ok(Done {
        summary: format!("{round}: {}", done.summary),
        ..done
    })
}

/// `Ana 4/5=3, Ben 2/8=2`
pub fn describe_entries(setup: &Setup, entries: &[Entry]) -> String {
    let describe = |entry: &Entry| format!("{} {entry}", setup.name(entry.seat));
    join(entries.iter().map(describe), ", ")
}

/// `Ana AH 7C, hand 4D`
pub fn describe_cards(name: &str, pile: Option<&Cards>, hand: Option<&Cards>) -> String {
    let pile = pile.map_or(String::new(), |pile| format!(" {pile}"));
    let hand = hand.map_or(String::new(), |hand| format!(", hand {hand}"));
    format!("{name}{pile}{hand}")
}

/// `Ana 31, Ben 23`
pub fn describe_scores(setup: &Setup, scores: &[Given]) -> String {
    let describe = |given: &Given| format!("{} {}", setup.name(given.seat), given.score);
    join(scores.iter().map(describe), ", ")
}

fn plain_scores(game: &mut Game, scores: &Scores, opener: Option<&Who>) -> Result<Done> {
    let opener = seat_if_named(opener, &game.setup)?;
    // Bare numbers are for everyone, or else for those who have given nothing yet.
    let given = match scores.read(&game.setup, &scores::actions::seats(game)) {
        Ok(given) => given,
        Err(error) => scores
            .read(&game.setup, &scores::actions::waiting(game))
            .or(Err(error))?,
    };
    let warnings = scores::actions::enter(game, &given, opener)?;
    Ok(Done::new(describe_scores(&game.setup, &given), warnings))
}

fn whole_round(game: &mut Game, entries: &Entries, dealers: &Dealers) -> Result<Done> {
    let order = blocks::actions::current(game).seats();
    let entries = entries.read(Shorthand::Entries, &game.setup, &order)?;
    let dealers = dealers.seats(&game.setup)?;
    let warnings = blocks::actions::score(game, &entries, dealers)?;
    if entries.is_empty() {
        return Ok(Done::new("as logged", warnings));
    }
    Ok(Done::new(describe_entries(&game.setup, &entries), warnings))
}

fn bids(game: &mut Game, entries: &Entries) -> Result<Done> {
    let round = blocks::actions::current(game);
    let waiting = round.seats_lacking(|entry| entry.bid.is_none());
    // Once all have bid, the refusal should be about that and not about the count.
    let order = if waiting.is_empty() {
        round.seats()
    } else {
        waiting
    };
    let entries = entries.read(Shorthand::Bids, &game.setup, &order)?;
    blocks::actions::bid(game, &entries)?;
    let summary = format!("bid {}", describe_entries(&game.setup, &entries));
    Ok(Done::new(summary, Warnings::new()))
}

fn results(game: &mut Game, entries: &Entries) -> Result<Done> {
    let waiting = blocks::actions::current(game).seats_lacking(|entry| entry.won.is_none());
    let entries = entries.read(Shorthand::Bids, &game.setup, &waiting)?;
    blocks::actions::enter(game, &entries)?;
    Ok(Done::new(
        describe_entries(&game.setup, &entries),
        Warnings::new(),
    ))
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
    Ok(Done::new(format!("{what} {names}"), Warnings::new()))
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
    let assumption = blocks::actions::assumed_dealer_warning(game)?;
    Ok(Done::new(summary, Vec::from_iter(assumption)))
}

fn opener(game: &mut Game, who: &Who) -> Result<Done> {
    let seat = who.seat(&game.setup)?;
    let warnings = match (game.kind(), game.open_round()) {
        (Kind::Other, _) | (_, Some(Round::Scores(_))) => {
            scores::actions::enter(game, &[], Some(seat))?
        }
        (Kind::Blocks, _) => blocks::actions::name_opener(game, seat)?,
        (Kind::Superior, _) => superior::actions::name_first(game, seat)?,
    };
    Ok(Done::new(
        format!("opened by {}", game.setup.name(seat)),
        warnings,
    ))
}

fn score_pile(
    game: &mut Game,
    player: &Who,
    pile: Option<&Cards>,
    hand: Option<&Cards>,
    first: Option<&Who>,
) -> Result<Done> {
    let seat = player.seat(&game.setup)?;
    let first = seat_if_named(first, &game.setup)?;
    let warnings = superior::actions::pile(game, seat, pile.cloned(), hand.cloned(), first)?;
    let cards = describe_cards(game.setup.name(seat), pile, hand);
    Ok(Done::new(format!("pile of {cards}"), warnings))
}

fn open(game: &mut Game, cards: [superior::Card; 2], drawn: bool) -> Result<Done> {
    let warnings = superior::actions::open(game, cards, drawn)?;
    Ok(Done::new(format!("opening {}", join(cards, " ")), warnings))
}

fn take_turn(game: &mut Game, turn: &Turn, first: Option<&Who>) -> Result<Done> {
    let first = seat_if_named(first, &game.setup)?;
    let warnings = superior::actions::turn(game, turn.clone(), first)?;
    Ok(Done::new(format!("turn {}", turn.bids), warnings))
}

fn follow_on(game: &mut Game, bids: &Chain) -> Result<Done> {
    let warnings = superior::actions::follow_on(game, bids.clone())?;
    Ok(Done::new(format!("then {bids}"), warnings))
}
