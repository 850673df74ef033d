package main

import (
	"cmp"
	"crypto/x509"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/exec"
	"runtime"
	"strings"

	"nukerisk/internal/app/registry"
	"nukerisk/internal/server"
	"nukerisk/internal/server/certificate"
	"nukerisk/internal/server/notify"
	"nukerisk/internal/storage/sqlite"
)

type serveCommand struct {
	Listen     string `placeholder:"ADDR" help:"Where to listen. :8080 lets friends in. (Default: 127.0.0.1:8080, or a free port near it.)"`
	ListenRoom string `name:"listen-room" placeholder:"ADDR" help:"Where the button in Invite friends lets your network in. (Default: this machine's private address, on the same port.)"`
	Data       string `placeholder:"DIR" type:"path" help:"The folder for saved games. (Default: your data folder.)"`
	NoOpen     bool   `help:"Do not open a browser."`
	PublicURL  string `name:"public-url" placeholder:"URL" help:"The address at which friends reach this server, behind a proxy or a router."`
	Passphrase string `placeholder:"WORDS" env:"NUKERISK_PASSPHRASE" help:"Let only those who know it open games. An invitation needs none. (Default with --domain or --public-url: one that is made up and printed.)"`
	Anyone     bool   `help:"Let anyone open games, with no passphrase."`
	Metrics    string `placeholder:"ADDR" help:"Serve Prometheus metrics at this address."`
	LogFormat  string `enum:"text,json" default:"text" help:"Log as text or json."`

	Domain        string `group:"HTTPS" placeholder:"NAME" help:"Serve HTTPS at this name, on :443 unless --listen says otherwise. The server gets and renews its own certificate, and accepts the authority's terms for you."`
	ListenHTTP    string `group:"HTTPS" name:"listen-http" placeholder:"ADDR" help:"Where to redirect plain HTTP from, or off. (Default: :80.)"`
	ACMEDirectory string `group:"HTTPS" name:"acme-directory" placeholder:"URL" help:"The authority to ask. (Default: Let's Encrypt.)"`

	NotifyHosts []string `group:"Alerts" default:"known" placeholder:"HOST" help:"The hosts that push messages and webhooks may go to: known (the browsers' push services, Discord, Slack and ntfy.sh), names or addresses of your own, or none. A private address must itself be in the list. (Default: known.)"`
	NotifyCA    string   `group:"Alerts" name:"notify-ca" type:"path" placeholder:"FILE" help:"A further root certificate to trust at those hosts, in PEM."`

	MaxTables                int `group:"Limits" default:"10000" help:"Games stored."`
	MaxTablesPerDevice       int `group:"Limits" placeholder:"N" help:"Stored games that one device has opened. (Default: 500, or a quarter of a small --max-tables.)"`
	MaxTablesPerAddress      int `group:"Limits" placeholder:"N" help:"Stored games that one address has opened. (Default: 1000, or half of a small --max-tables.)"`
	MaxConnections           int `group:"Limits" default:"2000" help:"WebSockets open at once."`
	MaxConnectionsPerAddress int `group:"Limits" default:"100" help:"WebSockets open at once from one address."`
	MaxRate                  int `group:"Limits" default:"30" help:"HTTP API requests a second from one address."`
}

func (serveCommand) Help() string {
	return `Examples:

    nukerisk serve
    nukerisk serve --listen :8080
    nukerisk serve --public-url https://risk.example.org
    nukerisk serve --domain risk.example.org --passphrase "some words of your own"`
}

func (cmd serveCommand) Validate() error {
	if min(cmd.MaxTables, cmd.MaxConnections, cmd.MaxConnectionsPerAddress, cmd.MaxRate) < 1 || min(cmd.MaxTablesPerDevice, cmd.MaxTablesPerAddress) < 0 {
		return errors.New("each --max limit must be at least 1")
	}
	if _, err := server.ParseRoomAddress(cmd.ListenRoom); err != nil {
		return err
	}
	if cmd.Domain == "" && cmd.ListenHTTP+cmd.ACMEDirectory != "" {
		return errors.New("--listen-http and --acme-directory need --domain")
	}
	if cmd.Passphrase != "" && strings.TrimSpace(cmd.Passphrase) == "" {
		return errors.New("--passphrase must have more than spaces")
	}
	if cmd.Anyone && cmd.Passphrase != "" {
		return errors.New("--anyone means no passphrase, but --passphrase or $NUKERISK_PASSPHRASE gives one")
	}
	if _, err := notify.ParseHosts(cmd.NotifyHosts); err != nil {
		return err
	}
	_, err := cmd.options(nil).Public()
	return err
}

func (cmd serveCommand) notifying() (config notify.Config, err error) {
	if config.Hosts, err = notify.ParseHosts(cmd.NotifyHosts); err != nil || cmd.NotifyCA == "" {
		return config, err
	}
	text, err := os.ReadFile(cmd.NotifyCA)
	if err != nil {
		return config, fmt.Errorf("--notify-ca: %w", err)
	}
	if config.Network.Roots, err = x509.SystemCertPool(); err != nil {
		config.Network.Roots = x509.NewCertPool()
	}
	if !config.Network.Roots.AppendCertsFromPEM(text) {
		return config, fmt.Errorf("--notify-ca: %s holds no certificate in PEM", cmd.NotifyCA)
	}
	return config, nil
}

func (cmd serveCommand) options(log *slog.Logger) server.Options {
	return server.Options{
		Version: buildVersion(), Listen: cmd.Listen, ListenRoom: cmd.ListenRoom, Data: cmd.Data, PublicURL: cmd.PublicURL, Metrics: cmd.Metrics,
		Passphrase: cmd.Passphrase, Anyone: cmd.Anyone,
		HTTPS:  server.HTTPS{Domain: cmd.Domain, ListenHTTP: cmd.ListenHTTP, Directory: cmp.Or(cmd.ACMEDirectory, certificate.LetsEncrypt)},
		Limits: server.Limits{Sockets: cmd.MaxConnections, SocketsPerAddress: cmd.MaxConnectionsPerAddress, Rate: cmd.MaxRate},
		Tables: registry.Limits{Tables: cmd.MaxTables, PerDevice: cmd.MaxTablesPerDevice, PerAddress: cmd.MaxTablesPerAddress},
		Log:    log,
	}
}

func (cmd serveCommand) Run(c console) (err error) {
	if cmd.Data, err = dataFolder(cmd.Data); err != nil {
		return err
	}
	log := slog.New(slog.NewTextHandler(c.err, nil))
	if cmd.LogFormat == "json" {
		log = slog.New(slog.NewJSONHandler(c.err, nil))
	}
	options := cmd.options(log)
	if options.Notify, err = cmd.notifying(); err != nil {
		return err
	}
	return server.Run(c.ctx, options, func(at server.Address) { cmd.welcome(c, at) })
}

// dataFolder is the one that --data names, or else the user's own.
func dataFolder(named string) (string, error) {
	if named != "" {
		return named, nil
	}
	dir, err := sqlite.DefaultFolder()
	if err != nil {
		return "", fmt.Errorf("cannot find your data folder (name one with --data): %w", err)
	}
	return dir, nil
}

func (cmd serveCommand) welcome(c console, at server.Address) {
	switch {
	case at.Earlier:
		fmt.Fprintf(c.out, "Nuclear Risk is already running at %s\nThis launch starts no other server on %s, and its flags have no effect.\n", at.Local, cmd.Data)
	case at.Share != "" && at.Share != at.Local:
		fmt.Fprintf(c.out, "Nuclear Risk is running at %s\nFriends can reach it at %s\nGames are saved in %s. Stop with Ctrl-C.\n", at.Local, at.Share, cmd.Data)
	default:
		fmt.Fprintf(c.out, "Nuclear Risk is running at %s\nGames are saved in %s. Stop with Ctrl-C.\n", at.Local, cmd.Data)
	}
	if at.Passphrase != "" {
		fmt.Fprintf(c.out, "The passphrase for opening games is %s\nGuests need none. Choose your own with --passphrase, or do without with --anyone.\n", at.Passphrase)
	}
	// A server with a domain has no screen as a rule, and at first no certificate.
	if !cmd.NoOpen && cmd.Domain == "" && openBrowser(at.Local) != nil {
		fmt.Fprintln(c.err, "No browser could be opened: open that address yourself.")
	}
}

func openBrowser(url string) error {
	opener := exec.Command("xdg-open", url)
	switch runtime.GOOS {
	case "darwin":
		opener = exec.Command("open", url)
	case "windows":
		opener = exec.Command("rundll32", "url.dll,FileProtocolHandler", url)
	}
	detach(opener)
	err := opener.Start()
	if err == nil {
		go opener.Wait()
	}
	return err
}
