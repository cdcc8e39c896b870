"""Finds GCC or Clang, learns which options it takes, and compiles once what never changes."""

import os
import shutil
import sys
from pathlib import Path

import msgspec
from msgspec import Struct

from askback.domain.errors import AskbackError
from askback.judge.languages.toolchain import (
    ask_tool,
    copy_driver,
    run_compiler,
    run_tool,
)
from askback.sandbox.command import Command

_CHECKS = "signed-integer-overflow,integer-divide-by-zero,shift-exponent,bounds,null,return"
_ALWAYS = (
    "-w",
    "-pipe",
    "-Wno-narrowing",
    "-fsigned-char",  # as on LeetCode's machines
    "-fno-threadsafe-statics",  # a fault may cut short the making of a static
    "-fno-builtin-abs",  # LeetCode lets abs(INT_MIN) pass
)
# Of each, the first that the compiler takes.
_STANDARDS = ("-std=gnu++23", "-std=gnu++2b", "-std=gnu++2a", "-std=gnu++17")
_UNSET = ("-ftrivial-auto-var-init=pattern",)  # a variable never set is wrong in the same way
_LINKERS = ("-fuse-ld=mold", "-fuse-ld=lld", "-fuse-ld=gold")
_NO_SANITIZER = (
    "C++ needs your compiler's AddressSanitizer library, which was not found. Install it with "
    "`sudo dnf install libasan`, `sudo apt install g++` or, for Clang, "
    "`sudo apt install libclang-rt-dev`."
)


class Options(Struct, frozen=True):
    is_clang: bool
    compiling: tuple[str, ...]
    linking: tuple[str, ...]
    libraries: tuple[str, ...]  # folders that the program loads from


def find_compiler() -> Path | None:
    """Its last link is not followed, since Clang goes by the name that it is called."""
    for name in ("g++", "clang++"):
        for folder in os.get_exec_path():
            found = shutil.which(name, path=folder)
            if found and Path(found).resolve().name not in ("ccache", "sccache", "distcc"):
                is_stub = sys.platform == "darwin" and folder == "/usr/bin"
                return _from_xcode("--find", "clang++") if is_stub else Path(found).absolute()
    return None


def _from_xcode(*question: str) -> Path | None:
    asked = ask_tool("/usr/bin/xcrun", *question)
    return None if asked.returncode else Path(asked.stdout.strip())


def command(compiler: Path, *words: str, reads: tuple[str, ...] = ()) -> Command:
    homes = dict.fromkeys([compiler.resolve().parent.parent, Path("/usr")])
    parts = ("bin", "include", "lib", "lib64", "libexec", "*-linux-*")
    uses = [str(each) for home in homes for part in parts for each in home.glob(part)]
    environment = {"PATH": os.pathsep.join(str(home / "bin") for home in homes)}
    if sys.platform == "darwin" and (kit := _from_xcode("--show-sdk-path")):
        uses.append(str(kit))
        environment["SDKROOT"] = str(kit)
    return Command((str(compiler), *words), (*uses, *reads), environment)


def prepare(compiler: Path, folder: Path) -> None:
    copy_driver("cpp", "*pp", folder)
    options = _options(compiler, folder)
    header = ("-c", "-x", "c++-header", "library.hpp", "-o", "library.hpp.gch")
    # The folder is renamed afterwards, so Clang must not look for the sources again.
    whole = ("-Xclang", "-fmodules-embed-all-files", "-fpch-instantiate-templates")
    run_tool(command(compiler, *options.compiling, *whole * options.is_clang, *header), folder)
    driver = ("-std=gnu++17", "-O2", "-fno-strict-aliasing", *_ALWAYS, "-c", "driver.cpp")
    run_tool(command(compiler, *driver), folder)
    (folder / "options.json").write_bytes(msgspec.json.encode(options))


def _options(compiler: Path, folder: Path) -> Options:
    (folder / "probe.cpp").write_text("int main() {}\n")

    def said(*words: str) -> str:
        return run_tool(command(compiler, *words), folder).strip()

    def first(choices: tuple[str, ...], *words: str) -> tuple[str, ...]:
        tries = (command(compiler, each, *words, "probe.cpp") for each in choices)
        return next((each.words[1:2] for each in tries if run_compiler(each, folder)[0]), ())

    is_clang = "clang" in said("--version")
    said("probe.cpp")
    if is_clang:  # only a shared runtime lets the driver answer its reports
        linking = ["-shared-libasan"]
        libraries = [Path(said("-print-resource-dir")) / "lib", Path(said("-print-runtime-dir"))]
        libraries += libraries[0].glob("*")
    else:
        linking = []
        libraries = [Path(said("-print-file-name=libasan.so")).resolve().parent]
    if not first(("-fsanitize=address",), *linking):
        raise AskbackError(_NO_SANITIZER)
    libraries.append(compiler.resolve().parent.parent / "lib")
    folders = tuple(dict.fromkeys(str(each) for each in libraries if each.is_dir()))
    linking += ["-fsanitize=address", *(f"-Wl,-rpath,{each}" for each in folders)]
    linking += ["-Wl,-stack_size,0x10000000"] if sys.platform == "darwin" else []
    linking += first(_LINKERS, *linking)
    compiling = [*first(_STANDARDS, "-c"), *first(_UNSET, "-c"), *_ALWAYS]
    if not is_clang:  # LeetCode's compiler takes a member such as `stack<int> stack`
        compiling.append("-fms-extensions")
    return Options(is_clang, (*compiling, f"-fsanitize=address,{_CHECKS}"), tuple(linking), folders)
