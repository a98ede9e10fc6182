#!/usr/bin/env bash
# Installs five real coding agents into the given folder, unless it holds these versions already.
set -euo pipefail

folder=$1
packages=(
  @anthropic-ai/claude-code@2.1.358
  @github/copilot@1.0.102
  @google/gemini-cli@0.72.0
  @openai/codex@0.177.3
  opencode-ai@1.19.5
)

# Written last, so that a download that was cut short is done again.
stamp=$folder/node_modules/.rolesmith-clients
if [ -f "$stamp" ] && [ "$(cat "$stamp")" = "${packages[*]}" ]; then exit; fi
npm install --prefix "$folder" --ignore-scripts --no-audit --no-fund "${packages[@]}"
echo "${packages[*]}" >"$stamp"
