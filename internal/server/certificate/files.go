package certificate

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

// files are the paths of what is kept. Each authority has a folder, so that a
// certificate from a trial is not served for real.
type files struct{ account, pair string }

func openFiles(config Config) (files, error) {
	authority, err := url.Parse(config.Directory)
	if err != nil {
		return files{}, err
	}
	dir := filepath.Join(config.Folder, strings.NewReplacer(":", "-", "[", "", "]", "").Replace(authority.Host))
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return files{}, fmt.Errorf("cannot keep certificates in the data folder: %w", err)
	}
	return files{account: filepath.Join(dir, "account.key"), pair: filepath.Join(dir, config.Domain+".pem")}, nil
}

func newKey() (*ecdsa.PrivateKey, error) { return ecdsa.GenerateKey(elliptic.P256(), rand.Reader) }

// accountKey is made at its first use, and again if it is damaged: an account holds nothing of value.
func (f files) accountKey() (crypto.Signer, error) {
	text, err := os.ReadFile(f.account)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	if block, _ := pem.Decode(text); block != nil {
		stored, _ := x509.ParsePKCS8PrivateKey(block.Bytes)
		if key, ok := stored.(crypto.Signer); ok {
			return key, nil
		}
	}
	key, err := newKey()
	if err != nil {
		return nil, err
	}
	return key, writePEM(f.account, key, nil)
}

// certificate is nil if none is stored.
func (f files) certificate() (*tls.Certificate, error) {
	pair, err := tls.LoadX509KeyPair(f.pair, f.pair)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return &pair, err
}

func (f files) save(c *tls.Certificate) error { return writePEM(f.pair, c.PrivateKey, c.Certificate) }

// writePEM replaces a file whole, with a key and its chain.
func writePEM(path string, key crypto.PrivateKey, chain [][]byte) error {
	der, err := x509.MarshalPKCS8PrivateKey(key)
	if err != nil {
		return err
	}
	text := pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: der})
	for _, link := range chain {
		text = append(text, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: link})...)
	}
	if err := os.WriteFile(path+".new", text, 0o600); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}
