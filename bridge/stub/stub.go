// Package stub is the MCP server that a client starts. It lists the tools by itself and passes calls to the tray.
package stub

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"pillion/bridge/internal/catalog"
	"pillion/bridge/internal/trim"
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

	mcpServer := server.NewMCPServer("pillion", wire.Version,
		server.WithToolCapabilities(false), server.WithRecovery(), server.WithInstructions(catalog.Instructions(options.Tools)))
	for _, tool := range tools {
		listed := mcp.NewToolWithRawSchema(tool.Name, tool.Description, json.RawMessage(tool.Schema))
		if tool.ReadOnly {
			listed.Annotations.ReadOnlyHint = new(true)
		}
		mcpServer.AddTool(listed, link.handle)
	}
	return (&stdio{server: mcpServer, out: withRootsParams{out}}).listen(ctx, in)
}

func (l *Link) handle(ctx context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	arguments, err := json.Marshal(request.GetRawArguments())
	if err != nil {
		return nil, err
	}
	defer trim.After(len(arguments))
	result, inputRequired := l.converse(ctx, request, wire.ToolCall{Name: request.Params.Name, Arguments: arguments, Client: clientName(ctx, request)})
	if inputRequired != nil {
		return inputRequired, nil
	}
	reply := &mcp.CallToolResult{IsError: result.IsError}
	for _, block := range result.Content {
		trim.Squeeze(len(block.Text) + len(block.Image))
		if block.Image != "" {
			reply.Content = append(reply.Content, mcp.NewImageContent(block.Image, block.MIMEType))
		} else {
			reply.Content = append(reply.Content, mcp.NewTextContent(block.Text))
		}
	}
	return reply, nil
}

func clientName(ctx context.Context, request mcp.CallToolRequest) string {
	if meta := request.Params.Meta; meta != nil && meta.ClientInfo() != nil {
		return meta.ClientInfo().Name
	}
	if session, ok := server.ClientSessionFromContext(ctx).(server.SessionWithClientInfo); ok {
		return session.GetClientInfo().Name
	}
	return ""
}
