use crate::support::*;

const NEW: &str = "new superior Ana:hearts Ben:clubs";

/// Ana is to bid, and each holds 9 cards.
fn ring(options: &str) -> Laptop {
    Laptop::after(&format!("{NEW} --first Ana {options}"))
}

/// Ana's pile and hand, then Ben's, after Ana's first turn.
#[track_caller]
fn assert_turn(turn: &str, (ana, ana_holds): (&str, u8), (ben, ben_holds): (&str, u8)) {
    let cards = |pile: &str| pile.split_whitespace().collect::<Value>();
    assert_includes(
        &ring("").json(&format!("turn {turn}")),
        json!({
            "turn": "Ben",
            "open_round": {"entries": [{"pile": cards(ana), "in_hand": ana_holds}, {"pile": cards(ben), "in_hand": ben_holds}]},
        }),
    );
}

#[test]
fn a_draw_at_least_as_high_scores_the_bid() {
    assert_turn("7S draw 7D", ("7S", 8), ("", 9));
    assert_turn("2H+4H draw 7C", ("2H 4H", 7), ("", 9));
}

#[test]
fn a_lower_draw_discards_the_bid() {
    assert_turn("7S draw 6D", ("", 8), ("", 9));
    assert_turn("2H+4H draw 5C", ("", 7), ("", 9));
}

#[test]
fn a_drawn_ace_is_eleven_only_in_the_bidders_specialty() {
    assert_turn("5S+6S draw AH", ("5S 6S", 7), ("", 9));
    assert_turn("5S+7S draw AH", ("", 7), ("", 9));
    assert_turn("2S draw AC", ("", 8), ("", 9));
}

#[test]
fn a_bid_ace_is_always_one() {
    assert_turn("AH draw AS", ("AH", 8), ("", 9));
    assert_turn("AH+2H draw 3S", ("AH 2H", 7), ("", 9));
}

#[test]
fn a_drawn_face_card_lets_the_bidder_score_however_high_or_take_it_at_the_cost_of_the_bid() {
    assert_turn("9D+10D draw KC score", ("9D 10D", 7), ("", 9));
    assert_turn("9D+10D draw KC take", ("", 8), ("", 9));
}

#[test]
fn a_bid_face_card_takes_the_drawn_card_or_is_kept() {
    let laptop = ring("");
    assert_turn("QH draw 8S take", ("", 9), ("", 9));
    laptop.ok("turn QH draw 8S take");
    laptop.refuses("turn 8S draw 9C", "it is in Ana's hand");
    laptop.ok("turn JD draw 2S keep");
    laptop.refuses(
        "turn QH draw 3S keep",
        "QH cannot come from Ana's hand: it has already been played",
    );
    laptop.ok("turn 8S draw 9C\nturn JD draw 3S keep");
}

#[test]
fn whoever_plays_the_last_reversal_scores_the_bid_and_turns_still_alternate() {
    assert_turn("5S reverse JS", ("", 8), ("5S", 8));
    assert_turn("5S reverse JS QS", ("5S", 7), ("", 8));
    assert_turn("2S+3S reverse JS QS KS", ("", 6), ("2S 3S", 7));
    assert_turn("QS reverse JS", ("", 8), ("", 8));
}

#[test]
fn a_scored_bid_may_be_followed_by_the_same_value_and_a_low_draw_loses_only_its_own_bid() {
    assert_turn(
        "6S draw 7C then 2H+4H draw 6C then 6D draw KC score",
        ("6S 2H 4H 6D", 5),
        ("", 9),
    );
    assert_turn("2H+4H draw 7C then 6S draw 3D", ("2H 4H", 6), ("", 9));
}

#[test]
fn losing_a_reversal_in_a_chain_hands_over_the_whole_turn() {
    assert_turn("6S draw 7C then 2H+4H reverse KH", ("", 6), ("6S 2H 4H", 8));
    assert_turn("6S draw 7C then 6H reverse KH JH", ("6S 6H", 6), ("", 8));
}

#[test]
fn an_illegal_turn_is_refused_by_rule_and_card() {
    let laptop = ring("--deal 5");
    for (turn, cause) in [
        ("2H+4S draw 7C", "mixes suits: 4S"),
        ("2H+JH draw 7C", "holds the face card JH"),
        ("5S reverse JH", "JH cannot reverse 5S"),
        ("5S reverse 9S", "9S cannot reverse 5S"),
        ("5S draw 7C then 6H draw 8C", "same value, 5"),
        ("5S draw 2C then 5H draw 8C", "a low draw ends the turn"),
        (
            "5S draw KC take then 5H draw 8C",
            "taking the drawn card ends the turn",
        ),
        (
            "5S reverse JS QS then 5H draw 8C",
            "a reversal ends the turn",
        ),
        ("5S draw KC", "score 5S or take KC"),
        ("QH draw 8S", "take 8S or keep QH"),
        ("QH draw 8S score", "take 8S or keep QH"),
        ("5S draw 8S take", "no choice"),
        ("2H+3H+4H+5H+6H draw 7C", "more cards than the hand holds"),
        ("5S draw 5S", "named twice"),
        ("5 draw 7C", "needs the suit of 5"),
        ("5S", "needs its answer"),
    ] {
        laptop.refuses(&format!("turn {turn}"), cause);
    }
    laptop.ok("turn 5S draw 7C");
    laptop.refuses(
        "turn 7C draw 9D",
        "7C cannot come from Ben's hand: it has already been played",
    );
    laptop.refuses("turn 4D draw 5S", "is in Ana's score pile");
}

#[test]
fn the_higher_face_down_card_starts_with_the_ace_lowest_and_a_tie_refused() {
    for (cards, first) in [
        ("9H 4C", "Ana"),
        ("JH QC", "Ben"),
        ("KH QC", "Ana"),
        ("AH 2C", "Ben"),
        ("10H JC", "Ben"),
    ] {
        assert_includes(
            &Laptop::after(NEW).json(&format!("open {cards}"))["open_round"],
            json!({"first": first, "entries": [{"in_hand": 9}, {"in_hand": 9}]}),
        );
    }
    Laptop::after(NEW).refuses("open 9H 9C", "tie");
    Laptop::after(NEW).refuses("turn 5S draw 7C", "--first");
}

#[test]
fn in_the_basic_game_the_drawn_card_is_the_specialty_and_its_ace_ranks_between_ten_and_jack() {
    for (cards, first) in [("AD 10S", "Ana"), ("AD JS", "Ben")] {
        assert_includes(
            &Laptop::new().json(&format!("new superior Ana Ben --draw {cards}")),
            json!({
                "players": [{"specialty": "diamonds"}, {"specialty": "spades"}], "open_round": {"first": first, "entries": [{"in_hand": 10}, {"in_hand": 10}]},
            }),
        );
    }
}

#[test]
fn every_bout_has_its_own_opening_and_specialties_last_the_game() {
    let laptop = Laptop::after("new superior Ana Ben --draw 9H 4C --deal 1\nturn AH draw 2C");
    assert_includes(
        &laptop.json("open --draw 2S 9D"),
        json!({"players": [{"specialty": "hearts", "total": 11}, {"specialty": "clubs"}], "open_round": {"first": "Ben"}}),
    );
}

#[test]
fn hands_are_checked_after_the_turn_and_an_empty_one_scores_the_bout() {
    let laptop = ring("--deal 2");
    assert_includes(
        &laptop.json("turn 5S draw KC take"),
        json!({"rounds": [], "turn": "Ben"}),
    );
    assert_includes(
        &laptop.json("turn 9D draw 10C"),
        json!({"open_round": null, "rounds": [{"winner": "Ben", "entries": [{"score": 0}, {"score": 9}]}]}),
    );
    assert_eq!(laptop.json("undo")["turn"], "Ben");
}

#[test]
fn with_the_hand_penalty_the_bout_waits_for_the_hand() {
    let laptop = ring("--deal 3 --hand-penalty");
    assert_eq!(laptop.json("turn 2S+3S draw 9C")["rounds"], json!([]));
    laptop.refuses("turn 4D draw 5D", "the bout is over");
    laptop.refuses("pile Ben --hand 4D", "Ben holds 2 cards");
    laptop.ok("pile Ben --hand 4D KS");
    assert_eq!(laptop.totals(), json!([5, -4]));
}

#[test]
fn the_discards_are_shuffled_in_when_the_deck_runs_out() {
    let laptop = ring("--deal 20");
    for (index, card) in "2H 3H 4H 5H 6H 7H 8H 9H 10H 2S 3S 4S"
        .split(' ')
        .enumerate()
    {
        laptop.ok(&format!(
            "turn {} draw {card} keep",
            ["KD", "KC"][index % 2]
        ));
    }
    laptop.says("turn KD draw 2H keep", "shuffled");
    laptop.refuses("turn KC draw 2H keep", "already been played");
}

#[test]
fn plain_piles_finish_a_refereed_bout_and_an_edit_that_contradicts_its_turns_drops_them() {
    let laptop = ring("");
    laptop.ok("turn 5S draw 7C");
    laptop.refuses("pile Ana 9", "the turns logged put 5S");
    laptop.ok("pile Ana 5 9\npile Ben none");
    assert_eq!(
        laptop.json("edit 1 Ana 5 8")["rounds"][0]["turns"][0]["bids"],
        "5S draw 7C"
    );
    laptop.warns("edit 1 Ana 8", "turns, so they are dropped");
    laptop.ok("check");
}

type Card = (u8, usize);

fn written(cards: &[Card], separator: &str) -> String {
    let rank = |rank: u8| {
        [
            "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K",
        ][usize::from(rank) - 1]
    };
    cards
        .iter()
        .map(|&(number, suit)| format!("{}{}", rank(number), ["H", "C", "D", "S"][suit]))
        .collect::<Vec<_>>()
        .join(separator)
}

/// A bout with real cards. Side 0 has hearts (suit 0), and side 1 clubs (suit 1).
struct Model {
    random: fastrand::Rng,
    deck: Vec<Card>,
    discards: Vec<Card>,
    hands: [Vec<Card>; 2],
    piles: [Vec<Card>; 2],
}

impl Model {
    fn take(&mut self, side: usize, wanted: impl Fn(Card) -> bool) -> Option<Card> {
        self.hands[side]
            .iter()
            .position(|&card| wanted(card))
            .map(|index| self.hands[side].remove(index))
    }

    fn turn(&mut self, side: usize) -> String {
        let mut bid = vec![self.hands[side].remove(0)];
        let (first, pile_before, mut words) = (bid[0], self.piles[side].len(), Vec::new());
        if first.0 <= 10 && self.random.bool() {
            bid.extend(self.take(side, |card| card.1 == first.1 && card.0 <= 10));
        }
        let value: u8 = bid.iter().map(|card| card.0).sum();
        loop {
            let (answer, scored) = self.answer(side, &bid, value, pile_before);
            words.push(format!("{} {answer}", written(&bid, "+")));
            match scored
                .then(|| self.take(side, |card| card.0 == value && value <= 10))
                .flatten()
            {
                Some(card) => bid = vec![card],
                None => return words.join(" then "),
            }
        }
    }

    fn answer(
        &mut self,
        side: usize,
        bid: &[Card],
        value: u8,
        pile_before: usize,
    ) -> (String, bool) {
        let (mut faces, mut last) = (Vec::new(), side);
        while let Some(face) = self
            .random
            .bool()
            .then(|| self.take(1 - last, |card| card.0 > 10 && card.1 == bid[0].1))
            .flatten()
        {
            faces.push(face);
            last = 1 - last;
        }
        if !faces.is_empty() {
            let earlier = self.piles[side].split_off(pile_before);
            self.piles[last].extend(earlier);
            if bid[0].0 > 10 {
                &mut self.discards
            } else {
                &mut self.piles[last]
            }
            .extend(bid);
            self.discards.extend(&faces);
            return (format!("reverse {}", written(&faces, " ")), false);
        }
        if self.deck.is_empty() {
            std::mem::swap(&mut self.deck, &mut self.discards);
        }
        let drawn = self.deck.swap_remove(self.random.usize(..self.deck.len()));
        let (is_face_bid, drawn_value) =
            (bid[0].0 > 10, if drawn == (1, side) { 11 } else { drawn.0 });
        let takes = (is_face_bid || drawn.0 > 10) && self.random.bool();
        let (choice, bid_goes_to) = match () {
            _ if takes => (" take", &mut self.discards),
            _ if is_face_bid => (" keep", &mut self.hands[side]),
            _ if drawn.0 > 10 => (" score", &mut self.piles[side]),
            _ if drawn_value >= value => ("", &mut self.piles[side]),
            _ => (" ", &mut self.discards),
        };
        bid_goes_to.extend(bid);
        if takes {
            &mut self.hands[side]
        } else {
            &mut self.discards
        }
        .push(drawn);
        (
            format!("draw {}{choice}", written(&[drawn], "")),
            matches!(choice, "" | " score"),
        )
    }
}

#[test]
fn random_legal_bouts_lose_no_card_and_score_as_if_typed_in() {
    for seed in 0..14 {
        let mut random = fastrand::Rng::with_seed(seed);
        let deal = if seed % 4 == 0 { 19 } else { 10 };
        let mut deck: Vec<Card> = (1..=13)
            .flat_map(|rank| (0..4).map(move |suit| (rank, suit)))
            .collect();
        random.shuffle(&mut deck);
        let mut hands = [deck.split_off(52 - deal), deck.split_off(52 - 2 * deal)];
        let discards = hands.iter_mut().map(|hand| hand.remove(0)).collect();
        let mut model = Model {
            random,
            deck,
            discards,
            hands,
            piles: Default::default(),
        };
        let refereed = ring(&format!("--deal {deal} --target none"));
        let mut game = Value::Null;
        for side in [0, 1].into_iter().cycle() {
            game = refereed.json(&format!("turn {}", model.turn(side)));
            if model.hands.iter().any(Vec::is_empty) {
                break;
            }
            let entries = [0, 1].map(|side| json!({"in_hand": model.hands[side].len(), "pile": written(&model.piles[side], " ").split_whitespace().collect::<Value>()}));
            assert_includes(
                &game["open_round"],
                json!({"entries": entries, "in_deck": model.deck.len(), "out_of_play": model.discards.len()}),
            );
        }
        let pile = |side: usize| {
            if model.piles[side].is_empty() {
                "none".to_owned()
            } else {
                written(&model.piles[side], " ")
            }
        };
        let typed = Laptop::after(&format!("{NEW}\npile Ana {}", pile(0)))
            .json(&format!("pile Ben {}", pile(1)));
        assert_eq!(
            game["rounds"][0]["entries"], typed["rounds"][0]["entries"],
            "seed {seed}"
        );
        refereed.ok("check");
    }
}

#[test]
fn a_correction_to_a_bout_under_way_keeps_its_piles_or_tells_them() {
    let over = ring("--deal 3 --hand-penalty");
    over.refuses("edit open Ben --hand 3C", "no bout is under way");
    over.ok("turn 8S+2S draw KH score");
    over.warns("edit open Ben --hand 3C", "dropped");
    assert_eq!(over.totals(), json!([10, -3]));

    let chained = ring("--hand-penalty");
    chained.ok("turn 8S draw AH then 8D draw 9D");
    chained.refuses("edit open Ben --hand 3C", "no pile yet");
    chained.warns(
        "set --specialty Ana:spades",
        "The piles so far were Ana 8S 8D and Ben none",
    );

    let single = ring("");
    single.ok("turn 8S draw AH");
    single.warns("set --specialty Ana:spades", "come out differently");
}

#[test]
fn draw_may_be_left_out_and_a_follow_on_may_come_later() {
    let laptop = Laptop::after("new superior Ana:H Ben:C --first Ana");
    laptop.refuses("turn then 6S 7D", "no bid yet");
    laptop.refuses("turn 2H + 4H", "needs its answer");
    laptop.refuses("turn 2H 4H 7C", "joined by +");
    laptop.ok("turn 2H+4H 7C");
    laptop.refuses("turn then 5S 7D", "same value");
    laptop.says("turn then 6S KD score", "Follows on with 6S");
    let bout = laptop.json("show")["open_round"].clone();
    assert_includes(
        &bout["turns"],
        json!([{"player": "Ana", "bids": "2H+4H draw 7C then 6S draw KD score"}]),
    );
    assert_eq!(bout["entries"][0]["pile"], json!(["2H", "4H", "6S"]));
}
