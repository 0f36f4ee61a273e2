"""What spec/tools.yml gives a handler."""

import re

import pytest

VERSION_1 = """
version: 1
shared:
  name: {type: string, minLength: 1}
tools:
  visit:
    title: Visit a shop
    description: Goes there.
    risk: read
    operations: [shops.list]
    arguments:
      required: [name]
      properties:
        name: {$ref: '#/shared/name'}
        pace: {type: string, enum: [slow, fast]}
"""
VERSION_2 = VERSION_1.replace("version: 1", "version: 2")
RESULT = """\
    result:
      required: [shop, stay]
      properties:
        shop: {replyOf: shops.list}
        stay: {flatten: true, required: [minutes], properties: {minutes: {type: integer}}}
        gifts: {type: array, items: {type: object}}
"""
HANDLER = """
#include "%s/tools/task_tools.h"

e2b_status use(mcp_work *work, const mcp_visit_arguments *arguments, const e2b_api_shop *shop) {
    mcp_visit_result_stay stay = {.minutes = E2B_SOME(arguments->pace == MCP_VISIT_PACE_SLOW)};
    return mcp_visit_give(work, &(mcp_visit_result){.shop = shop, .stay = &stay});
}
"""


def test_a_file_of_version_1_still_loads(shop):
    shop.tree.write("tools.yml", VERSION_1)
    shop.tree.settle()
    shop.tree.compile_bindings()
    assert b"mcp_visit_arguments" in shop.tree.files("generated")["tools/task_tools.h"]


def test_a_result_becomes_a_struct_and_a_table_in_the_reference(shop):
    shop.tree.write("tools.yml", VERSION_2 + RESULT)
    shop.tree.settle()
    shop.tree.compile_bindings()
    shop.tree.compile(HANDLER % shop.tree.generated)
    page = shop.tree.files("docs")["reference/tools/agent.md"].decode()
    shown = re.findall(r"^\| `(\w+)`", page.partition("In the result")[2], re.MULTILINE)
    assert shown == ["state", "size", "owner", "minutes", "gifts"], "door is a secret"


def test_the_table_needs_a_handler_that_it_does_not_define(shop):
    shop.tree.write("tools.yml", VERSION_2 + RESULT)
    shop.tree.settle()
    files = shop.tree.files("generated/tools")
    assert re.findall(rb".*mcp_visit_handler.*", files["task_tools.h"] + files["task_tools.c"]) == [
        b"extern const mcp_handler mcp_visit_handler;",
        b"        .handler = &mcp_visit_handler,",
    ]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (VERSION_2, "tools.visit.result"),
        (VERSION_1 + RESULT, "tools.visit.result"),
        (VERSION_2 + RESULT.replace("{type: array,", "{flatten: true, type: array,"), "flattened"),
        (VERSION_1.replace("version: 1", "version: 3"), "versions 1 to 2"),
    ],
    ids=["no result", "a result in version 1", "a flattened list", "a later version"],
)
def test_a_bad_file_is_refused(shop, text, problem):
    shop.tree.write("tools.yml", text)
    outcome = shop.tree.run()
    assert (outcome.status != 0, problem in outcome.messages) == (True, True), outcome.messages
