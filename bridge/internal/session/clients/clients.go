// Package clients holds what Pillion knows of each MCP client.
package clients

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"pillion/bridge/wire"
)

// Client is one of them. A zero sets no limit.
type Client struct {
	title string
	// ReplyBytes is the most text that reaches the model whole. With CountsLines, many short lines are cut too.
	ReplyBytes  int
	CountsLines bool
	// Timeout is when the client gives up on a call.
	Timeout time.Duration
	// PlainSchemas is for a client that takes no list of types.
	PlainSchemas bool
	// RepeatsInstructions puts the server's instructions into the description of every tool.
	RepeatsInstructions bool
	// OwnArgument is one that the client adds to every tool.
	OwnArgument string
	// ShellVariable tells a conversation's shells from others, as far as the client does. StubVariable does so for its stub.
	ShellVariable, StubVariable string
	// NamesThreads gives each agent an id of its own, and sends it with each call.
	NamesThreads bool
}

const claudeSession = "CLAUDE_CODE_SESSION_ID"

// known is by the name that a client gives itself.
var known = map[string]Client{
	"claude-code":   {title: "Claude Code", ReplyBytes: 32_000, ShellVariable: claudeSession, StubVariable: claudeSession},
	"claude-ai":     {title: "Claude Desktop", ReplyBytes: 32_000, Timeout: time.Minute},
	"cursor-vscode": {title: "Cursor"},
	// Its limit of 40,000 bytes is on a reply as JSON, in which each quote and each line break takes two.
	"codex-mcp-client": {
		title: "Codex", ReplyBytes: 32_000, Timeout: 5 * time.Minute, RepeatsInstructions: true, ShellVariable: "CODEX_THREAD_ID", NamesThreads: true,
	},
	"gemini-cli-mcp-client": {
		title: "Gemini CLI", ReplyBytes: 32_000, Timeout: 10 * time.Minute, PlainSchemas: true, OwnArgument: "wait_for_previous", ShellVariable: "GEMINI_CLI",
	},
	"opencode": {title: "opencode", ReplyBytes: 48_000, CountsLines: true, ShellVariable: "OPENCODE_PID"},
}

// Named returns a client, which is zero if it is not known.
func Named(name string) Client { return known[name] }

// Of returns the client of a call, with the limits that its stub was given.
func Of(call wire.ToolCall) Client {
	client := Named(call.Client)
	client.ReplyBytes = cmp.Or(call.ReplyBytes, client.ReplyBytes)
	client.Timeout = cmp.Or(time.Duration(call.TimeoutMs)*time.Millisecond, client.Timeout)
	return client
}

// Title is a client's name as the person knows it.
func Title(name string) string {
	return cmp.Or(known[name].title, strings.TrimSuffix(name, "-mcp-client"), "Agent")
}

// InShell gives the ids of the conversations that a shell was started in, and whether several agents may have the same.
func InShell(getenv func(string) string) (ids string, isShared bool) {
	for _, name := range slices.Sorted(maps.Keys(known)) {
		if client := known[name]; client.ShellVariable != "" && getenv(client.ShellVariable) != "" {
			ids, isShared = ids+getenv(client.ShellVariable), isShared || !client.NamesThreads
		}
	}
	return ids, isShared
}
