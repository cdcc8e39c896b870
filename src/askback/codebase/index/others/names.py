"""What a file in any language but Python defines, calls and imports, before it is linked."""

from msgspec import Struct


class Definition(Struct, array_like=True):
    """Its position in the file's list is that of its unit."""

    name: str
    parent: int
    is_class: bool = False
    owner: str = ""  # the type of a method that is written outside it
    self_name: str = ""  # Go names its own receiver
    arity: tuple[int, int] = (0, 99)
    signature: str = ""
    is_static: bool = False
    is_open: bool = False  # an interface, an accessor or no body: a call does not simply land here
    bases: list[str] = []  # for a Rust method, the trait that it implements
    variables: dict[str, str] = {}  # local names or fields, with their class if it is declared


class Call(Struct, array_like=True):
    unit: int
    receiver: str
    name: str  # "new" for a constructor
    arguments: int
    line: int
    deferred: bool


class Names(Struct, array_like=True):
    definitions: list[Definition]
    calls: list[Call] = []
    imports: list[tuple[str, str, str]] = []  # local name, module, name there ("" for the module)
    macros: list[str] = []
    prototypes: list[str] = []
    patched: list[str] = []  # attributes that are assigned, and so may replace a method
