//! Questions that an entry raises: the hand that goes with a pile, the choice that a face card
//! leaves, the specialty that an Ace needs, and what its digits are. Until the answer, the entry
//! is not saved.

use super::superior::{self, Digits};
use super::{ParsedLine, Prompt};
use crate::app::{Correction, GameChange, GameSettings, Play, Who};
use crate::error::{Error, Result, refuse};
use crate::hint::Hint;
use crate::rules::LoadedGame;
use crate::rules::superior::{Choice, Pile, Suit};
use crate::words::{Keyword, join, quote, series};

pub struct FollowUp {
    /// The line that raised it, to go back to.
    pub line: String,
    lacking: Lacking,
}

enum Lacking {
    Hand(Pile),
    /// Whether the line's number is these cards.
    Reading(String),
    Choice(Vec<Ending>),
    Specialty {
        player: String,
        refused: ParsedLine,
    },
}

/// The refused turn, with one of the choices that the referee allows at its end.
struct Ending {
    word: &'static str,
    change: GameChange,
}

impl FollowUp {
    pub fn hand(pile: Pile, line: &str) -> Self {
        Self {
            line: line.to_owned(),
            lacking: Lacking::Hand(pile),
        }
    }

    pub fn reading(cards: String, line: &str) -> Self {
        Self {
            line: line.to_owned(),
            lacking: Lacking::Reading(cards),
        }
    }

    /// The question that would get past `refusal`, if any would. `is_taken` tries a change out.
    pub fn after(
        refused: ParsedLine,
        refusal: &Error,
        line: &str,
        is_taken: impl Fn(&GameChange) -> bool,
    ) -> Option<Self> {
        let lacking = match (player_without_specialty(refusal), refused) {
            (Some(player), refused) => Lacking::Specialty { player, refused },
            (None, ParsedLine::Change(change)) => {
                let choices = Choice::ALL
                    .iter()
                    .filter_map(|choice| Ending::of(*choice, &change));
                let allowed: Vec<_> = choices.filter(|each| is_taken(&each.change)).collect();
                if allowed.is_empty() {
                    return None;
                }
                Lacking::Choice(allowed)
            }
            (None, _) => return None,
        };
        Some(Self {
            line: line.to_owned(),
            lacking,
        })
    }

    pub fn prompt(&self, game: &LoadedGame, line: &str) -> Prompt {
        match &self.lacking {
            Lacking::Hand(pile) => superior::ask_hand(game, pile.seat, line),
            Lacking::Reading(cards) => Prompt::new(
                format!("Is {} the cards ({cards}), or the score?", self.line),
                "Press c for cards, or s for the score. That holds for this game.",
            ),
            Lacking::Choice(choices) => {
                let words = series(choices.iter().map(|each| each.word), "or");
                Prompt::new(format!("{}: {words}?", self.line), keys_of(choices))
            }
            Lacking::Specialty { player, .. } => Prompt::new(
                format!("An Ace! {player}'s specialty?"),
                "Press h, d, s or c for its suit.",
            ),
        }
    }

    /// A choice or a suit takes one key. This is the word that `line` stands for.
    pub fn word_begun_by(&self, line: &str) -> Option<&'static str> {
        match &self.lacking {
            Lacking::Hand(_) => None,
            Lacking::Reading(_) => reading(line).map(Digits::word),
            Lacking::Choice(choices) => Some(chosen(choices, line)?.word),
            Lacking::Specialty { .. } => line.parse().ok().map(Suit::word),
        }
    }

    pub fn read(&self, game: &LoadedGame, words: &[String]) -> Result<ParsedLine> {
        let text = words.join(" ");
        match &self.lacking {
            Lacking::Hand(pile) => Ok(ParsedLine::Change(superior::with_hand(
                game,
                pile,
                text.parse()?,
            ))),
            Lacking::Reading(_) => match reading(&text) {
                Some(digits) => Ok(ParsedLine::Meant(digits)),
                None => refuse!("that is no answer", "Esc clears it. Then press c or s."),
            },
            Lacking::Choice(choices) => match chosen(choices, &text) {
                Some(choice) => Ok(ParsedLine::Change(choice.change.clone())),
                None => {
                    let text = quote(&text);
                    refuse!("{text} is not one of the choices", keys_of(choices))
                }
            },
            Lacking::Specialty { player, refused } => {
                let settings = GameSettings {
                    specialties: vec![(Who::from(player), text.parse()?)],
                    ..GameSettings::default()
                };
                Ok(ParsedLine::Prepared {
                    first: Correction::Set(Box::new(settings)).into(),
                    then: Box::new(refused.clone()),
                })
            }
        }
    }
}

impl Ending {
    /// `change` with `choice` at the end of its last bid.
    fn of(choice: Choice, change: &GameChange) -> Option<Self> {
        let mut change = change.clone();
        let bids = match &mut change {
            GameChange::Play(Play::Turn { turn, .. }) => &mut turn.bids,
            GameChange::Play(Play::FollowOn(bids)) => bids,
            _ => return None,
        };
        bids.choose(choice);
        let word = choice.word();
        Some(Self { word, change })
    }
}

fn begins(typed: &str, word: &str) -> bool {
    !typed.is_empty() && word.starts_with(&typed.to_lowercase())
}

fn reading(typed: &str) -> Option<Digits> {
    Digits::ALL
        .iter()
        .copied()
        .find(|it| begins(typed, it.word()))
}

fn chosen<'a>(choices: &'a [Ending], typed: &str) -> Option<&'a Ending> {
    choices.iter().find(|choice| begins(typed, choice.word))
}

fn keys_of(choices: &[Ending]) -> String {
    let key = |choice: &Ending| format!("{} to {}", &choice.word[..1], choice.word);
    format!("Press {}.", join(choices.iter().map(key), ", or "))
}

fn player_without_specialty(refusal: &Error) -> Option<String> {
    refusal.hints.iter().find_map(|hint| match hint {
        Hint::GiveSpecialty(player) => Some(player.clone()),
        _ => None,
    })
}
