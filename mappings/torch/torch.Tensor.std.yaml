api: torch.Tensor.std
description:
  zh: 求标准差，默认用样本数减 1 作分母。
  en: The standard deviation, by default with the sample size less 1 as divisor.
signature: (dim=None, *, correction=1, keepdim=False)
paddle:
  api: paddle.Tensor.std
  signature: (axis=None, unbiased=True, keepdim=False, name=None)
params:
  - torch: dim
    paddle: axis
    note:
      zh: 沿哪些维度归约，可以是整数或元组；不指定时归约全部元素。
      en: The dimension or dimensions to reduce; all of them if left out.
  - torch: correction
    paddle: unbiased
    action: rewrite
    note:
      zh: 分母取样本数减去该值：1 是无偏估计，0 是总体的统计量。取其他值时，改用带 `correction` 的 `var` 再开方。
      en: 'Subtracted from the sample size in the divisor: 1 is the unbiased estimate, 0 the population value. For any other, take the square root of `var` with that `correction`.'
    convert: '{0: False, 1: True, None: True}[correction]'
  - torch: keepdim
    paddle: keepdim
examples:
  - for: [correction]
    title:
      zh: 取值为 0 或 1
      en: A value of 0 or 1
    setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
    torch: result = x.std(dim=1, correction=0)
    paddle: result = x.std(axis=1, unbiased=False)
  - for: [correction]
    title:
      zh: 其他的 `correction`
      en: Any other `correction`
    setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
    torch: result = x.std(dim=1, correction=2)
    paddle: result = x.var(axis=1, correction=2).sqrt()
overloads:
  - signature: (dim=None, unbiased=True, keepdim=False)
    paddle:
      api: paddle.Tensor.std
      signature: (axis=None, unbiased=True, keepdim=False, name=None)
    params:
      - torch: dim
        paddle: axis
        note:
          zh: 沿哪些维度归约，可以是整数或元组；不指定时归约全部元素。
          en: The dimension or dimensions to reduce; all of them if left out.
      - torch: unbiased
        paddle: unbiased
        note:
          zh: 为 `True` 时分母是样本数减 1，否则是样本数。
          en: Divides by the sample size less 1 if `True`, else by the sample size.
      - torch: keepdim
        paddle: keepdim
caveats:
  - shared: positional_unbiased
    example:
      setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
      torch: result = x.std(False)
      paddle: result = x.std(False)
  - note:
      zh: 元素全部相等时，PyTorch 的梯度是 0，Paddle 的是 NaN。
      en: When all elements are equal, PyTorch's gradient is 0 and Paddle's is NaN.
    inputs: [gradient]
    when:
      device: cpu
    if: (input.var(dim, correction=0) == 0).any()
    fix: {call: std_with_finite_gradient}
    example:
      setup: x = torch.tensor([1.0, 1.0], requires_grad=True)
      torch: |-
        x.std().backward()
        result = x.grad
      paddle: |-
        x.std().backward()
        result = x.grad
  - shared: variance_in_float32
    when: {device: cpu}
    example:
      setup: x = torch.linspace(100, 101, 2_000_000)
      torch: result = x.std()
      paddle: result = x.std()
