"""The five design principles: what each says, what may excuse a strain, and the remedy."""

from msgspec import Struct


class Principle(Struct):
    names: str  # a pattern for what people call it
    says: str
    defence: str
    remedy: str


PRINCIPLES = {
    "single responsibility": Principle(
        r"single.?resp|\bsrp\b",
        "a class should have only one reason to change",
        "the groups may always change together, or be too small to be worth a class each",
        "Move one group of methods, with its fields, to a class of its own in this file.",
    ),
    "open/closed": Principle(
        r"open\W{0,3}closed|\bocp\b",
        "adding a case should not mean editing code that already works",
        "the set of types may be fixed, or not yours to add methods to",
        "Replace the chain of tests with a table, or with a method on each type.",
    ),
    "Liskov substitution": Principle(
        r"liskov|\blsp\b",
        "a subclass should work wherever its parent does",
        "the parent may document the operation as optional",
        "Make it safe to hand this class to code that was written for its parent.",
    ),
    "interface segregation": Principle(
        r"segregat|\bisp\b",
        "no class should have to provide methods that it has no use for",
        "doing nothing may be just the right behaviour, as in a null object",
        "Rearrange things so that this class no longer needs its empty methods.",
    ),
    "dependency inversion": Principle(
        r"dependency.?inver|\bdip\b",
        "a class should be handed its collaborators, not name and build them",
        "the collaborator may be a private detail that no test needs to replace",
        "Let a caller supply that collaborator through the constructor.",
    ),
}


def naming(principle: str) -> str:
    """A pattern for words that name this principle and no other, and do not rule it out."""
    ours = PRINCIPLES[principle].names
    others = "|".join(each.names for each in PRINCIPLES.values() if each.names != ours)
    return rf"(?is)^(?!.*({others}|(\bnot|n't) (the |an? )?({ours}))).*({ours})"
