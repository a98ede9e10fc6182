#!/usr/bin/env bash
# Runs a command with a throwaway PostgreSQL in ROLESMITH_TEST_DATABASE_URL.
set -euo pipefail

find_programs() { dirname "$(ls /usr/lib/postgresql/*/bin/initdb 2>/dev/null | tail -1 || command -v initdb)"; }
if [ ! -x "$(find_programs)/initdb" ]; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq postgresql
fi
programs=$(find_programs)
cluster=$(mktemp -d)

# PostgreSQL refuses to run as root.
as_owner=()
if [ "$(id -u)" = 0 ]; then
  chown nobody "$cluster"
  as_owner=(runuser -u nobody --)
fi
postgres() { (cd "$cluster" && "${as_owner[@]}" "$programs/$1" -D "$cluster/data" "${@:2}" >/dev/null); }

port=$(node -e "const s = net.createServer().listen(0, '127.0.0.1', () => { process.stdout.write(String(s.address().port)); s.close(); })")
trap 'postgres pg_ctl -m immediate stop; rm -rf "$cluster"' EXIT
postgres initdb --username=rolesmith --auth=trust --encoding=UTF8 --no-sync
postgres pg_ctl -w -l "$cluster/log" -o "-h 127.0.0.1 -p $port -k $cluster" start

ROLESMITH_TEST_DATABASE_URL="postgres://rolesmith@127.0.0.1:$port/postgres" "$@"
