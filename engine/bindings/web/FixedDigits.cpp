// libc++ prints a double without an exponent from tables that would be a tenth of the download. The linker sends that
// call here instead, to printf, which gives the same digits more slowly. Only whole numbers above 2^53 take this way.
#include <algorithm>
#include <charconv>
#include <cstdio>
#include <string>

std::to_chars_result fixedDigits(char* first, char* last, double value, unsigned decimals) asm(CAIRN_FIXED_DIGITS);

std::to_chars_result fixedDigits(char* first, char* last, double value, unsigned decimals) {
    const int places = static_cast<int>(decimals);
    std::string digits(std::snprintf(nullptr, 0, "%.*f", places, value), '\0');
    std::snprintf(digits.data(), digits.size() + 1, "%.*f", places, value);
    if (std::ssize(digits) > last - first) return {last, std::errc::value_too_large};
    return {std::ranges::copy(digits, first).out, {}};
}
