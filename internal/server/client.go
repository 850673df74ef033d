package server

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"mime"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

//go:embed dist
var dist embed.FS

const page = "index.html"

// asset is a file of the client, ready to send.
type asset struct {
	content []byte
	version string
}

func newAsset(content []byte) *asset {
	return &asset{content: content, version: fmt.Sprintf("%.8x", sha256.Sum256(content))}
}

// assets are the client's files. The page names its script and its styles by
// version, so that browsers can keep them for good.
var assets = sync.OnceValue(func() map[string]*asset {
	all := map[string]*asset{}
	html, _ := dist.ReadFile("dist/" + page)
	files, _ := dist.ReadDir("dist")
	for _, file := range files {
		name := file.Name()
		content, _ := dist.ReadFile("dist/" + name)
		all[name] = newAsset(content)
		if kind := path.Ext(name); kind == ".js" || kind == ".css" {
			html = bytes.ReplaceAll(html, []byte(`"/`+name+`"`), []byte(`"/`+name+"?v="+all[name].version+`"`))
		}
	}
	all[page] = newAsset(html)
	return all
})

// clientVersion is that of the script and the styles, by which a page that has been open since before an upgrade knows it.
var clientVersion = sync.OnceValue(func() string { return assets()["app.js"].version + "." + assets()["app.css"].version })

func init() {
	// Go's own table lacks fonts, and Windows' may call a script plain text.
	mime.AddExtensionType(".woff2", "font/woff2")
	mime.AddExtensionType(".webmanifest", "application/manifest+json")
	mime.AddExtensionType(".js", "text/javascript; charset=utf-8")
}

// serveClient sends a file of the client, or its page for any of its routes.
func (s *Server) serveClient(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, "/")
	if path.Ext(name) == "" {
		name = page
	}
	file := assets()[name]
	if file == nil || r.Method != http.MethodGet && r.Method != http.MethodHead {
		http.NotFound(w, r)
		return
	}
	h := w.Header()
	switch {
	case name == page:
		s.renewCookies(w, r)
		h.Set("Cache-Control", "private, no-cache")
	case r.URL.Query().Get("v") == file.version, strings.HasPrefix(name, "part-"): // a part of the script has its hash in its name
		h.Set("Cache-Control", "public, max-age=31536000, immutable")
	case path.Ext(name) == ".woff2":
		h.Set("Cache-Control", "public, max-age=604800")
	default:
		h.Set("Cache-Control", "public, no-cache")
	}
	h.Set("ETag", `W/"`+file.version+`"`) // weak, since it holds for the compressed file too
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(file.content))
}
