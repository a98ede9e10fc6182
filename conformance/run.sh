#!/usr/bin/env bash
# Installs five real coding agents, and runs the conformance suite against them in a network
# namespace that has only loopback, with an empty environment. Arguments go to Vitest.
set -euo pipefail
cd "$(dirname "$0")/.."

clients=${ROLESMITH_CLIENTS_DIR:-}
if [ -z "$clients" ]; then
  clients=$(mktemp -d)
  trap 'rm -rf "$clients"' EXIT
fi

if [ ! -d "$clients/node_modules" ]; then
  npm install --prefix "$clients" --ignore-scripts --no-audit --no-fund \
    @anthropic-ai/claude-code@2.1.358 \
    @github/copilot@1.0.102 \
    @google/gemini-cli@0.72.0 \
    @openai/codex@0.177.3 \
    opencode-ai@1.19.5
fi

isolate=(unshare --net)
[ "$(id -u)" = 0 ] || isolate+=(--map-root-user)

"${isolate[@]}" bash -c 'ip link set lo up && exec env -i "$@"' isolated \
  PATH="$(dirname "$(command -v node)"):/usr/bin:/bin" \
  CLIENT_PACKAGES="$clients/node_modules" \
  NO_COLOR=1 \
  node node_modules/vitest/vitest.mjs run --project clients "$@"
