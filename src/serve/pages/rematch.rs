//! The way from a game that is over to the next one of the same players.

use maud::{Markup, html};
use uuid::Uuid;

use super::PageRequest;
use super::controls::Form;
use crate::rules::LoadedGame;
use crate::serve::route::Route;
use crate::serve::steps::Step;

/// The button for a rematch, or the way to one that somebody has started already.
pub fn draw(request: &PageRequest) -> Markup {
    let Some(game) = &request.game else {
        return html! {};
    };
    if let Some(next) = request.open.iter().find(|next| is_rematch_of(game, next)) {
        let href = Route::of_game(next.id).href();
        return html! { a.button.main href=(href) { "Go to the rematch" } };
    }
    // Two scorekeepers who tap at once then ask for the same game, and only one starts.
    let uuid = Uuid::new_v5(&request.nonce, game.setup().uuid.as_bytes());
    let form = Form::new(request, Step::Rematch).starting(uuid);
    form.draw(html! { button.main { "Rematch" } })
}

fn is_rematch_of(old: &LoadedGame, next: &LoadedGame) -> bool {
    let players =
        |game: &LoadedGame| Vec::from_iter(game.setup().playing().map(|seat| seat.player));
    next.id > old.id && next.setup().title() == old.setup().title() && players(next) == players(old)
}
