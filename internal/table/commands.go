package table

import (
	"reflect"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table/forecast"
	"nukerisk/internal/table/state"
)

// commands are all that can be asked on a socket, by the name of the field of api.Request that asks for it.
var commands = map[string]command{
	"Looking":   {anyone, always, free, look},
	"Standings": {anyone, playing, free, standings},
	"Play":      {mover, playing, free, edit(play)},
	"Fire":      {mover, playing, free, edit(fire)},
	"Spread":    {mover, playing, free, suggestSpread},
	"Deploy":    {mover, playing, paced, edit(deploy)},

	"Preview":    {mover, playing, free, foresee(forecast.Preview)},
	"Hint":       {mover, playing, paced, hint},
	"AttackLine": {mover, playing, free, foresee(forecast.AttackLine)},
	"PlanStrike": {mover, playing, free, foresee(forecast.Strike)},
	"Threats":    {playerOfSeat, playing, free, foresee(forecast.Threats)},
	"Help":       {tookPart, always, free, edit(help)},
	"Restart":    {tookPart, always, free, restart},

	"Sit":       {invited, always, counted, edit(sit)},
	"Leave":     {playerOfSeat, lobby, paced, edit(leave)},
	"SetSeat":   {host, lobby, counted, edit(setSeat)},
	"SetUp":     {host, lobby, counted, changeSetUp},
	"Start":     {host, lobby, paced, startGame},
	"StartWith": {host, lobby, paced, startGame},

	"TakeOver":    {member, always, counted, edit(takeOver)},
	"AllowHints":  {host, always, counted, edit(allowHints)},
	"HideThreats": {host, always, counted, edit(hideThreats)},
	"Title":       {host, always, counted, edit(setTitle)},
	"Webhook":     {host, always, counted, edit(setWebhook)},

	"PlaceRest":   {playerOfSeat, always, paced, edit(placeRest)},
	"Order":       {playerOfSeat, always, counted, edit(setOrders)},
	"Chat":        {speakerOfSeat, always, paced, edit(say)},
	"PactChoices": {playerOfSeat, playing, free, pactChoices},
	"Propose":     {playerOfSeat, playing, paced, propose},
	"Answer":      {playerOfSeat, playing, paced, edit(answer)},

	"Pause":   {stillIn, playing, counted, edit(pause)},
	"Resume":  {stillIn, playing, paced, edit(resume)},
	"StandIn": {member, playing, counted, edit(standIn)},
	"Back":    {member, playing, paced, edit(comeBack)},

	"Carry":      {member, always, counted, edit(issuePass)},
	"SeatLink":   {member, playing, counted, edit(linkToNewDevice)},
	"Substitute": {host, playing, counted, edit(linkToSubstitute)},
	"AgreeLink":  {stillIn, playing, counted, edit(agreeLink)},
	"Reclaim":    {member, playing, paced, edit(reclaim)},

	"Resign":   {playerOfSeat, playing, paced, edit(resign)},
	"Stop":     {stillIn, playing, counted, edit(vote)},
	"ClaimWin": {member, playing, paced, edit(claimWin)},
	"Rematch":  {tookPart, finished, paced, rematch},
}

// A command is one kind of request: who may make it, in which phase, at what cost, and what it does.
type command struct {
	who   role
	phase api.Phase
	cost  cost
	run   func(*call) error
}

const always, lobby, playing, finished = api.Phase(""), api.PhaseLobby, api.PhasePlaying, api.PhaseFinished

type cost int

const (
	// A free request is held only to the rate of its socket.
	free cost = iota
	// A paced one is held to its person's rate too. It has a limit of its own, or can follow something else only once.
	paced
	// A counted one also uses up one of the changes that he may have saved.
	counted
)

// A call is one request, while it is being carried out.
type call struct {
	visit   *Visit
	command command
	request api.Request
	reply   api.Reply
}

// Do carries out a request.
func (v *Visit) Do(request api.Request) (api.Reply, error) {
	t, c := v.table, &call{visit: v, request: request}
	asked := 0
	request.ID = 0
	for field, value := range reflect.ValueOf(request).Fields() {
		if !value.IsZero() {
			c.command = commands[field.Name]
			asked++
		}
	}
	var err error
	switch {
	case asked == 0:
		// A ping waits for a change that is being told, so its reply follows whatever another viewer has heard of.
		t.mu.Lock()
		defer t.mu.Unlock()
		return c.reply, nil
	case asked > 1:
		err = api.Errorf(api.CodeInvalid, "A request asks for one thing at a time.")
	case c.command.cost != free:
		err = t.locked(func(s *state.State) error { return t.pace.Take(s.PersonOf(v.access), time.Now()) })
	}
	if err == nil {
		err = c.command.run(c)
	}
	return c.reply, err
}

// read runs look under the lock, if the request is allowed. A command that thinks
// between a read and a change is checked for both, since anything may happen meanwhile.
func (c *call) read(look func(*state.State) error) error {
	return c.visit.table.locked(func(s *state.State) error {
		if err := c.check(s); err != nil {
			return err
		}
		return look(s)
	})
}

// change runs edit in a transaction, if the request is allowed.
func (c *call) change(edit func(*transaction) error) error {
	return c.visit.table.change(func(tx *transaction) error {
		s := tx.state
		tx.requester = s.PersonOf(c.visit.access)
		err := c.check(s)
		if err == nil && c.command.cost == counted {
			err = s.Changes.Charge(tx.draft, tx.requester, s.Match.Round())
		}
		if err != nil {
			return err
		}
		return edit(tx)
	})
}

// edit makes a command of one transaction.
func edit(do func(*call, *transaction) error) func(*call) error {
	return func(c *call) error { return c.change(func(tx *transaction) error { return do(c, tx) }) }
}
