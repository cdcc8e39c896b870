import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from askback.domain.complexity import claims, compare, parse
from askback.domain.errors import AskbackError

quick = settings(max_examples=150, derandomize=True, deadline=None, database=None)

SPELLINGS = {
    "O(1)": ["O(26)", "1", "constant", "o(1).", "O(2^32)"],
    "O(n)": ["n", "O(2n)", "linear", "O(n + 5)", "O(n/2)", "0(n)", "Θ(n)", "O(n + log n)", "O(n"],
    "O(log n)": ["logn", "O(log(n))", "O(lg n)", "O(log2 n)", "logarithmic", "O(log₂ n)"],
    "O(n log n)": ["nlogn", "O(n*log(n))", "n log n", r"$O(n \log n)$", "O(n + nlogn)"],
    "O(n^2)": ["n²", "n squared", "quadratic", "O(n**2)", "O(n2)", "O(3n^2 + n)", "`O(n^{2})`"],
    "O(m * n)": ["O(mn)", "o(m*n)", "m x n", "O(m × n)", "m times n", "mxn"],
    "O(V + E)": ["O(V+E)", "O(|V| + |E|)", "V plus E"],
    "O(2^n)": ["2^n", "2ⁿ", "exponential", "2 to the n"],
    "O(n * 2^n)": ["O(n·2^n)", "O(n 2^n)"],
    "O(n!)": ["n!", "n factorial", "factorial"],
    "O(min(m, n))": ["min(m,n)"],
    "O(log(m + n))": ["O(log(m+n))", "log (m+n)"],
    "O(4^n / sqrt(n))": ["O(4^n/√n)"],
    "O(n * amount)": ["n*amount"],
    "O((log n)^2)": ["O(log^2 n)"],
    "O(n log log n)": ["nloglogn"],
    "O(n * α(n))": ["O(n alpha(n))"],
}


@pytest.mark.parametrize("text", ["𝑂(𝑛 log\u2061 𝑛)", "O（n log₂ n）", "O(n∙log n\u200b)"])
def test_a_formula_copied_from_a_page_reads_as_a_typed_one(text):
    assert str(parse(text)) == "O(n log n)"


@pytest.mark.parametrize("usual", SPELLINGS)
def test_each_spelling_prints_the_usual_way(usual):
    for text in [usual, *SPELLINGS[usual]]:
        assert str(parse(text)) == usual, text


@pytest.mark.parametrize(
    "text",
    [
        "",
        "a",
        "on",
        "no",
        "ok",
        "hmm",
        "I",
        "idk",
        "O()",
        "O(n +)",
        "42",
        "4x",
        "we log in",
        "yes!",
        "hash-map",
        "n/a",
        "e.g. i+1",
        "c",
    ],
)
def test_ordinary_text_is_no_complexity(text):
    assert parse(text) is None
    assert summary(text) == (None, None, [])


def summary(message):
    found = claims(message)
    time, space = (each and str(each)[2:-1] for each in (found.time, found.space))
    return time, space, [str(each)[2:-1] for each in found.unlabelled]


@pytest.mark.parametrize(
    ("message", "time", "space", "unlabelled"),
    [
        ("O(n) time and O(1) space", "n", "1", []),
        ("O(n) time O(1) space", "n", "1", []),
        ("time O(n) space O(1)", "n", "1", []),
        ("O(n) time and space O(1)", "n", "1", []),
        ("time: nlogn, space: constant", "n log n", "1", []),
        ("Space is O(h). Time is O(n).", "n", "h", []),
        ("time n, space 1", "n", "1", []),
        ("TC: O(mn)\nSC: O(min(m, n))", "m * n", "min(m, n)", []),
        ("linear for both", "n", "n", []),
        ("O(n), both", "n", "n", []),
        ("both time and space are O(n)", "n", "n", []),
        ("O(n) time and space", "n", "n", []),
        ("time and space: O(n^2) and O(1)", "n^2", "1", []),
        ("O(n) and O(1) for time and space", "n", "1", []),
        ("O(n) time, same for space", "n", "n", []),
        ("linear time with no extra space", "n", "1", []),
        ("for space we keep a dict, so O(n)", None, "n", []),
        ("O(n) time because each lookup is constant time", "n", None, []),
        ("each lookup is O(1), so O(n) overall", None, None, ["n"]),
        ("O(n log n) to sort, O(n) to scan, so O(n log n) in total", None, None, ["n log n"]),
        ("probably n^2", None, None, ["n^2"]),
        ("maybe log n", None, None, ["log n"]),
        ("time n^2", "n^2", None, []),
        ("on^2", None, None, ["n^2"]),
        ("O(n), O(1)", None, None, ["n", "1"]),
        ("n and 1", None, None, ["n", "1"]),
        ("4x so n^2", None, None, ["n^2"]),
        ("I think it's n", None, None, ["n"]),
        ("big o of n", None, None, ["n"]),
        ("not O(n), it is O(n^2)", None, None, ["n^2"]),
        ("it isn't linear time, it's quadratic", "n^2", None, []),
        ("O(n log n) rather than O(n^2)", None, None, ["n log n"]),
        ("not sure maybe O(n)", None, None, ["n"]),
        ("a linear scan on a list of n items, 1 at a time", None, None, []),
        ("it runs n times", None, None, []),
        ("we need a set, I'm sure we'd see", None, None, []),
    ],
)
def test_claims_in_a_sentence(message, time, space, unlabelled):
    assert summary(message) == (time, space, unlabelled)


@pytest.mark.parametrize(
    ("said", "key", "standing"),
    [
        ("O(2N + 3)", "O(n)", "same"),
        ("O(n * n)", "O(n^2)", "same"),
        ("O(rows * cols)", "O(m * n)", "same"),
        ("O(n + m)", "O(V + E)", "same"),
        ("O(max(m, n))", "O(m + n)", "same"),
        ("O(m * n)", "O(n * amount)", "same"),
        ("O(log m + log n)", "O(log(m * n))", "same"),
        ("O(b * c * h * w * k)", "O(b * c * h * w * k^2)", "lower"),
        ("O(m log n)", "O(n log k)", "same"),
        ("O(k log n)", "O(n log k)", "other"),
        ("O(n)", "O(n log n)", "lower"),
        ("O(n)", "O(V + E)", "lower"),
        ("O(m + n)", "O(m * n)", "lower"),
        ("O(2^n)", "O(n * 2^n)", "lower"),
        ("O(3^n)", "O(n * 2^n)", "higher"),
        ("O(n!)", "O(4^n)", "higher"),
        ("O(sqrt(n))", "O(log n)", "higher"),
        ("O(n)", "O(min(m, n))", "higher"),
        ("O(n)", "O(1)", "higher"),
        ("O(n^2)", "O(m * n)", "other"),
    ],
)
def test_comparison(said, key, standing):
    assert compare(parse(said), parse(key)) == standing


def test_a_letter_that_the_lesson_defines_keeps_its_meaning():
    assert compare(parse("O(n)"), parse("O(k)")) == "same"
    assert compare(parse("O(n)"), parse("O(k)"), defined=["n", "k"]) == "other"


@pytest.mark.parametrize(
    ("text", "sizes", "grown"),
    [
        ("O(n log k)", {"k": "1"}, "O(n)"),
        ("O(n * k)", {"k": "5"}, "O(n)"),
        ("O(k^n)", {"k": "1"}, "O(2^n)"),
        ("O(n log k)", {}, "O(n log n)"),
        ("O(h)", {"h": "log n"}, "O(log n)"),
        ("O(m * n)", {}, "O(n^2)"),
        ("O(m * n)", {"m": "sqrt(n)", "n": "sqrt(n)"}, "O(n)"),
        ("O(V + E)", {"E": "n^2"}, "O(n^2)"),
        ("O(k * 2^n)", {}, "O(n * 2^n)"),
        ("O(2^(m + n))", {}, "O(4^n)"),
        ("O(2^h)", {"h": "log n"}, "O(n)"),
        ("O(n * n!)", {}, "O(n * n!)"),
        ("O(4^n / sqrt(n))", {}, "O(4^n / sqrt(n))"),
        ("O(min(n, k))", {"k": "1"}, "O(1)"),
    ],
)
def test_growing_every_letter_with_n(text, sizes, grown):
    assert str(parse(text).grown(sizes)) == grown


def test_a_size_that_is_no_formula_is_named():
    with pytest.raises(AskbackError, match="`k`"):
        parse("O(k)").grown({"k": "small"})


formulas = st.recursive(
    st.sampled_from(["n", "m", "k", "n^2", "2^n", "n!", "3"]),
    lambda inner: st.builds(
        str.format,
        st.sampled_from(["{} + {}", "({}) * ({})", "log({}) * {}", "min({}, {})", "sqrt({}) + {}"]),
        inner,
        inner,
    ),
    max_leaves=5,
)
fragments = st.lists(
    st.sampled_from([*"()^!*/+-,0nmk9 \n", "O(", "log", "min(", "time", "both", "not", "99999"])
).map("".join)


@quick
@given(formulas)
def test_printing_and_constant_factors_keep_the_class(text):
    said = parse(f"O({text})")
    assert parse(str(said)) == said
    assert compare(parse(f"O(7 * ({text}) + 2)"), said) == "same"
    assert compare(parse(f"O(n * ({text}))"), said, defined="nmk") == "higher"


@quick
@given(formulas, formulas)
def test_comparison_is_the_same_from_either_side(one, other):
    one, other = parse(f"O({one})"), parse(f"O({other})")
    mirror = {"lower": "higher", "higher": "lower", "same": "same", "other": "other"}
    assert compare(one, other, "nmk") == mirror[compare(other, one, "nmk")]


@quick
@given(st.text() | fragments | fragments.map("O({})".format))
def test_whatever_is_found_in_any_text_equals_itself(text):
    found = claims(text)
    for said in filter(None, [parse(text), found.time, found.space, *found.unlabelled]):
        assert compare(said, said) == "same"
        assert set(said.grown({}).letters) <= {"n"}


@pytest.mark.parametrize("text", ["O(" + "(" * 50 + "n" + ")" * 51, "O(" + "n^" * 5000 + "n)"])
def test_a_formula_too_deep_or_long_is_refused(text):
    assert parse(text) is None
