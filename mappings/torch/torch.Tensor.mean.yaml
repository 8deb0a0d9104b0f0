api: torch.Tensor.mean
description:
  zh: 求算术平均值。
  en: The arithmetic mean.
signature: (dim=None, keepdim=False, *, dtype=None)
paddle:
  api: paddle.Tensor.mean
  signature: (axis=None, keepdim=False, name=None, *, dtype=None, out=None)
params:
  - torch: dim
    paddle: axis
    keyword_alias: true
    note:
      zh: 沿哪些维度归约，可以是整数或元组；不指定时归约全部元素。
      en: The dimension or dimensions to reduce; all of them if left out.
  - torch: keepdim
    paddle: keepdim
  - torch: dtype
    paddle: dtype
    note:
      zh: 计算之前先把输入转成的类型，也是结果的类型。
      en: The type that the input is cast to first, and so the type of the result.
  - paddle: out
caveats:
  - shared: keepdims_spelling
    example:
      setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
      torch: result = x.mean(1, keepdims=True)
      paddle: result = x.mean(1, keepdims=True)
  - note:
      zh: 输入是整数时，PyTorch 会报错，Paddle 却返回截去小数的整数。要得到平均值，先转成浮点数。
      en: For integer input, which PyTorch rejects, Paddle returns an integer with the fraction cut off. Cast to a float first for the true mean.
    if: dtype is None
    inputs: [integer]
    example:
      setup: x = torch.tensor([1, 2])
      torch: result = x.mean()
      paddle: result = x.mean()
  - shared: long_total_drifts
    when: {device: cpu}
    example:
      setup: x = torch.linspace(100, 101, 2_000_000)
      torch: result = x.mean()
      paddle: result = x.mean()
