// Package browsertest stands in for a browser's database.
package browsertest

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"nukerisk/internal/storage/browser"
)

// Memory is a [browser.Database]. Its zero value is empty.
type Memory struct {
	mu      sync.Mutex
	values  map[string]string
	refusal error
}

// Read returns the values whose keys begin with a prefix, in the order of their keys.
func (m *Memory) Read(prefix string) (values []string, _ error) {
	all := m.Values()
	for _, key := range slices.Sorted(maps.Keys(all)) {
		if strings.HasPrefix(key, prefix) {
			values = append(values, all[key])
		}
	}
	return values, nil
}

// Write makes the changes, unless writes are being refused.
func (m *Memory) Write(changes browser.Changes) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.refusal != nil {
		return m.refusal
	} else if m.values == nil {
		m.values = map[string]string{}
	}
	for _, prefix := range changes.Clear {
		maps.DeleteFunc(m.values, func(key, _ string) bool { return strings.HasPrefix(key, prefix) })
	}
	maps.Copy(m.values, changes.Put)
	return nil
}

// Refuse has every write fail with an error, until it is called with nil.
func (m *Memory) Refuse(err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.refusal = err
}

// Values returns a copy of all that is kept.
func (m *Memory) Values() map[string]string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return maps.Clone(m.values)
}
