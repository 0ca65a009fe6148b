#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cairn {

/// The shortest text that reads back as the same number, in every locale.
std::string numberText(double value);
/// Rounded to at most `decimals` places, with no trailing zeros.
std::string numberText(double value, int decimals);
/// A JSON string literal. Bytes that are not UTF-8 become U+FFFD.
std::string jsonString(std::string_view text);
/// A piece of someone's file for a message: quoted, cut short, and with control characters escaped.
std::string excerpt(std::string_view text);
/// Replaces control characters, so that a name cannot steer a terminal or break a line.
std::string printable(std::string_view text);
/// "1 route", "2 routes".
std::string counted(std::size_t count, std::string_view noun);

/// there is no agent named "x"; it has "a", "b"
std::string noSuchName(std::string_view noun, std::string_view name, const std::vector<std::string>& known);

std::string_view trimmed(std::string_view text);
std::string lowerCase(std::string_view text);
/// Splits at LF, CRLF or CR.
std::vector<std::string_view> splitLines(std::string_view text);
/// Splits at any of the separators and leaves out empty pieces.
std::vector<std::string_view> splitWords(std::string_view text, std::string_view separators = " \t");
std::optional<int> parseInt(std::string_view text);

std::string pathText(const std::filesystem::path& path);
/// With forward slashes on every system.
std::string genericPathText(const std::filesystem::path& path);
std::filesystem::path pathFromUtf8(std::string_view text);

} // namespace cairn
