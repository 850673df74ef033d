package analyst

import "time"

// letOthersRun hands a browser's only thread back to it for a moment, so that the engine hears other requests.
func letOthersRun() { time.Sleep(time.Millisecond) }
