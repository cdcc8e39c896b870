"""What is TypeScript's own. It shares its driver with JavaScript, whose tests cover the rest."""

import os
import shutil
from pathlib import Path

import pytest
from languages.support import assert_passes_until_spoilt, judge, long_lesson, needs

pytestmark = needs("typescript")

TWO_SUM = """interface Seen {
    [value: number]: number;
}

function twoSum(nums: number[], target: number): number[] {
    const seen: Seen = {};

    for (const [at, num] of nums.entries()) {
        if (target - num in seen) return [seen[target - num], at];
        seen[num] = at;
    }
};
"""

# By lesson: a right solution, and a piece of it with what makes it wrong.
SHAPES = {
    "reverse-bits": (
        """function reverseBits(n: string): string { return n; }
        function reverseBits(n: number): number {
            return parseInt([...n.toString(2).padStart(32, "0")].reverse().join(""), 2);
        }""",
        ("32", "31"),
    ),
    "valid-sudoku": (
        """interface Array<T> { isUnique(): boolean }
        Array.prototype.isUnique = function () { return new Set(this).size === this.length; };
        enum Cell { Empty = "." }
        const isValidSudoku = (board: string[][]): boolean =>
            board.flatMap((row, r) => row.flatMap((it, c) => it === Cell.Empty ? [] :
                [`r${r}${it}`, `c${c}${it}`, `b${(r / 3) | 0}${(c / 3) | 0}${it}`])).isUnique();
        console.log(isValidSudoku([[5]]));""",
        ("`c${c}${it}`, ", ""),
    ),
    "reorder-list": (
        """import { ListNode } from "./list-node";
        export default function reorderList(head: ListNode | null): void {
            const nodes = new Deque<ListNode>();
            for (let at = head; at; at = at.next) nodes.pushBack(at);
            for (let end = nodes.popFront(), far = true; end; far = !far)
                end = end.next = far ? nodes.popBack() : nodes.popFront();
        }""",
        ("far = true", "far = false"),
    ),
    "clone-graph": (
        """function cloneGraph(node: Node | null, twins = new Map<_Node, Node>()): _Node | null {
            if (node && !twins.has(node)) {
                twins.set(node, new Node(node.val));
                twins.get(node)!.neighbors = node.neighbors.map((it) => cloneGraph(it, twins));
            }
            return twins.get(node) ?? null;
        }""",
        ("cloneGraph(it, twins)", "it"),
    ),
    "serialize-and-deserialize-binary-tree": (
        """class TreeNode {
            constructor(public val = 0, public left?: TreeNode, public right?: TreeNode) {}
        }
        export class Codec {
            serialize(root?: TreeNode): string {
                const { val, left, right } = root ?? new TreeNode();
                return root ? `${val} ${this.serialize(left)} ${this.serialize(right)}` : "#";
            }
            deserialize(data: string): TreeNode | undefined {
                const words = data.split(" ").reverse();
                const read = (word = words.pop()) =>
                    word === "#" ? undefined : new TreeNode(+word, read(), read());
                return read();
            }
        }""",
        ("+word", "Math.abs(+word)"),
    ),
    "find-median-from-data-stream": (
        """class MedianFinder {
            #low: typeof MaxPriorityQueue = new MaxPriorityQueue();
            private high: MinPriorityQueue<number> = new MinPriorityQueue<number>();
            addNum(num: number): void {
                this.high.enqueue(this.#low.enqueue(num).dequeue().element);
                if (this.high.size() > this.#low.size())
                    this.#low.enqueue(this.high.dequeue().element);
            }
            findMedian(): number {
                const other = this.#low.size() > this.high.size() ? this.#low : this.high;
                return (this.#low.front().element + other.front().element) / 2;
            }
        }""",
        ("/ 2", ">> 1"),
    ),
}


def with_line_7(statement):
    return TWO_SUM.replace("{};\n\n", f"{{}};\n{statement}\n")


@pytest.mark.parametrize("slug", SHAPES)
def test_each_shape_as_people_write_it(slug):
    assert_passes_until_spoilt(slug, *SHAPES[slug], "typescript")


def test_64_bit_values_are_numbers():
    code = "const scaledMax = (nums: number[], scale: number) => Math.max(...nums) * scale;"
    assert judge(long_lesson(), code, "typescript").verdict == "passed"


@pytest.mark.parametrize(
    ("statement", "told"),
    [
        ("let size = (1 + ;", "Expression expected"),
        ('const size: number = "none";', "Type 'string' is not assignable to type 'number'"),
        ("new ListNode(1).nxet;", "Property 'nxet' does not exist on type 'ListNode'"),
    ],
)
def test_a_compile_error_shows_the_learners_line(statement, told):
    judgement = judge("two-sum", with_line_7(statement), "typescript")
    assert judgement.verdict == "error"
    assert judgement.message.startswith(f"It does not compile on line 7: {told}")


def test_a_crash_is_on_the_line_as_written_and_not_as_compiled():
    judgement = judge("two-sum", with_line_7("seen[target].toFixed();"), "typescript")
    assert (judgement.verdict, judgement.counterexample.line) == ("error", 7)
    assert "TypeError" in judgement.counterexample.fault


def test_an_endless_loop_is_stopped():
    judgement = judge("two-sum", with_line_7("while (nums.length) target++;"), "typescript")
    assert "never seems to finish" in judgement.counterexample.fault


def test_the_compiler_shows_nothing_of_the_users_files():
    secret = Path.home() / "secret.ts"
    secret.write_text('declare const secret: "hidden";\n')
    code = f'/// <reference path="{secret}" />\n' + with_line_7("const told: 0 = secret;")
    assert "Cannot find name 'secret'" in judge("two-sum", code, "typescript").message


def test_tsc_may_be_behind_a_version_managers_shim(monkeypatch):
    shim = Path.home() / "tsc"
    shim.write_text(f'#!/bin/sh\nexec "{shutil.which("tsc")}" "$@"\n')
    shim.chmod(0o755)
    monkeypatch.setenv("PATH", str(shim.parent), prepend=os.pathsep)
    assert judge("two-sum", TWO_SUM, "typescript").verdict == "passed"
