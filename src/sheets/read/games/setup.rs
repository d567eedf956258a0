//! Makes a draft's setup: its kind, its terms and its seats. A term that the sheet does not
//! state has its usual value, and is remembered as unstated.

use uuid::Uuid;

use crate::calendar::Date;
use crate::error::{Result, refuse};
use crate::exchange::Term;
use crate::question::Question;
use crate::rules::limits::{self, Cap, Limit};
use crate::rules::{
    Ending, HouseRules, Kind, KindOrTitle, Name, Player, Setup, Status, Text, Title,
};
use crate::rules::{blocks, other, superior};
use crate::sheets::read::draft::{Draft, Entrant, Entry, Played};
use crate::sheets::read::findings::Located;
use crate::sheets::read::{Field, Options, cells};
use crate::words::Keyword;

/// What was played: by its entries, else by the sheet's word, else by the user's.
pub fn title_of(Draft { start, entries, .. }: &Draft, options: &Options) -> Result<Title> {
    let shown = entries.iter().find_map(|own| match own.played {
        Played::Bid(..) => Some(Kind::Blocks),
        Played::Pile(_) => Some(Kind::Superior),
        _ => None,
    });
    let mut kind = shown.or(start.key.label.kind).or(options.kind);
    if let (None | Some(Kind::Other), Some(title)) = (kind, &start.key.label.title) {
        match title.parse()? {
            KindOrTitle::Title(title) => return Ok(Title::Other(title)),
            KindOrTitle::Kind(named) => kind = Some(named),
        }
    }
    let which_game = || Question::plain("Which game is this?");
    match (kind, &options.title) {
        (Some(Kind::Blocks), _) => Ok(Title::Blocks),
        (Some(Kind::Superior), _) => Ok(Title::Superior),
        (Some(Kind::Other), Some(title)) => Ok(Title::Other(title.clone())),
        (Some(Kind::Other), None) => {
            let question = which_game().or_title(&[], "it is all one game");
            refuse!("the game has no title", question)
        }
        (None, _) if start.facts.points_to_superior => Ok(Title::Superior),
        (None, _) => refuse!(
            "the sheet has no bids or piles to tell which game it is of",
            which_game()
                .answer(&["--kind", "blocks"], "it is Bidding Blocks")
                .answer(&["--kind", "superior"], "it is Superior!")
                .or_another_game()
        ),
    }
}

/// The draft's entries must be in playing order.
pub fn of(draft: &Draft, title: Title, date: Date, options: &Options) -> Located<Setup> {
    let rules = house_rules(draft, title, options)?;
    let mut setup = Setup::new(Uuid::nil(), rules, date, date.at(0));
    let cap = |field: Field, limit: &Limit| {
        let plain = |text: &str| cells::number(text).map_or(text.to_owned(), |it| it.to_string());
        draft.detail(field, |text| Cap::parse(limit, &plain(text)))
    };
    // In our export an empty cell means that there is none.
    let none = draft.cell(Field::Uuid).map(|_| Cap::None);
    let target = cap(Field::Target, &limits::TARGET)?.or(none);
    setup.agree_caps(target, cap(Field::RoundLimit, &limits::ROUNDS)?);
    let deal = draft.detail(Field::Deal, |text| {
        limits::DEAL.check(cells::whole(text)?)?;
        cells::whole(text)
    })?;
    if let (Some(deal), Some(_)) = (deal.or(options.deal), setup.cards_dealt()) {
        setup.deal = deal;
    }
    setup.friendly = draft.detail(Field::Friendly, cells::flag)? == Some(true);
    setup.note = draft.detail(Field::Note, Text::optional)?.flatten();
    setup.location = draft.detail(Field::Location, Text::optional)?.flatten();
    setup.ending = match draft.detail(Field::Status, cells::status)? {
        Some(Status::Playing) => None,
        Some(Status::Abandoned) => Some(Ending::Abandoned),
        Some(Status::Finished) | None => Some(Ending::Finished),
    };
    let wrestles = setup.kind() == Kind::Superior;
    for (name, entrant) in players(draft)? {
        let mut told = options.specialties.iter();
        let told = told.find(|(own, _)| own.key() == name.key());
        let seat = setup.add_seat(&Player::new(Uuid::nil(), name))?;
        seat.start_points = entrant.start_points.unwrap_or(0);
        seat.left = entrant.has_left;
        if wrestles {
            seat.specialty = entrant.specialty.or(told.map(|&(_, suit)| suit));
            seat.wrestler = entrant.wrestler;
        }
    }
    let seats_named = |text: &str| text.split(';').map(|it| setup.find(it.trim())).collect();
    setup.order = draft.detail(Field::Order, seats_named)?.unwrap_or_default();
    Ok(setup)
}

fn has_hands(draft: &Draft) -> bool {
    let has_one = |own: &Entry| matches!(&own.played, Played::Pile(pile) if pile.1.is_some());
    draft.entries.iter().any(has_one)
}

pub fn stated_terms(draft: &Draft, setup: &Setup, options: &Options) -> Vec<Term> {
    let has = |field: Field| draft.cell(field).is_some();
    let is_ours = has(Field::Uuid);
    let is_told = matches!(setup.title(), Title::Other(it) if options.low_wins_at(&it).is_some());
    let is_stated = |term: &Term| match term {
        Term::Status => has(Field::Status),
        Term::Target => has(Field::Target) || is_ours,
        Term::RoundLimit => has(Field::RoundLimit) || is_ours,
        Term::Deal => has(Field::Deal) || options.deal.is_some(),
        Term::Fit => has(Field::Fit),
        Term::Scoring => has(Field::Scoring),
        Term::HandPenalty => has(Field::HandPenalty) || has_hands(draft),
        Term::BasicOpening => has(Field::Basic),
        Term::StartPoints => draft.players.iter().any(|it| it.1.start_points.is_some()),
        Term::LowWins => has(Field::LowWins) || is_told,
        // Our export has had an order for as long as it has had `low_wins`.
        Term::Order => (is_ours && has(Field::LowWins)) || !setup.order.is_empty(),
        Term::Sides => setup.has_sides() || (is_ours && has(Field::Friendly)),
        Term::HandTotals => is_ours && has(Field::Friendly),
        Term::Friendly => has(Field::Friendly),
        Term::Seating | Term::Leavers => is_ours,
    };
    Term::ALL.into_iter().filter(is_stated).collect()
}

fn house_rules(draft: &Draft, title: Title, options: &Options) -> Located<HouseRules> {
    let flag = |field: Field| draft.detail(field, cells::flag);
    Ok(match title {
        Title::Other(title) => {
            let named = options.low_wins_in.contains(&title).then_some(true);
            // A flag for every game is only the rule for those that have none of their own.
            let told = named.or(flag(Field::LowWins)?).or(options.low_wins);
            let last = options.known.titles.iter().find(|last| last.title == title);
            HouseRules::Other(other::Rules {
                hand_totals: draft.detail(Field::HandTotals, |it| it.replace(';', ",").parse())?,
                low_wins: told.unwrap_or(last.is_some_and(|last| last.low_wins)),
                title,
            })
        }
        Title::Blocks => {
            let fit = draft.detail(Field::Fit, Keyword::from_word)?;
            HouseRules::Blocks(blocks::Rules::new(fit))
        }
        Title::Superior => {
            let scoring = draft.detail(Field::Scoring, Keyword::from_word)?;
            HouseRules::Superior(superior::Rules {
                score: scoring.unwrap_or(superior::Scoring::Points),
                hand_penalty: flag(Field::HandPenalty)?.unwrap_or_else(|| has_hands(draft)),
                basic: flag(Field::Basic)?.unwrap_or(false),
            })
        }
    })
}

/// Clockwise: as our export numbers them, or else as they first come.
pub fn players(draft: &Draft) -> Located<Vec<(Name, Entrant)>> {
    let read_benched = |text: &str| text.split(';').map(benched).collect::<Result<Vec<_>>>();
    let benched = draft.detail(Field::Benched, read_benched)?;
    let mut players = [draft.players.clone(), benched.unwrap_or_default()].concat();
    players.sort_by_cached_key(|(name, entrant)| {
        let first_entry = draft.entries.iter().position(|own| own.player == *name);
        (entrant.position, first_entry)
    });
    Ok(players)
}

/// `NAME:SEAT:POINTS`, perhaps with `:left` and `:guest`.
fn benched(text: &str) -> Result<(Name, Entrant)> {
    let parts: Vec<&str> = text.trim().split(':').collect();
    if let [name, position, points, marks @ ..] = &parts[..]
        && marks.iter().all(|mark| ["left", "guest"].contains(mark))
    {
        let entrant = Entrant {
            position: Some(cells::whole(position)?),
            start_points: Some(cells::whole(points)?),
            has_left: marks.contains(&"left"),
            is_guest: marks.contains(&"guest"),
            ..Entrant::default()
        };
        return Ok((name.parse()?, entrant));
    }
    let advice = "Write NAME:SEAT:POINTS for each, with ; between them.";
    refuse!("it is not a list of players who had no round", advice)
}
