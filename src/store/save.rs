//! The one place that writes a game: its facts, and the figures derived from them.

use rusqlite::params;

use super::Db;
use super::patch::shared_start;
use super::values::UuidText;
use crate::error::Result;
use crate::rules::blocks::{self, Event, Referee};
use crate::rules::superior::{Bout, Cards, Ring};
use crate::rules::{Game, GameId, HouseRules, Opener, Round, RoundTally, SeatId, Setup, Tally};
use crate::words::{Keyword, join};

const INSERT_ROUND: &str = "INSERT INTO rounds VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";
const INSERT_ENTRY: &str = "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
const INSERT_PLAY: &str = "INSERT INTO plays VALUES (?, ?, ?, ?, ?, ?, ?, ?)";

impl Db {
    /// Makes the rows of game `id`, which now hold `before`, hold `after`.
    pub(super) fn put_game(
        &self,
        id: GameId,
        before: Option<&Game>,
        after: Option<&Game>,
    ) -> Result<()> {
        // A figure depends only on the setup and the rounds up to its own, so rounds
        // before the first change stay as they are, however long the game.
        let kept = before
            .zip(after)
            .filter(|(before, after)| before.setup == after.setup);
        let kept_rounds = kept.map_or(0, |(before, after)| {
            shared_start(&before.rounds, &after.rounds)
        });
        if before.is_some_and(|before| before.rounds.len() > kept_rounds) {
            for table in ["plays", "entries", "rounds"] {
                self.run(
                    &format!("DELETE FROM {table} WHERE game_id = ? AND round > ?"),
                    params![id, kept_rounds as i64],
                )?;
            }
        }
        if before.is_some() && kept.is_none() {
            self.run("DELETE FROM seats WHERE game_id = ?", [id])?;
            self.run("DELETE FROM games WHERE id = ?", [id])?;
        }
        let Some(game) = after else { return Ok(()) };
        game.validate_from(kept_rounds)?;
        let tally = Tally::of(game);
        if kept.is_some() {
            self.update_figures(id, game, &tally)?
        } else {
            self.insert_setup(id, game, &tally)?
        }
        for (index, (round, figures)) in game
            .rounds
            .iter()
            .zip(&tally.rounds)
            .enumerate()
            .skip(kept_rounds)
        {
            let at = At {
                id,
                round: index as i64 + 1,
                setup: &game.setup,
                figures,
            };
            match round {
                Round::Blocks(round) => self.insert_blocks_round(&at, round)?,
                Round::Superior(bout) => self.insert_bout(&at, bout)?,
            }
        }
        Ok(())
    }

    fn insert_setup(&self, id: GameId, game: &Game, tally: &Tally) -> Result<()> {
        let setup = &game.setup;
        let (blocks, superior) = match setup.rules {
            HouseRules::Blocks(rules) => (Some(rules), None),
            HouseRules::Superior(rules) => (None, Some(rules)),
        };
        self.run(
            "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                id,
                UuidText(setup.uuid),
                setup.kind(),
                setup.date,
                setup.started_at,
                setup.deal,
                setup.target,
                setup.round_limit,
                blocks.map(|rules| rules.fit),
                superior.map(|rules| rules.score),
                superior.map(|rules| rules.hand_penalty),
                superior.map(|rules| rules.basic),
                setup.opener,
                setup.ending,
                setup.note,
                setup.location,
                tally.status,
                game.scored_rounds().len() as i64,
            ],
        )?;
        for ((seat, standing), position) in setup.seats.iter().zip(&tally.standings).zip(1_i64..) {
            self.run(
                "INSERT INTO seats VALUES (?, ?, ?, (SELECT id FROM players WHERE uuid = ?), ?, ?, ?, ?, ?, ?, ?)",
                params![
                    id,
                    seat.id,
                    position,
                    UuidText(seat.player),
                    seat.start_points,
                    seat.left,
                    seat.specialty,
                    seat.wrestler,
                    standing.total,
                    standing.place as i64,
                    standing.counts,
                ],
            )?;
        }
        Ok(())
    }

    fn update_figures(&self, id: GameId, game: &Game, tally: &Tally) -> Result<()> {
        self.run(
            "UPDATE games SET status = ?, rounds = ? WHERE id = ?",
            params![tally.status, game.scored_rounds().len() as i64, id],
        )?;
        for (seat, standing) in game.setup.seats.iter().zip(&tally.standings) {
            self.run(
                "UPDATE seats SET total = ?, place = ?, counts = ? WHERE game_id = ? AND seat = ?",
                params![
                    standing.total,
                    standing.place as i64,
                    standing.counts,
                    id,
                    seat.id
                ],
            )?;
        }
        Ok(())
    }

    fn insert_round(
        &self,
        at: &At<'_>,
        named: Option<Opener>,
        last: Option<SeatId>,
        opening: Option<(Cards, bool)>,
    ) -> Result<()> {
        let split =
            |opener: Option<Opener>| opener.map(|opener| (opener.seat, opener.assumed)).unzip();
        let ((opener, opener_assumed), (dealer, dealer_assumed)) =
            (split(named), split(at.figures.opener));
        let (cards, basic) = opening.unzip();
        self.run(
            INSERT_ROUND,
            params![
                at.id,
                at.round,
                opener,
                opener_assumed,
                last,
                cards,
                basic,
                dealer,
                dealer_assumed
            ],
        )
        .map(drop)
    }

    fn insert_blocks_round(&self, at: &At<'_>, round: &blocks::Round) -> Result<()> {
        self.insert_round(at, round.opener, round.last, None)?;
        let mut insert = self.connection.prepare_cached(INSERT_ENTRY)?;
        for (entry, position) in round.entries.iter().zip(1_i64..) {
            let (bid, cards) = entry.bid.map(|bid| (bid.wins(), bid.cards())).unzip();
            let (score, total) = at.score_and_total(entry.seat);
            insert.execute(params![
                at.id, at.round, position, entry.seat, bid, cards, entry.won, NULL, NULL, score,
                total
            ])?;
        }
        if round.log.is_empty() {
            return Ok(());
        }
        for (event, number) in Referee::replay(at.setup, round, at.figures.opener)?
            .events
            .iter()
            .zip(1_i64..)
        {
            let (kind, dealer, cards) = match event {
                Event::Out(_) => ("out", None, None),
                Event::Challenge(challenge) => (
                    challenge.style.map_or("win", Keyword::word),
                    challenge.dealer.map(|dealer| dealer.seat),
                    challenge
                        .style
                        .map(|_| join(challenge.cards.iter().map(|(_, card)| card), " ")),
                ),
            };
            self.run(
                INSERT_PLAY,
                params![
                    at.id,
                    at.round,
                    number,
                    kind,
                    event.seat(),
                    dealer,
                    cards,
                    NULL
                ],
            )?;
        }
        Ok(())
    }

    fn insert_bout(&self, at: &At<'_>, bout: &Bout) -> Result<()> {
        let opening = bout
            .opening
            .map(|opening| (Cards(opening.cards.to_vec()), opening.basic));
        self.insert_round(at, bout.first.map(Opener::known), None, opening)?;
        for (side, position) in bout.sides.iter().zip(1_i64..) {
            let (score, total) = at.score_and_total(side.seat);
            self.run(
                INSERT_ENTRY,
                params![
                    at.id, at.round, position, side.seat, NULL, NULL, NULL, side.pile, side.hand,
                    score, total
                ],
            )?;
        }
        if bout.turns.is_empty() {
            return Ok(());
        }
        for ((turn, report), number) in bout
            .turns
            .iter()
            .zip(Ring::replay(at.setup, bout)?.turns)
            .zip(1_i64..)
        {
            self.run(
                INSERT_PLAY,
                params![
                    at.id,
                    at.round,
                    number,
                    "turn",
                    report.bidder,
                    NULL,
                    turn.bids.to_string(),
                    turn.call
                ],
            )?;
        }
        Ok(())
    }
}

const NULL: rusqlite::types::Null = rusqlite::types::Null;

/// The round being written.
struct At<'a> {
    id: GameId,
    round: i64,
    setup: &'a Setup,
    figures: &'a RoundTally,
}

impl At<'_> {
    fn score_and_total(&self, seat: SeatId) -> (Option<i64>, Option<i64>) {
        self.figures
            .score_of(seat)
            .map(|line| (line.score, line.total))
            .unzip()
    }
}
