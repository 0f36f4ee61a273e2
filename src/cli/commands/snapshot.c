/* `sandbox snapshot`. */
#include "cli/commands/commands.h"

e2b_status cli_snapshot_create(cli *self) {
    e2b_api_sandbox_snapshot_request_params options = {.name = cli_value(self, "--name")};
    const e2b_sandbox *sandbox;
    e2b_api_snapshot_info *snapshot;
    E2B__TRY(cli_find(self, self->operands[0], &sandbox));
    E2B__TRY(e2b_sandbox_snapshot(sandbox, &options, &snapshot, &self->error));
    cli_print_line(snapshot->snapshot_id);
    e2b_free(snapshot);
    return E2B_OK;
}

/* Into both forms at once, since a page is gone when the next one comes. */
static void add_snapshot(cli *self, const e2b_api_snapshot_info *snapshot, e2b__buffer *json,
                         cli_table *table) {
    CLI_ADD_ROW(self, table, snapshot->snapshot_id, cli_join(self, snapshot->names));
    e2b__json_open(json, '{');
    e2b__json_put_string(json, "snapshotId", snapshot->snapshot_id);
    e2b__json_key(json, "names");
    e2b__json_encode(json, E2B__DIALECT_WIRE, &e2b__string_list_schema, &snapshot->names);
    e2b__json_close(json, '}');
}

static e2b_status print_snapshots(cli *self, const e2b_sandboxes_list_snapshots_request *request,
                                  size_t limit, bool wants_json) {
    e2b__buffer json = {0};
    cli_table table = {.headers = "SNAPSHOT ID|NAMES", .if_empty = "No snapshots match."};
    size_t count = 0;
    e2b_sandboxes_list_snapshots_result *page = NULL;
    e2b__json_open(&json, '[');
    while (count < limit &&
           e2b_sandboxes_list_snapshots_next_page(self->client, request, &page, &self->error) ==
               E2B_OK &&
           page) {
        for (size_t i = 0; i < page->body.count && count < limit; i++, count++) {
            add_snapshot(self, &page->body.items[i], &json, &table);
        }
    }
    e2b_free(page);
    e2b__json_close(&json, ']');
    if (self->error.kind == E2B_OK && wants_json) {
        return cli_print_json(self, &json, true);
    }
    e2b__buffer_release(&json);
    E2B__TRY(self->error.kind);
    cli_print_table(self, &table);
    return E2B_OK;
}

e2b_status cli_snapshot_list(cli *self) {
    e2b_sandboxes_list_snapshots_request request = {.name = cli_value(self, "--name")};
    size_t limit;
    bool wants_json;
    E2B__TRY(cli_limit(self, &limit));
    E2B__TRY(cli_wants_json(self, &wants_json));
    E2B__TRY(self->operands[0] ? cli_sandbox_id(self, self->operands[0], &request.sandbox_id)
                               : cli_need_client(self));
    return print_snapshots(self, &request, limit, wants_json);
}

e2b_status cli_snapshot_delete(cli *self) {
    E2B__TRY(cli_need_client(self));
    for (const char *const *id = self->operands; *id; id++) {
        e2b_status status = e2b_templates_delete(
            self->client, &(e2b_templates_delete_request){.template_id = *id}, NULL, &self->error);
        E2B__TRY(status == E2B_ERROR_NOT_FOUND ? E2B_OK : status);
        cli_say(status == E2B_OK ? "Deleted %s." : "There is no snapshot %s.", *id);
    }
    return E2B_OK;
}
