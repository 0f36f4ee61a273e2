/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
#include "tools/tool.h"

#include "../src/tables.h"

const e2b__tool e2b__tools[] = {
    {
        .name = "api_health",
        .group = "api",
        .risk = E2B__RISK_READ,
        .operation = &e2b__api_health_operation,
        .definition =
            "{\"name\":\"api_health\",\"title\":\"Check the API\",\"description\":\"Checks that "
            "E2B's API is reachable. It takes no key, so success says nothing about whether yours "
            "is valid.\",\"inputSchema\":{\"type\":\"object\",\"properties\":{}},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "builds_get",
        .group = "builds",
        .risk = E2B__RISK_READ,
        .operation = &e2b__builds_get_operation,
        .definition =
            "{\"name\":\"builds_get\",\"title\":\"Get a build\",\"description\":\"Returns a "
            "build's status, times and cause of failure from its id alone. For its log, use "
            "templates_get_build_logs. E2B may change or withdraw this route.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"buildID\":{\"type\":\"string\",\"description\":\"The build's UUID, "
            "as given when it was registered or listed.\"}},\"required\":[\"buildID\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "builds_list",
        .group = "builds",
        .risk = E2B__RISK_READ,
        .operation = &e2b__builds_list_operation,
        .definition =
            "{\"name\":\"builds_list\",\"title\":\"List builds\",\"description\":\"Lists builds "
            "across all the team's templates a page at a time, optionally by template or status. "
            "Statuses here are building, success and failed, unlike those of "
            "templates_get_build_status. E2B may change or withdraw this route.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"build_id_or_template\":{\"type\":\"string\",\"description\":\"Keep "
            "only the build with this id, or the builds of this template id or name.\"},"
            "\"statuses\":{\"type\":\"array\",\"items\":{\"type\":\"string\","
            "\"enum\":[\"building\",\"failed\",\"success\"]},\"description\":\"Keep only builds "
            "in these states.\"},\"limit\":{\"type\":\"integer\",\"description\":\"Most items on "
            "one page. Default: 50. From 1 to 100.\"},\"cursor\":{\"type\":\"string\","
            "\"description\":\"The previous page's nextCursor, unchanged. Leave it out for the "
            "first page.\"}}},\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "builds_list_statuses",
        .group = "builds",
        .risk = E2B__RISK_READ,
        .operation = &e2b__builds_list_statuses_operation,
        .definition =
            "{\"name\":\"builds_list_statuses\",\"title\":\"Check several builds\","
            "\"description\":\"Returns the status (building, success or failed) of up to 100 "
            "builds in one call, with the cause of any failure. E2B may change or withdraw this "
            "route.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"build_ids\":{\"type\":\"array\",\"items\":{\"type\":\"string\"},"
            "\"description\":\"UUIDs of the builds to report on. At most 100 items.\"}},"
            "\"required\":[\"build_ids\"]},\"annotations\":{\"readOnlyHint\":true,"
            "\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "envd_get_environment_variables",
        .group = "envd",
        .risk = E2B__RISK_READ,
        .operation = &e2b__envd_get_environment_variables_operation,
        .definition =
            "{\"name\":\"envd_get_environment_variables\",\"title\":\"Read environment "
            "variables\",\"description\":\"Returns the sandbox-wide environment variables that "
            "every new process inherits. Variables passed to one process, or exported in a shell, "
            "are not among them.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The id of the "
            "sandbox, which must be running.\"}},\"required\":[\"sandboxID\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "envd_health",
        .group = "envd",
        .risk = E2B__RISK_READ,
        .operation = &e2b__envd_health_operation,
        .definition =
            "{\"name\":\"envd_health\",\"title\":\"Check a sandbox responds\","
            "\"description\":\"Checks that the daemon inside a sandbox answers. A 502 usually "
            "means that the sandbox is paused or gone, and sandboxes_get tells which. Like any "
            "traffic, it can wake a sandbox that has autoResume on.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The id of the "
            "sandbox, which must be running.\"}},\"required\":[\"sandboxID\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "envd_metrics",
        .group = "envd",
        .risk = E2B__RISK_READ,
        .operation = &e2b__envd_metrics_operation,
        .definition =
            "{\"name\":\"envd_metrics\",\"title\":\"Sample resource use\",\"description\":\"Takes "
            "a sample of a running sandbox's CPU, memory and disk use right now, with sizes in "
            "bytes. Recent versions also list the processes killed for lack of memory. For "
            "history, use sandboxes_get_metrics.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The id of the "
            "sandbox, which must be running.\"}},\"required\":[\"sandboxID\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "events_list",
        .group = "events",
        .risk = E2B__RISK_READ,
        .operation = &e2b__events_list_operation,
        .definition =
            "{\"name\":\"events_list\",\"title\":\"List events\",\"description\":\"Lists what has "
            "happened to the team's sandboxes: created, paused, resumed, updated, checkpointed "
            "and killed. It gives the newest 10 unless told otherwise; raise offset for more. For "
            "one sandbox, use events_list_by_sandbox.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"offset\":{\"type\":\"integer\",\"description\":\"Events to skip. "
            "For the next page, pass the number received so far. Default: 0. At least 0.\"},"
            "\"limit\":{\"type\":\"integer\",\"description\":\"Most events on one page. Default: "
            "10. From 1 to 100.\"},\"orderAsc\":{\"type\":\"boolean\",\"description\":\"True puts "
            "the oldest first, false the newest. Default: false.\"},\"types\":{\"type\":\"array\","
            "\"items\":{\"type\":\"string\"},\"description\":\"Keep only these kinds of event. "
            "Each is \\\"sandbox.lifecycle.\\\" followed by created, killed, paused, resumed, "
            "updated or checkpointed.\"}}},\"annotations\":{\"readOnlyHint\":true,"
            "\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "events_list_by_sandbox",
        .group = "events",
        .risk = E2B__RISK_READ,
        .operation = &e2b__events_list_by_sandbox_operation,
        .definition =
            "{\"name\":\"events_list_by_sandbox\",\"title\":\"List a sandbox's events\","
            "\"description\":\"Lists what has happened to one sandbox, which is how to learn when "
            "it was paused or killed. It gives the newest 10 unless told otherwise; raise offset "
            "for more.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The sandbox's "
            "id, as given when it was created or listed.\"},\"offset\":{\"type\":\"integer\","
            "\"description\":\"Events to skip. For the next page, pass the number received so "
            "far. Default: 0. At least 0.\"},\"limit\":{\"type\":\"integer\","
            "\"description\":\"Most events on one page. Default: 10. From 1 to 100.\"},"
            "\"orderAsc\":{\"type\":\"boolean\",\"description\":\"True puts the oldest first, "
            "false the newest. Default: false.\"},\"types\":{\"type\":\"array\","
            "\"items\":{\"type\":\"string\"},\"description\":\"Keep only these kinds of event. "
            "Each is \\\"sandbox.lifecycle.\\\" followed by created, killed, paused, resumed, "
            "updated or checkpointed.\"}},\"required\":[\"sandboxID\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "files_compose",
        .group = "files",
        .risk = E2B__RISK_DESTRUCTIVE,
        .operation = &e2b__files_compose_operation,
        .definition =
            "{\"name\":\"files_compose\",\"title\":\"Join files\",\"description\":\"Joins files "
            "in a sandbox, in the order given, into one destination file, and then deletes the "
            "sources. Use it to put together a large file that files_upload wrote in parts.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The id of the "
            "sandbox, which must be running.\"},\"source_paths\":{\"type\":\"array\","
            "\"items\":{\"type\":\"string\"},\"description\":\"The parts, first to last. They are "
            "deleted once joined.\"},\"destination\":{\"type\":\"string\",\"description\":\"Path "
            "that the joined file gets.\"},\"username\":{\"type\":\"string\","
            "\"description\":\"Account whose home relative paths start at, and who owns the "
            "result. Leave it out for the template's user.\"}},\"required\":[\"sandboxID\","
            "\"source_paths\",\"destination\"]},\"annotations\":{\"readOnlyHint\":false,"
            "\"destructiveHint\":true,\"idempotentHint\":false,\"openWorldHint\":false}}",
    },
    {
        .name = "files_download",
        .group = "files",
        .risk = E2B__RISK_READ,
        .operation = &e2b__files_download_operation,
        .definition =
            "{\"name\":\"files_download\",\"title\":\"Read a file\",\"description\":\"Reads a "
            "file from a running sandbox, following symbolic links. For a large file, get its "
            "size with filesystem_stat and read a range at a time. A directory is refused: use "
            "filesystem_list_dir. Returns content, as text or as base64, whichever encoding "
            "says.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The id of the "
            "sandbox, which must be running.\"},\"path\":{\"type\":\"string\","
            "\"description\":\"Where the file is in the sandbox. A relative or ~/ path starts at "
            "the user's home. Only a multipart upload can do without it.\"},"
            "\"username\":{\"type\":\"string\",\"description\":\"Account whose home a relative "
            "path starts at, and who owns what is written. It does not restrict access. Leave it "
            "out for the template's user.\"},\"range\":{\"type\":\"string\","
            "\"description\":\"Part of the file to read, as inclusive byte positions: bytes=0-999 "
            "is the first 1,000 bytes and bytes=-1000 the last. Matching "
            "^bytes=[0-9]*-[0-9]*$.\"}},\"required\":[\"sandboxID\",\"path\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "files_upload",
        .group = "files",
        .risk = E2B__RISK_WRITE,
        .operation = &e2b__files_upload_operation,
        .definition =
            "{\"name\":\"files_upload\",\"title\":\"Write a file\",\"description\":\"Writes a "
            "file in a running sandbox, creating missing parent directories. A file already at "
            "that path is replaced without warning, along with its metadata; there is no "
            "appending. Always give path unless the upload is multipart.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The id of the "
            "sandbox, which must be running.\"},\"path\":{\"type\":\"string\","
            "\"description\":\"Where the file is in the sandbox. A relative or ~/ path starts at "
            "the user's home. Only a multipart upload can do without it.\"},"
            "\"username\":{\"type\":\"string\",\"description\":\"Account whose home a relative "
            "path starts at, and who owns what is written. It does not restrict access. Leave it "
            "out for the template's user.\"},\"metadata\":{\"type\":\"object\",\"properties\":{},"
            "\"description\":\"Labels to store with the file, in place of any it had. Keys are "
            "lowercased, values are printable ASCII, and 4,096 bytes fit in all. Each matching ^[ "
            "-~]*$. Any keys, each with a value of type string.\"},"
            "\"content\":{\"type\":\"string\",\"description\":\"The file's whole contents.\"},"
            "\"encoding\":{\"type\":\"string\",\"enum\":[\"utf8\",\"base64\"],"
            "\"description\":\"How the bytes beside this are written. Default: \\\"utf8\\\", "
            "which is plain text.\"}},\"required\":[\"sandboxID\",\"content\",\"path\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "filesystem_create_dir",
        .group = "filesystem",
        .risk = E2B__RISK_WRITE,
        .operation = &e2b__filesystem_create_dir_operation,
        .definition =
            "{\"name\":\"filesystem_create_dir\",\"title\":\"Create a directory\","
            "\"description\":\"Creates a directory in a sandbox, with any missing parents. Unlike "
            "mkdir -p, it fails with already_exists if the directory is there. files_upload makes "
            "parents by itself.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The id of the "
            "sandbox, which must be running.\"},\"user\":{\"type\":\"string\","
            "\"description\":\"Account in the sandbox to act as, such as user or root. Defaults "
            "to the template's.\"},\"path\":{\"type\":\"string\",\"description\":\"Directory to "
            "create, with any missing parents. A relative path starts at the user's home.\"}},"
            "\"required\":[\"sandboxID\",\"path\"]},\"annotations\":{\"readOnlyHint\":false,"
            "\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "filesystem_create_watcher",
        .group = "filesystem",
        .risk = E2B__RISK_WRITE,
        .operation = &e2b__filesystem_create_watcher_operation,
        .definition =
            "{\"name\":\"filesystem_create_watcher\",\"title\":\"Create a directory watcher\","
            "\"description\":\"Starts collecting the changes in a sandbox directory and returns a "
            "watcher id. Fetch them with filesystem_get_watcher_events, and stop with "
            "filesystem_remove_watcher.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The id of the "
            "sandbox, which must be running.\"},\"user\":{\"type\":\"string\","
            "\"description\":\"Account in the sandbox to act as, such as user or root. Defaults "
            "to the template's.\"},\"path\":{\"type\":\"string\",\"description\":\"Existing "
            "directory to watch, not a file. A relative path starts at the user's home.\"},"
            "\"recursive\":{\"type\":\"boolean\",\"description\":\"Watch its subdirectories "
            "too.\"},\"includeEntry\":{\"type\":\"boolean\",\"description\":\"Attach the entry's "
            "details to create, write and chmod events. Needs envd 0.6.3.\"},"
            "\"allowNetworkMounts\":{\"type\":\"boolean\",\"description\":\"Accept a directory on "
            "a network mount, where changes may go unreported. Needs envd 0.6.4.\"}},"
            "\"required\":[\"sandboxID\"]},\"annotations\":{\"readOnlyHint\":false,"
            "\"destructiveHint\":false,\"idempotentHint\":false,\"openWorldHint\":false}}",
    },
    {
        .name = "filesystem_get_watcher_events",
        .group = "filesystem",
        .risk = E2B__RISK_READ,
        .operation = &e2b__filesystem_get_watcher_events_operation,
        .definition =
            "{\"name\":\"filesystem_get_watcher_events\",\"title\":\"Fetch watcher events\","
            "\"description\":\"Returns the changes that a watcher from filesystem_create_watcher "
            "has collected since the last fetch, without waiting. Each event is handed out only "
            "once. A rename comes as a rename of the old name and a create of the new.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The id of the "
            "sandbox, which must be running.\"},\"user\":{\"type\":\"string\","
            "\"description\":\"Account in the sandbox to act as, such as user or root. Defaults "
            "to the template's.\"},\"watcherId\":{\"type\":\"string\",\"description\":\"Id "
            "returned when the watcher was created.\"}},\"required\":[\"sandboxID\","
            "\"watcherId\"]},\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":false,\"openWorldHint\":false}}",
    },
    {
        .name = "filesystem_list_dir",
        .group = "filesystem",
        .risk = E2B__RISK_READ,
        .operation = &e2b__filesystem_list_dir_operation,
        .definition =
            "{\"name\":\"filesystem_list_dir\",\"title\":\"List a directory\","
            "\"description\":\"Lists a sandbox directory, hidden files included, one level deep "
            "unless depth says more. It does not descend into linked directories and is not paged,"
            " so keep depth small. One name that is not UTF-8 fails the whole listing.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The id of the "
            "sandbox, which must be running.\"},\"user\":{\"type\":\"string\","
            "\"description\":\"Account in the sandbox to act as, such as user or root. Defaults "
            "to the template's.\"},\"path\":{\"type\":\"string\",\"description\":\"Directory to "
            "list. An empty, relative or ~/ path starts at the user's home.\"},"
            "\"depth\":{\"type\":\"integer\",\"description\":\"Levels to descend. Both 0 and 1 "
            "give the direct children only.\"}},\"required\":[\"sandboxID\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "filesystem_move",
        .group = "filesystem",
        .risk = E2B__RISK_WRITE,
        .operation = &e2b__filesystem_move_operation,
        .definition =
            "{\"name\":\"filesystem_move\",\"title\":\"Move or rename\",\"description\":\"Moves "
            "or renames a file or directory in a sandbox, creating the destination's parents. The "
            "destination is the whole new path, not a directory to move into, and a file already "
            "there is replaced without warning.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The id of the "
            "sandbox, which must be running.\"},\"user\":{\"type\":\"string\","
            "\"description\":\"Account in the sandbox to act as, such as user or root. Defaults "
            "to the template's.\"},\"source\":{\"type\":\"string\",\"description\":\"File or "
            "directory to move. A relative path starts at the user's home.\"},"
            "\"destination\":{\"type\":\"string\",\"description\":\"Its whole new path, name "
            "included. A file already there is replaced.\"}},\"required\":[\"sandboxID\","
            "\"source\",\"destination\"]},\"annotations\":{\"readOnlyHint\":false,"
            "\"destructiveHint\":false,\"idempotentHint\":false,\"openWorldHint\":false}}",
    },
    {
        .name = "filesystem_remove",
        .group = "filesystem",
        .risk = E2B__RISK_DESTRUCTIVE,
        .operation = &e2b__filesystem_remove_operation,
        .definition =
            "{\"name\":\"filesystem_remove\",\"title\":\"Delete a path\","
            "\"description\":\"Deletes a file, or a directory and all that it holds, from a "
            "sandbox for good, as rm -rf does. It succeeds on a missing path too, so success does "
            "not show that the path was right.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The id of the "
            "sandbox, which must be running.\"},\"user\":{\"type\":\"string\","
            "\"description\":\"Account in the sandbox to act as, such as user or root. Defaults "
            "to the template's.\"},\"path\":{\"type\":\"string\",\"description\":\"File, or "
            "directory with all it holds, to delete. A relative path starts at the user's home, "
            "and an empty one is the home directory itself.\"}},\"required\":[\"sandboxID\","
            "\"path\"]},\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":true,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "filesystem_remove_watcher",
        .group = "filesystem",
        .risk = E2B__RISK_WRITE,
        .operation = &e2b__filesystem_remove_watcher_operation,
        .definition =
            "{\"name\":\"filesystem_remove_watcher\",\"title\":\"Remove a directory watcher\","
            "\"description\":\"Stops a watcher made by filesystem_create_watcher and discards "
            "events not yet fetched. No file is touched.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The id of the "
            "sandbox, which must be running.\"},\"user\":{\"type\":\"string\","
            "\"description\":\"Account in the sandbox to act as, such as user or root. Defaults "
            "to the template's.\"},\"watcherId\":{\"type\":\"string\",\"description\":\"Id "
            "returned when the watcher was created.\"}},\"required\":[\"sandboxID\","
            "\"watcherId\"]},\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":false,"
            "\"idempotentHint\":false,\"openWorldHint\":false}}",
    },
    {
        .name = "filesystem_stat",
        .group = "filesystem",
        .risk = E2B__RISK_READ,
        .operation = &e2b__filesystem_stat_operation,
        .definition =
            "{\"name\":\"filesystem_stat\",\"title\":\"Describe a path\","
            "\"description\":\"Returns the type, size in bytes, permissions, owner and "
            "modification time of a path in a sandbox. A symbolic link has its target's type but "
            "its own size. A missing path gives not_found, so this also tests for existence.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The id of the "
            "sandbox, which must be running.\"},\"user\":{\"type\":\"string\","
            "\"description\":\"Account in the sandbox to act as, such as user or root. Defaults "
            "to the template's.\"},\"path\":{\"type\":\"string\",\"description\":\"Path to "
            "describe. A relative or ~/ path starts at the user's home.\"}},"
            "\"required\":[\"sandboxID\"]},\"annotations\":{\"readOnlyHint\":true,"
            "\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "filesystem_watch_dir",
        .group = "filesystem",
        .risk = E2B__RISK_READ,
        .operation = &e2b__filesystem_watch_dir_operation,
        .definition =
            "{\"name\":\"filesystem_watch_dir\",\"title\":\"Watch a directory\","
            "\"description\":\"Streams the changes in a sandbox directory, after a start event, "
            "for as long as the call stays open. Changes made before or after are missed. To "
            "collect them between calls, use filesystem_create_watcher. Returns {events, "
            "finished} when the stream ends or after waitMs; finished is false if it was still "
            "going, and what it sends after that is lost.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The id of the "
            "sandbox, which must be running.\"},\"user\":{\"type\":\"string\","
            "\"description\":\"Account in the sandbox to act as, such as user or root. Defaults "
            "to the template's.\"},\"path\":{\"type\":\"string\",\"description\":\"Existing "
            "directory to watch, not a file. A relative path starts at the user's home.\"},"
            "\"recursive\":{\"type\":\"boolean\",\"description\":\"Watch its subdirectories "
            "too.\"},\"includeEntry\":{\"type\":\"boolean\",\"description\":\"Attach the entry's "
            "details to create, write and chmod events. Needs envd 0.6.3.\"},"
            "\"allowNetworkMounts\":{\"type\":\"boolean\",\"description\":\"Accept a directory on "
            "a network mount, where changes may go unreported. Needs envd 0.6.4.\"},"
            "\"waitMs\":{\"type\":\"integer\",\"description\":\"Milliseconds to collect events "
            "before hanging up. Default: 45000.\"}},\"required\":[\"sandboxID\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "interpreter_create_context",
        .group = "interpreter",
        .risk = E2B__RISK_WRITE,
        .operation = &e2b__interpreter_create_context_operation,
        .definition =
            "{\"name\":\"interpreter_create_context\",\"title\":\"Create a code context\","
            "\"description\":\"Starts a separate kernel, with its own variables and working "
            "directory, in a code interpreter sandbox. Pass its id to interpreter_execute as "
            "context_id. Each language already has a default context, so this is needed only to "
            "keep state apart or to run side by side.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The id of the "
            "sandbox, which must be running.\"},\"language\":{\"type\":\"string\","
            "\"description\":\"One of python, javascript, typescript, r, java and bash. Default: "
            "\\\"python\\\".\"},\"cwd\":{\"type\":\"string\",\"description\":\"Directory that its "
            "code runs in. Default: \\\"/home/user\\\".\"}},\"required\":[\"sandboxID\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":false,"
            "\"idempotentHint\":false,\"openWorldHint\":false}}",
    },
    {
        .name = "interpreter_execute",
        .group = "interpreter",
        .risk = E2B__RISK_DESTRUCTIVE,
        .operation = &e2b__interpreter_execute_operation,
        .definition =
            "{\"name\":\"interpreter_execute\",\"title\":\"Run code\",\"description\":\"Runs code "
            "as a notebook cell, in Python unless a language or context is given, and streams its "
            "output, results and images. The sandbox must come from code-interpreter-v1 or a "
            "template built on it; elsewhere use process_start. Variables persist from run to run "
            "in a context, and an exception is an error event, not a failed call. Leaving before "
            "the end interrupts the code. Returns {events, finished} when the stream ends or "
            "after waitMs; finished is false if it was still going, and what it sends after that "
            "is lost.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The id of the "
            "sandbox, which must be running.\"},\"code\":{\"type\":\"string\","
            "\"description\":\"Source to run as one notebook cell. Its last expression is the "
            "main result.\"},\"context_id\":{\"type\":\"string\",\"description\":\"Context to run "
            "in. Give this or language, never both.\"},\"language\":{\"type\":\"string\","
            "\"description\":\"Run in the default context of this language: python, javascript, "
            "typescript, r, java or bash. With neither this nor context_id, the code is "
            "Python.\"},\"env_vars\":{\"type\":\"object\",\"properties\":{},"
            "\"description\":\"Environment variables that hold for this run only. Any keys, each "
            "with a value of type string.\"},\"waitMs\":{\"type\":\"integer\","
            "\"description\":\"Milliseconds to collect events before hanging up. Default: "
            "45000.\"}},\"required\":[\"sandboxID\",\"code\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":true,"
            "\"idempotentHint\":false,\"openWorldHint\":true}}",
    },
    {
        .name = "interpreter_health",
        .group = "interpreter",
        .risk = E2B__RISK_READ,
        .operation = &e2b__interpreter_health_operation,
        .definition =
            "{\"name\":\"interpreter_health\",\"title\":\"Check the code interpreter\","
            "\"description\":\"Checks that a sandbox's code interpreter answers. Only sandboxes "
            "from code-interpreter-v1, or a template built on it, have one; on base this gives "
            "502.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The id of the "
            "sandbox, which must be running.\"}},\"required\":[\"sandboxID\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "interpreter_list_contexts",
        .group = "interpreter",
        .risk = E2B__RISK_READ,
        .operation = &e2b__interpreter_list_contexts_operation,
        .definition =
            "{\"name\":\"interpreter_list_contexts\",\"title\":\"List code contexts\","
            "\"description\":\"Lists the kernels in a code interpreter sandbox with id, language "
            "and directory, the default ones included.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The id of the "
            "sandbox, which must be running.\"}},\"required\":[\"sandboxID\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "interpreter_remove_context",
        .group = "interpreter",
        .risk = E2B__RISK_DESTRUCTIVE,
        .operation = &e2b__interpreter_remove_context_operation,
        .definition =
            "{\"name\":\"interpreter_remove_context\",\"title\":\"Remove a code context\","
            "\"description\":\"Shuts a kernel down for good, losing its variables and any running "
            "code; files remain. To clear it but keep its id, use interpreter_restart_context.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The id of the "
            "sandbox, which must be running.\"},\"contextID\":{\"type\":\"string\","
            "\"description\":\"The context's id, as given when it was created or listed.\"}},"
            "\"required\":[\"sandboxID\",\"contextID\"]},\"annotations\":{\"readOnlyHint\":false,"
            "\"destructiveHint\":true,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "interpreter_restart_context",
        .group = "interpreter",
        .risk = E2B__RISK_DESTRUCTIVE,
        .operation = &e2b__interpreter_restart_context_operation,
        .definition =
            "{\"name\":\"interpreter_restart_context\",\"title\":\"Restart a code context\","
            "\"description\":\"Restarts a kernel, which aborts running code and loses its "
            "variables and imports. Files and the context's id remain. Use it when "
            "interpreter_execute is stuck.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The id of the "
            "sandbox, which must be running.\"},\"contextID\":{\"type\":\"string\","
            "\"description\":\"The context's id, as given when it was created or listed.\"}},"
            "\"required\":[\"sandboxID\",\"contextID\"]},\"annotations\":{\"readOnlyHint\":false,"
            "\"destructiveHint\":true,\"idempotentHint\":false,\"openWorldHint\":false}}",
    },
    {
        .name = "process_close_stdin",
        .group = "process",
        .risk = E2B__RISK_WRITE,
        .operation = &e2b__process_close_stdin_operation,
        .definition =
            "{\"name\":\"process_close_stdin\",\"title\":\"Close standard input\","
            "\"description\":\"Closes a process's standard input for good, so that it reads end "
            "of file. It fails on a process with a terminal: send that one byte 4 (Ctrl-D) with "
            "process_send_input.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The id of the "
            "sandbox, which must be running.\"},\"process\":{\"type\":\"object\","
            "\"properties\":{\"pid\":{\"type\":\"integer\",\"description\":\"Process id, from the "
            "start event or the process list. Not together with tag.\"},"
            "\"tag\":{\"type\":\"string\",\"description\":\"Label given at the start. Prefer pid: "
            "with several tagged processes, a tag may not be found. Not together with pid.\"}},"
            "\"description\":\"The process, which must have no terminal.\"}},"
            "\"required\":[\"sandboxID\",\"process\"]},\"annotations\":{\"readOnlyHint\":false,"
            "\"destructiveHint\":false,\"idempotentHint\":false,\"openWorldHint\":false}}",
    },
    {
        .name = "process_connect",
        .group = "process",
        .risk = E2B__RISK_READ,
        .operation = &e2b__process_connect_operation,
        .definition =
            "{\"name\":\"process_connect\",\"title\":\"Follow a process\","
            "\"description\":\"Streams a running process's output from now on, and then its end; "
            "earlier output is never replayed. For 30 seconds after a process exits this still "
            "gives its exit code, and later not_found. Leaving does not stop the process. Returns "
            "{events, finished} when the stream ends or after waitMs; finished is false if it was "
            "still going, and what it sends after that is lost.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The id of the "
            "sandbox, which must be running.\"},\"process\":{\"type\":\"object\","
            "\"properties\":{\"pid\":{\"type\":\"integer\",\"description\":\"Process id, from the "
            "start event or the process list. Not together with tag.\"},"
            "\"tag\":{\"type\":\"string\",\"description\":\"Label given at the start. Prefer pid: "
            "with several tagged processes, a tag may not be found. Not together with pid.\"}},"
            "\"description\":\"The process to follow.\"},\"waitMs\":{\"type\":\"integer\","
            "\"description\":\"Milliseconds to collect events before hanging up. Default: "
            "45000.\"}},\"required\":[\"sandboxID\",\"process\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "process_list",
        .group = "process",
        .risk = E2B__RISK_READ,
        .operation = &e2b__process_list_operation,
        .definition =
            "{\"name\":\"process_list\",\"title\":\"List processes\",\"description\":\"Lists the "
            "processes that process_start launched in a sandbox and that still run, with pid, "
            "command and tag. It is not ps: their children and system processes do not appear.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The id of the "
            "sandbox, which must be running.\"}},\"required\":[\"sandboxID\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "process_send_input",
        .group = "process",
        .risk = E2B__RISK_WRITE,
        .operation = &e2b__process_send_input_operation,
        .definition =
            "{\"name\":\"process_send_input\",\"title\":\"Send input\",\"description\":\"Writes "
            "bytes to a running process: as pty if it has a terminal, otherwise as stdin, which "
            "must have been left open. No newline is added. The process's answer goes only to "
            "streams that are open at the time, from process_start or process_connect; "
            "process_close_stdin ends the input.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The id of the "
            "sandbox, which must be running.\"},\"process\":{\"type\":\"object\","
            "\"properties\":{\"pid\":{\"type\":\"integer\",\"description\":\"Process id, from the "
            "start event or the process list. Not together with tag.\"},"
            "\"tag\":{\"type\":\"string\",\"description\":\"Label given at the start. Prefer pid: "
            "with several tagged processes, a tag may not be found. Not together with pid.\"}},"
            "\"description\":\"The process to write to.\"},\"input\":{\"type\":\"object\","
            "\"properties\":{\"stdin\":{\"type\":\"string\",\"description\":\"For a process "
            "without a terminal. No newline is added. Not together with pty.\"},"
            "\"pty\":{\"type\":\"string\",\"description\":\"Keystrokes for a process with a "
            "terminal. Byte 3 is Ctrl-C and byte 4 is Ctrl-D. Not together with stdin.\"},"
            "\"encoding\":{\"type\":\"string\",\"enum\":[\"utf8\",\"base64\"],"
            "\"description\":\"How the bytes beside this are written. Default: \\\"utf8\\\", "
            "which is plain text.\"}},\"description\":\"What to write: pty if the process has a "
            "terminal, otherwise stdin.\"}},\"required\":[\"sandboxID\",\"process\",\"input\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":false,"
            "\"idempotentHint\":false,\"openWorldHint\":true}}",
    },
    {
        .name = "process_send_signal",
        .group = "process",
        .risk = E2B__RISK_DESTRUCTIVE,
        .operation = &e2b__process_send_signal_operation,
        .definition =
            "{\"name\":\"process_send_signal\",\"title\":\"Stop a process\","
            "\"description\":\"Sends SIGTERM or SIGKILL, the only signals available, to a process "
            "that process_start launched. Its children are not signalled and live on. One that "
            "has already exited gives not_found.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The id of the "
            "sandbox, which must be running.\"},\"process\":{\"type\":\"object\","
            "\"properties\":{\"pid\":{\"type\":\"integer\",\"description\":\"Process id, from the "
            "start event or the process list. Not together with tag.\"},"
            "\"tag\":{\"type\":\"string\",\"description\":\"Label given at the start. Prefer pid: "
            "with several tagged processes, a tag may not be found. Not together with pid.\"}},"
            "\"description\":\"The process to signal. Its children are not signalled.\"},"
            "\"signal\":{\"type\":\"string\",\"enum\":[\"SIGNAL_SIGTERM\",\"SIGNAL_SIGKILL\"],"
            "\"description\":\"SIGNAL_SIGTERM to ask it to stop, or SIGNAL_SIGKILL to force it. "
            "One of them must be given.\"}},\"required\":[\"sandboxID\",\"process\",\"signal\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":true,"
            "\"idempotentHint\":false,\"openWorldHint\":false}}",
    },
    {
        .name = "process_start",
        .group = "process",
        .risk = E2B__RISK_DESTRUCTIVE,
        .operation = &e2b__process_start_operation,
        .definition =
            "{\"name\":\"process_start\",\"title\":\"Run a command\",\"description\":\"Runs a "
            "program in a running sandbox and streams its pid, its output and its end. No shell "
            "is involved, so for a command line set cmd to /bin/bash and args to -l, -c and the "
            "line, and set stdin to false unless you will send input. A non-zero exit is a result,"
            " not an error; when exited is true, a missing exit code means 0. The process "
            "outlives the call, but what it prints while nobody listens is lost, so send a long "
            "job's output to a file or follow it with process_connect. Returns {events, finished} "
            "when the stream ends or after waitMs; finished is false if it was still going, and "
            "what it sends after that is lost.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The id of the "
            "sandbox, which must be running.\"},\"user\":{\"type\":\"string\","
            "\"description\":\"Account in the sandbox to act as, such as user or root. Defaults "
            "to the template's.\"},\"killAfterMs\":{\"type\":\"integer\","
            "\"description\":\"Milliseconds after which the process is killed, even if nobody "
            "listens any more. Its children survive. There is no limit by default. From 1 to "
            "9999999999.\"},\"process\":{\"type\":\"object\","
            "\"properties\":{\"cmd\":{\"type\":\"string\",\"description\":\"The executable alone; "
            "no shell reads it. For a command line, use /bin/bash with the args -l, -c and the "
            "line.\"},\"args\":{\"type\":\"array\",\"items\":{\"type\":\"string\"},"
            "\"description\":\"Arguments after the program's name, one per item, passed as they "
            "are.\"},\"envs\":{\"type\":\"object\",\"properties\":{},"
            "\"description\":\"Environment variables for this process. They override the "
            "sandbox's own. Any keys, each with a value of type string.\"},"
            "\"cwd\":{\"type\":\"string\",\"description\":\"Working directory, which must exist. "
            "A relative path starts at the user's home.\"}},\"required\":[\"cmd\"],"
            "\"description\":\"The program to run, with its arguments, environment and "
            "directory.\"},\"pty\":{\"type\":\"object\","
            "\"properties\":{\"size\":{\"type\":\"object\","
            "\"properties\":{\"cols\":{\"type\":\"integer\",\"description\":\"Width in characters,"
            " such as 80.\"},\"rows\":{\"type\":\"integer\",\"description\":\"Height in lines, "
            "such as 24.\"}},\"description\":\"Width and height of the terminal.\"}},"
            "\"description\":\"Run it in a terminal of this size. All output then arrives as pty "
            "data. Set TERM yourself.\"},\"tag\":{\"type\":\"string\",\"description\":\"A label "
            "to recognise the process by.\"},\"stdin\":{\"type\":\"boolean\","
            "\"description\":\"Keep standard input open for later input. Absent means true, so "
            "pass false or a program that reads its input will wait for ever.\"},"
            "\"waitMs\":{\"type\":\"integer\",\"description\":\"Milliseconds to collect events "
            "before hanging up. Default: 45000.\"}},\"required\":[\"sandboxID\",\"process\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":true,"
            "\"idempotentHint\":false,\"openWorldHint\":true}}",
    },
    {
        .name = "process_update",
        .group = "process",
        .risk = E2B__RISK_WRITE,
        .operation = &e2b__process_update_operation,
        .definition =
            "{\"name\":\"process_update\",\"title\":\"Resize a terminal\",\"description\":\"Sets "
            "the width and height of a process's terminal. It fails if process_start gave the "
            "process no pty.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The id of the "
            "sandbox, which must be running.\"},\"process\":{\"type\":\"object\","
            "\"properties\":{\"pid\":{\"type\":\"integer\",\"description\":\"Process id, from the "
            "start event or the process list. Not together with tag.\"},"
            "\"tag\":{\"type\":\"string\",\"description\":\"Label given at the start. Prefer pid: "
            "with several tagged processes, a tag may not be found. Not together with pid.\"}},"
            "\"description\":\"The process, which must have been started with a terminal.\"},"
            "\"pty\":{\"type\":\"object\",\"properties\":{\"size\":{\"type\":\"object\","
            "\"properties\":{\"cols\":{\"type\":\"integer\",\"description\":\"Width in characters,"
            " such as 80.\"},\"rows\":{\"type\":\"integer\",\"description\":\"Height in lines, "
            "such as 24.\"}},\"description\":\"Width and height of the terminal.\"}},"
            "\"description\":\"The terminal's new size.\"}},\"required\":[\"sandboxID\","
            "\"process\"]},\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "sandboxes_connect",
        .group = "sandboxes",
        .risk = E2B__RISK_DESTRUCTIVE,
        .operation = &e2b__sandboxes_connect_operation,
        .definition =
            "{\"name\":\"sandboxes_connect\",\"title\":\"Resume or connect\","
            "\"description\":\"Makes sure that a sandbox is running and returns what is needed to "
            "reach it. A paused one is resumed, which starts billing again, and lives for timeout "
            "seconds from now (300 unless set). A running one only ever has its deadline "
            "extended; sandboxes_set_timeout can shorten it. To look without waking it, use "
            "sandboxes_get.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The sandbox's "
            "id, as given when it was created or listed.\"},\"timeout\":{\"type\":\"integer\","
            "\"description\":\"Seconds from now that it should keep running. A later deadline "
            "stays as it is. More than the plan allows (3600 on Hobby, 86400 on Pro) is refused. "
            "Default: 300. At least 1.\"},\"memory\":{\"type\":\"boolean\","
            "\"description\":\"False reboots a paused sandbox from its disk, without its "
            "processes or unflushed writes. Left out, its memory is restored.\"},"
            "\"cpuCount\":{\"type\":\"integer\",\"description\":\"CPUs to wake with, up to the "
            "template's maxCpuCount. Ignored if it runs. Provisional: E2B may not serve this yet. "
            "At least 1.\"},\"memoryMB\":{\"type\":\"integer\",\"description\":\"MiB of RAM to "
            "wake with, in steps of 128 up to the template's maxMemoryMB and never less than "
            "before. Ignored if it runs. Provisional: E2B may not serve this yet. At least "
            "128.\"}},\"required\":[\"sandboxID\"]},\"annotations\":{\"readOnlyHint\":false,"
            "\"destructiveHint\":true,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "sandboxes_connect_v1",
        .group = "sandboxes",
        .risk = E2B__RISK_DESTRUCTIVE,
        .operation = &e2b__sandboxes_connect_v1_operation,
        .definition =
            "{\"name\":\"sandboxes_connect_v1\",\"title\":\"Resume or connect (deprecated)\","
            "\"description\":\"Deprecated: use sandboxes_connect. Resumes a paused sandbox, which "
            "starts billing again, or extends a running one, so that it has at least timeout "
            "seconds from now.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The sandbox's "
            "id, as given when it was created or listed.\"},\"timeout\":{\"type\":\"integer\","
            "\"description\":\"Seconds from now that it should keep running. A later deadline "
            "stays. At least 0.\"},\"memory\":{\"type\":\"boolean\",\"description\":\"False "
            "reboots a paused sandbox from its disk, without its processes or unflushed writes. "
            "Left out, its memory is restored.\"}},\"required\":[\"sandboxID\",\"timeout\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":true,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "sandboxes_create",
        .group = "sandboxes",
        .risk = E2B__RISK_DESTRUCTIVE,
        .operation = &e2b__sandboxes_create_operation,
        .definition =
            "{\"name\":\"sandboxes_create\",\"title\":\"Create a sandbox\","
            "\"description\":\"Starts a Linux sandbox from a template or snapshot; base is the "
            "default template. It is billed while it runs, and after timeout seconds from now "
            "(300 unless set) it is killed with its files, unless autoPause is true. The plan "
            "limits the timeout (1 hour on Hobby, 24 on Pro) and how many run at once. Use the "
            "returned sandboxID with process_start, files_upload and all else that works in a "
            "sandbox.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"templateID\":{\"type\":\"string\",\"description\":\"Template or "
            "snapshot to start from, as an id, name or name:tag. Use base for general work and "
            "code-interpreter-v1 for the code interpreter.\"},\"timeout\":{\"type\":\"integer\","
            "\"description\":\"Seconds from now until it is killed or paused, however busy it is. "
            "More than the plan allows (3600 on Hobby, 86400 on Pro) is refused. Default: 300. At "
            "least 1.\"},\"autoPause\":{\"type\":\"boolean\",\"description\":\"True pauses it at "
            "the deadline. False kills it, and its files are lost. Default: false.\"},"
            "\"autoPauseMemory\":{\"type\":\"boolean\",\"description\":\"False makes the "
            "automatic pause save only the disk, so that resuming reboots. False needs autoPause "
            "and rules out autoResume. Default: true.\"},\"autoResume\":{\"type\":\"object\","
            "\"properties\":{\"enabled\":{\"type\":\"boolean\",\"description\":\"True lets "
            "incoming traffic wake the sandbox, which starts billing again. Default: false.\"}},"
            "\"required\":[\"enabled\"],\"description\":\"Waking a paused sandbox on traffic. Use "
            "it with autoPause, and keep memory saved.\"},"
            "\"allow_internet_access\":{\"type\":\"boolean\",\"description\":\"False adds a "
            "denial of all outbound traffic. Left out, the internet is open.\"},"
            "\"network\":{\"type\":\"object\","
            "\"properties\":{\"allowPublicTraffic\":{\"type\":\"boolean\",\"description\":\"True "
            "opens its ports to anyone with the URL. False makes them demand the traffic access "
            "token. Absent or null takes the project's setting.\"},"
            "\"allowOut\":{\"type\":\"array\",\"items\":{\"type\":\"string\"},"
            "\"description\":\"IP addresses, CIDR ranges and domains (*.example.com too) that it "
            "may reach despite denyOut. Listing a domain needs 0.0.0.0/0 in denyOut.\"},"
            "\"denyOut\":{\"type\":\"array\",\"items\":{\"type\":\"string\"},\"description\":\"IP "
            "addresses and CIDR ranges to block, never domains. 0.0.0.0/0 is all.\"},"
            "\"egressProxy\":{\"type\":\"object\","
            "\"properties\":{\"address\":{\"type\":\"string\",\"description\":\"Its host and port,"
            " joined by a colon. No scheme.\"},\"username\":{\"type\":\"string\","
            "\"description\":\"Login name, if it wants one. At most 255 characters.\"},"
            "\"password\":{\"type\":\"string\",\"description\":\"Password for that login. At most "
            "255 characters.\"},\"tls\":{\"type\":\"object\","
            "\"properties\":{\"enabled\":{\"type\":\"boolean\",\"description\":\"True connects "
            "over TLS. With false, serverName and caCert must be left out.\"},"
            "\"serverName\":{\"type\":\"string\",\"description\":\"Name to expect in the proxy's "
            "certificate. At most 253 characters.\"},\"caCert\":{\"type\":\"string\","
            "\"description\":\"PEM certificate of the authority to trust for the proxy. At most "
            "8192 characters.\"}},\"required\":[\"enabled\"],\"description\":\"Encryption of the "
            "connection to the proxy.\"}},\"required\":[\"address\"],\"description\":\"A SOCKS5 "
            "server to carry whatever outbound TCP the other settings permit.\"},"
            "\"maskRequestHost\":{\"type\":\"string\",\"description\":\"Host header that its "
            "servers see on incoming requests. It may hold ${PORT}.\"},"
            "\"rules\":{\"type\":\"object\",\"properties\":{},\"description\":\"Changes to make "
            "to its outgoing HTTP requests, keyed by domain: 10 domains at most, with one rule "
            "each. A rule does not unblock its domain. Any keys, each with a value of type "
            "[{\\\"transform\\\":{\\\"headers\\\":\\\"object\\\"}}].\"},"
            "\"httpsPorts\":{\"type\":\"array\",\"items\":{\"type\":\"integer\"},"
            "\"description\":\"Ports on which its own servers speak HTTPS rather than HTTP. Never "
            "49983. At most 128 items, no repeats. Each from 1 to 65535.\"},"
            "\"exposeLocalhostPorts\":{\"type\":\"boolean\",\"description\":\"Whether servers "
            "that listen only on localhost can be reached from outside. Absent or null takes the "
            "project's setting. Templates with an old envd refuse false. Provisional: E2B may not "
            "serve this yet.\"},\"dnsServers\":{\"type\":\"array\","
            "\"items\":{\"type\":\"string\"},\"description\":\"IPv4 resolvers that it may use. "
            "Absent allows 8.8.8.8; empty allows none. At most 10 items.\"}},"
            "\"description\":\"What may reach the sandbox, and what it may reach.\"},"
            "\"metadata\":{\"type\":\"object\",\"properties\":{},\"description\":\"Your own "
            "labels, as string keys and values. Sandboxes can be listed by them. Any keys, each "
            "with a value of type string.\"},\"envVars\":{\"type\":\"object\",\"properties\":{},"
            "\"description\":\"Environment variables, by name, for the commands run in the "
            "sandbox. Any keys, each with a value of type string.\"},\"mcp\":{\"type\":\"object\","
            "\"properties\":{},\"description\":\"Settings for E2B's MCP gateway, keyed by server "
            "name. They need the mcp-gateway template, and do not start the gateway by "
            "themselves. An object with any members.\"},\"iam\":{\"type\":\"object\","
            "\"properties\":{\"tokens\":{\"type\":\"object\",\"properties\":{},"
            "\"description\":\"Up to 5 tokens to issue, under names of your choice. A network "
            "rule's header refers to one as ${e2b.identity.tokens.NAME}. Any keys, each with a "
            "value of type {\\\"audience\\\":\\\"string\\\","
            "\\\"tokenType\\\":\\\"string\\\"}.\"}},\"description\":\"Gives the sandbox an "
            "identity to prove to other services, if it has any tokens.\"},"
            "\"volumeMounts\":{\"type\":\"array\",\"items\":{\"type\":\"object\","
            "\"properties\":{\"name\":{\"type\":\"string\",\"description\":\"An existing volume, "
            "by name and not by id.\"},\"path\":{\"type\":\"string\",\"description\":\"Absolute "
            "mount point, without .. or a trailing slash, and used only once.\"}},"
            "\"required\":[\"name\",\"path\"]},\"description\":\"Volumes to attach. Their files "
            "outlive the sandbox.\"},\"cpuCount\":{\"type\":\"integer\",\"description\":\"CPUs, "
            "up to the template's maxCpuCount. Leave it out for the template's size. At least "
            "1.\"},\"memoryMB\":{\"type\":\"integer\",\"description\":\"MiB of RAM, in steps of "
            "128 up to the template's maxMemoryMB. Leave it out for the template's size. "
            "Provisional: E2B may not serve this yet. At least 128.\"}},"
            "\"required\":[\"templateID\"]},\"annotations\":{\"readOnlyHint\":false,"
            "\"destructiveHint\":true,\"idempotentHint\":false,\"openWorldHint\":false}}",
    },
    {
        .name = "sandboxes_create_snapshot",
        .group = "sandboxes",
        .risk = E2B__RISK_WRITE,
        .operation = &e2b__sandboxes_create_snapshot_operation,
        .definition =
            "{\"name\":\"sandboxes_create_snapshot\",\"title\":\"Snapshot a sandbox\","
            "\"description\":\"Saves a running sandbox's present state as a snapshot that "
            "outlives it. Pass the returned snapshotID to sandboxes_create as templateID to start "
            "copies later, or use sandboxes_fork for copies now. It is kept until "
            "templates_delete removes it.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The sandbox's "
            "id, as given when it was created or listed.\"},\"name\":{\"type\":\"string\","
            "\"description\":\"What to call it, as name or name:tag. Reusing a snapshot's name "
            "gives that snapshot a newer build. Left out, it is known by its id.\"},"
            "\"memory\":{\"type\":\"boolean\",\"description\":\"False saves only the disk. Left "
            "out, memory and processes are saved too.\"}},\"required\":[\"sandboxID\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":false,"
            "\"idempotentHint\":false,\"openWorldHint\":false}}",
    },
    {
        .name = "sandboxes_create_v1",
        .group = "sandboxes",
        .risk = E2B__RISK_DESTRUCTIVE,
        .operation = &e2b__sandboxes_create_v1_operation,
        .definition =
            "{\"name\":\"sandboxes_create_v1\",\"title\":\"Create a sandbox (deprecated)\","
            "\"description\":\"Deprecated: use sandboxes_create. Starts a billed sandbox from a "
            "template such as base, and lets it live only 15 seconds unless timeout is set.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"templateID\":{\"type\":\"string\",\"description\":\"Template or "
            "snapshot to start from, as an id, name or name:tag, such as base.\"},"
            "\"timeout\":{\"type\":\"integer\",\"description\":\"Seconds from now until it is "
            "killed or paused, however busy it is. 0 is refused, as is more than the plan allows "
            "(3600 on Hobby, 86400 on Pro). Default: 15. At least 0.\"},"
            "\"autoPause\":{\"type\":\"boolean\",\"description\":\"True pauses it at the "
            "deadline. False kills it, and its files are lost. Default: false.\"},"
            "\"autoPauseMemory\":{\"type\":\"boolean\",\"description\":\"False makes the "
            "automatic pause save only the disk, so that resuming reboots. False needs autoPause "
            "and rules out autoResume. Default: true.\"},\"autoResume\":{\"type\":\"object\","
            "\"properties\":{\"enabled\":{\"type\":\"boolean\",\"description\":\"True lets "
            "incoming traffic wake the sandbox, which starts billing again. Default: false.\"}},"
            "\"required\":[\"enabled\"],\"description\":\"Waking a paused sandbox on traffic. Use "
            "it with autoPause, and keep memory saved.\"},\"secure\":{\"type\":\"boolean\","
            "\"description\":\"Deprecated. Has no effect, since access to a sandbox always takes "
            "its token.\"},\"allow_internet_access\":{\"type\":\"boolean\","
            "\"description\":\"False adds a denial of all outbound traffic. Left out, the "
            "internet is open.\"},\"network\":{\"type\":\"object\","
            "\"properties\":{\"allowPublicTraffic\":{\"type\":\"boolean\",\"description\":\"True "
            "opens its ports to anyone with the URL. False makes them demand the traffic access "
            "token. Absent or null takes the project's setting.\"},"
            "\"allowOut\":{\"type\":\"array\",\"items\":{\"type\":\"string\"},"
            "\"description\":\"IP addresses, CIDR ranges and domains (*.example.com too) that it "
            "may reach despite denyOut. Listing a domain needs 0.0.0.0/0 in denyOut.\"},"
            "\"denyOut\":{\"type\":\"array\",\"items\":{\"type\":\"string\"},\"description\":\"IP "
            "addresses and CIDR ranges to block, never domains. 0.0.0.0/0 is all.\"},"
            "\"egressProxy\":{\"type\":\"object\","
            "\"properties\":{\"address\":{\"type\":\"string\",\"description\":\"Its host and port,"
            " joined by a colon. No scheme.\"},\"username\":{\"type\":\"string\","
            "\"description\":\"Login name, if it wants one. At most 255 characters.\"},"
            "\"password\":{\"type\":\"string\",\"description\":\"Password for that login. At most "
            "255 characters.\"},\"tls\":{\"type\":\"object\","
            "\"properties\":{\"enabled\":{\"type\":\"boolean\",\"description\":\"True connects "
            "over TLS. With false, serverName and caCert must be left out.\"},"
            "\"serverName\":{\"type\":\"string\",\"description\":\"Name to expect in the proxy's "
            "certificate. At most 253 characters.\"},\"caCert\":{\"type\":\"string\","
            "\"description\":\"PEM certificate of the authority to trust for the proxy. At most "
            "8192 characters.\"}},\"required\":[\"enabled\"],\"description\":\"Encryption of the "
            "connection to the proxy.\"}},\"required\":[\"address\"],\"description\":\"A SOCKS5 "
            "server to carry whatever outbound TCP the other settings permit.\"},"
            "\"maskRequestHost\":{\"type\":\"string\",\"description\":\"Host header that its "
            "servers see on incoming requests. It may hold ${PORT}.\"},"
            "\"rules\":{\"type\":\"object\",\"properties\":{},\"description\":\"Changes to make "
            "to its outgoing HTTP requests, keyed by domain: 10 domains at most, with one rule "
            "each. A rule does not unblock its domain. Any keys, each with a value of type "
            "[{\\\"transform\\\":{\\\"headers\\\":\\\"object\\\"}}].\"},"
            "\"httpsPorts\":{\"type\":\"array\",\"items\":{\"type\":\"integer\"},"
            "\"description\":\"Ports on which its own servers speak HTTPS rather than HTTP. Never "
            "49983. At most 128 items, no repeats. Each from 1 to 65535.\"},"
            "\"exposeLocalhostPorts\":{\"type\":\"boolean\",\"description\":\"Whether servers "
            "that listen only on localhost can be reached from outside. Absent or null takes the "
            "project's setting. Templates with an old envd refuse false. Provisional: E2B may not "
            "serve this yet.\"},\"dnsServers\":{\"type\":\"array\","
            "\"items\":{\"type\":\"string\"},\"description\":\"IPv4 resolvers that it may use. "
            "Absent allows 8.8.8.8; empty allows none. At most 10 items.\"}},"
            "\"description\":\"What may reach the sandbox, and what it may reach.\"},"
            "\"metadata\":{\"type\":\"object\",\"properties\":{},\"description\":\"Your own "
            "labels, as string keys and values. Sandboxes can be listed by them. Any keys, each "
            "with a value of type string.\"},\"envVars\":{\"type\":\"object\",\"properties\":{},"
            "\"description\":\"Environment variables, by name, for the commands run in the "
            "sandbox. Any keys, each with a value of type string.\"},\"mcp\":{\"type\":\"object\","
            "\"properties\":{},\"description\":\"Settings for E2B's MCP gateway, keyed by server "
            "name. They need the mcp-gateway template, and do not start the gateway by "
            "themselves. An object with any members.\"},\"iam\":{\"type\":\"object\","
            "\"properties\":{\"tokens\":{\"type\":\"object\",\"properties\":{},"
            "\"description\":\"Up to 5 tokens to issue, under names of your choice. A network "
            "rule's header refers to one as ${e2b.identity.tokens.NAME}. Any keys, each with a "
            "value of type {\\\"audience\\\":\\\"string\\\","
            "\\\"tokenType\\\":\\\"string\\\"}.\"}},\"description\":\"Gives the sandbox an "
            "identity to prove to other services, if it has any tokens.\"},"
            "\"volumeMounts\":{\"type\":\"array\",\"items\":{\"type\":\"object\","
            "\"properties\":{\"name\":{\"type\":\"string\",\"description\":\"An existing volume, "
            "by name and not by id.\"},\"path\":{\"type\":\"string\",\"description\":\"Absolute "
            "mount point, without .. or a trailing slash, and used only once.\"}},"
            "\"required\":[\"name\",\"path\"]},\"description\":\"Volumes to attach. Their files "
            "outlive the sandbox.\"},\"cpuCount\":{\"type\":\"integer\",\"description\":\"CPUs, "
            "up to the template's maxCpuCount. Leave it out for the template's size. Provisional: "
            "E2B may not serve this yet. At least 1.\"},\"memoryMB\":{\"type\":\"integer\","
            "\"description\":\"MiB of RAM, in steps of 128 up to the template's maxMemoryMB. "
            "Leave it out for the template's size. Provisional: E2B may not serve this yet. At "
            "least 128.\"}},\"required\":[\"templateID\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":true,"
            "\"idempotentHint\":false,\"openWorldHint\":false}}",
    },
    {
        .name = "sandboxes_fork",
        .group = "sandboxes",
        .risk = E2B__RISK_DESTRUCTIVE,
        .operation = &e2b__sandboxes_fork_operation,
        .definition =
            "{\"name\":\"sandboxes_fork\",\"title\":\"Fork a sandbox\",\"description\":\"Starts "
            "copies of a running sandbox with its files, memory and processes; the original halts "
            "for a moment and keeps its id and deadline. Each copy is billed, counts towards the "
            "plan's concurrency limit, and lives only 15 seconds unless timeout is set. Check "
            "every item of the reply, since each holds either a sandbox or an error.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The sandbox's "
            "id, as given when it was created or listed.\"},\"timeout\":{\"type\":\"integer\","
            "\"description\":\"Seconds from now that each copy lives. Set it, as the default is "
            "very short. Default: 15. At least 0.\"},\"count\":{\"type\":\"integer\","
            "\"description\":\"Copies to start, each billed as a sandbox. E2B's own SDK stops at "
            "20. Default: 1. From 1 to 100.\"}},\"required\":[\"sandboxID\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":true,"
            "\"idempotentHint\":false,\"openWorldHint\":false}}",
    },
    {
        .name = "sandboxes_get",
        .group = "sandboxes",
        .risk = E2B__RISK_READ,
        .operation = &e2b__sandboxes_get_operation,
        .definition =
            "{\"name\":\"sandboxes_get\",\"title\":\"Get a sandbox\",\"description\":\"Returns a "
            "sandbox's state, deadline (endAt), size, metadata and network settings, without "
            "waking it or extending its life. Not found means that it was killed, timed out or "
            "never existed.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The sandbox's "
            "id, as given when it was created or listed.\"}},\"required\":[\"sandboxID\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "sandboxes_get_logs",
        .group = "sandboxes",
        .risk = E2B__RISK_READ,
        .operation = &e2b__sandboxes_get_logs_operation,
        .definition =
            "{\"name\":\"sandboxes_get_logs\",\"title\":\"Read sandbox logs\","
            "\"description\":\"Reads a sandbox's system log. For what a command prints, use "
            "process_start or process_connect.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The sandbox's "
            "id, as given when it was created or listed.\"},\"cursor\":{\"type\":\"integer\","
            "\"description\":\"Time to read from, in Unix milliseconds. At least 0.\"},"
            "\"limit\":{\"type\":\"integer\",\"description\":\"Most entries to return. Default: "
            "1000. From 0 to 1000.\"},\"direction\":{\"type\":\"string\",\"enum\":[\"forward\","
            "\"backward\"],\"description\":\"Read forward towards newer entries, or backward to "
            "get the latest first.\"},\"level\":{\"type\":\"string\",\"enum\":[\"debug\",\"info\","
            "\"warn\",\"error\"],\"description\":\"Keep only entries of this severity or "
            "worse.\"},\"search\":{\"type\":\"string\",\"description\":\"Keep only messages that "
            "contain this text, in the same case. At most 256 characters.\"}},"
            "\"required\":[\"sandboxID\"]},\"annotations\":{\"readOnlyHint\":true,"
            "\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "sandboxes_get_logs_v1",
        .group = "sandboxes",
        .risk = E2B__RISK_READ,
        .operation = &e2b__sandboxes_get_logs_v1_operation,
        .definition =
            "{\"name\":\"sandboxes_get_logs_v1\",\"title\":\"Read sandbox logs (deprecated)\","
            "\"description\":\"Deprecated: use sandboxes_get_logs. Reads a sandbox's system log "
            "from a time in Unix milliseconds, both as lines and as parsed entries.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The sandbox's "
            "id, as given when it was created or listed.\"},\"start\":{\"type\":\"integer\","
            "\"description\":\"Time to read from, in Unix milliseconds. At least 0.\"},"
            "\"limit\":{\"type\":\"integer\",\"description\":\"Most entries to return. Default: "
            "1000. At least 0.\"}},\"required\":[\"sandboxID\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "sandboxes_get_metrics",
        .group = "sandboxes",
        .risk = E2B__RISK_READ,
        .operation = &e2b__sandboxes_get_metrics_operation,
        .definition =
            "{\"name\":\"sandboxes_get_metrics\",\"title\":\"Read sandbox metrics\","
            "\"description\":\"Returns one sandbox's CPU, memory and disk use as samples over "
            "time, with sizes in bytes. A new sandbox may have none yet; envd_metrics takes one "
            "now.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The sandbox's "
            "id, as given when it was created or listed.\"},\"start\":{\"type\":\"integer\","
            "\"description\":\"When the period begins, in Unix seconds (not milliseconds). At "
            "least 0.\"},\"end\":{\"type\":\"integer\",\"description\":\"When the period ends, in "
            "Unix seconds (not milliseconds). At least 0.\"}},\"required\":[\"sandboxID\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "sandboxes_kill",
        .group = "sandboxes",
        .risk = E2B__RISK_DESTRUCTIVE,
        .operation = &e2b__sandboxes_kill_operation,
        .definition =
            "{\"name\":\"sandboxes_kill\",\"title\":\"Kill a sandbox\",\"description\":\"Destroys "
            "a running or paused sandbox for good, with its processes and files. To stop billing "
            "but keep them, use sandboxes_pause.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The sandbox's "
            "id, as given when it was created or listed.\"}},\"required\":[\"sandboxID\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":true,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "sandboxes_list",
        .group = "sandboxes",
        .risk = E2B__RISK_READ,
        .operation = &e2b__sandboxes_list_operation,
        .definition =
            "{\"name\":\"sandboxes_list\",\"title\":\"List sandboxes\",\"description\":\"Lists "
            "the team's sandboxes a page at a time, both running and paused and newest first "
            "unless told otherwise. Filter by state, metadata, template or start time. Killed "
            "sandboxes do not appear; events_list has their history.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"metadata\":{\"type\":\"object\",\"properties\":{},"
            "\"description\":\"Keep only sandboxes whose metadata has every one of these keys and "
            "values. Any keys, each with a value of type string.\"},\"state\":{\"type\":\"array\","
            "\"items\":{\"type\":\"string\",\"enum\":[\"running\",\"paused\"]},"
            "\"description\":\"Keep only sandboxes in these states. Left out, both states are "
            "listed.\"},\"order\":{\"type\":\"string\",\"enum\":[\"asc\",\"desc\"],"
            "\"description\":\"By start time; desc puts the newest first. Keep it the same on "
            "every page. Default: \\\"desc\\\".\"},\"startedAfter\":{\"type\":\"string\","
            "\"description\":\"Keep only sandboxes that started at this RFC 3339 time or later. "
            "An RFC 3339 time, such as 2026-01-31T12:00:00Z.\"},\"template\":{\"type\":\"string\","
            "\"description\":\"Keep only sandboxes of this template, by id or name, without a "
            "tag.\"},\"nextToken\":{\"type\":\"string\",\"description\":\"The token that came "
            "with the previous page. Leave it out for the first.\"},"
            "\"limit\":{\"type\":\"integer\",\"description\":\"Most items on one page. Default: "
            "100. From 1 to 100.\"}}},\"annotations\":{\"readOnlyHint\":true,"
            "\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "sandboxes_list_metrics",
        .group = "sandboxes",
        .risk = E2B__RISK_READ,
        .operation = &e2b__sandboxes_list_metrics_operation,
        .definition =
            "{\"name\":\"sandboxes_list_metrics\",\"title\":\"Compare sandbox metrics\","
            "\"description\":\"Returns the latest CPU, memory and disk sample of up to 100 "
            "sandboxes, keyed by id, with sizes in bytes. For one sandbox's history, use "
            "sandboxes_get_metrics.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox_ids\":{\"type\":\"array\",\"items\":{\"type\":\"string\"},"
            "\"description\":\"Ids of the sandboxes to report on, each given once. At most 100 "
            "items, no repeats.\"}},\"required\":[\"sandbox_ids\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "sandboxes_list_snapshots",
        .group = "sandboxes",
        .risk = E2B__RISK_READ,
        .operation = &e2b__sandboxes_list_snapshots_operation,
        .definition =
            "{\"name\":\"sandboxes_list_snapshots\",\"title\":\"List snapshots\","
            "\"description\":\"Lists the team's snapshots a page at a time, optionally by source "
            "sandbox or name. Any snapshotID works as the templateID of sandboxes_create.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"Keep only "
            "snapshots taken of this sandbox.\"},\"name\":{\"type\":\"string\","
            "\"description\":\"Keep only the snapshot with this id or name, as name, team/name or "
            "name:tag.\"},\"limit\":{\"type\":\"integer\",\"description\":\"Most items on one "
            "page. Default: 100. From 1 to 100.\"},\"nextToken\":{\"type\":\"string\","
            "\"description\":\"The token that came with the previous page. Leave it out for the "
            "first.\"}}},\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "sandboxes_list_v1",
        .group = "sandboxes",
        .risk = E2B__RISK_READ,
        .operation = &e2b__sandboxes_list_v1_operation,
        .definition =
            "{\"name\":\"sandboxes_list_v1\",\"title\":\"List sandboxes (deprecated)\","
            "\"description\":\"Deprecated: use sandboxes_list. Returns running sandboxes only, "
            "all at once, and fails if more than 5,000 match.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"metadata\":{\"type\":\"object\",\"properties\":{},"
            "\"description\":\"Keep only sandboxes whose metadata has every one of these keys and "
            "values. Any keys, each with a value of type string.\"}}},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "sandboxes_pause",
        .group = "sandboxes",
        .risk = E2B__RISK_WRITE,
        .operation = &e2b__sandboxes_pause_operation,
        .definition =
            "{\"name\":\"sandboxes_pause\",\"title\":\"Pause a sandbox\",\"description\":\"Saves "
            "a sandbox's files, memory and processes and stops it, which stops billing; "
            "sandboxes_connect resumes it. A 409 usually means that it is paused already. After a "
            "503 it is still running and the call can be repeated.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The sandbox's "
            "id, as given when it was created or listed.\"},\"memory\":{\"type\":\"boolean\","
            "\"description\":\"False saves only the disk. Processes are then lost, resuming "
            "reboots, and traffic cannot wake it. Default: true.\"},"
            "\"requireHealthyGuest\":{\"type\":\"boolean\",\"description\":\"True fails with 503, "
            "and leaves it running, if its daemon does not answer. Default: false.\"}},"
            "\"required\":[\"sandboxID\"]},\"annotations\":{\"readOnlyHint\":false,"
            "\"destructiveHint\":false,\"idempotentHint\":false,\"openWorldHint\":false}}",
    },
    {
        .name = "sandboxes_refresh",
        .group = "sandboxes",
        .risk = E2B__RISK_DESTRUCTIVE,
        .operation = &e2b__sandboxes_refresh_operation,
        .definition =
            "{\"name\":\"sandboxes_refresh\",\"title\":\"Keep a sandbox alive\","
            "\"description\":\"Makes sure that a running sandbox has at least duration seconds "
            "left, counted from now. It never shortens the deadline; for an exact one, or more "
            "than an hour, use sandboxes_set_timeout. A paused sandbox is not found.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The sandbox's "
            "id, as given when it was created or listed.\"},\"duration\":{\"type\":\"integer\","
            "\"description\":\"Seconds from now. Anything under 15 counts as 15. From 0 to "
            "3600.\"}},\"required\":[\"sandboxID\"]},\"annotations\":{\"readOnlyHint\":false,"
            "\"destructiveHint\":true,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "sandboxes_resume",
        .group = "sandboxes",
        .risk = E2B__RISK_DESTRUCTIVE,
        .operation = &e2b__sandboxes_resume_operation,
        .definition =
            "{\"name\":\"sandboxes_resume\",\"title\":\"Resume a sandbox (deprecated)\","
            "\"description\":\"Deprecated: use sandboxes_connect. Wakes a paused sandbox, which "
            "starts billing again, for only 15 seconds unless timeout is set. One that is already "
            "running gives 409.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The sandbox's "
            "id, as given when it was created or listed.\"},\"timeout\":{\"type\":\"integer\","
            "\"description\":\"Seconds from now until it is killed or paused again. 0 is refused. "
            "Default: 15. At least 0.\"},\"autoPause\":{\"type\":\"boolean\","
            "\"description\":\"Deprecated. True pauses it at the new deadline instead of killing "
            "it.\"},\"memory\":{\"type\":\"boolean\",\"description\":\"False reboots it from its "
            "disk, without its processes or unflushed writes. Left out, its memory is "
            "restored.\"},\"cpuCount\":{\"type\":\"integer\",\"description\":\"CPUs to wake with, "
            "up to the template's maxCpuCount. Provisional: E2B may not serve this yet. At least "
            "1.\"},\"memoryMB\":{\"type\":\"integer\",\"description\":\"MiB of RAM to wake with, "
            "in steps of 128 up to the template's maxMemoryMB and never less than before. "
            "Provisional: E2B may not serve this yet. At least 128.\"}},"
            "\"required\":[\"sandboxID\"]},\"annotations\":{\"readOnlyHint\":false,"
            "\"destructiveHint\":true,\"idempotentHint\":false,\"openWorldHint\":false}}",
    },
    {
        .name = "sandboxes_set_timeout",
        .group = "sandboxes",
        .risk = E2B__RISK_DESTRUCTIVE,
        .operation = &e2b__sandboxes_set_timeout_operation,
        .definition =
            "{\"name\":\"sandboxes_set_timeout\",\"title\":\"Set a sandbox's timeout\","
            "\"description\":\"Sets a running sandbox's deadline to timeout seconds from now, "
            "replacing the old one, so a small value ends it sooner. A deadline past the plan's "
            "limit (1 hour from its start on Hobby, 24 on Pro) is silently cut to that limit. A "
            "paused sandbox is not found: use sandboxes_connect.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The sandbox's "
            "id, as given when it was created or listed.\"},\"timeout\":{\"type\":\"integer\","
            "\"description\":\"Seconds from now until it is killed or paused. Not added to the "
            "time left. At least 0.\"}},\"required\":[\"sandboxID\",\"timeout\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":true,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "sandboxes_update_network",
        .group = "sandboxes",
        .risk = E2B__RISK_WRITE,
        .operation = &e2b__sandboxes_update_network_operation,
        .definition =
            "{\"name\":\"sandboxes_update_network\",\"title\":\"Replace network rules\","
            "\"description\":\"Replaces all of a running sandbox's outbound network settings. "
            "Whatever is left out is cleared, so an empty request lifts every restriction. To "
            "change one setting, read the rest with sandboxes_get and send them again, along with "
            "any proxy password and rule headers.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The sandbox's "
            "id, as given when it was created or listed.\"},\"allowOut\":{\"type\":\"array\","
            "\"items\":{\"type\":\"string\"},\"description\":\"IP addresses, CIDR ranges and "
            "domains (*.example.com too) that it may reach despite denyOut. Listing a domain "
            "needs 0.0.0.0/0 in denyOut.\"},\"denyOut\":{\"type\":\"array\","
            "\"items\":{\"type\":\"string\"},\"description\":\"IP addresses and CIDR ranges to "
            "block, never domains. 0.0.0.0/0 is all.\"},\"egressProxy\":{\"type\":\"object\","
            "\"properties\":{\"address\":{\"type\":\"string\",\"description\":\"Its host and port,"
            " joined by a colon. No scheme.\"},\"username\":{\"type\":\"string\","
            "\"description\":\"Login name, if it wants one. At most 255 characters.\"},"
            "\"password\":{\"type\":\"string\",\"description\":\"Password for that login. At most "
            "255 characters.\"},\"tls\":{\"type\":\"object\","
            "\"properties\":{\"enabled\":{\"type\":\"boolean\",\"description\":\"True connects "
            "over TLS. With false, serverName and caCert must be left out.\"},"
            "\"serverName\":{\"type\":\"string\",\"description\":\"Name to expect in the proxy's "
            "certificate. At most 253 characters.\"},\"caCert\":{\"type\":\"string\","
            "\"description\":\"PEM certificate of the authority to trust for the proxy. At most "
            "8192 characters.\"}},\"required\":[\"enabled\"],\"description\":\"Encryption of the "
            "connection to the proxy.\"}},\"required\":[\"address\"],\"description\":\"A SOCKS5 "
            "server to carry whatever outbound TCP the other settings permit.\"},"
            "\"rules\":{\"type\":\"object\",\"properties\":{},\"description\":\"Changes to make "
            "to its outgoing HTTP requests, keyed by domain: 10 domains at most, with one rule "
            "each. A rule does not unblock its domain. Any keys, each with a value of type "
            "[{\\\"transform\\\":{\\\"headers\\\":\\\"object\\\"}}].\"},"
            "\"allow_internet_access\":{\"type\":\"boolean\",\"description\":\"False adds a "
            "denial of all outbound traffic. Repeat it on every update.\"},"
            "\"dnsServers\":{\"type\":\"array\",\"items\":{\"type\":\"string\"},"
            "\"description\":\"IPv4 resolvers that it may use. Absent allows 8.8.8.8; empty "
            "allows none. At most 10 items.\"}},\"required\":[\"sandboxID\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "secrets_create",
        .group = "secrets",
        .risk = E2B__RISK_WRITE,
        .operation = &e2b__secrets_create_operation,
        .definition =
            "{\"name\":\"secrets_create\",\"title\":\"Create a secret\",\"description\":\"Stores "
            "a value that no call can read back. A header in a sandbox's network rules can then "
            "use it as ${e2b.secrets.NAME}, which keeps it out of the sandbox. A 409 means that "
            "the name is taken (use secrets_update) or that the project's quota is full.\","
            "\"inputSchema\":{\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\","
            "\"description\":\"A name that the project has not used, kept in lowercase. Never "
            "begin it sec_. At most 128 characters, matching ^[a-zA-Z0-9_-]+$.\"},"
            "\"value\":{\"type\":\"string\",\"description\":\"What to store. No call reads it "
            "back.\"},\"metadata\":{\"type\":\"object\",\"properties\":{},\"description\":\"Your "
            "own labels, which are not secret. A key may have 128 bytes, a value 1,024, and all "
            "of them together 8,192. At most 32 items. Each at most 1024 characters. Any keys, "
            "each with a value of type string.\"}},\"required\":[\"name\",\"value\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":false,"
            "\"idempotentHint\":false,\"openWorldHint\":false}}",
    },
    {
        .name = "secrets_delete",
        .group = "secrets",
        .risk = E2B__RISK_DESTRUCTIVE,
        .operation = &e2b__secrets_delete_operation,
        .definition =
            "{\"name\":\"secrets_delete\",\"title\":\"Delete a secret\",\"description\":\"Deletes "
            "a secret and all its versions for good, by id or name. Network rules that refer to "
            "it can no longer get its value.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"secretID\":{\"type\":\"string\",\"description\":\"The secret's id, "
            "which begins sec_, or its name in lowercase.\"}},\"required\":[\"secretID\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":true,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "secrets_get",
        .group = "secrets",
        .risk = E2B__RISK_READ,
        .operation = &e2b__secrets_get_operation,
        .definition =
            "{\"name\":\"secrets_get\",\"title\":\"Get a secret's details\","
            "\"description\":\"Returns a secret's name, current version and metadata, by id or "
            "name. The value is never returned.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"secretID\":{\"type\":\"string\",\"description\":\"The secret's id, "
            "which begins sec_, or its name in lowercase.\"}},\"required\":[\"secretID\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "secrets_list",
        .group = "secrets",
        .risk = E2B__RISK_READ,
        .operation = &e2b__secrets_list_operation,
        .definition =
            "{\"name\":\"secrets_list\",\"title\":\"List secrets\",\"description\":\"Lists the "
            "project's secrets a page at a time, with names, versions and metadata but never "
            "values.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"nextToken\":{\"type\":\"string\",\"description\":\"The token that "
            "came with the previous page. Leave it out for the first.\"},"
            "\"limit\":{\"type\":\"integer\",\"description\":\"Most items on one page. Default: "
            "100. From 1 to 100.\"}}},\"annotations\":{\"readOnlyHint\":true,"
            "\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "secrets_update",
        .group = "secrets",
        .risk = E2B__RISK_WRITE,
        .operation = &e2b__secrets_update_operation,
        .definition =
            "{\"name\":\"secrets_update\",\"title\":\"Update a secret\",\"description\":\"Stores "
            "a new value for an existing secret, chosen by id or name. Every call adds a version "
            "and makes it the current one.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"secretID\":{\"type\":\"string\",\"description\":\"The secret's id, "
            "which begins sec_, or its name in lowercase.\"},\"value\":{\"type\":\"string\","
            "\"description\":\"What to store. No call reads it back.\"},"
            "\"metadata\":{\"type\":\"object\",\"properties\":{},\"description\":\"Your own "
            "labels, which are not secret. A key may have 128 bytes, a value 1,024, and all of "
            "them together 8,192. At most 32 items. Each at most 1024 characters. Any keys, each "
            "with a value of type string.\"}},\"required\":[\"secretID\",\"value\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":false,"
            "\"idempotentHint\":false,\"openWorldHint\":false}}",
    },
    {
        .name = "tags_assign",
        .group = "tags",
        .risk = E2B__RISK_WRITE,
        .operation = &e2b__tags_assign_operation,
        .definition =
            "{\"name\":\"tags_assign\",\"title\":\"Assign tags\",\"description\":\"Points tags at "
            "the build that target names as name:tag. A tag that is in use moves, so new "
            "sandboxes made from it get this build. The tag default is the one that a bare "
            "template name starts.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"target\":{\"type\":\"string\",\"description\":\"The build, as "
            "name:tag with a tag it already has.\"},\"tags\":{\"type\":\"array\","
            "\"items\":{\"type\":\"string\"},\"description\":\"Tags to give it, in lowercase "
            "letters, digits, dots, _ and -. No UUIDs.\"}},\"required\":[\"target\",\"tags\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":false,"
            "\"idempotentHint\":false,\"openWorldHint\":false}}",
    },
    {
        .name = "tags_count",
        .group = "tags",
        .risk = E2B__RISK_READ,
        .operation = &e2b__tags_count_operation,
        .definition =
            "{\"name\":\"tags_count\",\"title\":\"Count tags\",\"description\":\"Counts a "
            "template's distinct tags that have a ready build. Another team's template is not "
            "found.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"templateID\":{\"type\":\"string\",\"description\":\"The template's "
            "id, as given when it was created or listed.\"}},\"required\":[\"templateID\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "tags_delete",
        .group = "tags",
        .risk = E2B__RISK_DESTRUCTIVE,
        .operation = &e2b__tags_delete_operation,
        .definition =
            "{\"name\":\"tags_delete\",\"title\":\"Delete tags\",\"description\":\"Removes tags "
            "from a template, after which sandboxes cannot be created by those tags. The tag "
            "default cannot be removed. To move a tag instead, use tags_assign.\","
            "\"inputSchema\":{\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\","
            "\"description\":\"The template's name without a tag.\"},\"tags\":{\"type\":\"array\","
            "\"items\":{\"type\":\"string\"},\"description\":\"The tags to remove, which cannot "
            "include default.\"}},\"required\":[\"name\",\"tags\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":true,"
            "\"idempotentHint\":false,\"openWorldHint\":false}}",
    },
    {
        .name = "tags_exists",
        .group = "tags",
        .risk = E2B__RISK_READ,
        .operation = &e2b__tags_exists_operation,
        .definition =
            "{\"name\":\"tags_exists\",\"title\":\"Check a tag\",\"description\":\"Says whether a "
            "template has a given tag on a ready build. A tag whose only build is unfinished or "
            "failed counts as absent. Another team's template is not found.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"templateID\":{\"type\":\"string\",\"description\":\"The template's "
            "id, as given when it was created or listed.\"},\"tag\":{\"type\":\"string\","
            "\"description\":\"The tag alone, such as v1, without the template's name.\"}},"
            "\"required\":[\"templateID\",\"tag\"]},\"annotations\":{\"readOnlyHint\":true,"
            "\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "tags_list",
        .group = "tags",
        .risk = E2B__RISK_READ,
        .operation = &e2b__tags_list_operation,
        .definition =
            "{\"name\":\"tags_list\",\"title\":\"List tags\",\"description\":\"Lists all of a "
            "template's tags, each with the build it leads to. For earlier assignments too, use "
            "tags_list_groups.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"templateID\":{\"type\":\"string\",\"description\":\"The template's "
            "id, as given when it was created or listed.\"}},\"required\":[\"templateID\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "tags_list_assignments",
        .group = "tags",
        .risk = E2B__RISK_READ,
        .operation = &e2b__tags_list_assignments_operation,
        .definition =
            "{\"name\":\"tags_list_assignments\",\"title\":\"List a tag's history\","
            "\"description\":\"Lists the ready builds that one tag has pointed at, newest first, "
            "a page at a time. Another team's template is not found.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"templateID\":{\"type\":\"string\",\"description\":\"The template's "
            "id, as given when it was created or listed.\"},\"tag\":{\"type\":\"string\","
            "\"description\":\"The tag alone, such as v1, without the template's name.\"},"
            "\"cursor\":{\"type\":\"string\",\"description\":\"The previous page's nextCursor, "
            "unchanged. Leave it out for the first page.\"},\"limit\":{\"type\":\"integer\","
            "\"description\":\"Most items on one page. Default: 50. From 1 to 100.\"}},"
            "\"required\":[\"templateID\",\"tag\"]},\"annotations\":{\"readOnlyHint\":true,"
            "\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "tags_list_groups",
        .group = "tags",
        .risk = E2B__RISK_READ,
        .operation = &e2b__tags_list_groups_operation,
        .definition =
            "{\"name\":\"tags_list_groups\",\"title\":\"List tags with history\","
            "\"description\":\"Lists a template's tags a page at a time, each with its latest "
            "assignments to builds that are ready. Where hasMore is true, tags_list_assignments "
            "gives the rest. Another team's template is not found.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"templateID\":{\"type\":\"string\",\"description\":\"The template's "
            "id, as given when it was created or listed.\"},"
            "\"assignmentLimit\":{\"type\":\"integer\",\"description\":\"How many of each tag's "
            "latest assignments to include. Default: 6. From 1 to 25.\"},"
            "\"tagsLimit\":{\"type\":\"integer\",\"description\":\"Most tags on one page. "
            "Default: 25. From 1 to 100.\"},\"tagsCursor\":{\"type\":\"string\","
            "\"description\":\"The previous page's nextCursor, unchanged and with the same "
            "sort.\"},\"search\":{\"type\":\"string\",\"description\":\"Keep only tags that "
            "contain this text. Write it in lowercase. At most 64 characters, matching "
            "^[a-z0-9._-]*$.\"},\"sort\":{\"type\":\"string\",\"enum\":[\"latest_desc\","
            "\"latest_asc\",\"name_asc\",\"name_desc\"],\"description\":\"Order tags by the time "
            "of their latest assignment, or by name. Default: \\\"latest_desc\\\".\"}},"
            "\"required\":[\"templateID\"]},\"annotations\":{\"readOnlyHint\":true,"
            "\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "teams_get_max_metrics",
        .group = "teams",
        .risk = E2B__RISK_READ,
        .operation = &e2b__teams_get_max_metrics_operation,
        .definition =
            "{\"name\":\"teams_get_max_metrics\",\"title\":\"Read peak team use\","
            "\"description\":\"Returns the peak number of sandboxes running at once, or started "
            "per second, to compare with the plan's limits. The period is in Unix seconds. The "
            "team must be the API key's own; events_list shows its id as sandboxTeamId.\","
            "\"inputSchema\":{\"type\":\"object\",\"properties\":{\"teamID\":{\"type\":\"string\","
            "\"description\":\"The API key's own team, by UUID or by project id (prj_...).\"},"
            "\"start\":{\"type\":\"integer\",\"description\":\"When the period begins, in Unix "
            "seconds (not milliseconds). At least 0.\"},\"end\":{\"type\":\"integer\","
            "\"description\":\"When the period ends, in Unix seconds (not milliseconds). At least "
            "0.\"},\"metric\":{\"type\":\"string\",\"enum\":[\"concurrent_sandboxes\","
            "\"sandbox_start_rate\"],\"description\":\"Which peak to find, of sandboxes running "
            "at once or of starts per second.\"}},\"required\":[\"teamID\",\"metric\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "teams_get_metrics",
        .group = "teams",
        .risk = E2B__RISK_READ,
        .operation = &e2b__teams_get_metrics_operation,
        .definition =
            "{\"name\":\"teams_get_metrics\",\"title\":\"Read team metrics\","
            "\"description\":\"Returns, as samples over time, how many sandboxes the team ran at "
            "once and started per second. The period is in Unix seconds. The team must be the API "
            "key's own; events_list shows its id as sandboxTeamId.\","
            "\"inputSchema\":{\"type\":\"object\",\"properties\":{\"teamID\":{\"type\":\"string\","
            "\"description\":\"The API key's own team, by UUID or by project id (prj_...).\"},"
            "\"start\":{\"type\":\"integer\",\"description\":\"When the period begins, in Unix "
            "seconds (not milliseconds). At least 0.\"},\"end\":{\"type\":\"integer\","
            "\"description\":\"When the period ends, in Unix seconds (not milliseconds). At least "
            "0.\"}},\"required\":[\"teamID\"]},\"annotations\":{\"readOnlyHint\":true,"
            "\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "templates_create",
        .group = "templates",
        .risk = E2B__RISK_WRITE,
        .operation = &e2b__templates_create_operation,
        .definition =
            "{\"name\":\"templates_create\",\"title\":\"Register a template build\","
            "\"description\":\"Registers a template, or a new build of one with the same name, "
            "and returns templateID and buildID. Nothing is built yet: upload any files through "
            "templates_get_build_upload_link, call templates_start_build, then poll "
            "templates_get_build_status. Its sandboxes get 2 CPUs and 1024 MiB unless you choose "
            "otherwise, within the plan's limits.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"name\":{\"type\":\"string\",\"description\":\"What to call it, in "
            "lowercase letters, digits, _ and -, with an optional :tag. Always give one. A name "
            "that the team already has gets a new build. At most 128 characters.\"},"
            "\"tags\":{\"type\":\"array\",\"items\":{\"type\":\"string\"},\"description\":\"Tags "
            "for this build, such as v1. With none at all it is tagged default.\"},"
            "\"alias\":{\"type\":\"string\",\"description\":\"Deprecated. Give name instead. At "
            "most 128 characters.\"},\"teamID\":{\"type\":\"string\","
            "\"description\":\"Deprecated. Leave it out; the key implies it.\"},"
            "\"cpuCount\":{\"type\":\"integer\",\"description\":\"CPUs for each of its sandboxes; "
            "2 if left out. The plan sets a ceiling. At least 1.\"},"
            "\"memoryMB\":{\"type\":\"integer\",\"description\":\"MiB of RAM for each sandbox; "
            "1024 if left out. The plan sets a ceiling. At least 128.\"},"
            "\"maxCpuCount\":{\"type\":\"integer\",\"description\":\"Lets sandboxes ask for up to "
            "this many CPUs. No less than cpuCount. At least 1.\"},"
            "\"maxMemoryMB\":{\"type\":\"integer\",\"description\":\"Lets sandboxes ask for up to "
            "this many MiB; memoryMB plus a multiple of 128. Provisional: E2B may not serve this "
            "yet. At least 128.\"},\"minFreeDiskMb\":{\"type\":\"integer\",\"description\":\"MiB "
            "of disk to leave free in the finished template. 0 asks for no growth; left out, the "
            "team's setting applies. At least 0.\"}}},\"annotations\":{\"readOnlyHint\":false,"
            "\"destructiveHint\":false,\"idempotentHint\":false,\"openWorldHint\":false}}",
    },
    {
        .name = "templates_delete",
        .group = "templates",
        .risk = E2B__RISK_DESTRUCTIVE,
        .operation = &e2b__templates_delete_operation,
        .definition =
            "{\"name\":\"templates_delete\",\"title\":\"Delete a template\","
            "\"description\":\"Deletes a template and its builds for good, or a snapshot when "
            "given its snapshotID. It is refused while a running or paused sandbox uses the "
            "template. To remove only a tag, use tags_delete.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"templateID\":{\"type\":\"string\",\"description\":\"The template's "
            "id, as given when it was created or listed.\"}},\"required\":[\"templateID\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":true,"
            "\"idempotentHint\":false,\"openWorldHint\":false}}",
    },
    {
        .name = "templates_get",
        .group = "templates",
        .risk = E2B__RISK_READ,
        .operation = &e2b__templates_get_operation,
        .definition =
            "{\"name\":\"templates_get\",\"title\":\"Get a template\",\"description\":\"Returns a "
            "template with one page of its builds; later pages repeat the template with further "
            "builds. If you have only a name, templates_get_by_alias gives the id.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"templateID\":{\"type\":\"string\",\"description\":\"The template's "
            "id, as given when it was created or listed.\"},\"nextToken\":{\"type\":\"string\","
            "\"description\":\"The token that came with the previous page. Leave it out for the "
            "first.\"},\"limit\":{\"type\":\"integer\",\"description\":\"Most items on one page. "
            "Default: 100. From 1 to 100.\"}},\"required\":[\"templateID\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "templates_get_build_logs",
        .group = "templates",
        .risk = E2B__RISK_READ,
        .operation = &e2b__templates_get_build_logs_operation,
        .definition =
            "{\"name\":\"templates_get_build_logs\",\"title\":\"Read build logs\","
            "\"description\":\"Reads up to 100 entries of a build's log, by time (Unix "
            "milliseconds) and level. Read backward to see how a failed build ended. To follow "
            "one that is under way, use templates_get_build_status.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"templateID\":{\"type\":\"string\",\"description\":\"The template's "
            "id, as given when it was created or listed.\"},\"buildID\":{\"type\":\"string\","
            "\"description\":\"The build's UUID, as given when it was registered or listed.\"},"
            "\"cursor\":{\"type\":\"integer\",\"description\":\"Time to read from, in Unix "
            "milliseconds. At least 0.\"},\"limit\":{\"type\":\"integer\",\"description\":\"Most "
            "log entries to return. Default: 100. From 0 to 100.\"},"
            "\"direction\":{\"type\":\"string\",\"enum\":[\"forward\",\"backward\"],"
            "\"description\":\"Read forward towards newer entries, or backward to get the latest "
            "first.\"},\"level\":{\"type\":\"string\",\"enum\":[\"debug\",\"info\",\"warn\","
            "\"error\"],\"description\":\"Keep only entries of this severity or worse.\"},"
            "\"source\":{\"type\":\"string\",\"enum\":[\"temporary\",\"persistent\"],"
            "\"description\":\"Read from this store only. Leave it out to let E2B choose.\"}},"
            "\"required\":[\"templateID\",\"buildID\"]},\"annotations\":{\"readOnlyHint\":true,"
            "\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "templates_get_build_status",
        .group = "templates",
        .risk = E2B__RISK_READ,
        .operation = &e2b__templates_get_build_status_operation,
        .definition =
            "{\"name\":\"templates_get_build_status\",\"title\":\"Check a build's progress\","
            "\"description\":\"Returns a build's status and up to 100 log entries. Poll while it "
            "is waiting or building, raising logsOffset by the number of logEntries received. It "
            "ends as ready, or as error with the cause in reason.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"templateID\":{\"type\":\"string\",\"description\":\"The template's "
            "id, as given when it was created or listed.\"},\"buildID\":{\"type\":\"string\","
            "\"description\":\"The build's UUID, as given when it was registered or listed.\"},"
            "\"logsOffset\":{\"type\":\"integer\",\"description\":\"Log entries to skip. When "
            "polling, pass the number received so far. Default: 0. At least 0.\"},"
            "\"limit\":{\"type\":\"integer\",\"description\":\"Most log entries to return. "
            "Default: 100. From 0 to 100.\"},\"level\":{\"type\":\"string\",\"enum\":[\"debug\","
            "\"info\",\"warn\",\"error\"],\"description\":\"Keep only entries of this severity or "
            "worse.\"}},\"required\":[\"templateID\",\"buildID\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "templates_get_build_upload_link",
        .group = "templates",
        .risk = E2B__RISK_READ,
        .operation = &e2b__templates_get_build_upload_link_operation,
        .definition =
            "{\"name\":\"templates_get_build_upload_link\",\"title\":\"Get a build upload link\","
            "\"description\":\"Says whether E2B already has the files of a COPY step, identified "
            "by their hash, and where to upload them. If present is false, PUT a gzipped tar of "
            "them to url, with the returned headers, before templates_start_build. This call "
            "uploads nothing itself.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"templateID\":{\"type\":\"string\",\"description\":\"The template's "
            "id, as given when it was created or listed.\"},\"hash\":{\"type\":\"string\","
            "\"description\":\"The step's filesHash, a SHA-256 in lowercase hex. Matching "
            "^[0-9a-f]{64}$.\"}},\"required\":[\"templateID\",\"hash\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "templates_get_by_alias",
        .group = "templates",
        .risk = E2B__RISK_READ,
        .operation = &e2b__templates_get_by_alias_operation,
        .definition =
            "{\"name\":\"templates_get_by_alias\",\"title\":\"Look up a template name\","
            "\"description\":\"Finds the id of the template with a given name, and whether it is "
            "public. A 404 means that no template has the name, and a 403 that another team's "
            "does.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"alias\":{\"type\":\"string\",\"description\":\"The template's name,"
            " such as base.\"}},\"required\":[\"alias\"]},\"annotations\":{\"readOnlyHint\":true,"
            "\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "templates_get_v2",
        .group = "templates",
        .risk = E2B__RISK_READ,
        .operation = &e2b__templates_get_v2_operation,
        .definition =
            "{\"name\":\"templates_get_v2\",\"title\":\"Get a template summary\","
            "\"description\":\"Returns a template, by id or name, with the build tagged default "
            "once that is ready. This route is provisional and may not be deployed; if it is "
            "missing, use templates_get. Provisional: E2B may not serve this yet.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"templateID\":{\"type\":\"string\",\"description\":\"The template's "
            "id, or its name as name or team/name.\"}},\"required\":[\"templateID\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "templates_list",
        .group = "templates",
        .risk = E2B__RISK_READ,
        .operation = &e2b__templates_list_operation,
        .definition =
            "{\"name\":\"templates_list\",\"title\":\"List templates\",\"description\":\"Lists "
            "the team's own templates a page at a time, with their names, sizes and build status. "
            "For those that E2B provides, such as base, use templates_list_default.\","
            "\"inputSchema\":{\"type\":\"object\",\"properties\":{\"teamID\":{\"type\":\"string\","
            "\"description\":\"The team's UUID or project id. Leave it out, as the API key "
            "implies the team.\"},\"nextToken\":{\"type\":\"string\",\"description\":\"The token "
            "that came with the previous page. Leave it out for the first.\"},"
            "\"limit\":{\"type\":\"integer\",\"description\":\"Most items on one page. Default: "
            "100. From 1 to 100.\"}}},\"annotations\":{\"readOnlyHint\":true,"
            "\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "templates_list_builds",
        .group = "templates",
        .risk = E2B__RISK_READ,
        .operation = &e2b__templates_list_builds_operation,
        .definition =
            "{\"name\":\"templates_list_builds\",\"title\":\"List a template's builds\","
            "\"description\":\"Lists one template's builds with their tags, newest first, a page "
            "at a time. For a template named aliases, give its id. This route is provisional and "
            "may not be deployed; if it is missing, use templates_get. Provisional: E2B may not "
            "serve this yet.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"templateID\":{\"type\":\"string\",\"description\":\"The template's "
            "id, or its name as name or team/name.\"},\"nextToken\":{\"type\":\"string\","
            "\"description\":\"The token that came with the previous page. Leave it out for the "
            "first.\"},\"limit\":{\"type\":\"integer\",\"description\":\"Most items on one page. "
            "Default: 100. From 1 to 100.\"},\"statuses\":{\"type\":\"array\","
            "\"items\":{\"type\":\"string\",\"enum\":[\"building\",\"waiting\",\"ready\","
            "\"error\"]},\"description\":\"Keep only builds in these states, each given once. No "
            "repeats.\"},\"tags\":{\"type\":\"array\",\"items\":{\"type\":\"string\"},"
            "\"description\":\"Tags to filter the builds by. At most 100 items.\"}},"
            "\"required\":[\"templateID\"]},\"annotations\":{\"readOnlyHint\":true,"
            "\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "templates_list_default",
        .group = "templates",
        .risk = E2B__RISK_READ,
        .operation = &e2b__templates_list_default_operation,
        .definition =
            "{\"name\":\"templates_list_default\",\"title\":\"List default templates\","
            "\"description\":\"Lists the ready-made templates that E2B offers. For the team's own,"
            " use templates_list.\",\"inputSchema\":{\"type\":\"object\",\"properties\":{}},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "templates_list_v1",
        .group = "templates",
        .risk = E2B__RISK_READ,
        .operation = &e2b__templates_list_v1_operation,
        .definition =
            "{\"name\":\"templates_list_v1\",\"title\":\"List templates (deprecated)\","
            "\"description\":\"Deprecated: use templates_list. Returns all the team's templates "
            "at once, and fails if there are more than 5,000.\","
            "\"inputSchema\":{\"type\":\"object\",\"properties\":{\"teamID\":{\"type\":\"string\","
            "\"description\":\"The team's UUID or project id. Leave it out, as the API key "
            "implies the team.\"}}},\"annotations\":{\"readOnlyHint\":true,"
            "\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "templates_search",
        .group = "templates",
        .risk = E2B__RISK_READ,
        .operation = &e2b__templates_search_operation,
        .definition =
            "{\"name\":\"templates_search\",\"title\":\"Search templates\","
            "\"description\":\"Searches the team's templates and E2B's default ones together, a "
            "page at a time. E2B may change or withdraw this route; templates_list and "
            "templates_list_default are stable.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"search\":{\"type\":\"string\",\"description\":\"Text to look for, "
            "such as part of a name. Leave it out to match everything. At most 256 characters.\"},"
            "\"sort\":{\"type\":\"string\",\"enum\":[\"created_at_desc\",\"created_at_asc\","
            "\"updated_at_desc\",\"updated_at_asc\"],\"description\":\"Order of the results. A "
            "cursor works only with the order that produced it. Default: "
            "\\\"created_at_desc\\\".\"},\"public\":{\"type\":\"boolean\",\"description\":\"True "
            "keeps only public templates, false only private ones.\"},"
            "\"limit\":{\"type\":\"integer\",\"description\":\"Most items on one page. Default: "
            "50. From 1 to 100.\"},\"cursor\":{\"type\":\"string\",\"description\":\"The previous "
            "page's nextCursor, unchanged. Leave it out for the first page.\"}}},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "templates_start_build",
        .group = "templates",
        .risk = E2B__RISK_WRITE,
        .operation = &e2b__templates_start_build_operation,
        .definition =
            "{\"name\":\"templates_start_build\",\"title\":\"Start a template build\","
            "\"description\":\"Starts the build that templates_create registered, from exactly "
            "one of fromImage and fromTemplate, and runs its steps with internet access. It "
            "returns at once: poll templates_get_build_status for the outcome. A build starts "
            "only once, so register another to try again.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"templateID\":{\"type\":\"string\",\"description\":\"The template's "
            "id, as given when it was created or listed.\"},\"buildID\":{\"type\":\"string\","
            "\"description\":\"The build's UUID, as given when it was registered or listed.\"},"
            "\"fromImage\":{\"type\":\"string\",\"description\":\"Container image to build on, "
            "such as e2bdev/base. Give this or fromTemplate.\"},"
            "\"fromTemplate\":{\"type\":\"string\",\"description\":\"Existing template to build "
            "on, such as base. Give this or fromImage.\"},"
            "\"fromImageRegistry\":{\"type\":\"object\","
            "\"properties\":{\"type\":{\"type\":\"string\",\"enum\":[\"aws\",\"gcp\","
            "\"registry\"],\"description\":\"Which kind it is.\"},"
            "\"awsAccessKeyId\":{\"type\":\"string\",\"description\":\"Id of an AWS key that may "
            "pull the image. Required if type is aws.\"},"
            "\"awsSecretAccessKey\":{\"type\":\"string\",\"description\":\"That key's secret "
            "half. Required if type is aws.\"},\"awsRegion\":{\"type\":\"string\","
            "\"description\":\"The registry's region, such as us-east-1. Required if type is "
            "aws.\"},\"serviceAccountJson\":{\"type\":\"string\",\"description\":\"The text of a "
            "service account's key file, as one string. Required if type is gcp.\"},"
            "\"username\":{\"type\":\"string\",\"description\":\"A login that may pull the image. "
            "Required if type is registry.\"},\"password\":{\"type\":\"string\","
            "\"description\":\"Its password or access token. Required if type is registry.\"}},"
            "\"required\":[\"type\"],\"description\":\"Credentials for pulling fromImage, if it "
            "is private. The type picks the fields.\"},\"force\":{\"type\":\"boolean\","
            "\"description\":\"True reuses no cached layer. Default: false.\"},"
            "\"steps\":{\"type\":\"array\",\"items\":{\"type\":\"object\","
            "\"properties\":{\"type\":{\"type\":\"string\",\"description\":\"One of RUN, COPY, "
            "ENV, WORKDIR and USER.\"},\"args\":{\"type\":\"array\","
            "\"items\":{\"type\":\"string\"},\"description\":\"RUN takes a command and optionally "
            "a user. COPY takes source, destination, owner and octal mode, of which the last two "
            "may be empty. ENV takes names and values in turn. WORKDIR and USER take one "
            "value.\"},\"filesHash\":{\"type\":\"string\",\"description\":\"For COPY, the SHA-256 "
            "under which its files were uploaded. Matching ^[0-9a-f]{64}$.\"},"
            "\"force\":{\"type\":\"boolean\",\"description\":\"True runs it even if it is cached. "
            "Default: false.\"}},\"required\":[\"type\"]},\"description\":\"What to do on top of "
            "the base, in order, much as in a Dockerfile.\"},\"startCmd\":{\"type\":\"string\","
            "\"description\":\"Shell command launched once, as the build ends. Sandboxes start "
            "with it already running.\"},\"readyCmd\":{\"type\":\"string\","
            "\"description\":\"Shell command that exits 0 once the template is ready to be saved. "
            "It is tried every 2 seconds for up to 10 minutes. Without it, a startCmd is given 20 "
            "seconds.\"}},\"required\":[\"templateID\",\"buildID\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":false,"
            "\"idempotentHint\":false,\"openWorldHint\":true}}",
    },
    {
        .name = "templates_update",
        .group = "templates",
        .risk = E2B__RISK_WRITE,
        .operation = &e2b__templates_update_operation,
        .definition =
            "{\"name\":\"templates_update\",\"title\":\"Set template visibility\","
            "\"description\":\"Makes a template public or private and returns its names. Anyone "
            "on E2B can start a public template and read the files in it.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"templateID\":{\"type\":\"string\",\"description\":\"The template's "
            "id, as given when it was created or listed.\"},\"public\":{\"type\":\"boolean\","
            "\"description\":\"True lets any E2B user start it, and so read all its files. False "
            "ends that.\"}},\"required\":[\"templateID\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "templates_update_v1",
        .group = "templates",
        .risk = E2B__RISK_WRITE,
        .operation = &e2b__templates_update_v1_operation,
        .definition =
            "{\"name\":\"templates_update_v1\",\"title\":\"Set template visibility (deprecated)\","
            "\"description\":\"Deprecated: use templates_update. Makes a template public, so that "
            "anyone on E2B can start it and read its files, or private.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"templateID\":{\"type\":\"string\",\"description\":\"The template's "
            "id, as given when it was created or listed.\"},\"public\":{\"type\":\"boolean\","
            "\"description\":\"True lets any E2B user start it, and so read all its files. False "
            "ends that.\"}},\"required\":[\"templateID\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "volume_content_create_dir",
        .group = "volumeContent",
        .risk = E2B__RISK_WRITE,
        .operation = &e2b__volume_content_create_dir_operation,
        .definition =
            "{\"name\":\"volume_content_create_dir\",\"title\":\"Create a volume directory\","
            "\"description\":\"Creates a directory in a volume, and its missing parents if force "
            "is true. The mode is a decimal number: 493 for octal 755.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"volumeID\":{\"type\":\"string\",\"description\":\"The volume's id, "
            "not its name.\"},\"path\":{\"type\":\"string\",\"description\":\"Path from the "
            "volume's own root, such as /data/a.csv, wherever it is mounted.\"},"
            "\"uid\":{\"type\":\"integer\",\"description\":\"Numeric id of the user who is to own "
            "it.\"},\"gid\":{\"type\":\"integer\",\"description\":\"Numeric id of the group that "
            "is to own it.\"},\"mode\":{\"type\":\"integer\",\"description\":\"Permission bits, "
            "in decimal: 420 is octal 644 and 493 is 755.\"},\"force\":{\"type\":\"boolean\","
            "\"description\":\"Make missing parent directories too, as mkdir -p does.\"}},"
            "\"required\":[\"volumeID\",\"path\"]},\"annotations\":{\"readOnlyHint\":false,"
            "\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "volume_content_list_dir",
        .group = "volumeContent",
        .risk = E2B__RISK_READ,
        .operation = &e2b__volume_content_list_dir_operation,
        .definition =
            "{\"name\":\"volume_content_list_dir\",\"title\":\"List a volume directory\","
            "\"description\":\"Lists a directory in a volume, one level deep unless depth says "
            "more, with no sandbox needed. The volume's root is /.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"volumeID\":{\"type\":\"string\",\"description\":\"The volume's id, "
            "not its name.\"},\"path\":{\"type\":\"string\",\"description\":\"Path from the "
            "volume's own root, such as /data/a.csv, wherever it is mounted.\"},"
            "\"depth\":{\"type\":\"integer\",\"description\":\"Levels to descend; 1 gives the "
            "direct children only. Default: 1.\"}},\"required\":[\"volumeID\",\"path\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "volume_content_read_file",
        .group = "volumeContent",
        .risk = E2B__RISK_READ,
        .operation = &e2b__volume_content_read_file_operation,
        .definition =
            "{\"name\":\"volume_content_read_file\",\"title\":\"Read a volume file\","
            "\"description\":\"Reads a whole file from a volume, with no sandbox needed. Check "
            "the size of a file that may be large with volume_content_stat first. Returns content,"
            " as text or as base64, whichever encoding says.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"volumeID\":{\"type\":\"string\",\"description\":\"The volume's id, "
            "not its name.\"},\"path\":{\"type\":\"string\",\"description\":\"Path from the "
            "volume's own root, such as /data/a.csv, wherever it is mounted.\"}},"
            "\"required\":[\"volumeID\",\"path\"]},\"annotations\":{\"readOnlyHint\":true,"
            "\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "volume_content_remove",
        .group = "volumeContent",
        .risk = E2B__RISK_DESTRUCTIVE,
        .operation = &e2b__volume_content_remove_operation,
        .definition =
            "{\"name\":\"volume_content_remove\",\"title\":\"Delete a volume path\","
            "\"description\":\"Deletes a file or directory from a volume for good, and so from "
            "every sandbox that mounts it. To delete the volume itself, use volumes_delete.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"volumeID\":{\"type\":\"string\",\"description\":\"The volume's id, "
            "not its name.\"},\"path\":{\"type\":\"string\",\"description\":\"Path from the "
            "volume's own root, such as /data/a.csv, wherever it is mounted.\"}},"
            "\"required\":[\"volumeID\",\"path\"]},\"annotations\":{\"readOnlyHint\":false,"
            "\"destructiveHint\":true,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "volume_content_stat",
        .group = "volumeContent",
        .risk = E2B__RISK_READ,
        .operation = &e2b__volume_content_stat_operation,
        .definition =
            "{\"name\":\"volume_content_stat\",\"title\":\"Describe a volume path\","
            "\"description\":\"Returns the type, size in bytes, owner, permissions and times of a "
            "path in a volume, with no sandbox needed. A missing path gives 404, so this also "
            "tests for existence.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"volumeID\":{\"type\":\"string\",\"description\":\"The volume's id, "
            "not its name.\"},\"path\":{\"type\":\"string\",\"description\":\"Path from the "
            "volume's own root, such as /data/a.csv, wherever it is mounted.\"}},"
            "\"required\":[\"volumeID\",\"path\"]},\"annotations\":{\"readOnlyHint\":true,"
            "\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "volume_content_update_metadata",
        .group = "volumeContent",
        .risk = E2B__RISK_WRITE,
        .operation = &e2b__volume_content_update_metadata_operation,
        .definition =
            "{\"name\":\"volume_content_update_metadata\",\"title\":\"Change volume file "
            "permissions\",\"description\":\"Changes the owner, group or permissions of a path in "
            "a volume, as chown and chmod do. The mode is a decimal number: 420 for octal 644, "
            "493 for 755.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"volumeID\":{\"type\":\"string\",\"description\":\"The volume's id, "
            "not its name.\"},\"path\":{\"type\":\"string\",\"description\":\"Path from the "
            "volume's own root, such as /data/a.csv, wherever it is mounted.\"},"
            "\"uid\":{\"type\":\"integer\",\"description\":\"Numeric id of the new owner.\"},"
            "\"gid\":{\"type\":\"integer\",\"description\":\"Numeric id of the new group.\"},"
            "\"mode\":{\"type\":\"integer\",\"description\":\"New permission bits, in decimal: "
            "420 is octal 644 and 493 is 755.\"}},\"required\":[\"volumeID\",\"path\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "volume_content_write_file",
        .group = "volumeContent",
        .risk = E2B__RISK_WRITE,
        .operation = &e2b__volume_content_write_file_operation,
        .definition =
            "{\"name\":\"volume_content_write_file\",\"title\":\"Write a volume file\","
            "\"description\":\"Writes a whole file into a volume, with no sandbox needed. Set "
            "force to replace one that exists. The mode is a decimal number: 420 for octal 644.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"volumeID\":{\"type\":\"string\",\"description\":\"The volume's id, "
            "not its name.\"},\"path\":{\"type\":\"string\",\"description\":\"Path from the "
            "volume's own root, such as /data/a.csv, wherever it is mounted.\"},"
            "\"uid\":{\"type\":\"integer\",\"description\":\"Numeric id of the user who is to own "
            "it.\"},\"gid\":{\"type\":\"integer\",\"description\":\"Numeric id of the group that "
            "is to own it.\"},\"mode\":{\"type\":\"integer\",\"description\":\"Permission bits, "
            "in decimal: 420 is octal 644 and 493 is 755.\"},\"force\":{\"type\":\"boolean\","
            "\"description\":\"Replace the file if there already is one at this path.\"},"
            "\"content\":{\"type\":\"string\",\"description\":\"The file's whole contents.\"},"
            "\"encoding\":{\"type\":\"string\",\"enum\":[\"utf8\",\"base64\"],"
            "\"description\":\"How the bytes beside this are written. Default: \\\"utf8\\\", "
            "which is plain text.\"}},\"required\":[\"volumeID\",\"path\",\"content\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "volumes_create",
        .group = "volumes",
        .risk = E2B__RISK_WRITE,
        .operation = &e2b__volumes_create_operation,
        .definition =
            "{\"name\":\"volumes_create\",\"title\":\"Create a volume\",\"description\":\"Creates "
            "an empty volume, whose files outlive any sandbox; a name that is taken gives 400. "
            "Mount it by name in the volumeMounts of sandboxes_create, or fill it with "
            "volume_content_write_file.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"name\":{\"type\":\"string\",\"description\":\"A name that the team "
            "has not used. Sandboxes mount the volume by it. Matching ^[a-zA-Z0-9_-]+$.\"}},"
            "\"required\":[\"name\"]},\"annotations\":{\"readOnlyHint\":false,"
            "\"destructiveHint\":false,\"idempotentHint\":false,\"openWorldHint\":false}}",
    },
    {
        .name = "volumes_delete",
        .group = "volumes",
        .risk = E2B__RISK_DESTRUCTIVE,
        .operation = &e2b__volumes_delete_operation,
        .definition =
            "{\"name\":\"volumes_delete\",\"title\":\"Delete a volume\",\"description\":\"Deletes "
            "a volume and every file in it for good. To delete only some files, use "
            "volume_content_remove.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"volumeID\":{\"type\":\"string\",\"description\":\"The volume's id, "
            "not its name.\"}},\"required\":[\"volumeID\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":true,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "volumes_get",
        .group = "volumes",
        .risk = E2B__RISK_READ,
        .operation = &e2b__volumes_get_operation,
        .definition =
            "{\"name\":\"volumes_get\",\"title\":\"Get a volume\",\"description\":\"Returns a "
            "volume's name and what is needed to reach its files. It takes the id, which "
            "volumes_list gives for a name.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"volumeID\":{\"type\":\"string\",\"description\":\"The volume's id, "
            "not its name.\"}},\"required\":[\"volumeID\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "volumes_list",
        .group = "volumes",
        .risk = E2B__RISK_READ,
        .operation = &e2b__volumes_list_operation,
        .definition =
            "{\"name\":\"volumes_list\",\"title\":\"List volumes\",\"description\":\"Lists the "
            "ids and names of all the team's volumes in one reply. For the files in one, use "
            "volume_content_list_dir.\",\"inputSchema\":{\"type\":\"object\",\"properties\":{}},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "webhooks_create",
        .group = "webhooks",
        .risk = E2B__RISK_WRITE,
        .operation = &e2b__webhooks_create_operation,
        .definition =
            "{\"name\":\"webhooks_create\",\"title\":\"Create a webhook\",\"description\":\"Makes "
            "E2B post the chosen kinds of event, for all the team's sandboxes, to an outside URL "
            "from now on. Deliveries are signed with signatureSecret, which cannot be read back. "
            "Check that they arrive with webhooks_list_deliveries.\","
            "\"inputSchema\":{\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\","
            "\"description\":\"A label to recognise it by.\"},\"url\":{\"type\":\"string\","
            "\"description\":\"Public address that events are posted to.\"},"
            "\"events\":{\"type\":\"array\",\"items\":{\"type\":\"string\"},"
            "\"description\":\"Kinds of event to send. Each is \\\"sandbox.lifecycle.\\\" "
            "followed by created, killed, paused, resumed, updated or checkpointed.\"},"
            "\"enabled\":{\"type\":\"boolean\",\"description\":\"False sends nothing for now. "
            "Default: true.\"},\"signatureSecret\":{\"type\":\"string\",\"description\":\"Key "
            "with which the receiver can verify each delivery. No call reads it back.\"}},"
            "\"required\":[\"name\",\"url\",\"events\",\"signatureSecret\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":false,"
            "\"idempotentHint\":false,\"openWorldHint\":true}}",
    },
    {
        .name = "webhooks_delete",
        .group = "webhooks",
        .risk = E2B__RISK_DESTRUCTIVE,
        .operation = &e2b__webhooks_delete_operation,
        .definition =
            "{\"name\":\"webhooks_delete\",\"title\":\"Delete a webhook\","
            "\"description\":\"Deletes a webhook for good. To stop deliveries only for a while, "
            "disable it with webhooks_update.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"webhookID\":{\"type\":\"string\",\"description\":\"The webhook's "
            "UUID, as given when it was created or listed.\"}},\"required\":[\"webhookID\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":true,"
            "\"idempotentHint\":false,\"openWorldHint\":false}}",
    },
    {
        .name = "webhooks_get",
        .group = "webhooks",
        .risk = E2B__RISK_READ,
        .operation = &e2b__webhooks_get_operation,
        .definition =
            "{\"name\":\"webhooks_get\",\"title\":\"Get a webhook\",\"description\":\"Returns one "
            "webhook's settings, without its signing key. For how it is faring, use "
            "webhooks_get_stats.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"webhookID\":{\"type\":\"string\",\"description\":\"The webhook's "
            "UUID, as given when it was created or listed.\"}},\"required\":[\"webhookID\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "webhooks_get_stats",
        .group = "webhooks",
        .risk = E2B__RISK_READ,
        .operation = &e2b__webhooks_get_stats_operation,
        .definition =
            "{\"name\":\"webhooks_get_stats\",\"title\":\"Read webhook statistics\","
            "\"description\":\"Returns how many deliveries a webhook tried, how many failed and "
            "how many milliseconds they took, over the past day unless a period is given. For "
            "single attempts, use webhooks_list_deliveries.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"webhookID\":{\"type\":\"string\",\"description\":\"The webhook's "
            "UUID, as given when it was created or listed.\"},\"start\":{\"type\":\"string\","
            "\"description\":\"RFC 3339 time to count from. Left out, it is a day before now. An "
            "RFC 3339 time, such as 2026-01-31T12:00:00Z.\"},\"end\":{\"type\":\"string\","
            "\"description\":\"RFC 3339 time to stop just short of. Left out, it is now. An RFC "
            "3339 time, such as 2026-01-31T12:00:00Z.\"}},\"required\":[\"webhookID\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "webhooks_list",
        .group = "webhooks",
        .risk = E2B__RISK_READ,
        .operation = &e2b__webhooks_list_operation,
        .definition =
            "{\"name\":\"webhooks_list\",\"title\":\"List webhooks\",\"description\":\"Lists all "
            "the team's webhooks with their URLs, kinds of event and whether they are enabled.\","
            "\"inputSchema\":{\"type\":\"object\",\"properties\":{}},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "webhooks_list_deliveries",
        .group = "webhooks",
        .risk = E2B__RISK_READ,
        .operation = &e2b__webhooks_list_deliveries_operation,
        .definition =
            "{\"name\":\"webhooks_list_deliveries\",\"title\":\"List webhook deliveries\","
            "\"description\":\"Lists a webhook's delivery attempts, grouped by event, with each "
            "request, reply and error, a page at a time. Filter on the status failed to learn why "
            "events are not arriving.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"webhookID\":{\"type\":\"string\",\"description\":\"The webhook's "
            "UUID, as given when it was created or listed.\"},\"cursor\":{\"type\":\"string\","
            "\"description\":\"The previous page's nextCursor, unchanged. Leave it out for the "
            "first page.\"},\"limit\":{\"type\":\"integer\",\"description\":\"Most items on one "
            "page. Default: 25. From 1 to 100.\"},\"orderAsc\":{\"type\":\"boolean\","
            "\"description\":\"True puts the oldest first, false the newest. Default: false.\"},"
            "\"start\":{\"type\":\"string\",\"description\":\"Leave out attempts before this RFC "
            "3339 time. An RFC 3339 time, such as 2026-01-31T12:00:00Z.\"},"
            "\"end\":{\"type\":\"string\",\"description\":\"Leave out attempts from this RFC 3339 "
            "time on. An RFC 3339 time, such as 2026-01-31T12:00:00Z.\"},"
            "\"deliveryStatus\":{\"type\":\"array\",\"items\":{\"type\":\"string\","
            "\"enum\":[\"success\",\"failed\"]},\"description\":\"Keep only attempts with these "
            "outcomes.\"},\"eventType\":{\"type\":\"array\",\"items\":{\"type\":\"string\"},"
            "\"description\":\"Keep only these kinds of event, such as "
            "sandbox.lifecycle.killed.\"}},\"required\":[\"webhookID\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "webhooks_update",
        .group = "webhooks",
        .risk = E2B__RISK_WRITE,
        .operation = &e2b__webhooks_update_operation,
        .definition =
            "{\"name\":\"webhooks_update\",\"title\":\"Update a webhook\","
            "\"description\":\"Changes the given settings of a webhook and leaves the rest. A new "
            "url sends the team's events to that address from now on. Set enabled to false to "
            "suspend it.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"webhookID\":{\"type\":\"string\",\"description\":\"The webhook's "
            "UUID, as given when it was created or listed.\"},\"enabled\":{\"type\":\"boolean\","
            "\"description\":\"False stops deliveries and true restarts them.\"},"
            "\"name\":{\"type\":\"string\",\"description\":\"A new label.\"},"
            "\"url\":{\"type\":\"string\",\"description\":\"A new address to post events to.\"},"
            "\"events\":{\"type\":\"array\",\"items\":{\"type\":\"string\"},\"description\":\"The "
            "whole new list of kinds to send, such as sandbox.lifecycle.killed.\"},"
            "\"signatureSecret\":{\"type\":\"string\",\"description\":\"A new key for signing "
            "deliveries, which the receiver must also be given.\"}},\"required\":[\"webhookID\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":true}}",
    },
    {.name = NULL},
};

const size_t e2b__tool_count = 102;

const e2b__operation *const e2b__operations[] = {
    &e2b__api_health_operation,
    &e2b__builds_get_operation,
    &e2b__builds_list_operation,
    &e2b__builds_list_statuses_operation,
    &e2b__envd_get_environment_variables_operation,
    &e2b__envd_health_operation,
    &e2b__envd_metrics_operation,
    &e2b__events_list_operation,
    &e2b__events_list_by_sandbox_operation,
    &e2b__files_compose_operation,
    &e2b__files_download_operation,
    &e2b__files_upload_operation,
    &e2b__filesystem_create_dir_operation,
    &e2b__filesystem_create_watcher_operation,
    &e2b__filesystem_get_watcher_events_operation,
    &e2b__filesystem_list_dir_operation,
    &e2b__filesystem_move_operation,
    &e2b__filesystem_remove_operation,
    &e2b__filesystem_remove_watcher_operation,
    &e2b__filesystem_stat_operation,
    &e2b__filesystem_watch_dir_operation,
    &e2b__interpreter_create_context_operation,
    &e2b__interpreter_execute_operation,
    &e2b__interpreter_health_operation,
    &e2b__interpreter_list_contexts_operation,
    &e2b__interpreter_remove_context_operation,
    &e2b__interpreter_restart_context_operation,
    &e2b__process_close_stdin_operation,
    &e2b__process_connect_operation,
    &e2b__process_list_operation,
    &e2b__process_send_input_operation,
    &e2b__process_send_signal_operation,
    &e2b__process_start_operation,
    &e2b__process_stream_input_operation,
    &e2b__process_update_operation,
    &e2b__sandboxes_connect_operation,
    &e2b__sandboxes_connect_v1_operation,
    &e2b__sandboxes_create_operation,
    &e2b__sandboxes_create_snapshot_operation,
    &e2b__sandboxes_create_v1_operation,
    &e2b__sandboxes_fork_operation,
    &e2b__sandboxes_get_operation,
    &e2b__sandboxes_get_logs_operation,
    &e2b__sandboxes_get_logs_v1_operation,
    &e2b__sandboxes_get_metrics_operation,
    &e2b__sandboxes_kill_operation,
    &e2b__sandboxes_list_operation,
    &e2b__sandboxes_list_metrics_operation,
    &e2b__sandboxes_list_snapshots_operation,
    &e2b__sandboxes_list_v1_operation,
    &e2b__sandboxes_pause_operation,
    &e2b__sandboxes_refresh_operation,
    &e2b__sandboxes_resume_operation,
    &e2b__sandboxes_set_timeout_operation,
    &e2b__sandboxes_update_network_operation,
    &e2b__secrets_create_operation,
    &e2b__secrets_delete_operation,
    &e2b__secrets_get_operation,
    &e2b__secrets_list_operation,
    &e2b__secrets_update_operation,
    &e2b__tags_assign_operation,
    &e2b__tags_count_operation,
    &e2b__tags_delete_operation,
    &e2b__tags_exists_operation,
    &e2b__tags_list_operation,
    &e2b__tags_list_assignments_operation,
    &e2b__tags_list_groups_operation,
    &e2b__teams_get_max_metrics_operation,
    &e2b__teams_get_metrics_operation,
    &e2b__templates_create_operation,
    &e2b__templates_delete_operation,
    &e2b__templates_get_operation,
    &e2b__templates_get_build_logs_operation,
    &e2b__templates_get_build_status_operation,
    &e2b__templates_get_build_upload_link_operation,
    &e2b__templates_get_by_alias_operation,
    &e2b__templates_get_v2_operation,
    &e2b__templates_list_operation,
    &e2b__templates_list_builds_operation,
    &e2b__templates_list_default_operation,
    &e2b__templates_list_v1_operation,
    &e2b__templates_search_operation,
    &e2b__templates_start_build_operation,
    &e2b__templates_update_operation,
    &e2b__templates_update_v1_operation,
    &e2b__volume_content_create_dir_operation,
    &e2b__volume_content_list_dir_operation,
    &e2b__volume_content_read_file_operation,
    &e2b__volume_content_remove_operation,
    &e2b__volume_content_stat_operation,
    &e2b__volume_content_update_metadata_operation,
    &e2b__volume_content_write_file_operation,
    &e2b__volumes_create_operation,
    &e2b__volumes_delete_operation,
    &e2b__volumes_get_operation,
    &e2b__volumes_list_operation,
    &e2b__webhooks_create_operation,
    &e2b__webhooks_delete_operation,
    &e2b__webhooks_get_operation,
    &e2b__webhooks_get_stats_operation,
    &e2b__webhooks_list_operation,
    &e2b__webhooks_list_deliveries_operation,
    &e2b__webhooks_update_operation,
    NULL,
};
