//! What stands under the pad: the question with the line, and then what there is to say.

use ratatui::text::{Line, Span};

use super::style;
use crate::play::entry::{self, Prompt};
use crate::play::messages;
use crate::play::pad::Pad;
use crate::play::question::{self, Question};
use crate::rules::superior::Referee;
use crate::rules::{LoadedGame, Round};
use crate::view;
use crate::words::join;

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
    let line = pad.line.text();
    match &pad.follow_up {
        Some(follow_up) => follow_up.prompt(pad.game(), line),
        None => entry::prompt(pad.question(), pad.game(), line),
    }
}

pub fn asking(pad: &Pad<'_>, width: usize) -> Asking {
    let Prompt { question, echo, .. } = prompt(pad);
    let input = &pad.line.input;
    let echo = match echo.as_str() {
        "" => echo,
        _ => style::cut(&format!("  {echo}"), width / 2),
    };
    let mut lines = Vec::from_iter(challenges(pad, width));
    lines.extend(style::wrapped(&question, style::STRONG, width));
    let mut last = lines.pop().unwrap_or_default();
    let wanted = (style::width(input.value()) + 1).min(LEAST_TO_TYPE_IN) + style::width(&echo);
    if last.width() + 1 + wanted > width {
        lines.push(last);
        last = Line::styled("›", style::ACCENT);
    }
    let lead = last.width() + 1;
    let room = width.saturating_sub(lead + style::width(&echo) + 1).max(1);
    let scroll = input.visual_scroll(room);
    let typed = style::cut(after_columns(input.value(), scroll), room + 1);
    let typed_style = if pad.line.is_stale {
        style::FAINT.crossed_out()
    } else {
        style::ACCENT
    };
    lines.push(Line::from(vec![
        Span::styled(format!("{last} "), last.style),
        Span::styled(typed, typed_style),
        Span::styled(echo, style::WARNING),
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
    let game = pad.game();
    let winners = question::challenge_winners(game);
    let chosen = match pad.question() {
        Question::Winner(_) if !winners.is_empty() => None,
        Question::Recount(number) => Some(number - 1),
        _ => return None,
    };
    let names = winners
        .iter()
        .map(|&seat| style::cut(game.setup().name(seat), width / 3));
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

/// What there is to say, in the order that it is shown.
#[derive(Default)]
pub struct Remarks {
    /// How to answer. It is the first to go when room is short.
    pub guide: Vec<Line<'static>>,
    /// What came of the latest entry.
    pub messages: Vec<Line<'static>>,
    /// The last round's arithmetic, and how things stand.
    pub state: Vec<Line<'static>>,
}

impl Remarks {
    pub fn of(pad: &Pad<'_>, width: usize) -> Self {
        let game = pad.game();
        let mut page = messages::blank();
        if let Some(hands) = cards_in_hand(game) {
            page.note(format!("Cards in hand: {hands}."));
        }
        for need in view::blocks::needs(game) {
            page.say(need);
        }
        if let Some(outcome) = view::game::outcome(game) {
            page.say_as(view::Tone::Cheer, outcome);
        }
        let mut messages = style::lines_of(&pad.messages, width);
        if pad.line.is_stale && !messages::is_refusal(&pad.messages) {
            let warning = "That changes the question. Press Esc to go on.";
            messages.extend(style::wrapped(warning, style::WARNING, width));
        }
        let guide = style::wrapped(&prompt(pad).guide, style::FAINT, width);
        if messages::is_refusal(&pad.messages) {
            return Self {
                messages,
                ..Self::default()
            };
        }
        if matches!(pad.question(), Question::Retype(_)) {
            // The guide holds the cell's own arithmetic, which matters more than the last round's.
            return Self {
                state: guide,
                messages,
                ..Self::default()
            };
        }
        Self {
            guide,
            messages,
            state: [arithmetic(game, width), style::lines_of(&page, width)].concat(),
        }
    }

    pub fn rows(&self) -> usize {
        self.messages.len() + self.state.len()
    }

    pub fn lines(self, room: usize) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        let rows = self.rows();
        if self.guide.len() + rows <= room {
            lines.extend(self.guide);
        }
        if !lines.is_empty() && lines.len() + rows < room {
            lines.push(Line::default());
        }
        lines.extend(self.messages);
        lines.extend(self.state);
        lines.truncate(room);
        lines
    }
}

/// Each player's sum, in as many columns as fit.
fn arithmetic(game: &LoadedGame, width: usize) -> Vec<Line<'static>> {
    let sums = messages::arithmetic(game);
    let name = style::widest(sums.iter().map(|sum| sum.name)).min(width / 3);
    let reason = style::widest(sums.iter().map(|sum| &sum.reason));
    let each = name + 1 + reason + BETWEEN_SUMS;
    let columns = ((width + BETWEEN_SUMS) / each).max(1);
    let mut lines = Vec::new();
    for group in sums.chunks(columns) {
        if let [sum] = group
            && name + 1 + style::width(&sum.reason) > width
        {
            let text = format!("{} {}", sum.name, sum.reason);
            lines.extend(style::wrapped(&text, style::FAINT, width));
            continue;
        }
        let mut line = Line::default();
        for sum in group {
            line.push_span(style::flush_left(sum.name, name) + " ");
            let reason = style::flush_left(&sum.reason, reason + BETWEEN_SUMS);
            line.push_span(Span::styled(reason, style::FAINT));
        }
        lines.push(line);
    }
    lines
}

/// `Ana 6, Ben 5`, while a referee is counting.
fn cards_in_hand(game: &LoadedGame) -> Option<String> {
    let setup = game.setup();
    let mut hands = Vec::new();
    match game.record.open_round()? {
        Round::Blocks(round) if round.is_refereed() => {
            let referee = question::referee(game)?;
            for seat in round.seats() {
                hands.push(format!("{} {}", setup.name(seat), referee.in_hand(seat)?));
            }
        }
        Round::Superior(bout) if bout.is_refereed() => {
            let referee = Referee::replay(setup, bout).ok()?;
            for seat in bout.seats() {
                hands.push(format!("{} {}", setup.name(seat), referee.in_hand(seat)));
            }
        }
        _ => return None,
    }
    Some(join(hands, ", "))
}
