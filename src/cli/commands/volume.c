/* `volume`. */
#include "cli/commands/commands.h"

#include "cli/ask.h"
#include "common/loop/streams.h"

#include <inttypes.h>

e2b_status cli_volume_create(cli *self) {
    e2b_api_volume_and_token *volume;
    E2B__TRY(cli_need_client(self));
    E2B__TRY(e2b_volume_create(self->client, self->operands[0], &volume, &self->error));
    cli_keep(self, volume);
    cli_print_line(volume->volume_id);
    return E2B_OK;
}

e2b_status cli_volume_list(cli *self) {
    bool wants_json;
    e2b_api_volume_list *volumes;
    E2B__TRY(cli_wants_json(self, &wants_json));
    E2B__TRY(cli_need_client(self));
    E2B__TRY(e2b_volume_list(self->client, &volumes, &self->error));
    cli_keep(self, volumes);
    if (wants_json) {
        return cli_print_model(self, &e2b__api_volume_list_schema, volumes);
    }
    cli_table table = {.headers = "VOLUME ID|NAME", .if_empty = "There are no volumes."};
    for (size_t i = 0; i < volumes->count; i++) {
        CLI_ADD_ROW(self, &table, volumes->items[i].volume_id, volumes->items[i].name);
    }
    cli_print_table(self, &table);
    return E2B_OK;
}

e2b_status cli_volume_delete(cli *self) {
    return cli_delete_each(self, e2b_volume_delete);
}

e2b_status cli_volume_file_list(cli *self) {
    bool wants_json;
    e2b_optional_int32 depth = {.value = 1};
    e2b_volume_entry_stat_list *entries;
    E2B__TRY(cli_wants_json(self, &wants_json));
    E2B__TRY(cli_number(self, "--depth", &depth));
    E2B__TRY(cli_need_client(self));
    E2B__TRY(e2b_volume_file_list(
        self->client, self->operands[0], self->operands[1] ? self->operands[1] : "/",
        &(e2b_volume_file_options){.depth = (uint32_t)depth.value}, &entries, &self->error));
    cli_keep(self, entries);
    if (wants_json) {
        return cli_print_model(self, &e2b__volume_entry_stat_list_schema, entries);
    }
    cli_table table = {.headers = "PATH|TYPE|SIZE|MODE|MODIFIED AT", .if_empty = "It is empty."};
    for (size_t i = 0; i < entries->count; i++) {
        const e2b_volume_entry_stat *entry = &entries->items[i];
        CLI_ADD_ROW(self, &table, entry->path, entry->type_text,
                    cli_format(self, "%" PRId64, entry->size),
                    cli_format(self, "%04" PRIo32, entry->mode), cli_time_text(self, entry->mtime));
    }
    cli_print_table(self, &table);
    return E2B_OK;
}

e2b_status cli_volume_file_read(cli *self) {
    e2b_volume_file_options options = {.sink.fd = E2B_SOME(STREAM_OUTPUT)};
    E2B__TRY(cli_need_client(self));
    return e2b_volume_file_read(self->client, self->operands[0], self->operands[1], &options, NULL,
                                &self->error);
}

e2b_status cli_volume_file_write(cli *self) {
    /* What feeds the pipe may be silent for as long as it likes. */
    e2b_volume_file_options options = {.call.idle_timeout_ms = E2B_NO_TIMEOUT};
    E2B__TRY(cli_need_client(self));
    return e2b_volume_file_write(self->client, self->operands[0], self->operands[1],
                                 &(e2b_source){.fd = E2B_SOME(STREAM_INPUT)}, &options,
                                 &self->error);
}

e2b_status cli_volume_file_make_dir(cli *self) {
    E2B__TRY(cli_need_client(self));
    return e2b_volume_file_make_dir(self->client, self->operands[0], self->operands[1], NULL,
                                    &self->error);
}

e2b_status cli_volume_file_remove(cli *self) {
    E2B__TRY(cli_need_client(self));
    return e2b_volume_file_remove(self->client, self->operands[0], self->operands[1], NULL,
                                  &self->error);
}
