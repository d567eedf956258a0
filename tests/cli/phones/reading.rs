//! That everyone can read their own line, in real Chromium.

use super::screen::*;
use crate::support::*;

const LONG_NAMES: &str = "'Christopher Anderson' 'Christopher Andrews' Robert Michelle";

/// The text of each visible element of these that is cut short or off the first screen.
async fn cut_off(screen: &Screen, selector: &str) -> Value {
    let script = format!(
        "[...document.querySelectorAll({selector:?})].filter((each) => {{
            const own = each.getBoundingClientRect();
            const around = (each.closest('li') || document.body).getBoundingClientRect();
            return each.scrollWidth > each.clientWidth + 1 && each.clientWidth > 0
                || own.right > Math.min(around.right, innerWidth) + 1 || own.bottom > innerHeight;
        }}).map((each) => each.textContent)"
    );
    screen.value(&script).await
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn six_long_names_their_partners_and_the_terms_are_whole_on_a_small_phone() {
    let players = format!("{LONG_NAMES} Eve Flo");
    let evening = Evening::after(&format!("new blocks {players} --friendly --target 250")).await;
    let keeper = evening.keeper().await;
    let watcher = evening.watcher(SMALL_PHONE).await;
    keeper.inspect("six-keep").await;
    watcher.inspect("six-watch").await;
    let names = keeper.value("all('.seats span').map((it) => it.textContent).slice(0, 2)");
    assert_eq!(names.await, json!(["C…Anderson", "C…Andrews"]));
    assert_eq!(
        cut_off(&keeper, ".top p, .seats a, .seats span").await,
        json!([])
    );
    keeper.shows("friendly").await;
    keeper.shows("250").await;
    assert_eq!(
        cut_off(&watcher, ".top p, .board li, .who b").await,
        json!([])
    );

    evening.laptop.ok(&format!(
        "finish\nnew spades {LONG_NAMES} --dealer Michelle"
    ));
    watcher
        .shows("Christopher Andrews & Michelle Michelle deals")
        .await;
    watcher.inspect("sides-watch").await;
    keeper.inspect("sides-keep").await;
    assert_eq!(cut_off(&watcher, ".who b").await, json!([]));
    evening.end().await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_television_has_every_need_and_the_evenings_winner_on_its_first_screen() {
    let evening = Evening::after(&format!(
        "new blocks {LONG_NAMES} Eve Flo Gus Hal
         round 222 222 222 222 222 222 222 222
         round 242 242 242 242 242 242 242 242
         bid 2/4 2/4 2/4 2/4 2/4 2/4 2/4 2/4"
    ))
    .await;
    let television = evening.watcher(TELEVISION).await;
    television.shows("needs exact").await;
    television.inspect("television-needs").await;
    assert_eq!(cut_off(&television, ".need, .who b").await, json!([]));

    evening.laptop.ok("round 242 241 241 241 241 241 241 241");
    for _ in 0..20 {
        evening.laptop.ok("new blocks Eve Flo --totals 100 20");
    }
    television.press("a[href^='./tonight']", "Eve").await;
    television.inspect("television-tonight").await;
    let winners = television.value("one('.winners').textContent").await;
    assert_has(winners.as_str().unwrap(), "Eve");
    assert_eq!(cut_off(&television, ".winners").await, json!([]));
    evening.end().await;
}
