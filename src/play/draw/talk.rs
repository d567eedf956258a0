//! What stands under the pad: the question with the line, and then what there is to say.

use ratatui::text::{Line, Span};

use super::ink;
use crate::play::entry::{self, Prompt};
use crate::play::news;
use crate::play::question::{self, Question};
use crate::play::sitting::Sitting;
use crate::rules::superior::Ring;
use crate::rules::{Pad, Round};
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

fn prompt(sitting: &Sitting<'_>) -> Prompt {
    let line = sitting.line.text();
    match &sitting.follow_up {
        Some(follow_up) => follow_up.prompt(sitting.pad(), line),
        None => entry::prompt(sitting.question(), sitting.pad(), line),
    }
}

pub fn asking(sitting: &Sitting<'_>, width: usize) -> Asking {
    let Prompt { question, echo, .. } = prompt(sitting);
    let input = &sitting.line.input;
    let echo = match echo.as_str() {
        "" => echo,
        _ => ink::cut(&format!("  {echo}"), width / 2),
    };
    let mut lines = Vec::from_iter(challenges(sitting, width));
    lines.extend(ink::wrapped(&question, ink::STRONG, width));
    let mut last = lines.pop().unwrap_or_default();
    let wanted = (ink::width(input.value()) + 1).min(LEAST_TO_TYPE_IN) + ink::width(&echo);
    if last.width() + 1 + wanted > width {
        lines.push(last);
        last = Line::styled("›", ink::ACCENT);
    }
    let lead = last.width() + 1;
    let room = width.saturating_sub(lead + ink::width(&echo) + 1).max(1);
    let scroll = input.visual_scroll(room);
    let typed = ink::cut(after_columns(input.value(), scroll), room + 1);
    let typed_style = if sitting.line.is_stale {
        ink::FAINT.crossed_out()
    } else {
        ink::ACCENT
    };
    lines.push(Line::from(vec![
        Span::styled(format!("{last} "), last.style),
        Span::styled(typed, typed_style),
        Span::styled(echo, ink::WARNING),
    ]));
    Asking {
        lines,
        cursor: lead + input.visual_cursor().saturating_sub(scroll),
    }
}

fn after_columns(text: &str, columns: usize) -> &str {
    let mut starts = text.char_indices().map(|(start, _)| start);
    let start = starts.find(|&start| ink::width(&text[..start]) >= columns);
    &text[start.unwrap_or(text.len())..]
}

/// Who won each challenge so far, as many as fit up to the one in question.
fn challenges(sitting: &Sitting<'_>, width: usize) -> Option<Line<'static>> {
    let pad = sitting.pad();
    let winners = question::challenge_winners(pad);
    let chosen = match sitting.question() {
        Question::Winner(_) if !winners.is_empty() => None,
        Question::Recount(number) => Some(number - 1),
        _ => return None,
    };
    let names = winners
        .iter()
        .map(|&seat| ink::cut(pad.setup().name(seat), width / 3));
    let names: Vec<String> = names.collect();
    let end = chosen.map_or(names.len(), |index| index + 1);
    let lead = |first: usize| if first == 0 { "Won by " } else { "Won by … " };
    let fits_from = |&first: &usize| {
        ink::width(lead(first)) + ink::width(&names[first..end].join(BETWEEN_WINNERS)) <= width
    };
    let first = (0..end).find(fits_from)?;
    let mut line = Line::from(Span::styled(lead(first), ink::FAINT));
    for (index, name) in names.iter().enumerate().skip(first) {
        if index > first {
            line.push_span(Span::styled(BETWEEN_WINNERS, ink::FAINT));
        }
        let style = if chosen == Some(index) {
            ink::CURSOR
        } else {
            ink::PLAIN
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
    pub news: Vec<Line<'static>>,
    /// The last round's arithmetic, and how things stand.
    pub state: Vec<Line<'static>>,
}

impl Remarks {
    pub fn of(sitting: &Sitting<'_>, width: usize) -> Self {
        let pad = sitting.pad();
        let mut page = news::blank();
        if let Some(hands) = cards_in_hand(pad) {
            page.aside(format!("Cards in hand: {hands}."));
        }
        for need in view::blocks::needs(pad) {
            page.say(need);
        }
        if let Some(outcome) = view::game::outcome(pad) {
            page.say_as(view::Tone::Cheer, outcome);
        }
        let mut news = ink::lines_of(&sitting.news, width);
        if sitting.line.is_stale && !news::is_refusal(&sitting.news) {
            let warning = "That changes the question. Press Esc to go on.";
            news.extend(ink::wrapped(warning, ink::WARNING, width));
        }
        let guide = ink::wrapped(&prompt(sitting).guide, ink::FAINT, width);
        if news::is_refusal(&sitting.news) {
            return Self {
                news,
                ..Self::default()
            };
        }
        if matches!(sitting.question(), Question::Retype(_)) {
            // The guide holds the cell's own arithmetic, which matters more than the last round's.
            return Self {
                state: guide,
                news,
                ..Self::default()
            };
        }
        Self {
            guide,
            news,
            state: [arithmetic(pad, width), ink::lines_of(&page, width)].concat(),
        }
    }

    pub fn rows(&self) -> usize {
        self.news.len() + self.state.len()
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
        lines.extend(self.news);
        lines.extend(self.state);
        lines.truncate(room);
        lines
    }
}

/// Each player's sum, in as many columns as fit.
fn arithmetic(pad: &Pad, width: usize) -> Vec<Line<'static>> {
    let sums = news::arithmetic(pad);
    let name = ink::widest(sums.iter().map(|sum| sum.name)).min(width / 3);
    let reason = ink::widest(sums.iter().map(|sum| &sum.reason));
    let each = name + 1 + reason + BETWEEN_SUMS;
    let columns = ((width + BETWEEN_SUMS) / each).max(1);
    let mut lines = Vec::new();
    for group in sums.chunks(columns) {
        if let [sum] = group
            && name + 1 + ink::width(&sum.reason) > width
        {
            let text = format!("{} {}", sum.name, sum.reason);
            lines.extend(ink::wrapped(&text, ink::FAINT, width));
            continue;
        }
        let mut line = Line::default();
        for sum in group {
            line.push_span(ink::flush_left(sum.name, name) + " ");
            let reason = ink::flush_left(&sum.reason, reason + BETWEEN_SUMS);
            line.push_span(Span::styled(reason, ink::FAINT));
        }
        lines.push(line);
    }
    lines
}

/// `Ana 6, Ben 5`, while a referee is counting.
fn cards_in_hand(pad: &Pad) -> Option<String> {
    let setup = pad.setup();
    let mut hands = Vec::new();
    match pad.game.open_round()? {
        Round::Blocks(round) if round.is_refereed() => {
            let referee = question::referee(pad)?;
            for seat in round.seats() {
                hands.push(format!("{} {}", setup.name(seat), referee.in_hand(seat)?));
            }
        }
        Round::Superior(bout) if bout.is_refereed() => {
            let ring = Ring::replay(setup, bout).ok()?;
            for seat in bout.seats() {
                hands.push(format!("{} {}", setup.name(seat), ring.in_hand(seat)));
            }
        }
        _ => return None,
    }
    Some(join(hands, ", "))
}
