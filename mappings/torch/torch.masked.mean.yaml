api: torch.masked.mean
description:
  zh: 只对掩码为真的元素求平均。
  en: The mean of the elements where a mask is true.
signature: (input, dim=None, *, keepdim=False, dtype=None, mask=None)
prose:
  zh: 用选中元素的和除以它们的个数。`dim` 和 `keepdim` 同时传给两个 `sum`；给出 `dtype` 时先用 `astype` 转换输入；`mask` 需要广播时先调用 `expand_as`。
  en: Divide the sum of the chosen elements by their count. Pass `dim` and `keepdim` to both sums. For `dtype`, cast the input with `astype` first, and call `expand_as` on a `mask` that needs broadcasting.
examples:
  - setup: x, mask = torch.randn(2, 3), torch.tensor([[True, False, True], [True, True, True]])
    torch: result = torch.masked.mean(x, 1, mask=mask)
    paddle: result = x.masked_fill(~mask, 0).sum(1) / mask.astype(x.dtype).sum(1)
