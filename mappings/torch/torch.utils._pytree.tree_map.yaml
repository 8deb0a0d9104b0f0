api: torch.utils._pytree.tree_map
description:
  zh: 对嵌套容器中的每个值应用一个函数。
  en: Applies a function to each value in nested containers.
signature: (func, tree, *rests, is_leaf=None)
recipe: paddle.utils.map_structure(func, tree, *rests)
prose:
  zh: 只认识列表、元组和字典，不能登记其他容器。
  en: It knows lists, tuples and dicts, and no other container can be registered.
examples:
  - setup: x = torch.randn(2, 3)
    torch: "result = torch.utils._pytree.tree_map(abs, {'a': x, 'b': [x, x]})"
    paddle: "result = paddle.utils.map_structure(abs, {'a': x, 'b': [x, x]}, *())"
