api: torch.Tensor.stride
description:
  zh: 返回沿各维前进一步要跨过的元素个数。
  en: Returns how many elements one step along each dimension passes.
signature: (dim=None)
paddle:
  api: paddle.Tensor.stride
  signature: (dim=None)
recipe: tuple(self.stride()) if dim is None else self.stride(dim)
params:
  - torch: dim
    paddle: dim
    note:
      zh: 要查询的维度，不指定时返回所有维的步长。
      en: The dimension to ask about; all strides if left out.
returns:
  action: rewrite
  note:
    zh: 不指定维度时，PyTorch 返回元组，Paddle 返回列表，与元组比较前要先转换。
    en: With no dimension, PyTorch returns a tuple and Paddle a list; convert it before comparing with a tuple.
examples:
  - for: [returns]
    setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = x.T.stride() == (1, 3)
    paddle: result = tuple(x.T.stride()) == (1, 3)
caveats:
  - note:
      zh: 空 Tensor 的步长没有统一的约定，两边可能不同。
      en: An empty tensor’s strides follow no common rule, and may differ between the two.
    inputs: [empty]
    example:
      setup: x = torch.zeros(2, 0)
      torch: result = x.stride()
      paddle: result = tuple(x.stride())
