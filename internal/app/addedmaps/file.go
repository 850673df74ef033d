package addedmaps

import "io"

// A File is one of the files that somebody hands in together.
type File struct {
	Name    string
	Content *io.SectionReader
}
