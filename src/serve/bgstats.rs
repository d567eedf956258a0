//! A finished game as a link that the BG Stats app takes. Only a tap on it sends anything.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::calendar::Instant;
use crate::rules::{LoadedGame, Seat, Setup, Standing, Text, name};

const ADDRESS: &str = "https://app.bgstatsapp.com/createPlay.html?data=";
/// BG Stats remembers a game by its id, so the same title must always give the same one.
const TITLES: Uuid = Uuid::from_u128(0x5c0e_9ad0_71b1_4e5a_9d3c_6b67_5374_6174);
/// A game whose last change came later than this was corrected or finished on another day.
const MOST_MINUTES: i64 = 12 * 60;

/// Every field is sent, since the Android app is reported to need them all.
pub fn link(game: &LoadedGame, last_change: Option<Instant>) -> String {
    let setup = game.setup();
    let title = setup.title();
    let players = game
        .players()
        .map(|(seat, standing)| player(game, seat, standing));
    let end = last_change
        .filter(|&end| (0..=MOST_MINUTES).contains(&end.minutes_since(setup.started_at)));
    let play = json!({
        "sourceName": "scorepad",
        "sourcePlayId": setup.uuid,
        "playDate": play_date(setup, end),
        "durationMin": end.map_or(0, |end| end.minutes_since(setup.started_at)),
        "location": setup.location.as_ref().map_or("", Text::as_str),
        "board": "",
        "comments": setup.note.as_ref().map_or("", Text::as_str),
        "game": {
            "name": title.as_str(),
            "sourceGameId": Uuid::new_v5(&TITLES, name::exact_key(title.as_str()).as_bytes()),
            "bggId": 0,
            "highestWins": !setup.low_wins(),
            "noPoints": !game.record.has_points(),
        },
        "players": Vec::from_iter(players),
    });
    let data = play.to_string();
    format!("{ADDRESS}{}", utf8_percent_encode(&data, NON_ALPHANUMERIC))
}

fn player(game: &LoadedGame, seat: &Seat, standing: &Standing) -> Value {
    let first_round = game.tally.rounds.first();
    let opener = first_round.and_then(|round| round.known_opener());
    json!({
        "name": seat.name,
        "sourcePlayerId": seat.player,
        "startPlayer": opener == Some(seat.id),
        "winner": game.winners().any(|winner| winner.id == seat.id),
        "score": standing.total,
        "rank": standing.place,
        "role": seat.specialty.map_or("", |suit| suit.specialty()),
    })
}

/// `2026-03-14 21:30:00`, in UTC: the end of play, as other senders give it. A game that was
/// entered on another day is put at local noon.
fn play_date(setup: &Setup, end: Option<Instant>) -> String {
    let moment = if setup.started_at.local_date() == setup.date {
        end.unwrap_or(setup.started_at)
    } else {
        setup.date.local_noon().unwrap_or(setup.date.at(0))
    };
    let text = moment.to_string().replace('T', " ");
    text.chars().take_while(|&mark| mark != '.').collect()
}
