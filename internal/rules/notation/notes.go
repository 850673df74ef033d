package notation

// NoteLines returns the number of the line that each of a file's notes stands
// on, for a reader of notes to place its errors by.
func NoteLines(src []byte) (numbers []int) {
	_ = eachLine(src, func(l *line, number int) error { // a file that is no text has no notes
		if l.take("note") {
			numbers = append(numbers, number)
		}
		return nil
	})
	return numbers
}
