// Package stub is the MCP server that a client starts. It lists the tools by itself and passes calls to the tray.
package stub

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"pillion/bridge/internal/session/clients"
	"pillion/bridge/internal/tools/catalog"
	"pillion/bridge/wire"
)

// Serve speaks MCP on in and out until in ends.
func Serve(ctx context.Context, options Options, in io.Reader, out io.Writer) error {
	tools := catalog.Set(options.Tools)
	if tools == nil {
		return fmt.Errorf("--tools is one of %s, not %q", strings.Join(catalog.Sets, ", "), options.Tools)
	}
	links, hooks := &conversations{options: options, links: map[string]*conversation{}}, &server.Hooks{}
	defer links.close()
	mcpServer := server.NewMCPServer("pillion", wire.Version, server.WithHooks(hooks), server.WithToolCapabilities(false), server.WithPromptCapabilities(true),
		server.WithRecovery(), server.WithInstructions(catalog.Instructions(options.Tools)), server.WithToolFilter(toolsForClient(options.Tools)))
	for _, tool := range tools {
		mcpServer.AddTool(listed(tool), links.handle)
	}
	transport, shortcuts := &stdio{server: mcpServer, out: withRootsParams{out}}, &prompts{server: mcpServer, isCompact: options.Tools == "compact"}
	links.equip = func(link *Link) {
		link.tellClient, link.connected = transport.notify, func() { go shortcuts.refresh(link) }
		wire.PromptsChanged.On(link.routes, func(wire.None) { link.connected() })
	}
	hooks.AddBeforeAny(func(ctx context.Context, _ any, method mcp.MCPMethod, _ any) {
		if method == mcp.MethodPromptsList || method == mcp.MethodPromptsGet {
			link, done := links.use(ctx, "")
			defer done()
			shortcuts.wanted.Store(true)
			shortcuts.refresh(link)
		}
	})
	hooks.AddOnSuccess(func(ctx context.Context, _ any, _ mcp.MCPMethod, _, result any) {
		if links.join(ctx); clients.Named(clientName(ctx)).RepeatsInstructions {
			setInstructions(result, catalog.Summary(options.Tools))
		}
	})
	return transport.listen(ctx, in)
}

func setInstructions(result any, instructions string) {
	switch result := result.(type) {
	case *mcp.InitializeResult:
		result.Instructions = instructions
	case *mcp.DiscoverResult:
		result.Instructions = instructions
	}
}

func listed(tool catalog.Tool) mcp.Tool {
	entry := mcp.NewToolWithRawSchema(tool.Name, tool.Description, json.RawMessage(tool.Schema))
	// The protocol has the title in two places, and clients differ in which they show.
	entry.Title = tool.Title
	entry.Annotations = mcp.ToolAnnotation{Title: tool.Title, ReadOnlyHint: &tool.ReadOnly, DestructiveHint: &tool.Destructive, OpenWorldHint: &tool.OpenWorld}
	// Claude Code finds other tools by a search, in which "browser" ranks those first that have it in their names.
	if slices.Contains([]string{"navigate", "open", "act"}, tool.Name) {
		entry.Meta = &mcp.Meta{AdditionalFields: map[string]any{"anthropic/alwaysLoad": true}}
	}
	return entry
}

func toolsForClient(set string) server.ToolFilterFunc {
	tools := catalog.Set(set)
	return func(ctx context.Context, entries []mcp.Tool) []mcp.Tool {
		client := clients.Named(clientName(ctx))
		entries = slices.Clone(entries)
		for i, entry := range entries {
			tool := tools[slices.IndexFunc(tools, func(t catalog.Tool) bool { return t.Name == entry.Name })]
			if client.PlainSchemas && tool.PlainSchema != "" {
				entries[i].RawInputSchema = json.RawMessage(tool.PlainSchema)
			}
			if client.RepeatsInstructions && tool.Name == catalog.FirstTool(set) {
				entries[i].Description += "\n\n" + catalog.Instructions(set)
			}
		}
		return entries
	}
}

func (c *conversations) handle(ctx context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	given := request.GetRawArguments()
	if own := clients.Named(clientName(ctx)).OwnArgument; request.GetArguments()[own] != nil && own != "" {
		delete(request.GetArguments(), own)
		given = request.GetArguments()
	}
	arguments, err := json.Marshal(given)
	if err != nil {
		return nil, err
	}
	link, done := c.use(ctx, threadOf(request.Params.Meta))
	defer done()
	result, inputRequired := link.converse(ctx, request, wire.ToolCall{Name: request.Params.Name, Arguments: arguments, Client: clientName(ctx)})
	if inputRequired != nil {
		return inputRequired, nil
	}
	reply := &mcp.CallToolResult{IsError: result.IsError}
	for _, block := range result.Content {
		if block.Image != "" {
			reply.Content = append(reply.Content, mcp.NewImageContent(block.Image, block.MIMEType))
		} else {
			reply.Content = append(reply.Content, mcp.NewTextContent(block.Text))
		}
	}
	return reply, nil
}

func clientName(ctx context.Context) string {
	if request := server.RequestProtocolInfoFromContext(ctx); request != nil && request.ClientInfo != nil {
		return request.ClientInfo.Name
	}
	if session, ok := server.ClientSessionFromContext(ctx).(server.SessionWithClientInfo); ok {
		return session.GetClientInfo().Name
	}
	return ""
}
