//go:build clients

package clients

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"pillion/bridge/wire"
	"pillion/eval/internal/rig"
)

func (w *world) mustRun(program string, args ...string) {
	w.T().Helper()
	if output := rig.Run(w.Command(program, args...)); output.Code != 0 {
		w.T().Fatalf("%s %v: %+v", program, args, output)
	}
}

func TestThePluginInstallsAndDoesATask(t *testing.T) {
	w := newWorld(t, claudeCode)
	// The plugin must find Pillion where a PATH does not lead.
	w.Must(os.Remove(w.Path("path", "pillion")))
	w.mustRun("unzip", rig.Source("dist", "pillion-"+wire.Version+"-claude-plugin.zip"))
	folder := w.Path("home", "pillion-plugin")
	for _, manifest := range []string{"marketplace.json", "plugin.json"} {
		if said := w.run("plugin", "validate", folder+"/.claude-plugin/"+manifest); strings.ContainsAny(said, "✘⚠") {
			t.Errorf("%s", said)
		}
	}
	w.run("plugin", "marketplace", "add", folder)
	w.run("plugin", "install", "pillion@pillion")
	w.claudePrefix = "mcp__plugin_pillion_pillion__"
	a, end := w.converse([]string{"--allowedTools", "mcp__plugin_pillion_pillion", "Skill", "-p"})
	defer end()
	a.use(toolCall{"Skill", object{"skill": "pillion:browser"}})
	if !strings.Contains(string(a.await().body), "Several pages or records") {
		t.Errorf("the model did not get the skill")
	}
	app := w.Site.Page(form)
	a.open(app.URL)
	a.call("act", rig.Args{"actions": fill("Ada")}, "ok click")
	w.got(app, "Ada")
}

// Claude Desktop does not run here, so the bundle is started as its manifest says.
func TestTheDesktopBundleIsValidAndServes(t *testing.T) {
	w := &world{Rig: rig.Start(t)}
	folder := w.Path("home", "bundle")
	w.mustRun(w.installed(".bin/mcpb"), "unpack", rig.Source("dist", "pillion-"+wire.Version+".mcpb"), folder)
	w.mustRun(w.installed(".bin/mcpb"), "validate", folder+"/manifest.json")
	var manifest struct {
		Server struct {
			Config struct {
				Command string
				Args    []string
			} `json:"mcp_config"`
		}
	}
	content, err := os.ReadFile(folder + "/manifest.json")
	w.Must(err)
	w.Must(json.Unmarshal([]byte(strings.ReplaceAll(string(content), "${__dirname}", folder)), &manifest))
	s := w.Connect(w.Command(manifest.Server.Config.Command, manifest.Server.Config.Args...), rig.OldProtocol, nil)
	app := w.Site.Page(form)
	s.OK("act", rig.Args{"actions": append([]rig.Args{{"go": app.URL}}, fill("Ada")...)})
	w.got(app, "Ada")
}
