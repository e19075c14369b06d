#!/bin/sh
# Usage: installer/linux/package.sh BIN OUT [tar|deb]. Packs the programs in BIN; both ways, unless one is named.
set -eu
bin=$1 out=$2 only=${3:-}
VERSION=$("$bin/pillion" --version | awk '{print $NF}')
ARCH=$(go env GOARCH)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
TREE=$work/pillion-$VERSION
export VERSION ARCH TREE

installer/linux/stage.sh "$bin" "$TREE"
mkdir -p "$out"
if [ "$only" != deb ]; then
  tar -C "$work" --owner=0 --group=0 --sort=name -czf "$out/pillion-$VERSION-linux-$ARCH.tar.gz" "pillion-$VERSION"
fi
if [ "$only" != tar ]; then
  go run ./installer/internal/pack host-manifest /usr/bin/pillion >"$TREE/host.json"
  go run github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0 package --config installer/linux/nfpm.yaml --packager deb --target "$out/"
fi
