package outcome

import (
	"fmt"
	"strings"

	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

// MarkedBusy tells a page that is loading its content from one that has none.
const MarkedBusy = "The page marks part of itself as busy, still loading."

// UnreadPDF tells a PDF that gave no text from an empty page.
const UnreadPDF = "A PDF's text could not be read: it is a scan, locked, damaged or still loading. Take a screenshot."

// Undrawn tells what grids and lists have that they do not draw.
func Undrawn(all []wire.Undrawn) (said []string) {
	for _, part := range all[:min(len(all), 4)] {
		said = append(said, fmt.Sprintf("A grid or list has %s: it draws only %d. Scroll it, or get them all as csv or with tab.rows.", more(part), part.Drawn))
	}
	return said
}

// Unread tells what one has that no scrolling brought.
func Unread(all []wire.Undrawn) (said []string) {
	for _, part := range all {
		said = append(said, fmt.Sprintf("It has %s: scrolling brought only %d. Look for a pager.", more(part), part.Drawn))
	}
	return said
}

func more(part wire.Undrawn) string {
	words := "more rows"
	if part.Unit == "columns" {
		words = "more columns"
	}
	if part.Total > 0 {
		words += fmt.Sprintf(", %d in all", part.Total)
	}
	return words
}

// Sentence says where a navigation ended.
func (a Arrival) Sentence() string {
	switch target := reply.URL(a.Load.Target); {
	case a.Load.Pending && strings.HasPrefix(a.Load.Target, "https:"):
		return fmt.Sprintf("Navigating to %s: still loading after %.0f s, with no answer from the server yet. Wait, or navigate elsewhere. If the site wants a client certificate, only the person can choose one: call hand_over.", target, a.Waited.Seconds())
	case a.Load.Pending:
		return fmt.Sprintf("Navigating to %s: still loading after %.0f s, with no answer from the server yet. Wait, or navigate elsewhere.", target, a.Waited.Seconds())
	case a.Load.Error == browser.EmptyResponse && a.Status == 0:
		return fmt.Sprintf("Navigated to %s (HTTP error, with an empty body)", target)
	case a.Load.Error == browser.EmptyResponse:
		return fmt.Sprintf("Navigated to %s (HTTP %d, with an empty body)", target, a.Status)
	case a.Load.Error == browser.Aborted:
		return gaveNoPage(a.Load.Target)
	case a.Load.Error == browser.NeedsSignIn:
		return fmt.Sprintf("The page went to %s. %s", target, browser.Advice(a.Load.Error))
	case a.Load.Error != "":
		return fmt.Sprintf("The page went to %s, which failed to load: %s.", target, a.Load.Error)
	}
	line := "Navigated to " + reply.URL(a.URL)
	if a.Info == nil {
		return line
	}
	if a.Info.Status >= 400 {
		line += fmt.Sprintf(" (HTTP %d)", a.Info.Status)
	}
	if a.Info.Loading {
		line += "\nThe page is still loading; what has arrived can be used."
	} else if a.Info.Busy {
		line += "\n" + MarkedBusy
	}
	if a.Info.Type == "application/pdf" {
		line += "\nIt is a PDF. Read its text, or take a screenshot."
	}
	return line
}

func gaveNoPage(address string) string {
	return reply.URL(address) + " gave no page, so the tab stayed where it was."
}
