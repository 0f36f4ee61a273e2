/* What the C++ layer's arguments and options are made of. Include <e2b/e2b.hpp> for it. */
#ifndef E2B_CPP_VALUES_HPP
#define E2B_CPP_VALUES_HPP

#include <e2b/call.h>

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace e2b {
namespace detail {

template <bool Condition> using If = std::enable_if_t<Condition, int>;

template <class T> void destroy(void *value) {
    delete static_cast<T *>(value);
}

/* As std::make_shared, but all types share one control block, which is quicker to compile. */
template <class T> std::shared_ptr<void> share(T value) {
    return {static_cast<void *>(new T(std::move(value))), &destroy<T>};
}

} // namespace detail

/* A parameter that borrows text for one call: any string, a path, or nullptr for none. */
class Text {
  public:
    Text(const char *text) noexcept : view_(text ? std::string_view(text) : std::string_view()) {
    }
    Text(std::string_view text) noexcept : view_(text.data() ? text : std::string_view("")) {
    }
    Text(const std::string &text) noexcept : view_(text) {
    }
    template <class Path, class = decltype(std::string_view(std::declval<const Path &>().native()))>
    Text(const Path &path) noexcept : view_(path.native()) {
    }
    template <class T, detail::If<std::is_same_v<T, std::string>> = 0>
    Text(const std::optional<T> &text) noexcept : Text(text ? Text(*text) : Text(nullptr)) {
    }
    /* Its data is null for none. */
    std::string_view view() const noexcept {
        return view_;
    }

  private:
    std::string_view view_;
};

/* A parameter that borrows exact bytes for one call, from any string, vector, array or span. */
class Bytes {
  public:
    Bytes(const void *data, size_t size) noexcept
        : data_(data ? static_cast<const char *>(data) : ""), size_(data ? size : 0) {
    }
    /* Up to the first NUL, for an array of char too. */
    Bytes(const char *text) noexcept : Bytes(text, Text(text).view().size()) {
    }
    template <class T, detail::If<sizeof(*std::data(std::declval<const T &>())) == 1 &&
                                  !std::is_convertible_v<const T &, const char *>> = 0>
    Bytes(const T &bytes) noexcept : Bytes(std::data(bytes), std::size(bytes)) {
    }
    const char *data() const noexcept {
        return data_;
    }
    size_t size() const noexcept {
        return size_;
    }

  private:
    const char *data_;
    size_t size_;
};

/* A container in a request. While it is empty it is left out, unless a plain container was assigned
 * to it: that is how to send an empty one. */
template <class Container> class Omissible : public Container {
  public:
    using Container::Container;
    Omissible() = default;
    Omissible(Container items) : Container(std::move(items)), was_assigned_(true) {
    }
    bool is_given() const noexcept {
        return was_assigned_ || !this->empty();
    }

  private:
    bool was_assigned_ = false;
};

template <class T> using List = Omissible<std::vector<T>>;
template <class T> using Map = Omissible<std::map<std::string, T>>;

/* A struct inside another, or none. It is like std::optional, but a type may contain itself. */
template <class T> class Box {
  public:
    Box() = default;
    Box(std::nullopt_t) noexcept {
    }
    Box(T value) : value_(new T(std::move(value))) {
    }
    Box(const Box &other) : value_(other ? new T(*other) : nullptr) {
    }
    Box(Box &&other) noexcept : value_(std::exchange(other.value_, nullptr)) {
    }
    Box &operator=(Box other) noexcept {
        std::swap(value_, other.value_);
        return *this;
    }
    ~Box() {
        delete value_;
    }
    T &emplace() {
        return *(*this = T{});
    }
    void reset() noexcept {
        delete std::exchange(value_, nullptr);
    }
    bool has_value() const noexcept {
        return value_ != nullptr;
    }
    explicit operator bool() const noexcept {
        return has_value();
    }
    T &operator*() noexcept {
        return *value_;
    }
    const T &operator*() const noexcept {
        return *value_;
    }
    T *operator->() noexcept {
        return value_;
    }
    const T *operator->() const noexcept {
        return value_;
    }

  private:
    T *value_ = nullptr;
};

template <class Signature> class Callback;

/* As std::function, but a lambda may be move-only, since copies share it. Where an e2b_flow is
 * wanted, one that returns nothing continues. */
template <class R, class... Parameters> class Callback<R(Parameters...)> {
  public:
    Callback() = default;
    Callback(std::nullptr_t) noexcept {
    }
    template <class F, detail::If<!std::is_same_v<F, Callback>> = 0,
              class = std::invoke_result_t<F &, Parameters...>>
    Callback(F function) : invoke_(&invoke<F>) {
        if (!is_empty(function)) {
            target_ = detail::share(std::move(function));
        }
    }
    explicit operator bool() const noexcept {
        return target_ != nullptr;
    }
    R operator()(Parameters... arguments) const {
        return invoke_(target_.get(), std::forward<Parameters>(arguments)...);
    }

  private:
    template <class F> static bool is_empty([[maybe_unused]] const F &function) {
        constexpr bool is_wrapper =
            std::is_constructible_v<bool, F> && !std::is_convertible_v<F, bool>;
        if constexpr (std::is_pointer_v<F> || is_wrapper) {
            return !function;
        } else {
            return false;
        }
    }
    template <class F> static R invoke(void *target, Parameters... arguments) {
        F &function = *static_cast<F *>(target);
        using Returned = std::invoke_result_t<F &, Parameters...>;
        static_assert(!std::is_void_v<R> || !std::is_same_v<Returned, e2b_flow>,
                      "this callback cannot return an e2b_flow: to end its call, throw or cancel");
        if constexpr (std::is_void_v<R> || std::is_void_v<Returned>) {
            function(std::forward<Parameters>(arguments)...);
            return R();
        } else {
            return function(std::forward<Parameters>(arguments)...);
        }
    }

    std::shared_ptr<void> target_;
    R (*invoke_)(void *, Parameters...) = nullptr;
};

} // namespace e2b

#endif
