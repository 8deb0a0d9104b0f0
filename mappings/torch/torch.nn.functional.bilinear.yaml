api: torch.nn.functional.bilinear
description:
  zh: 用给定的权重对两个输入做双线性变换。
  en: Applies a bilinear map with given weights to two inputs.
signature: (input1, input2, weight, bias=None)
paddle:
  api: paddle.nn.functional.bilinear
  signature: (x1, x2, weight, bias=None, name=None)
params:
  - torch: input1
    paddle: x1
    note:
      zh: 从左边乘权重的特征。
      en: The features that multiply the weight from the left.
  - torch: input2
    paddle: x2
    note:
      zh: 从右边乘权重的特征。
      en: The features that multiply the weight from the right.
  - torch: weight
    paddle: weight
    note:
      zh: 形状为 `[out_features, in1_features, in2_features]` 的权重。
      en: The weight, of shape `[out_features, in1_features, in2_features]`.
  - torch: bias
    paddle: bias
    note:
      zh: 偏置；PyTorch 的形状是 `[out_features]`，Paddle 的是 `[1, out_features]`。
      en: The bias, of shape `[out_features]` in PyTorch and `[1, out_features]` in Paddle.
    convert: None if bias is None else bias.unsqueeze(0)
examples:
  - for: [bias]
    setup: a, b, weight, bias = torch.randn(5, 3), torch.randn(5, 4), torch.randn(2, 3, 4), torch.randn(2)
    torch: result = torch.nn.functional.bilinear(a, b, weight, bias)
    paddle: result = paddle.nn.functional.bilinear(a, b, weight, bias.unsqueeze(0))
probe:
  calls:
    - torch.nn.functional.bilinear(sample(2, 3), sample(2, 2), sample(2, 3, 2))
caveats:
  - note:
      zh: 输入不是 2 维时 Paddle 报错。
      en: With inputs that are not 2-D, Paddle raises an error.
    if: input1.ndim != 2
    example:
      setup: |-
        a, b = torch.randn(2, 5, 3), torch.randn(2, 5, 4)
        weight = torch.randn(2, 3, 4)
      torch: result = torch.nn.functional.bilinear(a, b, weight)
      paddle: result = paddle.nn.functional.bilinear(a, b, weight)
    fix: {call: bilinear_of_any_rank}
