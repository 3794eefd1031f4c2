"""Runs the example of a visible check."""

import ast
import importlib
from typing import Any

import numpy as np


def example_result(example: str, names: dict[str, Any]) -> Any:
    """An example is an expression, or some statements and then one."""
    *steps, last = ast.parse(example).body
    if not isinstance(last, ast.Expr):
        raise SyntaxError("the last line must be an expression")
    uses_pandas = any(
        isinstance(each, ast.Name) and each.id == "pd" for step in (*steps, last) for each in ast.walk(step)
    )
    scope = {"np": np} | ({"pd": importlib.import_module("pandas")} if uses_pandas else {}) | names
    exec(compile(ast.Module(steps, []), "<example>", "exec"), scope)
    return eval(compile(ast.Expression(last.value), "<example>", "eval"), scope)
