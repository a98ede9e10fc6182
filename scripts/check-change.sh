#!/usr/bin/env bash
# A quick check of what differs from a commit, by default HEAD. `.ci/run` checks everything.
set -euo pipefail
cd "$(dirname "$0")/.."

mapfile -t changed < <(git diff --name-only --diff-filter=d "${1:-HEAD}"; git ls-files --others --exclude-standard)
if [ ${#changed[@]} = 0 ]; then
  echo 'Nothing has changed.'
  exit
fi

code=()
tests=()
for file in "${changed[@]}"; do
  [[ $file =~ \.(tsx?|mjs)$ ]] || continue
  code+=("$file")
  beside=${file%.ts}
  beside=${beside%.test}.test.ts
  if [[ -f $beside && $beside =~ ^(lib|components)/ && $beside != *.reference.* ]]; then tests+=("$beside"); fi
done

npx prettier --check --ignore-unknown "${changed[@]}"
if [ ${#code[@]} = 0 ]; then exit; fi

npx tsc --noEmit --incremental --tsBuildInfoFile node_modules/.cache/check.tsbuildinfo &
types=$!
npx eslint --max-warnings 0 --no-warn-ignored "${code[@]}"
wait "$types"
if [ ${#tests[@]} = 0 ]; then exit; fi

npm run --silent build:cli
npx vitest run --project core --project unit "${tests[@]}"
