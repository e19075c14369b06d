//go:build clients

package clients

import (
	"fmt"
	"maps"
	"slices"

	"pillion/eval/internal/rig"
)

const (
	madeUpKey = "sk-made-up-key-for-the-mock-model"
	sessionID = "00000000-0000-4000-8000-000000000001"
)

// client is how one real client is set up and run.
type client struct {
	// id is the name for pillion connect, and program the path of its command in node_modules.
	id, title, command, program string
	api                         api
	// setUp points it at the model.
	setUp func(w *world)
	// headless gives its arguments for one prompt. So do resumable and resumed, for the two parts of one conversation.
	headless, resumable, resumed []string
	// ready is on its screen once it takes keys, and interrupt are the keys that stop a call.
	ready     string
	interrupt []string
	// allowOnce are the keys that answer Pillion's question, in a client that shows it.
	allowOnce []string
	// slash is its command for the shortcut "hello", where it has one.
	slash string
	// These say what it is known to do. A check fails if it does otherwise.
	asksFirst, cancels, keepsID bool
	// pillionCall words a call of Pillion's, and subagent one that starts another agent.
	pillionCall func(a *agent, tool string, args rig.Args) toolCall
	subagent    func(a *agent) toolCall
	shell       func(command string) toolCall
}

var all = []*client{claudeCode, codex, gemini, opencode}

var claudeCode = &client{
	id: "claude-code", title: "Claude Code", command: "claude", program: "@anthropic-ai/claude-code-linux-x64/claude", api: anthropic{},
	setUp: func(w *world) {
		w.Setenv("ANTHROPIC_BASE_URL", w.model.url)
		w.Setenv("ANTHROPIC_API_KEY", madeUpKey)
		w.Setenv("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1")
		w.Setenv("ENABLE_TOOL_SEARCH", "true")
		w.File(".claude.json", []byte(rig.JSON(object{
			"hasCompletedOnboarding": true, "customApiKeyResponses": object{"approved": []string{madeUpKey[len(madeUpKey)-20:]}},
			"projects": object{w.Project: object{"hasTrustDialogAccepted": true}},
		})))
	},
	headless: []string{"--allowedTools", "Bash", "-p"}, resumable: []string{"--session-id", sessionID, "-p"}, resumed: []string{"--resume", sessionID, "-p"},
	ready: "❯", interrupt: []string{"Escape"}, allowOnce: []string{"Right", "Space", "Enter", "Enter"}, slash: "/mcp__pillion__hello",
	asksFirst: true, cancels: true, keepsID: true,
	pillionCall: func(a *agent, tool string, args rig.Args) toolCall {
		name := a.claudePrefix + tool
		if !slices.Contains(a.await().tools, name) {
			a.Until("Claude Code has loaded "+name, func() bool {
				return a.use(toolCall{"ToolSearch", object{"query": "select:" + name}}).Matches(`(?m)^` + name)
			})
		}
		return toolCall{name, args}
	},
	subagent: func(a *agent) toolCall {
		return toolCall{"Agent", object{"description": "Fill a form", "prompt": a.prompt(), "subagent_type": "general-purpose"}}
	},
	shell: func(command string) toolCall { return toolCall{"Bash", object{"command": command}} },
}

var codex = &client{
	id: "codex", title: "Codex", command: "codex", program: ".bin/codex", api: openAI{},
	setUp: func(w *world) {
		w.Setenv("MOCK_KEY", madeUpKey)
		w.File(".codex/config.toml", fmt.Appendf(nil, `model_provider = "mock"
sandbox_mode = "danger-full-access"
check_for_update_on_startup = false
[model_providers.mock]
name = "mock"
base_url = "%s/v1"
env_key = "MOCK_KEY"
wire_api = "responses"
[projects.%q]
trust_level = "trusted"
`, w.model.url, w.Project))
	},
	headless: []string{"exec", "--skip-git-repo-check"}, resumed: []string{"exec", "--skip-git-repo-check", "resume", "--last"},
	ready: "›", interrupt: []string{"Escape"}, allowOnce: []string{"Enter"}, asksFirst: true, cancels: true, keepsID: true,
	pillionCall: func(a *agent, tool string, args rig.Args) toolCall {
		if !a.hasTools[a.name] {
			a.Until("Codex has Pillion's tools", func() bool {
				return a.use(exec("text(ALL_TOOLS.some(t => t.name.includes('pillion')))")).Matches("true")
			})
			a.hasTools[a.name] = true
		}
		return exec(fmt.Sprintf(`for (const c of (await tools.mcp__pillion__%s(%s)).content) c.type == "image" ? image(c) : text(c.text)`, tool, rig.JSON(args)))
	},
	subagent: func(a *agent) toolCall {
		return toolCall{"collaboration.spawn_agent", object{"task_name": a.name[len("agent-"):], "message": a.prompt()}}
	},
	shell: func(command string) toolCall {
		return exec(fmt.Sprintf("text((await tools.exec_command({cmd: %s})).output)", rig.JSON(command)))
	},
}

func exec(source string) toolCall {
	return toolCall{"exec", `// @exec: {"yield_time_ms": 280000}` + "\n" + source}
}

var gemini = &client{
	id: "gemini", title: "Gemini CLI", command: "gemini", program: ".bin/gemini", api: google{},
	setUp: func(w *world) {
		w.Setenv("GOOGLE_GEMINI_BASE_URL", w.model.url)
		w.Setenv("GEMINI_API_KEY", madeUpKey)
		w.Setenv("GEMINI_CLI_TRUST_WORKSPACE", "true")
		w.File(".gemini/settings.json", []byte(rig.JSON(object{
			"security": object{"auth": object{"selectedType": "gemini-api-key"}}, "model": object{"name": "gemini-2.5-pro"},
			"privacy": object{"usageStatisticsEnabled": false}, "general": object{"enableAutoUpdate": false}, "tools": object{"allowed": []string{"run_shell_command"}},
		})))
	},
	headless: []string{"-p"}, resumed: []string{"--resume", "latest", "-p"},
	ready: "Type your message", interrupt: []string{"Escape"}, slash: "/hello", asksFirst: true,
	pillionCall: func(_ *agent, tool string, args rig.Args) toolCall {
		args = maps.Clone(args)
		args["wait_for_previous"] = true
		return toolCall{"mcp_pillion_" + tool, args}
	},
	subagent: func(a *agent) toolCall {
		return toolCall{"invoke_agent", object{"agent_name": "generalist", "prompt": a.prompt()}}
	},
	shell: func(command string) toolCall { return toolCall{"run_shell_command", object{"command": command}} },
}

var opencode = &client{
	id: "opencode", title: "opencode", command: "opencode", program: "opencode-linux-x64/bin/opencode", api: anthropic{},
	setUp: func(w *world) {
		w.Setenv("ANTHROPIC_API_KEY", madeUpKey)
		w.Setenv("OPENCODE_DISABLE_MODELS_FETCH", "1")
		w.File(".config/opencode/opencode.json", []byte(rig.JSON(object{
			"model": "anthropic/claude-sonnet-4-5", "autoupdate": false, "provider": object{"anthropic": object{"options": object{"baseURL": w.model.url + "/v1"}}},
		})))
	},
	headless: []string{"run"}, resumed: []string{"run", "--continue"},
	ready: "Ask anything", interrupt: []string{"Escape", "Escape"}, slash: "/pillion:hello", cancels: true,
	pillionCall: func(_ *agent, tool string, args rig.Args) toolCall { return toolCall{"pillion_" + tool, args} },
	subagent: func(a *agent) toolCall {
		return toolCall{"task", object{"description": "Fill a form", "prompt": a.prompt(), "subagent_type": "general"}}
	},
	shell: func(command string) toolCall {
		return toolCall{"bash", object{"command": command, "description": "Run it"}}
	},
}
