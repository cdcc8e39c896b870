from askback.bank.lesson import Lesson
from askback.domain.verdict import Measurement
from askback.judge.languages.build import Build
from askback.judge.oracle import Oracle


def measured(lesson: Lesson, oracle: Oracle, build: Build) -> Measurement:
    return Measurement(None, None)
