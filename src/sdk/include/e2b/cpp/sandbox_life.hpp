/* The members of e2b::Sandbox that decide when it is killed. Include <e2b/e2b.hpp> for it. */
#ifndef E2B_CPP_SANDBOX_LIFE_HPP
#define E2B_CPP_SANDBOX_LIFE_HPP

#include <e2b/cpp/call.hpp>
#include <e2b/sandbox.h>

namespace e2b::detail {

class SandboxLife : public Handle {
  public:
    using Handle::Handle;
    SandboxLife() = default;
    SandboxLife(SandboxLife &&) = default;
    SandboxLife &operator=(SandboxLife &&other) noexcept {
        SandboxLife old(std::move(other));
        link_.swap(old.link_);
        return *this;
    }
    /* A failure goes unreported, and the sandbox then ends at its deadline. To know, call `kill`.
     */
    ~SandboxLife() {
        const auto link = std::move(link_);
        if (!link || !link->kills) {
            return;
        }
        const auto end = [&] {
            return e2b_sandbox_kill(static_cast<e2b_sandbox *>(link->handle), nullptr);
        };
        /* One that arrived while its client was being freed has no engine. */
        if (link->engine) {
            link->engine->drive_quietly(end);
        } else {
            end();
        }
    }

    /* Leaves the sandbox running when this object goes. With false, even one that was only
     * connected to is killed then. */
    void keep(bool is_kept = true) {
        link_of(*this)->kills = !is_kept;
    }
    bool is_kept() const {
        return !link_of(*this)->kills;
    }

    void kill() {
        const auto link = link_of(*this);
        Call(*this).run(e2b_sandbox_kill, handle_of<e2b_sandbox>(*this));
        link->kills = false;
    }
    /* The kill goes on even if the Future is destroyed. */
    Future<void> kill_async() {
        Call call(*this);
        call.is_kill = true;
        auto killed = call.start<void, void>(e2b_sandbox_kill_async, handle_of<e2b_sandbox>(*this));
        keep();
        return killed;
    }
};

} // namespace e2b::detail

#endif
