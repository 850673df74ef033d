package registry

const IdleTime, SweepInterval, LobbyLife, ExpiryInterval = idleTime, sweepInterval, lobbyLife, expiryInterval

var MostUnheld = &mostUnheld
