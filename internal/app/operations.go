package app

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"nukerisk/internal/app/addedmaps"
	"nukerisk/internal/app/catalogue"
	"nukerisk/internal/app/players"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/study/review"
	"nukerisk/internal/table/journal"
)

// MaxMessageBytes bounds a request, apart from the file that it may hold.
const MaxMessageBytes = 16 << 10

// An Operation is one thing that a client can ask outside a table's connection.
type Operation struct {
	// MaxBody is the most bytes that its request may have. With 0, it reads none.
	MaxBody int64
	// Long says that its answer may be too long to keep in memory for a slow client.
	Long bool
	run  func(*call) error
}

// Operations are all of them, by name. docs/api.md describes each under its route.
var Operations = map[string]Operation{
	"catalogue": {run: showCatalogue},
	"realBoard": {MaxBody: MaxMessageBytes, run: reportRealBoard},

	"maps":      {Long: true, run: listMaps},
	"map":       {Long: true, run: showMap},
	"addMap":    {run: addMap},
	"deleteMap": {run: deleteMap},

	"tables": {run: listTables},
	// A file grows as JSON, where each line break takes two bytes.
	"createTable": {MaxBody: 2 * review.MaxFileBytes, run: createTable},
	"table":       {run: visiting(showTable)},
	"tableMap":    {Long: true, run: visiting(showTableMap)},
	"deleteTable": {run: deleteTable},
	"unlistTable": {run: unlistTable},
	"carry":       {MaxBody: MaxMessageBytes, run: visiting(redeemPass)},
	"claimSeat":   {MaxBody: MaxMessageBytes, run: visiting(claimSeat)},

	"stats":      {Long: true, run: reviewing((*review.Game).WriteStats)},
	"replay":     {Long: true, run: reviewing((*review.Game).WriteReplay)},
	"download":   {Long: true, run: inTurn(download)},
	"replayFile": {MaxBody: review.MaxFileBytes, Long: true, run: replayFile},

	"analyse":  {MaxBody: maxAnalysisBytes, run: analyse},
	"position": {MaxBody: maxPositionBytes, Long: true, run: checkPosition},
	"trial":    {MaxBody: maxTrialBytes, Long: true, run: playTrial},

	"puzzles":    {run: listPuzzles},
	"openPuzzle": {run: openPuzzle},

	"record":       {run: showRecord},
	"findGame":     {run: findGame},
	"profile":      {run: onServer(showProfile)},
	"setName":      {MaxBody: MaxMessageBytes, run: onServer(setName)},
	"code":         {MaxBody: MaxMessageBytes, run: onServer(showCode)},
	"linkDevice":   {MaxBody: MaxMessageBytes, run: onServer(linkDevice)},
	"unlinkDevice": {run: onServer(unlinkDevice)},
}

// A Request asks for an operation.
type Request struct {
	Operation string
	Caller    Caller
	// ID is the key of the table that it is about, the id of the map, or the ref of the game.
	ID string
	// Side asks for a finished game as one seat's side saw it.
	Side wire.Seat
	// Body is JSON, or a saved game. Files are those of a map.
	Body  *io.SectionReader
	Files []addedmaps.File
	// IfTaken says what becomes of that map if the caller has another of its name.
	IfTaken api.IfTaken
	// TakeTurn, if it is set, is called before work on a whole game. It can hold one client to his share of that.
	TakeTurn func() error
}

// A call is one request, while it is being carried out.
type call struct {
	app      *App
	ctx      context.Context
	request  Request
	out      io.Writer
	fileName string
}

// Do carries out a request, and writes its answer to out: JSON, nothing, or a file whose name it
// returns. Writing must not wait for the client. An error is for [App.Refusal] to put into words.
func (a *App) Do(ctx context.Context, request Request, out io.Writer) (fileName string, err error) {
	operation, known := Operations[request.Operation]
	if request.Body == nil {
		request.Body = io.NewSectionReader(strings.NewReader(""), 0, 0)
	}
	switch {
	case !known:
		return "", api.Errorf(api.CodeNotFound, "There is no operation called %.40q.", request.Operation)
	case request.Body.Size() > operation.MaxBody:
		return "", TooLarge(operation.MaxBody)
	}
	c := &call{app: a, ctx: ctx, request: request, out: out}
	if err = operation.run(c); errors.Is(err, players.ErrRelinked) {
		// The device was linked meanwhile, and nothing was done. It asks again as whoever it is now.
		if device, unknown := a.Identify(request.Caller.Device.Secret); unknown == nil && device.Player != "" {
			c.request.Caller.Device = device
			err = operation.run(c)
		}
	}
	return c.fileName, err
}

func (c *call) player() journal.PlayerID { return c.request.Caller.player() }

// body reads the whole of the request's. For a long one, wait for the queue of uploads first.
func (c *call) body() ([]byte, error) {
	body := make([]byte, c.request.Body.Size())
	_, err := io.ReadFull(io.NewSectionReader(c.request.Body, 0, int64(len(body))), body)
	return body, err
}

func (c *call) decode(value any) error {
	body, err := c.body()
	if err != nil {
		return err
	}
	return Decode(body, value)
}

// answer writes a value as JSON, unless making it failed.
func (c *call) answer(value any, err error) error {
	if err != nil {
		return err
	}
	text, err := json.Marshal(value)
	if err == nil {
		_, err = c.out.Write(text)
	}
	return err
}

func (c *call) takeTurn() error {
	if c.request.TakeTurn == nil {
		return nil
	}
	return c.request.TakeTurn()
}

// upload runs work on the caller's file, when it is his turn and no other upload is in memory.
func (c *call) upload(work func() error) error {
	if err := c.takeTurn(); err != nil {
		return err
	}
	return c.app.queues.Upload(c.ctx, work)
}

func showCatalogue(c *call) error {
	offered := catalogue.New()
	offered.Version, offered.ShareOrigin = c.app.config.Version, c.app.config.ShareOrigin()
	return c.answer(offered, nil)
}
