/* What the C++ layer's objects share, and where a lambda's exception waits until the C library has
 * returned. Nothing here is for programs to use. */
#ifndef E2B_CPP_STATE_HPP
#define E2B_CPP_STATE_HPP

#include <e2b/cpp/error.hpp>
#include <e2b/cpp/values.hpp>

#include <exception>

namespace e2b::detail {

struct Lambdas;

inline void rethrow_any(std::exception_ptr &thrown) {
    if (thrown) {
        std::rethrow_exception(std::exchange(thrown, nullptr));
    }
}

/* One C client. It lasts until nothing that came from it is left. */
struct Engine {
    e2b_client *client = nullptr;
    /* Those of the client's options. */
    std::shared_ptr<Lambdas> lambdas;
    /* From a lambda whose call cannot report it: the log's, a continuation, or a detached call's.
     */
    std::exception_ptr thrown;
    /* One of our blocking calls is in the library. */
    bool is_driven = false;
    bool is_stopping = false;
    bool owes_interrupt = false;

    Engine() = default;
    Engine(const Engine &) = delete;
    Engine &operator=(const Engine &) = delete;
    ~Engine() {
        e2b_client_free(client);
    }

    /* Only an interrupt ends a blocking call from a callback that returns nothing. One that the
     * program had sent is set aside, so that it is not lost with ours. */
    void stop() noexcept {
        if (is_driven && !std::exchange(is_stopping, true)) {
            owes_interrupt = e2b_client_take_interrupt(client);
            e2b_client_interrupt(client);
        }
    }
    void end_drive() noexcept {
        is_driven = false;
        if (std::exchange(is_stopping, false)) {
            e2b_client_take_interrupt(client);
            if (owes_interrupt) {
                e2b_client_interrupt(client);
            }
        }
    }
    /* For a destructor, which can report nothing. What a lambda throws meanwhile does not stop
     * `function`, and waits for the next call, as does an interrupt that did stop it. */
    template <class F> void drive_quietly(F function) noexcept {
        if (is_driven) {
            function();
            return;
        }
        is_driven = is_stopping = true;
        const e2b_status status = function();
        is_driven = is_stopping = false;
        if (status == E2B_ERROR_CANCELLED) {
            e2b_client_interrupt(client);
        }
    }
    void keep(std::exception_ptr exception) noexcept {
        if (!thrown) {
            thrown = std::move(exception);
        }
        stop();
    }
};

/* What the `context` of one C struct points to. */
struct Context {
    std::weak_ptr<Lambdas> owner;
    /* A Callback for each of the struct's function pointers, or null. */
    std::vector<std::shared_ptr<void>> slots;
    /* What a producer last filled in, which the library reads after it has returned. */
    std::shared_ptr<void> message;
};

/* The lambdas of one call, or of the handle that it gave. */
struct Lambdas {
    Engine *engine = nullptr;
    std::vector<std::shared_ptr<void>> contexts;
    /* While an asynchronous call is in flight. */
    e2b_call *call = nullptr;
    std::exception_ptr thrown;
    /* The blocking call in progress is theirs. */
    bool is_awaited = false;
    bool is_silenced = false;

    void keep_exception() noexcept {
        if (engine && engine->lambdas.get() == this) {
            engine->keep(std::current_exception());
            return;
        }
        thrown = std::current_exception();
        is_silenced = true;
        e2b_call_cancel(call);
        if (engine && is_awaited) {
            engine->stop();
        }
    }
    /* Lets go of the lambdas, and keeps the contexts, to which the library still points. */
    void release() noexcept {
        is_silenced = true;
        for (const auto &context : contexts) {
            static_cast<Context *>(context.get())->slots.clear();
        }
    }
};

/* A C handle and what it needs. The members are destroyed from the last to the first. */
struct Link {
    std::shared_ptr<Engine> engine;
    std::shared_ptr<Lambdas> lambdas;
    /* The result that the handle is, or is part of. */
    std::shared_ptr<void> owner;
    void *handle = nullptr;
    /* It is a sandbox that ends with its object. */
    bool kills = false;
};

/* What every owning class is built on. */
class Handle {
  public:
    Handle() = default;
    explicit Handle(std::shared_ptr<Link> link) noexcept : link_(std::move(link)) {
    }
    Handle(Handle &&) = default;
    Handle &operator=(Handle &&) = default;

    /* False once it has been moved from. */
    explicit operator bool() const noexcept {
        return link_ != nullptr;
    }

    friend const std::shared_ptr<Link> &link_of(const Handle &handle) {
        if (!handle.link_) {
            throw error_of(E2B_ERROR_MISUSE, "the object is empty: it may have been moved from");
        }
        return handle.link_;
    }

  protected:
    ~Handle() = default;

    std::shared_ptr<Link> link_;
};

template <class C> C *handle_of(const Handle &handle) {
    return static_cast<C *>(link_of(handle)->handle);
}

inline std::shared_ptr<Link> link_to_client(const std::shared_ptr<Engine> &engine) {
    return std::make_shared<Link>(Link{engine, nullptr, nullptr, engine->client, false});
}

} // namespace e2b::detail

#endif
