//! Everything that can be done, as values.

use std::path::PathBuf;

use derive_more::From;
use uuid::Uuid;

use super::{Dealers, Import, SeasonChange, Submission, Target, Who};
use crate::rules::blocks::{self, Style, notation};
use crate::rules::superior::{self, Cards, Chain, Suit, Turn};
use crate::rules::{
    Bid, Caps, GameId, Name, OtherTitle, Preset, RoundRef, Sides, Terms, Text, Update, scores,
};
pub use crate::store::Direction;

/// Entries or scores as someone typed them after a command, such as `Ana 4/5 3` or `31 23`.
/// What they mean depends on the game's kind, deal and seats.
pub type Words = Vec<String>;

pub enum Action {
    Start(NewGame),
    /// Starts a game at each of several tables, as one change.
    StartTables(Vec<NewGame>),
    /// Starts a game with this UUID, and the players and terms of the target.
    Rematch(Uuid, Target, FirstOpener),
    InGame(Target, GameChange),
    /// Makes a game the current one.
    Resume(GameId),
    /// As that, but the current game stays the same.
    Revisit(GameId),
    Delete(GameId),
    /// Undo or redo, of the named game's next change or else the next of all.
    UndoOrRedo(Direction, Target),
    /// Redoes the start of this game, unless it is back already.
    BringBack(GameId),
    /// An undo that is refused unless it touches only the round with this number.
    TakeBackEntry(Target, usize),
    Player(PlayerChange),
    Season(SeasonChange),
    Import(Box<Import>),
    Restore(PathBuf),
}

#[derive(Debug, Clone)]
pub struct NewGame {
    /// Chosen by the sender, so that a request which arrives twice starts one game.
    pub uuid: Uuid,
    pub preset: &'static Preset,
    /// What the table calls it.
    pub title: Option<OtherTitle>,
    pub terms: Terms,
    /// Clockwise.
    pub players: Vec<NewPlayer>,
    pub opening: FirstOpener,
    /// The result of a game of which nothing else is known.
    pub totals: Option<Words>,
    pub sides: Option<Sides<Who>>,
}

impl NewGame {
    /// A game by the usual terms.
    pub fn new(preset: &'static Preset, players: Vec<NewPlayer>) -> Self {
        Self {
            uuid: Uuid::new_v4(),
            preset,
            title: None,
            terms: Terms::default(),
            players,
            opening: FirstOpener::Usual,
            totals: None,
            sides: None,
        }
    }
}

#[derive(Debug, Clone)]
pub struct NewPlayer {
    pub name: Name,
    pub specialty: Option<Suit>,
}

impl From<Name> for NewPlayer {
    fn from(name: Name) -> Self {
        let specialty = None;
        Self { name, specialty }
    }
}

/// Who opens a new game.
#[derive(Debug, Clone, Default)]
pub enum FirstOpener {
    #[default]
    Usual,
    ByLot,
    /// A name. `random` draws lots, unless somebody is called that.
    By(Who),
    /// The cards drawn in the basic game of Superior!, in seat order.
    Drawn([superior::Card; 2]),
}

#[derive(Debug, Clone, From)]
pub enum GameChange {
    /// New, a correction or stale, as the record shows.
    Enter(Submission),
    Play(Play),
    Correct(Correction),
}

/// Something that has just happened in the round under way.
#[derive(Debug, Clone)]
pub enum Play {
    /// A whole round of bids and wins. With no entries, its log is scored.
    Round(Words, Dealers),
    Bids(Words),
    /// The winner of each of some challenges.
    Wins(Vec<Who>),
    /// Players who have no cards left.
    Out(Vec<Who>),
    Challenge {
        style: Style,
        cards: Vec<blocks::Card>,
        dealer: Option<Who>,
    },
    /// Plain scores for some players, in any kind of game. The last of them scores the round.
    Scores(TypedScores),
    /// Who opened the round or bout.
    Opener(Who),
    Pile {
        player: Who,
        pile: Option<Cards>,
        hand: Option<Cards>,
        first: Option<Who>,
    },
    /// The opening cards of a bout, in seat order. `drawn` is the basic game.
    Open {
        cards: [superior::Card; 2],
        drawn: bool,
    },
    Turn {
        turn: Turn,
        first: Option<Who>,
    },
    /// Same-number bids that go on from the turn before.
    FollowOn(Chain),
}

#[derive(Debug, Clone, Default)]
pub struct TypedScores {
    pub words: Words,
    /// For everyone else who has none yet.
    pub rest: Option<i64>,
    pub opener: Option<Who>,
}

/// A change to what is on record, or to the table.
#[derive(Debug, Clone)]
pub enum Correction {
    Edit(RoundRef, Edit),
    /// A round of bids that was forgotten, to go before this one.
    Insert(RoundRef, Words, Dealers),
    /// The same for a round of plain scores.
    InsertScores(RoundRef, TypedScores),
    /// Who really won one of a round's challenges. With nobody, it was counted by mistake.
    Challenge {
        round: RoundRef,
        number: usize,
        winner: Option<Who>,
    },
    DeleteRound(RoundRef),
    DeleteEntry(RoundRef, Who),
    Set(Box<GameSettings>),
    Join {
        name: Name,
        after: Option<Who>,
        points: Option<i64>,
    },
    Leave(Who),
    Finish(Finish),
    Abandon,
    Reopen(Caps),
}

#[derive(Debug, Clone, Default)]
pub struct Finish {
    /// Who takes the first places, whatever the totals say.
    pub order: Vec<Who>,
    /// Scores the round under way first, with this for everyone who has no score in it.
    pub rest: Option<i64>,
}

/// What is to differ in one round.
#[derive(Debug, Clone, Default)]
pub struct Edit {
    /// Entries in Blocks, a name and a pile in Superior!, and scores in other games.
    pub words: Words,
    /// A plain score, in any kind of game, for the player whom `words` name.
    pub score: Option<i64>,
    pub hand: Option<Cards>,
    pub dealers: Dealers,
    pub first: Option<Who>,
}

/// What is to differ in a game's terms and seats.
#[derive(Debug, Clone, Default)]
pub struct GameSettings {
    pub terms: Terms,
    pub title: Option<OtherTitle>,
    pub totals: Update<Words>,
    pub sides: Option<Sides<Who>>,
    /// Seats that go to someone else.
    pub replacements: Vec<(Who, Name)>,
    /// The new order, clockwise. Empty leaves it as it is.
    pub seats: Vec<Who>,
    pub start_points: Vec<(Who, i64)>,
    pub specialties: Vec<(Who, Suit)>,
    pub wrestlers: Vec<(Who, Update<Text>)>,
}

#[derive(Debug, Clone)]
pub enum PlayerChange {
    Rename { old: String, new: Name },
    Merge { from: String, into: String },
    Set(Profile),
}

#[derive(Debug, Clone, Default)]
pub struct Profile {
    pub name: String,
    /// They have not played yet, so an unknown name is no slip.
    pub is_new: bool,
    pub wrestler: Update<Text>,
    pub specialty: Update<Suit>,
    pub guest: Option<bool>,
}

impl GameChange {
    /// With no name in it, a change would fit any table.
    pub(super) fn names_nobody(&self) -> bool {
        let is_entry = |word: &String| {
            notation::is_numeric(word)
                || Bid::of_tricks(word.split('=').next().unwrap_or_default()).is_some()
        };
        let are_numeric = |words: &Words| words.iter().all(is_entry);
        match self {
            Self::Play(Play::Round(entries, _) | Play::Bids(entries))
            | Self::Correct(Correction::Insert(_, entries, _)) => are_numeric(entries),
            Self::Play(Play::Scores(typed)) | Self::Correct(Correction::InsertScores(_, typed)) => {
                scores::notation::are_numbers(&typed.words)
            }
            Self::Play(Play::Challenge { dealer, .. }) => dealer.is_none(),
            Self::Play(Play::Turn { first, .. }) => first.is_none(),
            Self::Play(Play::Open { .. } | Play::FollowOn(_)) => true,
            Self::Correct(Correction::Set(settings)) => {
                matches!(&settings.totals, Update::Set(totals) if scores::notation::are_numbers(totals))
            }
            Self::Correct(Correction::Edit(_, edit)) => {
                !edit.words.is_empty() && are_numeric(&edit.words)
            }
            _ => false,
        }
    }
}
