#pragma once

#include <algorithm>
#include <utility>
#include <vector>

namespace cairn {

/// Runs a search and then lists what it found in a game's terms, both a slice at a time. The search has `advance`,
/// and once that says true, `left` and `take`.
template <class Search, class Convert>
class Listing {
public:
    using Item = decltype(std::declval<Convert>()(std::declval<Search>().take()));

    template <class... Arguments>
    explicit Listing(Convert convert, Arguments&&... arguments)
        : convert_(std::move(convert)), search_(std::forward<Arguments>(arguments)...) {}

    bool advance(std::size_t budget) {
        if (!search_.advance(budget)) return false;
        if (items_.empty()) items_.reserve(search_.left());
        for (std::size_t count = std::min(budget, search_.left()); count > 0; --count)
            items_.push_back(convert_(search_.take()));
        return search_.left() == 0;
    }

    std::vector<Item> takeResult() { return std::move(items_); }

private:
    Convert convert_;
    Search search_;
    std::vector<Item> items_;
};

} // namespace cairn
