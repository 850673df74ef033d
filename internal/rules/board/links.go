package board

// Links gives a set of territories for each territory, such as its neighbours.
type Links [Slots]Set

// Around returns every territory that is linked from one in s.
func (l *Links) Around(s Set) (around Set) {
	for t := range s.All() {
		around = around.Or(l[t])
	}
	return around
}

// Reach returns what can be reached from start in one step or more, passing
// only through territories in via. The last step may end anywhere.
func (l *Links) Reach(start, via Set) (reached Set) {
	for edge := start; !edge.Empty(); {
		next := l.Around(edge).Minus(reached)
		reached, edge = reached.Or(next), next.And(via)
	}
	return reached
}

// A Graph is the ways between territories. Its three parts differ only where a border is one-way (M3).
type Graph struct {
	Out        Links // where armies can go from each territory
	In         Links // from where they can come
	Neighbours Links // either
}

func (g *Graph) add(from, to Territory) {
	g.Out[from], g.In[to] = g.Out[from].With(to), g.In[to].With(from)
	g.Neighbours[from], g.Neighbours[to] = g.Neighbours[from].With(to), g.Neighbours[to].With(from)
}
