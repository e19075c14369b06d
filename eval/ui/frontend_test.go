package ui

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"sync"

	"pillion/app/settings"
	"pillion/bridge/home"
	"pillion/eval/internal/rig"
)

func runMake(target string) error {
	return rig.Locked("settings", func() error {
		if output, err := exec.Command("make", "-C", rig.Source(), target).CombinedOutput(); err != nil {
			return fmt.Errorf("make %s: %w\n%s", target, err, output)
		}
		return nil
	})
}

var buildFrontend = sync.OnceValue(func() error { return runMake("frontend") })

// wailsStandIn gives a Chromium page what Wails gives its own. Everything behind it is real.
const wailsStandIn = `
const bind = name => async (...args) => {
	const reply = await fetch("/link/" + name, {method: "POST", body: JSON.stringify(args)});
	if (!reply.ok) throw await reply.text();
	return reply.text();
};
const Link = {Latest: bind("Latest"), FirstView: bind("FirstView"), Call: bind("Call"), StartTray: bind("StartTray")};
window.go = {settings: {Link}};
window.runtime = {
	ClipboardSetText: async text => (window.clipboard = text, true),
	EventsOn(name, listener) {
		const events = new EventSource("/events");
		events.addEventListener(name, event => listener(event.data));
		return () => events.close();
	},
};`

// openSettings shows the built frontend in a window of a browser, linked to the rig's bridge.
func openSettings(r *rig.Rig, in *rig.Browser, view string) *page {
	r.T().Helper()
	r.Must(buildFrontend())
	ctx, cancel := context.WithCancel(context.Background())
	changed := sync.NewCond(&sync.Mutex{})
	wake := func() { changed.L.Lock(); changed.Broadcast(); changed.L.Unlock() }
	link := settings.Connect(ctx, home.Dir(r.State()), view, func(string) { wake() })

	mux := http.NewServeMux()
	mux.Handle("/", http.FileServerFS(os.DirFS(rig.Source("frontend", "dist"))))
	mux.HandleFunc("POST /link/{name}", func(w http.ResponseWriter, request *http.Request) {
		var args []string
		var result string
		err := json.NewDecoder(request.Body).Decode(&args)
		switch request.PathValue("name") {
		case "Latest":
			result = link.Latest()
		case "FirstView":
			result = link.FirstView()
		case "Call":
			result, err = link.Call(args[0], args[1])
		default:
			err = errors.New("only the real window may start a tray: it has the scratch home's environment")
		}
		if err != nil {
			w.WriteHeader(http.StatusBadRequest)
			result = err.Error()
		}
		fmt.Fprint(w, result)
	})
	mux.HandleFunc("/events", func(w http.ResponseWriter, request *http.Request) {
		w.Header().Set("Content-Type", "text/event-stream")
		context.AfterFunc(request.Context(), wake)
		changed.L.Lock()
		defer changed.L.Unlock()
		for request.Context().Err() == nil {
			fmt.Fprintf(w, "event: snapshot\ndata: %s\n\n", link.Latest())
			w.(http.Flusher).Flush()
			changed.Wait()
		}
	})
	server := httptest.NewServer(mux)
	r.T().Cleanup(func() { cancel(); _ = server.Config.Close() })

	var created struct{ TargetID string }
	r.Must(in.CDP.Send("", "Target.createTarget", rig.Args{"url": "about:blank", "newWindow": true}, &created))
	p := attach(r, in.CDP, created.TargetID)
	p.send("Page.enable", nil)
	p.send("Emulation.setFocusEmulationEnabled", rig.Args{"enabled": true})
	p.send("Emulation.setDeviceMetricsOverride", rig.Args{"width": 980, "height": 700, "deviceScaleFactor": 1, "mobile": false})
	p.send("Page.addScriptToEvaluateOnNewDocument", rig.Args{"source": wailsStandIn})
	p.send("Page.navigate", rig.Args{"url": server.URL})
	return p
}
