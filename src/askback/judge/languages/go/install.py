"""An installation of Go. Its tools run with none of the user's settings, caches or modules."""

import os
import re
import shutil
from functools import cache
from pathlib import Path

from askback.domain.errors import AskbackError
from askback.judge.languages.toolchain import ask_tool, run_tool
from askback.sandbox.command import Command

OLDEST = 18  # the first with generics
_LISTING = "archives.txt"
# With no HOME either, there is nowhere for telemetry to go.
_ALONE = {
    "GOENV": "off",
    "GOTOOLCHAIN": "local",
    "GOPROXY": "off",
    "GO111MODULE": "off",
    "CGO_ENABLED": "0",
}


class Install:
    def __init__(self, root: Path) -> None:
        compiler = next(root.glob("pkg/tool/*/compile"), None)
        named = root / "VERSION"
        found = re.search(r"go(1\.(\d+)\S*)", named.read_text()) if named.is_file() else None
        if not (compiler and found) or int(found[2]) < OLDEST:
            raise AskbackError(f"The `go` on your PATH is not a release of Go 1.{OLDEST} or newer.")
        self.root, self._tools = root, compiler.parent
        self.version, self.minor = found[1], int(found[2])

    def has(self, package: str) -> bool:
        """Whether it is a standard package that code may import."""
        is_public = re.fullmatch(r"(?!cmd/|vendor/|.*\binternal\b)\w+(/\w+)*", package, re.ASCII)
        return bool(is_public) and any((self.root / "src" / package).glob("*.go"))

    def tool(self, name: str, *arguments: str, reads: tuple[Path, ...]) -> Command:
        program = (self._tools / name).resolve()
        uses = tuple(map(str, (program, *reads)))
        return Command((str(program), *arguments), uses, {"GOROOT": str(self.root)})

    def export(self, packages: list[str], folder: Path, seed: Path | None = None) -> None:
        """Compiles standard packages and all that they need, but for what `seed` already has."""
        store = folder / "store"
        if seed:  # with new dates, or Go would clear them out as stale
            shutil.copytree(seed / "store", store, copy_function=shutil.copyfile)
        listing = "{{if .Export}}packagefile {{.ImportPath}}={{.Export}}{{end}}"
        # Before 1.20 they come compiled, and a flag would have them compiled again.
        flags = ["-gcflags=all=-dwarf=false"] if self.minor >= 20 else []
        words = (str(self.root / "bin/go"), "list", "-export", "-deps", "-f", listing, *flags)
        uses = tuple(str(self.root / each) for each in ("", "src", "pkg/include", "pkg/tool"))
        places = {"GOROOT": str(self.root), "GOCACHE": str(store), "GOPATH": str(folder / "path")}
        said = run_tool(Command((*words, *packages), uses, _ALONE | places), folder)
        (folder / _LISTING).write_text(said.replace(f"={folder}/", "="))
        if seed:
            for each in seed.glob("store/*/*"):
                (folder / each.relative_to(seed)).unlink(missing_ok=True)


def archives_in(folder: Path) -> dict[str, Path]:
    """By package, for a folder that `export` filled."""
    listed = re.findall(r"(?m)^packagefile (\S+?)=(.+)", (folder / _LISTING).read_text())
    return {package: folder / file for package, file in listed}


@cache
def install_of(go: Path) -> Install:
    root = go.parent.parent
    if not (root / "pkg/tool").is_dir():  # a version manager's shim, which only it can see through
        asked = ask_tool("go", "env", "GOROOT", **_ALONE, GOFLAGS="", TEST_TELEMETRY_DIR=os.devnull)
        root = Path(asked.stdout.strip() or root).resolve()
    return Install(root)
