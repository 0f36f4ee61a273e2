/* Every command. Parsing, help, the man pages and completion all come from here. */
#include "mcp/cli/commands.h"

#include "common/options/help.h"
#include "mcp/cli/readers.h"
#include "mcp/hosting/links/link.h"

/* Where in mcp_options a value goes. */
#define INTO(member, reader) .read = (reader), .offset = offsetof(mcp_options, member)
#define TEXT(member) INTO(member, opt_read_text)
#define COUNT(member, least, most) \
    INTO(member, opt_read_count), .lowest = (least), .highest = (most)

#define FOR_SERVING .only_for = "e2b-mcp"
#define FOR_CONFIG .only_for = "config"
#define FOR_ADD_AND_SET .only_for = "add|set"

/* The members of flags that both a server and a link have. */
#define MODE                                                                                      \
    "--mode", 0, "read|strict|cautious|open",                                                     \
        .help = "which calls run. read: only reads. strict: writes need approval. cautious, the " \
                "default: destructive calls need approval. open: everything"
#define ALLOW "--allow", 0, "TOOL,...", .help = "approve these in advance; it lifts no refusal"
#define DENY "--deny", 0, "TOOL,...", .help = "refuse these, and their equivalents, in any mode"
#define TOOLSETS                 \
    "--toolsets", 0, "NAME,...", \
        .help = "agent (the default), desktop, all, lifecycle, or groups such as volumes"

static const opt_flag SERVER_FLAGS[] = {
    {"--version", 'V', .help = "print the version"},

    {MODE, .heading = "What may run", .read = mcp_read_mode},
    {ALLOW, .read = mcp_read_allow},
    {DENY, .read = mcp_read_deny},
    {TOOLSETS, .read = mcp_read_toolsets},
    {"--root", 0, "DIR",
     .help = "let upload, download and pull use this directory; repeat it for more",
     .read = mcp_read_root},

    {"--approvals", 0, "web",
     .help = "serve pages at which a call waits for a person, if its client cannot ask",
     .only_for = "e2b-mcp|config", .read = mcp_read_approvals},
    {"--approval-seconds", 0, "N", .help = "how long a question, and then its answer, lasts there",
     .only_for = "e2b-mcp|config", COUNT(approval_seconds, 1, 86400), .preset = 600,
     .needs = "--approvals"},

    {"--client", 0, "gemini",
     .help =
         "list write_file as write_sandbox_file, since Gemini CLI drops a tool of the first name",
     .heading = "Clients", FOR_SERVING, .read = mcp_read_client},
    {"--headless",
     .help = "add what it takes to run with nobody to ask, and say what that gives away",
     .heading = "The entry", FOR_CONFIG},
    {"--url", 0, "URL", .help = "reach this hosted server, with the token in E2B_MCP_TOKEN",
     FOR_CONFIG, .read = mcp_read_hosted_url},

    {"--http", 0, "[HOST:]PORT", .help = "serve at /mcp, and as REST at /v1, in place of stdio",
     .heading = "Hosting", FOR_SERVING, TEXT(http_address)},
    {"--links", 0, "FILE",
     .help = "serve these links, each with its own key and mode, to callers with a token; only "
             "then may HOST be other than loopback",
     FOR_SERVING, TEXT(links_path), .needs = "--http"},
    {"--public-url", 0, "URL", .help = "the origin at which callers reach the server", FOR_SERVING,
     INTO(public_url, mcp_read_origin), .needs = "--links"},
    {"--oauth-issuer", 0, "URL",
     .help = "also let in those who sign in with this identity provider", FOR_SERVING,
     INTO(oauth.issuer, mcp_read_issuer), .needs = "--public-url"},
    {"--oauth-audience", 0, "TEXT",
     .help = "the audience that tokens must have: the URL of /mcp by default", FOR_SERVING,
     TEXT(oauth.audience), .needs = "--oauth-issuer"},
    {"--oauth-scope", 0, "SCOPES", .help = "scopes that tokens must have, with spaces between",
     FOR_SERVING, INTO(oauth.scopes, mcp_read_scopes), .needs = "--oauth-issuer"},
    {"--oauth-advertised-scope", 0, "SCOPES",
     .help = "scopes that clients should ask for, if they are others", FOR_SERVING,
     INTO(oauth.advertised_scopes, mcp_read_scopes), .needs = "--oauth-issuer"},
    {"--oauth-client-id", 0, "ID",
     .help = "sign people in to the pages as this client of the provider", FOR_SERVING,
     TEXT(oauth.client_id), .needs = "--oauth-issuer"},
    {"--oauth-login-scope", 0, "SCOPES",
     .help = "scopes to ask for then: openid profile email by default", FOR_SERVING,
     INTO(oauth.login_scopes, mcp_read_scopes), .needs = "--oauth-client-id"},
    {"--oauth-groups-claim", 0, "NAME",
     .help = "the claim that lists a caller's groups: groups by default", FOR_SERVING,
     TEXT(oauth.groups_claim), .needs = "--oauth-issuer"},
    {"--oauth-jwks-url", 0, "URL", .help = "the provider's keys, if it publishes no metadata",
     FOR_SERVING, INTO(oauth.jwks_url, mcp_read_secure_url), .needs = "--oauth-issuer"},
    {"--sign-in",
     .help = "answer MCP clients' OAuth flow here, with a page on which a person consents",
     FOR_SERVING, .read = mcp_read_sign_in, .needs = "--public-url"},
    {"--client-origin", 0, "URL",
     .help = "get clients' metadata documents from this origin, though it is not public; repeat it "
             "for more",
     FOR_SERVING, INTO(client_origin, mcp_read_origin), .repeats = true, .needs = "--sign-in"},
    {"--state", 0, "URL",
     .help = "share questions, sign-ins and rates with other replicas at redis://HOST", FOR_SERVING,
     TEXT(state_url), .needs = "--links"},
    {"--metrics", 0, "[HOST:]PORT", .help = "serve Prometheus metrics at /metrics there",
     FOR_SERVING, TEXT(metrics_address), .needs = "--http"},
    {"--max-connections", 0, "N", .help = "connections at once", FOR_SERVING,
     COUNT(max_connections, 1, INT32_MAX), .preset = 4096, .needs = "--http"},
    {"--max-header-size", 0, "N", .help = "bytes of headers in a request and its reply",
     FOR_SERVING, COUNT(max_header_size, 4096, 1 << 20), .preset = 32768, .needs = "--http"},
    {"--max-idle-seconds", 0, "N", .help = "silence on a connection, and time to send a body",
     FOR_SERVING, COUNT(max_idle_seconds, 1, 86400), .preset = 120, .needs = "--http"},

    {"--max-sandboxes", 0, "N", .help = "running sandboxes that may be made unasked",
     .heading = "Limits", COUNT(max_sandboxes, 0, INT32_MAX), .preset = 10},
    {"--max-wait-ms", 0, "N", .help = "longest wait in one call of a tool",
     COUNT(max_wait_ms, 1, INT32_MAX), .preset = 50000},
    {"--max-calls", 0, "N", .help = "calls in flight", COUNT(max_calls, 1, INT32_MAX),
     .preset = 256},
    {"--max-message-size", 0, "N", .help = "bytes in one MCP message",
     COUNT(max_message_size, 1, INT32_MAX), .preset = 16 << 20},
    {"--max-output", 0, "N", .help = "bytes of a file or a stream in one result",
     COUNT(max_output, 1, INT32_MAX), .preset = 1 << 20},
    {"--max-reply-size", 0, "N", .help = "bytes in one reply from E2B: 67108864 by default",
     COUNT(max_reply_size, 1, INT32_MAX)},
    {"--max-json-depth", 0, "N", .help = "levels of nesting in JSON",
     COUNT(max_json_depth, 1, E2B__HIGHEST_JSON_DEPTH), .preset = E2B__DEFAULT_JSON_DEPTH},
    {0},
};

/* mcp_settings says where in a link each setting goes. */
static const opt_flag LINKS_FLAGS[] = {
    {"--file", 0, "FILE", .help = "the file of links", .is_required = true},
    {"--json", .help = "print the list as JSON", .only_for = "list"},
    {"--new-key", .help = "read another E2B key from standard input", .only_for = "set"},
    {"--new-token", .help = "print a new bearer token, and end the old one", .only_for = "set"},
    {"--no-key", .help = "leave the E2B key for its owner to add at /links", .only_for = "add"},
    {"--person", 0, "NAME", .help = "whose invitation: with invite, owner by default",
     .only_for = "invite|revoke"},
    {"--public-url", 0, "URL", .help = "the server's origin: http://127.0.0.1:9090 by default",
     .only_for = "invite", INTO(public_url, mcp_read_origin)},

    {MODE, .heading = "Settings", FOR_ADD_AND_SET},
    {TOOLSETS, FOR_ADD_AND_SET},
    {ALLOW, FOR_ADD_AND_SET},
    {DENY, FOR_ADD_AND_SET},
    {"--rate", 0, "N", .help = "requests a minute, or 0 for no limit", FOR_ADD_AND_SET,
     .read = mcp_read_rate, .highest = INT32_MAX, .preset = MCP_DEFAULT_RATE},
    {"--subject", 0, "ID", .help = "let this OAuth subject use it; repeat it for more",
     FOR_ADD_AND_SET},
    {"--group", 0, "NAME", .help = "let this OAuth group use it; repeat it for more",
     FOR_ADD_AND_SET},
    {"--exclude", 0, "ID",
     .help = "keep this OAuth subject out, whatever their groups; repeat it for more",
     FOR_ADD_AND_SET},
    {"--owner", 0, "ID",
     .help = "let this OAuth subject, or invited:NAME, change it at /links; repeat it for more",
     FOR_ADD_AND_SET},
    {"--max-mode", 0, "read|strict|cautious|open",
     .help = "the widest mode that an owner may choose", FOR_ADD_AND_SET},
    {"--max-toolsets", 0, "NAME,...", .help = "the toolsets that an owner may choose from",
     FOR_ADD_AND_SET},
    {"--max-sandboxes", 0, "N", .help = "in place of the server's", FOR_ADD_AND_SET,
     .highest = INT32_MAX},
    {"--labels", 0, "shared|personal",
     .help = "with personal, each person has their own labels and sandboxes", FOR_ADD_AND_SET},
    {"--sees", 0, "all|own", .help = "with own, callers reach only the sandboxes that they made",
     FOR_ADD_AND_SET},
    {"--domain", 0, "HOST", .help = "its own E2B_DOMAIN", FOR_ADD_AND_SET},
    {"--api-url", 0, "URL", .help = "its own E2B_API_URL", FOR_ADD_AND_SET},
    {"--sandbox-url", 0, "URL", .help = "its own E2B_SANDBOX_URL", FOR_ADD_AND_SET},
    {"--volume-url", 0, "URL", .help = "its own E2B_VOLUME_API_URL", FOR_ADD_AND_SET},
    {0},
};

#define KEY_ADVICE .if_too_many = "a key goes on standard input"

static const opt_command LINKS[] = {
    {"add", NULL, "Add a link, and print its bearer token", "NAME",
     "ci --file links.json --mode strict < key.txt", .run = mcp_command_links_add,
     .details = "The E2B key comes from standard input. The token is not shown again.", KEY_ADVICE},
    {"set", NULL, "Change a link", "NAME", "ci --file links.json --deny kill --new-token",
     .run = mcp_command_links_set,
     .details = "It replaces the settings that are given, and clears those given as ''.",
     KEY_ADVICE},
    {"invite", NULL, "Print an address with which a person signs in to a link's pages", "NAME",
     "ci --file links.json --public-url https://mcp.example.com", .run = mcp_command_links_invite,
     .details = "It is not shown again. It lasts until that person is invited again, or revoked."},
    {"revoke", NULL, "Remove a link, or with --person an invitation", "NAME",
     "ci --file links.json", .run = mcp_command_links_revoke},
    {"list", NULL, "List the links and their settings", NULL, "--file links.json --json",
     .run = mcp_command_links_list},
    {"rekey", NULL, "Seal the file with a new master key, from standard input", NULL,
     "--file links.json < new-key.txt", .run = mcp_command_links_rekey, KEY_ADVICE},
    {0},
};

static const opt_command TOP[] = {
    {"call", NULL, "Run one tool", "TOOL [JSON]",
     "exec '{\"sandbox\": \"lab\", \"cmd\": \"uname -a\"}'", .run = mcp_command_call,
     .details = "With - in place of JSON, it is read from standard input.",
     .if_too_many = "put a tool's JSON in quotes", .write_choices = mcp_write_tool_names},
    {"config", NULL, "Print a client's entry for this server, with these options",
     "claude-code|claude-desktop|cursor|vscode|codex|gemini|zed|mcporter",
     "cursor --root . --mode cautious", .run = mcp_command_config},
    {"skill", NULL, "Print an Agent Skill that uses call, with these options", NULL, "> SKILL.md",
     .run = mcp_command_skill},
    {"links", NULL, "Manage a team's links", NULL, "list --file links.json", LINKS_FLAGS,
     .children = LINKS,
     .details = "The master key is 64 hex digits, in E2B_MCP_MASTER_KEY or in the file that "
                "E2B_MCP_MASTER_KEY_FILE names. \"openssl rand -hex 32\" makes one."},
    {OPT_COMPLETION("e2b-mcp")},
    {OPT_MAN},
    {0},
};

static const opt_term VARIABLES[] = {
    {"E2B_MCP_MASTER_KEY, E2B_MCP_MASTER_KEY_FILE",
     "the key that seals a file of links, or a file that holds it"},
    {"E2B_MCP_OAUTH_CLIENT_SECRET", "the secret of --oauth-client-id, if it has one"},
    {"E2B_MCP_STATE_PASSWORD", "the password for --state"},
    {"BROWSER", "the program that opens the pages, in place of the system's choice"},
    {0},
};

const opt_program mcp_program = {
    .root = {"e2b-mcp", NULL, "Serve E2B's sandboxes as MCP tools", NULL, "--root . --deny kill",
             SERVER_FLAGS, .run = mcp_command_serve, .children = TOP,
             .details = "With no command it serves, on stdio unless --http is given. With no "
                        "account, try: e2b-mock run -- e2b-mcp"},
    .grammar = OPT_FLAT,
    .hides_operands = true,
    .variables = VARIABLES,
    .exit_status = "0 on success, 2 for a mistake in the command line or the settings, and 1 for "
                   "any other failure.",
};
