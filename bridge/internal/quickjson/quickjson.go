// Package quickjson decodes listings twice as fast as encoding/json does, and pictures seven times.
// Only the tray links it: it would add a megabyte to the memory of every stub.
package quickjson

import (
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// lenient takes what encoding/json takes: a page's text may hold half a surrogate pair.
var lenient = json.JoinOptions(jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true), json.MatchCaseInsensitiveNames(true))

// Unmarshal stands in for encoding/json's.
func Unmarshal(data []byte, into any) error { return json.Unmarshal(data, into, lenient) }
