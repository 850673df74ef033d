//go:build js && importer

package main

import "nukerisk/internal/worker/script/mapreader"

// The one file has a single program that is both engine and importer: two would each bring Go's runtime.
func init() { runImporter = mapreader.Run }
