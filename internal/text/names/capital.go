package names

import "strings"

// Capitalised makes a name of an id, which is in ASCII.
func Capitalised(id string) string { return strings.ToUpper(id[:1]) + id[1:] }
