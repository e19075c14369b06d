package cli

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"pillion/bridge/wire"
)

func init() { register(loginCommand) }

func loginCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "login", Short: "Manage the logins that agents and schedules can use without seeing the password"}
	cmd.AddCommand(addLoginCommand(), listLoginsCommand(),
		loginOrder("remove", "Delete a login, from the keyring too", wire.RemoveLogin, "Removed."),
		loginOrder("retry", "Let a login that its site refused be tried again", wire.RetryLogin, "It can be used again."))
	return cmd
}

func loginOrder(verb, short string, method wire.Method[wire.LoginChoice, wire.None], done string) *cobra.Command {
	cmd := &cobra.Command{Use: verb + " SITE", Short: short, Args: cobra.ExactArgs(1)}
	user := cmd.Flags().String("user", "", "the user's `NAME`, if the site has several logins")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return order(cmd, method, wire.LoginChoice{Site: args[0], User: *user, AtTerminal: hasTerminal()}, done)
	}
	return cmd
}

func addLoginCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "add SITE --user NAME", Short: "Save a login", Args: cobra.ExactArgs(1),
		Long:    "Save a login for the origin of a sign-in page. With no command, the password is asked for, and goes to the keyring.",
		Example: "  pillion login add https://billing.example.com --user me@example.com --totp\n  pillion login add example.com --user me --password-command 'pass show example.com'",
	}
	var login wire.NewLogin
	cmd.Flags().StringVar(&login.User, "user", "", "the user's `NAME`")
	cmd.Flags().StringVar(&login.Command, "password-command", "", "a `COMMAND` that prints the password on its first line")
	hasSeed := cmd.Flags().Bool("totp", false, "also ask for the seed of one-time codes")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		login.Site, login.AtTerminal, login.DryRun = args[0], hasTerminal(), true
		wanted := map[*string]bool{&login.Password: strings.TrimSpace(login.Command) == "", &login.Seed: *hasSeed}
		for secret, isWanted := range wanted {
			*secret = map[bool]string{true: "yet to be asked for"}[isWanted]
		}
		checked, err := control(cmd.Context(), wire.AddLogin, login)
		piped := bufio.NewReader(os.Stdin)
		if err == nil && wanted[&login.Password] {
			login.Password, err = askSecret(piped, "Password for "+oneLine(checked.User)+" at "+checked.Origin)
		}
		if err == nil && wanted[&login.Seed] {
			login.Seed, err = askSecret(piped, "Seed for one-time codes")
		}
		if login.DryRun = false; err == nil {
			_, err = control(cmd.Context(), wire.AddLogin, login)
		}
		if err == nil {
			fmt.Printf("Saved the login of %s for %s.\n", oneLine(checked.User), checked.Origin)
		}
		return err
	}
	return cmd
}

// askSecret does not show what is typed. With no terminal, it reads a line.
func askSecret(piped *bufio.Reader, what string) (secret string, _ error) {
	if hasTerminal() {
		fmt.Fprint(os.Stderr, what+": ")
		typed, _ := term.ReadPassword(int(os.Stdin.Fd())) // Then it is empty.
		secret = string(typed)
		fmt.Fprintln(os.Stderr)
	} else {
		secret, _ = piped.ReadString('\n')
	}
	if secret = strings.TrimRight(secret, "\r\n"); secret == "" {
		return "", errors.New("nothing was typed, so no login was saved. Run this at a terminal, or add the login in Settings")
	}
	return secret, nil
}

func listLoginsCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "list", Short: "List the logins", Args: cobra.NoArgs}
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		all, err := control(cmd.Context(), wire.ListLogins, wire.None{})
		if err != nil {
			return err
		} else if *asJSON {
			return printJSON(all)
		}
		table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
		for _, login := range all {
			about := map[bool]string{true: "keyring", false: "command"}[login.Command == ""] + map[bool]string{true: ", one-time codes"}[login.HasSeed]
			if !login.RefusedAt.IsZero() {
				about += "; refused on " + clockTime(login.RefusedAt) + ", so not used until you add it again or run `pillion login retry`"
			}
			fmt.Fprintf(table, "%s\t%s\t%s\n", oneLine(login.Origin), oneLine(login.User), about)
		}
		if len(all) == 0 {
			fmt.Fprintln(table, "No logins yet. Save one with `pillion login add`.")
		}
		return table.Flush()
	}
	return cmd
}
