"""Each program is run, and the calls that it really makes are the key."""

import json
import subprocess
import sys

import pytest

from askback.codebase.index.repository import Index

TRACER = """
import json, os, runpy, sys
edges, root = set(), os.getcwd() + "/"
def name(frame):
    while frame.f_code.co_name in ("<listcomp>", "<genexpr>") or is_class_body(frame):
        frame = frame.f_back
    code = frame.f_code
    module = code.co_filename.removeprefix(root)[:-3].removesuffix("/__init__").replace("/", ".")
    inner = code.co_qualname.replace(".<locals>", "").replace("<lambda>", "<lambda1>")
    return f"{module}.{inner}".removesuffix(".<module>")
def is_class_body(frame):
    return not frame.f_code.co_flags & 1 and frame.f_code.co_name != "<module>"
def note(frame, event, _):
    ours = all(f and f.f_code.co_filename.startswith(root) for f in (frame, frame.f_back))
    skipped = frame.f_code.co_name in ("<listcomp>", "<genexpr>", "<module>")
    if event == "call" and ours and not skipped and not is_class_body(frame):
        edges.add((name(frame.f_back), name(frame)))
sys.setprofile(note)
runpy.run_path(root + "main.py")
sys.setprofile(None)
print(json.dumps(list(edges)))
"""
TWO = "def a(): pass\ndef b(): pass\n"

RESOLVED = {
    "imports and aliases": {
        "main.py": "import pkg.deep.mod\nimport pkg.util as u\nfrom pkg import shown as s\n"
        "pkg.deep.mod.f()\nu.g()\ns()",
        "pkg/__init__.py": "from .util import shown\nfrom . import util",
        "pkg/util.py": "def g(): pass\ndef shown(): pass",
        "pkg/deep/mod.py": "from ..util import g\ndef f(): g()",
    },
    "a star import respects __all__": {
        "main.py": "def b(): pass\nfrom lib import *\na()\nb()",
        "lib.py": "__all__ = ['a']\n" + TWO,
    },
    "circular imports": {
        "main.py": "import one\none.f()",
        "one.py": "import two\ndef f(): two.g()\ndef h(): pass",
        "two.py": "import one\ndef g(): one.h()",
    },
    "a later definition wins": {"main.py": "from lib import a\ndef a(): pass\na()", "lib.py": TWO},
    "rebinding": TWO + "x = y = a\nx = b\nx()",
    "unpacking": TWO + "def c(): pass\nx, (y, z) = a, (b, c)\nz()\nh, *rest = a, b, c\nrest[0]()",
    "passed along": TWO + "def f(x): x()\ndef g(y, z=b): f(y); z()\ng(y=a)",
    "a default that is replaced": TWO + "def f(x=a): x()\nf(b)",
    "returned": TWO + "def f(): return a\ndef g(): return f\ng()()()",
    "each caller gets its own argument back": TWO + "def same(x): return x\nsame(a)\nsame(b)()",
    "lambdas": TWO + "f = lambda x: x()\nf(a)",
    "closures": TWO + "def make(x):\n def run(): x()\n return run\nmake(b)()",
    "a parameter shadows": TWO + "def f(a): a()\nf(b)",
    "a nested function shadows": TWO + "def f():\n def a(): pass\n a()\nf()",
    "a method does not see its class's names": TWO
    + "class K:\n def a(s): pass\n def m(s): a()\nK().m()",
    "containers": TWO + "d = {'k': a, 1: [a, b]}\nd['k'] = b\nd['k']()\nd[1][-1]()",
    "update and slices": TWO + "d = {'k': a}\nd.update({'k': b})\nd['k']()\n[a, b][1:][0]()",
    "a key that is passed": TWO + "d = {'x': a, 'y': b}\ndef f(k='x'): d[k]()\nf('y')",
    "a loop over functions": TWO + "for f in (a, b): f()",
    "a comprehension's name is its own": TWO + "[a() for a in [b]]\na()",
    "a decorator that wraps": "def d(f):\n def w(): f()\n return w\n@d\ndef a(): pass\na()",
    "a decorator with arguments": "def d(n):\n def inner(f): return f\n return inner\n"
    "@d(1)\ndef a(): pass\na()",
    "wraps": "import functools\ndef d(f):\n @functools.wraps(f)\n"
    " def w(*x): return f(*x)\n return w\n"
    "class K:\n @d\n def m(s): pass\nK().m()",
    "the diamond": "class A:\n def __init__(s): pass\n def m(s): pass\nclass B(A): pass\n"
    "class C(A):\n def m(s): pass\nclass D(B, C): pass\nD().m()",
    "super follows the instance's order": "class A:\n def m(s): pass\n"
    "class B(A):\n def m(s): super().m()\nclass C(A):\n def m(s): super(C, s).m()\n"
    "class D(B, C): pass\nD().m()",
    "an override is reached from the parent": "class A:\n def run(s): s.step()\n"
    " def step(s): pass\n"
    "class B(A):\n def step(s): pass\nB().run()",
    "static and class methods": "class K:\n @staticmethod\n def s(f): f()\n"
    " @classmethod\n def c(k): return k()\n def m(s): pass\nK.s(K.c().m)",
    "a method kept in a field": "class A:\n def go(s): s.act()\nclass B(A):\n"
    " def __init__(s): s.act = s.own\n def own(s): pass\nB().go()",
    "a collaborator that is handed in": "class A:\n def m(s): pass\nclass B:\n"
    " def __init__(s, x): s.x = x\n def go(s): s.x.m()\nclass C:\n"
    " def __init__(s): s.a = A()\n def go(s): B(s.a).go()\nC().go()",
    "calls that the language makes": "class K:\n def __iter__(s): return s\n"
    " def __next__(s): raise StopIteration\n def __enter__(s): return s\n"
    " def __exit__(s, *e): pass\n def __call__(s): pass\nfor _ in K(): pass\nwith K() as k: k()",
    "raising a class": "class E(Exception):\n def __init__(s): pass\ntry: raise E\nexcept E: pass",
    "generators": TWO + "def g():\n yield a\nfor f in g(): f()",
    "map hands on each item": TWO + "def f(x): return x\nfor g in map(f, [a]): g()",
    "gathered arguments": TWO + "def f(*x, **k): x[1](); k['q']()\nf(1, a, q=b)",
    "arguments forwarded by a wrapper": TWO + "def d(f):\n def w(*x, **k): f(*x, **k)\n return w\n"
    "@d\ndef h(x, y): y()\nh(a, y=b)",
    "a positional-only name": TWO + "def f(x, /, **k): x()\nf(a, x=b)",
    "a list that grows": TWO + "l = []\nl.append(a)\nl += [b]\n[*l, a][1]()",
    "a dict's methods": TWO + "d = {**dict(k=a)}\nd.get('z', b)()\nfor _, f in d.items(): f()",
    "built-in loops": TWO + "for _, (f, g) in enumerate(zip([a], reversed([b]))): g()",
    "a partial": TWO + "import functools\ndef f(x, y): x()\nfunctools.partial(f, a)(b)",
    "handed up to a parent": TWO + "class A:\n def __init__(s, f): s.f = f\n"
    "class B(A):\n def __init__(s, f, g): super().__init__(g)\nB(a, b).f()",
    "a class by way of its instance": "class K:\n def __init__(s): pass\n"
    " def m(s): type(s)()\ngetattr(K(), 'm')()",
    "a metaclass that takes the call": "class M(type):\n def __call__(c): pass\n"
    "class K(metaclass=M):\n def __init__(s): pass\nK()",
    "a caught error": "class E(Exception):\n def m(s): pass\ntry: raise E\nexcept E as e: e.m()",
    "yield from": TWO + "def g(): yield a\ndef h(): yield from g()\nfor f in h(): f()",
    "map": "def f(x): pass\nlist(map(f, [1]))",
}
UNCERTAIN = {
    "either branch": TWO + "import os\nif os.sep: f = a\nelse: f = b\nf()",
    "a global that is rebound": TWO + "f = a\ndef swap():\n global f\n f = b\nswap()\nf()",
    "rebound after the function is made": TWO + "f = a\ndef g(): f()\nf = b\ng()\nf = a",
    "a table changed elsewhere": TWO + "d = {1: a}\ndef g(): d[1] = b\ng()\nd[1]()",
    "a table changed through an alias": TWO + "d = {1: a}\ne = d\ne[1] = b\nd[1]()",
    "a list changed by a callee": TWO + "def g(x): x.reverse()\nl = [a, b]\ng(l)\nl[0]()",
    "a list changed by a library": TWO
    + "import operator\nl = [a]\noperator.setitem(l, 0, b)\nl[0]()",
    "a list changed inside a dict": TWO + "l = [a]\nd = {1: l}\nl[0] = b\nd[1][0]()",
    "a table filled by a callee": TWO + "d = {}\ndef put(t): t[1] = b\ndef g(): put(d)\n"
    "def h(): d.get(1, a)()\ng()\nh()",
    "arguments of unknown length": TWO + "def f(x, y=a): y()\ndef g(n): f(*[b] * n)\ng(2)",
    "a patched method": TWO + "class K:\n def m(s): pass\nk = K()\nk.m = a\nk.m()",
    "a patched module": {"main.py": "import lib\nlib.a = lib.b\nlib.a()", "lib.py": TWO},
    "a base from outside comes first": "class M:\n def get(s, k): pass\n"
    "class K(dict, M): pass\nK().get(1)",
    "a decorator from outside": "from unittest import mock\n@mock.create_autospec\n"
    "def a(): pass\na()",
    "a generated constructor": "from dataclasses import dataclass\nclass A:\n"
    " def __init__(s): pass\n"
    "@dataclass\nclass B(A): pass\nB()",
    "a type test": "class A:\n def m(s): pass\ndef f(x):\n if isinstance(x, str): x.m()\nf(A())",
    "a name from the standard library": {
        "main.py": "import sys\nsys.intern('')",
        "sys.py": "def intern(x): pass",
    },
    "a loop that rebinds": TWO + "f = a\nfor i in range(2):\n if i: f()\n f = b",
}


def edges(write, program):
    root = write(program if isinstance(program, dict) else {"main.py": program})
    ran = subprocess.run([sys.executable, "-Bc", TRACER], capture_output=True, check=True)
    graph = Index(root).call_graph()
    found = {(caller, callee) for caller, callees in graph.items() for callee in callees}
    return found, set(map(tuple, json.loads(ran.stdout)))


@pytest.mark.parametrize("name", RESOLVED)
def test_the_edges_are_the_calls_that_happen(write, name):
    found, real = edges(write, RESOLVED[name])
    assert real
    assert found == real


@pytest.mark.parametrize("name", UNCERTAIN)
def test_no_edge_is_guessed(write, name):
    found, real = edges(write, UNCERTAIN[name])
    assert found <= real


def test_the_command_names_edges_from_the_path_down(shop, askback):
    whole = json.loads(askback("calls", ".", "--json").stdout)
    assert whole["shop.web.checkout"] == ["shop.orders.place"]
    below = json.loads(askback("calls", "shop", "--json").stdout)
    assert below["orders.place"] == ["billing.charge"]
    assert json.loads(askback("calls", "shop/web.py", "--json").stdout).keys() == {"web.checkout"}
