//! One evening's results, and what they changed in the season.

use crate::support::*;

/// After the first evening it is Ana, Ben, Cy. After the second Cy has two wins, Ana one, and
/// Ben's 110 points put him above Dee's 70.
const TWO_EVENINGS: &str = "
    new blocks Ana Ben Cy --totals 100 60 20 --date 2026-03-07
    new blocks Ana Cy Dee --totals 40 120 70
    new blocks Ben Cy --totals 50 100
    new other Hearts Ana Dee --low-wins\nscore 20 6";

#[test]
fn the_latest_evening_reads_as_plain_lines() {
    assert_eq!(
        Laptop::after(TWO_EVENINGS).ok("tonight").out,
        "Games of 14 March 2026

Bidding Blocks
Cy won with 120. Then Dee 70, Ana 40.
Cy won with 100. Then Ben 50.
Cy won the evening: 2 wins in 2 games.

Cy leads the 2026 season: 2 wins in 3 games.
Cy is up from 3rd to 1st.
Down: Ana to 2nd, Ben to 3rd.

Still playing Hearts: Dee 6, Ana 20.
"
    );
}

#[test]
fn its_json_has_that_evenings_own_table_and_the_moves() {
    let laptop = Laptop::after(TWO_EVENINGS);
    assert_includes(
        &laptop.json("tonight"),
        json!({
            "date": "2026-03-14",
            "games": [{"id": 2}, {"id": 3}, {"id": 4, "status": "playing"}],
            "standings": [{"player": "Cy", "games": 2}, {"player": "Dee"}, {"player": "Ben"},
                {"player": "Ana", "wins": 0}],
            "moves": [
                {"player": "Cy", "title": "Bidding Blocks", "from": 3, "to": 1},
                {"player": "Ana", "from": 1, "to": 2},
                {"player": "Ben", "from": 2, "to": 3},
                {"player": "Dee", "from": null, "to": 4},
            ],
        }),
    );
    // Later games are no part of an earlier evening's news.
    assert_includes(
        &laptop.json("tonight 2026-03-07"),
        json!({"records": [], "moves": [{"player": "Ana", "from": null, "to": 1}, {}, {}]}),
    );
}

#[test]
fn the_seasons_rank_decides_the_evening_but_its_minimum_does_not() {
    let laptop = Laptop::after(TWO_EVENINGS);
    laptop.ok("season add Cup --from 2026-03-01 --to 2026-03-31 --place-points 3,1 --min-games 3");
    laptop.says("tonight", "Cy won the evening: 6 league points in 2 games.");
    assert_includes(
        &laptop.json("tonight"),
        json!({
            "standings": [{"place": 1}, {"place": 2}, {"place": 3}, {"place": 4}],
            "moves": [{"player": "Cy", "from": null, "to": 1}],
        }),
    );
}

#[test]
fn a_day_without_games_says_so() {
    let laptop = Laptop::new();
    laptop.says("tonight", "no games yet");
    laptop.ok(TWO_EVENINGS);
    laptop.says("tonight 2026-03-08", "No games on 8 March 2026.");
    let nothing = json!({"games": [], "standings": [], "moves": []});
    assert_includes(&laptop.json("tonight 2026-03-08"), nothing);
    laptop.refuses("tonight 2026-02-30", "does not exist");
}

#[test]
fn an_evening_won_on_a_tie_break_says_so() {
    Laptop::after("new blocks Ana Ben --totals 100 60\nnew blocks Ana Ben --totals 90 100").says(
        "tonight",
        "Ana won the evening: 1 win in 2 games, ahead of Ben on points.",
    );
}

#[test]
fn records_are_told_once_the_season_is_past_its_first_nights() {
    let laptop = Laptop::after(TWO_EVENINGS);
    laptop.ok("new blocks Ana Ben --totals 5 9 --date 2026-02-01\nnew blocks Ana Ben --totals 5 9 --date 2026-02-02");
    laptop.says(
        "tonight",
        "New record for Cy: best game, 120 points (was 100).",
    );
}
