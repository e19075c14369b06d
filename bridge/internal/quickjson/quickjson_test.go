package quickjson

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"pillion/bridge/wire"
)

func TestItAgreesWithTheStandardDecoder(t *testing.T) {
	for name, text := range map[string]string{
		"a listing":           `{"nodes":[{"id":1,"role":"link","name":"é\n\"","attrs":["href","#a"],"depth":2}],"more":true}`,
		"half a pair":         `{"nodes":[{"name":"cut \ud83d"}]}`,
		"a byte of no letter": "{\"nodes\":[{\"name\":\"\xff\"}]}",
		"nulls":               `{"nodes":null,"info":{"status":null}}`,
		"a newer field":       `{"later":{"a":[1]},"more":true}`,
		"another case":        `{"More":true}`,
		"a name twice":        `{"more":false,"more":true}`,
		"a wrong type":        `{"nodes":"none"}`,
		"cut off":             `{"nodes":[`,
		"more after the end":  `{} {}`,
		"nested without end":  `{"later":` + strings.Repeat("[", 1<<20),
	} {
		var got, want wire.Listing
		gotErr, wantErr := Unmarshal([]byte(text), &got), json.Unmarshal([]byte(text), &want)
		if (gotErr == nil) != (wantErr == nil) || wantErr == nil && !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %+v, %v; want %+v, %v", name, got, gotErr, want, wantErr)
		}
	}
}
