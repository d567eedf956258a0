//! Draws a [`Pad`], and changes nothing. From the top: a title, the pad, the question,
//! remarks, and a line of keys.

mod figures;
mod links;
mod prompt;
mod sheet;
mod sideways;
mod style;
mod upright;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span, Text};

use super::help::{self, Key, key};
use super::keys::PHONES;
use super::overlay::{Overlay, Reader};
use super::pad::Pad;
use super::question::referee;
use crate::rules::{Kind, LoadedGame};
use crate::view;
use prompt::Remarks;
use upright::Upright;

/// The pad spreads no wider, unless its players need that.
const USUAL_WIDTH: usize = 100;
const WIDTH_A_PLAYER: usize = 14;
/// A smaller screen has no margins, and no blank lines.
const ROOMY_WIDTH: u16 = 50;
const ROOMY_HEIGHT: u16 = 18;
const LEAST_FOR_REMARKS: usize = 2;
const BETWEEN_KEYS: usize = 3;

pub fn draw(frame: &mut Frame<'_>, pad: &Pad<'_>) {
    let one_row = Constraint::Length(1);
    let [top, body, bottom] = Layout::vertical([one_row, Constraint::Fill(1), one_row])
        .areas(area_used(frame.area(), pad));
    let mut title = Title::of(pad.game());
    let mut keys = vec![key("Esc", "back")];
    match &pad.overlay {
        None => {
            draw_pad(frame, body, pad);
            keys = help::keys(pad);
        }
        Some(Overlay::Totals) => draw_totals(frame, body, pad),
        Some(Overlay::Page(reader)) => {
            title = draw_page(frame, body, reader);
            keys.push(key("↑↓ Space", "scroll"));
        }
        Some(Overlay::Links { first }) => {
            let all = pad.session.links;
            if links::fit_together(all, body) {
                links::draw(frame, body, all);
            } else {
                links::draw(frame, body, &all[*first..=*first]);
                keys.push(key(PHONES, "next"));
            }
        }
    }
    frame.render_widget(title.line(top.width.into()), top);
    let bottom = within_margins(bottom);
    frame.render_widget(key_line(&keys, bottom.width.into()), bottom);
}

/// On a wide screen the pad stands in the middle. What covers it takes the whole.
fn area_used(screen: Rect, pad: &Pad<'_>) -> Rect {
    if pad.overlay.is_some() {
        return screen;
    }
    let players = pad.game().setup().seats.len();
    let widest = USUAL_WIDTH.max(players * WIDTH_A_PLAYER);
    screen.centered_horizontally(Constraint::Length(widest as u16))
}

fn within_margins(area: Rect) -> Rect {
    area.inner(Margin::new(u16::from(area.width >= ROOMY_WIDTH), 0))
}

fn draw_pad(frame: &mut Frame<'_>, body: Rect, pad: &Pad<'_>) {
    let players = pad.game().setup().seats.len();
    let area = within_margins(body);
    let width = usize::from(area.width);
    let is_roomy = frame.area().height >= ROOMY_HEIGHT;
    let gap = vec![Line::default(); usize::from(is_roomy)];

    let asking = prompt::asking(pad, width);
    let remarks = Remarks::of(pad, width);
    let upright = Upright::fit(pad, width);

    let shared = usize::from(area.height).saturating_sub(2 * gap.len() + asking.lines.len());
    let least_for_pad = match &upright {
        Some(upright) => upright.least_rows(),
        None => sideways::rows_wanted(
            players,
            width,
            shared.saturating_sub(remarks.messages.len().max(LEAST_FOR_REMARKS)),
        ),
    };
    // The remarks keep a share even when they are few, so that the question stays in its place.
    let for_remarks = remarks
        .rows()
        .clamp(shared / 3, shared / 2)
        .max(remarks.messages.len());
    let for_pad = shared.saturating_sub(for_remarks).max(least_for_pad);
    let for_pad = for_pad.min(shared.saturating_sub(remarks.messages.len().min(1)));
    let table = match &upright {
        Some(upright) => upright.lines(width, for_pad),
        None => sideways::lines(pad, width, for_pad),
    };

    let mut lines = [gap.clone(), table, gap, asking.lines].concat();
    let cursor_row = lines.len().saturating_sub(1);
    let left_over = usize::from(area.height).saturating_sub(lines.len());
    lines.extend(remarks.lines(left_over));
    // On a screen that is too small for it all, the line being typed is the last to go.
    let hidden = lines.len().saturating_sub(area.height.into());
    frame.render_widget(Text::from(lines.split_off(hidden)), area);
    let x = area.x + asking.cursor.min(width.saturating_sub(1)) as u16;
    let y = area.y + cursor_row.saturating_sub(hidden) as u16;
    frame.set_cursor_position((x, y));
}

fn draw_totals(frame: &mut Frame<'_>, body: Rect, pad: &Pad<'_>) {
    let has_fitted = figures::draw(frame, body, &sheet::players(pad));
    if !has_fitted {
        let lines = sideways::lines(pad, body.width.into(), body.height.into());
        frame.render_widget(Text::from(lines), body);
    }
}

fn draw_page(frame: &mut Frame<'_>, body: Rect, reader: &Reader) -> Title {
    let screen = frame.area().as_size();
    let lines = reader.lines(screen);
    let count = lines.len();
    let top = reader.top(screen);
    let end = count.min(top + Reader::rows(screen));
    let shown: Text<'_> = lines.into_iter().skip(top).map(style::toned).collect();
    frame.render_widget(shown, body.inner(Margin::new(1, 0)));
    Title {
        name: reader.title.clone(),
        terms: String::new(),
        progress: if end - top < count {
            format!("{}–{end} of {count}", top + 1)
        } else {
            String::new()
        },
    }
}

/// The bar at the top. Its terms are the first to go when room is short, and then its name.
struct Title {
    name: String,
    terms: String,
    progress: String,
}

impl Title {
    fn of(game: &LoadedGame) -> Self {
        Self {
            name: game.setup().title().to_string(),
            terms: view::game::terms(game),
            progress: progress(game),
        }
    }

    fn line(&self, width: usize) -> Line<'static> {
        let progress = style::cut(&self.progress, width.saturating_sub(2));
        let room = width.saturating_sub(style::width(&progress) + 2);
        let mut left = self.name.clone();
        for term in self.terms.split(" · ").filter(|term| !term.is_empty()) {
            let longer = format!("{left} · {term}");
            if style::width(&longer) + 2 > room {
                break;
            }
            left = longer;
        }
        let left = style::flush_left(&style::cut(&left, room.saturating_sub(2)), room);
        Line::styled(format!(" {left}{progress} "), style::CURSOR.bold())
    }
}

/// `Round 3 · Ben deals`
fn progress(game: &LoadedGame) -> String {
    if !game.is_playing() {
        return "Game over".to_owned();
    }
    let kind = game.record.kind();
    let round = format!("{} {}", kind.round_title(), game.record.round_number());
    let of_challenge = referee(game).and_then(|referee| referee.dealer);
    match of_challenge.or(game.tally.opener) {
        Some(opener) if kind == Kind::Superior => {
            format!("{round} · {} starts", game.setup().name(opener.seat))
        }
        Some(dealer) => format!("{round} · {} deals", view::blocks::dealer(game, dealer)),
        None => round,
    }
}

/// As many of `keys` as fit.
fn key_line(keys: &[Key], width: usize) -> Line<'static> {
    let mut line = Line::default();
    for Key { name, does } in keys {
        if line.width() + style::width(name) + 1 + does.len() > width {
            continue;
        }
        line.push_span(Span::styled(name.clone(), style::ACCENT));
        line.push_span(Span::styled(format!(" {does}"), style::FAINT));
        line.push_span(style::blank(BETWEEN_KEYS));
    }
    line
}
