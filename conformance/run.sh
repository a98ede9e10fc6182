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

bash conformance/install-clients.sh "$clients"

isolate=(unshare --net)
[ "$(id -u)" = 0 ] || isolate+=(--map-root-user)

"${isolate[@]}" bash -c 'ip link set lo up && exec env -i "$@"' isolated \
  PATH="$(dirname "$(command -v node)"):/usr/bin:/bin" \
  CLIENT_PACKAGES="$clients/node_modules" \
  ROLESMITH_REFERENCE_DIR="${ROLESMITH_REFERENCE_DIR:-../shared}" \
  SEED="${SEED:-1}" \
  TMPDIR="${TMPDIR:-/tmp}" \
  ALL_MOVES="${ALL_MOVES:-}" \
  NO_COLOR=1 \
  node node_modules/vitest/vitest.mjs run --project clients "$@"
