//! What stands under the pad: the question with the line, and then what there is to say.

use ratatui::text::{Line, Span};

use super::style;
use crate::play::entry::{self, Prompt};
use crate::play::pad::Pad;
use crate::play::question::Question;
use crate::play::{line, messages};
use crate::rules::LoadedGame;
use crate::view;

/// The line goes under the question if it would have less room than this beside it.
const LEAST_TO_TYPE_IN: usize = 14;
const BETWEEN_SUMS: usize = 3;
const BETWEEN_WINNERS: &str = " › ";

pub struct Asking {
    pub lines: Vec<Line<'static>>,
    /// The cursor's column, on the last of the lines.
    pub cursor: usize,
}

fn prompt(pad: &Pad<'_>) -> Prompt {
    if let Some(doubt) = &pad.doubt {
        return doubt.prompt(pad.line.text());
    }
    let line = &pad.line_as_meant();
    match &pad.follow_up {
        Some(follow_up) => follow_up.prompt(pad.seen(), line),
        None => entry::prompt(pad.question(), pad.seen(), line),
    }
}

pub fn asking(pad: &Pad<'_>, width: usize) -> Asking {
    let Prompt { question, echo, .. } = prompt(pad);
    let mut asking = question_and_line(&question, &pad.line, width);
    if let Some(last) = asking.lines.last_mut()
        && is_beside_the_line(last, &echo, width)
    {
        last.push_span(Span::styled(format!("  {echo}"), style::WARNING));
    }
    asking.lines.splice(0..0, challenges(pad, width));
    let notes = pad
        .game
        .under_way()
        .and_then(|round| view::dealt::notes(&round.notes));
    asking.lines.splice(
        0..0,
        style::wrapped(&notes.unwrap_or_default(), style::PLAIN, width),
    );
    asking
}

fn is_beside_the_line(line: &Line<'_>, echo: &str, width: usize) -> bool {
    line.width() + 2 + style::width(echo) <= width
}

fn question_and_line(question: &str, line: &line::Line, width: usize) -> Asking {
    let input = &line.input;
    let mut lines = style::wrapped(question, style::STRONG, width);
    let mut last = lines.pop().unwrap_or_default();
    if last.width() + 1 + (style::width(input.value()) + 1).min(LEAST_TO_TYPE_IN) > width {
        lines.push(last);
        last = Line::styled("›", style::ACCENT);
    }
    let lead = last.width() + 1;
    let room = width.saturating_sub(lead + 1).max(1);
    let scroll = input.visual_scroll(room);
    let typed = style::cut(after_columns(input.value(), scroll), room + 1);
    lines.push(Line::from(vec![
        Span::styled(format!("{last} "), last.style),
        Span::styled(typed, style::ACCENT),
    ]));
    Asking {
        lines,
        cursor: lead + input.visual_cursor().saturating_sub(scroll),
    }
}

fn after_columns(text: &str, columns: usize) -> &str {
    let mut starts = text.char_indices().map(|(start, _)| start);
    let start = starts.find(|&start| style::width(&text[..start]) >= columns);
    &text[start.unwrap_or(text.len())..]
}

/// Who won each challenge so far, as many as fit up to the one in question.
fn challenges(pad: &Pad<'_>, width: usize) -> Option<Line<'static>> {
    let game = pad.seen();
    let winners = &game.under_way()?.winners;
    let chosen = match pad.question() {
        Question::Winner(_) if !winners.is_empty() => None,
        Question::Recount(number) => Some(number - 1),
        _ => return None,
    };
    let names = winners
        .iter()
        .map(|&seat| view::players::short_name(game.setup(), seat, width / 3));
    let names: Vec<String> = names.collect();
    let end = chosen.map_or(names.len(), |index| index + 1);
    let lead = |first: usize| if first == 0 { "Won by " } else { "Won by … " };
    let fits_from = |&first: &usize| {
        style::width(lead(first)) + style::width(&names[first..end].join(BETWEEN_WINNERS)) <= width
    };
    let first = (0..end).find(fits_from)?;
    let mut line = Line::from(Span::styled(lead(first), style::FAINT));
    for (index, name) in names.iter().enumerate().skip(first) {
        if index > first {
            line.push_span(Span::styled(BETWEEN_WINNERS, style::FAINT));
        }
        let style = if chosen == Some(index) {
            style::CURSOR
        } else {
            style::PLAIN
        };
        line.push_span(Span::styled(name.clone(), style));
    }
    Some(line)
}

/// What there is to say under the question.
pub struct Remarks {
    /// What the line comes to, and what came of the latest entry.
    pub urgent: Vec<Line<'static>>,
    /// The last round's arithmetic, or else how to answer.
    pub rest: Vec<Line<'static>>,
}

impl Remarks {
    pub fn of(pad: &Pad<'_>, width: usize) -> Self {
        let Prompt {
            question,
            echo,
            guide,
        } = prompt(pad);
        let mut urgent = Vec::new();
        let typed = question_and_line(&question, &pad.line, width).lines.pop();
        if !typed.is_some_and(|line| is_beside_the_line(&line, &echo, width)) {
            urgent = style::wrapped(&echo, style::WARNING, width);
        }
        urgent.extend(style::lines_of(&pad.messages, width));

        let mut rest = Vec::new();
        if let Some(round) = pad.game.under_way().filter(|round| round.is_refereed)
            && let Some(hands) = view::players::list_each(round, |part| part.in_hand)
        {
            rest = style::wrapped(&format!("Cards in hand: {hands}."), style::FAINT, width);
        }
        if !pad.is_answering() {
            rest.extend(arithmetic(&pad.game, width));
        }
        if urgent.is_empty() && (rest.is_empty() || pad.is_answering()) {
            rest.extend(style::wrapped(&guide, style::FAINT, width));
        }
        if messages::is_refusal(&pad.messages) {
            rest.clear();
        }
        Self { urgent, rest }
    }
}

/// Why each player scored what they did in the last round, until the next has an entry.
fn arithmetic(game: &LoadedGame, width: usize) -> Vec<Line<'static>> {
    let has_moved_on = game.under_way().is_some_and(|round| round.has_entries());
    let round = match game.record.scored_rounds().last() {
        Some(round) if !has_moved_on && round.dealt().is_none_or(|it| it.has_bids()) => round,
        _ => return Vec::new(),
    };
    let (setup, number) = (game.setup(), game.record.scored_rounds().len());
    let sum = |seat| {
        let reason = view::game::arithmetic(game, number, seat)
            .or_else(|| view::game::reason(game, number, seat))?;
        Some(format!(
            "{} {reason}",
            view::players::short_name(setup, seat, width / 3)
        ))
    };
    let sums = Vec::from_iter(setup.one_a_side(round.seats()).into_iter().filter_map(sum));
    let each = style::widest(sums.iter()) + BETWEEN_SUMS;
    let side_by_side = |sums: &[String]| {
        let text = String::from_iter(sums.iter().map(|sum| style::flush_left(sum, each)));
        style::wrapped(text.trim_end(), style::FAINT, width)
    };
    let columns = ((width + BETWEEN_SUMS) / each).max(1);
    sums.chunks(columns).flat_map(side_by_side).collect()
}
