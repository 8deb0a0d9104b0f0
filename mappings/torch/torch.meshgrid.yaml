api: torch.meshgrid
description:
  zh: 由各坐标轴上的取值生成网格坐标。
  en: Builds coordinate grids from the values along each axis.
signature: (*tensors, indexing=None)
paddle:
  api: paddle.meshgrid
  signature: (*args, name=None, indexing=None)
params:
  - torch: '*tensors'
    paddle: '*args'
    note:
      zh: 各坐标轴上的取值，都是一维 Tensor；也可以合成一个列表传入。
      en: The values along each axis, as 1-D tensors or one list of them.
  - torch: indexing
    paddle: indexing
    note:
      zh: "`'ij'` 让各维与输入的顺序一致，`'xy'` 对调前两维；不指定时两边都按 `'ij'`。"
      en: "`'ij'` keeps the dimensions in the inputs' order and `'xy'` swaps the first two; both frameworks use `'ij'` if it is not given."
returns:
  note:
    zh: PyTorch 返回元组，Paddle 返回列表；解包和遍历的写法相同。
    en: PyTorch returns a tuple and Paddle a list; unpacking and iterating are the same.
examples:
  - setup: a, b = torch.tensor([0, 2]), torch.tensor([1, 0, 2])
    torch: result = torch.meshgrid(a, b, indexing='xy')
    paddle: result = paddle.meshgrid(a, b, indexing='xy')
older:
  - recipe: meshgrid_by_expand(*tensors, indexing=indexing)
caveats:
  - shared: list_as_index
    fix:
      result: tuple(result)
    example:
      setup: |-
        x = torch.arange(12.0).reshape(3, 4)
        a, b = torch.tensor([0, 2]), torch.tensor([1, 0, 2])
      torch: result = x[torch.meshgrid(a, b, indexing='ij')]
      paddle: result = x[paddle.meshgrid(a, b, indexing='ij')]
  - note:
      zh: 只有部分输入需要梯度，或某个网格没有参与损失的计算时，Paddle 的反向传播会因段错误而崩溃。
      en: When only some inputs need gradients, or one of the grids plays no part in the loss, Paddle's backward pass dies with a segmentation fault.
    inputs: [gradient]
    when:
      device: cpu
    fix:
      call: meshgrid_by_expand
    example:
      setup: a, b = torch.arange(2.0), torch.arange(3.0)
      torch: |-
        a.requires_grad_()
        torch.meshgrid(a, b, indexing='ij')[0].sum().backward()
        result = a.grad
      paddle: |-
        a.stop_gradient = False
        paddle.meshgrid(a, b, indexing='ij')[0].sum().backward()
        result = a.grad
