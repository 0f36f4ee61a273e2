/* The data behind a plot, from the `chart` of a result that code displayed. */
#ifndef E2B_CHART_H
#define E2B_CHART_H

#include <e2b/error.h>
#include <e2b/values.h>

E2B_BEGIN_DECLS

/* Values are only ever appended. */
typedef enum e2b_chart_type {
    E2B_CHART_UNKNOWN,
    E2B_CHART_LINE,
    E2B_CHART_SCATTER,
    E2B_CHART_BAR,
    E2B_CHART_PIE,
    E2B_CHART_BOX_AND_WHISKER,
    E2B_CHART_SUPERCHART /* A figure of several plots, which are its `charts`. */
} e2b_chart_type;

/* Throughout, what a chart lacks is "", NaN or an empty list. */

/* A number, or a text such as a date or a category. A number's `text` is as it was written. */
typedef struct e2b_chart_value {
    const char *text;
    double number;
} e2b_chart_value;

typedef struct e2b_chart_value_list {
    const e2b_chart_value *items;
    size_t count;
} e2b_chart_value_list;

typedef struct e2b_chart_point {
    e2b_chart_value x;
    e2b_chart_value y;
} e2b_chart_point;

typedef struct e2b_chart_point_list {
    const e2b_chart_point *items;
    size_t count;
} e2b_chart_point_list;

typedef struct e2b_chart_axis {
    const char *label;
    const char *unit;
    /* Such as "linear", "log", "datetime" or "categorical". */
    const char *scale;
    e2b_chart_value_list ticks;
    e2b_chart_value_list tick_labels;
} e2b_chart_axis;

typedef struct e2b_chart_element {
    const char *label;
    /* A line, or a scattered series. */
    e2b_chart_point_list points;
    /* A bar. */
    e2b_chart_value value;
    const char *group;
    /* A slice of a pie, in degrees. */
    double angle;
    double radius;
    /* A box with its whiskers. */
    double minimum;
    double first_quartile;
    double median;
    double third_quartile;
    double maximum;
    e2b_chart_value_list outliers;
} e2b_chart_element;

typedef struct e2b_chart_element_list {
    const e2b_chart_element *items;
    size_t count;
} e2b_chart_element_list;

typedef struct e2b_chart_list {
    const struct e2b_chart *items;
    size_t count;
} e2b_chart_list;

typedef struct e2b_chart {
    e2b_chart_type type;
    const char *type_text;
    const char *title;
    e2b_chart_axis x;
    e2b_chart_axis y;
    e2b_chart_element_list elements;
    e2b_chart_list charts;
} e2b_chart;

/* Gives a chart to release with e2b_free. Text that is not a JSON object is E2B_ERROR_MALFORMED,
 * and NULL, "" or "null", as in a result with no chart, is E2B_ERROR_NOT_FOUND. */
E2B_API e2b_status e2b_chart_parse(e2b_json json, e2b_chart **chart, e2b_error *error);

E2B_END_DECLS

#endif
