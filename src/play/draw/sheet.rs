//! What the pad holds, before it is laid out: its players, and a row of squares a round.

use ratatui::style::Style;
use ratatui::text::Span;

use super::style;
use crate::play::focus::{self, Cell};
use crate::play::pad::Pad;
use crate::play::question::{EntryMode, Question, challenge_winners};
use crate::rules::blocks::notation::is_figures;
use crate::rules::superior::{self, Cards};
use crate::rules::{Kind, LoadedGame, Round, SeatId, blocks, scores};
use crate::view;
use crate::words::ordinal;

/// The least of a pile that is worth showing.
const SHORTEST_EXCERPT: usize = 7;

pub struct Player {
    /// The key that counts a challenge for them, with a space after it, or nothing.
    pub key: String,
    pub name: String,
    pub total: String,
    /// Empty before there are any points.
    pub place: String,
    pub name_style: Style,
    pub total_style: Style,
}

pub struct Row {
    pub number: usize,
    pub squares: Vec<Square>,
    /// How many challenges it had, with a `!` if that is unlikely.
    pub challenges: String,
    pub is_current: bool,
}

#[derive(Default)]
pub struct Square {
    pub has_opened: bool,
    entry: String,
    /// The entry as it is typed, for a narrow column.
    brief: String,
    score: String,
    score_style: Style,
    is_current: bool,
}

/// How the squares of a pad share their width, so that their scores line up.
#[derive(Clone, Copy)]
pub struct Measure {
    entry: usize,
    brief: usize,
    score: usize,
}

impl Player {
    pub fn place_style(&self) -> Style {
        if self.total_style == style::LEADER {
            style::LEADER
        } else {
            style::FAINT
        }
    }
}

pub fn players(pad: &Pad<'_>) -> Vec<Player> {
    let game = pad.game();
    let has_keys = game.record.kind() == Kind::Blocks && pad.mode == EntryMode::PlayByPlay;
    let in_round = scores::actions::seats(&game.record);
    let asked = pad.question().cell(game).map(|cell| cell.seat);
    let has_leader = game.players().any(|(_, standing)| standing.place > 1);
    let mut players = Vec::new();
    for (seat, standing) in game.players() {
        let key = match in_round.iter().position(|&own| own == seat.id) {
            Some(index) if has_keys => format!("{} ", index + 1),
            _ => String::new(),
        };
        let place = if seat.left {
            "left".to_owned()
        } else if has_leader || game.has_points() {
            ordinal(standing.place)
        } else {
            String::new()
        };
        let name_style = if asked == Some(seat.id) {
            style::ACCENT
        } else if seat.left {
            style::FAINT
        } else {
            style::STRONG
        };
        let leads = has_leader && standing.place == 1;
        players.push(Player {
            key,
            name: seat.name.to_string(),
            total: standing.total.to_string(),
            place,
            name_style,
            total_style: if leads { style::LEADER } else { style::STRONG },
        });
    }
    players
}

/// The indices of at most `room` rounds: the latest, or those up to where the arrows have gone.
/// The round under way is always among them, if there is room for two.
pub fn rounds_in_view(pad: &Pad<'_>, room: usize) -> Vec<usize> {
    let count = focus::rows(pad.game());
    let latest = count.saturating_sub(room)..count;
    match pad.question().cell(pad.game()) {
        Some(Cell { round, .. }) if round < latest.start && room > 1 => {
            (round..round + room - 1).chain([count - 1]).collect()
        }
        Some(Cell { round, .. }) if round < latest.start && room == 1 => vec![round],
        _ => latest.collect(),
    }
}

pub fn row(pad: &Pad<'_>, round: usize) -> Row {
    let game = pad.game();
    let question = pad.question();
    let asked = question.cell(game);
    let mut squares = Vec::new();
    for seat in &game.setup().seats {
        let cell = Cell {
            round,
            seat: seat.id,
        };
        let mut square = Square::of(game, cell);
        if asked == Some(cell) {
            square.show_typing(question, pad.line.text());
        }
        squares.push(square);
    }
    let current = asked.map_or(game.record.scored_rounds().len(), |cell| cell.round);
    Row {
        number: round + 1,
        squares,
        challenges: challenges(game, round),
        is_current: round == current,
    }
}

fn challenges(game: &LoadedGame, index: usize) -> String {
    let Some(Round::Blocks(round)) = game.record.rounds.get(index) else {
        return String::new();
    };
    match round.challenges() {
        Some(count) if round.unlikely_count(game.setup().deal).is_some() => format!("{count}!"),
        Some(count) => count.to_string(),
        None if round.log.is_empty() => String::new(),
        None => challenge_winners(game).len().to_string(),
    }
}

impl Square {
    fn of(game: &LoadedGame, Cell { round, seat }: Cell) -> Self {
        let Some((played, tally)) = game
            .record
            .rounds
            .get(round)
            .zip(game.tally.rounds.get(round))
        else {
            return Self::default();
        };
        let mut square = Self {
            has_opened: tally.known_opener() == Some(seat),
            entry: played.notation(seat).unwrap_or_default(),
            ..Self::default()
        };
        let scored = tally.score_of(seat).map(|scored| scored.score);
        if let Some(score) = scored.or(played.given_score(seat)) {
            square.score = signed(score);
        }
        match played {
            Round::Blocks(round) => square.add_bid(game, round, seat),
            Round::Superior(bout) if scored.is_none() => square.add_pile_so_far(game, bout, seat),
            Round::Superior(_) if tally.winner() == Some(seat) => {
                square.score_style = style::STRONG
            }
            Round::Superior(_) | Round::Scores(_) => {}
        }
        square
    }

    fn add_bid(&mut self, game: &LoadedGame, round: &blocks::Round, seat: SeatId) {
        if let Some(counted) = view::blocks::entry_so_far(game, round, seat) {
            self.entry = counted;
        }
        if let Some((bid, won)) = round.entry(seat).and_then(|entry| entry.result()) {
            self.score = signed(bid.score(won));
            self.score_style = style::of_accuracy(bid.accuracy(won));
        }
        let digits = self.entry.replace(['/', '='], "");
        if digits.len() <= 3 {
            self.brief = digits;
        }
    }

    fn add_pile_so_far(&mut self, game: &LoadedGame, bout: &superior::Bout, seat: SeatId) {
        let setup = game.setup();
        if let Some(side) = bout.side(seat).filter(|side| side.is_in()) {
            self.score = signed(side.score(setup));
        } else if let Some(pile) = view::superior::pile_so_far(setup, bout, seat) {
            let cards: Cards = pile.parse().unwrap_or_default();
            self.score = signed(superior::sum(setup, seat, &cards));
            self.score_style = style::FAINT;
            self.entry = pile;
        }
    }

    /// Makes this the square that is being asked for. Figures appear in it as they are typed.
    fn show_typing(&mut self, question: Question, line: &str) {
        self.is_current = true;
        let digits: Vec<char> = line.chars().filter(char::is_ascii_digit).collect();
        let is_run = is_figures(line) && digits.len() == line.len();
        match (question, &digits[..]) {
            (Question::Bid(_), [bid]) if is_run => self.entry = format!("{bid}/_"),
            (Question::Bid(_), [bid, cards]) if is_run => self.entry = format!("{bid}/{cards}=_"),
            (Question::Bid(_), _) => self.entry = "_".to_owned(),
            (Question::Wins(_), _) => {
                let bid = self.entry.split('=').next().unwrap_or_default();
                self.entry = format!("{bid}=_");
            }
            (Question::Score(_), _) if line.parse::<i32>().is_ok() => self.score = line.to_owned(),
            (Question::Score(_), _) => self.score = "_".to_owned(),
            _ if self.entry.is_empty() && self.score.is_empty() => self.entry = "_".to_owned(),
            _ => {}
        }
    }

    /// The square in exactly `room` columns.
    pub fn spans(&self, measure: Measure, room: usize) -> Vec<Span<'static>> {
        let beside_score = room.saturating_sub(measure.score + 1);
        let is_roomy = measure.entry > 0 && beside_score >= measure.entry.min(SHORTEST_EXCERPT);
        let entry = if self.score.is_empty() && !self.entry.is_empty() {
            style::flush_left(&self.entry, room)
        } else if is_roomy {
            style::flush_left(&self.entry, beside_score)
        } else if measure.brief > 0 && room >= measure.brief + measure.score {
            self.brief.clone()
        } else {
            String::new()
        };
        let score = style::flush_right(&self.score, room.saturating_sub(style::width(&entry)));
        if self.is_current {
            return vec![Span::styled(entry + &score, style::CURSOR)];
        }
        vec![Span::raw(entry), Span::styled(score, self.score_style)]
    }
}

impl Measure {
    /// A Blocks pad keeps room for a whole entry from the start, so that nothing shifts.
    pub fn of(rows: &[Row], kind: Kind) -> Self {
        let least = match kind {
            Kind::Blocks => Square {
                entry: "4/5=3".to_owned(),
                brief: "453".to_owned(),
                ..Square::default()
            },
            Kind::Superior => Square {
                entry: "AH 10 9 8 7 6".to_owned(),
                ..Square::default()
            },
            Kind::Other => Square::default(),
        };
        let squares = || rows.iter().flat_map(|row| &row.squares).chain([&least]);
        Self {
            entry: style::widest(squares().map(|square| &square.entry)),
            brief: style::widest(squares().map(|square| &square.brief)),
            score: style::widest(squares().map(|square| &square.score)).max("+10".len()),
        }
    }

    /// The width that shows all of every square.
    pub fn full(self) -> usize {
        match self.entry {
            0 => self.score,
            entry => entry + 2 + self.score,
        }
    }

    /// The best width for a square in `room` columns. Where it must close up, it keeps further
    /// from its neighbours than its entry is from its score.
    pub fn within(self, room: usize) -> usize {
        if self.brief == 0 {
            return self
                .full()
                .min(room.saturating_sub(1).max(self.score).min(room));
        }
        let spaced = [
            self.full(),
            self.entry + 1 + self.score,
            self.brief + 1 + self.score,
            self.brief + self.score,
        ];
        let fitting = spaced.into_iter().find(|&width| width < room);
        fitting.unwrap_or(self.least()).min(room)
    }

    /// The width that shows each score, and the bids of the round under way.
    pub fn least(self) -> usize {
        let bid = if self.brief > 0 { self.entry } else { 0 };
        self.score.max(bid)
    }
}

fn signed(score: i64) -> String {
    match score {
        0 => "0".to_owned(),
        _ => format!("{score:+}"),
    }
}
