package wire

// MaxSourceMap is the size of the largest source map that is read, in bytes: 24 MB.
const MaxSourceMap = 25_165_824

// Position is a place in a file. Both numbers count from 1.
type Position struct {
	Line   int `json:"line"`
	Column int `json:"column"`
}

// SourcePosition is where a Position came from. Source is empty if the map does not say.
type SourcePosition struct {
	Position
	Source string `json:"source,omitempty"`
	// Text is the start of that line, if the map holds its sources.
	Text string `json:"text,omitempty"`
}

// BuiltFile is a script or a style sheet as a page ran it, with the places in it that are asked about.
type BuiltFile struct {
	URL       string     `json:"url"`
	Positions []Position `json:"positions"`
	// Gone is set if its page has been left. Refetch lets it be fetched again, and Version is its ETag or date then.
	Gone    bool   `json:"gone,omitempty"`
	Refetch bool   `json:"refetch,omitempty"`
	Version string `json:"version,omitempty"`
}

// TabFiles asks about some of a tab's scripts.
type TabFiles struct {
	Tab   int         `json:"tab"`
	Files []BuiltFile `json:"files"`
}

// Tracing is what is known of a BuiltFile's sources.
type Tracing struct {
	// Length is the file's, in UTF-16 units. It is 0 for one that was not found.
	Length int `json:"length,omitempty"`
	// Map is the address of a source map that is a file of its own, and Home that of the file which named it.
	Map  string `json:"map,omitempty"`
	Home string `json:"home,omitempty"`
	// Origins has an entry for each position, once a map has been read.
	Origins []SourcePosition `json:"origins,omitempty"`
	// Problem says why a map is of no use.
	Problem string `json:"problem,omitempty"`
}

// MapRequest asks for positions to be traced through the map at URL, which is fetched unless Text is given.
type MapRequest struct {
	Tab       int        `json:"tab"`
	URL       string     `json:"url"`
	Text      string     `json:"text,omitempty"`
	SignedIn  bool       `json:"signedIn,omitempty"`
	Positions []Position `json:"positions"`
}

var (
	// FindMaps also traces through those that are inline.
	FindMaps = ReadOnly[TabFiles, []Tracing]("tab.findMaps")
	ReadMap  = ReadOnly[MapRequest, Tracing]("tab.readMap")
)
