# shellcheck shell=bash
# Sourced by the scripts that build and check the bindings, once they have set $root. A tool that is not on the PATH
# comes from conda-forge, into $CAIRN_TOOLS.

tools=${CAIRN_TOOLS:-${root:?}/build/tools}

has() { command -v "$1" >/dev/null; }

fail() {
    echo "${0##*/}: $*" >&2
    exit 2
}

cairn_version() { sed -n 's/^project(Cairn VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt"; }

# from_conda FOLDER PACKAGE
from_conda() {
    [[ ! -f $tools/$1/conda-meta/history ]] || return 0
    has micromamba || fail "this needs $2; put it on the PATH, or install micromamba, which fetches it from conda-forge"
    micromamba create -y -q -p "$tools/$1" -c conda-forge "$2" >&2
}

use_dotnet() {
    if ! has dotnet; then
        from_conda dotnet dotnet-sdk=10
        export DOTNET_ROOT=$tools/dotnet/lib/dotnet
        PATH=$DOTNET_ROOT:$PATH
    fi
    export DOTNET_CLI_HOME=$tools/home DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
}
