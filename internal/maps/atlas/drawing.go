package atlas

// Drawing says where a map's parts are drawn. It is plain data: the client and the SVG writer make the markup.
// Lengths are in map units, in which a badge has a radius of 16 and a name is 13 high. Every path is SVG path
// data that this module wrote from numbers. Territories, continents and oceans are in board order.
type Drawing struct {
	Box         Box              `json:"box"`
	Territories []DrawnTerritory `json:"territories"`
	Continents  []DrawnContinent `json:"continents"`
	Oceans      []DrawnOcean     `json:"oceans"`
	Lanes       []DrawnLane      `json:"lanes"`
	// Gates mark the one-way borders between shapes that touch.
	Gates []Arrowhead `json:"gates,omitempty"`
	// Frontiers is the path of the land borders between continents.
	Frontiers string `json:"frontiers"`
	// Scenery is the outline of land that is not in play.
	Scenery string `json:"scenery,omitempty"`
	// Graticule is the path of the meridians and parallels.
	Graticule string `json:"graticule,omitempty"`
	// Diagram says that the shapes were made up from the borders, for want of a picture.
	Diagram bool `json:"diagram,omitempty"`
}

// Box is the part of a drawing that is shown.
type Box struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
}

// Point is a place in a drawing. Y grows downwards.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Label is a name broken into lines.
type Label struct {
	At    Point    `json:"at"`
	Lines []string `json:"lines"`
}

// DrawnTerritory is a territory's shape. Its label is centred on its point.
type DrawnTerritory struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Outline string `json:"outline"`
	Badge   Point  `json:"badge"`
	Label   Label  `json:"label"`
}

// DrawnContinent is a continent's shape. Its label's last line stands on its point, and the bonus goes below.
type DrawnContinent struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Outline string `json:"outline"`
	Label   Label  `json:"label"`
	// Leader is the path from a label that had to stand far off.
	Leader string `json:"leader,omitempty"`
}

// DrawnOcean is where an ocean's submarines are shown.
type DrawnOcean struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	At   Point  `json:"at"`
}

// DrawnLane is a line between two neighbours whose shapes do not touch.
type DrawnLane struct {
	From string `json:"from"`
	To   string `json:"to"`
	Path string `json:"path"`
	// Ports are the line's ends, on From and on To.
	Ports []Point `json:"ports"`
	// Exits are the two places at which a line runs off the map and back in: on From's side, and on To's.
	Exits []Exit `json:"exits,omitempty"`
	// OneWay marks a line that is crossed only from From to To (M3).
	OneWay *Arrowhead `json:"oneWay,omitempty"`
	// Extra is a lane that exists only with the lanes option (T1).
	Extra bool `json:"extra,omitempty"`
	// Land is a land border, which counts for interception (T7).
	Land bool `json:"land,omitempty"`
}

// Exit is where a line crosses the edge of the map.
type Exit struct {
	At Point `json:"at"`
	// Caption is for the words that say where it leads, which run from there towards the middle of the map.
	Caption Point `json:"caption"`
}

// Arrowhead shows which way a border is crossed.
type Arrowhead struct {
	At Point `json:"at"`
	// Angle is in degrees, clockwise from the east.
	Angle float64 `json:"angle"`
}

// Thumbnail is a drawing made small, for a list of maps.
type Thumbnail struct {
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	// Continents has a path for each, of its territories' outlines.
	Continents []string `json:"continents"`
}
