package wire

// ConsoleLine is one console message, exception or browser log entry.
type ConsoleLine struct {
	Level  string `json:"level"`
	Text   string `json:"text"`
	Source string `json:"source,omitempty"`
	// Origins are those of the frames that the line may have come from. None means that this is not known.
	Origins []string `json:"origins,omitempty"`
	// Notable marks an error that no request's failure tells of.
	Notable bool `json:"notable,omitempty"`
}

// Exchange is an update of one network request. Each report carries only what became known.
type Exchange struct {
	ID              string            `json:"id"`
	Target          string            `json:"target,omitempty"`
	URL             string            `json:"url,omitempty"`
	Method          string            `json:"method,omitempty"`
	Type            string            `json:"type,omitempty"`
	Document        string            `json:"document,omitempty"`
	RequestHeaders  map[string]string `json:"requestHeaders,omitempty"`
	RequestBody     string            `json:"requestBody,omitempty"`
	Status          int               `json:"status,omitempty"`
	ResponseHeaders map[string]string `json:"responseHeaders,omitempty"`
	Error           string            `json:"error,omitempty"`
	Done            bool              `json:"done,omitempty"`

	// Back is for an update of an earlier hop of a redirect, since all hops have one ID: 1 is the last but one.
	Back int `json:"back,omitempty"`
	// At is when it was sent, in Unix milliseconds. Took is in milliseconds, and Size in bytes over the network.
	At     float64 `json:"at,omitempty"`
	Took   float64 `json:"took,omitempty"`
	Size   int     `json:"size,omitempty"`
	Timing *Timing `json:"timing,omitempty"`
	// RequestSize is that of the request's body, or -1 for one that was not kept. ContentSize is the response's, decompressed.
	RequestSize int `json:"requestSize,omitempty"`
	ContentSize int `json:"contentSize,omitempty"`
	// Initiator holds the places in code or markup that caused it, innermost first, each as URL:LINE:COLUMN.
	Initiator []string `json:"initiator,omitempty"`
	Protocol  string   `json:"protocol,omitempty"`
	Cache     Cache    `json:"cache,omitempty"`
	Mocked    bool     `json:"mocked,omitempty"`
	// CORS is the browser's name for the rule that the response broke, and Culprit the value that broke it.
	CORS    string `json:"cors,omitempty"`
	Culprit string `json:"culprit,omitempty"`
	// Cookies are those that the request could have carried, and SetCookies those that its response gave.
	Cookies    []Cookie `json:"cookies,omitempty"`
	SetCookies []Cookie `json:"setCookies,omitempty"`
	// Messages are those of a socket or an event stream. Skipped counts those that a flood pushed out before them.
	Messages []SocketMessage `json:"messages,omitempty"`
	Skipped  int             `json:"skipped,omitempty"`
}

// ConnectionFailed is a WebSocket's Error when the browser gives no reason.
const ConnectionFailed = "failed"

// Timing holds the milliseconds that the stages before a response's body took.
type Timing struct {
	Blocked float64 `json:"blocked"`
	DNS     float64 `json:"dns"`
	Connect float64 `json:"connect"`
	Send    float64 `json:"send"`
	Wait    float64 `json:"wait"`
}

// Cache says where a response came from, if not from the server.
type Cache string

const (
	CacheMemory Cache = "memory"
	CacheDisk   Cache = "disk"
	CacheWorker Cache = "worker"
	// CacheRevalidated means that the server was asked, and said that the copy still holds.
	CacheRevalidated Cache = "revalidated"
)

// Cookie has no value: that stays in the browser.
type Cookie struct {
	Name string `json:"name"`
	// Attributes are as in a Set-Cookie header.
	Attributes string `json:"attributes,omitempty"`
	// Refused holds the browser's reasons for not storing it, or not sending it.
	Refused []string `json:"refused,omitempty"`
}

// SocketMessage is one message of a WebSocket, or one server-sent event.
type SocketMessage struct {
	// At is in Unix milliseconds.
	At   float64 `json:"at"`
	Sent bool    `json:"sent,omitempty"`
	// Event is a server-sent event's name. Binary is the size of a message that is not text.
	Event  string `json:"event,omitempty"`
	Text   string `json:"text"`
	Binary int    `json:"binary,omitempty"`
}

// Logs is a batch of a tab's console and network activity. The skipped counts are what a flood pushed out.
type Logs struct {
	Tab            int           `json:"tab"`
	Console        []ConsoleLine `json:"console"`
	Network        []Exchange    `json:"network"`
	SkippedConsole int           `json:"skippedConsole,omitempty"`
	// Credentials are the values of the tab's HttpOnly cookies, each told once, so that a copy in a log can be masked.
	Credentials []string `json:"credentials,omitempty"`
}
