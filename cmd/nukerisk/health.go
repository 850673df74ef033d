package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"
)

type healthCommand struct {
	URL string `arg:"" optional:"" default:"http://127.0.0.1:8080" help:"The server's address. (Default: ${default})"`
}

func (healthCommand) Help() string {
	return `It fails unless the server answers, can save, and with --domain has a certificate.

Examples:

    nukerisk health
    nukerisk health https://risk.example.org`
}

func (cmd healthCommand) Run(c console) error {
	ctx, cancel := context.WithTimeout(c.ctx, 10*time.Second)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, strings.TrimSuffix(cmd.URL, "/")+"/healthz", nil)
	if err != nil || request.URL.Host == "" {
		return fmt.Errorf("%q is not an address such as http://127.0.0.1:8080", cmd.URL)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return fmt.Errorf("the server does not answer: %w", err)
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(io.LimitReader(response.Body, 300))
	if answer := strings.TrimSpace(string(body)); response.StatusCode != http.StatusOK || answer != "ok" {
		return fmt.Errorf("the server answers %s: %q", response.Status, answer)
	}
	fmt.Fprintln(c.out, "ok")
	return nil
}
