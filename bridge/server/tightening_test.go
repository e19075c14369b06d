package server

import (
	"testing"

	"pillion/bridge/wire"
)

func TestATighterRuleWithdrawsGrantsAtOnce(t *testing.T) {
	onStage(t, func(s *stage) {
		s.setSite("*", wire.AccessAsk)
		agent := s.session("a")
		tab := s.number(agent.start("tabs_create_mcp", nil).ok(), `Tab ID: (\d+)`)
		for _, step := range []args{{"go": site}, {"fill": "Note", "value": "4242 4242 4242 4242"}} {
			call := agent.act(tab, step)
			s.answer("session")
			call.ok()
		}
		s.setSite("other.example", wire.AccessBlock)
		s.equal(len(s.state().Sessions[0].Grants), 2)
		for _, access := range []wire.Access{wire.AccessBlock, wire.AccessAsk} {
			do(s, wire.EditControls, wire.ControlsEdit{Cards: access})
			s.setSite("shop.example", access)
		}
		s.equal(s.state().Sessions[0].Grants, "[]")
	})
}

func TestABlockReplacesWhatWasNotMeantAsAnException(t *testing.T) {
	onStage(t, func(s *stage) {
		s.setSite("*", wire.AccessAsk)
		agent := s.session("a")
		call := agent.act(s.number(agent.start("tabs_create_mcp", nil).ok(), `Tab ID: (\d+)`), args{"go": "https://cdn.shop.example/"})
		s.answer("always")
		call.ok()
		for _, pattern := range []string{"mail.shop.example", "help.shop.example", "www.blog.example"} {
			s.setSite(pattern, wire.AccessAllow)
		}
		do(s, wire.EditControls, wire.ControlsEdit{Site: new("*.shop.example"), Meant: "https://mail.shop.example/inbox", Access: wire.AccessBlock})
		s.setSite("https://blog.example/post", wire.AccessBlock)
		for host, want := range map[string]string{"cdn.shop": "block", "mail.shop": "block", "www.blog": "block", "help.shop": "allow"} {
			s.equal(host+" "+string(do(s, wire.CheckSite, wire.SiteQuery{URL: host + ".example"}).Access), host+" "+want)
		}
	})
}

func TestMoneySitesAskAtFirstAndNothingIsBlocked(t *testing.T) {
	onStage(t, func(s *stage) {
		for host, want := range map[string]string{"www.paypal.com": "ask", "secure.chase.com": "ask", "mail.google.com": "allow"} {
			s.equal(do(s, wire.CheckSite, wire.SiteQuery{URL: host}).Access, want)
		}
		s.equal(s.bridge.guard.Rules().Filters(), "[]")
	})
}

func TestAnApprovedPlanLetsTextPassBetweenItsSites(t *testing.T) {
	for _, isAsked := range []bool{true, false} {
		onStage(t, func(s *stage) {
			agent := s.session("a")
			plan := args{"domains": []string{"shop.example", "blog.example"}, "approach": []string{"Copy"}}
			if isAsked {
				s.setSite("blog.example", wire.AccessAsk)
			}
			call := agent.start("update_plan", plan)
			if isAsked {
				s.answer("session")
			}
			call.ok()
			tab := agent.open(site)
			agent.start("get_page_text", args{"tabId": tab}).ok()
			session, err := s.bridge.hub.Session("a")
			s.must(err)
			session.Memory.Carried.SignIn("shop.example")
			session.Memory.Carried.Read("shop.example", "Your code is 482913")
			call = agent.act(tab, args{"go": "https://blog.example/?q=482913"})
			if s.equal(len(s.state().Requests) == 0, isAsked); !isAsked {
				s.answer("once")
			}
			call.ok()
		})
	}
}
