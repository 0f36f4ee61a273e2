/* Starts a desktop, opens a page on it, types there, and takes a screenshot. Give a file's name to
 * keep the picture.
 *
 * With no account: e2b-mock run -- build/examples/desktop screen.png */
#include <e2b/e2b.h>

#include <stdbool.h>
#include <stdio.h>

static bool open_page(const e2b_sandbox *sandbox, e2b_error *error) {
    const char *has_focus = "xdotool getwindowfocus getwindowname | grep -qi example";
    bool is_open = false;
    if (e2b_desktop_open(sandbox, "https://example.com", error) == E2B_OK &&
        e2b_desktop_wait_until(sandbox, has_focus, 120000, &is_open, error) == E2B_OK && !is_open) {
        fputs("desktop: no window opened\n", stderr);
    }
    return is_open;
}

static bool save(const char *path, e2b_bytes image) {
    FILE *file = fopen(path, "wb");
    bool is_written = file && fwrite(image.data, 1, image.size, file) == image.size;
    if (!file || fclose(file) != 0 || !is_written) {
        perror(path);
        return false;
    }
    return true;
}

/* The actions and the picture take one request in all. */
static bool type_and_look(const e2b_sandbox *sandbox, const char *path, e2b_error *error) {
    const e2b_desktop_action steps[] = {
        {.kind = E2B_DESKTOP_CLICK, .x = E2B_SOME(200), .y = E2B_SOME(100)},
        {.kind = E2B_DESKTOP_TYPE, .text = "Hello, мир!"},
        {.kind = E2B_DESKTOP_PRESS, .keys = "enter"},
        {.kind = E2B_DESKTOP_WAIT, .delay_ms = 200},
    };
    e2b_desktop_action_list actions = {steps, sizeof steps / sizeof *steps};
    e2b_screenshot *shot;
    if (e2b_desktop_act_and_look(sandbox, actions, NULL, &shot, error) != E2B_OK) {
        return false;
    }
    printf("%s, %dx%d, with the pointer at %d,%d\n", shot->media_type, shot->width, shot->height,
           shot->screen.pointer_x, shot->screen.pointer_y);
    bool is_saved = !path || save(path, shot->image);
    e2b_free(shot);
    return is_saved;
}

int main(int argc, char **argv) {
    e2b_error error;
    e2b_client *client;
    e2b_sandbox *sandbox;
    e2b_desktop_options options = {.width = 800, .height = 600};
    bool is_done = false;
    if (e2b_client_new(NULL, &client, &error) == E2B_OK &&
        e2b_desktop_create(client, NULL, &options, &sandbox, &error) == E2B_OK) {
        is_done =
            open_page(sandbox, &error) && type_and_look(sandbox, argc > 1 ? argv[1] : NULL, &error);
        e2b_sandbox_kill(sandbox, NULL);
        e2b_free(sandbox);
    }
    e2b_client_free(client);
    if (error.kind != E2B_OK) {
        fprintf(stderr, "desktop: %s\n", error.message);
    }
    return is_done ? 0 : 1;
}
