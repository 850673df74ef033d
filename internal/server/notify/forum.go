package notify

import (
	"cmp"
	"encoding/json"
	"net/url"
)

// A Discord forum takes a post only in a thread. A table opens one with its first post, and keeps to it.

// Discord's codes for a post to a forum that names no thread, and for a thread that has been deleted.
const forumNeedsThread, unknownChannel = 220001, 10003

func needsThread(answer []byte, thread string) bool {
	var refusal struct{ Code int }
	json.Unmarshal(answer, &refusal)
	return refusal.Code == forumNeedsThread || refusal.Code == unknownChannel && thread != ""
}

func inThread(thread string) url.Values {
	if thread == "" {
		return nil
	}
	return url.Values{"thread_id": {thread}}
}

// openingThread returns a post that opens a thread with a name.
func openingThread(post []byte, name string) []byte {
	const longestName = 100
	fields := object{}
	json.Unmarshal(post, &fields)
	letters := []rune(cmp.Or(name, "Nuclear Risk"))
	fields["thread_name"] = string(letters[:min(len(letters), longestName)])
	_, body := asJSON(fields)
	return body
}

// threadIn reads which thread a post went to, from the message that Discord answers with.
func threadIn(answer []byte) string {
	var message struct {
		ChannelID string `json:"channel_id"`
	}
	json.Unmarshal(answer, &message)
	return message.ChannelID
}
