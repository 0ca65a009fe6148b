#include "engine/runtime/navfile/binary/Parts.h"

#include "engine/runtime/support/Hash.h"

#include <cstring>

namespace cairn {
namespace {

using Checksum = std::uint64_t;
using SizePrefix = flatbuffers::uoffset_t;

/// The zeros between a buffer and its checksum, which make the next part start aligned.
std::size_t paddingAfter(std::size_t bufferSize) {
    return (partAlignment - (bufferSize + sizeof(Checksum)) % partAlignment) % partAlignment;
}

/// 0 past the end.
template <class Number>
Number numberAt(std::string_view bytes, std::uint64_t offset) {
    Number number = 0;
    if (offset <= bytes.size() && sizeof number <= bytes.size() - offset)
        std::memcpy(&number, bytes.data() + offset, sizeof number);
    return number;
}

} // namespace

void writeFinishedPart(const PartBuilder& builder, const JsonWriter::Sink& sink) {
    const std::string_view buffer(reinterpret_cast<const char*>(builder.GetBufferPointer()), builder.GetSize());
    const auto checksum = std::bit_cast<std::array<char, sizeof(Checksum)>>(checksumOf(buffer));
    sink(buffer);
    sink(std::string(paddingAfter(buffer.size()), '\0').append(checksum.data(), checksum.size()));
}

bool startsWithPart(std::string_view bytes) {
    return bytes.size() >= 12 && bytes.substr(8, 4) == schema::OverviewIdentifier();
}

void PartReader::advance() {
    offset_ = next_;
    const std::string_view rest = file_.substr(offset_);
    const std::uint64_t size = sizeof(SizePrefix) + std::uint64_t{numberAt<SizePrefix>(rest, 0)};
    const std::size_t padding = paddingAfter(size % partAlignment);
    if (const std::uint64_t needed = size + padding + sizeof(Checksum); needed > rest.size())
        throw Damage(rest.empty() ? "the file ends before it"
                                  : "it needs " + std::to_string(needed) + " bytes, but the file ends after " +
                                        std::to_string(rest.size()));
    verify(size < FLATBUFFERS_MAX_BUFFER_SIZE, "it is larger than a FlatBuffer can be");
    buffer_ = rest.substr(0, size);
    next_ = offset_ + size + padding + sizeof(Checksum);
    verify(rest.substr(size, padding).find_first_not_of('\0') == std::string_view::npos &&
               numberAt<Checksum>(rest, size + padding) == checksumOf(buffer_),
           "its checksum does not match");
}

std::uint32_t PartReader::claimedVersion() const {
    const std::uint64_t table =
        sizeof(SizePrefix) + std::uint64_t{numberAt<flatbuffers::uoffset_t>(file_, sizeof(SizePrefix))};
    const std::uint64_t fields = table - static_cast<std::uint64_t>(numberAt<flatbuffers::soffset_t>(file_, table));
    const auto field = numberAt<flatbuffers::voffset_t>(file_, fields + schema::Overview::VT_VERSION);
    return field == 0 ? 0 : numberAt<std::uint32_t>(file_, table + field);
}

} // namespace cairn
