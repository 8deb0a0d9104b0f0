api: torch.distributed.DeviceMesh.ndim
description:
  zh: 网格的维数。
  en: The number of the grid's dimensions.
recipe: self.ndim
