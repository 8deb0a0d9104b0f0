api: torch.Tensor.is_cpu
description:
  zh: Tensor 是否位于 CPU。
  en: Whether the tensor is on the CPU.
recipe: self.place.is_cpu_place()
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = x.is_cpu
    paddle: result = x.place.is_cpu_place()
