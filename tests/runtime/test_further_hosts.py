"""Hosts and headers that today's specs do not have, in bindings that are generated for the test."""

import subprocess
from collections.abc import Callable, Iterator

import pytest

from support.programs import BUILD, ROOT, SANITIZERS, environment
from support.scripted import ScriptedServer, reply
from tests.codegen.trees import Tree

SPEC = """
openapi: 3.0.0
paths:
  /bills: {get: {security: [{Key: [], Team: []}], responses: {'204': {}}}}
  /me: {get: {security: [{Login: []}], responses: {'204': {}}}}
components:
  securitySchemes:
    Key: {type: apiKey, in: header, name: E2B-Key}
    Team: {type: apiKey, in: header, name: X-Team-ID}
    Login: {type: http, scheme: bearer}
"""
BINDINGS = """
version: 1
hosts:
  billing:
    kind: api
    url: http://{domain}/billing
    variable: E2B_BILLING_URL
    credential: Key
    schemes: {Login: E2B_LOGIN}
    files: {billing.yml: billing}
"""
PROGRAM = """
#include <e2b/bindings.h>
#include <stdio.h>
#include <string.h>

int main(int count, char **words) {
    const char *way = words[count - 1];
    e2b_string_entry variable = {"E2B_TEAM_ID", "by-option"}, header = {"x-team-id", "by-call"};
    e2b_client_options options = {.variables = {&variable, strcmp(way, "option") == 0}};
    e2b_bills_get_request request = {.options.headers = {&header, strcmp(way, "call") == 0}};
    e2b_client *client;
    e2b_error error;
    e2b_client_new(&options, &client, NULL);
    if (strcmp(way, "me") == 0) {
        e2b_me_get(client, &(e2b_me_get_request){0}, NULL, &error);
    } else {
        e2b_bills_get(client, &request, NULL, &error);
    }
    fputs(error.message, stdout);
    e2b_client_free(client);
}
"""

Run = Callable[..., str]


def build(tree: Tree, bindings: str) -> Run:
    tree.write("billing.yml", SPEC)
    tree.write("bindings.yml", bindings)
    tree.regen()
    folders = [tree.generated / "include", ROOT / "runtime/include", ROOT / "runtime"]
    command = ["cc", "-o", tree.root / "program", *(f"-I{each}" for each in folders)]
    command += [f"-fsanitize={SANITIZERS}"] if SANITIZERS else []
    command += [*tree.generated.glob("src/**/*.c"), "-xc", "-", "-xnone", BUILD / "lib/libe2b.a"]
    command += ["-lcurl", "-lcjson", "-lprotobuf-c", "-lcrypto", "-lz", "-lm", "--coverage"]
    subprocess.run(command, input=PROGRAM, text=True, check=True, cwd=tree.root)

    def run_program(way: str = "", **variables: str) -> str:
        given = environment({"E2B_API_KEY": "key"} | variables)
        return subprocess.check_output([tree.root / "program", way], env=given, text=True)

    return run_program


@pytest.fixture(scope="module")
def run(tmp_path_factory: pytest.TempPathFactory) -> Run:
    return build(Tree(tmp_path_factory.mktemp("hosts")), BINDINGS)


@pytest.fixture
def server() -> Iterator[ScriptedServer]:
    with ScriptedServer() as running:
        running.script(reply(204))
        yield running


@pytest.mark.parametrize("way", ["variable", "option", "call"])
def test_a_second_header_is_sent_beside_a_renamed_one(
    run: Run, server: ScriptedServer, way: str
) -> None:
    assert run(way, E2B_BILLING_URL=f"{server.url}/", E2B_TEAM_ID="by-variable") == ""
    (request,) = server.requests
    assert request.target == "/bills"
    assert request.headers.get_all("X-Team-ID") == [f"by-{way}"]
    assert (request.headers["E2B-Key"], request.headers["X-API-Key"]) == ("key", None)


def test_a_header_that_is_not_set_is_asked_for(run: Run, server: ScriptedServer) -> None:
    assert run(E2B_BILLING_URL=server.url) == "the header X-Team-ID is needed: set E2B_TEAM_ID"
    assert server.requests == []


def test_an_adopted_scheme_goes_without_the_key(run: Run, server: ScriptedServer) -> None:
    assert run("me", E2B_BILLING_URL=server.url, E2B_LOGIN="token") == ""
    (request,) = server.requests
    assert (request.headers["Authorization"], request.headers["E2B-Key"]) == ("Bearer token", None)


def test_a_host_has_its_own_url_unless_the_api_has_moved(run: Run, server: ScriptedServer) -> None:
    server.script(reply(204), reply(204))
    domain = server.url.removeprefix("http://")
    assert run("option", E2B_DOMAIN=domain, E2B_API_URL="") == ""
    assert run("option", E2B_DOMAIN=domain, E2B_API_URL=server.url) == ""
    assert [each.target for each in server.requests] == ["/billing/bills", "/bills"]


def test_a_fixed_url_does_not_get_another_domains_key(server: ScriptedServer, tmp_path) -> None:
    run = build(Tree(tmp_path), BINDINGS.replace("http://{domain}", server.url))
    with ScriptedServer() as own:
        domain = own.url.replace("http://127.0.0.1", "localhost")
        assert "E2B_BILLING_URL" in run("option", E2B_DOMAIN=domain, E2B_API_URL="")
    assert server.requests == []
    assert run("option", E2B_DOMAIN="e2b.app", E2B_API_URL="") == ""
    assert [each.target for each in server.requests] == ["/billing/bills"]


def test_a_bad_url_names_its_variable(run: Run) -> None:
    assert "E2B_BILLING_URL" in run("option", E2B_BILLING_URL="file:///bills")
