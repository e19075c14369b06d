package scrub

import (
	"regexp"
	"slices"
	"strings"

	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/secret/typed"
	"pillion/bridge/wire"
)

// Locator is Text for a target. Each value that stands around it becomes an anchor.
func (f *Filter) Locator(seen *wire.TargetInfo) *wire.Locator {
	if seen == nil {
		f.Inexact = true
		return nil
	}
	l := seen.Locator
	l.Anchors, l.Compared = f.anchors(seen), true
	text := func(words string) string { return f.Text(reply.Cut(words, 200)) }
	// A short value in a field's label is chance.
	if l.Name = text(l.Name); !strings.Contains(l.Name, "{{") && seen.Labels == nil && seen.Kind == "" && l.Role != "textbox" {
		l.Name = f.Typed.Short(l.Name, seen.Own)
	}
	l.Region, l.Group, l.Row = text(l.Region), text(l.Group), nil
	// A row that a value picks out has other texts with another value.
	isPicked := strings.Contains(l.Name, "{{") && seen.Alone || slices.ContainsFunc(l.Anchors, func(m wire.Anchor) bool { return m.Where == wire.InRow && !m.Shared })
	for _, key := range seen.Locator.Row {
		if own := *f; !isPicked && !strings.Contains(f.Typed.Short(own.Text(key), seen.Own), "{{") {
			l.Row = append(l.Row, text(key))
		}
	}
	f.Inexact = f.Inexact || seen.Unsure && !isPicked || seen.Locator.Row != nil && l.Row == nil && l.Anchors == nil && !isPicked
	// A name that holds a value is left out, which only makes the test of the form weaker.
	holdsValue := func(name string) bool { own := *f; return own.Text(name) != name }
	l.Form, l.Fields = slices.DeleteFunc(slices.Clone(l.Form), holdsValue), slices.DeleteFunc(slices.Clone(l.Fields), func(name string) bool { return name[0] != '=' && holdsValue(name) })
	if own := *f; own.Address("x://"+l.Link) != "x://"+l.Link {
		l.Link = ""
	}
	return &l
}

var (
	marker   = regexp.MustCompile(`\{\{[1-9][^{}]*\}\}`)
	lastWord = regexp.MustCompile(`[\pL]*[^\pL\pN]*$`)
)

// anchors keeps of each text only the value and the word before it, which says what the value is: "Order 17".
func (f *Filter) anchors(seen *wire.TargetInfo) (anchors []wire.Anchor) {
	for _, anchor := range seen.Around {
		own := *f
		text := own.Text(anchor.Text)
		if anchor.Where == wire.InCaption {
			anchor.Text = f.Text(anchor.Text)
			anchors = append(anchors, anchor)
			continue
		} else if !strings.Contains(text, "{{") {
			text = f.Typed.Short(text, seen.Own)
		}
		for _, at := range marker.FindAllStringIndex(text, 3) {
			lead := lastWord.FindString(text[:at[0]])
			// A name before the value belongs to the record, where a label such as "Order #" begins the text.
			if lead != text[:at[0]] || strings.Contains(lead, typed.Gap) || strings.Contains(lead, ",") {
				lead = ""
			}
			found := anchor
			found.Text, found.OpenStart, found.OpenEnd = lead+text[at[0]:at[1]], len(lead) < at[0], at[1] < len(text)
			if own.Text(anchor.Place) != anchor.Place {
				found.Place = ""
			}
			anchors = append(anchors, found)
		}
	}
	return anchors[:min(len(anchors), 6)]
}
