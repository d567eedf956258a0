//! The one place that writes a game: its facts, and the figures derived from them.

use itertools::izip;
use rusqlite::named_params;

use super::Db;
use super::db::Batch;
use super::failure::damaged;
use super::finishes::Finishes;
use super::rows::insert;
use super::values::{PlayerId, UuidText};
use crate::error::Result;
use crate::rules::blocks::{Event, Referee};
use crate::rules::superior::{self, Bout, Cards};
use crate::rules::{
    DealtRound, Game, GameId, Opener, Round, RoundTally, Seat, Setup, Status, Tally,
};
use crate::words::{Keyword, join};

/// The round being written.
struct At<'a> {
    game: GameId,
    round: i64,
    setup: &'a Setup,
    figures: &'a RoundTally,
}

impl Db {
    /// Makes the rows of game `id`, which now hold `before`, hold `after`.
    pub(super) fn put_game(
        &self,
        id: GameId,
        before: Option<&Game>,
        after: Option<&Game>,
    ) -> Result<()> {
        if let (Some(before), Some(after)) = (before, after)
            && before.setup == after.setup
        {
            return self.replace_rounds(id, before, after);
        }
        if before.is_some() {
            self.delete_game(id)?;
        }
        if let Some(game) = after {
            self.insert_game(id, game)?;
        }
        Ok(())
    }

    /// A figure depends only on the setup and the rounds up to its own, so the rounds before
    /// the first change stay as they are, however long the game.
    fn replace_rounds(&self, id: GameId, before: &Game, after: &Game) -> Result<()> {
        let (kept, _) = before.shared_rounds(after);
        after.validate_from(kept)?;
        if before.rounds.len() > kept {
            self.delete_rounds_after(id, kept)?;
        }
        let tally = Tally::of(after);
        self.update_totals(id, after, &tally)?;
        // Most rounds leave a game under way, and then the indexes of results stay as they are.
        if tally.status != Status::Playing || Tally::of(before).status != Status::Playing {
            self.update_result(id, &after.setup, &tally)?;
        }
        self.insert_rounds_after(id, kept, after, &tally)
    }

    /// Works out again the results that an earlier format gave by other rulings. There, someone who
    /// had played no round was placed by their starting points, and a missed round could win a
    /// tie-break.
    pub(super) fn place_again(&self) -> Result<()> {
        let sql = "SELECT DISTINCT s.game_id FROM seats s JOIN games g ON g.id = s.game_id
            WHERE (SELECT count(e.score) FROM entries e WHERE e.game_id = g.id AND e.seat = s.seat)
                < CASE WHEN g.low_wins THEN g.rounds ELSE min(g.rounds, 1) END";
        for id in self.column::<GameId>(sql, [])? {
            // A game that cannot be read must not keep all the others shut. `check` reports it.
            if let Ok(Some(game)) = self.record(id) {
                let tally = Tally::of(&game);
                self.update_totals(id, &game, &tally)?;
                self.update_result(id, &game.setup, &tally)?;
            }
        }
        Ok(())
    }

    fn delete_game(&self, id: GameId) -> Result<()> {
        self.delete_rounds_after(id, 0)?;
        self.run("DELETE FROM seats WHERE game_id = ?", [id])?;
        self.run("DELETE FROM games WHERE id = ?", [id])
    }

    fn delete_rounds_after(&self, id: GameId, kept: usize) -> Result<()> {
        for table in ["plays", "entries", "rounds"] {
            self.run(
                &format!("DELETE FROM {table} WHERE game_id = :game AND round > :kept"),
                named_params! {":game": id, ":kept": kept as i64},
            )?;
        }
        Ok(())
    }

    fn insert_game(&self, id: GameId, game: &Game) -> Result<()> {
        game.validate_from(0)?;
        let tally = Tally::of(game);
        let players = self.player_ids(&game.setup)?;
        self.insert_setup(id, game, &tally, &players)?;
        self.insert_seats(id, &game.setup, &tally, &players)?;
        self.insert_rounds_after(id, 0, game, &tally)
    }

    fn insert_setup(
        &self,
        id: GameId,
        game: &Game,
        tally: &Tally,
        players: &[PlayerId],
    ) -> Result<()> {
        let setup = &game.setup;
        let (superior, other) = (setup.rules.superior(), setup.rules.other());
        insert!(self, "games", {
            "id": id,
            "uuid": UuidText(setup.uuid),
            "kind": setup.kind(),
            "date": setup.date,
            "started_at": setup.started_at,
            "deal": setup.deal,
            "target": setup.target,
            "round_limit": setup.round_limit,
            "fit": setup.rules.fit(),
            "scoring": superior.map(|rules| rules.score),
            "hand_penalty": superior.map(|rules| rules.hand_penalty),
            "basic": superior.map(|rules| rules.basic),
            "title": other.map(|rules| &rules.title),
            "title_key": other.map(|rules| rules.title.key()),
            "low_wins": setup.low_wins(),
            "hand_totals": setup.hand_totals(),
            "house_rules": setup.own_rules().and_then(|own| own.to_json()),
            "friendly": setup.friendly,
            "play_off_after": setup.play_off_after,
            "is_extended": setup.first_limits.is_some(),
            "first_target": setup.first_limits.and_then(|limits| limits.target),
            "first_round_limit": setup.first_limits.and_then(|limits| limits.rounds),
            "opener": setup.opener,
            "ending": setup.ending,
            "note": setup.note,
            "location": setup.location,
            "status": tally.status,
            "rounds": game.scored_rounds().len() as i64,
            "finishes": Finishes::of(setup, tally, players)?,
        })
    }

    /// One for each seat.
    fn player_ids(&self, setup: &Setup) -> Result<Vec<PlayerId>> {
        let id = |seat: &Seat| {
            self.player_id(seat.player)?
                .ok_or_else(|| damaged("a seat has no player"))
        };
        setup.seats.iter().map(id).collect()
    }

    fn insert_seats(
        &self,
        id: GameId,
        setup: &Setup,
        tally: &Tally,
        players: &[PlayerId],
    ) -> Result<()> {
        let mut seats = self.batch();
        for (seat, standing, player, position) in
            izip!(&setup.seats, &tally.standings, players, 1_i64..)
        {
            let named_at = setup.order.iter().position(|&placed| placed == seat.id);
            insert!(seats, "seats", {
                "game_id": id,
                "seat": seat.id,
                "position": position,
                "player_id": player,
                "start_points": seat.start_points,
                "level_points": seat.level_points,
                "settled_absences": seat.settled_absences,
                "has_left": seat.left,
                "specialty": seat.specialty,
                "wrestler": seat.wrestler,
                "given_total": seat.total,
                "side": seat.side,
                "given_place": named_at.map(|index| index as i64 + 1),
                "total": standing.total,
                "place": standing.place as i64,
                "counts": standing.counts && !setup.friendly,
            })?;
        }
        Ok(())
    }

    fn update_result(&self, id: GameId, setup: &Setup, tally: &Tally) -> Result<()> {
        let finishes = Finishes::of(setup, tally, &self.player_ids(setup)?)?;
        self.run(
            "UPDATE games SET status = :status, finishes = :finishes WHERE id = :game",
            named_params! {":status": tally.status, ":finishes": finishes, ":game": id},
        )
    }

    fn update_totals(&self, id: GameId, game: &Game, tally: &Tally) -> Result<()> {
        self.run(
            "UPDATE games SET rounds = :rounds WHERE id = :game",
            named_params! {":rounds": game.scored_rounds().len() as i64, ":game": id},
        )?;
        for (seat, standing) in game.setup.seats.iter().zip(&tally.standings) {
            self.run(
                "UPDATE seats SET total = :total, place = :place, counts = :counts
                 WHERE game_id = :game AND seat = :seat",
                named_params! {
                    ":total": standing.total,
                    ":place": standing.place as i64,
                    ":counts": standing.counts && !game.setup.friendly,
                    ":game": id,
                    ":seat": seat.id,
                },
            )?;
        }
        Ok(())
    }

    fn insert_rounds_after(
        &self,
        id: GameId,
        kept: usize,
        game: &Game,
        tally: &Tally,
    ) -> Result<()> {
        let (mut rounds, mut entries) = (self.batch(), self.batch());
        let tallied = game.rounds.iter().zip(&tally.rounds).zip(1_i64..);
        for ((round, figures), number) in tallied.skip(kept) {
            let at = At {
                game: id,
                round: number,
                setup: &game.setup,
                figures,
            };
            insert_round(&mut rounds, &at, round)?;
            insert_entries(&mut entries, &at, round)?;
            match round {
                Round::Dealt(round) => self.insert_challenges(&at, round)?,
                Round::Bout(bout) => self.insert_turns(&at, bout)?,
            }
        }
        Ok(())
    }

    fn insert_challenges(&self, at: &At<'_>, round: &DealtRound) -> Result<()> {
        if round.log.is_empty() {
            return Ok(());
        }
        let referee = Referee::replay(at.setup, round, at.figures.opener)?;
        for (event, number) in referee.events.iter().zip(1_i64..) {
            let (kind, dealer) = match event {
                Event::Out(_) => ("out", None),
                Event::Challenge(challenge) => (
                    challenge.style.map_or("win", Keyword::word),
                    challenge.dealer,
                ),
            };
            insert!(self, "plays", {
                "game_id": at.game,
                "round": at.round,
                "number": number,
                "kind": kind,
                "seat": event.seat(),
                "dealer": dealer.map(|dealer| dealer.seat),
                "cards": cards_shown(event),
            })?;
        }
        Ok(())
    }

    fn insert_turns(&self, at: &At<'_>, bout: &Bout) -> Result<()> {
        if bout.turns.is_empty() {
            return Ok(());
        }
        let referee = superior::Referee::replay(at.setup, bout)?;
        for ((turn, report), number) in bout.turns.iter().zip(referee.turns).zip(1_i64..) {
            insert!(self, "plays", {
                "game_id": at.game,
                "round": at.round,
                "number": number,
                "kind": "turn",
                "seat": report.bidder,
                "cards": turn.bids.to_string(),
                "move": turn.call,
            })?;
        }
        Ok(())
    }
}

fn insert_round(rounds: &mut Batch<'_>, at: &At<'_>, round: &Round) -> Result<()> {
    let (named, opening) = match round {
        Round::Dealt(round) => (round.opener, None),
        Round::Bout(bout) => (bout.first.map(Opener::known), bout.opening),
    };
    insert!(rounds, "rounds", {
        "game_id": at.game,
        "round": at.round,
        "opener": named.map(|opener| opener.seat),
        "opener_assumed": named.map(|opener| opener.assumed),
        "last_winner": round.dealt().and_then(|round| round.last),
        "opening": opening.map(|opening| Cards(opening.cards.to_vec())),
        "opening_basic": opening.map(|opening| opening.basic),
        "dealer": at.figures.opener.map(|dealer| dealer.seat),
        "dealer_assumed": at.figures.opener.map(|dealer| dealer.assumed),
    })
}

fn insert_entries(entries: &mut Batch<'_>, at: &At<'_>, round: &Round) -> Result<()> {
    for (seat, position) in round.seats().into_iter().zip(1_i64..) {
        let (cell, scored) = (round.cell(seat), at.figures.score_of(seat));
        let side = round.bout().and_then(|bout| bout.side(seat));
        insert!(entries, "entries", {
            "game_id": at.game,
            "round": at.round,
            "position": position,
            "seat": seat,
            "bid": cell.bid().map(|bid| bid.wins()),
            "cards": cell.bid().and_then(|bid| bid.cards()),
            "blind": cell.bid().and_then(|bid| bid.is_blind().then_some(true)),
            "won": cell.wins(),
            "pile": side.map(|side| &side.pile),
            "hand": side.map(|side| &side.hand),
            "given_score": cell.given_score(),
            "score": scored.map(|scored| scored.score),
            "total": scored.map(|scored| scored.total),
        })?;
    }
    Ok(())
}

/// `None` unless the event is a challenge that was entered with its cards.
fn cards_shown(event: &Event) -> Option<String> {
    match event {
        Event::Challenge(challenge) if challenge.style.is_some() => {
            Some(join(challenge.cards.iter().map(|(_, card)| card), " "))
        }
        _ => None,
    }
}
