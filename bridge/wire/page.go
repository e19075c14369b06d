package wire

// Objection says whether a page reports unsaved work.
type Objection struct {
	Objects bool `json:"objects"`
}
