package atlas

// builtInDrawing is blank in a browser. The site has each built-in map as a file, which
// the page fetches when it is played on, so the engine need not bring all of them.
func builtInDrawing(string) (*Drawing, error) {
	var blank Drawing
	blank.Box.Width, blank.Box.Height = 1, 1
	return &blank, nil
}
