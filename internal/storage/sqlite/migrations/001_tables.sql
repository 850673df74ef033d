-- +goose Up
CREATE TABLE tables (
    -- Never reused, so that a log line names one table.
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    key       TEXT NOT NULL UNIQUE,
    watch_key TEXT NOT NULL UNIQUE,
    -- What lists show, as JSON. It can be made again from the entries.
    summary   TEXT NOT NULL DEFAULT '',
    -- When the summary last changed. Times are in milliseconds since 1970.
    updated   INTEGER NOT NULL DEFAULT 0,
    -- When the table must be woken, for its clock or its bots; or NULL.
    due       INTEGER
) STRICT;

CREATE INDEX tables_by_due ON tables (due) WHERE due IS NOT NULL;

-- A table is its entries, numbered from 1.
CREATE TABLE entries (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    at       INTEGER NOT NULL,
    body     TEXT NOT NULL, -- JSON
    PRIMARY KEY (table_id, number)
) STRICT, WITHOUT ROWID;

-- Which person a device speaks for at a table. The host is person 1.
CREATE TABLE members (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    device   TEXT NOT NULL, -- the SHA-256 of its cookie
    person   INTEGER NOT NULL,
    PRIMARY KEY (table_id, device)
) STRICT, WITHOUT ROWID;

CREATE INDEX members_by_device ON members (device);
