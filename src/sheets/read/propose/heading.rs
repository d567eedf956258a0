//! Headers that say whom or what their column is about: `R1`, `Score 2`, `Winner` or `Ana won`.

use crate::rules::superior::Suit;
use crate::sheets::read::fields::{Field, is_among, mentions, pieces_of};
use crate::sheets::read::plan::{LAST_PLACE, Role, Subject};
use crate::sheets::read::{Options, cells, dates};

/// The field of a column headed by nothing but a name or a round, until its cells are looked at.
pub const BARE: Field = Field::Bid;

/// A greater number at the head of a column is a year.
const MOST_ROUNDS_ACROSS: u32 = 999;
const WINNERS: &str = "winner winners winning sieger gagnant ganador";
const LOSERS: &str = "loser losers losing verlierer perdant perdedor";
const ORDINALS: &str = "first,second runner,third,fourth,fifth,sixth";
/// Words that tell the players of a row apart.
const TAGS: &str = "one two three four a b c d home heim away gast opponent opp gegner \
    adversaire north east south west white black";
const FILLERS: &str = "s st nd rd th p no nr after team partner place platz up";

/// What is left of a header names this field. Nothing at all names `unsaid`.
fn field_of(words: &[String], unsaid: Field, options: &Options) -> Option<Field> {
    let words = Vec::from_iter(words.iter().filter(|it| !is_among(it, FILLERS)).cloned());
    let field = options.field_in(&words.join(" "));
    let part = field.filter(|it| it.is_part_of_entry());
    part.or(words.is_empty().then_some(unsaid))
}

/// `R1`, `Bid: Hand 1`, `Round 2 won`, `3`, `Game 4` or a date.
pub fn numbered(text: &str, options: &Options) -> Option<Role> {
    if dates::is_day(text) {
        return Some(Subject::Game(text.to_owned()).role(BARE));
    }
    let mut words = pieces_of(text.trim_end_matches(".0"));
    let at = words.iter().position(|word| cells::has_digit(word))?;
    let number = words.remove(at).parse().ok();
    let number: u32 = number.filter(|&it| it <= MOST_ROUNDS_ACROSS)?;
    let is = |word: &str, field: Field| options.field_in(word) == Some(field);
    let is_game = |it: &String| is(it, Field::Game) || is_among(it, "g week wk night session");
    let is_round = |it: &String| is(it, Field::Round) || is_among(it, "r h rd hand deal");
    let subject = match words.iter().any(is_game) {
        true => Subject::Game(number.to_string()),
        false => Subject::Round(number),
    };
    words.retain(|word| !is_game(word) && !is_round(word));
    Some(subject.role(field_of(&words, BARE, options)?))
}

/// `Player 2`, `Home score` or `Loser`: the word that says whose it is, and its field.
pub fn tagged(text: &str, options: &Options) -> Option<(String, Field)> {
    let is_tag = |it: &String| cells::has_digit(it) || is_among(it, TAGS) || place_in(it).is_some();
    let (tags, mut words): (Vec<_>, _) = pieces_of(text).into_iter().partition(is_tag);
    words.retain(|word| options.field_in(word) != Some(Field::Player));
    let field = field_of(&words, Field::Player, options)?;
    Some((tags.into_iter().next()?, field))
}

/// The place that a header gives its player.
pub fn place_in(text: &str) -> Option<u32> {
    let pieces = pieces_of(text);
    let has = |list: &str| pieces.iter().any(|piece| is_among(piece, list));
    let words = [(1, WINNERS), (LAST_PLACE, LOSERS)].into_iter();
    let ordinals = (1..).zip(ORDINALS.split(','));
    let by_word = words.chain(ordinals).find(|(_, list)| has(list));
    let number = pieces.iter().find_map(|piece| piece.parse().ok());
    let by_number = if has("st nd rd th place platz") {
        number
    } else {
        None
    };
    let is_a_seat = has("player spieler team") && !has("winning losing");
    (!is_a_seat).then_some(by_word.map(|it| it.0).or(by_number)?)
}

/// `Ana won`, `Ana's wins` or `Won (Ana)` as the player and the field.
pub fn owned<'a>(text: &'a str, options: &Options) -> Option<(&'a str, Field)> {
    let is_gap = |c: char| c.is_whitespace() || "_-:.()".contains(c);
    let with_field = |owner: &'a str, part: &str| {
        let field = options.field_in(part.trim_matches(is_gap))?;
        // The dot of an initial is part of the name, and someone may be called Sum Yi.
        let owner = owner.trim_start_matches(is_gap);
        let owner = owner.trim_end_matches(|c| c != '.' && is_gap(c));
        let owner = owner.trim_end_matches("'s").trim_end_matches("’s");
        let is_own = field.is_part_of_entry() || field == Field::Place;
        (is_own && !owner.is_empty() && !mentions(part, "sum suma")).then_some((owner, field))
    };
    let splits = text.match_indices(is_gap).map(|(at, _)| text.split_at(at));
    let splits = Vec::from_iter(splits.filter(|it| !it.1.starts_with(". ")).take(16));
    let owner_first = splits.iter().find_map(|it| with_field(it.0, it.1));
    owner_first.or(splits.iter().rev().find_map(|it| with_field(it.1, it.0)))
}

/// `Ana (hearts)`, `Ana:hearts` or `Ana ♥` as the player and the suit.
pub fn specialty(text: &str) -> Option<(&str, Suit)> {
    let by_symbol = || text.rsplit_once(' ').filter(|(_, mark)| !mark.is_ascii());
    let (player, mark) = text.rsplit_once(['(', ':']).or_else(by_symbol)?;
    Some((player.trim(), mark.trim_end_matches(')').parse().ok()?))
}
