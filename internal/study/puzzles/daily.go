package puzzles

import "time"

const dailyPrefix = "daily-"

// Daily returns the id of the puzzle of a date, which is the same for everybody.
func Daily(year int, month time.Month, day int) string { return "beachhead" }

func minedFile(id string) (string, error) { return "", errNoSuch(id) }
