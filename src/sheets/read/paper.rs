//! The paper layout: a row for each round, and the players across the top. A header alone
//! cannot tell a player from a column of notes, so the rows below it are looked at too.

use super::fields::{Columns, Field};
use super::layout::{Group, Layout, name_the_round};
use super::{SheetRow, cells, dates};
use crate::error::{Result, refuse};
use crate::rules::superior::{Cards, Suit};
use crate::rules::{Kind, name};

/// A possible player, with what their own column holds at the top of the sheet.
struct Candidate<'a> {
    group: Group,
    texts: Vec<&'a str>,
}

impl Candidate<'_> {
    fn has(&self, field: Field) -> bool {
        self.group.columns.has(field)
    }

    fn bids(&self) -> bool {
        let is_bid = |text: &&str| {
            cells::is_bid(text) || (self.has(Field::Won) && dates::is_turned_bid(text))
        };
        (self.has(Field::Won) && self.has(Field::Cards)) || self.texts.iter().any(is_bid)
    }

    fn wrestles(&self) -> bool {
        let has_suit = |text: &&str| {
            cells::is_pile(text) && text.contains(|c: char| !c.is_ascii() || c.is_alphabetic())
        };
        self.group.specialty.is_some()
            || self.has(Field::Specialty)
            || self.has(Field::Pile)
            || self.texts.iter().any(has_suit)
    }

    /// With only two candidates, even bare numbers are their piles.
    fn plays(&self, kind: Kind, candidates: usize) -> bool {
        let is_pile = |text: &&str| {
            cells::is_pile(text) || (candidates == 2 && text.parse::<Cards>().is_ok())
        };
        match kind {
            Kind::Blocks | Kind::Other => {
                self.bids() || self.texts.iter().any(|text| cells::resembles_bid(text))
            }
            Kind::Superior => self.wrestles() || self.texts.iter().any(is_pile),
        }
    }

    fn name(&self) -> &str {
        self.group.name.as_deref().unwrap_or_default()
    }
}

/// `None` if `headers` are a title, a note or a row of entries.
pub fn layout(
    headers: Vec<String>,
    below: &[SheetRow],
    kind: Option<Kind>,
) -> Result<Option<Layout>> {
    let has_figures = |row: &&SheetRow| {
        row.texts().any(|text| {
            cells::resembles_bid(text)
                || text.parse::<Cards>().is_ok()
                || dates::is_turned_bid(text)
        })
    };
    let Some(first) = below
        .iter()
        .find(|row| row.filled() > 1)
        .filter(has_figures)
    else {
        return Ok(None);
    };
    let (mut shared, groups) = read_header(&headers, first);
    name_the_round(&mut shared);
    let is_header = |row: &SheetRow| {
        shared
            .of(Field::Round)
            .is_some_and(|column| Field::named(row.cell(column)).is_some())
    };
    let sample = &below[..below.iter().position(is_header).unwrap_or(below.len())];
    let sampled = |group: Group| {
        let texts = group
            .columns
            .of(Field::Bid)
            .into_iter()
            .flat_map(|column| sample.iter().map(move |row| row.cell(column)));
        Candidate {
            texts: texts.filter(|text| !cells::is_absent(text)).collect(),
            group,
        }
    };
    let candidates: Vec<Candidate<'_>> = groups.into_iter().map(sampled).collect();
    let in_bouts = shared
        .of(Field::Round)
        .is_some_and(|column| headers[column].to_lowercase().contains("bout"));
    let kind = match kind {
        Some(kind) => kind,
        None if candidates.iter().any(Candidate::bids) => Kind::Blocks,
        None if in_bouts || candidates.iter().any(Candidate::wrestles) => Kind::Superior,
        None => return Ok(None),
    };
    let (players, others): (Vec<_>, Vec<_>) = candidates
        .iter()
        .partition(|candidate| candidate.plays(kind, candidates.len()));
    let is_in_first_row = |player: &&Candidate<'_>| {
        player
            .group
            .columns
            .used()
            .any(|column| !first.cell(column).is_empty())
    };
    let is_figures = |player: &&Candidate<'_>| {
        cells::resembles_bid(player.name()) || cells::whole::<i64>(player.name()).is_ok()
    };
    if players.len() < 2 || !players.iter().any(is_in_first_row) || players.iter().all(is_figures) {
        return Ok(None);
    }
    require_one_upright_table(&headers, &players)?;

    let is_empty = |other: &Candidate<'_>| other.texts.is_empty() && other.has(Field::Bid);
    let has_numbers = |other: &&&Candidate<'_>| {
        other
            .texts
            .iter()
            .any(|text| text.starts_with(|c: char| c.is_ascii_digit()))
    };
    let doubtful = others
        .iter()
        .filter(has_numbers)
        .map(|other| other.name().to_owned())
        .collect();
    let seated = candidates
        .iter()
        .filter(|candidate| candidate.plays(kind, candidates.len()) || is_empty(candidate));
    let mut groups: Vec<Group> = seated
        .map(|candidate| Group {
            is_tentative: is_empty(candidate),
            ..candidate.group.clone()
        })
        .collect();
    // One `Total` column after the last player is the row's, not theirs.
    for field in [Field::Score, Field::Total] {
        if groups
            .iter()
            .filter(|group| group.columns.has(field))
            .count()
            < 2
        {
            groups
                .iter_mut()
                .for_each(|group| group.columns.set(field, None));
        }
    }
    if kind == Kind::Superior {
        groups
            .iter_mut()
            .for_each(|group| group.columns.reassign(Field::Bid, Field::Pile));
    }
    Ok(Some(Layout {
        headers,
        shared,
        groups,
        doubtful,
    }))
}

/// Refuses layouts that would otherwise be read as some quite different game.
fn require_one_upright_table(headers: &[String], players: &[&Candidate<'_>]) -> Result<()> {
    let is_round = |text: &str| Field::named(text).is_some_and(|(field, _)| field == Field::Round);
    if headers.iter().filter(|header| is_round(header)).count() > 1 {
        refuse!(
            "the sheet has two tables side by side",
            "Put one below the other."
        );
    }
    let numbers_a_round = |player: &&Candidate<'_>| {
        let word = player.name().trim_end_matches(|c: char| c.is_ascii_digit());
        word != player.name()
            && (is_round(word) || ["r", "hand"].contains(&word.trim().to_lowercase().as_str()))
    };
    if players.iter().all(numbers_a_round) {
        refuse!(
            "the sheet has its rounds across the top",
            "Turn it round (paste it transposed), so that each round is a row."
        );
    }
    Ok(())
}

/// One header from two rows: names across the top, and `bid` and `won` under each.
pub fn stack(top: &SheetRow, under: &SheetRow) -> Option<Vec<String>> {
    let is_per_player =
        |text: &str| Field::named(text).is_some_and(|(field, _)| field.is_per_player());
    let mut player = "";
    let combine = |column: usize| {
        let (above, below) = (top.cell(column), under.cell(column));
        player = if above.is_empty() { player } else { above };
        match below {
            "" => above.to_owned(),
            _ if is_per_player(below) => format!("{player} {below}"),
            _ => below.to_owned(),
        }
    };
    (under.texts().filter(|text| is_per_player(text)).count() >= 2).then(|| {
        (0..top.cells.len().max(under.cells.len()))
            .map(combine)
            .collect()
    })
}

/// Each player's own column is taken for their bid, until the rows say otherwise.
fn read_header(headers: &[String], first: &SheetRow) -> (Columns, Vec<Group>) {
    let (mut shared, mut groups) = (Columns::default(), Vec::<Group>::new());
    for (column, header) in headers.iter().enumerate() {
        let follows_bid = |group: &Group| {
            group
                .columns
                .of(Field::Bid)
                .is_some_and(|bid| bid + 1 == column)
        };
        // A whole entry under a word such as Day or Bet makes it somebody's name.
        let is_name =
            cells::is_whole_entry(first.cell(column)) && !header.to_lowercase().contains("bid");
        match (
            Field::named(header)
                .map(|(field, _)| field)
                .filter(|_| !is_name),
            groups.last_mut(),
        ) {
            (Some(field), Some(group)) if field.is_per_player() => group
                .columns
                .set(field, group.columns.of(field).or(Some(column))),
            (Some(Field::Player), _) => {}
            (Some(field), _) if !field.is_only_ours() => {
                shared.set(field, shared.of(field).or(Some(column)))
            }
            // A name merged across two columns.
            (_, Some(group)) if header.is_empty() && follows_bid(group) => {
                group.columns.set(Field::Won, Some(column))
            }
            (_, None) if matches!(header.as_str(), "#" | "No" | "No." | "Nr" | "Nr.") => {
                shared.set(Field::Round, Some(column))
            }
            _ if header.is_empty() || cells::is_bid(header) => {}
            _ => {
                let (owner, field) = split_header(header, headers);
                let (player, specialty) = split_specialty(owner);
                let is_theirs = |group: &Group| {
                    group.name.as_deref().map(name::key) == Some(name::key(player))
                        && !group.columns.has(field)
                };
                let index = groups.iter().position(is_theirs).unwrap_or(groups.len());
                if index == groups.len() {
                    groups.push(Group {
                        name: Some(player.to_owned()),
                        ..Group::default()
                    });
                }
                groups[index].specialty = groups[index].specialty.or(specialty);
                groups[index].columns.set(field, Some(column));
            }
        }
    }
    (shared, groups)
}

/// `Ana won`, `Ana's wins` or `Won (Ana)` as the player and the field.
fn split_header<'a>(header: &'a str, headers: &[String]) -> (&'a str, Field) {
    let is_gap = |c: char| c.is_whitespace() || "_-:.(".contains(c);
    let field = |text: &str| {
        Field::named(text)
            .map(|(field, _)| field)
            .filter(|field| field.is_per_player())
    };
    let splits = || {
        header
            .match_indices(is_gap)
            .take(16)
            .map(|(at, _)| header.split_at(at))
    };
    let owner_first = splits().find_map(|(owner, rest)| {
        let owner = owner.trim_end_matches(is_gap);
        Some((
            owner
                .strip_suffix("'s")
                .or(owner.strip_suffix("’s"))
                .unwrap_or(owner),
            field(rest)?,
        ))
    });
    let owner_last = || {
        splits()
            .filter_map(|(rest, owner)| {
                Some((
                    owner.trim_start_matches(is_gap).trim_end_matches(')'),
                    field(rest)?,
                ))
            })
            .last()
    };
    // Someone called Mary Hand has no other column that shares her first name.
    let is_shared = |(owner, field): &(&str, Field)| {
        !owner.is_empty()
            && (matches!(field, Field::Bid | Field::Pile)
                || headers
                    .iter()
                    .filter(|other| name::key(other).contains(&name::key(owner)))
                    .count()
                    > 1)
    };
    owner_first
        .or_else(owner_last)
        .filter(is_shared)
        .unwrap_or((header, Field::Bid))
}

/// `Ana (hearts)`, `Ana:hearts` or `Ana ♥` as the player and the suit.
fn split_specialty(text: &str) -> (&str, Option<Suit>) {
    let marked = text
        .rsplit_once(['(', ':'])
        .or_else(|| text.rsplit_once(' ').filter(|(_, mark)| !mark.is_ascii()));
    match marked.map(|(player, mark)| (player.trim(), mark.trim_end_matches(')').parse())) {
        Some((player, Ok(suit))) => (player, Some(suit)),
        _ => (text, None),
    }
}
