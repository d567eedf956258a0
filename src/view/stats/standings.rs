//! The season's table.

use crate::hint::{Hint, Warning};
use crate::rules::Name;
use crate::rules::league::Rank;
use crate::stats::{Criterion, PROVISIONAL_BELOW, Period, SeasonRow, StandingsRow, StandingsTable};
use crate::view::Page;
use crate::view::chart::{Span, sparkline};
use crate::view::grid::{Column, Grid, Need, name, number, or_blank, row, text};
use crate::view::number::{NO_FIGURE, decimal, league_points, percent, share};
use crate::view::page::{Prominence, Section};
use crate::words::{count, join, ordinal, series};

const TREND_WIDTH: usize = 12;

pub fn section(title: &str, table: &StandingsTable) -> Section {
    Section {
        prominence: Prominence::Standings,
        ..Section::table(title, grid(table)).with_note(rule_in_words(table))
    }
}

pub fn grid(table: &StandingsTable) -> Grid {
    let scale = Span::of(table.rows.iter().flat_map(StandingsRow::ratings));
    let rows = table
        .rows_as_they_stand()
        .into_iter()
        .map(|row| cells(table, row, scale));
    Grid::new(columns(table), rows)
}

/// One player's line from the table of each season.
pub fn by_season<'a>(seasons: impl Iterator<Item = &'a SeasonRow>) -> Section {
    let mut rows = Vec::new();
    let (mut has_year, mut has_named) = (false, false);
    for SeasonRow {
        period,
        table,
        field,
    } in seasons
    {
        has_year |= matches!(period, Period::Year(_));
        has_named |= matches!(period, Period::Named(_));
        for own in &table.rows {
            let place = own
                .place
                .map(|place| format!("{} of {field}", ordinal(place)));
            rows.push(row![
                period,
                place.unwrap_or(NO_FIGURE.to_owned()),
                league_points(own.league_points),
                own.games,
                own.wins,
                share(own.beaten),
                decimal(own.average()),
                rating(own),
            ]);
        }
    }
    let mut columns = vec![name("Season"), number("Place")];
    columns.extend(
        ["League", "Games", "Wins", "Beaten"].map(|title| number(title).needed(Need::Useful)),
    );
    columns.extend(["Avg", "Rating"].map(|title| number(title).needed(Need::Minor)));
    // The line above it has said all that one row would.
    if rows.len() == 1 {
        rows.clear();
    }
    let section = Section::table("Seasons", Grid::new(columns, rows));
    if has_year && has_named {
        return section.with_note("A year also counts the games of its named seasons.");
    }
    section
}

/// The column that places go by stays at any width.
fn columns(table: &StandingsTable) -> Vec<Column> {
    let unless_ranked_by = |rank: Rank, need: Need| {
        if table.rules.ranks_by() == rank {
            Need::Deciding
        } else {
            need
        }
    };
    let form_note = match table.rules.place_points {
        Some(_) => "Form is the latest places, ending with the last game.",
        None => "Form ends with the latest game.",
    };
    let breakers = tie_breakers(table);
    // A phone has no room for both of the fair figures.
    let need_of_beaten = match table.rules.place_points {
        Some(_) => Need::Minor,
        None => Need::Useful,
    };
    let columns = vec![
        number("#"),
        name("Player"),
        number("League").needed(unless_ranked_by(Rank::League, Need::Useful)),
        number("Games").needed(Need::Useful),
        number("Wins").needed(unless_ranked_by(Rank::Wins, Need::Useful)),
        number("Rate").needed(Need::Derived),
        number("Beaten")
            .needed(unless_ranked_by(Rank::Beaten, need_of_beaten))
            .noted(beaten_note(table)),
        number(points_title(table))
            .needed(Need::Minor)
            .noted(points_note(table)),
        number("Avg").needed(Need::Derived),
        number("Form")
            .needed(Need::Minor)
            .noted(Some(form_note.to_owned())),
        number("Rating")
            .needed(Need::Minor)
            .noted(rating_note(table)),
        text("Trend").optional(),
        number("Needs")
            .needed(Need::Wanted)
            .noted(needs_note(table)),
    ];
    let keep_breaker = |column: Column| match breakers.contains(&column.title.as_str()) {
        true => column.needed(Need::Always),
        false => column,
    };
    columns.into_iter().map(keep_breaker).collect()
}

/// The title of each column that parts two players who are level on the deciding figure.
fn tie_breakers(table: &StandingsTable) -> Vec<&'static str> {
    let title = |tie_break: Criterion| match tie_break {
        Criterion::League(_) => "League",
        Criterion::Wins(_) => "Wins",
        Criterion::Rate(_) => "Rate",
        Criterion::Points(_) => points_title(table),
        Criterion::Beaten(_) => "Beaten",
        Criterion::Games(_) => "Games",
    };
    let pairs = table.rows.array_windows();
    let tie_breaks = pairs.filter_map(|[above, below]| above.tie_break(below));
    tie_breaks.map(title).collect()
}

fn cells(table: &StandingsTable, row: &StandingsRow, rating_scale: Span) -> Vec<String> {
    let mut points = String::new();
    let mut average = String::new();
    if table.games_with_points > 0 {
        points = match row.games_with_points {
            0 => NO_FIGURE.to_owned(),
            _ => row.points.to_string(),
        };
        average = decimal(row.average());
    }
    let needs = match row.games_needed {
        0 => String::new(),
        games => format!("{games} more"),
    };
    let place = match (row.place, row.place_so_far) {
        (Some(place), _) => place.to_string(),
        (None, Some(place)) => format!("({place})"),
        (None, None) => NO_FIGURE.to_owned(),
    };
    // Where second place earns points, it is no loss.
    let form = match table.rules.place_points {
        Some(_) => join(row.recent_games().iter().map(|game| game.place), "·"),
        None => row.form(),
    };
    let is_rated = has_ratings(table);
    row![
        place,
        row.player,
        league_points(row.league_points),
        row.games,
        row.wins,
        percent(row.wins, row.games),
        share(row.beaten),
        points,
        average,
        form,
        or_blank(is_rated.then(|| rating(row))),
        or_blank(is_rated.then(|| sparkline(&row.ratings(), rating_scale, TREND_WIDTH))),
        needs,
    ]
}

fn rating(row: &StandingsRow) -> String {
    let mark = if row.is_provisional() { "?" } else { "" };
    format!("{}{mark}", decimal(Some(row.rating.rating)))
}

/// Where places go by it, the rule has said what it is.
fn beaten_note(table: &StandingsTable) -> Option<String> {
    let is_unexplained = table.rules.ranks_by() != Rank::Beaten;
    is_unexplained.then(|| "Beaten is the share of opponents placed below.".to_owned())
}

fn points_note(table: &StandingsTable) -> Option<String> {
    let known = table.games_with_points;
    let games = count(table.games, "game");
    (known < table.games).then(|| format!("Points are from {known} of {games}."))
}

fn rating_note(table: &StandingsTable) -> Option<String> {
    let is_marked = table.rows.iter().any(StandingsRow::is_provisional);
    is_marked.then(|| {
        format!("? marks a provisional rating, from fewer than {PROVISIONAL_BELOW} games.")
    })
}

pub fn rule_in_words(table: &StandingsTable) -> String {
    rule_sentences(table).join(" ")
}

pub fn rule_sentences(table: &StandingsTable) -> Vec<String> {
    let rules = &table.rules;
    let criteria = match rules.ranks_by() {
        Rank::Wins if table.is_overall => "wins, then win rate",
        Rank::Wins => "wins, then win rate, then points",
        Rank::Beaten => "the share of opponents beaten, then games",
        Rank::League => "league points, then wins, then opponents beaten",
    };
    let mut sentences = vec![format!("Places go by {criteria}.")];
    if let Some(points) = &rules.place_points {
        let points = series(points.each(), "and");
        let spread = if rules.stretch {
            ", spread over the table"
        } else {
            ""
        };
        sentences.push(format!(
            "A game gives {points} from first place down{spread}."
        ));
    }
    match rules.best {
        Some(1) => sentences.push("A player's best game counts.".to_owned()),
        Some(best) => sentences.push(format!("A player's best {best} games count.")),
        None => {}
    }
    if let Some(least) = rules.min_games {
        let games = count(least, "game");
        sentences.push(format!("It takes {games} to have a place."));
    }
    sentences
}

/// Ratings say nothing until someone has a few games.
pub fn has_ratings(table: &StandingsTable) -> bool {
    table.rows.iter().any(|row| !row.is_provisional())
}

/// Beside league points, those of the games themselves need another name.
fn points_title(table: &StandingsTable) -> &'static str {
    if table.rules.place_points.is_some() {
        "Scored"
    } else {
        "Points"
    }
}

fn needs_note(table: &StandingsTable) -> Option<String> {
    let is_marked = table.rows.iter().any(|row| row.place_so_far.is_some());
    is_marked.then(|| "A place in brackets is where someone would be with enough games.".to_owned())
}

pub fn won_both_ways(table: &StandingsTable) -> Option<Warning> {
    let title = table.won_both_ways.as_ref()?;
    let text = format!("some games of {title} went to the highest total, and some to the lowest");
    let hint = Hint::command("Correct those that are wrong", "set --game ID --low-wins");
    Some(Warning::new(text).with_hint(hint))
}

/// That warning, for a page that is read away from the shell.
pub fn mixed_title_note(page: &mut Page, table: &StandingsTable) {
    if let Some(warning) = won_both_ways(table) {
        page.note(format!("Check this: {}.", warning.text));
    }
}

/// A player's place, what it rests on, and what would better it.
pub fn own_place(page: &mut Page, table: &StandingsTable, player: &Name) {
    let Some(row) = table.rows.iter().find(|row| row.player == *player) else {
        return;
    };
    let figure = deciding_figure(table, row);
    let field = table.rows.iter().filter(|row| row.place.is_some()).count();
    let needs = count(row.games_needed, "more game");
    page.say(match (row.place, row.place_so_far) {
        (Some(place), _) => format!("{player} is {} of {field}: {figure}.", ordinal(place)),
        (None, Some(place)) => format!(
            "{player} would be {}, and needs {needs}: {figure}.",
            ordinal(place)
        ),
        (None, None) => format!("{player} needs {needs} for a place: {figure}."),
    });
    let Some(best) = table.rules.best else { return };
    let counted = row.counted_points(&table.rules);
    let each = join(
        counted.iter().map(|&points| league_points(Some(points))),
        ", ",
    );
    page.say(match (i64::from(best) - row.games, counted.last()) {
        (..=0, Some(&lowest)) => format!(
            "The best {best} count: {each}. A result above {} would replace the lowest.",
            league_points(Some(lowest))
        ),
        (room, _) => format!("Every result counts so far: {each}. There is room for {room} more."),
    });
}

/// The figure that a place goes by, and the games behind it: `3 wins in 5 games`.
pub fn deciding_figure(table: &StandingsTable, row: &StandingsRow) -> String {
    format!(
        "{} in {}",
        bare_figure(table, row),
        count(row.games, "game")
    )
}

/// As for `row` alone, but without a number of games that the `sharers` of its place differ in.
pub fn shared_figure(
    table: &StandingsTable,
    row: &StandingsRow,
    sharers: &[&StandingsRow],
) -> String {
    if sharers.iter().all(|sharer| sharer.games == row.games) {
        deciding_figure(table, row)
    } else {
        bare_figure(table, row)
    }
}

fn bare_figure(table: &StandingsTable, row: &StandingsRow) -> String {
    match table.rules.ranks_by() {
        Rank::Wins => count(row.wins, "win"),
        Rank::Beaten => format!("beat {} of opponents", share(row.beaten)),
        Rank::League => count(league_points(row.league_points), "league point"),
    }
}
