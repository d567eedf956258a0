//! The line of keys under the pad, and the page that `?` shows.

use super::doubt::{NO, YES};
use super::messages;
use super::pad::{HELP, PHONES, Pad, QUIT, TOTALS, UNDO};
use super::question::{EntryMode, Question};
use crate::rules::EntryField;
use crate::view::Page;
use crate::view::grid::{Grid, row, text};

const REFEREE: &str = "referee";

pub struct Key {
    pub name: String,
    pub does: &'static str,
}

pub fn key(name: impl ToString, does: &'static str) -> Key {
    Key {
        name: name.to_string(),
        does,
    }
}

fn key_or_word(letter: char, acts_at_once: bool, does: &'static str) -> Key {
    let enter = if acts_at_once { "" } else { "↵" };
    key(format!("{letter}{enter}"), does)
}

/// The keys that matter now, the most needed first. A narrow screen shows only some.
pub fn keys(pad: &Pad<'_>) -> Vec<Key> {
    if pad.doubt.is_some() {
        let letter =
            |letter: char, does| key_or_word(letter, !pad.could_start_a_name(letter), does);
        let escape = if pad.line.is_empty() { "back" } else { "clear" };
        return vec![letter(YES, "yes"), letter(NO, "no"), key("Esc", escape)];
    }
    if !pad.line.is_empty() {
        return vec![key("Enter", "done"), key("Esc", "clear"), key("F1", "help")];
    }
    let letter = |letter: char, does| key_or_word(letter, pad.acts_at_once(letter), does);
    let help = key(HELP, "help");
    match pad.question() {
        _ if pad.follow_up.is_some() => vec![key("Esc", "back"), help],
        Question::Recount(_) => {
            vec![
                key("Esc", "back"),
                key("Del", "take out"),
                key("←→", "move"),
                help,
            ]
        }
        Question::Retype(_) => {
            vec![
                key("Esc", "back"),
                key("Enter", "edit"),
                key("Del", "clear"),
                key("←↑↓→", "move"),
                help,
            ]
        }
        Question::Nothing => vec![
            key("Enter", "go on"),
            letter(UNDO, "undo"),
            key("↑", "correct"),
            help,
            letter(QUIT, "quit"),
        ],
        question => {
            let has_entries = pad
                .game
                .under_way()
                .is_some_and(|round| round.has_entries());
            let take_back = if has_entries || pad.just_scored.is_some() {
                key("⌫", "take back")
            } else {
                letter(UNDO, "undo")
            };
            let mut keys = vec![help, take_back];
            keys.push(match question {
                Question::Winner(_) => key("←", "correct"),
                _ => key("↑", "correct"),
            });
            // The help page tells of the referee.
            let other = other_mode(pad).filter(|&mode| mode != REFEREE);
            keys.extend(other.map(|does| key("Tab", does)));
            let setup = pad.game.setup();
            if setup.target.is_none() && setup.round_limit.is_none() {
                keys.push(key("finish↵", "ends it"));
            }
            keys.push(letter(QUIT, "quit"));
            keys.push(key(PHONES, "phones"));
            keys.push(key(TOTALS, "totals"));
            keys
        }
    }
}

/// What Tab would switch to.
pub fn other_mode(pad: &Pad<'_>) -> Option<&'static str> {
    let [results, plays] = match pad.game.setup() {
        setup if setup.has_challenges() => ["final wins", "count"],
        setup if setup.has_field(EntryField::Pile) => ["piles", REFEREE],
        _ => return None,
    };
    Some(if pad.mode == EntryMode::Results {
        plays
    } else {
        results
    })
}

/// Each line is what to type, two spaces or more, and what that does.
const BIDS_ON_CARDS: &str = "\
453               bid 4 on card 5, won 3
45 ↵              a bid alone; the wins come once all have bid
Cy 14 ↵           a bid out of turn
Tab               count each challenge, or go back to final wins";

const COUNTING: &str = "\
423               player 4 bids 2 on card 3
1 to 9, then ↵    who won each challenge, and the end of the round
out Ben           Ben has no cards left
tw7w9r2           the referee decides a Together challenge, from the Dealer's card
if3w2 ↵           the referee decides an In-turn challenge";

const TRICKS: &str = "\
2                 a bid, from the dealer's left, and then the tricks
1 ↵               a 1 needs Enter with 10 cards or more
↵                 the last player has the tricks that are left
Cy 2 ↵            a bid out of turn
blind ↵           a blind nil, in a game that has one
2=3 ↵             in a cell, a bid of 2 that won 3";

const PILES: &str = "\
AH 7 10 ↵         a score pile, or none
31 ↵              the score itself";

const TURNS: &str = "\
Tab               follow each turn, or go back to piles
9H 4C ↵           the opening cards
first Ben         or just who started this bout
2H+4H 7C ↵        a bid, and the card drawn
then 6S 3D        a same-number bid
5S reverse JS     a reversal";

const SCORES: &str = "\
31 ↵              a score, which may be negative
2x500+85 ↵        a sum
Ben 23 ↵          a score out of turn
*                 0 for everyone else";

const KEYS: &str = "\
Backspace         take back the last entry of this round
← ↑ ↓ →           go to any cell, to type it again
u, Ctrl-Z         undo
join Dee          seat a latecomer
leave Cy          let a player go
finish            end the game now
@                 put the score on everyone's phone
q, Ctrl-C         quit; each finished entry is saved";

const MORE: &str = "\
=                 the totals in large figures
Delete            clear a cell of this round, or take out a challenge
Esc               clear the line, or come back
Ctrl-P            bring back an earlier line
dealer Ben        Ben dealt this round
redo              put back what was undone
edit 2 --delete   take out round 2
set --target 150  change the terms
abandon           end the game, uncounted
standings         also show, stats, rules, history, games and player
edit --help       more on any command";

/// What a table needs on its first evening fills the first screen, and the rest lies below.
pub fn page(pad: &Pad<'_>) -> Page {
    let mut page = messages::blank();
    // A small screen may have had no room for all of it.
    for block in pad.messages.blocks() {
        page.push(block.clone());
    }
    let (entries, plays) = match pad.game.setup().form().fields {
        [_, EntryField::Cards, _] => (BIDS_ON_CARDS, Some(("While counting", COUNTING))),
        [EntryField::Bid, EntryField::Won] => (TRICKS, None),
        [EntryField::Pile] => (PILES, Some(("The referee", TURNS))),
        _ => (SCORES, None),
    };
    let mut parts = vec![
        ("Entries (↵ is Enter)", entries),
        ("At the table", KEYS),
        ("More", MORE),
    ];
    // Whoever has gone on to them needs those first.
    let at = if pad.mode == EntryMode::Results {
        parts.len()
    } else {
        0
    };
    parts.splice(at..at, plays);
    for (title, lines) in parts {
        let rows = lines.lines().filter_map(|line| line.split_once("  "));
        let rows = rows.map(|(typed, does)| row![format!("{typed:16}"), does.trim_start()]);
        page.gap();
        page.grid(Grid::new([text(title), text("")], rows));
    }
    page.gap();
    page.note("On the pad, * marks who opened a round, and Ch counts its challenges.");
    page
}
