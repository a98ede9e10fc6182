#!/usr/bin/env bash
# Installs the peers, and runs the benchmark in a network namespace that has only loopback.
set -euo pipefail
cd "$(dirname "$0")/.."

peers=${ROLESMITH_PEERS_DIR:-}
if [ -z "$peers" ]; then
  peers=$(mktemp -d)
  trap 'rm -rf "$peers"' EXIT
fi
if [ ! -d "$peers/node_modules" ]; then
  npm install --prefix "$peers" --ignore-scripts --no-audit --no-fund \
    @intellectronica/ruler@0.3.44 rulesync@17.0.0 swagger-editor-dist@4.14.8 claude-code-lint@0.5.0 \
    @anthropic-ai/claude-code@2.1.358 >&2
fi

isolate=(unshare --net)
[ "$(id -u)" = 0 ] || isolate+=(--map-root-user)

PEER_PACKAGES="$peers/node_modules" "${isolate[@]}" \
  bash -c 'ip link set lo up && exec node --import tsx bench/main.ts "$@"' isolated "$@"
