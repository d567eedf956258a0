//! Makes a draft's setup: its kind and its terms. A term that the sheet does not state has its
//! usual value.

use uuid::Uuid;

use crate::calendar::Date;
use crate::error::Result;
use crate::question::question;
use crate::rules::limits;
use crate::rules::{
    Caps, Cell, Ending, HouseRules, Kind, KindOrTitle, Preset, Setup, Status, Text, Title, Update,
    blocks, other, superior,
};
use crate::sheets::read::gather::{Draft, SheetEntry};
use crate::sheets::read::propose::specialty;
use crate::sheets::read::{Column, Field, Options, advice, cells};
use crate::words::Keyword;

/// What was played: by its entries, else by the sheet's word, else by the user's.
pub fn title_of(draft: &Draft<'_>, options: &Options) -> Result<Title> {
    let mut played = draft.entries.iter().map(|entry| &entry.played);
    let play = played.find(|it| {
        it.bid().is_some_and(|bid| bid.cards().is_some()) || matches!(it, Cell::Pile { .. })
    });
    let kind = match (play, draft.title) {
        (Some(Cell::Won(..)), _) => Some(Kind::Blocks),
        (Some(_), _) => Some(Kind::Superior),
        (None, "") => options.kind,
        (None, named) => match named.parse()? {
            KindOrTitle::Title(title) => return Ok(Title::Other(title)),
            KindOrTitle::Kind(kind) => Some(kind),
        },
    };
    let has_suit = |own: &Column| own.holds(Field::Specialty) || specialty(&own.header).is_some();
    let is_of_superior = |own: &Column| has_suit(own) || own.mentions("bout");
    let cause = "the sheet has no bids, piles or title to tell its game by";
    let ours = || {
        question! {
            "Which game is this?",
            ["--kind", "blocks"] => "it is Bidding Blocks", ["--kind", "superior"] => "it is Superior!",
        }
    };
    match (kind, &options.title) {
        (Some(Kind::Blocks), _) => Ok(Title::Blocks),
        (Some(Kind::Superior), _) => Ok(Title::Superior),
        (Some(Kind::Other), Some(title)) => Ok(Title::Other(title.clone())),
        (None, _) if draft.plan().columns.iter().any(is_of_superior) => Ok(Title::Superior),
        _ => Err(advice::which_game(cause, ours())),
    }
}

/// With no seats yet.
pub fn of(draft: &Draft<'_>, date: Date, options: &Options) -> Result<Setup> {
    let mut setup = Setup::new(Uuid::nil(), house_rules(draft, options)?, date, date.at(0));
    let plain = |text: &str| cells::number(text).map_or(text.to_owned(), |it| it.to_string());

    // In our export an empty cell means that there is none.
    let none = draft.plan().has(Field::Uuid).then_some(Update::Clear);
    let target = draft.detail(Field::Target, |text| limits::TARGET.cap(&plain(text)))?;
    let rounds = draft.detail(Field::RoundLimit, |text| limits::ROUNDS.cap(&plain(text)))?;
    let [target, rounds] = [target.or(none), rounds].map(Option::unwrap_or_default);
    Caps { target, rounds }.replace_usual(&mut setup);
    let deal = draft.detail(Field::Deal, |text| limits::DEAL.parse(&plain(text)))?;
    let deal = setup.cards_dealt().and(deal.or(options.deal));
    setup.deal = deal.unwrap_or(setup.deal);
    setup.friendly = draft.detail(Field::Friendly, cells::flag)? == Some(true);
    setup.note = draft.detail(Field::Note, Text::optional)?.flatten();
    setup.location = draft.detail(Field::Location, Text::optional)?.flatten();
    setup.ending = match draft.detail(Field::Status, cells::status)? {
        Some(Status::Playing) => None,
        Some(Status::Abandoned) => Some(Ending::Abandoned),
        Some(Status::Finished) | None => Some(Ending::Finished),
    };
    Ok(setup)
}

pub fn house_rules(draft: &Draft<'_>, options: &Options) -> Result<HouseRules> {
    let flag = |field: Field| draft.detail(field, cells::flag);
    let has_hand = |entry: &SheetEntry<'_>| entry.cells.is_filled(Field::Hand);
    let fit = draft.detail(Field::Fit, Keyword::from_word);
    let scoring = draft.detail(Field::Scoring, Keyword::from_word);
    Ok(match title_of(draft, options)? {
        Title::Other(title) => {
            // A flag for every game is only the rule for those that have none of their own.
            let named = options.low_wins_in.contains(&title).then_some(true);
            let told = named.or(flag(Field::LowWins)?).or(options.low_wins);
            let last = options.known_titles.get(&title);
            let usual = || last.is_some_and(|it| it.low_wins) || Preset::goes_to_lowest(&title);
            let own = draft.detail(Field::HouseRules, str::parse)?;
            HouseRules::Other(other::Rules {
                hand_totals: draft.detail(Field::HandTotals, |it| it.replace(';', ",").parse())?,
                own: own.unwrap_or_default(),
                low_wins: told.unwrap_or_else(usual),
                title,
            })
        }
        Title::Blocks => HouseRules::Blocks(blocks::Rules::new(fit?)),
        Title::Superior => HouseRules::Superior(superior::Rules {
            score: scoring?.unwrap_or(superior::Scoring::Points),
            hand_penalty: flag(Field::HandPenalty)?.unwrap_or(draft.entries.iter().any(has_hand)),
            basic: flag(Field::Basic)?.unwrap_or(false),
        }),
    })
}
