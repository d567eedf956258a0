//! Reads a game's facts back from its rows. Derived columns are never read here.

use rusqlite::Row;

use super::Db;
use super::failure::damaged;
use super::values::UuidText;
use crate::error::{Error, Result};
use crate::rules::blocks::{self, Bid, Play, Style};
use crate::rules::superior::{self, Bout, Cards, Opening, Side, Turn};
use crate::rules::{Game, GameId, HouseRules, Kind, Opener, Pad, Round, Seat, Setup};
use crate::words::Keyword;

impl Db {
    pub fn pad(&self, id: GameId) -> Result<Pad> {
        let missing = || {
            Error::refused(
                format!("there is no game {id}"),
                "`scorepad games` lists them.",
            )
        };
        self.pad_if_any(id)?.ok_or_else(missing)
    }

    pub fn pad_if_any(&self, id: GameId) -> Result<Option<Pad>> {
        Ok(self.game(id)?.map(|game| Pad::new(id, game)))
    }

    pub fn game(&self, id: GameId) -> Result<Option<Game>> {
        let sql = "SELECT uuid, kind, date, started_at, deal, target, round_limit, fit, scoring, hand_penalty, basic,
                          opener, ending, note, location
                   FROM games WHERE id = ?";
        let Some(mut setup) = self.first(sql, [id], read_setup)? else {
            return Ok(None);
        };
        setup.seats = self.all(
            "SELECT s.seat, a.uuid, p.name, s.start_points, s.has_left, s.specialty, s.wrestler
             FROM seats s JOIN players a ON a.id = s.player_id JOIN players p ON p.id = a.person_id
             WHERE s.game_id = ? ORDER BY s.position",
            [id],
            read_seat,
        )?;
        let sql = "SELECT opener, opener_assumed, last_winner, opening, opening_basic FROM rounds WHERE game_id = ? ORDER BY round";
        let mut rounds = self.all(sql, [id], |row| read_round(row, &setup))?;
        let sql = "SELECT round, seat, bid, cards, won, pile, hand, position FROM entries WHERE game_id = ? ORDER BY round, position";
        self.each(sql, [id], |row| {
            read_entry(row, round_of(row, &mut rounds)?)
        })?;
        let sql = "SELECT round, kind, seat, cards, move FROM plays WHERE game_id = ? ORDER BY round, number";
        self.each(sql, [id], |row| {
            read_play(row, round_of(row, &mut rounds)?).map_err(damaged)
        })?;
        Ok(Some(Game { setup, rounds }))
    }
}

fn read_setup(row: &Row<'_>) -> Result<Setup> {
    let rules = match row.get(1)? {
        Kind::Blocks => HouseRules::Blocks(blocks::Rules { fit: row.get(7)? }),
        Kind::Superior => HouseRules::Superior(superior::Rules {
            score: row.get(8)?,
            hand_penalty: row.get(9)?,
            basic: row.get(10)?,
        }),
    };
    Ok(Setup {
        uuid: row.get::<_, UuidText>(0)?.0,
        date: row.get(2)?,
        started_at: row.get(3)?,
        rules,
        deal: row.get(4)?,
        target: row.get(5)?,
        round_limit: row.get(6)?,
        opener: row.get(11)?,
        ending: row.get(12)?,
        note: row.get(13)?,
        location: row.get(14)?,
        seats: Vec::new(),
    })
}

fn read_seat(row: &Row<'_>) -> Result<Seat> {
    Ok(Seat {
        id: row.get(0)?,
        player: row.get::<_, UuidText>(1)?.0,
        name: row.get(2)?,
        start_points: row.get(3)?,
        left: row.get(4)?,
        specialty: row.get(5)?,
        wrestler: row.get(6)?,
    })
}

fn read_round(row: &Row<'_>, setup: &Setup) -> Result<Round> {
    Ok(match setup.kind() {
        Kind::Blocks => {
            let opener = match row.get(0)? {
                Some(seat) => Some(Opener {
                    seat,
                    assumed: row.get(1)?,
                }),
                None => None,
            };
            Round::Blocks(blocks::Round {
                opener,
                last: row.get(2)?,
                ..blocks::Round::new([])
            })
        }
        Kind::Superior => {
            let opening = match row.get::<_, Option<Cards>>(3)?.as_deref() {
                Some(&[one, two]) => Some(Opening {
                    basic: row.get(4)?,
                    cards: [one, two],
                }),
                Some(_) => return Err(damaged("an opening is not two cards")),
                None => None,
            };
            Round::Superior(Bout {
                first: row.get(0)?,
                opening,
                ..Bout::new(setup).map_err(damaged)?
            })
        }
    })
}

fn round_of<'a>(row: &Row<'_>, rounds: &'a mut [Round]) -> Result<&'a mut Round> {
    let number: u32 = row.get(0)?;
    rounds
        .get_mut((number as usize).wrapping_sub(1))
        .ok_or_else(|| damaged(format_args!("round {number} is missing")))
}

fn read_entry(row: &Row<'_>, round: &mut Round) -> Result<()> {
    let seat = row.get(1)?;
    match round {
        Round::Blocks(round) => {
            let bid = match row.get(2)? {
                Some(wins) => Some(Bid::new(wins, row.get(3)?).map_err(damaged)?),
                None => None,
            };
            round.entries.push(blocks::Entry {
                seat,
                bid,
                won: row.get(4)?,
            });
        }
        Round::Superior(bout) => {
            let side = bout
                .sides
                .get_mut(usize::from(row.get::<_, u8>(7)?).wrapping_sub(1));
            *side.ok_or_else(|| damaged("a bout has a third player"))? = Side {
                seat,
                pile: row.get(5)?,
                hand: row.get(6)?,
            };
        }
    }
    Ok(())
}

fn read_play(row: &Row<'_>, round: &mut Round) -> Result<()> {
    let cards = row.get::<_, Option<String>>(3)?.unwrap_or_default();
    match round {
        Round::Blocks(round) => round.log.push(match row.get::<_, String>(1)?.as_str() {
            "win" => Play::Win(row.get(2)?),
            "out" => Play::Out(row.get(2)?),
            style => Play::Challenge {
                style: Style::from_word(style)?,
                cards: blocks::Card::parse_all(&cards)?,
            },
        }),
        Round::Superior(bout) => bout.turns.push(Turn {
            bids: cards.parse()?,
            call: row.get(4)?,
        }),
    }
    Ok(())
}
