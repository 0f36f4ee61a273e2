/* That values pass between C++ and the library unchanged, with a call into each part of the SDK. */
#include "checks.hpp"

#include <e2b/bindings.hpp>

#include <array>
#include <fstream>

#include <sys/stat.h>

using namespace std::string_literals;

static std::string all_bytes() {
    std::string bytes = "\xC0\x80";
    for (int byte = 0; byte < 256; byte++) {
        bytes.push_back(static_cast<char>(byte));
    }
    return bytes;
}

TEST(an_error_has_its_details) {
    e2b::ClientOptions options;
    options.http_version = "3";
    FAILS(E2B_ERROR_CONFIGURATION, e2b::Client(options));
    e2b_error details{};
    try {
        shared_sandbox().files().read_async("missing").get();
    } catch (const e2b::Error &error) {
        details = error.details();
        CHECK_TEXT(error.what(), details.message);
    }
    CHECK(details.kind == E2B_ERROR_NOT_FOUND && details.http_status == 404);
}

TEST(a_partial_result_comes_with_its_error) {
    const auto files = shared_sandbox().files();
    files.write("poem", "roses are red\n");
    const std::vector<e2b::PathEdit> edits = {{"poem", {"roses are blue", "violets", false}}};
    e2b::FileEditManyOptions options;
    options.explain_mismatch = true;
    std::string nearest;
    try {
        files.edit_many(edits, options);
    } catch (const e2b::ErrorWith<e2b::EditReport> &error) {
        nearest = error.result().text;
    }
    CHECK(nearest.find("roses are red") != nearest.npos);
}

TEST(bytes_pass_unchanged) {
    const e2b::Sandbox &sandbox = shared_sandbox();
    const std::string bytes = all_bytes();
    sandbox.files().write("bytes", std::vector<unsigned char>(bytes.begin(), bytes.end()));
    CHECK(sandbox.files().read("bytes").data == bytes);
    sandbox.files().replace("bytes", std::array{std::byte{0}, std::byte{255}});
    CHECK(sandbox.files().read("bytes").data == "\0\xFF"s);
    const unsigned char raw[] = {1, 0, 2};
    CHECK(e2b::Bytes(raw).size() == 3 && e2b::Bytes("text").size() == 4);
    sandbox.files().write("bytes", std::vector<char>());
    CHECK(sandbox.files().read("bytes").data.empty());

    e2b::CommandOptions options;
    options.input = bytes;
    CHECK(sandbox.commands().run("cat", options).out.data == bytes);
}

TEST(text_is_never_cut_at_a_nul) {
    const e2b::Sandbox &sandbox = shared_sandbox();
    e2b::SandboxOptions options;
    options.template_id = "t";
    options.metadata = {{"k\0ey"s, "\0a\0\0b"s}};
    const std::string json = e2b::to_json(options);
    CHECK_TEXT(json.c_str(),
               R"({"templateID":"t","metadata":{"k\u0000ey":"\u0000a\u0000\u0000b"}})");
    CHECK(e2b::from_json<e2b::SandboxOptions>(json).metadata == options.metadata);

    sandbox.files().write("cut", "");
    THROWS(e2b::Error, sandbox.files().read("cut\0short"s));
    CHECK(sandbox.files().exists(std::string_view("cutlery").substr(0, 3)));
}

TEST(what_is_not_set_is_left_out_and_what_is_empty_is_not) {
    e2b::SandboxOptions options;
    options.template_id = "t";
    CHECK_TEXT(e2b::to_json(options).c_str(), R"({"templateID":"t"})");
    options.auto_pause = false;
    options.env_vars = std::map<std::string, std::string>();
    options.network.emplace().deny_out = {"a", "b"};
    const e2b::SandboxOptions copy = options;
    options.network->deny_out.clear();
    options.network.reset();
    CHECK(!options.network.has_value() && copy.network.has_value());
    cJSON *json = cJSON_Parse(e2b::to_json(copy).c_str());
    CHECK_JSON(json, R"({"templateID": "t", "autoPause": false, "envVars": {},
                         "network": {"denyOut": ["a", "b"]}})");
    cJSON_Delete(json);
}

TEST(an_empty_function_is_no_callback) {
    void (*none)(e2b_channel, std::string_view) = nullptr;
    e2b::CommandOptions options;
    options.on_output = none;
    CHECK(shared_sandbox().commands().run("echo kept", options).out.data == "kept\n");
}

TEST(sources_and_sinks_are_lambdas_each_with_its_own_state) {
    const auto files = shared_sandbox().files();
    std::vector<e2b::Part> parts;
    for (const std::string name : {"first", "second"}) {
        e2b::Part &part = parts.emplace_back();
        part.filename = name;
        part.content.read = [rest = name](char *buffer, size_t, size_t &size) mutable {
            size = rest.copy(buffer, 1);
            rest.erase(0, 1);
            return rest.empty() ? E2B_STOP : E2B_CONTINUE;
        };
    }
    CHECK(files.write_parts(parts).at(1).name == "second");

    std::string heard;
    int64_t progress = 0;
    e2b::FileReadOptions options;
    options.sink.write = [&](std::string_view data) { heard += data; };
    options.call.on_progress = [&](int64_t done, int64_t) { progress = done; };
    files.read("first", options);
    files.read("second", options);
    CHECK(heard == "firstsecond" && progress == 6);

    parts[0].content.read = [](char *, size_t, size_t &) -> e2b_flow { throw Thrown(); };
    THROWS(Thrown, files.write_parts(parts));
    THROWS(Thrown, files.write_parts_async(parts).get());
}

TEST(a_watch_gives_its_events) {
    const auto files = shared_sandbox().files();
    files.make_dir("watched");
    std::string name;
    e2b::FileWatchOptions options;
    options.on_start = [&] { files.make_dir_async("watched/new").detach(); };
    options.on_event = [&](const e2b::FilesystemEvent &event) {
        name = event.name;
        return E2B_STOP;
    };
    files.watch("watched", options);
    CHECK(name == "new" && files.list("watched").at(0).type == E2B_FILESYSTEM_FILE_TYPE_DIRECTORY);
}

TEST(a_forward_gives_its_ports_and_its_failures) {
    e2b::PortPair seen;
    e2b::ForwardOptions options;
    options.on_listening = [&](e2b::PortPair ports) {
        seen = ports;
        throw Thrown();
    };
    THROWS(Thrown, shared_sandbox().forward({{0, 8000}}, options));
    CHECK(seen.local > 0 && seen.remote == 8000);

    /* As the library would call it. A real refusal needs a confined mock. */
    e2b_status kind = E2B_OK;
    options.on_failure = [&](e2b::PortPair, const e2b::Error &error) { kind = error.kind(); };
    e2b::detail::ToC lender;
    const auto lent = lender.value<e2b_forward_options>(options);
    e2b_error refused{};
    refused.kind = E2B_ERROR_PORT_CLOSED;
    lent.on_failure(lent.context, {}, &refused);
    CHECK_STATUS(kind, E2B_ERROR_PORT_CLOSED);
}

TEST(a_struct_may_hold_its_own_kind) {
    const e2b::Chart chart = e2b::chart_parse(
        R"({"type": "superchart", "elements": [{"type": "pie", "elements": [{"angle": 90}]}]})");
    CHECK(chart.charts.at(0).elements.at(0).angle == 90);
}

TEST(a_queue_of_input_takes_temporaries) {
    const auto commands = shared_sandbox().commands();
    e2b::CommandOptions options;
    options.keep_input_open = true;
    const e2b::Command command = commands.start("cat", options);
    const e2b::CommandInput input = commands.input_open(command.pid());
    input.write_async(all_bytes()).detach();
    input.write("end");
    input.close();
    CHECK(command.wait().out.data == all_bytes() + "end");
}

TEST(jobs_and_code) {
    e2b::SandboxOptions options;
    options.template_id = E2B_CODE_TEMPLATE;
    const e2b::Sandbox sandbox = e2b::Client().sandboxes().create(options);
    const e2b::CodeResult result = sandbox.code().run("6 * 7");
    CHECK(result.results.at(0).text == "42" && e2b::code_result_text(result) == "42");

    e2b::JobOptions job;
    job.id = e2b::job_make_id(nullptr);
    job.envs["WORD"] = "done";
    job.read.wait_ms = E2B_NO_TIMEOUT;
    const e2b::JobReport report = sandbox.jobs().start("echo $WORD; exit 3", job);
    CHECK(report.job.id == job.id && report.job.exit_code == 3 && report.out.data == "done\n");
}

TEST(trees_and_workspaces) {
    const e2b::Sandbox &sandbox = shared_sandbox();
    CHECK(mkdir("project", 0700) == 0);
    std::ofstream("project/taken") << "one\n";
    std::ofstream("project/left") << "two\n";
    e2b::TreeOptions options;
    options.ignore = {"left"};
    CHECK(sandbox.trees().upload("project", "tree", options).files == 1);

    CHECK(sandbox.workspaces().push("project", "workspace").files == 2);
    sandbox.files().remove("workspace/left");
    const e2b::WorkspaceChange change = sandbox.workspaces().diff("workspace").files.at(0);
    CHECK(change.path == "left" && change.status == E2B_WORKSPACE_DELETED);
}

TEST(a_dockerfile_is_read_changed_and_built) {
    e2b::Template definition = e2b::template_parse_dockerfile("FROM debian\nRUN echo one\n");
    CHECK(definition.from_image == "debian" && !definition.from_template);
    definition.steps.emplace_back().run = "echo two";

    std::string log;
    e2b::TemplateOptions options;
    options.on_log = [&](const e2b::ApiBuildLogEntry &entry) { log += entry.message; };
    const e2b::Client client;
    client.templates().build("from-cpp", definition, options);
    CHECK(log.find("echo one") < log.find("echo two") && log.find("echo two") != log.npos);
    CHECK(client.templates().exists("from-cpp"));
}

TEST(volumes_secrets_and_pages) {
    const e2b::Client client;
    const std::string volume = client.volumes().create("from-cpp").volume_id;
    e2b::Source content;
    content.bytes = all_bytes();
    client.volumes().file_write(volume, "/bytes", content);
    const e2b::VolumeHandle handle = e2b::Client().volumes().connect(volume);
    CHECK(handle.read("/bytes") == all_bytes());

    for (const char *name : {"one", "two", "three"}) {
        CHECK(client.secrets().create(name, "hidden").name == name);
    }
    e2b::SecretsListRequest request;
    request.limit = 1;
    size_t count = 0;
    e2b::secrets_list_each_page(client, request, [&](auto page) { count += page.body.size(); });
    CHECK(count == 3);
    THROWS(Thrown, e2b::secrets_list_each_page(client, request, [](auto) { throw Thrown(); }));
}

TEST(a_binding_streams_the_messages_that_a_lambda_fills_in) {
    const e2b::Sandbox &sandbox = shared_sandbox();
    e2b::CommandOptions options;
    options.keep_input_open = true;
    const e2b::Command command = sandbox.commands().start("cat", options);

    e2b::ProcessStreamInputRequest request;
    request.sandbox = sandbox.get_access();
    request.next_message = [&, sent = 0](e2b::ProcessStreamInputRequestParams &message) mutable {
        if (sent == 0) {
            message.start.emplace().process.emplace().pid = command.pid();
        } else if (sent < 3) {
            message.data.emplace().input.emplace().stdin_ = all_bytes();
        }
        return sent++ < 3 ? E2B_CONTINUE : E2B_STOP;
    };
    CHECK(e2b::process_stream_input(sandbox.client(), request).status == 200);
    sandbox.commands().close_input(command.pid());
    CHECK(command.wait().out.data == all_bytes() + all_bytes());
}
