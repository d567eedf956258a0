-- Other games, plain scores, results without rounds, guests, and the rules of seasons.

ALTER TABLE players ADD COLUMN guest INTEGER NOT NULL DEFAULT 0;
CREATE INDEX players_by_person ON players (person_id);

ALTER TABLE games ADD COLUMN title TEXT;     -- NULL for the two games that scorepad knows
ALTER TABLE games ADD COLUMN title_key TEXT; -- derived: no letter case, one Unicode form
ALTER TABLE games ADD COLUMN low_wins INTEGER NOT NULL DEFAULT 0;
-- Derived: the player, place and points of each seat that counts.
ALTER TABLE games ADD COLUMN finishes TEXT NOT NULL DEFAULT '';
UPDATE games SET finishes = (
    SELECT coalesce(group_concat(player_id || ' ' || place || ' ' || (total - start_points), ' ' ORDER BY seat), '')
    FROM seats WHERE game_id = games.id AND counts);
-- Standings read this index and never the table.
DROP INDEX games_in_order;
CREATE INDEX games_in_order ON games (date, started_at, uuid, kind, title, low_wins, finishes);
CREATE INDEX games_by_title ON games (title_key, date, started_at, uuid) WHERE title_key IS NOT NULL;

ALTER TABLE seats ADD COLUMN given_total INTEGER; -- where only the result is known
ALTER TABLE seats ADD COLUMN given_place INTEGER; -- in the finishing order that the table named

ALTER TABLE rounds ADD COLUMN of_scores INTEGER NOT NULL DEFAULT 0; -- it has no bids or piles
ALTER TABLE entries ADD COLUMN given_score INTEGER;

ALTER TABLE seasons ADD COLUMN rank TEXT;
ALTER TABLE seasons ADD COLUMN place_points TEXT; -- from first place down: 5,3,2,1
ALTER TABLE seasons ADD COLUMN best INTEGER;
ALTER TABLE seasons ADD COLUMN min_games INTEGER;

DROP VIEW v_rounds;
DROP VIEW v_results;
DROP VIEW v_games;

CREATE VIEW v_games AS
SELECT id AS game, uuid, date, kind, status, rounds, target, round_limit,
       CASE WHEN kind <> 'other' THEN deal END AS deal, started_at, location, note,
       CASE kind WHEN 'blocks' THEN 'Bidding Blocks' WHEN 'superior' THEN 'Superior!' ELSE title END AS title,
       low_wins
FROM games;

CREATE VIEW v_results AS
SELECT g.game, g.date, g.kind, g.status, p.name AS player, s.position AS seat, s.specialty,
       s.start_points, s.total, s.total - s.start_points AS points, s.place, s.counts,
       s.counts AND s.place = 1 AS won, s.has_left, g.title, p.guest
FROM v_games g
JOIN seats s ON s.game_id = g.game
JOIN players a ON a.id = s.player_id
JOIN players p ON p.id = a.person_id;

CREATE VIEW v_rounds AS
SELECT g.game, g.date, g.kind, e.round, p.name AS player, e.bid, e.cards, e.won, s.specialty,
       e.pile, e.hand, e.score, e.total, r.dealer = e.seat AS opened, r.dealer_assumed AS opener_assumed,
       g.title
FROM v_games g
JOIN rounds r ON r.game_id = g.game
JOIN entries e ON e.game_id = r.game_id AND e.round = r.round
JOIN seats s ON s.game_id = e.game_id AND s.seat = e.seat
JOIN players a ON a.id = s.player_id
JOIN players p ON p.id = a.person_id
WHERE e.score IS NOT NULL;
