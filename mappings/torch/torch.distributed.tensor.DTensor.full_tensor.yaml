api: torch.distributed.tensor.DTensor.full_tensor
description:
  zh: 收集各片，返回完整的普通 Tensor。
  en: Gathers the pieces into a whole, ordinary tensor.
signature: (*, grad_placements=None)
recipe: paddle.distributed.unshard_dtensor(self)
