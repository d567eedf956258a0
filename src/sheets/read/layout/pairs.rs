//! Players and their entries in pairs of columns: `Player 1, Score 1, Player 2, Score 2`, or
//! `Winner, Winning score, Loser, Losing score`. A row is a game, unless it has a round or bids.

use super::header::Header;
use super::{Group, Holds, Layout, Parts, Shape, contents};
use crate::error::{Result, refuse};
use crate::question::Question;
use crate::sheets::read::fields::{Field, is_among, pieces_of};
use crate::sheets::read::{cells, dates};

/// Words that tell the players of a row apart. Those on one line mean the same player.
const SIDES: [&str; 17] = [
    "1 one a first",
    "2 two b second",
    "3 three c third",
    "4 four d fourth",
    "5 fifth",
    "6 sixth",
    "winner winners winning sieger gagnant ganador",
    "loser losers losing runner verlierer perdant perdedor",
    "home heim",
    "away gast",
    "opponent opp gegner adversaire",
    "north",
    "east",
    "south",
    "west",
    "white",
    "black",
];
const PLACES: [&str; 6] = [
    "first winner winners winning sieger gagnant ganador",
    "second loser losers losing runner verlierer perdant perdedor",
    "third",
    "fourth",
    "fifth",
    "sixth",
];
const FILLERS: &str = "s st nd rd th p team place platz up";

/// A column that belongs to one of the row's players.
struct Owned {
    column: usize,
    /// Empty where the header does not say whose.
    side: String,
    field: Field,
    place: Option<u32>,
}

pub fn read(header: &Header<'_>) -> Result<Option<Layout>> {
    let owned = Vec::from_iter(header.columns().filter_map(|at| owned(header, at)));
    let players = players_among(header, &owned);
    let mut groups: Vec<Group> = players
        .iter()
        .map(|player| group_of(player, &players, &owned))
        .collect();
    groups.retain(|group| group.columns.iter().count() > 1);
    if groups.len() < 2 {
        return Ok(None);
    }
    let seated = Vec::from_iter(
        players
            .iter()
            .filter(|own| own.place.is_none() && header.holds_names(own.column)),
    );
    if seated.len() > groups.len() && seated.len().is_multiple_of(groups.len()) {
        require_partners(header)?;
        let each = seated.len() / groups.len();
        for (group, side) in groups.iter_mut().zip(seated.chunks(each)) {
            group.columns.set(Field::Player, side[0].column);
            group
                .partners
                .extend(side[1..].iter().map(|own| own.column));
        }
    }
    let is_free = |column: usize| owned.iter().all(|own| own.column != column);
    let shared = header.choose_columns(is_free);
    for field in [Field::Round, Field::Date, Field::Game] {
        header.require_one_table(&shared, field)?;
    }
    contents::classify(Shape::Pairs, header, Parts { shared, groups })
}

/// Results with no scores: `Winner, Loser`, or `1st, 2nd, 3rd`.
pub fn read_places(header: &Header<'_>) -> Result<Option<Layout>> {
    let owned = Vec::from_iter(header.columns().filter_map(|at| owned(header, at)));
    let mut groups: Vec<Group> = Vec::new();
    for player in players_among(header, &owned)
        .into_iter()
        .filter(|own| own.place.is_some())
    {
        if let Some(side) = groups.iter_mut().find(|group| group.place == player.place) {
            require_partners(header)?;
            side.partners.push(player.column);
        } else {
            let mut group = Group {
                place: player.place,
                ..Group::default()
            };
            group.columns.set(Field::Player, player.column);
            groups.push(group);
        }
    }
    // With a date in it, a row of 1st and 2nd is a game's places, and not their header.
    let is_dated = header
        .texts
        .iter()
        .any(|text| dates::is_nothing_but_a_date(text));
    if groups.len() < 2 || is_dated {
        return Ok(None);
    }
    let shared = header.choose_columns(|column| owned.iter().all(|own| own.column != column));
    let layout = Layout::new(
        Shape::Pairs,
        Holds::Figures,
        header,
        Parts { shared, groups },
    );
    Ok(Some(Layout {
        are_places: true,
        ..layout
    }))
}

fn players_among<'a>(header: &Header<'_>, owned: &'a [Owned]) -> Vec<&'a Owned> {
    let holds_entries =
        |column: usize| header.holds_numbers(column) || header.mostly(column, cells::resembles_bid);
    owned
        .iter()
        .filter(|own| own.field == Field::Player && !holds_entries(own.column))
        .collect()
}

fn require_partners(header: &Header<'_>) -> Result<()> {
    if !header.options.partners {
        let question = Question::new("Who shares a result?")
            .answer(&["--partners"], "neighbouring columns hold partners");
        refuse!(
            "the sheet has more columns of players than of results",
            question,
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
    let by_word = PLACES
        .iter()
        .position(|same| has(same))
        .map(|index| index as u32 + 1);
    let number = pieces.iter().find_map(|piece| piece.parse().ok());
    by_word.or(number.filter(|_| has("st nd rd th place platz")))
}

/// A player's columns are those with their side, or else those that come in the players' order.
fn group_of(player: &Owned, players: &[&Owned], owned: &[Owned]) -> Group {
    let earlier = || players.iter().take_while(|own| own.column != player.column);
    let namesakes_before = earlier().filter(|own| own.side == player.side).count();
    let mut group = Group {
        place: player.place,
        ..Group::default()
    };
    group.columns.set(Field::Player, player.column);
    for field in Field::EVERYDAY
        .into_iter()
        .filter(|own| own.is_part_of_entry())
    {
        let with_side = |side: &str| -> Vec<usize> {
            let matching = owned
                .iter()
                .filter(|own| own.field == field && own.side == side);
            matching.map(|own| own.column).collect()
        };
        let unmarked = with_side("");
        let by_order = match unmarked.len() {
            count if count >= 2 => unmarked.get(earlier().count()).copied(),
            _ => None,
        };
        let by_side = with_side(&player.side).get(namesakes_before).copied();
        if let Some(column) = by_side.or(by_order) {
            group.columns.set(field, column);
        }
    }
    group
}

fn owned(header: &Header<'_>, column: usize) -> Option<Owned> {
    if header.is_set_aside(column) {
        return None;
    }
    let is_theirs = |field: &Field| field.is_part_of_entry() || *field == Field::Player;
    // Beside Second, First is no dealer.
    let is_first = header.texts[column].eq_ignore_ascii_case("first")
        && !header.is_chosen(column)
        && header
            .texts
            .iter()
            .any(|text| text.eq_ignore_ascii_case("second"));
    if let Some(field) = header.field(column).filter(|_| !is_first) {
        let is_owned = is_theirs(&field) && field != Field::Hand;
        return is_owned.then(|| Owned {
            column,
            side: String::new(),
            field,
            place: None,
        });
    }
    let mut words = pieces_of(&header.texts[column]);
    let at = words.iter().position(|word| side_of(word).is_some())?;
    let side = side_of(&words.remove(at))?;
    words.retain(|word| {
        !is_among(word, FILLERS)
            && side_of(word).is_none()
            && header.field_in(word) != Some(Field::Player)
    });
    let field = match words[..] {
        [] => Field::Player,
        _ => header.field_in(&words.join(" ")).filter(is_theirs)?,
    };
    Some(Owned {
        column,
        side,
        field,
        place: place_in(&header.texts[column]),
    })
}

fn side_of(word: &str) -> Option<String> {
    match SIDES.iter().find(|same| is_among(word, same)) {
        Some(same) => Some((*same).to_owned()),
        None => cells::has_digit(word).then(|| word.to_owned()),
    }
}
