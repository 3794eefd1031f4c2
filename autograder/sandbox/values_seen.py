"""The numbers that a draft works out on its way. Nothing here is trusted."""

import ast
from typing import Any

import numpy as np

_NOTE, _MOST_NOTES, _MOST_ENTRIES = "_note_value", 400, 64


class _Noting(ast.NodeTransformer):
    def visit(self, node: Any) -> Any:
        if isinstance(node, ast.pattern):
            return node
        self.generic_visit(node)
        if isinstance(node, ast.AugAssign):
            target = ast.parse(ast.unparse(node.target), mode="eval").body
            return [node, ast.copy_location(ast.Expr(_noted(target, node)), node)]
        return _noted(node, node) if isinstance(node, ast.BinOp | ast.Call | ast.UnaryOp) else node


def _noted(value: ast.expr, place: ast.AST) -> ast.expr:
    return ast.copy_location(ast.Call(ast.copy_location(ast.Name(_NOTE, ast.Load()), place), [value], []), place)


class ValuesSeen:
    def __init__(self, kinds: str) -> None:
        """Only numbers of those kinds, in numpy's letters, are noted."""
        self._kinds, self._noted = kinds, list[np.ndarray]()

    def noting(self, source: bytes, namespace: dict[str, Any]) -> ast.Module:
        namespace[_NOTE] = self._note
        return _Noting().visit(ast.parse(source))

    def _note(self, value: Any) -> Any:
        is_numbers = isinstance(value, int | float | np.number | np.ndarray) and len(self._noted) < _MOST_NOTES
        if is_numbers and (numbers := np.asarray(value)).dtype.kind in self._kinds and numbers.size <= _MOST_ENTRIES:
            self._noted.append(numbers.astype(np.float32).ravel())  # a copy, and rounded
        return value

    def numbers(self) -> np.ndarray:
        return np.unique(np.concatenate([[0], *self._noted]))
