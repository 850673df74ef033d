-- +goose Up
-- Whose share of the server a table counts against. Older tables count against nobody's.
CREATE TABLE openers (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    device   TEXT NOT NULL, -- the SHA-256 of its cookie
    address  TEXT NOT NULL  -- the SHA-256 of its network address
) STRICT;

CREATE INDEX openers_by_device ON openers (device);
CREATE INDEX openers_by_address ON openers (address);

-- The tables that have not started, and expire if nobody comes.
CREATE TABLE lobbies (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    touched  INTEGER NOT NULL
) STRICT;
