use crate::support::*;

/// Worked out on paper:
///
/// | game | round, Dealer   | Ana       | Ben       | Cy       |
/// |------|-----------------|-----------|-----------|----------|
/// | Jan  | 1, Ana          | 2/2=2  50 | 3/4=2  13 | 1/5=4  0 |
/// |      | 2, Cy           | 1/2=1 100 | 4/1=3  63 | 2/4=2 25 |
/// | Feb  | 1, Ben          | 3/2=3  50 | 0/8=2   0 | 2/5=3 10 |
/// |      | 2, Cy (assumed) | 2/4=4  50 | 2/1=2 100 | 3/5=3 30 |
/// | Mar  | 1, Ana          | 4/1=4 100 | 3/1=3 100 |          |
///
/// February's game is entered last, so it is game 3, and has to fall into place.
const BLOCKS: &str = "
    new blocks Ana Ben Cy --date 2026-01-10\nround 222 342 154 --last Cy\nround 121 413 242
    new blocks Ana Ben --date 2026-03-10\nround 414 313
    new blocks Ana Ben Cy --date 2026-02-10 --dealer Ben\nround 323 082 253\nround 244 212 353";

/// Ana's bouts: 18 to 9 going first, 5 to 5 with no starter known, 4 to 5 going second.
const SUPERIOR: &str = "
    new superior Ana:H Ben:C --deal 4 --first Ana
    pile Ana AH 7\npile Ben 9
    pile Ana 5\npile Ben 2 3
    turn 2S+3S draw 9D --first Ben\nturn 4D reverse JD QD
    finish";

/// Weng and Lin's Bradley-Terry update over all pairs, from the paper's formulas.
fn rate(ratings: &mut [(f64, f64)], places: &[u8]) {
    let (before, beta) = (ratings.to_vec(), 25.0 / 6.0_f64);
    for (own, &(mean, spread)) in before.iter().enumerate().take(places.len()) {
        let (mut shift, mut shrink) = (0.0, 0.0);
        for other in (0..places.len()).filter(|&other| other != own) {
            let c = (spread.powi(2) + before[other].1.powi(2) + 2.0 * beta.powi(2)).sqrt();
            let expected = 1.0 / (1.0 + ((before[other].0 - mean) / c).exp());
            let result = f64::from(places[other].cmp(&places[own]) as i8 + 1) / 2.0;
            shift += spread.powi(2) / c * (result - expected);
            shrink += (spread / c).powi(3) * expected * (1.0 - expected);
        }
        ratings[own] = (mean + shift, spread * (1.0 - shrink).sqrt());
    }
}

#[test]
fn standings_rank_by_wins_rate_and_points_and_ratings_replay_in_date_order() {
    let mut ratings = [(25.0, 25.0 / 3.0); 3];
    for places in [&[1, 2, 3][..], &[2, 1, 3], &[1, 1]] {
        rate(&mut ratings, places);
    }
    let [ana, ben, cy] = ratings;
    assert_includes(
        &Laptop::after(BLOCKS).json("standings"),
        json!([
            {"season": "2026", "kind": "blocks", "place": 1, "player": "Ben", "games": 3,
             "wins": 2, "win_rate": 2.0 / 3.0, "points": 263,
             "average": 263.0 / 3.0, "form": "LWW", "streak": 2, "longest_streak": 2,
             "rating": ben.0, "uncertainty": ben.1, "provisional": true},
            {"place": 2, "player": "Ana", "points": 250, "form": "WLW", "streak": 1,
             "longest_streak": 1, "rating": ana.0},
            {"place": 3, "player": "Cy", "games": 2, "wins": 0, "win_rate": 0, "points": 55,
             "rating": cy.0},
        ]),
    );
}

#[test]
fn sorting_reorders_rows_and_keeps_places_and_five_games_end_provisional() {
    let laptop = Laptop::after(
        "new blocks Ana Ben\nround 111 282\nrematch\nround 111 282\nrematch\nround 121 282
         round 282 111\nnew blocks Cy Ben\nround 111 282",
    );
    laptop.ok("new blocks Dee Ben --rounds 1\nround 282 453");
    assert_includes(
        &laptop.json("standings"),
        json!([
        {"player": "Ana", "place": 1, "provisional": true}, {"player": "Cy", "place": 2},
        {"player": "Dee", "place": 3}, {"player": "Ben", "place": 4, "provisional": false}]),
    );
    assert_eq!(
        column(&laptop.json("standings --sort rate"), "place"),
        json!([2, 3, 1, 4])
    );
    assert_eq!(
        column(&laptop.json("standings --sort points"), "points"),
        json!([263, 162, 100, 13])
    );
}

#[test]
fn games_of_one_moment_keep_the_order_in_which_they_were_begun() {
    let laptop = Laptop::after(&"new blocks Ana Ben\n".repeat(6));
    assert_eq!(
        column(&laptop.json("games"), "id"),
        json!([1, 2, 3, 4, 5, 6])
    );
}

#[test]
fn a_players_blocks_statistics() {
    assert_includes(
        &Laptop::after(BLOCKS).json("stats Ana")["kinds"],
        json!([{"games": 3, "players": [{
            "player": "Ana", "wins": 2, "rounds": 5, "toughest_opponent": "Ben",
            "head_to_head": [{"opponent": "Ben", "ahead": 1, "level": 1, "behind": 1},
                {"opponent": "Cy", "ahead": 2, "level": 0, "behind": 0}],
            "records": {"best_round": {"value": 100, "game": 2},
                "best_game": {"value": 100, "game": 1}, "widest_margin": {"value": 37}},
            "bidding": {
                "bids": 5, "exact": 4, "one_off": 0, "missed": 1, "over": 0, "under": 1,
                "bias": -0.4,
                "as_dealer": {"bids": 2, "average": 75}, "not_dealer": {"bids": 2, "average": 50},
                "when_to_bid": [{"cards": 1, "bids": 1, "exact": 1, "average": 100},
                    {"cards": 2, "bids": 3, "exact": 3, "average": 50},
                    {"cards": 4, "bids": 1, "exact": 0, "average": 0}],
            },
        }]}]),
    );
}

#[test]
fn the_groups_records_and_two_players_head_to_head() {
    let laptop = Laptop::after(BLOCKS);
    assert_includes(
        &laptop.json("stats")["kinds"][0],
        json!({
            "games": 3, "rounds": 5,
            "records": {
                "best_round": {"value": 100, "player": "Ben", "date": "2026-02-10"},
                "best_game": {"value": 100, "player": "Ana", "date": "2026-01-10"},
                "widest_margin": {"value": 50, "player": "Ben"},
                "biggest_comeback": {"value": 50, "player": "Ben"},
                "longest_streak": {"value": 2, "player": "Ben"},
            },
            "bidding": {"bids": 14, "exact": 8, "one_off": 3, "missed": 3, "over": 2, "under": 4,
                "bias": -6.0 / 14.0, "as_dealer": {"bids": 4, "average": 175.0 / 4.0}},
        }),
    );
    assert_includes(
        &laptop.json("stats Cy --vs Ben")["kinds"][0],
        json!({"games": 2, "players": [{"player": "Ben", "points": 163},
            {"player": "Cy", "points": 55}]}),
    );
    laptop.says(
        "stats Ana --vs Ben",
        "Ana finished ahead in 1, Ben in 1, and they were level in 1",
    );
    laptop.refuses("stats Dee", "nobody");
}

#[test]
fn superior_statistics() {
    let laptop = Laptop::after(SUPERIOR);
    assert_includes(
        &laptop.json("stats Ana")["kinds"][0]["wrestling"],
        json!({
            "bouts": 3, "won": 1, "drawn": 1, "lost": 1, "average_pile": 9, "specialty_aces": 1,
            "by_suit": {"hearts": {"bouts": 3}},
            "went_first": {"bouts": 1, "won": 1}, "went_second": {"bouts": 1, "lost": 1},
            "refereed": 1, "reversals_played": 1, "reversals_won": 1, "combos": 0,
        }),
    );
    assert_includes(
        &laptop.json("stats Ben")["kinds"][0]["wrestling"],
        json!({"reversals_played": 1, "reversals_won": 0, "combos": 1}),
    );
}

#[test]
fn seasons_include_both_ends_may_overlap_and_the_default_follows_the_latest_game() {
    let laptop = Laptop::after(BLOCKS);
    let default = || laptop.json("standings")[0]["season"].clone();
    laptop.ok("season add Winter --from 2026-01-10 --to 2026-02-10");
    assert_eq!(default(), "2026");
    assert_eq!(
        column(&laptop.json("standings --season winter"), "games"),
        json!([2, 2, 2])
    );
    laptop.ok("season add Late --from 2026-02-10 --to 2026-03-10
     season add Long --from 2025-01-01 --to 2026-12-31");
    assert_eq!(default(), "Late");
    laptop.ok("new blocks Ana Ben --date 2027-01-01\nround 111 282\nseason remove late");
    assert_eq!(
        default(),
        "Long",
        "a game dated after today does not decide it"
    );
    assert_eq!(laptop.json("standings --season all")[0]["games"], 4);
    for (line, cause) in [
        ("add all", "every game"),
        ("add 2026", "number"),
        ("add WINTER", "already"),
    ] {
        laptop.refuses(
            &format!("season {line} --from 2026-01-01 --to 2026-01-02"),
            cause,
        );
    }
    laptop.refuses(
        "season add Back --from 2026-02-01 --to 2026-01-01",
        "before it starts",
    );
    laptop.refuses("standings --season Summer", "no season");
}

#[test]
fn no_figure_is_nan_for_an_empty_or_one_game_season() {
    let laptop = Laptop::after(
        "new blocks Ana Ben --rounds 1\nround 118 118\nnew superior Ana:H Ben:H --rounds 1
         pile Ana none\npile Ben none",
    );
    for season in ["2025", "2026"] {
        for line in [
            "standings",
            "stats",
            "stats Ana",
            "stats Ana --vs Ben",
            "export",
            "export --format html",
            "export --format markdown",
        ] {
            let text = laptop.ok(&format!("{line} --season {season}")).out;
            assert!(
                !text.contains("NaN")
                    && !text
                        .split(|c: char| !c.is_alphabetic())
                        .any(|word| word == "inf"),
                "{line}:\n{text}"
            );
        }
    }
    laptop.says("show 1 --chart", "Race");
}

#[test]
fn the_report_grows_no_faster_than_the_players() {
    let report = |players: usize| {
        let mut sheet = "game,date,round,player,bid,cards,won\n".to_owned();
        for player in 0..players {
            let game = player / 2;
            let won = 1 + player % 2;
            sheet += &format!("{game},2026-01-10,1,Player {player},1,1,{won}\n");
        }
        let laptop = Laptop::new();
        laptop.write("club.csv", sheet);
        laptop.ok("import club.csv\nexport --format html").out
    };
    let small = report(40);
    let large = report(200);
    assert!(!small.contains("among the first"));
    assert_has(&large, "Head to head, among the first 40");
    assert!(large.len() < 5 * small.len());
}

#[test]
fn a_rating_moves_further_at_a_larger_table() {
    let gain = |lines: &str| {
        let standings = Laptop::after(lines).json("standings");
        format!("{:.1}", standings[0]["rating"].as_f64().unwrap() - 25.0)
    };
    // Half of σ²/√(2σ² + 2β²) for each opponent.
    assert_eq!(gain("new blocks Ana Ben\nround 111 282"), "2.6");
    assert_eq!(
        gain("new blocks Ana Ben Cy Dee\nround 111 282 282 282"),
        "7.9"
    );
}

/// The table under `title` has these rows and no more. Spacing and bars are left out.
#[track_caller]
fn assert_table(screen: &str, title: &str, expected: &[&str]) {
    let words = |line: &str| {
        let line = line.replace('█', "");
        line.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    let is_note = |line: &str| line.ends_with('.');
    let rows: Vec<String> = screen
        .lines()
        .skip_while(|line| *line != title)
        .skip_while(|line| !line.starts_with('─'))
        .skip(1)
        .take_while(|line| !line.is_empty() && !is_note(line))
        .map(words)
        .collect();
    assert_eq!(rows, expected, "{title} in:\n{screen}");
}

#[test]
fn the_tables_that_every_game_has() {
    let laptop = Laptop::after(BLOCKS);
    let screen = laptop.ok("stats --detail").out;
    assert_table(
        &screen,
        "Players",
        &["Ben 3 2 2 2", "Ana 3 2 1 1", "Cy 2 0 0 0"],
    );
    assert_table(
        &screen,
        "Head to head",
        &["Ben · 1–1–1 2–0–0", "Ana 1–1–1 · 2–0–0", "Cy 0–0–2 0–0–2 ·"],
    );
    assert_table(
        &screen,
        "Records",
        &[
            "Best round 100 Ben 3 2026-02-10 2 games",
            "Best game 100 Ana 1 2026-01-10 3 games",
            "Widest margin 50 Ben 3 2026-02-10",
            "Biggest comeback 50 Ben 3 2026-02-10",
            "Longest streak 2 Ben 2 2026-03-10",
        ],
    );
    assert_table(
        &laptop.ok("stats Ana --detail").out,
        "Head to head",
        &["Ben 3 1 1 1", "Cy 2 2 0 0"],
    );
    assert_table(
        &laptop.ok("stats Cy --vs Ben").out,
        "Records: Cy",
        &[
            "Best round 25 Cy 1 2026-01-10",
            "Best game 30 Cy 3 2026-02-10",
        ],
    );
}

#[test]
fn the_tables_of_bids() {
    let screen = Laptop::after(BLOCKS).ok("stats --detail").out;
    assert_table(
        &screen,
        "Bids",
        &[
            "Ben 5 40% 40% 20% 40% 20% +0.00",
            "Ana 5 80% 0% 20% 0% 20% -0.40",
            "Cy 4 50% 25% 25% 0% 50% -1.00",
            "Everyone 14 57% 21% 21% 14% 29% -0.43",
        ],
    );
    assert!(!screen.contains("Opening as Dealer") && !screen.contains("When to bid"));

    // Three times as many games give each card but the eighth its five bids.
    let screen = Laptop::after(&[BLOCKS; 3].join("\n"))
        .ok("stats --detail")
        .out;
    assert_table(
        &screen,
        "Opening as Dealer",
        &["Everyone 12 75% 43.8 21 43% 39.0"],
    );
    assert_table(
        &screen,
        "When to bid",
        &[
            "1 12 9 3 87.5",
            "2 9 9 0 50.0",
            "4 9 3 3 12.7",
            "5 9 3 3 10.0",
        ],
    );
}

#[test]
fn the_tables_of_bouts() {
    let screen = Laptop::after(SUPERIOR).ok("stats --detail").out;
    assert_table(
        &screen,
        "Bouts",
        &["Ana 3 1 1 1 9.0 1", "Ben 3 1 1 1 6.3 0"],
    );
    assert_table(
        &screen,
        "By suit and by who went first",
        &[
            "as hearts 3 1 1 1",
            "as clubs 3 1 1 1",
            "going first 2 2 0 0",
            "going second 2 0 0 2",
        ],
    );
    assert_table(&screen, "Refereed bouts", &["Ana 1 1 1 0", "Ben 1 1 0 1"]);
}

#[test]
fn winless_players_go_by_points_and_then_by_name_in_every_table() {
    // Dee has 26 points from two games. Ben and Cy have none, from two games and from one.
    let laptop = Laptop::after(
        "new blocks Ana Ben Cy Dee\nround 111 083 083 282
         new blocks Ana Ben Dee\nround 111 083 282",
    );
    let order = json!(["Ana", "Dee", "Ben", "Cy"]);
    let standings = laptop.json("standings");
    assert_eq!(column(&standings, "player"), order);
    assert_eq!(column(&standings, "place"), json!([1, 2, 3, 3]));
    let players = &laptop.json("stats")["kinds"][0]["players"];
    assert_eq!(column(players, "player"), order);
}

#[test]
fn the_report_has_every_section_that_the_terminal_has() {
    for games in [BLOCKS, SUPERIOR] {
        let laptop = Laptop::after(games);
        let report = laptop.ok("export --format html").out;
        let screen = laptop.ok("stats --detail").out;
        // In the report each award has a card of its own.
        let is_card = |section: &&str| !section.starts_with("Awards");
        let sections: Vec<&str> = screen.split("\n\n").skip(1).filter(is_card).collect();
        assert!(sections.len() >= 4);
        for section in sections {
            let title = section.lines().next().unwrap();
            assert_has(&report, &format!("<h3>{title}</h3>"));
        }
    }
}

#[test]
fn a_toughest_opponent_takes_a_losing_record_over_enough_games() {
    let lost = "new blocks Ana Ben --totals 1 2\n";
    let laptop = Laptop::after(&lost.repeat(5));
    assert!(!laptop.ok("stats").out.contains("Toughest"));
    laptop.ok("new blocks Ana Ben --totals 2 1");
    laptop.says("stats", "Ben (5\u{a0}of\u{a0}6)");
}
