/* Copying a C value into its C++ twin. Nothing here is for programs to use. */
#ifndef E2B_CPP_FROM_C_HPP
#define E2B_CPP_FROM_C_HPP

#include <e2b/cpp/state.hpp>

namespace e2b::detail {

/* Generated for each struct. Its `pair` shows a copier each C++ member beside the C one. */
template <class T> struct Twin;

/* A callback's place among those that share a context. */
template <size_t Index> struct Slot {};

/* How the library's text spells U+0000. */
inline constexpr std::string_view spelt_nul = "\xC0\x80";

struct FromC {
    /* What any handle among the values gets. */
    Link origin;

    void operator()(std::string &cpp, const char *c) const {
        std::string_view rest = c ? c : "";
        for (size_t at; (at = rest.find(spelt_nul)) != rest.npos;) {
            cpp.append(rest.substr(0, at)).push_back('\0');
            rest.remove_prefix(at + spelt_nul.size());
        }
        cpp.append(rest);
    }
    void operator()(std::string &cpp, const void *data, size_t size) const {
        if (data) {
            cpp.assign(static_cast<const char *>(data), size);
        }
    }
    void operator()(std::string &cpp, const e2b_bytes &c) const {
        (*this)(cpp, c.data, c.size);
    }
    template <class T, class C> void operator()(std::optional<T> &cpp, const C &c) const {
        if constexpr (std::is_pointer_v<C>) {
            if (c) {
                (*this)(cpp.emplace(), c);
            }
        } else if constexpr (std::is_same_v<C, e2b_bytes>) {
            if (c.data) {
                (*this)(cpp.emplace(), c);
            }
        } else if (c.present) {
            cpp = c.value;
        }
    }
    template <class T, class C> void operator()(Box<T> &cpp, const C &c) const {
        if (c) {
            (*this)(cpp.emplace(), *c);
        }
    }
    template <class T, class C>
    void operator()(std::vector<T> &cpp, const C *items, size_t count) const {
        cpp.reserve(count);
        for (size_t index = 0; index < count; index++) {
            T item{};
            (*this)(item, items[index]);
            cpp.push_back(std::move(item));
        }
    }
    template <class T, class C> void operator()(std::vector<T> &cpp, const C &c) const {
        (*this)(cpp, c.items, c.count);
    }
    template <class T, class C> void operator()(std::map<std::string, T> &cpp, const C &c) const {
        for (size_t index = 0; index < c.count; index++) {
            std::string key;
            (*this)(key, c.items[index].key);
            (*this)(cpp[std::move(key)] = T{}, c.items[index].value);
        }
    }
    template <class T, class C> void operator()(Omissible<T> &cpp, const C &c) const {
        if (c.items) {
            T items;
            (*this)(items, c);
            cpp = std::move(items);
        }
    }
    /* A C function has no lambda to give back. */
    template <class Signature, class C, size_t Index>
    void operator()(Callback<Signature> &, const C &, const void *, Slot<Index>) const {
    }
    template <class T, class C> void operator()(T &cpp, const C &c) const {
        if constexpr (std::is_same_v<T, C>) {
            cpp = c;
        } else if constexpr (std::is_base_of_v<Handle, T>) {
            cpp = c ? T(link_to(c)) : T();
        } else {
            Twin<T>::pair(*this, cpp, c);
        }
    }

    std::shared_ptr<Link> link_to(const void *handle) const {
        auto link = std::make_shared<Link>(origin);
        link->handle = const_cast<void *>(handle);
        return link;
    }
};

/* What a C function or callback gave, as a T. A pointer that is not const is ours to free. */
template <class T, class C> T take(C given, Link origin = {}) {
    if constexpr (std::is_pointer_v<C> && !std::is_const_v<std::remove_pointer_t<C>>) {
        origin.owner = {static_cast<void *>(given), &e2b_free};
    }
    const FromC copy{std::move(origin)};
    T value{};
    if constexpr (std::is_convertible_v<C, const char *>) {
        copy(value, static_cast<const char *>(given));
    } else if constexpr (!std::is_pointer_v<C> || std::is_base_of_v<Handle, T>) {
        copy(value, given);
    } else if (given) {
        copy(value, *given);
    }
    return value;
}

} // namespace e2b::detail

#endif
