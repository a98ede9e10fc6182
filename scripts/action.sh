#!/usr/bin/env bash
# What action.yml runs in a checked-out repository. Both checks run, whichever of them fails.
set -uo pipefail

program="$(dirname "$0")/../dist/rolesmith.js"
rolesmith() { node "$program" "$@"; }
path=${CHECKED_PATH:-.}
summary=${GITHUB_STEP_SUMMARY:-/dev/stdout}
status=0

validate=(validate --fail-on "${FAIL_ON:-error}" ${BASELINE:+--baseline "$BASELINE"})
rolesmith "${validate[@]}" --format github -- "$path" || status=1
{
  printf '## Problems\n\n'
  # Indented, it is a block of code whatever it says.
  rolesmith "${validate[@]}" -- "$path" 2>&1 | sed 's/^/    /'
  echo
} >>"$summary"

if [ -n "${BASE:-}" ]; then
  # A checkout usually has one commit, and not the one to compare with.
  if ! git rev-parse --verify --quiet --end-of-options "$BASE^{commit}" >/dev/null; then
    git fetch --quiet --no-tags --depth=1 --end-of-options origin "${BASE#origin/}" || exit 1
    BASE=FETCH_HEAD
  fi
  gate=--fail-on-widening
  [ "${FAIL_ON_WIDENING:-true}" = false ] && gate=
  rolesmith diff --base "$BASE" ${gate:+"$gate"} --format github -- "$path" || status=1
  rolesmith diff --base "$BASE" --format markdown -- "$path" >>"$summary" 2>/dev/null
  [ -z "${PAGE:-}" ] || rolesmith diff --base "$BASE" --format html -- "$path" >"$PAGE" 2>/dev/null
elif [ -n "${PAGE:-}" ]; then
  rolesmith report -- "$path" >"$PAGE"
fi
exit "$status"
