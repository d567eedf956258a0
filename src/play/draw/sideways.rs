//! The pad for a table too large to stand side by side: a row a player, with as many rounds as
//! fit. On a low screen the players are dealt into panes.

use ratatui::text::{Line, Span};

use super::sheet::{self, Measure, Player, Row};
use super::style;
use crate::play::pad::Pad;

const BETWEEN_PANES: &str = " │";
/// A name is cut to this, to make room for the round under way, and never to less.
const SHORT_NAME: usize = 4;
const NARROWEST_PANE: usize = 12;
/// One that has room for the round under way.
const USEFUL_PANE: usize = 18;
/// One that can set its totals apart from the rounds.
const ROOMY_PANE: usize = 44;
const MOST_ROUNDS: usize = 12;

/// The rows for the fewest panes that fit in `height`, each under a line of round numbers.
pub fn rows_wanted(players: usize, width: usize, height: usize) -> usize {
    let rows_in = |panes: usize| 1 + players.div_ceil(panes);
    let most_panes = (width / USEFUL_PANE).max(1);
    let fitting = (1..most_panes).map(rows_in).find(|&rows| rows <= height);
    fitting.unwrap_or(rows_in(most_panes))
}

/// The widths of a pane's parts.
struct Pane {
    key: usize,
    name: usize,
    square: usize,
    total: usize,
    place: usize,
    measure: Measure,
    rows: Vec<Row>,
}

pub fn lines(pad: &Pad<'_>, width: usize, height: usize) -> Vec<Line<'static>> {
    let players = sheet::players(pad);
    let most_panes = (width / NARROWEST_PANE).max(1);
    let panes = players.len().div_ceil(height.saturating_sub(1).max(1));
    let panes = panes.clamp(1, most_panes);
    let per_pane = players.len().div_ceil(panes);
    let between = style::width(BETWEEN_PANES);
    let room = width.saturating_sub((panes - 1) * between) / panes;
    let pane = Pane::fit(pad, &players, room);

    let mut lines = vec![Line::default(); 1 + per_pane];
    for (number, group) in players.chunks(per_pane).enumerate() {
        let first = number * per_pane;
        let players = (first..).zip(group).map(|(at, each)| pane.player(at, each));
        for (line, spans) in lines
            .iter_mut()
            .zip([pane.titles()].into_iter().chain(players))
        {
            if number > 0 {
                line.push_span(Span::styled(BETWEEN_PANES, style::FAINT));
            }
            line.extend(spans);
        }
    }
    lines
}

impl Pane {
    fn fit(pad: &Pad<'_>, players: &[Player], room: usize) -> Self {
        let rows_in = |count: usize| -> Vec<Row> {
            let rounds = sheet::rounds_in_view(pad, count).into_iter();
            rounds.map(|round| sheet::row(pad, round)).collect()
        };
        let measure = Measure::of(&rows_in(MOST_ROUNDS), pad.game().record.kind());
        let key = style::widest(players.iter().map(|player| &player.key));
        let gap = if room >= ROOMY_PANE { 3 } else { 1 };
        let total = gap + style::widest(players.iter().map(|player| &player.total)).max(2);
        let place = match style::widest(players.iter().map(|player| &player.place)) {
            0 => 0,
            widest => 1 + widest,
        };
        let shared = room.saturating_sub(key + total + place);
        let longest = style::widest(players.iter().map(|player| &player.name));
        let beside_a_round = shared.saturating_sub(measure.least() + 1);
        let name = if beside_a_round >= longest.min(SHORT_NAME) {
            longest.min(beside_a_round)
        } else {
            longest.min(shared)
        };
        let for_rounds = shared - name;
        let square = if for_rounds >= 2 * (measure.full() + 2) {
            measure.full() + 2
        } else {
            measure.least() + 1
        };
        Self {
            key,
            name,
            square,
            total,
            place,
            measure,
            rows: rows_in((for_rounds / square).min(MOST_ROUNDS)),
        }
    }

    /// Each round's number, with its challenges where they fit.
    fn titles(&self) -> Vec<Span<'static>> {
        let mut spans = vec![style::blank(self.key + self.name)];
        for row in &self.rows {
            let mut title = row.number.to_string();
            let with_challenges = format!("{title}: {} ch", row.challenges);
            if !row.challenges.is_empty() && with_challenges.len() < self.square {
                title = with_challenges;
            }
            let style = if row.is_current {
                style::ACCENT
            } else {
                style::FAINT
            };
            spans.push(style::blank(1));
            spans.extend(style::centred(
                vec![Span::styled(title, style)],
                self.square - 1,
            ));
        }
        spans.push(style::blank(self.total + self.place));
        spans
    }

    fn player(&self, position: usize, player: &Player) -> Vec<Span<'static>> {
        let mut spans = vec![
            Span::styled(style::flush_right(&player.key, self.key), style::ACCENT),
            Span::styled(
                style::flush_left(&player.name, self.name),
                player.name_style,
            ),
        ];
        let room = self.measure.within(self.square - 1);
        for square in self.rows.iter().map(|row| &row.squares[position]) {
            let mark = if square.has_opened { "*" } else { "" };
            spans.push(Span::styled(
                style::flush_right(mark, self.square - room),
                style::FAINT,
            ));
            spans.extend(square.spans(self.measure, room));
        }
        let total = style::flush_right(&player.total, self.total);
        let place = style::flush_right(&player.place, self.place);
        spans.push(Span::styled(total, player.total_style));
        spans.push(Span::styled(place, player.place_style()));
        spans
    }
}
