package notify

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/storage/sqlite"
)

// webhookPace keeps to Slack's one message a second, which is within the others' limits.
const webhookPace = time.Second

// A format writes an alert, and the link to its game if there is one, as a service wants it.
type format func(alert api.Alert, link string) (http.Header, []byte)

// services are told apart by their paths, so that a server of one's own is understood too.
var services = []struct {
	path   *regexp.Regexp
	format format
}{
	{regexp.MustCompile(`^/api(/v\d+)?/webhooks/\d+/[\w-]+/?$`), discord},
	{regexp.MustCompile(`^/(services(/\w+){3}|hooks/\w+)/?$`), slack},
	{regexp.MustCompile(`^/[\w-]{1,64}$`), ntfy},
}

func (s *Sender) formatFor(address string) (*url.URL, format, error) {
	parsed, err := s.webhooks.Check(address)
	if err != nil {
		return nil, nil, err
	}
	for _, service := range services {
		if service.path.MatchString(parsed.Path) {
			return parsed, service.format, nil
		}
	}
	return nil, nil, errNoWebhook
}

var errNoWebhook = errors.New("that is no webhook's address. Discord's has /api/webhooks/ in it, Slack's has /services/, and ntfy's ends with its topic")

// CheckWebhook says why the sender would not post to an address, if it would not.
func (s *Sender) CheckWebhook(address string) error {
	if _, _, err := s.formatFor(address); err != nil {
		return api.Invalid(err)
	}
	return nil
}

func (s *Sender) post(ctx context.Context, l sqlite.Letter) outcome {
	var alert api.Alert
	address, format, err := s.formatFor(l.Recipient)
	if err == nil {
		err = json.Unmarshal([]byte(l.Body), &alert)
	}
	if err != nil {
		s.log.Warn("an alert was not sent", "table", l.TableID, "error", err)
		return outcome{trouble: "This server no longer calls " + hostOf(l.Recipient) + "."}
	}
	if wait := s.pacer.take(address.Hostname()); wait > 0 {
		return outcome{verdict: again, next: time.Now().Add(wait), isPaced: true, trouble: address.Host + " has had as many messages from this server as it takes for now."}
	}
	known, err := s.store.Channel(l.TableID, l.Recipient)
	if err != nil {
		return s.judge(l, l.Recipient, nil, err)
	}
	link := ""
	if origin := s.origin(); origin != "" {
		link = origin + "/g/" + alert.Ref
	}
	header, body := format(alert, link)
	call := func(query url.Values, body []byte) outcome {
		request, err := http.NewRequestWithContext(ctx, http.MethodPost, withQuery(*address, query), bytes.NewReader(body))
		var response *http.Response
		if err == nil {
			request.Header = header
			response, err = s.webhooks.Do(request)
		}
		return s.judge(l, l.Recipient, response, err)
	}
	channel := known
	result := call(inThread(channel.Thread), body)
	if needsThread(result.answer, channel.Thread) {
		result = call(url.Values{"wait": {"true"}}, openingThread(body, alert.Title))
		channel.Thread = threadIn(result.answer)
	}
	if result.trouble == "" {
		channel.Trouble = ""
	}
	if channel != known {
		if err := s.store.SetChannel(channel); err != nil {
			s.log.Warn("cannot note what became of an alert", "table", l.TableID, "error", err)
		}
	}
	if result.verdict == done {
		result.next = time.Now().Add(webhookPace)
	}
	return result
}

func withQuery(address url.URL, more url.Values) string {
	if len(more) > 0 {
		query := address.Query()
		maps.Copy(query, more)
		address.RawQuery = query.Encode()
	}
	return address.String()
}

// inert parts with a space of no width what any chat would take for a mention or a link.
var inert = strings.NewReplacer("@", "@\u200b", "://", ":\u200b//")

var markdown = regexp.MustCompile("[\\\\*_~`|<>#:/\\[\\]()-]")

func discord(alert api.Alert, link string) (http.Header, []byte) {
	escape := func(text string) string { return markdown.ReplaceAllString(inert.Replace(text), `\$0`) }
	content := "**" + escape(alert.Title) + "**\n" + escape(alert.Text)
	if alert.Due != 0 {
		content += fmt.Sprintf(" Until <t:%d:f>.", alert.Due/1000) // in each reader's own time
	}
	if link != "" {
		content += "\n" + link
	}
	const suppressEmbeds = 1 << 2
	return asJSON(object{"content": content, "allowed_mentions": object{"parse": []string{}}, "flags": suppressEmbeds})
}

var slackEscapes = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

func slack(alert api.Alert, link string) (http.Header, []byte) {
	text := slackEscapes.Replace(inert.Replace(alert.Title + ": " + alert.Text))
	blocks := []object{{"type": "section", "text": object{"type": "plain_text", "text": text, "emoji": false}}}
	if link != "" {
		blocks = append(blocks, object{"type": "section", "text": object{"type": "mrkdwn", "text": "<" + link + "|Open the game>"}})
	}
	return asJSON(object{"text": text, "mrkdwn": false, "blocks": blocks, "unfurl_links": false})
}

func ntfy(alert api.Alert, link string) (http.Header, []byte) {
	header := http.Header{"Content-Type": {"text/plain; charset=utf-8"}}
	// Always encoded (RFC 2047), so that a title cannot pass for an encoding itself.
	header.Set("Title", "=?UTF-8?B?"+base64.StdEncoding.EncodeToString([]byte(inert.Replace(alert.Title)))+"?=")
	if link != "" {
		header.Set("Click", link)
	}
	return header, []byte(inert.Replace(alert.Text))
}

type object = map[string]any

func asJSON(value object) (http.Header, []byte) {
	body, _ := json.Marshal(value)
	return http.Header{"Content-Type": {"application/json"}}, body
}
