package devtools

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"pillion/bridge/internal/devtools/sources"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/policy/guard"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/tab"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

const (
	// Reading source maps may take traceLimit when a log is read, and blameLimit for an action's reply.
	traceLimit = 8 * time.Second
	blameLimit = 5 * time.Second
	maxScripts = 60
	maxPlaces  = 200
)

// Tracer finds the sources of what a tab's pages ran. It serves one call.
type Tracer struct {
	// Notes say which maps were of no use, and why.
	Notes []string

	v        *tab.View
	deadline time.Time
	project  *sources.Project
	// once spares a page that logs an error at each action from being searched for the same maps each time.
	once bool
	// unread are the files whose maps could not be read, now or when they were last searched for.
	unread []string
}

// NewTracer makes one.
func NewTracer(v *tab.View) *Tracer { return &Tracer{v: v, deadline: time.Now().Add(traceLimit)} }

// Trace looks up the places that some texts of a page name. Where there are too many, the first count.
func (t *Tracer) Trace(ctx context.Context, page browser.Page, texts ...string) sources.Found {
	found := sources.Found{}
	files := t.filesIn(page, texts)
	unmapped := t.v.Notes.Unmapped
	if t.once {
		files = slices.DeleteFunc(files, func(file wire.BuiltFile) bool {
			at := slices.IndexFunc(unmapped, func(known browser.Unmapped) bool { return known.Page == page.Number && known.URL == file.URL })
			if at >= 0 && unmapped[at].Unread {
				t.unread = append(t.unread, file.URL)
			}
			return at >= 0
		})
	}
	if len(files) == 0 {
		return found
	}
	ctx, cancel := context.WithDeadline(ctx, t.deadline)
	defer cancel()
	tracings, _, _ := tab.SendToWorker(ctx, t.v, unhurried, wire.FindMaps, wire.TabFiles{Tab: t.v.Tab.ID, Files: files}) // Then they stay as they are.
	for i, file := range files {
		var traced named
		if i < len(tracings) {
			traced = t.names(ctx, file, tracings[i])
		}
		for at, name := range traced.names {
			found[sources.Place{URL: file.URL, Position: file.Positions[at]}] = name
		}
		isUnnamed := cmp.Or(traced.names...) == ""
		isUnread := isUnnamed && (traced.isUnread || ctx.Err() != nil)
		if isUnread {
			t.unread = append(t.unread, file.URL)
		}
		if isUnnamed && t.once {
			unmapped = append(unmapped, browser.Unmapped{Page: page.Number, URL: file.URL, Unread: isUnread})
		}
	}
	t.v.Notes.Unmapped = unmapped[max(0, len(unmapped)-maxScripts):]
	if ctx.Err() != nil {
		t.note("Reading source maps took too long, so some places are given as built.")
	}
	return found
}

// unhurried is for a request that has a deadline of its own, and tells nothing of the tab's page.
var unhurried = tab.Options{Timeout: time.Minute, IgnoreDialog: true}

func (t *Tracer) filesIn(page browser.Page, texts []string) (files []wire.BuiltFile) {
	gone := page.Left || t.v.Unusable(t.v.Tab.State()) != nil
	for _, place := range sources.Places(strings.Join(texts, "\n")) {
		at := slices.IndexFunc(files, func(file wire.BuiltFile) bool { return file.URL == place.URL })
		if at < 0 && len(files) < maxScripts && t.v.Guard.CanReadLog(place.URL) {
			file := wire.BuiltFile{URL: place.URL, Gone: gone}
			// A page can write any address into a stack, so only a script that it did load is fetched again.
			for _, request := range page.Network.Entries {
				if request.URL == place.URL && (request.Type == "Script" || request.Type == "Worker") && !request.Mocked && !request.Redirected {
					file.Refetch, file.Version = strings.HasPrefix(place.URL, "http"), cmp.Or(request.Header("ETag"), request.Header("Last-Modified"))
				}
			}
			at, files = len(files), append(files, file)
		}
		if at >= 0 && len(files[at].Positions) < maxPlaces && !slices.Contains(files[at].Positions, place.Position) {
			files[at].Positions = append(files[at].Positions, place.Position)
		}
	}
	return files
}

// named is what was found out about one file.
type named struct {
	// names has the better name of each of its positions, or "" for one that has none.
	names []string
	// twin is the project's copy of a file with no map.
	twin string
	// isUnread says that it has a map, which was of no use.
	isUnread bool
}

func (t *Tracer) names(ctx context.Context, file wire.BuiltFile, tracing wire.Tracing) named {
	if t.project == nil {
		t.project = t.v.Guard.Project(ctx)
	}
	names, twin := make([]string, len(file.Positions)), ""
	traced := tracing
	if tracing.Map != "" {
		traced = t.readServed(ctx, file, tracing)
	}
	if traced.Origins == nil {
		twin = t.project.Twin(file.URL, tracing.Length)
	}
	if twin != "" {
		for i, position := range file.Positions {
			names[i] = sources.At(t.project.Short(twin), position)
		}
		if unpublished := t.project.MapOf(twin); unpublished != "" {
			traced = t.readFromDisk(ctx, file, unpublished)
		}
	}
	for i, origin := range traced.Origins[:min(len(traced.Origins), len(names))] {
		if origin.Source != "" {
			names[i] = t.project.Name(origin)
		}
	}
	if traced.Problem != "" && ctx.Err() == nil {
		address, _, _ := strings.Cut(file.URL, "?")
		t.note(fmt.Sprintf("The source map of %s was not used: %s.", reply.URL(path.Base(address)), traced.Problem))
	}
	if traced.Origins != nil {
		twin = ""
	}
	return named{names, twin, traced.Problem != ""}
}

func (t *Tracer) note(line string) {
	const most = 3
	if len(t.Notes) < most && !slices.Contains(t.Notes, line) {
		t.Notes = append(t.Notes, line)
	}
}

// readServed fetches a map from where the page could have fetched it too, and with cookies only from its file's own site.
func (t *Tracer) readServed(ctx context.Context, file wire.BuiltFile, tracing wire.Tracing) wire.Tracing {
	if path, isFile := guard.PathOf(tracing.Map); isFile {
		return t.readFromDisk(ctx, file, path)
	}
	site, isWeb := policy.SiteOf(tracing.Map)
	home, _ := policy.SiteOf(tracing.Home)
	switch {
	case !isWeb || !t.v.Guard.CanRead(tracing.Map):
		return wire.Tracing{Problem: "it is on a site that is blocked for this session"}
	case site.Host != home.Host && site.Scheme != "https":
		return wire.Tracing{Problem: "it is on another host, without https"}
	}
	return t.read(ctx, wire.MapRequest{URL: tracing.Map, SignedIn: site == home, Positions: file.Positions})
}

func (t *Tracer) readFromDisk(ctx context.Context, file wire.BuiltFile, path string) wire.Tracing {
	text, err := t.project.Read(path)
	if err != nil {
		return wire.Tracing{Problem: err.Error()}
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	// An empty text would have the worker fetch the address.
	return t.read(ctx, wire.MapRequest{URL: address.String(), Text: cmp.Or(text, " "), Positions: file.Positions})
}

func (t *Tracer) read(ctx context.Context, request wire.MapRequest) wire.Tracing {
	request.Tab = t.v.Tab.ID
	tracing, _, _ := tab.SendToWorker(ctx, t.v, unhurried, wire.ReadMap, request) // Then the places stay as they are.
	return tracing
}

// Blame masks each logged event, and says where in the code it arose.
func Blame(ctx context.Context, v *tab.View, events []outcome.Event) {
	byPage := map[int][]string{}
	stackOf := func(event outcome.Event) string { return event.Text + "\n" + event.Source }
	for _, event := range events {
		if event.IsLogged() {
			byPage[event.Page] = append(byPage[event.Page], stackOf(event))
		}
	}
	if len(byPage) == 0 {
		return
	}
	tracer, found := &Tracer{v: v, deadline: time.Now().Add(blameLimit), once: true}, map[int]sources.Found{}
	for _, page := range v.Tab.Pages() {
		found[page.Number] = tracer.Trace(ctx, page, byPage[page.Number]...)
	}
	for i, event := range events {
		if event.IsLogged() {
			events[i].Blame, events[i].Text = found[event.Page].Blame(stackOf(event)), v.Tab.Credentials.Body(event.Text)
			events[i].AsBuilt = slices.ContainsFunc(sources.Places(events[i].Blame), func(at sources.Place) bool { return slices.Contains(tracer.unread, at.URL) })
		}
	}
}
