//! What keys do. Expected scores are worked out from the rules.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::{Fixture, blocks, game, hearts, superior};
use crate::app::{Action, Correction, GameSettings, Who};
use crate::play::pad::Exit;
use crate::play::question::{EntryMode, Question};
use crate::rules::{Sides, Update};

const THREE: &str = "Ana,Ben,Cy";
const ROUND: &str = "4/5=3 2/8=2 1/4=2";
const TWELVE: &str = "Ana,Ben,Cy,Dee,Eli,Fay,Gus,Hal,Ida,Jo,Kit,Lou";

#[track_caller]
fn assert_enters(keys: &str, rounds: &str) {
    let fixture = Fixture::new(blocks(THREE));
    fixture.after(keys);
    assert_eq!(fixture.rounds(), rounds, "after {keys:?}");
}

#[test]
fn every_way_to_type_a_round_gives_the_same_round() {
    for keys in [
        "453282142",
        "4/5 3 2/8=2 1 4 2",
        "\n 45 3\n\n28 2 \n142\n \n",
        "45\n28\n14\n322",
        "Cy 14\n→28\n45\n322",
        "45328\n1422",
        "cy 142b 282453",
        "45\n28\n14\n\t1112233\n",
        "\t314145228111223 3 \n",
        "\tben 28\n3 1 4→45\n1112233\n",
    ] {
        assert_enters(keys, ROUND);
    }
}

#[test]
fn a_refused_entry_holds_back_the_digits_after_it_until_it_is_mended() {
    let fixture = Fixture::new(blocks(THREE));
    let mut pad = fixture.after("453292142\n");
    assert_eq!(fixture.rounds(), "4/5=3 - -");
    assert_eq!(pad.line.text(), "292142");
    pad.shows("above the deal of 8");
    pad.keys("←←←←⌫8\n");
    assert_eq!(fixture.rounds(), ROUND);
    assert_eq!(fixture.totals(), [10, 13, 13]);
}

#[test]
fn any_earlier_cell_can_be_typed_again() {
    assert_enters("463←453\n282142", ROUND);
    assert_enters("453←←6282", "4/5=3 - -");
    assert_enters("45428214222↓⎋↑3\n", ROUND);
    assert_enters("453272142↑→28\n", ROUND);
    assert_enters("453281142←←\n⌫2\n", ROUND);
    assert_enters("45\n28\n13\n32↑14\n2", ROUND);
    assert_enters("453282888u142", ROUND);
    assert_enters("453282888undo\n142", ROUND);
    assert_enters("453282\n14\nu⎌\n2", ROUND);
}

#[test]
fn one_miscounted_challenge_changes_and_the_others_stay() {
    assert_enters("\t1452283141312233←←←←←←1\n", ROUND);
    assert_enters("\t14522831411122233←←←⌦\n", ROUND);
}

#[test]
fn counting_is_remembered_in_the_next_round_and_on_resuming() {
    let fixture = Fixture::new(blocks(THREE));
    let pad = fixture.after("\t1452283141112233\n122228314");
    assert_eq!(pad.question(), Question::Winner(1));
    pad.shows("Enter ends the round");
    assert_eq!(fixture.after("").mode, EntryMode::PlayByPlay);
    fixture.after("\t222");
    assert_eq!(fixture.after("").mode, EntryMode::Results);
}

#[test]
fn twelve_players_are_counted_by_number() {
    let fixture = Fixture::new(blocks(TWELVE));
    fixture.after(&format!(
        "\t118\n{}1018\n11 1 8\n1218\n1\n1 210\n12 9\ny",
        "218318418518618718818918"
    ));
    assert_eq!(fixture.totals(), [6, 13, 6, 6, 6, 6, 6, 6, 13, 13, 6, 13]);
}

#[test]
fn a_deal_of_ten_or_more_waits_for_enter() {
    let mut game = blocks(THREE);
    game.terms.agree("deal", 12);
    let fixture = Fixture::new(game);
    fixture.after("10/12 10\n2 10 1\n1 4\n11\ny");
    assert_eq!(fixture.rounds(), "10/12=10 2/10=1 1/4=11");
}

#[test]
fn names_may_start_with_u_or_q_and_hold_spaces() {
    let fixture = Fixture::new(blocks("Uma,Quinn,Mary Jo"));
    let mut pad = fixture.after("q 282mary jo 142u 463u\numa 453");
    assert_eq!(fixture.rounds(), ROUND);
    pad.keys("q");
    assert_eq!(pad.exit, None);
    pad.keys("\n");
    assert_eq!(pad.exit, Some(Exit::Quit));
}

#[test]
fn leaning_on_undo_does_not_take_back_the_game_itself() {
    let fixture = Fixture::new(blocks(THREE));
    let mut pad = fixture.after("453282uuuuu");
    assert_eq!(fixture.rounds(), "");
    pad.keys("⎋u\n");
    assert_eq!(pad.exit, Some(Exit::GameGone));
}

#[test]
fn an_unknown_word_points_to_help_and_an_unlikely_count_is_asked_about() {
    let fixture = Fixture::new(blocks("Ana,Ben,Cy,Dee"));
    let mut pad = fixture.after("frob\n");
    pad.shows("neither a player here nor a command");
    pad.keys("⎋888888888888");
    pad.shows("That makes 32 challenges");
    assert_eq!(fixture.totals(), [0; 4]);
    pad.keys("y");
    pad.shows("32!");
}

#[test]
fn an_entry_begun_before_a_change_elsewhere_never_lands_in_the_next_round() {
    for has_looked in [true, false] {
        let fixture = Fixture::new(blocks(THREE));
        let mut pad = fixture.after("45328214");
        fixture.enter_elsewhere("Cy 142");
        if has_looked {
            assert!(pad.follow().unwrap());
        }
        pad.keys("2222\n\n");
        assert_eq!(fixture.rounds(), ROUND);
        pad.shows("Cy already has 1/4=2 in round 1");
        pad.keys("⎋222");
        assert_eq!(fixture.rounds(), format!("{ROUND} | 2/2=2 - -"));
    }
}

#[test]
fn a_change_elsewhere_to_another_cell_does_not_spoil_the_line() {
    let fixture = Fixture::new(blocks(THREE));
    let mut pad = fixture.after("45");
    fixture.enter_elsewhere("Cy 142");
    pad.keys("3282");
    assert_eq!(fixture.rounds(), ROUND);
}

#[test]
fn a_correction_stays_with_its_cell_through_a_change_elsewhere() {
    let fixture = Fixture::new(blocks(THREE));
    let mut pad = fixture.after("453←");
    fixture.enter_elsewhere("Cy 142");
    pad.follow().unwrap();
    pad.keys("463\n");
    assert_eq!(fixture.rounds(), "4/6=3 - 1/4=2");
}

#[test]
fn a_digit_that_follows_hard_on_escape_is_not_lost() {
    let fixture = Fixture::new(blocks(THREE));
    let mut pad = fixture.after("99");
    pad.press(KeyEvent::new(KeyCode::Char('4'), KeyModifiers::ALT));
    pad.keys("53282142");
    assert_eq!(fixture.rounds(), ROUND);
}

#[test]
fn the_referee_takes_at_most_26_keys_a_player_a_round() {
    // Nine challenges and all 32 cards, each of the four 10s among them.
    let keys = "\t124224324424\
                tf1f2f3f10\
                tf4f5f6f7\
                tw1w2w3w10\
                tw4w5w6w7\
                ts1s2s3s10\
                ts4s5s6s7\
                tr1r2r3r10\
                ir4r5\n\
                ir6r7\n";
    let fixture = Fixture::new(blocks("Ana,Ben,Cy,Dee"));
    fixture.after(keys);
    // The last card wins each Together challenge, so they go to Dee, Cy, Ben, Ana, Dee, Cy
    // and Ben. Ben then leads to Cy, and Dee to Ana.
    assert_eq!(fixture.rounds(), "2/4=2 2/4=2 2/4=3 2/4=2");
    assert!(keys.chars().count() <= 4 * 26);
}

#[test]
fn the_referee_says_whose_card_is_next() {
    let fixture = Fixture::new(blocks(THREE));
    let mut pad = fixture.after("\t145228314t");
    pad.shows("Ana's card");
    pad.keys("w7w");
    pad.shows("Ben's card");
    pad.keys("9r1");
    assert_eq!(pad.question(), Question::Winner(1));
    pad.keys("0if3");
    pad.shows("Ben wins: W9 is the highest wall");
    pad.shows("Cy's card");
}

#[test]
fn a_pile_shows_its_sum_and_a_number_above_ten_is_the_score() {
    let fixture = Fixture::new(superior("Ana:H,Ben:C"));
    let mut pad = fixture.after("AH 7 10");
    pad.shows("= 28");
    pad.keys("\n25\nsBen 10\nnone\n");
    assert_eq!(fixture.rounds(), "AH 7 10 25 | none 10");
    pad.keys("←←←31\n←←←AC 2\n");
    assert_eq!(fixture.totals(), [28, 23]);
}

#[test]
fn the_hand_and_a_missing_specialty_are_asked_for() {
    let mut game = game("superior", "Ana,Ben");
    game.terms.agree("hand-penalty", true);
    let fixture = Fixture::new(game);
    let mut pad = fixture.after("AH 9\n");
    pad.shows("Ana's specialty?");
    pad.keys("hnone\n5\n1\n");
    pad.shows("not a card");
    pad.keys("⌫QS 7\n");
    assert_eq!(fixture.totals(), [20, -2]);
}

#[test]
fn a_face_card_asks_for_the_choice_and_a_follow_on_may_come_later() {
    let fixture = Fixture::new(superior("Ana:H,Ben:C"));
    let mut pad = fixture.after("\tQS 4C\n6H KC\n");
    pad.shows("score or take?");
    pad.keys("score\nthen 6S 7D\nQD 2C\n");
    pad.shows("take or keep?");
    pad.keys("k");
    pad.shows("Ben keeps QD");
    pad.shows("6H 6S");
    pad.shows("+12");
}

#[test]
fn other_games_take_a_number_and_enter_for_each_player() {
    let fixture = Fixture::new(hearts(THREE));
    fixture.after("13\n\n-5\n100\nCy 4\n0 22\n←←←←10\n");
    assert_eq!(fixture.rounds(), "13 -5 10 | 0 22 4");
}

#[test]
fn a_round_of_four_with_nine_challenges_is_22_keys_with_its_bids_in_any_order() {
    let fixture = Fixture::new(blocks("Ana,Ben,Cy,Dee"));
    let keys = "423145328214".to_owned() + "112341134\n";
    assert_eq!(keys.len(), 22);
    fixture.after("\t4").shows("Dee bids _ on card _");
    fixture.after(&format!("\t{keys}"));
    assert_eq!(fixture.rounds(), "4/5=4 1/4=1 2/8=2 2/3=2");
    assert_eq!(fixture.totals(), [20, 25, 13, 33]);
}

#[test]
fn only_enter_ends_a_counted_round_and_a_spare_one_does_nothing() {
    let fixture = Fixture::new(blocks(THREE));
    // With Enter forgotten, the 0 of Ana's next bid holds back all that follows.
    let mut pad = fixture.after("\t1452283141112233103226");
    pad.shows("there is no player 0");
    assert_eq!(fixture.rounds(), "4/5 2/8 1/4");
    pad.keys("⎋⌫\n\n115226317\n133");
    assert_eq!(fixture.rounds(), format!("{ROUND} | 1/5 2/6 1/7"));
    assert_eq!(pad.question(), Question::Winner(4));
}

#[test]
fn counting_never_turns_into_final_wins_by_itself() {
    for slip in [
        "ana 453\n",
        "4/5 3\n",
        "4/5=3\n",
        "145←3\n",
        "145←463\n",
        "25\n",
    ] {
        let fixture = Fixture::new(blocks(THREE));
        fixture.after(&format!("\t{slip}")).shows("✗");
        assert!(!fixture.rounds().contains('='), "{slip:?}");
    }
    let fixture = Fixture::new(blocks(THREE));
    let mut pad = fixture.after("\t145228314");
    fixture.enter_elsewhere("Ana 3");
    pad.follow().unwrap();
    pad.keys("23");
    assert_eq!(fixture.rounds(), "4/5=3 2/8 1/4");
    pad.keys("\t22");
    assert_eq!(fixture.rounds(), ROUND);
}

#[test]
fn a_second_bid_for_one_player_holds_back_the_digits_after_it() {
    let fixture = Fixture::new(blocks(THREE));
    fixture
        .after("\t145128314")
        .shows("Ana has already bid 4/5");
    assert_eq!(fixture.rounds(), "4/5 - -");
}

#[test]
fn backspace_takes_back_the_last_entry_of_the_round() {
    let fixture = Fixture::new(blocks("Ana,Ben,Cy,Dee,Eli"));
    fixture.after(&format!("{}221⌫⌫3212", "28\n".repeat(5)));
    assert_eq!(fixture.rounds(), "2/8=2 2/8=3 2/8=2 2/8=1 2/8=2");

    assert_enters("463⌫453282142", ROUND);
    assert_enters("453282143⌫142", ROUND);
    assert_enters("\t1452283141112\n⌫233\n", ROUND);
    // It stops at a round that was scored before the last entry, and at the game's start.
    assert_enters("453282142222⌫⌫⌫⌫", ROUND);
    assert_enters("453⌫⌫⌫453282142", ROUND);
}

#[test]
fn delete_clears_a_cell_of_the_round_under_way_and_the_player_stays() {
    assert_enters("28\n14\n←←⌦", "- 1/4 -");
    assert_enters("\t128314←←←⌦145228111223 3 \n", ROUND);
    assert_enters("453282142←⌦", ROUND);

    let fixture = Fixture::new(hearts(THREE));
    fixture.after("5\n7\n←←⌦");
    assert_eq!(fixture.rounds(), "- 7 -");
    let fixture = Fixture::new(superior("Ana:H,Ben:C"));
    fixture.after("AH 7\n←⌦Ben AH 7\n");
    assert_eq!(fixture.rounds(), "- AH 7");
}

#[test]
fn numbers_last_for_the_game() {
    let fixture = Fixture::new(blocks("Ana,Dad,Ben,Cy"));
    fixture.change(Correction::Leave(Who::Named("Dad".to_owned())));
    let (name, after) = ("Gran".parse().unwrap(), Some(Who::Named("Ana".to_owned())));
    fixture.change(Correction::Join {
        name,
        after,
        points: None,
    });
    let mut pad = fixture.after("\t228");
    pad.shows("player 2 is Dad, who has left");
    pad.shows("5 Gran");
    pad.keys("⎋145511328414134 5 \n");
    assert_eq!(fixture.rounds(), "4/5=1 1/1=1 2/8=1 1/4=1");
}

#[test]
fn several_numbers_show_where_each_will_land() {
    let fixture = Fixture::new(hearts("Ana,Ben,Cy,Dee"));
    let pad = fixture.after("5 10 10 25");
    pad.shows("→ Ana 5, Ben 10, Cy 10, Dee 25");
    assert!(
        pad.screen(40, 12)
            .contains("→ Ana 5, Ben 10, Cy 10, Dee 25")
    );
    assert_eq!(fixture.rounds(), "");
}

#[test]
fn the_final_pad_waits_for_a_key_and_esc_does_not_leave_it() {
    let fixture = Fixture::new(blocks(THREE));
    let mut pad = fixture.after("111282142453⎋⎋");
    pad.shows("Ana wins with 100!");
    assert_eq!(pad.exit, None);
    pad.keys("\n");
    assert_eq!(pad.exit, Some(Exit::Menu));
}

#[test]
fn option_and_an_arrow_moves_by_a_word() {
    let fixture = Fixture::new(hearts(THREE));
    let mut pad = fixture.after("5 7");
    let with_alt = |letter| KeyEvent::new(KeyCode::Char(letter), KeyModifiers::ALT);
    for key in [with_alt('b'), with_alt('b'), with_alt('f')] {
        pad.press(key);
    }
    pad.keys("1");
    assert_eq!(pad.line.text(), "5 17");
}

#[test]
fn what_a_player_needs_goes_once_it_cannot_happen() {
    let fixture = Fixture::new(blocks(THREE));
    let mut pad = fixture.after("222282142");
    pad.shows("needs exact by card 2");
    pad.keys("\t112228314 1");
    pad.shows("needs exact");
    pad.keys("1");
    assert!(!pad.screen(100, 30).contains("needs"));
}

#[test]
fn add_points_to_join() {
    Fixture::new(blocks(THREE))
        .after("add Gran\n")
        .shows("`join Gran`");
}

#[test]
fn a_paste_keeps_its_scores_apart_and_stops_at_the_end_of_the_game() {
    let mut game = hearts(THREE);
    game.terms.caps.target = Update::Set(50);
    let fixture = Fixture::new(game);
    let mut pad = fixture.after("1\t2\t3\n4 z 6\n7 8");
    assert_eq!(pad.line.text(), "4 z 6 7 8");
    pad.press(KeyCode::Esc.into());
    pad.keys("60 1 1\n2 2 2\n");
    pad.shows("was not entered");
    assert_eq!(pad.exit, None);
}

#[test]
fn sides_take_one_sum_each_and_the_last_is_offered_the_remainder() {
    let fixture = Fixture::new(hearts("Ana,Ben,Cy,Dee"));
    let mut pad = fixture.after("");
    let mut settings = GameSettings {
        sides: Some(Sides::Alternating(2)),
        ..GameSettings::default()
    };
    settings.terms.agree("hand-total", 26);
    pad.act_at_once(Action::InGame(
        pad.target(),
        Correction::Set(Box::new(settings)).into(),
    ));
    pad.keys("13+5");
    pad.shows("Ana & Cy's score: 13+5  = 18");
    pad.keys("\n");
    pad.shows("8?");
    pad.keys("\n26*\n");
    pad.shows("=26");
    assert_eq!(fixture.totals(), [44, 8, 44, 8]);
}

fn hearts_of_26(names: &str) -> Fixture {
    let mut game = hearts(names);
    game.terms.agree("hand-total", 26);
    Fixture::new(game)
}

#[test]
fn nothing_that_is_typed_ahead_answers_a_question() {
    let fixture = hearts_of_26(THREE);
    let mut pad = fixture.after("3\n10\n130\n1\n2\n\nCy 4\n");
    pad.shows("The scores add up to 143, and not 26. Save it anyway? (y/n)");
    assert_eq!(fixture.rounds(), "3 10 -");
    pad.keys("⎋n⌫\n");
    assert_eq!(fixture.rounds(), "3 10 13");

    // What was typed ahead waits for an Enter of its own.
    pad.keys("1 1 1\n6\n");
    // A pause ends a paste, but must not join two numbers.
    pad.is_overrun = false;
    pad.keys("20y");
    assert_eq!(fixture.rounds(), "3 10 13 | 1 1 1");
    pad.keys("\n");
    assert_eq!(fixture.rounds(), "3 10 13 | 1 1 1 | 6 20 -");
}

#[test]
fn an_answer_waits_for_enter_where_it_could_start_a_name() {
    let fixture = hearts_of_26("Ana,Yves");
    let mut pad = fixture.after("1 2\nyves 5\n");
    assert_eq!(fixture.rounds(), "");
    pad.keys("⎋y\n");
    assert_eq!(fixture.rounds(), "1 2");
}

#[test]
fn a_star_multiplies_between_numbers_and_gives_the_rest_0_only_at_the_end() {
    let fixture = Fixture::new(hearts(THREE));
    let mut pad = fixture.after("2*500+300+85");
    pad.shows("= 1385");
    pad.keys("\n500 + 300 - 45\n*31 -5\n2 x 3\n31*");
    assert_eq!(fixture.rounds(), "1385 755 0 | 31 -5 6");
    pad.keys("\nBen 2 * 4 *\n");
    assert_eq!(fixture.rounds(), "1385 755 0 | 31 -5 6 | 31 0 0 | 0 8 0");
}

#[test]
fn digits_that_could_be_cards_are_asked_about_once_a_game() {
    let fixture = Fixture::new(superior("Ana:H,Ben:C"));
    let mut pad = fixture.after("45\n");
    pad.shows("Is 45 the cards (4 5), or the score?");
    pad.keys("c2103");
    pad.shows("= 15");
    pad.keys("\nBen 67\n31\n");
    assert_eq!(fixture.rounds(), "4 5 2 10 3 | 31 6 7");

    let fixture = Fixture::new(superior("Ana:H,Cy:C"));
    let mut pad = fixture.after("45\nCy 2 3\n");
    assert_eq!(fixture.rounds(), "");
    pad.keys("⎋score\n23\n");
    assert_eq!(fixture.totals(), [45, 23]);
}

#[test]
fn a_chosen_cell_shows_what_it_will_become() {
    let fixture = Fixture::new(blocks(THREE));
    let mut pad = fixture.after("453282142↑324");
    pad.shows("→ Ana bid 3 on card 2, won 4: one off, 50 ÷ 2 = 25");
    pad.keys("⌫");
    pad.shows("→ Ana bid 3 on card 2, won 3: exact");
}
