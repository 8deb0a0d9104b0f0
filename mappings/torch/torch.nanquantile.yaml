api: torch.nanquantile
description:
  zh: 忽略 NaN 求分位数。
  en: Quantiles, ignoring NaN.
signature: (input, q, dim=None, keepdim=False, *, interpolation='linear', out=None)
paddle:
  api: paddle.nanquantile
  signature: (x, q, axis=None, keepdim=False, interpolation='linear')
params:
  - torch: input
    paddle: x
    note:
      zh: 样本数据。
      en: The sample.
  - torch: q
    paddle: q
    note:
      zh: 0 到 1 之间的分位点，可以是数或一维 Tensor。
      en: The quantile between 0 and 1; a number or a 1-D tensor.
  - torch: dim
    paddle: axis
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
  - torch: out
examples:
  - title:
      zh: '`q` 可能只有一个元素时'
      en: Where `q` may have one element
    setup: |-
      x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
      q = torch.tensor([0.3])
    torch: result = torch.nanquantile(x, q, dim=1)
    paddle: result = paddle.nanquantile(x, q, axis=1).reshape([len(q), 2])
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      out = torch.empty(())
    torch: result = torch.nanquantile(x, 0.5, out=out)
    paddle: result = paddle.assign(paddle.nanquantile(x, 0.5), out)
caveats:
  - shared: one_element_quantile
    example:
      setup: |-
        x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
        q = torch.tensor([0.3])
      torch: result = torch.nanquantile(x, q, 1)
      paddle: result = paddle.nanquantile(x, q, 1)
  - shared: no_quantile_level_gradient
    example:
      setup: |-
        x = torch.tensor([4.0, 1.0, 9.0], requires_grad=True)
        q = torch.tensor([0.2, 0.7], requires_grad=True)
      torch: |-
        torch.nanquantile(x, q).sum().backward()
        result = q.grad
      paddle: |-
        paddle.nanquantile(x, q).sum().backward()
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
      torch: result = torch.nanquantile(x, 0.3)
      paddle: result = paddle.nanquantile(x, 0.3)
