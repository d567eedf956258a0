//! Evenings in real Chromium, at the sizes of phones and of a television.

use std::time::Duration;

use tokio::time::sleep;

use super::phone::Server;
use super::screen::*;
use crate::support::*;

#[tokio::test]
#[ignore = "needs Chromium"]
async fn an_evening_is_kept_on_one_phone_while_another_watches() {
    let laptop = Laptop::new();
    let server = Server::on(&laptop);
    let mut browser = chromium(&laptop).await;
    let watcher = Screen::open(&browser, &server.watch, PHONE).await;
    let keeper = Screen::open(&browser, &server.keep, PHONE).await;
    watcher.shows("No game yet").await;

    play_blocks(&laptop, &keeper, &watcher).await;
    play_superior(&keeper, &watcher).await;
    play_hearts(&keeper, &watcher).await;
    watcher.press("a[href^='./tonight']", "Superior!").await;
    watcher.inspect("tonight").await;
    watcher.press("a[href^='./season']", "Places go by").await;
    watcher.inspect("season").await;
    browser.close().await.unwrap();
}

async fn play_blocks(laptop: &Laptop, keeper: &Screen, watcher: &Screen) {
    keeper.write("textarea", "Ana, Ben").await;
    // A redrawn page must not take the keyboard from whoever is typing.
    keeper.value("refresh()").await;
    assert_eq!(keeper.value("document.activeElement.name").await, "players");
    keeper.press(".main", "Saved: new").await;
    keeper.bid(4, 5).await;
    keeper.press(".later", "Saved: round 1: Ana 4/5.").await;
    watcher.shows("bid 4 on card 5").await;
    keeper.bid(2, 8).await;
    keeper.inspect("blocks").await;

    // The second half of a double tap must not become Ana's wins.
    let button = keeper.0.find_element("[name=won][value='2']").await;
    let point = button.unwrap().clickable_point().await.unwrap();
    keeper.0.click(point).await.unwrap();
    keeper.0.click(point).await.unwrap();
    keeper.shows("Ben 2/8=2").await;
    keeper.settles().await;
    keeper.won(3, "Saved: round 1: Ana 4/5=3.").await;
    watcher.shows("1st Ben deals +13 in round 1 13").await;

    keeper
        .press("[aria-label='Correct Ana']", "Ana Round 1")
        .await;
    keeper.inspect("correction").await;
    keeper.won(4, "exact, 100 ÷ 5 = 20").await;
    watcher.shows("1st Ana +20 in round 1 20").await;
    keeper.press("[data-about^=undo] button", "Took back").await;
    keeper.press("main > .button", "Ana Round 2").await;

    // A change from the laptop leaves the taps so far in place.
    keeper.bid(1, 1).await;
    laptop.ok("bid Ben 0/4");
    keeper.shows("Last: round 2: bid Ben 0/4").await;
    keeper.won(1, "Saved: round 2: Ana 1/1=1.").await;
    keeper
        .press(
            "[data-about='bid 1 2 2'] [name=won][value='1']",
            "Ana wins with 110!",
        )
        .await;
    watcher.shows("Ana wins with 110!").await;
    assert_eq!(laptop.totals(), json!([110, 26]));
    keeper.inspect("finished").await;
    keeper.press(".main", "Game 2").await;
    watcher.shows("Game 2").await;
    keeper.press("a[href^='./more']", "Who is joining?").await;
    keeper.inspect("more").await;
    keeper
        .press("[data-about^=abandon] button", "Abandoned")
        .await;
}

async fn play_superior(keeper: &Screen, watcher: &Screen) {
    keeper.press("a[href^='./new']", "clockwise").await;
    keeper.tap("[data-name=Ben]").await;
    keeper.press("a[href$=superior]", "clockwise").await;
    keeper.press(".main", "exactly two players").await;
    keeper.inspect("new-refused").await;
    keeper.tap("[data-name=Ana]").await;
    keeper.press(".main", "Ben's specialty").await;
    keeper.inspect("specialty").await;
    keeper.press("[value=clubs]", "Score pile").await;
    for card in ["AC", "AH", "10", "9"] {
        keeper.tap(&format!("[data-card='{card}']")).await;
    }
    keeper.tap("[data-erase]").await;
    keeper.shows("= 22").await;
    keeper.inspect("pile").await;
    keeper.press(".main", "Ana Bout 1").await;
    keeper.tap("summary").await;
    keeper.write(".score > input", "30").await;
    keeper.press("details .main", "Bout 2").await;
    watcher.shows("AC (11, specialty) + AH (1) + 10 = 22").await;
    keeper.press("a[href^='./more']", "Finish").await;
    keeper
        .press("[data-about^=finish] button", "Ana wins with 30!")
        .await;
}

async fn play_hearts(keeper: &Screen, watcher: &Screen) {
    keeper.press("a[href^='./new']", "clockwise").await;
    keeper.press("a[href$=other]", "Which game?").await;
    keeper.write("[name=title]", "Hearts").await;
    keeper.tap("[data-name=Ana]").await;
    keeper.write("textarea", "Cy").await;
    keeper.tap("[name=low-wins][value=true]").await;
    keeper.inspect("new").await;
    keeper.press(".main", "Scores Round 1").await;
    keeper.write("[name=score-1]", "26").await;
    keeper.write("[name=score-2]", "10").await;
    keeper.tap("[name=minus-2]").await;
    keeper.inspect("scores").await;
    keeper.press(".main", "Scores Round 2").await;
    watcher.shows("1st Cy deals -10 in round 1").await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_page_keeps_its_scores_while_the_laptop_is_gone_and_then_catches_up() {
    let laptop = Laptop::after("new blocks Ana Ben\nround 453 282");
    let server = Server::on(&laptop);
    let mut browser = chromium(&laptop).await;
    let keeper = Screen::open(&browser, &server.keep, PHONE).await;
    let (_, port) = server.keep.host.split_once(':').unwrap();
    let port = port.parse().unwrap();
    drop(server);
    keeper.shows("may be stale").await;
    keeper.bid(1, 4).await;
    keeper.won(1, "did not confirm").await;
    keeper.shows("Ben 13").await;
    keeper.inspect("stale").await;

    laptop.ok("edit 1 Ben 2/4 2");
    let _server = Server::at(&laptop, port, "");
    keeper.shows("Ben 25").await;
    keeper
        .until(|text| !text.contains("stale"), "no warning")
        .await;
    keeper.won(1, "Saved: round 2: Ana 1/4=1.").await;
    browser.close().await.unwrap();
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn tables_of_two_six_and_twelve_fit_a_phone_and_a_television() {
    const NAMES: [&str; 12] = [
        "Ana",
        "Bartholomew",
        "Cy",
        "Dee",
        "Eve",
        "Flo",
        "Gus",
        "Hal",
        "Ines",
        "Jo",
        "Kit",
        "Lou",
    ];
    let laptop = Laptop::new();
    let server = Server::on(&laptop);
    let mut browser = chromium(&laptop).await;
    let television = Screen::open(&browser, &server.watch, TELEVISION).await;
    let watcher = Screen::open(
        &browser,
        &server.watch,
        Size {
            width: 360,
            height: 640,
        },
    )
    .await;
    for players in [2, 6, 12] {
        laptop.ok(&format!("new blocks {}", NAMES[..players].join(" ")));
        for round in 0..5 {
            let entry = |seat: usize| format!("{}{}2", 1 + (seat + round) % 3, 4 + seat % 5);
            let entries = Vec::from_iter((0..players).map(entry));
            laptop.ok(&format!("round {}", entries.join(" ")));
        }
        laptop.ok("bid Ana 2/3");
        let keeper = Screen::open(
            &browser,
            &server.keep,
            Size {
                width: 360,
                height: 640,
            },
        )
        .await;
        keeper.inspect(&format!("keep-{players}")).await;
        watcher.shows("bid 2 on card 3").await;
        watcher.inspect(&format!("watch-{players}")).await;
        watcher
            .value("scrollTo(0, document.body.scrollHeight)")
            .await;
        watcher.inspect(&format!("watch-foot-{players}")).await;
        watcher.value("scrollTo(0, 0)").await;
        television.shows("bid 2 on card 3").await;
        television.inspect(&format!("television-{players}")).await;
        let hidden = "(({scrollHeight, clientHeight}) => scrollHeight - clientHeight)\
            (document.querySelector('.standing'))";
        assert_eq!(television.value(hidden).await, 0, "{players} players");
        keeper.0.close().await.unwrap();
        laptop.ok("finish");
        watcher.shows("Send to BG Stats").await;
        television.shows("win").await;
        assert!(!television.text().await.contains("BG Stats"));
        television
            .inspect(&format!("television-over-{players}"))
            .await;
    }
    television
        .press("a[href^='./season']", "Places go by")
        .await;
    television.inspect("television-season").await;
    browser.close().await.unwrap();
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn two_phones_enter_at_once_and_no_tap_goes_to_another_player() {
    let laptop = Laptop::after("new blocks Ana Ben Cy");
    let server = Server::on(&laptop);
    let mut browser = chromium(&laptop).await;
    let small = SMALL_PHONE;
    let anas = Screen::open(&browser, &server.keep, small).await;
    let bens = Screen::open(&browser, &server.keep, small).await;
    anas.inspect("small").await;
    let keys_in_view = "document.querySelector('[name=won][value=\"8\"]').getBoundingClientRect().bottom \
        <= document.querySelector('.screens').getBoundingClientRect().top";
    assert_eq!(anas.value(keys_in_view).await, true);

    // Taps outlast a visit to another player, and another phone's bid.
    bens.press(".seats a:nth-child(2)", "not just Ben").await;
    bens.bid(2, 8).await;
    bens.press(".seats a:nth-child(3)", "not just Cy").await;
    bens.press(".seats a:nth-child(2)", "not just Ben").await;
    anas.bid(4, 5).await;
    anas.press(".later", "Saved: round 1: Ana 4/5.").await;
    bens.press(".later", "Saved: round 1: Ben 2/8.").await;
    bens.shows("not just Ben").await;

    // What was half entered for Cy is not lost in silence when Cy bids elsewhere.
    anas.shows("Cy Round 1").await;
    anas.tap("[name=bid][value='3']").await;
    laptop.ok("bid Cy 1/4");
    anas.shows("Now the wins").await;
    anas.shows("Cy's bid (3) was not saved").await;
    anas.tap(".dismiss").await;
    anas.inspect("wins").await;

    let point = anas.place_of("[name=won][value='2']").await;
    for pause in [380, 900, 400] {
        anas.0.click(point).await.unwrap();
        sleep(Duration::from_millis(pause)).await;
    }
    anas.shows("bid 4 on card 5, won 2 ").await;
    assert_eq!(anas.text().await.matches(", won").count(), 1);

    // A phone that scans the code again is still Ben's.
    let again = Screen::open(&browser, &server.keep, small).await;
    again.shows("Ben's wins").await;
    browser.close().await.unwrap();
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn what_is_being_typed_outlasts_a_change_and_takes_in_a_correction() {
    let laptop = Laptop::after("new other Rummy Ana Ben Cy Dee\nscore Ana -5 Cy 7");
    let server = Server::on(&laptop);
    let mut browser = chromium(&laptop).await;
    let phone = Screen::open(&browser, &server.keep, PHONE).await;
    phone.tap("[name=minus-1]").await;
    phone.write("[name=score-2]", "12").await;
    laptop.ok("edit open Cy 9");
    phone.shows("Cy 9").await;
    assert_eq!(phone.value("document.activeElement.name").await, "score-2");
    phone.press(".main", "changes Ana's -5 to 5").await;
    phone.press("[name=answers]", "no score yet for Dee").await;
    phone.inspect("missing").await;
    phone.press(".warning button", "Round 2").await;
    assert_eq!(laptop.totals(), json!([5, 12, 9, 0]));
    browser.close().await.unwrap();
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn six_tabs_stay_live_and_each_phone_follows_its_own_table() {
    let laptop = Laptop::after("new blocks Ana Ben");
    let server = Server::on(&laptop);
    let mut browser = chromium(&laptop).await;
    let first = Screen::open(&browser, &server.watch, PHONE).await;
    laptop.ok("new blocks Cy Dee");
    let mut seconds = Vec::new();
    for _ in 0..5 {
        seconds.push(Screen::open(&browser, &server.watch, PHONE).await);
    }
    laptop.ok("round 111 282 --game 1\nnew blocks Eve Flo\nresume 2");
    first.shows("Ana wins with 100!").await;
    laptop.ok("rematch --game 1");
    first.shows("Game 4").await;
    seconds[0].shows("Ana, Ben · Bidding Blocks").await;
    seconds[0].shows("Game 2").await;
    laptop.ok("undo");
    first.shows("Ana wins with 100!").await;
    browser.close().await.unwrap();
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_question_keeps_what_was_typed_until_it_is_answered() {
    let laptop = Laptop::after("new other Hearts Ana Ben --hand-total 26");
    let server = Server::on(&laptop);
    let mut browser = chromium(&laptop).await;
    let keeper = Screen::open(&browser, &server.keep, PHONE).await;
    keeper.write("[name=score-1]", "3").await;
    keeper.write("[name=score-2]", "230").await;
    keeper.press(".main", "add up to 233").await;
    keeper.inspect("question").await;
    keeper.tap(".question .dismiss").await;
    keeper.value("refresh()").await;
    assert_eq!(keeper.value("one('[name=score-2]').value").await, "230");
    assert_eq!(laptop.totals(), json!([0, 0]));
    keeper.press(".main", "add up to 233").await;
    // The question goes with the entry that it was about.
    keeper.write(".score [name=score-1]", "").await;
    keeper
        .value("one('[name=score-1]').dispatchEvent(new Event('input', {bubbles: true}))")
        .await;
    assert_eq!(keeper.value("all('.question').length").await, 0);
    keeper.value("one('[name=score-1]').value = '3'").await;
    keeper.press(".main", "add up to 233").await;
    keeper.press("[name=answers]", "Saved: round 1").await;
    assert_eq!(laptop.totals(), json!([3, 230]));
    browser.close().await.unwrap();
}
