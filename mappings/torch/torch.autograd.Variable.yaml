api: torch.autograd.Variable
description:
  zh: 已弃用的包装，返回与输入共享数据、脱离计算图的 Tensor。
  en: A deprecated wrapper that returns a tensor sharing the input's data, outside its graph.
signature: (data=None, requires_grad=False, volatile=False, _grad_fn=None)
headline: [data]
recipe: data.detach().requires_grad_(requires_grad)
examples:
  - setup: x = torch.tensor([1.0, 2.0, 3.0])
    torch: y = torch.autograd.Variable(x, requires_grad=True)
    paddle: y = x.detach().requires_grad_(True)
  - title:
      zh: 求梯度
      en: Taking a gradient
    setup: x = torch.tensor([1.0, 2.0, 3.0])
    torch: |-
      y = torch.autograd.Variable(x, requires_grad=True)
      (y * y).sum().backward()
      result = y.grad
    paddle: |-
      y = x.detach()
      y.stop_gradient = False
      (y * y).sum().backward()
      result = y.grad
