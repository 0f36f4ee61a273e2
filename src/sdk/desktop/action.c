#include "sdk/desktop/action.h"

#include "base/utf8.h"
#include "sdk/desktop/keys.h"

#include <inttypes.h>

enum {
    MOST_ACTIONS = 1000,
    HIGHEST_COUNT = 1000,
    USUAL_TYPING_DELAY_MS = 12,
    /* X's numbers for the left button, and for the wheel's. */
    FIRST_BUTTON = 1,
    WHEEL_UP = 4,
    WHEEL_DOWN = 5,
    WHEEL_LEFT = 6,
    WHEEL_RIGHT = 7
};

typedef struct writer {
    e2b__task *task;
    const e2b_desktop_action *action;
    e2b__path path;
    /* Its three arguments. */
    e2b__buffer words;
    e2b__buffer text;
    const char *target;
} writer;

#define MEMBER(self, member) (&(e2b__path){&(self)->path, .name = (member)})
#define REFUSE(self, member, ...)                                                        \
    E2B__FAIL_AT(&(self)->task->error, E2B_ERROR_INVALID_ARGUMENT, MEMBER(self, member), \
                 __VA_ARGS__)

static e2b_status check_text(writer *self, const char *member, const char *text) {
    return e2b__desktop_check_text(text, MEMBER(self, member), &self->task->error);
}

static e2b_status write_verb(writer *self, const char *verb, int32_t number) {
    int32_t count = self->action->count;
    if (count < 0 || count > HIGHEST_COUNT) {
        return REFUSE(self, "count", "must be from 1 to %d", HIGHEST_COUNT);
    }
    if (self->action->delay_ms < 0) {
        return REFUSE(self, "delay_ms", "must not be negative");
    }
    e2b__buffer_format(&self->words, "%s %" PRId32 " %" PRId32, verb, number, count ? count : 1);
    return E2B_OK;
}

static e2b_status write_coordinate(writer *self, const char *member, e2b_optional_int32 given) {
    if (!given.present) {
        return REFUSE(self, member, "is required%s", given.value ? ": set it with E2B_SOME" : "");
    }
    if (given.value < 0) {
        return REFUSE(self, member, "must not be negative");
    }
    e2b__buffer_format(&self->words, " %" PRId32, given.value);
    return E2B_OK;
}

static e2b_status write_mouse(writer *self, const char *verb, int32_t button) {
    const e2b_desktop_action *action = self->action;
    bool drags = action->kind == E2B_DESKTOP_DRAG;
    E2B__TRY(write_verb(self, verb, button));
    if (drags || action->kind == E2B_DESKTOP_MOVE || action->x.present || action->y.present ||
        action->x.value || action->y.value) {
        E2B__TRY(write_coordinate(self, "x", action->x));
        E2B__TRY(write_coordinate(self, "y", action->y));
    }
    if (drags) {
        E2B__TRY(write_coordinate(self, "to_x", action->to_x));
        E2B__TRY(write_coordinate(self, "to_y", action->to_y));
    }
    return E2B_OK;
}

static e2b_status write_button(writer *self, const char *verb) {
    unsigned button = self->action->button;
    return button <= E2B_MOUSE_RIGHT ? write_mouse(self, verb, (int32_t)(FIRST_BUTTON + button))
                                     : REFUSE(self, "button", "is no e2b_mouse_button");
}

static e2b_status write_scroll(writer *self) {
    static const int32_t buttons[] = {[E2B_SCROLL_DOWN] = WHEEL_DOWN,
                                      [E2B_SCROLL_UP] = WHEEL_UP,
                                      [E2B_SCROLL_LEFT] = WHEEL_LEFT,
                                      [E2B_SCROLL_RIGHT] = WHEEL_RIGHT};
    unsigned direction = self->action->direction;
    return direction < E2B__COUNT(buttons)
               ? write_mouse(self, "click", buttons[direction])
               : REFUSE(self, "direction", "is no e2b_scroll_direction");
}

static bool begins_with_control(const char *text) {
    const unsigned char *bytes = (const unsigned char *)text;
    return bytes[0] < ' ' || bytes[0] == 0x7F || (bytes[0] == 0xC2 && bytes[1] < 0xA0);
}

/* To xdotool Enter is CR. For LF it would press Linefeed, which most applications ignore. */
static e2b_status write_typing(writer *self) {
    const char *text = self->action->text;
    if (!text) {
        return REFUSE(self, "text", "is required");
    }
    E2B__TRY(*text ? check_text(self, "text", text) : E2B_OK);
    for (const char *at = text; *at; at++) {
        if (*at == '\n' || *at == '\r') {
            at += at[0] == '\r' && at[1] == '\n';
            e2b__buffer_add_char(&self->text, '\r');
        } else if (*at == '\t' || !begins_with_control(at)) {
            e2b__buffer_add_char(&self->text, *at);
        } else {
            return REFUSE(self, "text", "has a control character at byte %td; press that as a key",
                          at - text);
        }
    }
    int32_t delay_ms = self->action->delay_ms;
    return write_verb(self, "type", delay_ms ? delay_ms : USUAL_TYPING_DELAY_MS);
}

static e2b_status write_press(writer *self) {
    E2B__TRY(check_text(self, "keys", self->action->keys));
    E2B__TRY(
        e2b__keys_write(&self->text, self->action->keys, MEMBER(self, "keys"), &self->task->error));
    return write_verb(self, "press", 0);
}

static e2b_status write_target(writer *self) {
    self->target = self->action->target;
    return check_text(self, "target", self->target);
}

static e2b_status write_launch(writer *self) {
    const char *application = self->action->application;
    E2B__TRY(check_text(self, "application", application));
    if (*application == '-' || strchr(application, '/')) {
        return REFUSE(self, "application",
                      "must be the name of a .desktop file, as firefox-esr is");
    }
    e2b__buffer_add_text(&self->text, application);
    if (e2b__text_is_set(self->action->target)) {
        E2B__TRY(write_target(self));
    }
    return write_verb(self, "launch", 0);
}

static e2b_status write_action(writer *self) {
    switch (self->action->kind) {
    case E2B_DESKTOP_MOVE:
        return write_mouse(self, "move", 0);
    case E2B_DESKTOP_CLICK:
        return write_button(self, "click");
    case E2B_DESKTOP_MOUSE_DOWN:
        return write_button(self, "mousedown");
    case E2B_DESKTOP_MOUSE_UP:
        return write_button(self, "mouseup");
    case E2B_DESKTOP_DRAG:
        return write_button(self, "drag");
    case E2B_DESKTOP_SCROLL:
        return write_scroll(self);
    case E2B_DESKTOP_TYPE:
        return write_typing(self);
    case E2B_DESKTOP_PRESS:
        return write_press(self);
    case E2B_DESKTOP_WAIT:
        return write_verb(self, "wait", self->action->delay_ms);
    case E2B_DESKTOP_OPEN:
        E2B__TRY(write_target(self));
        return write_verb(self, "open", 0);
    case E2B_DESKTOP_LAUNCH:
        return write_launch(self);
    }
    return REFUSE(self, "kind", "is no e2b_desktop_action_kind");
}

e2b_status e2b__desktop_add_actions(e2b__desktop_run *run, e2b_desktop_action_list actions) {
    e2b__task *task = &run->task;
    const e2b__path list = {.name = "actions"};
    if (actions.count > MOST_ACTIONS) {
        return E2B__FAIL_AT(&task->error, E2B_ERROR_LIMIT, &list, "are more than %d", MOST_ACTIONS);
    }
    if (actions.count > 0 && !actions.items) {
        return E2B__FAIL_AT(&task->error, E2B_ERROR_INVALID_ARGUMENT, &list,
                            "have a count but no items");
    }
    size_t size = 0;
    for (size_t i = 0; i < actions.count; i++) {
        writer self = {task, &actions.items[i], .path = {&list, .index = i}, .target = ""};
        e2b_status status = write_action(&self);
        size += self.text.size;
        e2b__desktop_add(run, e2b__task_take(task, &self.words));
        e2b__desktop_add(run, e2b__task_take(task, &self.text));
        e2b__desktop_add(run, self.target);
        E2B__TRY(status);
        size += strlen(self.target);
        if (size > E2B__DESKTOP_LONGEST_TEXT) {
            return E2B__FAIL_AT(&task->error, E2B_ERROR_LIMIT, &list,
                                "have more than %d bytes of text", E2B__DESKTOP_LONGEST_TEXT);
        }
    }
    return E2B_OK;
}
