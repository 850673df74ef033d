package table

import (
	"time"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/table/alerts"
	"nukerisk/internal/table/autoplay"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/seating"
	"nukerisk/internal/table/state"
	"nukerisk/internal/table/viewers"
)

// A transaction is one change to a table, while it is being made.
type transaction struct {
	state *state.State
	draft *journal.Draft
	// requester made the request, if anybody did.
	requester journal.Person
	viewers   *viewers.Viewers
	news      viewers.News
}

// change runs edit, adds all that follows from it at once, saves the entries, and then
// tells the viewers. If any step fails, nothing has happened.
func (t *Table) change(edit func(*transaction) error) error {
	return t.locked(func(s *state.State) error { return t.transact(s, edit, t.appendBatch) })
}

func (t *Table) transact(s *state.State, edit func(*transaction) error, save func(journal.Batch) error) error {
	tx := &transaction{state: s, viewers: t.viewers}
	tx.draft = journal.NewDraft(time.Now(), s.Match.Position(), func(e journal.Entry) {
		s.Apply(e)
		tx.news.Note(e)
	})
	before := s.ForAlerts()
	err := edit(tx)
	if len(tx.draft.Entries) == 0 {
		return err
	}
	if err == nil {
		err = tx.settle(before.Host)
	}
	if err == nil {
		err = t.save(tx, before, save)
	}
	if err != nil {
		t.state = nil // the next use reads back what is on disk
		return err
	}
	t.tell(tx.news)
	t.schedule()
	return nil
}

// settle adds to a change all that follows from it at once.
func (tx *transaction) settle(oldHost journal.Person) error {
	if err := tx.followOrders(); err != nil {
		return err
	}
	s := tx.state
	s.Seating.KeepSeats(tx.draft, tx.requester)
	tx.countVotes()
	s.Match.StopIfTooLong(tx.draft)
	s.Seating.AnnounceHost(tx.draft, oldHost)
	return nil
}

func (tx *transaction) countVotes() {
	if s := tx.state; s.IsPlaying() {
		s.Seating.CountVotes(tx.draft, s.Match.IsStalled(), tx.timekeeping())
	}
}

func (tx *transaction) timekeeping() seating.Timekeeping { return tx.state.Timekeeping(tx.draft.Now) }

// followOrders answers a salvo, and whatever that sets off, in the change that launched it or that gave the order.
func (tx *transaction) followOrders() error {
	for tx.state.Situation().OrderIsDue() {
		if err := tx.move(tx.state.Situation().OrderedMove(), journal.Nobody); err != nil {
			return err
		}
	}
	return nil
}

// move is the one way in which a table's game changes: for a person or, with Nobody, for a bot or a standing order.
func (tx *transaction) move(move game.Move, by journal.Person) error {
	s, d := tx.state, tx.draft
	situation, stalled, fallen := s.Situation(), s.Match.SeemsStalled(), len(s.Match.Fallen())
	var report *autoplay.Report
	if by == journal.Nobody {
		report = situation.BeginReport()
	}
	addFrames := tx.news.ExpectMove(tx.viewers, s)
	played, err := s.Bots.Play(situation, move)
	if err != nil {
		return err
	}
	d.Write(journal.Entry{Move: played.Text, By: by})
	addFrames(played)
	if !s.IsPlaying() || s.Match.SeemsStalled() != stalled || len(s.Match.Fallen()) != fallen || s.Match.Attempt().IsJudged() {
		tx.news.Table = true
	}
	if report != nil {
		report.Write(d, situation, played)
	}
	s.Match.WriteDeals(d, s.Seats(), played.Deals...)
	situation.Remark(d, played)
	tx.setClocks()
	return nil
}

func (tx *transaction) setClocks() {
	if s := tx.state; s.IsPlaying() {
		s.Clock.AfterMove(tx.draft, s.Match.Step(), s.Match.Turn())
	}
}

// save stores a change's entries, with its alerts and the table's new summary, in one write.
func (t *Table) save(tx *transaction, before alerts.State, write func(journal.Batch) error) error {
	s, d := tx.state, tx.draft
	batch := journal.Batch{Rows: journal.Encode(d.Entries, t.saved), Members: d.Members}
	change := alerts.Change{Now: d.Now, Before: before, After: s.ForAlerts(), Entries: d.Entries, Requester: tx.requester, Table: alerts.Table{
		Ref: journal.Ref(t.keys.Key), Rules: s.Setup.Opening().Rules, Title: s.Setup.Title(), Webhook: s.Setup.Webhook(),
		PeopleIn: s.Seating.PeopleIn(), Unlisted: s.Seating.Unlisted(), Clock: s.Clock, IsPresent: s.Seating.IsPresent,
	}}
	if result := s.Match.Result(s.Seats()); result != nil {
		change.Table.Result = result.Text
	}
	batch.Alerts, batch.Answered = s.Alerts.For(change)
	summary := s.Summarise(t.keys, d.Now)
	if summary != t.summary {
		batch.Summary = summary
	}
	if err := write(batch); err != nil {
		return t.unsaved(err)
	}
	t.summary, t.saved = summary, t.saved+len(batch.Rows)
	return nil
}

func (t *Table) appendBatch(batch journal.Batch) error {
	return t.config.Store.Append(t.keys.ID, batch)
}
