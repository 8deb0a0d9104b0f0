api: torch.Tensor.prelu
description:
  zh: 负半轴斜率可学习的 ReLU。
  en: A ReLU whose negative slope is learnt.
signature: (weight)
paddle:
  api: paddle.nn.functional.prelu
  signature: (x, weight, data_format='NCHW', name=None)
params:
  - torch: weight
    paddle: weight
    note:
      zh: 负半轴的斜率，所有通道共用一个或每个通道一个。
      en: 'The negative slope: one for all channels, or one for each.'
  - paddle: data_format
examples:
  - setup: |-
      x = torch.tensor([-2.0, -0.25, 0.5, 3.0])
      weight = torch.tensor([0.25])
    torch: result = x.prelu(weight)
    paddle: result = paddle.nn.functional.prelu(x, weight)
caveats:
  - note:
      zh: '`weight` 需要梯度而输入不需要时，Paddle 在 CPU 上的反向传播会使进程崩溃（段错误）。让输入也记录梯度即可避开。'
      en: When `weight` needs a gradient and the input does not, Paddle’s backward pass on a CPU kills the process with a segmentation fault. Let the input record gradients too.
    inputs: [gradient]
    when:
      device: cpu
    example:
      setup: |-
        x = torch.tensor([-2.0, -0.25, 0.5, 3.0])
        weight = torch.tensor([0.25], requires_grad=True)
      torch: |-
        y = x.prelu(weight)
        y.sin().sum().backward()
        result = weight.grad
      paddle: |-
        y = paddle.nn.functional.prelu(x, weight)
        y.sin().sum().backward()
        result = weight.grad
    remedy: |-
      x_copy = x.detach()
      x_copy.stop_gradient = False
      y = paddle.nn.functional.prelu(x_copy, weight)
      y.sin().sum().backward()
      result = weight.grad
