api: torch.utils._pytree.tree_unflatten
description:
  zh: 按结构把值装回嵌套容器。
  en: Puts values back into nested containers, by a structure.
signature: (leaves, treespec)
recipe: paddle.utils.pack_sequence_as(treespec, list(leaves))
examples:
  - setup: x = torch.randn(2, 3)
    torch: |-
      leaves, spec = torch.utils._pytree.tree_flatten({'b': x, 'a': [1]})
      result = torch.utils._pytree.tree_unflatten(leaves, spec)
    paddle: |-
      spec = {'b': x, 'a': [1]}
      result = paddle.utils.pack_sequence_as(spec, paddle.utils.flatten(spec))
