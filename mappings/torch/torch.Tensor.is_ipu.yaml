api: torch.Tensor.is_ipu
description:
  zh: Tensor 是否位于 Graphcore IPU。
  en: Whether the tensor is on a Graphcore IPU.
recipe: self.place.is_ipu_place()
examples:
  - setup: x = torch.tensor([1.5, -2.0, 3.0])
    torch: result = x.is_ipu
    paddle: result = x.place.is_ipu_place()
