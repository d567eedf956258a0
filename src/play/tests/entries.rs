//! What keys do. Expected scores are worked out from the rules.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::{Fixture, blocks, game, hearts, superior};
use crate::play::pad::Exit;
use crate::play::question::{EntryMode, Question};
use crate::rules::{self, HouseRules};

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
        "45\n28\n14\n\t11122330",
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
    assert_enters("463⌫453\n282142", ROUND);
    assert_enters("453←←⌫6282", "4/5=3 - -");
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
    assert_enters("\t45\n28\n14\n1312233←←←←←←10", ROUND);
    assert_enters("\t45\n28\n14\n11122233←←←⌦0", ROUND);
}

#[test]
fn counting_is_remembered_in_the_next_round_and_on_resuming() {
    let fixture = Fixture::new(blocks(THREE));
    let pad = fixture.after("\t45\n28\n14\n1112233022\n28\n14\n");
    assert_eq!(pad.question(), Question::Winner(1));
    pad.shows("0 ends the round");
    assert_eq!(fixture.after("").mode, EntryMode::PlayByPlay);
    fixture.after("\t222");
    assert_eq!(fixture.after("").mode, EntryMode::Results);
}

#[test]
fn twelve_players_are_counted_by_number() {
    let fixture = Fixture::new(blocks(TWELVE));
    fixture.after(&format!("\t{}1\n1 2101290", "18\n".repeat(12)));
    assert_eq!(fixture.totals(), [6, 13, 6, 6, 6, 6, 6, 6, 13, 13, 6, 13]);
}

#[test]
fn a_deal_of_ten_or_more_waits_for_enter() {
    let mut game = blocks(THREE);
    game.terms.deal = Some(12);
    let fixture = Fixture::new(game);
    fixture.after("10/12 10\n2 10 1\n1 4\n11\n");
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
fn an_unknown_word_points_to_help_and_an_unlikely_count_is_noted() {
    let fixture = Fixture::new(blocks("Ana,Ben,Cy,Dee"));
    let mut pad = fixture.after("frob\n");
    pad.shows("neither a player here nor a command");
    pad.keys("⎋888888888888");
    pad.shows("that makes 32 challenges");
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
        pad.shows("is not entered");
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
fn a_correction_that_a_change_elsewhere_interrupts_does_not_land_in_the_next_cell() {
    let fixture = Fixture::new(blocks(THREE));
    let mut pad = fixture.after("453←");
    fixture.enter_elsewhere("Cy 142");
    pad.follow().unwrap();
    pad.keys("463\n");
    assert_eq!(fixture.rounds(), "4/5=3 - 1/4=2");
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
    let keys = "\t24\n24\n24\n24\n\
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
    let mut pad = fixture.after("\t45\n28\n14\nt");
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
    pad.keys("\n25\nBen 10\nnone\n");
    assert_eq!(fixture.rounds(), "AH 7 10 25 | none 10");
    pad.keys("←←←31\n←←←AC 2\n");
    assert_eq!(fixture.totals(), [28, 23]);
}

#[test]
fn the_hand_and_a_missing_specialty_are_asked_for() {
    let rules = rules::superior::Rules::new(None, true, false);
    let fixture = Fixture::new(game(HouseRules::Superior(rules), "Ana,Ben"));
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
