//! Accounts for the columns that a layout has not taken as play. Each is a word on the result, or
//! is proven to be something else, or becomes a question.

use std::collections::{HashMap, HashSet};

use super::column::Column;
use super::header::Header;
use super::{Group, Holds, LAST_PLACE, Layout, Shape, pairs};
use crate::error::{Result, refuse};
use crate::question::Question;
use crate::sheets::read::fields::{Field, names_a_place, names_a_winner};
use crate::sheets::read::{Row, advice, cells};
use crate::words::Keyword;

const PARTNERS: &str = "partner partners teammate mate with partenaire pareja";
const GROUPINGS: &str = "group gruppe groupe grupo gruppo groep pod pool room board heat session";

struct Audit<'a> {
    header: &'a Header<'a>,
    layout: Layout,
    has_figures: bool,
    /// A row is of one game, so that it can have one result.
    is_of_one_game: bool,
}

pub fn run(header: &Header<'_>, layout: Layout) -> Result<Layout> {
    let facts = layout.facts();
    if facts.is_our_export {
        return Ok(layout);
    }
    let mut audit = Audit {
        header,
        has_figures: layout.holds == Holds::Figures,
        is_of_one_game: layout.shape != Shape::Across || facts.numbers_rounds,
        layout,
    };
    audit.require_no_titles()?;
    for column in header.open().filter(|own| !own.values.is_empty()) {
        let is_read = audit.layout.reads(column.index) || audit.take_as_result(column);
        let is_partner = audit.has_figures && column.mentions(PARTNERS) && column.holds_names();
        match audit.layout.shape {
            _ if is_read || column.text.is_empty() => {}
            Shape::Paper => audit.among_players(column),
            _ if is_partner => audit.take_as_partners(column),
            _ => audit.beside_names(column)?,
        }
    }
    if audit.has_figures && audit.is_of_one_game && !audit.layout.shared.has(Field::Winner) {
        audit.take_placings();
    }
    if audit.has_figures && audit.layout.shape == Shape::Paper {
        audit.doubt_players();
        audit.doubt_shared_columns();
    }
    Ok(audit.layout)
}

impl Audit<'_> {
    fn ask(&mut self, column: &Column<'_>, fate: &str, question: Question) {
        let warning = question.warning(format!("{column} {fate}"));
        self.layout.doubts.push(warning);
    }

    /// Beside plain numbers, a `Game` column of words may say which game was played.
    fn require_no_titles(&self) -> Result<()> {
        let shared = &self.layout.shared;
        let Some(column @ Column { text, .. }) = self.header.get(shared, Field::Game) else {
            return Ok(());
        };
        let is_settled = column.is_chosen() || shared.has_any(&[Field::Kind, Field::Title]);
        let mut words = HashSet::<&&str>::from_iter(&column.values);
        words.retain(|word| word.len() > 2 && !cells::has_digit(word));
        if self.has_figures && !is_settled && words.len() > 1 {
            let as_titles = ["--kind", "other", "--column", &format!("title={text}")];
            let question = Question::new(format!("What does {text} say?"))
                .answer(&as_titles, "it says what was played")
                .column(Field::Game, text, "it only tells one game from the next");
            refuse!("{column} could say what was played", question);
        }
        Ok(())
    }

    /// Reads the column as winners or places, if its word and its cells agree on that.
    fn take_as_result(&mut self, column: &Column<'_>) -> bool {
        let Layout { shared, groups, .. } = &mut self.layout;
        let has_one_player = shared.has(Field::Player);
        let is_place = names_a_place(&column.text) && column.holds_ordinals();
        let is_marked =
            has_one_player && self.has_figures && column.mostly(|it| cells::won(it).is_some());
        let is_winner = names_a_winner(&column.text) && (is_marked || column.holds_names());
        let owns_it =
            |own: &&mut Group| !own.name().is_empty() && column.text.starts_with(own.name());
        match groups.iter_mut().find(owns_it) {
            Some(owner) if is_place => owner.columns.offer(Field::Place, column.index),
            _ if !self.is_of_one_game => return false,
            _ if is_place && has_one_player => shared.offer(Field::Place, column.index),
            _ if is_winner => shared.offer(Field::Winner, column.index),
            _ => return false,
        }
        true
    }

    /// Reads `1st, 2nd` or `Loser` beside the scores as the sheet's word on the result.
    fn take_placings(&mut self) {
        let layout = &mut self.layout;
        for column in self.header.open().filter(|own| own.holds_names()) {
            let is_dealer = layout.shared.of(Field::Dealer) == Some(column.index);
            if is_dealer && pairs::is_first_place(self.header, column) {
                layout.shared.remove(&[Field::Dealer]);
            }
            if let Some(place) = pairs::place_in(&column.text)
                && !layout.reads(column.index)
            {
                let is_last = column.mentions("loser losers verlierer perdant perdedor");
                let place = if is_last { LAST_PLACE } else { place };
                layout.placings.push((column.index, place));
            }
        }
    }

    /// Gives the column to the player before it, or else asks.
    fn take_as_partners(&mut self, column @ Column { text, index, .. }: &Column<'_>) {
        if !self.header.options.partners {
            let question = Question::new(format!("Does {text} name who shares the score?"))
                .answer(&["--partners"], "it names partners");
            return self.ask(column, "is left out", question.or_ignore(text));
        }
        let players = self.layout.columns_of(Field::Player).into_iter();
        let before = players.clone().filter(|player| player < index).max();
        let owner = before.or(players.min());
        for group in &mut self.layout.groups {
            if group.columns.of(Field::Player) == owner {
                group.partners.push(*index);
            }
        }
    }

    /// A column that is left out, where the players are across the top.
    fn among_players(&mut self, column @ Column { text, field, .. }: &Column<'_>) {
        let header = self.header;
        let is_figure = |text: &str| text.starts_with(|c: char| c.is_ascii_digit() || c == '-');
        let is_named_for = |name: &str| text.starts_with(&format!("{name} "));
        let is_somebodys = self.layout.groups.iter().any(|it| is_named_for(it.name()))
            || header.options.ignored.iter().any(|name| is_named_for(name))
            || (field.is_some_and(Field::is_part_of_entry) && header.is_repeated(column));
        let is_proven =
            column.is_a_counter() || column.holds_dates() || header.sums_up_its_row(column);
        // Beside bids or piles, a plain number is no entry.
        let is_no_entry =
            column.all(|text| !is_figure(text)) || (!self.has_figures && field.is_some());
        if !is_proven && !is_somebodys && !is_no_entry {
            self.layout.left_out.push(text.clone());
            let fate = "is not read as a player, and is left out";
            self.ask(column, fate, advice::is_player(text));
        }
    }

    /// Columns that are read as players, though they could be something else.
    fn doubt_players(&mut self) {
        let header = self.header;
        let players = self.layout.columns_of(Field::Score);
        for column in players.iter().map(|&index| &header.columns[index]) {
            let why = match column {
                _ if header.is_vouched_for(column) => continue,
                _ if column.counts_up(3) => "counts up",
                _ if players.len() > 2 && header.sums_up_its_row(column) => {
                    "is the sum of the others"
                }
                _ if header.spoils_a_zero_sum(column) => {
                    "is all that keeps the rows from adding up to 0"
                }
                _ => continue,
            };
            let fate = format!("is read as a player, though it {why}");
            self.ask(column, &fate, advice::is_player(&column.text));
        }
    }

    /// Columns that are read as a counter or a term, though they could be players.
    fn doubt_shared_columns(&mut self) {
        let shared = self.layout.shared.clone();
        let first_player = self.layout.columns_of(Field::Score).first().copied();
        for (field, index) in shared.iter() {
            let column @ Column { text, .. } = &self.header.columns[index];
            let follows = |earlier: Option<usize>| earlier.is_some_and(|earlier| earlier < index);
            let is_among_players =
                follows(first_player) || (column.is_unknown() && follows(shared.of(Field::Date)));
            let is_borne_out = match field {
                Field::Date | Field::Winner | Field::LowWins | Field::HandPenalty => true,
                _ if !Field::LABELS.contains(&field) => column.is_constant(),
                _ if text.eq_ignore_ascii_case(field.word()) => {
                    !is_among_players || column.could_count()
                }
                _ => !is_among_players && column.counts_from_the_start(),
            };
            let could_be_player = column.holds_numbers() && cells::is_name(text);
            if could_be_player && !is_borne_out && !column.is_chosen() {
                self.layout.left_out.push(text.clone());
                let meaning = format!("it is the {field}");
                let question = advice::could_be_player(text).column(field, text, meaning);
                self.ask(column, &format!("is read as the {field}"), question);
            }
        }
    }

    /// A column that is left out, where the players' names are in the rows.
    fn beside_names(&mut self, column @ Column { text, .. }: &Column<'_>) -> Result<()> {
        let is_long = self.layout.shape == Shape::Long;
        let player = self.header.get(&self.layout.shared, Field::Player);
        if column.field.is_none() && player.is_some_and(|own| self.parts(column, own)) {
            let mut question = Question::new(format!("What does {text} say?"));
            question = question.column(Field::Table, text, "it tells one game from another");
            if self.has_figures {
                question = question.column(Field::Side, text, "it says who were partners");
            }
            question = question.or_ignore(text);
            let has_labels = self.layout.shared.has_any(&[Field::Table, Field::Game]);
            if is_long && !has_labels && column.mentions(GROUPINGS) {
                refuse!("{column} could tell one game from another", question);
            }
            let fate = "is left out, though it could part the players into games or sides";
            self.ask(column, fate, question);
            return Ok(());
        }
        let is_id = player.is_some_and(|player| goes_with(column, player));
        let is_proven = column.is_a_counter() || column.is_yes_or_no() || column.is_constant();
        // Under a header of two rows, the whole row's total takes the name of the last round.
        let is_named = column.field.is_some() || column.mentions("total");
        if column.holds_numbers() && !is_id && !is_proven && !is_named {
            let mut question = Question::new(format!("What is in {text}?"));
            if is_long {
                question = question.column(Field::Score, text, "it holds the scores");
            }
            self.ask(column, "is left out", question.or_ignore(text));
        }
        Ok(())
    }

    /// Whether rows that would be one game fall into groups by `column`.
    fn parts(&self, column: &Column<'_>, player: &Column<'_>) -> bool {
        let labels = Field::LABELS.map(|field| self.layout.shared.of(field));
        let labels = Vec::from_iter(labels.into_iter().flatten());
        let is_named_so = column.mentions(GROUPINGS) || column.mentions("team side pair");
        self.header.runs(&labels).any(|rows: &[&Row]| {
            let mut groups: HashMap<&str, HashSet<&str>> = HashMap::new();
            for row in rows {
                let names = groups.entry(row.cell(column.index)).or_default();
                names.insert(row.cell(player.index));
            }
            groups.remove("");
            groups.len() > 1 && (is_named_so || groups.values().all(|names| names.len() > 1))
        })
    }
}

/// Whether each player always has the same in it, and no other has, as with an id.
fn goes_with(column: &Column<'_>, player: &Column<'_>) -> bool {
    let distinct = |own: &Column<'_>| HashSet::<&&str>::from_iter(&own.cells).len();
    let pairs = HashSet::<(&&str, &&str)>::from_iter(column.cells.iter().zip(&player.cells)).len();
    let is_telling = pairs < column.cells.len() || column.mentions("id");
    is_telling && distinct(column) == pairs && distinct(player) == pairs
}
