/* A chart from its JSON. It is read leniently, since plots vary more than any schema says: a place
 * on an axis is a number or a text, and any member may be null. */
#include <e2b/chart.h>

#include "base/arena.h"
#include "base/fail.h"
#include "base/utf8.h"
#include "codec/json_parse.h"
#include "codec/scalar_text.h"
#include "codec/schema.h"

#include <math.h>

typedef struct reader {
    e2b__arena *arena;
    bool out_of_memory;
} reader;

typedef void item_fn(reader *self, const cJSON *node, void *item);

typedef struct axis_keys {
    const char *label, *unit, *scale, *ticks, *tick_labels;
} axis_keys;

static const axis_keys X_KEYS = {"x_label", "x_unit", "x_scale", "x_ticks", "x_tick_labels"};
static const axis_keys Y_KEYS = {"y_label", "y_unit", "y_scale", "y_ticks", "y_tick_labels"};

static const char *const TYPES[] = {
    [E2B_CHART_UNKNOWN] = "unknown",
    [E2B_CHART_LINE] = "line",
    [E2B_CHART_SCATTER] = "scatter",
    [E2B_CHART_BAR] = "bar",
    [E2B_CHART_PIE] = "pie",
    [E2B_CHART_BOX_AND_WHISKER] = "box_and_whisker",
    [E2B_CHART_SUPERCHART] = "superchart",
};

static const char *text_of(reader *self, const cJSON *node) {
    if (!node || (!cJSON_IsString(node) && !cJSON_IsRaw(node))) {
        return "";
    }
    const char *copy = e2b__arena_text(self->arena, node->valuestring);
    self->out_of_memory |= !copy;
    return copy ? copy : "";
}

static double number_of(const cJSON *node) {
    double number;
    return node && cJSON_IsRaw(node) && e2b__double_parse(node->valuestring, &number) ? number
                                                                                      : (double)NAN;
}

static const void *read_list(reader *self, const cJSON *list, item_fn *read_item, size_t size,
                             size_t *count) {
    *count = cJSON_IsArray(list) ? (size_t)cJSON_GetArraySize(list) : 0;
    char *items = e2b__arena_array(self->arena, *count, size);
    self->out_of_memory |= !items;
    const cJSON *node = items && *count > 0 ? list->child : NULL;
    for (char *item = items; node; node = node->next, item += size) {
        read_item(self, node, item);
    }
    return items;
}

#define READ_LIST(self, node, read_item, list) \
    ((list).items = read_list(self, node, read_item, sizeof *(list).items, &(list).count))

static void read_value(reader *self, const cJSON *node, void *value) {
    *(e2b_chart_value *)value = (e2b_chart_value){text_of(self, node), number_of(node)};
}

static void read_point(reader *self, const cJSON *node, void *item) {
    e2b_chart_point *point = item;
    const cJSON *x = cJSON_IsArray(node) ? node->child : NULL;
    read_value(self, x, &point->x);
    read_value(self, x ? x->next : NULL, &point->y);
}

static void read_element(reader *self, const cJSON *node, void *item) {
    e2b_chart_element *element = item;
    element->label = text_of(self, e2b__json_member(node, "label"));
    READ_LIST(self, e2b__json_member(node, "points"), read_point, element->points);
    read_value(self, e2b__json_member(node, "value"), &element->value);
    element->group = text_of(self, e2b__json_member(node, "group"));
    element->angle = number_of(e2b__json_member(node, "angle"));
    element->radius = number_of(e2b__json_member(node, "radius"));
    element->minimum = number_of(e2b__json_member(node, "min"));
    element->first_quartile = number_of(e2b__json_member(node, "first_quartile"));
    element->median = number_of(e2b__json_member(node, "median"));
    element->third_quartile = number_of(e2b__json_member(node, "third_quartile"));
    element->maximum = number_of(e2b__json_member(node, "max"));
    READ_LIST(self, e2b__json_member(node, "outliers"), read_value, element->outliers);
}

static void read_axis(reader *self, const cJSON *chart, const axis_keys *keys,
                      e2b_chart_axis *axis) {
    axis->label = text_of(self, e2b__json_member(chart, keys->label));
    axis->unit = text_of(self, e2b__json_member(chart, keys->unit));
    axis->scale = text_of(self, e2b__json_member(chart, keys->scale));
    READ_LIST(self, e2b__json_member(chart, keys->ticks), read_value, axis->ticks);
    READ_LIST(self, e2b__json_member(chart, keys->tick_labels), read_value, axis->tick_labels);
}

static void read_chart(reader *self, const cJSON *node, void *item) {
    e2b_chart *chart = item;
    chart->type_text = text_of(self, e2b__json_member(node, "type"));
    for (size_t i = 0; i < E2B__COUNT(TYPES); i++) {
        chart->type = strcmp(chart->type_text, TYPES[i]) == 0 ? (e2b_chart_type)i : chart->type;
    }
    chart->title = text_of(self, e2b__json_member(node, "title"));
    read_axis(self, node, &X_KEYS, &chart->x);
    read_axis(self, node, &Y_KEYS, &chart->y);
    const cJSON *parts = e2b__json_member(node, "elements");
    bool has_charts = chart->type == E2B_CHART_SUPERCHART;
    READ_LIST(self, has_charts ? NULL : parts, read_element, chart->elements);
    READ_LIST(self, has_charts ? parts : NULL, read_chart, chart->charts);
}

static e2b_status convert(const cJSON *tree, e2b_chart **chart, e2b_error *error) {
    if (!cJSON_IsObject(tree)) {
        return E2B__FAIL(error, E2B_ERROR_MALFORMED, "a chart must be an object, not %s",
                         e2b__json_type_name(tree));
    }
    e2b_chart *made = e2b__owner_new(sizeof *made);
    if (!made) {
        return E2B__FAIL_MEMORY(error);
    }
    reader self = {.arena = e2b__owner_arena(made)};
    read_chart(&self, tree, made);
    if (self.out_of_memory) {
        e2b_free(made);
        return E2B__FAIL_MEMORY(error);
    }
    *chart = made;
    return e2b__succeed(error);
}

e2b_status e2b_chart_parse(e2b_json json, e2b_chart **chart, e2b_error *error) {
    if (!chart) {
        return E2B__FAIL(error, E2B_ERROR_MISUSE, "the place for the chart is NULL");
    }
    *chart = NULL;
    if (!e2b__text_is_set(json) || strcmp(json, "null") == 0) {
        return E2B__FAIL(error, E2B_ERROR_NOT_FOUND, "there is no chart");
    }
    cJSON *tree;
    E2B__TRY(e2b__json_parse(json, strlen(json), E2B__DEFAULT_JSON_DEPTH, &tree, error));
    e2b_status status = convert(tree, chart, error);
    cJSON_Delete(tree);
    return status;
}
