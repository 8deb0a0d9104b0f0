api: torch.Tensor.numel
description:
  zh: 返回元素的总数。
  en: Returns the total number of elements.
signature: ()
paddle:
  api: paddle.Tensor.numel
  signature: (name=None)
recipe: self.numel().item()
returns:
  action: rewrite
  note:
    zh: PyTorch 返回 Python 整数，Paddle 返回 0 维的 int64 Tensor，要用 `item()` 取出。
    en: PyTorch returns a Python int, and Paddle a 0-d int64 tensor; read it with `item()`.
examples:
  - for: [returns]
    setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = x.numel()
    paddle: result = x.numel().item()
  - title:
      zh: 统计参数量
      en: Counting parameters
    torch: result = sum(p.numel() for p in nn.Linear(3, 2).parameters())
    paddle: result = sum(p.size for p in nn.Linear(3, 2).parameters())
alternatives:
  - api: paddle.Tensor.size
    note:
      zh: 它是属性，不加括号，直接给出 Python 整数。
      en: An attribute, without brackets, that gives the count as a Python int.
