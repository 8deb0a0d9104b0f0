api: torch.masked.mean
description:
  zh: 只对掩码为真的元素求平均。
  en: The mean of the elements where a mask is true.
signature: (input, dim=None, *, keepdim=False, dtype=None, mask=None)
examples:
  - setup: x, mask = torch.randn(2, 3), torch.tensor([[True, False, True], [True, True, True]])
    torch: result = torch.masked.mean(x, 1, mask=mask)
    paddle: result = x.masked_fill(~mask, 0).sum(1) / mask.astype(x.dtype).sum(1)
