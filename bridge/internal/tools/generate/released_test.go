package main

import (
	"slices"
	"testing"
)

// A line of the file may be taken out only where a new one accepts more.
func TestToolsKeepTheirReleasedTerms(t *testing.T) {
	promised, err := readTerms("../testdata/released.txt")
	if err != nil {
		t.Fatal(err)
	}
	current := currentTerms()
	for _, term := range promised {
		if !slices.Contains(current, term) {
			t.Errorf("a released term no longer holds: %s", term)
		}
	}
}
