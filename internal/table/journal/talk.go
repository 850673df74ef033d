package journal

// A Line is one line of chat, or a notice.
type Line struct {
	Kind LineKind `json:"kind"`
	From Colour   `json:"from,omitempty"`
	To   Colour   `json:"to,omitempty"`
	// Team, in place of To, is all who hear a private line.
	Team []Colour `json:"team,omitempty"`
	// Name is what From was called when he chatted.
	Name     string `json:"name,omitempty"`
	Private  bool   `json:"private,omitempty"`
	Text     string `json:"text"`
	Position int    `json:"position"`
	At       int64  `json:"at"`
}

// A LineKind says what a line is.
type LineKind string

// The kinds mean what [api.LineKind] says. A report tells a player what a bot or an order did for him.
const (
	LineChat     LineKind = "chat"
	LinePact     LineKind = "pact"
	LineBetrayal LineKind = "betrayal"
	LineNotice   LineKind = "notice"
	LineRemark   LineKind = "remark"
	LineReport   LineKind = "deputy"
)

// Audience returns who hears the line. One who has resigned may still chat, but his seat's pacts are its bot's.
func (l *Line) Audience() Audience {
	if !l.Private {
		return Everyone
	}
	return Audience{Seats: SetOf(l.From, l.To) | SetOf(l.Team...), Resigned: l.Kind == LineChat}
}
