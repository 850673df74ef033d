package notifytest

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"net/http"
	"regexp"
	"strconv"
	"time"
)

var encode = base64.RawURLEncoding.EncodeToString

func decode(text string) []byte {
	decoded, _ := base64.RawURLEncoding.DecodeString(text)
	return decoded
}

// A browser is one subscription's keys.
type browser struct {
	serverKey string
	key       *ecdh.PrivateKey
	auth      []byte
}

func newBrowser(serverKey string) *browser {
	key, err := ecdh.P256().GenerateKey(rand.Reader)
	if err != nil {
		panic(err)
	}
	return &browser{serverKey: serverKey, key: key, auth: []byte(rand.Text()[:16])}
}

// open checks a push message as RFC 8030 has a service do, and decrypts it.
func (b *browser) open(origin string, header http.Header, body []byte) ([]byte, error) {
	if b == nil {
		return nil, errors.New("there is no such subscription")
	}
	if ttl, err := strconv.Atoi(header.Get("TTL")); err != nil || ttl < 0 || header.Get("Content-Encoding") != "aes128gcm" || len(body) > 4096 {
		return nil, fmt.Errorf("it has %d bytes, and the headers %v", len(body), header)
	}
	if err := b.verify(origin, header.Get("Authorization")); err != nil {
		return nil, err
	}
	return b.decrypt(body)
}

var vapid = regexp.MustCompile(`^vapid t=([\w-]+\.([\w-]+))\.([\w-]{86}), ?k=([\w-]+)$`)

// verify checks a signature by RFC 8292.
func (b *browser) verify(origin, authorization string) error {
	parts := vapid.FindStringSubmatch(authorization)
	if parts == nil || parts[4] != b.serverKey {
		return errors.New("it is not signed with the key that was subscribed to")
	}
	key, err := ecdsa.ParseUncompressedPublicKey(elliptic.P256(), decode(b.serverKey))
	if err != nil {
		return err
	}
	digest, signature := sha256.Sum256([]byte(parts[1])), decode(parts[3])
	if !ecdsa.Verify(key, digest[:], new(big.Int).SetBytes(signature[:32]), new(big.Int).SetBytes(signature[32:])) {
		return errors.New("its signature is wrong")
	}
	var claims struct {
		Aud, Sub string
		Exp      int64
	}
	err = json.Unmarshal(decode(parts[2]), &claims)
	life := time.Until(time.Unix(claims.Exp, 0))
	if err != nil || claims.Aud != origin || life <= 0 || life > 24*time.Hour || !regexp.MustCompile(`^(https://|mailto:)\w`).MatchString(claims.Sub) {
		return fmt.Errorf("it claims %+v", claims)
	}
	return nil
}

// decrypt reads the one record of RFC 8291.
func (b *browser) decrypt(body []byte) ([]byte, error) {
	const saltEnd, keyStart, keyEnd = 16, 21, 86
	if len(body) < keyEnd {
		return nil, errors.New("it is too short")
	}
	sender, err := ecdh.P256().NewPublicKey(body[keyStart:keyEnd])
	if err != nil {
		return nil, err
	}
	shared, err := b.key.ECDH(sender)
	if err != nil {
		return nil, err
	}
	secret, _ := hkdf.Key(sha256.New, shared, b.auth, "WebPush: info\x00"+string(b.key.PublicKey().Bytes())+string(sender.Bytes()), 32)
	key, _ := hkdf.Key(sha256.New, secret, body[:saltEnd], "Content-Encoding: aes128gcm\x00", 16)
	nonce, _ := hkdf.Key(sha256.New, secret, body[:saltEnd], "Content-Encoding: nonce\x00", 12)
	block, _ := aes.NewCipher(key)
	gcm, _ := cipher.NewGCM(block)
	padded, err := gcm.Open(nil, nonce, body[keyEnd:], nil)
	if err != nil {
		return nil, err
	}
	text, isLast := bytes.CutSuffix(bytes.TrimRight(padded, "\x00"), []byte{2})
	if !isLast {
		return nil, errors.New("its record has no end")
	}
	return text, nil
}
