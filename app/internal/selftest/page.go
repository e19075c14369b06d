package selftest

import (
	"context"
	"crypto/rand"
	_ "embed"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"sync"
	"time"
)

//go:embed page.html
var html string

// reportWait is how long the page's report may trail a call's reply.
const reportWait = 1500 * time.Millisecond

// seen is what the page says has happened in it. A check believes this, and never a tool's reply.
type seen struct {
	Serial                             int
	Pressed, RealClick, RealKeys, Drew bool
	Text, Size, File                   string
}

// page serves the test page on the loopback address.
type page struct {
	// code is in its path, and is the content of the files that go up and down.
	url, code string
	server    *http.Server

	mu   sync.Mutex
	seen seen
}

func servePage() (*page, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	p := &page{code: rand.Text()}
	folder := "/" + p.code + "/"
	routes := http.NewServeMux()
	routes.HandleFunc("GET "+folder+"{$}", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, html) })
	routes.HandleFunc("POST "+folder+"seen", p.hear)
	routes.HandleFunc("GET "+folder+"download", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Disposition", "attachment; filename=pillion-selftest.txt")
		fmt.Fprint(w, p.code)
	})
	p.url, p.server = "http://"+listener.Addr().String()+folder, &http.Server{Handler: routes, ReadHeaderTimeout: limit}
	go p.server.Serve(listener) //nolint:errcheck // It ends when it is closed.
	return p, nil
}

func (p *page) hear(_ http.ResponseWriter, r *http.Request) {
	var report seen
	if json.NewDecoder(r.Body).Decode(&report) != nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if report.Serial > p.seen.Serial {
		p.seen = report
	}
}

// await returns what the page has seen once that is as wanted, or else after a while.
func (p *page) await(ctx context.Context, wanted func(seen) bool) (last seen, ok bool) {
	for deadline := time.Now().Add(reportWait); ; time.Sleep(20 * time.Millisecond) {
		p.mu.Lock()
		last = p.seen
		p.mu.Unlock()
		if ok = wanted(last); ok || ctx.Err() != nil || time.Now().After(deadline) {
			return last, ok
		}
	}
}
