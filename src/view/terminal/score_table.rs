//! Fits a game's scores to a width: a column a player and a row a round. Players who do not fit
//! go into a further band below. In print nothing is left out, and words wrap. On the pad's
//! screen rows are short too, so there text is cut and only the latest rounds are shown.

use std::ops::Range;

use console::measure_text_width;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::table::{widest, wrap};
use crate::view::names::{cut, cut_apart};
use crate::view::score_table::{PlayerColumn, ScoreTable, Square};

/// A pile may wrap or be cut, so it asks for no more room than this.
const NARROWEST_PILE: usize = 7;
/// A whole Blocks entry, which is the least that a column on the screen keeps.
const NARROWEST_ON_SCREEN: usize = "4/5=3".len();
/// On the screen, the most of a name that is worth another band, and the widest column.
const LONG_NAME: usize = 10;
const WIDEST_ON_SCREEN: usize = 40;
/// The rows that a band needs to be worth a second one, and to give each round two lines.
const ROOMY_BAND: usize = 5;
const TALL_BAND: usize = 10;
const MOST_NEED_LINES: usize = 2;
/// And for the brackets around the aside.
const ROOM_FOR_PLACE: usize = "1st   ()".len();
const REMARK_WIDTH: usize = 4;
const SUM: &str = "Sum";

/// Which piece of the table some text is, by the positions of its row and its player.
#[derive(Clone, Copy)]
pub enum Piece {
    Frame,
    Label(usize),
    Name(usize),
    Entry(usize, usize),
    Score(usize, usize),
    Remark(usize),
    Total(usize),
    /// A place, or what a player needs.
    Note,
}

/// How a square is written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Density {
    OneLine,
    TwoLines,
    /// Its score, or until it has one its entry.
    Brief,
}

pub struct Layout {
    density: Density,
    label_width: usize,
    /// What a player's column may take.
    column_width: usize,
    entry_width: usize,
    score_width: usize,
    total_width: usize,
    remark_width: usize,
    /// Spaces on each side of the line between two columns.
    padding: usize,
    pub players_a_band: usize,
    /// The rows that each band has on the screen. Print has no such limit.
    band_height: Option<usize>,
}

/// The lines of one cell, each in pieces.
type Lines = Vec<Vec<(Piece, String)>>;

impl Layout {
    pub fn fit(table: &ScoreTable, width: usize, height: Option<usize>) -> Self {
        let squares = || table.rows.iter().flat_map(|row| &row.squares);
        let titles = || table.players.iter().map(|player| player.title.as_str());
        let mut entry_width = widest(squares().map(|square| &square.entry));
        let score_width = widest(squares().map(|square| &square.score));
        let total_width = widest(squares().map(|square| &square.total));
        let sum_width = widest(table.players.iter().map(|player| player.total.to_string()));
        let label_width = widest(table.rows.iter().map(|row| &row.label)).max(SUM.len());

        let players = table.players.len();
        let mut room = width.saturating_sub(label_width + 1);
        let bands_of = |column: usize| players.div_ceil((room / (column + 1)).max(1)).max(1);
        let least = match height {
            None => (score_width + 1 + total_width)
                .max(NARROWEST_PILE)
                .max(widest(squares().flat_map(|square| square.entry.split(' '))) + 1)
                .max(widest(titles().flat_map(title_parts))),
            Some(height) => {
                let figures = score_width.max(entry_width.min(NARROWEST_ON_SCREEN));
                let with_names = |most: usize| figures.max(widest(titles()).min(most));
                let is_roomy = bands_of(with_names(LONG_NAME)) * ROOMY_BAND <= height;
                with_names(if is_roomy {
                    LONG_NAME
                } else {
                    NARROWEST_ON_SCREEN
                })
            }
        }
        .max(sum_width);
        let bands = bands_of(least);
        let players_a_band = players.div_ceil(bands).max(1);

        let has_remarks = table.rows.iter().any(|row| !row.remark.is_empty());
        let has_room_to_spare = room >= players_a_band * (least + 2) + REMARK_WIDTH;
        let remark_width = if has_remarks && has_room_to_spare {
            REMARK_WIDTH
        } else {
            0
        };
        room -= remark_width;

        let share = room / players_a_band;
        let beside_entry = match height {
            None => score_width + total_width + 4,
            Some(_) => score_width + 3,
        };
        let padded_width = share
            .saturating_sub(3)
            .min(height.map_or(share, |_| WIDEST_ON_SCREEN));
        let for_entry = padded_width.saturating_sub(beside_entry);
        if height.is_some() && for_entry >= NARROWEST_PILE {
            entry_width = entry_width.min(for_entry);
        }
        let names_fit = height.is_some() || widest(titles()) <= padded_width;
        let band_height = height.map(|height| height / bands);
        let density = match band_height {
            _ if entry_width + beside_entry <= padded_width && names_fit => Density::OneLine,
            Some(rows) if rows < TALL_BAND || entry_width == 0 => Density::Brief,
            _ => Density::TwoLines,
        };
        let wanted = height.map_or(least, |_| widest(titles()).min(LONG_NAME).max(least + 4));
        let is_padded = density == Density::OneLine || wanted <= padded_width;
        let column_width = if is_padded {
            padded_width
        } else {
            share.saturating_sub(1)
        };
        Self {
            density,
            label_width,
            column_width: column_width.max(least),
            entry_width,
            score_width,
            total_width,
            remark_width,
            padding: usize::from(is_padded),
            players_a_band,
            band_height,
        }
    }

    /// How many rounds each band on the screen has room for.
    pub fn rounds(&self, table: &ScoreTable) -> usize {
        let everyone = 0..table.players.len();
        let foot = self.sums(table, everyone).iter().map(Vec::len).max();
        let frame = 1 + 2 * usize::from(self.is_ruled()) + foot.unwrap_or(1);
        let rows = self.band_height.unwrap_or(usize::MAX).saturating_sub(frame);
        (rows
            / if self.density == Density::TwoLines {
                2
            } else {
                1
            })
        .max(1)
    }

    fn is_ruled(&self) -> bool {
        self.band_height.is_none_or(|rows| rows > ROOMY_BAND + 2)
    }

    /// The lines of each band.
    pub fn bands(
        &self,
        table: &ScoreTable,
        style: &dyn Fn(Piece) -> Style,
    ) -> Vec<Vec<Line<'static>>> {
        let players = table.players.len();
        let firsts = (0..players).step_by(self.players_a_band);
        let seats = firsts.map(|first| first..players.min(first + self.players_a_band));
        seats.map(|seats| self.band(table, seats, style)).collect()
    }

    fn band(
        &self,
        table: &ScoreTable,
        seats: Range<usize>,
        style: &dyn Fn(Piece) -> Style,
    ) -> Vec<Line<'static>> {
        let frame = |text: &str| (Piece::Frame, text.to_owned());
        let mut titles = Vec::from_iter(table.players.iter().map(|player| player.title.clone()));
        if self.band_height.is_some() {
            titles = cut_apart(&titles, self.column_width);
        }
        let names = seats.clone().map(|at| self.heading(at, &titles[at]));
        let mut rows = vec![(frame(""), names.collect(), frame(table.remark_title))];
        for (index, row) in table.rows.iter().enumerate() {
            let squares = seats
                .clone()
                .map(|at| self.square(index, at, &row.squares[at]));
            let label = (Piece::Label(index), row.label.clone());
            rows.push((
                label,
                squares.collect(),
                (Piece::Remark(index), row.remark.clone()),
            ));
        }
        rows.push((frame(SUM), self.sums(table, seats.clone()), frame("")));

        let printed_width = |column: usize| {
            let lines = rows.iter().flat_map(|(_, cells, _)| &cells[column]);
            lines.map(|line| width_of(line)).max().unwrap_or(0)
        };
        let width = |column| {
            self.band_height
                .map_or_else(|| printed_width(column), |_| self.column_width)
        };
        let widths: Vec<usize> = (0..seats.len()).map(width).collect();
        let mut rule = "─".repeat(self.label_width + self.padding);
        rule.extend(
            widths
                .iter()
                .map(|width| "┼".to_owned() + &"─".repeat(width + 2 * self.padding)),
        );
        rule += &"─".repeat(self.remark_width);

        let mut lines = Vec::new();
        for (index, (label, cells, remark)) in rows.iter().enumerate() {
            if self.is_ruled() && (index == 1 || index == rows.len() - 1) {
                lines.push(vec![frame(&rule)]);
            }
            for line in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
                let if_first =
                    |piece: &(Piece, String)| Vec::from_iter((line == 0).then(|| piece.clone()));
                let mut pieces = flush_right(&if_first(label), self.label_width);
                for (cell, &width) in cells.iter().zip(&widths) {
                    pieces.push(frame(if self.padding > 0 { " │ " } else { "│" }));
                    pieces.extend(flush_right(
                        cell.get(line).map_or(&[], Vec::as_slice),
                        width,
                    ));
                }
                if self.remark_width > 0 {
                    pieces.extend(flush_right(
                        &if_first(remark),
                        self.remark_width + self.padding,
                    ));
                }
                lines.push(pieces);
            }
        }
        let span = |(piece, text): (Piece, String)| Span::styled(text, style(piece));
        lines
            .into_iter()
            .map(|line| Line::from_iter(line.into_iter().map(span)))
            .collect()
    }

    /// `text` wrapped in print, and cut on the screen.
    fn fitted(&self, piece: Piece, text: &str) -> Lines {
        let text = match self.band_height {
            None => wrap(text, self.column_width),
            Some(_) => cut(text, self.column_width),
        };
        text.split('\n')
            .map(|line| vec![(piece, line.to_owned())])
            .collect()
    }

    fn heading(&self, player: usize, title: &str) -> Lines {
        if self.band_height.is_some() || measure_text_width(title) <= self.column_width {
            return self.fitted(Piece::Name(player), title);
        }
        let line = |part: &str| vec![(Piece::Name(player), part.to_owned())];
        title_parts(title).into_iter().map(line).collect()
    }

    fn square(&self, row: usize, player: usize, square: &Square) -> Lines {
        let Self {
            entry_width,
            score_width,
            total_width,
            ..
        } = *self;
        let Square {
            mark,
            entry,
            score,
            total,
        } = square;
        let (of_entry, of_score) = (Piece::Entry(row, player), Piece::Score(row, player));
        let mut figures = format!("{score:>score_width$}");
        if self.band_height.is_none() {
            figures += &format!(" {total:>total_width$}");
        }
        let mut marked = format!("{mark}{entry}");
        if self.band_height.is_some() && measure_text_width(&marked) > self.column_width {
            marked.clone_from(entry);
        }
        match self.density {
            Density::OneLine => {
                let entry = format!("{mark:1}{:entry_width$}  ", cut(entry, entry_width));
                vec![vec![(of_entry, entry), (of_score, figures)]]
            }
            _ if score.is_empty() && total.is_empty() => self.fitted(of_entry, &marked),
            Density::TwoLines => [
                self.fitted(of_entry, &marked),
                vec![vec![(of_score, figures)]],
            ]
            .concat(),
            Density::Brief => vec![vec![(of_score, figures)]],
        }
    }

    /// Each total, with its place and what its player needs as far as there is room.
    fn sums(&self, table: &ScoreTable, seats: Range<usize>) -> Vec<Lines> {
        let both = |player: &PlayerColumn| format!("{}  {}", player.place, player.total);
        let has_place_beside = widest(table.players.iter().map(both)) <= self.column_width;
        // The names, the totals, the rules and two rounds come first.
        let rounds = if self.density == Density::TwoLines {
            3
        } else {
            2
        };
        let taken = 2 + 2 * usize::from(self.is_ruled()) + rounds;
        let spare = self.band_height.unwrap_or(0).saturating_sub(taken);
        let sum = |at: usize| {
            let player = &table.players[at];
            let note = |text: &str| (Piece::Note, text.to_owned());
            let mut lines = vec![vec![(Piece::Total(at), player.total.to_string())]];
            match &player.aside {
                Some(aside)
                    if width_of(&lines[0]) + aside.len() + ROOM_FOR_PLACE <= self.column_width =>
                {
                    lines[0].push(note(&format!(" ({aside})")))
                }
                aside => lines.extend(aside.iter().flat_map(|it| self.fitted(Piece::Note, it))),
            }
            if !player.place.is_empty() && has_place_beside {
                lines[0].insert(0, note(&format!("{}  ", player.place)));
            } else if !player.place.is_empty() && spare > 0 {
                lines.push(vec![note(&player.place)]);
            }
            let wordings = player
                .need
                .iter()
                .map(|it| textwrap::wrap(it, self.column_width.max(1)));
            if let Some(need) = wordings.min_by_key(Vec::len)
                && need.len() <= MOST_NEED_LINES
                && lines.len() + need.len() <= 1 + spare
            {
                lines.extend(need.iter().map(|line| vec![note(line)]));
            }
            lines
        };
        seats.map(sum).collect()
    }
}

/// A player's name, and then any remark in brackets, which may go on a line of its own.
fn title_parts(title: &str) -> Vec<&str> {
    match title.rfind(" (") {
        Some(space) => vec![&title[..space], &title[space + 1..]],
        None => vec![title],
    }
}

fn width_of(pieces: &[(Piece, String)]) -> usize {
    pieces
        .iter()
        .map(|(_, text)| measure_text_width(text))
        .sum()
}

fn flush_right(pieces: &[(Piece, String)], width: usize) -> Vec<(Piece, String)> {
    let blank = " ".repeat(width.saturating_sub(width_of(pieces)));
    [&[(Piece::Frame, blank)], pieces].concat()
}
