#!/usr/bin/env bash
# Installs those of Debian's packages that the full run of checks needs and lacks, in one go.
set -euo pipefail

# Elsewhere, each check finds its program in its own way, or says that it is missing.
if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then exit 0; fi

missing=()
[ -n "${CHROMIUM_PATH:-}" ] || command -v chromium-headless-shell >/dev/null ||
  missing+=(chromium-headless-shell fonts-liberation)
[ -n "${FIREFOX_PATH:-}" ] || command -v firefox-esr >/dev/null || missing+=(firefox-esr)
compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || missing+=(postgresql)
command -v ip >/dev/null || missing+=(iproute2)
if [ ${#missing[@]} = 0 ]; then exit 0; fi

apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
