#include "scene.h"

#include <math.h>

// clang-format off
static const char FIGURE[] = JSON({"type": "superchart", "title": "All", "elements": [
    {"type": "line", "title": null, "x_label": "Day", "y_unit": "m", "x_scale": "datetime",
     "y_ticks": [0, 2.5], "y_tick_labels": ["0", "2.5"],
     "elements": [{"label": "a", "points": [["2026-01-31T00:00:00", 1e3], []]}]},
    {"type": "bar", "elements": [{"label": "b", "group": "g", "value": 3}]},
    {"type": "pie", "elements": [{"angle": 90, "radius": 1}]},
    {"type": "box_and_whisker", "elements": [{"min": 1, "first_quartile": 2, "median": 3,
                                              "third_quartile": 4, "max": 5, "outliers": [9]}]},
    {"type": "radar", "elements": 7}]});
// clang-format on

static void check_line(const e2b_chart *line) {
    REQUIRE(line->type == E2B_CHART_LINE && line->y.ticks.count == 2 &&
            line->y.tick_labels.count == 2);
    CHECK_TEXT(line->title, "");
    CHECK_TEXT(line->x.label, "Day");
    CHECK_TEXT(line->x.scale, "datetime");
    CHECK_TEXT(line->y.unit, "m");
    CHECK(line->y.ticks.items[1].number == 2.5 && line->x.ticks.count == 0);
    REQUIRE(line->elements.count == 1 && line->elements.items->points.count == 2);
    const e2b_chart_point *points = line->elements.items->points.items;
    CHECK_TEXT(points[0].x.text, "2026-01-31T00:00:00");
    CHECK(isnan(points[0].x.number) && points[0].y.number == 1000 && isnan(points[1].y.number));
}

TEST(each_type_of_chart_is_read) {
    e2b_chart *figure;
    REQUIRE(e2b_chart_parse(FIGURE, &figure, NULL) == E2B_OK);
    REQUIRE(figure->type == E2B_CHART_SUPERCHART && figure->charts.count == 5 &&
            figure->elements.count == 0);
    const e2b_chart *charts = figure->charts.items;
    check_line(&charts[0]);
    const e2b_chart_element *bar = charts[1].elements.items, *slice = charts[2].elements.items,
                            *box = charts[3].elements.items;
    CHECK(charts[1].type == E2B_CHART_BAR && bar->value.number == 3 && *bar->group == 'g');
    CHECK(charts[2].type == E2B_CHART_PIE && slice->angle == 90 && slice->radius == 1 &&
          isnan(slice->median));
    CHECK(box->minimum == 1 && box->first_quartile == 2 && box->median == 3 &&
          box->third_quartile == 4 && box->maximum == 5);
    CHECK(box->outliers.count == 1 && box->outliers.items->number == 9);
    CHECK(charts[4].type == E2B_CHART_UNKNOWN && charts[4].elements.count == 0);
    CHECK_TEXT(charts[4].type_text, "radar");
    e2b_free(figure);
}

TEST(what_is_no_chart_is_refused) {
    e2b_chart *chart;
    CHECK_STATUS(e2b_chart_parse(NULL, &chart, NULL), E2B_ERROR_NOT_FOUND);
    CHECK_STATUS(e2b_chart_parse("[1]", &chart, NULL), E2B_ERROR_MALFORMED);
    CHECK_STATUS(e2b_chart_parse("{", &chart, NULL), E2B_ERROR_MALFORMED);
    CHECK(chart == NULL);
}
