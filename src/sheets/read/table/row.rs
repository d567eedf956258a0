//! One row goes to the gatherer: its marks, then an entry for each group, then its details.

use std::rc::Rc;

use super::{Gatherer, Table, View, entry, role};
use crate::error::Error;
use crate::rules::{Name, name};
use crate::sheets::read::draft::{Entrant, Entry, Played};
use crate::sheets::read::fields::{names_a_place, names_a_winner};
use crate::sheets::read::findings::{Cell, Located, Problem};
use crate::sheets::read::layout::{Group, Holds, Shape, Subject};
use crate::sheets::read::{Field, advice, cells, dates, grid};
use crate::words::join;

impl Table {
    pub(super) fn section(&mut self, shared: View<'_>, games: &mut Gatherer) {
        Self::result(shared, games);
        self.mark_game(shared, games);
        let is_date = |cell: &Cell<&str>| dates::read_in(cell.text, shared.options.year).is_ok();
        games.mark_date(shared.cell(Field::Date).filter(is_date), shared.options);
        let round = cells::round_number(shared.text(Field::Round));
        self.round = round.ok().or(self.round);
    }

    /// Reads a row such as `Winner, Ben` or `Place, 2, 1` under a game.
    pub(super) fn result(shared: View<'_>, games: &mut Gatherer) {
        let mut words = shared.row.values().flat_map(|text| text.split(':'));
        let label = words.next().unwrap_or_default();
        let mut remark = |name: &str, place: Option<u32>| {
            let is_one_game = games.here.facts.numbers_rounds;
            if let Some(last) = games
                .last_entry_of(name)
                .filter(|it| is_one_game || it.round == 1)
            {
                let remarks = last.remarks.get_or_insert_default();
                remarks.winner = place.is_none().then(|| "yes".to_owned());
                remarks.place = place;
            }
        };
        if names_a_winner(label) {
            words
                .flat_map(name::partners_in)
                .for_each(|name| remark(name.trim(), None));
        }
        for group in shared.layout.groups.iter().filter(|_| names_a_place(label)) {
            let mut own = group.columns.indices().map(|at| shared.row.cell(at));
            if let Some(place) = own.find_map(|text| cells::round_number(text).ok()) {
                remark(group.name(), Some(place));
            }
        }
    }

    pub(super) fn totals(&mut self, shared: View<'_>, games: &mut Gatherer) {
        self.sums.start_afresh();
        if shared.layout.shape == Shape::Long && shared.layout.holds == Holds::Plays {
            return;
        }
        for group in &shared.layout.groups {
            let own = shared.of(group);
            let mut fields = vec![Field::Total, Field::Score];
            if !own.has(Field::Cards) {
                fields.extend([Field::Bid, Field::Pile]);
            }
            let name = Some(group.name()).filter(|name| !name.is_empty());
            if let Some(total) = fields.into_iter().find_map(|field| own.figure(field)) {
                games.add_total(name.unwrap_or(own.text(Field::Player)), total);
            }
        }
    }

    pub(super) fn entries(&mut self, shared: View<'_>, games: &mut Gatherer) -> Located<()> {
        if let Some(cell) = shared.broken_cell() {
            self.section(shared, games);
            return Err(refusal_of_broken(cell));
        }
        let round = self.mark_place(shared, games)?;
        for group in &shared.layout.groups {
            if has_part(shared, group) {
                let outcome = self.entry(shared, group, round, games);
                games.check(outcome);
            }
        }
        for &field in &self.details {
            let outcome = games.add_detail(field, shared.cell(field));
            games.check(outcome);
        }
        if shared.layout.holds == Holds::Figures {
            self.sums.add(shared);
        }
        // With rounds across the top, a row may end in its player's total.
        if let (Shape::Across, Some(total)) = (shared.layout.shape, shared.figure(Field::Total)) {
            if !shared.groups().any(View::has_entry) {
                let advice = "Fill in the rounds, or move games that have only totals to a table \
                              of their own.";
                let error = Error::refused("there is a total but no rounds", advice);
                return Err(shared.blame(Field::Total, error));
            }
            games.add_total(shared.text(Field::Player), total);
        }
        require_no_stray_entry(shared)
    }

    fn mark_game(&mut self, shared: View<'_>, games: &mut Gatherer) {
        if games.mark_game(shared.text(Field::Game)) {
            self.round = None;
        }
        games.mark_table(shared.text(Field::Table));
    }

    /// Says which game the row is of, and returns its round.
    fn mark_place(&mut self, shared: View<'_>, games: &mut Gatherer) -> Located<Option<u32>> {
        let round_above = self.round;
        self.mark_game(shared, games);
        games.mark_date(shared.cell(Field::Date), shared.options);
        let kind = shared.optional(Field::Kind, cells::kind)?;
        games.mark_title(kind, shared.text(Field::Title));
        self.round = self.round_of(shared)?;
        if round_above.is_none() || self.round <= round_above {
            self.player = None;
        }
        let line_above = self.line.replace(shared.row.line);
        let follows_gap = line_above.is_some_and(|above| above + 1 < shared.row.line);
        games.here.is_restart |= self.has_a_game_a_row || (follows_gap && self.has_games_in_blocks);
        if shared.layout.has_whole_rounds() {
            return Ok(Some(games.begin_round(self.round)));
        }
        Ok(self.round)
    }

    fn round_of(&self, shared: View<'_>) -> Located<Option<u32>> {
        let text = shared.text(Field::Round);
        if !shared.has(Field::Round) || (text.is_empty() && shared.is_result_alone()) {
            return Ok(None);
        }
        Ok(Some(match (cells::round_number(text), self.round) {
            (Ok(round), _) => round,
            (_, Some(above)) if text.is_empty() && !shared.layout.has_whole_rounds() => above,
            (_, Some(above)) if shared.options.no_total_row => above.saturating_add(1),
            _ => shared.required(Field::Round, cells::round_number)?,
        }))
    }

    fn entry(
        &mut self,
        shared: View<'_>,
        group: &Group,
        mut round: Option<u32>,
        games: &mut Gatherer,
    ) -> Located<()> {
        let own = shared.of(group);
        match &group.subject {
            Subject::Nothing | Subject::Player(_) | Subject::Place(_) => {}
            Subject::Round(number) => round = Some(*number),
            Subject::Game(label) => {
                games.mark_game(label);
                games.mark_date(shared.cell(Field::Date), shared.options);
            }
            &Subject::Date(at) => {
                let heading = Cell::new(shared.layout.line, at, "", shared.layout.header(at));
                games.mark_date(Some(heading), shared.options);
            }
        }
        let player = self.player(shared, group, games)?;
        let played = entry::played(shared, own)?;
        let mut entrant = Entrant::default();
        if self.describes_players {
            entrant = entry::entrant(shared, group, &played)?;
        }
        let dealer = shared.text(Field::Dealer);
        if self.dealer.as_deref() != Some(dealer) {
            self.dealer = (!dealer.is_empty()).then(|| Rc::from(dealer));
        }
        let column = own.entry_fields().iter().find_map(|&it| own.columns.of(it));
        let is_figure = matches!(played, Played::Figure(_));
        let is_assumed = || shared.optional(Field::DealerAssumed, cells::flag);
        let entry = Entry {
            line: shared.row.line,
            column: column.unwrap_or_default() as u16,
            dealer: self.dealer.clone(),
            is_dealer_assumed: self.dealer.is_some() && is_assumed()? == Some(true),
            opening: own.optional(Field::Opening, entry::opening)?,
            remarks: entry::remarks(shared, group, &player),
            score: own.figure(Field::Score).filter(|_| !is_figure),
            total: own.figure(Field::Total),
            total_below: None,
            round: games.round_for(round, &player, &played),
            player,
            played,
        };
        if let Some(problem) = entry::above_deal(shared, own, &entry.played) {
            games.add_above_deal(problem);
        }
        Ok(games.add_entry(entry, entrant)?)
    }

    fn player(&mut self, shared: View<'_>, group: &Group, games: &mut Gatherer) -> Located<Name> {
        if let Subject::Player(name) = &group.subject {
            return games.names.read(name).map_err(|error| {
                let column = group.columns.indices().min().unwrap_or_default();
                let address = grid::address(shared.layout.line, column);
                let error = error.within(format_args!("under cell {address}"));
                error.with_hint(advice::HEAD_WITH_NAME).into()
            });
        }
        let named = shared.with_name_of(group);
        let text = named.text(Field::Player);
        // A name may stand once for a player's rounds, as a merged cell does once saved as CSV.
        if let ("", Shape::Long, Some(above)) = (text, named.layout.shape, &self.player) {
            return Ok(above.clone());
        }
        let partners = group.partners.iter().map(|&column| named.row.cell(column));
        let members = [text].into_iter().chain(partners);
        let members = members.filter(|name| !name.is_empty());
        let read = match group.partners[..] {
            [] => games.names.read(text),
            _ => games.names.read(&join(members, " & ")),
        };
        let player = read.map_err(|error| named.blame(Field::Player, error))?;
        Ok(self.player.insert(player).clone())
    }
}

fn refusal_of_broken(cell: Cell<&str>) -> Problem {
    let address = grid::address(cell.line, cell.column);
    if cell.text == cells::UNCALCULATED {
        let cause = format!("cell {address} holds a formula with no stored value");
        return Error::refused(cause, advice::RECALCULATE).into();
    }
    let cause = format!("cell {address} holds a spreadsheet's error");
    let advice = "Mend the formula, or type the value.";
    cell.blame(Error::refused(cause, advice))
}

/// Whether the row has an entry for a group, or ought to.
fn has_part(shared: View<'_>, group: &Group) -> bool {
    let own = shared.of(group);
    let is_struck_out = || {
        let figure = own.text(Field::Score);
        shared.layout.holds == Holds::Figures && !figure.is_empty() && cells::is_absent(figure)
    };
    match shared.layout.shape {
        Shape::Long => !is_struck_out(),
        Shape::Pairs => own.has_entry() || (own.is_filled(Field::Player) && !is_struck_out()),
        Shape::Paper | Shape::Across => role::has_entry(shared, group),
    }
}

/// An entry in a column that belongs to no player or round would be lost.
fn require_no_stray_entry(shared @ View { row, layout, .. }: View<'_>) -> Located<()> {
    let is_among_players = |column: usize| {
        let players = layout.columns_of(Field::Score);
        players.iter().any(|&own| own < column) && players.iter().any(|&own| own > column)
    };
    let is_stray = |&(column, text): &(usize, &str)| match layout.holds {
        _ if !cells::has_digit(text) => false,
        Holds::Plays => cells::is_bid(text),
        // Sums often stand to the right of a table, under no header.
        Holds::Figures => layout.header(column).is_empty() && is_among_players(column),
    };
    let searched = row.texts().take_while(|_| layout.shape != Shape::Long);
    let mut stray = searched.enumerate().filter(is_stray);
    if let Some((column, _)) = stray.find(|&(column, _)| layout.is_open(column)) {
        let cause = "this entry is under no player's name";
        let error = Error::refused(cause, "Head the column with the name.");
        return Err(shared.cell_at(column).blame(error));
    }
    Ok(())
}
