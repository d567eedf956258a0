//! The pad as on paper: a column a player and a row a round, over the totals.

use ratatui::text::{Line, Span};

use super::sheet::{self, Measure, Player, Row};
use super::style;
use crate::play::focus;
use crate::play::pad::Pad;
use crate::rules::Kind;

/// A name this long may be cut short, to keep the columns.
const LONG_NAME: usize = 14;
const WIDEST_COLUMN: usize = 44;
const CHALLENGES_TITLE: &str = "Ch";
const CHALLENGES_WIDTH: usize = 4;
/// With fewer rows than this to fill, the rules above and below the rounds are left out.
const RULED_FROM: usize = 7;

pub struct Upright<'a> {
    pad: &'a Pad<'a>,
    players: Vec<Player>,
    label: usize,
    column: usize,
    challenges: usize,
}

impl<'a> Upright<'a> {
    /// `None` where the players cannot stand side by side in `room` columns.
    pub fn fit(pad: &'a Pad<'a>, room: usize) -> Option<Self> {
        let kind = pad.game().record.kind();
        let players = sheet::players(pad);
        let label = focus::rows(pad.game()).to_string().len().max(2);
        let challenges = match kind {
            Kind::Blocks => CHALLENGES_WIDTH,
            Kind::Superior | Kind::Other => 0,
        };
        let column = room.saturating_sub(label + challenges) / players.len().max(1);
        let titles = players
            .iter()
            .map(|each| format!("{}{}", each.key, each.name));
        let name = style::widest(titles).min(LONG_NAME);
        let total = style::widest(players.iter().flat_map(|each| [&each.total, &each.place]));
        let latest = sheet::rounds_in_view(pad, 2).into_iter();
        let latest: Vec<Row> = latest.map(|round| sheet::row(pad, round)).collect();
        let square = Measure::of(&latest, kind).least();
        if column <= name.max(total).max(square) {
            return None;
        }
        Some(Self {
            pad,
            players,
            label,
            column: column.min(WIDEST_COLUMN),
            challenges,
        })
    }

    /// The names, two rounds and the totals.
    pub fn least_rows(&self) -> usize {
        1 + focus::rows(self.pad.game()).min(2) + self.totals().len()
    }

    pub fn lines(&self, width: usize, height: usize) -> Vec<Line<'static>> {
        let totals = self.totals();
        let rules = Vec::from_iter((height >= RULED_FROM).then(|| style::rule(width)));
        let room = height.saturating_sub(1 + 2 * rules.len() + totals.len());
        let rounds = sheet::rounds_in_view(self.pad, room).into_iter();
        let rows: Vec<Row> = rounds.map(|round| sheet::row(self.pad, round)).collect();
        let measure = Measure::of(&rows, self.pad.game().record.kind());
        let rows = rows.iter().map(|row| self.round(row, measure)).collect();
        [vec![self.names()], rules.clone(), rows, rules, totals].concat()
    }

    /// A line with nothing in its margin, and something of each player in their column.
    fn across(&self, of: impl Fn(&Player) -> Vec<Span<'static>>) -> Line<'static> {
        let mut spans = vec![style::blank(self.label)];
        for player in &self.players {
            spans.push(style::blank(1));
            spans.extend(style::centred(of(player), self.column - 1));
        }
        Line::from(spans)
    }

    fn names(&self) -> Line<'static> {
        let mut line = self.across(|player| {
            let name = style::cut(&player.name, self.column - 1 - player.key.len());
            vec![
                Span::styled(player.key.clone(), style::ACCENT),
                Span::styled(name, player.name_style),
            ]
        });
        let title = style::flush_right(CHALLENGES_TITLE, self.challenges);
        line.push_span(Span::styled(title, style::FAINT));
        line
    }

    fn round(&self, row: &Row, measure: Measure) -> Line<'static> {
        let label = style::flush_right(&row.number.to_string(), self.label);
        let label_style = if row.is_current {
            style::ACCENT
        } else {
            style::FAINT
        };
        let mut spans = vec![Span::styled(label, label_style)];
        let room = measure.within(self.column - 1);
        let before = (self.column - 1 - room) / 2;
        for square in &row.squares {
            let mark = if square.has_opened { "*" } else { " " };
            spans.push(style::blank(before));
            spans.push(Span::styled(mark, style::FAINT));
            spans.extend(square.spans(measure, room));
            spans.push(style::blank(self.column - 1 - room - before));
        }
        let is_unlikely = row.challenges.ends_with('!');
        let style = if is_unlikely {
            style::WARNING
        } else {
            style::FAINT
        };
        let challenges = style::flush_right(&row.challenges, self.challenges);
        spans.push(Span::styled(challenges, style));
        Line::from(spans)
    }

    /// Each total with its place beside it, or else under it.
    fn totals(&self) -> Vec<Line<'static>> {
        let total = |player: &Player| Span::styled(player.total.clone(), player.total_style);
        let place = |player: &Player| Span::styled(player.place.clone(), player.place_style());
        let both = |player: &Player| format!("{}  {}", player.total, player.place);
        if self.players.iter().all(|player| player.place.is_empty()) {
            vec![self.across(|player| vec![total(player)])]
        } else if style::widest(self.players.iter().map(both)) + 1 < self.column {
            vec![self.across(|player| vec![total(player), style::blank(2), place(player)])]
        } else {
            vec![
                self.across(|player| vec![total(player)]),
                self.across(|player| vec![place(player)]),
            ]
        }
    }
}
