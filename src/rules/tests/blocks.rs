use crate::support::*;

const NEW: &str = "new blocks Ana Ben Cy";

#[test]
fn every_bid_cards_and_wins_scores_as_the_printed_table_says() {
    const EXACT: [i64; 8] = [100, 50, 33, 25, 20, 17, 14, 13];
    const ONE_OFF: [i64; 8] = [50, 25, 17, 13, 10, 8, 7, 6];
    let laptop = Laptop::after("new blocks A B C D E F G H I --target none");
    for cards in 1..=8 {
        for bid in 0..=8_i64 {
            let entries: Vec<String> = (0..=8).map(|won| format!("{bid}/{cards} {won}")).collect();
            let game = laptop.json(&format!("round {}", entries.join(" ")));
            let expected = (0..=8).map(|won| {
                [EXACT[cards - 1], ONE_OFF[cards - 1]]
                    .get(bid.abs_diff(won) as usize)
                    .copied()
                    .unwrap_or(0)
            });
            let last = game["rounds"].as_array().unwrap().last().unwrap();
            assert_eq!(
                column(&last["entries"], "score"),
                expected.collect::<Value>(),
                "{bid}/{cards}"
            );
        }
    }
}

#[test]
fn both_twelve_and_a_halves_round_to_thirteen_in_each_round_and_not_in_the_total() {
    let laptop = Laptop::after("new blocks Ana Ben\nround 2/8 2 1/4 2\nround 2/8 2 1/4 2");
    assert_eq!(laptop.totals(), json!([26, 26]));
}

#[test]
fn a_round_is_explained_and_has_the_json_of_the_contract() {
    let laptop = Laptop::after("new blocks Ana Ben Cy --dealer Ben");
    let told = laptop.ok("round Ana 4/5 3 Ben 2/8 2 Cy 1/4 2").out;
    for words in [
        "Game 1",
        "4/5, won 3: one off, 50 ÷ 5 = 10",
        "90",
        "Cy deals round 2",
    ] {
        assert_has(&told, words);
    }
    assert_includes(
        &laptop.json("show"),
        json!({
            "id": 1, "kind": "blocks", "date": "2026-03-14", "status": "playing", "target": 100, "dealer": "Cy", "winners": [], "open_round": null,
            "players": [{"name": "Ana", "total": 10, "place": 3}, {"name": "Ben", "total": 13, "place": 1}, {"name": "Cy", "total": 13, "place": 1}],
            "rounds": [{"number": 1, "dealer": "Ben", "dealer_assumed": false, "entries": [
                {"player": "Ana", "bid": 4, "cards": 5, "won": 3, "score": 10, "total": 10}, {"player": "Ben"}, {"player": "Cy"}]}],
        }),
    );
}

#[test]
fn every_form_of_a_round_means_the_same() {
    for form in [
        "round Cy 1/4 2 ana 4/5 3 B 2/8 2",
        "round 4/5 3 2/8 2 1/4 2",
        "round 4/5=3 2/8=2 1/4=2",
        "round '4 / 5' 3 2 / 8 2 1/4 = 2",
        "round 453 282 142",
        "round 'Ana 4/5 3 Ben 2/8 2 Cy 1/4 2'",
        "bid Cy 1/4\nbid Ana 4/5 Ben 2/8\nround 3 2 2",
        "bid 4/5 2/8 1/4\nround Cy 2 Ana 3 Ben 2",
        "bid Ana 4/5\nround Ana 3 Ben 2/8 2 Cy 1/4 2",
        "bid 45 28 14\nwin Ana Ana Ben\nwin Cy Cy Ben Ana\nround",
    ] {
        assert_eq!(
            Laptop::after(&format!("{NEW}\n{form}")).totals(),
            json!([10, 13, 13]),
            "{form}"
        );
    }
}

#[test]
fn the_winner_of_each_challenge_deals_and_the_role_skips_an_empty_hand() {
    let laptop = Laptop::after("new blocks Ana Ben Cy\nbid 4/5 2/8 1/4");
    assert_eq!(laptop.json("win Cy Ben")["dealer"], "Ben");
    assert_includes(
        &laptop.json("out Ben"),
        json!({"dealer": "Cy", "open_round": {"entries": [{"won": 0}, {"won": 1, "in_hand": 0}, {"won": 1}]}}),
    );
    laptop.ok("win Ana");
    assert_includes(
        &laptop.json("round"),
        json!({"dealer": "Ana", "dealer_assumed": false}),
    );
    assert_includes(
        &laptop.json("round 453 282 142"),
        json!({"dealer": "Ben", "dealer_assumed": true}),
    );
    assert_includes(
        &laptop.json("round 453 282 142 --dealer Cy --last Cy"),
        json!({"dealer": "Cy", "rounds": [{}, {"dealer": "Ana"}, {"dealer": "Cy"}]}),
    );
}

#[test]
fn the_table_is_told_what_is_at_stake_and_how_early_to_bid() {
    let laptop = Laptop::after("new blocks Ana Ben --target 150");
    // Ana then needs 50 and Ben 137, which no bid is worth.
    let told = laptop.ok("round 2/1 2 2/8 2").out;
    assert_has(
        &told,
        "Ana can reach 150 with an exact bid by card 2, or one off on the first card.",
    );
    assert!(!told.contains("Ben can"));
    let stakes = laptop.ok("bid 3/2 1/4").out;
    assert_has(&stakes, "+50      +25  reaches 150 if exact");
    assert_has(&stakes, "+25      +13\n");
}

#[test]
fn a_tie_at_the_target_is_a_win_for_each_and_the_table_can_play_on() {
    let laptop = Laptop::after(NEW);
    laptop.says(
        "round 3/1 3 2/1 2 1/4 2",
        "Ana and Ben share the win with 100",
    );
    assert_includes(
        &laptop.json("show"),
        json!({"status": "finished", "winners": ["Ana", "Ben"], "players": [{"place": 1}, {"place": 1}, {"place": 3}]}),
    );
    assert_includes(
        &laptop.json("standings"),
        json!([{"wins": 1, "place": 1}, {"wins": 1, "place": 1}, {"wins": 0, "place": 3}]),
    );
    let refusal = laptop.refuses("round 453 282 142", "finished");
    assert_has(&refusal, "To play the tie off");
    assert_has(&refusal, "--target 150");
    assert_eq!(laptop.json("set --target 150")["status"], "playing");
}

#[test]
fn when_several_pass_the_target_the_highest_total_wins() {
    let laptop = Laptop::after("new blocks Ana Ben\nround 453 282");
    assert_includes(
        &laptop.json("round 3/1 3 2/1 2"),
        json!({"winners": ["Ben"], "players": [{"total": 110}, {"total": 113}]}),
    );
}

#[test]
fn a_round_limit_alone_means_no_target() {
    let laptop = Laptop::after("new blocks Ana Ben --rounds 2");
    assert_includes(
        &laptop.json("round 3/1 3 2/8 2"),
        json!({"status": "playing", "target": null}),
    );
    assert_includes(
        &laptop.json("round 453 282"),
        json!({"status": "finished", "winners": ["Ana"]}),
    );
}

#[test]
fn only_finished_games_with_a_round_count() {
    let laptop = Laptop::after("new blocks Ana Ben\nfinish\nrematch\nround 453 282\nabandon");
    assert_eq!(laptop.json("standings"), json!([]));
    laptop.ok("reopen");
    laptop.says("standings", "Game 2 is still under way");
    laptop.ok("finish");
    assert_includes(
        &laptop.json("standings"),
        json!([{"player": "Ben", "games": 1, "wins": 1}, {"player": "Ana", "games": 1, "wins": 0}]),
    );
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let laptop = Laptop::after("new blocks Ana Anabel Ben");
    for (line, cause) in [
        ("round 4/0 3 2/8 2 1/4 2", "CARDS of 0"),
        ("round 4/9 3 2/8 2 1/4 2", "CARDS of 9"),
        ("round 9/5 3 2/8 2 1/4 2", "bids 9 wins"),
        ("round 4/5 9 2/8 2 1/4 2", "9 wins is above"),
        ("round 4/5 -1 2/8 2 1/4 2", "neither an entry nor a player"),
        ("round 4/5 0 2/8 0 1/4 0", "nobody won"),
        ("round Ana 4/5 3 Ben 2/8 2", "no bid from Anabel"),
        ("round 4/5 3 2/8 2", "2 of 3 players"),
        ("round Ana 4/5 3 Anab 2/8 2 Ben 1/4", "no wins for Ben"),
        ("round Ana 4/5 3 ana 2/8 2 Ben 1/4 2", "Ana is named twice"),
        ("round An 4/5 3", "could be Ana or Anabel"),
        ("bid Bem 4/5", "Did you mean Ben?"),
        ("round 453 282 140 --last Ben", "Ben has no wins"),
        ("round", "no bid from"),
        ("win Ana", "everyone has bid"),
        ("pile Ana 7", "belongs to Superior!"),
        ("new blocks Ana Ben --date 2026-02-30", "does not exist"),
        ("new blocks Ana", "2 to 12"),
        ("new blocks A B C D E F G H I J K L M", "2 to 12"),
        ("new blocks Ana ANA", "two seats"),
        ("new blocks Ana Ben --deal 21", "1 to 20"),
        ("new blocks Ana Ben --target 0", "1 to 1000000"),
        ("new blocks Ana Ben --dealer Cy", "nobody"),
    ] {
        laptop.refuses(line, cause);
    }
    laptop.ok("bid 4/5 2/8 1/4\nwin Ben Ben");
    laptop.refuses("bid Ana 3/5", "a bid is final");
    laptop.refuses("round Ana 3/5 3 Anab 2 Ben 2", "second bid");
    laptop.refuses("round 3 2 1", "Ben already has 2 wins logged");
}

#[test]
fn the_deal_bounds_the_entries_and_decides_how_many_decks_are_needed() {
    let laptop = Laptop::new();
    assert_eq!(laptop.ok("new blocks A B C D E").err, "");
    laptop.warns("new blocks Ana Ben Cy Dee --deal 11", "2 decks");
    assert_eq!(
        column(
            &laptop.json("round A 11/11 11 B 0/10 1 C 1/1 9 D 0/3 0")["players"],
            "total"
        ),
        json!([9, 5, 0, 33])
    );
}

#[test]
fn the_pad_marks_dealers_and_the_round_under_way() {
    let laptop =
        Laptop::after("new blocks Ana Ben\nround 453 282 --dealer Ana\nbid 3/2 1/4\nwin Ana");
    let pad = laptop.ok("show").out.replace(' ', "");
    assert_has(&pad, "1│*4/5=3+1010│2/8=2+1313");
    assert_has(&pad, "2│3/2=1…│?1/4=0…");
}

#[test]
fn an_unlikely_number_of_challenges_gets_a_warning_that_scales_with_the_deal() {
    // Four players usually have 4 to 16 challenges, and with half the deal 2 to 8.
    let laptop = Laptop::after("new blocks Ana Ben Cy Dee --target none");
    laptop.warns(
        "round 888 888 888 888",
        "32 challenges, where 4 players usually have 4 to 16",
    );
    laptop.warns("round 181 181 181 180", "3 challenges");
    laptop.warns("edit 1 Ana 7", "31 challenges");
    for likely in [
        "round 181 181 181 181",
        "round 484 484 484 484",
        "edit 1 Ana 7/8",
    ] {
        assert_eq!(laptop.ok(likely).err, "", "{likely}");
    }
    laptop.says("round 282 282 282 383", "9 challenges");
    let short = Laptop::after("new blocks Ana Ben Cy Dee --deal 4");
    short.warns("round 242 242 242 243", "usually have 2 to 8");
    assert_eq!(short.ok("round 141 141 140 140").err, "");
}

#[test]
fn one_miscounted_challenge_changes_and_the_others_stay() {
    let laptop = Laptop::after("new blocks Ana Ben Cy\nbid 25 28 14\nwin Ana Ben Ana Cy Ana");
    let winners = |round: &Value| column(&round["plays"], "winner");
    let open = laptop.json("edit open --challenge 3 Cy")["open_round"].clone();
    assert_eq!(winners(&open), json!(["Ana", "Ben", "Cy", "Cy", "Ana"]));
    laptop.refuses(
        "edit open --challenge 6 Cy",
        "the round has 5 challenges logged",
    );
    laptop.refuses("edit open --challenge 2", "goes to someone or is deleted");
    laptop.ok("edit open --challenge 4 --delete\nround");
    // Ana 2/5=2 is 20, Ben 2/8=1 is 6 and Cy 1/4=1 is 25.
    assert_eq!(laptop.totals(), json!([20, 6, 25]));
    let game = laptop.json("edit 1 --challenge 4 Ben");
    assert_eq!(laptop.totals(), json!([10, 13, 25]));
    assert_eq!(game["dealer"], "Ben");
}

#[test]
fn a_refereed_challenge_that_changes_hands_keeps_the_later_winners() {
    let laptop = Laptop::after(
        "new blocks Ana Ben\nbid 25 28\nchallenge together w7w9\nchallenge together 3r8r\nchallenge in-turn F10",
    );
    laptop.warns("edit open --challenge 2 Ben", "not the cards");
    let plays = laptop.json("show")["open_round"]["plays"].clone();
    assert_eq!(column(&plays, "winner"), json!(["Ben", "Ben", "Ana"]));
    assert_eq!(column(&plays, "kind"), json!(["together", "win", "win"]));
}

#[test]
fn needs_and_assumed_dealers_are_told_only_where_they_matter() {
    let laptop = Laptop::after("new blocks Ana Ben Cy");
    let early = laptop.ok("round 453 282 142").out
        + &laptop.ok("bid 45 28 14").out
        + &laptop.ok("show").out;
    for noise in ["can reach", "short at best", "assumed", "?"] {
        assert!(!early.contains(noise), "{noise} in {early}");
    }
    laptop.ok("round 3 2 2 --last Cy");
    let later = laptop.ok("round 222 282 142").out;
    assert_has(&later, "Ana can reach 100 with an exact bid by card 3");
    assert_has(&later, "Ana (assumed) deals round 4");
    assert!(
        !later.contains("Ben can") && !later.contains("Cy can"),
        "{later}"
    );
    laptop.ok("round 222 282 143");
    laptop.says("show", "1st Ana 120 · 2nd Ben 52 · 3rd Cy 39");
}
