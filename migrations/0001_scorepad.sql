-- Columns marked "derived" are written by one function from the rules, in the same
-- transaction as the facts they follow from. `scorepad check` recomputes them.

CREATE TABLE players (
    id          INTEGER PRIMARY KEY,
    uuid        TEXT NOT NULL UNIQUE,
    name        TEXT NOT NULL,
    name_key    TEXT NOT NULL, -- derived: no letter case, one Unicode form
    wrestler    TEXT,
    specialty   TEXT,
    merged_into TEXT REFERENCES players (uuid) DEFERRABLE INITIALLY DEFERRED,
    person_id   INTEGER NOT NULL REFERENCES players -- derived: where merged_into ends
) STRICT;
CREATE INDEX players_by_name ON players (name_key);

CREATE TABLE seasons (
    uuid      TEXT PRIMARY KEY,
    name      TEXT NOT NULL,
    first_day TEXT NOT NULL,
    last_day  TEXT NOT NULL CHECK (last_day >= first_day)
) STRICT, WITHOUT ROWID;

CREATE TABLE games (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    uuid         TEXT NOT NULL UNIQUE,
    kind         TEXT NOT NULL,
    date         TEXT NOT NULL,
    started_at   TEXT NOT NULL,
    deal         INTEGER NOT NULL CHECK (deal > 0),
    target       INTEGER CHECK (target > 0),
    round_limit  INTEGER CHECK (round_limit > 0),
    fit          TEXT,
    scoring      TEXT,
    hand_penalty INTEGER,
    basic        INTEGER,
    opener       INTEGER,
    ending       TEXT,
    note         TEXT,
    location     TEXT,
    status       TEXT NOT NULL,   -- derived
    rounds       INTEGER NOT NULL -- derived: how many are scored
) STRICT;
CREATE INDEX games_in_order ON games (date, started_at, uuid, kind);
CREATE INDEX games_playing ON games (date, started_at, uuid) WHERE status = 'playing';

CREATE TABLE seats (
    game_id      INTEGER NOT NULL REFERENCES games,
    seat         INTEGER NOT NULL,
    position     INTEGER NOT NULL,
    player_id    INTEGER NOT NULL REFERENCES players,
    start_points INTEGER NOT NULL,
    has_left     INTEGER NOT NULL,
    specialty    TEXT,
    wrestler     TEXT,
    total        INTEGER NOT NULL, -- derived
    place        INTEGER NOT NULL, -- derived
    counts       INTEGER NOT NULL, -- derived: whether it is in the standings
    PRIMARY KEY (game_id, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player_id);

CREATE TABLE rounds (
    game_id        INTEGER NOT NULL REFERENCES games,
    round          INTEGER NOT NULL CHECK (round > 0),
    opener         INTEGER, -- the seat that was named as opening it
    opener_assumed INTEGER,
    last_winner    INTEGER,
    opening        TEXT,
    opening_basic  INTEGER,
    dealer         INTEGER, -- derived: the opener, named or not
    dealer_assumed INTEGER, -- derived
    PRIMARY KEY (game_id, round)
) STRICT, WITHOUT ROWID;

CREATE TABLE entries (
    game_id  INTEGER NOT NULL,
    round    INTEGER NOT NULL,
    position INTEGER NOT NULL,
    seat     INTEGER NOT NULL,
    bid      INTEGER CHECK (bid >= 0),
    cards    INTEGER CHECK (cards > 0),
    won      INTEGER CHECK (won >= 0),
    pile     TEXT,
    hand     TEXT,
    score    INTEGER, -- derived; NULL while the round is under way
    total    INTEGER, -- derived
    PRIMARY KEY (game_id, round, position),
    FOREIGN KEY (game_id, round) REFERENCES rounds,
    FOREIGN KEY (game_id, seat) REFERENCES seats
) STRICT, WITHOUT ROWID;

-- Challenges and turns, as played.
CREATE TABLE plays (
    game_id INTEGER NOT NULL,
    round   INTEGER NOT NULL,
    number  INTEGER NOT NULL,
    kind    TEXT NOT NULL,    -- win, out, together, in-turn or turn
    seat    INTEGER NOT NULL, -- who won, went out or bid; derived where cards are given
    dealer  INTEGER,          -- derived
    cards   TEXT,
    move    TEXT,
    PRIMARY KEY (game_id, round, number),
    FOREIGN KEY (game_id, round) REFERENCES rounds,
    FOREIGN KEY (game_id, seat) REFERENCES seats
) STRICT, WITHOUT ROWID;

-- The current game is the latest of these that exists, so undo needs no say in it.
CREATE TABLE selections (
    id      INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL
) STRICT;

-- Ancestry for merging. Revisions whose record is gone are its tombstone.
CREATE TABLE revisions (
    record   TEXT NOT NULL, -- game, player or season
    uuid     TEXT NOT NULL,
    revision INTEGER NOT NULL,
    PRIMARY KEY (record, uuid, revision)
) STRICT, WITHOUT ROWID;

CREATE TABLE changes (
    id      INTEGER PRIMARY KEY,
    made_at TEXT NOT NULL,
    summary TEXT NOT NULL,
    game_id INTEGER, -- NULL unless it belongs to one game
    undone  INTEGER  -- NULL while it stands, else its rank in the order of undoing
) STRICT;
CREATE INDEX changes_undone ON changes (undone) WHERE undone IS NOT NULL;

-- Each step holds the state that a record does not have now. Undo and redo swap the two.
CREATE TABLE change_steps (
    change_id INTEGER NOT NULL REFERENCES changes ON DELETE CASCADE,
    position  INTEGER NOT NULL,
    game_id   INTEGER,
    step      TEXT NOT NULL, -- JSON
    PRIMARY KEY (change_id, position)
) STRICT, WITHOUT ROWID;
CREATE INDEX change_steps_by_game ON change_steps (game_id);

-- The views are the stable interface. Columns may be added at the end, never changed.

CREATE VIEW v_games AS
SELECT id AS game, uuid, date, kind, status, rounds, target, round_limit, deal, started_at, location, note
FROM games;

CREATE VIEW v_results AS
SELECT g.id AS game, g.date, g.kind, g.status, p.name AS player, s.position AS seat, s.specialty,
       s.start_points, s.total, s.total - s.start_points AS points, s.place, s.counts,
       s.counts AND s.place = 1 AS won, s.has_left
FROM games g
JOIN seats s ON s.game_id = g.id
JOIN players a ON a.id = s.player_id
JOIN players p ON p.id = a.person_id;

CREATE VIEW v_rounds AS
SELECT g.id AS game, g.date, g.kind, e.round, p.name AS player, e.bid, e.cards, e.won, s.specialty,
       e.pile, e.hand, e.score, e.total, r.dealer = e.seat AS opened, r.dealer_assumed AS opener_assumed
FROM games g
JOIN rounds r ON r.game_id = g.id
JOIN entries e ON e.game_id = r.game_id AND e.round = r.round
JOIN seats s ON s.game_id = e.game_id AND s.seat = e.seat
JOIN players a ON a.id = s.player_id
JOIN players p ON p.id = a.person_id
WHERE e.score IS NOT NULL;
