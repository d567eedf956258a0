//! What the rows above a table, or a tab's name, say about its games: chiefly their date.
//!
//! A title is prose, and so is a note about next week. A date that stands alone or has a label
//! is trusted. Dates in prose are trusted only while they agree.

use super::dates::{self, Written};
use super::fields::{Field, is_among, mentions, words_of};
use super::{Row, cells};

/// Words before a date which show that it is not the day of the games.
const OTHER_DAYS: &str = "next last previous printed updated edited modified exported created \
    generated saved revised since until founded established due deadline birthday note notes \
    reminder nächste nächster nächstes gedruckt prochain prochaine imprimé próxima próximo";
pub const STANDINGS: &str = "standings standing ranking rankings leaderboard summary statistics \
    stats overview overall tabelle rangliste gesamtwertung classement clasificación classifica";
/// `15 de marzo de 2024` has five.
const MOST_WORDS_IN_DATE: usize = 5;
const MOST_WORDS_IN_TITLE: usize = 60;

/// What some title rows say.
#[derive(Debug, Clone, Default)]
pub struct Titles {
    /// The nearest date that stands alone or has a label, or else those in prose. Two are a doubt.
    pub dates: Vec<Written>,
    pub is_plain: bool,
    pub is_of_tab: bool,
    /// One reads `Week 2` or `Friday 13th`.
    pub announces_day: bool,
    /// One reads `Game 2` or `Table 2`.
    pub announces_game: bool,
    /// The number of the latter.
    pub table: String,
}

impl Titles {
    /// A tab's name is the title above all others. Any of those comes before it.
    pub fn of_tab(name: &str) -> Self {
        let mut titles = Self::default();
        titles.read_date(&name.replace('_', "-"), name.len() == "20260314".len());
        (titles.is_plain, titles.is_of_tab) = (false, true);
        titles
    }

    pub fn read(&mut self, row: &Row) {
        let labels = [""].into_iter().chain(row.values());
        for (label, text) in labels.zip(row.values()) {
            if !mentions(label, OTHER_DAYS) {
                let is_labelled = Field::named(label) == Some(Field::Date);
                self.read_date(text, is_labelled || row.filled() == 1);
                for pair in words_of(text).array_windows() {
                    self.read_number(pair);
                }
            }
        }
    }

    fn read_number(&mut self, [word, number]: &[String; 2]) {
        match Field::named(word) {
            _ if !matches!(cells::round_number(number), Ok(..=255)) => {}
            Some(Field::Game) => self.announces_game = true,
            Some(Field::Table) => (self.announces_game, self.table) = (true, number.clone()),
            _ => self.announces_day |= is_among(word, "week night") || dates::is_weekday(word),
        }
    }

    fn read_date(&mut self, text: &str, may_be_serial: bool) {
        if is_plain_date(text) && (may_be_serial || !cells::is_figure(text)) {
            self.dates = Vec::from_iter(dates::parse(unlabelled(text)));
            (self.is_plain, self.is_of_tab) = (true, false);
        } else if let (Some(date), false) = (date_in_prose(text), self.is_plain) {
            let is_other = |known: &Written| known.readings != date.readings;
            self.dates.retain(|it| is_other(it) && !self.is_of_tab);
            self.dates.truncate(1);
            self.dates.push(date);
            self.is_of_tab = false;
        }
    }
}

/// Without any `Date:` before it.
fn unlabelled(text: &str) -> &str {
    match text.split_once(':') {
        Some((label, date)) if Field::named(label) == Some(Field::Date) => date.trim(),
        _ => text,
    }
}

pub fn is_plain_date(text: &str) -> bool {
    dates::is_date(unlabelled(text))
}

/// Whether the row is a label and its date, as in `Date:` and `2026-03-14`.
pub fn is_labelled_date(row: &Row) -> bool {
    let mut values = row.values();
    let first = values.next().and_then(Field::named);
    first == Some(Field::Date) && values.next().is_some_and(dates::is_date)
}

/// The first date among the words, or else a day with no year that is their only number.
fn date_in_prose(text: &str) -> Option<Written> {
    let words = text.split(|c: char| c.is_whitespace() || "()[]|,;".contains(c));
    // Whatever follows a word such as `next` is of another day.
    let words = words.take_while(|word| !mentions(word, OTHER_DAYS));
    let words = Vec::from_iter(words.filter(|it| !it.is_empty()).take(MOST_WORDS_IN_TITLE));
    // Numbers that merely stand in a row make no date, and nor does `3 Nov 21` in `Week 3 Nov 21`.
    let is_year = |word: &&str| word.len() == 4 && cells::number(word).is_some();
    let hangs_together = |run: &[&str]| match run {
        [only] => !cells::is_figure(only),
        _ => run.iter().any(is_year) && dates::month_in(&run.join(" ")).is_some(),
    };
    let runs = (1..=MOST_WORDS_IN_DATE).flat_map(|length| words.windows(length));
    let mut texts = runs.filter(|it| hangs_together(it)).map(|it| it.join(" "));
    let whole = texts.find(|text| dates::is_date(text));
    whole.map_or(dates::day_without_year(&words.join(" ")), |it| {
        dates::parse(&it)
    })
}
