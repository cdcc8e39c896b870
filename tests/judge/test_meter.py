import random
import textwrap
import traceback

import pytest

from askback.judge.meter.meter import Meter, OverBudget, instrument

IMPORTS = "import bisect, collections, copy, functools, heapq, itertools, sortedcontainers"


def load(source):
    namespace = {}
    exec(IMPORTS, namespace)
    meter = Meter(namespace)
    exec(instrument(textwrap.dedent(source), "learner.py"), namespace)
    return meter, namespace


def elements(statement, size):
    meter, names = load(f"def f(a, s, d, q, n):\n    {statement}")
    numbers = list(range(size))
    given = numbers, "x" * size, dict(enumerate(numbers)), names["collections"].deque(numbers)
    meter.start()
    names["f"](*given, size)
    return meter.elements


LINEAR = """
    -1 in a; -1 not in q; 'y' in s; -1 in d.values(); -1 in iter(a); a.index(n - 1); a.count(0)
    s.find('y'); a.remove(0); a.pop(0); a.insert(0, 1); del a[0]; a[:0] = [1]; a[1:]; s[::-1]
    [*a, 1]; {**d}; a + [1]; s + 'y'; s += 'y'; s += s[0] + s[1]; f'{s}y'; [0] * n; a *= 2
    a.copy(); copy.deepcopy(a); sum(a); max(a); min(d.values()); any(a[:1] * n); all(s); set(a)
    list(range(n)); collections.Counter(s); ''.join(reversed(s)); a == a; d.keys() | {1}
    bisect.insort(a, 0); heapq.heapify(a); list(itertools.accumulate(a)); first, *rest = a
    list(map(sum, [a])); (total := sum) and total(a); next(itertools.islice(a, n - 1, None))
    list(filter(callable, a)); [].extend(a); s.replace('x', 'y'); s.split(); sorted([a], key=sum)
    [x for x in a]; functools.reduce(lambda x, y: y, a); list.index(a, n - 1); q.remove(n - 1)
"""
CHEAP = """
    0 in a; -1 in d; n in range(n); a.index(0); a.pop(); a.pop(-1); del a[-1]; d.pop(0); a[:2]
    q.popleft(); a += [1]; a.extend([1]); a == []; len(a); any(a); max(n, 1); reversed(a)
    heapq.heappush(a, 1); heapq.heappop(a); bisect.bisect(a, 5); pow(3, n, 7); 2 ** n; 1.01 ** n
    a.insert(n, 1); a[0:2] = [1, 0]; d.update({1: 1}); s.startswith('x'); str(s)
"""


def statements(listing):
    return [each.strip() for each in listing.strip().replace("\n", ";").split(";")]


@pytest.mark.parametrize("statement", statements(LINEAR))
def test_a_builtin_that_walks_its_operand_is_charged_for_it(statement):
    assert 8 < elements(statement, 4000) / elements(statement, 400) < 11


@pytest.mark.parametrize("statement", statements(CHEAP))
def test_a_builtin_that_does_not_walk_its_operand_is_cheap(statement):
    assert elements(statement, 4000) < 20


def test_a_sort_costs_more_than_a_scan():
    assert elements("a.sort()", 4096) == pytest.approx(12 * 4096, rel=0.01)


SAME_EITHER_WAY = [
    "def f():\n 'Doc.'\n return f.__doc__, sorted(locals())",
    "def f():\n a = b = [1]\n a += (2,)\n a *= 2\n return b",
    "def f():\n seen = []\n def g(x):\n  seen.append(x)\n  return [x]\n g(1) + g(2)\n return seen",
    "def f():\n it = iter(range(5))\n return 2 in it, any(it), list(it)",
    "def f():\n a = [1, 2, 3, 4]\n a[1:] += [5]\n del a[::2], a[0]\n a[:] = iter([7])\n return a",
    "def f():\n nan = float('nan')\n a = [nan]\n return nan in a, 1 < 2 in a, (lambda: 0)()",
    "def f():\n def sum(x): return 'mine'\n return sum([1]), [y for x in [1] if (y := x + x)]",
    "def f():\n match [1, 2]:\n  case [-1 + 2j, *_]: pass\n  case [a, *b]: return f'{a:>{b[0]}}'",
    "def f(): return dict(self=1, site=2), max([], default=3), pow(2, -1), pow(2, 5, mod=7)",
    "def f(): return list(sortedcontainers.SortedList([2, 1])), heapq.nlargest(1, iter([1, 2]))",
    "def f(): return [list(g) for _, g in itertools.groupby('aab')], 'abc'.find('c', None, 9)",
    "def f(): return [1].index(2)",
    "def f(): return 1 in 'abc'",
    "def f(): return 1 in None",
    "def f(): return [1] + 'a'",
    "def f(): return [].pop(0)",
    "def f(): return list(filter(None, 5))",
    "def f(): return functools.reduce(max)",
    "def f(): del [][0]",
    "def f():\n total += [1]",
    """
    class Base:
        def count(self): return 1
    class Child(Base):
        reads = 0
        def count(self): return super().count() + self.reads
        @property
        def __items(self):
            self.reads += 1
            return []
        @__items.setter
        def __items(self, value): pass
        def grow(self):
            self.__items += [1]
            return self.count()
    def f(): return Child().grow()
    """,
]


def outcome(function):
    try:
        return function()
    except Exception as error:
        return repr(error)


@pytest.mark.parametrize("source", SAME_EITHER_WAY)
def test_instrumented_code_does_what_the_source_does(source):
    plain = {}
    exec(IMPORTS + "\n" + textwrap.dedent(source), plain)
    assert outcome(load(source)[1]["f"]) == outcome(plain["f"])


def test_errors_keep_the_learners_line():
    _, names = load("def f(a):\n    for x in a:\n\n        a.index(x + 1)")
    with pytest.raises(ValueError) as raised:
        names["f"]([1])
    frames = traceback.extract_tb(raised.tb)
    assert [frame.lineno for frame in frames if frame.filename == "learner.py"] == [4]


@pytest.mark.parametrize(
    "body",
    [
        "while True:\n  try:\n   while True: pass\n  except: pass",
        "while True:\n  try: sum(itertools.count())\n  finally: continue",
        "-1 in itertools.count()",
        "list(itertools.permutations(range(20)))",
        "sum(range(10 ** 12))",
        "3 ** 10 ** 9",
    ],
)
def test_endless_work_is_stopped(body):
    meter, names = load(f"def f():\n {body}")
    meter.start(10_000)
    with pytest.raises(OverBudget):
        names["f"]()
    assert meter.exceeded


def test_catching_the_stop_does_not_hide_it_and_a_new_start_clears_it():
    meter, names = load("def f(n):\n try:\n  for _ in range(n): pass\n except: return 1")
    meter.start(100)
    assert names["f"](1000) == 1
    assert meter.exceeded
    meter.start(100)
    names["f"](99)
    assert (meter.cost, meter.exceeded) == (100, False)


def test_scans_cost_far_more_than_a_clumsy_sort_and_shifts_do_not():
    meter, names = load("""
        def scans(a):
            for i, x in enumerate(a):
                if -1 in a[i + 1:]:
                    return
        def merges(a):
            if len(a) < 2:
                return a
            left, right, out = merges(a[::2]), merges(a[1::2]), []
            while left and right:
                out.append((left if left[0] < right[0] else right).pop(0))
            return out + left + right
    """)
    numbers = random.Random(0).sample(range(10_000), 4000)
    names["merges"](numbers)
    merging = meter.cost
    meter.start(8 * merging)
    with pytest.raises(OverBudget):
        names["scans"](numbers)
    assert meter.heaviest_line == 4
