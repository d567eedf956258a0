//! Players and their entries in pairs of columns: `Player 1, Score 1, Player 2, Score 2`, or
//! `Winner, Winning score, Loser, Losing score`. A row is a game, unless it has a round or bids.

use super::column::Column;
use super::header::Header;
use super::{Group, Layout, Shape, Subject, contents};
use crate::error::{Result, refuse};
use crate::question::Question;
use crate::sheets::read::fields::{Field, is_among, mentions, pieces_of};
use crate::sheets::read::{cells, dates};

const WINNERS: &str = "winner winners winning sieger gagnant ganador";
const LOSERS: &str = "loser losers losing runner verlierer perdant perdedor";
const ORDINALS: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];
/// Words that tell the players of a row apart. Those in one text mean the same player.
#[rustfmt::skip]
const SIDES: [&str; 17] = [
    "1 one a first", "2 two b second", "3 three c third", "4 four d fourth", "5 fifth", "6 sixth",
    WINNERS, LOSERS, "home heim", "away gast", "opponent opp gegner adversaire",
    "north", "east", "south", "west", "white", "black",
];
const FILLERS: &str = "s st nd rd th p team place platz up";

/// A column that belongs to one of the row's players.
struct Owned<'a> {
    column: &'a Column<'a>,
    /// Empty where the header does not say whose.
    side: String,
    field: Field,
}

impl Owned<'_> {
    fn is_player(&self) -> bool {
        let has_entries = self.column.holds_numbers() || self.column.mostly(cells::resembles_bid);
        self.field == Field::Player && !has_entries
    }

    fn place(&self) -> Option<u32> {
        place_in(&self.column.text).filter(|_| !self.side.is_empty())
    }

    fn group(&self) -> Group {
        let subject = self.place().map_or(Subject::Nothing, Subject::Place);
        Group::new(subject, Field::Player, self.column.index)
    }
}

pub fn read(header: &Header<'_>) -> Result<Option<Layout>> {
    let owned = Vec::from_iter(header.open().filter_map(|column| owned(header, column)));
    let mut players = Vec::from_iter(owned.iter().filter(|own| own.is_player()));
    let groups = (0..players.len()).map(|index| group_of(&players, index, &owned));
    let mut groups = Vec::from_iter(groups.filter(|group| group.columns.indices().count() > 1));
    if groups.len() < 2 {
        return Ok(None);
    }
    players.retain(|own| own.place().is_none() && own.column.holds_names());
    if players.len() > groups.len() && players.len().is_multiple_of(groups.len()) {
        require_partners(header)?;
        let sides = players.chunks(players.len() / groups.len());
        for (group, side) in groups.iter_mut().zip(sides) {
            group.columns.set(Field::Player, side[0].column.index);
            group.partners = side[1..].iter().map(|own| own.column.index).collect();
        }
    }
    let layout = layout_of(header, &owned, groups);
    header.require_one_table(&layout.shared, &[Field::Round, Field::Date, Field::Game])?;
    contents::classify(header, layout)
}

/// Results with no scores: `Winner, Loser`, or `1st, 2nd, 3rd`.
pub fn read_places(header: &Header<'_>) -> Result<Option<Layout>> {
    let owned = Vec::from_iter(header.open().filter_map(|column| owned(header, column)));
    let is_placed = |own: &&Owned<'_>| own.is_player() && own.place().is_some();
    let mut groups: Vec<Group> = Vec::new();
    for player in owned.iter().filter(is_placed) {
        let group = player.group();
        if let Some(side) = groups.iter_mut().find(|own| own.subject == group.subject) {
            require_partners(header)?;
            side.partners.push(player.column.index);
        } else {
            groups.push(group);
        }
    }
    let mut layout = layout_of(header, &owned, groups);
    layout.are_places = true;
    // With a date in it, a row of 1st and 2nd is a game's places, and not their header.
    let is_dated = layout.headers.iter().any(|text| dates::is_date(text));
    Ok((layout.groups.len() > 1 && !is_dated).then_some(layout))
}

fn layout_of(header: &Header<'_>, owned: &[Owned<'_>], groups: Vec<Group>) -> Layout {
    let shared = header.choose_columns(|at| owned.iter().all(|own| own.column.index != at));
    Layout::new(Shape::Pairs, header, shared, groups)
}

fn require_partners(header: &Header<'_>) -> Result<()> {
    if !header.options.partners {
        refuse!(
            "the sheet has more columns of players than of results",
            Question::new("Who shares a result?")
                .answer(&["--partners"], "neighbouring columns hold partners"),
            "Otherwise leave some out with --ignore."
        );
    }
    Ok(())
}

/// The place that a header gives its player.
pub fn place_in(text: &str) -> Option<u32> {
    let pieces = pieces_of(text);
    let has = |list: &str| pieces.iter().any(|piece| is_among(piece, list));
    if has("player spieler team") && !has("winning losing") {
        return None;
    }
    let words = (1..).zip([WINNERS, LOSERS]).chain((1..).zip(ORDINALS));
    let by_word = words.filter(|(_, list)| has(list)).map(|(place, _)| place);
    let number = pieces.iter().find_map(|piece| piece.parse().ok());
    let by_number = number.filter(|_| has("st nd rd th place platz"));
    by_word.min().or(by_number)
}

/// Beside Second, First is no dealer.
pub fn is_first_place(header: &Header<'_>, column: &Column<'_>) -> bool {
    let has_second = header.open().any(|own| mentions(&own.text, "second 2nd"));
    column.text.eq_ignore_ascii_case("first") && !column.is_chosen() && has_second
}

/// A player's columns are those with their side, or else those that come in the players' order.
fn group_of(players: &[&Owned<'_>], index: usize, owned: &[Owned<'_>]) -> Group {
    let side = &players[index].side;
    let earlier = players[..index].iter();
    let namesakes_before = earlier.filter(|own| own.side == *side).count();
    let mut group = players[index].group();
    for field in Field::OF_ENTRY {
        let with_side = |side: &str| {
            let is_it = |own: &&Owned<'_>| own.field == field && own.side == side;
            Vec::from_iter(owned.iter().filter(is_it))
        };
        let unmarked = with_side("");
        let by_order = unmarked.get(index).filter(|_| unmarked.len() > 1);
        if let Some(own) = with_side(side).get(namesakes_before).or(by_order) {
            group.columns.set(field, own.column.index);
        }
    }
    group
}

fn owned<'a>(header: &Header<'_>, column: &'a Column<'a>) -> Option<Owned<'a>> {
    let (side, field) = match column.field.filter(|_| !is_first_place(header, column)) {
        Some(Field::Hand) => return None,
        Some(field) => (String::new(), field),
        None => {
            let field_in = |text: &str| header.options.field_in(text);
            let mut words = pieces_of(&column.text);
            let side = words.iter().find_map(|word| side_of(word))?.to_owned();
            words.retain(|word| !is_among(word, FILLERS) && side_of(word).is_none());
            words.retain(|word| field_in(word) != Some(Field::Player));
            match words[..] {
                [] => (side, Field::Player),
                _ => (side, field_in(&words.join(" "))?),
            }
        }
    };
    (field.is_part_of_entry() || field == Field::Player).then_some(Owned {
        column,
        side,
        field,
    })
}

fn side_of(word: &str) -> Option<&str> {
    let listed = SIDES.into_iter().find(|same| is_among(word, same));
    listed.or(cells::has_digit(word).then_some(word))
}
