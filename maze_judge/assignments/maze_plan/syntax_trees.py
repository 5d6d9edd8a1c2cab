"""Two small helps with tree-sitter, which parses even what does not compile."""

from collections.abc import Iterator

from tree_sitter import Node


def descendants(root: Node) -> Iterator[Node]:
    """The node and all below it, in the order of the text."""
    waiting = [root]
    while waiting:
        node = waiting.pop()
        yield node
        waiting += reversed(node.children)


def text_of(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""
