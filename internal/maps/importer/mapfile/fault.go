package mapfile

import "fmt"

// A Fault is something wrong in a file: the cause of a refusal, or of a warning.
type Fault struct {
	File  string
	Line  int // 0 for the file as a whole
	Cause string
}

// Faultf makes a Fault.
func Faultf(file string, line int, format string, args ...any) *Fault {
	return &Fault{Printable(file), line, fmt.Sprintf(format, args...)}
}

func (f *Fault) Error() string {
	if f.Line == 0 {
		return fmt.Sprintf("%s: %s", f.File, f.Cause)
	}
	return fmt.Sprintf("%s:%d: %s", f.File, f.Line, f.Cause)
}

// maxAlike is how many warnings of one kind are listed in full.
const maxAlike = 5

// Warnings collects what was mended. The zero value is empty.
type Warnings struct {
	kinds []*warningKind
}

type warningKind struct {
	format string
	listed []*Fault
	more   int
}

// Addf adds a warning. Those with the same format are one kind, of which only the first few are listed.
func (w *Warnings) Addf(file string, line int, format string, args ...any) {
	kind := w.kind(format)
	if len(kind.listed) == maxAlike {
		kind.more++
		return
	}
	kind.listed = append(kind.listed, Faultf(file, line, format, args...))
}

func (w *Warnings) kind(format string) *warningKind {
	for _, kind := range w.kinds {
		if kind.format == format {
			return kind
		}
	}
	kind := &warningKind{format: format}
	w.kinds = append(w.kinds, kind)
	return kind
}

// List gives the warnings in words, kind by kind. It is never nil.
func (w *Warnings) List() []string {
	list := []string{}
	for _, kind := range w.kinds {
		for _, fault := range kind.listed {
			list = append(list, fault.Error())
		}
		if kind.more > 0 {
			list[len(list)-1] += fmt.Sprintf(" (and %d more like this)", kind.more)
		}
	}
	return list
}
