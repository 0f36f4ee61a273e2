/* The desktop, on a real X server. One is slow to start, so several checks share each. */
#include "scene.h"

enum {
    PATIENCE_MS = 60000
};

#define ACTIONS(...)                                                         \
    ((e2b_desktop_action_list){(const e2b_desktop_action[]){__VA_ARGS__},    \
                               sizeof((e2b_desktop_action[]){__VA_ARGS__}) / \
                                   sizeof(e2b_desktop_action)})
#define AT(across, down) .x = E2B_SOME(across), .y = E2B_SOME(down)
#define REFUSES(test, kind, words, ...) \
    FAILS(test, e2b_desktop_act((test)->sandbox, ACTIONS(__VA_ARGS__), &(test)->error), kind, words)

static scene open_desktop(const e2b_desktop_options *options) {
    scene test = {0};
    mock_send("DELETE", "faults", NULL);
    SUCCEEDS(&test, e2b_client_new(NULL, &test.client, &test.error));
    if (e2b_desktop_create(test.client, NULL, options, &test.sandbox, &test.error) != E2B_OK &&
        strstr(test.error.message, "is not possible on this host")) {
        e2b_client_free(test.client);
        test_skip(test.error.message);
    }
    SUCCEEDS(&test, test.error.kind);
    return test;
}

static void await(scene *test, const char *line) {
    bool succeeded;
    SUCCEEDS(test,
             e2b_desktop_wait_until(test->sandbox, line, PATIENCE_MS, &succeeded, &test->error));
    if (!succeeded) {
        test_abandon(line, __FILE__, __LINE__);
    }
}

static void check_screen(scene *test) {
    e2b_screen *screen;
    SUCCEEDS(test, e2b_desktop_click(test->sandbox, 799, 0, &test->error));
    SUCCEEDS(test, e2b_desktop_get_screen(test->sandbox, &screen, &test->error));
    CHECK_TEXT(screen->display, ":7");
    CHECK(screen->width == 800 && screen->height == 600);
    CHECK(screen->pointer_x == 799 && screen->pointer_y == 0);
    e2b_free(screen);
    FAILS(test, e2b_desktop_get_window(test->sandbox, 0, NULL, &test->error), E2B_ERROR_NOT_FOUND,
          "no window has the keyboard");
    CHECK_PRINTS(test, "xdpyinfo | grep -o '120x120 dots'", "120x120 dots\n");

    SUCCEEDS(test, e2b_desktop_start(test->sandbox, NULL, &test->error));
    CHECK_PRINTS(test, "pgrep -cx Xvfb; pgrep -cx xfce4-session", "1\n1\n");
    e2b_desktop_options other = {.width = 640, .height = 480};
    FAILS(test, e2b_desktop_start(test->sandbox, &other, &test->error), E2B_ERROR_CONFLICT,
          ":7 runs already, at 800x600");
}

static int png_number(const e2b_screenshot *shot, size_t offset) {
    const unsigned char *bytes = (const unsigned char *)shot->image.data + offset;
    return bytes[2] << 8 | bytes[3];
}

static void check_png(scene *test, e2b_screenshot_options options, int width, int height) {
    e2b_screenshot *shot;
    mock_forget_requests();
    SUCCEEDS(test, e2b_desktop_screenshot(test->sandbox, &options, &shot, &test->error));
    CHECK(mock_count_requests("*") == 1);
    CHECK_TEXT(shot->media_type, "image/png");
    CHECK(shot->width == width && png_number(shot, 16) == width);
    CHECK(shot->height == height && png_number(shot, 20) == height);
    CHECK(memcmp(shot->image.data + shot->image.size - 8, "IEND", 4) == 0);
    CHECK(shot->screen.width == 800);
    e2b_free(shot);
}

/* xev prints each event's kind, place and button on three lines. */
static void check_mouse(scene *test) {
    CHECK_PRINTS(test, "xev -geometry 500x400+0+0 -event button >events 2>&1 &", "");
    await(test, "xdotool getwindowfocus getwindowname | grep -q 'Event Tester'");
    REFUSES(test, E2B_ERROR_INVALID_ARGUMENT, "800,5 is off the screen, which is 800x600",
            {E2B_DESKTOP_CLICK, AT(50, 50)}, {E2B_DESKTOP_MOVE, AT(800, 5)});
    CHECK(!test->error.may_have_taken_effect);
    REFUSES(test, E2B_ERROR_INVALID_ARGUMENT, "there is no key \"exec\"",
            {E2B_DESKTOP_CLICK, AT(50, 50)}, {E2B_DESKTOP_PRESS, .keys = "ctrl+exec"});
    e2b_desktop_action_list actions =
        ACTIONS({E2B_DESKTOP_CLICK, AT(100, 101), .count = 2}, {E2B_DESKTOP_MOVE, AT(110, 111)},
                {E2B_DESKTOP_CLICK, .button = E2B_MOUSE_RIGHT},
                {E2B_DESKTOP_SCROLL, .direction = E2B_SCROLL_UP}, {E2B_DESKTOP_SCROLL, .count = 1},
                {E2B_DESKTOP_MOUSE_DOWN, .button = E2B_MOUSE_MIDDLE},
                {E2B_DESKTOP_MOUSE_UP, AT(120, 121), .button = E2B_MOUSE_MIDDLE},
                {E2B_DESKTOP_DRAG, AT(130, 131), .to_x = E2B_SOME(300), .to_y = E2B_SOME(301)});
    SUCCEEDS(test, e2b_desktop_act(test->sandbox, actions, &test->error));
    await(test, "grep -A1 'root:(300,301)' events | grep -q button");
    CHECK_PRINTS(
        test, "grep -oP '^Button\\K(Press|Release)|root:.\\K[0-9,]+|button \\K\\d' events | xargs",
        "Press 100,101 1 Release 100,101 1 Press 100,101 1 Release 100,101 1 "
        "Press 110,111 3 Release 110,111 3 Press 110,111 4 Release 110,111 4 "
        "Press 110,111 5 Release 110,111 5 Press 110,111 2 Release 120,121 2 "
        "Press 130,131 1 Release 300,301 1\n");
}

static void check_windows(scene *test) {
    e2b_window *focused, *same;
    e2b_window_list *found;
    FAILS(test, e2b_desktop_open(test->sandbox, "--help", &test->error), E2B_ERROR_NOT_FOUND,
          "/home/user/--help");
    FAILS(test, e2b_desktop_launch(test->sandbox, "a; touch b", NULL, &test->error),
          E2B_ERROR_NOT_FOUND, "no application \"a; touch b\"");
    SUCCEEDS(test, e2b_desktop_launch(test->sandbox, "notepad", "https://a.test/?$(b)&c='d';",
                                      &test->error));
    await(test, "xdotool getwindowfocus getwindowname | grep -q a.test");
    SUCCEEDS(test, e2b_desktop_get_window(test->sandbox, 0, &focused, &test->error));
    CHECK_TEXT(focused->title, "https://a.test/?$(b)&c='d';");
    CHECK(focused->x < 10 && focused->y < 50 && focused->width > focused->height);

    CHECK_PRINTS(test, "xdotool getwindowfocus set_window --name $'-1 \\n\"2\" \\xff\\n'", "");
    SUCCEEDS(test, e2b_desktop_get_window(test->sandbox, focused->id, &same, &test->error));
    CHECK_TEXT(same->title, "-1 \n\"2\" \xEF\xBF\xBD\n");
    SUCCEEDS(test, e2b_desktop_list_windows(test->sandbox, "NOTE", &found, &test->error));
    CHECK(found->count == 1 && found->items[0].id == focused->id);
    e2b_free(found);
    const char *const others[] = {"N.tepad", "--help", AWKWARD};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        SUCCEEDS(test, e2b_desktop_list_windows(test->sandbox, others[i], &found, &test->error));
        CHECK(found->count == 0);
        e2b_free(found);
    }
    FAILS(test, e2b_desktop_get_window(test->sandbox, 5, NULL, &test->error), E2B_ERROR_NOT_FOUND,
          "no window 5");
    e2b_free(same);
    e2b_free(focused);
}

#define SCRIPTS AWKWARD " ÉßЖж 😀한"

/* The window reads nothing until all is typed, as on the busiest of machines. */
static void check_typing(scene *test) {
    CHECK_PRINTS(test, "pkill -STOP -x xterm", "");
    e2b_desktop_action_list actions =
        ACTIONS({E2B_DESKTOP_TYPE, .text = SCRIPTS "\r\n\tb\n", .delay_ms = 1},
                {E2B_DESKTOP_TYPE, .text = "gone"}, {E2B_DESKTOP_PRESS, .keys = "Control+U"},
                {E2B_DESKTOP_PRESS, .keys = "shift+a", .count = 3},
                {E2B_DESKTOP_PRESS, .keys = "BACKSPACE"}, {E2B_DESKTOP_PRESS, .keys = "+"},
                {E2B_DESKTOP_PRESS, .keys = "KP_Add"}, {E2B_DESKTOP_PRESS, .keys = "caps_lock"},
                {E2B_DESKTOP_TYPE, .text = "aBé"}, {E2B_DESKTOP_PRESS, .keys = "caps_lock"},
                {E2B_DESKTOP_TYPE, .text = ""});
    SUCCEEDS(test, e2b_desktop_act(test->sandbox, actions, &test->error));
    SUCCEEDS(test, e2b_desktop_press(test->sandbox, "enter", &test->error));
    CHECK_PRINTS(test, "pkill -CONT -x xterm", "");
    await(test, "[ $(wc -l <typed.txt) = 3 ]");
    CHECK_PRINTS(test, "cat typed.txt", SCRIPTS "\n\tb\nAA++aBé\n");
}

static void check_waiting_and_cancelling(scene *test) {
    bool succeeded = true;
    SUCCEEDS(test, e2b_desktop_wait_until(test->sandbox, "false", 0, &succeeded, &test->error));
    CHECK(!succeeded);

    e2b_call *call;
    SUCCEEDS(test, e2b_desktop_wait_until_async(test->sandbox, "touch began; exec tail -f began",
                                                E2B_NO_TIMEOUT, NULL, NULL, &call, &test->error));
    await_file(test, "began");
    drive_a_while(test->client);
    e2b_call_cancel(call);
    await(test, "! pgrep -x tail");
}

static void check_stream(scene *test) {
    e2b_desktop_stream *started, *found;
    e2b_desktop_stream_options options = {.port = 6090, .vnc_port = 5910};
    /* envd relays a loopback port from another address, and goes on for a moment after it closes.
     */
    CHECK_PRINTS(
        test,
        "perl -MIO::Socket -e '$s = IO::Socket::INET->new(LocalAddr => \"127.0.0.2:5910\", "
        "Listen => 1) or die; fork and exit; close STDOUT; close STDERR; sleep'",
        "");
    SUCCEEDS(test, e2b_desktop_start_stream(test->sandbox, &options, &started, &test->error));
    CHECK(started->needs_key && strlen(started->key) == 8);
    CHECK_HAS(started->page_url, "://6090-");
    /* The server offers one way in, which is number 2: a password. */
    CHECK_PRINTS(test,
                 "exec 3<>/dev/tcp/127.0.0.1/5910; head -c 12 <&3 >&3; head -c 2 <&3 | od -An -tu1",
                 "   1   2\n");
    e2b_command_result *listed;
    SUCCEEDS(test, e2b_command_run(test->sandbox, "ps -eww -o args", NULL, &listed, &test->error));
    CHECK(strstr(listed->out.data, "x11vnc") && !strstr(listed->out.data, started->key));

    scene other = scene_join(test);
    SUCCEEDS(&other, e2b_desktop_get_stream(other.sandbox, &found, &other.error));
    CHECK_TEXT(found->key, started->key);
    CHECK(found->port == 6090 && found->vnc_port == 5910);
    FAILS(&other, e2b_desktop_start_stream(other.sandbox, NULL, NULL, &other.error),
          E2B_ERROR_CONFLICT, "runs already");
    SUCCEEDS(&other, e2b_desktop_stop_stream(other.sandbox, &other.error));
    scene_leave(&other);
    FAILS(test, e2b_desktop_get_stream(test->sandbox, NULL, &test->error), E2B_ERROR_NOT_FOUND,
          "no stream");
    CHECK_PRINTS(test, "netstat -tln | grep -oE '[^ ]+:(6090|5910)'", "127.0.0.2:5910\n");
    e2b_free(listed);
    e2b_free(found);
    e2b_free(started);
}

TEST(a_desktop_is_seen_and_used) {
    scene test = open_desktop(&(e2b_desktop_options){800, 600, .dpi = 120, .display = ":7"});
    check_screen(&test);
    check_png(&test, (e2b_screenshot_options){0}, 800, 600);
    check_png(&test, (e2b_screenshot_options){.max_long_side = 500, .max_short_side = 300}, 400,
              300);
    check_mouse(&test);
    check_windows(&test);
    check_typing(&test);
    check_waiting_and_cancelling(&test);
    check_stream(&test);
    CHECK_PRINTS(&test, "find /tmp /dev/shm -name 'e2b-*'", "");
    scene_close(&test);
}

static void check_url(const e2b_desktop_stream *stream, e2b_desktop_stream_url_options options,
                      const char *rest) {
    char *url;
    REQUIRE(e2b_desktop_stream_url(stream, &options, &url, NULL) == E2B_OK);
    CHECK_TEXT(url + strlen(stream->page_url), rest);
    e2b_free(url);
}

TEST(a_stream_has_a_url_for_each_way_of_watching) {
    e2b_desktop_stream stream = {"https://a.test/vnc.html", "k&é", .needs_key = true};
    check_url(&stream, (e2b_desktop_stream_url_options){0},
              "?autoconnect=true&resize=scale#password=k%26%C3%A9");
    check_url(&stream, (e2b_desktop_stream_url_options){true, true, true, E2B_DESKTOP_RESIZE_OFF},
              "?view_only=true&resize=off");
    CHECK(e2b_desktop_stream_url(NULL, NULL, NULL, NULL) == E2B_ERROR_INVALID_ARGUMENT);
}

TEST(bad_input_is_refused_before_anything_is_sent) {
    static char long_text[100002];
    memset(long_text, 'a', sizeof long_text - 1);
    const e2b_status invalid = E2B_ERROR_INVALID_ARGUMENT;
    scene test = scene_open();
    REFUSES(&test, invalid, "actions[0].kind", {.count = 1});
    REFUSES(&test, invalid, "actions[1].y", {E2B_DESKTOP_WAIT, .delay_ms = 1},
            {E2B_DESKTOP_CLICK, .x = E2B_SOME(1)});
    REFUSES(&test, invalid, "negative", {E2B_DESKTOP_MOVE, AT(-1, 0)});
    REFUSES(&test, invalid, "to_x", {E2B_DESKTOP_DRAG, AT(1, 1)});
    REFUSES(&test, invalid, "count", {E2B_DESKTOP_SCROLL, .count = 1001});
    REFUSES(&test, invalid, "control character at byte 1", {E2B_DESKTOP_TYPE, .text = "a\x1B"});
    REFUSES(&test, invalid, "UTF-8", {E2B_DESKTOP_TYPE, .text = "\xFF"});
    REFUSES(&test, invalid, "is required", {E2B_DESKTOP_TYPE, .text = NULL});
    REFUSES(&test, invalid, "\"a; id\" is no key", {E2B_DESKTOP_PRESS, .keys = "ctrl+a; id"});
    REFUSES(&test, invalid, "\"--help\" is no key", {E2B_DESKTOP_PRESS, .keys = "--help"});
    REFUSES(&test, invalid, "\"\" is no key", {E2B_DESKTOP_PRESS, .keys = "ctrl+"});
    REFUSES(&test, invalid, ".desktop", {E2B_DESKTOP_LAUNCH, .application = "--help"});
    REFUSES(&test, E2B_ERROR_LIMIT, "100000 bytes", {E2B_DESKTOP_TYPE, .text = long_text});
    REFUSES(&test, E2B_ERROR_LIMIT, "100000 bytes", {E2B_DESKTOP_TYPE, .text = long_text + 1},
            {E2B_DESKTOP_OPEN, .target = "a"});
    e2b_desktop_options bad[] = {
        {.width = 640}, {8193, 1, .dpi = 1}, {.dpi = -1}, {.display = "a:0"}};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        FAILS(&test, e2b_desktop_create(test.client, NULL, &bad[i], NULL, &test.error), invalid,
              "must");
    }
    e2b_desktop_stream_options same_ports = {.port = 5900};
    FAILS(&test, e2b_desktop_start_stream(test.sandbox, &same_ports, NULL, &test.error), invalid,
          "differ");
    CHECK(mock_count_requests("*") == 0);
    scene_close(&test);
}

TEST(an_image_with_no_desktop_is_unsupported_and_its_sandbox_is_killed) {
    scene test = scene_open();
    e2b_sandbox_options base = {.template_id = "base"};
    FAILS(&test, e2b_desktop_create(test.client, &base, NULL, NULL, &test.error),
          E2B_ERROR_UNSUPPORTED, "without Xvfb");
    CHECK(!test.error.may_have_taken_effect && mock_count_requests("sandboxes.kill") == 1);
    FAILS(&test, e2b_desktop_type(test.sandbox, "a", &test.error), E2B_ERROR_UNSUPPORTED,
          "without xdotool");
    scene_close(&test);
}

TEST(a_creation_that_is_cancelled_kills_its_sandbox) {
    scene test = scene_open();
    transcript seen = {0};
    e2b_call *call;
    mock_fault(JSON({"operation" : "process.start", "action" : "stall"}));
    e2b_sandbox_options base = {.template_id = "base"};
    SUCCEEDS(&test, e2b_desktop_create_async(test.client, &base, NULL, keep_sandbox, &seen, &call,
                                             &test.error));
    drive_until_sent(test.client, "process.start", 1);
    e2b_call_cancel(call);
    drive_until_idle(test.client);
    CHECK(seen.end.error.kind == E2B_ERROR_CANCELLED && !seen.result);
    CHECK(mock_count_requests("sandboxes.kill") == 1);
    scene_close(&test);
}
