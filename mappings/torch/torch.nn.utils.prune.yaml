api: torch.nn.utils.prune
description:
  zh: 给权重加掩码的剪枝工具。
  en: The tools that prune by masking weights.
state: missing
reason:
  zh: Paddle 的 `paddle.incubate.asp.prune_model` 只做 n:m 稀疏剪枝。其他剪枝方式要把掩码存成 buffer，在 `forward` 中与权重相乘。
  en: '`paddle.incubate.asp.prune_model` prunes only to n:m sparsity. For any other pruning, keep a mask as a buffer, and multiply the weight by it in `forward`.'
