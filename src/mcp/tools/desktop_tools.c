/* The desktop toolset: screenshot and desktop_action. */
#include "base/utf8.h"
#include "mcp/tools/turn.h"

#include <string.h>

enum {
    /* No model's provider scales such an image again, which would put its points out of true. The
     * scale follows from these alone, so no server has to remember it. */
    LONG_SIDE = 1366,
    SHORT_SIDE = 768,
    USUAL_WAIT_MS = 500,
    LONG_WAIT_MS = 2000,
    USUAL_NOTCHES = 3,
    USUAL_TYPING_DELAY_MS = 12,
    LONGEST_TYPING_MS = 10000,
    /* A session's processes run before it has drawn anything. */
    FIRST_PAINT_MS = 1500
};

typedef struct meaning {
    e2b_desktop_action_kind kind;
    e2b_mouse_button button;
    int32_t count;
    bool takes_long;
} meaning;

static const meaning MEANINGS[] = {
    [MCP_DESKTOP_ACTION_ACTION_CLICK] = {.kind = E2B_DESKTOP_CLICK},
    [MCP_DESKTOP_ACTION_ACTION_DOUBLE_CLICK] = {.kind = E2B_DESKTOP_CLICK, .count = 2},
    [MCP_DESKTOP_ACTION_ACTION_RIGHT_CLICK] = {.kind = E2B_DESKTOP_CLICK,
                                               .button = E2B_MOUSE_RIGHT},
    [MCP_DESKTOP_ACTION_ACTION_MIDDLE_CLICK] = {.kind = E2B_DESKTOP_CLICK,
                                                .button = E2B_MOUSE_MIDDLE},
    [MCP_DESKTOP_ACTION_ACTION_MOVE] = {.kind = E2B_DESKTOP_MOVE},
    [MCP_DESKTOP_ACTION_ACTION_MOUSE_DOWN] = {.kind = E2B_DESKTOP_MOUSE_DOWN},
    [MCP_DESKTOP_ACTION_ACTION_MOUSE_UP] = {.kind = E2B_DESKTOP_MOUSE_UP},
    [MCP_DESKTOP_ACTION_ACTION_DRAG] = {.kind = E2B_DESKTOP_DRAG},
    [MCP_DESKTOP_ACTION_ACTION_SCROLL] = {.kind = E2B_DESKTOP_SCROLL, .count = USUAL_NOTCHES},
    [MCP_DESKTOP_ACTION_ACTION_TYPE] = {.kind = E2B_DESKTOP_TYPE},
    [MCP_DESKTOP_ACTION_ACTION_PRESS] = {.kind = E2B_DESKTOP_PRESS},
    [MCP_DESKTOP_ACTION_ACTION_OPEN] = {.kind = E2B_DESKTOP_OPEN, .takes_long = true},
    [MCP_DESKTOP_ACTION_ACTION_LAUNCH] = {.kind = E2B_DESKTOP_LAUNCH, .takes_long = true},
    [MCP_DESKTOP_ACTION_ACTION_WAIT] = {.kind = E2B_DESKTOP_WAIT, .takes_long = true},
};

static const e2b_scroll_direction DIRECTIONS[] = {
    [MCP_DESKTOP_ACTION_DIRECTION_DOWN] = E2B_SCROLL_DOWN,
    [MCP_DESKTOP_ACTION_DIRECTION_UP] = E2B_SCROLL_UP,
    [MCP_DESKTOP_ACTION_DIRECTION_LEFT] = E2B_SCROLL_LEFT,
    [MCP_DESKTOP_ACTION_DIRECTION_RIGHT] = E2B_SCROLL_RIGHT,
};

static bool acts(const mcp_call *call) {
    return mcp_tool_is(call->tool, "desktop_action");
}

static bool is_double_click(const mcp_desktop_action_arguments *given) {
    return given->action == MCP_DESKTOP_ACTION_ACTION_DOUBLE_CLICK;
}

static int32_t wait_ms(const mcp_call *call) {
    const mcp_desktop_action_arguments *given = call->arguments;
    int64_t usual = MEANINGS[given->action].takes_long ? LONG_WAIT_MS : USUAL_WAIT_MS;
    return (int32_t)mcp_wait_ms(call, given->wait_ms, usual);
}

/* A long text goes faster, to end before the client stops waiting. */
static int32_t typing_delay_ms(const char *text) {
    size_t length = 0;
    e2b__text_length(text, &length);
    return length > LONGEST_TYPING_MS / USUAL_TYPING_DELAY_MS
               ? (int32_t)(LONGEST_TYPING_MS / length)
               : USUAL_TYPING_DELAY_MS;
}

static e2b_desktop_action action_of(mcp_work *work) {
    const mcp_desktop_action_arguments *given = work->arguments;
    meaning meant = MEANINGS[given->action];
    bool is_path = e2b__text_is_set(given->target) && !strchr(given->target, ':');
    return (e2b_desktop_action){
        .kind = meant.kind,
        .x = given->x,
        .y = given->y,
        .to_x = given->to_x,
        .to_y = given->to_y,
        .button = meant.button,
        .direction = DIRECTIONS[given->direction],
        .count = given->count.present && !is_double_click(given) ? given->count.value : meant.count,
        .delay_ms = meant.kind == E2B_DESKTOP_TYPE ? typing_delay_ms(given->text) : 0,
        .text = given->text,
        .keys = given->keys,
        .application = given->application,
        .target =
            is_path ? mcp_from_cwd(&work->task, work->found->cwd, given->target) : given->target};
}

static e2b_status act_and_look(mcp_work *work) {
    e2b_screenshot_options options = {LONG_SIDE, SHORT_SIDE,
                                      .max_size = mcp_largest_image(work->call)};
    e2b_desktop_action actions[2];
    size_t count = 0;
    if (acts(work->call)) {
        actions[count++] = action_of(work);
        actions[count++] = (e2b_desktop_action){E2B_DESKTOP_WAIT, .delay_ms = wait_ms(work->call)};
    }
    return e2b_desktop_act_and_look_async(work->task.sandbox,
                                          (e2b_desktop_action_list){actions, count}, &options,
                                          MCP_THEN(&work->task, e2b_screenshot));
}

static e2b_status await_leave_to_start(mcp_work *work) {
    bool is_ours = mcp_is_ours(work->call, work->found->owner);
    return mcp_await_clearance(
        &work->task, work->call, is_ours ? E2B__RISK_WRITE : E2B__RISK_DESTRUCTIVE,
        is_ours ? "The sandbox's desktop is not running, and this would start it."
                : "This would start a desktop in a sandbox that is not the caller's.");
}

/* The SDK names a member of the first action, which to the caller is an argument. */
static e2b_status explain(mcp_work *work) {
    static const char place[] = "actions[0].";
    e2b_error *error = &work->task.error;
    if (strncmp(error->message, place, strlen(place)) == 0) {
        e2b__error_set(error, error->kind, NULL, "%s", error->message + strlen(place));
    } else if (error->kind == E2B_ERROR_UNSUPPORTED) {
        work->call->advice = "Use create_sandbox with the template desktop.";
    }
    return error->kind;
}

static e2b_status give_screen(mcp_work *work, const e2b_screenshot *shot) {
    mcp_add_image(work, shot->media_type, shot->image);
    mcp_screen result = {.width = E2B_SOME(shot->width),
                         .height = E2B_SOME(shot->height),
                         .display = shot->screen.display};
    return (acts(work->call) ? mcp_desktop_action_give : mcp_screenshot_give)(work, &result);
}

static e2b_status step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    E2B__BEGIN(task);
    E2B__AWAIT(task, mcp_await_turn(work));
    E2B__ATTEMPT(task, act_and_look(work));
    if (task->error.kind == E2B_ERROR_CONFLICT && task->error.http_status == 0) {
        E2B__AWAIT(task, await_leave_to_start(work));
        E2B__ATTEMPT(task, e2b_desktop_start_async(task->sandbox, NULL, MCP_THEN(task, void)));
        E2B__TRY(explain(work));
        mcp_call_add_note(work->call, "The desktop has just been started.");
        E2B__AWAIT(task, e2b__task_sleep(task, FIRST_PAINT_MS));
        E2B__ATTEMPT(task, act_and_look(work));
    }
    E2B__TRY(explain(work));
    E2B__TRY(give_screen(work, task->reply));
    E2B__END(task);
}

#define KIND(name) (1U << E2B_DESKTOP_##name)

/* What is wrong with the arguments for this action, or NULL. To ignore one would mislead: text
 * that came with a point would go to whichever window has the focus. */
static const char *misfit(const mcp_desktop_action_arguments *given) {
    const unsigned mouse =
        KIND(MOVE) | KIND(CLICK) | KIND(MOUSE_DOWN) | KIND(MOUSE_UP) | KIND(DRAG) | KIND(SCROLL);
    const unsigned repeated = is_double_click(given) ? 0 : KIND(CLICK) | KIND(SCROLL) | KIND(PRESS);
    bool has_ends =
        given->x.present && given->y.present && given->to_x.present && given->to_y.present;
    const struct {
        bool applies;
        unsigned allowed_kinds;
        const char *fault;
    } rules[] = {
        {!has_ends, ~KIND(DRAG), "drag needs x, y, toX and toY"},
        {!e2b__text_is_set(given->text), ~KIND(TYPE), "type needs text"},
        {!e2b__text_is_set(given->keys), ~KIND(PRESS), "press needs keys"},
        {e2b__text_is_set(given->text), KIND(TYPE), "text is only for type"},
        {e2b__text_is_set(given->keys), KIND(PRESS), "keys is only for press"},
        {given->x.present || given->y.present, mouse,
         "x and y are only for the mouse; to give a place the focus, click it first"},
        {given->to_x.present || given->to_y.present, KIND(DRAG), "toX and toY are only for drag"},
        {given->direction != MCP_DESKTOP_ACTION_DIRECTION_UNSPECIFIED, KIND(SCROLL),
         "direction is only for scroll"},
        {given->count.value > 1, repeated, "count is only for single clicks, scroll and press"},
        {e2b__text_is_set(given->target), KIND(OPEN) | KIND(LAUNCH),
         "target is only for open and launch"},
        {e2b__text_is_set(given->application), KIND(LAUNCH), "application is only for launch"},
    };
    for (size_t i = 0; i < E2B__COUNT(rules); i++) {
        if (rules[i].applies && !(rules[i].allowed_kinds & 1U << MEANINGS[given->action].kind)) {
            return rules[i].fault;
        }
    }
    return NULL;
}

static e2b_status check_action(mcp_call *call, e2b_error *error) {
    const char *fault = misfit(call->arguments);
    return fault ? E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT, "%s", fault)
                 : mcp_approval_screen_use(call, "exec", "A desktop can run any command.", error);
}

static int64_t action_needs_ms(const mcp_call *call) {
    return (int64_t)wait_ms(call) + LONGEST_TYPING_MS;
}

const mcp_handler mcp_screenshot_handler = {.step = step, .traits = MCP_WAKES_SANDBOX};
const mcp_handler mcp_desktop_action_handler = {.step = step,
                                                .traits = MCP_CHANGES_SANDBOX | MCP_WAKES_SANDBOX,
                                                .check = check_action,
                                                .needs_ms = action_needs_ms};
