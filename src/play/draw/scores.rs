//! The pad's table: the rounds in view, with the cursor and what is being typed.

use ratatui::style::Style;
use ratatui::text::Line;

use super::style;
use crate::app::Entries;
use crate::play::pad::Pad;
use crate::play::question::{Address, Question};
use crate::play::{arrows, entry};
use crate::rules::blocks::notation::is_numeric;
use crate::rules::{Cell, LoadedGame, Round, Seat, SeatId, Standing};
use crate::view;
use crate::view::score_table::{OPENER, PlayerColumn, RoundRow, ScoreTable, Square, side_entry};
use crate::view::terminal::{Layout, Piece};
use crate::words::ordinal;

pub fn lines(pad: &Pad<'_>, width: usize, height: usize) -> Vec<Line<'static>> {
    let mut table = ScoreTable::latest(&pad.game, 0);
    table.players = columns(pad);
    let rows_of = |rounds: &[usize]| Vec::from_iter(rounds.iter().map(|&round| row(pad, round)));
    table.rows = rows_of(&rounds_in_view(pad, height));
    table.rows.push(widest_usual_row(&pad.game));
    let layout = Layout::fit(&table, width, Some(height));
    let rounds = rounds_in_view(pad, layout.rounds(&table));
    table.rows = rows_of(&rounds);

    let mut typed = Vec::from_iter(typing(pad).into_iter().map(|(cell, _)| cell));
    typed.extend(cursor(pad));
    let bands = layout.bands(&table, &|piece| style_of(&pad.game, &rounds, &typed, piece));
    // Where not every band fits, the cursor's is the last in view.
    let asked = cursor(pad).and_then(|cell| pad.game.setup().side_index(cell.seat));
    let wanted = 1 + asked.unwrap_or(0) / layout.players_a_band;
    let lines_up_to_cursor: usize = bands.iter().take(wanted).map(Vec::len).sum();
    let hidden = lines_up_to_cursor.saturating_sub(height);
    bands
        .into_iter()
        .flatten()
        .skip(hidden)
        .take(height)
        .collect()
}

/// Keeps room for a whole entry from the start, so that nothing shifts as the pad fills.
fn widest_usual_row(game: &LoadedGame) -> RoundRow {
    let (setup, entry) = (game.setup(), game.setup().form().sample);
    let remark = match setup.hand_totals() {
        Some(_) => "=99",
        None if setup.has_challenges() => "9",
        None => "",
    };
    let square = Square {
        entry: entry.to_owned(),
        score: "+10".to_owned(),
        ..Square::default()
    };
    RoundRow {
        label: String::new(),
        squares: vec![square],
        remark: remark.to_owned(),
    }
}

pub fn columns(pad: &Pad<'_>) -> Vec<PlayerColumn> {
    let game = &pad.game;
    let column = |(seat, standing): (&Seat, &Standing)| PlayerColumn {
        title: if pad.is_counting() && game.is_playing() && !seat.left {
            format!("{} {}", game.setup().number(seat.id), seat.name)
        } else {
            game.setup().side_name(seat.id)
        },
        total: standing.total,
        aside: view::game::bags(game, standing).or(starting_points(seat)),
        place: match seat.left {
            true => "left".to_owned(),
            false if has_leader(game) || game.record.has_points() => ordinal(standing.place),
            false => String::new(),
        },
        need: view::game::need(game, seat.id),
    };
    game.sides().map(column).collect()
}

/// No round's cell accounts for them.
fn starting_points(seat: &Seat) -> Option<String> {
    (seat.start_points != 0).then(|| format!("{} given", seat.start_points))
}

fn has_leader(game: &LoadedGame) -> bool {
    game.players().any(|(_, standing)| standing.place > 1)
}

pub fn style_of_total(game: &LoadedGame, player: usize) -> Style {
    let leads = has_leader(game)
        && game
            .sides()
            .nth(player)
            .is_some_and(|(_, standing)| standing.place == 1);
    if leads { style::LEADER } else { style::STRONG }
}

/// The cell that is being asked for, or that a bid being typed has named.
fn cursor(pad: &Pad<'_>) -> Option<Address> {
    let question = match pad.question() {
        Question::CalledBid(None) => {
            let named = entry::called_bid_so_far(pad.seen(), pad.line.text());
            Question::CalledBid(named.map(|(seat, _)| seat))
        }
        question => question,
    };
    question.cell(pad.seen())
}

/// The numbers of at most `room` rounds: the latest, or those from where the arrows have gone.
/// The round under way is always among them, if there is room for two.
fn rounds_in_view(pad: &Pad<'_>, room: usize) -> Vec<usize> {
    let last = arrows::last_row(&pad.game);
    let first = last.saturating_sub(room) + 1;
    match cursor(pad) {
        Some(Address { round, .. }) if round < first => {
            let rounds = (round..round + room.max(2) - 1).chain([last]);
            rounds.take(room).collect()
        }
        _ => (first..=last).collect(),
    }
}

fn row(pad: &Pad<'_>, round: usize) -> RoundRow {
    let game = &pad.game;
    let seats = game.setup().sides();
    let mut squares = Vec::from_iter(seats.map(|seat| square(game, round, seat.id)));
    for (cell, typed) in typing(pad)
        .into_iter()
        .filter(|(cell, _)| cell.round == round)
        // What has been entered elsewhere meanwhile must not be hidden.
        .filter(|(cell, _)| game.cell(round, cell.seat) == pad.seen().cell(round, cell.seat))
    {
        if let Some(player) = game.setup().side_index(cell.seat) {
            let square = &mut squares[player];
            *square = Square {
                mark: square.mark,
                ..typed
            };
        }
    }
    RoundRow {
        label: round.to_string(),
        squares,
        remark: remark(game, round),
    }
}

fn square(game: &LoadedGame, round: usize, seat: SeatId) -> Square {
    let cell = game.cell(round, seat);
    let tally = game.tally.rounds.get(round - 1);
    let has_opened = tally.is_some_and(|tally| {
        tally
            .known_opener()
            .map(|opener| game.setup().first_of_side(opener))
            == Some(seat)
    });
    let scored = tally.and_then(|tally| Some(tally.score_of(seat)?.score));
    let score = scored
        .or(cell.score(game.setup(), seat))
        .map(|score| match score {
            0 => "0".to_owned(),
            _ => format!("{score:+}"),
        });
    Square {
        mark: if has_opened { OPENER } else { "" },
        entry: side_entry(game.setup(), seat, |member| {
            game.cell(round, member).notation()
        }),
        score: score.unwrap_or_default(),
        total: String::new(),
    }
}

/// How many challenges a round had, or what a hand adds up to, with a `!` if that is unlikely.
fn remark(game: &LoadedGame, number: usize) -> String {
    let setup = game.setup();
    let Some(round) = game.record.round(number).and_then(Round::dealt) else {
        return String::new();
    };
    let (rule, at) = (round.rule(setup), round.at(setup, number));
    let mark = if round.is_scored() && !rule.doubts(at).is_empty() {
        "!"
    } else {
        ""
    };
    rule.check_sum(at).map(|sum| sum + mark).unwrap_or_default()
}

/// Each cell that the line would go into, as it stands while that is typed.
fn typing(pad: &Pad<'_>) -> Vec<(Address, Square)> {
    let (game, question, line) = (pad.seen(), pad.question(), pad.line.text());
    let with_entry = |entry: String| Square {
        entry,
        ..Square::default()
    };
    let with_score = |score: String| Square {
        score,
        ..Square::default()
    };
    let round = game.record.round_number();
    if let Some(Entries::Scores(scores)) = entry::landing(question, game, line) {
        let landed = scores.iter().map(|it| {
            (
                Address {
                    round,
                    seat: it.seat,
                },
                with_score(it.score.to_string()),
            )
        });
        return landed.collect();
    }
    let Some(cell) = cursor(pad) else {
        return Vec::new();
    };
    let digits = Vec::from_iter(
        line.chars()
            .filter(|it| it.is_ascii_digit() && is_numeric(line)),
    );
    let square = match (question, &digits[..], game.cell(cell.round, cell.seat)) {
        (Question::Bid(_), [bid], _) | (Question::CalledBid(None), [_, bid], Cell::Empty) => {
            with_entry(format!("{bid}/_"))
        }
        (Question::Bid(_), [bid, cards], _) => with_entry(format!("{bid}/{cards}=_")),
        (Question::Tricks(_), _, own) => {
            let remainder = game.under_way().and_then(|round| round.remainder);
            let tricks = remainder.map_or("_".to_owned(), |tricks| format!("{tricks}?"));
            let asked = own
                .bid()
                .map_or("_".to_owned(), |bid| format!("{bid}={tricks}"));
            with_entry(side_entry(game.setup(), cell.seat, |member| {
                match member == cell.seat {
                    true => Some(asked.clone()),
                    false => game.cell(round, member).notation(),
                }
            }))
        }
        (Question::Wins(_), _, Cell::Bid(bid) | Cell::Counting(bid, _)) => {
            with_entry(format!("{bid}=_"))
        }
        (Question::Score(_), ..) => {
            with_score(match game.under_way().and_then(|round| round.remainder) {
                Some(remainder) if line.is_empty() => format!("{remainder}?"),
                _ => "_".to_owned(),
            })
        }
        (_, _, Cell::Empty) => with_entry("_".to_owned()),
        _ => return Vec::new(),
    };
    vec![(cell, square)]
}

/// `typed` are the cells that the line goes into.
fn style_of(game: &LoadedGame, rounds: &[usize], typed: &[Address], piece: Piece) -> Style {
    let sides = Vec::from_iter(game.setup().sides());
    let seat = |player: usize| sides[player];
    let is_of_side =
        |cell: &Address, player: usize| game.setup().side_index(cell.seat) == Some(player);
    let current_round = typed
        .first()
        .map_or(game.record.round_number(), |cell| cell.round);
    match piece {
        Piece::Label(row) if rounds[row] == current_round => style::ACCENT,
        Piece::Name(player) if typed.iter().any(|cell| is_of_side(cell, player)) => style::ACCENT,
        Piece::Name(player) if !seat(player).left => style::STRONG,
        Piece::Entry(row, player) | Piece::Score(row, player)
            if typed
                .iter()
                .any(|cell| cell.round == rounds[row] && is_of_side(cell, player)) =>
        {
            style::CURSOR
        }
        Piece::Entry(..) => style::PLAIN,
        Piece::Score(..) if game.setup().has_sides() => style::PLAIN,
        Piece::Score(row, player) => match game.cell(rounds[row], seat(player).id) {
            Cell::PileSoFar(_) => style::FAINT,
            cell => cell.accuracy().map_or(style::PLAIN, style::of_accuracy),
        },
        Piece::Remark(row) if remark(game, rounds[row]).ends_with('!') => style::WARNING,
        Piece::Total(player) => style_of_total(game, player),
        Piece::Note => style::PLAIN,
        _ => style::FAINT,
    }
}
