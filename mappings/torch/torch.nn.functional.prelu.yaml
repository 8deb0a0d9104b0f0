api: torch.nn.functional.prelu
description:
  zh: 负半轴斜率可学习的 ReLU。
  en: A ReLU whose negative slope is learnt.
signature: (input, weight)
paddle:
  api: paddle.nn.functional.prelu
  signature: (x, weight, data_format='NCHW', name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要逐元素激活的值。
      en: The values to activate, one by one.
  - torch: weight
    paddle: weight
    note:
      zh: 负半轴的斜率，所有通道共用一个或每个通道一个。
      en: 'The negative slope: one for all channels, or one for each.'
  - paddle: data_format
caveats:
  - note:
      zh: 斜率需要梯度而输入不需要时（如前面的层全部冻结），Paddle 在反向传播时因段错误而崩溃。
      en: When the slope needs a gradient and the input does not, as when all earlier layers are frozen, the backward pass kills Paddle with a segmentation fault.
    if: not input.requires_grad
    inputs: [gradient]
    when:
      device: cpu
    example:
      setup: |-
        x = torch.tensor([[-2.0, 1.0]])
        weight = torch.tensor([0.25], requires_grad=True)
      torch: |-
        torch.nn.functional.prelu(x, weight).sum().backward()
        result = weight.grad
      paddle: |-
        paddle.nn.functional.prelu(x, weight).sum().backward()
        result = weight.grad
    fix: {call: prelu_by_formula}
