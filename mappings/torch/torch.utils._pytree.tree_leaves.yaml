api: torch.utils._pytree.tree_leaves
description:
  zh: 列出嵌套容器中的所有值。
  en: Lists the values in nested containers.
signature: (tree, is_leaf=None)
recipe: paddle.utils.flatten(tree)
examples:
  - setup: x = torch.randn(2, 3)
    torch: result = torch.utils._pytree.tree_leaves([x, (x, 2)])
    paddle: result = paddle.utils.flatten([x, (x, 2)])
caveats:
  - note:
      zh: 含有字典时，Paddle 按键排序，PyTorch 按插入的顺序。
      en: Where there is a dict, Paddle sorts by key and PyTorch keeps the order of insertion.
    if: not (isinstance(tree, (list, tuple)) and all(torch.is_tensor(item) for item in tree))
    example:
      torch: "result = torch.utils._pytree.tree_leaves({'b': 1, 'a': 2})"
      paddle: "result = paddle.utils.flatten({'b': 1, 'a': 2})"
    remedy: "result = paddle.utils.flatten(list({'b': 1, 'a': 2}.values()))"
