#!/usr/bin/env bash
# Runs the GNU parallel recipe as docs/cluster.md prints it: once with a shard that fails, and then again.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

awk '/^## GNU parallel/ { section = 1 } inside && /^```$/ { exit } inside; section && /^```sh$/ { inside = 1 }' \
	docs/cluster.md >"$work/recipe"
go build -o "$work/real" ./cmd/nqueens
cd "$work"
cat >nqueens <<'END'
#!/bin/sh
echo "$*" >>calls
case "$*" in *" $FAILING/"*) exit 3 ;; esac
exec ./real "$@"
END
chmod +x nqueens
export PATH=$work:$PATH PARALLEL_HOME=$work

expect() { # WHAT GOT WANT
	[[ $2 == "$3" ]] && return
	echo "FAIL: $1: got '$2', want '$3'" >&2
	exit 1
}

expect "the first run" "$(FAILING=7 sh recipe 2>&1 || true)" "nqueens: missing 1 of 64 shards: 7"
rm calls
expect "the second run" "$(FAILING=none sh recipe 2>&1)" 4968057848
expect "shards counted again" "$(grep -o '[0-9]*/64' calls)" 7/64
