package cli

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"pillion/bridge/wire"
)

func init() { register(siteCommand, guardCommand) }

func editControls(cmd *cobra.Command, edit wire.ControlsEdit) error {
	edited, err := control(cmd.Context(), wire.EditControls, edit)
	if err == nil {
		fmt.Println(edited.Summary)
	}
	return err
}

func siteCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "site", Short: "Allow, ask about or block sites", Args: cobra.NoArgs,
		Long: "Allow, ask about or block sites. A PATTERN is a host (example.com), a wildcard ('*.example.com'),\n" +
			"an origin (http://localhost:3000), a page's address, or '*' for all other sites. The most specific rule wins.",
	}
	list := &cobra.Command{Use: "list", Short: "Show the rules", Args: cobra.NoArgs}
	for _, lister := range []*cobra.Command{cmd, list} {
		asJSON := lister.Flags().Bool("json", false, "print JSON")
		lister.RunE = func(cmd *cobra.Command, _ []string) error { return showControls(cmd, *asJSON, printSites) }
	}
	for _, verb := range []struct {
		name, short string
		access      wire.Access
	}{
		{"allow", "Let agents use a site", wire.AccessAllow},
		{"ask", "Have agents ask before they use a site", wire.AccessAsk},
		{"block", "Keep agents out of a site", wire.AccessBlock},
		{"forget", "Remove a site's rule", ""},
	} {
		cmd.AddCommand(&cobra.Command{
			Use: verb.name + " PATTERN", Short: verb.short, Args: cobra.ExactArgs(1),
			RunE: func(cmd *cobra.Command, args []string) error {
				return editControls(cmd, wire.ControlsEdit{Site: &args[0], Access: verb.access})
			},
		})
	}
	cmd.AddCommand(list, &cobra.Command{
		Use: "category banking|payments|email off|ask|block", Short: "Switch a list of well-known sites", Args: cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			edit := wire.ControlsEdit{Category: strings.ToLower(args[0]), Access: wire.Access(strings.ToLower(args[1]))}
			if edit.Access == "off" {
				edit.Access = ""
			}
			return editControls(cmd, edit)
		},
	}, &cobra.Command{
		Use: "check URL", Short: "Say which rule covers an address", Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			ruling, err := control(cmd.Context(), wire.CheckSite, wire.SiteQuery{URL: args[0]})
			if err == nil {
				fmt.Printf("%s: %s (%s)\n", ruling.Site, ruling.Access, cmp.Or(ruling.Rule, ruling.Category, "the default"))
			}
			return err
		},
	})
	return cmd
}

func showControls(cmd *cobra.Command, asJSON bool, rows func(*tabwriter.Writer, wire.Controls)) error {
	controls, err := control(cmd.Context(), wire.GetControls, wire.None{})
	if err != nil {
		return err
	}
	if asJSON {
		return printJSON(controls)
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	rows(table, controls)
	return table.Flush()
}

func printSites(table *tabwriter.Writer, controls wire.Controls) {
	for _, site := range controls.Sites {
		fmt.Fprintf(table, "%s\t%s\n", site.Access, printable(site.Pattern))
	}
	for _, name := range slices.Sorted(maps.Keys(controls.Categories)) {
		if access := controls.Categories[name]; access != wire.AccessAllow {
			fmt.Fprintf(table, "%s\tthe %s category\n", access, printable(name))
		}
	}
	fmt.Fprintf(table, "%s\tall other sites\n", controls.Default)
}

func printGuards(table *tabwriter.Writer, c wire.Controls) {
	onOff := map[bool]string{true: "on", false: "off"}
	fmt.Fprintf(table, "actions\t%s\ncards\t%s\npayments\t%s\ncross-site\t%s\nuploads\t%s\nown-tabs\t%s\nsign-in\t%s\nlist-tabs\t%s\nconfirm\t%s\n",
		c.Actions, c.Cards, c.Payments, c.CrossSite, c.Uploads, c.OwnTabs, c.SignIn, onOff[c.ListTabs], c.Confirm)
}

func guardCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "guard [NAME VALUE]", Short: "Show or change what agents must ask for, on any site",
		Long: `Show or change what agents must ask for, on any site.

  actions     allow|ask|block  Clicking, typing, uploading and JavaScript. block is the read-only mode.
  cards       allow|ask|block  Typing a card number, or into a payment-card field
  payments    allow|ask|block  Pressing a button that names a sum, or sends a form with a card field
  cross-site  allow|ask|block  Carrying text from a site where you are signed in to another
  uploads     allow|ask|block  Uploading a file from outside the client's project
  own-tabs    allow|ask|block  Using a tab of yours that you have not shared
  sign-in     allow|ask|block  Using a saved login
  list-tabs   on|off           Seeing the titles and origins of your tabs
  confirm     on|undo|off      Which commands wait for you: all that loosen control, or those that undo a pause, rule or guard`,
	}
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return showControls(cmd, *asJSON, printGuards)
		}
		var edit wire.ControlsEdit
		name, value := strings.ToLower(args[0]), strings.ToLower(args[len(args)-1])
		choice := map[string]*wire.Access{
			"actions": &edit.Actions, "cards": &edit.Cards, "payments": &edit.Payments, "cross-site": &edit.CrossSite,
			"uploads": &edit.Uploads, "own-tabs": &edit.OwnTabs, "sign-in": &edit.SignIn,
		}[name]
		switch {
		case len(args) == 2 && choice != nil:
			*choice = wire.Access(value)
		case len(args) == 2 && name == "confirm":
			edit.Confirm = wire.Confirm(value)
		case len(args) == 2 && name == "list-tabs" && (value == "on" || value == "off"):
			edit.ListTabs = new(value == "on")
		default:
			return fmt.Errorf("%.80q is not a guard and a value for it. See pillion guard --help", strings.Join(args, " "))
		}
		return editControls(cmd, edit)
	}
	return cmd
}
