"""Checks the shape of `src`: which layer may name what, that neither files nor folders need each other, and
that no two types have one name."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

Name = tuple[str, ...]

SOURCE = Path(__file__).parents[2] / "src"
# A layer may import only those after it.
SERVER_LAYERS = ["cli", "server", "service", "cache", "system"]
LAYERS = ["bindings", *SERVER_LAYERS, "json", "schema", "api", "diagram", "pb", "messages", "core"]
PURE = set(LAYERS) - set(SERVER_LAYERS)
PLUMBING = re.compile(r"\b(?:tonic|tokio|prometheus|rusqlite|sqlite)\w*", re.IGNORECASE)
ONE_SYSTEM = re.compile(r"\b(?:rustix|windows_sys|target_os|(?:os|signal)::(?:unix|windows)|cfg!?\((?:unix|windows))")
# Each subcommand's arguments, and the library's game over that of the rules.
SHARED_NAMES = {"Command", "Game"}
# A call of one of these may be shakmaty's own.
SHAKMATY_METHODS = {"legal_moves"}


def module(path: Path) -> Name:
    return tuple(part for part in path.relative_to(SOURCE).with_suffix("").parts if part not in ("mod", "lib"))


def leaves(tree: str) -> Iterator[Name]:
    """`a::{b, c::d}` gives `a::b` and `a::c::d`."""
    outer: list[Name] = [()]
    path: Name = ()
    for word in re.findall(r"\w+|[{},*]", re.sub(r" as \w+", "", tree) + ","):
        if word == "{":
            outer.append(outer[-1] + path)
        elif word not in ",}":
            path += (word,)
            continue
        elif path:
            yield outer[-1] + path
        if word == "}":
            outer.pop()
        path = ()


def absolute(name: Name, within: Name) -> Name:
    if name[0] == "crate":
        return name[1:]
    while name[0] == "super":
        name, within = name[1:], within[:-1]
    return within + tuple(part for part in name if part != "self")


def circles(what: str, graph: dict[Name, set[Name]]) -> Iterator[str]:
    graph = {name: set(used) for name, used in graph.items()}
    while True:
        try:
            TopologicalSorter(graph).prepare()
            return
        except CycleError as error:
            circle = error.args[1]
            yield f"{what}: " + " <- ".join("/".join(name) for name in circle)
            graph[circle[1]].remove(circle[0])


def siblings(graph: dict[Name, set[Name]]) -> dict[Name, set[Name]]:
    """The same needs, between the files and folders that stand side by side in `core`."""
    folded: dict[Name, set[Name]] = defaultdict(set)
    for name, used in graph.items():
        if name[0] == "core":
            folded[name[:2]] |= {other[:2] for other in used} - {name[:2]}
    return folded


def borrowed_methods(files: dict[Name, str], types: dict[str, list[str]]) -> Iterator[tuple[Name, Name]]:
    """A folder may add methods to a type of another, and no import shows who calls them. This gives each file that
    seems to, with the file of the method."""
    for name, text in files.items():
        for kind, body in re.findall(r"^impl (\w+) \{(.*?)^\}", text, re.MULTILINE | re.DOTALL):
            homes = [tuple(home.split("/"))[:2] for home in types.get(kind, []) if home.startswith(name[0])]
            folder = homes[0] if homes else name[:2]
            added = set(re.findall(r"pub.* fn (\w+)", body)) if folder != name[:2] else set()
            for method in added - SHAKMATY_METHODS:
                call = re.compile(rf"(?:\.|\b{kind}::){method}\(")
                yield from ((user, name) for user in files if user[:2] == folder and call.search(files[user]))


def faults(files: dict[Name, str]) -> Iterator[str]:
    imports: dict[Name, list[Name]] = defaultdict(list)
    exports: dict[Name, Name] = {}
    types = defaultdict(list)
    for name, text in files.items():
        if name[0] in PURE:
            yield from (f"{'/'.join(name)} names {word}" for word in set(PLUMBING.findall(text)))
        if name[0] != "system":
            yield from (f"{'/'.join(name)} names {word}" for word in set(ONE_SYSTEM.findall(text)))
        if name[0] != "core" and "shakmaty::" in text:
            yield f"{'/'.join(name)} names shakmaty"
        code = re.sub(r"//.*", "", text.split("#[cfg(test)]\nmod tests {")[0])
        for public, tree in re.findall(r"^(pub )?use ([^;]+);", code, re.MULTILINE):
            for leaf in leaves(tree):
                if public:
                    exports[name + leaf[-1:]] = absolute(leaf, name)
                elif leaf[0] in ("crate", "super", "self"):
                    imports[name].append(absolute(leaf, name))
        for path in re.findall(r"(?<!use )\b(?:crate|super)(?:::\w+)+", code):
            imports[name].append(absolute(tuple(path.split("::")), name))
        for kind in re.findall(r"^(?:pub\S* |    pub )?(?:struct|enum|type|trait) ([A-Z]\w*)", code, re.MULTILINE):
            types[kind].append("/".join(name))

    def home(name: Name) -> Name:
        file = next(name[:end] for end in range(len(name), -1, -1) if name[:end] in files or end == 0)
        exported = exports.get(name[: len(file) + 1])
        return home(exported) if exported and exported[:-1] != file else file

    graph = {name: {home(used) for used in names} - {name, ()} for name, names in imports.items()}
    for name, used in graph.items():
        above = LAYERS[: LAYERS.index(name[0])]
        yield from (f"{'/'.join(name)} imports {'/'.join(other)}" for other in used if other[0] in above)
    yield from circles("an import circle", graph)
    for name, home_of_method in borrowed_methods(files, types):
        graph.setdefault(name, set()).add(home_of_method)
    yield from circles("a circle of folders", siblings(graph))
    for kind, homes in types.items():
        # The files of `system` are alternatives.
        if len(homes) > 1 and not all(home.startswith("system/") for home in homes) and kind not in SHARED_NAMES:
            yield f"{kind} is defined in {' and '.join(homes)}"


def main() -> None:
    files = {module(path): path.read_text() for path in SOURCE.glob("**/*.rs") if path.stem not in ("lib", "main")}
    damaged = {
        "names tokio": {("core", "board"): "use tokio::spawn;"},
        "names os::unix": {("cache", "disk"): "use std::os::unix::fs::MetadataExt;"},
        "names shakmaty": {("cli", "color"): "use shakmaty::Square;"},
        "imports server": {("core", "board"): "use crate::{core::text, server::Config};"},
        "import circle": {("core", "text"): "use super::letters::Letters;"},
        "circle of folders: core/": {("core", "rules", "chess960"): "use crate::core::pgn::place::Span;"},
        "core/notation": {("core", "rules", "chess960"): "position.fen()"},
        "Square is defined": {("cli", "color"): "struct Square;"},
    }
    for expected, damage in damaged.items():
        assert any(expected in fault for fault in faults(files | damage)), f"missed: {expected}"
    sys.exit("\n".join(faults(files)) or None)


if __name__ == "__main__":
    main()
