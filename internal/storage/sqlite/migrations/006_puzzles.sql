-- +goose Up
-- What each player has made of each puzzle that he has tried.
--   puzzle  a composed puzzle's id, or the date of a daily one
--   help    empty, 'nudge' or 'solution'
--   solved  when it was first solved, or 0
CREATE TABLE puzzles (
    id     INTEGER PRIMARY KEY,
    device TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    tries  INTEGER NOT NULL,
    help   TEXT NOT NULL,
    solved INTEGER NOT NULL,
    UNIQUE (device, puzzle)
) STRICT;
