package server

import (
	"context"

	"pillion/bridge/activity"
	"pillion/bridge/internal/policy"
	"pillion/bridge/wire"
)

// handleRules adds the control methods for the person's rules and the activity log.
func (s *Server) handleRules(routes wire.Routes, by string) {
	wire.GetControls.Handle(routes, func(context.Context, wire.None) (wire.Controls, error) { return s.guard.Rules().Controls, nil })
	wire.ListCategories.Handle(routes, func(context.Context, wire.None) ([]wire.Category, error) { return policy.Categories, nil })
	wire.EditControls.Handle(routes, func(_ context.Context, edit wire.ControlsEdit) (wire.Edited, error) { return s.guard.Edit(edit, by) })
	wire.CheckSite.Handle(routes, func(_ context.Context, query wire.SiteQuery) (wire.Ruling, error) {
		site, ok := policy.SiteMeant(query.URL)
		if !ok {
			return wire.Ruling{}, wire.Errorf(wire.CodeBadRequest, "%.100q is not a web address. Write one such as https://example.com/page.", query.URL)
		}
		return s.guard.Rules().Decide(site), nil
	})
	wire.ListRuleOptions.Handle(routes, func(_ context.Context, query wire.SiteQuery) ([]wire.RuleOption, error) {
		return s.guard.Rules().Options(query.URL)
	})
	wire.ListActivity.Handle(routes, func(_ context.Context, query wire.ActivityQuery) ([]wire.Activity, error) {
		query.Limit = min(max(query.Limit, 1), 1000)
		return (&activity.Reader{Dir: s.hub.Dir}).Next(query)
	})
}
