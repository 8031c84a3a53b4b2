"""The command notices every stale copy, and refuses what a binding could not express."""

import pytest


def test_a_changed_header_makes_every_copy_stale(checkout):
    assert checkout.generate().returncode == checkout.generate("--check").returncode == 0
    checkout.add_to_headers("/* A comment changes nothing. */\n")
    assert checkout.generate("--check").returncode == 0
    checkout.add_to_headers("GG_API void gg_new(void);\n")
    stale = checkout.generate("--check")
    assert stale.returncode == 1
    for name in "_declarations.py", "declarations.lua", "declarations.ts", "GridGames.cs":
        assert f"{name} is stale" in stale.stderr
    assert checkout.generate().returncode == checkout.generate("--check").returncode == 0


@pytest.mark.parametrize(
    "code",
    [
        "GG_API long gg_new(void);",
        "GG_API void gg_new(gg_event by_value);",
        "GG_API void gg_new(int32_t count, ...);",
        "GG_API extern int32_t gg_variable;",
        "typedef struct gg_bits { uint32_t bit : 1; } gg_bits;",
        "typedef struct gg_open { uint32_t size; uint8_t rest[]; } gg_open;",
        "enum { GG_SIZE = sizeof(gg_event) };",
    ],
)
def test_what_no_binding_can_express_is_refused_at_its_line(checkout, code):
    line = (checkout.root / "include/gridgames/gridgames.h").read_text().count("\n") + 1
    checkout.add_to_headers(code)
    refused = checkout.generate()
    assert refused.returncode == 1
    assert f"gridgames.h:{line}:" in refused.stderr
    assert "no binding can express" in refused.stderr
