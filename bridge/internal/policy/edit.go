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

// Defaults block nothing, and ask only where much could be lost.
func Defaults() wire.Controls {
	return wire.Controls{
		Default: wire.AccessAllow, Sites: []wire.SiteRule{}, Categories: map[string]wire.Access{"banking": wire.AccessAsk, "payments": wire.AccessAsk},
		Actions: wire.AccessAllow, Cards: wire.AccessAsk, Payments: wire.AccessAsk, CrossSite: wire.AccessAsk, Uploads: wire.AccessAsk, OwnTabs: wire.AccessAsk,
		SignIn: wire.AccessAsk, Confirm: wire.ConfirmUndo,
	}
}

// guardsOf lists the settings that hold on every site.
func guardsOf(c wire.Controls) []wire.Access {
	return []wire.Access{c.Actions, c.Cards, c.Payments, c.CrossSite, c.Uploads, c.OwnTabs, c.SignIn}
}

// confirms are in order of strictness.
var confirms = []wire.Confirm{wire.ConfirmOff, wire.ConfirmUndo, wire.ConfirmOn}

// Check refuses controls that cannot be followed to the letter, as after a slip in an editor.
func Check(c wire.Controls) error {
	if !slices.Contains(confirms, c.Confirm) {
		return wire.Errorf(wire.CodeBadRequest, "Choose on, undo or off for confirm, not %.40q.", c.Confirm)
	}
	given := slices.AppendSeq(append(guardsOf(c), c.Default), maps.Values(c.Categories))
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
		if c.Sites, summary, err = editSites(c.Sites, edit); err != nil {
			return c, "", err
		}
		said = append(said, summary)
	}
	if edit.Category != "" {
		if c.Categories, err = editCategories(c.Categories, edit.Category, edit.Access); err != nil {
			return c, "", err
		}
		said = append(said, fmt.Sprintf("The %s category: %s", edit.Category, CategoryState(c.Categories[edit.Category])))
	}
	choose := func(name string, setting *wire.Access, to wire.Access) {
		if to != "" {
			*setting, said = to, append(said, name+": "+string(to))
		}
	}
	choose("All other sites", &c.Default, edit.Default)
	choose("Actions on pages", &c.Actions, edit.Actions)
	choose("Typing into card fields", &c.Cards, edit.Cards)
	choose("Pressing buttons that pay", &c.Payments, edit.Payments)
	choose("Carrying text between sites", &c.CrossSite, edit.CrossSite)
	choose("Uploads from outside the project", &c.Uploads, edit.Uploads)
	choose("Using tabs that you have not shared", &c.OwnTabs, edit.OwnTabs)
	choose("Using a saved login", &c.SignIn, edit.SignIn)
	if edit.ListTabs != nil {
		c.ListTabs, said = *edit.ListTabs, append(said, "Listing your tabs: "+map[bool]string{true: "on", false: "off"}[*edit.ListTabs])
	}
	if edit.Confirm != "" {
		c.Confirm, said = edit.Confirm, append(said, "Confirming commands: "+string(edit.Confirm))
	}
	if said == nil {
		return c, "", wire.Errorf(wire.CodeBadRequest, "That names nothing to change.")
	}
	return c, strings.Join(said, "; "), Check(c)
}

func editSites(sites []wire.SiteRule, edit wire.ControlsEdit) ([]wire.SiteRule, string, error) {
	p, err := ParsePattern(*edit.Site)
	if err != nil {
		return nil, "", err
	}
	var replaced []string
	others := slices.DeleteFunc(append([]wire.SiteRule{}, sites...), func(old wire.SiteRule) bool {
		if IsStricter(edit.Access, old.Access) && p.replaces(old, cmp.Or(edit.Meant, *edit.Site)) {
			replaced = append(replaced, old.Pattern)
			return true
		}
		stored, _ := ParsePattern(old.Pattern) // Check has passed it.
		return stored == p
	})
	if edit.Access == "" && len(others) == len(sites) {
		return nil, "", wire.Errorf(wire.CodeBadRequest, "There is no rule for %s. See `pillion site list`.", p)
	} else if edit.Access == "" {
		return others, p.String() + ": no rule", nil
	}
	others = append(others, wire.SiteRule{Pattern: p.String(), Access: edit.Access, Approved: edit.Approved})
	slices.SortFunc(others, func(a, b wire.SiteRule) int { return cmp.Compare(a.Pattern, b.Pattern) })
	summary := p.describe() + ": " + string(edit.Access)
	if replaced != nil {
		summary += ", in place of the rule for " + strings.Join(replaced, ", ")
	}
	return others, summary, nil
}

// isOutrankedBy reports whether a narrower rule would win over the pattern somewhere.
func (p Pattern) isOutrankedBy(other Pattern) bool {
	return other.rank() > p.rank() && p.Covers(other.Site)
}

// replaces reports whether a narrower rule must give way to a stricter one with this pattern, since the person cannot
// have meant it as an exception. Meant is what they typed or pasted.
func (p Pattern) replaces(old wire.SiteRule, meant string) bool {
	narrow, _ := ParsePattern(old.Pattern) // Check has passed it.
	site, isAddress := SiteMeant(meant)
	isTwin := p.hasTwin() && narrow.Host == "www."+p.Host
	return p.isOutrankedBy(narrow) && (old.Approved || isTwin || isAddress && narrow.Covers(site))
}

// CategoryState words a category's access. A category only ever restricts, so allowing it is switching it off.
func CategoryState(access wire.Access) string {
	if access == wire.AccessAllow {
		return "off"
	}
	return string(access)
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
	after[name] = cmp.Or(access, wire.AccessAllow)
	return after, nil
}
