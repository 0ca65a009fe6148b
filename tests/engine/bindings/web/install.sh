# shellcheck shell=bash
# Sourced once $root is set. Installs the built package as a user would, in a scratch folder that also gets the files
# beside this one, and goes there.

# shellcheck source=resources/package/tools.sh
source "${root:?}/resources/package/tools.sh"
use_node_tools

package=$root/build/package/cairn-nav-$(cairn_version).tgz
[[ -f $package ]] || fail "there is no $package; run ./run package first"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp "$root"/tests/engine/bindings/web/*.{js,mts} "$scratch"
cd "$scratch" || exit
echo '{"private": true, "type": "module"}' >package.json
npm install --offline --no-audit --no-fund --loglevel=error "$package" >&2
