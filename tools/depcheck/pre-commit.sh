#!/bin/sh
# Builds the depcheck beside this script and runs it in the current folder.
# The pre-commit framework's own Go support needs a go.mod at the root.
set -eu
bin=$(mktemp -d)
trap 'rm -rf "$bin"' EXIT
GOWORK=off go build -C "$(dirname "$0")" -buildvcs=false -o "$bin/" .
"$bin/depcheck" "$@"
