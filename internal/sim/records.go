package sim

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// SaveRecords writes one game's records into dir, as game-00001.nrisk and so
// on. In a comparison the variant's name is added.
func (cfg *Config) SaveRecords(dir string, results []Result) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	for i := range results {
		name := fmt.Sprintf("game-%05d", results[i].Number)
		if len(results) > 1 {
			name += "-" + strings.ReplaceAll(cfg.Variants[i].Name, "=", "-")
		}
		if err := os.WriteFile(filepath.Join(dir, name+".nrisk"), []byte(results[i].Record), 0o666); err != nil {
			return err
		}
	}
	return nil
}
