api: torch.utils._pytree.tree_map_only
description:
  zh: 只对嵌套容器中某种类型的值应用一个函数。
  en: Applies a function to the values of one type in nested containers.
signature: (type_or_types_or_pred, /, func, tree, is_leaf=None)
recipe: 'paddle.utils.map_structure(lambda leaf: func(leaf) if isinstance(leaf, type_or_types_or_pred) else leaf, tree)'
examples:
  - setup: x = torch.randn(2, 3)
    torch: result = torch.utils._pytree.tree_map_only(torch.Tensor, abs, [x, -1])
    paddle: 'result = paddle.utils.map_structure(lambda leaf: abs(leaf) if isinstance(leaf, paddle.Tensor) else leaf, [x, -1])'
