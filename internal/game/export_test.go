package game

import (
	"reflect"
	"slices"
	"unsafe"
)

// Same reports whether two games stand alike. Their rules may be copies, and are not compared.
func (s *State) Same(other *State) bool {
	return s.Position.Same(&other.Position) && s.hands == other.hands && s.missions == other.missions && s.pile == other.pile
}

func (p *Position) Same(other *Position) bool {
	a, b := *p, *other
	a.rules, a.fallout.occupants, b.rules, b.fallout.occupants = nil, nil, nil, nil
	return slices.Equal(p.fallout.occupants, other.fallout.occupants) && sameFields(reflect.ValueOf(&a).Elem(), reflect.ValueOf(&b).Elem())
}

// sameFields is reflect.DeepEqual for values without pointers, and quick on long arrays.
func sameFields(a, b reflect.Value) bool {
	open := func(v reflect.Value) any {
		return reflect.NewAt(v.Type(), unsafe.Pointer(v.UnsafeAddr())).Elem().Interface()
	}
	switch {
	case a.Type().Comparable():
		return open(a) == open(b)
	case a.Kind() != reflect.Struct:
		return reflect.DeepEqual(open(a), open(b))
	}
	for i := range a.NumField() {
		if !sameFields(a.Field(i), b.Field(i)) {
			return false
		}
	}
	return true
}
