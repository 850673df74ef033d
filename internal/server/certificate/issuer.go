package certificate

import (
	"context"
	"crypto/x509"
	"errors"

	"github.com/caddyserver/certmagic"
	"github.com/mholt/acmez/v3/acme"
	"go.uber.org/zap"
)

// An issuer proves the domain on port 80, or else on port 443, and logs how that went. CertMagic alone
// tries the ports in a random order and reports only the last failure, which is often not the one to mend.
type issuer struct {
	keeper *Keeper
	byPort []*certmagic.ACMEIssuer
}

func newIssuer(k *Keeper) *issuer {
	template := certmagic.ACMEIssuer{
		CA: k.config.Directory, TrustedRoots: k.config.Roots, Agreed: true, Logger: zap.NewNop(),
		NewAccountFunc: func(_ context.Context, _ *certmagic.ACMEIssuer, account acme.Account) (acme.Account, error) {
			if key, err := k.legacyAccountKey(); err == nil {
				account.PrivateKey = key
			}
			return account, nil
		},
	}
	i := &issuer{keeper: k}
	if address := k.config.HTTP; address != nil {
		plain := template
		plain.DisableTLSALPNChallenge, plain.ListenHost, plain.AltHTTPPort = true, address.IP.String(), address.Port
		i.byPort = append(i.byPort, certmagic.NewACMEIssuer(k.magic, plain))
	}
	address := k.config.HTTPS
	template.DisableHTTPChallenge, template.ListenHost, template.AltTLSALPNPort = true, address.IP.String(), address.Port
	i.byPort = append(i.byPort, certmagic.NewACMEIssuer(k.magic, template))
	return i
}

// IssuerKey names the authority's folder, so that a certificate from a trial is not served for real.
func (i *issuer) IssuerKey() string { return i.byPort[0].IssuerKey() }

func (i *issuer) Issue(ctx context.Context, request *x509.CertificateRequest) (*certmagic.IssuedCertificate, error) {
	config := i.keeper.config
	config.Log.Info("asking for a certificate", "authority", config.Directory)
	var failures error
	for _, port := range i.byPort {
		issued, err := port.Issue(ctx, request)
		if err == nil {
			config.Log.Info("got a certificate")
			return issued, nil
		} else if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		failures = errors.Join(failures, err)
		if problem, _ := errors.AsType[acme.Problem](err); problem.Resource == nil {
			break // it was not the challenge that failed, so another port would not help
		}
	}
	if old, ok := i.keeper.current(); ok {
		config.Log.Error("cannot renew the certificate", "check", config.advice(failures), "error", failures, "expires", old.Leaf.NotAfter)
	} else {
		config.Log.Error("cannot get a certificate", "check", config.advice(failures), "error", failures)
	}
	return nil, failures
}
