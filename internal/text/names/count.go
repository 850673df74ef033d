package names

import "strconv"

// Count returns a number with its noun, such as "1 army" or "3 armies".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}
