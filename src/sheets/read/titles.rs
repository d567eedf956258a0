//! What the rows above a table, or a tab's name, say about its games: chiefly their date.
//!
//! A title is prose, and so is a note about next week. A date that stands alone or has a label
//! is trusted. Dates in prose are trusted only while they agree.

use super::cells;
use super::dates::{self, DayAndMonth, Written};
use super::fields::{Field, is_among, mentions, words_of};
use super::grid::Row;
use super::stream::{Dated, Day, KeptCell};

/// Words before a date which show that it is not the day of the games.
const OTHER_DAYS: &str = "next last previous printed updated edited modified exported created \
    generated saved revised since until founded established due deadline birthday note notes \
    reminder nächste nächster nächstes gedruckt prochain prochaine imprimé próxima próximo";

/// `15 de marzo de 2024` has five.
const MOST_WORDS_IN_DATE: usize = 5;
const MOST_WORDS_IN_TITLE: usize = 60;

/// The dates that some title rows give.
#[derive(Debug, Default)]
pub struct Titles {
    /// The nearest date that stands alone or has a label.
    plain: Option<Dated>,
    /// Each different date in prose.
    in_prose: Vec<Dated>,
    /// The nearest date that lacks its year.
    pub day: Option<Day>,
    /// One reads `Game 2` or `Table 2`.
    pub announces_game: bool,
}

impl Titles {
    pub fn is_empty(&self) -> bool {
        self.plain.is_none()
            && self.in_prose.is_empty()
            && self.day.is_none()
            && !self.announces_game
    }

    pub fn read(&mut self, row: &Row) {
        let mut label = "";
        for (column, text) in row.texts().enumerate() {
            if text.is_empty() {
                continue;
            }
            let dated = |written: Written| Dated {
                written,
                cell: KeptCell::new(row.line, column, "", text),
            };
            let is_labelled = Field::named(label) == Some(Field::Date);
            let may_be_serial = is_labelled || row.filled() == 1;
            if let Some(written) = plain_date(text, may_be_serial) {
                if !mentions(label, OTHER_DAYS) {
                    self.plain = Some(dated(written));
                }
            } else if !(label.ends_with(':') && mentions(label, OTHER_DAYS)) {
                for written in dates_in_prose(text) {
                    self.add_from_prose(dated(written));
                }
            }
            if let Some(written) = closing_day(text)
                && !mentions(label, OTHER_DAYS)
            {
                let cell = KeptCell::new(row.line, column, "", text);
                self.day = Some(Day { written, cell });
            }
            self.announces_game |= announces_game(text);
            label = text;
        }
    }

    fn add_from_prose(&mut self, dated: Dated) {
        let is_same = |known: &Dated| known.written.readings == dated.written.readings;
        // Two that differ are enough to have to ask.
        if self.in_prose.len() < 2 && !self.in_prose.iter().any(is_same) {
            self.in_prose.push(dated);
        }
    }

    /// In the middle of a game, prose is a note.
    pub fn forget_prose(&mut self) {
        self.in_prose.clear();
        self.day = None;
    }

    /// One date, or none, or two between which the titles do not decide.
    pub fn into_dates(self) -> Vec<Dated> {
        match self.plain {
            Some(plain) => vec![plain],
            None => self.in_prose,
        }
    }
}

/// Whether the row is a label and its date, as in `Date:` and `2026-03-14`.
pub fn is_labelled_date(row: &Row) -> bool {
    let mut values = row.values();
    let is_label = |text: &str| Field::named(text) == Some(Field::Date);
    values.next().is_some_and(is_label) && values.next().is_some_and(dates::is_nothing_but_a_date)
}

pub fn date_in_tab_name(name: &str) -> Option<Written> {
    let spaced = name.replace('_', "-");
    if let Some(written) = plain_date(&spaced, name.len() == "20260314".len()) {
        return Some(written);
    }
    match dates_in_prose(&spaced)[..] {
        [only] => Some(only),
        _ => None,
    }
}

/// The day with no year that a title or a tab's name ends in, as in `Club night, 9 May`.
pub fn closing_day(text: &str) -> Option<DayAndMonth> {
    if !cells::has_digit(text) || mentions(text, OTHER_DAYS) {
        return None;
    }
    let words = words_of(text);
    let [earlier @ .., one, other] = &words[..] else {
        return None;
    };
    // In `9 May 25` the year is there, and `Week 3 May` has no day.
    let is_numbered = earlier
        .last()
        .is_some_and(|word| cells::has_digit(word) || is_among(word, "week game round table"));
    if is_numbered {
        return None;
    }
    dates::day_without_year(&format!("{one} {other}"))
}

/// `14 March 2026` or `Date: 14 March 2026`.
fn plain_date(text: &str, may_be_serial: bool) -> Option<Written> {
    let date = match text.split_once(':') {
        Some((label, date)) if Field::named(label) == Some(Field::Date) => date.trim(),
        _ => text,
    };
    let is_bare_number = cells::figure(date).is_some();
    if !dates::is_nothing_but_a_date(date) || (is_bare_number && !may_be_serial) {
        return None;
    }
    dates::read(date).ok()
}

fn dates_in_prose(text: &str) -> Vec<Written> {
    if !cells::has_digit(text) {
        return Vec::new();
    }
    let words = text.split(|c: char| c.is_whitespace() || "()[]|".contains(c));
    let words = words.filter(|word| !word.is_empty());
    let words: Vec<&str> = words.take(MOST_WORDS_IN_TITLE).collect();
    let mut found = Vec::new();
    let mut is_other_day = false;
    let mut rest = &words[..];
    while let Some(word) = rest.first() {
        let Some((written, length)) = leading_date(rest) else {
            is_other_day |= mentions(word, OTHER_DAYS);
            rest = &rest[1..];
            continue;
        };
        if !is_other_day {
            found.push(written);
        }
        rest = &rest[length..];
    }
    found
}

/// The date that `words` begin with, and how many of them it takes.
fn leading_date(words: &[&str]) -> Option<(Written, usize)> {
    (1..=words.len().min(MOST_WORDS_IN_DATE)).find_map(|length| {
        let text = words[..length].join(" ");
        let text = text.trim_end_matches([':', ',', ';']);
        // Numbers that merely stand in a row make no date.
        let is_joined = |word: &&str| word.ends_with(['.', '/']);
        let is_one_piece = words[..length - 1].iter().all(is_joined);
        // Nor does `3 Nov 21` in `Week 3 Nov 21`.
        let has_whole_year = words_of(text)
            .iter()
            .any(|it| it.len() == 4 && cells::number(it).is_some());
        if !(is_one_piece || (has_whole_year && dates::names_a_month(text))) {
            return None;
        }
        Some((plain_date(text, false)?, length))
    })
}

fn announces_game(text: &str) -> bool {
    words_of(text).windows(2).any(|pair| {
        let is_small_number = pair[1].parse::<u8>().is_ok();
        is_small_number && matches!(Field::named(&pair[0]), Some(Field::Game | Field::Table))
    })
}
