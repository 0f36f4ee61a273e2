// The C++ layer: a sandbox that is killed when it goes out of scope, a lambda, and exceptions.
//
// With no account: e2b-mock run -- build/examples/cpp_client
#include <e2b/e2b.hpp>

#include <iostream>

static void greet() {
    e2b::Client client;

    e2b::SandboxOptions options;
    options.timeout = 60;
    options.env_vars = {{"GREETING", "Hello from C++"}};
    e2b::Sandbox sandbox = client.sandboxes().create(options);

    sandbox.files().write("greet.sh", "echo \"$GREETING\"");

    e2b::CommandOptions streaming;
    streaming.on_output = [](e2b_channel, std::string_view data) { std::cout << data; };
    e2b::CommandResult result = sandbox.commands().run_argv({"sh", "greet.sh"}, streaming);
    std::cout << "exit code " << result.exit_code << '\n';
}

int main() {
    try {
        greet();
        return 0;
    } catch (const std::exception &failure) {
        std::cerr << "cpp_client: " << failure.what() << '\n';
        return 1;
    }
}
