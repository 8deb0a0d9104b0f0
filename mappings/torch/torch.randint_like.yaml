api: torch.randint_like
description:
  zh: 均匀抽取整数，形状和数据类型与输入相同。
  en: Draws integers uniformly, in the shape and dtype of the input.
signature: (input, low=0, high, *, generator=None, memory_format=None, dtype=None, layout=None, device=None, pin_memory=False, requires_grad=False)
paddle:
  api: paddle.randint_like
  signature: (x, low=0, high=None, dtype=None, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 提供形状、数据类型和设备的样板，不读取它的值。
      en: The model for shape, dtype and device; its values are not read.
  - torch: low
    paddle: low
    note:
      zh: 可取到的最小整数；只传一个界时它被当作上界，下界为 0。
      en: The lowest integer that can be drawn; a single bound is taken as the upper one, with 0 as the lower.
  - torch: high
    paddle: high
    note:
      zh: 取值的上界，本身取不到。
      en: The upper bound, which is never drawn.
  - torch: generator
  - torch: memory_format
  - torch: dtype
    paddle: dtype
    note:
      zh: 结果的数据类型，不指定时与输入相同。
      en: The dtype of the result; that of the input if left out.
  - torch: layout
  - torch: device
    action: rewrite
  - torch: pin_memory
    action: rewrite
  - torch: requires_grad
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = torch.randint_like(x, 5)
    paddle: result = paddle.randint_like(x, 5)
  - for: [device]
    setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = torch.randint_like(x, 1, 5, device='cpu')
    paddle: result = paddle.randint_like(x, 1, 5).to('cpu')
  - for: [pin_memory]
    setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = torch.randint_like(x, 1, 5, pin_memory=True)
    paddle: result = paddle.randint_like(x, 1, 5).pin_memory()
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
  - for: [requires_grad]
    setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = torch.randint_like(x, 1, 5, requires_grad=True)
    paddle: |-
      result = paddle.randint_like(x, 1, 5)
      result.stop_gradient = False
probe:
  calls:
    - torch.randint_like(sample(4), 5)
    - torch.randint_like(sample(4), 2, 5)
  inputs:
    low: '1'
    high: '5'
