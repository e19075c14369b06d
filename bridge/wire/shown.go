package wire

import "strings"

// Readable is a page method's result that holds the page's own words.
type Readable interface{ PageWords() string }

// wordsOf leaves out roles and the names of attributes, so that a sentence that runs through several nodes stays whole.
func wordsOf(lists ...[]Node) string {
	var names, values strings.Builder
	for _, nodes := range lists {
		for _, node := range nodes {
			names.WriteString(node.Name + "\n")
			for i := 1; i < len(node.Attrs); i += 2 {
				values.WriteString(node.Attrs[i] + "\n")
			}
		}
	}
	return names.String() + values.String()
}

func (l Listing) PageWords() string  { return l.Info.Title + "\n" + wordsOf(l.Nodes) }
func (t PageText) PageWords() string { return t.Info.Title + "\n" + t.Text }
func (a Arrival) PageWords() string  { return a.Info.Title }
func (e Exposure) PageWords() string { return e.InView }
func (m Masked) PageWords() string   { return m.Text }

// PageWords is empty: it is asked for before a script, whose value may hold any of the page's words.
func (Secrets) PageWords() string { return "" }

func (m Matches) PageWords() string {
	var text strings.Builder
	for _, match := range m.Matches {
		text.WriteString(wordsOf([]Node{match.Node}) + match.Context + "\n" + match.Text + "\n" + match.Href + "\n")
	}
	return text.String()
}

func (t Table) PageWords() string {
	var text strings.Builder
	for _, row := range append(t.Rows, t.Links) {
		text.WriteString(strings.Join(row, "\t") + "\n")
	}
	return text.String()
}

func (s Settled) PageWords() (text string) {
	for _, event := range s.Events {
		text += event.Text + "\n"
	}
	if s.Changes != nil {
		text += wordsOf(s.Changes.Appeared, s.Changes.Changed, s.Changes.Left)
	}
	return text
}

func (f Filled) PageWords() string {
	if f.Settled == nil {
		return ""
	}
	return f.Settled.PageWords()
}
