package certificate

import (
	"errors"
	"io/fs"
	"net/url"

	"github.com/mholt/acmez/v3/acme"
)

// advice tells a host what to check after a failure.
func (c Config) advice(err error) string {
	domain, ports := c.Domain, "port 443"
	if c.HTTP != nil {
		ports = "port 80 or 443"
	}
	if _, ok := errors.AsType[*url.Error](err); ok {
		return "that this machine can reach " + c.Directory + " and trusts its certificate, and that its clock is right"
	} else if _, ok := errors.AsType[*fs.PathError](err); ok {
		return "that the data folder can be read and written"
	}
	problem, _ := errors.AsType[acme.Problem](err)
	switch problem.Type {
	case acme.ProblemTypeDNS:
		return "that " + domain + " has an A or AAAA record, with this machine's public address"
	case acme.ProblemTypeConnection:
		return "that each A and AAAA record of " + domain + " is this machine's, and that its firewall and router let " + ports + " through to this server"
	case acme.ProblemTypeUnauthorized, acme.ProblemTypeTLS, acme.ProblemTypeIncorrectResponse:
		return "that " + domain + " points to this machine, and that no other server or proxy answers on " + ports
	case acme.ProblemTypeCAA:
		return "that the CAA records of " + domain + " allow this authority"
	case acme.ProblemTypeRateLimited:
		return "when the authority's limit ends, and that the data folder is kept between starts"
	case acme.ProblemTypeRejectedIdentifier:
		return "that " + domain + " is a public name that you own"
	}
	return "that " + domain + " points to this machine, that " + ports + " reaches this server, and that " + c.Directory + " is a working ACME directory"
}
