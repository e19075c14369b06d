package server

import (
	"context"
	"log/slog"
	"time"

	"pillion/bridge/wire"
	"pillion/extension"
)

// idleAfter outlasts a model's pause between two calls: a reload forgets the refs that it holds.
const idleAfter = 2 * time.Minute

// AwaitIdle waits until no call is under way or recent, and no question to the person is open. It returns false if ctx ends.
func (s *Server) AwaitIdle(ctx context.Context) bool {
	for {
		changed := s.hub.NextChange()
		wait := s.busyFor()
		if wait <= 0 {
			return ctx.Err() == nil
		}
		select {
		case <-changed:
			time.Sleep(100 * time.Millisecond) // A busy session must not pay for this watch.
		case <-time.After(wait):
		case <-ctx.Done():
			return false
		}
	}
}

func (s *Server) busyFor() (wait time.Duration) {
	state := s.hub.State()
	for _, session := range state.Sessions {
		if session.Working {
			return idleAfter
		}
		if session.Calls > 0 {
			wait = max(wait, time.Until(session.LastCall.Add(idleAfter)))
		}
	}
	if len(state.Requests) > 0 {
		return idleAfter
	}
	return wait
}

// holdIdle waits for an idle moment, and keeps new calls out of a browser from then on. It returns nil if ctx ends.
func (s *Server) holdIdle(ctx context.Context, id string) (release func()) {
	for s.AwaitIdle(ctx) {
		// The hold comes first, so that a call is either seen here or held.
		if release = s.hub.Hold(id); s.busyFor() <= 0 {
			return release
		}
		release()
	}
	return nil
}

// upgradeExtension reloads a worker of another build, at an idle moment. The worker carries its tabs across.
func (s *Server) upgradeExtension(peer *wire.Peer, id, build string) {
	if s.options.RefreshExtension == nil || build == extension.Build() {
		return
	}
	ctx, cancel := context.WithCancel(s.life)
	defer cancel()
	go func() {
		<-peer.Done()
		cancel()
	}()
	if !s.AwaitIdle(ctx) {
		return
	}
	if err := s.options.RefreshExtension(); err != nil {
		slog.Warn("cannot refresh the extension", "error", err)
		return
	}
	profile := s.hub.Settings.Get().Profile(id)
	if build == s.hub.Dir.ExtensionBuild() || profile == nil || !s.options.SurvivesReload(profile.DataDir) {
		return
	}
	release := s.holdIdle(ctx, id)
	if release == nil {
		return
	}
	defer release()
	// An extension from a store, or from another folder, comes back unchanged. Once is enough.
	if _, tried := s.reloaded.LoadOrStore(id+build, true); tried {
		return
	}
	if _, err := wire.ReloadExtension.Call(ctx, peer, wire.None{}); err != nil {
		slog.Warn("the extension did not reload", "code", wire.CodeOf(err))
		return
	}
	_ = peer.Close() // The calls that were held go on waiting, now for the new worker.
	slog.Info("reloading the extension", "from", build, "to", s.hub.Dir.ExtensionBuild())
}
