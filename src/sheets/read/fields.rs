//! What a column can hold, and the everyday names that it goes by.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Game,
    Date,
    Kind,
    Round,
    Dealer,
    Player,
    Bid,
    Cards,
    Won,
    Specialty,
    Pile,
    Hand,
    Score,
    Total,
    Status,
    Target,
    RoundLimit,
    Deal,
    Fit,
    Scoring,
    HandPenalty,
    Location,
    Note,
    StartPoints,
    DealerAssumed,
    Seat,
    Left,
    Benched,
    StartedAt,
    Uuid,
    Wrestler,
    Basic,
}

/// Where two columns of a sheet could hold one field, the earlier name here wins.
#[rustfmt::skip]
const NAMES: [(Field, &[&str]); 32] = [
    (Field::Game, &["game", "match", "partie", "spiel"]),
    (Field::Date, &["date", "gamedate", "dateplayed", "played", "playedon", "playedat", "datetime", "timestamp", "day", "when", "datum", "fecha"]),
    (Field::Kind, &["kind", "gamekind", "gametype"]),
    (Field::Round, &["round", "bout", "rnd", "rd", "runde", "ronde", "ronda", "manche"]),
    (Field::Dealer, &["dealer", "firstdealer", "first", "wentfirst", "opener", "dealtby", "starter", "geber"]),
    (Field::Player, &["player", "name", "who", "person", "players", "wrestler", "spieler", "joueur", "jugador"]),
    (Field::Bid, &["bid", "bids", "tricksbid", "winsbid", "bidtricks", "bidwins", "bidcards", "prediction", "predicted", "predictedwins", "call", "called", "bet", "guess", "ansage"]),
    (Field::Cards, &["cards", "cardsheld", "held", "cardsinhand", "cardsatbid", "cardsseen", "cardcount", "handsize", "karten"]),
    (Field::Won, &["won", "wins", "challengeswon", "challengewins", "trickswon", "trickstaken", "tricksmade", "taken", "made", "actual", "actualwins", "tricks", "challenges", "got", "stiche"]),
    (Field::Specialty, &["specialty", "speciality", "specialtysuit", "superiorsuit", "suit"]),
    (Field::Pile, &["pile", "scorepile", "pilecards", "scoredcards"]),
    (Field::Hand, &["hand", "cardsleft", "leftinhand", "inhand"]),
    (Field::Score, &["score", "roundscore", "handscore", "boutscore", "points", "roundpoints", "pts", "punkte"]),
    (Field::Total, &["total", "runningtotal", "totalscore", "totalpoints", "cumulative"]),
    (Field::Status, &["status"]),
    (Field::Target, &["target"]),
    (Field::RoundLimit, &["roundlimit"]),
    (Field::Deal, &["deal", "dealsize", "cardsdealt"]),
    (Field::Fit, &["fit"]),
    (Field::Scoring, &["scoring"]),
    (Field::HandPenalty, &["handpenalty"]),
    (Field::Location, &["location", "venue"]),
    (Field::Note, &["note"]),
    (Field::StartPoints, &["startpoints"]),
    (Field::DealerAssumed, &["dealerassumed"]),
    (Field::Seat, &["seat"]),
    (Field::Left, &["left"]),
    (Field::Benched, &["benched"]),
    (Field::StartedAt, &["startedat"]),
    (Field::Uuid, &["uuid"]),
    (Field::Wrestler, &[]),
    (Field::Basic, &["basic"]),
];

/// Words that add nothing to a header, as in `Round no.` or `Number of wins`.
const FILLER: [&str; 9] = ["number", "num", "no", "nr", "id", "name", "of", "the", "s"];

impl Field {
    pub const COUNT: usize = NAMES.len();

    /// The field that a header names, and how far down the list of its names that is.
    pub fn named(header: &str) -> Option<(Self, usize)> {
        if header.len() > 40 {
            return None;
        }
        let lower = header.to_lowercase();
        let words = || lower.split(|c: char| !c.is_alphanumeric());
        let (whole, bare): (String, String) = (
            words().collect(),
            words().filter(|word| !FILLER.contains(word)).collect(),
        );
        let find = |text: &str| {
            NAMES.iter().find_map(|(field, names)| {
                Some((*field, names.iter().position(|name| *name == text)?))
            })
        };
        // Headers such as `RoundNo` have no word breaks to go by.
        let run_together = || {
            FILLER[..6]
                .iter()
                .find_map(|filler| find(whole.strip_suffix(filler)?))
        };
        find(&whole)
            .map(|(field, rank)| (field, 2 * rank))
            .or_else(|| {
                find(&bare)
                    .or_else(run_together)
                    .map(|(field, rank)| (field, 2 * rank + 1))
            })
    }

    /// Whether the paper layout has a column of this for each player.
    pub fn is_per_player(self) -> bool {
        use Field::*;
        matches!(
            self,
            Bid | Cards | Won | Specialty | Pile | Hand | Score | Total
        )
    }

    /// Whether the name is too common to trust outside our own export.
    pub fn is_only_ours(self) -> bool {
        use Field::*;
        matches!(
            self,
            DealerAssumed | Seat | Left | Benched | StartedAt | Uuid | Basic
        )
    }
}

/// Which column holds each field.
#[derive(Debug, Clone, Default)]
pub struct Columns([Option<usize>; Field::COUNT]);

impl Columns {
    pub fn of(&self, field: Field) -> Option<usize> {
        self.0[field as usize]
    }

    pub fn has(&self, field: Field) -> bool {
        self.of(field).is_some()
    }

    pub fn set(&mut self, field: Field, column: Option<usize>) {
        self.0[field as usize] = column;
    }

    /// Reads the column of `from` as `to`, if `to` has none.
    pub fn reassign(&mut self, from: Field, to: Field) {
        if !self.has(to) {
            self.0.swap(from as usize, to as usize);
        }
    }

    pub fn used(&self) -> impl Iterator<Item = usize> {
        self.0.iter().flatten().copied()
    }
}
