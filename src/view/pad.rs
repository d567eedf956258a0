//! The paper pad: a row a round and a column a player.

use comfy_table::{
    CellAlignment, ColumnConstraint, ContentArrangement, ContentLineStyle, LineStyle, Table,
    TableStyle,
};
use console::measure_text_width;

use super::Page;
use crate::rules::superior::Ring;
use crate::rules::{Kind, Pad, Round, RoundTally, Seat, SeatId, blocks};

/// A pile may wrap, so it asks for no more room than this.
const NARROWEST_COLUMN: usize = 7;

/// One player's part in one round. All of it is empty for a round that they missed.
#[derive(Debug, Clone, Default)]
pub struct Square {
    /// `*` for who opened the round, `?` for who is assumed to have.
    pub mark: &'static str,
    pub entry: String,
    pub score: String,
    pub total: String,
}

pub struct PadRow {
    pub label: String,
    pub squares: Vec<Square>,
}

pub fn player_title(seat: &Seat) -> String {
    match (seat.left, seat.specialty) {
        (true, _) => format!("{} (left)", seat.name),
        (_, Some(suit)) => format!("{} ({suit})", seat.name),
        _ => seat.name.to_string(),
    }
}

/// The latest `limit` rounds, under any starting points.
pub fn rows(pad: &Pad, limit: usize) -> Vec<PadRow> {
    let (seats, skipped) = (
        &pad.setup().seats,
        pad.game.rounds.len().saturating_sub(limit),
    );
    let start = |seat: &Seat| Square {
        total: if seat.start_points == 0 {
            String::new()
        } else {
            seat.start_points.to_string()
        },
        ..Square::default()
    };
    let has_start = skipped == 0 && seats.iter().any(|seat| seat.start_points != 0);
    let start_row = has_start.then(|| PadRow {
        label: "0".to_owned(),
        squares: seats.iter().map(start).collect(),
    });
    let round_row = |(number, round, tally): (usize, &Round, &RoundTally)| PadRow {
        label: number.to_string(),
        squares: seats
            .iter()
            .map(|seat| square(pad, round, tally, seat.id))
            .collect(),
    };
    start_row
        .into_iter()
        .chain(pad.rounds().skip(skipped).map(round_row))
        .collect()
}

fn square(pad: &Pad, round: &Round, tally: &RoundTally, seat: SeatId) -> Square {
    let mark = tally
        .opener
        .filter(|opener| opener.seat == seat)
        .map_or("", |opener| if opener.assumed { "?" } else { "*" });
    let entry = round.notation(seat).unwrap_or_default();
    match tally.score_of(seat) {
        Some(line) => Square {
            mark,
            entry,
            score: format!("{:+}", line.score),
            total: line.total.to_string(),
        },
        None if !round.seats().contains(&seat) => Square::default(),
        None => Square {
            mark,
            entry: logged_so_far(pad, round, seat).unwrap_or(entry) + "…",
            ..Square::default()
        },
    }
}

/// A player's entry in the round under way, as far as its challenges or turns have got.
fn logged_so_far(pad: &Pad, round: &Round, seat: SeatId) -> Option<String> {
    match round {
        Round::Blocks(round) => {
            let entry = round
                .entry(seat)
                .filter(|entry| entry.won.is_none() && !round.log.is_empty())?;
            let wins = blocks::Referee::replay(pad.setup(), round, pad.tally.opener)
                .ok()?
                .wins(seat);
            Some(
                blocks::Entry {
                    won: Some(wins),
                    ..*entry
                }
                .to_string(),
            )
        }
        Round::Superior(bout) => {
            bout.side(seat)
                .filter(|side| side.pile.is_none() && bout.is_refereed())?;
            Some(Ring::replay(pad.setup(), bout).ok()?.pile(seat).to_string())
        }
    }
}

pub fn legend(pad: &Pad, rows: &[PadRow]) -> String {
    let has = |mark: &str| {
        rows.iter()
            .flat_map(|row| &row.squares)
            .any(|square| square.mark == mark)
    };
    let (entry, opener) = match pad.game.kind() {
        Kind::Blocks => ("BID/CARDS=WINS", "* Dealer"),
        Kind::Superior => ("Pile", "* went first"),
    };
    let notes = [
        (has("*"), opener),
        (has("?"), "? assumed Dealer"),
        (pad.game.open_round().is_some(), "… under way"),
    ];
    notes
        .iter()
        .filter(|(applies, _)| *applies)
        .fold(format!("{entry}, score, total"), |legend, (_, note)| {
            format!("{legend} · {note}")
        })
}

/// Each round takes one line where there is room, and two where not. Players who still
/// do not fit go into a further table below.
pub fn draw(page: &mut Page, pad: &Pad, limit: usize) {
    let (rows, seats) = (rows(pad, limit), &pad.setup().seats);
    let widest = |part: fn(&Square) -> usize| {
        rows.iter()
            .flat_map(|row| &row.squares)
            .map(part)
            .max()
            .unwrap_or(0)
    };
    let entry_width = widest(|square| measure_text_width(&square.entry));
    let (score_width, total_width) = (
        widest(|square| square.score.len()),
        widest(|square| square.total.len()),
    );
    let label_width = rows
        .last()
        .map_or(1, |row| row.label.len())
        .max("Sum".len());
    let room = page.width().saturating_sub(label_width + 1);
    let name_width = seats
        .iter()
        .map(|seat| measure_text_width(&player_title(seat)))
        .max()
        .unwrap_or(0);
    let one_line =
        seats.len() * ((entry_width + score_width + total_width + 4).max(name_width) + 3) <= room;
    let least_width = (score_width + total_width + 1).max(NARROWEST_COLUMN);
    let padding = u16::from(one_line || seats.len() * (least_width + 3) <= room);
    let bands = seats.len().div_ceil((room / (least_width + 1)).max(1));
    let text = |Square {
                    mark,
                    entry,
                    score,
                    total,
                }: &Square| match one_line {
        true => {
            format!("{mark:1}{entry:entry_width$}  {score:>score_width$} {total:>total_width$}")
        }
        false if total.is_empty() => format!("{mark}{entry}"),
        false => format!("{mark}{entry}\n{score:>score_width$} {total:>total_width$}"),
    };
    let (rule, columns) = (
        LineStyle::none().fill('─').junction('┼'),
        ContentLineStyle::none().junction('│'),
    );
    for band in (0..seats.len())
        .collect::<Vec<_>>()
        .chunks(seats.len().div_ceil(bands.max(1)).max(1))
    {
        let mut table = Table::new();
        table.load_style(
            TableStyle::new()
                .header_lines(columns)
                .header_separator(rule)
                .content_lines(columns),
        );
        table
            .set_content_arrangement(ContentArrangement::Dynamic)
            .set_width(page.width().try_into().unwrap_or(u16::MAX));
        let line = |label: &str, cell: &dyn Fn(usize) -> String| {
            [label.to_owned()]
                .into_iter()
                .chain(band.iter().map(|&at| cell(at)))
                .collect::<Vec<_>>()
        };
        table.set_header(line("", &|at| player_title(&seats[at])));
        table.add_rows(
            rows.iter()
                .map(|row| line(&row.label, &|at| text(&row.squares[at]))),
        );
        table.add_row(line("Sum", &|at| pad.tally.standings[at].total.to_string()));
        for column in table.column_iter_mut() {
            column
                .set_padding((if column.index == 0 { 0 } else { padding }, padding))
                .set_cell_alignment(CellAlignment::Right);
            if column.index == 0 {
                column.set_constraint(ColumnConstraint::ContentWidth);
            }
        }
        let mut lines: Vec<String> = table.lines().collect();
        // The rule under the names is drawn again above the sums.
        if let Some(rule) = lines
            .iter()
            .rfind(|line| line.starts_with('─'))
            .filter(|_| !rows.is_empty())
            .cloned()
        {
            lines.insert(lines.len() - 1, rule);
        }
        page.gap();
        page.block(lines);
    }
    if !rows.is_empty() {
        page.aside(legend(pad, &rows));
    }
    page.gap();
}
