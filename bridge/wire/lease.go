package wire

// Lease names the call that a request belongs to. It begins with the first request that carries it, and lasts until
// EndLease. A call that only reads needs none.
type Lease struct {
	ID int64 `json:"id"`
	// Acts is false while the call has only waited.
	Acts bool `json:"acts,omitempty"`
}

// TabLease names a lease on a tab.
type TabLease struct {
	Tab int   `json:"tab"`
	ID  int64 `json:"id"`
}

// InputNews says that a page method has given input under a lease.
type InputNews struct {
	TabLease
	// Series is set once a FillSeries goes no further. Its Latest has got input, and names no result.
	Series *FilledSeries `json:"series,omitempty"`
}

var (
	// EndLease also aborts the lease's requests. One that had not begun its input is answered with CodeCancelled.
	EndLease = Method[TabLease, None]("tab.endLease")
	// InputBegan comes from the page script, when one of its methods has given the page input and not yet answered.
	InputBegan = Method[InputNews, None]("event.input")
)
