//! Keeping score by the forms alone, and that nothing is lost or doubled.

use std::thread;

use super::phone::{Link, Server};
use crate::support::*;

fn games(laptop: &Laptop) -> usize {
    laptop.json("games").as_array().unwrap().len()
}

/// The statuses of several copies of one form, sent at once, from the lowest.
fn send_at_once(link: &Link, form: &str) -> Vec<u16> {
    let mut statuses = thread::scope(|scope| {
        let taps = [(); 3].map(|()| scope.spawn(|| link.post(form).status));
        taps.map(|tap| tap.join().unwrap())
    });
    statuses.sort();
    statuses.to_vec()
}

#[test]
fn a_blocks_game_is_started_entered_corrected_undone_finished_and_repeated() {
    let laptop = Laptop::new();
    let server = Server::on(&laptop);
    let keep = &server.keep;
    keep.save("", "start", "players=Ana%0D%0AMary+Jo,+Cy&target=150");

    keep.save("", "bid", "bid=4&cards=5&won=3")
        .says("Saved: round 1: Ana 4/5=3.");
    // Bids may come before wins, and in any order.
    keep.save("?seat=3", "bid", "bid=1&cards=4");
    keep.save("", "bid", "bid=2&cards=8");
    keep.save("", "bid 1 1 2", "won=2");
    keep.save("", "bid 1 1 3", "won=2");
    assert_eq!(laptop.totals(), json!([10, 13, 13]));

    keep.save("round?round=1&seat=2", "bid", "bid=2&cards=4&won=2")
        .says("bid 2 on card 4, won 2: exact, 100 ÷ 4 = 25");
    assert_eq!(laptop.totals(), json!([10, 25, 13]));
    keep.save("", "undo", "").says("Took back: edit of round 1");
    assert_eq!(laptop.totals(), json!([10, 13, 13]));
    keep.save("", "redo", "");

    keep.save("more", "finish", "")
        .says("Mary Jo wins with 25!");
    keep.save("", "rematch", "");
    assert_includes(&laptop.json("show"), json!({"id": 2, "target": 150}));
    laptop.ok("check");
}

#[test]
fn a_bid_under_way_is_changed_from_the_same_form() {
    let laptop = Laptop::after("new blocks Ana Ben\nbid Ana 4/5 Ben 2/8");
    let server = Server::on(&laptop);
    let asked = server.keep.send("", "bid", "bid=3&cards=5&won=3");
    asked.says("That changes Ana's 4/5 to 3/5=3 in round 1, which was entered elsewhere.");
    server.keep.post(&asked.answer(0));
    server.keep.save("", "bid 1 1 2", "won=2");
    assert_eq!(laptop.totals(), json!([20, 13]));
}

#[test]
fn a_pile_is_given_as_cards_or_as_a_score_once_the_specialty_is_known() {
    let laptop = Laptop::new();
    let server = Server::on(&laptop);
    let keep = &server.keep;
    keep.save(
        "new?kind=superior",
        "start",
        "players=Ana,Ben&hand-penalty=on",
    );
    keep.save("", "specialty", "suit=hearts");
    keep.save("", "pile", "pile=AH+AC+7&hand=4");
    keep.save("", "scores", "score-2=12");
    assert_eq!(laptop.totals(), json!([15, 12]));
    keep.save("round?round=1&seat=1", "pile", "pile=10+9&hand=none");
    assert_eq!(laptop.totals(), json!([19, 12]));
}

#[test]
fn another_game_takes_scores_below_zero_and_players_who_come_and_go() {
    let laptop = Laptop::new();
    let server = Server::on(&laptop);
    let keep = &server.keep;
    keep.save(
        "new?kind=other",
        "start",
        "title=Hearts&players=Ana,Ben&low-wins=true",
    );
    keep.save("", "scores", "score-1=26&minus-1=on&score-2=");
    keep.save("", "scores", "score-1=26&minus-1=on&score-2=3");
    keep.save("round?round=1&seat=2", "scores", "score-1=-26&score-2=4");
    keep.save("more", "join", "name=Cy&points=9");
    keep.save("more", "dealer", "player=3").says("Cy deals");
    keep.save("more", "leave", "player=2");
    assert_eq!(laptop.totals(), json!([-26, 4, 9]));
    keep.save("more", "finish", "").says("Ana wins with -26!");
}

#[test]
fn a_game_that_reached_its_target_offers_to_play_on() {
    let laptop = Laptop::after("new blocks Ana Ben\nround 111 282");
    let server = Server::on(&laptop);
    server.keep.get("more").says("Play on to 150");
    server.keep.save("more", "reopen", "");
    assert_includes(
        &laptop.json("show"),
        json!({"status": "playing", "target": 150}),
    );
}

#[test]
fn a_refusal_stands_by_its_form_and_keeps_what_was_entered() {
    let laptop = Laptop::after("new superior Ana:hearts Ben:clubs");
    let server = Server::on(&laptop);
    let refused = server.keep.send("", "pile", "pile=7+KH");
    assert_eq!(refused.status, 422);
    refused.says("Ana's pile was not saved, because KH is a face card");
    assert_has(&refused.body, "value=\"7 KH\"");
    assert!(!refused.text().contains("Saved"));

    let refused = server.keep.send("new", "start", "players=Zoe&target=50");
    refused.says("takes 2 to 12 players, not 1");
    assert_has(&refused.body, ">Zoe</textarea>");
    assert_has(&refused.body, "value=\"50\"");
    assert_eq!(games(&laptop), 1);
}

#[test]
fn a_form_that_is_sent_again_changes_nothing_more() {
    let laptop = Laptop::after("new blocks Ana Ben\nround 453 282");
    let server = Server::on(&laptop);
    let keep = &server.keep;
    let once = |route: &str, step: &str, entered: &str| {
        let form = keep.get(route).form(step, entered);
        assert_eq!(send_at_once(keep, &form), [200, 409, 409], "{step}");
        form
    };
    once("", "bid", "bid=1&cards=4&won=1");
    once("", "bid", "bid=2&cards=5&won=2");
    assert_eq!(laptop.totals(), json!([35, 33]));
    once("", "undo", "");
    assert_eq!(laptop.totals(), json!([10, 13]));
    once("", "undo", "");
    once("more", "finish", "");
    once("", "rematch", "");
    assert_eq!(games(&laptop), 2);
    let start = once("new", "start", "players=Cy,Dee");
    assert_eq!(games(&laptop), 3);

    // Nor does it bring back a game that has been taken back.
    laptop.ok("undo");
    assert_eq!(keep.post(&start).status, 409);
    assert_eq!(games(&laptop), 2);
}

#[test]
fn two_scorekeepers_start_one_rematch_but_each_their_own_new_game() {
    let laptop = Laptop::after("new blocks Ana Ben\nround 111 282");
    let server = Server::on(&laptop);
    let keep = &server.keep;
    let rematches = ["", "more?game=1"].map(|route| keep.get(route).form("rematch", ""));
    assert_eq!(rematches.map(|form| keep.post(&form).status), [200, 409]);
    keep.get("?game=1").says("Go to the next game");

    let tables = ["players=Cy,Dee", "players=Eve,Flo"];
    let starts = tables.map(|players| keep.get("new").form("start", players));
    assert_eq!(starts.map(|form| keep.post(&form).status), [200, 200]);
}

#[test]
fn an_overtaken_form_never_lands_in_another_round_or_game() {
    let laptop = Laptop::after("new blocks Ana Ben");
    let server = Server::on(&laptop);
    let keep = &server.keep;
    let form = keep.get("").form("bid", "bid=1&cards=1&won=1");
    laptop.ok("round 453 282");
    keep.post(&form)
        .says("Round 1 is over, so that changes Ana's 4/5=3 to 1/1=1 in round 1");
    assert_eq!(laptop.totals(), json!([10, 13]));

    // Neither another player's bid nor another table makes a form stale.

    let form = keep.get("").form("bid", "bid=3&cards=6");
    laptop.ok("bid Ben 2/8\nedit 1 Ben 3\nnew blocks Cy Dee");
    keep.post(&form).says("Saved: round 2: Ana 3/6.");
    assert_eq!(laptop.json("show")["rounds"], json!([]));
}

#[test]
fn an_entry_that_cannot_be_written_is_not_called_saved() {
    let mut laptop = Laptop::after("new blocks Ana Ben");
    laptop.set("SCOREPAD_WAIT", "0");
    let server = Server::on(&laptop);
    let form = server.keep.get("").form("bid", "bid=4&cards=5&won=3");
    let other_program = laptop.sql();
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
    let answer = server.keep.post(&form);
    assert_eq!(answer.status, 503);
    assert!(!answer.text().contains("Saved"));
    drop(other_program);
    server.keep.post(&form).says("Saved");
}

#[test]
fn a_new_title_is_asked_which_total_wins_and_more_changes_the_answer() {
    let laptop = Laptop::new();
    let server = Server::on(&laptop);
    let keep = &server.keep;
    let start = |entered| keep.send("new?kind=other", "start", entered);
    start("title=Hearts&players=Ana,Ben").says("Choose which total wins.");
    start("title=Hearts&players=Ana,Ben&low-wins=false").says("highest wins");
    keep.save("more", "terms", "low-wins=true")
        .says("lowest wins");
    start("title=hearts&players=Ana,Ben").says("lowest wins");
}

#[test]
fn a_score_is_moved_to_the_right_player_and_the_rest_are_given_nothing() {
    let laptop = Laptop::after("new other Gin Ana Ben Cy");
    let server = Server::on(&laptop);
    let keep = &server.keep;
    keep.save("", "scores", "score-1=31&score-2=&score-3=")
        .says("no score yet for Ben and Cy");
    keep.save("", "scores", "score-1=&score-2=31&score-3=")
        .says("Give Ana and Cy 0");
    keep.save("", "rest", "");
    assert_eq!(laptop.totals(), json!([0, 31, 0]));
}

#[test]
fn the_form_stays_with_its_player_and_a_latecomer_has_none() {
    let laptop = Laptop::after("new superior Ana:hearts Ben");
    let server = Server::on(&laptop);
    let keep = &server.keep;
    keep.save("?seat=2", "specialty", "suit=clubs")
        .says("Ben Bout 1");

    laptop.ok("new blocks Ana Ben\nbid Ana 1/4 Ben 2/4\nwin Ana\njoin Cy");
    let page = keep.get("");
    page.says("Cy 0 sits out");
    assert!(!page.body.contains("blocks 2 1 3"));
}

#[test]
fn a_new_game_that_is_undone_can_be_redone_once() {
    let laptop = Laptop::new();
    let server = Server::on(&laptop);
    server.keep.save("", "start", "players=Ana,Ben");
    let redo = server.keep.save("", "undo", "").form("bring-back", "");
    assert_eq!(games(&laptop), 0);
    assert_eq!(send_at_once(&server.keep, &redo), [200, 422, 422]);
    assert_eq!(games(&laptop), 1);
}

#[test]
fn a_phones_apostrophe_is_the_plain_one() {
    let laptop = Laptop::after("new other \"Liar's Dice\" \"O'Neil\" Ben --totals 2 1");
    let server = Server::on(&laptop);
    let entered = "title=Liar%E2%80%99s+Dice&players=O%E2%80%99Neil,Ben";
    server.keep.save("new?kind=other", "start", entered);
    laptop.ok("score O’Neil 3 Ben 1\nfinish");
    let table = laptop.json("standings --kind 'Liar’s Dice'");
    assert_includes(&table[0], json!({"player": "O'Neil", "wins": 2}));
}

#[test]
fn a_doubt_is_asked_with_two_buttons_and_saved_only_with_the_answer() {
    let laptop =
        Laptop::after("new other Cribbage Ana Ben --target 121\nscore 115 118\nscore Ana 8");
    let server = Server::on(&laptop);
    let asked = server.keep.send("more", "finish", "");
    asked.says("It counts, with 0 for Ben That round does not count");
    assert_eq!(laptop.json("show")["status"], "playing");
    server
        .keep
        .post(&asked.answer(0))
        .says("Ana wins with 123!");

    laptop.ok("new other Hearts Ana Ben --hand-total 26");
    let asked = server
        .keep
        .send("?game=2", "scores", "score-1=3&score-2=230");
    asked.says("The scores add up to 233, and not 26. Save it anyway? That is right No");
    assert_eq!(laptop.totals(), json!([0, 0]));
    let answer = asked.answer(0);
    assert_eq!(send_at_once(&server.keep, &answer), [200, 409, 409]);
    assert_eq!(laptop.totals(), json!([3, 230]));
}

#[test]
fn each_named_game_is_started_and_played_to_its_end() {
    let laptop = Laptop::new();
    let server = Server::on(&laptop);
    let keep = &server.keep;
    let start = |word: &str, more: &str| {
        keep.save(
            &format!("new?kind={word}"),
            "start",
            &format!("players=Ana,Ben,Cy,Dee{more}"),
        )
    };
    // Each player has a row of keys, for the bid and then for the tricks. Ben bids first.
    let play = |game: u8, bids: [&str; 4], tricks: [u8; 4]| {
        for (seat, bid) in [2, 3, 4, 1].into_iter().zip(bids) {
            keep.save("", &format!("bid {game} 1 {seat}"), &format!("bid={bid}"));
        }
        for (seat, won) in (1..).zip(tricks) {
            keep.save("", &format!("bid {game} 1 {seat}"), &format!("won={won}"));
        }
        assert_eq!(laptop.json("show")["status"], "finished");
        laptop.totals()
    };
    start("oh-hell", "&hands=7").says("7 cards");
    assert_eq!(
        play(1, ["0", "1", "1", "2"], [2, 1, 1, 3]),
        json!([12, 1, 11, 3])
    );
    start("wizard", "&hands=7");
    assert_eq!(
        play(2, ["0", "1", "1", "2"], [2, 1, 1, 3]),
        json!([40, -10, 30, -20])
    );
    start("spades", "&target=200").says("0 bags");
    assert_eq!(
        play(3, ["blind", "4", "5", "0"], [0, 0, 8, 5]),
        json!([144, 250, 144, 250])
    );
    start("hearts", "&target=26").says("Pass left");
    keep.save("", "scores", "swept=2+26")
        .says("Ben wins with 0!");
    start("euchre", "&target=4");
    keep.save("", "scores", "score-2=4").says("Dee win with 4!");
}
