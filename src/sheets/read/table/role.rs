//! Tells a row of entries from the other things that people put in a table. In doubt a row
//! counts as entries, because reading it gives an error and skipping it would not.

use super::{Names, View};
use crate::sheets::export::grid::PLAYED;
use crate::sheets::read::layout::{Group, Holds, Shape, place_in};
use crate::sheets::read::{Field, cells, dates, labels, titles};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Entries,
    Header,
    /// Totals so far.
    Totals,
    /// No entry, but perhaps a game, a date or a round for the rows below.
    Section,
    /// A title, a note, an average or one player's sum.
    Other,
}

pub fn of(shared: View<'_>, names: &Names) -> Role {
    let layout = shared.layout;
    let player = shared.text(Field::Player);
    let may_have_kind = layout.is_our_grid || (layout.shape == Shape::Long && !player.is_empty());
    let kind = shared.text(Field::Kind);
    if may_have_kind && !kind.is_empty() && cells::kind(kind).is_ok() {
        return Role::Entries;
    }
    // A row of totals may have summed the round numbers too.
    let is_numbered = has_round_number(shared) && !labels::is_just_total(shared.text(Field::Date));
    let has_player = !player.is_empty() && !labels::is_just_total(player);
    match (layout.holds, layout.shape) {
        (_, Shape::Paper | Shape::Pairs) if is_numbered && !has_entries(shared) => Role::Section,
        _ if is_numbered && (has_player || layout.has_whole_rounds()) => Role::Entries,
        _ if titles::is_labelled_date(shared.row) => Role::Other,
        (Holds::Plays, Shape::Long | Shape::Paper) => among_plays(shared, names),
        (_, Shape::Pairs) if layout.are_places => among_places(shared),
        _ => by_labels(shared),
    }
}

fn has_round_number(shared: View<'_>) -> bool {
    match shared.text(Field::Round) {
        "" => false,
        round if cells::number(round).is_some() => true,
        round => cells::round_number(round).is_ok() && !labels::is_summary(round),
    }
}

/// In a column that has been empty so far, only something like an entry is one.
pub fn has_entry(shared: View<'_>, group: &Group) -> bool {
    let own = shared.of(group);
    let resembles = |field: Field| cells::resembles_entry(own.text(field));
    let is_like_one = || match (shared.layout.holds, own.text(Field::Score)) {
        (Holds::Plays, _) => own.has(Field::Won) || resembles(Field::Bid) || resembles(Field::Pile),
        (Holds::Figures, PLAYED) => shared.layout.is_our_grid,
        (Holds::Figures, score) => cells::points(score).is_ok(),
    };
    own.has_entry() && (!group.is_tentative || is_like_one())
}

fn has_entries(shared: View<'_>) -> bool {
    let mut groups = shared.layout.groups.iter();
    groups.any(|group| has_entry(shared, group))
}

/// What stands where each group's bid, pile or number should.
struct Texts<'a>(Vec<&'a str>);

impl<'a> Texts<'a> {
    fn of(shared: View<'a>) -> Self {
        let fields = match shared.layout.holds {
            Holds::Plays => &[Field::Bid, Field::Pile][..],
            Holds::Figures => &[Field::Score],
        };
        let own_texts = |own: View<'a>| fields.iter().map(move |&field| own.text(field));
        let texts = shared.groups().flat_map(own_texts);
        Self(texts.filter(|text| !cells::is_absent(text)).collect())
    }

    fn any(&self, passes: impl Fn(&str) -> bool) -> bool {
        self.0.iter().any(|text| passes(text))
    }

    fn all(&self, passes: impl Fn(&str) -> bool) -> bool {
        self.0.iter().all(|text| passes(text))
    }

    fn have_figures(&self) -> bool {
        self.any(|text| cells::has_digit(text) || cells::is_notation(text))
    }
}

fn is_a_header_word(shared: View<'_>, field: Field) -> bool {
    Field::named(shared.text(field)).is_some()
}

fn repeats_the_header(View { row, layout, .. }: View<'_>) -> bool {
    let mut columns = layout.columns();
    columns.all(|(_, column)| row.cell(column) == layout.header(column))
}

/// A row with no round's number, in a table whose entries cannot be mistaken for sums.
fn among_plays(shared: View<'_>, names: &Names) -> Role {
    let (row, player) = (shared.row, shared.text(Field::Player));
    let texts = Texts::of(shared);
    let has_notation = texts.any(cells::is_notation);
    // A row with a player is a sum only if it says so in place of the round or the name.
    let may_be_sum = player.is_empty()
        || labels::is_just_total(player)
        || labels::is_summary(shared.text(Field::Round));
    let labels = row.texts().filter(|text| !text.is_empty()).take(2);
    let mut labels = labels.filter(|_| may_be_sum && !has_notation);
    match labels.find(|text| labels::is_summary(text)) {
        Some(label) if labels::is_total(label) => return Role::Totals,
        Some(_) => return Role::Other,
        None => {}
    }
    let words = if texts.have_figures() {
        0
    } else {
        texts.0.len()
    };
    let is_worded = words > 1 || (words == 1 && is_a_header_word(shared, Field::Player));
    if is_worded || (is_a_header_word(shared, Field::Round) && row.filled() > 2) {
        return Role::Header;
    }
    if !has_entries(shared) {
        return match shared.figure(Field::Score).or(shared.figure(Field::Total)) {
            _ if player.is_empty() => Role::Section,
            _ if row.filled() == 1 => Role::Other,
            Some(_) if names.met(player).is_some() => Role::Other,
            _ => Role::Entries,
        };
    }
    let has = |field: Field| shared.groups().any(|own| own.has(field));
    let are_piles = has(Field::Pile) && texts.all(cells::is_cards);
    // Bare numbers are sums only where they could not be an entry.
    let takes_numbers = are_piles || (!shared.has(Field::Round) && has(Field::Cards));
    let are_numbers = texts.all(|text| cells::number(text).is_some());
    let are_sums = shared.layout.has_whole_rounds() && are_numbers && !takes_numbers;
    let is_lone_note = row.filled() == 1 && !has_notation && !are_piles;
    if are_sums || is_lone_note || (player.is_empty() && !texts.have_figures()) {
        return Role::Other;
    }
    Role::Entries
}

/// A row in a table of names alone.
fn among_places(shared: View<'_>) -> Role {
    let is_place = |text: &str| place_in(text).is_some();
    let heads_names = |text: &str| is_place(text) || Field::named(text) == Some(Field::Player);
    let is_header_word = |text: &str| is_place(text) || Field::named(text).is_some();
    let is_header = shared.row.values().all(is_header_word) && shared.row.values().any(heads_names);
    match shared.groups().any(View::has_entry) && shared.row.filled() > 1 {
        _ if is_header || repeats_the_header(shared) => Role::Header,
        true => Role::Entries,
        false => Role::Section,
    }
}

/// A row with no round's number, in a table where only its label tells sums from entries.
fn by_labels(shared: View<'_>) -> Role {
    let (shape, player) = (shared.layout.shape, shared.text(Field::Player));
    let texts = Texts::of(shared);
    if is_header(shared, &texts) {
        return Role::Header;
    }
    if let Some(label) = footer_label(shared) {
        let is_total = labels::is_total(label) || label.to_lowercase().starts_with("final");
        return match shape {
            Shape::Paper | Shape::Long if is_total => Role::Totals,
            _ => Role::Other,
        };
    }
    let is_entry = |text: &str| cells::number(text).is_some() || cells::is_notation(text);
    // A title has several words, and a player whose score was forgotten seldom has.
    let is_lone_name = || shape == Shape::Long && cells::is_name(player) && !player.contains(' ');
    if shared.row.filled() == 1 && !texts.any(is_entry) && !is_lone_name() {
        return Role::Section;
    }
    // A word such as `cancelled` may stand in place of all of a night's totals.
    let has_a_word = matches!(texts.0[..], [only] if only.len() > 3 && !cells::has_digit(only));
    let is_called_off = has_a_word && shared.is_filled(Field::Date) && !shared.has(Field::Round);
    // Running totals may begin with a row such as `Start, 0, 0`.
    let are_noughts = texts.0.len() > 1 && texts.all(|text| text == "0");
    let is_placed = shared.any_filled(&[Field::Date, Field::Game, Field::Round]);
    let has_player = shared.is_filled(Field::Player);
    let has_total = shared.figure(Field::Total).is_some_and(|it| it != 0.0);
    let has_plays = shared.layout.holds == Holds::Plays && texts.any(cells::is_notation);
    match shape {
        Shape::Paper if is_called_off => Role::Other,
        Shape::Paper if are_noughts && shared.is_filled(Field::Round) => Role::Other,
        Shape::Long if has_player => Role::Entries,
        Shape::Across if has_player && has_total => Role::Entries,
        _ if !has_entries(shared) => Role::Section,
        _ if !is_placed && !has_player && !texts.have_figures() => Role::Other,
        Shape::Long | Shape::Across if !is_placed && !has_player && !has_plays => Role::Other,
        Shape::Paper if shared.has(Field::Round) && !is_placed => Role::Totals,
        Shape::Pairs if shared.groups().all(|own| !own.is_filled(Field::Player)) => Role::Other,
        _ => Role::Entries,
    }
}

fn is_header(shared: View<'_>, texts: &Texts<'_>) -> bool {
    let row = shared.row;
    let has_numbers = texts.any(|text| cells::figure(text).is_some());
    // Only across the top may a header have numbers, and there they count up.
    let has_entries = (has_numbers && shared.layout.shape != Shape::Across)
        || !cells::are_headings(texts.0.iter().copied())
        || texts.any(cells::is_notation);
    if has_entries || shared.options.names_as_player(shared.text(Field::Player)) {
        return false;
    }
    let is_dated = dates::read(shared.text(Field::Date)).is_ok();
    let is_named = shared.is_filled(Field::Player) && !is_a_header_word(shared, Field::Player);
    if is_dated || row.filled() < 2 || (row.contains('#') && is_named) {
        return false;
    }
    let mut labels = row.values().take(3).filter_map(Field::named);
    let has_only_words = texts.0.len() > 1 && !texts.have_figures();
    repeats_the_header(shared)
        || (!(is_named && has_numbers) && labels.any(Field::places_entries))
        || (has_only_words && !shared.is_filled(Field::Player) && !row.is_footer())
}

/// `Total`, `Average` or the like, in place of the row's round, date, game or player.
fn footer_label(shared: View<'_>) -> Option<&str> {
    let labels = [Field::Round, Field::Date, Field::Game, Field::Player];
    let [round, date, game, player] = labels.map(|field| shared.text(field));
    let is_about_rounds = || matches!(Field::named(player), Some(Field::Dealer | Field::Cards));
    if labels::is_summary(round) || round.eq_ignore_ascii_case("final") {
        return Some(round);
    } else if shared.layout.shape == Shape::Across && is_about_rounds() {
        return Some(player);
    } else if labels::is_statistic(date) {
        return Some(date);
    }
    let mut others = [date, game, player].into_iter();
    let label = others.find(|text| labels::is_footer(text));
    if label.is_some() || shared.is_filled(Field::Date) || !player.is_empty() {
        return label;
    }
    let first = shared
        .row
        .values()
        .next()
        .filter(|it| labels::is_footer(it));
    first.or_else(|| shared.row.values().find(|it| labels::is_just_total(it)))
}

/// Whether the row has figures that the table would take as entries.
pub fn could_be_play(shared: View<'_>) -> bool {
    let texts = Texts::of(shared);
    if shared.layout.holds == Holds::Figures {
        return texts.any(|text| cells::number(text).is_some_and(|number| number != 0));
    }
    let parts = [Field::Bid, Field::Cards, Field::Won];
    let is_whole = |own: View<'_>| parts.iter().all(|&field| own.is_filled(field));
    let has_entry = texts.any(cells::is_notation) || shared.groups().any(is_whole);
    has_entry && shared.is_filled(Field::Player)
}

/// The words by which a row was taken for something other than entries.
pub fn label(shared: View<'_>) -> &str {
    footer_label(shared).unwrap_or_else(|| shared.text(Field::Player))
}
