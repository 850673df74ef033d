// Site writes the game as static files, and as one page that plays from disk. It needs only Go.
//
//	go run ./tools/site [-out dist] [-version VERSION] [-source URL]
package main

import (
	"flag"
	"fmt"
	"log"
	"net/url"
	"os"
	"path/filepath"
)

func main() {
	out := flag.String("out", "dist", "the `folder` in which to write site/ and nukerisk.html")
	version := flag.String("version", "", "the release's name")
	source := flag.String("source", "", "the `URL` at which players can get the program, to play with friends")
	flag.Parse()
	log.SetFlags(0)
	if err := run(*out, *version, *source); err != nil {
		log.Fatal(err)
	}
}

func run(out, version, source string) error {
	if address, err := url.Parse(source); source != "" && (err != nil || address.Scheme != "https" && address.Scheme != "http") {
		return fmt.Errorf("the source must be an address that begins with https://, not %q", source)
	}
	r, err := gather(version, source)
	if err != nil {
		return err
	}
	site, err := r.site()
	if err != nil {
		return err
	}
	oneFile, err := r.oneFile()
	if err != nil {
		return err
	}
	folder, page := filepath.Join(out, "site"), filepath.Join(out, "nukerisk.html")
	if err := os.RemoveAll(folder); err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	for name, content := range site {
		if err := os.WriteFile(filepath.Join(folder, name), content, 0o666); err != nil {
			return err
		}
	}
	fmt.Printf("%s: the engine is %d KB, and the importer %d KB\n", folder, len(r.packed[engineName])/1000, len(r.packed[importerName])/1000)
	fmt.Printf("%s: %d KB\n", page, len(oneFile)/1000)
	return os.WriteFile(page, oneFile, 0o666)
}
