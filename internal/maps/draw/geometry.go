package draw

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"nukerisk/internal/maps/atlas"
)

// A vec is a point, or a step from one to another.
type vec atlas.Point

func (a vec) plus(b vec) vec               { return vec{a.X + b.X, a.Y + b.Y} }
func (a vec) minus(b vec) vec              { return vec{a.X - b.X, a.Y - b.Y} }
func (a vec) times(k float64) vec          { return vec{a.X * k, a.Y * k} }
func (a vec) dot(b vec) float64            { return a.X*b.X + a.Y*b.Y }
func (a vec) length() float64              { return math.Sqrt(a.dot(a)) }
func (a vec) distance(b vec) float64       { return a.minus(b).length() }
func (a vec) towards(b vec, k float64) vec { return a.plus(b.minus(a).times(k)) }

// point rounds to the tenth of a unit that a drawing keeps.
func (a vec) point() atlas.Point {
	return atlas.Point{X: math.Round(a.X*10) / 10, Y: math.Round(a.Y*10) / 10}
}

func (a vec) String() string {
	p := a.point()
	return strconv.FormatFloat(p.X, 'f', -1, 64) + " " + strconv.FormatFloat(p.Y, 'f', -1, 64)
}

// distanceToSegment is how far a is from the line between two points.
func (a vec) distanceToSegment(from, to vec) float64 {
	along := to.minus(from)
	if along == (vec{}) {
		return a.distance(from)
	}
	return a.distance(from.towards(to, max(0, min(1, a.minus(from).dot(along)/along.dot(along)))))
}

func arrowhead(at, direction vec) atlas.Arrowhead {
	return atlas.Arrowhead{At: at.point(), Angle: math.Round(math.Atan2(direction.Y, direction.X) * 180 / math.Pi)}
}

func mean(points []vec) vec {
	var sum vec
	for _, p := range points {
		sum = sum.plus(p)
	}
	return sum.times(1 / float64(max(1, len(points))))
}

// sample keeps at most so many of the values, evenly spread.
func sample[T any](values []T, most int) []T {
	if len(values) <= most {
		return values
	}
	kept := make([]T, most)
	for i := range kept {
		kept[i] = values[i*len(values)/most]
	}
	return kept
}

// A rect is an upright rectangle, by its corners.
type rect struct{ min, max vec }

func around(centre vec, width, height float64) rect {
	half := vec{width / 2, height / 2}
	return rect{centre.minus(half), centre.plus(half)}
}

func bounding(points []vec) rect {
	box := rect{points[0], points[0]}
	for _, p := range points {
		box = rect{vec{min(box.min.X, p.X), min(box.min.Y, p.Y)}, vec{max(box.max.X, p.X), max(box.max.Y, p.Y)}}
	}
	return box
}

func (r rect) size() vec { return r.max.minus(r.min) }

func (r rect) distance(p vec) float64 {
	return vec{greater(0, greater(r.min.X-p.X, p.X-r.max.X)), greater(0, greater(r.min.Y-p.Y, p.Y-r.max.Y))}.length()
}

// writeLine adds a line through the points to SVG path data, as steps in tenths of a unit.
func writeLine(path *strings.Builder, points []vec) {
	path.WriteString("M" + points[0].String() + "l")
	tenths := func(v float64) int { return int(math.Round(v * 10)) }
	for i := 1; i < len(points); i++ {
		for axis, step := range [2]int{tenths(points[i].X) - tenths(points[i-1].X), tenths(points[i].Y) - tenths(points[i-1].Y)} {
			if step >= 0 && (i > 1 || axis > 0) {
				path.WriteByte(' ')
			}
			path.WriteString(strconv.FormatFloat(float64(step)/10, 'f', -1, 64))
		}
	}
}

// rings reads an outline: moves, relative lines and closings.
func rings(outline string) (rings [][]vec) {
	for _, ring := range strings.Split(outline, "M")[1:] {
		var points []vec
		var at vec
		for pair := range slices.Chunk(numbers(ring), 2) {
			at = at.plus(vec{pair[0], pair[1]})
			points = append(points, at)
		}
		rings = append(rings, append(points, points[0]))
	}
	return rings
}

// numbers reads path data, in which a minus or a second point also begins a number.
func numbers(path string) (numbers []float64) {
	start, hasPoint := 0, false
	for i, r := range path + " " {
		if '0' <= r && r <= '9' || r == '.' && !hasPoint {
			hasPoint = hasPoint || r == '.'
			continue
		}
		if i > start {
			number, _ := strconv.ParseFloat(path[start:i], 64) // this module wrote it
			numbers = append(numbers, number)
		}
		if start, hasPoint = i, r == '.'; r != '-' && r != '.' {
			start++
		}
	}
	return numbers
}

// Line returns the path data of a line through the points, less those that add nothing to it.
func Line(points []atlas.Point) string {
	line := make([]vec, len(points))
	for i, p := range points {
		line[i] = vec(p)
	}
	var path strings.Builder
	writeLine(&path, simplify(line, 0.3))
	return path.String()
}

// smooth blurs a line of evenly spaced points, by sigma points. An open line's ends stay where they are.
func smooth(points []vec, closed bool, sigma float64) []vec {
	last := len(points) - 1
	sigma = min(sigma, float64(last)/12) // or an islet would shrink to nothing
	reach := int(3 * sigma)
	if reach == 0 {
		return points
	}
	at := func(i int) vec {
		switch {
		case closed:
			return points[(i+last)%last]
		case i < 0:
			return points[-i].towards(points[0], 2)
		case i > last:
			return points[2*last-i].towards(points[last], 2)
		}
		return points[i]
	}
	weights, total := make([]float64, 2*reach+1), 0.0
	for i := range weights {
		weights[i] = math.Exp(-float64((i-reach)*(i-reach)) / (2 * sigma * sigma))
		total += weights[i]
	}
	out := make([]vec, len(points))
	for i := range out {
		for j, weight := range weights {
			out[i] = out[i].plus(at(i + j - reach).times(weight / total))
		}
	}
	if !closed {
		out[0], out[last] = points[0], points[last]
	}
	return out
}

// simplify drops the points that lie within tolerance of the line without them (Douglas and Peucker).
func simplify(points []vec, tolerance float64) []vec {
	last := len(points) - 1
	farthest, distance := 0, tolerance
	for i := 1; i < last; i++ {
		if d := points[i].distanceToSegment(points[0], points[last]); d > distance {
			farthest, distance = i, d
		}
	}
	if farthest == 0 {
		return []vec{points[0], points[last]}
	}
	return append(simplify(points[:farthest+1], tolerance), simplify(points[farthest:], tolerance)[1:]...)
}

// greater is max, for the innermost loops: in WebAssembly max of floats is a slow call.
func greater(a, b float64) float64 {
	if b > a {
		return b
	}
	return a
}

// lesser is min, likewise.
func lesser(a, b float64) float64 {
	if b < a {
		return b
	}
	return a
}
