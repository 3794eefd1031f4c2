"""The numbers that a draft works out on its way, beside those that the solution does. Nothing here is trusted."""

import ast
from typing import Any

import numpy as np

_NOTE, _MOST_NOTES, _MOST_ENTRIES = "_note_value", 400, 64
_WHOLE = 0.2  # whole numbers often agree by chance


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
    def __init__(self) -> None:
        self._noted: list[np.ndarray] = []
        self._wanted = set[float]()

    def noting(self, source: bytes, namespace: dict[str, Any]) -> ast.Module:
        namespace[_NOTE], self._noted = self._note, []
        return _Noting().visit(ast.parse(source))

    def _note(self, value: Any) -> Any:
        is_numbers = isinstance(value, float | np.ndarray) and len(self._noted) < _MOST_NOTES
        if is_numbers and (numbers := np.asarray(value)).dtype.kind == "f" and numbers.size <= _MOST_ENTRIES:
            self._noted.append(numbers.astype(np.float32).ravel())  # a copy, and rounded
        return value

    def likeness(self, is_solution: bool) -> float:
        """From 0 to 1. What the solution has and the draft lacks weighs most. A size counts apart from its sign."""
        numbers = np.concatenate([[0], *self._noted])
        numbers = numbers[np.isfinite(numbers) & (np.abs(numbers) > 1e-9)]
        seen = {*np.abs(numbers).tolist(), *(1j * numbers).tolist()}
        self._wanted = seen if is_solution else self._wanted
        return _weight(seen & self._wanted) / (_weight(self._wanted) + _weight(seen - self._wanted) / 4 or 1)


def _weight(numbers: set[Any]) -> float:
    return round(sum(_WHOLE if abs(each).is_integer() else 1 for each in numbers), 3)
