-- Sides, a hand's total, friendlies, and seasons of one title.

ALTER TABLE games ADD COLUMN hand_totals TEXT; -- what a round's scores may add up to: 26,78
-- A friendly counts for nobody, so its `finishes` is empty.
ALTER TABLE games ADD COLUMN friendly INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN side INTEGER; -- from 1, in a game with partners

ALTER TABLE seasons ADD COLUMN kind TEXT; -- the one title that it holds, or NULL for every game
ALTER TABLE seasons ADD COLUMN stretch INTEGER NOT NULL DEFAULT 0;

DROP VIEW v_rounds;
DROP VIEW v_results;
DROP VIEW v_games;

CREATE VIEW v_games AS
SELECT id AS game, uuid, date, kind, status, rounds, target, round_limit,
       CASE WHEN kind <> 'other' THEN deal END AS deal, started_at, location, note,
       CASE kind WHEN 'blocks' THEN 'Bidding Blocks' WHEN 'superior' THEN 'Superior!' ELSE title END AS title,
       low_wins, hand_totals, friendly
FROM games;

CREATE VIEW v_results AS
SELECT g.game, g.date, g.kind, g.status, p.name AS player, s.position AS seat, s.specialty,
       s.start_points, s.total, s.total - s.start_points AS points, s.place, s.counts,
       s.counts AND s.place = 1 AS won, s.has_left, g.title, p.guest, s.side, g.friendly
FROM v_games g
JOIN seats s ON s.game_id = g.game
JOIN players a ON a.id = s.player_id
JOIN players p ON p.id = a.person_id;

CREATE VIEW v_rounds AS
SELECT g.game, g.date, g.kind, e.round, p.name AS player, e.bid, e.cards, e.won, s.specialty,
       e.pile, e.hand, e.score, e.total, r.dealer = e.seat AS opened, r.dealer_assumed AS opener_assumed,
       g.title, s.side, g.friendly
FROM v_games g
JOIN rounds r ON r.game_id = g.game
JOIN entries e ON e.game_id = r.game_id AND e.round = r.round
JOIN seats s ON s.game_id = e.game_id AND s.seat = e.seat
JOIN players a ON a.id = s.player_id
JOIN players p ON p.id = a.person_id
WHERE e.score IS NOT NULL;
