api: torch.Tensor.is_distributed
description:
  zh: 旧式分布式 Tensor 的标志，总是 `False`。
  en: A flag of an old kind of distributed tensor; always `False`.
state: removable
reason:
  zh: 它在 PyTorch 中总为假，保留为假的分支即可。
  en: It is always false in PyTorch, so keep the branch for false.
signature: ()
recipe: 'False'
