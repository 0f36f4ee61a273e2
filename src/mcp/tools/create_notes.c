#include "mcp/tools/create_notes.h"

#include "base/utf8.h"

static bool has_all(e2b_string_map metadata, e2b_string_map wanted) {
    for (size_t i = 0; i < wanted.count; i++) {
        if (!e2b__text_equals(e2b_string_map_get(metadata, wanted.items[i].key),
                              wanted.items[i].value)) {
            return false;
        }
    }
    return true;
}

static bool has_volume(const e2b_api_sandbox_detail *info, const char *name, const char *path) {
    for (size_t i = 0; i < info->volume_mounts.count; i++) {
        const e2b_api_sandbox_volume_mount *mount = &info->volume_mounts.items[i];
        if (e2b__text_equals(mount->name, name) && e2b__text_equals(mount->path, path)) {
            return true;
        }
    }
    return false;
}

static bool has_volumes(const e2b_api_sandbox_detail *info,
                        const mcp_create_sandbox_arguments *given) {
    for (size_t i = 0; i < given->volumes.count; i++) {
        if (!has_volume(info, given->volumes.items[i].name, given->volumes.items[i].path)) {
            return false;
        }
    }
    return true;
}

/* An allowance outweighs any denial. */
static bool is_cut_off(const e2b_api_sandbox_detail *info) {
    bool denies_all = info->has_allow_internet_access && !info->allow_internet_access_is_null &&
                      !info->allow_internet_access;
    for (size_t i = 0; i < info->network.deny_out.count; i++) {
        denies_all = denies_all || e2b__text_equals(info->network.deny_out.items[i], "0.0.0.0/0");
    }
    return denies_all && info->network.allow_out.count == 0;
}

/* The arguments that the sandbox in use does not match. Its variables cannot be read back. */
static const char *ignored_arguments(mcp_work *work, const e2b_lookup_result *found,
                                     const char *parent) {
    const mcp_create_sandbox_arguments *given = work->arguments;
    const e2b_api_sandbox_detail *info = found->info;
    const char *lifetime =
        e2b__task_format(&work->task, "%d", (int)mcp_whole_seconds(given->timeout_ms.value));
    bool pauses = info->lifecycle.on_timeout == E2B_API_SANDBOX_ON_TIMEOUT_PAUSE;
    const struct {
        const char *name;
        bool differs;
    } checks[] = {
        {"template", given->template_ && !e2b__text_equals(info->alias, given->template_) &&
                         !e2b__text_equals(info->template_id, given->template_)},
        {"timeoutMs",
         given->timeout_ms.present &&
             !e2b__text_equals(e2b_string_map_get(info->metadata, "e2b-c.lifetime"), lifetime)},
        {"envs", given->envs.count > 0},
        {"metadata", !has_all(info->metadata, given->metadata)},
        {"onTimeout",
         given->on_timeout && (given->on_timeout == MCP_CREATE_SANDBOX_ON_TIMEOUT_PAUSE) != pauses},
        {"cwd", given->cwd && !e2b__text_equals(found->cwd, given->cwd)},
        {"internet", given->internet.present && given->internet.value == is_cut_off(info)},
        {"volumes", !has_volumes(info, given)},
        {"from", parent && !e2b__text_equals(found->parent, parent)},
        {"keepAlive", given->keep_alive.present && given->keep_alive.value != found->keep_alive},
    };
    e2b__buffer names = {0};
    for (size_t i = 0; i < E2B__COUNT(checks); i++) {
        if (checks[i].differs) {
            e2b__buffer_format(&names, "%s%s", names.size > 0 ? ", " : "", checks[i].name);
        }
    }
    return e2b__task_take(&work->task, &names);
}

void mcp_note_ignored(mcp_work *work, const e2b_lookup_result *found, const char *parent) {
    e2b__task *task = &work->task;
    const char *ignored = ignored_arguments(work, found, parent);
    const char *name = *found->info->alias ? found->info->alias : found->info->template_id;
    const char *holder = found->parent
                             ? e2b__task_format(task, "a fork of %s", found->parent)
                             : e2b__task_format(task, "a sandbox from the template %s", name);
    if (*ignored) {
        mcp_call_add_note(work->call,
                          e2b__task_format(task,
                                           "The label is in use by %s, so these were ignored: %s. "
                                           "To have them, use another label or kill that sandbox.",
                                           holder, ignored));
    }
}

void mcp_note_open_internet(mcp_work *work, const e2b_api_sandbox_detail *info) {
    const mcp_create_sandbox_arguments *given = work->arguments;
    if (info && given->internet.present && !given->internet.value && !is_cut_off(info)) {
        mcp_call_add_note(work->call, "Though internet was false, this sandbox is NOT cut off from "
                                      "the internet. Run nothing in it that relies on that.");
    }
}
