//! Reads a game's facts back from its rows. Derived columns are never read here.

use super::Db;
use super::failure::damaged;
use super::rows::{Columns, columns};
use super::values::UuidText;
use crate::calendar::{Date, Instant};
use crate::error::{Error, Result};
use crate::hint::Hint;
use crate::rules::blocks::{self, Fit, Play, Style};
use crate::rules::other::HandTotals;
use crate::rules::superior::{self, Bout, Cards, Opening, Scoring, Side, Suit, Turn};
use crate::rules::{
    Bid, DealtRound, Ending, Entry, Game, GameId, HouseRules, Kind, Limits, LoadedGame, Name,
    Opener, OtherTitle, Round, Seat, SeatId, Setup, Text, other,
};
use crate::words::Keyword;

const ROUNDS: &str = "FROM rounds WHERE game_id = ? ORDER BY round";
const ENTRIES: &str = "FROM entries WHERE game_id = ? ORDER BY round, position";
const PLAYS: &str = "FROM plays WHERE game_id = ? ORDER BY round, number";

impl Db {
    pub fn game(&self, id: GameId) -> Result<LoadedGame> {
        let missing = || {
            Error::refused(
                format!("there is no game {id}"),
                Hint::command("List the games", "games"),
            )
        };
        self.game_if_any(id)?.ok_or_else(missing)
    }

    pub fn game_if_any(&self, id: GameId) -> Result<Option<LoadedGame>> {
        Ok(self.record(id)?.map(|game| LoadedGame::new(id, game)))
    }

    pub fn record(&self, id: GameId) -> Result<Option<Game>> {
        let sql = GameRow::select("FROM games WHERE id = ?");
        let Some(row) = self.first(&sql, [id], GameRow::read)? else {
            return Ok(None);
        };
        let mut setup = row.into_setup()?;
        self.read_seats(id, &mut setup)?;
        let rounds = match setup.rules.superior() {
            Some(_) => Vec::from_iter(self.bouts(id, &setup)?.into_iter().map(Round::Bout)),
            None => Vec::from_iter(self.dealt_rounds(id)?.into_iter().map(Round::Dealt)),
        };
        Ok(Some(Game { setup, rounds }))
    }

    fn read_seats(&self, id: GameId, setup: &mut Setup) -> Result<()> {
        let from = "FROM seats s
            JOIN players sitter ON sitter.id = s.player_id
            JOIN players person ON person.id = sitter.person_id
            WHERE s.game_id = ? ORDER BY s.position";
        let rows: Vec<SeatRow> = self.select(from, [id])?;
        let mut placed: Vec<&SeatRow> = rows
            .iter()
            .filter(|row| row.given_place.is_some())
            .collect();
        placed.sort_by_key(|row| row.given_place);
        setup.order = placed.into_iter().map(|row| row.seat).collect();
        setup.seats = rows.into_iter().map(SeatRow::into_seat).collect();
        Ok(())
    }

    fn dealt_rounds(&self, id: GameId) -> Result<Vec<DealtRound>> {
        let rows = self.select(ROUNDS, [id])?.into_iter();
        let mut rounds: Vec<_> = Result::from_iter(rows.map(DealtRoundRow::into_round))?;
        self.select_each(ENTRIES, [id], |row: DealtEntryRow| {
            let bid = match (row.bid, row.blind) {
                (_, Some(true)) => Some(Bid::blind()),
                (Some(wins), _) => Some(Bid::new(wins, row.cards).map_err(damaged)?),
                (None, _) => None,
            };
            let mut entry = Entry::of_bid(row.seat, bid, row.won);
            entry.score = row.given_score;
            let round = numbered(&mut rounds, row.round, "round")?;
            round.entries.push(entry);
            Ok(())
        })?;
        self.select_each(PLAYS, [id], |row: BlocksPlayRow| {
            let round = numbered(&mut rounds, row.round, "round")?;
            round.log.push(row.into_play().map_err(damaged)?);
            Ok(())
        })?;
        Ok(rounds)
    }

    fn bouts(&self, id: GameId, setup: &Setup) -> Result<Vec<Bout>> {
        let rows: Vec<BoutRow> = self.select(ROUNDS, [id])?;
        let mut bouts: Vec<_> = rows
            .into_iter()
            .map(|row| row.into_bout(setup))
            .collect::<Result<_>>()?;
        self.select_each(ENTRIES, [id], |row: SideRow| {
            let bout = numbered(&mut bouts, row.round, "round")?;
            let side = numbered(&mut bout.sides, row.position, "side")?;
            *side = Side {
                seat: row.seat,
                pile: row.pile,
                hand: row.hand,
                given: row.given_score,
            };
            Ok(())
        })?;
        self.select_each(PLAYS, [id], |row: TurnRow| {
            let bout = numbered(&mut bouts, row.round, "round")?;
            bout.turns.push(Turn {
                bids: row.cards.parse().map_err(damaged)?,
                call: row.call,
            });
            Ok(())
        })?;
        Ok(bouts)
    }
}

/// The one of `items` with this number, counting from 1.
fn numbered<'a, T>(items: &'a mut [T], number: u32, noun: &str) -> Result<&'a mut T> {
    (number as usize)
        .checked_sub(1)
        .and_then(|index| items.get_mut(index))
        .ok_or_else(|| damaged(format_args!("{noun} {number} is missing")))
}

/// A column that the table lets be NULL, but that this row needs.
fn required<T>(value: Option<T>, column: &str) -> Result<T> {
    value.ok_or_else(|| damaged(format_args!("{column} is empty")))
}

columns! {
    struct GameRow {
        uuid: UuidText,
        kind: Kind,
        date: Date,
        started_at: Instant,
        deal: u8,
        target: Option<u32>,
        round_limit: Option<u32>,
        fit: Option<Fit>,
        scoring: Option<Scoring>,
        hand_penalty: Option<bool>,
        basic: Option<bool>,
        opener: Option<SeatId>,
        ending: Option<Ending>,
        note: Option<Text>,
        location: Option<Text>,
        title: Option<OtherTitle>,
        low_wins: bool,
        hand_totals: Option<HandTotals>,
        house_rules: Option<String>,
        friendly: bool,
        play_off_after: Option<u32>,
        is_extended: bool,
        first_target: Option<u32>,
        first_round_limit: Option<u32>,
    }
}

impl GameRow {
    /// With nobody seated yet.
    fn into_setup(self) -> Result<Setup> {
        let rules = match self.kind {
            Kind::Blocks => HouseRules::Blocks(blocks::Rules {
                fit: required(self.fit, "games.fit")?,
            }),
            Kind::Superior => HouseRules::Superior(superior::Rules {
                score: required(self.scoring, "games.scoring")?,
                hand_penalty: required(self.hand_penalty, "games.hand_penalty")?,
                basic: required(self.basic, "games.basic")?,
            }),
            Kind::Other => HouseRules::Other(other::Rules {
                title: required(self.title, "games.title")?,
                low_wins: self.low_wins,
                hand_totals: self.hand_totals,
                own: self
                    .house_rules
                    .map_or(Ok(Default::default()), |json| json.parse().map_err(damaged))?,
            }),
        };
        Ok(Setup {
            uuid: self.uuid.0,
            date: self.date,
            started_at: self.started_at,
            rules,
            deal: self.deal,
            target: self.target,
            round_limit: self.round_limit,
            opener: self.opener,
            ending: self.ending,
            note: self.note,
            location: self.location,
            seats: Vec::new(),
            order: Vec::new(),
            friendly: self.friendly,
            play_off_after: self.play_off_after,
            first_limits: self.is_extended.then_some(Limits {
                target: self.first_target,
                rounds: self.first_round_limit,
            }),
        })
    }
}

columns! {
    /// A seat keeps the player who sat in it, and shows the name of whoever they are now.
    struct SeatRow {
        seat: SeatId,
        player: UuidText = "sitter.uuid",
        name: Name = "person.name",
        start_points: i64,
        level_points: Option<i64>,
        settled_absences: u32,
        has_left: bool,
        specialty: Option<Suit> = "s.specialty",
        wrestler: Option<Text> = "s.wrestler",
        given_total: Option<i64>,
        given_place: Option<u8>,
        side: Option<u8>,
    }
}

impl SeatRow {
    fn into_seat(self) -> Seat {
        Seat {
            id: self.seat,
            player: self.player.0,
            name: self.name,
            start_points: self.start_points,
            level_points: self.level_points,
            settled_absences: self.settled_absences,
            left: self.has_left,
            specialty: self.specialty,
            wrestler: self.wrestler,
            total: self.given_total,
            side: self.side,
        }
    }
}

columns! {
    struct DealtRoundRow {
        opener: Option<SeatId>,
        opener_assumed: Option<bool>,
        last_winner: Option<SeatId>,
    }
}

impl DealtRoundRow {
    fn into_round(self) -> Result<DealtRound> {
        let mut round = DealtRound::default();
        if let Some(seat) = self.opener {
            let assumed = required(self.opener_assumed, "rounds.opener_assumed")?;
            round.opener = Some(Opener { seat, assumed });
        }
        round.last = self.last_winner;
        Ok(round)
    }
}

columns! {
    struct DealtEntryRow {
        round: u32,
        seat: SeatId,
        bid: Option<u8>,
        cards: Option<u8>,
        blind: Option<bool>,
        won: Option<u8>,
        given_score: Option<i64>,
    }
}

columns! {
    struct BlocksPlayRow {
        round: u32,
        kind: String,
        seat: SeatId,
        cards: Option<String>,
    }
}

impl BlocksPlayRow {
    fn into_play(self) -> Result<Play> {
        Ok(match self.kind.as_str() {
            "win" => Play::Win(self.seat),
            "out" => Play::Out(self.seat),
            style => Play::Challenge {
                style: Style::from_word(style)?,
                cards: blocks::Card::parse_all(&self.cards.unwrap_or_default())?,
            },
        })
    }
}

columns! {
    struct BoutRow {
        opener: Option<SeatId>,
        opening: Option<Cards>,
        opening_basic: Option<bool>,
    }
}

impl BoutRow {
    fn into_bout(self, setup: &Setup) -> Result<Bout> {
        let mut bout = Bout::new(setup).map_err(damaged)?;
        bout.first = self.opener;
        bout.opening = match self.opening.as_deref() {
            Some(&[one, two]) => Some(Opening {
                basic: required(self.opening_basic, "rounds.opening_basic")?,
                cards: [one, two],
            }),
            Some(_) => return Err(damaged("an opening is not two cards")),
            None => None,
        };
        Ok(bout)
    }
}

columns! {
    struct SideRow {
        round: u32,
        position: u32,
        seat: SeatId,
        pile: Option<Cards>,
        hand: Option<Cards>,
        given_score: Option<i64>,
    }
}

columns! {
    struct TurnRow {
        round: u32,
        cards: String,
        call: Option<Text> = "move",
    }
}
