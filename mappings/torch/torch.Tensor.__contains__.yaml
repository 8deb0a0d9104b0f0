api: torch.Tensor.__contains__
description:
  zh: 即 `value in x`，判断是否有元素等于给定的值。
  en: '`value in x`: whether any element equals the value.'
signature: (element)
recipe: (self == element).any().item()
prose:
  zh: Paddle 的 `in` 逐行比较，只适用于一维 Tensor。
  en: Paddle’s `in` compares row by row, so it suits only 1-D tensors.
examples:
  - setup: x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
    torch: result = 3.0 in x
    paddle: result = (x == 3.0).any().item()
  - setup: x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
    torch: result = 3.0 in x, 9.0 in x
    paddle: result = (x == 3.0).any().item(), (x == 9.0).any().item()
    title:
      zh: 存在和不存在的值
      en: A value that is there, and one that is not
caveats:
  - shared: operator_with_mask
    if: torch.is_tensor(element)
    fix: {arguments: {self: 'promoted(self, element)', element: 'promoted(element, self)'}}
    example:
      setup: |-
        x = torch.tensor([1.5, -2.0, 3.0])
        mask = torch.tensor([True])
      torch: result = mask in x
      paddle: result = (x == mask).any().item()
  - shared: operator_mixed_dtypes
    if: torch.is_tensor(element)
    fix: {arguments: {self: 'promoted(self, element)', element: 'promoted(element, self)'}}
    example:
      setup: |-
        x = torch.tensor([1.5, -2.0, 3.0])
        n = torch.tensor([3])
      torch: result = n in x
      paddle: result = (x == n).any().item()
