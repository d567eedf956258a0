//! Ending, reopening and repeating a game, and finding or removing its rounds.

use std::str::FromStr;

use uuid::Uuid;

use super::Round;
use super::superior::Side;
use super::{
    Caps, Cell, DealtRound, EndedBy, Ending, Entry, Game, OpenRound, Seat, SeatId, Setup, Status,
    Tally, limits,
};
use crate::calendar::Instant;
use crate::error::{Error, Result, refuse};
use crate::hint::{Hint, Warning};
use crate::rules::hints;
use crate::words::{count, quote, series};

/// A rematch this soon after a game's start belongs to the same evening. Once a game has gone
/// this long with no change, its table has gone home.
pub const EVENING_MINUTES: i64 = 6 * 60;
/// A raised target is the next multiple of this above the leader, or of a tenth of it in a short game.
const TARGET_STEP: i64 = 50;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RoundRef {
    Number(usize),
    Open,
    Last,
}

impl FromStr for RoundRef {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.to_ascii_lowercase().as_str() {
            "open" => Ok(Self::Open),
            "last" => Ok(Self::Last),
            number => number.parse().map(Self::Number).map_err(|_| {
                Error::unreadable(
                    format!("{} is not a round", quote(text)),
                    "Give its number first, or `open` or `last`, as in 2 Ben 2/8 3.",
                )
            }),
        }
    }
}

impl Game {
    pub fn round_index(&self, which: RoundRef) -> Result<usize> {
        let noun = self.kind().round_noun();
        let scored = self.scored_rounds().len();
        let cause = match which {
            RoundRef::Number(number) if (1..=self.rounds.len()).contains(&number) => {
                return Ok(number - 1);
            }
            RoundRef::Open if self.open_round().is_some() => return Ok(scored),
            RoundRef::Last if scored > 0 => return Ok(scored - 1),
            RoundRef::Number(number) => format!("there is no {noun} {number}"),
            RoundRef::Open => format!("no {noun} is under way"),
            RoundRef::Last => format!("no {noun} has been scored"),
        };
        let so_far = format!("This game has {} scored.", count(scored, noun));
        Err(Error::refused(cause, so_far).or_hint(Hint::ShowGame))
    }

    /// Empties a player's cell in the round under way. They stay in the round.
    pub fn clear_cell(&mut self, seat: SeatId) -> Result<()> {
        let name = self.setup.name(seat);
        let is_filled = |round: &&mut Round| !round.is_scored() && round.cell(seat).has_entry();
        let Some(round) = self.rounds.last_mut().filter(is_filled) else {
            refuse!(
                "{name} has nothing to clear in the round under way",
                "Type over an earlier entry to correct it."
            );
        };
        match round {
            Round::Dealt(round) => round.clear(&self.setup, seat)?,
            Round::Bout(bout) => *bout.side_mut(seat) = Side::new(seat),
        }
        Ok(())
    }

    /// Gives cells of the round at `index` back what they once held.
    pub fn restore_cells(&mut self, index: usize, cells: &[(SeatId, Cell)]) -> Result<()> {
        let (setup, is_last) = (&self.setup, index + 1 == self.rounds.len());
        let round = &mut self.rounds[index];
        for (seat, cell) in cells {
            match round {
                Round::Dealt(round) => round.restore(setup, cell.entry(*seat))?,
                Round::Bout(bout) => bout.side_mut(*seat).restore(cell),
            }
        }
        if !round.is_scored() && !is_last {
            let noun = setup.kind().round_noun();
            refuse!("the next {noun} has begun", "Correct that entry instead.");
        }
        round.validate(setup, index + 1)
    }

    /// Refuses new play in a game that is over.
    pub fn require_playing(&self) -> Result<()> {
        let tally = Tally::of(self);
        let status = tally.status;
        if status == Status::Playing {
            Ok(())
        } else if self.setup.has_totals() {
            refuse!(
                "this game is {status}, and known by its totals alone",
                Hint::Rematch,
                hints::drop_totals()
            )
        } else {
            let mut refusal = Error::refused(format!("this game is {status}"), Hint::Rematch);
            refusal.hints.extend(self.ways_to_play_on(&tally));
            Err(refusal)
        }
    }

    /// For a game that is over. The likeliest first.
    pub fn ways_to_play_on(&self, tally: &Tally) -> Vec<Hint> {
        let play_off = self.can_be_played_off(tally).then_some(Hint::PlayOff);
        let has_reached_limit = matches!(
            tally.limit_reached,
            Some(EndedBy::Target | EndedBy::Floor | EndedBy::RoundLimit)
        );
        if self.setup.has_totals() {
            Vec::new()
        } else if has_reached_limit
            && tally.status == Status::Finished
            && self.open_round().is_none()
        {
            play_off
                .into_iter()
                .chain([self.raise_limit(tally)])
                .collect()
        } else {
            vec![play_off.unwrap_or(Hint::Reopen)]
        }
    }

    /// A shared win that was called short of the game's limit needs no play-off: the game goes on.
    pub fn can_be_played_off(&self, tally: &Tally) -> bool {
        let setup = &self.setup;
        let has_limit = setup.target.is_some() || setup.round_limit.is_some();
        let has_run_its_course =
            tally.limit_reached.is_some() || setup.play_off_after.is_some() || !has_limit;
        has_run_its_course && !self.scored_rounds().is_empty() && tally.is_shared_win(setup)
    }

    /// The step that lets a game play on past the limit that it has reached.
    fn raise_limit(&self, tally: &Tally) -> Hint {
        if tally.limit_reached == Some(EndedBy::RoundLimit) {
            return Hint::RaiseRoundLimit(limits::ROUNDS.at_most(self.round_number() as i64));
        }
        if tally.limit_reached == Some(EndedBy::Floor) {
            return Hint::command("To play on, lift the floor", "set --floor none");
        }
        let totals = tally.standings.iter().map(|standing| standing.total);
        let best = totals.max().unwrap_or(0);
        let step = if best < TARGET_STEP / 3 {
            TARGET_STEP / 10
        } else {
            TARGET_STEP
        };
        Hint::RaiseTarget(limits::TARGET.at_most((best / step + 1) * step))
    }

    pub fn end(&mut self, ending: Ending) -> Result<()> {
        let status = match ending {
            Ending::Finished => Status::Finished,
            Ending::Abandoned => Status::Abandoned,
        };
        if Tally::of(self).status == status {
            refuse!(
                "this game is already {ending}",
                Hint::Rematch,
                Hint::StartGame
            );
        }
        self.setup.ending = Some(ending);
        self.setup.order.clear();
        Ok(())
    }

    /// What there is to say of a round that the end of the game has left unscored. It is a doubt
    /// if the round would change who wins, with nothing for those who have no score in it.
    pub fn unscored_round(&self) -> Option<Warning> {
        let round = self.open_round()?;
        let noun = self.kind().round_noun();
        let open = OpenRound::of(self, &Tally::of(self)).ok()?;
        let so_far = |seat| match &open.part(self.setup.first_of_side(seat))?.cell {
            &Cell::Counting(bid, wins) => Cell::Won(bid, wins).score(&self.setup, seat),
            cell => cell.score(&self.setup, seat),
        };
        let entry = |seat| Entry::of_score(seat, so_far(seat).unwrap_or(0));
        let mut counted = self.clone();
        if round.seats().into_iter().any(|seat| so_far(seat).is_some()) {
            let mut scored = DealtRound::default();
            scored.entries.extend(round.seats().into_iter().map(entry));
            counted.put_latest(Round::Dealt(scored));
        }
        let (without, with) = (self.winners_in_words(), counted.winners_in_words());
        Some(if without == with {
            Warning::new(format!("the {noun} under way is kept, but not scored"))
        } else {
            Warning::doubtful(format!(
                "the game goes to {with} if the {noun} under way counts, and to {without} if not"
            ))
        })
    }

    fn winners_in_words(&self) -> String {
        let winners = self.setup.one_a_side(Tally::of(self).winners(&self.setup));
        if winners.is_empty() {
            return "nobody".to_owned();
        }
        series(
            winners.into_iter().map(|seat| self.setup.side_name(seat)),
            "and",
        )
    }

    /// Plays on, up to new `caps`. With none, a shared win is played off.
    pub fn reopen(&mut self, caps: Caps) -> Result<()> {
        self.setup.order.clear();
        let before = Tally::of(self);
        if !caps.is_empty() {
            let first_limits = self.setup.first_limits.unwrap_or(self.setup.limits());
            caps.apply(&mut self.setup);
            self.setup.first_limits = Some(first_limits);
        } else if self.can_be_played_off(&before) {
            self.setup.play_off_after =
                Some(limits::ROUNDS.at_most(self.scored_rounds().len() as i64));
        } else if before.limit_reached == Some(EndedBy::PlayOff) {
            self.setup.play_off_after = None;
        }
        let was = self.setup.ending.take();
        let tally = Tally::of(self);
        // Taking back an abandonment is worth doing even where the game then stands as finished.
        if tally.status == Status::Playing || was == Some(Ending::Abandoned) {
            return Ok(());
        }
        if self.setup.has_totals() {
            refuse!(
                "this game is known by its totals alone",
                hints::drop_totals()
            );
        }
        let limit = match tally.limit_reached {
            Some(EndedBy::Target) => "target",
            Some(EndedBy::Floor) => "floor",
            _ => "round limit",
        };
        refuse!(
            "this game has reached its {limit}",
            self.raise_limit(&tally)
        )
    }

    /// The same table again, by the `terms` of this or an earlier game.
    pub fn rematch(&self, uuid: Uuid, now: Instant, terms: &Setup) -> Self {
        let old = &self.setup;
        let afresh = |seat: &Seat| Seat {
            start_points: 0,
            level_points: None,
            settled_absences: 0,
            total: None,
            ..seat.clone()
        };
        let mut setup = Setup {
            uuid,
            started_at: now,
            opener: self.rematch_opener(),
            ending: None,
            order: Vec::new(),
            note: None,
            seats: old.playing().map(afresh).collect(),
            play_off_after: None,
            first_limits: None,
            ..old.clone()
        };
        setup.inherit(terms);
        setup.fit_hands(setup.seats.len());
        let same_evening = (0..EVENING_MINUTES).contains(&now.minutes_since(old.started_at));
        if !same_evening {
            setup.date = now.local_date();
            setup.location = None;
        }
        Self {
            setup,
            rounds: Vec::new(),
        }
    }

    /// Whoever was due to deal, or the first seat if they have left.
    pub fn rematch_opener(&self) -> Option<SeatId> {
        if !self.kind().has_dealer() {
            return None;
        }
        let playing: Vec<SeatId> = self.setup.playing().map(|seat| seat.id).collect();
        match Tally::of(self).opener {
            Some(due) if playing.contains(&due.seat) => Some(due.seat),
            _ => playing.first().copied(),
        }
    }
}
