package app

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"nukerisk/internal/protocol/api"
)

// Decode reads a request. It refuses unknown fields, so that a misspelt one is not taken for its default.
func Decode(text []byte, value any) error { return decodeWithin(text, value, MaxMessageBytes) }

// decodeWithin is Decode for a request that may have so many bytes, apart from its file.
func decodeWithin(text []byte, value any, limit int) error {
	if structureSize(text) > limit {
		return api.Errorf(api.CodeTooLarge, "Apart from a file's record, a request may be at most %d KB.", limit>>10)
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(value)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return api.Errorf(api.CodeInvalid, "The request's %q cannot be this %s.", wrong.Field, wrong.Value)
	} else if ok {
		return api.Errorf(api.CodeInvalid, "The request cannot be read: it must be a JSON object, not this %s.", wrong.Value)
	} else if errors.Is(err, io.EOF) {
		return api.Errorf(api.CodeInvalid, "The request cannot be read: it is empty.")
	} else if err != nil {
		return api.Errorf(api.CodeInvalid, "The request cannot be read: %s.", strings.TrimPrefix(err.Error(), "json: "))
	}
	if len(bytes.Trim(text[decoder.InputOffset():], jsonSpace)) > 0 {
		return api.Errorf(api.CodeInvalid, "The request cannot be read: something follows its JSON.")
	}
	return nil
}

const jsonSpace = " \t\r\n"

// structureSize counts the bytes of JSON but for its spaces and the text of one
// record or scenario. Decoding can make a hundred bytes of each, so they are counted first.
func structureSize(text []byte) int {
	size, record, afterRecord := 0, 0, false
	for len(text) > 0 {
		switch c := text[0]; {
		case c == '"':
			n := stringLength(text)
			if afterRecord {
				record = max(record, n)
			}
			afterRecord = bytes.EqualFold(text[:n], []byte(`"record"`)) || bytes.EqualFold(text[:n], []byte(`"scenario"`))
			size, text = size+n, text[n:]
		case strings.IndexByte(jsonSpace, c) >= 0:
			text = text[1:]
		default:
			size, afterRecord, text = size+1, afterRecord && c == ':', text[1:]
		}
	}
	return size - record
}

// stringLength measures the JSON string that text starts with, quotes included.
func stringLength(text []byte) int {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			return i + 1
		}
	}
	return len(text)
}
