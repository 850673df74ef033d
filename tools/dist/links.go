package main

import (
	"cmp"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"strings"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

// A link leads to a file or a folder, by its path from the top, and perhaps to a heading in it.
type link struct{ path, anchor string }

// A page is what a Markdown file links to within its project, and what can be linked to in it.
type page struct {
	links   []link
	anchors map[string]bool
}

func isPage(name string) bool { return path.Ext(name) == ".md" }

func readPage(files fs.FS, name string) (page, error) {
	source, err := fs.ReadFile(files, name)
	if err != nil {
		return page{}, err
	}
	p := page{anchors: map[string]bool{}}
	tree := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	err = ast.Walk(tree, func(node ast.Node, entering bool) (status ast.WalkStatus, err error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.Link:
			err = p.addLink(name, string(node.Destination))
		case *ast.Image:
			err = p.addLink(name, string(node.Destination))
		case *ast.Heading:
			p.addHeading(string(node.Lines().Value(source)))
		}
		return ast.WalkContinue, err
	})
	return p, err
}

func (p *page) addLink(from, destination string) error {
	to, err := url.Parse(destination)
	if err != nil {
		return fmt.Errorf("%s: %w", from, err)
	}
	if !to.IsAbs() {
		p.links = append(p.links, link{path.Join(path.Dir(from), cmp.Or(to.Path, path.Base(from))), to.Fragment})
	}
	return nil
}

// addHeading makes an anchor as GitHub does: in lower case, with hyphens for spaces, no other punctuation, and a number if it is taken.
func (p *page) addHeading(title string) {
	slug := strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case r == '-' || r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r):
			return unicode.ToLower(r)
		}
		return -1
	}, title)
	anchor := slug
	for n := 1; p.anchors[anchor]; n++ {
		anchor = fmt.Sprint(slug, "-", n)
	}
	p.anchors[anchor] = true
}
