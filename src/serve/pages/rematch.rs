//! The way from a game that is over to the next one of the same players.

use maud::{Markup, html};
use uuid::Uuid;

use super::PageRequest;
use super::controls::Form;
use crate::serve::steps::Step;

/// The button for a rematch, or the way to the game that these players have started already.
pub fn draw(request: &PageRequest) -> Markup {
    let Some(game) = &request.game else {
        return html! {};
    };
    if let Some(next) = request.next.as_ref().filter(|next| next.is_playing()) {
        let href = request.route.to_game(next.id).href();
        return html! { a.button.main href=(href) { "Go to the next game" } };
    }
    // Two scorekeepers who tap at once then ask for the same game, and only one starts.
    let uuid = Uuid::new_v5(&request.nonce, game.setup().uuid.as_bytes());
    let form = Form::new(request, Step::Rematch).starting(uuid);
    form.draw(html! { button.main { "Rematch" } })
}
