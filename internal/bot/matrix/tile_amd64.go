package matrix

import "golang.org/x/sys/cpu"

var fastest = func() kernel {
	if cpu.X86.HasAVX {
		return vector
	}
	return portable
}()
