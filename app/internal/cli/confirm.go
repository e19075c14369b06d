package cli

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"golang.org/x/term"

	"pillion/bridge/wire"
)

// confirmations serve the tray when it holds a command for the person. An agent's shell has no terminal.
func confirmations() wire.Routes {
	routes := wire.Routes{}
	wire.Confirming.On(routes, func(wire.None) {
		fmt.Fprintln(os.Stderr, "Waiting for the person to confirm this in Pillion's tray menu or toolbar popup.")
	})
	if hasTerminal() {
		wire.ConfirmAtTerminal.Handle(routes, func(_ context.Context, what wire.Words) (bool, error) { return askYesOrNo(what.Text), nil })
	}
	return routes
}

func hasTerminal() bool { return term.IsTerminal(int(os.Stdin.Fd())) }

func askYesOrNo(question string) bool {
	fmt.Fprintf(os.Stderr, "%s? [y/N] ", printable(question))
	answer, _ := bufio.NewReader(os.Stdin).ReadString('\n') // The end of the input is a no.
	return slices.Contains([]string{"y", "yes"}, strings.ToLower(strings.TrimSpace(answer)))
}
