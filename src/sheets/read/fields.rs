//! What a column can hold, and the everyday names that it goes by.

use std::collections::HashMap;
use std::sync::LazyLock;

use self::Field::*;
use crate::words::{Keyword, keywords};

keywords!(#[derive(enum_map::Enum)] Field, "a field" {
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
    HandTotals = "hand_totals", Friendly = "friendly", HouseRules = "house_rules", Blind = "blind",
    LevelPoints = "level_points", SettledAbsences = "settled_absences",
});

/// In lower case, with the words run together. Where two columns could hold one field, the
/// earlier name is the likelier.
#[rustfmt::skip]
pub(super) const NAMES: [(Field, &str); 29] = [
    (Winner, "winner winners wonby iswinner gamewinner winningplayer winningteam victor win \
        sieger gewinner gagnant ganador vincitore winnaar"),
    (Place, "place finalplace placing placement rank finalrank ranking position finalposition \
        pos finish platz platzierung rang puesto plaats"),
    (Game, "game match partie spiel partida partita juego spel gra jogo peli игра \
        партия"),
    (Table, "table tisch mesa tavolo tafel bord stół stůl pöytä asztal стол"),
    (Date, "date gamedate dateplayed played playedon playedat datetime timestamp day when \
        datum fecha data dato spieltag dátum päivä дата"),
    (Kind, "kind gamekind gametype"),
    (Title, "title gametitle"),
    (Round, "round bout rnd rd runde ronde ronda manche runda rodada mano donne tour kolo \
        omgång kierros раунд"),
    (Dealer, "dealer firstdealer first wentfirst opener dealtby starter geber donneur"),
    (Player, "player name who person players wrestler spieler joueur jugador nom nombre \
        nome naam namn navn speler giocatore jogador gracz hráč spelare spiller pelaaja játékos \
        игрок имя username"),
    (Bid, "bid bids tricksbid winsbid bidtricks bidwins bidcards prediction predicted \
        predictedwins call called bet guess ansage gebot annonce apuesta"),
    (Cards, "cards cardsheld held cardsinhand cardsatbid cardsseen cardcount handsize \
        karten cartes cartas"),
    (Won, "won wins challengeswon challengewins trickswon trickstaken tricksmade taken \
        made actual actualwins tricks challenges got stiche gewonnen plis bazas"),
    (Specialty, "specialty speciality specialtysuit superiorsuit suit"),
    (Pile, "pile scorepile pilecards scoredcards"),
    (Hand, "hand cardsleft leftinhand inhand"),
    (Score, "score roundscore handscore boutscore points roundpoints pts punkte scores \
        gamescore puntos puntuación punti punteggio punten pontos punkty poäng poeng point result \
        ergebnis résultat resultado wynik pisteet pont очки"),
    (Total, "total runningtotal totalscore totalpoints cumulative runningscore \
        cumulativescore running finalscore finaltotal finalpoints final sum gesamt summe endstand \
        totaal totale suma summa totalt итого"),
    (Status, "status"),
    (Target, "target"),
    (RoundLimit, "roundlimit"),
    (Deal, "deal dealsize cardsdealt"),
    (Fit, "fit"),
    (Scoring, "scoring"),
    (HandPenalty, "handpenalty"),
    (LowWins, "lowwins"),
    (Location, "location venue"),
    (Note, "note"),
    (StartPoints, "startpoints"),
];

/// Words that add nothing to a header, as in `Round no.` or `Player name`.
const AFFIXES: &str = "number num no nr id name";
const SMALL_WORDS: &str = "of the s";

/// A header has no more to say than this.
const MAX_HEADER_BYTES: usize = 40;

/// The field that a header names, and its rank: the lower, the surer.
type Named = (Field, usize);

static BY_NAME: LazyLock<HashMap<&str, Named>> = LazyLock::new(|| {
    let mut by_name = HashMap::new();
    for (field, names) in NAMES {
        for (index, name) in names.split_whitespace().enumerate() {
            by_name.insert(name, (field, 2 * index));
        }
    }
    by_name
});

/// How sure it is that a header names its field: the lower, the surer.
pub fn rank_of(header: &str) -> Option<usize> {
    named_by(header).map(|(_, rank)| rank)
}

fn named_by(header: &str) -> Option<Named> {
    if header.len() > MAX_HEADER_BYTES {
        return None;
    }
    let mut words = words_of(header);
    let whole = words.concat();
    let find = |name: &str| BY_NAME.get(name).copied();
    find(&whole).or_else(|| {
        words.retain(|word| !is_among(word, AFFIXES) && !is_among(word, SMALL_WORDS));
        // A header such as `RoundNo` has no word breaks to go by.
        let mut stems = AFFIXES.split(' ').filter_map(|end| whole.strip_suffix(end));
        let (field, rank) = find(&words.concat()).or(stems.find_map(find))?;
        Some((field, rank + 1))
    })
}

/// The words and numbers of a text, in lower case.
pub fn words_of(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphanumeric());
    let words = words.filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

pub fn letter_runs(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic())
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
    list.split(' ').any(|own| own.eq_ignore_ascii_case(word))
}

#[rustfmt::skip]
impl Field {
    /// What one player did in one round.
    pub const OF_ENTRY: [Self; 8] = [Bid, Cards, Won, Specialty, Pile, Hand, Score, Total];
    /// The parts of that which the rules score.
    pub const OF_PLAY: [Self; 5] = [Bid, Cards, Won, Pile, Hand];
    /// What two rows of one game, or of one player in it, must agree on.
    pub const TERMS: [Self; 9] =
        [Status, Target, RoundLimit, Deal, Fit, Scoring, HandPenalty, LowWins, Specialty];
    /// What tells the rows of one game or round from those of the next.
    pub const LABELS: [Self; 4] = [Date, Game, Table, Round];

    pub fn named(header: &str) -> Option<Self> {
        named_by(header).map(|(field, _)| field)
    }

    /// By our own word for it, even where a spreadsheet has made `low_wins` into `Low Wins`.
    pub fn spelled(header: &str) -> Option<Self> {
        Self::from_word(&words_of(header).join("_")).ok()
    }

    pub fn is_part_of_entry(self) -> bool {
        Self::OF_ENTRY.contains(&self)
    }
}

/// Headers that are nobody's name, though plain numbers may stand under them.
pub(super) const NOBODYS_NAME: &str = "winner winners loser notes comment comments remarks week year season month \
    time duration minutes rounds hands bouts games totals average avg diff difference margin \
    check checksum pot stake trump place rank seat id session night evening host attendance \
    of played winning high highest low lowest score points total number sieger woche jahr \
    length mins hours dauer fee fees cost count deals players gap spread no nr";

/// `Week`, `Rounds played` or `Duration (min)`.
pub fn is_not_a_player(header: &str) -> bool {
    let without_unit = header.split('(').next().unwrap_or(header);
    let words = words_of(without_unit);
    words.iter().all(|word| is_among(word, NOBODYS_NAME))
}

pub(super) const TOTALS: &str = "total totals sum summe gesamt totaal totale totaux totales suma \
    razem celkem summa totalt somme somma yhteensä összesen итого Итого Σ";
pub(super) const SUMMARIES: &str = "subtotal average avg mean median winner winners place places \
    rank position score scores wins games played points highest lowest result per game sieger \
    platz schnitt moyenne promedio";

/// `Total` or `Sum of points`, but not `Sum Yi`, nor `Suma`, which is also a name.
pub fn is_total(text: &str) -> bool {
    let (first, rest) = text.split_once(' ').unwrap_or((text, ""));
    let has_surname = rest.starts_with(char::is_uppercase) && !is_among(rest, SUMMARIES);
    let is_name = || is_among(first, "sum suma summa somma") && (has_surname || text == "Suma");
    letter_runs(text).take(2).any(|it| is_among(it, TOTALS)) && !is_name()
}

/// What labels a row under a table, such as `Total` or `Games played`.
pub fn is_summary(text: &str) -> bool {
    let is_worded_so = || letter_runs(text).all(|it| it.is_empty() || is_among(it, SUMMARIES));
    let is_label =
        || is_worded_so() && !is_among(text, "per game") && !text.contains(char::is_numeric);
    text.starts_with(char::is_alphabetic) && (is_total(text) || is_label())
}
