// Package schema describes arguments, and reads them in every form that models send.
package schema

import (
	"encoding/json"
	"strings"
)

// Param is one parameter, or the shape of an array's items.
type Param struct {
	Name        string
	Type        string // A JSON Schema type, or "scalar".
	Description string
	Required    bool
	Enum        []string
	// Min and Max bound a number, or an array's length, when Max is not zero.
	Min, Max float64
	Items    *Param
	Fields   []Param
	// Only names the one tool set that lists the parameter. Every set accepts it.
	Only string
	// Shown are the properties of an object that its tool checks by itself.
	Shown []Param

	// field is the parameter's place in its struct, and fallback its value when it is absent.
	field                []int
	fallback             any
	takesJSON, takesList bool
	onWord, offWord      string
	// variants, needs and unless say when it can be used.
	variants, unless []string
	needs            string
}

// scalar is the Type of a parameter that takes a string, a number or a boolean.
const scalar = "scalar"

// TextOrNumber is the Type of a parameter that is only Shown, and takes either.
const TextOrNumber = "text or number"

// JSON is the JSON Schema of an object with these parameters. A plain one has anyOf for a list of types, and
// also takes an object without properties as JSON text, since some models can only give that empty.
func JSON(params []Param, plain bool) json.RawMessage {
	schema := &jsonSchema{Type: "object", Properties: map[string]*jsonSchema{}}
	schema.add(params, plain)
	encoded, _ := json.Marshal(schema) // Plain strings, numbers and maps always encode.
	return encoded
}

type jsonSchema struct {
	Type        any                    `json:"type,omitempty"`
	AnyOf       []jsonSchema           `json:"anyOf,omitempty"`
	Description string                 `json:"description,omitempty"`
	Enum        []string               `json:"enum,omitempty"`
	Minimum     *float64               `json:"minimum,omitempty"`
	Maximum     *float64               `json:"maximum,omitempty"`
	MinItems    *float64               `json:"minItems,omitempty"`
	MaxItems    *float64               `json:"maxItems,omitempty"`
	Items       *jsonSchema            `json:"items,omitempty"`
	Properties  map[string]*jsonSchema `json:"properties,omitzero"`
	Required    []string               `json:"required,omitempty"`
}

func (p Param) schema(plain bool) *jsonSchema {
	s := &jsonSchema{Type: p.Type, Description: p.Description, Enum: p.Enum}
	types := map[string][]string{scalar: {"string", "boolean", "number"}, TextOrNumber: {"string", "number"}}[p.Type]
	if plain && p.Type == "object" && p.Fields == nil && p.Shown == nil {
		types, s.Description = []string{"string", "object"}, strings.TrimSpace(p.Description+" An object, or its JSON.")
	}
	if types != nil && plain {
		s.Type = nil
		for _, name := range types {
			s.AnyOf = append(s.AnyOf, jsonSchema{Type: name})
		}
	} else if types != nil {
		s.Type = types
	}
	if p.Max != 0 && p.Type == "array" {
		s.MinItems, s.MaxItems = &p.Min, &p.Max
	} else if p.Max != 0 {
		s.Minimum, s.Maximum = &p.Min, &p.Max
	}
	if p.Items != nil {
		s.Items = p.Items.schema(plain)
	}
	s.add(p.Fields, plain)
	s.add(p.Shown, plain)
	return s
}

func (s *jsonSchema) add(fields []Param, plain bool) {
	for _, field := range fields {
		if s.Properties == nil {
			s.Properties = map[string]*jsonSchema{}
		}
		s.Properties[field.Name] = field.schema(plain)
		if field.Required {
			s.Required = append(s.Required, field.Name)
		}
	}
}
