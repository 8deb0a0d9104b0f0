api: torch.empty_permuted
description:
  zh: 创建未初始化的 Tensor，各维在内存中按 `physical_layout` 的次序排列。
  en: Creates an uninitialised tensor whose dimensions lie in memory in the order of `physical_layout`.
signature: (size, physical_layout, *, dtype=None, layout=None, device=None, pin_memory=False, requires_grad=False)
recipe: paddle.empty([size[d] for d in physical_layout], dtype=dtype).transpose([list(physical_layout).index(d) for d in range(len(size))])
examples:
  - note:
      zh: 先按 `physical_layout` 排列后的形状创建，再用它的逆置换转置回来。
      en: Create the tensor with its shape in the order of `physical_layout`, then transpose by the inverse permutation.
    torch: |-
      y = torch.empty_permuted((2, 3, 4), (0, 2, 1))
      result = y.shape, y.stride()
    paddle: |-
      y = paddle.empty([2, 4, 3]).transpose([0, 2, 1])
      result = y.shape, tuple(y.stride())
probe:
  calls:
    - torch.empty_permuted((2, 3, 4), (1, 2, 0))
  compare: shape
