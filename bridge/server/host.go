package server

import (
	"context"
	"log/slog"
	"time"

	"pillion/bridge/wire"
)

// hostRoutes serve a worker. Until it has joined, it can do nothing else.
func (s *Server) hostRoutes(peer *wire.Peer, hello wire.Hello) wire.Routes {
	var host wire.HostHello
	if hello.Host != nil {
		host = *hello.Host
	}
	routes := wire.Routes{}
	wire.Join.Handle(routes, func(_ context.Context, profile wire.Profile) (wire.Admission, error) {
		if err := checkProtocol(profile.Protocol); err != nil {
			return wire.Admission{}, err
		}
		joined, err := s.hub.Join(peer, host, profile)
		if err != nil {
			return wire.Admission{}, err
		}
		id := joined.Profile().ID
		workerRoutes := joined.Routes()
		wire.BarCancelled.On(workerRoutes, func(wire.None) {
			if err := s.hub.PauseProfile(id); err != nil {
				slog.Warn("cannot save a pause", "error", err)
			}
		})
		wire.SecretsSeen.On(workerRoutes, func(seen wire.Secrets) { s.hub.KeepSecrets(joined, seen) })
		wire.SharingChanged.On(workerRoutes, func(sharing wire.Sharing) { s.hub.NoteSharing(joined, sharing) })
		wire.TabTaken.On(workerRoutes, func(taken wire.TabID) { s.hub.NoteTaken(joined, taken.Tab) })
		wire.LeftTabClosed.On(workerRoutes, s.hub.NoteClosed)
		wire.AwaitRest.Handle(workerRoutes, func(ctx context.Context, limit wire.Timeout) (bool, error) {
			return s.hub.AwaitRest(ctx, time.Duration(limit.Timeout)*time.Millisecond), nil
		})
		s.addPopupRoutes(workerRoutes, peer, id)
		peer.SetRoutes(workerRoutes)
		go s.pushState(peer)
		return wire.Admission{ID: id}, nil
	})
	return routes
}

func (s *Server) pushState(peer *wire.Peer) {
	s.hub.Watch(peer.Done(), func(state wire.State) { _ = wire.StateChanged.Notify(peer, state) })
}
