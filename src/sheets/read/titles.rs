//! What the rows above a table, or a tab's name, say about its games: chiefly their date.
//!
//! A title is prose, and so is a note about next week. A date that stands alone or has a label
//! is trusted. Dates in prose are trusted only while they agree.

use super::dates::{self, Written};
use super::fields::{Field, mentions, words_of};
use super::{DateSource, Row, cells};

/// Words before a date which show that it is not the day of the games.
const OTHER_DAYS: &str = "next last previous printed updated edited modified exported created \
    generated saved revised since until founded established due deadline birthday note notes \
    reminder nächste nächster nächstes gedruckt prochain prochaine imprimé próxima próximo";
const STANDINGS: &str = "standings standing ranking rankings leaderboard summary statistics \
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
    is_of_tab: bool,
    /// One reads `Game 2` or `Table 2`.
    pub announces_game: bool,
    /// The number of the latter.
    pub table: String,
}

impl Titles {
    /// A tab's name is the title above all others.
    pub fn of_tab(name: &str) -> Self {
        let mut titles = Self::default();
        titles.read_cell(&name.replace('_', "-"), name.len() == "20260314".len());
        // Any title in the tab comes before it, and it parts no games.
        Self {
            dates: titles.dates,
            is_of_tab: true,
            ..Self::default()
        }
    }

    pub fn source(&self) -> DateSource {
        if self.is_of_tab {
            DateSource::Tab
        } else {
            DateSource::Title
        }
    }

    pub fn read(&mut self, row: &Row) {
        let mut label = "";
        for text in row.values() {
            let may_be_serial = Field::named(label) == Some(Field::Date) || row.filled() == 1;
            if !mentions(label, OTHER_DAYS) {
                self.read_cell(text, may_be_serial);
            }
            label = text;
        }
    }

    fn read_cell(&mut self, text: &str, may_be_serial: bool) {
        let unlabelled = unlabelled(text);
        let is_plain =
            dates::is_date(unlabelled) && (may_be_serial || !cells::is_figure(unlabelled));
        let date = if is_plain {
            dates::parse(unlabelled)
        } else {
            date_in_prose(text)
        };
        let is_known = |new: &Written| {
            self.dates
                .iter()
                .any(|it| it.without_year() == new.without_year())
        };
        if let Some(date) = date.filter(|it| is_plain || !(self.is_plain || is_known(it))) {
            self.dates
                .truncate(usize::from(!is_plain && !self.is_of_tab));
            self.dates.push(date);
            (self.is_plain, self.is_of_tab) = (is_plain, false);
        }
        for [word, number] in words_of(text).array_windows() {
            match Field::named(word).filter(|_| number.parse::<u8>().is_ok()) {
                Some(Field::Game) => self.announces_game = true,
                Some(Field::Table) => (self.announces_game, self.table) = (true, number.clone()),
                _ => {}
            }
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

pub fn is_of_standings(text: &str) -> bool {
    mentions(text, STANDINGS)
}

/// Whether the row is a label and its date, as in `Date:` and `2026-03-14`.
pub fn is_labelled_date(row: &Row) -> bool {
    let mut values = row.values();
    let first = values.next().and_then(Field::named);
    first == Some(Field::Date) && values.next().is_some_and(dates::is_date)
}

/// The first date among the words, or else a day with no year that they end in.
fn date_in_prose(text: &str) -> Option<Written> {
    let words = text.split(|c: char| c.is_whitespace() || "()[]|,;".contains(c));
    let words = words.filter(|it| !it.is_empty()).take(MOST_WORDS_IN_TITLE);
    // Whatever follows a word such as `next` is of another day.
    let words = Vec::from_iter(words.take_while(|word| !mentions(word, OTHER_DAYS)));
    let is_year = |word: &&str| word.len() == 4 && cells::number(word).is_some();
    // Numbers that merely stand in a row make no date, and nor does `3 Nov 21` in `Week 3 Nov 21`.
    let hangs_together = |run: &[&str]| match run {
        [only] => !cells::is_figure(only),
        _ => run.iter().any(is_year) && dates::names_a_month(&run.join(" ")),
    };
    let runs = (1..=MOST_WORDS_IN_DATE).flat_map(|length| words.windows(length));
    let mut texts = runs.filter(|it| hangs_together(it)).map(|it| it.join(" "));
    match (texts.find(|text| dates::is_date(text)), &words[..]) {
        (Some(date), _) => dates::parse(&date),
        (_, [.., before, _, _]) if mentions(before, "week game round table") => None,
        (_, [.., one, other]) => dates::day_without_year(&format!("{one} {other}")),
        _ => None,
    }
}
