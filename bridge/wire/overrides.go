package wire

// Overrides are all that makes a tab differ from the person's own. They end when it is left or handed over.
type Overrides struct {
	Emulation Emulation `json:"emulation"`
	// Mocks are listed oldest first, without their answers. Of several that fit a request, the newest applies.
	Mocks []Mock `json:"mocks,omitempty"`
}

// Emulation has a zero for whatever is not emulated.
type Emulation struct {
	// Device is "phone" or "tablet".
	Device        string  `json:"device,omitempty"`
	ColorScheme   string  `json:"colorScheme,omitempty"`
	Media         string  `json:"media,omitempty"`
	ReducedMotion bool    `json:"reducedMotion,omitempty"`
	Locale        string  `json:"locale,omitempty"`
	Timezone      string  `json:"timezone,omitempty"`
	Location      *LatLng `json:"location,omitempty"`
	// Network is "offline", "slow" or "fast". CPU is a slow-down factor.
	Network string  `json:"network,omitempty"`
	CPU     float64 `json:"cpu,omitempty"`
}

// LatLng is a place on earth, in degrees.
type LatLng struct {
	Latitude  float64 `json:"latitude"`
	Longitude float64 `json:"longitude"`
}

// TabEmulation replaces a tab's emulation and its viewport. If the browser refuses any of it, nothing changes.
type TabEmulation struct {
	Tab       int       `json:"tab"`
	Emulation Emulation `json:"emulation"`
	Viewport  *Size     `json:"viewport,omitempty"`
	Lease     Lease     `json:"lease,omitzero"`
}

// Mock is a rule for the requests whose URL holds Pattern. With no Status and no Abort, it only delays them.
type Mock struct {
	Pattern string `json:"pattern"`
	Method  string `json:"method,omitempty"`
	Status  int    `json:"status,omitempty"`
	Abort   bool   `json:"abort,omitempty"`
	// Delay is in milliseconds.
	Delay int `json:"delay,omitempty"`
}

// TabMocks replaces a tab's mocks. If Answer is set, the last is new, and that is its answer.
type TabMocks struct {
	Tab    int         `json:"tab"`
	Mocks  []Mock      `json:"mocks"`
	Answer *MockAnswer `json:"answer,omitempty"`
	Lease  Lease       `json:"lease,omitzero"`
}

// MockAnswer is what goes with a Mock's status.
type MockAnswer struct {
	Headers map[string]string `json:"headers"`
	Body    []byte            `json:"body"`
}

// MockedRequest holds the addresses of a request that fits a mock, and of the documents that would get the answer.
type MockedRequest struct {
	Tab       int      `json:"tab"`
	Addresses []string `json:"addresses"`
	// Resends means that a redirect is sending an earlier request's body again.
	Resends bool `json:"resends,omitempty"`
}

var (
	SetEmulation = Method[TabEmulation, None]("tab.emulate")
	SetMocks     = Method[TabMocks, None]("tab.mock")
	// MayMock is the worker's question to the bridge, which knows the site rules.
	MayMock = Method[MockedRequest, bool]("worker.mayMock")
)
