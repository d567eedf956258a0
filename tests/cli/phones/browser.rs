//! A whole evening from the keep link in real Chromium, at a phone's size, with a second page
//! watching. With `SCREENSHOTS` set to a folder, it saves pictures there.

use std::env;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::time::Duration;

use chromiumoxide::cdp::browser_protocol::emulation::{
    MediaFeature, SetDeviceMetricsOverrideParams,
};
use chromiumoxide::page::ScreenshotParams;
use chromiumoxide::{Browser, BrowserConfig, Page};
use futures_util::StreamExt;
use tokio::time::sleep;

use super::phone::{Link, Server};
use crate::support::*;

/// Longer than a double tap, which the page ignores.
const BETWEEN_TAPS: Duration = Duration::from_millis(400);

#[derive(Clone, Copy)]
struct Size {
    width: i64,
    height: i64,
}

const PHONE: Size = Size {
    width: 390,
    height: 844,
};
const TELEVISION: Size = Size {
    width: 1920,
    height: 1080,
};

async fn chromium(laptop: &Laptop) -> Browser {
    let mut config = BrowserConfig::builder()
        .user_data_dir(laptop.path("profile"))
        .launch_timeout(Duration::from_secs(60))
        .viewport(None)
        .args([
            "disable-background-networking",
            "disable-component-update",
            "disable-gpu",
            "disable-quic",
            "disable-sync",
            "no-first-run",
        ]);
    if let Ok(path) = env::var("CHROMIUM") {
        config = config.chrome_executable(path);
    }
    // Chromium will not start as root with its sandbox.
    if laptop.path("").metadata().unwrap().uid() == 0 {
        config = config.no_sandbox();
    }
    let (browser, mut messages) = Browser::launch(config.build().unwrap()).await.unwrap();
    tokio::spawn(async move { while messages.next().await.is_some() {} });
    browser
}

struct Screen(Page);

impl Screen {
    async fn open(browser: &Browser, link: &Link, size: Size) -> Self {
        let page = browser.new_page("about:blank").await.unwrap();
        let metrics = SetDeviceMetricsOverrideParams::new(size.width, size.height, 1.0, false);
        page.execute(metrics).await.unwrap();
        page.goto(link.url()).await.unwrap();
        Self(page)
    }

    async fn value(&self, script: &str) -> Value {
        let result = self.0.evaluate_expression(script).await.unwrap();
        result.value().cloned().unwrap_or_default()
    }

    async fn text(&self) -> String {
        let text = self.value("document.body.innerText").await;
        Vec::from_iter(text.as_str().unwrap().split_whitespace()).join(" ")
    }

    async fn until(&self, is_there: impl Fn(&str) -> bool, what: &str) {
        for _ in 0..400 {
            if is_there(&self.text().await) {
                return;
            }
            sleep(Duration::from_millis(50)).await;
        }
        panic!("expected {what:?} in:\n{}", self.text().await);
    }

    async fn shows(&self, words: &str) {
        self.until(|text| text.contains(words), words).await;
    }

    /// A page fetches itself again when it connects or comes to the front. That may replace an
    /// element between finding and tapping it, which a finger would never notice.
    async fn tap(&self, selector: &str) {
        self.0.bring_to_front().await.unwrap();
        for _ in 0..400 {
            if let Ok(element) = self.0.find_element(selector).await
                && element.click().await.is_ok()
            {
                return;
            }
            sleep(Duration::from_millis(50)).await;
        }
        panic!("cannot tap {selector} in:\n{}", self.text().await);
    }

    /// Taps what leads to another page, and waits for that to show these words.
    async fn press(&self, selector: &str, words: &str) {
        self.tap(selector).await;
        self.shows(words).await;
        sleep(BETWEEN_TAPS).await;
    }

    async fn write(&self, selector: &str, text: &str) {
        self.tap(selector).await;
        let field = self.0.find_element(selector).await.unwrap();
        field.type_str(text).await.unwrap();
    }

    async fn bid(&self, wins: u8, cards: u8) {
        self.tap(&format!("[name=bid][value='{wins}']")).await;
        self.tap(&format!("[name=cards][value='{cards}']")).await;
    }

    async fn won(&self, wins: u8, words: &str) {
        let button = format!("[name=won][value='{wins}']");
        self.press(&button, words).await;
    }

    /// Checks that the page fits sideways, and that its controls are large and labelled.
    async fn inspect(&self, name: &str) {
        const FAULTS: &str = "(() => {
            const controls = 'a, button:enabled, summary, textarea, input:not([type=hidden])';
            const isSmall = ({offsetWidth, offsetHeight}) =>
                offsetHeight > 0 && Math.min(offsetWidth, offsetHeight) < 44 && innerWidth < 900;
            const isLabelled = (control) =>
                control.textContent || control.ariaLabel || control.labels?.length;
            const faults = [...document.querySelectorAll(controls)]
                .filter((control) => isSmall(control) || !isLabelled(control))
                .map((control) => control.outerHTML);
            if (document.documentElement.scrollWidth > innerWidth) faults.push('too wide');
            return faults;
        })()";
        if let Ok(folder) = env::var("SCREENSHOTS") {
            self.photograph(Path::new(&folder), name).await;
        }
        assert_eq!(self.value(FAULTS).await, json!([]), "{name}");
    }

    async fn photograph(&self, folder: &Path, name: &str) {
        self.0.bring_to_front().await.unwrap();
        for scheme in ["dark", "light"] {
            let feature = MediaFeature::new("prefers-color-scheme", scheme);
            self.0.emulate_media_features(vec![feature]).await.unwrap();
            let file = folder.join(format!("{name}-{scheme}.png"));
            let whole_screen = ScreenshotParams::default();
            self.0.save_screenshot(whole_screen, file).await.unwrap();
        }
    }
}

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
    watcher.shows("bid 4/5").await;
    keeper.bid(2, 8).await;
    keeper.inspect("blocks").await;

    // The second half of a double tap must not become Ana's wins.
    let button = keeper.0.find_element("[name=won][value='2']").await;
    let point = button.unwrap().clickable_point().await.unwrap();
    keeper.0.click(point).await.unwrap();
    keeper.0.click(point).await.unwrap();
    keeper.shows("Ben 2/8=2").await;
    sleep(BETWEEN_TAPS).await;
    keeper.won(3, "Saved: round 1: Ana 4/5=3.").await;
    watcher.shows("1st Ben deals +13 in round 1 13").await;

    keeper
        .press("[aria-label='Correct Ana']", "Same wins")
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
    keeper.won(1, "Ana wins with 110!").await;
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
    keeper.press("a[href='./new']", "clockwise").await;
    keeper.press("a[href$=superior]", "clockwise").await;
    keeper.tap("[data-name=Ben]").await;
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
    keeper.press("a[href='./new']", "clockwise").await;
    keeper.press("a[href$=other]", "Which game?").await;
    keeper.write("[name=title]", "Hearts").await;
    keeper.tap("[data-name=Ana]").await;
    keeper.write("textarea", "Cy").await;
    keeper.tap("[name=low-wins][value=true]").await;
    keeper.inspect("new").await;
    keeper.press(".main", "Scores Round 1").await;
    keeper.write("#score-1", "26").await;
    keeper.write("#score-2", "10").await;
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
async fn tables_of_two_four_and_twelve_fit_a_phone_and_a_television() {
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
    let watcher = Screen::open(&browser, &server.watch, PHONE).await;
    for players in [2, 4, 12] {
        laptop.ok(&format!("new blocks {}", NAMES[..players].join(" ")));
        for round in 0..5 {
            let entry = |seat: usize| format!("{}{}2", 1 + (seat + round) % 3, 4 + seat % 5);
            let entries = Vec::from_iter((0..players).map(entry));
            laptop.ok(&format!("round {}", entries.join(" ")));
        }
        laptop.ok("bid Ana 2/3");
        let keeper = Screen::open(&browser, &server.keep, PHONE).await;
        keeper.inspect(&format!("keep-{players}")).await;
        watcher.shows("bid 2/3").await;
        watcher.inspect(&format!("watch-{players}")).await;
        watcher
            .value("scrollTo(0, document.body.scrollHeight)")
            .await;
        watcher.inspect(&format!("watch-foot-{players}")).await;
        watcher.value("scrollTo(0, 0)").await;
        television.shows("bid 2/3").await;
        television.inspect(&format!("television-{players}")).await;
        let hidden = "(({scrollHeight, clientHeight}) => scrollHeight - clientHeight)\
            (document.querySelector('.standing'))";
        assert_eq!(television.value(hidden).await, 0, "{players} players");
        keeper.0.close().await.unwrap();
        laptop.ok("finish");
        watcher.shows("Send to BG Stats").await;
        television.shows("Send to BG Stats").await;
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
