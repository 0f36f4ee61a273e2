/* Lending a C++ value to the library as its C twin, lambdas too. Nothing here is for programs to
 * use. */
#ifndef E2B_CPP_TO_C_HPP
#define E2B_CPP_TO_C_HPP

#include <e2b/cpp/from_c.hpp>

#include <tuple>

namespace e2b::detail {

template <size_t Index, class Signature, class CFunction> struct Relay;

/* The C values point into this object and into the C++ ones, so both must outlast the C call. */
class ToC {
  public:
    /* Null unless a value had a lambda. */
    std::shared_ptr<Lambdas> lambdas;

    template <class C, class T> C value(const T &cpp) {
        C c{};
        (*this)(cpp, c);
        return c;
    }
    template <class C, class T> const C *pointer(const T &cpp) {
        C *c = allocate<C>(1);
        (*this)(cpp, *c);
        return c;
    }
    /* A zeroed item follows the last, as an argv needs. */
    template <class C, class T> const C *array(const std::vector<T> &cpp) {
        C *items = allocate<C>(cpp.size() + 1);
        for (size_t index = 0; index < cpp.size(); index++) {
            (*this)(cpp[index], items[index]);
        }
        return items;
    }
    const char *text(Text cpp) {
        std::string_view rest = cpp.view();
        if (!rest.data()) {
            return nullptr;
        }
        kept_.push_back(share(std::string()));
        auto &spelt = *static_cast<std::string *>(kept_.back().get());
        for (size_t at; (at = rest.find('\0')) != rest.npos; rest.remove_prefix(at + 1)) {
            spelt.append(rest.substr(0, at)).append(spelt_nul);
        }
        return spelt.append(rest).c_str();
    }

    void operator()(const std::string &cpp, const char *&c) {
        c = cpp.find('\0') == cpp.npos ? cpp.c_str() : text(cpp);
    }
    void operator()(const std::string &cpp, e2b_bytes &c) {
        c = {cpp.data(), cpp.size()};
    }
    template <class Byte> void operator()(const std::string &cpp, const Byte *&data, size_t &size) {
        data = static_cast<const Byte *>(static_cast<const void *>(cpp.data()));
        size = cpp.size();
    }
    template <class T, class C> void operator()(const std::optional<T> &cpp, C &c) {
        if (!cpp) {
            return;
        }
        if constexpr (std::is_same_v<T, std::string>) {
            (*this)(*cpp, c);
        } else {
            c = *cpp;
        }
    }
    template <class T, class C> void operator()(const Box<T> &cpp, const C *&c) {
        c = cpp ? pointer<C>(*cpp) : nullptr;
    }
    template <class T, class C>
    void operator()(const std::vector<T> &cpp, const C *&items, size_t &count) {
        items = array<C>(cpp);
        count = cpp.size();
    }
    template <class T, class C> void operator()(const std::vector<T> &cpp, C &c) {
        (*this)(cpp, c.items, c.count);
    }
    template <class T, class C> void operator()(const std::map<std::string, T> &cpp, C &c) {
        auto *entries = allocate<std::decay_t<decltype(*c.items)>>(cpp.size());
        c.items = entries;
        for (const auto &entry : cpp) {
            (*this)(entry.first, entries[c.count].key);
            (*this)(entry.second, entries[c.count++].value);
        }
    }
    template <class T, class C> void operator()(const Omissible<T> &cpp, C &c) {
        if (cpp.is_given()) {
            (*this)(static_cast<const T &>(cpp), c);
        }
    }
    template <class Signature, class C, size_t Index>
    void operator()(const Callback<Signature> &cpp, C *&c, void *&context, Slot<Index>) {
        if (cpp) {
            store(share(cpp), context, Index);
            c = &Relay<Index, Signature, C>::call;
        }
    }
    template <class T, class C> void operator()(const T &cpp, C &c) {
        if constexpr (std::is_same_v<T, C>) {
            c = cpp;
        } else {
            Twin<T>::pair(*this, cpp, c);
        }
    }

  private:
    template <class C> C *allocate(size_t count) {
        void (*release)(void *) = [](void *items) { delete[] static_cast<C *>(items); };
        kept_.push_back({static_cast<void *>(new C[count]()), release});
        return static_cast<C *>(kept_.back().get());
    }
    void store(std::shared_ptr<void> callback, void *&context, size_t index) {
        if (!lambdas) {
            lambdas = std::make_shared<Lambdas>();
        }
        if (!context) {
            lambdas->contexts.push_back(share(Context{lambdas, {}, nullptr}));
            context = lambdas->contexts.back().get();
        }
        auto &slots = static_cast<Context *>(context)->slots;
        while (slots.size() <= index) {
            slots.push_back({});
        }
        slots[index] = std::move(callback);
    }

    std::vector<std::shared_ptr<void>> kept_;
};

/* The C function that stands for a lambda. No exception leaves it. */
template <size_t Index, class R, class... Parameters, class... Given>
struct Relay<Index, R(Parameters...), R(void *, Given...)> {
    using Lambda = Callback<R(Parameters...)>;
    using Arguments = std::tuple<Given...>;

    static R call(void *opaque, Given... given) noexcept {
        auto &context = *static_cast<Context *>(opaque);
        /* The lambda may destroy whatever owns it, so it is held while it runs. */
        const auto owner = context.owner.lock();
        if (!owner->is_silenced) {
            const auto lambda = context.slots[Index];
            try {
                return pass(*static_cast<const Lambda *>(lambda.get()), context, {given...},
                            std::index_sequence_for<Parameters...>());
            } catch (...) {
                owner->keep_exception();
            }
        }
        return static_cast<R>(E2B_ABORT);
    }

  private:
    template <size_t... Place>
    static R pass(const Lambda &lambda, [[maybe_unused]] Context &context,
                  [[maybe_unused]] const Arguments &given, std::index_sequence<Place...>) {
        if constexpr (sizeof...(Parameters) == 1 && (is_output<Parameters> && ...)) {
            return produce<std::decay_t<Parameters>...>(lambda, context, std::get<0>(given));
        } else {
            return lambda(argument<Parameters, place_in_c(Place)>(given)...);
        }
    }

    template <class P> static constexpr bool is_output = std::is_same_v<P, std::decay_t<P> &>;

    /* A string_view stands for two arguments. */
    static constexpr size_t place_in_c(size_t place) {
        constexpr bool is_pair[] = {std::is_same_v<Parameters, std::string_view>..., false};
        size_t found = place;
        for (size_t before = 0; before < place; before++) {
            found += is_pair[before] ? 1 : 0;
        }
        return found;
    }

    template <class P, size_t Place> static decltype(auto) argument(const Arguments &given) {
        using C = std::tuple_element_t<Place, Arguments>;
        const C value = std::get<Place>(given);
        if constexpr (std::is_same_v<P, std::string_view>) {
            const void *data = value;
            return P(static_cast<const char *>(data), std::get<Place + 1>(given));
        } else if constexpr (std::is_same_v<P, C>) {
            return P{value};
        } else if constexpr (std::is_same_v<P, const Error &>) {
            return Error(*value);
        } else if constexpr (is_output<P>) {
            return *value;
        } else {
            return take<std::decay_t<P>>(value);
        }
    }

    template <class T, class C> static R produce(const Lambda &lambda, Context &context, C *out) {
        context.message = share(std::pair<T, ToC>());
        auto &[message, copy] = *static_cast<std::pair<T, ToC> *>(context.message.get());
        const R flow = lambda(message);
        copy(std::as_const(message), *out);
        return flow;
    }
};

} // namespace e2b::detail

#endif
