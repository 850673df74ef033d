package api

// RealBoardQuery describes a game that people are playing on a real board, and may ask for odds in it. Nothing is stored.
type RealBoardQuery struct {
	Rules   string            `json:"rules"`
	Options map[string]string `json:"options,omitempty"`
	// Players is how many play. They go by number, from 1, in order of play.
	Players int `json:"players"`
	// Notes are all that has been noted since round 1 began, the oldest first.
	Notes  []RealBoardNote `json:"notes,omitempty"`
	Battle *BattleQuery    `json:"battle,omitempty"`
	Salvo  *SalvoQuery     `json:"salvo,omitempty"`
}

// RealBoardNoteKind is what happened on the board.
type RealBoardNoteKind string

const (
	// The mover's turn ended.
	NoteEnd RealBoardNoteKind = "end"
	// Player won the roll for the lead (T22).
	NoteLead RealBoardNoteKind = "lead"
	// The mover launched a salvo. Only the game's first needs a note (T9).
	NoteLaunch RealBoardNoteKind = "launch"
	// A salvo made Territory a wasteland (T11).
	NoteWaste RealBoardNoteKind = "waste"
	// An army entered the wasteland Territory (T14).
	NoteEnter RealBoardNoteKind = "enter"
	// The wasteland Territory became a crater (A2).
	NoteCrater RealBoardNoteKind = "crater"
	// Player is out. If he is the mover, his turn ends (B16).
	NoteOut RealBoardNoteKind = "out"
)

// RealBoardNote is one thing that happened on the board.
type RealBoardNote struct {
	Kind      RealBoardNoteKind `json:"kind"`
	Player    int               `json:"player,omitempty"`
	Territory string            `json:"territory,omitempty"`
}

// BattleQuery is an attack that is fought to the end.
type BattleQuery struct {
	// Attackers are the armies that can roll, not the one left behind.
	Attackers int `json:"attackers"`
	Defenders int `json:"defenders"`
}

// SalvoQuery is a salvo of the mover's. It is doubled if it may be, unless it is Undoubled (T9).
type SalvoQuery struct {
	Weapons      int  `json:"weapons"`
	Interceptors int  `json:"interceptors"`
	Armies       int  `json:"armies"`
	Undoubled    bool `json:"undoubled,omitempty"`
}

// RealBoardReport is what follows from a RealBoardQuery.
type RealBoardReport struct {
	Round int   `json:"round"`
	Mover int   `json:"mover"`
	Out   []int `json:"out,omitempty"`
	// Winner is the last player in, once there is only one (B18).
	Winner int `json:"winner,omitempty"`
	// RollForLead says that the round cannot go on without a note of who leads it (T22).
	RollForLead bool `json:"rollForLead,omitempty"`
	// Craters says that Fallout is in the game.
	Craters bool `json:"craters,omitempty"`
	// Weapons is absent from a game that has none.
	Weapons *RealBoardWeapons `json:"weapons,omitempty"`
	// MaxPieces is the largest number that a battle or a salvo may have.
	MaxPieces int           `json:"maxPieces"`
	Battle    *Battle       `json:"battle,omitempty"`
	Salvo     *SalvoOutlook `json:"salvo,omitempty"`
}

// RealBoardWeapons is what Thermonuclear's players have to remember.
type RealBoardWeapons struct {
	// LaunchFrom is the first round after the moratorium. It is absent once that has come (T4).
	LaunchFrom int `json:"launchFrom,omitempty"`
	// FirstLauncher launched the game's first weapon, in the round FirstLaunchRound.
	FirstLauncher    int `json:"firstLauncher,omitempty"`
	FirstLaunchRound int `json:"firstLaunchRound,omitempty"`
	// MayDouble says that the first strike is not gone: nobody has launched, or the mover did so first in this turn (T9).
	MayDouble bool `json:"mayDouble,omitempty"`
	// Wastelands are in the order in which they open.
	Wastelands []RealBoardWasteland `json:"wastelands,omitempty"`
}

// RealBoardWasteland is sealed until play comes to the player OpensAt, in the round OpensIn. Both are absent once it is open (T13).
type RealBoardWasteland struct {
	Territory string `json:"territory"`
	OpensAt   int    `json:"opensAt,omitempty"`
	OpensIn   int    `json:"opensIn,omitempty"`
}

// SalvoOutlook is what a salvo does if nothing is shot down, and if all that can be is.
type SalvoOutlook struct {
	Doubled   bool         `json:"doubled,omitempty"`
	Unopposed SalvoOutcome `json:"unopposed"`
	Opposed   SalvoOutcome `json:"opposed"`
}

// SalvoOutcome is one way in which a salvo can end.
type SalvoOutcome struct {
	Stopped   int `json:"stopped"`
	Killed    int `json:"killed"`
	Survivors int `json:"survivors"`
	// ToKill is the smallest salvo that would leave no survivor.
	ToKill int `json:"toKill"`
}
