use crate::support::*;

fn table(options: &str) -> Laptop {
    Laptop::after(&format!("new blocks Ana Ben Cy {options}\nbid 1/1 1/1 1/1"))
}

fn winner(laptop: &Laptop, challenge: &str) -> Value {
    let game = laptop.json(&format!("challenge {challenge} --dry-run"));
    game["open_round"]["plays"]
        .as_array()
        .unwrap()
        .last()
        .unwrap()["winner"]
        .clone()
}

fn hands(game: &Value) -> Value {
    column(&game["open_round"]["entries"], "in_hand")
}

#[test]
fn together_goes_to_the_highest_number_in_the_dealers_type() {
    let laptop = table("--dealer Ben");
    assert_eq!(winner(&laptop, "together W7 W9 R10"), "Cy");
    assert_eq!(winner(&laptop, "together wall1 10R s9"), "Ben");
    assert_includes(
        &laptop.json("challenge together F2 F1 F3"),
        json!({"dealer": "Ana", "open_round": {"entries": [{"won": 1, "in_hand": 7}, {"won": 0}, {"won": 0}]}}),
    );
}

#[test]
fn in_turn_goes_to_the_last_card_however_many_times_round() {
    let laptop = table("");
    assert_eq!(winner(&laptop, "in-turn R10"), "Ana");
    assert_eq!(winner(&laptop, "in-turn F3 F4"), "Ben");
    assert_eq!(
        hands(&laptop.json("challenge in-turn F3 W2 R1 F8")),
        json!([6, 7, 7])
    );
}

#[test]
fn a_card_fits_by_a_higher_number_or_by_the_types_of_the_chosen_fit() {
    for (fit, goes_on) in [("ladder", "WF SF RF RW RS"), ("printed", "WF SF RW RS FS")] {
        let laptop = table(&format!("--fit {fit}"));
        for (card, below) in "FWSR"
            .chars()
            .flat_map(|card| "FWSR".chars().map(move |below| (card, below)))
        {
            assert_eq!(winner(&laptop, &format!("in-turn {below}5 {card}6")), "Ben");
            let lower = format!("challenge in-turn {below}5 {card}4 --dry-run");
            match goes_on.contains(&format!("{card}{below}")) {
                true => laptop.says(&lower, "Ben wins"),
                false => drop(laptop.refuses(&lower, &format!("{card}4 does not fit on {below}5"))),
            }
        }
        laptop.refuses("challenge in-turn W5 S5", "S5 does not fit");
    }
}

#[test]
fn empty_hands_are_skipped_and_the_last_card_scores_the_round() {
    let laptop = table("--deal 2");
    // Ana wins with her last card, so the role goes left to Ben.
    assert_includes(
        &laptop.json("challenge in-turn F1 F2 F3 F4"),
        json!({"dealer": "Ben"}),
    );
    laptop.refuses("challenge together W1 W2 W3", "2 cards, not 3");
    laptop.refuses(
        "challenge in-turn W1 W2 W3",
        "nobody has a card left to play W3",
    );
    let game = laptop.json("challenge together W1 W2");
    assert_includes(
        &game,
        json!({"open_round": null, "rounds": [{"entries": [{"won": 1, "score": 100}, {"won": 0, "score": 50}, {"won": 1, "score": 100}]}]}),
    );
    assert_eq!(hands(&laptop.json("undo")), json!([0, 1, 1]));
}

#[test]
fn the_last_player_with_cards_may_build_on_their_own() {
    let laptop = Laptop::after(
        "new blocks Ana Ben --deal 3\nbid 1/2 1/2\nchallenge in-turn F1\nchallenge in-turn F2\nchallenge in-turn F3",
    );
    assert_includes(
        &laptop.json("challenge in-turn W1 W2 W3"),
        json!({"dealer": "Ben", "rounds": [{"entries": [{"won": 3}, {"won": 1}]}]}),
    );
}

#[test]
fn a_card_appears_once_per_deck_and_a_tie_goes_to_the_earlier_seat_from_the_dealer() {
    let one_deck = table("");
    one_deck.refuses("challenge together W7 W7 R2", "W7 has already been played");
    one_deck.ok("challenge in-turn W7");
    one_deck.refuses("challenge in-turn W7", "W7 has already been played");
    let two_decks = table("--deal 14 --dealer Ben");
    assert_eq!(winner(&two_decks, "together W1 W9 W9"), "Cy");
    two_decks.refuses("challenge together W9 W9 W9", "2 decks");
}

#[test]
fn after_a_plain_win_the_counts_are_unknown_and_out_says_who_has_none() {
    let laptop = table("");
    laptop.ok("challenge together F1 F2 F3");
    assert_eq!(hands(&laptop.json("win Ana")), json!([null, null, null]));
    laptop.refuses("challenge together W1 W2", "scorepad out");
    laptop.ok("out Ben");
    assert_eq!(winner(&laptop, "together W1 W2"), "Cy");
}

#[test]
fn an_assumed_dealer_stops_a_script_and_can_be_put_right() {
    let laptop = Laptop::after("new blocks Ana Ben Cy\nround 453 282 142\nbid 1/1 1/1 1/1");
    laptop.refuses("challenge together W9 W1 W2", "Ben is only assumed");
    laptop.warns(
        "challenge together W9 W1 W2 --anyway",
        "Ben is only assumed",
    );
    assert_includes(
        &laptop.json("challenge --dealer Cy")["open_round"],
        json!({"dealer": "Cy", "dealer_assumed": false, "entries": [{"won": 0}, {"won": 0}, {"won": 1}]}),
    );
    assert_eq!(laptop.ok("challenge together F1 F2 F3").err, "");
}

#[test]
fn a_dry_run_records_nothing() {
    let laptop = table("");
    let before = std::fs::read(laptop.db()).unwrap();
    laptop.says(
        "challenge together W7 W9 R2 --dry-run",
        "Ben wins: W9 is the highest wall",
    );
    assert!(std::fs::read(laptop.db()).unwrap() == before);
}

#[test]
fn an_edit_keeps_the_log_unless_it_contradicts_it() {
    let laptop = Laptop::after(
        "new blocks Ana Ben --deal 2\nbid 0/2 0/2\nchallenge together F1 F2\nchallenge together W2 W1",
    );
    assert_eq!(laptop.ok("edit 1 Ana 1/2").err, "");
    laptop.says("show --detail", "Challenge 2, together: Ben W2, Ana W1");
    laptop.warns("edit 1 Ana 1", "but not who won which challenge");
    assert_includes(
        &laptop.json("show")["rounds"][0],
        json!({"plays": [], "entries": [{"won": 1}, {"won": 2}]}),
    );
    laptop.ok("check");
}

type Card = (usize, u8);

fn fits(card: Card, below: Card) -> bool {
    let height = |block: usize| [0, 1, 1, 2][block];
    card.1 > below.1 || height(card.0) > height(below.0)
}

/// Plays one challenge with real hands. Returns its style, its cards and its winner.
fn play_challenge(
    random: &mut fastrand::Rng,
    hands: &mut [Vec<Card>],
    dealer: usize,
) -> (&'static str, Vec<Card>, usize) {
    let seats = hands.len();
    let mut played: Vec<(usize, Card)> = Vec::new();
    let together = random.bool();
    for seat in
        (dealer..dealer + if together { seats } else { 40 * seats }).map(|seat| seat % seats)
    {
        let legal = hands[seat].iter().position(|&card| {
            together || played.last().is_none_or(|&(_, below)| fits(card, below))
        });
        match legal.filter(|_| together || played.is_empty() || random.u8(..5) > 0) {
            Some(index) => played.push((seat, hands[seat].remove(index))),
            None if hands[seat].is_empty() => {}
            None => break,
        }
    }
    let best = played
        .iter()
        .filter(|(_, card)| card.0 == played[0].1.0)
        .max_by_key(|(_, card)| card.1);
    let winner = if together { best } else { played.last() }.unwrap().0;
    (
        if together { "together" } else { "in-turn" },
        played.into_iter().map(|(_, card)| card).collect(),
        winner,
    )
}

#[test]
fn random_legal_rounds_lose_no_card_and_score_as_if_typed_in() {
    for seed in 0..12 {
        let mut random = fastrand::Rng::with_seed(seed);
        let seats = random.usize(2..=5);
        let mut deck: Vec<Card> = (0..4)
            .flat_map(|block| (1..=10).map(move |number| (block, number)))
            .collect();
        random.shuffle(&mut deck);
        let mut held: Vec<Vec<Card>> = deck.chunks(8).take(seats).map(<[Card]>::to_vec).collect();
        let names = ["Ana", "Ben", "Cy", "Dee", "Eli"];
        let bids: Vec<String> = (0..seats)
            .map(|_| format!("{}/{}", random.u8(..4), random.u8(1..=8)))
            .collect();
        let start = format!(
            "new blocks {} --target none\nbid {}",
            names[..seats].join(" "),
            bids.join(" ")
        );
        let (refereed, mut wins, mut dealer) = (Laptop::after(&start), vec![0; seats], 0);
        let game = loop {
            let (style, cards, winner) = play_challenge(&mut random, &mut held, dealer);
            let cards: Vec<String> = cards
                .iter()
                .map(|&(block, number)| format!("{}{number}", ["F", "W", "S", "R"][block]))
                .collect();
            let game = refereed.json(&format!("challenge {style} {}", cards.join(" ")));
            wins[winner] += 1;
            let Some(next) = (winner..winner + seats)
                .map(|seat| seat % seats)
                .find(|&seat| !held[seat].is_empty())
            else {
                assert_eq!(game["dealer"], names[winner], "seed {seed}");
                break game;
            };
            dealer = next;
            assert_eq!(
                (hands(&game), &game["dealer"]),
                (held.iter().map(Vec::len).collect(), &json!(names[dealer])),
                "seed {seed}"
            );
        };
        let typed = Laptop::after(&start).json(&format!(
            "round {}",
            wins.iter()
                .map(i32::to_string)
                .collect::<Vec<_>>()
                .join(" ")
        ));
        assert_eq!(
            game["rounds"][0]["entries"], typed["rounds"][0]["entries"],
            "seed {seed}"
        );
        refereed.ok("check");
    }
}
