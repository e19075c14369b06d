package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"pillion/app/internal/doctor"
	"pillion/bridge/wire"
	"pillion/installer"
)

func init() { register(doctorCommand) }

func doctorCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "doctor", Short: "Check each link from the tray to the browser; exit 1 if one is broken", Args: cobra.NoArgs}
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	fix := cmd.Flags().Bool("fix", false, "mend what can be mended")
	cmd.RunE = onMachine(func(cmd *cobra.Command, machine *installer.Machine, _ []string) error {
		health := doctor.Examine(cmd.Context(), machine, *fix)
		if !*asJSON {
			printHealth(health, *fix)
		} else if err := printJSON(health); err != nil {
			return err
		}
		if !health.OK {
			return exitCode(1)
		}
		return nil
	})
	return cmd
}

func printHealth(health wire.Health, fixed bool) {
	marks := map[wire.Verdict]string{wire.VerdictOK: "ok", wire.VerdictWarning: "note", wire.VerdictFault: "FAULT", wire.VerdictSkipped: "-"}
	fixable := false
	for _, check := range health.Checks {
		fmt.Printf("%-6s %-16s %s\n", marks[check.Status], check.Title, printable(check.Detail))
		if check.Fix != "" {
			fmt.Printf("%23s Fix: %s\n", "", printable(check.Fix))
		}
		fixable = fixable || check.Fixable
	}
	if len(health.Fixed) > 0 {
		fmt.Println("\nMended:", strings.Join(health.Fixed, ", "))
	}
	if fixable && !fixed {
		fmt.Println("\nRun pillion doctor --fix to mend what Pillion can mend itself.")
	}
}
