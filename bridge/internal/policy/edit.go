package policy

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"pillion/bridge/wire"
)

const maxSites = 2000

// Defaults allow every site, and ask in three cases only.
func Defaults() wire.Controls {
	return wire.Controls{
		Default: wire.AccessAllow, Sites: []wire.SiteRule{}, Categories: map[string]wire.Access{},
		Actions: wire.AccessAllow, Cards: wire.AccessAsk, Uploads: wire.AccessAsk, OwnTabs: wire.AccessAsk,
	}
}

// Check refuses controls that cannot be followed to the letter, as after a slip in an editor.
func Check(c wire.Controls) error {
	given := slices.AppendSeq([]wire.Access{c.Default, c.Actions, c.Cards, c.Uploads, c.OwnTabs}, maps.Values(c.Categories))
	for _, site := range c.Sites {
		if _, err := ParsePattern(site.Pattern); err != nil {
			return err
		}
		given = append(given, site.Access)
	}
	for _, access := range given {
		if !slices.Contains(accesses, access) {
			return wire.Errorf(wire.CodeBadRequest, "Choose allow, ask or block, not %.40q.", access)
		}
	}
	if len(c.Sites) > maxSites {
		return wire.Errorf(wire.CodeBadRequest, "There is room for %d site rules. Forget some, or join them with a wildcard.", maxSites)
	}
	return nil
}

// Apply returns the controls after an edit, and what the edit meant. It leaves c as it is.
func Apply(c wire.Controls, edit wire.ControlsEdit) (_ wire.Controls, summary string, err error) {
	var said []string
	if edit.Site != nil && strings.TrimSpace(*edit.Site) == "*" {
		edit.Site, edit.Default = nil, cmp.Or(edit.Access, wire.AccessAllow)
	}
	if edit.Site != nil {
		if c.Sites, summary, err = editSites(c.Sites, *edit.Site, edit.Access); err != nil {
			return c, "", err
		}
		said = append(said, summary)
	}
	if edit.Category != "" {
		if c.Categories, err = editCategories(c.Categories, edit.Category, edit.Access); err != nil {
			return c, "", err
		}
		said = append(said, fmt.Sprintf("The %s category: %s", edit.Category, cmp.Or(c.Categories[edit.Category], "off")))
	}
	choose := func(name string, setting *wire.Access, to wire.Access) {
		if to != "" {
			*setting, said = to, append(said, name+": "+string(to))
		}
	}
	choose("All other sites", &c.Default, edit.Default)
	choose("Actions on pages", &c.Actions, edit.Actions)
	choose("Typing into card fields", &c.Cards, edit.Cards)
	choose("Uploads from outside the project", &c.Uploads, edit.Uploads)
	choose("Using tabs that you have not shared", &c.OwnTabs, edit.OwnTabs)
	turn := func(name string, setting, to *bool) {
		if to != nil {
			*setting, said = *to, append(said, name+": "+map[bool]string{true: "on", false: "off"}[*to])
		}
	}
	turn("Listing your tabs", &c.ListTabs, edit.ListTabs)
	turn("Confirming commands in the tray", &c.Confirm, edit.Confirm)
	if said == nil {
		return c, "", wire.Errorf(wire.CodeBadRequest, "That names nothing to change.")
	}
	return c, strings.Join(said, "; "), Check(c)
}

func editSites(sites []wire.SiteRule, text string, access wire.Access) ([]wire.SiteRule, string, error) {
	p, err := ParsePattern(text)
	if err != nil {
		return nil, "", err
	}
	others := slices.DeleteFunc(append([]wire.SiteRule{}, sites...), func(site wire.SiteRule) bool {
		stored, _ := ParsePattern(site.Pattern) // Check has passed it.
		return stored == p
	})
	if access == "" && len(others) == len(sites) {
		return nil, "", wire.Errorf(wire.CodeBadRequest, "There is no rule for %s. See `pillion site list`.", p)
	} else if access == "" {
		return others, p.String() + ": no rule", nil
	}
	others = append(others, wire.SiteRule{Pattern: p.String(), Access: access})
	slices.SortFunc(others, func(a, b wire.SiteRule) int { return cmp.Compare(a.Pattern, b.Pattern) })
	return others, p.describe() + ": " + string(access), nil
}

func editCategories(before map[string]wire.Access, name string, access wire.Access) (map[string]wire.Access, error) {
	var names []string
	for _, category := range Categories {
		names = append(names, category.Name)
	}
	if !slices.Contains(names, name) {
		return nil, wire.Errorf(wire.CodeBadRequest, "There is no category %.40q. Choose one of %s.", name, strings.Join(names, ", "))
	}
	after := map[string]wire.Access{}
	maps.Copy(after, before)
	if after[name] = access; access == "" || access == wire.AccessAllow {
		delete(after, name)
	}
	return after, nil
}
