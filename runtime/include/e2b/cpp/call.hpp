/* One call from C++ into the library, as each generated function makes it. */
#ifndef E2B_CPP_CALL_HPP
#define E2B_CPP_CALL_HPP

#include <e2b/cpp/future.hpp>
#include <e2b/cpp/to_c.hpp>

namespace e2b {
namespace detail {

/* The value of a call that succeeded. Otherwise it throws, with any partial result. */
template <class T, class C> T checked(T value, [[maybe_unused]] C given, const e2b_error *error) {
    if (!error || error->kind == E2B_OK) {
        return value;
    }
    if constexpr (std::is_pointer_v<C>) {
        if (given) {
            throw ErrorWith<T>(*error, share(std::move(value)));
        }
    }
    throw Error(*error);
}

inline void check(const e2b_error *error) {
    if (error && error->kind != E2B_OK) {
        throw Error(*error);
    }
}

inline void on_done(void *context, const e2b_error *error) noexcept {
    static_cast<Pending *>(context)->complete([&](const Link &) { check(error); });
}

template <class T, class C>
void on_result(void *context, C given, const e2b_error *error) noexcept {
    auto &pending = *static_cast<Pending *>(context);
    pending.complete([&](const Link &origin) {
        pending.value = share(checked(take<T>(given, origin), given, error));
    });
}

/* In the members below, T is what the caller gets, and C is what the library gives for it. */
class Call : public ToC {
  public:
    /* The sandboxes that it gives are new, and so end with their objects. */
    bool creates = false;
    /* It kills sandboxes, so neither an interrupt nor the end of its Future cancels it. */
    bool is_kill = false;

    Call() = default;
    explicit Call(const Handle &on)
        : engine_(link_of(on)->engine), of_handle_(link_of(on)->lambdas) {
    }

    template <class F, class... Arguments> void run(F function, Arguments... arguments) {
        e2b_error error{};
        Drive drive = prepare();
        drive.run(function, arguments..., &error);
        drive.rethrow();
        check(&error);
    }

    template <class T, class C, class F, class... Arguments>
    T fetch(F function, Arguments... arguments) {
        C given{};
        e2b_error error{};
        Drive drive = prepare();
        drive.run(function, arguments..., &given, &error);
        /* It has an owner before anything is thrown. */
        T result = take<T>(given, {engine_, lambdas, nullptr, nullptr, creates});
        drive.rethrow();
        return checked(std::move(result), given, &error);
    }

    template <class T, class C, class F, class... Arguments>
    Future<T> start(F function, Arguments... arguments) {
        auto pending = make_pending();
        e2b_error error{};
        if constexpr (std::is_void_v<T>) {
            function(arguments..., &on_done, pending.get(), &lambdas->call, &error);
        } else {
            function(arguments..., &on_result<T, C>, pending.get(), &lambdas->call, &error);
        }
        check(&error);
        pending->self = pending;
        return Future<T>(std::move(pending));
    }

    template <class T, class C, class F, class Request>
    void each_page(F next_page, e2b_client *client, const Request *request,
                   const Callback<e2b_flow(T)> &on_page) {
        struct Cursor {
            C *page = nullptr;
            ~Cursor() {
                e2b_free(page);
            }
        } cursor;
        do {
            run(next_page, client, request, &cursor.page);
        } while (cursor.page &&
                 (!on_page || on_page(take<T, const C *>(cursor.page)) == E2B_CONTINUE));
    }

    std::shared_ptr<Link> open_client(const e2b_client_options *options) {
        auto engine = std::make_shared<Engine>();
        run(e2b_client_new, options, &engine->client);
        if (lambdas) {
            lambdas->engine = engine.get();
            engine->lambdas = lambdas;
        }
        return link_to_client(engine);
    }

  private:
    Drive prepare() {
        if (lambdas) {
            lambdas->engine = engine_.get();
        }
        return {engine_.get(), lambdas.get(), of_handle_.get()};
    }
    std::shared_ptr<Pending> make_pending() {
        if (!lambdas) {
            lambdas = std::make_shared<Lambdas>();
        }
        lambdas->engine = engine_.get();
        auto pending = std::make_shared<Pending>();
        pending->engine = engine_;
        pending->lambdas = lambdas;
        pending->creates = creates;
        pending->is_kill = is_kill;
        return pending;
    }

    /* Held, since a lambda may destroy the object that the call was made on. */
    std::shared_ptr<Engine> engine_;
    std::shared_ptr<Lambdas> of_handle_;
};

} // namespace detail

/* A struct of E2B's as its JSON, and back. */
template <class T> std::string to_json(const T &value) {
    using Twin = detail::Twin<T>;
    detail::Call call;
    return call.fetch<std::string, char *>(Twin::to_json, call.pointer<typename Twin::C>(value));
}
template <class T> T from_json(Bytes json) {
    using Twin = detail::Twin<T>;
    return detail::Call().fetch<T, typename Twin::C *>(Twin::from_json, json.data(), json.size());
}

} // namespace e2b

#endif
