"""Concepts that narrow a quiz. They choose which code is asked about, and never decide a key."""

import re

# Concept -> (other words for it, how it looks in source). NAME stands for the function's own name.
_CONCEPTS = {
    "decorators": (
        "decorator, annotations, attributes",
        r"^\s*(@(?!Override\b)\w|#\[|\[[A-Z]\w+[\](])",
    ),
    "async": (
        "await, asyncio, promises, coroutines, async await",
        r"\bawait\b|\basync (def|fn|function|\w+ ?[(<]|\()|\.then\(|^\s*go \w|CompletableFuture",
    ),
    "concurrency": (
        "threads, threading, goroutines, locks",
        r"\b(Thread|Mutex|R?Lock|WaitGroup|synchronized|pthread_\w+|Executor\w*)\b|^\s*go \w",
    ),
    "generics": (
        "generic, templates, type parameters",
        r"<[A-Z]\b[^<>\n]*>|\[[A-Z]( \w+)?[\],]|\btemplate ?<|\bGeneric\[",
    ),
    "error handling": (
        "errors, exceptions, exception handling",
        r"^\s*(\} )?(try|except|catch|rescue|raise|throw)\b|\berr != nil|\bErr\(|\)\?[;.]"
        r"|\berrno\b|\breturn -(1|E[A-Z]+);",
    ),
    "recursion": ("recursive", r"\bNAME ?\([\s\S]*((?<![\w.])|self\.|this\.)NAME\("),
    "generators": ("generator, yield, iterators", r"^[^#/\n\"]*\byield\b"),
    "closures": (
        "closure, lambdas, lambda, callbacks",
        r"\blambda\b.*:|\) (=>|-> \{)|\bfunc\(|\bnonlocal\b|[({o] ?\|\w+(, \w+)*\|",
    ),
    "inheritance": ("subclasses, overriding", r"\bsuper[.(]|\bbase\.|@Override|\boverride\b"),
    "context managers": ("context manager", r"^\s*(async )?with .*:$|__enter__|contextmanager"),
}
SPOKEN = {
    word: concept
    for concept, (words, _) in _CONCEPTS.items()
    for word in (concept, *words.split(", "))
}


def shows(concept: str, name: str, source: str) -> bool:
    look = _CONCEPTS[concept][1]
    if "NAME" in look and source.count(name) < 2:  # spares compiling a pattern for each function
        return False
    return re.search(look.replace("NAME", re.escape(name)), source, re.MULTILINE) is not None
