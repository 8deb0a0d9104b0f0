api: torch.masked.var
description:
  zh: 只对掩码为真的元素求方差。
  en: The variance of the elements where a mask is true.
signature: (input, dim=None, unbiased=None, *, correction=None, keepdim=False, dtype=None, mask=None)
examples:
  - setup: x, mask = torch.randn(2, 3), torch.tensor([[True, False, True], [True, True, True]])
    torch: result = torch.masked.var(x, 1, mask=mask)
    paddle: |-
      count = mask.astype(x.dtype).sum(1, keepdim=True)
      mean = x.masked_fill(~mask, 0).sum(1, keepdim=True) / count
      result = (x - mean).masked_fill(~mask, 0).square().sum(1) / (count[:, 0] - 1)
