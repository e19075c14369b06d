// Command pillion is the MCP stub, the native-messaging host and the command line.
package main

import (
	"os"

	"pillion/app/internal/cli"
)

func main() { os.Exit(cli.Main()) }
