//! Changing a game's terms, its seats or its given totals.

use super::Entries;
use super::GameSettings;
use super::outcome::Done;
use super::players::{enrol, playing};
use super::who::{seats, sides};
use crate::answers::Answers;
use crate::error::Result;
use crate::hint::Warnings;
use crate::rules::scores::notation::read_totals;
use crate::rules::{Game, Title, Update, superior};
use crate::store::Db;
use crate::words::join;

pub fn set(db: &Db, game: &mut Game, settings: &GameSettings, answers: &Answers) -> Result<Done> {
    let mut told = settings.terms.describe();
    let mut warnings = Warnings::new();
    let mut title = None;
    if let Some(typed) = &settings.title {
        // Its own title is no other game's, so a correction of that is no slip for it.
        let mut known = db.other_titles()?;
        known.retain(|it| it == typed || Title::from(it.clone()) != game.setup.title());
        title = Some(typed.meant(&known, answers, &mut warnings)?);
    }
    let effects = game.change_terms(|setup| {
        settings.terms.apply(setup)?;
        if let Some(title) = title {
            told.push(format!("title {title}"));
            setup.other_rules_mut()?.title = title;
        }
        Ok(())
    })?;
    warnings.extend(effects);
    told.extend(move_players(db, game, settings, answers, &mut warnings)?);
    if let Some(named) = &settings.sides {
        warnings.extend(game.set_sides(&sides(named, &game.setup)?)?);
        told.push(format!("sides {}", game.setup.describe_sides()));
    }
    told.extend(set_players_details(game, settings, &mut warnings)?);
    told.extend(set_totals(game, settings, &mut warnings)?);
    game.validate()?;
    Ok(Done::new(format!("set {}", told.join("; ")), warnings))
}

fn set_totals(
    game: &mut Game,
    settings: &GameSettings,
    warnings: &mut Warnings,
) -> Result<Option<String>> {
    match &settings.totals {
        Update::Keep => Ok(None),
        Update::Clear => {
            game.drop_totals()?;
            Ok(Some("totals none".to_owned()))
        }
        Update::Set(totals) => {
            let totals = read_totals(totals, &game.setup)?;
            game.give_totals(&totals)?;
            warnings.extend(game.overtaking());
            Ok(Some(format!(
                "totals {}",
                Entries::Scores(totals).describe(&game.setup)
            )))
        }
    }
}

/// Returns a few words for each change.
fn move_players(
    db: &Db,
    game: &mut Game,
    settings: &GameSettings,
    answers: &Answers,
    warnings: &mut Warnings,
) -> Result<Vec<String>> {
    let mut told = Vec::new();
    for (old, new) in &settings.replacements {
        let seat = old.seat(&game.setup)?;
        let player = enrol(db, new, &playing(&game.setup), answers, warnings)?;
        told.push(format!(
            "{} in place of {}",
            player.name,
            game.setup.name(seat)
        ));
        game.replace(seat, &player)?;
    }
    if !settings.seats.is_empty() {
        let order = seats(&settings.seats, &game.setup)?;
        warnings.extend(game.reseat(&order)?);
        let names = order.iter().map(|&seat| game.setup.name(seat));
        told.push(format!("seats {}", join(names, ", ")));
    }
    Ok(told)
}

/// Returns a few words for each change.
fn set_players_details(
    game: &mut Game,
    settings: &GameSettings,
    warnings: &mut Warnings,
) -> Result<Vec<String>> {
    let mut told = Vec::new();
    for (who, points) in &settings.start_points {
        let seat = who.seat(&game.setup)?;
        game.setup
            .update_side(seat, |seat| seat.give_points(*points));
        told.push(format!(
            "{}'s starting points {points}",
            game.setup.name(seat)
        ));
    }
    for (who, suit) in &settings.specialties {
        let seat = who.seat(&game.setup)?;
        warnings.extend(superior::corrections::set_specialty(game, seat, *suit)?);
        told.push(format!("{}'s specialty {suit}", game.setup.name(seat)));
    }
    for (who, wrestler) in &settings.wrestlers {
        superior::Rules::of(&game.setup)?;
        let seat = who.seat(&game.setup)?;
        game.setup
            .update_seat(seat, |seat| wrestler.apply(&mut seat.wrestler));
        let name = game.setup.name(seat);
        told.extend(
            wrestler
                .describe("wrestler")
                .map(|words| format!("{name} has {words}")),
        );
    }
    Ok(told)
}
