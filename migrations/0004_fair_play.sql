-- Games with rules of their own, tie play-offs, level latecomers, and limits that were raised for
-- one game alone.

-- How a game of the kind `other` scores its rounds, as JSON. NULL for plain scores with no such rule.
ALTER TABLE games ADD COLUMN house_rules TEXT;
-- How many rounds were scored when the table began to play off a shared win.
ALTER TABLE games ADD COLUMN play_off_after INTEGER;
-- Where `reopen` raised a limit, the limits that the game began with.
ALTER TABLE games ADD COLUMN is_extended INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN first_target INTEGER;
ALTER TABLE games ADD COLUMN first_round_limit INTEGER;

-- For someone who is kept level with the worst total, how many of their starting points are for that.
ALTER TABLE seats ADD COLUMN level_points INTEGER;
-- So many of their first absences are not levelled, since the table gave points for those.
ALTER TABLE seats ADD COLUMN settled_absences INTEGER NOT NULL DEFAULT 0;

-- A round's entries show whether it is of bids or of plain scores.
ALTER TABLE rounds DROP COLUMN of_scores;

-- 1 for a blind nil, whose bid is 0.
ALTER TABLE entries ADD COLUMN blind INTEGER;

-- Where the lowest wins, starting points stand in for any rounds that were missed, and so count.
DROP VIEW v_results;
CREATE VIEW v_results AS
SELECT g.game, g.date, g.kind, g.status, p.name AS player, s.position AS seat, s.specialty,
       s.start_points, s.total,
       s.total - iif(g.low_wins AND g.rounds > (SELECT count(score) FROM entries e
           WHERE e.game_id = g.game AND e.seat = s.seat), 0, s.start_points) AS points,
       s.place, s.counts, s.counts AND s.place = 1 AS won, s.has_left, g.title, p.guest, s.side, g.friendly
FROM v_games g
JOIN seats s ON s.game_id = g.game
JOIN players a ON a.id = s.player_id
JOIN players p ON p.id = a.person_id;

DROP VIEW v_rounds;
CREATE VIEW v_rounds AS
SELECT g.game, g.date, g.kind, e.round, p.name AS player, e.bid, e.cards, e.won, s.specialty,
       e.pile, e.hand, e.score, e.total, r.dealer = e.seat AS opened, r.dealer_assumed AS opener_assumed,
       g.title, s.side, g.friendly, e.blind
FROM v_games g
JOIN rounds r ON r.game_id = g.game
JOIN entries e ON e.game_id = r.game_id AND e.round = r.round
JOIN seats s ON s.game_id = e.game_id AND s.seat = e.seat
JOIN players a ON a.id = s.player_id
JOIN players p ON p.id = a.person_id
WHERE e.score IS NOT NULL;
