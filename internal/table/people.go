package table

import (
	"time"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/state"
)

// The commands about those at the table. Each hands its request to the part that owns the state.

func look(c *call) error {
	v := c.visit
	if v.page == nil {
		return nil
	}
	return v.changePresence(func(*state.State) { v.page.Look(*c.request.Looking, time.Now()) })
}

func sit(c *call, tx *transaction) error {
	return tx.state.Seating.Sit(tx.draft, c.visit.visitor.Player, *c.request.Sit)
}

func leave(c *call, tx *transaction) error {
	return tx.state.Seating.Leave(tx.draft, journal.Colour(c.request.Leave))
}

func setSeat(c *call, tx *transaction) error {
	return tx.state.Seating.SetSeat(tx.draft, tx.requester, *c.request.SetSeat, tx.state.Setup.Opening().From != "")
}

func allowHints(c *call, tx *transaction) error {
	tx.state.Setup.AllowHints(tx.draft, *c.request.AllowHints)
	return nil
}

func hideThreats(c *call, tx *transaction) error {
	tx.state.Setup.HideThreats(tx.draft, *c.request.HideThreats)
	return nil
}

func setTitle(c *call, tx *transaction) error {
	return tx.state.Setup.SetTitle(tx.draft, *c.request.Title)
}

func setWebhook(c *call, tx *transaction) error {
	return tx.state.Setup.SetWebhook(tx.draft, *c.request.Webhook, c.visit.table.config.CheckWebhook)
}

func say(c *call, tx *transaction) error {
	var rules *game.Rules
	if tx.state.Match.Phase() != lobby {
		rules = tx.state.Match.Rules()
	}
	return tx.state.Chat.Say(tx.draft, tx.requester, *c.request.Chat, rules)
}

func pause(c *call, tx *transaction) error {
	s := tx.state
	return s.Clock.Pause(tx.draft, s.Seating.SeatsIn(tx.requester)[0], s.Match.Round(), c.request.Pause)
}

func resume(_ *call, tx *transaction) error {
	s := tx.state
	s.Clock.Resume(tx.draft, s.Seating.SeatsIn(tx.requester)[0], s.Seats(), s.Match.Round())
	return nil
}

func standIn(c *call, tx *transaction) error {
	return tx.state.Seating.StandIn(tx.draft, tx.requester, journal.Colour(c.request.StandIn), tx.timekeeping())
}

func comeBack(_ *call, tx *transaction) error {
	tx.state.Seating.ComeBack(tx.draft, tx.requester)
	return nil
}

func issuePass(c *call, tx *transaction) error {
	return c.replyWithLink("#carry=", tx.state.Seating.IssuePass(tx.draft, tx.requester), nil)
}

func linkToNewDevice(c *call, tx *transaction) error {
	token, err := tx.state.Seating.LinkToNewDevice(tx.draft, tx.requester, journal.Colour(c.request.SeatLink), tx.timekeeping())
	return c.replyWithLink("#seat=", token, err)
}

func linkToSubstitute(c *call, tx *transaction) error {
	token, err := tx.state.Seating.LinkToSubstitute(tx.draft, tx.requester, journal.Colour(c.request.Substitute), tx.timekeeping())
	return c.replyWithLink("#substitute=", token, err)
}

func (c *call) replyWithLink(prefix, token string, err error) error {
	c.reply.Token, c.reply.Fragment = token, prefix+token
	return err
}

func agreeLink(c *call, tx *transaction) error {
	return tx.state.Seating.AgreeLink(tx.draft, tx.requester, journal.Colour(c.request.AgreeLink))
}

func takeOver(_ *call, tx *transaction) error {
	return tx.state.Seating.TakeOver(tx.draft, tx.requester, tx.timekeeping())
}

func reclaim(_ *call, tx *transaction) error { return tx.state.Seating.Reclaim(tx.draft, tx.requester) }

func resign(c *call, tx *transaction) error {
	tx.state.Seating.Resign(tx.draft, journal.Colour(c.request.Resign))
	return tx.state.Match.DeclineAll(tx.draft, c.request.Resign.InGame(), tx.state.Seats())
}

func vote(c *call, tx *transaction) error {
	if *c.request.Stop {
		tx.state.Seating.VoteToStop(tx.draft, tx.requester)
		tx.countVotes() // a vote that he has cast before may carry by now
	} else {
		tx.state.Seating.PlayOn(tx.draft, tx.requester)
	}
	return nil
}

func claimWin(_ *call, tx *transaction) error {
	return tx.state.Seating.ClaimWin(tx.draft, tx.requester)
}
