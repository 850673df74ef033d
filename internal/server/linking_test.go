package server

import (
	"fmt"
	"slices"
	"sync"
	"testing"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/testkit/maptest"
	"nukerisk/internal/testkit/servertest"
)

// races is how often each race is run. Each of these faults showed within a few.
const races = 12

func linkingRig(t *testing.T) *rig { return newRig(t, func(o *Options) { o.Limits.Rate = 10_000 }) }

// atOnce makes some calls together, and counts those that succeed.
func atOnce(calls ...func() *api.Error) (succeeded int) {
	var all sync.WaitGroup
	refusals := make([]*api.Error, len(calls))
	for i, call := range calls {
		all.Go(func() { refusals[i] = call() })
	}
	all.Wait()
	return len(slices.DeleteFunc(refusals, func(refusal *api.Error) bool { return refusal != nil }))
}

func entering(device *servertest.Device, code string) func() *api.Error {
	return func() *api.Error {
		_, refusal := device.Call("POST /me/device", api.Linking{Code: code})
		return refusal
	}
}

// secondTab is the same browser, for requests at the same time.
func (r *rig) secondTab(device *servertest.Device) *servertest.Device {
	device.Tables()
	return r.deviceWith(device.Secret())
}

func TestOfTwoGuestsWhoEnterOneCodeAtOnceEachKeepsHisSeat(t *testing.T) {
	r := linkingRig(t)
	for range races {
		tabs, code := r.gather(api.NewTable{Rules: "classic", Seats: seats("red:person blue:open green:open")}), codeOf(t, r.device(), false)
		if n := atOnce(entering(tabs[1].Device, code), entering(tabs[2].Device, code)); n != 1 {
			t.Fatalf("%d of them were linked", n)
		}
		if seats := fmt.Sprint(tabs[1].Tables()[0].Yours, tabs[2].Tables()[0].Yours); seats != "[blue] [green]" {
			t.Fatalf("they have %s", seats)
		}
		for _, tab := range tabs {
			tab.Conn.CloseNow()
		}
	}
}

func TestAGameOpenedDuringLinkingIsThePlayers(t *testing.T) {
	r := linkingRig(t)
	for range races {
		laptop, phone := r.device(), r.device()
		tab := r.secondTab(phone)
		opening := func() *api.Error {
			_, refusal := tab.Call("POST /tables", api.NewTable{Rules: "classic", Seats: seats("red:person blue:person")})
			return refusal
		}
		if n := atOnce(opening, entering(phone, codeOf(t, laptop, false))); n != 2 || len(laptop.Tables()) != 1 {
			t.Fatalf("%d requests succeeded, and the player has %d games", n, len(laptop.Tables()))
		}
	}
}

func TestTwoTabsAreShownOneCode(t *testing.T) {
	r := linkingRig(t)
	for range races {
		device := r.device()
		var shown [2]string
		asking := func(i int) func() *api.Error {
			tab := r.secondTab(device)
			return func() *api.Error { shown[i] = codeOf(t, tab, false); return nil }
		}
		if atOnce(asking(0), asking(1)); shown[0] != shown[1] || codeOf(t, device, false) != shown[0] {
			t.Fatalf("they are shown %q", shown)
		}
	}
}

func TestDevicesThatComeAtOnceKeepToTheLimit(t *testing.T) {
	r := linkingRig(t)
	first := r.device()
	code := codeOf(t, first, false)
	var calls []func() *api.Error
	for range 30 {
		calls = append(calls, entering(r.device(), code))
	}
	if n := atOnce(calls...); n != 19 || profileOf(t, first).Devices != 20 {
		t.Errorf("%d were linked, and the player has %+v", n, profileOf(t, first))
	}
}

func TestLinkingKeepsBothOfTwoMapsOfOneName(t *testing.T) {
	r := linkingRig(t)
	laptop, phone, tablet := r.device(), r.device(), r.device()
	uploadMap(t, laptop, maptest.Conquest())
	uploadMap(t, tablet, maptest.Conquest())
	uploadMap(t, phone, maptest.Files{"atoll.map": maptest.Conquest()["atoll.map"]})
	for _, device := range []*servertest.Device{phone, tablet} {
		link(t, device, api.Linking{Code: codeOf(t, laptop, false)})
	}
	var kept []string
	for _, m := range addedMaps(t, laptop) {
		key := laptop.Create(api.NewTable{Rules: "classic", Map: m.Info.ID, Seats: seats("red:person blue:open")})
		kept = append(kept, fmt.Sprint(m.Info.ID, " ", mapAt(t, laptop, key).Info.Title, " ", m.Shapes))
	}
	if want := []string{"my.atoll Atoll 7", "my.atoll-2 Atoll (2) 0"}; !slices.Equal(kept, want) {
		t.Errorf("he has %q", kept)
	}
}
