//go:build (desktop || dev) && !bindings

package settings

const generatingBindings = false
