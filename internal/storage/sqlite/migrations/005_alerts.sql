-- +goose Up
-- A plain hash of a network address can be undone by trying them all. From now on the column "address"
-- is keyed with a secret that is not in the database. Older rows count against no address.
UPDATE openers SET address = '';
UPDATE maps SET address = '';

-- Why the last push message to a device did not arrive, in words for its player; or empty.
ALTER TABLE devices ADD COLUMN trouble TEXT NOT NULL DEFAULT '';

-- For a post to a webhook, the person whom it calls to move; or 0.
ALTER TABLE outbox ADD COLUMN calls INTEGER NOT NULL DEFAULT 0;

-- What has been learnt of a table's webhook by posting to it.
--   thread   in a Discord forum, the one that the table's posts go to
--   trouble  the refusal that the table was last told of, until a post is taken again
CREATE TABLE channels (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    address  TEXT NOT NULL,
    thread   TEXT NOT NULL,
    trouble  TEXT NOT NULL
) STRICT;
