//! Whose a tap is, in real Chromium, with several phones on slow Wi-Fi.

use std::time::Duration;

use tokio::time::sleep;

use super::screen::*;
use crate::support::*;

const UNDO: &str = "[data-about^=undo] button";
const YES: &str = "[name=answers]";

/// One phone for each of the first `count` players.
async fn own_phones(evening: &Evening, count: usize) -> Vec<Screen> {
    let mut phones = Vec::new();
    // They share one storage, so all are opened before any chooses its player.
    for _ in 0..count {
        phones.push(evening.keeper().await);
    }
    for (seat, phone) in (1..).zip(&phones) {
        let name = format!(".seats a:nth-child({seat})");
        phone.press(&name, "not just").await;
    }
    phones
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn undo_takes_back_a_phones_own_entry_and_anothers_only_when_asked() {
    let evening = Evening::after("new blocks Ana Ben Cy Dee\nbid 2/4 1/4 3/4 0/4").await;
    let phones = own_phones(&evening, 4).await;
    let [ana, ben, cy, _] = &phones[..] else {
        panic!()
    };
    ana.won(5, "Saved: round 1: Ana 2/4=5.").await;
    ben.won(1, "Saved: round 1: Ben 1/4=1.").await;
    ana.shows("Undo mine").await;
    ana.inspect("undo-mine").await;
    ana.press(UNDO, "Ana's entry taken back").await;
    ana.shows("Ana 0 2 on 4").await;
    ana.shows("Ben 0 won 1 of 1").await;
    // That is Ana's own change too, so it is taken back with no question.
    ana.press(UNDO, "Ana 0 won 5 of 2").await;
    ana.shows("Undo mine").await;

    // Cy has entered nothing, so that Undo can only be of another's entry.
    ben.won(2, "Saved: edit of round 1: Ben 1/4=2.").await;
    cy.shows("Ben 1/4=2").await;
    cy.press(UNDO, "takes back \"edit of round 1: Ben 1/4=2\"")
        .await;
    cy.inspect("undo-anothers").await;
    ben.shows("Ben 0 won 2 of 1").await;
    cy.press(YES, "Took back").await;
    let told = "Someone else changed Ben's 1/4=2 in round 1 to 1/4=1.";
    ben.shows(told).await;
    evening.laptop.ok("edit open Dee 0/4 0");
    ben.shows("Dee 0 won 0 of 0").await;
    ben.shows(told).await;
    ben.inspect("lost").await;
    ben.tap("[name=dismiss]").await;
    ben.until(|text| !text.contains(told), "no notice").await;
    evening.end().await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn overwriting_anothers_entry_is_asked_by_name_and_its_owner_is_told() {
    let evening = Evening::after("new blocks Ana Ben Cy\nbid 2/4 1/4 3/4").await;
    let everyones = evening.keeper().await;
    let ana = &own_phones(&evening, 1).await[0];
    ana.won(2, "Saved").await;
    everyones.shows("won 2 of 2").await;
    everyones.won(4, "changes Ana's 2/4=2 to 2/4=4").await;
    ana.shows("won 2 of 2").await;
    everyones.press(YES, "Saved").await;
    ana.shows("Someone else changed Ana's 2/4=2").await;
    evening.end().await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_phone_that_is_sent_back_a_round_takes_no_tap_until_that_is_seen() {
    let evening = Evening::after("new blocks Ana Ben\nbid 2/4 1/4").await;
    let phones = own_phones(&evening, 2).await;
    phones[0].won(2, "Saved").await;
    phones[1].won(1, "Round 2").await;
    phones[0].shows("Round 2").await;
    phones[1].press(UNDO, "Took back").await;
    phones[0].shows("gone back to round 1").await;
    phones[0].inspect("gone-back").await;
    let key = phones[0].place_of("[name=won][value='7']").await;
    phones[0].touch(key).await;
    phones[0].settles().await;
    phones[0].shows("Ana 0 won 2 of 2").await;
    phones[0].tap(".halt > :last-child").await;
    phones[0].won(3, "Saved: edit of round 1: Ana 2/4=3.").await;
    evening.end().await;
}

/// Taps one spot, and checks that two more taps there, a second apart, change nothing.
async fn tap_again(evening: &Evening, phone: &Screen, selector: &str, words: &str) {
    let spot = phone.place_of(selector).await;
    phone.touch(spot).await;
    phone.shows(words).await;
    let saved = evening.laptop.ok("export archive").out;
    for _ in 0..2 {
        sleep(Duration::from_secs(1)).await;
        phone.touch(spot).await;
        phone.settles().await;
    }
    assert_eq!(evening.laptop.ok("export archive").out, saved, "{selector}");
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_second_tap_saves_and_starts_nothing_however_late_it_comes() {
    let evening = Evening::after("new blocks Ana Ben Cy Dee\nbid Ana 1/1 Ben 1/4 Cy 3/4").await;
    let phone = evening.keeper().await;
    phone.bid(2, 4).await;
    tap_again(&evening, &phone, ".later", "Now the wins").await;
    phone.inspect("second-tap").await;

    evening.laptop.ok("edit open Ben 1/4 0\nedit open Cy 3/4 0");
    evening.laptop.ok("edit open Dee 2/4 4");
    phone.shows("Dee 2/4=4").await;
    tap_again(&evening, &phone, "[name=won][value='1']", "Ana wins").await;
    phone.inspect("second-tap-over").await;

    evening.laptop.ok("new other Rummy Ana Ben Cy Dee");
    phone.shows("Scores Round 1").await;
    phone.write("[name=score-1]", "12").await;
    tap_again(&evening, &phone, "[name=rest]", "Scores Round 2").await;
    phone.press("[name=rest]", "No score was typed").await;
    assert_eq!(
        evening.laptop.json("show")["rounds"]
            .as_array()
            .unwrap()
            .len(),
        1
    );

    evening
        .laptop
        .ok("finish\nnew oh-hell Ana Ben Cy Dee --hands 3,3\nbid Ben 1 Cy 1 Dee 1");
    phone.shows("Oh Hell").await;
    tap_again(&evening, &phone, "[name=bid][value='2']", "Now the tricks").await;
    evening.end().await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn taps_wait_their_turn_behind_a_slow_save_and_undo_works_at_once() {
    let evening = Evening::after("new blocks Ana Ben Cy\nbid 2/4 1/4 3/4").await;
    let phone = evening.keeper().await;
    let anas = phone.place_of("[data-about='bid 1 1 1'] [value='2'][name=won]");
    let bens = phone.place_of("[data-about='bid 1 1 2'] [value='1'][name=won]");
    let (anas, bens) = (anas.await, bens.await);
    phone.touch(anas).await;
    sleep(Duration::from_millis(200)).await;
    phone.touch(bens).await;
    phone.shows("Saved: round 1: Ben 1/4=1.").await;
    phone.shows("Ana 0 won 2 of 2").await;
    phone.tap(UNDO).await;
    phone.shows("Took back: round 1: Ben 1/4=1").await;
    phone.shows("Ana 0 won 2 of 2").await;
    evening.end().await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_phone_that_enters_for_everyone_moves_on_from_a_player_who_has_bid() {
    let evening = Evening::after("new blocks Ana Ben Cy").await;
    let everyones = evening.keeper().await;
    everyones.bid(4, 5).await;
    everyones.press(".later", "Ben Round 1").await;
    evening.laptop.ok("bid Ben 2/8");
    everyones.shows("Cy Round 1").await;
    everyones.bid(1, 3).await;
    everyones.press(".later", "Saved: round 1: Cy 1/3.").await;
    everyones.shows("Ben 0 2 on 8").await;
    evening.end().await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_score_that_comes_too_late_is_offered_as_a_correction_of_its_round() {
    let evening = Evening::after("new other Rummy Ana Ben Cy").await;
    let everyones = evening.keeper().await;
    let phones = own_phones(&evening, 2).await;
    let (ana, ben) = (&phones[0], &phones[1]);
    ben.write("[name=score-2]", "12").await;
    ana.write("[name=score-1]", "30").await;
    ana.press(".main", "no score yet for Ben and Cy").await;
    assert!(!ana.text().await.contains("Give"));

    everyones.shows("Give Ben and Cy 0").await;
    everyones.press(".warning button", "Round 2").await;
    ben.shows("Save it here to correct round 1").await;
    ben.inspect("too-late").await;
    ben.press(".notice .main", "changes Ben's 0 to 12 in round 1")
        .await;
    ben.press(YES, "Saved").await;
    assert_eq!(evening.laptop.totals(), json!([30, 12, 0]));
    assert_eq!(
        evening.laptop.json("show")["rounds"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
    evening.end().await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_page_follows_the_game_without_storage_and_says_so_when_its_script_has_failed() {
    let evening = Evening::after("new superior Ana:hearts Ben:clubs").await;
    let no_storage = "Object.defineProperty(window, 'localStorage', { get() { throw Error() } })";
    let phone = evening.keeper_with(no_storage).await;
    phone.press(".seats a", "not just Ana").await;
    phone.tap("[data-card='9']").await;
    phone.shows("= 9").await;
    evening.laptop.ok("score Ben 4");
    phone.shows("Ben 4").await;

    let broken = evening.keeper_with("history.replaceState = null").await;
    broken.shows("stopped following the game").await;
    assert!(!phone.text().await.contains("stopped"));
    evening.end().await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn the_minus_box_is_for_the_first_number_and_a_correction_shows_where_it_leads() {
    let evening = Evening::after("new other Rummy Ana Ben --target 100").await;
    let phone = evening.keeper().await;
    phone.write("[name=score-2]", "20").await;
    phone.tap("[name=minus-1]").await;
    phone.write("[name=score-1]", "25").await;
    phone.tap("[data-sign='+']").await;
    phone.write("[name=score-1]", "10").await;
    phone.shows("= -15").await;
    phone.press(".main", "Round 2").await;
    assert_eq!(evening.laptop.totals(), json!([-15, 20]));

    phone.press("a[href^='./more']", "Who is joining?").await;
    phone.write("[name=name]", "Cy").await;
    phone.write("[name=points]", "30").await;
    phone.tap("[name=minus-points]").await;
    phone.press("[data-about^=join] button", "Saved").await;
    assert_eq!(evening.laptop.totals(), json!([-15, 20, -30]));

    phone
        .press("[aria-label='Correct Ben']", "Scores Round 1")
        .await;
    phone.write("[name=score-2]", "0").await;
    phone
        .press(".main", "The game is over. Ben wins with 200!")
        .await;
    phone.shows("Totals: ").await;
    phone.inspect("corrected").await;
    evening.end().await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn what_is_entered_during_a_save_stays_with_its_cell_or_is_said_to_be_lost() {
    let evening = Evening::after("new other Rummy Ana Ben Cy").await;
    let phone = evening.keeper().await;
    phone.write("[name=score-1]", "5").await;
    // The save is held until the test lets it go.
    let hold = "fetch = ((real) => async (address, options) => {
        if (options.method) await new Promise((resolve) => (window.letGo = resolve));
        return real(address, options);
    })(fetch); 0";
    phone.value(hold).await;
    phone.tap(".main").await;
    phone.write("[name=score-2]", "12").await;
    phone.value("letGo()").await;
    phone.shows("Saved: round 1: Ana 5.").await;
    assert_eq!(phone.value("document.activeElement.value").await, "12");

    evening
        .laptop
        .ok("abandon\nnew superior Ana:hearts Ben:clubs");
    phone.shows("Score pile").await;
    phone.tap("[data-card='7']").await;
    phone.tap(".main").await;
    phone.tap("[data-card='8']").await;
    phone.value("letGo()").await;
    phone
        .shows("What you entered during that save was not taken")
        .await;
    phone.shows("Ben Bout 1").await;
    evening.end().await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn going_back_is_told_at_the_top_even_beside_a_score_half_typed() {
    let evening = Evening::after("new other Rummy Ana Ben Cy\nscore Ana 1 Ben 2\nscore Cy 3").await;
    let phone = evening.keeper().await;
    phone.write("[name=score-2]", "20").await;
    evening.laptop.ok("undo");
    phone.shows("gone back to round 1").await;
    assert_eq!(phone.value("one('main > *').matches('.halt')").await, true);
    assert!(!phone.text().await.contains("correct round 2"));
    evening.end().await;
}
