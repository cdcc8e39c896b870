"""How often `classify` is right, and how long it takes: python benchmarks/classify.py [SET...]

A set is a file beside those in classify_statements/. Both of them are model-written and
model-labelled. Change cues against `tuning` only; `untuned` is for the final figure.
"""

import csv
import sys
import time
from collections import Counter
from pathlib import Path

from timing import report

from askback.intake.classify import classify

FOLDER = Path(__file__).with_name("classify_statements")


def labelled(name: str) -> list[tuple[str, set[str]]]:
    with (FOLDER / f"{name}.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    return [
        (f"{row['statement']}\nConstraints:\n{row['constraints']}", set(row["techniques"].split()))
        for row in rows
    ]


def score(name: str) -> None:
    rows = labelled(name)
    missed_first = missed_three = 0
    slowest = 0.0
    for text, right in rows:
        start = time.process_time()
        guesses = classify(text).techniques
        slowest = max(slowest, time.process_time() - start)
        missed_first += guesses[0] not in right
        missed_three += right.isdisjoint(guesses[:3])
    commonest = max(Counter(each for _, right in rows for each in right).values())
    print(f"{name}: {len(rows)} statements; the commonest label fits {commonest / len(rows):.0%}")
    report("the first guess is wrong", 100 * missed_first / len(rows), "%", 40)
    report("the first three are all wrong", 100 * missed_three / len(rows), "%", 20)
    report("the slowest statement", 1000 * slowest, "ms of CPU", 50)


if __name__ == "__main__":
    classify("The first call loads the library and the bank.")
    for chosen in sys.argv[1:] or ("tuning", "untuned"):
        score(chosen)
