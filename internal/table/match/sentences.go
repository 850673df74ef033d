package match

import (
	"fmt"

	"nukerisk/internal/rules/pact"
)

// The sentences take the seat that acted, the other one, and the terms.
var (
	pactSentences = map[pact.Status]string{
		pact.Proposed:  "%s proposes to %s: %s.",
		pact.Declined:  "%s declines the proposal from %s: %s.",
		pact.Withdrawn: "The proposal from %s to %s is withdrawn: %s.",
		pact.Active:    "%s and %s agree a pact: %s.",
		pact.Expired:   "The pact between %s and %s has ended: %s.",
		pact.Broken:    "%s betrays %s, and breaks their pact: %s.",
	}
	warningSentences = map[pact.Status]string{
		pact.Active:  "%s warns %s: %s.",
		pact.Expired: "The warning from %s to %s has run out: %s.",
		pact.Defied:  "%s defies the warning from %s: %s.",
	}
	requestSentences = map[pact.Status]string{
		pact.Proposed:  "%s asks %s for %s.",
		pact.Declined:  "%s declines the request from %s: %s.",
		pact.Withdrawn: "The request from %s to %s is withdrawn: %s.",
		pact.Active:    "%s agrees to the request from %s: %s.",
		pact.Expired:   "The request from %s to %s has ended: %s.",
	}
)

// sentenceFor returns the one that tells of a deal that has just changed.
func sentenceFor(d pact.Deal) string {
	switch {
	case d.Kind == pact.Warning:
		return warningSentences[d.Status]
	case d.Kind.IsRequest():
		return requestSentences[d.Status]
	case d.Status == pact.Active && d.Notice != 0:
		return fmt.Sprintf("%%s gives %%s notice that their pact ends with round %d: %%s.", d.LastRound)
	}
	return pactSentences[d.Status]
}
