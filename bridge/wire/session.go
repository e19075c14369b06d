package wire

import "encoding/json"

// InputMode is how a session's actions reach a page.
type InputMode string

const (
	InputTrusted InputMode = "trusted"
	InputQuiet   InputMode = "quiet"
)

// SessionHello describes a stub. Its ID outlives the connection, so a redial finds its tabs again.
type SessionHello struct {
	ID     string    `json:"id"`
	Folder string    `json:"folder,omitempty"`
	Input  InputMode `json:"input,omitempty"`
	// Browser is the name or id that the session asked for; Bound, the id that it last worked in.
	Browser string `json:"browser,omitempty"`
	Bound   string `json:"bound,omitempty"`
	// Client is the name that the MCP client gave, if it has by now.
	Client string `json:"client,omitempty"`
	// Named means that the ID was chosen, so that later connections can come back to the session.
	Named bool `json:"named,omitempty"`
	// Unattended means that nobody is waiting to be asked, so what needs the person is refused at once.
	Unattended bool `json:"unattended,omitempty"`
	// Remote is set by the bridge, for a stub that came over the WebSocket.
	Remote bool `json:"remote,omitempty"`
}

// ToolCall is one MCP tool call, with its arguments as the client sent them.
type ToolCall struct {
	Name      string          `json:"name"`
	Arguments json.RawMessage `json:"arguments,omitempty"`
	// Compact asks for the terser replies of the compact tool set.
	Compact bool `json:"compact,omitempty"`
	// Client rides on each call because newer MCP clients have no handshake to give it in.
	Client string `json:"client,omitempty"`
	// Elicits and HasRoots say what the client can be asked during the call, which Number then names.
	Elicits  bool   `json:"elicits,omitempty"`
	HasRoots bool   `json:"hasRoots,omitempty"`
	Number   uint64 `json:"number,omitempty"`
	// WantsProgress asks for ReportProgress while the call runs.
	WantsProgress bool `json:"wantsProgress,omitempty"`
	// Shared means that several agents may call in this session, and that no id tells them apart.
	Shared bool `json:"shared,omitempty"`
	// ReplyBytes and TimeoutMs stand in place of what is known of the client.
	ReplyBytes int   `json:"replyBytes,omitempty"`
	TimeoutMs  int64 `json:"timeoutMs,omitempty"`
}

// Progress says what a running call is doing.
type Progress struct {
	Call    uint64 `json:"call"`
	Message string `json:"message"`
}

// Content is one block of a reply: text, or an image in base64.
type Content struct {
	Text     string `json:"text,omitempty"`
	Image    string `json:"image,omitempty"`
	MIMEType string `json:"mimeType,omitempty"`
}

// ToolResult is a tool's whole reply.
type ToolResult struct {
	Content []Content `json:"content"`
	IsError bool      `json:"isError,omitempty"`
	// Code is that of the error.
	Code Code `json:"code,omitempty"`
	// Browser is the id of the session's browser, which the stub repeats when it redials.
	Browser string `json:"browser,omitempty"`
}

// CallTool is the method of the session role.
var CallTool = Method[ToolCall, ToolResult]("tool.call")

// ReportProgress is a notification to a stub.
var ReportProgress = Method[Progress, None]("client.progress")

// Introduce is a stub's notification of a Client that it learned after its hello.
var Introduce = Method[SessionHello, None]("session.introduce")

// ListPrompts gives the shortcuts without their steps. PromptsChanged tells a stub to ask again.
var (
	ListPrompts    = Method[None, []Shortcut]("prompt.list")
	PromptsChanged = Method[None, None]("client.prompts")
)
