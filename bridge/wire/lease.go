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

var (
	// EndLease also aborts the lease's requests. One that had not begun its input is answered with CodeCancelled.
	EndLease = Method[TabLease, None]("tab.endLease")
	// InputBegan comes from the page script, when one of its methods is about to give the page input.
	InputBegan = Method[TabLease, None]("event.input")
)
