//! Reads one player's entry from a row, and says which cell is at fault if it cannot.

use super::draft::{Noted, Played};
use super::fields::{Columns, Field};
use super::problems::in_cell;
use super::{Options, SheetRow, cells};
use crate::error::{Error, Result};
use crate::rules::blocks::{self, Bid, Entry};
use crate::rules::superior::{self, Cards};
use crate::rules::{Kind, SeatId, limits};

/// A row, read through some columns.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub row: &'a SheetRow,
    pub headers: &'a [String],
    pub columns: &'a Columns,
}

impl<'a> View<'a> {
    pub fn text(self, field: Field) -> &'a str {
        self.columns
            .of(field)
            .map_or("", |column| self.row.cell(column))
    }

    pub fn note(self, column: usize) -> Noted {
        let header = self.headers.get(column).cloned().unwrap_or_default();
        Noted {
            line: self.row.line,
            column,
            header,
            text: self.row.cell(column).to_owned(),
        }
    }

    pub fn fault(self, field: Field, error: Error) -> Error {
        match self.columns.of(field) {
            Some(column) => in_cell(error, column, &self.headers[column], self.text(field)),
            None => error,
        }
    }

    pub fn optional<T>(
        self,
        field: Field,
        read: impl FnOnce(&'a str) -> Result<T>,
    ) -> Result<Option<T>> {
        Some(self.text(field))
            .filter(|text| !cells::is_absent(text))
            .map(read)
            .transpose()
            .map_err(|error| self.fault(field, error))
    }

    pub fn required<T>(
        self,
        field: Field,
        what: &str,
        read: impl FnOnce(&'a str) -> Result<T>,
    ) -> Result<T> {
        self.optional(field, read)?
            .ok_or_else(|| {
                match self.columns.has(field) {
            true => self.fault(
                field,
                Error::refused(
                    format!("{what} is missing"),
                    "An empty cell is not a zero. Write 0 for no wins, and none for an empty pile.",
                ),
            ),
            false => Error::refused(
                format!("the sheet has no column for {what}"),
                "Head the columns bid, cards and won, or write each entry as 4/5=3.",
            ),
        }
            })
    }

    pub fn has_entry(self) -> bool {
        [Field::Bid, Field::Cards, Field::Won, Field::Pile]
            .iter()
            .any(|&field| !cells::is_absent(self.text(field)))
    }

    pub fn figure(self, field: Field) -> Option<f32> {
        let text = self.text(field);
        text.parse::<i32>()
            .map(|whole| whole as f32)
            .ok()
            .or_else(|| {
                text.replace(',', ".")
                    .parse()
                    .ok()
                    .filter(|figure: &f32| figure.is_finite())
            })
    }
}

/// `shared` reads the columns of the whole row, and `own` those of one player.
pub fn played(shared: View<'_>, own: View<'_>, options: &Options) -> Result<Played> {
    let has_pile = !cells::is_absent(own.text(Field::Pile)) || !own.columns.has(Field::Bid);
    match shared.optional(Field::Kind, cells::kind)? {
        Some(Kind::Superior) => read_pile(own),
        None if has_pile => read_pile(own),
        _ => read_bid(shared, own, options),
    }
}

fn read_bid(shared: View<'_>, own: View<'_>, options: &Options) -> Result<Played> {
    let deal = shared.optional(Field::Deal, |text| {
        cells::whole(text).and_then(|deal| limits::DEAL.check(deal).map(|()| deal as u8))
    })?;
    let deal = deal.or(options.deal).unwrap_or(blocks::USUAL_DEAL);
    let (bid, won) = match cells::whole(own.text(Field::Bid)) {
        Ok(wins) => (
            own.required(Field::Cards, "the number of cards held", |text| {
                Bid::new(wins, cells::whole(text)?)
            })?,
            None,
        ),
        Err(error)
            if own.columns.has(Field::Cards)
                && !cells::is_absent(own.text(Field::Bid))
                && !cells::is_bid(own.text(Field::Bid)) =>
        {
            return Err(own.fault(Field::Bid, error));
        }
        Err(_) => own.required(Field::Bid, "the bid", |text| {
            let entry = cells::entry(text, options.date_order)?;
            entry
                .bid
                .map(|bid| (bid, entry.won))
                .ok_or_else(|| Error::unreadable("it has no bid", "Write an entry as 4/5=3."))
        })?,
    };
    let won = match (won, own.optional(Field::Won, cells::whole::<u8>)?) {
        (Some(inline), Some(beside)) if inline != beside => {
            return Err(own.fault(
                Field::Won,
                Error::refused(
                    format!("the bid's cell says {inline} wins"),
                    "Give the wins once.",
                ),
            ));
        }
        (Some(won), _) | (_, Some(won)) => won,
        (None, None) => own.required(Field::Won, "the number of wins", cells::whole)?,
    };
    Entry {
        seat: SeatId(0),
        bid: Some(bid),
        won: Some(won),
    }
    .check(deal)
    .map_err(|error| {
        let at_fault = [
            (bid.cards(), Field::Cards),
            (bid.wins(), Field::Bid),
            (won, Field::Won),
        ];
        let field = at_fault
            .into_iter()
            .find(|&(number, _)| number > deal)
            .map(|(_, field)| field)
            .filter(|&field| own.columns.has(field));
        own.fault(
            field.unwrap_or(Field::Bid),
            error.with_hint("Correct the cell, or add --deal N if more cards were dealt."),
        )
    })?;
    Ok(Played::Blocks(bid, won))
}

fn read_pile(own: View<'_>) -> Result<Played> {
    // A pile of one number card may have been saved as `7.0`.
    let cards = |text: &str| {
        cells::whole::<u8>(text)
            .map_or_else(|_| text.replace(['+', ';'], " "), |rank| rank.to_string())
            .parse::<Cards>()
    };
    let pile = own.required(Field::Pile, "the pile", |text| {
        cards(text).and_then(|pile| superior::require_pile(&pile).map(|()| pile))
    })?;
    Ok(Played::Superior(Box::new((
        pile,
        own.optional(Field::Hand, cards)?,
    ))))
}
