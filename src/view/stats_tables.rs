//! Statistics as tables of text, for the terminal and the report alike. Every share and
//! average stands beside the number of rounds that it rests on.

use super::chart;
use super::grid::{Grid, number, row, text};
use crate::rules::{Kind, Name};
use crate::stats::{
    Analysis, Bidding, Bids, Bouts, Feat, Figures, Meetings, PROVISIONAL_BELOW, PlayerStats,
    StandingsRow, ratio,
};

pub struct Section {
    pub title: String,
    pub grid: Grid,
    pub note: &'static str,
}

fn section(title: &str, note: &'static str, grid: Grid) -> Section {
    Section {
        title: title.to_owned(),
        grid,
        note,
    }
}

fn percent(part: i64, whole: i64) -> String {
    ratio(part, whole).map_or("–".to_owned(), |share| {
        format!("{:.0}%", (share * 100.0).round())
    })
}

pub fn decimal(value: Option<f64>) -> String {
    value.map_or("–".to_owned(), |value| {
        format!("{:.1}", (value * 10.0).round() / 10.0 + 0.0)
    })
}

pub fn standings(rows: &[StandingsRow]) -> Grid {
    let scale = chart::span(rows.iter().flat_map(StandingsRow::ratings));
    let line = |row: &StandingsRow| {
        let rating = format!(
            "{}{}",
            decimal(Some(row.rating.rating)),
            if row.is_provisional() { "?" } else { "" }
        );
        let trend = chart::sparkline(&row.ratings(), scale, 12);
        row![
            row.place,
            row.player,
            row.games,
            row.wins,
            percent(row.wins, row.games),
            row.points,
            decimal(Some(row.average())),
            row.form(),
            rating,
            trend
        ]
    };
    let figures = ["Games", "Wins", "Rate", "Points", "Avg", "Form", "Rating"].map(number);
    Grid::new(
        [
            &[number("#"), text("Player")][..],
            &figures,
            &[text("Trend").optional()],
        ]
        .concat(),
        rows.iter().map(line),
    )
}

pub fn standings_note(rows: &[StandingsRow]) -> String {
    let provisional =
        format!(" ? marks a provisional rating, from fewer than {PROVISIONAL_BELOW} games.");
    format!(
        "Form ends with the latest game.{}",
        if rows.iter().any(StandingsRow::is_provisional) {
            &provisional
        } else {
            ""
        }
    )
}

pub fn players(analysis: &Analysis) -> Section {
    let line = |(name, stats): (&Name, &PlayerStats)| {
        let toughest = stats
            .toughest_opponent()
            .map_or("–".to_owned(), |(name, met)| {
                format!("{name} ({}\u{a0}of\u{a0}{})", met.behind, met.games())
            });
        // Within two players' games, a third is no toughest opponent.
        let toughest = if analysis.subjects.len() == 2 {
            String::new()
        } else {
            toughest
        };
        row![
            name,
            stats.figures.games,
            stats.wins,
            stats.streak.current,
            stats.streak.longest,
            toughest
        ]
    };
    let columns = [
        text("Player"),
        number("Games"),
        number("Wins"),
        number("Streak"),
        number("Longest"),
        text("Toughest opponent"),
    ];
    section(
        "Players",
        match analysis.subjects.len() {
            2 => "A streak is wins in a row, among these games.",
            _ => {
                "A streak is wins in a row. The toughest opponent finished ahead in the largest share of games."
            }
        },
        Grid::new(columns, analysis.ranked().into_iter().map(line)),
    )
}

pub fn records(kind: Kind, figures: &Figures) -> Section {
    let label = |feat: Feat| match feat {
        Feat::BestRound => format!("Best {}", kind.round_noun()),
        Feat::BestGame => "Best game".to_owned(),
        Feat::WidestMargin => "Widest margin".to_owned(),
        Feat::BiggestComeback => "Biggest comeback".to_owned(),
        Feat::LongestStreak => "Longest streak".to_owned(),
    };
    let rows = figures.records.iter().map(|(&feat, record)| {
        row![
            label(feat),
            record.value,
            record.player,
            record.game,
            record.date
        ]
    });
    section(
        "Records",
        "",
        Grid::new(
            [
                text("Record"),
                number(""),
                text("Player"),
                number("Game"),
                number("Date"),
            ],
            rows,
        ),
    )
}

pub fn meetings(met: &Meetings) -> String {
    format!("{}–{}–{}", met.ahead, met.level, met.behind)
}

const HEAD_TO_HEAD_NOTE: &str =
    "Games in which the row's player finished ahead of, level with and behind the column's.";

/// The grid grows with the square of the players, so it holds only the highest placed.
const MOST_IN_HEAD_TO_HEAD: usize = 40;

pub fn head_to_head(analysis: &Analysis) -> Section {
    let mut ranked = analysis.ranked();
    let title = if ranked.len() > MOST_IN_HEAD_TO_HEAD {
        format!("Head to head, among the first {MOST_IN_HEAD_TO_HEAD}")
    } else {
        "Head to head".to_owned()
    };
    ranked.truncate(MOST_IN_HEAD_TO_HEAD);
    let line = |&(name, stats): &(&Name, &PlayerStats)| {
        let against = ranked
            .iter()
            .map(|(other, _)| stats.opponents.get(*other).map_or("·".to_owned(), meetings));
        std::iter::once(name.to_string()).chain(against).collect()
    };
    let columns: Vec<_> = std::iter::once(text(""))
        .chain(ranked.iter().map(|(name, _)| number(name.as_str())))
        .collect();
    section(
        &title,
        HEAD_TO_HEAD_NOTE,
        Grid::new(columns, ranked.iter().map(line)),
    )
}

pub fn opponents(stats: &PlayerStats) -> Section {
    let rows = stats
        .opponents
        .iter()
        .map(|(name, met)| row![name, met.games(), met.ahead, met.level, met.behind]);
    section(
        "Head to head",
        "",
        Grid::new(
            [
                text("Against"),
                number("Games"),
                number("Ahead"),
                number("Level"),
                number("Behind"),
            ],
            rows,
        ),
    )
}

/// Each player's figures, then everyone's together where that says something new.
fn each_then_all(
    analysis: &Analysis,
    line: impl Fn(&str, &Figures) -> Vec<String>,
) -> Vec<Vec<String>> {
    let players = analysis
        .ranked()
        .into_iter()
        .map(|(name, stats)| line(name.as_str(), &stats.figures));
    players
        .chain(
            analysis
                .subjects
                .is_empty()
                .then(|| line("Everyone", &analysis.group)),
        )
        .collect()
}

pub fn bids(analysis: &Analysis) -> [Section; 2] {
    let accuracy = |name: &str, figures: &Figures| {
        let Bidding {
            all, over, under, ..
        } = figures.bidding;
        let [exact, one_off, missed, over, under] =
            [all.exact, all.one_off, all.missed, over, under].map(|part| percent(part, all.bids));
        row![
            name,
            all.bids,
            exact,
            one_off,
            missed,
            over,
            under,
            figures
                .bidding
                .bias()
                .map_or(String::new(), |bias| format!("{bias:+.2}"))
        ]
    };
    let dealing = |name: &str, Figures { bidding, .. }: &Figures| {
        let results = |bids: Bids| {
            row![
                bids.bids,
                percent(bids.exact, bids.bids),
                decimal(bids.average())
            ]
        };
        [
            row![name],
            results(bidding.as_dealer),
            results(bidding.not_dealer),
        ]
        .concat()
    };
    let titled = |titles: &[&str]| {
        std::iter::once(text("Player"))
            .chain(titles.iter().map(|&title| number(title)))
            .collect::<Vec<_>>()
    };
    [
        section(
            "Bids",
            "Over is bidding more than was won. Bias is the mean of bid minus wins.",
            Grid::new(
                titled(&[
                    "Rounds", "Exact", "One off", "Missed", "Over", "Under", "Bias",
                ]),
                each_then_all(analysis, accuracy),
            ),
        ),
        section(
            "Opening as Dealer",
            "Rounds whose Dealer was only assumed are left out.",
            Grid::new(
                titled(&["Opened", "Exact", "Avg", "Did not", "Exact", "Avg"]),
                each_then_all(analysis, dealing),
            ),
        ),
    ]
}

pub fn when_to_bid(bidding: &Bidding) -> Section {
    let best = chart::span(bidding.when_to_bid.values().filter_map(Bids::average)).1;
    let line = |(cards, bids): (&u8, &Bids)| {
        row![
            cards,
            bids.bids,
            bids.exact,
            bids.one_off,
            decimal(bids.average()),
            chart::bar(bids.average().unwrap_or(0.0), best, 20)
        ]
    };
    let columns = [
        number("Cards"),
        number("Bids"),
        number("Exact"),
        number("One off"),
        number("Avg"),
        text("").optional(),
    ];
    section(
        "When to bid",
        "Average points a bid, by the cards held when it was made.",
        Grid::new(columns, bidding.when_to_bid.iter().map(line)),
    )
}

pub fn bouts(analysis: &Analysis) -> Vec<Section> {
    let results = |label: String, bouts: &Bouts| {
        row![label, bouts.count(), bouts.won, bouts.drawn, bouts.lost]
    };
    let result_columns = |title: &str| {
        vec![
            text(title),
            number("Bouts"),
            number("Won"),
            number("Drawn"),
            number("Lost"),
        ]
    };
    let ranked = analysis.ranked();
    let wrestlers = || {
        ranked
            .iter()
            .map(|(name, stats)| (name, &stats.figures.wrestling))
    };
    let rows = wrestlers().map(|(name, own)| {
        [
            results(name.to_string(), &own.all),
            row![decimal(own.average_pile()), own.specialty_aces],
        ]
        .concat()
    });
    let columns = [
        result_columns("Player"),
        vec![number("Avg pile"), number("Aces")],
    ]
    .concat();
    let mut sections = vec![section(
        "Bouts",
        "Aces are specialty Aces scored.",
        Grid::new(columns, rows),
    )];

    // The two sides of `--vs` add up to nothing of interest, so each gets their own rows.
    let split: Vec<_> = match analysis.subjects.len() {
        2 => wrestlers()
            .map(|(name, own)| (format!("{name}, "), own))
            .collect(),
        _ => vec![(String::new(), &analysis.group.wrestling)],
    };
    let circumstances = split.iter().flat_map(|(who, own)| {
        let suits = own
            .by_suit
            .iter()
            .map(|(suit, bouts)| (format!("as {suit}"), bouts));
        let order = [
            ("going first".to_owned(), &own.went_first),
            ("going second".to_owned(), &own.went_second),
        ];
        suits
            .chain(order)
            .filter(|(_, bouts)| bouts.count() > 0)
            .map(move |(label, bouts)| results(format!("{who}{label}"), bouts))
    });
    sections.push(section(
        "By suit and by who went first",
        "",
        Grid::new(result_columns(""), circumstances),
    ));
    let refereed = wrestlers().filter(|(_, own)| own.refereed > 0);
    let rows = refereed.map(|(name, own)| {
        row![
            name,
            own.refereed,
            own.reversals_played,
            own.reversals_won,
            own.combos
        ]
    });
    let columns = [
        text("Player"),
        number("Bouts"),
        number("Reversals"),
        number("Won"),
        number("Combos"),
    ];
    sections.push(section("Refereed bouts", "", Grid::new(columns, rows)));
    sections
}
