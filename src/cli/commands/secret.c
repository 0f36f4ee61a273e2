/* `secret`. */
#include "cli/commands/commands.h"

#include "cli/ask.h"
#include "cli/secret_value.h"

#include <inttypes.h>

typedef e2b_status store_fn(e2b_client *client, const char *name, const char *value,
                            const e2b_secret_options *options, e2b_api_secret **info,
                            e2b_error *error);

static e2b_status store(cli *self, store_fn *send_value) {
    e2b_secret_options options = {0};
    const char *value;
    e2b_api_secret *secret;
    E2B__TRY(cli_pairs(self, "--metadata", true, &options.metadata));
    E2B__TRY(cli_need_client(self));
    E2B__TRY(cli_read_secret_value(self, &value));
    E2B__TRY(send_value(self->client, self->operands[0], value, &options, &secret, &self->error));
    cli_keep(self, secret);
    cli_say("Stored version %" PRId64 " of %s.", secret->current_version, secret->name);
    cli_print_line(secret->secret_id);
    return E2B_OK;
}

e2b_status cli_secret_create(cli *self) {
    return store(self, e2b_secret_create);
}

e2b_status cli_secret_update(cli *self) {
    return store(self, e2b_secret_update);
}

static const char *metadata_text(cli *self, e2b_string_map metadata) {
    e2b__buffer text = {0};
    for (size_t i = 0; i < metadata.count; i++) {
        e2b__buffer_format(&text, "%s%s=%s", i > 0 ? "," : "", metadata.items[i].key,
                           metadata.items[i].value);
    }
    return cli_take(self, &text);
}

static e2b_status print_table(cli *self, const e2b_api_secret *secrets, size_t count) {
    cli_table table = {.headers = "SECRET ID|NAME|VERSION|UPDATED AT|METADATA",
                       .if_empty = "There are no secrets."};
    for (const e2b_api_secret *secret = secrets; count-- > 0; secret++) {
        CLI_ADD_ROW(self, &table, secret->secret_id, secret->name,
                    cli_format(self, "%" PRId64, secret->current_version),
                    cli_time_text(self, secret->updated_at), metadata_text(self, secret->metadata));
    }
    cli_print_table(self, &table);
    return E2B_OK;
}

e2b_status cli_secret_list(cli *self) {
    bool wants_json;
    e2b_api_secret_list *secrets;
    E2B__TRY(cli_wants_json(self, &wants_json));
    E2B__TRY(cli_need_client(self));
    E2B__TRY(e2b_secret_list(self->client, &secrets, &self->error));
    cli_keep(self, secrets);
    return wants_json ? cli_print_model(self, &e2b__api_secret_list_schema, secrets)
                      : print_table(self, secrets->items, secrets->count);
}

e2b_status cli_secret_info(cli *self) {
    bool wants_json;
    e2b_api_secret *secret;
    E2B__TRY(cli_wants_json(self, &wants_json));
    E2B__TRY(cli_need_client(self));
    E2B__TRY(e2b_secret_get_info(self->client, self->operands[0], &secret, &self->error));
    cli_keep(self, secret);
    return wants_json ? cli_print_model(self, &e2b__api_secret_schema, secret)
                      : print_table(self, secret, 1);
}

e2b_status cli_secret_delete(cli *self) {
    return cli_delete_each(self, e2b_secret_delete);
}
