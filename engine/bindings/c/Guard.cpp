#include "engine/bindings/c/Guard.h"

#include <cairn/Types.h>

namespace cairn::c {
namespace {

// Not a string, since running out of memory must be reported too.
thread_local std::array<char, 1024> lastMessage{};

cairn_error remember(cairn_error error, std::string_view message) {
    std::size_t length = std::min(message.size(), lastMessage.size() - 1);
    while (length > 0 && length < message.size() && (message[length] & 0xC0) == 0x80)
        --length; // to the start of a character
    lastMessage[message.copy(lastMessage.data(), length)] = '\0';
    return error;
}

} // namespace

cairn_error reportException() noexcept {
    try {
        throw;
    } catch (const std::invalid_argument& error) {
        return remember(CAIRN_ERROR_ARGUMENT, error.what());
    } catch (const FileError& error) {
        return remember(CAIRN_ERROR_FILE, error.what());
    } catch (const std::bad_alloc&) {
        return remember(CAIRN_ERROR_MEMORY, "there is not enough memory");
    } catch (const QueueFull& error) {
        return remember(CAIRN_ERROR_QUEUE_FULL, error.what());
    } catch (const std::exception& error) {
        return remember(CAIRN_ERROR_REFUSED, error.what());
    } catch (...) {
        return remember(CAIRN_ERROR_REFUSED, "the cause is unknown");
    }
}

void refuse(const char* what, const std::string& cause) {
    throw std::invalid_argument(what + (" " + cause));
}

} // namespace cairn::c

const char* cairn_error_message() {
    return cairn::c::lastMessage.data();
}
