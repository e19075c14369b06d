package schema

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// Args are the fields of an object.
type Args map[string]any

// Check returns arguments in their clean forms, and the names that are not among params.
// Given is decoded JSON, or a json.RawMessage.
func Check(params []Param, given any) (clean Args, unknown []string, err error) {
	if raw, isRaw := given.(json.RawMessage); isRaw {
		if given = nil; len(raw) > 0 {
			if err := decode(raw, &given); err != nil {
				return nil, nil, fmt.Errorf("the arguments are not JSON: %w", err)
			}
		}
	}
	if given == nil {
		given = Args{}
	}
	fields, ok := asObject(given)
	if !ok {
		return nil, nil, fmt.Errorf("the arguments must be an object, not %s", describe(given))
	}
	clean, err = coerceFields(params, fields, "", &unknown)
	return clean, unknown, err
}

// Gives reports whether there is a value for a name, in any of its spellings.
func (a Args) Gives(name string) bool {
	for given, value := range a {
		if value != nil && canonical(given) == canonical(name) {
			return true
		}
	}
	return false
}

// decode keeps numbers as they were written, so that a long one can still become text exactly.
func decode(raw []byte, into *any) error {
	if !json.Valid(raw) {
		return json.Unmarshal(raw, into)
	}
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.UseNumber()
	return decoder.Decode(into)
}

func coerceFields(params []Param, given Args, path string, unknown *[]string) (Args, error) {
	args := Args{}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		at := slices.IndexFunc(params, func(p Param) bool { return canonical(p.Name) == canonical(name) })
		value := given[name]
		if value == nil {
			continue
		} else if at < 0 {
			*unknown = append(*unknown, path+name)
			continue
		}
		param := params[at]
		if blank, isText := value.(string); isText && param.takesNoText() && slices.Contains([]string{"", "null"}, strings.TrimSpace(blank)) {
			continue
		}
		clean, err := param.coerce(value, path+param.Name, unknown)
		if earlier := args[param.Name]; err == nil && earlier != nil && !reflect.DeepEqual(earlier, clean) {
			err = fmt.Errorf("%s%s is given twice, in two spellings and with two values. Give it once", path, param.Name)
		}
		if err != nil {
			return nil, err
		}
		args[param.Name] = clean
	}
	for _, param := range params {
		if param.Required && args[param.Name] == nil {
			return nil, fmt.Errorf("%s%s is required. Give %s", path, param.Name, param.Expectation())
		}
	}
	return args, nil
}

func (p Param) takesNoText() bool { return p.Enum != nil || p.Type != "string" && p.Type != scalar }

// canonical folds the spellings of one name: letter case, separators, and tabId for tab.
func canonical(name string) string {
	name = strings.Map(func(r rune) rune {
		if r == '_' || r == '-' || r == ' ' {
			return -1
		}
		return r
	}, strings.ToLower(name))
	if name == "tabid" {
		return "tab"
	}
	return name
}

func (p Param) coerce(value any, path string, unknown *[]string) (any, error) {
	var clean any
	var ok bool
	switch p.Type {
	case "string":
		if clean, ok = p.asChoice(value); !ok && p.takesJSON {
			encoded, err := json.Marshal(value)
			clean, ok = string(encoded), err == nil
		}
	case "boolean":
		clean, ok = asBool(value)
		if word, _ := asText(value); !ok && p.onWord != "" {
			isOn := canonical(word) == canonical(p.onWord)
			clean, ok = isOn, isOn || canonical(word) == canonical(p.offWord)
		}
	case "number", "integer":
		n, isNumber := asNumber(value)
		clean, ok = n, isNumber && p.allows(n) && (p.Type == "number" || n == math.Trunc(n))
	case scalar:
		clean, ok = asScalar(value)
	case "array":
		if items := p.asArray(value); items != nil && p.allows(float64(len(items))) {
			return p.coerceItems(items, path, unknown)
		}
	case "object":
		fields, isObject := asObject(value)
		if isObject && p.Fields != nil {
			return coerceFields(p.Fields, fields, path+".", unknown)
		}
		if !isObject && p.takesList {
			fields, isObject = p.byName(value)
		}
		clean, ok = fields, isObject
	}
	if !ok {
		return nil, fmt.Errorf("%s must be %s, not %s", path, p.Expectation(), describe(value))
	}
	return clean, nil
}

func (p Param) byName(list any) (Args, bool) {
	p.Items = &Param{Type: "string"}
	items, named := p.asArray(list), Args{}
	for _, item := range items {
		name, isName := item.(string)
		fields, _ := asObject(item)
		if !isName {
			name, isName = fields["name"].(string)
		}
		if named[name] = fields["default"]; !isName {
			return nil, false
		}
	}
	return named, items != nil
}

func (p Param) coerceItems(items []any, path string, unknown *[]string) (any, error) {
	clean := make([]any, len(items))
	for i, item := range items {
		var err error
		if clean[i], err = p.Items.coerce(item, fmt.Sprintf("%s[%d]", path, i), unknown); err != nil {
			return nil, err
		}
	}
	return clean, nil
}

func (p Param) allows(n float64) bool { return p.Max == 0 || p.Min <= n && n <= p.Max }

func (p Param) asChoice(value any) (string, bool) {
	given, ok := asText(value)
	if !ok || p.Enum == nil {
		return given, ok
	}
	at := slices.IndexFunc(p.Enum, func(option string) bool { return canonical(option) == canonical(given) })
	if at < 0 {
		return "", false
	}
	return p.Enum[at], true
}

func asText(value any) (string, bool) {
	switch value := value.(type) {
	case string:
		return value, true
	case json.Number, bool:
		return fmt.Sprint(value), true
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64), true
	}
	return "", false
}

// asScalar gives text: the field decides what "true" or "3" means. An array becomes JSON text.
func asScalar(value any) (string, bool) {
	if items, isArray := value.([]any); isArray {
		encoded, err := json.Marshal(items)
		return string(encoded), err == nil
	}
	return asText(value)
}

// asBool reads a boolean in any of the forms that models send.
func asBool(value any) (result, ok bool) {
	given, _ := asText(value)
	switch strings.ToLower(strings.TrimSpace(given)) {
	case "true", "1", "yes", "on":
		return true, true
	case "false", "0", "no", "off":
		return false, true
	}
	return false, false
}

func asNumber(value any) (float64, bool) {
	given, _ := asText(value)
	n, err := strconv.ParseFloat(strings.TrimSpace(given), 64)
	return n, err == nil && math.Abs(n) < 1<<53
}

func (p Param) asArray(value any) []any {
	if given, isText := value.(string); isText {
		if p.Items.Type == "number" {
			given = "[" + strings.Trim(given, "[]() ") + "]"
		}
		var parsed any
		if decode([]byte(given), &parsed) == nil {
			value = parsed
		}
		if _, isArray := value.([]any); !isArray && p.Items.Type == "string" {
			return []any{given}
		}
	}
	if fields, isObject := value.(map[string]any); isObject && p.Items.Type == "object" {
		return []any{fields}
	}
	items, _ := value.([]any)
	return items
}

func asObject(value any) (Args, bool) {
	if given, isText := value.(string); isText && decode([]byte(given), &value) != nil {
		return nil, false
	}
	switch value := value.(type) {
	case Args:
		return value, true
	case map[string]any:
		return value, true
	}
	return nil, false
}

// Expectation says in words which values the parameter takes.
func (p Param) Expectation() string {
	kind := map[string]string{
		"string": "text", "boolean": "true or false", "number": "a number", "integer": "a whole number",
		"array": "an array", "object": "an object", scalar: "text, a number or a boolean",
	}[p.Type]
	switch {
	case p.Enum != nil:
		return "one of " + strings.Join(p.Enum, ", ")
	case p.Name == "tabId":
		return "a tab's number from tabs_context_mcp"
	case p.Max == 0:
		return kind
	case p.Type != "array":
		return fmt.Sprintf("%s from %s to %s", kind, plain(p.Min), plain(p.Max))
	case p.Min == p.Max:
		return fmt.Sprintf("an array of %s %ss", plain(p.Max), p.Items.Type)
	}
	return fmt.Sprintf("an array of %s to %s %ss", plain(p.Min), plain(p.Max), p.Items.Type)
}

func plain(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }

func describe(value any) string {
	if items, isArray := value.([]any); isArray {
		return fmt.Sprintf("an array of %d", len(items))
	}
	if given, ok := asText(value); ok {
		return fmt.Sprintf("%.60q", given)
	}
	if value == nil {
		return "null"
	}
	return "an object"
}
