package worker

import (
	"encoding/json"
	"time"

	"nukerisk/internal/app"
)

func (w *Worker) exportAll(client []byte) (Answer, error) {
	text, err := w.store.Export(client)
	return Answer{Text: text, FileName: "nukerisk-" + time.Now().Format(time.DateOnly) + ".json"}, err
}

// importAll closes the app meanwhile, since a table in memory would not see its log grow.
func (w *Worker) importAll(file []byte) (Answer, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.app.Close()
	imported, err := w.store.Import(file)
	if w.app = app.New(w.store, w.config); err != nil {
		return Answer{}, err
	}
	text, err := json.Marshal(imported)
	return Answer{Text: text}, err
}
