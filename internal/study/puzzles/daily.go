package puzzles

import (
	"strconv"
	"strings"
	"time"

	"nukerisk/internal/study/puzzles/mined"
)

const dailyPrefix = "daily-"

// firstDay has the first mined puzzle. They follow in order, and then begin again.
var firstDay = time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC)

// Daily returns the id of the puzzle of a date, which is the same for everybody.
func Daily(year int, month time.Month, day int) string {
	const secondsADay = 24 * 60 * 60
	days := (time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() - firstDay.Unix()) / secondsADay
	count := int64(len(mined.Shipped()))
	return dailyPrefix + strconv.FormatInt((days%count+count)%count+1, 10)
}

func minedFile(id string) (string, error) {
	n, _ := strconv.Atoi(strings.TrimPrefix(id, dailyPrefix))
	if n < 1 || n > len(mined.Shipped()) || id != dailyPrefix+strconv.Itoa(n) {
		return "", errNoSuch(id)
	}
	return mined.Unpack(mined.Shipped()[n-1])
}
