package stub

import (
	"context"
	"encoding/json"
	"fmt"
	"reflect"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"pillion/bridge/client"
	"pillion/bridge/wire"
)

// promptsWait bounds how long a client's start waits for the tray.
const promptsWait = 3 * time.Second

// prompts offers the person's shortcuts to a client, which shows them as slash commands.
type prompts struct {
	server    *server.MCPServer
	isCompact bool
	// wanted is set once the client has asked for them.
	wanted atomic.Bool
	mu     sync.Mutex
	listed []wire.Shortcut
}

// refresh keeps the last list if no tray answers.
func (p *prompts) refresh(link *Link) {
	if !p.wanted.Load() {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	ctx, cancel := context.WithTimeout(link.life, promptsWait)
	defer cancel()
	peer, err := link.connect(ctx, client.DialOrStart)
	if err != nil {
		return
	}
	all, err := wire.ListPrompts.Call(ctx, peer, wire.None{})
	if err != nil || len(all)+len(p.listed) == 0 || reflect.DeepEqual(all, p.listed) {
		return
	}
	p.listed = all
	offered := make([]server.ServerPrompt, len(all))
	for i, shortcut := range all {
		offered[i] = p.offer(shortcut)
	}
	p.server.SetPrompts(offered...)
}

func (p *prompts) offer(shortcut wire.Shortcut) server.ServerPrompt {
	prompt := mcp.Prompt{Name: shortcut.Command, Description: shortcut.Summary}
	for _, parameter := range shortcut.Parameters {
		prompt.Arguments = append(prompt.Arguments, mcp.PromptArgument{Name: parameter.Name, Required: parameter.Default == nil})
	}
	return server.ServerPrompt{Prompt: prompt, Handler: func(_ context.Context, request mcp.GetPromptRequest) (*mcp.GetPromptResult, error) {
		message := mcp.NewPromptMessage(mcp.RoleUser, mcp.NewTextContent(p.words(shortcut, request.Params.Arguments)))
		return mcp.NewGetPromptResult(shortcut.Summary, []mcp.PromptMessage{message}), nil
	}}
}

// words are what the person says to the model by choosing a shortcut.
func (p *prompts) words(shortcut wire.Shortcut, given map[string]string) string {
	if shortcut.Prompt != "" {
		return "Do this in my browser, with Pillion:\n\n" + shortcut.Prompt
	}
	values, missing := map[string]string{}, ""
	for _, parameter := range shortcut.Parameters {
		if value := given[parameter.Name]; value != "" {
			values[parameter.Name] = value
		} else if parameter.Default == nil {
			missing += " First ask me for the value of " + parameter.Name + "."
		}
	}
	arguments, _ := json.Marshal(map[string]any{"command": shortcut.Command, "values": values}) // Texts always encode.
	call := fmt.Sprintf("shortcuts_execute with %s", arguments)
	if p.isCompact {
		call = fmt.Sprintf(`run_script with the script: return call("shortcuts_execute", %s)`, arguments)
	}
	return "Run my Pillion shortcut once, and tell me how it went." + missing + " Call " + call
}
