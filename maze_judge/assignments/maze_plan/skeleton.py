"""Reads the skeleton: its structs, its functions and the outline of main."""

import re
import shutil
from dataclasses import dataclass, field
from pathlib import Path

import tree_sitter_c
import tree_sitter_cpp
import tree_sitter_python
from tree_sitter import Language, Node, Parser

from maze_judge.building.script_finding import C_SUFFIXES, files_in, read_text
from maze_judge.running import batch
from maze_judge.running.cells import host_for
from maze_judge.running.program import clean_env
from maze_judge.running.sandbox import Sandbox
from maze_judge.spec.assignment import Note
from maze_judge.words import plural
from termdriver import State

from .syntax_trees import descendants, text_of

_GRAMMARS = {".c": tree_sitter_c, ".h": tree_sitter_c, ".py": tree_sitter_python}
_COMPILER_SECONDS = 120
_LOOPS = ("while_statement", "for_statement", "do_statement")
_BRANCHES = ("if_statement", "switch_statement", "match_statement")
_SKELETON = re.compile("skel|outline|plan", re.I)


@dataclass
class Function:
    name: str
    commented: bool = False
    has_signature: bool = False  # it takes or returns something


@dataclass
class Main:
    calls: list[str]
    comments: int
    loops: bool
    branches: bool
    reads_arguments: bool


@dataclass
class Skeleton:
    files: list[Path] = field(default_factory=list)
    structs: dict[str, list[str]] = field(default_factory=dict)  # the fields of each
    functions: dict[str, Function] = field(default_factory=dict)
    main: Main | None = None
    notes: list[Note] = field(default_factory=list)  # where each part begins
    compiles: str = ""  # a sentence, or nothing where there is no compiler


def read_skeleton(upload: Path, home: Path, scripts: set[Path]) -> Skeleton:
    """`home` is the script's folder. Of several programs, it reads the likeliest."""
    suffixes = (*C_SUFFIXES, ".py")
    paths = [p for p in files_in(upload) if p not in scripts and "test" not in p.name.lower()]
    named = [p for p in paths if p.suffix == ".txt" and _SKELETON.search(p.name)]
    paths = [
        p for p in paths if p.suffix.lower() in suffixes and "gen" not in p.stem.lower()
    ] or named
    parts = {path: _read(upload, path) for path in paths[:200]}

    def likelihood(path: Path) -> tuple[bool, ...]:
        about = "maze" in read_text(upload / path).lower()
        near, named = path.is_relative_to(home), bool(_SKELETON.search(path.name))
        return about, near, parts[path].main is not None, named, "copy" not in path.name.lower()

    best = max(parts, key=lambda p: (likelihood(p), len(parts[p].functions)), default=None)
    if best is None:
        return Skeleton()
    whole = parts.pop(best)
    top = best.parent.parent if best.parent.name == "src" else best.parent
    for path, part in parts.items():
        same_language = (path.suffix == ".py") == (best.suffix == ".py")
        if part.main is None and same_language and top in (path.parent, path.parent.parent):
            whole.files.append(path)
            whole.notes += part.notes
            whole.structs = part.structs | whole.structs
            for function in part.functions.values():
                _add(whole, function)
    return whole


def _add(skeleton: Skeleton, function: Function) -> None:
    known = skeleton.functions.setdefault(function.name, function)
    known.commented |= function.commented


def _read(upload: Path, path: Path) -> Skeleton:
    grammar = _GRAMMARS.get(path.suffix.lower(), tree_sitter_cpp)
    root = Parser(Language(grammar.language())).parse(read_text(upload / path).encode()).root_node
    found = Skeleton([path])
    for node in descendants(root):
        if node.type in ("struct_specifier", "class_specifier", "class_definition"):
            if body := node.child_by_field_name("body"):
                fields = found.structs[_struct_name(node)] = _fields(body)
                _note(
                    found, node, f"Counted: a struct with {plural(len(fields), 'field')}", "structs"
                )
        elif node.type == "function_declarator" or (
            node.type == "function_definition" and grammar is tree_sitter_python
        ):
            _function(node, found)
    return found


def _note(found: Skeleton, node: Node, text: str, rule: str) -> None:
    found.notes.append(Note(str(found.files[0]), node.start_point.row + 1, text, rule))


def _struct_name(node: Node) -> str:
    alias = node.parent.child_by_field_name("declarator") if node.parent else None
    is_typedef = node.parent is not None and node.parent.type == "type_definition"
    name = text_of(alias if is_typedef else None) or text_of(node.child_by_field_name("name"))
    return name or f"the struct on line {node.start_point.row + 1}"


def _fields(body: Node) -> list[str]:
    if body.type == "block":
        pattern = r"self\.(\w+)\s*(?::[^=\n]+)?=|^\s*(?!else|try|finally|except)(\w+): *\w"
        found = re.findall(pattern, text_of(body), re.M)
        return list(dict.fromkeys(own or declared for own, declared in found))
    fields = (n for c in body.children if c.type != "function_definition" for n in descendants(c))
    return [text_of(node) for node in fields if node.type == "field_identifier"]


def _function(node: Node, found: Skeleton) -> None:
    name = text_of(node.child_by_field_name("declarator") or node.child_by_field_name("name"))
    whole = node
    while whole.type.endswith("declarator") and whole.parent:
        whole = whole.parent
    if not re.fullmatch(r"[\w:~]+", name) or name in ("if", "while", "for", "switch"):
        return
    inside = list(descendants(whole))
    comments = [n for n in inside if n.type == "comment" or text_of(n).startswith('"""')]
    if name == "main":
        if body := whole.child_by_field_name("body"):
            calls = (n.child_by_field_name("function") for n in inside if n.type.startswith("call"))
            _note(found, whole, "Counted: the outline of main", "main")
            found.main = Main(
                list(dict.fromkeys(text_of(call).rpartition(".")[2] for call in calls)),
                sum(len(text_of(comment).splitlines()) for comment in comments),
                any(n.type in _LOOPS for n in inside),
                any(n.type in _BRANCHES for n in inside),
                bool(re.search(r"\barg[cv]\b|\bargs\b|\bargument", text_of(body), re.I)),
            )
        return
    before, after = whole.prev_sibling, whole.next_sibling
    above = before is not None and before.type == "comment"
    beside = after and after.type == "comment" and after.start_point.row == whole.end_point.row
    takes = text_of(node.child_by_field_name("parameters")).strip("() ") not in ("", "void", "self")
    gives = text_of(whole.child_by_field_name("type")) not in ("", "void")
    _note(found, whole, f"Counted: the function {name}", "functions")
    _add(found, Function(name, bool(comments or above or beside), takes or gives))


def compile_check(skeleton: Skeleton, upload: Path, area: Path, sandbox: Sandbox | None) -> str:
    sources = [path for path in skeleton.files if path.suffix in (".c", ".cc", ".cpp")]
    compiler = shutil.which("cc")
    if not sources or compiler is None:
        return ""
    folders = {f"-I{upload / path.parent}" for path in skeleton.files}
    command = [compiler, "-fsyntax-only", "-w", *folders, *(str(upload / p) for p in sources)]
    limited = ["/bin/sh", "-c", 'ulimit -v 2000000; exec "$@"', "sh", *command]
    env, log = clean_env(area) | {"LC_ALL": "C"}, area / "log"
    with (
        host_for(sandbox, area, [upload]) as host,
        batch.started(host, limited, area, env, area / "out", log) as process,
    ):
        if batch.wait(process, _COMPILER_SECONDS) is not State.ENDED:
            return "The compiler did not finish with it."
        if not process.status():
            return "It compiles."
    errors = [line for line in read_text(log).splitlines() if "error" in line]
    first = errors[0].replace(f"{upload}/", "") if errors else "the compiler gave no reason"
    return f"It does not compile: {first}"
