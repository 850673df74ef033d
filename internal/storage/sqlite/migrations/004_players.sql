-- +goose Up
-- A player is named by the hash of his first device, which is what the column "device" of the other
-- tables holds. He has a row here only once he has asked for a code or for alerts.
--   code      the SHA-256 of his code
--   disowned  1 once that first device is no longer his
CREATE TABLE players (
    id       TEXT PRIMARY KEY,
    name     TEXT NOT NULL DEFAULT '',
    code     TEXT UNIQUE,
    disowned INTEGER NOT NULL DEFAULT 0,
    created  INTEGER NOT NULL
) STRICT;

--   id        the SHA-256 of its cookie
--   sealed    its player's code, which only that cookie opens
--   endpoint  with the next three, its push subscription; muted is a JSON list
CREATE TABLE devices (
    id       TEXT PRIMARY KEY,
    player   TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    sealed   BLOB,
    endpoint TEXT UNIQUE,
    p256dh   TEXT NOT NULL DEFAULT '',
    auth     TEXT NOT NULL DEFAULT '',
    muted    TEXT NOT NULL DEFAULT '[]'
) STRICT;

CREATE INDEX devices_by_player ON devices (player);

-- The pair that signs push messages. It has one row, once it has been needed.
CREATE TABLE push_keys (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    public  TEXT NOT NULL,
    private TEXT NOT NULL
) STRICT;

-- The alerts that have yet to be sent. Its key bounds it: a newer alert replaces the one of its topic.
--   recipient  a device, or for person 0 the address of a webhook
CREATE TABLE outbox (
    table_id  INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    recipient TEXT NOT NULL,
    topic     TEXT NOT NULL,
    person    INTEGER NOT NULL,
    body      TEXT NOT NULL,
    due       INTEGER NOT NULL,
    expires   INTEGER NOT NULL,
    attempts  INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (table_id, recipient, topic)
) STRICT, WITHOUT ROWID;

CREATE INDEX outbox_by_due ON outbox (due);

-- The summaries of finished games that have been deleted, for their members' records.
CREATE TABLE past (
    id      INTEGER PRIMARY KEY,
    device  TEXT NOT NULL,
    person  INTEGER NOT NULL,
    summary TEXT NOT NULL
) STRICT;

CREATE INDEX past_by_device ON past (device);

-- Summaries gain their dates and deadlines, and say if the game came from a file.
UPDATE tables SET summary = json_set(summary,
    '$.created', coalesce((SELECT at FROM entries WHERE table_id = id AND number = 1), 0),
    '$.ended', iif(summary ->> 'phase' = 'finished', updated, 0),
    '$.due', iif(due > 1, due, 0),
    '$.fromFile', json(iif(EXISTS (
        SELECT 1 FROM entries WHERE table_id = id AND number = 1 AND iif(json_valid(body), body ->> '$.opened.from', NULL) != ''
    ), 'true', 'false')))
WHERE json_valid(summary);
