-- +goose Up
-- The maps that people have added. A table holds a copy of its own, so nothing refers to these.
CREATE TABLE maps (
    device  TEXT NOT NULL, -- the SHA-256 of its uploader's cookie; empty if it is installed for everybody
    id      TEXT NOT NULL,
    address TEXT NOT NULL, -- the SHA-256 of the network address that it came from
    -- When it was added, or a table was last opened on it.
    used    INTEGER NOT NULL,
    listing TEXT NOT NULL, -- JSON: what lists show
    body    TEXT NOT NULL, -- JSON: the map and its drawing
    PRIMARY KEY (device, id)
) STRICT;
