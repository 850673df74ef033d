package wire

// Legal is every move open to the awaited seat, as sources, targets and
// ranges. A field is absent when there is no such move.
type Legal struct {
	Seat Seat `json:"seat"`
	Step Step `json:"step"`
	// Claim lists the targets of "claim TERRITORY".
	Claim []string `json:"claim,omitempty"`
	// Capital lists the targets of "capital TERRITORY".
	Capital []string `json:"capital,omitempty"`
	// Offer is for "offer MINE THEIRS". "pass" is legal with it; at the answer
	// step, "accept" and "decline" are.
	Offer *Swaps   `json:"offer,omitempty"`
	Place *Placing `json:"place,omitempty"`
	// Arm is the most weapons that "arm SITE N" may build at each site.
	Arm map[string]int `json:"arm,omitempty"`
	// Trades lists the sets in hand, the best first.
	Trades []Trade `json:"trades,omitempty"`
	// MustTrade says that nothing can be built before a trade (B7, B17).
	MustTrade bool `json:"mustTrade,omitempty"`
	// Nuke lists the cards that "nuke CARD" may play (F4).
	Nuke      []string      `json:"nuke,omitempty"`
	Attacks   []Front       `json:"attacks,omitempty"`
	Occupy    *Occupation   `json:"occupy,omitempty"`
	Launch    *Launching    `json:"launch,omitempty"`
	Intercept *Interception `json:"intercept,omitempty"`
	Moves     []Route       `json:"moves,omitempty"`
	// End says that "end" is legal.
	End bool `json:"end,omitempty"`
}

// Swaps allows any of Mine to be offered for any of Theirs (T23).
type Swaps struct {
	Mine   []string `json:"mine"`
	Theirs []string `json:"theirs"`
}

// Placing allows "place TERRITORY N" for N from 1 to Max.
type Placing struct {
	Territories []string `json:"territories"`
	Max         int      `json:"max"`
}

// Trade is a set, in the order in which to name its cards.
type Trade struct {
	Cards []string `json:"cards"`
	Value int      `json:"value"`
	// Bonus is where two extra armies would land (B9).
	Bonus string `json:"bonus,omitempty"`
	Best  bool   `json:"best,omitempty"`
}

// Front allows "attack FROM TO DICE" with 1 to Dice dice, and
// "blitz FROM TO keep N" for N from MinKeep to MaxKeep.
type Front struct {
	From    string   `json:"from"`
	To      []string `json:"to"`
	Dice    int      `json:"dice"`
	MinKeep int      `json:"minKeep"`
	MaxKeep int      `json:"maxKeep"`
}

// Occupation allows "occupy N" for N from Min, which have moved in, to Max.
type Occupation struct {
	From string `json:"from"`
	To   string `json:"to"`
	Min  int    `json:"min"`
	Max  int    `json:"max"`
}

// Launching allows "launch TARGET from SITE N ...".
type Launching struct {
	Targets []string `json:"targets"`
	// Sites is the weapons at each site.
	Sites map[string]int `json:"sites"`
	// Reach lists the targets of each ocean in Sites. Sites on land reach all.
	Reach map[string][]string `json:"reach,omitempty"`
	// Doubled says that the salvo is doubled unless it says "undoubled" (T9).
	Doubled bool `json:"doubled,omitempty"`
}

// Interception allows "intercept none" and "intercept SITE N ...", with up to
// Max weapons in all.
type Interception struct {
	// Sites is the weapons at each site in range.
	Sites map[string]int `json:"sites"`
	Max   int            `json:"max"`
	// Saves is the fewest interceptors that leave an army alive: 0 if none is
	// needed, and absent if Max is not enough.
	Saves *int `json:"saves,omitempty"`
	// Outcomes[n] is what happens with n interceptors, up to Max or 100.
	Outcomes []Impact `json:"outcomes"`
}

// Impact is what a salvo does after a given interception.
type Impact struct {
	// Intercepted counts the interceptors spent, and Stopped the weapons that they destroy (H5).
	Intercepted int `json:"intercepted"`
	Stopped     int `json:"stopped,omitempty"`
	// Hidden says that fog hides the target, and so all that follows.
	Hidden    bool `json:"hidden,omitempty"`
	Killed    int  `json:"killed"`
	Survivors int  `json:"survivors"`
	// With no survivors it is either a wasteland or a conquest (T11).
	Wasteland bool `json:"wasteland,omitempty"`
	Conquest  bool `json:"conquest,omitempty"`
	// Eliminates says that the owner loses his last army.
	Eliminates bool `json:"eliminates,omitempty"`
	// Doomsday is how many weapons he would then fire (T18).
	Doomsday int `json:"doomsday,omitempty"`
}

// Route allows "move FROM TO ARMIES [weapons N]" with up to Armies armies and
// Weapons weapons, and at least one piece.
type Route struct {
	From    string   `json:"from"`
	To      []string `json:"to"`
	Armies  int      `json:"armies"`
	Weapons int      `json:"weapons,omitempty"`
	// NoWeapons lists those of To that weapons cannot enter (A3).
	NoWeapons []string `json:"noWeapons,omitempty"`
	// NeedsArmy lists those of To that weapons cannot enter alone (T14).
	NeedsArmy []string `json:"needsArmy,omitempty"`
	// KeepsArmy lists those of To that get one army fewer at most: his last cannot go to a teammate (S3).
	KeepsArmy []string `json:"keepsArmy,omitempty"`
}
