/* What an asynchronous call returns. Include <e2b/e2b.hpp> for it. */
#ifndef E2B_CPP_FUTURE_HPP
#define E2B_CPP_FUTURE_HPP

#include <e2b/cpp/state.hpp>

namespace e2b {
namespace detail {

/* Runs a C function that may drive the client, and then throws what a lambda threw meanwhile. */
class Drive {
  public:
    /* Any of them may be null. An exception that is waiting already comes out here. */
    Drive(Engine *engine, Lambdas *of_call, Lambdas *of_handle)
        : engine_(engine && !engine->is_driven ? engine : nullptr), lambdas_{of_call, of_handle} {
        rethrow();
    }
    template <class F, class... Arguments> void run(F function, Arguments... arguments) noexcept {
        mark(true);
        function(arguments...);
        mark(false);
    }
    void rethrow() const {
        for (Lambdas *each : lambdas_) {
            if (each) {
                rethrow_any(each->thrown);
            }
        }
        if (engine_) {
            rethrow_any(engine_->thrown);
        }
    }

  private:
    void mark(bool is_running) noexcept {
        if (!engine_) {
            return;
        }
        for (Lambdas *each : lambdas_) {
            if (each) {
                each->is_awaited = is_running;
            }
        }
        if (is_running) {
            engine_->is_driven = true;
        } else {
            engine_->end_drive();
        }
    }

    /* Null inside a callback, where the outer call is the one that drives. */
    Engine *engine_;
    Lambdas *lambdas_[2];
};

/* Holds an interrupt that is waiting, for the call after this one. */
class InterruptSetAside {
  public:
    /* With null it does nothing. */
    explicit InterruptSetAside(e2b_client *client) noexcept
        : client_(client && e2b_client_take_interrupt(client) ? client : nullptr) {
    }
    InterruptSetAside(const InterruptSetAside &) = delete;
    InterruptSetAside &operator=(const InterruptSetAside &) = delete;
    ~InterruptSetAside() {
        e2b_client_interrupt(client_);
    }

  private:
    e2b_client *client_;
};

/* One asynchronous call. It does not keep its client alive: only its Future does. */
struct Pending {
    /* The library's share, until the call completes. */
    std::shared_ptr<Pending> self;
    std::weak_ptr<Engine> engine;
    std::shared_ptr<Lambdas> lambdas;
    Callback<void(std::shared_ptr<Pending>)> continuation;
    std::shared_ptr<void> value;
    std::exception_ptr failure;
    bool creates = false;
    bool is_kill = false;
    bool has_continuation = false;
    bool is_detached = false;
    bool is_ready = false;
    bool is_taken = false;

    /* `settle` stores the value, or throws the failure. */
    template <class Settle> void complete(Settle settle) noexcept {
        const auto held = std::move(self);
        const auto ended = std::move(lambdas);
        ended->call = nullptr;
        try {
            settle(Link{engine.lock(), ended, nullptr, nullptr, creates});
        } catch (...) {
            failure = std::current_exception();
        }
        if (ended->thrown) {
            failure = std::exchange(ended->thrown, nullptr);
            if (is_detached && !continuation) {
                ended->engine->keep(failure);
            }
        }
        is_ready = true;
        try {
            if (const auto next = std::exchange(continuation, nullptr)) {
                next(held);
            }
        } catch (...) {
            ended->engine->keep(std::current_exception());
        }
    }
};

/* All of a Future that does not depend on its type. */
class AnyFuture {
  public:
    AnyFuture() = default;
    explicit AnyFuture(std::shared_ptr<Pending> pending) noexcept
        : engine_(pending->engine.lock()), pending_(std::move(pending)) {
    }
    AnyFuture(AnyFuture &&) = default;
    AnyFuture &operator=(AnyFuture &&other) noexcept {
        AnyFuture old(std::move(other));
        engine_.swap(old.engine_);
        pending_.swap(old.pending_);
        return *this;
    }
    ~AnyFuture() {
        if (pending_ && !pending_->is_ready) {
            const auto lambdas = pending_->lambdas;
            const auto dropped = std::exchange(pending_->continuation, nullptr);
            if (!pending_->is_kill) {
                cancel();
            }
            lambdas->release();
        }
    }

    /* Whether `get` would not have to wait. */
    bool is_ready() const noexcept {
        return pending_ && pending_->is_ready;
    }
    /* Drives the client until it is ready, and leaves the outcome for `get`. */
    void wait() const {
        /* A lambda may destroy this object meanwhile. */
        const auto engine = engine_;
        const auto call = pending();
        if (call->is_ready) {
            return;
        }
        const InterruptSetAside earlier(call->is_kill ? engine->client : nullptr);
        /* The first turn does not wait, since an interrupt may have come already. */
        for (int wait_ms = 0; !call->is_ready; wait_ms = -1) {
            turn(*engine, wait_ms);
            if (!call->is_ready && e2b_client_take_interrupt(engine->client)) {
                if (call->is_kill) {
                    throw error_of(E2B_ERROR_CANCELLED,
                                   "the wait was interrupted: the kill goes on");
                }
                e2b_call_cancel(call->lambdas->call);
            }
        }
    }
    /* As e2b_call_cancel and e2b_call_resume. Once it is ready they do nothing. */
    void cancel() noexcept {
        e2b_call_cancel(native_handle());
    }
    void resume() noexcept {
        e2b_call_resume(native_handle());
    }
    /* Lets the call and its lambdas go on without this object, for as long as the client does. */
    void detach() noexcept {
        const auto engine = std::move(engine_);
        if (const auto pending = std::move(pending_)) {
            pending->is_detached = true;
        }
    }
    /* Null once it is ready. */
    e2b_call *native_handle() const noexcept {
        return pending_ && pending_->lambdas ? pending_->lambdas->call : nullptr;
    }

  protected:
    const std::shared_ptr<Pending> &pending() const {
        if (!pending_) {
            throw error_of(E2B_ERROR_MISUSE, "the future is empty: it was moved from or detached");
        }
        return pending_;
    }
    std::shared_ptr<void> take() {
        /* Held, as in `wait`. */
        const auto engine = engine_;
        const auto call = pending();
        wait();
        if (std::exchange(call->is_taken, true)) {
            throw error_of(E2B_ERROR_MISUSE, "the future's result has been taken already");
        }
        rethrow_any(call->failure);
        return std::move(call->value);
    }

  private:
    static void turn(Engine &engine, int wait_ms) {
        e2b_error error{};
        Drive drive(&engine, nullptr, nullptr);
        drive.run(e2b_client_process, engine.client, wait_ms, &error);
        drive.rethrow();
        if (error.kind != E2B_OK) {
            throw Error(error);
        }
    }

    std::shared_ptr<Engine> engine_;
    std::shared_ptr<Pending> pending_;
};

} // namespace detail

/* Owns a call in flight. Destroying it cancels the call, and none of its lambdas runs after that.
 */
template <class T> class [[nodiscard]] Future : public detail::AnyFuture {
  public:
    using AnyFuture::AnyFuture;

    /* Drives the client until the call is over, and then returns or throws as the blocking form
     * would. It can be called once. */
    T get() {
        const auto value = take();
        if constexpr (!std::is_void_v<T>) {
            return std::move(*static_cast<T *>(value.get()));
        }
    }

    /* Gives `next` a Future that is ready: when the call completes, or now if it has. It can be
     * called once. */
    template <class F> void then(F next) & {
        static_assert(std::is_void_v<std::invoke_result_t<F &, Future>>,
                      "then does not chain, so its lambda must return nothing");
        const auto call = pending();
        if (std::exchange(call->has_continuation, true)) {
            throw detail::error_of(E2B_ERROR_MISUSE, "then has been called on this future already");
        }
        if (call->is_ready) {
            next(Future(call));
            return;
        }
        call->continuation = [kept =
                                  std::move(next)](std::shared_ptr<detail::Pending> ready) mutable {
            kept(Future(std::move(ready)));
        };
    }
    template <class F> Future then(F next) && {
        then(std::move(next));
        return std::move(*this);
    }
};

} // namespace e2b

#endif
