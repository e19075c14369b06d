// Package idle asks the desktop how long ago the person last typed. Where it cannot tell keys from the mouse, both count.
package idle
