api: torch.utils._pytree.tree_flatten
description:
  zh: 把嵌套容器拆成值的列表和结构。
  en: Splits nested containers into a list of values and a structure.
signature: (tree, is_leaf=None)
recipe: (paddle.utils.flatten(tree), tree)
prose:
  zh: 原来的容器就充当结构。字典中的值按键排序，而不是按插入的顺序。
  en: The containers themselves serve as the structure. A dict's values come sorted by key, not in the order of insertion.
examples:
  - setup: x = torch.randn(2, 3)
    torch: |-
      leaves, spec = torch.utils._pytree.tree_flatten([x, (x, 2)])
      result = leaves
    paddle: |-
      spec = [x, (x, 2)]
      result = paddle.utils.flatten(spec)
