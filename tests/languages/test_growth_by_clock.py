import pytest
from languages.support import needs

from askback.bank.catalog import open_lesson
from askback.judge.lab import Lab

pytestmark = needs("javascript")


A_SET = "const s = new Set(); for (const x of a) s.add(x); return s.size < a.length;"
TWO_LOOPS = "return a.some((x, i) => a.some((y, j) => i !== j && x === y));"
LIBRARY_LOOP = "return a.some((x, at) => a.indexOf(x) !== at);"
LIBRARY_SORT = "return Int32Array.from(a).sort().some((x, at, all) => x === all[at - 1]);"


@pytest.mark.parametrize(
    ("body", "time", "time_or", "clocked"),
    [
        (A_SET, "O(n)", None, False),
        (TWO_LOOPS, "O(n^2)", None, False),
        (LIBRARY_LOOP, "O(n^2)", None, True),
        (LIBRARY_SORT, "O(n)", "O(n log n)", False),
    ],
)
def test_time_is_named_only_as_finely_as_it_can_be_seen(body, time, time_or, clocked):
    with Lab(open_lesson("contains-duplicate")) as lab:
        found = lab.measure(f"function containsDuplicate(a) {{ {body} }}", "javascript")
    assert (found.time, found.time_or, found.clocked) == (time, time_or, clocked)


def test_a_table_kept_between_calls_gets_no_class():
    code = """const ways = [1, 1];
    function climbStairs(n) { return ways[n] ??= climbStairs(n - 1) + climbStairs(n - 2); }"""
    with Lab(open_lesson("climbing-stairs")) as lab:
        assert lab.measure(code, "javascript").time is None
