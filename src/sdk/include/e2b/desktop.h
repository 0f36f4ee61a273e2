/* A sandbox's graphical desktop: its screen, mouse, keyboard and windows, and a stream to watch it
 * by. <e2b/sandbox.h> has the rules of ownership.
 *
 * There is no handle but the sandbox. Each call finds the Xvfb that runs in it, whoever started
 * that, and fails with E2B_ERROR_CONFLICT if none does. What the image lacks is
 * E2B_ERROR_UNSUPPORTED: the template "desktop" has it all. Texts are only ever data. */
#ifndef E2B_DESKTOP_H
#define E2B_DESKTOP_H

#include <e2b/sandbox.h>

E2B_BEGIN_DECLS

typedef struct e2b_desktop_options {
    /* In pixels, both or neither, up to 8192: 1024 by 768. */
    int32_t width;
    int32_t height;
    /* Dots to the inch: 96. */
    int32_t dpi;
    /* Such as ":1". By default the sandbox's DISPLAY, or else ":0". */
    const char *display;
} e2b_desktop_options;

typedef struct e2b_screen {
    /* What a command needs as DISPLAY. e2b_desktop_create has seen to that. */
    const char *display;
    int32_t width;
    int32_t height;
    int32_t pointer_x;
    int32_t pointer_y;
} e2b_screen;

/* Limits of 0 are none. */
typedef struct e2b_screenshot_options {
    /* A larger screen is scaled down to fit, and keeps its shape. The scale depends on nothing but
     * these and the screen's size. */
    int32_t max_long_side;
    int32_t max_short_side;
    /* In bytes. With this the image may be a JPEG, of the best quality that fits. If none does,
     * that is E2B_ERROR_LIMIT. */
    size_t max_size;
    bool hide_pointer;
} e2b_screenshot_options;

typedef struct e2b_screenshot {
    e2b_bytes image;
    const char *media_type; /* "image/png" or "image/jpeg". */
    int32_t width;
    int32_t height;
    /* In its own pixels, whatever the image's scale. */
    e2b_screen screen;
} e2b_screenshot;

typedef enum e2b_mouse_button {
    E2B_MOUSE_LEFT,
    E2B_MOUSE_MIDDLE,
    E2B_MOUSE_RIGHT
} e2b_mouse_button;

typedef enum e2b_scroll_direction {
    E2B_SCROLL_DOWN,
    E2B_SCROLL_UP,
    E2B_SCROLL_LEFT,
    E2B_SCROLL_RIGHT
} e2b_scroll_direction;

/* Each names the members of e2b_desktop_action that it reads. */
typedef enum e2b_desktop_action_kind {
    E2B_DESKTOP_MOVE = 1,   /* x, y */
    E2B_DESKTOP_CLICK,      /* x, y, button, count */
    E2B_DESKTOP_MOUSE_DOWN, /* x, y, button */
    E2B_DESKTOP_MOUSE_UP,   /* x, y, button */
    E2B_DESKTOP_DRAG,       /* x, y, button, to_x, to_y */
    E2B_DESKTOP_SCROLL,     /* x, y, direction, count */
    E2B_DESKTOP_TYPE,       /* text, delay_ms: see e2b_desktop_type */
    E2B_DESKTOP_PRESS,      /* keys, count: see e2b_desktop_press */
    E2B_DESKTOP_WAIT,       /* delay_ms */
    E2B_DESKTOP_OPEN,       /* target: see e2b_desktop_open */
    E2B_DESKTOP_LAUNCH      /* application, target: see e2b_desktop_launch */
} e2b_desktop_action_kind;

typedef struct e2b_desktop_action {
    e2b_desktop_action_kind kind;
    /* From the top left, both or neither. Without them it acts where the pointer is. */
    e2b_optional_int32 x;
    e2b_optional_int32 y;
    e2b_optional_int32 to_x;
    e2b_optional_int32 to_y;
    e2b_mouse_button button;
    e2b_scroll_direction direction;
    /* Clicks, notches of the wheel or presses, up to 1000: 1. */
    int32_t count;
    /* How long to wait, or for each character that is typed: 12. */
    int32_t delay_ms;
    const char *text;
    const char *keys;
    const char *application;
    const char *target;
} e2b_desktop_action;

typedef struct e2b_desktop_action_list {
    const e2b_desktop_action *items;
    size_t count;
} e2b_desktop_action_list;

typedef struct e2b_window {
    uint32_t id;
    const char *title;
    /* Of its inside, on the screen. */
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
} e2b_window;

typedef struct e2b_window_list {
    const e2b_window *items;
    size_t count;
} e2b_window_list;

typedef struct e2b_desktop_stream_options {
    /* Of the page, 6080, and of the VNC server behind it, 5900. */
    int32_t port;
    int32_t vnc_port;
    /* Show only the window with this id. */
    uint32_t window;
    /* Ask for no key, so that anyone who knows the sandbox's id can control its desktop. */
    bool no_key;
} e2b_desktop_stream_options;

typedef struct e2b_desktop_stream {
    /* The page, with no key or setting. e2b_desktop_stream_url adds them. */
    const char *page_url;
    /* "" if it needs none, or if another SDK started it and so has the key. */
    const char *key;
    bool needs_key;
    int32_t port;
    int32_t vnc_port;
} e2b_desktop_stream;

typedef enum e2b_desktop_resize {
    E2B_DESKTOP_RESIZE_SCALE, /* The picture fits the browser's window. */
    E2B_DESKTOP_RESIZE_OFF,
    E2B_DESKTOP_RESIZE_REMOTE /* The page asks the display to change its size. */
} e2b_desktop_resize;

typedef struct e2b_desktop_stream_url_options {
    /* The page sends no input. Whoever has the URL can change that. */
    bool view_only;
    /* The page waits for a click before it connects. */
    bool no_auto_connect;
    /* Leave the key out, so that the page asks for it. */
    bool omit_key;
    e2b_desktop_resize resize;
} e2b_desktop_stream_url_options;

typedef void e2b_screen_done(void *context, e2b_screen *screen, const e2b_error *error);
typedef void e2b_screenshot_done(void *context, e2b_screenshot *screenshot, const e2b_error *error);
typedef void e2b_window_done(void *context, e2b_window *window, const e2b_error *error);
typedef void e2b_window_list_done(void *context, e2b_window_list *windows, const e2b_error *error);
typedef void e2b_desktop_stream_done(void *context, e2b_desktop_stream *stream,
                                     const e2b_error *error);

/* Creates a sandbox, by default from the template "desktop", with DISPLAY set for its commands, and
 * starts its desktop. If that fails or is cancelled, the sandbox is killed. */
E2B_API e2b_status e2b_desktop_create(e2b_client *client, const e2b_sandbox_options *options,
                                      const e2b_desktop_options *desktop, e2b_sandbox **sandbox,
                                      e2b_error *error);
E2B_API e2b_status e2b_desktop_create_async(e2b_client *client, const e2b_sandbox_options *options,
                                            const e2b_desktop_options *desktop,
                                            e2b_sandbox_done *done, void *context, e2b_call **call,
                                            e2b_error *error);

/* Starts a display and a session on it, unless they run already, and waits for both. A display that
 * runs with another name or size than the options give is E2B_ERROR_CONFLICT. */
E2B_API e2b_status e2b_desktop_start(const e2b_sandbox *sandbox, const e2b_desktop_options *options,
                                     e2b_error *error);
E2B_API e2b_status e2b_desktop_start_async(const e2b_sandbox *sandbox,
                                           const e2b_desktop_options *options, e2b_done *done,
                                           void *context, e2b_call **call, e2b_error *error);

/* The display's name and size, and where the pointer is. */
E2B_API e2b_status e2b_desktop_get_screen(const e2b_sandbox *sandbox, e2b_screen **screen,
                                          e2b_error *error);
E2B_API e2b_status e2b_desktop_get_screen_async(const e2b_sandbox *sandbox, e2b_screen_done *done,
                                                void *context, e2b_call **call, e2b_error *error);

/* By default a PNG of the whole screen, with the pointer. */
E2B_API e2b_status e2b_desktop_screenshot(const e2b_sandbox *sandbox,
                                          const e2b_screenshot_options *options,
                                          e2b_screenshot **screenshot, e2b_error *error);
E2B_API e2b_status e2b_desktop_screenshot_async(const e2b_sandbox *sandbox,
                                                const e2b_screenshot_options *options,
                                                e2b_screenshot_done *done, void *context,
                                                e2b_call **call, e2b_error *error);

/* Does up to 1000 actions in order, in one request. None is done if one has a point off the screen
 * or an unknown key, or if their texts pass 100,000 bytes. Let one call complete before the next,
 * or their input may mix. Once the sandbox has begun to answer, a cancel stops it after the present
 * action, or within 200 characters. */
E2B_API e2b_status e2b_desktop_act(const e2b_sandbox *sandbox, e2b_desktop_action_list actions,
                                   e2b_error *error);
E2B_API e2b_status e2b_desktop_act_async(const e2b_sandbox *sandbox,
                                         e2b_desktop_action_list actions, e2b_done *done,
                                         void *context, e2b_call **call, e2b_error *error);

/* The same and then a screenshot, still in one request. The actions' points are pixels of a
 * screenshot with these options, so what a model saw in one needs no converting. */
E2B_API e2b_status e2b_desktop_act_and_look(const e2b_sandbox *sandbox,
                                            e2b_desktop_action_list actions,
                                            const e2b_screenshot_options *options,
                                            e2b_screenshot **screenshot, e2b_error *error);
E2B_API e2b_status e2b_desktop_act_and_look_async(const e2b_sandbox *sandbox,
                                                  e2b_desktop_action_list actions,
                                                  const e2b_screenshot_options *options,
                                                  e2b_screenshot_done *done, void *context,
                                                  e2b_call **call, e2b_error *error);

/* The next five are e2b_desktop_act with one action. This clicks the left button. */
E2B_API e2b_status e2b_desktop_click(const e2b_sandbox *sandbox, int32_t x, int32_t y,
                                     e2b_error *error);
E2B_API e2b_status e2b_desktop_click_async(const e2b_sandbox *sandbox, int32_t x, int32_t y,
                                           e2b_done *done, void *context, e2b_call **call,
                                           e2b_error *error);

/* Types UTF-8 in any script. A line break is Enter and a tab is Tab. Any other control character is
 * E2B_ERROR_INVALID_ARGUMENT. */
E2B_API e2b_status e2b_desktop_type(const e2b_sandbox *sandbox, const char *text, e2b_error *error);
E2B_API e2b_status e2b_desktop_type_async(const e2b_sandbox *sandbox, const char *text,
                                          e2b_done *done, void *context, e2b_call **call,
                                          e2b_error *error);

/* Presses one key, or several together, as in "enter" or "ctrl+shift+t". A key is an ASCII
 * character, a name from E2B's other SDKs in any case, or X's own name, such as "KP_Enter". */
E2B_API e2b_status e2b_desktop_press(const e2b_sandbox *sandbox, const char *keys,
                                     e2b_error *error);
E2B_API e2b_status e2b_desktop_press_async(const e2b_sandbox *sandbox, const char *keys,
                                           e2b_done *done, void *context, e2b_call **call,
                                           e2b_error *error);

/* Opens a URL or a file in its usual application, and does not wait for the window. A relative path
 * starts where a command would. E2B_ERROR_NOT_FOUND if there is no such file. */
E2B_API e2b_status e2b_desktop_open(const e2b_sandbox *sandbox, const char *target,
                                    e2b_error *error);
E2B_API e2b_status e2b_desktop_open_async(const e2b_sandbox *sandbox, const char *target,
                                          e2b_done *done, void *context, e2b_call **call,
                                          e2b_error *error);

/* Starts an application by the name of its .desktop file, such as "firefox-esr", with a URL or a
 * file unless `target` is NULL. E2B_ERROR_NOT_FOUND if there is no such application. */
E2B_API e2b_status e2b_desktop_launch(const e2b_sandbox *sandbox, const char *application,
                                      const char *target, e2b_error *error);
E2B_API e2b_status e2b_desktop_launch_async(const e2b_sandbox *sandbox, const char *application,
                                            const char *target, e2b_done *done, void *context,
                                            e2b_call **call, e2b_error *error);

/* The visible windows whose class contains `application`, in any case, or with NULL all that have a
 * class. */
E2B_API e2b_status e2b_desktop_list_windows(const e2b_sandbox *sandbox, const char *application,
                                            e2b_window_list **windows, e2b_error *error);
E2B_API e2b_status e2b_desktop_list_windows_async(const e2b_sandbox *sandbox,
                                                  const char *application,
                                                  e2b_window_list_done *done, void *context,
                                                  e2b_call **call, e2b_error *error);

/* The window with this id, or with 0 the one that has the keyboard. E2B_ERROR_NOT_FOUND if there is
 * none. */
E2B_API e2b_status e2b_desktop_get_window(const e2b_sandbox *sandbox, uint32_t id,
                                          e2b_window **window, e2b_error *error);
E2B_API e2b_status e2b_desktop_get_window_async(const e2b_sandbox *sandbox, uint32_t id,
                                                e2b_window_done *done, void *context,
                                                e2b_call **call, e2b_error *error);

/* Runs a line in a login shell, with DISPLAY set, again and again until it exits with 0, and tells
 * whether it did within `timeout_ms`. That may be E2B_NO_TIMEOUT, or 0 to try once. A try that
 * hangs is killed when the time is up, but has five seconds at least. */
E2B_API e2b_status e2b_desktop_wait_until(const e2b_sandbox *sandbox, const char *line,
                                          int64_t timeout_ms, bool *succeeded, e2b_error *error);
E2B_API e2b_status e2b_desktop_wait_until_async(const e2b_sandbox *sandbox, const char *line,
                                                int64_t timeout_ms, e2b_answer_done *done,
                                                void *context, e2b_call **call, e2b_error *error);

/* Serves a web page on which a person can watch and control the desktop, behind a new key.
 * E2B_ERROR_CONFLICT if a stream runs already, or a port is taken. */
E2B_API e2b_status e2b_desktop_start_stream(const e2b_sandbox *sandbox,
                                            const e2b_desktop_stream_options *options,
                                            e2b_desktop_stream **stream, e2b_error *error);
E2B_API e2b_status e2b_desktop_start_stream_async(const e2b_sandbox *sandbox,
                                                  const e2b_desktop_stream_options *options,
                                                  e2b_desktop_stream_done *done, void *context,
                                                  e2b_call **call, e2b_error *error);

/* The stream that runs, whoever started it. E2B_ERROR_NOT_FOUND if none does. */
E2B_API e2b_status e2b_desktop_get_stream(const e2b_sandbox *sandbox, e2b_desktop_stream **stream,
                                          e2b_error *error);
E2B_API e2b_status e2b_desktop_get_stream_async(const e2b_sandbox *sandbox,
                                                e2b_desktop_stream_done *done, void *context,
                                                e2b_call **call, e2b_error *error);

/* Ends it, whoever started it. It is no failure if none runs. */
E2B_API e2b_status e2b_desktop_stop_stream(const e2b_sandbox *sandbox, e2b_error *error);
E2B_API e2b_status e2b_desktop_stop_stream_async(const e2b_sandbox *sandbox, e2b_done *done,
                                                 void *context, e2b_call **call, e2b_error *error);

/* The address to give a person. The key is in its fragment, which a browser keeps to itself.
 * Nothing is sent. */
E2B_API e2b_status e2b_desktop_stream_url(const e2b_desktop_stream *stream,
                                          const e2b_desktop_stream_url_options *options, char **url,
                                          e2b_error *error);

E2B_END_DECLS

#endif
