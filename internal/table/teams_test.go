package table

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/maps/draw"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/table/autoplay"
	"nukerisk/internal/table/setup"
	"nukerisk/internal/testkit/boardtest"
)

// twoOnOne has red and blue in a team. Green has nearly all the world.
var twoOnOne = &api.Origin{Record: `rules thermonuclear
players red blue green
team red blue
rest green 1
at brazil red 1
at peru red 1
at japan blue 1
at siam blue 1
wasteland argentina blue open weapons 2
hand blue alaska wild
hand green india
turn red combat
`}

func TestTeammatesShareCardsAndChatAndNobodyElseHears(t *testing.T) {
	inRoom(t, api.NewTable{From: twoOnOne, Seats: threeSeats}, func(r *room) {
		heard := len(r.green.traffic)
		r.do(r.red, api.Request{Chat: &api.Chat{From: wire.Red, Team: true, Text: "Egypt first"}})
		if len(r.green.traffic) != heard {
			r.Errorf("green was sent %+v", r.green.last())
		}
		r.refuse(r.green, api.Request{Chat: &api.Chat{From: wire.Green, Team: true, Text: "Anybody?"}}, "one of its seats")
		r.restart()
		if talk := r.blue.last().Talk; !talk[len(talk)-1].Team || !r.blue.said("Egypt first") || r.green.said("Egypt first") {
			r.Errorf("blue reads %+v, and green %+v", talk, r.green.last().Talk)
		}
		if own, rival := r.red.traffic[0].Teammates, r.green.traffic[0].Teammates; len(own) != 1 || len(own[wire.Blue]) != 2 || len(rival) != 0 {
			r.Errorf("red is shown %v, and green %v", own, rival)
		}
	})
}

func TestEnteringATeammatesWastelandIsWarnedOf(t *testing.T) {
	inRoom(t, api.NewTable{From: twoOnOne, Seats: threeSeats}, func(r *room) {
		r.pass(r.red)
		r.pass(r.blue)
		r.pass(r.green)
		r.play(r.red, "place peru 3")
		warnings := r.do(r.red, api.Request{Preview: &api.Proposal{Position: r.red.last().Position, Move: "move peru argentina 1"}}).Preview.Warnings
		if len(warnings) != 1 || warnings[0].Rule != "T16" {
			r.Errorf("the warnings are %+v", warnings)
		}
	})
}

// evenThirds gives green 16 territories: more than red or blue, and fewer than both.
func evenThirds() string {
	text, world := "rules classic\nplayers red blue green\nteam red blue\nrest green 1\n", board.World()
	for i, id := range world.IDs(world.All)[:26] {
		text += fmt.Sprintf("at %s %s 1\n", id, threeSeats[i%2].Seat)
	}
	return text + "turn red combat\n"
}

func TestATeamIsRankedAndWinsTogether(t *testing.T) {
	team := []wire.Seat{wire.Red, wire.Blue}
	for how, end := range map[string]func(*room){
		"Red and Blue occupy the most": func(r *room) {
			for _, s := range []*screen{r.red, r.blue, r.green} {
				r.do(s, voteToStop)
			}
		},
		"Red and Blue win, since": func(r *room) {
			r.do(r.green, api.Request{Resign: wire.Green})
			r.do(r.blue, api.Request{ClaimWin: true})
		},
	} {
		inRoom(t, api.NewTable{From: &api.Origin{Record: evenThirds()}, Seats: threeSeats}, func(r *room) {
			end(r)
			result := r.green.last().Table.Result
			if !slices.Equal(result.Winners, team) || result.Standings[0].Occupied != 26 || !strings.HasPrefix(result.Text, how) {
				r.Errorf("the result is %+v", result)
			}
			if listed, _ := r.app.listing(r.key, "guest"); !slices.Equal(listed.Winners, team) {
				r.Errorf("the list has %+v", listed)
			}
			r.sameAfterwards(result)
		})
	}
}

func TestAResultTellsTheGoalAndTheMissions(t *testing.T) {
	const oneShort = "rules classic goal=missions\nplayers red blue green\nrest blue 1\nat brazil red 90\nat peru green 1\nmission red destroy-green\nmission blue destroy-red\nmission green land\nturn red combat\n"
	inRoom(t, api.NewTable{From: &api.Origin{Record: oneShort}, Seats: threeSeats}, func(r *room) {
		r.play(r.red, "blitz brazil peru")
		if legal := r.red.last().Legal; legal != nil {
			r.play(r.red, fmt.Sprint("occupy ", legal.Occupy.Min))
		}
		result := r.blue.last().Table.Result
		if result.Ending != "mission" || result.Standings[0].Seats[0] != wire.Red || result.Missions[wire.Green].ID != "land" || !strings.Contains(result.Text, "mission") {
			r.Errorf("the result is %+v", result)
		}
	})
}

func TestTheHostChangesTheGameInTheLobby(t *testing.T) {
	inLobby(t, lobbyOfThree, func(r *room) {
		other := board.BuiltInIDs()[slices.IndexFunc(board.BuiltInIDs(), func(id string) bool { return id != "world" })]
		wanted := api.SetUp{
			Rules: "fallout", Options: map[string]string{"fog": "on"}, Map: other,
			Teams: [][]wire.Seat{{wire.Red, wire.Green}}, Clock: api.Clock{TurnSeconds: 60},
		}
		r.do(r.blue, sitAt(wire.Blue, "Guest"))
		r.refuse(r.blue, api.Request{SetUp: &wanted}, "Only the host")
		r.do(r.red, api.Request{SetUp: &wanted})
		for words, bad := range map[string]api.SetUp{
			"goal=missions":    {Rules: "classic", Options: map[string]string{"goal": "missions"}, Teams: wanted.Teams},
			"two sides":        {Rules: "classic", Teams: [][]wire.Seat{{wire.Red, wire.Blue, wire.Green}}},
			"of the players":   {Rules: "classic", Teams: [][]wire.Seat{{wire.Red, wire.Orange}}},
			"its seats once":   {Rules: "classic", Teams: [][]wire.Seat{{wire.Red, "pink"}}},
			"needs weapons":    {Rules: "classic", Options: map[string]string{"swaps": "on"}},
			"from 1 second to": {Rules: "classic", Clock: api.Clock{TurnSeconds: -1}},
		} {
			r.refuse(r.red, api.Request{SetUp: &bad}, words)
		}
		r.restart()
		if shown := r.blue.last().Table; shown.Map.ID != other || shown.Clock.TurnSeconds != 60 || !reflect.DeepEqual(shown.Rules.Teams, wanted.Teams) {
			r.Fatalf("the guest is shown %+v", shown)
		}
		r.do(r.red, api.Request{Start: true})
		if played := must(must(r.red.Review()).Outline()); played.Map.ID != other || played.Rules.Options["fog"] != "on" || len(played.Rules.Teams) != 1 {
			r.Errorf("the game has %+v on %+v", played.Rules, played.Map)
		}
		r.refuse(r.red, api.Request{SetUp: &wanted}, "already started")
	})
}

func TestARemovedSeatLeavesItsTeam(t *testing.T) {
	inLobby(t, api.NewTable{Rules: "classic", Seats: threeSeats, Teams: [][]wire.Seat{{wire.Red, wire.Green}}}, func(r *room) {
		if r.do(r.red, api.Request{SetSeat: &api.SeatSpec{Seat: wire.Green, Kind: api.SeatNone}}); r.red.last().Table.Rules.Teams != nil {
			r.Errorf("the teams are %v", r.red.last().Table.Rules.Teams)
		}
		r.do(r.red, api.Request{Start: true})
	})
}

func TestALobbyFromAFileChangesOnlyItsClock(t *testing.T) {
	inLobby(t, api.NewTable{From: twoOnOne, Seats: threeSeats}, func(r *room) {
		r.refuse(r.red, api.Request{SetUp: &api.SetUp{Rules: "classic"}}, "that file's rules")
		r.do(r.red, api.Request{SetUp: &api.SetUp{Clock: api.Clock{TurnSeconds: 60}}})
		if shown := r.blue.last().Table; shown.Clock.TurnSeconds != 60 || shown.Rules.Set != "thermonuclear" || len(shown.Rules.Teams) != 1 {
			r.Errorf("the guest is shown %+v", shown)
		}
	})
}

func TestAPersonNamesHisCapitalUnlessHeAsksNotTo(t *testing.T) {
	inRoom(t, api.NewTable{Rules: "classic", Options: map[string]string{"goal": "capitals"}, KeepOrder: true}, func(r *room) {
		r.expect(r.red, wire.StepCapital, 0)
		r.do(r.red, api.Request{PlaceRest: wire.Red})
		r.expect(r.blue, wire.StepCapital, 0)
	})
}

func TestRivalsOnOneDeviceHaveToNameTheSideOfAReplayInFog(t *testing.T) {
	const apart = "rules classic fog=on\nplayers red blue green\nrest green 1\nat brazil red 1\nat japan blue 1\nturn red\n"
	seats := []api.SeatSpec{{Seat: wire.Red, Kind: api.SeatPerson}, {Seat: wire.Blue, Kind: api.SeatPerson}, {Seat: wire.Green, Kind: api.SeatOpen}}
	inLobby(t, api.NewTable{From: &api.Origin{Record: apart}, Seats: seats}, func(r *room) {
		r.do(r.green, sitAt(wire.Green, "Guest"))
		r.do(r.red, api.Request{Start: true})
		expect := func(s *screen, asked wire.Seat, want string) {
			r.Helper()
			played, got := must(s.Review()), "refused"
			if played.SeenBy(asked) == nil {
				got = string(must(played.Outline()).Side)
			}
			if got != want {
				r.Errorf("asked for %q, the replay is %q, want %q", asked, got, want)
			}
		}
		expect(r.red, "", "")
		expect(r.red, wire.Blue, "blue")
		expect(r.red, wire.Green, "refused")
		expect(r.red, "pink", "refused")
		expect(r.green, "", "green")
		r.do(r.red, api.Request{Resign: wire.Blue})
		expect(r.red, "", "")
		expect(r.red, wire.Blue, "refused")
	})
}

func TestRefusalsUseThePlayersNames(t *testing.T) {
	const record = "rules classic\nplayers red blue\nrest neutral 50\nat brazil red 30\nat peru blue 1\nat japan blue 900\nturn red\n"
	seats := []api.SeatSpec{{Seat: wire.Red, Kind: api.SeatPerson, Name: "Ann"}, {Seat: wire.Blue, Kind: api.SeatPerson, Name: "Bo"}}
	inRoom(t, api.NewTable{From: &api.Origin{Record: record}, Seats: seats}, func(r *room) {
		place := func(where string) api.Request {
			return api.Request{Play: &api.Play{Position: r.red.last().Position, Moves: []string{"red place " + where}}}
		}
		r.refuse(r.red, place("brazil 9"), "Ann has only 3 builds")
		r.refuse(r.red, place("peru 1"), "Peru is Bo's")
		r.refuse(r.red, place("china 1"), "China is Neutral's")
	})
}

func TestABotInFogWatchesOnlyWhatItSees(t *testing.T) {
	const apart = "rules classic fog=on\nplayers red blue\nrest neutral 100000\nat brazil red 1\nat japan blue 1\nturn red\n"
	inRoom(t, api.NewTable{From: &api.Origin{Record: apart}, Seats: []api.SeatSpec{}}, func(r *room) {
		player := &envoy{Bot: autoplay.FromRoster("recruit")}
		r.app.bot = player
		r.pass(r.red)
		var placers game.Seats
		for _, e := range player.seen {
			if e.Kind == game.Placed {
				placers = placers.With(e.Seat)
			}
		}
		if placers != game.SeatsOf(game.Blue) {
			r.Errorf("it saw %+v", player.seen)
		}
	})
}

func TestALobbyChangesToAnAddedMapOnlySoOften(t *testing.T) {
	inLobby(t, lobbyOfThree, func(r *room) {
		on := func(id string) api.Request { return api.Request{SetUp: &api.SetUp{Rules: "classic", Map: id}} }
		for range setup.MaxAddedMaps - 1 {
			r.do(r.red, on("my.map"))
			r.do(r.red, on("world"))
		}
		r.do(r.red, on("my.map"))
		r.restart()
		if r.do(r.red, on("my.map")); r.blue.last().Table.Map.Territories != 12 {
			r.Errorf("the guest is shown %+v", r.blue.last().Table.Map)
		}
		r.do(r.red, on("world"))
		r.refuse(r.red, on("my.map"), "Open a new one")
	})
}

// A newerMap is a library in which "my.map" has been added again, and is larger.
type newerMap struct{ oneMap }

func (newerMap) Find(id string) (*atlas.Map, bool, error) {
	m := draw.Completed(atlas.Of(boardtest.Random(20, 1)))
	m.ID = id
	return m, true, nil
}

func TestALobbyTakesAMapThatHasBeenAddedAgain(t *testing.T) {
	inLobby(t, api.NewTable{Rules: "classic", Map: "my.map"}, func(r *room) {
		r.red.visitor.Maps = newerMap{}
		for range 2 {
			r.do(r.red, api.Request{SetUp: &api.SetUp{Rules: "classic", Map: "my.map"}})
		}
		if shown := r.blue.last().Table; shown.Map.Territories != 20 || shown.MapVersion != 1 {
			r.Errorf("the guest is shown %+v, in version %d", shown.Map, shown.MapVersion)
		}
	})
}
