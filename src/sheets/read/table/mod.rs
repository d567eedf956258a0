//! The rows of one table become drafts of games. Each is first given its role, since people put
//! far more in a table than entries.

mod entry;
mod gather;
mod names;
mod role;
mod row;
mod sums;
mod view;

use std::rc::Rc;

pub use gather::Gatherer;
pub use names::Names;
pub use role::Role;
use sums::Sums;
pub use view::View;

use super::layout::{Holds, Layout, Shape};
use super::{Field, Options, Scores, advice, fields, labels};
use crate::hint::Warning;
use crate::rules::Name;
use crate::words::{join, quote};

/// A row's role, and any question that it leaves open.
type Judged = (Role, Option<Warning>);

/// What lasts from one row of a table to the next.
#[derive(Default)]
pub struct Table {
    /// The fields that speak of a whole game, among those that the table has.
    details: Vec<Field>,
    /// Few do, and the rest need not be searched for specialties and the like on every row.
    describes_players: bool,
    has_a_game_a_row: bool,
    /// With rounds across the top, nothing but an empty row may part one game from the next.
    has_games_in_blocks: bool,
    sums: Sums,
    /// The rest is what the entries above had, for cells that are left empty to repeat it.
    line: Option<u32>,

    round: Option<u32>,
    player: Option<Name>,
    dealer: Option<Rc<str>>,
}

impl Table {
    pub fn new(layout: &Layout, options: &Options) -> Self {
        let facts = layout.facts();
        let mut details = Vec::from_iter(layout.shared.iter().map(|(field, _)| field));
        details.retain(|field| Field::TERMS.contains(field) || Field::OF_GAME.contains(field));
        let has_details = layout.columns().any(|it| Field::OF_PLAYER.contains(&it.0));
        let scores = options.scores.or(facts.scores);
        let has_results = matches!(scores, Some(Scores::Final | Scores::Places));
        let has_rounds_across = layout.shape == Shape::Across && facts.numbers_rounds;
        Self {
            details,
            describes_players: has_details || layout.groups.iter().any(|it| it.specialty.is_some()),
            has_a_game_a_row: layout.is_our_grid || (layout.shape == Shape::Pairs && has_results),
            has_games_in_blocks: has_rounds_across && !facts.labels_games,
            ..Self::default()
        }
    }

    /// A row's words propose a role, which yields to the flags, the record and the figures.
    pub fn role(&self, shared: View<'_>, names: &Names) -> Judged {
        let is_broken = || shared.broken_cell().is_some() && !shared.row.is_footer();
        match role::of(shared, names) {
            Role::Entries if self.sums.are_unlabelled_in(shared) => (Role::Totals, None),
            Role::Entries if self.sums.are_nearly_in(shared) => {
                let fate = "is read as play, though it nearly adds up those above";
                let advice = "If it is a total, correct it or delete it.".into();
                (Role::Entries, Some(about(shared, fate).with_hint(advice)))
            }
            Role::Entries => self.as_entries(shared, names),
            role if role != Role::Totals && is_broken() => self.as_entries(shared, names),
            role @ (Role::Totals | Role::Other) => self.as_summary(role, shared, names),
            role => (role, None),
        }
    }

    /// Someone who is called by a word for a total may be one after all.
    fn as_entries(&self, shared: View<'_>, names: &Names) -> Judged {
        let (options, player) = (shared.options, shared.text(Field::Player));
        let is_like_a_sum = shared.layout.holds == Holds::Figures
            && labels::is_total(player)
            && self.sums.bear_out(shared)
            && !options.names_as_player(player)
            && !names.knows(player, options);
        if !is_like_a_sum {
            return (Role::Entries, None);
        } else if options.ignores(player) {
            return (Role::Other, None);
        }
        let doubt = about(shared, "is read as a player, though it adds up those above");
        let question = advice::is_player(player);
        (Role::Entries, Some(doubt.with_hint(question.into())))
    }

    /// A row that is labelled as a summary may have been played after all.
    fn as_summary(&self, role: Role, shared: View<'_>, names: &Names) -> Judged {
        if !role::could_be_play(shared) {
            return (role, None);
        }
        let (options, label) = (shared.options, role::label(shared));
        let is_name = shared.names_player(label);
        let is_proven = self.sums.bear_out(shared);
        let is_player =
            options.names_as_player(label) || (names.knows(label, options) && !is_proven);
        // A word in place of a date could never be read as one.
        let may_be_play = label != shared.text(Field::Date) || label.is_empty();
        let are_places = shared.layout.shape == Shape::Paper && fields::names_a_place(label);
        if (is_name && is_player) || (options.no_total_row && may_be_play) {
            return (Role::Entries, None);
        } else if is_proven || are_places || options.ignores(label) {
            return (role, None);
        }
        let mut doubt = about(shared, "is taken for a summary, and is left out");
        if is_name {
            doubt = about(shared, "is left out").with_hint(advice::is_player(label).into());
        } else if may_be_play {
            doubt = doubt.with_hint(advice::was_row_played().into());
        }
        (role, Some(doubt))
    }

    pub fn read(&mut self, shared: View<'_>, (role, doubt): Judged, games: &mut Gatherer) {
        if let Some(doubt) = doubt {
            games.findings.doubt(games.line, doubt);
            let label = role::label(shared);
            if role != Role::Entries && shared.names_player(label) {
                games.names.left_out.insert(label.to_owned());
            }
        }
        match role {
            Role::Entries => {
                let outcome = self.entries(shared, games);
                games.check(outcome);
            }
            Role::Totals => self.totals(shared, games),
            Role::Section => self.section(shared, games),
            Role::Header | Role::Other => Self::result(shared, games),
        }
    }
}

fn about(shared: View<'_>, fate: &str) -> Warning {
    let cells = join(shared.row.values().take(5), ", ");
    Warning::new(format!("the row {} {fate}", quote(&cells)))
}
