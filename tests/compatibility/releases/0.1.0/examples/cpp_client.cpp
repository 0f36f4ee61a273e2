// The library from C++17: smart pointers for ownership, and exceptions for errors.
//
// With no account: e2b-mock run -- build/examples/cpp_client
#include <e2b/e2b.h>

#include <iostream>
#include <memory>
#include <stdexcept>
#include <string_view>

namespace {

struct Release {
    void operator()(void *result) const {
        e2b_free(result);
    }
    void operator()(e2b_client *client) const {
        e2b_client_free(client);
    }
    void operator()(e2b_sandbox *sandbox) const {
        e2b_sandbox_kill(sandbox, nullptr);
        e2b_free(sandbox);
    }
};

// Every blocking function with a result ends with a place for it, and one for the error.
template <typename Result, typename Function, typename... Arguments>
std::unique_ptr<Result, Release> call(Function function, Arguments... arguments) {
    Result *result = nullptr;
    e2b_error error;
    if (function(arguments..., &result, &error) != E2B_OK) {
        throw std::runtime_error(error.message);
    }
    return std::unique_ptr<Result, Release>(result);
}

void greet() {
    auto client = call<e2b_client>(e2b_client_new, nullptr);

    const e2b_string_entry variables[] = {{"GREETING", "Hello from C++"}};
    e2b_sandbox_options options{};
    options.timeout = 60;
    options.allow_internet_access = false;
    options.env_vars = E2B_ARRAY(variables);
    auto sandbox = call<e2b_sandbox>(e2b_sandbox_create, client.get(), &options);

    // An exception must not pass through the library, so a callback is noexcept.
    e2b_command_options command{};
    command.context = &std::cout;
    command.on_output = [](void *out, e2b_channel, const char *data, size_t size) noexcept {
        *static_cast<std::ostream *>(out) << std::string_view(data, size);
        return E2B_CONTINUE;
    };
    const char *argv[] = {"printenv", "GREETING", nullptr};
    auto result = call<e2b_command_result>(e2b_command_run_argv, sandbox.get(), argv, &command);
    std::cout << "exit code " << result->exit_code << '\n';
}

} // namespace

int main() {
    try {
        greet();
        return 0;
    } catch (const std::exception &failure) {
        std::cerr << "cpp_client: " << failure.what() << '\n';
        return 1;
    }
}
