//! Whose an entry is. Each player keeps the spelling that came first.

use std::borrow::Cow;
use std::collections::HashMap;
use std::rc::Rc;

use crate::error::{Error, Result, refuse};
use crate::question::doubt;
use crate::rules::{Name, name};
use crate::sheets::read::{Field, Options, Subject, View, advice, cells};
use crate::words::{join, quote};

#[derive(Default)]
pub struct Players {
    by_key: HashMap<String, Name>,
    /// Most rows repeat a spelling, which is far cheaper to look up than to make a key of.
    pub by_spelling: HashMap<String, Rc<[Name]>>,
}

impl Players {
    /// One player, or with `--partners` each of the names that stand together. A name may stand
    /// once for a player's rounds, so an empty cell takes the one `above`.
    pub fn of<'a>(
        &mut self,
        own: View<'a>,
        above: &mut &'a str,
        options: &Options,
    ) -> Result<Rc<[Name]>> {
        let (part, shared) = (own.part, &own.plan().shared);
        let columns = if part.names.is_empty() { shared } else { part };
        let names = columns.names.iter().map(|&at| own.row.cell(at));
        let text: Cow<'a, str> = match (&part.of, own.text(Field::Player)) {
            (Subject::Player(name), _) => name.into(),
            _ if columns.names.len() > 1 => join(names.filter(|it| !it.is_empty()), " & ").into(),
            (Subject::Row, "") => (*above).into(),
            (_, name) => {
                *above = name;
                name.into()
            }
        };
        if let Some(known) = self.by_spelling.get(&*text) {
            return Ok(Rc::clone(known));
        }
        let blame = |error: Error| match part.of {
            Subject::Player(_) => error.within(quote(&text)).with_hint(advice::HEAD_WITH_NAME),
            _ => own.blame(Field::Player, error),
        };
        let members = members_in(&text, own, options)?.into_iter();
        let players: Result<Rc<_>> = members.map(|it| self.first_spelling(it)).collect();
        let players = players.map_err(blame)?;
        self.by_spelling.insert(text.into(), Rc::clone(&players));
        Ok(players)
    }

    fn first_spelling(&mut self, text: &str) -> Result<Name> {
        if cells::is_broken(text) {
            refuse!("a failed formula stands for a name", "Type the name.");
        }
        let name: Name = text.parse()?;
        let first = self.by_key.entry(name::exact_key(name.as_str()));
        Ok(first.or_insert(name).clone())
    }
}

fn members_in<'t>(text: &'t str, own: View<'_>, options: &Options) -> Result<Vec<&'t str>> {
    // A comma joins partners only where nothing else does, since it may also follow a surname.
    let mut members = name::partners_in(text);
    if members.len() == 1 {
        members = text.split_terminator(',').map(str::trim).collect();
    }
    let is_one = own.plan().has_plays() || own.plan().is_ours || options.known_players.has(text);
    let [flag, value] = match own.part.names[..] {
        _ if members.len() < 2 || options.players.has(text) => return Ok(vec![text]),
        _ if options.partners => return Ok(members),
        [_, _, ..] => ["--ignore", own.name_of(Field::Player)],
        _ if is_one => return Ok(vec![text]),
        _ => ["--player", text],
    };
    Err(doubt! {
        "{text:.80} could be partners, or one player", "Are those names partners?",
        ["--partners"] => "they are partners",
        [flag, value] => "there is one player",
    })
}
