# shellcheck shell=bash
# Sourced once $root is set. Builds the test program from the packages in build/package alone, in $scratch.

# shellcheck source=resources/package/tools.sh
source "${root:?}/resources/package/tools.sh"
use_dotnet
if ! has mono || [[ ! -f /usr/lib/mono/4.5/System.Core.dll ]]; then
    "$root/run" install mono-runtime libmono-system-core4.0-cil
fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# Or an earlier build of the same version would be taken from the cache.
export NUGET_PACKAGES=$scratch/nuget

# Makes $scratch/dotnet/out/Tests.dll.
install_for_dotnet() {
    mkdir "$scratch/dotnet"
    cp "$root"/tests/engine/bindings/dotnet/*.{cs,csproj} "$root/engine/bindings/dotnet/Common.props" "$scratch/dotnet"
    dotnet build "$scratch/dotnet" -c Release -o "$scratch/dotnet/out" --source "$root/build/package" \
        --disable-build-servers -v:q
}

# As Unity compiles: with Roslyn, as C# 9, against Mono's class library.
compile_for_mono() {
    local sdk
    sdk=$(dotnet --list-sdks | sed -n '$s/^\(.*\) \[\(.*\)\]$/\2\/\1/p')
    dotnet "$sdk/Roslyn/bincore/csc.dll" -nologo -noconfig -nostdlib -langversion:9 -optimize -warnaserror \
        -r:/usr/lib/mono/4.5/{mscorlib,System,System.Core}.dll "$@"
}

# Makes $scratch/mono/Tests.exe. The one-file loader is compiled in too, so a name that clashes with it is an error.
install_for_mono() {
    local folder=$scratch/mono
    mkdir "$folder"
    tar -C "$folder" -xzf "$root/build/package/com.cairn.navigation-$(cairn_version).tgz"
    cp "$folder/package/Plugins/Linux/x86_64/libcairn_c.so" "$folder"
    compile_for_mono -unsafe -target:library -out:"$folder/Cairn.Navigation.dll" \
        -recurse:"$folder/package/Runtime/*.cs" "$root/resources/loaders/CairnNav.cs"
    compile_for_mono -r:"$folder/Cairn.Navigation.dll" -out:"$folder/Tests.exe" \
        "$root"/tests/engine/bindings/dotnet/*.cs
}
