//! Tests that need Chromium, shells or man. `cargo test -- --ignored` runs them,
//! as `.ci/run` does.

use std::os::unix::fs::MetadataExt;
use std::path::Path;

use crate::support::*;

/// Loads the report in a frame of each width, and writes what it measures into the page.
const INSPECTOR: &str = r#"<!doctype html><body><pre id="found"></pre>
<iframe src="report.html" width="390" height="800" style="border:0"></iframe>
<iframe src="report.html" width="1280" height="800" style="border:0"></iframe>
<script>
const all = (selector, within) => [...within.querySelectorAll(selector)];
const box = element => element.getBoundingClientRect();
const isClipped = ({text, chart}) =>
  text.left < chart.left - 1 || text.right > chart.right + 1 || text.top < chart.top - 2;
const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > a.height / 4;
const collide = (a, b) => a !== b && a.svg === b.svg && overlap(a.text, b.text);

function inspect(frame) {
  const page = frame.contentDocument;
  const standings = page.querySelector(".standings .scroll");
  all("details", page).forEach(fold => fold.open = true);
  const labels = all("svg", page).flatMap(svg =>
    all("text", svg).map(text => ({text: box(text), chart: box(svg), svg})));
  const background = frame.contentWindow.getComputedStyle(page.body).backgroundColor;
  return {
    pageScrollsSideways: page.documentElement.scrollWidth > page.documentElement.clientWidth,
    standingsScroll: standings.scrollWidth > standings.clientWidth + 1,
    rows: all("tbody tr", standings).length,
    hasCharts: all("svg", page).length >= 3,
    clippedLabels: labels.filter(isClipped).length,
    overlappingLabels: labels.filter(a => labels.some(b => collide(a, b))).length,
    tinyLabels: labels.filter(({text}) => text.height < 8).length,
    fetched: frame.contentWindow.performance.getEntriesByType("resource").length,
    isDark: parseInt(background.slice("rgb(".length)) < 100,
  };
}

onload = () => found.textContent = JSON.stringify(all("iframe", document).map(inspect));
</script>"#;

fn season_of(players: usize) -> Laptop {
    let laptop = Laptop::new();
    let mut random = fastrand::Rng::with_seed(5);
    let mut sheet = "game,date,round,player,bid,cards,won\n".to_owned();
    for game in 0..56 {
        let day = game / 2 + 1;
        for round in 1..=6 {
            for seat in 0..3 {
                let player = (game + seat) % players;
                let bid = random.u8(..5);
                let cards = random.u8(1..=8);
                let won = random.u8(1..5);
                sheet +=
                    &format!("{game},2026-01-{day},{round},Player {player},{bid},{cards},{won}\n");
            }
        }
    }
    laptop.write("season.csv", sheet);
    laptop.ok("import season.csv
         season add Cup --from 2026-01-01 --to 2026-01-31 --place-points 5,3,1 --min-games 3
         export -o report.html");
    laptop
}

#[test]
#[ignore = "needs Chromium"]
fn the_report_fits_a_phone_and_a_desktop_in_light_and_dark() {
    for (players, is_dark) in [(3, false), (14, true), (30, false)] {
        let laptop = season_of(players);
        laptop.write("inspector.html", INSPECTOR);
        let mut browser =
            laptop.program(&std::env::var("CHROMIUM").unwrap_or("chromium".to_owned()));
        browser.args([
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
        ]);
        browser.args([
            "--disable-component-update",
            "--disable-sync",
            "--allow-file-access-from-files",
            "--hide-scrollbars",
            "--dump-dom",
        ]);
        browser.arg(format!(
            "--user-data-dir={}",
            laptop.path("profile").display()
        ));
        browser.arg(format!(
            "--blink-settings=preferredColorScheme={}",
            u8::from(!is_dark)
        ));
        // Chromium will not start as root with its sandbox.
        if laptop.db().metadata().unwrap().uid() == 0 {
            browser.arg("--no-sandbox");
        }
        let page = Ran::from(browser.arg(laptop.path("inspector.html")).output().unwrap());
        let found = page
            .out
            .split("<pre id=\"found\">")
            .nth(1)
            .unwrap_or_else(|| panic!("{}", page.err))
            .split("</pre>")
            .next()
            .unwrap();
        let sound = json!({
            "pageScrollsSideways": false, "standingsScroll": false, "rows": players,
            "hasCharts": true, "clippedLabels": 0, "overlappingLabels": 0, "tinyLabels": 0,
            "fetched": 0, "isDark": is_dark,
        });
        assert_eq!(
            serde_json::from_str::<Value>(found).unwrap(),
            json!([sound, sound]),
            "{players} players"
        );
    }
}

/// Presses Tab after each start of a line in a real interactive shell, and runs the result.
fn assert_completes(shell: &[&str], load: &str) {
    let laptop = Laptop::after(
        r#"new blocks Anastasia "Mary Jo" "Pat O'Hara"
        season add Winterfest --from 2026-01-01 --to 2026-02-01
        new blocks Zebedee Ana --db other.db"#,
    );
    let path = format!(
        "{}:{}",
        Path::new(BINARY).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let mut command = laptop.program(shell[0]);
    command
        .args(&shell[1..])
        .env("PATH", path)
        .env("HOME", laptop.path(""))
        .env("TERM", "dumb")
        .env("SCRIPTS", project("completions"));
    let mut terminal = rexpect::session::spawn_command(command, Some(60_000)).unwrap();
    terminal
        .send_line(&format!("{load}; printf 'lo%s\\n' aded"))
        .unwrap();
    terminal.exp_string("loaded").unwrap();
    for (typed, completed) in [
        ("standi", "<standings>"),
        ("new blocks --targ", "<--target>"),
        ("win Anas", "<Anastasia>"),
        ("pile Anas", "<Anastasia>"),
        ("stats Anastasia --vs Mar", "<Mary Jo>"),
        ("win \"Mar", "<Mary Jo>"),
        ("win 'Mar", "<Mary Jo>"),
        ("win \"Pat", "<Pat O'Hara>"),
        ("win 'Pat", "<Pat O'Hara>"),
        ("--db ~/other.db win Zeb", "<Zebedee>"),
        ("win --db=$HOME/other.db Zeb", "<Zebedee>"),
        ("win --db=~/other.db Zeb", "<Zebedee>"),
        ("win --db 'other.db' Zeb", "<Zebedee>"),
        ("standings --season Wint", "<Winterfest>"),
        ("player set Anastasia --specialty dia", "<diamonds>"),
        ("new superior Anastasia:hea", "<Anastasia:hearts>"),
    ] {
        // Ctrl-A goes to the start of the line, to have it printed and not run.
        terminal
            .send_line(&format!("scorepad {typed}\t\u{1}printf '<%s>' "))
            .unwrap();
        terminal
            .exp_string(completed)
            .unwrap_or_else(|error| panic!("{}: {typed}: {error}", shell[0]));
    }
    terminal.send_line("exit").unwrap();
}

#[test]
#[ignore = "needs bash"]
fn bash_completes_commands_and_names() {
    assert_completes(&["bash", "--norc", "-i"], "source $SCRIPTS/scorepad.bash");
}

#[test]
#[ignore = "needs zsh"]
fn zsh_completes_commands_and_names() {
    assert_completes(
        &["zsh", "-f", "-i"],
        "bindkey -e; fpath=($SCRIPTS $fpath); autoload -U compinit; compinit -u -D",
    );
}

#[test]
#[ignore = "needs fish"]
fn fish_completes_commands_and_names() {
    assert_completes(
        &["fish", "--no-config", "-i"],
        "source $SCRIPTS/scorepad.fish",
    );
}

#[test]
#[ignore = "needs man"]
fn the_man_page_renders_without_warnings() {
    let laptop = Laptop::new();
    laptop.write("scorepad.1", laptop.ok("man").out);
    let page = Ran::from(
        laptop
            .program("man")
            .args(["--warnings", "-l", "scorepad.1"])
            .env("MANWIDTH", "100")
            .output()
            .unwrap(),
    );
    assert_eq!((page.code, page.err.as_str()), (0, ""));
    assert_has(&page.out, "scorepad round Ana 4/5 3 Ben 2/8 2 Cy 1/4 2");
}
