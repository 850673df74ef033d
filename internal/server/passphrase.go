package server

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"io"
	"net/http"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"nukerisk/internal/app/players"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/storage/sqlite"
)

// The cookie of a device that has given the passphrase has two names, as the device's own has.
const passCookieName, plainPassCookieName = "nukerisk-pass", "nukerisk-pass-plain"

// A Lock keeps the opening of games to those who know a passphrase. The zero Lock is open.
type Lock struct {
	Passphrase string
	// Key is the server's own secret, which no backup has. Without it, passes could be forged to try passphrases at any rate.
	Key []byte
}

// lock returns the lock that the options ask for, with a data folder's key. A server with a public
// address is open to anyone only if its host says so: otherwise it makes up a passphrase.
func (o Options) lock(folder *sqlite.Folder) (lock Lock, madeUp string, err error) {
	if lock.Key, err = folder.Key(); err != nil {
		return lock, "", fmt.Errorf("cannot write to the data folder: %w", err)
	}
	if isPublic := o.PublicURL != "" || o.HTTPS.Domain != ""; isPublic && o.Passphrase == "" && !o.Anyone {
		madeUp = passphraseOf(lock.Key)
	}
	lock.Passphrase = cmp.Or(o.Passphrase, madeUp)
	return lock, madeUp, nil
}

// passphraseOf is the same at every start. It has 55 bits, in characters that are hard to mistake and spell no word.
func passphraseOf(key []byte) string {
	const characters, length, group = "bcdfghjkmnpqrtvwxz346789", 12, 4
	mac := hmac.New(sha256.New, key)
	mac.Write([]byte("passphrase"))
	var text []byte
	for i, b := range mac.Sum(nil)[:length] {
		if i > 0 && i%group == 0 {
			text = append(text, '-')
		}
		text = append(text, characters[int(b)%len(characters)])
	}
	return string(text)
}

// pass is what a device gets for a passphrase. Capitals and spacing do not
// count, since it is typed on phones and told by word of mouth.
func (l Lock) pass(device players.DeviceID, passphrase string) string {
	mac := hmac.New(sha256.New, l.Key)
	mac.Write([]byte(string(device) + " " + strings.Join(strings.Fields(cases.Fold().String(norm.NFKC.String(passphrase))), " ")))
	return base64.RawURLEncoding.EncodeToString(mac.Sum(nil))
}

func (l Lock) opensWith(device players.DeviceID, pass string) bool {
	return hmac.Equal([]byte(pass), []byte(l.pass(device, l.Passphrase)))
}

// locked keeps a route for the devices that have given the passphrase, if there is one.
func (s *Server) locked(handle func(*call) error) func(*call) error {
	if s.config.Lock.Passphrase == "" {
		return handle
	}
	return func(c *call) error {
		for _, cookie := range append(c.r.CookiesNamed(passCookieName), c.r.CookiesNamed(plainPassCookieName)...) {
			if s.config.Lock.opensWith(c.caller.Device.ID(), cookie.Value) {
				return handle(c)
			}
		}
		c.receive(io.Discard, maxMapBytes) // a browser hears no answer until it has sent all
		return api.Errorf(api.CodeLocked, "This server needs its passphrase to open a game.")
	}
}

func (s *Server) unlock(c *call) error {
	var request api.Unlock
	if err := c.readJSON(&request); err != nil {
		return err
	}
	if lock := s.config.Lock; lock.Passphrase != "" {
		pass := lock.pass(c.caller.Device.ID(), request.Passphrase)
		if err := s.meter.guess(c.caller.Address, lock.opensWith(c.caller.Device.ID(), pass)); err != nil {
			return err
		}
		cookie := s.cookie(c.r, passCookieName, pass)
		if !cookie.Secure {
			cookie.Name = plainPassCookieName
		}
		http.SetCookie(c.w, cookie)
	}
	return c.confirm(nil)
}
