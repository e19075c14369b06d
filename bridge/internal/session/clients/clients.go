// Package clients holds what MCP clients are documented to do with a server's replies.
package clients

import (
	"cmp"
	"strings"
	"time"

	"pillion/bridge/wire"
)

// Limits are those of one client. A zero sets none.
type Limits struct {
	// ReplyBytes is the most text that reaches the model whole.
	ReplyBytes int
	// Timeout is when the client gives up on a call.
	Timeout time.Duration
	// PlainSchemas is for a client that takes no list of types, nor an object without properties.
	PlainSchemas bool
}

// known is by the name that a client gives itself. Where its versions differ, the strictest counts.
var known = map[string]Limits{
	"claude-code":           {ReplyBytes: 32_000},
	"claude-ai":             {ReplyBytes: 32_000, Timeout: time.Minute},
	"codex-mcp-client":      {ReplyBytes: 10_000, Timeout: time.Minute},
	"gemini-cli-mcp-client": {ReplyBytes: 32_000, Timeout: 10 * time.Minute, PlainSchemas: true},
}

// Named returns the limits of a client.
func Named(name string) Limits { return known[name] }

// Of returns the limits of a call: its client's, unless the stub was given others.
func Of(call wire.ToolCall) Limits {
	limits := Named(call.Client)
	limits.ReplyBytes = cmp.Or(call.ReplyBytes, limits.ReplyBytes)
	limits.Timeout = cmp.Or(time.Duration(call.TimeoutMs)*time.Millisecond, limits.Timeout)
	return limits
}

var titles = map[string]string{
	"claude-code": "Claude Code", "claude-ai": "Claude Desktop", "codex-mcp-client": "Codex", "gemini-cli-mcp-client": "Gemini CLI", "cursor-vscode": "Cursor",
}

// Title is a client's name as the person knows it.
func Title(name string) string {
	return cmp.Or(titles[name], strings.TrimSuffix(name, "-mcp-client"), "Agent")
}
