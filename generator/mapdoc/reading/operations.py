"""Inferring the type and dtype of an operator's result from those of its operands."""

import ast

from mapdoc.reading.guesses import guessed_family
from mapdoc.reading.values import OTHER, TENSOR, Value, either, numpy_scalar


def result_of_operation(
    operator: ast.operator | None, left: Value | None, right: Value | None
) -> Value | None:
    """The value of `left operator right`. For a comparison, `operator` is None."""
    operands = [operand for operand in (left, right) if operand]
    tensors = [operand for operand in operands if operand.is_tensor]
    if not tensors:
        if left is None or right is None or left.sort != right.sort:
            return left if left and (left.kind == "str" or left.sort == "items") else None
        if (left.numpy_type or right.numpy_type) and {left.kind, right.kind} <= {"int", "float"}:
            return _numpy_arithmetic(operator, left, right)
        return OTHER if isinstance(operator, ast.Div) else either(left, right)
    families = {operand.family or operand.kind for operand in operands}
    result = TENSOR._replace(certain=any(tensor.certain for tensor in tensors), layout="own")
    if "complex" in families:
        return result._replace(family="complex")
    if "float" in families or isinstance(operator, ast.Div):
        return result._replace(family="float")
    if isinstance(operator, ast.BitAnd | ast.BitOr) and "boolean" in families:
        return result._replace(family="integer" if "integer" in families else "boolean")
    if isinstance(operator, ast.Mult) and families == {"boolean"}:
        return result._replace(family="boolean")
    is_counted = len(operands) == 2 and families <= {"integer", "int"}
    return result._replace(family="integer") if is_counted else result


def _numpy_arithmetic(operator: ast.operator | None, left: Value, right: Value) -> Value:
    if left.kind == right.kind == "int" and not isinstance(operator, ast.Div):
        return numpy_scalar("int64")
    is_narrow = {left.numpy_type, right.numpy_type} <= {"float32", ""}
    return numpy_scalar("float32" if is_narrow else "float64")


def has_mask_operand(node: ast.AST) -> bool:
    parts = (part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr))
    return any(guessed_family(part) == "boolean" for part in parts)
