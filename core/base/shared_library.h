#pragma once

#include <dlfcn.h>
#include <string>

namespace pb {

/// A driver library that may be absent, loaded at run time. It stays loaded, as drivers expect.
class SharedLibrary {
public:
    explicit SharedLibrary(const std::string& name) : m_handle(dlopen(name.c_str(), RTLD_NOW)) {}

    /// Calls a C function that returns 0 on success. The arguments' types must be exactly its own.
    template <typename... Arguments>
    [[nodiscard]] int status(const char* function, Arguments... arguments) const {
        void* address = m_handle != nullptr ? dlsym(m_handle, function) : nullptr;
        return address != nullptr ? reinterpret_cast<int (*)(Arguments...)>(address)(arguments...)
                                  : -1;
    }

    template <typename... Arguments>
    [[nodiscard]] bool call(const char* function, Arguments... arguments) const {
        return status(function, arguments...) == 0;
    }

private:
    void* m_handle;
};

} // namespace pb
