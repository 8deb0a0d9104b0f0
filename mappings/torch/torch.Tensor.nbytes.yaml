api: torch.Tensor.nbytes
description:
  zh: 全部元素占用的字节数。
  en: The bytes that all elements take.
recipe: self.size * self.element_size()
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = x.nbytes
    paddle: result = x.size * x.element_size()
