package notify

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"nukerisk/internal/server/notify/outbound"
	"nukerisk/internal/storage/sqlite"
	"nukerisk/internal/text/plain"
)

type verdict int

const (
	// done is delivered, or never will be.
	done verdict = iota
	again
	// gone says that the address will take no message again.
	gone
)

// An outcome is what came of an attempt at a letter.
type outcome struct {
	verdict verdict
	// next is the earliest time for another call to its address.
	next    time.Time
	address string
	// trouble says, in words for a player, why it did not arrive. isPaced says that it was not even tried.
	trouble string
	isPaced bool
	// answer is the start of what the service said.
	answer []byte
}

const (
	firstBackoff, longestBackoff = 10 * time.Second, time.Hour
	longestRetryAfter            = 24 * time.Hour
)

// judge reads the answer to a letter as the services ask. A call that is
// throttled or fails on their side is repeated; one that they refuse is not.
func (s *Sender) judge(l sqlite.Letter, address string, response *http.Response, err error) outcome {
	result := outcome{address: address}
	if _, refused := errors.AsType[*outbound.Refusal](err); err != nil {
		// The error may name the server's own network, so a player is told less than the log.
		if result.trouble = "This server does not call " + hostOf(address) + "."; !refused {
			result.trouble = hostOf(address) + " could not be reached."
			result.verdict, result.next = again, time.Now().Add(backoff(l.Attempts))
		}
		s.log.Warn("an alert was not sent", "table", l.TableID, "host", hostOf(address), "error", err, "retry", !refused)
		return result
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(io.LimitReader(response.Body, 16<<10))
	result.answer = body
	switch status, isWebhook := response.StatusCode, l.Person == 0; {
	case status/100 == 2:
		return result
	case status == http.StatusNotFound, status == http.StatusGone,
		isWebhook && (status == http.StatusUnauthorized || status == http.StatusForbidden):
		result.verdict = gone
	// Edge's push service throttles with 406.
	case status/100 == 5, status == http.StatusTooManyRequests, status == http.StatusRequestTimeout, !isWebhook && status == http.StatusNotAcceptable:
		result.verdict, result.next = again, time.Now().Add(max(backoff(l.Attempts), retryAfter(response.Header, body)))
	}
	reason := cmp.Or(reasonIn(body, address), http.StatusText(response.StatusCode))
	result.trouble = fmt.Sprintf("%s answered %d: “%s”.", hostOf(address), response.StatusCode, reason)
	s.log.Warn("an alert was not taken", "table", l.TableID, "host", hostOf(address), "status", response.StatusCode, "reason", reason, "retry", result.verdict == again)
	return result
}

// reasonIn returns a service's own words for a refusal, as one short line that holds no secret of its address.
func reasonIn(body []byte, address string) string {
	const longest, shortestSecret = 200, 4
	// Discord and Mozilla give a message, Apple a reason and ntfy an error. Slack and Google give plain text.
	var fields struct{ Message, Reason, Error string }
	text := string(body)
	if json.Valid(body) {
		json.Unmarshal(body, &fields)
		text = cmp.Or(fields.Message, fields.Reason, fields.Error)
	} else if strings.HasPrefix(strings.TrimSpace(text), "<") {
		return "" // a page
	}
	if parsed, err := url.Parse(address); err == nil {
		for _, secret := range append(slices.Concat(slices.Collect(maps.Values(parsed.Query()))...), path.Base(parsed.Path)) {
			if len(secret) >= shortestSecret {
				text = strings.ReplaceAll(text, secret, "…")
			}
		}
	}
	line := []rune(plain.Line(strings.ToValidUTF8(text, "")))
	return strings.TrimSuffix(string(line[:min(len(line), longest)]), ".")
}

// backoff doubles with each attempt. Its jitter keeps the letters of one outage from coming back together.
func backoff(attempts int) time.Duration {
	wait := min(firstBackoff<<min(attempts, 10), longestBackoff)
	return wait + rand.N(wait/4)
}

// retryAfter is the wait that a service asks for: in seconds or as a date, or in Discord's JSON.
func retryAfter(header http.Header, body []byte) time.Duration {
	var asked struct {
		Seconds float64 `json:"retry_after"`
	}
	if seconds, err := strconv.ParseFloat(header.Get("Retry-After"), 64); err == nil {
		asked.Seconds = seconds
	} else if date, err := http.ParseTime(header.Get("Retry-After")); err == nil {
		asked.Seconds = time.Until(date).Seconds()
	} else {
		json.Unmarshal(body, &asked)
	}
	if !(asked.Seconds > 0) { // nor a number, perhaps
		return 0
	}
	return time.Duration(min(asked.Seconds, longestRetryAfter.Seconds()) * float64(time.Second))
}

// hostOf is as much of an address as the log may hold.
func hostOf(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	return parsed.Host
}
