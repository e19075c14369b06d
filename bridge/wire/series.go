package wire

// FillSeries asks for several fills of one document. The page goes on to the next only while each gives its field a
// value and does no more, and only if that next needs no wait, permission or click.
type FillSeries struct {
	Fills []FillRequest `json:"fills"`
}

// FilledSeries answers the fills that the page came to. The others were not begun, and will not be.
type FilledSeries struct {
	// Earlier all succeeded, and left nothing to wait for.
	Earlier []Filled `json:"earlier"`
	Latest  Filled   `json:"latest"`
}

// PageFillSeries needs a worker with Profile.Leases.
var PageFillSeries = Method[FillSeries, FilledSeries]("page.fillSeries")
