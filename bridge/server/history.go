package server

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"time"

	"pillion/bridge/internal/sheet"
	"pillion/bridge/internal/shortcuts"
	"pillion/bridge/internal/steps"
	"pillion/bridge/wire"
	"pillion/internal/files"
)

const maxHistoryPage = 1000

// handleHistory adds the control methods for the history, and for the shortcuts that are made of it.
func (s *Server) handleHistory(routes wire.Routes, peer *wire.Peer) {
	store := s.hub.History
	list := func(find func(wire.HistoryQuery) (wire.HistoryPage, error)) func(context.Context, wire.HistoryQuery) (wire.HistoryPage, error) {
		return func(_ context.Context, query wire.HistoryQuery) (wire.HistoryPage, error) {
			query.Limit = min(max(query.Limit, 1), maxHistoryPage)
			page, err := find(query)
			for i := range page.Entries {
				page.Entries[i].Replay = nil
			}
			return page, err
		}
	}
	wire.ListRuns.Handle(routes, list(store.Runs))
	wire.ListHistory.Handle(routes, list(store.Entries))
	wire.GetHistoryPicture.Handle(routes, func(_ context.Context, file wire.FileName) (wire.Thumbnail, error) {
		jpeg, err := store.Picture(file.Name)
		if os.IsNotExist(err) {
			return wire.Thumbnail{Absent: "The picture is no longer kept"}, nil
		}
		return wire.Thumbnail{JPEG: base64.StdEncoding.EncodeToString(jpeg)}, err
	})
	wire.GetHistorySettings.Handle(routes, func(context.Context, wire.None) (wire.HistorySettings, error) {
		return store.Settings(), nil
	})
	command(routes, wire.SetHistorySettings, store.Configure)
	command(routes, wire.ClearHistory, func(wire.None) error { return store.Clear() })
	wire.ExportHistory.Handle(routes, s.exportHistory)
	wire.RecordShortcut.Handle(routes, s.recordShortcut)
	wire.RunShortcut.Handle(routes, func(ctx context.Context, run wire.ShortcutRun) (wire.RunResult, error) {
		return s.tools.RunShortcut(ctx, peer, run)
	})
	wire.EditParameters.Handle(routes, func(_ context.Context, edit wire.ShortcutEdit) (wire.Shortcut, error) {
		edited, err := shortcuts.Edit(edit.Shortcut, edit.Edits)
		edited.Parameters = shortcuts.Parameters(edited)
		return edited, err
	})
	wire.ListRowResults.Handle(routes, s.rowResults)
	wire.SaveRowResults.Handle(routes, s.saveRowResults)
	wire.DescribeSteps.Handle(routes, func(_ context.Context, saved []wire.SavedStep) ([]string, error) {
		sentences := make([]string, len(saved))
		for i, step := range saved {
			sentences[i] = steps.Describe(step).Ordered()
		}
		return sentences, nil
	})
	s.recordPersonsActs(routes)
}

func (s *Server) exportHistory(_ context.Context, choice wire.SessionChoice) (file wire.FileName, err error) {
	entries, err := s.hub.History.Session(choice.Session)
	if err != nil {
		return file, err
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return file, err
	}
	name := "pillion-history-" + entries[0].Time.Local().Format(time.DateOnly) + ".html"
	file.Name, err = files.CreateNumbered(filepath.Join(home, "Downloads"), name, s.hub.History.Export(entries))
	return file, err
}

func (s *Server) recordShortcut(_ context.Context, wanted wire.Recording) (made wire.Recorded, err error) {
	entries, err := s.hub.History.Session(wanted.Session)
	if err == nil {
		made, err = shortcuts.Make(entries, wanted, s.hub.Options.Of)
	}
	if wanted.DryRun {
		return made, err
	} else if err == nil {
		made.Shortcut, err = s.shortcuts.Save(made.Shortcut)
	}
	if err == nil {
		s.hub.Note("", "You saved the shortcut “"+made.Shortcut.Command+"”")
	}
	return made, err
}

// recordPersonsActs has the control methods that bear on what agents can do leave a line in the history.
func (s *Server) recordPersonsActs(routes wire.Routes) {
	it := func(session string) string {
		return map[bool]string{true: "Pillion", false: "this session"}[session == ""]
	}
	recorded(s, routes, wire.Pause, func(p wire.PauseRequest) (string, string) { return p.Session, "You paused " + it(p.Session) })
	recorded(s, routes, wire.Resume, func(p wire.PauseRequest) (string, string) { return p.Session, "You resumed " + it(p.Session) })
	recorded(s, routes, wire.AddPairing, func(p wire.PairingRequest) (string, string) {
		return "", strings.TrimSuffix("You made a pairing code for “"+p.Name+"”", " for “”")
	})
	recorded(s, routes, wire.RevokePairing, func(p wire.PairingChoice) (string, string) {
		name := p.Pairing
		state, _ := routes[string(wire.GetRemote)](s.life, nil)
		remote, _ := state.(wire.Remote)
		for _, pairing := range remote.Pairings {
			if pairing.ID == p.Pairing {
				name = pairing.Name
			}
		}
		return "", "You revoked the pairing “" + name + "”"
	})
}

// recorded notes a method that has succeeded. Its words are chosen before it runs, while what it removes still has a name.
func recorded[P, R any](s *Server, routes wire.Routes, method wire.Method[P, R], words func(P) (session, text string)) {
	handle := routes[string(method)]
	routes[string(method)] = func(ctx context.Context, raw json.RawMessage) (any, error) {
		var params P
		_ = json.Unmarshal(raw, &params) // The method itself refuses malformed parameters.
		session, text := words(params)
		result, err := handle(ctx, raw)
		if err == nil {
			s.hub.Note(session, text)
		}
		return result, err
	}
}

func (s *Server) rowResults(ctx context.Context, choice wire.ShortcutChoice) ([]wire.RowResult, error) {
	if shortcut, err := s.shortcuts.Get(choice.Shortcut); err == nil {
		// One that goes on is shown as it stands.
		if release, err := s.shortcuts.Claim(ctx, shortcut); err == nil {
			release()
		}
	}
	return s.shortcuts.Results(choice.Shortcut)
}

func (s *Server) saveRowResults(ctx context.Context, choice wire.ShortcutChoice) (file wire.FileName, _ error) {
	rows, err := s.rowResults(ctx, choice)
	if err != nil {
		return file, err
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return file, err
	}
	name := "pillion-results-" + time.Now().Format(time.DateOnly) + ".csv"
	content, err := sheet.File(name, sheet.Cells(wire.ResultTable(rows)))
	if err == nil {
		file.Name, err = files.CreateNumbered(filepath.Join(home, "Downloads"), name, content)
	}
	return file, err
}
