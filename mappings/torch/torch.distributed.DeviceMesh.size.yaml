api: torch.distributed.DeviceMesh.size
description:
  zh: 网格中某一维或全部的进程数。
  en: The number of processes along one dimension of the grid, or in all of it.
signature: (mesh_dim=None)
recipe: len(self.process_ids) if mesh_dim is None else self.shape[mesh_dim]
