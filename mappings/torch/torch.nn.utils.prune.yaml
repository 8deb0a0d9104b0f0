api: torch.nn.utils.prune
description:
  zh: 给权重加掩码的剪枝工具。
  en: The tools that prune by masking weights.
state: missing
reason:
  zh: Paddle 没有剪枝的接口。把掩码存成 buffer，在 `forward` 中与权重相乘。
  en: Paddle has no pruning interface. Keep a mask as a buffer, and multiply the weight by it in `forward`.
