package shortcuts

import (
	"cmp"
	"encoding/json"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/script"
	"pillion/bridge/wire"
)

const maxSites = 100

var (
	// A value that is followed by a fallback or a test may be missing.
	valueUse = regexp.MustCompile(`(if\s*\(\s*!?|typeof\s+)?(?:^|[^\w$.]|\b)values(?:\??\.([\pL_$][\pL\d_$]*)|\[\s*["']([^"'\n]+)["']\s*\])(\s*(?:\?|\|\||&&|\)|\())?`)
	unpacked = regexp.MustCompile(`\{([^{}]*)\}\s*=\s*values\b`)
	// unpackedName is one of the names in those braces.
	unpackedName = regexp.MustCompile(`(?:^|,)\s*([\pL_$][\pL\d_$]*)\s*(?::\s*[\pL\d_$]+\s*)?(=)?`)
	quoted       = regexp.MustCompile(`"[^"\n]*"|'[^'\n]*'|\[[^\[\]]*\]`)
)

// parametersOfScript are the values that its text uses, and then any others that were saved with it.
func parametersOfScript(shortcut wire.Shortcut) (all []wire.Parameter) {
	add := func(name string, isOptional bool) {
		if at := slices.IndexFunc(all, func(p wire.Parameter) bool { return p.Name == name }); at >= 0 {
			all[at].Optional = all[at].Optional || isOptional
		} else {
			all = append(all, wire.Parameter{Name: name, Optional: isOptional})
		}
	}
	for _, braces := range unpacked.FindAllStringSubmatch(shortcut.Script, -1) {
		for _, name := range unpackedName.FindAllStringSubmatch(quoted.ReplaceAllString(braces[1], ""), -1) {
			add(name[1], name[2] != "")
		}
	}
	for _, at := range valueUse.FindAllStringSubmatchIndex(shortcut.Script, -1) {
		part := func(n int) string { return shortcut.Script[max(at[2*n], 0):max(at[2*n+1], 0)] }
		start := at[0] + strings.Index(part(0), "values")
		next := strings.TrimSpace(part(4))
		if isMember := start > 0 && shortcut.Script[start-1] == '.'; !isMember && next != "(" {
			add(part(2)+part(3), part(1) != "" || next != "" && next != ")")
		}
	}
	for _, stored := range shortcut.Parameters {
		if at := slices.IndexFunc(all, func(p wire.Parameter) bool { return p.Name == stored.Name }); at >= 0 {
			all[at].Default, all[at].Kind = stored.Default, stored.Kind
		} else if strings.Contains(shortcut.Script, stored.Name) {
			all = append(all, stored)
		}
	}
	return all
}

// ParameterLike makes one of the kind of a value, with that value as text.
func ParameterLike(name string, value any) (p wire.Parameter, text string) {
	spelled, _ := json.Marshal(value) // It came from JSON.
	switch value := value.(type) {
	case nil:
		return wire.Parameter{Name: name}, ""
	case string:
		return wire.Parameter{Name: name}, value
	case bool:
		return wire.Parameter{Name: name, Kind: wire.KindSwitch}, string(spelled)
	case json.Number, float64:
		return wire.Parameter{Name: name, Kind: wire.KindNumber}, string(spelled)
	}
	return wire.Parameter{Name: name, Kind: wire.KindJSON}, string(spelled)
}

// typedValues gives a script each value as what it was when the script was tried, since "3" + 1 is not 4.
func typedValues(parameters []wire.Parameter, texts map[string]string) (map[string]any, error) {
	values := map[string]any{}
	for _, p := range parameters {
		text, isGiven := texts[p.Name]
		var value any = text
		var err error
		switch {
		case !isGiven, text == "" && p.Optional:
			continue
		case p.Kind == wire.KindSwitch:
			value = text == "true"
		case p.Kind == wire.KindNumber:
			if value, err = strconv.ParseFloat(strings.TrimSpace(text), 64); err == nil {
				_, err = json.Marshal(value)
			}
		case p.Kind == wire.KindJSON:
			err = json.Unmarshal([]byte(text), &value)
		}
		if err != nil {
			return nil, invalid("The value of %s, %.60q, is not %s.", p.Name, text, map[bool]string{true: "a number such as 12.5", false: "JSON"}[p.Kind == wire.KindNumber])
		}
		values[p.Name] = value
	}
	return values, nil
}

func tidyScript(s *wire.Shortcut) error {
	if err := script.Check(s.Script); err != nil {
		return err
	}
	if at := strings.IndexFunc(s.Script, func(r rune) bool { return unicode.Is(unicode.Bidi_Control, r) }); at >= 0 {
		return invalid("Line %d of the script has a character that reorders text, so nobody could read it for what it is. Write that as an escape, such as \\u202e.", 1+strings.Count(s.Script[:at], "\n"))
	}
	if s.Folder = strings.TrimSpace(s.Folder); s.Folder != "" && !filepath.IsAbs(s.Folder) {
		return invalid("Give the script's folder as a full path, not as %.100q.", s.Folder)
	}
	var sites []string
	for _, text := range s.Sites {
		pattern, err := policy.ParsePattern(text)
		if err != nil {
			return err
		}
		sites = append(sites, pattern.String())
	}
	for i, p := range s.Parameters {
		if slices.ContainsFunc(s.Parameters[:i], func(other wire.Parameter) bool { return columnKey(other.Name) == columnKey(p.Name) }) {
			return invalid("The script has two values that are spelled like %.60q. Give each a name of its own.", p.Name)
		}
	}
	if s.Sites = distinct(sites); len(s.Sites) > maxSites {
		return invalid("A script may use at most %d sites. Join some with a wildcard, such as *.example.com.", maxSites)
	}
	return nil
}

// About tells the person what a script may use.
func About(s wire.Shortcut) string {
	names := make([]string, len(s.Parameters))
	for i, p := range s.Parameters {
		if names[i] = p.Name; p.Default != nil {
			names[i] += fmt.Sprintf(" (by default %.200q)", *p.Default)
		}
	}
	return fmt.Sprintf("Sites: %s. Folder: %s. Parameters: %s.", cmp.Or(strings.Join(s.Sites, ", "), "none"), cmp.Or(s.Folder, "none"), cmp.Or(strings.Join(names, ", "), "none"))
}
