/* Acting on the screen, and looking at it. */
#include "base/bytes.h"
#include "sdk/desktop/action.h"
#include "sdk/task/export.h"

extern const char e2b__guest_desktop_act[];

typedef enum answer {
    NOTHING,
    SCREEN,
    PICTURE
} answer;

typedef struct plan {
    answer answer;
    e2b_desktop_action_list actions;
    const e2b_screenshot_options *options;
} plan;

/* A line about the screen, and then the image, if there is one. */
static e2b_status parse(e2b__task *task, e2b_bytes printed, e2b_screenshot *shot) {
    int32_t numbers[6];
    const char *rest = printed.data;
    E2B__TRY(e2b__desktop_read_numbers(&rest, numbers, E2B__COUNT(numbers), &task->error));
    size_t size = strcspn(rest, "\n");
    const char *display = e2b__arena_copy(e2b__owner_arena(task->reply), rest, size);
    rest += size + (rest[size] == '\n');
    *shot = (e2b_screenshot){.image = {rest, printed.size - (size_t)(rest - printed.data)},
                             .width = numbers[4],
                             .height = numbers[5],
                             .screen = {display, numbers[0], numbers[1], numbers[2], numbers[3]}};
    return display ? E2B_OK : E2B__FAIL_MEMORY(&task->error);
}

static e2b_status read_screen(e2b__task *task, e2b_bytes printed) {
    e2b_screenshot shot;
    E2B__TRY(parse(task, printed, &shot));
    return e2b__task_give(task, &shot.screen, sizeof shot.screen);
}

static e2b_status read_picture(e2b__task *task, e2b_bytes printed) {
    e2b_screenshot shot;
    E2B__TRY(parse(task, printed, &shot));
    shot.media_type = e2b__bytes_begin_with(shot.image, "\x89PNG")        ? "image/png"
                      : e2b__bytes_begin_with(shot.image, "\xFF\xD8\xFF") ? "image/jpeg"
                                                                          : NULL;
    return shot.media_type
               ? e2b__task_give(task, &shot, sizeof shot)
               : E2B__FAIL(&task->error, E2B_ERROR_MALFORMED, "the screenshot is no image");
}

static e2b_status prepare(e2b__desktop_run *run, const void *input) {
    static const char *const words[] = {
        [NOTHING] = "none", [SCREEN] = "screen", [PICTURE] = "picture"};
    const plan *wanted = input;
    e2b_screenshot_options options = E2B__OR_DEFAULTS(wanted->options);
    if (options.max_long_side < 0 || options.max_short_side < 0) {
        return E2B__FAIL(&run->task.error, E2B_ERROR_INVALID_ARGUMENT,
                         "max_long_side and max_short_side must not be negative");
    }
    run->script = e2b__guest_desktop_act;
    run->read = wanted->answer == PICTURE  ? read_picture
                : wanted->answer == SCREEN ? read_screen
                                           : NULL;
    run->only_looks = wanted->actions.count == 0;
    e2b__desktop_add(run, words[wanted->answer]);
    e2b__desktop_add_number(run, options.max_long_side);
    e2b__desktop_add_number(run, options.max_short_side);
    e2b__desktop_add_number(run,
                            options.max_size < INT32_MAX ? (int64_t)options.max_size : INT32_MAX);
    e2b__desktop_add_number(run, !options.hide_pointer);
    return e2b__desktop_add_actions(run, wanted->actions);
}

#define PLAN(...) prepare, (&(plan){__VA_ARGS__})
#define ONE_ACTION(...) PLAN(.actions = {&(e2b_desktop_action){__VA_ARGS__}, 1})

E2B__EXPORT_GIVING(e2b_screen, e2b_desktop_get_screen, (const e2b_sandbox *sandbox),
                   e2b__desktop_start_run, (sandbox, PLAN(.answer = SCREEN)))

E2B__EXPORT_GIVING(e2b_screenshot, e2b_desktop_screenshot,
                   (const e2b_sandbox *sandbox, const e2b_screenshot_options *options),
                   e2b__desktop_start_run, (sandbox, PLAN(PICTURE, .options = options)))

E2B__EXPORT(e2b_desktop_act, (const e2b_sandbox *sandbox, e2b_desktop_action_list actions),
            e2b__desktop_start_run, (sandbox, PLAN(.actions = actions)))

E2B__EXPORT_GIVING(e2b_screenshot, e2b_desktop_act_and_look,
                   (const e2b_sandbox *sandbox, e2b_desktop_action_list actions,
                    const e2b_screenshot_options *options),
                   e2b__desktop_start_run, (sandbox, PLAN(PICTURE, actions, options)))

E2B__EXPORT(e2b_desktop_click, (const e2b_sandbox *sandbox, int32_t x, int32_t y),
            e2b__desktop_start_run,
            (sandbox, ONE_ACTION(E2B_DESKTOP_CLICK, .x = E2B_SOME(x), .y = E2B_SOME(y))))

E2B__EXPORT(e2b_desktop_type, (const e2b_sandbox *sandbox, const char *text),
            e2b__desktop_start_run, (sandbox, ONE_ACTION(E2B_DESKTOP_TYPE, .text = text)))

E2B__EXPORT(e2b_desktop_press, (const e2b_sandbox *sandbox, const char *keys),
            e2b__desktop_start_run, (sandbox, ONE_ACTION(E2B_DESKTOP_PRESS, .keys = keys)))

E2B__EXPORT(e2b_desktop_open, (const e2b_sandbox *sandbox, const char *target),
            e2b__desktop_start_run, (sandbox, ONE_ACTION(E2B_DESKTOP_OPEN, .target = target)))

E2B__EXPORT(e2b_desktop_launch,
            (const e2b_sandbox *sandbox, const char *application, const char *target),
            e2b__desktop_start_run,
            (sandbox, ONE_ACTION(E2B_DESKTOP_LAUNCH, .application = application, .target = target)))
