package wire

// MaskRequest hides a document's secret fields until it is lifted, and with them the frames with these ids.
type MaskRequest struct {
	Frames []int `json:"frames,omitempty"`
	// Hide is as in an ExposureRequest.
	Hide []string `json:"hide,omitempty"`
}

// Masked says how many fields were hidden, and lists all the document's frames.
type Masked struct {
	Secrets int    `json:"secrets"`
	Frames  []int  `json:"frames"`
	Text    string `json:"text,omitempty"`
	// PixelRatio is the page's own, which an emulated device changes.
	PixelRatio float64 `json:"pixelRatio,omitempty"`
}

// Spread is what a picture that reaches past the viewport will lack.
type Spread struct {
	// InnerScroll is set if a part of the page scrolls, in place of the page itself.
	InnerScroll bool `json:"innerScroll,omitempty"`
	// Unrevealed is set if parts that show only once they are scrolled to are still blank.
	Unrevealed bool `json:"unrevealed,omitempty"`
	// Undrawn are the other sites' frames that are out of view, in the page's coordinates.
	Undrawn []Box `json:"undrawn"`
}

// Subject is an element to be pictured, or with Inner, a part of the viewport of that frame.
type Subject struct {
	ID    int  `json:"id"`
	Inner *Box `json:"inner,omitempty"`
}

// Framing is where a Subject is: in the page if its document is the top one, and else in the viewport.
type Framing struct {
	Box Box `json:"box"`
	// Clipped is set if some of it is cut off by a part that scrolls.
	Clipped bool `json:"clipped,omitempty"`
}

// TableRequest asks for the records at or in an element, or with an id of 0, in the document. With Resume, it asks for more of them.
type TableRequest struct {
	ID     int  `json:"id"`
	Limit  int  `json:"limit"`
	Resume bool `json:"resume,omitempty"`
}

// Table is some of the records of a table, a grid or a list; or the tables between which to choose.
type Table struct {
	// Found is unset if there are no records, or several sets. Frame is then the largest frame there, if any.
	Found bool `json:"found,omitempty"`
	Frame int  `json:"frame,omitempty"`
	// Columns are their names, some or all of which may be empty.
	Columns []string   `json:"columns,omitempty"`
	Rows    [][]string `json:"rows"`
	// Each row has its element, or 0 if it is not drawn, and the address of its first link.
	IDs   []int    `json:"ids,omitempty"`
	Links []string `json:"links,omitempty"`
	// More means that the request is to be resumed, and Cut that there are rows past its limit.
	More    bool      `json:"more,omitempty"`
	Cut     bool      `json:"cut,omitempty"`
	Choices []Node    `json:"choices,omitempty"`
	Undrawn []Undrawn `json:"undrawn,omitempty"`
}

var (
	PageMask = ReadOnly[MaskRequest, Masked]("page.mask")
	// PageFraming scrolls the parts around a Subject as far as it must.
	PageFraming = ReadOnly[Subject, Framing]("page.framing")
	// PageSpread readies the top document for a picture that reaches past the viewport.
	PageSpread = ReadOnly[None, Spread]("page.spread")
	// PageFile gives the bytes of a document that is a PDF.
	PageFile = ReadOnly[None, []byte]("page.file")
	// PageRestore undoes those three.
	PageRestore = Method[None, None]("page.restore")
	// PageTable scrolls through records that are not all drawn, and back.
	PageTable = ReadOnly[TableRequest, Table]("page.table")
)
