#pragma once

// A `.cairnnav` is a row of parts. Each is a size-prefixed FlatBuffer, padding, and the buffer's checksum.

#include "engine/runtime/support/Damage.h"
#include "engine/runtime/support/JsonWriter.h"

#include <cairnnav_generated.h>

#include <bit>
#include <span>

namespace cairn {

static_assert(std::endian::native == std::endian::little, "the file's arrays are used where they lie");

inline constexpr std::size_t partAlignment = 16;
/// Leaves room under FlatBuffers' own limit for what is added after the last look at the size.
inline constexpr std::size_t largestPart = (std::size_t{2} << 30) - (std::size_t{2} << 20);

using PartBuilder = flatbuffers::FlatBufferBuilder;

void writeFinishedPart(const PartBuilder& builder, const JsonWriter::Sink& sink);

template <class Root>
void writePart(PartBuilder& builder, flatbuffers::Offset<Root> root, const JsonWriter::Sink& sink) {
    builder.FinishSizePrefixed(root, schema::OverviewIdentifier());
    writeFinishedPart(builder, sink);
}

/// Stores an array whose items have the very layout of the schema's `Stored`.
template <class Stored, class Items>
auto storeArray(PartBuilder& builder, const Items& items) {
    static_assert(sizeof(Stored) == sizeof(*std::data(items)));
    static const Stored none{}; // FlatBuffers copies even from an empty array, so it needs some address
    const Stored* first = std::empty(items) ? &none : reinterpret_cast<const Stored*>(std::data(items));
    if constexpr (std::is_scalar_v<Stored>)
        return builder.CreateVector(first, std::size(items));
    else
        return builder.CreateVectorOfStructs(first, std::size(items));
}

/// The way back. FlatBuffers' verifier aligns only an array's length, so this checks the items.
template <class Item, class Stored>
std::span<const Item> viewArray(const flatbuffers::Vector<Stored>* stored) {
    static_assert(sizeof(Item) == sizeof(std::remove_pointer_t<Stored>));
    if (stored->size() == 0) return {};
    verify(reinterpret_cast<std::uintptr_t>(stored->Data()) % alignof(Item) == 0, "an array is not aligned");
    return {reinterpret_cast<const Item*>(stored->Data()), stored->size()};
}

template <class Enum, std::size_t Count, class Stored>
Enum readEnum(Stored value, const std::array<std::string_view, Count>& /*names*/, const char* otherwise) {
    verify(static_cast<std::size_t>(value) < Count, otherwise);
    return static_cast<Enum>(value);
}

/// Whether the bytes start as a `.cairnnav` does.
bool startsWithPart(std::string_view bytes);

/// Goes through the parts of a file. Every fault is a `Damage`.
class PartReader {
public:
    /// `file` must start at a multiple of `partAlignment`.
    explicit PartReader(std::string_view file) : file_(file) {}

    /// Steps to the next part, which must be whole and match its checksum.
    void advance();
    /// Where the current part starts.
    std::size_t offset() const { return offset_; }
    std::size_t size() const { return buffer_.size(); }
    std::size_t bytesLeft() const { return file_.size() - next_; }

    /// The current part, once every offset in it has proved to lie within it.
    template <class Root>
    const Root& root() const {
        const auto* bytes = reinterpret_cast<const std::uint8_t*>(buffer_.data());
        constexpr flatbuffers::uoffset_t deepest = 8;
        flatbuffers::Verifier verifier(bytes, size(), deepest, static_cast<flatbuffers::uoffset_t>(size() / 4));
        verify(verifier.VerifySizePrefixedBuffer<Root>(schema::OverviewIdentifier()), "it is not a valid FlatBuffer");
        return *flatbuffers::GetSizePrefixedRoot<Root>(bytes);
    }

    /// The first part's version, read without trusting anything else, since a later version may frame or fill its parts
    /// in another way. 0 if it cannot be told.
    std::uint32_t claimedVersion() const;

private:
    std::string_view file_;
    std::string_view buffer_;
    std::size_t offset_ = 0;
    std::size_t next_ = 0;
};

} // namespace cairn
