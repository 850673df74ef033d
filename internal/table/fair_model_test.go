package table

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing/synctest"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/study/review"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/state"
)

// A world is one table of TestATableIsFair, and the model of what its people are entitled to.
type world struct {
	*room
	random   *rand.Rand
	seed     uint64
	happened map[string]int
	story    []string

	devices   []*device
	tokens    []*token
	isDeleted bool
	// lastMove is when a move was last made, and awaySince when a bot began to keep each seat.
	lastMove  time.Time
	awaySince map[wire.Seat]time.Time
	// clock is the latest reading of the running clock, and askedAgain those who have asked for the rematch.
	clock      reading
	askedAgain []journal.PlayerID
}

type device struct {
	id     journal.PlayerID
	screen *screen // nil while it has no page open
	// lookedAt is the last time at which it was looking.
	looking  bool
	lookedAt time.Time
	// held are the seats that it has had since the start.
	held []wire.Seat
}

// A token is a pass or a link, with all that bears on whether it may work.
type token struct {
	text                  string
	request               api.Request
	maker                 *device
	at                    time.Time
	alerted, agreed, void bool
}

func (k *token) seat() wire.Seat { return cmp.Or(k.request.SeatLink, k.request.Substitute) }

type reading struct {
	position  int
	seat      wire.Seat
	away      bool
	remaining int64
}

// A sight is the table as it stands for one device, read without opening a page.
type sight struct {
	table    api.Table
	you      api.You
	person   journal.Person
	position int
	toMove   bool
	isIn     map[wire.Seat]bool
	deadline *api.Deadline
}

func (s sight) sitter(seat wire.Seat) api.Sitter {
	return s.table.Seats[slices.IndexFunc(s.table.Seats, func(each api.Sitter) bool { return each.Seat == seat })]
}

func (s sight) isPlaying() bool {
	return slices.ContainsFunc(s.you.Seats, func(seat wire.Seat) bool { return s.isIn[seat] })
}

func (s sight) peopleIn() (in []api.Sitter) {
	return slices.DeleteFunc(slices.Clone(s.table.Seats), func(each api.Sitter) bool { return each.Kind != api.SeatPerson || each.Resigned || !s.isIn[each.Seat] })
}

// notice is how long the holder of a seat has to refuse: a turn's time, between ten minutes and a day.
func (s sight) notice() time.Duration {
	return min(day, max(10*time.Minute, cmp.Or(time.Duration(s.table.Clock.TurnSeconds)*time.Second, day)))
}

func newWorld(r *room, random *rand.Rand, seed uint64, happened map[string]int) *world {
	w := &world{room: r, random: random, seed: seed, happened: happened, awaySince: map[wire.Seat]time.Time{}}
	for i, id := range []journal.PlayerID{"host", "guest", "third", "fourth", "fifth", "sixth"} {
		w.devices = append(w.devices, &device{id: id})
		if screens := []*screen{r.red, r.blue, r.green}; i < len(screens) {
			w.devices[i].screen, w.devices[i].looking = screens[i], true
		}
	}
	return w
}

func (w *world) fail(format string, args ...any) {
	w.Helper()
	w.Fatalf("seed %d: %s, after\n%s", w.seed, fmt.Sprintf(format, args...), strings.Join(w.story[max(0, len(w.story)-12):], "\n"))
}

func (w *world) table() *Table { return w.app.table(w.app.find(w.key).keys) }

func (w *world) seen(d *device) (now sight) {
	t, access := w.table(), state.Access{Player: d.id, Invited: true}
	t.locked(func(s *state.State) error {
		now = sight{
			table: s.Describe(t.keys, "", time.Now()), you: s.DescribeTo(access, review.Spectator, t.keys, time.Now()), person: s.PersonOf(access), position: s.Match.Position(),
			toMove: s.ToMove(s.PersonOf(access)) != game.Nobody, isIn: map[wire.Seat]bool{}, deadline: s.Clock.Deadline(s.Wait(), time.Now()),
		}
		for _, seat := range s.Seats().Players() {
			now.isIn[wire.SeatOf(seat)] = s.Match.In(seat)
		}
		return nil
	})
	return now
}

// holdersOf returns the devices that play a seat.
func (w *world) holdersOf(seat wire.Seat) []*device {
	return slices.DeleteFunc(slices.Clone(w.devices), func(d *device) bool { return !slices.Contains(w.seen(d).you.Seats, seat) })
}

func lookedSince(devices []*device, since time.Time) bool {
	return slices.ContainsFunc(devices, func(d *device) bool { return d.looking || d.lookedAt.After(since) })
}

// act does something, and then checks all that must hold whatever was done.
func (w *world) act(what string, do func() error) (before, after sight, ok bool) {
	w.Helper()
	before = w.seen(w.devices[0])
	w.app.forgetAlerts()
	err := do()
	synctest.Wait()
	w.story = append(w.story, fmt.Sprint(time.Now().Format("2 15:04:05 "), what, ": ", err))
	if w.app.find(w.key) == nil {
		w.isDeleted = true
		return before, before, true
	}
	after = w.seen(w.devices[0])
	if after.position != before.position || after.table.Phase != before.table.Phase {
		w.lastMove = time.Now()
	}
	w.checkSeats(before, after)
	w.checkHost(after)
	w.checkTime(before, after)
	return before, after, err == nil
}

func (w *world) checkSeats(before, after sight) {
	for _, d := range w.devices {
		own := w.seen(d).you.Seats
		if after.table.Phase == api.PhaseLobby || before.table.Phase == api.PhaseLobby {
			d.held = own
		} else if len(d.held) == 0 {
			d.held = own
		} else if slices.ContainsFunc(own, func(seat wire.Seat) bool { return !slices.Contains(d.held, seat) }) {
			w.fail("%s has held %v, and gets %v", d.id, d.held, own)
		}
		if d.screen != nil {
			for seat := range d.screen.last().Hands {
				if !slices.Contains(own, seat) {
					w.fail("%s is shown the cards of %s", d.id, seat)
				}
			}
		}
	}
	for _, now := range after.table.Seats {
		if now.Away && !before.sitter(now.Seat).Away {
			w.awaySince[now.Seat] = time.Now()
		}
	}
}

func (w *world) checkHost(now sight) {
	if in := now.peopleIn(); now.table.Phase == api.PhasePlaying && len(in) > 0 && !slices.ContainsFunc(in, func(s api.Sitter) bool { return s.Host }) {
		w.fail("the host is not among those who are still in: %+v", now.table.Seats)
	} else if len(in) > 0 && !now.isIn[wire.Red] {
		w.happened["the host is out"]++
	}
}

// checkTime sees that nothing but a move or a restart puts a deadline off, and that nothing refills spare time.
func (w *world) checkTime(before, after sight) {
	for _, now := range after.table.Seats {
		if was := before.sitter(now.Seat); now.BankMs > was.BankMs && was.Kind == api.SeatPerson && !was.Resigned && before.table.Phase == api.PhasePlaying {
			w.fail("the spare time of %s goes from %d to %d", now.Seat, was.BankMs, now.BankMs)
		}
	}
	if before.table.Pause != nil && after.table.Pause == nil {
		w.happened["a pause ends"]++
	}
	if after.deadline == nil {
		return
	}
	last, now := w.clock, reading{after.position, after.deadline.Seat, after.sitter(after.deadline.Seat).Away, after.deadline.RemainingMs}
	if w.clock = now; last.position == now.position && last.seat == now.seat && last.away == now.away && now.remaining > last.remaining {
		w.fail("%s had %d ms, and has %d", now.seat, last.remaining, now.remaining)
	}
}

func (w *world) pass(d time.Duration) {
	for ; d > 0; d -= min(d, time.Hour) { // in steps, so that the model sees when a seat goes to a bot
		w.act(fmt.Sprint("time passes: ", min(d, time.Hour)), func() error {
			time.Sleep(min(d, time.Hour))
			return nil
		})
	}
}

func (w *world) restart() {
	w.clock = reading{}
	w.act("the server restarts", func() error {
		for _, d := range w.devices {
			d.screen = nil
			d.setLooking(false)
		}
		w.app.stop()
		w.app.start()
		return nil
	})
}

func (d *device) setLooking(looking bool) {
	if d.looking {
		d.lookedAt = time.Now()
	}
	d.looking = looking
}

func (w *world) arrive(d *device) {
	if d.screen == nil {
		w.act(string(d.id)+" arrives", func() error {
			d.screen, d.looking = w.open(d.id), true
			return nil
		})
	}
}

func (w *world) leave(d *device) {
	w.act(string(d.id)+" leaves", func() error {
		if d.setLooking(false); d.screen != nil {
			d.screen.End()
			d.screen = nil
		}
		return nil
	})
}

func (w *world) look(d *device, looking bool) {
	w.arrive(d)
	w.act(fmt.Sprint(d.id, " is looking: ", looking), func() error {
		d.setLooking(looking)
		_, err := d.screen.Do(api.Request{Looking: &looking})
		return err
	})
}

func (w *world) wasAlerted(holders []*device) bool {
	return slices.ContainsFunc(w.app.find(w.key).Alerts, func(a journal.Alert) bool { return len(holders) > 0 && a.Person == w.seen(holders[0]).person })
}

// ask makes a request, and checks that it was its maker's to make.
func (w *world) ask(d *device, request api.Request) bool {
	w.Helper()
	w.arrive(d)
	own, lastMove, absent := w.seen(d), w.lastMove, w.holdersOf(cmp.Or(request.StandIn, request.SeatLink, request.Substitute))
	var reply api.Reply
	before, after, ok := w.act(fmt.Sprintf("%s asks %s", d.id, must(json.Marshal(request))), func() (err error) {
		reply, err = d.screen.Do(request)
		return err
	})
	switch {
	case !ok:
	case reply.Token != "":
		w.tokens = append(w.tokens, &token{text: reply.Token, request: request, maker: d, at: time.Now(), alerted: w.wasAlerted(absent)})
	case request.AgreeLink != "":
		for _, k := range w.tokens {
			k.agreed = k.agreed || k.seat() == request.AgreeLink && own.isPlaying() && own.person != w.seen(k.maker).person
		}
	case request.StandIn != "":
		w.happened["a bot stands in"]++
		if isThere := lookedSince(absent, time.Now().Add(-2*time.Minute)); isThere && time.Since(lastMove) < 30*time.Minute {
			w.fail("a bot stands in for one who is there, or has only just left")
		} else if !isThere && !w.wasAlerted(absent) {
			w.fail("a bot stands in for one who is not told")
		}
	case request.TakeOver:
		w.happened["the role is taken over"]++
	case request.Stop != nil && *request.Stop:
		w.checkVote(own, before, after)
	case request.Rematch:
		w.checkRematch(d, reply.Key)
	}
	if ok && before.table.Phase == api.PhaseLobby {
		for _, other := range w.devices {
			if seen := w.seen(other); seen.person != own.person && other != d && len(seen.you.Seats) > 0 && request.SetSeat != nil && request.SetSeat.Kind == api.SeatPerson && slices.Contains(seen.you.Seats, request.SetSeat.Seat) {
				w.fail("%s is seated by %s", other.id, d.id)
			}
		}
	}
	return ok
}

func (w *world) checkVote(voter, before, after sight) {
	result := after.table.Result
	if before.table.Stalled && (result == nil || result.Abandoned) {
		w.fail("a stalled game goes on, or is not ranked: %+v", result)
	} else if before.table.Stalled {
		w.happened["a stalled game is ranked"]++
	}
	if result == nil || !result.Abandoned {
		return
	}
	w.happened["a game is abandoned"]++
	alone := !slices.ContainsFunc(result.EndedBy, func(seat wire.Seat) bool { return !slices.Contains(voter.you.Seats, seat) })
	for _, rival := range before.peopleIn() {
		// The model sees up to an hour late that a clock has run out.
		slack := time.Duration(min(1, before.table.Clock.TurnSeconds)) * time.Hour
		if alone && !slices.Contains(voter.you.Seats, rival.Seat) && time.Since(w.awaySince[rival.Seat])+slack < before.notice() {
			w.fail("one player abandons the game of %s, who has only just left", rival.Seat)
		}
	}
}

func (w *world) checkRematch(asker *device, key string) {
	next, last := w.app.find(key), w.app.find(w.key)
	for player, person := range last.Members {
		if person == last.Members[asker.id] {
			w.askedAgain = append(w.askedAgain, player)
		}
	}
	for player, person := range next.Members {
		if !slices.Contains(w.askedAgain, player) {
			w.fail("%s is in a rematch that he has not asked for", player)
		} else if person != journal.FirstHost {
			w.happened["a rematch is joined"]++
		}
	}
	if !slices.Contains(slices.Collect(maps.Values(next.Members)), journal.FirstHost) {
		w.fail("the rematch has no host")
	}
}

func (w *world) redeem(d *device, k *token) {
	w.arrive(d)
	holders := w.holdersOf(k.seat())
	before, _, ok := w.act(fmt.Sprintf("%s redeems %s of %s", d.id, must(json.Marshal(k.request)), k.at.Format("2 15:04:05")), func() error {
		if k.request.Carry {
			return d.screen.RedeemPass(k.text)
		}
		return d.screen.ClaimSeat(api.SeatClaim{Token: k.text, Name: string(d.id)})
	})
	switch {
	case !ok:
		return
	case k.void:
		w.fail("it works again, or after its maker was shut out")
	case k.request.Carry && time.Since(k.at) > day:
		w.fail("a pass never expires")
	case k.request.Carry:
		w.happened["a pass is used"]++
	case before.sitter(k.seat()).Resigned:
		w.happened["a resigned seat passes"]++
	case lookedSince(holders, k.at) || !k.alerted:
		w.fail("a seat passes from one who has been there since, or was not alerted")
	case k.agreed:
		w.happened["a seat passes once another agrees"]++
	case time.Since(k.at) < before.notice():
		w.fail("a seat passes before its holder could refuse")
	default:
		w.happened["a seat passes after the wait"]++
	}
	k.void = true
}

func (w *world) shutOutOthers(d *device) {
	person := w.seen(d).person
	for _, k := range w.tokens {
		k.void = k.void || person != journal.Nobody && w.seen(k.maker).person == person
	}
	for _, other := range w.devices {
		if other != d && w.seen(other).person == person {
			other.held = nil // it is a new device now
		}
	}
	w.act(string(d.id)+" replaces his code", func() error { return w.table().ShutOutOthers(d.id) })
}

func (w *world) delete(d *device) {
	own := w.seen(d)
	if w.act(string(d.id)+" deletes the game", func() error { return w.table().Delete(d.id) }); !w.isDeleted {
		return
	}
	w.happened["a game is deleted"]++
	if own.table.Phase == api.PhasePlaying && slices.ContainsFunc(own.peopleIn(), func(s api.Sitter) bool { return !slices.Contains(own.you.Seats, s.Seat) }) {
		w.fail("he destroys a game that another is still in")
	}
}
