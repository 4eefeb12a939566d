"""Makes a program tell of its subscripts.

`a[i]` becomes `left(7, a)[right(7, i)]`, and `cell in seen` becomes `left(8, cell) in
right(8, seen)`. Both hooks return what they are given, so everything is still evaluated once, in
order, by the program's own frame, and fails just as it would have.
"""

import ast
from dataclasses import dataclass

LEFT_HOOK = "__watch_left__"
RIGHT_HOOK = "__watch_right__"
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp, ast.Lambda)


@dataclass
class Site:
    """A subscript, or a test by `in`, in the program's text."""

    is_membership: bool = False
    is_inner: bool = False  # It is the `a[i]` of an `a[i][j]`.
    is_outer: bool = False
    is_literal: bool = False  # As in `a[-1]`, which counts from the end on purpose.


def is_literal(node: ast.expr) -> bool:
    return isinstance(node.operand if isinstance(node, ast.UnaryOp) else node, ast.Constant)


def hooked(hook: str, site: int, node: ast.expr) -> ast.expr:
    call = ast.Call(ast.Name(hook, ast.Load()), [ast.Constant(site), node], [])
    return ast.copy_location(call, node)


class Rewriter(ast.NodeTransformer):
    def __init__(self) -> None:
        self.sites: list[Site] = []
        self.indexed_names: set[str] = set()  # The `a` of each `a[i][j]` and `self.a[i][j]`.
        self.comprehensions: dict[int, int] = {}  # For each line of one, its first line.
        self.inner_nodes: set[ast.expr] = set()

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, COMPREHENSIONS):
            for line in range(node.lineno, (node.end_lineno or node.lineno) + 1):
                self.comprehensions.setdefault(line, node.lineno)
        # An annotation's text can be read by the program, so it is kept as it is.
        kept = {name: getattr(node, name, None) for name in ("annotation", "returns")}
        kept = {name: annotation for name, annotation in kept.items() if annotation}
        for name in kept:
            setattr(node, name, None)
        visited: ast.AST = super().visit(node)
        for name, annotation in kept.items():
            setattr(node, name, annotation)
        return visited

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        site = Site(is_inner=node in self.inner_nodes, is_literal=is_literal(node.slice))
        if isinstance(node.value, ast.Subscript):
            site.is_outer = True
            self.inner_nodes.add(node.value)
            if not site.is_literal:
                self.note_indexed(node.value.value)
        self.generic_visit(node)
        node.value, node.slice = self.add(site, node.value, node.slice)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if len(node.ops) == 1 and isinstance(node.ops[0], (ast.In, ast.NotIn)):
            site = Site(is_membership=True)
            node.left, node.comparators[0] = self.add(site, node.left, node.comparators[0])
        return node

    def note_indexed(self, node: ast.expr) -> None:
        if isinstance(node, ast.Name):
            self.indexed_names.add(node.id)
        elif isinstance(node, ast.Attribute):
            self.indexed_names.add(node.attr)

    def add(self, site: Site, left: ast.expr, right: ast.expr) -> tuple[ast.expr, ast.expr]:
        number = len(self.sites)
        self.sites.append(site)
        return hooked(LEFT_HOOK, number, left), hooked(RIGHT_HOOK, number, right)
