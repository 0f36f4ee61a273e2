#include "scene.h"

#define ENDLESS "print('looping', flush=True)\nwhile True: __import__('time').sleep(0.01)"

static scene open_interpreter(void) {
    return scene_open_with(NULL, &(e2b_sandbox_options){.template_id = E2B_CODE_TEMPLATE});
}

static e2b_code_result *run(scene *test, const char *code, const e2b_code_options *options) {
    e2b_code_result *result;
    SUCCEEDS(test, e2b_code_run(test->sandbox, code, options, &result, &test->error));
    return result;
}

/* The value of the last expression, or the name of what it raised. */
static void check_value(scene *test, const char *context_id, const char *code, const char *value) {
    e2b_code_result *result = run(test, code, &(e2b_code_options){.context_id = context_id});
    REQUIRE(result->has_error || result->result_count == 1);
    CHECK_TEXT(result->has_error ? result->error.name : result->results[0].text, value);
    e2b_free(result);
}

TEST(output_rich_results_and_errors_are_one_result) {
    scene test = open_interpreter();
    e2b_code_options options = {.envs = E2B_STRING_MAP({"VALUE", AWKWARD})};
    e2b_code_result *result =
        run(&test,
            "import os, sys\nprint(os.environ['VALUE'] + '\\0'); print('bad', file=sys.stderr)\n"
            "display({'text/html': '<b>', 'application/json': {'a': [1]}}, raw=True)\n6 * 7",
            &options);
    CHECK_TEXT(result->out.data, AWKWARD);
    CHECK(result->out.size == sizeof AWKWARD + 1);
    CHECK_TEXT(result->err.data, "bad\n");
    REQUIRE(result->ended && !result->has_error && result->result_count == 2);
    CHECK_TEXT(result->results[0].html, "<b>");
    CHECK_TEXT(result->results[0].json, "{\"a\":[1]}");
    CHECK(!result->results[0].is_main_result && result->results[1].is_main_result);
    CHECK_TEXT(result->results[1].text, "42");
    int64_t count = result->execution_count;
    e2b_free(result);

    result = run(&test, "raise ValueError('no')", NULL);
    CHECK(result->has_error && result->ended && result->execution_count == count + 1);
    CHECK_TEXT(result->error.value, "no");
    CHECK_HAS(result->error.traceback, "ValueError");
    e2b_free(result);
    result = run(&test, "echo $((6 * 7))", &(e2b_code_options){.language = "bash"});
    CHECK_TEXT(result->out.data, "42\n");
    e2b_free(result);
    scene_close(&test);
}

TEST(contexts_are_made_listed_restarted_and_removed) {
    scene test = open_interpreter();
    e2b_interpreter_context *made;
    SUCCEEDS(&test, e2b_code_create_context(test.sandbox, NULL, &made, &test.error));
    check_value(&test, made->id, "x = 1; x", "1");
    check_value(&test, NULL, "x", "NameError");
    e2b_interpreter_context_list *contexts;
    SUCCEEDS(&test, e2b_code_list_contexts(test.sandbox, &contexts, &test.error));
    REQUIRE(contexts->count >= 2);
    CHECK_TEXT(contexts->items[contexts->count - 1].id, made->id);
    e2b_free(contexts);
    SUCCEEDS(&test, e2b_code_restart_context(test.sandbox, made->id, &test.error));
    check_value(&test, made->id, "x", "NameError");

    SUCCEEDS(&test, e2b_code_remove_context(test.sandbox, made->id, &test.error));
    e2b_code_options options = {.context_id = made->id};
    CHECK_STATUS(e2b_code_run(test.sandbox, "1", &options, NULL, NULL), E2B_ERROR_NOT_FOUND);
    CHECK_STATUS(e2b_code_restart_context(test.sandbox, made->id, NULL), E2B_ERROR_NOT_FOUND);
    options.language = "python";
    CHECK_STATUS(e2b_code_run(test.sandbox, "1", &options, NULL, NULL), E2B_ERROR_INVALID_ARGUMENT);
    CHECK_STATUS(e2b_code_run(test.sandbox, NULL, NULL, NULL, NULL), E2B_ERROR_INVALID_ARGUMENT);
    e2b_free(made);
    scene_close(&test);
}

TEST(long_cut_and_unusual_lines_arrive_intact) {
    enum {
        SIZE = 22000000
    };
    scene test = open_interpreter();
    e2b_code_result *result =
        run(&test, "print('x' * 22_000_000, end='')", &(e2b_code_options){.max_output = SIZE});
    CHECK(result->out.size == SIZE && strspn(result->out.data, "x") == SIZE);
    e2b_free(result);

    mock_fault(JSON({"operation" : "interpreter.execute", "action" : "dribble"}));
    result = run(&test, "print('😀\\u2028é')", NULL);
    CHECK_TEXT(result->out.data, "😀\u2028é\n");
    e2b_free(result);

    mock_fault("{\"operation\": \"interpreter.execute\", \"action\": \"malform\", \"body\": \""
               "{\\\"type\\\": \\\"stdout\\\", \\\"text\\\": \\\"a\u2028b\\\"}\\n"
               "{\\\"type\\\": \\\"end_of_execution\\\"}\\n\"}");
    result = run(&test, "pass", NULL);
    CHECK_TEXT(result->out.data, "a\u2028b");
    e2b_free(result);
    scene_close(&test);
}

/* Has the interpreter send these lines. */
static void reply_with(const char *lines) {
    cJSON *fault = cJSON_Parse(JSON({"operation" : "interpreter.execute", "action" : "malform"}));
    cJSON_AddStringToObject(fault, "body", lines);
    char *text = cJSON_PrintUnformatted(fault);
    mock_fault(text);
    cJSON_free(text);
    cJSON_Delete(fault);
}

TEST(nan_and_infinity_in_a_result_are_null_and_lose_nothing_else) {
    scene test = open_interpreter();
    reply_with("{\"type\": \"result\", \"text\": \"\\\"NaN\\\\\", \"is_main_result\": true,"
               " \"json\": {\"NaN\": [NaN, Infinity, -Infinity, -1.5]}}\n"
               "{\"type\": \"stdout\", \"text\": \"after\"}\n"
               "{\"type\": \"end_of_execution\"}\n");
    e2b_code_result *result = run(&test, "pass", NULL);
    REQUIRE(result->result_count == 1);
    CHECK_TEXT(result->results[0].text, "\"NaN\\");
    CHECK_TEXT(result->results[0].json, "{\"NaN\":[null,null,null,-1.5]}");
    CHECK_TEXT(result->out.data, "after");
    e2b_free(result);

    reply_with("{\"type\": \"result\", \"json\": [NaNa]}\n");
    FAILS(&test, e2b_code_run(test.sandbox, "pass", NULL, NULL, &test.error), E2B_ERROR_MALFORMED,
          "invalid JSON");
    scene_close(&test);
}

TEST(a_run_that_is_cut_off_is_incomplete_with_its_output) {
    const char *faults[] = {
        JSON({"operation" : "interpreter.execute", "action" : "reset", "afterFrames" : 2}),
        JSON({"operation" : "interpreter.execute", "action" : "end", "afterFrames" : 2})};
    scene test = open_interpreter();
    check_value(&test, NULL, "1", "1");
    for (size_t i = 0; i < COUNT(faults); i++) {
        mock_fault(faults[i]);
        e2b_code_result *result;
        e2b_code_options options = {.keep_partial = true};
        FAILS(&test, e2b_code_run(test.sandbox, "print(end='a')", &options, &result, &test.error),
              E2B_ERROR_INCOMPLETE, "");
        REQUIRE(result);
        CHECK(!result->ended && test.error.may_have_taken_effect);
        CHECK_TEXT(result->out.data, "a");
        e2b_free(result);
    }
    CHECK(mock_count_requests("interpreter.execute") == 3);
    scene_close(&test);
}

TEST(a_new_client_sends_the_traffic_token) {
    e2b_sandbox_options options = {.template_id = E2B_CODE_TEMPLATE,
                                   .network = &(e2b_api_sandbox_network_config_params){
                                       .allow_public_traffic = E2B_SOME(false)}};
    scene test = scene_open_with(NULL, &options);
    scene later = scene_join(&test);
    check_value(&later, NULL, "1+1", "2");
    const char *token = e2b_sandbox_get_access(test.sandbox)->traffic_token;
    CHECK(*token && mock_saw_header("interpreter.execute", "e2b-traffic-access-token", token));
    scene_leave(&later);
    scene_close(&test);
}

TEST(no_interpreter_and_no_sandbox_are_different_errors) {
    scene test = scene_open();
    FAILS(&test, e2b_code_run(test.sandbox, "1", NULL, NULL, &test.error), E2B_ERROR_PORT_CLOSED,
          "49999");
    CHECK_HAS(test.error.message, E2B_CODE_TEMPLATE);
    FAILS(&test, e2b_code_list_contexts(test.sandbox, NULL, &test.error), E2B_ERROR_PORT_CLOSED,
          E2B_CODE_TEMPLATE);
    SUCCEEDS(&test, e2b_sandbox_kill(test.sandbox, &test.error));
    FAILS(&test, e2b_code_run(test.sandbox, "1", NULL, NULL, &test.error),
          E2B_ERROR_SANDBOX_NOT_RUNNING, "");
    scene_close(&test);
}

TEST(a_timeout_interrupts_a_loop_and_keeps_the_state) {
    scene test = open_interpreter();
    check_value(&test, NULL, "x = 1; x", "1");
    e2b_code_options options = {.timeout_ms = 2000};
    FAILS(&test, e2b_code_run(test.sandbox, ENDLESS, &options, NULL, &test.error),
          E2B_ERROR_TIMEOUT, "2000 ms");
    check_value(&test, NULL, "x", "1");
    scene_close(&test);
}

static e2b_flow transcribe_result(void *context, const e2b_interpreter_result *result) {
    return transcribe(context, E2B_STDERR, result->text, strlen(result->text));
}

TEST(callbacks_take_output_and_results_and_can_interrupt) {
    scene test = open_interpreter();
    transcript seen = {0};
    e2b_code_options options = {
        .on_output = transcribe, .on_result = transcribe_result, .context = &seen};
    e2b_code_result *result = run(&test, "x = 7; print('out'); x", &options);
    CHECK_TEXT(seen.out, "out\n");
    CHECK_TEXT(seen.err, "7");
    CHECK(result->out.size == 0 && result->result_count == 0);
    e2b_free(result);

    seen = (transcript){.answer = E2B_STOP};
    result = run(&test, ENDLESS, &options);
    CHECK(!result->ended && seen.pieces == 1);
    e2b_free(result);

    seen = (transcript){0};
    options.keep_partial = true;
    options.max_output = 100;
    e2b_call *call;
    SUCCEEDS(&test, e2b_code_run_async(test.sandbox, ENDLESS, &options, keep_code_result, &seen,
                                       &call, &test.error));
    await_output(test.client, &seen, "looping");
    e2b_call_cancel(call);
    drive_until(test.client, &seen.end.count, 1);
    CHECK_ERROR(seen.end.error, E2B_ERROR_CANCELLED, "");
    REQUIRE(seen.result);
    CHECK_HAS(((e2b_code_result *)seen.result)->out.data, "looping");
    e2b_free(seen.result);
    check_value(&test, NULL, "x", "7");
    scene_close(&test);
}

typedef struct listener {
    e2b_code_message message;
    char raised[32];
} listener;

static e2b_flow note_message(void *context, const e2b_code_message *message) {
    ((listener *)context)->message = *message;
    return E2B_CONTINUE;
}

static e2b_flow note_raised(void *context, const e2b_interpreter_execution_error *raised) {
    listener *heard = context;
    snprintf(heard->raised, sizeof heard->raised, "%s", raised->name);
    return E2B_CONTINUE;
}

TEST(a_run_tells_of_times_and_errors_and_gives_its_value_and_json) {
    scene test = open_interpreter();
    listener heard = {0};
    e2b_code_options options = {
        .on_message = note_message, .on_error = note_raised, .context = &heard};
    e2b_code_result *result = run(&test, "import sys; sys.stderr.write('oh'); 1 / 0", &options);
    CHECK(heard.message.channel == E2B_STDERR && heard.message.text.size == 2 &&
          result->err.size == 0);
    CHECK(heard.message.has_timestamp && heard.message.timestamp.seconds > 1700000000);
    CHECK_TEXT(heard.raised, "ZeroDivisionError");
    CHECK_TEXT(e2b_code_result_text(result), NULL);
    char *json;
    SUCCEEDS(&test, e2b_code_result_to_json(result, &json, &test.error));
    CHECK_HAS(json, "\"error\":{\"name\":\"ZeroDivisionError\"");
    e2b_free(json), e2b_free(result);

    result =
        run(&test, "print('a'); display({'e2b/chart': {'type': 'pie'}}, raw=True); 6 * 7", NULL);
    CHECK_TEXT(e2b_code_result_text(result), "42");
    SUCCEEDS(&test, e2b_code_result_to_json(result, &json, &test.error));
    cJSON *parsed = cJSON_Parse(json);
    CHECK_JSON(parsed, "{\"results\": [{\"is_main_result\": false, \"chart\": {\"type\": \"pie\"}},"
                       "{\"is_main_result\": true, \"text\": \"42\"}], \"logs\": {\"stdout\": "
                       "[\"a\\n\"], \"stderr\": []}}");
    e2b_chart *chart;
    SUCCEEDS(&test, e2b_chart_parse(result->results[0].chart, &chart, &test.error));
    CHECK(chart->type == E2B_CHART_PIE);
    e2b_free(chart);
    FAILS(&test, e2b_chart_parse(result->results[1].chart, &chart, &test.error),
          E2B_ERROR_NOT_FOUND, "no chart");
    cJSON_Delete(parsed);
    e2b_free(json), e2b_free(result);
    scene_close(&test);
}
