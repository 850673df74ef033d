package certificate

import (
	"context"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"golang.org/x/crypto/acme"
)

const (
	byPath      = "http-01"
	byHandshake = "tls-alpn-01"

	orderTimeout = 3 * time.Minute
)

// obtain orders a certificate, and proves the domain on one port or else on the other.
func (k *Keeper) obtain(ctx context.Context) (*tls.Certificate, error) {
	ctx, cancel := context.WithTimeout(ctx, orderTimeout)
	defer cancel()
	key, err := k.files.accountKey()
	if err != nil {
		return nil, err
	}
	client := &acme.Client{Key: key, DirectoryURL: k.config.Directory, HTTPClient: k.config.Client, UserAgent: "nukerisk", RetryBackoff: briefly}
	if _, err := client.Register(ctx, &acme.Account{}, acme.AcceptTOS); err != nil && !errors.Is(err, acme.ErrAccountAlreadyExists) {
		return nil, err
	}
	challenges := []string{byHandshake}
	if k.config.AnswersHTTP {
		challenges = []string{byPath, byHandshake}
	}
	var failures error
	for _, kind := range challenges {
		order, err := client.AuthorizeOrder(ctx, acme.DomainIDs(k.config.Domain))
		if err != nil {
			return nil, errors.Join(failures, err)
		}
		if err = k.authorize(ctx, client, order, kind); err == nil {
			return k.collect(ctx, client, order)
		}
		failures = errors.Join(failures, err)
	}
	return nil, failures
}

// briefly retries a request a few times, and leaves longer waits to the keeper, which tells the host.
func briefly(tries int, _ *http.Request, response *http.Response) time.Duration {
	if tries > 4 || response.StatusCode == http.StatusTooManyRequests {
		return 0
	}
	return time.Duration(tries) * 200 * time.Millisecond
}

func (k *Keeper) authorize(ctx context.Context, client *acme.Client, order *acme.Order, kind string) error {
	defer k.proof.Store(nil)
	for _, address := range order.AuthzURLs {
		authorization, err := client.GetAuthorization(ctx, address)
		if err != nil {
			return err
		} else if authorization.Status == acme.StatusValid {
			continue
		}
		i := slices.IndexFunc(authorization.Challenges, func(c *acme.Challenge) bool { return c.Type == kind })
		if i < 0 {
			return fmt.Errorf("the authority does not offer the challenge %s", kind)
		}
		if err := k.prove(client, authorization.Challenges[i]); err != nil {
			return err
		}
		if _, err := client.Accept(ctx, authorization.Challenges[i]); err != nil {
			return err
		}
		if _, err := client.WaitAuthorization(ctx, address); err != nil {
			if refusal, ok := errors.AsType[*acme.AuthorizationError](err); ok && len(refusal.Errors) > 0 {
				return errors.Join(refusal.Errors...)
			}
			return err
		}
	}
	_, err := client.WaitOrder(ctx, order.URI)
	return err
}

func (k *Keeper) prove(client *acme.Client, challenge *acme.Challenge) error {
	if challenge.Type == byPath {
		text, err := client.HTTP01ChallengeResponse(challenge.Token)
		k.proof.Store(&proof{path: client.HTTP01ChallengePath(challenge.Token), text: text})
		return err
	}
	handshake, err := client.TLSALPN01ChallengeCert(challenge.Token, k.config.Domain)
	k.proof.Store(&proof{handshake: &handshake})
	return err
}

// collect has an authorized order made out to a new key.
func (k *Keeper) collect(ctx context.Context, client *acme.Client, order *acme.Order) (*tls.Certificate, error) {
	key, err := newKey()
	if err != nil {
		return nil, err
	}
	request, err := x509.CreateCertificateRequest(rand.Reader, &x509.CertificateRequest{DNSNames: []string{k.config.Domain}}, key)
	if err != nil {
		return nil, err
	}
	chain, _, err := client.CreateCertFromOrder(ctx, order, request, true)
	if err != nil {
		return nil, err
	}
	leaf, err := x509.ParseCertificate(chain[0])
	return &tls.Certificate{Certificate: chain, PrivateKey: key, Leaf: leaf}, err
}

// advice tells a host what to check after a failure.
func (k *Keeper) advice(err error) string {
	domain, ports := k.config.Domain, "port 443"
	if k.config.AnswersHTTP {
		ports = "port 80 or 443"
	}
	if _, ok := errors.AsType[*url.Error](err); ok {
		return "that this machine can reach " + k.config.Directory + " and trusts its certificate, and that its clock is right"
	} else if _, ok := errors.AsType[*fs.PathError](err); ok {
		return "that the data folder can be read and written"
	}
	var kind string
	if problem, ok := errors.AsType[*acme.Error](err); ok {
		kind = problem.ProblemType[strings.LastIndex(problem.ProblemType, ":")+1:]
	}
	switch kind {
	case "dns":
		return "that " + domain + " has an A or AAAA record, with this machine's public address"
	case "connection":
		return "that each A and AAAA record of " + domain + " is this machine's, and that its firewall and router let " + ports + " through to this server"
	case "unauthorized", "tls", "incorrectResponse":
		return "that " + domain + " points to this machine, and that no other server or proxy answers on " + ports
	case "caa":
		return "that the CAA records of " + domain + " allow this authority"
	case "rateLimited":
		return "when the authority's limit ends, and that the data folder is kept between starts"
	case "rejectedIdentifier":
		return "that " + domain + " is a public name that you own"
	}
	return "that " + domain + " points to this machine, that " + ports + " reaches this server, and that " + k.config.Directory + " is a working ACME directory"
}
