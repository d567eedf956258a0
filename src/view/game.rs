//! What is said about a game of any kind: its name, its state, and what just changed.
//! The words for the round itself are in `dealt` and `superior`.

use super::chart::{Chart, Race};
use super::grid::{Grid, number, or_blank, row, text};
use super::page::Block;
use super::score_table::{self, ScoreTable};
use super::{Page, Tone, dealt, superior};
use crate::error::Result;
use crate::rules::{
    Cell, EndedBy, EntryField, LoadedGame, Need, OpenRound, Round, Seat, SeatId, Setup, Standing,
    Status,
};
use crate::stats::Placed;
use crate::words::{count, join, ordinal, series};

/// How many rounds of the pad are shown after a change. `show` has them all.
const RECENT_ROUNDS: usize = 12;

pub fn title(game: &LoadedGame) -> String {
    format!(
        "Game {} · {} · {}",
        game.id,
        game.setup().title(),
        game.setup().date
    )
}

/// What ends the game, any house rules, and where it was played.
pub fn terms(game: &LoadedGame) -> String {
    let setup = game.setup();
    let mut terms = vec![limits(setup)];
    if setup.has_totals() {
        terms = vec!["totals only".to_owned()];
    }
    if setup.cards_dealt() != setup.kind().usual_deal() {
        terms.push(format!("deal of {}", setup.deal));
    }
    terms.extend(setup.rules.in_words());
    if setup.friendly {
        terms.insert(0, "friendly".to_owned());
    }
    if let Some(place) = &setup.location {
        terms.push(format!("at {place}"));
    }
    terms.join(" · ")
}

pub fn limits(setup: &Setup) -> String {
    let rounds = |limit: u32| count(limit, setup.kind().round_noun());
    match (setup.target, setup.round_limit) {
        _ if setup.play_off_after.is_some() => "play-off, until one leads".to_owned(),
        (Some(target), Some(limit)) => format!("to {target} or {}", rounds(limit)),
        (Some(target), None) => format!("to {target}"),
        (None, Some(limit)) => rounds(limit),
        (None, None) => "no target".to_owned(),
    }
}

pub fn heading(page: &mut Page, game: &LoadedGame) {
    page.heading(format!("{} · {}", title(game), terms(game)));
}

/// `Ana 45, Ben 20`, in seat order. A game that has ended with no scores has only names.
pub fn totals(game: &LoadedGame) -> String {
    if !game.record.has_points() && !game.is_playing() {
        return join(
            game.sides()
                .map(|(seat, _)| game.setup().side_name(seat.id)),
            ", ",
        );
    }
    let each = game
        .sides()
        .map(|(seat, standing)| format!("{} {}", game.setup().side_name(seat.id), standing.total));
    join(each, ", ")
}

/// How the game came out, once it is over.
pub fn outcome(game: &LoadedGame) -> Option<String> {
    match game.tally.status {
        Status::Playing => None,
        Status::Abandoned => Some("Abandoned, so it does not count in the standings.".to_owned()),
        Status::Finished => Some(who_won(game)),
    }
}

/// `1st Ana 110` for each player, the best first.
pub fn placings(game: &LoadedGame) -> Vec<String> {
    let placing = |player: &Placed| format!("{} {player}", ordinal(player.place));
    Placed::everyone(game, &[]).iter().map(placing).collect()
}

fn who_won(game: &LoadedGame) -> String {
    let winners: Vec<_> = game.winners().collect();
    let Some(first) = winners.first() else {
        return "Finished with no round scored, so it does not count in the standings.".to_owned();
    };
    let setup = game.setup();
    let sides = setup.one_a_side(winners.iter().map(|seat| seat.id).collect());
    let names = series(sides.iter().map(|&side| setup.side_name(side)), "and");
    let verb = match (winners.len(), sides.len()) {
        (1, _) => "wins",
        (_, 1) => "win",
        _ => "share the win",
    };
    let total = game.total(first.id);
    if !game.record.has_points() {
        format!("{names} {verb}!")
    } else if game.setup().order.is_empty() {
        format!("{names} {verb} with {total}!")
    } else {
        format!("{names} {verb} with {total}, by the order that the table gave!")
    }
}

/// How things stand, and what comes next.
pub fn state(page: &mut Page, game: &LoadedGame) {
    let noun = game.record.kind().round_noun();
    if let Some(number) = game.tally.played_on_after {
        page.say(format!(
            "The target was reached in {noun} {number}, and the table played on."
        ));
    }
    if let Some(round) = game.under_way() {
        state_of_play(page, game, round);
    }
    let Some(outcome) = outcome(game) else {
        return;
    };
    let was_called_off = game.setup().ending.is_some();
    if !was_called_off && game.tally.limit_reached == Some(EndedBy::RoundLimit) {
        page.say(format!("That was the last {noun}."));
    }
    if let (false, Some(EndedBy::Floor), Some(floor)) = (
        was_called_off,
        game.tally.limit_reached,
        game.setup().floor(),
    ) {
        page.say(format!("A total of {floor} or below ends the game."));
    }
    let has_winner = game.winners().next().is_some();
    let tone = if has_winner { Tone::Cheer } else { Tone::Plain };
    page.say_as(tone, outcome);
    if has_winner && game.sides().count() > 2 {
        page.say(placings(game).join(" · "));
    }
    if game.record.can_be_played_off(&game.tally) {
        page.tip("To play the tie off: `scorepad reopen`");
    }
}

fn state_of_play(page: &mut Page, game: &LoadedGame, round: &OpenRound) {
    let kind = game.record.kind();
    if game.tally.limit_reached.is_some() {
        let noun = kind.round_noun();
        page.tip(format!(
            "To end the game without the {noun} under way: `scorepad edit open --delete`."
        ));
    }
    match kind.has_dealer() {
        true => dealt::state(page, game, round),
        false => superior::state(page, game.setup(), round),
    }
}

/// `Round 3 · Ben deals`, or `Bout 3 · Ana goes first`.
pub fn round_and_dealer(game: &LoadedGame, round: &OpenRound) -> String {
    let setup = game.setup();
    let title = round_name(setup, round.number);
    match (round.dealer, round.opener) {
        (Some(dealer), _) => format!("{title} · {} deals", setup.name(dealer.seat)),
        (None, Some(first)) if !setup.kind().has_dealer() => {
            format!("{title} · {} goes first", setup.name(first.seat))
        }
        _ => title,
    }
}

/// What a player needs to reach the target, in a few words and then in fewer.
pub fn need(game: &LoadedGame, seat: SeatId) -> Vec<String> {
    let setup = game.setup();
    let need = game.under_way().and_then(|round| round.part(seat)?.need);
    match need {
        None | Some(Need::ShortAtBest(_)) => Vec::new(),
        Some(Need::BidBy {
            if_exact: cards, ..
        }) if cards < setup.deal => {
            let by = if cards == 1 { "on" } else { "by" };
            let short = format!("exact {by} card {cards}");
            row![
                format!("needs {short}"),
                short,
                format!("exact {by} {cards}")
            ]
        }
        Some(Need::BidBy { if_one_off, .. }) if if_one_off != Some(setup.deal) => {
            row!["needs exact"]
        }
        Some(Need::ExactBid) => row!["needs exact"],
        Some(Need::OneOffWillDo | Need::BidBy { .. }) => row!["one off will do", "1 off is OK"],
        Some(Need::Points(points)) if setup.low_wins() => row![format!("{points} from out")],
        Some(Need::Points(points)) => row![format!("needs {points}")],
    }
}

/// `Round 3`, or `Bout 3`.
fn round_name(setup: &Setup, number: usize) -> String {
    format!("{} {number}", setup.kind().round_title())
}

/// `3 bags`, in a game that has them.
pub fn bags(game: &LoadedGame, standing: &Standing) -> Option<String> {
    game.setup()
        .form()
        .has_bags
        .then(|| count(standing.bags, "bag"))
}

/// Each score of a scored round with its reason, the running totals and the way left.
/// `title` stands over the names.
fn explain_scores(page: &mut Page, game: &LoadedGame, title: &str, round_number: usize) {
    let (setup, at) = (game.setup(), round_number - 1);
    let (round, tally) = (&game.record.rounds[at], &game.tally.rounds[at]);
    let sides = tally
        .scores
        .iter()
        .filter(|scored| setup.first_of_side(scored.seat) == scored.seat);
    let rows = sides.map(|scored| {
        let reason = reason(game, round_number, scored.seat);
        let (_, bags) = round.score(setup, scored.seat, scored.bags_before);
        let bags = setup.form().has_bags.then_some(bags);
        let to_go = setup
            .target
            .map(|target| (i64::from(target) - scored.total).max(0));
        row![
            setup.side_name(scored.seat),
            or_blank(reason),
            scored.total,
            or_blank(bags),
            or_blank(to_go)
        ]
    });
    let wins = round.dealt().and_then(|round| round.wins());
    let wins = wins.map(|number| count(number, setup.form().won[1]));
    let mut columns = vec![text(title), text(or_blank(wins))];
    columns.extend(["Total", "Bags", "To go"].map(number));
    page.grid(Grid::new(columns, rows));
    match round {
        Round::Bout(_) => page.say(superior::verdict(setup, tally)),
        Round::Dealt(round) => {
            for note in round.rule(setup).notes(round.at(setup, round_number), None) {
                page.say(note + ".");
            }
        }
    }
}

/// `one off, 50 ÷ 5 = 10`, once a side has its bids and its wins.
pub fn arithmetic(game: &LoadedGame, number: usize, seat: SeatId) -> Option<String> {
    let (setup, round) = (game.setup(), game.record.round(number)?.dealt()?);
    let bags = match game.tally.rounds[number - 1].score_of(seat) {
        Some(scored) => scored.bags_before,
        None => game.tally.standings[setup.position(seat)?].bags,
    };
    round
        .rule(setup)
        .arithmetic(setup, &round.side(setup, seat), bags)
}

/// Why a side scored what it did, once its cells are complete.
pub fn reason(game: &LoadedGame, number: usize, seat: SeatId) -> Option<String> {
    let setup = game.setup();
    match game.record.cell(number, seat) {
        Cell::Won(bid, won) if bid.cards().is_some() => Some(format!(
            "{bid}, won {won}: {}",
            arithmetic(game, number, seat)?
        )),
        Cell::Won(..) => cell_in_words(game, number, seat),
        Cell::Pile { cards, hand } => Some(superior::reason(setup, seat, &cards, hand.as_ref())),
        Cell::Score(score) => Some(format!("scores {score}")),
        _ => None,
    }
}

/// As [`reason`], with bids written out, and for a side that is not complete too.
pub fn cell_in_words(game: &LoadedGame, number: usize, seat: SeatId) -> Option<String> {
    let cell = game.record.cell(number, seat);
    if cell.bid().is_none() {
        return reason(game, number, seat);
    }
    let entry = side_in_words(game, number, seat)?;
    let sum = arithmetic(game, number, seat).map(|sum| format!(": {sum}"));
    Some(entry + &or_blank(sum))
}

/// As [`entry_in_words`], with each partner's bid by name.
pub fn side_in_words(game: &LoadedGame, number: usize, seat: SeatId) -> Option<String> {
    let (setup, cell) = (game.setup(), game.cell(number, seat));
    if !setup.has_sides() || cell.given_score().is_some() {
        return entry_in_words(&cell);
    }
    let own = |member: &Seat| {
        Some(format!(
            "{} {}",
            member.name,
            entry_in_words(&game.cell(number, member.id))?
        ))
    };
    Some(join(setup.members(seat).filter_map(own), "; ")).filter(|words| !words.is_empty())
}

/// `4/5=3`, `31` or `nothing`.
pub fn cell_as_written(cell: &Cell) -> String {
    let score = cell.given_score().map(|score| score.to_string());
    cell.notation().or(score).unwrap_or("nothing".to_owned())
}

/// `bid 4 on card 5, won 3`: what a cell holds, with no arithmetic.
pub fn entry_in_words(cell: &Cell) -> Option<String> {
    match *cell {
        Cell::Empty => None,
        Cell::Bid(bid) => Some(bid.in_words()),
        Cell::Counting(bid, won) | Cell::Won(bid, won) => {
            Some(format!("{}, won {won}", bid.in_words()))
        }
        Cell::PileSoFar(ref cards) | Cell::Pile { ref cards, .. } => Some(format!("pile {cards}")),
        Cell::Score(score) => Some(format!("scores {score}")),
    }
}

fn list_seats(page: &mut Page, game: &LoadedGame) {
    if game.setup().has_totals() {
        page.say(format!("Totals: {}.", totals(game)));
        return;
    }
    let setup = game.setup();
    if setup.has_sides() {
        page.say(format!(
            "Seats: {}.",
            join(setup.seats.iter().map(|seat| &seat.name), ", ")
        ));
        page.say(format!("Sides: {}.", setup.describe_sides()));
    } else {
        let players = setup
            .seats
            .iter()
            .map(|seat| score_table::player_title(setup, seat));
        page.say(format!("Seats: {}.", join(players, ", ")));
    }
}

fn recent_rounds(page: &mut Page, game: &LoadedGame) {
    page.push(Block::Scores(ScoreTable::latest(game, RECENT_ROUNDS)));
}

pub fn started(page: &mut Page, game: &LoadedGame) -> Result<()> {
    heading(page, game);
    list_seats(page, game);
    if !game.is_playing() {
        state(page, game);
        return Ok(());
    }
    superior::introduce(page, game.setup());
    if let Some(bout) = game.record.open_round().and_then(Round::bout) {
        superior::tell(page, game.setup(), bout, None)?;
    }
    state(page, game);
    page.tip(format!("Next: {}", game.setup().form().first_step));
    Ok(())
}

/// The pad under a `message`, with the reasons for the round at index `explained`.
pub fn overview(page: &mut Page, game: &LoadedGame, message: &str, explained: Option<usize>) {
    let setup = game.setup();
    heading(page, game);
    page.say(message);
    if let Some(index) = explained
        && let Some((number, ..)) = game.scored_rounds().nth(index)
    {
        explain_scores(page, game, &round_name(setup, number), number);
    }
    if game.record.rounds.is_empty() {
        list_seats(page, game);
    } else {
        recent_rounds(page, game);
    }
    state(page, game);
}

/// What a referee made of the play that turned `before` into `after`.
pub fn rulings(page: &mut Page, before: &LoadedGame, after: &LoadedGame) -> Result<()> {
    let setup = after.setup();
    let earlier = before.record.open_round();
    match after.rounds().last() {
        Some((_, Round::Dealt(round), tally)) => {
            dealt::tell(page, setup, round, tally, earlier.map_or(0, Round::plays))
        }
        Some((_, Round::Bout(bout), _)) => {
            superior::tell(page, setup, bout, earlier.and_then(Round::bout))
        }
        None => Ok(()),
    }
}

/// What the play that turned `before` into `after` came to.
pub fn progress(page: &mut Page, before: &LoadedGame, after: &LoadedGame) -> Result<()> {
    let setup = after.setup();
    page.heading(title(after));
    if setup.has_field(EntryField::Pile) && before.record.open_round().is_none() {
        page.say(format!("This opens bout {}.", after.record.rounds.len()));
    }
    rulings(page, before, after)?;
    if let Some((number, round, _)) = after.rounds().last()
        && round.is_scored()
    {
        explain_scores(page, after, &round_name(setup, number), number);
    }
    state(page, after);
    Ok(())
}

/// Every round, play by play.
pub fn replay(page: &mut Page, game: &LoadedGame) -> Result<()> {
    let setup = game.setup();
    superior::introduce(page, setup);
    for (number, round, tally) in game.rounds() {
        let mut title = round_name(setup, number);
        match round {
            Round::Dealt(round) => {
                if let (Some(opener), true) = (tally.opener, round.has_bids()) {
                    title += &format!(", opened by {}", dealt::dealer(game, opener));
                }
                page.heading(title);
                dealt::tell(page, setup, round, tally, 0)?;
            }
            Round::Bout(bout) => {
                page.heading(title);
                superior::tell(page, setup, bout, None)?;
            }
        }
        if round.is_scored() {
            explain_scores(page, game, "Player", number);
        }
    }
    page.gap();
    Ok(())
}

pub fn show(page: &mut Page, game: &LoadedGame, with_detail: bool, with_chart: bool) -> Result<()> {
    heading(page, game);
    if let Some(note) = &game.setup().note {
        page.say(format!("Note: {note}"));
    }
    page.push(Block::Scores(ScoreTable::whole(game)));
    if with_detail {
        replay(page, game)?;
    }
    if with_chart {
        page.push(Block::Chart(Chart::Race(Race::of(game))));
        page.gap();
    }
    state(page, game);
    Ok(())
}
