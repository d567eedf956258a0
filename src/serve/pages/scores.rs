//! The form for plain scores.

use maud::{Markup, html};

use super::PageRequest;
use super::controls::Form;
use crate::rules::{Cell, LoadedGame, SeatId};
use crate::serve::steps::{Step, minus_field, score_field};

pub fn form<'a>(
    request: &'a PageRequest,
    game: &LoadedGame,
    number: usize,
    seats: &[SeatId],
) -> Form<'a> {
    let mut form = Form::new(request, Step::Scores).in_round(game, number);
    if let &[only] = seats {
        form = form.for_player(only);
    }
    for &seat in seats {
        let Cell::Score(score) = game.cell(number, seat) else {
            continue;
        };
        form = form
            .holding(&score_field(seat), Some(score.abs()))
            .holding(&minus_field(seat), (score < 0).then_some("on"));
    }
    form
}

pub fn draw(form: &Form, game: &LoadedGame, seats: &[SeatId]) -> Markup {
    form.draw(html! {
        @for &seat in seats {
            @let name = game.setup().name(seat);
            @let field = score_field(seat);
            @let minus = minus_field(seat);
            div.score {
                label for=(field) { (name) }
                label.choice {
                    input type="checkbox" name=(minus) checked[form.value(&minus).is_some()]
                        aria-label={ "Minus, for " (name) };
                    span aria-hidden="true" { "−" }
                }
                input id=(field) name=(field) value=[form.value(&field)] inputmode="numeric"
                    enterkeyhint="next";
            }
        }
        button.main { "Save" }
    })
}
