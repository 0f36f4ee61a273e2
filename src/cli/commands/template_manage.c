/* `template list`, `delete`, `publish` and `unpublish`. */
#include "cli/commands/commands.h"

#include "base/utf8.h"
#include "cli/ask.h"

#include <stdlib.h>
#include <string.h>

#define HEADERS                                                                           \
    "ACCESS|TEMPLATE ID|TEMPLATE NAME|VCPUS|RAM MIB|CREATED BY|CREATED AT|DISK SIZE MIB|" \
    "ENVD VERSION"

typedef e2b_status template_action(cli *self, const char *name);

/* With their aliases in order, as the official tool has them. */
static e2b_status fetch(cli *self, e2b_api_template_list *templates) {
    E2B__TRY(cli_need_client(self));
    e2b_templates_list_v1_request request = {.team_id = self->account.project_id};
    e2b_templates_list_v1_result *reply;
    E2B__TRY(e2b_templates_list_v1(self->client, &request, &reply, &self->error));
    cli_keep(self, reply);
    *templates = reply->body;
    for (size_t i = 0; i < templates->count; i++) {
        e2b_string_list aliases = templates->items[i].aliases;
        if (aliases.count > 1) {
            qsort((void *)aliases.items, aliases.count, sizeof *aliases.items, e2b__text_order);
        }
    }
    return E2B_OK;
}

static void add_row(cli *self, cli_table *table, const e2b_api_template *template) {
    CLI_ADD_ROW(self, table, template->public_ ? "Public" : "Private", template->template_id,
                cli_join(self, template->aliases), cli_format(self, "%d", (int)template->cpu_count),
                cli_format(self, "%d", (int)template->memory_mb), template->created_by.email,
                cli_time_text(self, template->created_at),
                cli_format(self, "%d", (int)template->disk_size_mb), template->envd_version);
}

e2b_status cli_template_list(cli *self) {
    bool wants_json;
    e2b_api_template_list templates;
    E2B__TRY(cli_wants_json(self, &wants_json));
    E2B__TRY(fetch(self, &templates));
    if (wants_json) {
        return cli_print_model(self, &e2b__api_template_list_schema, &templates);
    }
    cli_table table = {.headers = HEADERS,
                       .if_empty = "There are no templates.",
                       .spare = "ENVD VERSION|DISK SIZE MIB|CREATED BY|CREATED AT"};
    for (size_t i = 0; i < templates.count; i++) {
        add_row(self, &table, &templates.items[i]);
    }
    cli_print_table(self, &table);
    return E2B_OK;
}

static e2b_status select_templates(cli *self, e2b_string_list *names) {
    e2b_api_template_list templates;
    char **words;
    E2B__TRY(fetch(self, &templates));
    if (templates.count == 0) {
        return E2B_OK;
    }
    for (size_t i = 0; i < templates.count; i++) {
        cli_say("%3zu  %s  %s", i + 1, templates.items[i].template_id,
                cli_join(self, templates.items[i].aliases));
    }
    E2B__TRY(cli_ask(self, "Which ones, by number? ", "a template's name", &words));
    *names = (e2b_string_list){(const char *const *)words, 0};
    for (; *words; words++, names->count++) {
        e2b__integer number;
        if (!e2b__integer_parse(*words, &number) || number.negative ||
            number.magnitude - 1 >= templates.count) {
            return E2B__FAIL(&self->error, E2B_ERROR_INVALID_ARGUMENT, "%s is not on the list",
                             *words);
        }
        *words = cli_format(self, "%s", templates.items[number.magnitude - 1].template_id);
    }
    return E2B_OK;
}

static e2b_status apply(cli *self, const char *verb, const char *done, template_action *action) {
    e2b_string_list names = {self->operands, self->operand_count};
    bool agrees = false;
    E2B__TRY(cli_need_client(self));
    if (names.count == 0 && cli_value(self, "--select")) {
        E2B__TRY(select_templates(self, &names));
    } else {
        cli_warn_ignored(self, "--select", "a template is named");
        cli_warn_ignored(self, "--project", "it only chooses the list for --select");
        cli_warn_ignored(self, "--team", "it only chooses the list for --select");
    }
    E2B__TRY(names.count > 0 ? cli_confirm(self, verb, names, &agrees) : E2B_OK);
    if (!agrees) {
        cli_say("%s",
                names.count > 0 ? "Nothing was changed." : "No template was named or selected.");
    }
    for (size_t i = 0; agrees && i < names.count; i++) {
        E2B__TRY(action(self, names.items[i]));
        cli_say("%s %s.", done, names.items[i]);
    }
    return E2B_OK;
}

static e2b_status remove_template(cli *self, const char *name) {
    return e2b_template_delete(self->client, name, &self->error);
}

static e2b_status set_public(cli *self, const char *name, bool is_public) {
    e2b_templates_update_request request = {.template_id = name,
                                            .body.public_ = E2B_SOME(is_public)};
    return e2b_templates_update(self->client, &request, NULL, &self->error);
}

static e2b_status publish(cli *self, const char *name) {
    return set_public(self, name, true);
}

static e2b_status unpublish(cli *self, const char *name) {
    return set_public(self, name, false);
}

e2b_status cli_template_delete(cli *self) {
    return apply(self, "Delete", "Deleted", remove_template);
}

e2b_status cli_template_publish(cli *self) {
    return apply(self, "Publish", "Published", publish);
}

e2b_status cli_template_unpublish(cli *self) {
    return apply(self, "Unpublish", "Unpublished", unpublish);
}
