/* Who owns what in the C++ layer, and where exceptions come out. */
#include "checks.hpp"

static_assert(!std::is_copy_constructible_v<e2b::Client>);
static_assert(!std::is_copy_constructible_v<e2b::Sandbox>);
static_assert(!std::is_copy_constructible_v<e2b::Command>);
static_assert(!std::is_copy_constructible_v<e2b::Future<void>>);
static_assert(std::is_nothrow_move_constructible_v<e2b::Sandbox>);
static_assert(std::is_nothrow_move_assignable_v<e2b::Sandbox>);

/* It ends only when it is killed. */
static const char endless[] = "echo begun; sleep 1000";

static bool exists(const std::string &id) {
    try {
        e2b::Client().sandboxes().find(id);
        return true;
    } catch (const e2b::Error &error) {
        CHECK_STATUS(error.kind(), E2B_ERROR_NOT_FOUND);
        return false;
    }
}

static e2b::CommandOptions throwing_on_output() {
    e2b::CommandOptions options;
    options.on_output = [](e2b_channel, std::string_view) { throw Thrown(); };
    return options;
}

/* Runs `action` as a callback, in the client's next turn. */
static e2b::Future<bool> soon(const e2b::Client &client, const e2b::Callback<void()> &action) {
    auto call = client.secrets().exists_async("any").then([action](auto) { action(); });
    call.cancel();
    return call;
}

TEST(a_sandbox_outlives_its_client_and_ends_with_its_last_owner) {
    std::string id;
    {
        e2b::Sandbox second;
        {
            e2b::Sandbox first = e2b::Client().sandboxes().create();
            id = first.id();
            second = std::move(first);
            /* NOLINTNEXTLINE(bugprone-use-after-move) */
            CHECK(!first && !first.native_handle());
            FAILS(E2B_ERROR_MISUSE, first.files());
        }
        CHECK(second.commands().run("echo alive").out.data == "alive\n");
        CHECK(e2b_sandbox_id(second.native_handle()) == id);
    }
    CHECK(!exists(id));
}

TEST(assigning_kills_the_old_sandbox_and_a_group_keeps_none_alive) {
    e2b::Sandbox sandbox = e2b::Client().sandboxes().create();
    const auto files = sandbox.files();
    sandbox = {};
    FAILS(E2B_ERROR_SANDBOX_NOT_RUNNING, files.exists("."));
}

TEST(only_a_sandbox_that_was_created_and_not_kept_is_killed) {
    const e2b::Client client;
    std::string id;
    {
        e2b::Sandbox kept = client.sandboxes().create();
        kept.keep();
        id = kept.id();
    }
    CHECK(client.sandboxes().connect(id).is_kept());
    CHECK(client.sandboxes().find_async(id).get().copy_handle(e2b::Client()).is_kept());
    CHECK(client.sandboxes().lookup(id).sandbox.is_kept());
    CHECK(exists(id));
    client.sandboxes().connect(id).keep(false);
    CHECK(!exists(id));

    id = client.sandboxes().create_labelled("kept").sandbox.id();
    CHECK(exists(id));
}

TEST(a_sandbox_is_killed_once) {
    const e2b::Client client;
    mock_forget_requests();
    client.sandboxes().create().kill();
    static_cast<void>(client.sandboxes().create().kill_async());
    drive_until_idle(client);
    CHECK(mock_count_requests("sandboxes.kill") == 2);
}

TEST(a_kill_outlasts_an_interrupt_and_its_future) {
    e2b::ClientOptions tracking;
    tracking.track_sandboxes = true;
    const e2b::Client client(tracking);
    e2b::Sandbox sandbox = client.sandboxes().create();
    client.interrupt();
    sandbox.kill_async().get();
    CHECK(client.take_interrupt() && !exists(sandbox.id()));

    sandbox = client.sandboxes().create();
    auto killed = sandbox.kill_async();
    const auto other = soon(client, [&] { client.interrupt(); });
    try {
        killed.wait();
        /* The reply came in the same turn. */
        other.wait();
        CHECK(client.take_interrupt());
    } catch (const e2b::Error &error) {
        CHECK_STATUS(error.kind(), E2B_ERROR_CANCELLED);
    }
    killed.get();

    sandbox = client.sandboxes().create();
    static_cast<void>(client.sandboxes().kill_tracked_async());
    drive_until_idle(client);
    CHECK(!exists(sandbox.id()));
}

TEST(a_destructor_leaves_interrupts_and_exceptions_for_the_next_call) {
    const e2b::Client client;
    e2b::Sandbox sandbox = client.sandboxes().create();
    const auto interrupting = soon(client, [&] { client.interrupt(); });
    sandbox = {};
    drive_until_idle(client);
    CHECK(client.take_interrupt());

    sandbox = client.sandboxes().create();
    const std::string id = sandbox.id();
    const e2b::Sandbox copy = sandbox.copy_handle(client);
    std::string host;
    const auto throwing = soon(client, [] { throw Thrown(); });
    const auto innocent = soon(client, [&] { host = copy.host(80); });
    sandbox = {};
    CHECK(!exists(id));
    THROWS(Thrown, client.secrets().list());
    innocent.wait();
    CHECK(!host.empty());
}

TEST(each_fork_ends_with_its_own_object) {
    e2b::ApiSandboxForkRequestParams two;
    two.count = 2;
    std::vector<e2b::Fork> forks = shared_sandbox().fork(two);
    const std::string dropped = forks.at(0).sandbox.id();
    const e2b::Sandbox taken = std::move(forks.at(1).sandbox);
    forks.clear();
    CHECK(!exists(dropped));
    CHECK(taken.is_running());
}

TEST(a_sandbox_is_killed_in_a_callback_of_its_own_call) {
    std::string id;
    {
        e2b::Sandbox sandbox = e2b::Client().sandboxes().create();
        id = sandbox.id();
        e2b::CommandOptions options;
        options.on_output = [&](e2b_channel, std::string_view) {
            sandbox = {};
            return E2B_STOP;
        };
        CHECK(!sandbox.commands().run(endless, options).ended);
    }
    CHECK(!exists(id));
}

TEST(a_sandbox_that_nobody_takes_from_a_future_is_killed) {
    const e2b::Client client;
    std::string id;
    mock_forget_requests();
    client.sandboxes().create_async().then([&](auto done) { id = done.get().id(); }).detach();
    client.sandboxes().create_async().detach();
    drive_until_idle(client);
    CHECK(mock_count_requests("sandboxes.kill") == 2);
    CHECK(!exists(id));
}

TEST(a_move_only_lambda_lives_until_its_call_is_over) {
    const e2b::Client client;
    e2b::Sandbox sandbox = client.sandboxes().create();
    const std::string id = sandbox.id();
    auto call = sandbox.commands().run_async("true");
    call.then([owned = std::move(sandbox)](auto done) { CHECK(done.get().exit_code == 0); });
    drive_until_idle(client);
    CHECK(!exists(id));
    FAILS(E2B_ERROR_MISUSE, call.get());
}

TEST(an_asynchronous_call_outlives_its_arguments_and_objects) {
    const e2b::Sandbox &sandbox = shared_sandbox();
    std::string heard;
    auto call = [&] {
        e2b::CommandOptions options;
        options.input = std::string(100, 'x');
        options.on_output = [&heard](e2b_channel, std::string_view data) { heard += data; };
        return sandbox.copy_handle(e2b::Client()).commands().run_async(std::string("cat"), options);
    }();
    CHECK(!call.is_ready() && call.native_handle());
    CHECK(call.get().exit_code == 0 && heard == std::string(100, 'x'));
    CHECK(call.is_ready() && !call.native_handle());

    auto written = sandbox.files().write_async("late", std::string(1 << 20, 'y'));
    written.get();
    CHECK(sandbox.files().read("late").data == std::string(1 << 20, 'y'));
}

TEST(destroying_a_future_cancels_its_call_and_releases_its_lambdas) {
    const e2b::Sandbox &sandbox = shared_sandbox();
    const auto runs = std::make_shared<int>(0);
    {
        e2b::CommandOptions options;
        options.on_start = [runs](uint32_t) { ++*runs; };
        auto call = sandbox.commands().run_async(endless, options).then([runs](auto) { ++*runs; });
    }
    CHECK(runs.use_count() == 1);
    drive_until_idle(sandbox.client());
    CHECK(*runs == 0);
}

TEST(a_lambda_may_destroy_the_future_or_the_command_that_owns_it) {
    const e2b::Sandbox &sandbox = shared_sandbox();
    e2b::Future<e2b::CommandResult> call;
    e2b::CommandOptions options;
    options.on_output = [&](e2b_channel, std::string_view) { call = {}; };
    call = sandbox.commands().run_async(endless, options);
    FAILS(E2B_ERROR_CANCELLED, call.get());

    e2b::Command command;
    options.on_output = [&](e2b_channel, std::string_view) { command = {}; };
    options.keep_input_open = true;
    command = sandbox.commands().start("cat", options);
    auto sent = sandbox.commands().send_input_async(command.pid(), "now");
    FAILS(E2B_ERROR_CANCELLED, command.wait());
}

TEST(a_second_continuation_does_not_replace_the_first) {
    int runs = 0;
    auto call = shared_sandbox().files().exists_async(".").then([&](auto) { runs++; });
    FAILS(E2B_ERROR_MISUSE, call.then([](auto) {}));
    call.wait();
    CHECK(runs == 1 && call.get());
    FAILS(E2B_ERROR_MISUSE, call.then([](auto) {}));
}

TEST(a_detached_call_ends_with_the_client) {
    e2b_status seen = E2B_OK;
    const auto note = [&](auto done) {
        try {
            done.get();
        } catch (const e2b::Error &error) {
            seen = error.kind();
            throw;
        }
    };
    shared_sandbox().copy_handle(e2b::Client()).commands().run_async(endless).then(note).detach();
    CHECK_STATUS(seen, E2B_ERROR_CANCELLED);
}

TEST(a_future_can_be_paused_cancelled_and_interrupted) {
    const e2b::Sandbox &sandbox = shared_sandbox();
    bool is_paused = false;
    e2b::CommandOptions options;
    options.on_output = [&](e2b_channel, std::string_view) {
        return std::exchange(is_paused, true) ? E2B_CONTINUE : E2B_PAUSE;
    };
    auto call = sandbox.commands().run_async("echo once", options);
    while (!is_paused) {
        sandbox.client().process(-1);
    }
    call.resume();
    CHECK(call.get().ended);

    call = sandbox.commands().run_async(endless);
    call.cancel();
    FAILS(E2B_ERROR_CANCELLED, call.get());

    call = sandbox.commands().run_async(endless);
    sandbox.client().interrupt();
    FAILS(E2B_ERROR_CANCELLED, call.get());
}

TEST(an_exception_stops_its_call_and_no_later_one) {
    const e2b::Sandbox &sandbox = shared_sandbox();
    e2b::CommandOptions returning_nothing;
    returning_nothing.on_start = [](uint32_t) { throw Thrown(); };
    for (const auto &options : {throwing_on_output(), returning_nothing}) {
        THROWS(Thrown, sandbox.commands().run(endless, options));
        THROWS(Thrown, sandbox.commands().run_async(endless, options).get());
        THROWS(Thrown, sandbox.commands().start(endless, options).wait());
        CHECK(!sandbox.client().take_interrupt());
        CHECK(sandbox.files().exists("."));
    }
}

TEST(an_exception_waits_for_its_own_call_while_another_drives) {
    const e2b::Sandbox &sandbox = shared_sandbox();
    auto call = sandbox.commands().run_async(endless, throwing_on_output());
    while (!call.is_ready()) {
        CHECK(sandbox.files().exists("."));
    }
    THROWS(Thrown, call.get());

    bool has_thrown = false;
    e2b::CommandOptions options;
    options.keep_input_open = true;
    options.on_output = [&](e2b_channel, std::string_view) {
        has_thrown = true;
        throw Thrown();
    };
    const e2b::Command command = sandbox.commands().start("cat", options);
    sandbox.commands().send_input(command.pid(), "now");
    while (!has_thrown) {
        sandbox.client().process(-1);
    }
    THROWS(Thrown, command.wait());
}

TEST(an_exception_with_no_call_of_its_own_comes_out_of_the_one_that_drives) {
    const e2b::Sandbox &sandbox = shared_sandbox();
    sandbox.files().exists_async(".").then([](auto) { throw Thrown(); }).detach();
    THROWS(Thrown, drive_until_idle(sandbox.client()));
    sandbox.files().exists_async(".").then([](auto) { throw Thrown(); }).detach();
    THROWS(Thrown, sandbox.commands().run(endless));
    sandbox.commands().run_async(endless, throwing_on_output()).detach();
    THROWS(Thrown, drive_until_idle(sandbox.client()));
    CHECK(sandbox.files().exists("."));

    bool throws = true;
    e2b::ClientOptions options;
    options.on_log = [&](const e2b::LogEvent &event) {
        if (event.kind == E2B_LOG_REQUEST && std::exchange(throws, false)) {
            throw Thrown();
        }
    };
    const e2b::Sandbox logged = sandbox.copy_handle(e2b::Client(options));
    THROWS(Thrown, logged.commands().run(endless));
    CHECK(logged.files().exists("."));
}

TEST(the_programs_own_interrupt_outlasts_an_exception) {
    const e2b::Sandbox &sandbox = shared_sandbox();
    const auto interrupt_and_throw = [&](auto) {
        sandbox.client().interrupt();
        throw Thrown();
    };
    sandbox.files().exists_async(".").then(interrupt_and_throw).detach();
    THROWS(Thrown, drive_until_idle(sandbox.client()));
    CHECK(sandbox.client().take_interrupt());
}

TEST(blocking_in_a_lambda_is_an_error_of_the_outer_call) {
    const e2b::Sandbox &sandbox = shared_sandbox();
    e2b::CommandOptions options;
    options.on_start = [&](uint32_t) { sandbox.files().exists("."); };
    FAILS(E2B_ERROR_MISUSE, sandbox.commands().run(endless, options));
    options.on_start = [&](uint32_t) { sandbox.files().exists_async(".").get(); };
    FAILS(E2B_ERROR_MISUSE, sandbox.commands().run(endless, options));
}
