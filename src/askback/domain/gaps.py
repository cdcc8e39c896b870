"""The closed vocabulary of gaps that lessons share and the record tracks."""

from typing import NamedTuple


class Gap(NamedTuple):
    label: str
    description: str
    techniques: tuple[str, ...]  # empty when it bears on any technique


def _gap(label: str, description: str, techniques: str = "") -> Gap:
    return Gap(label, description, tuple(techniques.split()))


_DP = "dynamic_programming knapsack grid_dp interval_dp bitmask_dp state_machine_dp"
_GRAPHS = "graph_traversal topological_sort union_find shortest_path minimum_spanning_tree"
_TREES = "tree_traversal binary_search_tree"
_ML = "ml_optimizer ml_activation ml_loss ml_layer ml_attention ml_decoding ml_classical"

GAPS: dict[str, Gap] = {
    "edge:empty_input": _gap("empty input", "misses the case where there is nothing to work on"),
    "edge:single_element": _gap("single element", "misses the smallest input that is not empty"),
    "edge:duplicate_values": _gap("duplicate values", "assumes that all values differ"),
    "edge:negative_values": _gap("negative values", "assumes that values are never negative"),
    "edge:zero_values": _gap("zero values", "mishandles a zero, or takes it for nothing"),
    "edge:extreme_values": _gap("extreme values", "fails at the ends of the allowed range"),
    "edge:boundary_position": _gap("first or last position", "fails at either end of the input"),
    "edge:no_solution": _gap("no solution", "misses the case where no answer exists"),
    "edge:ties": _gap("ties", "mishandles values that are equal or just touch"),
    "edge:input_order": _gap("input order", "relies on an order that the input need not have"),
    "edge:odd_even": _gap("odd and even sizes", "handles only one parity"),
    "edge:uneven_sizes": _gap("uneven sizes", "assumes equal lengths or a square shape"),
    "edge:special_characters": _gap("special characters", "assumes a narrower alphabet"),
    "edge:capacity": _gap("capacity", "fails when a structure is full or wraps round", "design"),
    "edge:cycles": _gap("cycles", "misses links that lead back", f"linked_list {_GRAPHS}"),
    "edge:disconnected": _gap("disconnected parts", "misses what one start cannot reach", _GRAPHS),
    "edge:skewed_tree": _gap("lopsided trees", "mishandles a node with one child", _TREES),
    "logic:wrong_output": _gap("what to return", "returns something other than what is asked"),
    "logic:off_by_one": _gap("off by one", "starts or stops a range one step out"),
    "logic:reuses_element": _gap("reusing an element", "uses one element more than once"),
    "logic:missed_case": _gap("missed case", "leaves out one of the ways an answer can arise"),
    "logic:early_exit": _gap("early exit", "stops before every candidate has been seen"),
    "logic:leftover": _gap("leftovers", "forgets what remains when the main loop ends"),
    "logic:initial_value": _gap("initial value", "starts from a value that skews the result"),
    "logic:update_order": _gap("order of updates", "changes a value before its last use"),
    "logic:stale_state": _gap("stale state", "keeps using information that is out of date"),
    "logic:comparison": _gap("comparison", "compares the wrong things, or the wrong way round"),
    "logic:duplicate_results": _gap("duplicate results", "reports or counts one answer twice"),
    "logic:aliasing": _gap("aliasing", "shares an object where a copy is needed"),
    "logic:in_place": _gap("in-place changes", "rebinds a name, or overwrites what is needed"),
    "logic:lossy_encoding": _gap("lossy encoding", "gives two different things one key or text"),
    "logic:arithmetic": _gap("arithmetic", "slips on a carry, a sign, rounding or a formula"),
    "logic:sort_key": _gap("sort key", "orders by the wrong key", "sorting intervals greedy heap"),
    "logic:window_shrink": _gap(
        "window shrink", "moves a window's left edge too little or too far", "sliding_window"
    ),
    "logic:pointer_move": _gap("pointer moves", "moves the wrong index", "two_pointers"),
    "logic:search_bounds": _gap(
        "search bounds", "drops the half that holds the answer, or never narrows", "binary_search"
    ),
    "logic:lost_link": _gap("lost link", "loses or leaves a link while rewiring", "linked_list"),
    "logic:base_case": _gap(
        "base case",
        "gets the smallest subproblem wrong",
        f"backtracking divide_and_conquer {_TREES} {_DP}",
    ),
    "logic:local_check": _gap(
        "local check", "checks neighbours where the rule is about the whole", f"stack {_TREES}"
    ),
    "logic:undo_choice": _gap("undoing a choice", "does not restore state", "backtracking"),
    "logic:visited": _gap("visited marks", "marks too early, too late or never", _GRAPHS),
    "logic:neighbours": _gap(
        "neighbours", "follows the wrong cells or edge direction", f"matrix {_GRAPHS}"
    ),
    "logic:recurrence": _gap("recurrence", "builds on the wrong subproblems", _DP),
    "logic:greedy_choice": _gap(
        "greedy choice", "commits to a choice that can cost more later", f"greedy intervals {_DP}"
    ),
    "logic:invariant": _gap("invariant", "leaves a structure's rule broken after an operation"),
    "logic:bit_width": _gap("bit width", "forgets the fixed width or sign", "bit_manipulation"),
    "logic:endless_loop": _gap("endless loop", "writes a loop or recursion that never ends"),
    "complexity:time": _gap("time complexity", "misjudges how the running time grows"),
    "complexity:space": _gap("space complexity", "misjudges how memory grows"),
    "complexity:hidden_cost": _gap("hidden costs", "overlooks the work inside a builtin"),
    "complexity:too_slow": _gap("slow solutions", "stops at a solution that is too slow"),
    "concept:problem_reading": _gap("reading the problem", "misreads what the statement asks"),
    "concept:bottleneck": _gap("finding the bottleneck", "does not see which work is repeated"),
    "concept:key_insight": _gap("key insight", "needs to be told the idea behind the solution"),
    "concept:pattern": _gap("pattern recognition", "does not tie a problem to its family"),
    "concept:internals": _gap("structure internals", "is unsure how a structure works inside"),
    "concept:trade_offs": _gap("trade-offs", "is unsure when another approach is better"),
    "concept:transfer": _gap("adapting a solution", "struggles when a constraint changes"),
    "concept:code_tracing": _gap("tracing code", "mispredicts what their own code does"),
    "ml:numerical_stability": _gap("numerical stability", "overflows or takes log(0)", _ML),
    "ml:bias_correction": _gap("bias correction", "mishandles an average's first steps", _ML),
    "ml:epsilon": _gap("epsilon placement", "puts epsilon in the wrong place", _ML),
    "ml:axis": _gap("axes", "reduces or broadcasts along the wrong axis", _ML),
    "ml:shapes": _gap("shapes", "gets a shape, a transpose or an index layout wrong", _ML),
    "ml:scaling": _gap("scaling", "drops or misplaces a constant factor", _ML),
    "ml:gradient": _gap("gradients", "misses a term or a path in the backward pass", _ML),
    "ml:state": _gap("state across steps", "loses or mis-updates state between calls", _ML),
    "ml:train_eval": _gap("training and inference", "treats the two modes alike", _ML),
    "ml:masking": _gap("masking", "masks the wrong entries, or at the wrong time", _ML),
    "ml:mutation": _gap("changed inputs", "overwrites an array that the caller still needs", _ML),
    "ml:formula": _gap("the formula", "computes something near the definition, but not it", _ML),
}
