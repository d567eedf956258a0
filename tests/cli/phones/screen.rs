//! A page in real Chromium. With `SCREENSHOTS` set to a folder, it saves pictures there.

use std::env;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::time::Duration;

use chromiumoxide::cdp::browser_protocol::emulation::{
    MediaFeature, SetDeviceMetricsOverrideParams,
};
use chromiumoxide::layout::Point;
use chromiumoxide::page::ScreenshotParams;
use chromiumoxide::{Browser, BrowserConfig, Page};
use futures_util::StreamExt;
use tokio::time::sleep;

use super::phone::{Link, Server};
use crate::support::*;

/// Each save takes 300 ms to reach the laptop.
const SLOW_WIFI: &str = "fetch = ((real) => async (address, options) => {
    if (options.method) await new Promise((resolve) => setTimeout(resolve, 300));
    return real(address, options);
})(fetch.bind(window))";

#[derive(Clone, Copy)]
pub struct Size {
    pub width: i64,
    pub height: i64,
}

pub const PHONE: Size = Size {
    width: 390,
    height: 844,
};
pub const SMALL_PHONE: Size = Size {
    width: 375,
    height: 553,
};
pub const TELEVISION: Size = Size {
    width: 1920,
    height: 1080,
};

pub async fn chromium(laptop: &Laptop) -> Browser {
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

/// A laptop that serves, and a browser for its phones.
pub struct Evening {
    pub laptop: Laptop,
    server: Server,
    browser: Browser,
}

impl Evening {
    pub async fn after(commands: &str) -> Self {
        let laptop = Laptop::after(commands);
        Self {
            server: Server::on(&laptop),
            browser: chromium(&laptop).await,
            laptop,
        }
    }

    pub async fn watcher(&self, size: Size) -> Screen {
        Screen::open(&self.browser, &self.server.watch, size).await
    }

    /// A small phone on slow Wi-Fi.
    pub async fn keeper(&self) -> Screen {
        self.keeper_with(SLOW_WIFI).await
    }

    pub async fn keeper_with(&self, script: &str) -> Screen {
        Screen::open_after(script, &self.browser, &self.server.keep, SMALL_PHONE).await
    }

    pub async fn end(mut self) {
        self.browser.close().await.unwrap();
    }
}

pub struct Screen(pub Page);

impl Screen {
    pub async fn open(browser: &Browser, link: &Link, size: Size) -> Self {
        Self::open_after("", browser, link, size).await
    }

    /// `script` runs before the page's own.
    async fn open_after(script: &str, browser: &Browser, link: &Link, size: Size) -> Self {
        let page = browser.new_page("about:blank").await.unwrap();
        page.evaluate_on_new_document(script).await.unwrap();
        let metrics = SetDeviceMetricsOverrideParams::new(size.width, size.height, 1.0, false);
        page.execute(metrics).await.unwrap();
        page.goto(link.url()).await.unwrap();
        Self(page)
    }

    pub async fn value(&self, script: &str) -> Value {
        let result = self.0.evaluate_expression(script).await.unwrap();
        result.value().cloned().unwrap_or_default()
    }

    pub async fn text(&self) -> String {
        let text = self.value("document.body.innerText").await;
        Vec::from_iter(text.as_str().unwrap().split_whitespace()).join(" ")
    }

    pub async fn until(&self, is_there: impl Fn(&str) -> bool, what: &str) {
        for _ in 0..400 {
            if is_there(&self.text().await) {
                return;
            }
            sleep(Duration::from_millis(50)).await;
        }
        panic!("expected {what:?} in:\n{}", self.text().await);
    }

    pub async fn shows(&self, words: &str) {
        self.until(|text| text.contains(words), words).await;
    }

    /// A page fetches itself again when it connects or comes to the front. That may replace an
    /// element between finding and tapping it, which a finger would never notice.
    pub async fn tap(&self, selector: &str) {
        self.0.bring_to_front().await.unwrap();
        self.has_been_read().await;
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
    pub async fn press(&self, selector: &str, words: &str) {
        self.tap(selector).await;
        self.settles().await;
        self.shows(words).await;
    }

    /// Waits as a person would who has seen someone else's change move the keys.
    async fn has_been_read(&self) {
        self.holds("!savingKeys().some((key) => Date.now() - key.movedAt < REACTION_MS)")
            .await;
    }

    /// Waits until every tap has its answer.
    pub async fn settles(&self) {
        self.holds("waiting.length === 0").await;
    }

    async fn holds(&self, condition: &str) {
        for _ in 0..400 {
            if self.value(condition).await == true {
                return;
            }
            sleep(Duration::from_millis(50)).await;
        }
        panic!("expected {condition} in:\n{}", self.text().await);
    }

    /// Where on the screen this is, for a finger that then stays there.
    pub async fn place_of(&self, selector: &str) -> Point {
        self.0.bring_to_front().await.unwrap();
        self.has_been_read().await;
        let script = format!(
            "(() => {{
                const key = one({selector:?});
                key.scrollIntoView({{ block: 'nearest' }});
                const {{ x, y, width, height }} = key.getBoundingClientRect();
                return [x + width / 2, y + height / 2];
            }})()"
        );
        let (x, y) = serde_json::from_value(self.value(&script).await).unwrap();
        Point::new(x, y)
    }

    pub async fn touch(&self, spot: Point) {
        self.0.click(spot).await.unwrap();
    }

    pub async fn write(&self, selector: &str, text: &str) {
        self.tap(selector).await;
        let field = self.0.find_element(selector).await.unwrap();
        field.press_key("End").await.unwrap();
        field.type_str(text).await.unwrap();
    }

    pub async fn bid(&self, wins: u8, cards: u8) {
        self.tap(&format!("[name=bid][value='{wins}']")).await;
        self.tap(&format!("[name=cards][value='{cards}']")).await;
    }

    pub async fn won(&self, wins: u8, words: &str) {
        let button = format!("[name=won][value='{wins}']");
        self.press(&button, words).await;
    }

    /// Checks that the page fits sideways, and that its controls are large and labelled.
    pub async fn inspect(&self, name: &str) {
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

    pub async fn photograph(&self, folder: &Path, name: &str) {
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
