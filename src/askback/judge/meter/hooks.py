"""What instrumented code calls. Each hook does what the source said, and charges for it."""

import operator
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from operator import length_hint
from types import GeneratorType, ModuleType
from typing import Any

from askback.judge.meter import prices
from askback.judge.meter.prices import COPY_WEIGHTS, SCAN, SEARCH, copy_price, size
from askback.judge.meter.rewrite import Site

Charge = Callable[[Site, float, float], None]

_OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "Add": operator.add, "Sub": operator.sub, "Mult": operator.mul,
    "BitOr": operator.or_, "BitAnd": operator.and_, "BitXor": operator.xor,
    "Eq": operator.eq, "NotEq": operator.ne, "LtE": operator.le, "GtE": operator.ge,
}  # fmt: skip
_SCANNED = {*prices.SEQUENCES, prices.VALUES}
_LIBRARIES = {
    None, "builtins", "collections", "heapq", "_heapq", "bisect", "_bisect", "itertools", "math",
    "_functools", "_operator", "copy", "random", "re", "statistics",
}  # fmt: skip


class Hooks:
    NAMES = (
        "call", "contains", "compare", "operate", "power", "update", "made", "spread", "edited",
    )  # fmt: skip

    def __init__(self, charge: Charge, counted: Callable[[Iterable[Any]], Iterator[Any]]) -> None:
        self._charge = charge
        self._counted = counted

    def call(self, site: Site, function: Any) -> Any:
        """The function itself, or a stand-in that charges if it is a priced builtin."""
        name = getattr(function, "__name__", None)
        if name not in prices.PRICED_NAMES:
            return function
        owner = getattr(function, "__self__", None)
        if type(owner) is list and name in ("pop", "insert") and len(owner) < prices.SHORT:
            return function
        module = getattr(function, "__module__", None)
        if module not in _LIBRARIES:
            if not str(module).startswith("sortedcontainers"):
                return function
            return partial(self._run, site, function, partial(prices.sorted_container_price, name))
        if name in prices.RULES:
            return partial(self._run, site, function, prices.RULES[name])
        if name in prices.SORTED_CONTAINER_NAMES:
            return function
        return partial(self._run_unruled, site, function)

    def contains(self, site: Site, item: Any, items: Any) -> bool:
        kind = type(items)
        if kind is dict or kind is set:
            return item in items
        if kind in _SCANNED:
            return self._scan(site, items, lambda rest: item in rest)
        if kind is str and type(item) is str:
            position: int = items.find(item)
            self._charge(site, len(items) if position < 0 else position + len(item), SEARCH)
            return position >= 0
        if kind is range and isinstance(item, int):
            return item in items
        return item in self._watched(items)

    def compare(self, site: Site, name: str, left: Any, right: Any) -> Any:
        if COPY_WEIGHTS[type(left)] and len(left) > 1:
            self._charge(site, *prices.comparison_price(name, left, right))
        return left == right if name == "Eq" else _OPERATORS[name](left, right)

    def operate(self, site: Site, name: str, left: Any, right: Any) -> Any:
        if name == "Add" and type(left) is int:  # by far the commonest
            return left + right
        result = _OPERATORS[name](left, right)
        if COPY_WEIGHTS[type(result)]:
            self._charge(site, *prices.operator_price(name, left, right, result))
        return result

    def power(self, site: Site, left: Any, right: Any) -> Any:
        self._charge(site, *prices.power_price(left, right))
        return left**right

    def update(self, site: Site, name: str, old: Any, operand: Any) -> Any:
        """Charge for `old += operand` and its kin; the statement itself does the work."""
        if type(old) is int:
            return operand
        elements, weight = copy_price(operand if old is None else old)
        if not weight:
            return operand
        if name == "Mult":
            elements *= max(operand, 0) if isinstance(operand, int) else 0
        elif isinstance(old, (str, bytes, tuple, frozenset)):
            elements += size(operand)
        else:
            elements = size(operand)
        self._charge(site, elements, weight)
        return self._watched(operand) if isinstance(old, list) and name == "Add" else operand

    def made(self, site: Site, value: Any) -> Any:
        self._charge(site, *copy_price(value))
        return value

    def spread(self, site: Site, items: Any) -> Any:
        self._charge(site, size(items), prices.COPY)
        return self._watched(items)

    def edited(self, site: Site, items: Any) -> Any:
        return _Edited(items, partial(self._charge, site)) if type(items) is list else items

    def _watched(self, items: Any) -> Any:
        """Lazy items, counted as they are drawn. Generators count their own turns."""
        kind = type(items)
        if COPY_WEIGHTS[kind]:
            return items
        lazy = kind is range or (hasattr(kind, "__next__") and kind is not GeneratorType)
        return self._counted(items) if lazy else items

    def _scan(self, site: Site, items: Any, search: Callable[[Iterator[Any]], bool]) -> bool:
        """Charge only for the elements that a search reached before it stopped."""
        rest = iter(items)
        found = search(rest)
        self._charge(site, len(items) - length_hint(rest), SCAN)
        return found

    def _run(
        self, site: Site, function: Any, rule: prices.Rule, /, *args: Any, **named: Any
    ) -> Any:
        name = function.__name__
        if "key" in named and name in ("sorted", "sort", "min", "max"):
            named["key"] = self.call(site, named["key"])
        if name in prices.CONSUMERS and len(args) == 1:
            args = (self._watched(args[0]),)
        elif name in ("reduce", "nlargest", "nsmallest", "deque") and args:
            at = 0 if name == "deque" else 1
            args = (*args[:at], self._watched(args[at]), *args[at + 1 :])
        owner = getattr(function, "__self__", None)
        unowned = owner is None or isinstance(owner, (ModuleType, type))
        operands = args if unowned else (owner, *args)
        try:
            result = function(*args, **named)
        except ValueError:  # a search that fails has still looked at everything
            if operands:
                self._charge(site, *rule(operands, None))
            raise
        if operands:
            self._charge(site, *rule(operands, result))
        return result

    def _run_unruled(self, site: Site, function: Any, /, *args: Any, **named: Any) -> Any:
        match function.__name__, args:
            case "pow", (_, _) | (_, _, _) if function is pow and not named:
                self._charge(site, *prices.power_price(*args))
            case "map", (mapped, *rest):
                args = (self.call(site, mapped), *rest)
            case "any" | "all", (items,):
                if type(items) in _SCANNED:
                    return self._scan(site, items, function)
                args = (self._counted(items) if size(items) else self._watched(items),)
            case "filter" | "filterfalse" | "dropwhile", (test, items):
                args = (test, self._counted(items))
            case "islice" | "groupby", (items, *rest):
                args = (self._counted(items), *rest)
        return function(*args, **named)


class _Edited:
    """Stands for a list in `del items[i]` and `items[i:j] = …`."""

    def __init__(self, items: list[Any], charge: Callable[[float, float], None]) -> None:
        self._items = items
        self._charge = charge

    def __getitem__(self, where: slice) -> list[Any]:
        return self._items[where]

    def __delitem__(self, where: int | slice) -> None:
        start = where.indices(len(self._items))[0] if isinstance(where, slice) else where
        price = prices.shift_price(self._items, start)
        del self._items[where]
        self._charge(*price)

    def __setitem__(self, where: slice, values: Any) -> None:
        before = len(self._items)
        self._items[where] = values
        replaced = range(before)[where]
        self._charge(len(replaced) + len(self._items) - before, prices.COPY)
        if len(self._items) != before:
            self._charge(before - replaced.stop, prices.MOVE)
