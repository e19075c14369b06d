// Package stub is the MCP server that a client starts. It lists the tools by itself and passes calls to the tray.
package stub

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"pillion/bridge/internal/session/clients"
	"pillion/bridge/internal/tools/catalog"
	"pillion/bridge/wire"
)

const joinDelay = 50 * time.Millisecond

// Serve speaks MCP on in and out until in ends.
func Serve(ctx context.Context, options Options, in io.Reader, out io.Writer) error {
	tools := catalog.Set(options.Tools)
	if tools == nil {
		return fmt.Errorf("--tools is one of %s, not %q", strings.Join(catalog.Sets, ", "), options.Tools)
	}
	link := NewLink(options)
	defer link.Close()
	// Joining the tray can wait until the client has its list of tools. A call does not wait for this.
	defer time.AfterFunc(joinDelay, link.stayConnected).Stop()

	hooks := &server.Hooks{}
	hooks.AddOnSuccess(func(ctx context.Context, _ any, _ mcp.MCPMethod, _, _ any) { link.introduce(clientName(ctx)) })
	mcpServer := server.NewMCPServer("pillion", wire.Version, server.WithHooks(hooks), server.WithToolCapabilities(false), server.WithRecovery(),
		server.WithInstructions(catalog.Instructions(options.Tools)), server.WithToolFilter(schemasForClient(tools)))
	for _, tool := range tools {
		mcpServer.AddTool(listed(tool), link.handle)
	}
	transport := &stdio{server: mcpServer, out: withRootsParams{out}}
	link.tellClient = transport.notify
	return transport.listen(ctx, in)
}

func listed(tool catalog.Tool) mcp.Tool {
	entry := mcp.NewToolWithRawSchema(tool.Name, tool.Description, json.RawMessage(tool.Schema))
	// The protocol has the title in two places, and clients differ in which they show.
	entry.Title = tool.Title
	entry.Annotations = mcp.ToolAnnotation{Title: tool.Title, ReadOnlyHint: &tool.ReadOnly, DestructiveHint: &tool.Destructive, OpenWorldHint: &tool.OpenWorld}
	return entry
}

func schemasForClient(tools []catalog.Tool) server.ToolFilterFunc {
	return func(ctx context.Context, entries []mcp.Tool) []mcp.Tool {
		if !clients.Named(clientName(ctx)).PlainSchemas {
			return entries
		}
		entries = slices.Clone(entries)
		for i, entry := range entries {
			if at := slices.IndexFunc(tools, func(t catalog.Tool) bool { return t.Name == entry.Name && t.PlainSchema != "" }); at >= 0 {
				entries[i].RawInputSchema = json.RawMessage(tools[at].PlainSchema)
			}
		}
		return entries
	}
}

func (l *Link) handle(ctx context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	arguments, err := json.Marshal(request.GetRawArguments())
	if err != nil {
		return nil, err
	}
	result, inputRequired := l.converse(ctx, request, wire.ToolCall{Name: request.Params.Name, Arguments: arguments, Client: clientName(ctx)})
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
