"""What an operator gives, going by its operands."""

import ast

from mapdoc.reading.guesses import guessed_family
from mapdoc.reading.values import OTHER, TENSOR, Value, either


def result_of_operation(
    operator: ast.operator | None, left: Value | None, right: Value | None
) -> Value | None:
    """A comparison has no `operator`."""
    operands = [operand for operand in (left, right) if operand]
    tensors = [operand for operand in operands if operand.is_tensor]
    if not tensors:
        if left is None or right is None or left.sort != right.sort:
            return left if left and (left.kind == "str" or left.sort == "items") else None
        return OTHER if isinstance(operator, ast.Div) else either(left, right)
    families = {operand.family or operand.kind for operand in operands}
    result = TENSOR._replace(certain=any(tensor.certain for tensor in tensors))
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


def has_mask_operand(node: ast.AST) -> bool:
    parts = (part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr))
    return any(guessed_family(part) == "boolean" for part in parts)
