package review

import (
	"crypto/sha256"
	"slices"
	"sync"
)

// These bound a cache at about 11 MB. The longest game has half as many turns.
const mostCachedTurns, mostCachedGames = 200_000, 500

// A ChanceCache keeps the winning chances of the games that were looked at last, since those are
// most of the work of a review. Its zero value is empty, and a nil one keeps nothing. It is safe for concurrent use.
type ChanceCache struct {
	mu sync.Mutex
	// games are in the order of their last use, and turns counts all of theirs.
	games []cachedGame
	turns int
}

type cachedGame struct {
	record  [sha256.Size]byte
	history []chancesAt
}

func (c *ChanceCache) find(record string) []chancesAt {
	if c == nil {
		return nil
	}
	hash := sha256.Sum256([]byte(record))
	c.mu.Lock()
	defer c.mu.Unlock()
	i := slices.IndexFunc(c.games, func(g cachedGame) bool { return g.record == hash })
	if i < 0 {
		return nil
	}
	found := c.games[i]
	c.games = append(slices.Delete(c.games, i, i+1), found)
	return found.history
}

func (c *ChanceCache) keep(record string, history []chancesAt) {
	if c == nil || len(history) == 0 {
		return
	}
	game := cachedGame{sha256.Sum256([]byte(record)), slices.Clone(history)}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.games, c.turns = append(c.games, game), c.turns+len(history)
	for c.turns > mostCachedTurns || len(c.games) > mostCachedGames {
		c.turns -= len(c.games[0].history)
		c.games = slices.Delete(c.games, 0, 1)
	}
}
