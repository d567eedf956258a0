//! What a column can hold, and the everyday names that it goes by.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::words::{Keyword, keywords};

keywords!(Field, "a field" {
    Game = "game", Table = "table", Date = "date", Kind = "kind", Title = "title",
    Round = "round", Dealer = "dealer", Player = "player",
    Bid = "bid", Cards = "cards", Won = "won",
    Specialty = "specialty", Pile = "pile", Hand = "hand",
    Score = "score", Total = "total",
    Status = "status", Target = "target", RoundLimit = "round_limit", Deal = "deal", Fit = "fit",
    Scoring = "scoring", HandPenalty = "hand_penalty", LowWins = "low_wins",
    Location = "location", Note = "note", StartPoints = "start_points",
    DealerAssumed = "dealer_assumed", Seat = "seat", Left = "left", Benched = "benched",
    StartedAt = "started_at", Uuid = "uuid", Wrestler = "wrestler", Basic = "basic",
    Opening = "opening", Order = "order", Guest = "guest",
    Winner = "winner", Place = "place", Side = "side", Sides = "sides",
    HandTotals = "hand_totals", Friendly = "friendly",
});

/// In lower case, with the words run together. Where two columns could hold one field, the
/// earlier name is the likelier.
pub(super) const NAMES: [(Field, &str); 27] = [
    (
        Field::Game,
        "game match partie spiel partida partita juego spel gra jogo peli игра партия",
    ),
    (
        Field::Table,
        "table tisch mesa tavolo tafel bord stół stůl pöytä asztal стол",
    ),
    (
        Field::Date,
        "date gamedate dateplayed played playedon playedat datetime timestamp day when datum \
         fecha data dato spieltag dátum päivä дата",
    ),
    (Field::Kind, "kind gamekind gametype"),
    (Field::Title, "title gametitle"),
    (
        Field::Round,
        "round bout rnd rd runde ronde ronda manche runda rodada mano donne tour kolo omgång kierros раунд",
    ),
    (
        Field::Dealer,
        "dealer firstdealer first wentfirst opener dealtby starter geber donneur",
    ),
    (
        Field::Player,
        "player name who person players wrestler spieler joueur jugador nom nombre nome naam \
         namn navn speler giocatore jogador gracz hráč spelare spiller pelaaja játékos \
         игрок имя username",
    ),
    (
        Field::Bid,
        "bid bids tricksbid winsbid bidtricks bidwins bidcards prediction predicted \
         predictedwins call called bet guess ansage gebot annonce apuesta",
    ),
    (
        Field::Cards,
        "cards cardsheld held cardsinhand cardsatbid cardsseen cardcount handsize karten cartes \
         cartas",
    ),
    (
        Field::Won,
        "won wins challengeswon challengewins trickswon trickstaken tricksmade taken made actual \
         actualwins tricks challenges got stiche gewonnen plis bazas",
    ),
    (
        Field::Specialty,
        "specialty speciality specialtysuit superiorsuit suit",
    ),
    (Field::Pile, "pile scorepile pilecards scoredcards"),
    (Field::Hand, "hand cardsleft leftinhand inhand"),
    (
        Field::Score,
        "score roundscore handscore boutscore points roundpoints pts punkte scores gamescore \
         puntos puntuación punti punteggio punten pontos punkty poäng poeng point result \
         ergebnis résultat resultado wynik pisteet pont очки",
    ),
    (
        Field::Total,
        "total runningtotal totalscore totalpoints cumulative runningscore cumulativescore \
         running finalscore finaltotal finalpoints final sum gesamt summe endstand totaal totale \
         suma summa totalt итого",
    ),
    (Field::Status, "status"),
    (Field::Target, "target"),
    (Field::RoundLimit, "roundlimit"),
    (Field::Deal, "deal dealsize cardsdealt"),
    (Field::Fit, "fit"),
    (Field::Scoring, "scoring"),
    (Field::HandPenalty, "handpenalty"),
    (Field::LowWins, "lowwins"),
    (Field::Location, "location venue"),
    (Field::Note, "note"),
    (Field::StartPoints, "startpoints"),
];

/// Words that add nothing to a header, as in `Round no.` or `Player name`.
const LABELS: [&str; 6] = ["number", "num", "no", "nr", "id", "name"];
const SMALL_WORDS: [&str; 3] = ["of", "the", "s"];

/// A header has no more to say than this.
const MAX_HEADER_BYTES: usize = 40;

static BY_NAME: LazyLock<HashMap<&str, Named>> = LazyLock::new(|| {
    let mut by_name = HashMap::new();
    for (field, names) in NAMES {
        for (index, name) in names.split_whitespace().enumerate() {
            let rank = Named::CHOSEN + 1 + 2 * index;
            by_name.insert(name, Named { field, rank });
        }
    }
    by_name
});

/// The field that a header names.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Named {
    pub field: Field,
    /// The lower, the surer.
    pub rank: usize,
}

impl Named {
    /// The rank of a column that the user has named.
    pub const CHOSEN: usize = 0;

    pub fn by(header: &str) -> Option<Self> {
        if header.len() > MAX_HEADER_BYTES {
            return None;
        }
        let words = words_of(header);
        let whole = words.concat();
        let find = |name: &str| BY_NAME.get(name).copied();
        if let Some(exact) = find(&whole) {
            return Some(exact);
        }
        let is_filler = |word: &&str| LABELS.contains(word) || SMALL_WORDS.contains(word);
        let telling = words.iter().map(String::as_str);
        let bare: String = telling.filter(|word| !is_filler(word)).collect();
        // A header such as `RoundNo` has no word breaks to go by.
        let run_together = || LABELS.iter().find_map(|end| find(whole.strip_suffix(end)?));
        let loose = find(&bare).or_else(run_together)?;
        Some(Self {
            rank: loose.rank + 1,
            ..loose
        })
    }
}

/// The words and numbers of a text, in lower case.
pub fn words_of(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphanumeric());
    let words = words.filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

/// As [`words_of`], with letters and digits apart: `R1` is `r` and `1`.
pub fn pieces_of(text: &str) -> Vec<String> {
    let mut pieces = Vec::new();
    for word in words_of(text) {
        let characters: Vec<char> = word.chars().collect();
        let runs = characters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        pieces.extend(runs.map(String::from_iter));
    }
    pieces
}

/// Whether any word of `text` is in a list that has spaces between its words.
pub fn mentions(text: &str, list: &str) -> bool {
    words_of(text).iter().any(|word| is_among(word, list))
}

pub fn is_among(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}

impl Field {
    /// Those that a home-made sheet is likely to have.
    pub const EVERYDAY: [Self; 18] = [
        Self::Date,
        Self::Game,
        Self::Table,
        Self::Title,
        Self::Round,
        Self::Dealer,
        Self::Player,
        Self::Bid,
        Self::Cards,
        Self::Won,
        Self::Pile,
        Self::Hand,
        Self::Specialty,
        Self::Score,
        Self::Total,
        Self::Winner,
        Self::Place,
        Self::Side,
    ];

    pub fn named(header: &str) -> Option<Self> {
        Named::by(header).map(|named| named.field)
    }

    /// Whether it says what one player did in one round.
    pub fn is_part_of_entry(self) -> bool {
        use Field::*;
        matches!(
            self,
            Bid | Cards | Won | Specialty | Pile | Hand | Score | Total
        )
    }

    /// Whether it says something of a whole game, once or on each of its rows.
    pub fn is_about_game(self) -> bool {
        use Field::*;
        self.is_fixed_for_game()
            || matches!(
                self,
                Benched
                    | Location
                    | Note
                    | StartedAt
                    | Uuid
                    | Basic
                    | Order
                    | Sides
                    | HandTotals
                    | Friendly
            )
    }

    /// Whether it says something of a player that holds for a whole game.
    pub fn is_about_player(self) -> bool {
        use Field::*;
        matches!(
            self,
            Specialty | Wrestler | Seat | StartPoints | Left | Guest
        )
    }

    /// Whether two rows of one game must agree on it.
    pub fn is_fixed_for_game(self) -> bool {
        use Field::*;
        matches!(
            self,
            Status | Target | RoundLimit | Deal | Fit | Scoring | HandPenalty | LowWins
        )
    }

    /// Whether it says where an entry belongs.
    pub fn places_entries(self) -> bool {
        matches!(self, Self::Game | Self::Date | Self::Round | Self::Player)
    }

    /// Whether it has no everyday name, because its own is too common to trust outside our export.
    pub fn is_only_ours(self) -> bool {
        NAMES.iter().all(|(field, _)| *field != self)
    }
}

/// Which column holds each field.
#[derive(Debug, Clone)]
pub struct Columns([Option<usize>; Field::ALL.len()]);

impl Default for Columns {
    fn default() -> Self {
        Self([None; Field::ALL.len()])
    }
}

impl Columns {
    pub fn of(&self, field: Field) -> Option<usize> {
        self.0[field as usize]
    }

    pub fn has(&self, field: Field) -> bool {
        self.of(field).is_some()
    }

    pub fn set(&mut self, field: Field, column: usize) {
        self.0[field as usize] = Some(column);
    }

    pub fn remove(&mut self, field: Field) -> Option<usize> {
        self.0[field as usize].take()
    }

    /// Reads the column of `from` as `to`, if `to` has none.
    pub fn reassign(&mut self, from: Field, to: Field) {
        if !self.has(to) {
            self.0.swap(from as usize, to as usize);
        }
    }

    /// Each field that has a column, with that column.
    pub fn iter(&self) -> impl Iterator<Item = (Field, usize)> {
        let fields = Field::ALL.iter();
        fields.filter_map(|&field| Some((field, self.of(field)?)))
    }
}

/// Headers that are nobody's name, though plain numbers may stand under them.
pub(super) const NOBODYS_NAME: &str = "winner winners loser notes comment comments remarks week year season month \
    time duration minutes rounds hands bouts games totals average avg diff difference margin \
    check checksum pot stake trump place rank seat id session night evening host attendance \
    of played winning high highest low lowest score points total number sieger woche jahr \
    length mins hours dauer fee fees cost count deals players gap spread";

/// `Week`, `Rounds played`, `Duration (min)` or `Ana's place`.
pub fn is_not_a_player(header: &str) -> bool {
    let words = words_of(header);
    let without_unit = header.split_once('(').map(|(before, _)| before.trim());
    if without_unit.is_some_and(|before| !before.is_empty() && is_not_a_player(before)) {
        return true;
    }
    words.iter().all(|word| is_among(word, NOBODYS_NAME)) || names_a_place(header)
}

/// `Place`, `Final rank` or `Ana's position`.
pub fn names_a_place(header: &str) -> bool {
    const PLACES: &str = "place placing placement rank ranking position pos finish platz platzierung rang puesto plaats";
    words_of(header)
        .last()
        .is_some_and(|word| is_among(word, PLACES))
}

/// `Winner`, `Won by` or `Win?`.
pub fn names_a_winner(header: &str) -> bool {
    const WINNERS: &str = "winner winners win won wonby iswinner gamewinner winningplayer winningteam victor result \
        sieger gewinner gewonnen gagnant ganador vincitore winnaar";
    is_among(&words_of(header).concat(), WINNERS)
}
