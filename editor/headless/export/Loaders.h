#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <string_view>

namespace cairn {

/// A file of `resources/loaders`, which reads the JSON export in a game's own language.
struct Loader {
    const char* id;
    const char* title;
    const char* fileName;

    std::filesystem::path beside(const std::filesystem::path& exported) const {
        return exported.parent_path() / fileName;
    }
};

inline constexpr std::array loaders{Loader{"csharp", "C#, for Unity and Godot .NET", "CairnNav.cs"},
                                    Loader{"gdscript", "GDScript, for Godot 3 and 4", "cairn_nav.gd"}};

enum class LoaderCopy : std::uint8_t {
    Copied,
    Current, ///< the same was there already
    Kept     ///< another was there, perhaps with someone's changes, and still is
};
inline constexpr std::array<std::string_view, 3> loaderCopyNames{"copied", "current", "kept"};

/// Puts a loader into the folder of an export. Throws `FileError`.
LoaderCopy copyLoader(const Loader& loader, const std::filesystem::path& exported, bool mayReplace = false);

} // namespace cairn
