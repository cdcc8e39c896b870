"""Go. Its compiler and linker are run directly, on standard packages that were compiled once.

That is quicker than `go build`, and leaves a learner's build nothing shared to write to.
"""

import shutil
from functools import partial
from pathlib import Path

from askback.judge.languages import go_faults, go_starter
from askback.judge.languages.go_entry import Entry
from askback.judge.languages.go_install import Install, archives_in, install_of
from askback.judge.languages.go_source import COMMON, DRIVER, Import, Source, parsed
from askback.judge.languages.problem import Problem
from askback.judge.languages.toolchain import (
    DRIVERS,
    Rejected,
    Toolchain,
    run_compiler,
    run_tool,
)
from askback.judge.runner import Outcome
from askback.sandbox.command import Command

_DRIVER = Import(DRIVER, "askback/driver")
# One thread, so that goroutines count their steps in turn; and the same random numbers each time.
_RUNTIME = {"GOMAXPROCS": "1", "GODEBUG": "randautoseed=0"}


class Go(Toolchain):
    language = "go"
    programs = ("go",)
    how_to_install = "`brew install go` or `sudo apt install golang-go`"
    has_signed_ints = False

    def starter(self, problem: Problem) -> str:
        return go_starter.starter(problem)

    def version(self) -> str:
        return self._install.version

    def path(self, program: str) -> Path:
        return self._install.root / "bin" / program

    def last_words(self, printed: str) -> Outcome | None:
        return go_faults.last_words(printed)

    def build(self, code: str, problem: Problem, folder: Path) -> Command:
        install, source = self._install, Source(code, problem)
        imports = self._available(source.imports)
        reads = self._configure([each.path for each in imports], folder)
        provided = source.provided(has_min_and_max=install.minor >= 21)
        no_entry = None
        try:
            main = Entry(parsed(source.code), parsed(provided), problem).glue()
        except Rejected as rejected:  # a mistake that the compiler finds may be why
            main, no_entry = "", rejected
        (folder / "glue.go").write_text(_file([], provided + main), "utf-8")
        command = self._compiler("main", ["solution.go", "glue.go"], reads)
        text, said = source.counted(), ""
        for _ in range(2):
            unused = go_faults.unused_imports(said)
            kept = [each for each in imports if each.path not in unused]
            (folder / "solution.go").write_text(_file(kept, text), "utf-8")
            compiled, said = run_compiler(command, folder)
            if compiled or not go_faults.unused_imports(said):
                break
        if not compiled:
            raise self._absent(source.imports, said) or go_faults.rejection(
                code, said, install.minor
            )
        if no_entry:
            raise no_entry
        linking = ("-importcfg", "importcfg", "-s", "-w", "-o", "solution", "code.a")
        linked, said = run_compiler(install.tool("link", *linking, reads=reads), folder)
        if not linked:
            raise go_faults.rejection(code, said, install.minor)
        program = str(folder / "solution")
        return Command((program,), (program,), _RUNTIME)

    @property
    def _install(self) -> Install:
        return install_of(super().path("go"))

    def _available(self, imports: list[Import]) -> list[Import]:
        return [each for each in imports if self._install.has(each.path)]

    def _absent(self, imports: list[Import], said: str) -> Rejected | None:
        """A package that is not here matters only if the compiler misses its name."""
        for each in imports:
            is_missed = f"undefined: {each.name}\n" in said or (
                each.name == "." and "gods" in each.path
            )
            if is_missed and not self._install.has(each.path):
                return go_faults.missing_package(each.path, self._install.minor)
        return None

    def _configure(self, packages: list[str], folder: Path) -> tuple[Path, ...]:
        """Tells the tools in `folder` where each package is. They need to read what this gives."""
        install = self._install
        common = self.cached("go", self._export_common, uses_driver=False)
        archives, reads = archives_in(common), [common, install.root / "pkg"]
        for package in sorted({*packages} - {*archives, "unsafe"}):
            export = partial(install.export, [package], seed=common)
            reads.append(self.cached(f"go-{package.replace('/', '-')}", export, uses_driver=False))
            archives = archives_in(reads[-1]) | archives

        def compile_driver(into: Path) -> None:
            files = [Path(shutil.copy(each, into)).name for each in DRIVERS.glob("*.go")]
            _write_importcfg(archives, into)
            run_tool(self._compiler(_DRIVER.path, files, tuple(reads)), into)

        driver = self.cached("go-driver", compile_driver)
        _write_importcfg(archives | {_DRIVER.path: driver / "code.a"}, folder)
        return (*reads, driver)

    def _export_common(self, folder: Path) -> None:
        self._install.export([*filter(self._install.has, COMMON)], folder)

    def _compiler(self, package: str, files: list[str], reads: tuple[Path, ...]) -> Command:
        flags = ("-importcfg", "importcfg", "-complete", "-dwarf=false", "-e", "-pack")
        return self._install.tool(
            "compile", *flags, "-p", package, "-o", "code.a", *files, reads=reads
        )


def _file(imports: list[Import], body: str) -> str:
    """The heading shares the first line, so that lines keep their numbers."""
    heading = "".join(map(str, [_DRIVER, *imports]))
    return f"package main;{heading}var _ = {DRIVER}.Tick;{body}\n"


def _write_importcfg(archives: dict[str, Path], folder: Path) -> None:
    lines = (f"packagefile {package}={file}\n" for package, file in archives.items())
    (folder / "importcfg").write_text("".join(lines))


TOOLCHAIN = Go()
