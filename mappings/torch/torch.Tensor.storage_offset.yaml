api: torch.Tensor.storage_offset
description:
  zh: 返回第一个元素在底层内存中的位置，以元素计。
  en: Returns where the first element lies in the underlying memory, in elements.
signature: ()
recipe: self.offset // self.element_size()
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = x[1].storage_offset()
    paddle: result = x[1].offset // x.element_size()
