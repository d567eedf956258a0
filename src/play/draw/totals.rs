//! The totals in large figures, to turn toward the table.

use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};

use super::scores::style_of_total;
use super::style;
use crate::rules::LoadedGame;
use crate::view::score_table::PlayerColumn;

const GLYPH_WIDTH: usize = 3;
const GLYPH_HEIGHT: usize = 5;
/// A glyph and the gap after it.
const PITCH: usize = GLYPH_WIDTH + 1;
const LARGEST_SCALE: usize = 6;

const CHARACTERS: &str = "0123456789-";
const FONT: [&str; GLYPH_HEIGHT] = [
    "### ##  ### ### # # ### ### ### ### ###     ",
    "# #  #    #   # # # #   #     # # # # #     ",
    "# #  #  ### ### ### ### ###   # ### ### ### ",
    "# #  #  #     #   #   # # #   # # #   #     ",
    "### ### ### ###   # ### ###   # ### ###     ",
];

/// How the players share the screen.
#[derive(Clone, Copy)]
struct Tiling {
    across: usize,
    /// A dot of the font is this many columns wide, and half as many rows high.
    scale: usize,
}

/// Returns whether the figures fit.
pub fn draw(
    frame: &mut Frame<'_>,
    area: Rect,
    game: &LoadedGame,
    players: &[PlayerColumn],
) -> bool {
    let Some(Tiling { across, scale }) = largest_tiling(area, players) else {
        return false;
    };
    let titles = Vec::from_iter(players.iter().map(|player| player.title.clone()));
    let place = style::widest(players.iter().map(|player| &player.place));
    let titles = style::cut_apart(
        &titles,
        (usize::from(area.width) / across).saturating_sub(place + 2),
    );
    let players = Vec::from_iter(players.iter().enumerate());
    let bands = players.chunks(across);
    let band_areas = Layout::vertical(vec![Constraint::Fill(1); bands.len()]).split(area);
    for (band, &band_area) in bands.zip(band_areas.iter()) {
        let tile = Constraint::Length(area.width / across as u16);
        let tiles = Layout::horizontal(vec![tile; band.len()]).flex(Flex::Center);
        for (&(position, player), &tile) in band.iter().zip(tiles.split(band_area).iter()) {
            let text = card(
                &titles[position],
                player,
                style_of_total(game, position),
                scale,
            );
            let height = Constraint::Length(text.height() as u16);
            frame.render_widget(text.centered(), tile.centered_vertically(height));
        }
    }
    true
}

fn largest_tiling(area: Rect, players: &[PlayerColumn]) -> Option<Tiling> {
    let digits = style::widest(players.iter().map(|player| player.total.to_string()));
    let fits = |&Tiling { across, scale }: &Tiling| {
        let down = players.len().div_ceil(across);
        let tile_width = (digits * PITCH + 1) * scale;
        let tile_height = (GLYPH_HEIGHT * scale).div_ceil(2) + 1 + scale / 2;
        across * tile_width <= area.width.into() && down * tile_height <= area.height.into()
    };
    // The fewest bands come first, with the players shared evenly among them.
    let count = players.len();
    let at_scale = |scale| {
        (1..=count).map(move |bands| Tiling {
            across: count.div_ceil(bands),
            scale,
        })
    };
    (1..=LARGEST_SCALE).rev().flat_map(at_scale).find(fits)
}

fn card(title: &str, player: &PlayerColumn, colour: Style, scale: usize) -> Text<'static> {
    let mut lines = vec![Line::from(vec![
        Span::styled(title.to_owned(), style::STRONG),
        Span::styled(format!(" {}", player.place), style::FAINT),
    ])];
    let rows = large(&player.total.to_string(), scale).into_iter();
    lines.extend(rows.map(|row| Line::styled(row, colour)));
    Text::from(lines)
}

/// `number` in half blocks.
fn large(number: &str, scale: usize) -> Vec<String> {
    let glyphs: Vec<usize> = number.chars().filter_map(|c| CHARACTERS.find(c)).collect();
    let is_inked = |x: usize, y: usize| {
        let column = glyphs[x / scale / PITCH] * PITCH + x / scale % PITCH;
        FONT.get(y / scale)
            .is_some_and(|row| row.as_bytes()[column] == b'#')
    };
    let width = (glyphs.len() * PITCH).saturating_sub(1) * scale;
    let row = |row: usize| {
        let block = |x| match (is_inked(x, 2 * row), is_inked(x, 2 * row + 1)) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => ' ',
        };
        (0..width).map(block).collect()
    };
    (0..(GLYPH_HEIGHT * scale).div_ceil(2)).map(row).collect()
}
