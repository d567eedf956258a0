//! Draws the pad, and changes nothing. From the top: a title, the scores, the
//! question, remarks, and a line of keys.

mod links;
mod prompt;
mod scores;
mod style;
mod title;
mod totals;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span, Text};

use super::help::{self, Key, key};
use super::overlay::{Overlay, Reader};
use super::pad::{PHONES, Pad};
use prompt::Remarks;
use title::Title;

/// The pad spreads no wider, unless its players need that.
const USUAL_WIDTH: usize = 100;
const WIDTH_A_PLAYER: usize = 14;
/// A smaller screen has no margins, and no blank lines.
const ROOMY_WIDTH: u16 = 50;
const ROOMY_HEIGHT: u16 = 18;
const BETWEEN_KEYS: usize = 3;

const OFFER: &str = "Put the score on everyone's phone? This computer then serves it to the local \
    network, unencrypted, to whoever scans its code. Use a network that you trust.";

/// The title, the body and the line of keys.
fn parts_of(screen: Rect) -> [Rect; 3] {
    let one_row = Constraint::Length(1);
    Layout::vertical([one_row, Constraint::Fill(1), one_row]).areas(screen)
}

fn draw_frame(frame: &mut Frame<'_>, screen: Rect, title: &Title, keys: &[Key]) {
    let [top, _, bottom] = parts_of(screen);
    frame.render_widget(title.line(top.width.into()), top);
    let bottom = within_margins(bottom);
    frame.render_widget(key_line(keys, bottom.width.into()), bottom);
}

pub fn draw(frame: &mut Frame<'_>, pad: &Pad<'_>) {
    let mut screen = frame.area();
    if pad.overlay.is_none() {
        // On a wide screen the pad stands in the middle. What covers it takes the whole.
        let widest = USUAL_WIDTH.max(pad.game.setup().seats.len() * WIDTH_A_PLAYER);
        screen = screen.centered_horizontally(Constraint::Length(widest as u16));
    }
    let [_, body, _] = parts_of(screen);
    let mut title = Title::of(&pad.game);
    let mut keys = vec![key("Esc", "back")];
    match (&pad.overlay, pad.session.serving.get()) {
        (None, _) => {
            draw_pad(frame, within_margins(body), pad);
            keys = help::keys(pad);
        }
        (Some(Overlay::Totals), _) => {
            if !totals::draw(frame, body, &pad.game, &scores::columns(pad)) {
                let lines = scores::lines(pad, body.width.into(), body.height.into());
                frame.render_widget(Text::from(lines), body);
            }
        }
        (Some(Overlay::Page(reader)), _) => {
            title = draw_page(frame, body, reader);
            keys.push(key("↑↓ Space", "scroll"));
        }
        (Some(Overlay::Links { first }), Some(serving)) => {
            let both = [&serving.watch, &serving.keep];
            if links::fit_together(&both, body) {
                links::draw(frame, body, &both);
            } else {
                links::draw(frame, body, &both[*first..=*first]);
                keys.push(key(PHONES, "next"));
            }
        }
        (Some(Overlay::OfferOfPhones | Overlay::Links { .. }), _) => {
            let area = body.inner(Margin::new(1, 1));
            let offer = style::wrapped(OFFER, style::PLAIN, area.width.into());
            frame.render_widget(Text::from(offer), area);
            keys.insert(0, key("y", "start"));
        }
    }
    draw_frame(frame, screen, &title, &keys);
}

fn draw_pad(frame: &mut Frame<'_>, area: Rect, pad: &Pad<'_>) {
    let width = usize::from(area.width);
    let gap = vec![Line::default(); usize::from(frame.area().height >= ROOMY_HEIGHT)];
    let asking = prompt::asking(pad, width);
    let Remarks { urgent, rest } = Remarks::of(pad, width);

    let shared = usize::from(area.height).saturating_sub(2 * gap.len() + asking.lines.len());
    // The remarks keep a share even when they are few, so that the question stays in its place.
    let usual_share = if pad.game.setup().seats.len() * 5 > width {
        0
    } else {
        shared / 4
    };
    let for_scores = shared - urgent.len().clamp(usual_share, shared * 2 / 3);
    let scores = scores::lines(pad, width, for_scores);

    let mut lines = [gap.clone(), scores, gap, asking.lines].concat();
    let cursor = (asking.cursor, lines.len() - 1);
    lines.extend(urgent);
    // Half of the arithmetic would look like all of it.
    if lines.len() + rest.len() <= area.height.into() {
        lines.extend(rest);
    }
    draw_down_to_cursor(frame, area, lines, cursor);
}

/// On a screen that is too small for it all, the cursor's line is the last to go.
fn draw_down_to_cursor(
    frame: &mut Frame<'_>,
    area: Rect,
    mut lines: Vec<Line<'_>>,
    (column, row): (usize, usize),
) {
    let hidden = (row + 1).saturating_sub(area.height.into()).min(row);
    frame.render_widget(Text::from(lines.split_off(hidden)), area);
    let column = column.min(usize::from(area.width).saturating_sub(1));
    frame.set_cursor_position((area.x + column as u16, area.y + (row - hidden) as u16));
}

fn within_margins(area: Rect) -> Rect {
    area.inner(Margin::new(u16::from(area.width >= ROOMY_WIDTH), 0))
}

fn draw_page(frame: &mut Frame<'_>, body: Rect, reader: &Reader) -> Title {
    let screen = frame.area().as_size();
    let lines = reader.lines(screen);
    let count = lines.len();
    let top = reader.top(screen);
    let end = count.min(top + Reader::rows(screen));
    let shown: Text<'_> = lines.into_iter().skip(top).map(style::toned).collect();
    frame.render_widget(shown, body.inner(Margin::new(1, 0)));
    if end - top < count {
        Title::named(&reader.title, &format!("{}–{end} of {count}", top + 1))
    } else {
        Title::named(&reader.title, "")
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
