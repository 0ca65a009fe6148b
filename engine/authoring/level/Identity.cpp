#include "engine/authoring/level/Identity.h"

#include "engine/runtime/support/Hash.h"

#include <random>

namespace cairn {
namespace {

/// Ten letters and digits hold 50 bits.
std::string idFrom(std::uint64_t bits) {
    std::string id(10, '0');
    for (char& letter : id)
        letter = "0123456789abcdefghjkmnpqrstvwxyz"[std::exchange(bits, bits >> 5) & 31];
    return id;
}

template <class Item>
void giveIdsTo(std::vector<Item>& items) {
    if (std::ranges::none_of(items, &std::string::empty, &Item::id)) return;
    Unused unused(items, &Item::id);
    for (Item& item : items)
        if (item.id.empty()) item.id = unused.id(Item::noun, item.name);
}

} // namespace

std::string freshId() {
    std::random_device random;
    return idFrom(std::uint64_t{random()} << 32 | random());
}

void giveIds(Level& level) {
    const auto give = [](auto& items) { giveIdsTo(items); };
    forEachDefinitionList(give, level);
    forEachObjectList(give, level);
    for (Kind& kind : level.kinds)
        giveIdsTo(kind.fields);
}

std::string Unused::name(const std::string& wanted) {
    std::string name = wanted;
    while (!taken_.insert(name).second)
        name = wanted + " " + std::to_string(++tries_[wanted] + 1);
    return name;
}

std::string Unused::id(std::string_view noun, const std::string& name) {
    // Files without ids depend on this staying as it is.
    std::string id = idFrom(checksumOf(std::string(noun) + '/' + name));
    while (!taken_.insert(id).second)
        id = idFrom(checksumOf(id.append(name)));
    return id;
}

} // namespace cairn
