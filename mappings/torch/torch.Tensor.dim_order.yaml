api: torch.Tensor.dim_order
description:
  zh: 按内存中由外到内的顺序列出各维。
  en: Lists the dimensions from outermost to innermost in memory.
signature: (*, ambiguity_check=False)
recipe: 'tuple(sorted(range(self.ndim), key=lambda d: -self.stride(d)))'
examples:
  - note:
      zh: 步长相同的维度（如长度为 1 的维）先后不唯一，排出的顺序可能与 PyTorch 不同。
      en: Dimensions with equal strides, such as those of length 1, have no unique order and may be listed differently from PyTorch.
    setup: x = torch.zeros(2, 3, 4)
    torch: result = x.permute(2, 0, 1).dim_order()
    paddle: |-
      y = x.permute(2, 0, 1)
      result = tuple(sorted(range(y.ndim), key=lambda d: -y.stride(d)))
caveats:
  - note:
      zh: 空 Tensor 的步长没有统一的约定，由它得出的维度顺序可能不同。
      en: An empty tensor’s strides follow no common rule, so the order that they give may differ.
    inputs: [empty]
    example:
      setup: x = torch.zeros(0, 2)
      torch: result = x.dim_order()
      paddle: 'result = tuple(sorted(range(x.ndim), key=lambda d: -x.stride(d)))'
