-- What a table agrees for one game alone.

-- How many rounds were scored when the table began to play off a shared win.
ALTER TABLE games ADD COLUMN play_off_after INTEGER;
-- Where `reopen` raised a limit, the limits that the game began with.
ALTER TABLE games ADD COLUMN is_extended INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN first_target INTEGER;
ALTER TABLE games ADD COLUMN first_round_limit INTEGER;


-- A round's entries show whether it is of bids or of plain scores.
ALTER TABLE rounds DROP COLUMN of_scores;
