api: torch.Tensor.quantile
description:
  zh: 求一个或多个分位数。
  en: One or more quantiles.
signature: (q, dim=None, keepdim=False, *, interpolation='linear')
paddle:
  api: paddle.Tensor.quantile
  signature: (q, axis=None, keepdim=False, interpolation='linear', name=None, *, out=None)
params:
  - torch: q
    paddle: q
    note:
      zh: 0 到 1 之间的分位点，可以是数或一维 Tensor。
      en: The quantile between 0 and 1; a number or a 1-D tensor.
  - torch: dim
    paddle: axis
    keyword_alias: true
    note:
      zh: 沿哪个维度归约；不指定时先展平。
      en: The dimension to reduce; the tensor is flattened if left out.
  - torch: keepdim
    paddle: keepdim
  - torch: interpolation
    paddle: interpolation
    note:
      zh: 分位点落在两个元素之间时如何取值：`'linear'`、`'lower'`、`'higher'`、`'midpoint'` 或 `'nearest'`。
      en: "What to take between two elements: `'linear'`, `'lower'`, `'higher'`, `'midpoint'` or `'nearest'`."
  - paddle: out
examples:
  - title:
      zh: '`q` 可能只有一个元素时'
      en: Where `q` may have one element
    setup: |-
      x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
      q = torch.tensor([0.3])
    torch: result = x.quantile(q, dim=1)
    paddle: result = x.quantile(q, axis=1).reshape([len(q), 2])
caveats:
  - shared: one_element_quantile
    example:
      setup: |-
        x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
        q = torch.tensor([0.3])
      torch: result = x.quantile(q, 1)
      paddle: result = x.quantile(q, 1)
  - shared: no_quantile_level_gradient
    example:
      setup: |-
        x = torch.tensor([4.0, 1.0, 9.0], requires_grad=True)
        q = torch.tensor([0.2, 0.7], requires_grad=True)
      torch: |-
        x.quantile(q).sum().backward()
        result = q.grad
      paddle: |-
        x.quantile(q).sum().backward()
        result = q.grad
    remedy: |-
      ordered, place = paddle.sort(x), q * (x.shape[0] - 1)
      low, high = place.detach().floor(), place.detach().ceil()
      below, above = ordered[low.astype('int64')], ordered[high.astype('int64')]
      (below + (place - low) * (above - below)).sum().backward()
      result = q.grad
  - shared: quantile_of_infinity
    example:
      setup: x = torch.tensor([0.4, -math.inf, 0.7])
      torch: result = x.quantile(0.3)
      paddle: result = x.quantile(0.3)
