package certificate

import (
	"context"
	"crypto"
	"crypto/tls"
	"encoding/json"
	"encoding/pem"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/caddyserver/certmagic"
)

// loadStored starts to serve the stored certificate, if there is one. It removes damaged files,
// on which CertMagic would fail for ever.
func (k *Keeper) loadStored(ctx context.Context) error {
	if err := k.removeDamagedAccount(ctx); err != nil {
		return err
	}
	_, err := k.magic.CacheManagedCertificate(ctx, k.config.Domain)
	if errors.Is(err, fs.ErrNotExist) {
		if err = k.importLegacyCertificate(ctx); err == nil {
			_, err = k.magic.CacheManagedCertificate(ctx, k.config.Domain)
		}
	}
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	k.config.Log.Warn("the stored certificate cannot be read, and will be replaced", "error", err)
	return k.magic.Storage.Delete(ctx, certmagic.StorageKeys.CertsSitePrefix(k.issuer.IssuerKey(), k.config.Domain))
}

// removeDamagedAccount lets a new account be made: an account holds nothing of value.
func (k *Keeper) removeDamagedAccount(ctx context.Context) error {
	folder := path.Join("acme", certmagic.StorageKeys.Safe(k.issuer.IssuerKey()), "users", "default")
	key, keyErr := k.magic.Storage.Load(ctx, folder+"/default.key")
	details, detailsErr := k.magic.Storage.Load(ctx, folder+"/default.json")
	if keyErr != nil || detailsErr != nil {
		return nil
	}
	if _, err := certmagic.PEMDecodePrivateKey(key); err == nil && json.Valid(details) {
		return nil
	}
	return k.magic.Storage.Delete(ctx, folder)
}

// readLegacy reads a file of the releases before CertMagic. They kept account.key and DOMAIN.pem in a folder
// named after the authority's host. The files are left there, for a host who goes back to such a release.
func (k *Keeper) readLegacy(name string) ([]byte, error) {
	authority, err := url.Parse(k.config.Directory)
	if err != nil {
		return nil, err
	}
	host := strings.NewReplacer(":", "-", "[", "", "]", "").Replace(authority.Host)
	return os.ReadFile(filepath.Join(k.config.Folder, host, name))
}

func (k *Keeper) legacyAccountKey() (crypto.Signer, error) {
	text, err := k.readLegacy("account.key")
	if err != nil {
		return nil, err
	}
	return certmagic.PEMDecodePrivateKey(text)
}

// importLegacyCertificate copies DOMAIN.pem, a key followed by its chain, to CertMagic's three files.
func (k *Keeper) importLegacyCertificate(ctx context.Context) error {
	text, err := k.readLegacy(k.config.Domain + ".pem")
	if err != nil {
		return err
	}
	if _, err := tls.X509KeyPair(text, text); err != nil {
		return err
	}
	key, chain := pem.Decode(text)
	names, authority, domain := certmagic.StorageKeys, k.issuer.IssuerKey(), k.config.Domain
	return errors.Join(
		k.magic.Storage.Store(ctx, names.SitePrivateKey(authority, domain), pem.EncodeToMemory(key)),
		k.magic.Storage.Store(ctx, names.SiteCert(authority, domain), chain),
		k.magic.Storage.Store(ctx, names.SiteMeta(authority, domain), []byte("{}")),
	)
}
