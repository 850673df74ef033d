package main

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"strings"
	"text/template"
)

//go:embed page.html
var pageSource string

// The page is given only our own text, and JSON, in which "<" is escaped. The script must go in unchanged, to match its hash.
var pageTemplate = template.Must(template.New("page").Funcs(template.FuncMap{"json": toJSON}).Parse(pageSource))

func toJSON(value any) (string, error) {
	text, err := json.Marshal(value)
	return string(text), err
}

// siteInfo is the Site of web/src/backend/local/site.ts.
type siteInfo struct {
	Version       string              `json:"version"`
	Files         map[string]fileInfo `json:"files"`
	IsInstallable bool                `json:"isInstallable"`
	Source        string              `json:"source,omitempty"`
}

type fileInfo struct {
	URL  string `json:"url"`
	Size int    `json:"size"`
}

func (r *release) page(info siteInfo, icon string) ([]byte, error) {
	info.Version, info.Source = r.fingerprint(), r.source
	boot := r.scripts["boot.js"]
	var page bytes.Buffer
	err := pageTemplate.Execute(&page, map[string]any{"Site": info, "Icon": icon, "Boot": string(boot), "BootHash": integrity(boot)})
	return page.Bytes(), err
}

func integrity(content []byte) string {
	sum := sha256.Sum256(content)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

// site returns the files of the static site.
func (r *release) site() (files, error) {
	site, cached := files{}, map[string]string{}
	info := siteInfo{Files: map[string]fileInfo{}, IsInstallable: true}
	for name, content := range r.packed {
		// With its hash in its name, a file can never be taken for another release's. Were it called .gz, some hosts would have it inflated twice.
		stored := fmt.Sprintf("%s.%.5x.bin", name, sha256.Sum256(content))
		site[stored], cached[stored], info.Files[name] = content, integrity(content), fileInfo{stored, len(content)}
	}
	for name, content := range r.client {
		if path.Ext(name) == ".woff2" || strings.HasPrefix(name, "icon") {
			site[name], cached[name] = content, ""
		}
	}
	const manifest = "manifest.webmanifest"
	var err error
	if site[manifest], err = relativeManifest(r.client[manifest]); err != nil {
		return nil, err
	}
	cached[manifest] = ""
	listing, err := toJSON(map[string]any{"version": r.fingerprint(), "files": cached})
	if err != nil {
		return nil, err
	}
	site["sw.js"] = fmt.Appendf(nil, "const release = %s;\n%s", listing, r.scripts["sw.js"])
	site["index.html"], err = r.page(info, "icon.svg")
	return site, err
}

// relativeManifest makes the server's manifest fit a site under any path, whose routes stand after a #.
func relativeManifest(text []byte) ([]byte, error) {
	relative := strings.NewReplacer(`"url": "/`, `"url": "./#/`, `"/`, `"./`).Replace(string(text))
	var manifest map[string]any
	if err := json.Unmarshal([]byte(relative), &manifest); err != nil {
		return nil, err
	}
	delete(manifest, "id") // it would be taken from the host's root, and without it the start is the id
	return json.Marshal(manifest)
}

// oneFile returns a page that holds all the rest.
func (r *release) oneFile() ([]byte, error) {
	styles := r.client["app.css"]
	for name, content := range r.client {
		if path.Ext(name) == ".woff2" {
			styles = bytes.ReplaceAll(styles, []byte("./"+name), []byte(dataURL("font/woff2", content)))
		}
	}
	packed := maps.Clone(r.packed)
	packed["app.css"], packed[engineName] = pack(styles), r.whole
	delete(packed, importerName)
	info := siteInfo{Files: map[string]fileInfo{}}
	for name, content := range packed {
		info.Files[name] = fileInfo{dataURL("application/octet-stream", content), len(content)}
	}
	return r.page(info, dataURL("image/svg+xml", r.client["icon.svg"]))
}

func dataURL(kind string, content []byte) string {
	return "data:" + kind + ";base64," + base64.StdEncoding.EncodeToString(content)
}
