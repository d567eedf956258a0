//! The parts that forms are made of.

use maud::{Markup, html};
use serde_json::json;

use super::PageRequest;
use crate::app::{SeenGame, SeenRound};
use crate::rules::{LoadedGame, SeatId};
use crate::serve::fields::{Fields, minus_field};
use crate::serve::steps::Step;

/// A form for one step, which carries the state that it is drawn for.
pub struct Form<'a> {
    request: &'a PageRequest<'a>,
    step: Step,
    /// Tells it from every other form, so that what was entered comes back to it and no other.
    about: String,
    hidden: Vec<(&'static str, String)>,
    /// What a message calls it, such as `Ben's bid`.
    called: String,
    /// What its controls hold to begin with.
    values: Fields,
}

impl<'a> Form<'a> {
    pub fn new(request: &'a PageRequest<'a>, step: Step) -> Self {
        let mut form = Self {
            request,
            step,
            about: step.to_string(),
            hidden: Vec::new(),
            called: "That".to_owned(),
            values: Fields::default(),
        };
        if let Some(game) = &request.game
            && !matches!(step, Step::Start | Step::BringBack)
        {
            form = form.with("game", game.id);
            form.hidden
                .push(("seen", json!(SeenGame::of(game)).to_string()));
        }
        form
    }

    /// Adds a field that says what the form is for.
    pub fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        let value = value.to_string();
        self.about += &format!(" {value}");
        self.hidden.push((name, value));
        self
    }

    /// Makes it a form for cells of the round with this number.
    pub fn in_round(mut self, game: &LoadedGame, number: usize) -> Self {
        let saw = SeenRound::of(&game.record, number);
        self.hidden.push(("saw", json!(saw).to_string()));
        self.about += &format!(" {number}");
        self
    }

    pub fn for_player(self, seat: SeatId) -> Self {
        self.with("player", seat.0)
    }

    pub fn called(self, called: String) -> Self {
        Self { called, ..self }
    }

    /// Controls that are filled in together. The script keeps what is entered in them, on any
    /// page that has this part, for as long as what is on record for these `fields` stands.
    pub fn part(&self, fields: &[&str], controls: Markup) -> Markup {
        let holds = Vec::from_iter(fields.iter().map(|name| self.values.text(name)));
        let name = format!("{} {}", self.about, fields.join(" "));
        html! { div data-part=(name) data-holds=(json!(holds).to_string()) { (controls) } }
    }

    /// Adds the UUID of the game that the form starts.
    pub fn starting(mut self, uuid: uuid::Uuid) -> Self {
        self.hidden.push(("uuid", uuid.to_string()));
        self
    }

    /// Fills a control in with what is on record.
    pub fn holding(mut self, name: &str, value: Option<impl ToString>) -> Self {
        if let Some(value) = value {
            self.values.set(name, value);
        }
        self
    }

    pub fn on_record(&self, name: &str) -> Option<&str> {
        self.values.text(name)
    }

    pub fn is_refused(&self) -> bool {
        self.request.entered(&self.about).is_some()
    }

    pub fn value(&self, name: &str) -> Option<&str> {
        let entered = self.request.entered(&self.about);
        entered.unwrap_or(&self.values).text(name)
    }

    /// The form around its `controls`, under the refusal that it has just met, if any.
    pub fn draw(&self, controls: Markup) -> Markup {
        let mut route = self.request.route.parameters();
        route.retain(|(name, _)| self.hidden.iter().all(|(own, _)| own != name));
        html! {
            form method="post" action="./" autocomplete="off" data-about=(self.about)
                data-called=(self.called) {
                @if self.is_refused() && !self.request.is_asking() { (self.request.refusal.take()) }
                input type="hidden" name="called" value=(self.called);
                input type="hidden" name="step" value=(self.step);
                input type="hidden" name="about" value=(self.about);
                input type="hidden" name="screen" value=(self.request.route.screen);
                @for (name, value) in self.hidden.iter().chain(&route) {
                    input type="hidden" name=(name) value=(value);
                }
                (controls)
            }
        }
    }

    /// The form as one button.
    pub fn button(&self, label: &str) -> Markup {
        self.draw(html! { button { (label) } })
    }

    /// One of several large buttons, of which one stays pressed.
    pub fn choice(&self, name: &str, value: impl ToString, label: impl ToString) -> Markup {
        let value = value.to_string();
        let is_chosen = self.value(name).unwrap_or_default() == value;
        html! {
            label.choice {
                input type="radio" name=(name) value=(value) checked[is_chosen]
                    required[self.step == Step::Bid];
                span { (label.to_string()) }
            }
        }
    }

    pub fn text(&self, name: &str, label: &str, suggestions: Option<&str>) -> Markup {
        html! {
            label.field {
                span { (label) }
                input name=(name) value=[self.value(name)] list=[suggestions]
                    autocapitalize="words" spellcheck="false" autocorrect="off";
            }
        }
    }

    /// A number or a sum that may be below zero.
    pub fn signed(&self, name: &str, label: &str, if_blank: &str) -> Markup {
        let minus = minus_field(name);
        // A page may hold a late score's form beside this round's.
        let id = format!("{} {name}", self.about).replace(' ', "-");
        let controls = html! {
            div.score {
                label for=(id) { (label) " " output {} }
                label.choice {
                    input type="checkbox" name=(minus) value="minus" checked[self.value(&minus).is_some()]
                        aria-label={ "Minus, for " (label) };
                    span aria-hidden="true" { "−" }
                }
                input id=(id) name=(name) value=[self.value(name)] inputmode="numeric"
                    enterkeyhint="next" placeholder=(if_blank);
            }
        };
        self.part(&[name, &minus], controls)
    }

    /// `if_blank` says what leaving it out comes to.
    pub fn number(&self, name: &str, label: &str, if_blank: &str) -> Markup {
        html! {
            label.field {
                span { (label) }
                input name=(name) value=[self.value(name)] inputmode="numeric"
                    placeholder=(if_blank);
            }
        }
    }
}
