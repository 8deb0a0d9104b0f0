api: torch.broadcast_tensors
description:
  zh: 把多个 Tensor 广播到同一个形状。
  en: Broadcasts tensors to one common shape.
signature: (*tensors)
paddle:
  api: paddle.broadcast_tensors
  signature: (input, name=None)
recipe: broadcast_each(tensors)
params:
  - torch: tensors
    paddle: input
    differs: usage
    note:
      zh: 形状可以互相广播的若干 Tensor。
      en: Tensors whose shapes broadcast together.
    convert: list(tensors)
returns:
  note:
    zh: PyTorch 返回元组，Paddle 返回列表；解包和遍历的写法相同。
    en: PyTorch returns a tuple and Paddle a list; unpacking and iterating are the same.
examples:
  - for: [tensors]
    setup: |-
      a = torch.randn(3)
      b = torch.randn(2, 1)
    torch: result = torch.broadcast_tensors(a, b)
    paddle: result = paddle.broadcast_tensors([a, b])
caveats:
  - note:
      zh: 输入的数据类型不同时，`paddle.broadcast_tensors` 会报错。
      en: When the inputs differ in dtype, `paddle.broadcast_tensors` raises.
    inputs: [mixed]
    avoided: true
    example:
      setup: a, b = torch.arange(3.0), torch.tensor([[True], [False]])
      torch: result = torch.broadcast_tensors(a, b)
      paddle: result = paddle.broadcast_tensors([a, b])
  - note:
      zh: 只有部分输入需要梯度，或者有的结果没有参与损失时，Paddle 在 CPU 上的反向传播会使进程崩溃（段错误）。
      en: When only some inputs need gradients, or a result takes no part in the loss, Paddle’s backward pass on a CPU kills the process with a segmentation fault.
    inputs: [gradient]
    when:
      device: cpu
    avoided: true
    example:
      setup: |-
        a = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
        b = torch.ones(2, 1)
      torch: |-
        p, q = torch.broadcast_tensors(a, b)
        y = p * q
        y.sin().sum().backward()
        result = a.grad
      paddle: |-
        p, q = paddle.broadcast_tensors([a, b])
        y = p * q
        y.sin().sum().backward()
        result = a.grad
