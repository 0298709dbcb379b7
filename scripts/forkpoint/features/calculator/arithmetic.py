"""Work out the arithmetic that the formula is written in."""

import ast
import operator
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

_OPERATORS: dict[type[ast.AST], Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Eq: operator.eq,
    ast.Gt: operator.gt,
}


def evaluate(expression: str, names: Mapping[str, Any]) -> float:
    """`names` holds the numbers and the functions that the expression may use."""
    return _value(_parsed(expression), names)


@cache
def _parsed(expression: str) -> ast.expr:
    return ast.parse(expression, mode="eval").body


def _value(node: ast.expr, names: Mapping[str, Any]) -> float:
    match node:
        case ast.Constant(int(number)):
            return number
        case ast.Name(name):
            return float(names[name])
        case ast.BinOp(left, sign, right) | ast.Compare(left, [sign], [right]):
            return _OPERATORS[type(sign)](_value(left, names), _value(right, names))
        case ast.Call(ast.Name("IF"), [test, then, otherwise]):
            return _value(then if _value(test, names) else otherwise, names)
        case ast.Call(ast.Name(name), arguments):
            return float(names[name](*(_value(argument, names) for argument in arguments)))
    raise ValueError(f"Not arithmetic: {ast.unparse(node)}")
