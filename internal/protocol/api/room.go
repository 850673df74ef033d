package api

// Room says whether the host's network can join a server that otherwise only he can reach.
type Room struct {
	// MaySwitch says that this client may open and close it. Then it is open if there is a ShareOrigin.
	MaySwitch bool `json:"maySwitch,omitempty"`
	// ShareOrigin is the catalogue's, as it is now.
	ShareOrigin string `json:"shareOrigin,omitempty"`
}
