package sqlite

import (
	"database/sql"
	"encoding/json"
	"errors"

	"nukerisk/internal/app/players"
	"nukerisk/internal/table/journal"
)

// A Subscription is where a device's push messages go, and the keys that encrypt them.
type Subscription struct {
	Endpoint, P256dh, Auth string
	// Muted is a JSON list of the kinds of alert that it is not sent.
	Muted string
	// Trouble says why the last message did not arrive, if it did not.
	Trouble string
}

// Subscribe gives a device a subscription. A browser that has lost its cookie keeps
// its endpoint, so that is taken from whichever device had it. Its trouble lasts as long as its keys.
func (s *Store) Subscribe(link players.Link, sub Subscription) error {
	return s.commit(func(tx *sql.Tx) error {
		if err := enrol(tx, link); err != nil {
			return err
		}
		return errors.Join(
			exec(tx, "UPDATE devices SET endpoint = NULL WHERE endpoint = ?", sub.Endpoint),
			exec(tx, "UPDATE devices SET endpoint = ?, p256dh = ?, auth = ?, muted = ?, trouble = iif(p256dh = ?2, trouble, '') WHERE id = ?", sub.Endpoint, sub.P256dh, sub.Auth, sub.Muted, link.Device))
	})
}

// Subscription returns a device's, whose Endpoint is empty if it has none.
func (s *Store) Subscription(device players.DeviceID) (Subscription, error) {
	found, err := query(s, func(sub *Subscription) []any {
		return []any{&sub.Endpoint, &sub.P256dh, &sub.Auth, &sub.Muted, &sub.Trouble}
	},
		"SELECT coalesce(endpoint, ''), p256dh, auth, muted, trouble FROM devices WHERE id = ?", device)
	if err != nil || len(found) == 0 {
		return Subscription{}, err
	}
	return found[0], nil
}

// Unsubscribe ends the subscription with an endpoint.
func (s *Store) Unsubscribe(endpoint string) error {
	_, err := s.change("UPDATE devices SET endpoint = NULL, p256dh = '', auth = '', trouble = '' WHERE endpoint = ?", endpoint)
	return err
}

// SetPushTrouble notes why a message to an endpoint did not arrive or, with "", that one has.
func (s *Store) SetPushTrouble(endpoint, trouble string) error {
	_, err := s.change("UPDATE devices SET trouble = ? WHERE endpoint = ?", trouble, endpoint)
	return err
}

// A Channel is what has been learnt of a table's webhook by posting to it.
type Channel struct {
	TableID int64
	Address string
	// Thread is where its posts go in a Discord forum. Trouble is what the table was last told, until a post is taken again.
	Thread, Trouble string
}

// Channel returns what is known of a table's webhook at an address.
func (s *Store) Channel(tableID int64, address string) (Channel, error) {
	c := Channel{TableID: tableID, Address: address}
	found, err := query(s, func(c *Channel) []any { return []any{&c.Thread, &c.Trouble} },
		"SELECT thread, trouble FROM channels WHERE table_id = ? AND address = ?", tableID, address)
	if len(found) > 0 {
		c.Thread, c.Trouble = found[0].Thread, found[0].Trouble
	}
	return c, err
}

// SetChannel keeps that, unless the table has been deleted.
func (s *Store) SetChannel(c Channel) error {
	_, err := s.change("REPLACE INTO channels (table_id, address, thread, trouble) SELECT id, ?, ?, ? FROM tables WHERE id = ?", c.Address, c.Thread, c.Trouble, c.TableID)
	return err
}

// PushKeys are the pair that signs push messages.
type PushKeys struct{ Public, Private string }

// PushKeys returns the server's pair, which it makes the first time.
func (s *Store) PushKeys(generate func() (PushKeys, error)) (PushKeys, error) {
	for {
		found, err := query(s, func(k *PushKeys) []any { return []any{&k.Public, &k.Private} }, "SELECT public, private FROM push_keys")
		if len(found) > 0 {
			return found[0], nil
		}
		var keys PushKeys
		if err == nil {
			keys, err = generate()
		}
		if err == nil {
			_, err = s.change("INSERT OR IGNORE INTO push_keys (id, public, private) VALUES (1, ?, ?)", keys.Public, keys.Private)
		}
		if err != nil {
			return PushKeys{}, err
		}
	}
}

// addAlerts puts a batch's alerts in the outbox: one for a webhook, or one for each device that wants it.
func (st *statements) addAlerts(tx *sql.Tx, id int64, batch journal.Batch) (added bool, err error) {
	if batch.Answered != 0 {
		if _, err := tx.Stmt(st.withdraw).Exec(id, journal.TopicMove, batch.Answered); err != nil {
			return false, err
		}
	}
	for _, a := range batch.Alerts {
		body, err := json.Marshal(a.Message)
		var some bool
		if err == nil && a.Webhook != "" {
			some, err = changes(tx.Exec("REPLACE INTO outbox (table_id, recipient, topic, person, calls, body, due, expires) VALUES (?, ?, ?, 0, ?, ?, ?, ?)",
				id, a.Webhook, a.Message.Topic, a.Calls, string(body), a.NotBefore, a.Expires))
		} else if err == nil {
			some, err = changes(tx.Stmt(st.push).Exec(id, a.Person, a.Message.Topic, string(body), a.NotBefore, a.Expires, string(a.Message.Kind)))
		}
		if added = added || some; err != nil {
			return false, err
		}
	}
	return added, nil
}

const (
	withdrawAlerts = "DELETE FROM outbox WHERE table_id = ? AND topic = ? AND ? IN (person, calls)"
	pushAlert      = `
		REPLACE INTO outbox (table_id, recipient, topic, person, body, due, expires)
		SELECT ?1, d.id, ?3, ?2, ?4, ?5, ?6 FROM members m JOIN devices d ON d.player = m.device
		WHERE m.table_id = ?1 AND m.person = ?2 AND d.endpoint IS NOT NULL AND ?7 NOT IN (SELECT value FROM json_each(d.muted))`
)

// Posted gets a value after alerts have been added to the outbox.
func (s *Store) Posted() <-chan struct{} { return s.posted }

// A Letter is an alert in the outbox.
type Letter struct {
	TableID  int64
	TableKey string
	// Recipient is a device of Person or, for 0, the address of a webhook.
	Recipient string
	Person    journal.Person
	// Calls is the person whom a post to a webhook calls to move, if any.
	Calls journal.Person
	Topic string
	// Body is an api.Alert, as JSON.
	Body         string
	Due, Expires int64
	Attempts     int
}

// Letters returns so many of the letters that are next due, but for those to some recipients.
func (s *Store) Letters(most int, except []string) ([]Letter, error) {
	return query(s, func(l *Letter) []any {
		return []any{&l.TableID, &l.TableKey, &l.Recipient, &l.Person, &l.Calls, &l.Topic, &l.Body, &l.Due, &l.Expires, &l.Attempts}
	}, `SELECT table_id, key, recipient, person, calls, topic, body, outbox.due, expires, attempts FROM outbox CROSS JOIN tables ON id = table_id
		WHERE recipient NOT IN (SELECT value FROM json_each(?)) ORDER BY outbox.due LIMIT ?`, jsonList(except), most)
}

// A letter that has been replaced while it was being sent is another letter.
const sameLetter = "table_id = ? AND recipient = ? AND topic = ? AND body = ? AND due = ?"

// Discard takes a letter out of the outbox.
func (s *Store) Discard(l Letter) error {
	_, err := s.change("DELETE FROM outbox WHERE "+sameLetter, l.TableID, l.Recipient, l.Topic, l.Body, l.Due)
	return err
}

// Postpone puts a letter off, and keeps its count of attempts.
func (s *Store) Postpone(l Letter, until int64) error {
	_, err := s.change("UPDATE outbox SET due = ?, attempts = ? WHERE "+sameLetter, until, l.Attempts, l.TableID, l.Recipient, l.Topic, l.Body, l.Due)
	return err
}
