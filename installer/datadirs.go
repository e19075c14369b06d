package installer

// DataDirs lists the data folders of the browsers in which the host is registered.
func (m *Machine) DataDirs() []string {
	r, err := m.readRecord()
	if err != nil {
		return nil
	}
	dirs := r.DataDirs
	if r.Everywhere {
		for _, browser := range m.Browsers() {
			dirs = append(dirs, browser.DataDir)
		}
	}
	return dirs
}
