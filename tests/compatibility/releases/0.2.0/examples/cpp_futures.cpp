// Many sandboxes at once from one thread, with futures. If anything throws, the calls in flight are
// cancelled and every sandbox is killed on the way out.
//
// With no account: e2b-mock run -- build/examples/cpp_futures
#include <e2b/e2b.hpp>

#include <iostream>

static long add_squares(int count) {
    e2b::Client client;

    std::vector<e2b::Future<e2b::Sandbox>> creations(count);
    for (auto &creation : creations) {
        creation = client.sandboxes().create_async();
    }

    std::vector<e2b::Sandbox> sandboxes;
    std::vector<e2b::Future<e2b::CommandResult>> squares;
    for (auto &creation : creations) {
        const e2b::Sandbox &sandbox = sandboxes.emplace_back(creation.get());
        const std::string number = std::to_string(sandboxes.size());
        squares.push_back(sandbox.commands().run_async("echo $((" + number + " ** 2))"));
    }

    long sum = 0;
    for (auto &square : squares) {
        sum += std::stol(square.get().out.data);
    }
    return sum;
}

int main() {
    try {
        const int count = 10;
        const long sum = add_squares(count);
        std::cout << count << " sandboxes; the squares add up to " << sum << '\n';
        return 0;
    } catch (const std::exception &failure) {
        std::cerr << "cpp_futures: " << failure.what() << '\n';
        return 1;
    }
}
