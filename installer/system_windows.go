package installer

import (
	"errors"
	"strconv"
	"strings"

	"golang.org/x/sys/windows/registry"
)

type windowsRegistry struct{}

func systemRegistry() Registry { return windowsRegistry{} }

func splitKey(key string) (registry.Key, string) {
	hive, path, _ := strings.Cut(key, `\`)
	if hive == "HKLM" {
		return registry.LOCAL_MACHINE, path
	}
	return registry.CURRENT_USER, path
}

func openKey(key string, access uint32) (registry.Key, error) {
	hive, path := splitKey(key)
	return registry.OpenKey(hive, path, access)
}

func unlessAbsent(err error) error {
	if errors.Is(err, registry.ErrNotExist) {
		return nil
	}
	return err
}

func (windowsRegistry) Values(key string) map[string]string {
	opened, err := openKey(key, registry.QUERY_VALUE)
	if err != nil {
		return nil
	}
	defer opened.Close()
	values := map[string]string{}
	names, _ := opened.ReadValueNames(0) // A key that cannot be listed reads as empty.
	for _, name := range names {
		if text, _, err := opened.GetStringValue(name); err == nil {
			values[name] = text
		} else if number, _, err := opened.GetIntegerValue(name); err == nil {
			values[name] = strconv.FormatUint(number, 10)
		}
	}
	return values
}

func (windowsRegistry) Set(key, name, value string) error {
	hive, path := splitKey(key)
	opened, _, err := registry.CreateKey(hive, path, registry.SET_VALUE)
	if err != nil {
		return err
	}
	defer opened.Close()
	return opened.SetStringValue(name, value)
}

func (windowsRegistry) DeleteValue(key, name string) error {
	opened, err := openKey(key, registry.SET_VALUE)
	if err != nil {
		return unlessAbsent(err)
	}
	defer opened.Close()
	return unlessAbsent(opened.DeleteValue(name))
}

func (windowsRegistry) Prune(key string) error {
	opened, err := openKey(key, registry.QUERY_VALUE)
	if err != nil {
		return unlessAbsent(err)
	}
	info, err := opened.Stat()
	_ = opened.Close()
	if err != nil || info.SubKeyCount > 0 || info.ValueCount > 0 {
		return err
	}
	return registry.DeleteKey(splitKey(key))
}
