// Serve runs the tests' push service on loopback, for the browser tests. It writes
// its certificate to the file that it is given, and then prints lines of JSON: its
// host, a subscription for each server key that it reads, and each message that it gets.
package main

import (
	"bufio"
	"encoding/json"
	"encoding/pem"
	"log"
	"os"

	"nukerisk/internal/testkit/notifytest"
)

func main() {
	service, err := notifytest.OnLoopback(func(err error) { log.Fatal(err) })
	if err == nil {
		err = os.WriteFile(os.Args[1], pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: service.Server.Certificate().Raw}), 0o600)
	}
	if err != nil {
		log.Fatal(err)
	}
	say := func(key string, value any) { json.NewEncoder(os.Stdout).Encode(map[string]any{key: value}) }
	service.Arrived = func(m notifytest.Message) { say("message", map[string]string{"to": m.To, "body": m.Body}) }
	say("host", service.Host)
	for keys := bufio.NewScanner(os.Stdin); keys.Scan(); {
		say("subscription", service.Subscribe(keys.Text()))
	}
}
