name: pillion
version: ${VERSION}
arch: ${ARCH}
section: web
maintainer: Pillion maintainers
license: MIT
homepage: ${PILLION_URL}
description: |
  Let an MCP client drive your own browser
  Pillion lets an AI agent work in your signed-in Chromium browser, in a window
  of its own, without taking your focus.
depends:
  - libc6
  - libgtk-3-0 | libgtk-3-0t64
  - libwebkit2gtk-4.1-0
contents:
  - { src: "${TREE}/bin/*", dst: /usr/bin/, expand: true }
  - { src: installer/linux/pillion.desktop, dst: /usr/share/applications/pillion.desktop }
  - { src: app/icons/pillion.png, dst: /usr/share/icons/hicolor/512x512/apps/pillion.png }
  # Opera may read no other place. A manifest in the user's own folder comes first.
  - { src: "${TREE}/host.json", dst: /etc/opt/chrome/native-messaging-hosts/app.pillion.host.json, expand: true }
  - { src: LICENSE, dst: /usr/share/doc/pillion/copyright }
  - { src: "${TREE}/share/completions/pillion.bash", dst: /usr/share/bash-completion/completions/pillion, expand: true }
  - { src: "${TREE}/share/completions/pillion.zsh", dst: /usr/share/zsh/vendor-completions/_pillion, expand: true }
  - {
      src: "${TREE}/share/completions/pillion.fish",
      dst: /usr/share/fish/vendor_completions.d/pillion.fish,
      expand: true,
    }
umask: 0o022
