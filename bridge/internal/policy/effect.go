package policy

// Effect is a set of things that a tool or a step may do. The zero value declares nothing, and is refused.
type Effect uint8

const (
	// Read looks at a page, or at Pillion's own state.
	Read Effect = 1 << iota
	// Manage changes Pillion's own state or tabs, and gives no page any input.
	Manage
	// View changes what a page shows of itself: scrolling, hovering and resizing.
	View
	// Navigate loads an address.
	Navigate
	// Write gives a page input that can change something, or runs a script in it.
	Write
	// Destroy discards work that a tab may hold.
	Destroy
	// Save writes a file.
	Save

	// Changes are what read-only mode refuses.
	Changes = Write | Destroy | Save
)

// Has reports whether e has any of the given effects.
func (e Effect) Has(some Effect) bool { return e&some != 0 }

// Covers reports whether e has all of the given effects.
func (e Effect) Covers(all Effect) bool { return e&all == all }
