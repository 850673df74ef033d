package players

import (
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"fmt"
	"strings"
	"unicode"

	"nukerisk/internal/protocol/api"
)

// A code is 16 letters and digits of base 32. Its 80 bits are too many to guess, and few enough to type.
type code string

const codeLength, codeAlphabet = 16, "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"

func newCode() code { return code(rand.Text()[:codeLength]) }

// lookalikes mends the digits that base 32 lacks because they look like its letters.
var lookalikes = strings.NewReplacer("0", "O", "1", "I", "8", "B")

// readCode takes a code as it might be typed or pasted, or its whole link.
func readCode(typed string) (code, error) {
	if _, after, isLink := strings.Cut(typed, "code="); isLink {
		typed = after
	}
	text := lookalikes.Replace(strings.ToUpper(strings.Join(strings.FieldsFunc(typed, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	}), "")))
	if len(text) != codeLength || strings.Trim(text, codeAlphabet) != "" {
		return "", api.Errorf(api.CodeInvalid, "A code is 16 letters and digits, such as ABCD-EFGH-JKLM-NP23.")
	}
	return code(text), nil
}

func (c code) String() string {
	return string(c[:4] + "-" + c[4:8] + "-" + c[8:12] + "-" + c[12:])
}

func (c code) hash() string { return fmt.Sprintf("%x", sha256.Sum256([]byte("code "+string(c)))) }

// seal hides a code, or shows one that it has hidden, with a pad that needs the device's
// cookie and serves for no other code. So each device can show the code, and a backup cannot.
func seal(text []byte, secret, hash string) []byte {
	pad := sha256.Sum256([]byte("seal " + secret + " " + hash))
	sealed := make([]byte, len(pad))
	return sealed[:subtle.XORBytes(sealed, text, pad[:])]
}
