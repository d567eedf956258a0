//! Gathers the statistics of one title, a game at a time, so that a season of
//! any size needs little memory.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::bidding::Opened;
use super::exact::Exact;
use super::ranking::{Career, Placing, PointsMerit};
use super::{Bidding, Feat, Record, Streak, Wrestling};
use crate::calendar::Date;
use crate::error::Result;
use crate::rules::league::LeagueRules;
use crate::rules::superior::Referee;
use crate::rules::{LoadedGame, Name, Round, Seat, Standing, Title};
use crate::words::Keyword;

/// Games in which one player finished ahead of, level with or behind another.
#[derive(Debug, Clone, Copy, Default, serde::Serialize)]
pub struct Meetings {
    pub ahead: i64,
    pub level: i64,
    pub behind: i64,
}

impl Meetings {
    pub const ENOUGH_GAMES: i64 = 6;
    pub const ENOUGH_LEAD: i64 = 3;

    pub fn games(&self) -> i64 {
        self.ahead + self.level + self.behind
    }

    /// Whether there are enough games, and enough more lost than won, to speak of.
    pub fn is_losing_record(&self) -> bool {
        self.games() >= Self::ENOUGH_GAMES && self.behind - self.ahead >= Self::ENOUGH_LEAD
    }

    fn add(&mut self, own: &Standing, theirs: &Standing) {
        match own.place.cmp(&theirs.place) {
            Ordering::Less => self.ahead += 1,
            Ordering::Equal => self.level += 1,
            Ordering::Greater => self.behind += 1,
        }
    }

    /// By the share of games spent behind, as an exact fraction, and then by their number.
    fn compare_toughness(&self, other: &Self) -> Ordering {
        let by_share = (self.behind * other.games()).cmp(&(other.behind * self.games()));
        by_share.then(self.behind.cmp(&other.behind))
    }
}

/// What is counted alike for one player and for the group.
#[derive(Debug, Clone, Default)]
pub struct Figures {
    pub games: i64,
    /// Of the games, those that have points, those that have rounds, and those that have any
    /// bid or pile. A figure rests only on the games that can supply it.
    pub games_with_points: i64,
    pub games_with_rounds: i64,
    pub games_with_details: i64,
    pub rounds: i64,
    /// The days on which there was a game.
    pub evenings: i64,
    latest_evening: Option<Date>,
    pub records: BTreeMap<Feat, Record>,
    pub bidding: Bidding,
    pub wrestling: Wrestling,
}

impl Figures {
    fn add_game(&mut self, game: &LoadedGame, rounds: usize, has_details: bool) {
        self.games += 1;
        self.games_with_points += i64::from(game.record.has_points());
        self.games_with_rounds += i64::from(rounds > 0);
        self.games_with_details += i64::from(has_details);
        self.rounds += rounds as i64;
        let date = Some(game.setup().date);
        self.evenings += i64::from(self.latest_evening != date);
        self.latest_evening = date;
    }

    /// Whoever set a record first keeps it.
    fn claim_record(&mut self, feat: Feat, value: i64, game: &LoadedGame, seat: &Seat) {
        let date = game.setup().date;
        let mut previous = None;
        if let Some(best) = self.records.get_mut(&feat) {
            if best.value == value && best.latest_game != game.id {
                best.games += 1;
                best.latest_game = game.id;
            }
            if feat.merit(game, best.value) >= feat.merit(game, value) {
                return;
            }
            previous = if best.date == date {
                best.previous
            } else {
                Some(best.value)
            };
        }
        let record = Record {
            value,
            player: seat.name.clone(),
            holder: match feat {
                Feat::LongestStreak => seat.name.to_string(),
                _ => game.setup().side_name(seat.id),
            },
            game: game.id,
            date,
            previous,
            games: 1,
            latest_game: game.id,
        };
        self.records.insert(feat, record);
    }
}

#[derive(Debug, Clone, Default)]
pub struct PlayerStats {
    pub wins: i64,
    pub points: i64,
    pub(super) career: Career,
    pub streak: Streak,
    pub opponents: BTreeMap<Name, Meetings>,
    pub partners: BTreeMap<Name, Partnership>,
    pub figures: Figures,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Partnership {
    pub games: i64,
    pub wins: i64,
}

impl PlayerStats {
    /// Who finished ahead in the largest share of the games together, then in the most.
    /// Of equals, it is the first by name. Only those who are `considered` can be it.
    pub fn toughest_opponent(
        &self,
        considered: impl Fn(&Meetings) -> bool,
    ) -> Option<(&Name, &Meetings)> {
        self.opponents
            .iter()
            .filter(|(_, meetings)| meetings.behind > 0 && considered(meetings))
            .min_by(|(_, a), (_, b)| b.compare_toughness(a))
    }

    pub fn beaten(&self) -> f64 {
        self.career.beaten().value()
    }

    pub fn league_points(&self, rules: &LeagueRules) -> Option<f64> {
        self.career.league_points(rules).map(Exact::value)
    }

    fn add_result(&mut self, game: &LoadedGame, seat: &Seat, standing: &Standing) {
        let won = standing.place == 1;
        self.figures
            .add_game(game, standing.rounds, has_details(game, seat));
        self.wins += i64::from(won);
        self.points += standing.points;
        let places = game
            .sides()
            .filter(|(_, each)| each.counts)
            .map(|(_, each)| each.place);
        let placing = Placing::among(standing.place, places);
        let is_comparable = game.record.has_points() && !standing.is_flattered;
        let merit = PointsMerit::of(standing.points, is_comparable, game.setup().low_wins());
        self.career.add(placing, merit);
        self.streak.add(won);
        for (other, theirs) in counted_players(game) {
            if !other.is_with(seat) {
                let meetings = self.opponents.entry(other.name.clone()).or_default();
                meetings.add(standing, theirs);
            } else if other.id != seat.id {
                let together = self.partners.entry(other.name.clone()).or_default();
                together.games += 1;
                together.wins += i64::from(won);
            }
        }
    }
}

#[derive(Debug, Clone)]
pub struct Analysis {
    pub title: Title,
    pub rules: LeagueRules,
    /// Whom to follow. Empty means everyone.
    pub subjects: Vec<Name>,
    /// The subjects taken together.
    pub group: Figures,
    pub players: BTreeMap<Name, PlayerStats>,
}

impl Analysis {
    pub fn new(title: Title, subjects: &[Name], rules: LeagueRules) -> Self {
        Self {
            title,
            rules,
            subjects: subjects.to_vec(),
            group: Figures::default(),
            players: BTreeMap::new(),
        }
    }

    /// Takes in a game, if it counts for every subject.
    pub fn add(&mut self, game: &LoadedGame, is_guest: impl Fn(&Seat) -> bool) -> Result<()> {
        let counts = !game.setup().friendly && counted_players(game).next().is_some();
        let took_part = |name: &Name| counted_players(game).any(|(seat, _)| seat.name == *name);
        if !counts || !self.subjects.iter().all(took_part) {
            return Ok(());
        }
        let any_details = game
            .setup()
            .seats
            .iter()
            .any(|seat| has_details(game, seat));
        self.group
            .add_game(game, game.record.scored_rounds().len(), any_details);
        for (seat, standing) in counted_players(game) {
            if self.follows(&seat.name, is_guest(seat)) {
                self.add_player(game, seat, standing, is_guest(seat))?;
            }
        }
        Ok(())
    }

    /// A guest is followed only when asked for by name.
    fn follows(&self, name: &Name, is_guest: bool) -> bool {
        if self.subjects.is_empty() {
            !is_guest
        } else {
            self.subjects.contains(name)
        }
    }

    fn add_player(
        &mut self,
        game: &LoadedGame,
        seat: &Seat,
        standing: &Standing,
        is_guest: bool,
    ) -> Result<()> {
        let player = self.players.entry(seat.name.clone()).or_default();
        player.add_result(game, seat, standing);
        let feats = if is_guest { &[] } else { Feat::ALL };
        for &feat in feats {
            if let Some(value) = feat.measure(game, seat, standing, player.streak) {
                player.figures.claim_record(feat, value, game, seat);
                self.group.claim_record(feat, value, game, seat);
            }
        }
        add_rounds(game, seat, &mut player.figures, &mut self.group)
    }

    /// In the order of the standings.
    pub fn ranked(&self) -> Vec<(&Name, &PlayerStats)> {
        let mut ranked: Vec<_> = self.players.iter().collect();
        ranked
            .sort_by_cached_key(|(name, stats)| stats.career.merit(&self.rules).listing_key(name));
        ranked
    }
}

/// Whether any of a player's scored rounds has its bid or its pile.
fn has_details(game: &LoadedGame, seat: &Seat) -> bool {
    let is_detailed = |round: &Round| round.cell(seat.id).notation().is_some();
    game.record.scored_rounds().iter().any(is_detailed)
}

/// Those on whose record the game goes.
fn counted_players(game: &LoadedGame) -> impl Iterator<Item = (&Seat, &Standing)> {
    game.players().filter(|(_, standing)| standing.counts)
}

/// Counts each round that `seat` played, for its player and for the group.
fn add_rounds(
    game: &LoadedGame,
    seat: &Seat,
    own: &mut Figures,
    group: &mut Figures,
) -> Result<()> {
    let setup = game.setup();
    for (_, round, tally) in game.scored_rounds() {
        match round {
            Round::Dealt(round) => {
                let Some((bid, won)) = round.entry(seat.id).and_then(|entry| entry.result()) else {
                    continue;
                };
                let opened = Opened::seen_from(seat.id, tally);
                let score = tally.score_of(seat.id).map_or(0, |scored| scored.score);
                own.bidding.add(bid, won, score, opened);
                group.bidding.add(bid, won, score, opened);
            }
            Round::Bout(bout) => {
                let Some(side) = bout.side(seat.id) else {
                    continue;
                };
                // Most bouts are not refereed, and need no cards dealt.
                let turns = if bout.turns.is_empty() {
                    Vec::new()
                } else {
                    Referee::replay(setup, bout)?.turns
                };
                let winner = tally.winner();
                own.wrestling.add(setup, bout, side, winner, &turns);
                group.wrestling.add(setup, bout, side, winner, &turns);
            }
        }
    }
    Ok(())
}
