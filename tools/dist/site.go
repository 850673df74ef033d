package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
)

// browser is the platform of the site, which `make site` has built.
var browser = platform{"js", "wasm"}

var (
	siteFolder = filepath.Join("dist", "site")
	oneFile    = filepath.Join("dist", "nukerisk.html")
)

// licenseSite puts the licences into the site's folder, and returns them. `make site` cannot,
// since it needs only Go, and the client's licences come with its packages.
func licenseSite() ([]byte, error) {
	own, err := os.ReadFile("LICENSE")
	if err != nil {
		return nil, err
	}
	others, err := browser.licences()
	if err != nil {
		return nil, err
	}
	all := fmt.Appendf(nil, "%s\n%s", own, others)
	return all, os.WriteFile(filepath.Join(siteFolder, "LICENSES.txt"), all, 0o666)
}

// packSite returns the site as a zip, and the one file, by their names. Both carry their licences.
func packSite(version string) (map[string][]byte, error) {
	licences, err := licenseSite()
	if err != nil {
		return nil, err
	}
	page, err := os.ReadFile(oneFile)
	if err != nil {
		return nil, err
	}
	site, err := zipOf(os.DirFS(siteFolder))
	return map[string][]byte{"nukerisk-" + version + "-site.zip": site, filepath.Base(oneFile): withComment(page, licences)}, err
}

// withComment ends an HTML page with a comment. Only a > can end one, so that is escaped.
func withComment(page, text []byte) []byte {
	return fmt.Appendf(page, "\n<!--\n%s\n-->\n", bytes.ReplaceAll(text, []byte(">"), []byte("&gt;")))
}
