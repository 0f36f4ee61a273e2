"""Which addresses count as public. It only asks the function, and connects to none."""

import ipaddress
import subprocess

from support.compiled import compiled_in

MAIN = """
#include "mcp/hosting/sign_in/public_address.h"
#include <netdb.h>
#include <stdio.h>
int main(int count, char **words) {
    for (int i = 1; i < count; i++) {
        struct addrinfo *found, hints = {.ai_flags = AI_NUMERICHOST};
        if (getaddrinfo(words[i], NULL, &hints, &found) != 0) return 1;
        if (mcp_is_public_address(found->ai_addr)) puts(words[i]);
        freeaddrinfo(found);
    }
}
"""
PRIVATE = """
    0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24
    192.0.2.0/24 192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24
    224.0.0.0/3 ::/3 ::1/128 ::ffff:0:0/96 64:ff9b::/96 2001::/23 2001:db8::/32 2002::/16 3fff::/20
    4000::/2 8000::/1 fc00::/7 fe80::/10
"""


def test_each_edge_of_each_private_range(tmp_path):
    (unit,) = (each for each in compiled_in("e2b_mcp") if "public_address" in each.object.name)
    (tmp_path / "main.c").write_text(MAIN)
    command = [*unit.compiler, tmp_path / "main.c", unit.object, "-o", tmp_path / "main"]
    subprocess.run(command, cwd=unit.directory, check=True)
    ranges = [ipaddress.ip_network(each) for each in PRIVATE.split()]
    edges = {
        type(each[0])((int(edge) + step) % 2**each.max_prefixlen)
        for each in ranges
        for edge in (each[0], each[-1])
        for step in (-1, 0, 1)
    }
    public = subprocess.check_output([tmp_path / "main", *map(str, edges)], text=True).split()
    assert set(public) == {str(edge) for edge in edges if not any(edge in each for each in ranges)}
