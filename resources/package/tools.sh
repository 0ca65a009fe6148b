# shellcheck shell=bash
# Sourced by the scripts that build and check the bindings, once they have set $root. A tool that is not on the PATH
# comes from conda-forge, into $CAIRN_TOOLS.

tools=${CAIRN_TOOLS:-${root:?}/build/tools}

# As .NET names them. The one for macOS holds both processors.
all_platforms='linux-x64 linux-arm64 osx win-x64'
read -ra platforms <<<"${CAIRN_PLATFORMS:-$all_platforms}"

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

use_emscripten() {
    # Debian's has no std::ranges.
    if has emcc && (($(emcc -dumpversion | cut -d. -f1) >= 4)); then return; fi
    from_conda emscripten emscripten=4.0.9
    # The binaryen that comes with it is too old for it.
    from_conda binaryen binaryen=121
    export EM_BINARYEN_ROOT=$tools/binaryen
    # Not its bin, which also holds a Node.js, a Python and a linker.
    export EMSDK_PYTHON=$tools/emscripten/bin/python3
    PATH=$tools/emscripten/lib/emscripten-4.0.9:$PATH
}

use_zig() {
    has llvm-ar-16 || "$root/run" install llvm-16
    from_conda zig zig=0.15
    export ZIG=$tools/zig/bin/zig ZIG_GLOBAL_CACHE_DIR=$root/build/zig/cache ZIG_LOCAL_CACHE_DIR=$root/build/zig/cache
}

# Sets $GODOT to Godot 4's editor, unless it is set. Debian 12 has only Godot 3, so a later suite's is unpacked, with
# the libraries that it needs. The system's own packages stay as they are.
use_godot() {
    local folder=$tools/godot archive
    export GODOT=${GODOT:-$folder/godot}
    [[ $GODOT == "$folder/godot" && ! -x $GODOT ]] || return 0
    rm -rf "$folder"
    mkdir -p "$folder"/apt/{state/lists,cache/archives}/partial
    # shellcheck disable=SC2016 # it is apt that expands it
    archive=$(apt-get indextargets --format '$(REPO_URI)' 'Codename: bookworm' | sed -n 1p)
    [[ $archive ]] || fail "this needs Godot 4.5 or later; set GODOT to it"
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $archive forky main" >"$folder/apt/later.list"
    local apt=(apt-get -qq -o Dir::Etc::sourcelist="$folder/apt/later.list" -o Dir::Etc::sourceparts=-
        -o Dir::State="$folder/apt/state" -o Dir::State::status=/dev/null -o Dir::Cache="$folder/apt/cache"
        -o APT::Sandbox::User="$(id -un)")
    "${apt[@]}" update >&2
    "${apt[@]}" install -y --download-only --no-install-recommends godot godot-template-release >&2
    find "$folder/apt/cache/archives" -name '*.deb' -exec dpkg-deb --extract {} "$folder/root" \;
    rm -r "$folder/apt"
    local lib=$folder/root/usr/lib/x86_64-linux-gnu
    # The first runs any program with those libraries.
    printf '#!/bin/sh\nexec "%s" --library-path "%s" "$@"\n' "$lib/ld-linux-x86-64.so.2" "$lib:$lib/pulseaudio" >"$folder/start"
    printf '#!/bin/sh\nexec "%s" "%s" "$@"\n' "$folder/start" "$folder/root/usr/bin/godot" >"$GODOT"
    chmod +x "$folder/start" "$GODOT"
}

# Puts the packages of .ci/node in $tools/node/node_modules, and their commands on the PATH.
use_node_tools() {
    has npm || "$root/run" install npm
    if ! cmp -s "$root/.ci/node/package-lock.json" "$tools/node/installed.json"; then
        mkdir -p "$tools/node"
        cp "$root"/.ci/node/package{,-lock}.json "$tools/node"
        npm ci --prefix "$tools/node" --no-audit --no-fund --ignore-scripts --loglevel=error >&2
        cp "$root/.ci/node/package-lock.json" "$tools/node/installed.json"
    fi
    # Beside the packages that it imports.
    cp "$root/.ci/node/eslint.config.mjs" "$tools/node"
    PATH=$tools/node/node_modules/.bin:$PATH
}

# generate_bindings csharp|javascript|godot FILE
generate_bindings() {
    # Debian's Python, since another on the PATH does not see Debian's packages.
    /usr/bin/python3 -c 'import pycparser' 2>/dev/null || "$root/run" install python3-pycparser
    /usr/bin/python3 -B "$root/engine/bindings/generate/$1.py" >"$2"
}

# add_notices FOLDER [DEBIAN PACKAGE...]
# Cairn's licence, and the notices of the libraries that are compiled into the engine and of these too.
add_notices() {
    local package
    mkdir -p "$1/third-party"
    cp "$root/LICENSE" "$1"
    for package in libboost-graph-dev nlohmann-json3-dev libflatbuffers-dev libxxhash-dev libstb-dev "${@:2}"; do
        cp "/usr/share/doc/$package/copyright" "$1/third-party/$package.txt"
    done
}

# add_native_notices FOLDER
# The same, with those of the C and C++ libraries that `build-native` links in.
add_native_notices() {
    local windows=()
    if [[ ${platforms[*]} == *win-x64* ]]; then windows=(mingw-w64-common gcc-mingw-w64-base); fi
    add_notices "$1" "${windows[@]}"
    if [[ ${platforms[*]} != win-x64 ]]; then cp "$tools/zig/lib/zig/libcxx/LICENSE.TXT" "$1/third-party/llvm.txt"; fi
    # FlatBuffers' notice only points to this.
    cp /usr/share/common-licenses/Apache-2.0 "$1/third-party/Apache-2.0.txt"
}
